"""What hangs on a north wall, with its origin at its middle, or stands against one, with its origin at its foot."""
from __future__ import annotations

from dataclasses import replace
from math import pi

from art.anatomy import chain, curve, eye, hook, spike, stitches
from art.materials import (BLOOD, BONE, BRASS, CLOTH, COPPER, EMBER, ENAMEL, FAT, GULLET, GUT, IRON, MEAT, RUST, STEEL,
                           TOOTH, VOID, WOOD)

from .dressing import HIDE, SAUSAGE, hog_head, skull
from .model import BRICK, DARK, PLATE, SOOT, WHITE, YELLOW, Model, gauge, letter, stripes, wheel

PAPER = replace(CLOTH, light="#e0d4b0", dark="#c0b08c", stained=0.08)
BLUE = PLATE.tinted("#6c8cb0", "#486484")
BULB = EMBER.tinted("#fff8e0", "#ffe0a0")
OLD_BONE = BONE.tinted("#b09c7c", "#847054")
RAW = GUT.tinted("#d87868", "#a04848")


def work_lamp() -> Model:
    r = Model(32, 20, 30)
    r.box(0, -10, 0, 3.5, 4, DARK)
    r.blob(0, 3, 3, 7, 5, BULB)
    r.plate(curve([(-12, 1), (-9, -4), (-3, -8), (3, -8), (9, -4), (12, 1)]), 7, ENAMEL.tinted("#58806c", "#385448"), 4,
            puff=3)
    r.limb([(-12, 1, 9, 1), (12, 1, 9, 1)], STEEL)
    for x in (-3.5, 3.5):
        r.limb([(x * 1.4, 2, 9, 0.5), (x, 7.5, 9, 0.5)], DARK)
    return r


def gland_lamp() -> Model:
    r = Model(32, 20, 31)
    r.blob(0, 2, 2, 7.5, 8.5, EMBER.tinted("#e8d078", "#c08830"))
    for x in (-4, 0, 4):
        r.stroke(curve([(x * 0.5, -6), (x * 1.2, -1), (x * 0.9 + 1, 5)]), 0.5, "#902818")
    r.limb(curve([(0, -14, 0, 3), (1, -10, 4, 2), (0, -6, 6, 5)]), MEAT)
    return r


def bracket(theme: str) -> Model:
    """Reaches from the top of the west wall to hold a lamp, whose place is the origin."""
    r = Model(68, 40, 51)
    if theme == "flesh":
        r.blob(-23, -10, 0, 7, 11, RAW, depth=4, lumpy=0.2)
        r.limb(curve([(-23, -10, 2, 5), (-18, -24, 4, 3.6), (-6, -27, 5, 2.8), (0, -14, 5, 2.4)]), RAW, 2, ribs=5)
        return r
    r.box(-23, -13, 0, 4.5, 14, PLATE, 1.2, 1.5)
    r.limb([(-22, -4, 2, 1.5), (-8, -21, 3, 1.5)], PLATE)
    r.limb([(-23, -22, 3, 2), (3, -22, 3, 2)], PLATE)
    r.limb([(0, -22, 2, 1.3), (0, -12, 2, 1.3)], PLATE)
    r.studs([(-23, 0, 3), (-23, 0, 22)], 1.6)
    return r


def pilaster(theme: str) -> Model:
    r = Model(36, 96, 32)
    if theme == "flesh":
        for z in range(4, 90, 11):
            r.limb([(-12, -z + 2, 0, 1.6), (0, -z, 2, 4), (12, -z + 2, 0, 1.6)], OLD_BONE)
            r.blob(0, -z, 3, 7, 5.6, OLD_BONE, 1)
        return r
    body = {"abattoir": PLATE, "plant": BLUE, "oxide": RUST}[theme]
    r.cuboid(0, 3, 0, 14, 3, 90, DARK if theme == "plant" else body)
    for x in (-7, 7):
        r.cuboid(x, 6, 0, 3.4, 3, 90, body)
    r.studs([(0, 3, z) for z in range(24, 88, 10)])
    r.cuboid(0, 8, 0, 21, 8, 15, body)
    with r.front(0, 9, 8):
        stripes(r, 0, 0, 9.5, 5.5)
    return r


def shelf() -> Model:
    r = Model(60, 24, 33)
    r.cuboid(0, 8, -9, 52, 8, 2.5, WOOD)
    for x in (-19, 19):
        r.plate([(x - 1.5, 14), (x + 1.5, 14), (x + 1, 21), (x - 1, 21)], 0, IRON)
    with r.upright(-12, 8, 1, 0.62):
        hog_head(r)
    for x, top, colour in ((9, 7, "#88a038"), (20, 3, "#b87828")):
        r.drum(x, 4, -6, top, 4.4, BLOOD.tinted(colour, colour))
        r.drum(x, 4, top, top + 2, 4, BRASS)
        r.spot(x, 4, 2, 2.4, "#e8e0c0")
    return r


def aprons() -> Model:
    r = Model(56, 24, 34)
    r.box(0, -17, 0, 25, 2, WOOD)
    for x, cloth in ((-12, CLOTH), (12, CLOTH.tinted("#d8c050", "#a89038"))):
        with r.at(x, 0, 1):
            r.ring(0, -13, 1, 3.4, 0.7, cloth, ry=4.5)
            r.plate([(-5, -10), (5, -10), (6, -2), (10, 1), (9, 19), (0, 20), (-9, 19), (-10, 1), (-6, -2)], 0, cloth,
                    3, puff=2)
            for fold in (-4, 3):
                r.groove([(fold * 0.6, 1), (fold, 19)], 1.6, 0.8)
            r.splatter(1, 6, 9, amount=0.55)
    return r


def poster() -> Model:
    r = Model(40, 24, 35, ink=0.5)
    r.plate([(-16, -21), (16, -21), (16, 15), (11, 21), (-16, 21)], 0, PAPER, 0.3)
    r.spot(0, -6, 13, 13, "#b83028")
    with r.at(0, -6, 0, scale=0.58):
        hog_head(r)
    letter(r, "EAT UP", -1, 13.5, 26, "#481410")
    return r


def porthole() -> Model:
    """Something in the next room is looking in."""
    r = Model(44, 22, 36)
    r.disc(0, 0, 0, 16, VOID)
    r.spot(0, 0, 16, 16, "#48907c", glow=0.8)
    r.spot(1, 3, 7, 8.5, "#142824")
    r.spot(1, 15, 12, 6, "#142824")
    for x in (-2, 4):
        r.spot(x, 2, 1.4, 1.1, "#f0f0a0", glow=1)
    r.stroke([(-11, 1), (-1, -11)], 1.2, "#d0fff0", 0.4)
    r.ring(0, 0, 1, 16.5, 3, BRASS)
    r.studs([(x, 0, z) for x in (-11.6, 11.6) for z in (-11.6, 11.6)], 1.2, IRON)
    return r


def sink() -> Model:
    r = Model(56, 52, 37)
    r.pipe([(0, 4, 14), (0, 4, 4), (8, 2, 3)], 2.2, STEEL)
    for x in (-20, 20):
        r.cuboid(x, 10, 0, 3, 2, 16, PLATE)
    r.cuboid(0, 14, 15, 48, 15, 10, WHITE, corner=2)
    with r.level(0, 6.5, 26):
        r.box(0, 0, 0, 20.5, 5, BLOOD, corner=3)
    for x, length in ((-9, 9), (-5, 4), (12, 13)):
        r.stroke([(x, -18), (x, -16 + length)], 1.1, "#8e0c16", gloss=1)
    for x in (-10, 10):
        r.pipe([(x, 0, 27), (x, 0, 38), (x, 7, 40), (x, 9, 36)], 1.5, BRASS)
    return r


def lockers() -> Model:
    r = Model(58, 56, 38)
    for x in (-17, 0, 17):
        r.cuboid(x, 8, 0, 16.6, 9, 44, BLUE.tinted("#6c9488", "#486c64"))
        with r.front(x, 9, 22):
            for y in (-16, -13, -10):
                r.stroke([(-4.5, y), (4.5, y)], 0.6, SOOT)
            r.box(5, 1, 0.5, 1, 3, STEEL)
    with r.front(8.5, 10, 16):
        r.stroke([(0, -27), (0, 15)], 1.5, SOOT)
        r.limb([(0, -5, 1, 2), (-4, 1, 2, 1.8), (-5, 6, 2, 2.2)], HIDE)
        for x in (-7, -5, -3):
            r.limb([(-5, 6, 2, 1), (x, 11, 2, 0.8)], HIDE)
    return r


def console() -> Model:
    r = Model(58, 56, 39)
    r.cuboid(0, 3, 0, 48, 4, 46, BLUE)
    with r.front(0, 4, 34):
        r.box(-8, 0, 0.5, 13, 9, DARK, corner=2)
        r.fill([(-19, -7), (3, -7), (3, 7), (-19, 7)], "#0c3018", glow=1)
        r.stroke([(-18, 1), (-13, 1), (-11, -5), (-8, 5), (-6, 1), (2, 1)], 0.6, "#70f080", glow=1)
        gauge(r, 14, 0, 6.5)
    r.cuboid(0, 14, 0, 52, 12, 18, BLUE, DARK)
    with r.level(0, 8, 19):
        for index, colour in enumerate(("#f04030", "#f0b030", "#60e060", "#f0b030", "#e0e0d0")):
            r.spot(-18 + index * 9, 0, 2.2, 2.8, colour, glow=0.9)
    with r.front(0, 15, 9):
        for y in (-3, 0, 3):
            r.stroke([(-18, y), (18, y)], 0.6, SOOT)
    return r


def outfall() -> Model:
    """A pipe that dribbles into a bucket."""
    r = Model(44, 92, 40)
    r.pipe([(-9, 0, 90), (-9, 0, 44), (-6, 2, 37), (2, 5, 36)], 5, COPPER)
    for z in (50, 72):
        r.cuboid(-9, 7, z + 3, 14, 2, 3, IRON)
    r.blob(*r.seen(3, 12, 39), 5, 5, GULLET, depth=1)
    r.ring(*r.seen(3, 13, 39), 6, 1.8, COPPER)
    r.lathe(3, 6, [(0, 8), (14, 10.5)], PLATE)
    with r.level(3, 6, 14.3):
        r.disc(0, 0, 0, 9, BLOOD)
    r.pipe([(3, 14, 38), (3, 14, 20)], 1.7, BLOOD)
    return r


def oven() -> Model:
    r = Model(60, 56, 41)
    r.cuboid(0, 6, 0, 52, 7, 44, BRICK)
    with r.front(0, 7, 0):
        for y in range(-44, -6, 7):
            r.stroke([(-26, y), (26, y)], 0.4, SOOT, 0.7)
            for x in range(-20 + y % 2 * 6, 26, 12):
                r.stroke([(x, y), (x, y + 7)], 0.4, SOOT, 0.7)
        arch = curve([(-17, -7), (-17, -22), (-11, -33), (0, -37), (11, -33), (17, -22), (17, -7)])
        r.fill(arch, "#c03c10", glow=1)
        r.spot(0, -14, 15, 9, "#ffc850", 1, 0.9, glow=1)
        r.spot(2, -17, 6, 6, "#501408")
        r.spot(2, -11, 3.6, 4, "#501408")
        for socket in (-0.5, 4.5):
            r.spot(socket, -16.5, 1.5, 1.7, "#ffc850", glow=1)
        r.limb([(x, y, 1, 2.2) for x, y in (*arch, arch[0])], IRON)
        for bar in (-11, -5.5, 9.5):
            r.limb([(bar, -7, 1, 0.9), (bar, -33, 1, 0.9)], DARK)
    return r


def chains() -> Model:
    r = Model(52, 26, 42)
    r.box(0, -20, 0, 23, 2.2, IRON)
    for x, drop in ((-15, 0), (0, -8), (15, 4)):
        chain(r, [(x, -20), (x, drop)], 2, 3.6, STEEL)
        hook(r, x, drop, 3, 15, pi / 2)
    with r.at(-2, 9, 6, 0.3, 0.85):
        skull(r)
    return r


def wall_eye() -> Model:
    r = Model(56, 24, 43)
    r.blob(0, 0, 0, 22, 16, RAW, depth=5, lumpy=0.1)
    eye(r, 0, 0, 12, "#58b0a0", (0.05, 0.25))
    r.limb(curve([(-17, 1, 6, 2), (-8, -9, 12, 4), (8, -9, 12, 4), (17, 1, 6, 2)]), RAW)
    r.limb(curve([(-17, 1, 6, 2), (-7, 11, 9, 2.4), (7, 11, 9, 2.4), (17, 1, 6, 2)]), RAW)
    return r


def wall_mouth(scale: float) -> Model:
    r = Model(int(60 * scale), 26, 44)
    with r.at(stretch=(scale, 1)):
        r.blob(0, 0, 0, 23, 12, GULLET, depth=1)
        for x in range(-15, 16, 6):
            r.box(x, -5.5 + abs(x) * 0.12, 2, 2.7, 4.4, TOOTH if x != 3 else BRASS, 1.2, 1.5)
            r.box(x, 8 - abs(x) * 0.2, 2, 2.6, 3, TOOTH, 1.2, 1.5)
        for lip in (-11, 12):
            r.limb(curve([(-24, -2, 2, 2), (-11, lip, 4, 3.8), (11, lip, 4, 3.8), (24, -2, 2, 2)]), RAW)
    r.limb(curve([(2, 4, 4, 4.4), (4, 12, 9, 5.4), (3, 19, 8, 3.6)]), MEAT, flat=0.6)
    return r


def swallowed() -> Model:
    """A worker whom the wall has grown over."""
    r = Model(56, 26, 45)
    r.blob(0, 6, 0, 21, 17, RAW, depth=4, lumpy=0.15)
    for _ in r.mirrored(across_x=True):
        for y in (5, 10, 15):
            r.limb(curve([(0, y, 5, 1.3), (7, y + 1, 5, 1.3), (11, y + 4, 3, 0.9)]), BONE)
        r.limb([(10, 2, 3, 1.6), (19, -2, 4, 1.4), (21, -13, 4, 1.3)], BONE)
        for turn in (-2.1, -1.6, -1.1):
            spike(r, 21, -13, 4, 7, turn, 1)
    with r.at(0, -6, 4, 0.15):
        skull(r)
        r.blob(0, -7.5, 6, 8.5, 5, YELLOW)
        r.limb([(-10, -4.5, 10, 1.1), (10, -4.5, 10, 1.1)], YELLOW)
    return r


def boils() -> Model:
    r = Model(48, 24, 46)
    for x, y, size in ((-9, -6, 8), (8, 2, 10), (-7, 11, 6), (10, -13, 4)):
        r.blob(x, y, 0, size + 2.5, size + 2.5, RAW, 1, depth=3)
        r.blob(x, y, 1, size, size, FAT.tinted("#e8d888", "#b8a050"))
    stitches(r, [(2, -3), (14, 6)], 3.2, 2.4)
    return r


def notice(top: str, bottom: str, colour: str) -> Model:
    r = Model(104, 24, 47)
    r.box(0, 0, 0, 47, 19, WHITE.tinted("#d8d4c0", "#b0ac98"), corner=2)
    r.fill([(-45, -17), (45, -17), (45, 2), (-45, 2)], colour)
    letter(r, top, 0, -7.5, 6.9 * len(top), "#f0e8d0")
    letter(r, bottom, 0, 10, 4.6 * len(bottom), "#281c18")
    r.splatter(41, -7, 9, amount=0.45)
    r.studs([(x, 0, z) for x in (-43, 43) for z in (-15, 14)], 1.1)
    return r


def manifold() -> Model:
    r = Model(56, 24, 48)
    r.limb([(-24, 8, 0, 3), (24, 8, 0, 3)], PLATE)
    for x in (-13, 13):
        r.limb([(x, 8, 0, 2.4), (x, -8, 0, 2.4)], PLATE)
        r.box(x * 1.85, 8, 2, 1.6, 5, IRON)
    wheel(r, -12, -3, 6, 9.5)
    gauge(r, 13, -9, 8)
    return r


def stall() -> Model:
    """A counter under an awning, against the wall. The clerk's place is its middle."""
    r = Model(196, 104, 49)
    r.box(0, -50, -12, 88, 32, WHITE.tinted("#386054", "#244038"))
    for x in range(-80, 90, 14):
        r.stroke([(x, -80), (x, -20)], 0.4, SOOT, 0.6)
    for _ in r.mirrored(across_x=True):
        for x, links in ((48, 2), (60, 3), (72, 2)):
            for link in range(links):
                r.blob(x, -62 + link * 9, 0, 3.2, 5, SAUSAGE)
        r.pipe([(88, 8, 20), (88, 8, 84)], 2.4, BRASS)
    for index, x in enumerate(range(-84, 85, 14)):
        cloth = CLOTH.clean() if index % 2 else CLOTH.tinted("#d83030", "#a82020")
        with r.at(x, -76, 48, tilt=(0, 0.5)):
            r.box(0, -6, 0, 7.1, 9, cloth, 0.4)
            r.blob(0, 3, 0, 7, 6, cloth, depth=0.6)
    return r


def counter() -> Model:
    r = Model(196, 56, 50)
    r.cuboid(0, 14, 0, 180, 14, 22, replace(WHITE, stained=0, glow=0.4))
    with r.front(0, 15, 11):
        r.box(0, 9, 0, 90, 2.4, DARK)
        for x in (-58, 58):
            r.box(x, -1, 0, 26, 7, DARK.tinted("#385058", "#203038"), corner=2)
            for offset in (-15, 0, 15):
                r.blob(x + offset, 0, 1, 6.4, 4.4, FAT, depth=1)
                r.blob(x + offset, 0, 1.6, 5, 3.2, MEAT, depth=1)
        letter(r, "FRESH CUTS", 0, -1, 52, "#a82020")
    r.cuboid(0, 16, 22, 186, 17, 2.5, PLATE)
    r.cuboid(68, 11, 25, 24, 10, 9, BRASS)
    r.cuboid(68, 5, 34, 18, 4, 8, BRASS)
    r.spot(68, -35, 6.5, 2.4, "#60d070", glow=1)
    r.studs([(x, 11, z) for x in (61, 66, 71, 76) for z in (27.5, 31.5)], 1.3, TOOTH)
    r.blob(*r.seen(-62, 10, 31), 12, 7.5, SAUSAGE)
    r.limb([(*r.seen(-52, 10, 32), 1.8), (*r.seen(-42, 10, 35), 2.2)], BONE)
    r.blob(*r.seen(40, 10, 27), 4, 3.6, BRASS)
    return r
