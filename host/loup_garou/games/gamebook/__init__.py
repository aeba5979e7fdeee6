"""The gamebook Loup Garou."""

from ...core.listing import Listing

LISTING = Listing("loup-garou", "Loup Garou", __name__)
