"""Type, panels, gauges and the pictures of controls."""
from __future__ import annotations

from collections.abc import Iterator

from art.sprite import Sprite

from . import controls, fittings, panels, typefaces


def sprites() -> Iterator[Sprite]:
    for part in (typefaces, panels, fittings, controls):
        yield from part.sprites()
