"""Live-action Garou."""

from ...core.listing import Listing

LISTING = Listing("garou", "Garou", __name__, has_pocket_sheet=True)
