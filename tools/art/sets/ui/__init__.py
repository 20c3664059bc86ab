"""Panels, gauges and the pictures of controls."""
from __future__ import annotations

from collections.abc import Iterator

from art.sprite import Sprite

from . import controls, fittings, panels


def sprites() -> Iterator[Sprite]:
    for part in (panels, fittings, controls):
        yield from part.sprites()
