"""What lies beyond the walls of a small room. A run begins in a full hall, so its first frame need not wait for it."""
from __future__ import annotations

from collections.abc import Iterator

from art.sprite import Sprite

from .rooms import beyond_walls, halls, walls


def sprites() -> Iterator[Sprite]:
    for theme, hall in halls.HALLS.items():
        yield from beyond_walls(theme, hall, walls.COPINGS[theme], theme == "flesh")
