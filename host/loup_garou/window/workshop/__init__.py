"""The Disc's workshop: a guide to setting one up, and its fairness."""

from .screen import Workshop

SCREEN = Workshop
