"""The Cold Store's enemies, a file each."""
from __future__ import annotations

from collections.abc import Iterator

from art.sprite import Sprite, sculpted

from .cold_cut import cold_cut, peek, tongue, tongue_tip
from .curler import curler
from .frostlung import frostlung
from .glazier import glazier


def sprites() -> Iterator[Sprite]:
    for enemy in (cold_cut, curler, frostlung, glazier):
        yield from enemy.sprites(f"enemy/{enemy.sculpt.__name__}")
    for part in (peek, tongue, tongue_tip):
        yield sculpted(f"enemy/cold_cut/{part.__name__}", part, hd_scale=3)
