"""What Day Shift's HUD is drawn with: its clocks, its signs, and the veins of a rising temper."""
from __future__ import annotations

from collections.abc import Iterator

from art.sprite import Sprite

from . import dials, signs, veins


def sprites() -> Iterator[Sprite]:
    for module in (dials, signs, veins):
        yield from module.sprites()
