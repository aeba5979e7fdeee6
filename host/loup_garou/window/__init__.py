"""The pygame window: a kit of widgets, the Disc's pages, and the shell that every game's screen is built on."""

import os

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
