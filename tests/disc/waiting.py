"""Waiting for a Spinner's news, however slow the machine is."""

import threading
import time

from loup_garou.disc.spinner import Spinner

_news = threading.Event()


def heard_spinner(source):
    """One whose news wakes `eventually`."""
    return Spinner(source, _news.set)


def eventually(condition):
    """Returns the condition's first true value. It also looks now and then, for what brings no news."""
    deadline = time.monotonic() + 60
    while True:
        _news.clear()
        if value := condition():
            return value
        assert time.monotonic() < deadline, "it never happened"
        _news.wait(0.05)
