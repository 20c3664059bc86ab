"""The Smokehouse's enemies, a file each, and what they spill, blow and throw."""
from __future__ import annotations

from collections.abc import Iterator

from art.sprite import Sprite

from . import spills
from .banger import banger
from .baster import baster
from .bellows import bellows
from .kipper import kipper


def sprites() -> Iterator[Sprite]:
    for enemy in (baster, bellows, banger, kipper):
        yield from enemy.sprites(f"enemy/{enemy.sculpt.__name__}")
    yield from spills.sprites()
