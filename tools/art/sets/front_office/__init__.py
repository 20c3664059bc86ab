"""The Front Office: carpet, walnut panelling and the founder on every wall, and what The Foreman keeps under it."""
from __future__ import annotations

from collections.abc import Iterator

from art.sprite import Sprite, painted, sculpted
from art.surface import surfaced

from ..rooms import beyond_walls, built_in, floor_and_walls, landmark
from ..rooms.floors import foreshortened
from . import decor, fittings, furniture, pool, works

THEME = "front_office"
FOLDER = f"room/{THEME}"


def _rooms() -> Iterator[Sprite]:
    yield from floor_and_walls(THEME, decor.carpet, decor.panelling, decor.COPING)
    yield from beyond_walls(THEME, pool.HALL, decor.COPING)
    yield landmark(THEME, decor.company_seal)
    for fixture in (*fittings.ON_THE_WALL, fittings.column, fittings.board_table):
        yield built_in(f"{FOLDER}/{fixture.__name__}", fixture)
    for mark in (decor.coffee, decor.register, decor.chalk_outline, decor.rug):
        yield surfaced(f"{FOLDER}/{mark.__name__}", foreshortened, mark, scale=2)
    for index in range(3):
        yield built_in(f"{FOLDER}/hanging_{index}", fittings.hanging, index)
        yield built_in(f"{FOLDER}/sheet_{index}", furniture.sheet, index)
    for index in range(5):
        yield built_in(f"{FOLDER}/load_{index}", fittings.load, index)


def _breakables() -> Iterator[Sprite]:
    for material, breakable in furniture.BREAKABLES.items():
        yield from breakable.sprites(f"{FOLDER}/breakable/{material}")
    for state, damaged in (("whole", False), ("damaged", True)):
        for name, sculpt in furniture.OBLONG.items():
            yield built_in(f"{FOLDER}/breakable/{name}_{state}", sculpt, damaged)
        for shape, is_wide in (("wide", True), ("deep", False)):
            yield painted(f"{FOLDER}/breakable/glass/{shape}_{state}", furniture.partition, is_wide, damaged,
                          hd_scale=3)


def _rule() -> Iterator[Sprite]:
    for thing in (works.tannoy, works.necktie, works.time_card, works.beacon, works.chute):
        yield built_in(f"office/{thing.__name__}", thing)
    for frame in range(works.FLUTTER_FRAMES):
        yield built_in(f"office/flutter_{frame}", works.flutter, frame)
    for word, colour in (("fired", "#58e888"), ("promoted", "#ffb838"), ("clocked in", "#58e888")):
        yield built_in(f"office/{word.replace(' ', '_')}", works.stamp, word.upper(), colour)
    for hour in range(12):
        yield built_in(f"office/hour_{hour}", works.numeral, hour or 12)
    yield sculpted("office/cog", works.cog, hd_scale=2)
    yield surfaced("office/dial", works.dial, scale=2)
    yield surfaced("office/verge", works.verge, origin=(0, 0), scale=3)


def sprites() -> Iterator[Sprite]:
    for group in (_rooms, _breakables, _rule):
        yield from group()
