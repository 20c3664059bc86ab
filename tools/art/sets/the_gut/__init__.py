"""The Gut's rooms: sea-green tripe under coils of pale bowel, with what is left of the building stuck in it."""
from __future__ import annotations

from collections.abc import Iterator

from art.sprite import Sprite
from art.surface import surfaced

from ..breakables import Breakable
from ..rooms import beyond_walls, built_in, floor_and_walls, landmark, walls
from ..rooms.floors import foreshortened
from . import depths, fittings, lining, upsets

THEME = "the_gut"
FOLDER = f"room/{THEME}"
BREAKABLES = {
    "produce": Breakable(fittings.cyst, (fittings.CYST, fittings.BOWEL, fittings.CYST), 1.4, "#5c6418"),
}


def sprites() -> Iterator[Sprite]:
    tops = {f"{FOLDER}/top": False, f"{FOLDER}/side_top": True}
    shell = floor_and_walls(THEME, lining.floor, lining.wall, lining.COPING)
    yield from (part for part in shell if part.name not in tops)
    for name, northward in tops.items():
        yield surfaced(name, lining.coping, northward, scale=walls.SCALE, crisp=True)
    yield from beyond_walls(THEME, depths.HALL, lining.COPING, is_flesh=True)
    yield landmark(THEME, lining.ribcage)
    for fixture in (*fittings.ON_THE_WALL, fittings.gallstone, fittings.fold):
        yield built_in(f"{FOLDER}/{fixture.__name__}", fixture)
    for mark in (lining.ulcer, lining.lost_tiles, lining.lost_sign):
        yield surfaced(f"{FOLDER}/{mark.__name__}", foreshortened, mark, scale=3)
    for coat in (lining.sump_lip, lining.sump_bank, lining.sump_bed):
        yield surfaced(f"{FOLDER}/{coat.__name__}", coat, scale=2)
    for index in range(3):
        for kind in (fittings.villi, fittings.dregs, fittings.hanging, fittings.load):
            yield built_in(f"{FOLDER}/{kind.__name__}_{index}", kind, index)
    for material, breakable in BREAKABLES.items():
        yield from breakable.sprites(f"{FOLDER}/breakable/{material}")
    yield from upsets.sprites()
