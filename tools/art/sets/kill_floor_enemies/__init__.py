"""The Kill Floor's enemies, a file each, and what they leave in the floor."""
from __future__ import annotations

from collections.abc import Iterator

from art.sprite import Sprite, sculpted

from .drain_worm import drain_worm, mound
from .gleaner import bolt_hole, gleaner, loot
from .hosehead import hosehead
from .knocker import knocker


def sprites() -> Iterator[Sprite]:
    for enemy in (knocker, hosehead, drain_worm, gleaner):
        yield from enemy.sprites(f"enemy/{enemy.sculpt.__name__}")
    for part in (mound, bolt_hole, loot):
        yield sculpted(f"burrow/{part.__name__}", part)
