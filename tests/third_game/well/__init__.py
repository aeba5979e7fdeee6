"""The Well, a tiny game: climb out, one spin at a time. The program knows nothing of it but this folder."""

from loup_garou.core.listing import Listing

LISTING = Listing("well", "The Well", __name__)
