"""The icons of the items and perks that only a mode with extras has. Each public function is one, named after it."""
from __future__ import annotations

from collections.abc import Iterator

from art.sets.icons import item_sprites, perk_sprites
from art.sprite import Sprite

from . import familiars, perks, tools, trades


def sprites() -> Iterator[Sprite]:
    yield from item_sprites(familiars, tools, trades)
    yield from perk_sprites(perks)
