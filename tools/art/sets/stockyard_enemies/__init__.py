"""The Stockyard's enemies, a file each."""
from __future__ import annotations

from collections.abc import Iterator

from art.sprite import Sprite

from .prodder import prodder
from .ramrod import ramrod
from .slopper import slopper
from .yokel import yokel


def sprites() -> Iterator[Sprite]:
    for enemy in (ramrod, prodder, slopper, yokel):
        yield from enemy.sprites(f"enemy/{enemy.sculpt.__name__}")
