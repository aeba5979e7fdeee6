"""The program's icon: one of the bundled pictures, in gold on the night's blue."""

import io
from pathlib import Path

import pygame
from PIL import Image, ImageDraw

PICTURE = "wolf-howl.svg"
_GOLD, _NIGHT = "#dcb662", "#11151f"
_SIDE, _MARGIN, _CORNER = 1024, 48, 200  # drawn large, so that shrinking smooths it


def draw(package: Path, *files: Path) -> None:
    svg = next(package.rglob(PICTURE)).read_bytes().replace(b"currentColor", _GOLD.encode())
    surface = pygame.image.load_sized_svg(io.BytesIO(svg), (_SIDE - 2 * _MARGIN,) * 2)
    picture = Image.frombytes("RGBA", surface.size, pygame.image.tobytes(surface, "RGBA"))
    icon = Image.new("RGBA", (_SIDE, _SIDE))
    ImageDraw.Draw(icon).rounded_rectangle((0, 0, _SIDE, _SIDE), _CORNER, _NIGHT)
    icon.alpha_composite(picture, (_MARGIN, _MARGIN))
    for file in files:
        icon.resize((256, 256), Image.Resampling.LANCZOS).save(file)
