import threading

import pytest

from loup_garou.disc import flash
from tests.disc.raw_repl import FIRMWARE, ReplPico

ON_THE_LINE = "It is on the line"


def sees(window, words):
    window.until(lambda: words in window.text)
    assert window.faults(allow_cut=False) == []


def test_from_a_blank_pico_to_a_calibrated_disc_by_mouse(workshop, usb, tmp_path, home):
    window = workshop()
    sees(window, "BOOTSEL")
    with ReplPico(tmp_path / "pico") as pico:
        (pico.folder / "main.py").write_bytes(b"theirs")
        usb.append(pico.port)
        sees(window, f"Install on {pico.port}")
        window.click(f"Install on {pico.port}")
        window.until(lambda: "installed and verified" in window.text and "Next step" in window.labels)
        assert pico.files == FIRMWARE
        assert [path.read_bytes() for path in home.glob("backups/*/main.py")] == [b"theirs"]

        window.click("Next step", "Next step", "Calibrate")
        pico.rig.drag(0)
        window.click(ON_THE_LINE)
        sees(window, "Line 2 of 6")
        window.click(ON_THE_LINE)
        sees(window, "saw no movement")
        for line in range(1, 6):
            pico.rig.drag(60 * line)
            window.click(ON_THE_LINE)
            sees(window, f"Line {line + 2} of 6" if line < 5 else "Calibrated.")
        assert "calibration.json" in pico.rig.pico.flash
        window.click("Next step", "Go to the check")
        sees(window, "Is this Disc fair?")


def test_an_encoder_is_homed_by_keys(workshop):
    window = workshop("sim://?fast=1&sensor=encoder&homed=0")
    sees(window, "needs homing")
    window.enter("Home")
    window.press("Enter")
    sees(window, "Homed.")


def test_the_gauge_follows_the_magnet(workshop, usb, tmp_path):
    with ReplPico(tmp_path / "pico", "hand=0&magnet=missing", flashed=True) as pico:
        window = workshop(pico.port)
        sees(window, "finds no magnet")
        assert "no magnet" in window.why_not("Next step")
        for magnet, words in [("weak", "is faint"), ("strong", "very strong"), ("good", "strength is good")]:
            pico.rig.sensor.magnet = magnet
            sees(window, words)


def test_the_sensor_passes_its_test_once_it_has_been_turned_all_the_way_round(workshop):
    window = workshop("sim://?fast=1&hand=0")
    window.click("Check the sensor")
    sees(window, "all the way round")
    spinner = window.app.spinner
    for degrees in range(15, 360, 30):
        assert "Passed" not in window.text or degrees > 300
        spinner.drag(degrees)
        window.until(lambda: abs(spinner.angle - degrees) < 3)  # noqa: B023
        window.app.screen.hear([])
    sees(window, "Passed")


def test_a_weak_magnet_is_a_warning_that_stops_nothing(workshop):
    window = workshop("sim://?hand=0&magnet=weak")
    sees(window, "Spins count meanwhile")
    assert "ready to play" in window.text
    window.click("Go to the check", "Start the check")
    sees(window, "0 of at least 10")


def test_a_board_with_no_sensor_stops_at_the_sensor(workshop):
    window = workshop("sim://?hand=0&sensor=none")
    sees(window, "check each wire")
    assert "No sensor" in window.why_not("Next step")


def test_a_floating_dir_pin_is_named(workshop):
    window = workshop("sim://?fast=1&hand=0&dir=floating&seed=1")
    window.until(lambda: window.app.spinner.reading)
    window.press("Space")
    sees(window, "DIR pin")


def test_a_knob_has_no_calibration_and_no_check_but_a_tally(workshop):
    window = workshop("sim://?hand=0&sensor=knob")
    sees(window, "It is electronic")
    window.click("Teach it the dial")
    assert "Calibrate" not in window.labels
    window.click("Next step", "Go to the tally")
    sees(window, "This Disc is electronic")
    assert "Start the check" not in window.labels
    assert "Running tally" in window.text


def test_the_window_answers_while_a_flash_is_stuck_and_then_shows_its_trouble(workshop, usb, mocker):
    go_on = threading.Event()

    def stuck(port, progress):
        progress(0.5, f"Writing to {port}")
        go_on.wait(30)
        raise flash.DiscError("The flash is full.")

    mocker.patch.object(flash, "flash", stuck)
    usb += ["no-such-port-1", "no-such-port-2"]
    window = workshop()
    sees(window, "Several Picos")
    window.click("Install on no-such-port-2")
    sees(window, "Writing to no-such-port-2")
    window.click("Back", "Disc status")
    sees(window, "Writing to no-such-port-2")
    go_on.set()
    sees(window, "The flash is full.")


def test_leaving_stops_the_live_stream(workshop):
    window = workshop("sim://?hand=0")
    assert window.app.spinner.live
    window.press("Esc")
    assert ("Set up a Disc" in window.labels, window.app.spinner.live) == (True, False)


@pytest.mark.parametrize("disc", ["auto", "manual", "sim://?calibrated=0", "sim://?sensor=encoder"])
def test_every_step_fits_the_smallest_window_at_the_largest_text(workshop, disc):
    window = workshop(disc, size=(1024, 640), text_size="Largest")
    window.until(lambda: not disc.startswith("sim") or window.app.spinner.reading)
    for step in ["Plug in the Pico", "Install the firmware", "Check the sensor", "Teach it the dial", "Fairness"]:
        window.click(step)
        assert window.faults(allow_cut=False) == []
