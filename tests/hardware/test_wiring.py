"""The diagrams against the firmware's pins."""

import runpy
from xml.etree import ElementTree

import pytest

from tests import outside
from tests.hardware.guide import ROOT

WIRING = ROOT / "hardware/wiring"
PINS = runpy.run_path(str(ROOT / "firmware/pins.py"))
# The Pico's edge, from pin 1: a ground at every fifth pin, and the power pins opposite.
EDGE = dict(enumerate(["GP0", "GP1", "GND", "GP2", "GP3", "GP4", "GP5", "GND", "GP6", "GP7", "GP8", "GP9"], 1))
EDGE |= {31: "GP26", 32: "GP27", 33: "GND", 34: "GP28", 36: "3V3", 38: "GND", 39: "VSYS", 40: "VBUS"}


def wires(sensor):
    """Where each pin of each other part meets the Pico, as WireViz reads the source."""
    harness = outside.library("wireviz.wireviz").parse(WIRING / f"{sensor}.yml", return_types="harness")
    pico = harness.connectors["Pico"]
    assert pico.pinlabels == [EDGE[pin] for pin in pico.pins]
    found = {}
    for cable in harness.cables.values():
        for wire in cable.connections:
            ends = {wire.from_name: wire.from_pin, wire.to_name: wire.to_pin}
            on_pico = EDGE[ends.pop("Pico")]
            found[ends.popitem()] = on_pico
    return found


def test_the_as5600_is_on_the_firmwares_pins_at_3_3_volts():
    assert wires("as5600") == {
        ("AS5600", "SDA"): f"GP{PINS['SDA']}",
        ("AS5600", "SCL"): f"GP{PINS['SCL']}",
        ("AS5600", "VCC"): "3V3",
        ("AS5600", "GND"): "GND",
        ("AS5600", "DIR"): "GND",
    }


def test_the_encoder_is_on_the_firmwares_pins_and_pulled_up_to_3_3_volts():
    a, b = f"GP{PINS['ENCODER_A']}", f"GP{PINS['ENCODER_B']}"
    assert wires("encoder") == {
        ("Encoder", "A"): a,
        ("Encoder", "B"): b,
        ("Encoder", "VCC"): "VBUS",
        ("Encoder", "0V"): "GND",
        ("R1", 1): a,
        ("R1", 2): "3V3",
        ("R2", 1): b,
        ("R2", 2): "3V3",
    }


def test_the_knob_is_on_the_firmwares_pins_at_3_3_volts():
    assert wires("knob") == {
        ("Knob", "CLK"): f"GP{PINS['KNOB_CLK']}",
        ("Knob", "DT"): f"GP{PINS['KNOB_DT']}",
        ("Knob", "SW"): f"GP{PINS['KNOB_SW']}",
        ("Knob", "+"): "3V3",
        ("Knob", "GND"): "GND",
    }


@pytest.mark.parametrize("sensor", ["as5600", "encoder", "knob"])
def test_the_committed_diagram_says_what_its_source_does(sensor):
    outside.program("dot")
    fresh = outside.library("wireviz.wireviz").parse(WIRING / f"{sensor}.yml", return_types="svg")

    def words(svg):
        return sorted(text.text or "" for text in ElementTree.fromstring(svg).iterfind(".//{*}text"))

    assert words((WIRING / f"{sensor}.svg").read_text(encoding="utf-8")) == words(fresh)
