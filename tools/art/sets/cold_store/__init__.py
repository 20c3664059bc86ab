"""The Cold Store's rooms: a walk-in freezer under strip lights, with sheet ice, drifts and chillers."""
from __future__ import annotations

from collections.abc import Iterator

from art.materials import MEAT
from art.sprite import Sprite
from art.surface import surfaced

from ..breakables import Breakable
from ..rooms import beyond_walls, built_in, floor_and_walls, landmark
from ..rooms.fittings import notice
from ..rooms.floors import foreshortened
from . import depths, fittings, frost, ground

THEME = "cold_store"
FOLDER = f"room/{THEME}"

BREAKABLES = {
    "wood": Breakable(fittings.freezer_crate, (frost.DEAL, frost.SNOW, frost.DEAL), 3.2),
    "cardboard": Breakable(fittings.pea_carton, (fittings.CARTON, fittings.PEA, fittings.PEA), 1.3, "#285030"),
    "produce": Breakable(fittings.snowman, (frost.SNOW, MEAT, frost.SNOW), 1.3, "#5c7488"),
}


def rule() -> Iterator[Sprite]:
    yield surfaced("ice/sheet", ground.sheet_ice, origin=(0, 0), scale=2)
    yield surfaced("ice/scratch", ground.scratch, scale=2)
    for index in range(3):
        yield surfaced(f"ice/rime_{index}", ground.rime, index, scale=2)
        yield surfaced(f"ice/fog_{index}", ground.fog, index, scale=1)
    for index in range(5):
        yield built_in(f"ice/chiller_{index}", fittings.chiller, index / 4)


def sprites() -> Iterator[Sprite]:
    yield from floor_and_walls(THEME, ground.floor, ground.wall, ground.COPING)
    yield from beyond_walls(THEME, depths.HALL, ground.COPING)
    yield landmark(THEME, ground.house)
    yield built_in(f"{FOLDER}/showpiece", notice, "COLD STORE", "DO NOT LICK", "#2858a0")
    for fixture in (*fittings.ON_THE_WALL, fittings.ice_column, fittings.chest_freezer):
        yield built_in(f"{FOLDER}/{fixture.__name__}", fixture)
    for mark in (ground.cold_vent, ground.duckboard, ground.spilt_peas):
        yield surfaced(f"{FOLDER}/{mark.__name__}", foreshortened, mark, scale=3)
    for index in range(3):
        yield surfaced(f"{FOLDER}/drift_{index}", ground.drift, index, scale=2)
        yield surfaced(f"{FOLDER}/under_ice_{index}", ground.under_ice, index, scale=2)
        yield built_in(f"{FOLDER}/hanging_{index}", fittings.hanging, index)
        yield built_in(f"{FOLDER}/load_{index}", fittings.load, index)
    for material, breakable in BREAKABLES.items():
        yield from breakable.sprites(f"{FOLDER}/breakable/{material}")
    yield from rule()
