"""What only a special room shows. A run begins in none of them, so its first frame need not wait for it."""
from __future__ import annotations

from collections.abc import Iterator

from art.sprite import Sprite
from art.surface import surfaced

from .rooms import arenas, built_in, fittings, floors, landmark, parlours


def sprites() -> Iterator[Sprite]:
    for theme, paint in arenas.LANDMARKS.items():
        yield landmark(theme, paint)
    yield surfaced("room/shop_floor", parlours.shop_floor, origin=(0, 0), scale=3)
    yield surfaced("room/medallion", parlours.medallion, scale=2)
    yield surfaced("room/tally_marks", parlours.tally_marks, scale=3)
    for mark in (parlours.blood_ring, floors.killing_ring):
        yield surfaced(f"room/{mark.__name__}", floors.foreshortened, mark, scale=2)
    yield surfaced("room/candles", parlours.candles, crisp=True)
    for figure in (parlours.skull_heap, parlours.clerk, fittings.stall, fittings.counter):
        yield built_in(f"room/{figure.__name__}", figure)
