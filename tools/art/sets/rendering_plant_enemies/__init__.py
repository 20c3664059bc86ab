"""The Rendering Plant's enemies, a file each, and what they leave on the floor."""
from __future__ import annotations

from collections.abc import Iterator

from art.sprite import Sprite

from . import leavings
from .chandler import chandler
from .clocker import clocker
from .reclaimer import reclaimer
from .skimmer import skimmer


def sprites() -> Iterator[Sprite]:
    for enemy in (reclaimer, clocker, skimmer, chandler):
        yield from enemy.sprites(f"enemy/{enemy.sculpt.__name__}")
    yield from leavings.sprites()
