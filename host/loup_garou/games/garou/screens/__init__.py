"""Live-action Garou in the window."""

from .screen import GarouScreen as SCREEN

__all__ = ["SCREEN"]
