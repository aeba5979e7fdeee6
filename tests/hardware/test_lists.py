"""The parts list, the table of dimensions and the guide."""

import csv
import re
from collections import Counter

from hardware import dimensions
from tests.hardware.guide import GUIDE, KNOB_PAGE, ROOT

PARTS = list(csv.DictReader((ROOT / "hardware/parts.csv").read_text(encoding="utf-8").splitlines()))


def quantities(name):
    return {part["item"]: int(part[f"{name}_quantity"]) for part in PARTS}


def prices(name):
    return {part["item"]: quantities(name)[part["item"]] * float(part["estimated_usd_each"]) for part in PARTS}


def test_the_main_build_is_under_twenty_dollars():
    assert sum(prices("as5600").values()) < 20


def test_the_guide_gives_the_lists_total(build):
    assert f"US${sum(prices(build.name).values()):.0f}" in GUIDE


def test_the_knobs_page_gives_the_lists_prices():
    bought = {item: price for item, price in prices("knob").items() if price and item != "USB plug"}
    assert re.findall(r"\| (\d+\.\d\d) \|", KNOB_PAGE) == [f"{price:.2f}" for price in bought.values()]
    assert f"US${sum(bought.values()):.0f}" in KNOB_PAGE


def test_the_list_has_every_bought_piece_of_the_model(cad, build):
    printed = {"base", "plate", "spindle", "collar", "flywheel", "brake", "weight", "dial", "pointer"}
    on_another = {"USB socket", "AS5600", "encoder shaft"}
    names = (piece.name.removeprefix("lower ").removeprefix("upper ") for piece in cad.assembly.assembly(build))
    modelled = Counter(name for name in names if name not in printed | on_another)
    not_modelled = {"wire", "resistor", "filament"}
    assert modelled == Counter({item: n for item, n in quantities(build.name).items() if item not in not_modelled})


def test_every_dimension_has_a_source_and_a_use():
    files = [file.read_text(encoding="utf-8") for file in (ROOT / "hardware").rglob("*.py")]
    table = (ROOT / "hardware/dimensions.py").read_text(encoding="utf-8")
    for name in filter(str.isupper, vars(dimensions)):
        assert re.search(rf"^{name} = .+  # (standard|datasheet|reported|estimate|fit|design): ", table, re.M), name
        assert any(re.search(rf"\bd\.{name}\b", source) for source in files), name


def test_the_guides_pictures_and_files_exist():
    targets = re.findall(r"\]\((\.\./hardware/[^)]+)\)", GUIDE + KNOB_PAGE)
    assert len(targets) > 5
    assert [target for target in targets if not (ROOT / "docs" / target).exists()] == []
