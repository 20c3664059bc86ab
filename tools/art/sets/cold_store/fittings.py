"""What hangs on the freezer's wall or stands against it, its cover, and the chiller."""
from __future__ import annotations

from dataclasses import replace
from math import pi

from art.anatomy import bone, chain, curve, eye, spike
from art.materials import BRASS, CHROME, CLOTH, ENAMEL, FROST, IRON, MEAT, RUBBER, STEEL, VOID, Material
from art.relief import Relief

from ..breakables import DEPTH, HEIGHT, RADIUS, front_shaded, gash, square
from ..rooms import blocks
from ..rooms.cover import PILLAR_RADIUS, on_its_foot
from ..rooms.dressing import hog_head, side_body
from ..rooms.fittings import BULB
from ..rooms.model import DARK, PLATE, SOOT, WHITE, YELLOW, Model, letter, wheel
from .frost import DEAL, ICE, SNOW, frosted, icicles, snow_cap, snowflake

CABINET = WHITE.tinted("#b8ccd8", "#94acc0").clean()
TANK = replace(ENAMEL, light="#3884e8", dark="#2458b0", stained=0.03, glow=0.15)
CARTON = Material("#58a858", "#408848", 0.2, 0.02, 6)
PEA = Material("#98dc58", "#60a838", 0.6, 0.02)
PARKA = CLOTH.tinted("#f08030", "#c05820").clean()
FISH = Material("#98b4c4", "#587890", 0.9, 0.12, 1, metal=0.3)


def strip_light() -> Model:
    r = Model(40, 22, 230)
    r.box(0, 0, 0, 16, 5.5, DARK, corner=2)
    r.limb([(-12, 0.5, 2, 3), (12, 0.5, 2, 3)], BULB)
    icicles(r, -14, 14, 5, 1, 9)
    return r


def pilaster() -> Model:
    r = Model(36, 96, 231)
    for x in (-5, 5):
        r.limb([(x, 0, 0, 4), (x, -90, 0, 4)], TANK if x < 0 else PLATE)
    for y in (-20, -62):
        r.box(0, y, 5, 11, 2.4, IRON)
        icicles(r, -9, 9, y + 2, 6, 13)
        snow_cap(r, 11, y - 3, 7, 2)
    snow_cap(r, 14, -1, 6, 4)
    return r


def bracket() -> Model:
    r = Model(68, 40, 232)
    r.box(-23, -13, 0, 4.5, 14, PLATE, 1.2, 1)
    r.limb([(-22, -20, 2, 2.2), (0, -20, 2, 2.2), (0, -4, 2, 1.4)], PLATE)
    icicles(r, -17, -4, -19, 2, 12)
    return r


def fan_unit() -> Model:
    r = Model(58, 26, 233)
    r.box(0, -4, 0, 26, 15, CABINET, corner=2)
    for x in (-12.5, 12.5):
        r.carve(x, -4, 11, 11, 3, VOID)
        for blade in range(4):
            with r.at(x, -4, 0, blade * pi / 2 + x):
                r.blob(5, 0, 0, 5, 2.8, STEEL, depth=1)
        r.ring(x, -4, 2, 11, 0.8, IRON)
    icicles(r, -23, 23, 10, 1, 13)
    return r


def thermometer() -> Model:
    r = Model(44, 26, 234)
    r.box(0, 0, 0, 17, 22, CABINET, corner=3)
    r.limb([(-9, -17, 1, 2), (-9, 12, 1, 2)], CHROME)
    r.blob(-9, 14, 3, 4.4, 4.4, TANK)
    letter(r, "-40", 5, -10, 18, "#183060")
    snowflake(r, 6, 9, 7.5, "#2858a0")
    snow_cap(r, 18, -21, 3, 2.4)
    return r


def encased(r: Relief, half_width: float, half_height: float) -> None:
    """Ice over whatever is about the origin."""
    patch = r.patch([(0, 0)], half_width, half_height)
    r.paint(patch, ((abs(patch.x) < half_width) & (abs(patch.y) < half_height)) * 0.45, "#78c8f0", 1, 0.3)
    for start, reach in ((0.1, 0.8), (0.45, 0.5)):
        r.stroke([(-half_width * 0.8, -half_height * start), (half_width * (reach - 0.9), -half_height * 0.85)], 0.8,
                 "#f0ffff", 0.7, glow=1)


def night_shift() -> Model:
    """He was waiting to be let out."""
    r = Model(52, 56, 235)
    r.box(0, -24, -4, 19, 24, ICE, 3, 3)
    r.blob(0, -14, 0, 12, 13, PARKA, depth=4)
    r.limb([(9, -19, 3, 3), (14, -27, 3, 2.6), (14, -35, 3, 3)], PARKA)
    with r.at(-2, -33, 3, -0.1, 0.6):
        hog_head(r)
    with r.at(0, -24):
        encased(r, 19, 24)
    snow_cap(r, 22, -1, 8, 3)
    return r


def parkas() -> Model:
    r = Model(56, 26, 236)
    r.box(0, -18, 0, 25, 2, DEAL)
    for x, cloth in ((-12, PARKA), (12, PARKA.tinted("#d8c040", "#a89028"))):
        r.plate([(x - 7, -9), (x + 7, -9), (x + 11, 17), (x - 11, 17)], 1, cloth, 5, puff=3)
        r.stroke([(x, -5), (x, 17)], 0.5, SOOT)
        r.blob(x, -12, 4, 5, 5, VOID, depth=1)
        r.ring(x, -12, 5, 5.6, 2, SNOW)
        icicles(r, x - 8, x + 8, 17, 1, 7)
    return r


def fish(r: Relief) -> None:
    """Hanging from its tail, at the origin."""
    r.plate([(0, 6), (-6, -2), (6, -2)], 0, FISH, 1)
    r.limb([(0, 4, 0, 1.6), (0, 17, 0, 5.6), (0, 28, 0, 3)], FISH, flat=0.6)
    eye(r, 1, 26, 1.7)


def fish_rail() -> Model:
    r = Model(56, 26, 237)
    r.limb([(-25, -18, 0, 1.4), (25, -18, 0, 1.4)], STEEL)
    for x in (-16, 0, 16):
        with r.at(x, -16, 1, x * 0.004, 1.15 - abs(x) * 0.01):
            fish(r)
    return r


def cabinet() -> Model:
    """Something in it is looking out."""
    r = Model(52, 56, 238)
    r.box(0, -24, 0, 20, 24, CABINET, corner=3)
    r.fill([(-15, -42), (15, -42), (15, -10), (-15, -10)], "#183858", gloss=1)
    for x, y in ((-5, -32), (4, -18)):
        for hand in (-3.4, 3.4):
            r.spot(x + hand, y, 2, 1.4, "#e0fcff", glow=1)
    r.stroke([(-15, -25), (15, -25)], 0.7, "#88a8c0")
    r.limb([(17, -32, 2, 1.2), (17, -19, 2, 1.2)], CHROME)
    icicles(r, -15, 15, -43, 1, 8)
    return r


def stopcock() -> Model:
    r = Model(52, 26, 239)
    r.limb(curve([(-22, -22, 0, 4), (-20, -2, 0, 4), (0, 2, 0, 4), (20, -2, 0, 4), (22, -22, 0, 4)]), TANK)
    icicles(r, -17, 17, 4, 0, 17)
    wheel(r, 0, -2, 6, 10)
    return r


def shovel() -> Model:
    r = Model(56, 56, 240)
    r.limb([(9, -44, 0, 1.5), (2, -12, 0, 1.5)], DEAL)
    r.ring(10, -46, 0, 3, 1, RUBBER)
    r.box(1, -13, 1, 8, 8, ENAMEL, corner=2, angle=0.2)
    r.blob(0, -1, 2, 23, 9, SNOW, depth=5, lumpy=0.12)
    bone(r, (-12, -5), (-18, -17), 5, 1.6)
    return r


def hanging(kind: int) -> Relief:
    """From the origin: a side of meat, a fish or an icicle."""
    r = Relief(36, 110, seed=kind)
    chain(r, [(0, 0), (0, 13)], 0, 3, STEEL)
    if kind == 0:
        with r.at(0, 25, 0, scale=0.65):
            side_body(r)
        frosted(r, 10, 60, 0.6)
    elif kind == 1:
        with r.at(0, 13):
            fish(r)
    else:
        for x, length in ((-4, 17), (4, 22), (0, 34)):
            spike(r, x, 13, 1, length, pi / 2, 3.6, ICE)
    return r


def ice_column() -> Model:
    r = Model(56, 82, 241)
    with on_its_foot(r, PILLAR_RADIUS):
        r.warning_band(PILLAR_RADIUS, 0, 9)
        r.drum(0, 0, 9, 45, 23, replace(ICE, light="#78b8dc", dark="#4078b0", glow=0.15))
        with r.upright(0, 24, 27, 0.72):
            hog_head(r)
        r.spot(0, -12, 20, 17, "#68b0e0", 0.45, 0.4, 1)
        r.lathe(0, 0, [(41, 24), (45, PILLAR_RADIUS), (48, 21)], SNOW.tinted("#c0d8ec", "#98b4d4"))
    r.stroke([(-17, -24), (-17, -42)], 1.1, "#f0ffff", 0.7, glow=1)
    return r


def chest_freezer() -> Model:
    r = blocks.body(242, CABINET.tinted("#7c98b4", "#68809c"), CABINET.tinted("#90b0c8", "#7898b4"), 3)
    with blocks.top_of(r):
        for y in (-blocks.HALF_REPEAT, blocks.HALF_REPEAT):
            r.stroke([(-27, y), (27, y)], 0.6, "#384c68", 0.7)
        blocks.rim(r, PLATE.tinted("#c4dcec", "#a0bcd4"))
    with blocks.front_of(r):
        r.fill([(-30, -3), (30, -3), (30, 4), (-30, 4)], "#2c64c0")
        blocks.warning_foot(r)
    blocks.shaded(r)
    for x, length in zip(range(-25, 26, 5), (7, 12, 6, 9, 15, 7, 11, 5, 8, 12, 6)):
        spike(r, x, -36, 30, length, pi / 2, 2.2, ICE)
    return r


def load(kind: int) -> Model:
    r = Model(40, 24, 243 + kind)
    if kind == 0:
        with r.at(-14, 4, 0, -1.8):
            fish(r)
    elif kind == 1:
        r.cuboid(0, 9, 0, 20, 16, 13, ICE, corner=2)
        eye(r, 0, -1, 3.6)
    else:
        r.blob(0, 2, 0, 14, 7, SNOW, depth=3, lumpy=0.15)
        r.blob(-1, -3, 3, 8, 6, MEAT, angle=-0.4)
        bone(r, (5, -6), (12, -10), 4, 1.4)
    return r


def freezer_crate(damaged: bool) -> Model:
    r = square(246, DEAL)
    with r.level(0, -1.5 - DEPTH / 2, HEIGHT + 1):
        for y in (-11, 0, 11):
            r.groove([(-18, y), (18, y)], 0.8, 0.6, VOID)
        r.blob(-3, -6, 1, 14, 13, SNOW, depth=2, lumpy=0.2)
    with r.front(0, -0.5, HEIGHT / 2):
        for y in (-5, 5):
            r.groove([(-18, y), (18, y)], 0.6, 0.6, VOID)
        for _ in r.mirrored(across_x=True):
            r.box(16, 0, 1.4, 3, HEIGHT / 2, DEAL)
        snowflake(r, 0, 2, 8.5, "#e8f4ff")
    if damaged:
        gash(r, 4, -40, 1.6)
        gash(r, -5, -19, 1)
    return front_shaded(r)


def pea_carton(damaged: bool) -> Model:
    r = square(247, CARTON)
    r.fill([(-4, -59), (4, -59), (4, -26), (-4, -26)], "#d8ecf0", 0.8)
    letter(r, "PEAS", 0, -16, 26, "#f8f8d8")
    for x in (-7, 0, 7):
        r.spot(x, -6, 2.8, 2.6, "#c0f070")
    frosted(r, -62, -36)
    if damaged:
        gash(r, -5, -42, 1.6)
    return front_shaded(r)


def snowman(damaged: bool) -> Model:
    """Built round what was to hand."""
    r, packed = Model(40, 60, 248), SNOW.tinted("#b0c8dc", "#88a4c4")
    r.blob(0, -16, 0, RADIUS, 15, packed)
    r.blob(0, -38, 4, 11, 11, packed)
    r.limb(curve([(-10, -30, 12, 2.4), (0, -27, 16, 2.4), (9, -30, 12, 2.4), (8, -17, 16, 2.2)]), MEAT, ribs=4)
    for x, y in ((-4, -41), (4, -41), (0, -18), (0, -11)):
        r.spot(x, y, 1.6, 1.6, SOOT)
    spike(r, 0, -37, 16, 8, 0.3, 1.8, PARKA)
    if damaged:
        r.carve(-6, -14, 6, 7, 2, MEAT, lumpy=0.2)
    return r


def chiller(charge: float) -> Model:
    """A flask of coolant, whose sight glass fills as it recharges. Its origin is the middle of its footprint."""
    r, is_full = Model(56, 60, 249), charge == 1
    r.warning_band(18, 0, 7)
    r.lathe(0, 0, [(7, 16), (31, 16), (37, 12), (40, 6)], TANK if is_full else TANK.tinted("#405878", "#2c405c"))
    r.hoop(0, 0, 31, 16, 1.3, CHROME)
    r.drum(0, 0, 40, 45, 3.4, BRASS)
    with r.level(0, 0, 46):
        wheel(r, 0, 0, 1, 9, YELLOW if is_full else IRON)
    for side in (-1, 1):
        r.rod((side * 13, -26, 20, 2.4), (side * 22, -28, 20, 4.4), CHROME)
    r.blob(0, -9, 18, 10, 10, DARK, depth=1)
    r.ring(0, -9, 21, 10, 1.3, CHROME)
    r.blob(0, -9, 20, 9, 9, replace(FROST, light="#c0ffff", dark="#60e0f8", glow=1 if is_full else 0.2), depth=1)
    if is_full:
        snowflake(r, 0, -9, 8, "#1848a0")
    else:
        level = -1 - 16 * charge
        r.fill([(-9, -18), (9, -18), (9, level), (-9, level)], "#101c30")
        r.ring(0, -9, 23, 10, 1.6, PLATE)
    return r


ON_THE_WALL = (strip_light, pilaster, bracket, fan_unit, thermometer, night_shift, parkas, fish_rail, cabinet, stopcock,
               shovel)
