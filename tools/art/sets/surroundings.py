"""What lies beyond the walls of a small room. A run begins in a full hall, so its first frame need not wait for it."""
from __future__ import annotations

from collections.abc import Iterator

from art.sprite import Sprite
from art.surface import surfaced

from .rooms import halls, walls


def sprites() -> Iterator[Sprite]:
    for theme, hall in halls.HALLS.items():
        yield surfaced(f"room/{theme}/distance", halls.distance, hall, origin=(0, 0), scale=1)
        yield surfaced(f"room/{theme}/footing", walls.footing, theme, scale=2)
        for index, piece in enumerate(hall.set_pieces):
            yield surfaced(f"room/{theme}/set_piece_{index}", halls.set_piece, piece, hall.light, hall.haze, hall.mist,
                           scale=halls.PIECE_SCALE)
