"""The four butchers, a file each, and what their rare items put on them."""
from __future__ import annotations

from collections.abc import Iterator

from art.sprite import Sprite

from .the_butcher import the_butcher
from .the_knacker import the_knacker
from .the_renderer import the_renderer
from .the_trimmer import the_trimmer
from .worn import worn_sprites

BUTCHERS = {"the_butcher": the_butcher, "the_knacker": the_knacker, "the_renderer": the_renderer,
            "the_trimmer": the_trimmer}


def sprites() -> Iterator[Sprite]:
    for butcher_id, puppet in BUTCHERS.items():
        yield from puppet.sprites(f"butcher/{butcher_id}")
    yield from worn_sprites()
