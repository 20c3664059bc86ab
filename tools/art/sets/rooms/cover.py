"""What stands in a fight: outlined and bright, unlike any decoration. The origin is the foot of its collision shape."""
from __future__ import annotations

from contextlib import AbstractContextManager
from dataclasses import replace
from math import pi

from art.anatomy import chain, curve, hook
from art.fields import ramp
from art.materials import BRASS, ENAMEL, GUT, IRON, STEEL, TOOTH, VOID, WOOD, Material

from .dressing import skull
from .model import BRICK, DARK, PLATE, SOOT, TILT, WHITE, YELLOW, Model, around, gauge, letter, wheel

PILLAR_RADIUS, BARREL_RADIUS = 25, 16.2  # inside the outline
CRATE_WIDTH, CRATE_DEPTH, CRATE_HEIGHT = 46.4, 56, 32
CONCRETE = Material("#989890", "#787870", 0.05, 0.06, 2.5)
TILE = replace(WHITE, light="#f4f8ec", dark="#d0dcd4", glow=0.2)
PLANK = replace(WOOD, light="#c89858", dark="#946234")


def on_its_foot(r: Model, radius: float) -> AbstractContextManager[None]:
    return r.at(0, -radius * TILT - 1)


def tiled_pillar() -> Model:
    r = Model(56, 82, 1)
    with on_its_foot(r, PILLAR_RADIUS):
        r.warning_band(PILLAR_RADIUS, 0, 9)
        r.drum(0, 0, 9, 42, 22.5, TILE)
        r.drum(0, 0, 16, 23, 22.7, WHITE.tinted("#48a090", "#307468"))
        r.mortar(22.6, (9, 16, 23, 29, 35, 40), 0.52, "#404844")
        r.splatter(8, -10, 10, amount=0.55)
        r.lathe(0, 0, [(39, 22.5), (43, PILLAR_RADIUS), (46, PILLAR_RADIUS), (47, 24)], CONCRETE)
        with r.level(0, 0, 47):
            r.groove([(-22, 4), (-9, 1), (-3, 9), (6, 6), (11, 20)], 0.9, 1, VOID)
            r.groove([(-9, 1), (-4, -10)], 0.7, 1, VOID)
            r.splatter(9, -6, 12, "#5c5448", 0.5, 0)
        chain(r, curve([r.seen(x, y, 36 - y * 0.2)[:2] for x, y, _ in around(22.5, 0, 7)]), 32, 4.2, IRON)
        hook(r, -6, -16, 33, 15, pi / 2, IRON)
    return r


def tank_pillar() -> Model:
    r = Model(56, 82, 2)
    paint = replace(ENAMEL, light="#68b09c", dark="#448474", gloss=0.5)
    with on_its_foot(r, PILLAR_RADIUS):
        r.warning_band(PILLAR_RADIUS, 0, 9)
        r.lathe(0, 0, curve([(9, 23), (25, 23), (38, 23), (46, 19.5), (51, 11), (52, 3)], 8), paint)
        r.drum(0, 0, 34, 38, 24.4, PLATE)
        r.studs(around(24.4, 35.8, 9))
        gauge(r, -7, -7, 7)
        r.pipe([(12, 22, 30), (12, 23, 11)], 2.2, BRASS)
        r.drum(0, 0, 51, 55, 3, IRON)
        with r.level(0, 0, 56):
            wheel(r, 0, 0, 1, 9.5)
    return r


def brick_pillar() -> Model:
    r = Model(56, 82, 3)
    with on_its_foot(r, PILLAR_RADIUS):
        r.warning_band(PILLAR_RADIUS, 0, 9)
        r.drum(0, 0, 9, 42, 22.5, replace(BRICK, light="#f8d8a0", dark="#d0a068", stained=0.1, glow=0.15))
        r.mortar(22.6, (9, 15, 21, 27, 33, 39), 0.6, "#301c14")
        with r.front(0, 23.5, 23):
            r.box(0, 0, 0, 9, 7.5, IRON, corner=2)
            for x in (-4.5, 0, 4.5):
                r.stroke([(x, -3.5), (x, 3.5)], 1.2, "#ffa030", glow=1)
        r.drum(0, 0, 39, 46, PILLAR_RADIUS, PLATE)
        r.studs(around(PILLAR_RADIUS, 42.2, 8), 1.2)
        r.lathe(0, 0, [(46, 19), (51, 11), (52, 10)], PLATE)
        r.hoop(0, 0, 46.5, 19.5, 1.5, IRON)
        r.drum(0, 0, 51, 57, 8, IRON)
        r.spot(0, -57, 5.6, 3.4, "#ff8020", glow=1)
    return r


def tooth_pillar() -> Model:
    r = Model(56, 82, 4)
    enamel = replace(TOOTH, light="#f4e8c4", dark="#ccb484", stain="#7c5428", stained=0.08, grain=6)
    with on_its_foot(r, PILLAR_RADIUS):
        r.lathe(0, 0, curve([(0, 25), (5, 24.5), (11, 21), (14, 16)]), GUT.tinted("#d86058", "#98303c"))
        r.lathe(0, 0, curve([(8, 17), (18, 18.5), (30, 23), (40, 23), (45, 19)], 8), replace(enamel, glow=0.15))
        for x, y in ((-11, -11), (11, -11), (-12, 10), (12, 10)):
            r.blob(*r.seen(x, y, 45), 11, 8, enamel, 3, depth=5, lumpy=0.08)
        r.blob(*r.seen(0, 0, 48), 9, 5, BRASS, depth=3, lumpy=0.25)
        r.spot(0, -2, 4, 9, "#5c2c20", 0.9, 0.5)
        r.stroke([(11, -24), (8, -17), (12, -12), (10, -6)], 0.5, "#4c2c18")
        r.hoop(0, 0, 12, 19.5, 2.4, GUT)
    return r


def barrel() -> Model:
    r = Model(40, 56, 5)
    red = replace(ENAMEL, light="#ff5830", dark="#d03820", gloss=0.5)
    with on_its_foot(r, BARREL_RADIUS):
        r.drum(0, 0, 0, 31, BARREL_RADIUS - 0.8, red)
        for z in (1.5, 26):
            r.hoop(0, 0, z, BARREL_RADIUS - 1, 1.3, DARK)
        r.fill([(0, -13.5), (9.5, -3.5), (0, 6.5), (-9.5, -3.5)], "#ffdc40", glow=0.6)
        r.fill(curve([(0.6, -10), (1.8, -6), (4, -2.5), (2.2, 1.4), (-2.2, 1.4), (-3.8, -2.5), (-2, -6), (-1, -4.5)],
                     closed=True), SOOT)
        r.hoop(0, 0, 31, BARREL_RADIUS - 1.3, 1.4, STEEL)
        r.drum(6, -3, 31, 33, 3, STEEL)
    return r


def crate() -> Model:
    r = Model(52, 76, 6)
    r.cuboid(0, -1.5, 0, CRATE_WIDTH, CRATE_DEPTH, CRATE_HEIGHT, PLANK, corner=1.4)
    with r.level(0, -1.5 - CRATE_DEPTH / 2, CRATE_HEIGHT + 1):
        for y in (-14, 0, 14):
            r.groove([(-22, y), (22, y)], 0.8, 0.6, VOID)
        for x in (-19.5, 19.5):
            r.box(x, 0, 0.6, 3.6, 28, PLANK)
        r.splatter(4, 8, 12, amount=0.4)
    with r.front(0, -0.5, 16):
        for y in (-8, 8):
            r.groove([(-22, y), (22, y)], 0.5, 0.6, VOID)
        letter(r, "MEAT", 0, 0, 26, "#f8e8c8")
        for _ in r.mirrored(across_x=True):
            r.box(19.5, 0, 1, 3.6, 16, PLANK)
            for corner in (-12.5, 12.5):
                r.box(19.5, corner, 2, 3.8, 3.6, IRON)
                r.blob(19.5, corner, 2.8, 1.1, 1.1, STEEL)
    patch = r.patch([(0, -CRATE_HEIGHT / 2)], CRATE_WIDTH, CRATE_HEIGHT)
    r.paint(patch, (patch.y > -CRATE_HEIGHT) * (0.34 + 0.24 * ramp(-22, 0, patch.y)), "#181020")
    r.stroke([(-22, -CRATE_HEIGHT - 1.4), (22, -CRATE_HEIGHT - 1.4)], 0.6, "#fff4e0", 0.55, glow=1)
    return r


def pedestal() -> Model:
    """A butcher's scale, with the pan that the prize floats over."""
    r = Model(60, 34, 10)
    with r.at(0, 20):
        r.cuboid(0, 9, 0, 38, 20, 3, DARK)
        r.cuboid(0, 7, 3, 32, 16, 17, replace(ENAMEL, gloss=0.5), corner=3)
        r.drum(0, -2, 20, 25, 4, BRASS)
        r.lathe(0, -5, [(23, 10), (26, 20)], DARK)
        r.hoop(0, -5, 26.5, 20, 1.6, BRASS)
        r.splatter(4, -30, 8, amount=0.5)
        with r.front(0, 8, 10):
            gauge(r, 0, 0, 7)
    return r


def chopping_block() -> Model:
    r = Model(92, 50, 11)
    with r.at(0, 17):
        r.lathe(0, 0, curve([(0, 35), (5, 32), (14, 31), (23, 32)]), WOOD)
        r.drum(0, 0, 8, 13, 32.4, IRON)
        r.studs(around(32.4, 10.3, 9), 1.2)
        r.drum(0, 0, 13, 23, 32, WOOD)
        with r.level(0, 0, 23.4):
            r.disc(0, 0, 0, 31, replace(PLANK, fibre=0.1))
            for radius in range(5, 30, 5):
                r.ring(0, 0, 0.55, radius, 0.45, WOOD)
            r.splatter(-3, 8, 24, amount=0.75)
        for x, length in ((-12, 13), (-7, 7), (9, 10)):
            r.stroke([(x, -5), (x, -4 + length)], 1.4, "#8e0c16", gloss=1)
        with r.upright(22, -4, 24), r.at(angle=-0.5):
            r.box(0, -7, 4, 11, 7.5, STEEL, corner=1)
            r.carve(-7, -11, 1.4, 1.4, 2, VOID)
            r.limb([(10, -12, 5, 2), (22, -12, 5, 2.4)], WOOD)
        with r.upright(-31, 24, 6, 0.9):
            skull(r)
    return r


def jar(brew: str) -> Model:
    r = Model(22, 26, 12, ink=0.7)
    r.lathe(0, 0, curve([(-6, 6), (-3, 7), (5, 7), (8, 5)]), Material(brew, brew, 1, 0, glow=0.25))
    r.spot(0.5, 2.5, 3.6, 3.6, "#e0d8b8", 0.85)
    r.spot(1.2, 2.7, 1.5, 1.5, SOOT)
    r.stroke([(-4.4, -1), (-4.4, 6)], 0.6, "#ffffff", 0.6)
    r.drum(0, 0, 8, 10.5, 5.8, replace(BRASS, light="#b08c48", dark="#7c5c2c"))
    return r


def hatch_shaft() -> Model:
    """Steps that go down to the north. The game slides the lid over the 60 pixels in its middle."""
    r = Model(84, 44, 13)
    r.box(0, 3, 0, 38, 37, DARK.tinted("#30343c", "#20242c"), corner=4)
    r.box(0, -2, 3, 38, 36, PLATE, 1.5, 4)
    for _ in r.mirrored(across_x=True):
        for top in range(-30, 30, 11):
            r.fill([(30, top + 5), (36, top - 1), (36, top + 4.5), (30, top + 10.5)], "#e8b828")
    r.fill([(-29, -29), (29, -29), (29, 29), (-29, 29)], "#0c0406", gloss=0)
    r.spot(0, -10, 26, 19, "#e85014", 0.8, 1, 0, 1)
    for step in range(6):
        y, half, grey = 25 - step * 8.6 + step**2 * 0.35, 27 - step * 2, int(168 * 0.76**step)
        r.fill([(-half, y - 3.4), (half, y - 3.4), (half + 1, y + 2.6), (-half - 1, y + 2.6)],
               f"#{grey + step * 9:02x}{grey:02x}{grey - step * 3:02x}", gloss=0)
    r.splatter(6, 24, 12, amount=0.4)
    for _ in r.mirrored(across_x=True):
        r.limb(curve([(33, 27, 5, 1.7), (33, 8, 12, 1.7), (32, -6, 12, 1.7), (31, -24, 6, 1.5)]), YELLOW)
    return r


def hatch_lid() -> Model:
    r = Model(62, 32, 14)
    r.box(0, 1, 0, 29, 28, DARK, corner=2)
    r.box(0, -2, 3, 29, 27, PLATE, 1.5, 2)
    r.studs([(x, 0, z) for x in (-23, 23) for z in (-19, 23)], 1.7)
    r.splatter(-12, 10, 12, amount=0.45)
    with r.at(0, 0, 6, stretch=(1, TILT)):
        r.disc(0, 0, -2, 20, DARK)
        wheel(r, 0, -7, 3, 15)
    return r
