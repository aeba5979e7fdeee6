"""Loup Garou, the gamebook."""
