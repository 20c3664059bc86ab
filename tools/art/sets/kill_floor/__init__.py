"""The Kill Floor's rooms: white tile and oxblood under strip lights, and the rail with what hangs from it."""
from __future__ import annotations

from collections.abc import Iterator

from art.materials import FAT, MEAT
from art.sprite import Sprite, sculpted
from art.surface import surfaced

from ..breakables import TIN, Breakable
from ..rooms import beyond_walls, built_in, floor_and_walls, landmark
from ..rooms.fittings import notice
from ..rooms.floors import foreshortened
from . import fittings, ground, lines, rail

THEME = "kill_floor"
FOLDER = f"room/{THEME}"
BREAKABLES = {
    "steel": Breakable(fittings.blood_churn, (TIN, TIN, fittings.OXBLOOD), 2.4, "#58080c"),
    "wood": Breakable(fittings.offal_tray, (fittings.TRAY, MEAT, fittings.TRAY, FAT), 2.2, "#58080c"),
}


def sprites() -> Iterator[Sprite]:
    yield from floor_and_walls(THEME, ground.floor, ground.wall, ground.COPING)
    yield from beyond_walls(THEME, lines.HALL, ground.COPING)
    yield landmark(THEME, ground.great_mosaic)
    yield built_in(f"{FOLDER}/showpiece", notice, "KILL FLOOR", "MIND YOUR HEAD", "#8c1418")
    for fixture in (*fittings.ON_THE_WALL, fittings.column, fittings.dressing_table):
        yield built_in(f"{FOLDER}/{fixture.__name__}", fixture)
    for mark in (ground.mosaic, ground.duckboard, ground.suds, ground.sump):
        yield surfaced(f"{FOLDER}/{mark.__name__}", foreshortened, mark, scale=3)
    yield surfaced(f"{FOLDER}/gutter", ground.gutter, scale=3)
    for index, meat in enumerate(rail.MEATS):
        yield built_in(f"{FOLDER}/hanging_{index}", fittings.hanging, index)
        yield built_in(f"{FOLDER}/load_{index}", fittings.load, index)
        yield sculpted(f"rail/carcass_{index}", rail.carcass, meat, hd_scale=3)
    for part in (rail.link, rail.trolley, rail.hanger):
        yield sculpted(f"rail/{part.__name__}", part)
    for material, breakable in BREAKABLES.items():
        yield from breakable.sprites(f"{FOLDER}/breakable/{material}")
