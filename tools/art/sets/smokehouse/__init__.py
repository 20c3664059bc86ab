"""The Smokehouse's rooms: tarred walls over a row of fires, and a herringbone floor of brick."""
from __future__ import annotations

from collections.abc import Iterator

from art.materials import ROPE
from art.sprite import Sprite, sculpted
from art.surface import surfaced

from ..breakables import Breakable
from ..rooms import beyond_walls, built_in, floor_and_walls, landmark
from ..rooms.fittings import notice
from ..rooms.floors import foreshortened
from . import brazier, fittings, ground, kilns

THEME = "smokehouse"
FOLDER = f"room/{THEME}"
BREAKABLES = {
    "wood": Breakable(fittings.log_stack, (fittings.BARK, fittings.HEARTWOOD, fittings.BARK), 3),
    "straw": Breakable(fittings.kipper_box, (fittings.HEARTWOOD, fittings.CURED, fittings.HEARTWOOD), 2.6),
    "produce": Breakable(fittings.charcoal_sack, (fittings.CHARCOAL, fittings.CHARCOAL, ROPE), 1.3, "#1c181c"),
}


def sprites() -> Iterator[Sprite]:
    yield from floor_and_walls(THEME, ground.floor, ground.wall, ground.COPING)
    yield from beyond_walls(THEME, kilns.HALL, ground.COPING)
    yield landmark(THEME, ground.great_grill)
    yield built_in(f"{FOLDER}/showpiece", notice, "SMOKEHOUSE", "NO SMOKING", "#b84818")
    for fixture in (*fittings.ON_THE_WALL, fittings.chimney, fittings.barbecue):
        yield built_in(f"{FOLDER}/{fixture.__name__}", fixture)
    for mark in (ground.ember_crack, ground.ember_seam, ground.flue_cover):
        yield surfaced(f"{FOLDER}/{mark.__name__}", foreshortened, mark, scale=3)
    yield surfaced(f"{FOLDER}/old_fat", ground.old_fat, scale=2)
    for index in range(3):
        yield surfaced(f"{FOLDER}/ash_{index}", ground.ash_drift, index, scale=2)
        yield built_in(f"{FOLDER}/hanging_{index}", fittings.hanging, index)
        yield built_in(f"{FOLDER}/load_{index}", fittings.load, index)
    for material, breakable in BREAKABLES.items():
        yield from breakable.sprites(f"{FOLDER}/breakable/{material}")
    yield sculpted("brazier/stand", brazier.stand)
    yield sculpted("brazier/hot", brazier.basket, True)
    yield sculpted("brazier/cold", brazier.basket, False)
    yield sculpted("brazier/coal", brazier.coal)
