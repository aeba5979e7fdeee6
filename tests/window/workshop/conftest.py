import pytest

from loup_garou.disc import finding
from tests.third_game.well import LISTING


@pytest.fixture
def usb(mocker):
    """The ports of the Picos that are plugged in."""
    ports = []
    mocker.patch.object(finding, "pico_ports", ports.copy)
    mocker.patch.object(finding, "plugged_devices", side_effect=lambda: len(ports))
    return ports


@pytest.fixture
def workshop(launch, usb):
    def open_workshop(disc="auto", *tabs, **options):
        window = launch(disc=disc, games=[LISTING], **options)
        window.click("Disc status", *tabs)
        return window

    return open_workshop
