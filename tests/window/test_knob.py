"""The electronic Disc in the window."""


def test_the_pointer_spins_to_the_drawn_face_and_the_window_says_that_it_is_electronic(launch, tmp_path):
    window = launch(tmp_path / "game.garou", disc="sim://?fast=1&seed=1&hand=0&sensor=knob")
    window.until(lambda: "This Disc is electronic" in window.text)
    window.run("fight hp=90 strength=1")
    window.press("w")
    for _ in range(3):
        before = window.state.fight.enemy_hp
        window.flick()
        face = before - window.state.fight.enemy_hp - 4
        assert f"The knob drew {face}" in window.text
        assert round(window.app.spinner.angle) == 60 * face - 30
