"""The great things that stand in the hall around a small room: about 200 across, with their foot at the origin."""
from __future__ import annotations

from dataclasses import replace
from math import cos, pi, sin
from random import Random

from art.anatomy import bone, chain, curve, eye, hook, spike, stitches
from art.materials import (BRASS, COPPER, EMBER, FAT, FROST, GULLET, GUT, IRON, MEAT, MUSCLE, RUST, STEEL, TOOTH,
                           VOID, Material)

from .dressing import SAUSAGE, hog_body, hog_head, side_body, skull
from .model import BRICK, DARK, PLATE, SOOT, WHITE, Model, around, gauge, letter, stripes, wheel

ICE = replace(FROST, glow=0.1)
MOLTEN = replace(EMBER, light="#ffb030", dark="#ff6010", grain=7, glow=1)
FIRE = "#ff8018"
VEIN = Material("#6878b8", "#3c4078", 0.8, 0.04)


def stage(seed: int) -> Model:
    return Model(232, 270, seed, scale=4, ink=1)


def girder(r: Model, x: float, y: float, top: float, material: Material = PLATE) -> None:
    for side in (-7, 7):
        r.cuboid(x + side, y, 0, 4, 4, top, material)
    r.pipe([(x + 6 * (-1) ** step, y - 2, step * 14) for step in range(int(top / 14) + 1)], 1.4, material)


def icicles(r: Model, half_width: int, y: float, z: float) -> None:
    dice = Random(half_width)
    for x in range(-half_width, half_width, 6):
        spike(r, *r.seen(x + dice.uniform(-2, 2), y, z), 5 + 22 * dice.random() ** 3, pi / 2, 2.4, ICE)


def meat_rail() -> Model:
    r = stage(60)
    for x in (-100, 100):
        girder(r, x, 0, 226)
    r.cuboid(0, 6, 214, 226, 14, 13, PLATE)
    r.studs([(x, 6, 220) for x in range(-104, 105, 16)], 1.6)
    icicles(r, 108, 8, 215)
    for x, drop, body in ((-58, 0, side_body), (0, 18, hog_body), (58, 4, side_body)):
        chain(r, [(x, -210), (x, -186 + drop)], 100, 7, STEEL)
        with r.at(x, -124 + drop, 70, scale=2.2):
            hook(r, 0, -28, 9, 11, pi / 2)
            body(r)
    return r


def chiller() -> Model:
    r = stage(61)
    for x in (-50, 46):
        r.pipe([(x, -30, 150), (x, -30, 205), (x + 16, -30, 222), (x + 34, -30, 205), (x + 34, -50, 60)], 9, PLATE, 7,
               True)
    r.cuboid(0, 0, 0, 184, 50, 160, WHITE.tinted("#a8b8bc", "#788c94"), ICE, 4)
    with r.front(0, 2, 104):
        for x in (-45, 45):
            r.disc(x, 0, 0, 37, VOID)
            for blade in range(5):
                with r.at(x, 0, 2, blade * 2 * pi / 5 + x):
                    r.plate(curve([(4, -3), (28, -14), (33, 4), (6, 4)], closed=True), 0, PLATE, 3)
            r.blob(x, 0, 4, 8, 8, IRON)
            r.ring(x, 0, 4, 38, 3.4, STEEL)
        letter(r, "KEEP FROZEN", 0, 55, 104, "#203848")
        stripes(r, 0, 78, 88, 6, 18)
    icicles(r, 90, 14, 166)
    return r


def prize_hog() -> Model:
    r = stage(62)
    for x, y, z, width in ((-50, 0, 0, 92), (50, 4, 0, 96), (0, -4, 50, 150)):
        r.cuboid(x, y, z, width, 44, 50, ICE.tinted("#88b8d0", "#4c7c9c"), ICE, 5)
    with r.front(0, 8, 30):
        for x in (-52, 48):
            with r.at(x, 4, -8, x / 90, 2):
                skull(r)
    with r.upright(0, 0, 150, 4.2):
        hog_head(r)
    icicles(r, 72, 2, 100)
    with r.at(26, -204, 140, 0.5):
        r.box(0, 0, 0, 26, 15, STEEL, 2, 2)
        r.limb([(24, -9, 1, 4), (58, -9, 1, 5)], DARK)
    return r


def boiler() -> Model:
    r = stage(63)
    r.pipe([(40, 0, 150), (84, 0, 160), (98, 0, 130), (98, 0, 0)], 9, COPPER, bent=True)
    r.pipe([(-50, 0, 100), (-92, 0, 100), (-92, 0, 0)], 6, PLATE)
    r.lathe(0, 0, curve([(20, 68), (80, 68), (140, 68), (170, 56), (188, 24)], 8), PLATE)
    for z in (34, 138):
        r.hoop(0, 0, z, 68, 3.4, IRON)
        r.studs(around(68, z + 9, 15), 1.8)
    r.drum(0, 0, 184, 236, 17, IRON)
    r.drum(0, 0, 232, 240, 21, IRON)
    with r.level(0, 0, 241):
        r.disc(0, 0, 0, 16, VOID)
    for x in (-25, 25):
        gauge(r, x, -76, 15)
    with r.front(0, 72, 76):
        r.box(0, 0, 0, 36, 18, DARK, 2, 9)
        for x in range(-25, 26, 10):
            r.stroke([(x, -9), (x, 9)], 3, FIRE, glow=1)
    return r


def engine() -> Model:
    r = stage(64)
    with r.upright(-22, -20, 104):
        for tooth in range(30):
            r.box(84 * cos(tooth * pi / 15), 84 * sin(tooth * pi / 15), 0, 7, 4.6, IRON, angle=tooth * pi / 15)
        wheel(r, 0, 0, 0, 72, PLATE, 6)
    r.cuboid(0, 60, 0, 210, 30, 74, DARK, PLATE)
    with r.front(0, 62, 60):
        stripes(r, 0, 0, 102, 7, 20)
    r.drum(76, 44, 76, 170, 24, BRASS)
    for z in (90, 110, 130, 150):
        r.hoop(76, 44, z, 24, 2.4, IRON)
    r.pipe([(76, 44, 170), (76, 44, 226)], 5, STEEL)
    r.pipe([(84, 50, 232), (-10, 50, 246), (-52, 50, 170)], 6.5, COPPER)
    for place in ((76, 60, 240), (-10, 60, 252), (-52, 60, 176)):
        r.blob(*r.seen(*place), 9, 9, IRON)
    r.spot(76, -92, 6, 6, FIRE, glow=1)
    return r


def mincer() -> Model:
    r = stage(65)
    r.lathe(-10, 0, curve([(10, 60), (34, 34), (60, 24), (100, 26)]), PLATE)
    r.rod((-78, -104, 56, 36), (52, -104, 56, 36), PLATE, ribs=22)
    r.lathe(-16, 0, [(128, 22), (160, 28), (196, 60)], PLATE)
    with r.level(-16, 0, 197):
        r.disc(0, 0, 0, 56, GULLET)
        r.ring(0, 0, 1, 59, 3.4, STEEL)
    for x, lean in ((-36, -0.4), (0, 0.35)):
        with r.at(x, -190, 100, lean):
            r.limb([(0, 0, 0, 14), (0, -26, 2, 8), (6, -46, 2, 5)], FAT)
            r.blob(7, -51, 3, 6, 6, DARK)
    r.limb([(-78, -104, 60, 6), (-100, -104, 60, 6), (-100, -48, 60, 5), (-110, -48, 60, 6)], IRON)
    r.blob(54, -104, 80, 15, 40, IRON, depth=16)
    for strand in range(6):
        y = -132 + strand * 11
        r.limb(curve([(57, y, 98, 4.4), (92 - strand * 5, y + 10, 98, 4.4), (106 - strand * 8, y + 50, 98, 4.4),
                      (102 - strand * 8, -8, 98, 4)]), SAUSAGE, ribs=16)
    gauge(r, -22, -102, 14)
    return r


def ladle() -> Model:
    r = stage(66)
    for x in (-100, 100):
        girder(r, x, -10, 226, RUST)
    r.cuboid(0, 0, 222, 226, 14, 14, RUST)
    for x in (-58, 22):
        chain(r, [(x, -222), (x + 4, -150)], 100, 9)
    r.lathe(40, 10, [(14, 40), (36, 50)], IRON)
    with r.level(40, 10, 37):
        r.disc(0, 0, 0, 44, MOLTEN)
    with r.at(-34, -88, 60, 0.42):
        r.lathe(0, 0, curve([(0, 24), (12, 40), (40, 48), (72, 50)]), IRON)
        r.hoop(0, 0, 38, 48, 3.6, RUST)
        with r.level(0, 0, 73):
            r.disc(0, 0, 0, 44, MOLTEN)
            r.ring(0, 0, 1, 48, 4, RUST)
    r.limb(curve([(28, -138, 120, 8), (44, -124, 120, 6), (48, -84, 120, 4), (47, -32, 120, 5)]), MOLTEN)
    return r


def furnace() -> Model:
    """Its front is cast as a boar's face."""
    r = stage(67)
    r.drum(0, -40, 130, 222, 25, BRICK)
    r.drum(0, -40, 214, 224, 29, IRON)
    with r.level(0, -40, 225):
        r.disc(0, 0, 0, 21, MOLTEN)
    r.cuboid(0, 0, 0, 176, 60, 156, BRICK, corner=8)
    with r.front(0, 2, 0):
        for row, y in enumerate(range(-150, 0, 12)):
            r.stroke([(-88, y), (88, y)], 0.8, SOOT, 0.7)
            for x in range(-80 + row % 2 * 13, 88, 26):
                r.stroke([(x, y), (x, y + 12)], 0.8, SOOT, 0.7)
        r.box(0, -92, 2, 62, 58, IRON, 8, 34)
        r.box(0, -62, 9, 42, 17, MOLTEN, 1, 14)
        r.blob(0, -98, 12, 22, 15, IRON, depth=10)
        for _ in r.mirrored(across_x=True):
            r.plate([(34, -142), (76, -172), (68, -118)], 4, IRON, 5)
            r.fill([(16, -118), (46, -132), (42, -114)], FIRE, glow=1)
            r.spot(9, -98, 4.4, 7, FIRE, glow=1)
            spike(r, 44, -52, 16, 48, -1.2, 7, bend=-0.7)
            for x in (7, 21):
                spike(r, x, -80, 12, 17, pi / 2, 5, DARK)
    return r


def cauldron() -> Model:
    r, dice = stage(68), Random(1)
    for x in range(-70, 71, 14):
        spike(r, x, -14, 70, dice.uniform(24, 48), -pi / 2, 9, MOLTEN, dice.uniform(-0.8, 0.8))
    r.lathe(0, 0, curve([(50, 44), (70, 76), (104, 90), (140, 80), (150, 80)], 8), IRON)
    r.studs(around(88, 120, 13), 2.6)
    with r.level(0, 0, 151):
        r.disc(0, 0, 0, 76, MOLTEN.tinted("#e88020", "#903010"))
        r.ring(0, 0, 2, 81, 7, RUST)
    for x, y in ((-34, 10), (22, 34), (40, -18)):
        with r.upright(x, y, 160, 2), r.at(angle=x / 70):
            skull(r)
    with r.upright(0, -20, 160):
        bone(r, (-8, 4), (-44, -62), 6, 5)
    for x in (-84, 84):
        r.pipe([(x, 20, 96), (x * 1.2, 20, 50), (x * 1.15, 20, 10)], 8, RUST)
    return r


def rooted(seed: int) -> Model:
    """A stage with a stump on it, whose roots grip the ground."""
    r, dice = stage(seed), Random(seed)
    for x in range(-96, 97, 32):
        toe = -2 - abs(x) * 0.2 - dice.uniform(0, 14)
        r.limb(curve([(x * 0.2, -66, -6, 13), (x * 0.42, -44, -4, 9), (x * 0.8 + dice.uniform(-8, 8), toe - 10, -4, 5),
                      (x * 1.1, toe, -6, 1.5)]), MUSCLE, 5)
    return r


def heart() -> Model:
    r = rooted(69)
    for _ in r.mirrored(across_x=True):
        r.limb(curve([(40, -130, 0, 9), (84, -112, 0, 5), (100, -60, 0, 5), (70, -30, -4, 7)]), MUSCLE)
    r.limb(curve([(-34, -140, 8, 14), (-50, -190, 8, 12), (-84, -196, 4, 10), (-104, -130, -8, 8), (-62, -34, -9, 8)]),
           VEIN, ribs=9)
    r.limb(curve([(0, -150, 16, 18), (4, -206, 16, 17), (44, -218, 8, 15), (66, -170, 0, 13)]), MEAT)
    for x in (2, 22, 42):
        r.limb([(x, -216, 12, 7), (x * 1.3 - 4, -244, 12, 5)], MEAT, 3)
        r.carve(x * 1.3 - 4, -244, 3.4, 2.6, 4, GULLET)
    r.blob(-26, -132, 10, 42, 44, MUSCLE, 6, lumpy=0.04)
    r.blob(28, -128, 10, 42, 46, MUSCLE, 6, lumpy=0.04)
    r.limb([(0, -116, 8, 52), (16, -48, 8, 18)], MUSCLE, 8)
    for path in ([(2, -166), (-2, -130), (12, -94), (16, -44)], [(-2, -130), (-30, -112), (-34, -84)],
                 [(8, -106), (36, -104), (48, -84)]):
        r.groove(curve(path), 3.4, -3, FAT)
    stitches(r, [(20, -156), (40, -140), (52, -116)], 7, 6, STEEL)
    return r


def watchers() -> Model:
    r = rooted(70)
    for x, y, size, z in ((-72, -150, 20, 0), (70, -168, 24, 0), (-4, -196, 38, 10), (-48, -104, 23, 40),
                          (54, -106, 18, 40)):
        r.limb(curve([(x * 0.3, -50, -8, size * 0.6), (x * 0.5 + 8, y * 0.4 - 26, z / 2, size * 0.42),
                      (x - 6, y * 0.75 - 10, z, size * 0.4), (x, y, z, size * 0.7)]), MUSCLE, 4)
        r.blob(x, y, z + 4, size * 1.15, size * 1.12, GUT, 3, depth=size * 0.6)
        eye(r, x, y + 2, size * 0.86, "#789058", (-x / 300, 0.3), True, GUT)
        r.blob(x, y - size * 0.5, z + size, size * 1.02, size * 0.56, GUT, depth=size * 0.6)
    return r


def jaws() -> Model:
    r = rooted(71)
    r.limb(curve([(0, -62, -8, 30), (-14, -94, -12, 26), (0, -140, -20, 38)]), MUSCLE, 6, ribs=12, flat=0.6)
    r.blob(0, -178, 0, 68, 68, MUSCLE, depth=16, lumpy=0.05)
    with r.at(0, -100, 12, scale=0.64):
        r.blob(0, -120, 4, 74, 78, GULLET, depth=4)
        r.limb([(0, -190, 8, 9), (0, -150, 9, 5), (0, -138, 10, 9)], GUT)
        r.ring(0, -120, 10, 78, 12, GUT, ry=84)
        for tooth in range(18):
            turn = tooth * pi / 9 + 0.17
            spike(r, 72 * cos(turn), 78 * sin(turn) - 120, 18, 24 + tooth % 2 * 14, turn + pi, 9, TOOTH, 0.2)
        r.limb(curve([(0, -90, 12, 18), (8, -58, 34, 22), (-2, -22, 34, 13)]), MEAT, flat=0.5)
        r.groove(curve([(0, -92), (8, -58), (0, -28)]), 3, 2)
    return r
