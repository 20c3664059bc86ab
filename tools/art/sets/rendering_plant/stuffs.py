"""What the plant, its staff and its boss are made of."""
from __future__ import annotations

from dataclasses import replace

from art.materials import COPPER, Material
from art.relief import Relief

BRIGHT_COPPER = replace(COPPER, light="#f09858", dark="#b45c2c", metal=0.4, stained=0.06)
OLD_COPPER = replace(COPPER, light="#b87040", dark="#7c4020", metal=0.3, stained=0.16)
VERDIGRIS = Material("#58b098", "#34806c", 0.2, 0.05, 2.5, stain="#8c5028", stained=0.12)
TALLOW = Material("#f8e8b0", "#e0c078", 0.7, 0.03, 4, glow=0.1)
HOT_TALLOW = Material("#f0c050", "#c88c28", 1.0, 0.03, 5, glow=0.3)


def runs(r: Relief, top: float, drips: tuple[tuple[float, float], ...], width: float = 1.4,
         material: Material = TALLOW) -> None:
    """Tallow that has run down from a lip. Each drip is an x and a length."""
    for x, length in drips:
        r.groove([(x, top), (x, top + length)], width, -width * 0.6, material)
        r.carve(x, top + length, width * 1.4, width * 1.7, -width, material)
