"""The Rendering Plant's rooms: copper vats and running tallow, on a floor gone green with verdigris."""
from __future__ import annotations

from collections.abc import Iterator

from art.sprite import Sprite
from art.surface import surfaced

from ..breakables import Breakable
from ..rooms import beyond_walls, built_in, floor_and_walls, landmark
from ..rooms.fittings import notice
from ..rooms.floors import foreshortened
from . import fittings, ground, machines, vat_house
from .stuffs import BRIGHT_COPPER, TALLOW

THEME = "rendering_plant"
FOLDER = f"room/{THEME}"
BREAKABLES = {
    "produce": Breakable(fittings.lard_tub, (fittings.TUB, TALLOW, TALLOW), 1.6, "#a89860"),
    "steel": Breakable(fittings.copper_can, (BRIGHT_COPPER, BRIGHT_COPPER, TALLOW), 2, "#a89860"),
}


def sprites() -> Iterator[Sprite]:
    yield from floor_and_walls(THEME, ground.floor, ground.wall, ground.COPING)
    yield from beyond_walls(THEME, vat_house.HALL, ground.COPING)
    yield landmark(THEME, ground.melting_pan)
    yield built_in(f"{FOLDER}/showpiece", notice, "KEEP TIME", "OR BE KEPT IN TINS", "#a85424")
    for fixture in (*fittings.ON_THE_WALL, fittings.kettle, fittings.tallow_trough):
        yield built_in(f"{FOLDER}/{fixture.__name__}", fixture)
    for mark in (ground.manhole, ground.sunk_pipe, ground.lost_cogs):
        yield surfaced(f"{FOLDER}/{mark.__name__}", foreshortened, mark, scale=3)
    for index in range(3):
        yield surfaced(f"{FOLDER}/tallow_{index}", ground.spill, index, scale=2)
        yield built_in(f"{FOLDER}/hanging_{index}", fittings.hanging, index)
        yield built_in(f"{FOLDER}/load_{index}", fittings.load, index)
    for material, breakable in BREAKABLES.items():
        yield from breakable.sprites(f"{FOLDER}/breakable/{material}")
    yield from machines.sprites()
