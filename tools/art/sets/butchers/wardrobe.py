"""What each butcher is made of, shared by the figure seen from above and by the portrait."""
from __future__ import annotations

from dataclasses import dataclass, replace

from art.materials import CLOTH, HORN, LEATHER, RUBBER, SKIN, STEEL, Material

LINEN = replace(CLOTH, light="#ffffff", dark="#eee8dc", stained=0.0, bump=0.04)
RUDDY = replace(SKIN, light="#ffc8a0", dark="#eca078", stained=0.0, grain=5, bump=0.025)
SALLOW = RUDDY.tinted("#f8d8bc", "#e4b498")
UMBER = RUDDY.tinted("#cc8c5c", "#ac6c44")
KERCHIEF = replace(CLOTH, light="#e83028", dark="#b81c20", stained=0.0)
WHISKERS = replace(HORN, light="#54382c", dark="#24140f", gloss=0.3, fibre=1.0)
SACKCLOTH = replace(CLOTH, light="#fcecc4", dark="#ecd8ac", stained=0.0, bump=0.05, grain=1.1)
TAN = replace(LEATHER, light="#e0a060", dark="#c07c40", grain=2.2, bump=0.05)
OILSKIN = replace(RUBBER, light="#fff068", dark="#fcd438", gloss=0.8, bump=0.02, grain=6)
MASK = RUBBER.tinted("#788084", "#545a60")
LENS = Material("#c8ffff", "#40c8e0", 1.0, 0.0, glow=0.75)
DENIM = replace(CLOTH, light="#84c4ff", dark="#60a4f8", stained=0.0, bump=0.04)
MAIL = replace(STEEL, light="#f0f6fa", dark="#8c98a4", stained=0.0, bump=0.3, grain=0.6, fibre=0.0)
SILVER_HAIR = replace(WHISKERS, light="#ffffff", dark="#b8c0d4")
TEAL = replace(CLOTH, light="#4c9ca0", dark="#38787e", stained=0.0, bump=0.04)
TWILL = replace(CLOTH, light="#9ca4b8", dark="#70788c", stained=0.0)


@dataclass(frozen=True)
class Outfit:
    bulk: float
    shirt: Material
    apron: Material
    sleeve: Material
    arm: Material
    left_hand: Material
    right_hand: Material
    trousers: Material


BUTCHER = Outfit(1.0, TEAL, LINEN, TEAL, RUDDY, RUDDY, RUDDY, TWILL)
KNACKER = Outfit(1.16, SALLOW, TAN, SALLOW, SALLOW, TAN, TAN, LEATHER)
RENDERER = Outfit(1.0, OILSKIN, OILSKIN, OILSKIN, OILSKIN, MASK, MASK, OILSKIN)
TRIMMER = Outfit(0.85, LINEN, DENIM, LINEN, UMBER, MAIL, UMBER, TWILL)
