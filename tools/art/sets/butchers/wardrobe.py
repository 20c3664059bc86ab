"""What each butcher is made of."""
from __future__ import annotations

from dataclasses import replace

from art.materials import CLOTH, HORN, LEATHER, RUBBER, SKIN, STEEL

LINEN = replace(CLOTH, light="#ffffff", dark="#eee8dc", stained=0.0, bump=0.04)
RUDDY = replace(SKIN, light="#ffc8a0", dark="#eca078", stained=0.0, grain=5, bump=0.025)
SALLOW = RUDDY.tinted("#f8d8bc", "#e4b498")
UMBER = RUDDY.tinted("#cc8c5c", "#ac6c44")
WHISKERS = replace(HORN, light="#54382c", dark="#24140f", gloss=0.3, fibre=1.0)
SACKCLOTH = replace(CLOTH, light="#fcecc4", dark="#ecd8ac", stained=0.0, bump=0.05, grain=1.1)
TAN = replace(LEATHER, light="#e0a060", dark="#c07c40", grain=2.2, bump=0.05)
OILSKIN = replace(RUBBER, light="#fff068", dark="#fcd438", gloss=0.8, bump=0.02, grain=6)
MASK = RUBBER.tinted("#788084", "#545a60")
DENIM = replace(CLOTH, light="#84c4ff", dark="#60a4f8", stained=0.0, bump=0.04)
MAIL = replace(STEEL, light="#f0f6fa", dark="#8c98a4", stained=0.0, bump=0.3, grain=0.6, fibre=0.0)
SILVER_HAIR = replace(WHISKERS, light="#ffffff", dark="#b8c0d4")
TEAL = replace(CLOTH, light="#68c8c8", dark="#54acb0", stained=0.0, bump=0.04)
TWILL = replace(CLOTH, light="#9ca4b8", dark="#70788c", stained=0.0)
