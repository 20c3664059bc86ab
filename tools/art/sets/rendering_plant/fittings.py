"""What hangs on the plant's wall or stands against it, and its cover."""
from __future__ import annotations

from dataclasses import replace

from art.anatomy import bone, curve, eye
from art.materials import BRASS, ENAMEL, IRON, ROPE, STEEL, VOID, WOOD
from art.relief import Relief

from ..breakables import RADIUS, gash
from ..rooms import blocks
from ..rooms.cover import PILLAR_RADIUS, on_its_foot
from ..rooms.dressing import skull
from ..rooms.fittings import BULB
from ..rooms.model import DARK, SOOT, WHITE, Model, around, gauge, letter, wheel
from .stuffs import BRIGHT_COPPER, HOT_TALLOW, OLD_COPPER, TALLOW, VERDIGRIS, runs

TUB = replace(ENAMEL, light="#4878c0", dark="#305898", gloss=0.5)


def tallow_lamp() -> Model:
    r = Model(32, 22, 530)
    for x, top in ((-7, -1), (7, 0), (0, -4)):
        r.rod((x, top, 2, 2.6), (x, 8, 2, 2.8), TALLOW)
        r.blob(x, top - 4, 3, 2.2, 4, BULB)
    r.plate([(-13, 7), (13, 7), (8, 11), (-8, 11)], 6, OLD_COPPER, 1.5)
    runs(r, 7, ((-5, 3), (6, 2)), 1)
    return r


def pilaster() -> Model:
    r = Model(36, 96, 531)
    r.rod((0, -90, 0, 7), (0, -6, 0, 7), VERDIGRIS)
    for y in (-78, -46, -18):
        r.box(0, y, 6, 9.5, 2.4, BRIGHT_COPPER, 1.2, 1)
    r.cuboid(0, 8, 0, 22, 8, 10, DARK)
    return r


def bracket() -> Model:
    r = Model(68, 40, 532)
    r.box(-23, -6, 0, 4.5, 9, OLD_COPPER, 1.2, 2)
    r.limb(curve([(-22, -4, 2, 2), (-17, 10, 2, 2), (-6, 15, 2, 2), (0, 10, 2, 2)]), BRIGHT_COPPER)
    return r


def still() -> Model:
    r = Model(58, 56, 533)
    r.lathe(-7, 4, curve([(0, 12), (10, 17), (22, 15), (31, 6), (38, 4)], 6), BRIGHT_COPPER)
    r.pipe([(-7, 4, 37), (-2, 4, 45), (14, 4, 42), (19, 4, 32)], 2.4, BRIGHT_COPPER, bent=True)
    for z in range(6, 33, 5):
        r.hoop(19, 4, z, 5, 1.5, VERDIGRIS)
    gauge(r, -7, -9, 5)
    return r


def time_clock() -> Model:
    r = Model(52, 24, 534)
    r.box(-9, 0, 0, 12, 20, WOOD, 1.5, 2)
    gauge(r, -9, -7, 9)
    r.box(-9, 11, 2, 7, 1.4, VOID)
    r.splatter(-9, 15, 7)
    r.box(15, 0, 0, 7, 19, DARK)
    for y in range(-15, 16, 7):
        r.box(15, y, 2 + y / 20, 5, 2.4, WHITE, angle=y * 0.01)
    return r


def sight_glass() -> Model:
    """Somebody is not yet done."""
    r = Model(48, 24, 535)
    r.disc(0, 0, 0, 17, HOT_TALLOW)
    with r.at(1, 1, 1, 0.4, 1.1):
        skull(r)
    r.ring(0, 0, 5, 17.5, 3.2, BRASS)
    r.glass((0, 0, 2, 15), (0, 0, 2, 15), "#f0c050", 0.25)
    return r


def lard_tap() -> Model:
    r = Model(52, 54, 536)
    r.lathe(0, 6, [(0, 12), (15, 15)], TUB)
    r.blob(*r.seen(0, 6, 17), 14, 8, TALLOW, depth=6, lumpy=0.1)
    r.limb([(0, -32, 12, 2.4), (0.5, -16, 16, 3.4)], TALLOW)
    r.limb([(-22, -40, 2, 3.4), (-3, -40, 6, 3.4), (0, -33, 14, 3.8)], BRASS)
    wheel(r, -12, -40, 12, 6)
    return r


def gauges() -> Model:
    r = Model(56, 24, 537)
    r.limb([(-25, 13, 0, 3), (25, 13, 0, 3)], VERDIGRIS)
    for x, y, radius in ((-17, -1, 6.5), (0, -8, 9.5), (17, 0, 6)):
        r.limb([(x, 13, 0, 1.6), (x, y, 0, 1.6)], BRASS)
        gauge(r, x, y, radius)
    return r


def bone_chute() -> Model:
    r = Model(56, 54, 538)
    r.box(0, -34, 0, 19, 15, DARK, 2, 2)
    r.box(0, -32, 2, 15, 10, VOID)
    r.plate([(-15, -26), (15, -26), (20, -10), (-20, -10)], 4, VERDIGRIS, 1.5)
    for index, (a, b) in enumerate((((-8, -30), (3, -19)), ((-20, -2), (-4, -8)), ((4, -9), (20, -1)),
                                    ((-9, 1), (10, -2)))):
        bone(r, a, b, 7 + index, 1.8)
    return r


def soap_poster() -> Model:
    r = Model(48, 24, 539)
    r.box(0, 0, 0, 18, 21, WHITE.tinted("#305c98", "#284878"), angle=0.04)
    letter(r, "SOAP", 0, -13, 26, "#f8ecc0")
    r.box(0, 2, 1, 10, 5.5, TALLOW, 2, 3, -0.15)
    eye(r, 2, 1.5, 2.8)
    letter(r, "IT'S YOU", 0, 15, 28, "#f8ecc0")
    return r


def flywheel() -> Model:
    r = Model(58, 54, 540)
    wheel(r, -4, -25, 2, 20, ENAMEL, 6)
    r.plate([(-8, -26), (0, -26), (9, 0), (-17, 0)], 6, DARK, 1.5)
    r.limb([(3, -35, 10, 1.8), (22, -12, 10, 1.8)], STEEL)
    r.rod((22, -16, 8, 4.5), (22, 0, 8, 4.5), BRASS)
    return r


def hanging(kind: int) -> Relief:
    """From the origin: a pair of dipped candles, a skimming ladle or a bladder of lard."""
    r = Relief(32, 100, seed=kind)
    r.limb([(0, 0, 0, 0.9), (0, 16, 0, 0.9)], ROPE)
    if kind == 0:
        for x, length in ((-3.5, 42), (3.5, 37)):
            r.limb([(0, 14, 0, 0.5), (x, 20, 0, 0.5)], ROPE)
            r.limb([(x, 20, 0, 1.6), (x * 1.1, length, 0, 3)], TALLOW)
    elif kind == 1:
        r.limb([(0, 14, 0, 1.3), (0, 32, 0, 1.3)], BRASS)
        r.disc(0, 38, 1, 7.5, BRIGHT_COPPER, 2)
        for x, y in ((0, 38), (-3.4, 36), (3.4, 36), (-2, 41.6), (2, 41.6)):
            r.spot(x, y, 0.9, 0.9, SOOT)
    else:
        r.limb([(0, 16, 0, 1.6), (0, 29, 0, 8.5)], TALLOW)
        r.ring(0, 19, 3, 2.6, 0.9, ROPE, ry=1)
    return r


def kettle() -> Model:
    r = Model(56, 82, 541)
    with on_its_foot(r, PILLAR_RADIUS):
        r.warning_band(PILLAR_RADIUS, 0, 9)
        r.lathe(0, 0, curve([(9, 22), (17, 24.6), (32, 24.6), (44, 22.5)], 6), BRIGHT_COPPER)
        r.drum(0, 0, 14, 21, 24.9, VERDIGRIS)
        r.studs(around(24.5, 25, 8), 1.1, BRASS)
        r.hoop(0, 0, 45, 22.4, 2.6, BRASS)
        with r.level(0, 0, 45):
            r.disc(0, 0, 0.5, 21, HOT_TALLOW.tinted("#9c7434", "#6c4c20"))
            for x, y, radius in ((-9, 5, 4), (8, -7, 3), (11, 7, 2.2)):
                r.blob(x, y, 1, radius, radius * 1.3, TALLOW)
        bone(r, (-1, -45), (-10, -57), 26, 1.8)
        runs(r, -31, ((-12, 9), (-6, 4), (9, 14)), 1.7)
    return r


def tallow_trough() -> Model:
    r = blocks.body(542, OLD_COPPER.clean(), replace(TALLOW, light="#a87c34", dark="#94682c", gloss=0.3, glow=0))
    with blocks.top_of(r):
        blocks.rim(r, VERDIGRIS.clean())
    with blocks.front_of(r):
        for x in (-20, 20):
            r.box(x, -2, -3, 3, 15, VERDIGRIS.clean())
        runs(r, -18, ((-9, 11), (-3, 6), (8, 15)), 1.8)
        blocks.warning_foot(r)
    return blocks.shaded(r)


def load(kind: int) -> Model:
    """What has come to the top."""
    r = Model(40, 24, 543 + kind, ink=0.5)
    r.ring(0, 3, 0, 12, 0.8, TALLOW, ry=6)
    if kind == 0:
        with r.at(0, -3, 2, 0.3, 0.9):
            skull(r)
    elif kind == 1:
        bone(r, (-2, 3), (8, -10), 2, 2)
    else:
        r.limb([(0, 3, 2, 4), (-2, -7, 2, 3.6)], IRON)
        r.limb([(-2, -8, 3, 3.8), (7, -10, 3, 3.2)], IRON)
    return r


def lard_tub(damaged: bool) -> Model:
    r = Model(40, 60, 546)
    with on_its_foot(r, RADIUS):
        r.lathe(0, 0, [(0, RADIUS - 1), (24, RADIUS)], TUB)
        r.hoop(0, 0, 24, RADIUS - 1, 1.2, STEEL)
        for z, radius in ((25, 12.5), (29, 8.5), (33, 4.5)):
            r.blob(*r.seen(0, 0, z + 1), radius, radius * 0.7, TALLOW, depth=5)
    letter(r, "LARD", 0, -13, 21, "#f8f0d0")
    if damaged:
        gash(r, 4, -11, 0.9)
        runs(r, -9, ((4, 5),), 1.8)
    return r


def copper_can(damaged: bool) -> Model:
    r = Model(40, 60, 547)
    with on_its_foot(r, RADIUS):
        r.lathe(0, 0, curve([(0, RADIUS), (10, RADIUS), (22, RADIUS), (29, 10), (32, 4)], 6), BRIGHT_COPPER)
        r.drum(0, 0, 0, 4, RADIUS + 0.2, VERDIGRIS)
        r.drum(0, 0, 31, 37, 3.6, BRASS)
    gauge(r, 0, -17, 5.5)
    if damaged:
        gash(r, 5, -28, 0.9)
    return r


ON_THE_WALL = (tallow_lamp, pilaster, bracket, still, time_clock, sight_glass, lard_tap, gauges, bone_chute,
               soap_poster, flywheel)
