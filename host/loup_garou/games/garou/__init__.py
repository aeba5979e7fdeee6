"""Live-action Garou."""

from ...core.listing import Listing

LISTING = Listing("garou", "Garou", __name__, imports=(".gex", ".gv3"), has_pocket_sheet=True)
