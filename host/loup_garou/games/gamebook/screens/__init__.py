"""The gamebook's screens."""

from .screen import GamebookScreen as SCREEN

__all__ = ["SCREEN"]
