"""What hangs on the Smokehouse's wall or stands against it, and its cover."""
from __future__ import annotations

from dataclasses import replace
from random import Random

from art.anatomy import bone, curve
from art.materials import BRASS, COPPER, EMBER, ENAMEL, IRON, ROPE, STEEL, VOID, WOOD, Material
from art.relief import Relief

from ..breakables import HEIGHT, RADIUS, front_shaded, gash, square
from ..rooms import blocks
from ..rooms.cover import PILLAR_RADIUS, PLANK, on_its_foot
from ..rooms.dressing import hog_head
from ..rooms.fittings import BULB
from ..rooms.model import BRICK, DARK, PLATE, SOOT, Model, gauge, letter

FIREBRICK = replace(BRICK, light="#e0b47c", dark="#b88454", stained=0.14, glow=0.08)
TARRED = Material("#484854", "#2c2c34", 0.6, 0.06, 2.5)
POLISHED = replace(COPPER, stained=0.03, metal=0.4, glow=0.15)
COALS = replace(EMBER, light="#ffb838", dark="#e83c10", gloss=0.2, grain=2.2)
CHARCOAL = Material("#585058", "#28242c", 0.15, 0.2, 1.5)
CURED = Material("#e09838", "#a05420", 0.8, 0.06, 2.5)
HAM = Material("#b84c28", "#702414", 0.8, 0.06, 3)
BARK = Material("#7c5c40", "#48301e", 0.05, 0.2, 1.5, fibre=0.8)
HEARTWOOD = replace(WOOD, light="#ecc888", dark="#c89c5c", fibre=0.2)
PAPER_SACK = Material("#5890b8", "#3c6890", 0.05, 0.08, 4, stain="#181418", stained=0.16)


def flame(r: Relief, x: float, y: float, z: float, size: float) -> None:
    with r.at(x, y, z, scale=size):
        r.plate(curve([(-5, 0), (-6, -6), (-3, -5), (-1, -14), (2, -7), (5, -10), (6, -3), (4, 1)], 2, closed=True), 0,
                COALS, 2)
        r.blob(0, -2, 1.6, 2.6, 4, BULB, depth=1)


def fish(r: Relief) -> None:
    """Hung by its tail from the origin."""
    r.plate([(-4, -1), (0, 1), (4, -1), (0, 6)], 0, CURED, 1)
    r.blob(0, 14, 0, 4.4, 10.5, CURED, depth=3)
    r.stroke([(0, 6), (0, 17)], 0.5, "#603010")
    r.spot(1, 20, 1.3, 1.3, "#fff4d8")
    r.spot(1, 20, 0.6, 0.6, SOOT)


def links(r: Relief, x: float, y: float, count: int) -> None:
    for link in range(count):
        r.limb([(x + link % 2, y + link * 10 + 2, 1, 2.8), (x + 1 - link % 2, y + link * 10 + 7, 1, 2.8)], HAM)


def ham(r: Relief) -> None:
    bone(r, (0, 1), (0, 8), 0, 1.4)
    r.limb([(0, 8, 0, 3), (0, 20, 0, 8.6)], HAM, flat=0.7)
    for y in (11, 17, 23):
        for lean in (-1, 1):
            r.stroke([(-9 * lean, y - 3), (9 * lean, y + 4)], 0.4, "#f0d098", 0.8)


def log_end(r: Relief, x: float, y: float, z: float, radius: float) -> None:
    r.disc(x, y, z, radius, BARK)
    r.disc(x, y, z + 0.6, radius - 1.2, HEARTWOOD, 0.4)
    r.ring(x, y, z + 0.8, radius * 0.4, 0.35, BARK)


def cresset() -> Model:
    r = Model(28, 22, 220)
    flame(r, 0, 1, 0, 1.15)
    r.plate([(-8, 0), (8, 0), (4, 8), (-4, 8)], 3, POLISHED, 2)
    r.limb([(0, 8, 2, 1.6), (0, 13, 2, 0.8)], DARK)
    return r


def pilaster() -> Model:
    r = Model(36, 96, 221)
    r.cuboid(0, 4, 0, 20, 4, 90, FIREBRICK)
    for course, z in enumerate(range(6, 90, 7)):
        r.stroke([(-10, -z), (10, -z)], 0.45, "#58341c", 0.8)
        r.stroke([(course % 2 * 8 - 4, -z), (course % 2 * 8 - 4, 7 - z)], 0.45, "#58341c", 0.8)
    r.spot(0, -76, 14, 34, SOOT, 0.75, soft=1)
    r.cuboid(0, 8, 0, 24, 8, 9, TARRED)
    return r


def bracket() -> Model:
    r = Model(68, 40, 222)
    r.box(-23, 2, 0, 4.5, 16, FIREBRICK, 1.2, 1)
    r.limb(curve([(-22, 4, 2, 1.6), (-14, 15, 2, 1.5), (-4, 17, 2, 1.4), (0, 11, 2, 1.4)]), IRON)
    r.limb([(-22, 4, 2, 1.3), (-4, 4, 2, 1.3)], IRON)
    return r


def firebox() -> Model:
    r = Model(60, 56, 223)
    r.box(0, -23, 0, 25, 23, TARRED, 2, 5)
    r.box(0, -15, 2, 18, 11, VOID, corner=4)
    for x, size in ((-10, 1), (10, 1.1), (0, 1.4)):
        flame(r, x, -6, 3, size)
    for x in range(-15, 16, 6):
        r.plate([(x - 2.6, -27), (x + 2.6, -27), (x, -20)], 7, STEEL, 0.8)
    for hand in (-1, 1):
        r.plate([(hand * 4, -33), (hand * 18, -41), (hand * 16, -32)], 3, COALS, 0.6)
    r.box(0, -3, 7, 22, 2.4, POLISHED)
    return r


def fish_rack() -> Model:
    r = Model(56, 26, 224)
    r.limb([(-25, -13, 2, 1.4), (25, -13, 2, 1.4)], PLANK)
    for index, x in enumerate(range(-20, 21, 10)):
        with r.at(x, -14, 3, 0.06 * (-1) ** index, 1.1):
            fish(r)
    return r


def woodpile() -> Model:
    r = Model(60, 50, 225)
    for row in range(4):
        for log in range(5 - row):
            log_end(r, (log - (4 - row) / 2) * 10.4, -5 - row * 9, 4, 5.6)
    r.limb([(10, -26, 7, 1.2), (22, -42, 7, 1.2)], PLANK)
    r.plate([(6, -30), (13, -27), (12, -20), (3, -25)], 8, STEEL, 1)
    return r


def fire_irons() -> Model:
    r = Model(56, 26, 226)
    r.box(0, -17, 0, 23, 2, POLISHED)
    for x in (-15, 0, 15):
        r.limb([(x, -17, 2, 1.9), (x, -8, 2, 1.9)], PLANK)
        r.limb([(x, -8, 2, 0.9), (x, 8, 2, 0.9)], STEEL)
    r.box(-15, 12, 2, 5.5, 7, STEEL, corner=1)
    for slot in (-17.4, -15, -12.6):
        r.stroke([(slot, 9), (slot, 16)], 0.5, SOOT)
    for hand in (-1, 1):
        r.limb(curve([(0, 5, 2, 1), (hand * 3.4, 9, 2, 1), (hand * 3.4, 20, 2, 0.4)]), STEEL)
    r.ring(15, 13, 2, 5, 1.3, COALS)
    return r


def spit() -> Model:
    r = Model(60, 54, 227)
    r.box(0, -22, -6, 25, 22, VOID, corner=6)
    for x in (-14, 0, 14):
        flame(r, x, -5, -3, 1.2)
    r.limb([(-27, -28, 1, 1.1), (27, -28, 1, 1.1)], STEEL)
    r.blob(5, -28, 2, 16, 9, CURED)
    with r.at(-11, -28, 8, 0.2, 0.55):
        hog_head(r)
    for x in (-25, 25):
        r.limb([(x, 0, 3, 1.6), (x, -31, 3, 1.6)], DARK)
    r.box(0, -3, 4, 26, 3.5, FIREBRICK)
    return r


def sauces() -> Model:
    r = Model(56, 24, 228)
    for x, colour, tall in ((-17, "#d83020", 24), (-6, "#e8c028", 19), (5, "#783818", 26), (17, "#58a030", 21)):
        sauce = Material(colour, colour, 1, 0)
        r.box(x, 13 - tall * 0.35, 1, 4.4, tall * 0.35, sauce, 3, 2, puff=3)
        r.limb([(x, 13 - tall * 0.7, 1, 2.4), (x, 13 - tall, 1, 1)], sauce)
        r.spot(x, 6, 3, 3, "#f0e8d0")
        r.spot(x, 6, 1.2, 1.2, SOOT)
    r.box(0, 15, 4, 25, 2, PLANK)
    return r


def cabinet() -> Model:
    r = Model(56, 56, 229)
    r.box(0, -24, 0, 21, 24, POLISHED, 2, 2)
    r.box(0, -19, 2, 16, 15, VOID, corner=2)
    for x in (-10, -1, 9):
        with r.at(0, 0, 3):
            links(r, x, -34, 3)
    gauge(r, 0, -41, 5)
    r.studs([(x, 0, z) for x in (-18.5, 18.5) for z in (5, 24, 43)], 1, BRASS)
    return r


def fire_bucket() -> Model:
    """It is on fire."""
    r = Model(40, 26, 230)
    r.ring(0, -2, -1, 11, 0.8, IRON, ry=16)
    flame(r, 0, -1, 0, 1.35)
    r.plate([(-12, -2), (12, -2), (9, 18), (-9, 18)], 3, ENAMEL, 5, puff=3)
    letter(r, "FIRE", 0, 8, 15, "#f8f0d8")
    return r


def hanging(kind: int) -> Relief:
    """From the origin: a ham, a string of sausages or a fish."""
    r = Relief(32, 100, seed=kind)
    r.limb([(0, 0, 0, 0.8), (0, 16, 0, 0.8)], ROPE)
    with r.at(0, 14):
        if kind == 1:
            links(r, -0.5, 0, 3)
        else:
            (ham if kind == 0 else fish)(r)
    return r


def chimney() -> Model:
    r = Model(56, 82, 231)
    with on_its_foot(r, PILLAR_RADIUS):
        r.warning_band(PILLAR_RADIUS, 0, 9)
        r.drum(0, 0, 9, 42, 23, FIREBRICK)
        r.mortar(23.1, (9, 16, 23, 29, 35, 40), 0.6, "#58341c")
        r.lathe(0, 0, [(38, 23), (42, PILLAR_RADIUS), (46, PILLAR_RADIUS), (47, 24)], POLISHED)
        with r.level(0, 0, 47.5):
            r.disc(0, 0, 0, 18, CHARCOAL)
            r.spot(0, 3, 15, 13, "#e84c10", 0.9, soft=1, glow=1)
            for x in (-10, 0, 10):
                r.limb([(x, -17 + abs(x) / 4, 1.5, 1.3), (x, 17 - abs(x) / 4, 1.5, 1.3)], DARK)
    return r


def barbecue() -> Model:
    r = blocks.body(232, replace(FIREBRICK, light="#b88858", dark="#906038"),
                    replace(CHARCOAL, light="#8c7870", glow=0.2))
    with blocks.top_of(r):
        r.fill([(-27, -25), (27, -25), (27, 25), (-27, 25)], "#98401c", 0.7, glow=0.6)
        for x in range(-24, 25, 8):
            r.limb([(x, -27, 3, 1.5), (x, 27, 3, 1.5)], PLATE.clean())
        blocks.rim(r, replace(FIREBRICK, bump=0.04))
    with blocks.front_of(r):
        blocks.courses(r, (-18, -11, -4, 3, 10), 20, "#482814")
        blocks.warning_foot(r)
    return blocks.shaded(r)


def load(kind: int) -> Model:
    r = Model(44, 24, 233 + kind)
    if kind == 0:
        for y in (-7, 0, 7):
            r.limb(curve([(-11, y, 0, 3), (0, y - 1.5, 0, 3.2), (11, y, 0, 3)]), HAM)
    elif kind == 1:
        with r.at(15, -3, 0, 1.4, 1.25):
            fish(r)
    else:
        with r.at(-14, -8, 0, -1.1):
            ham(r)
    for x in (-6, 0, 6):
        r.stroke([(x - 2, -10), (x + 2, 10)], 0.7, "#301408", 0.6)
    return r


def log_stack(damaged: bool) -> Model:
    r = square(236, BARK, 4)
    for x in (-12.6, 0, 12.6):
        r.limb([(x, -53, r.top(x, -53), 6), (x, -28, r.top(x, -32), 6.2)], BARK, flat=0.5)
    front_shaded(r)
    for x in (-12.6, 0, 12.6):
        for y in (-22, -8.5):
            log_end(r, x, y, 22, 6.6)
    if damaged:
        gash(r, 2, -42, 1.4)
        gash(r, -5, -14, 1.1)
    return r


def kipper_box(damaged: bool) -> Model:
    r = square(237, HEARTWOOD)
    r.fill([(-16, -56), (16, -56), (16, -33), (-16, -33)], "#301c10")
    for x in (-11, 0, 11)[damaged:]:
        with r.at(x, -57, 16):
            fish(r)
    letter(r, "KIPPERS", 0, -HEIGHT / 2, 31, "#284878")
    if damaged:
        gash(r, 6, -14, 1.2)
    return front_shaded(r)


def charcoal_sack(damaged: bool) -> Model:
    r, dice = Model(40, 60, 238), Random(5)
    for _ in range(14):
        r.blob(dice.uniform(-9, 9), dice.uniform(-45, -36), dice.uniform(0, 3), 4.4, 4, CHARCOAL, lumpy=0.15)
    r.plate(curve([(-RADIUS + 1, -2), (-RADIUS, -18), (-14, -37), (0, -33), (14, -37), (RADIUS, -18), (RADIUS - 1, -2),
                   (0, -1)], closed=True), 3, PAPER_SACK, 11, puff=7)
    r.fill([(-5, -17), (-6, -23), (-3, -22), (0, -30), (2, -24), (5, -26), (5, -17)], "#ffb030")
    letter(r, "COAL", 0, -10.5, 19, "#f8f0d8")
    if damaged:
        gash(r, -5, -20, 1.2)
    return r


ON_THE_WALL = (cresset, pilaster, bracket, firebox, fish_rack, woodpile, fire_irons, spit, sauces, cabinet, fire_bucket)
