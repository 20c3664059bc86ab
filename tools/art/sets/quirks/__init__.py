"""What quirks put in a room and on a butcher: familiars, gadgets, darts, worn items and the forms of the sets."""
from __future__ import annotations

from collections.abc import Iterator

from art.sprite import Sprite

from .familiars import familiar_sprites
from .forms import form_sprites
from .things import thing_sprites
from .worn import worn_sprites


def sprites() -> Iterator[Sprite]:
    for kind in (familiar_sprites, thing_sprites, worn_sprites, form_sprites):
        yield from kind()
