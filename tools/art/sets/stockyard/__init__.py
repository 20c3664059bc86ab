"""The Stockyard's rooms: a red barn by lantern light, floored with mud and straw."""
from __future__ import annotations

from collections.abc import Iterator

from art.sprite import Sprite
from art.surface import surfaced

from ..breakables import Breakable
from ..rooms import beyond_walls, built_in, floor_and_walls, landmark
from ..rooms.cover import PLANK
from ..rooms.fittings import notice
from ..rooms.floors import foreshortened
from . import fittings, ground, yards

THEME = "stockyard"
FOLDER = f"room/{THEME}"
BREAKABLES = {
    "wood": Breakable(fittings.hen_coop, (PLANK, fittings.FEATHERS, PLANK, fittings.FEATHERS), 3.2),
    "produce": Breakable(fittings.feed_sack, (fittings.SACKING, fittings.GRAIN, fittings.GRAIN), 1.4, "#846424"),
}


def sprites() -> Iterator[Sprite]:
    yield from floor_and_walls(THEME, ground.floor, ground.wall, ground.COPING)
    yield from beyond_walls(THEME, yards.HALL, ground.COPING)
    yield landmark(THEME, ground.sale_ring)
    yield built_in(f"{FOLDER}/showpiece", notice, "STOCKYARD", "NO RUNNING", "#2c6040")
    for fixture in (*fittings.ON_THE_WALL, fittings.hitching_post, fittings.pen_wall):
        yield built_in(f"{FOLDER}/{fixture.__name__}", fixture)
    for mark in (ground.muck, ground.cattle_grid, ground.horseshoes):
        yield surfaced(f"{FOLDER}/{mark.__name__}", foreshortened, mark, scale=3)
    yield surfaced(f"{FOLDER}/worn_track", ground.worn_track, scale=2)
    for index in range(3):
        yield surfaced(f"{FOLDER}/straw_{index}", ground.straw_drift, index, scale=2)
        yield built_in(f"{FOLDER}/hanging_{index}", fittings.hanging, index)
        yield built_in(f"{FOLDER}/load_{index}", fittings.load, index)
    for material, breakable in BREAKABLES.items():
        yield from breakable.sprites(f"{FOLDER}/breakable/{material}")
