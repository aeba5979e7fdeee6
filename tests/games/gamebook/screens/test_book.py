from loup_garou.games.gamebook.rules.atlas import chart

from .book import Reader, write_book


def test_after_three_runs_with_slips_the_map_is_what_the_reader_saw(launch, tmp_path):
    window = launch(tmp_path / "book.garou", disc="manual", odds=False)
    reader = Reader(window, write_book(seed=3), seed=3)
    for _ in range(3):
        reader.play_a_run(longest=14)
        window.press("n")
    known = chart(window.table.situation)
    assert reader.typos
    assert window.state.run == 4
    assert {panel for panel, place in known.places.items() if place.visited} == reader.seen
    assert {(road.start, road.end) for road in known.roads} == reader.roads
    assert {(road.start, road.end) for road in known.roads if road.taken} == reader.walked
