"""The icons of the pairings and the sets. Each public function is one, named after its recipe."""
from __future__ import annotations

from collections.abc import Iterator

from art.sets.icons import recipe_sprites
from art.sprite import Sprite

from . import families, pairings


def sprites() -> Iterator[Sprite]:
    yield from recipe_sprites(pairings, families)
