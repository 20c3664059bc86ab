"""What grows on the lining or has lodged in it, and its cover."""
from __future__ import annotations

from dataclasses import replace
from math import pi, tau
from random import Random

from art.anatomy import bone, curve, eye
from art.fields import polar
from art.materials import BONE, BRASS, CLOTH, ENAMEL, GULLET, IRON, ROPE, RUBBER, VOID, WOOD, Material
from art.relief import Relief

from ..bosses.kit import skull
from ..breakables import RADIUS
from ..rooms import blocks
from ..rooms.cover import PILLAR_RADIUS, on_its_foot
from ..rooms.model import PLATE, SOOT, WHITE, YELLOW, Model, letter

BOWEL = Material("#ecbc9c", "#c88c7c", 0.9, 0.06, 3, stain="#38807c", veins=0.3, flesh=0.7, patch=6)
FROND = Material("#6cc8a8", "#348874", 0.7, 0.03, 3)
GLIMMER = Material("#f4ffc0", "#c0e870", 0.8, 0.02, glow=0.8)
SLIME = Material("#a4b838", "#647c20", 1.0, 0.03, 3)
STONE = Material("#e8d8a0", "#b09860", 0.6, 0.1, 3, stain="#6c5820", stained=0.15, glow=0.08)
CYST = Material("#c8d8b8", "#88a890", 1.0, 0.05, 3, stain="#883828", veins=0.5, flesh=0.6, patch=4)
ETCHED = replace(BONE, light="#8c8c60", dark="#646848")


def ooze(r: Relief, x: float, y: float, length: float) -> None:
    r.groove([(x, y), (x, y + length)], 1.4, -1, SLIME)
    r.carve(x, y + length, 2, 2.4, -1.4, SLIME)


def overgrown(r: Relief, *places: tuple[float, float, float]) -> None:
    """The lining closes over the edges of whatever it holds."""
    for x, y, size in places:
        r.blob(x, y, r.top(x, y) + 1, size, size * 0.75, BOWEL, 1.5, lumpy=0.12)


def tuft(r: Relief, dice: Random, count: int, height: float, material: Material = FROND) -> None:
    for index in range(count):
        x = (index - (count - 1) / 2) * 4.4
        lean, tall = x * 0.5 + dice.uniform(-3, 3), height * dice.uniform(0.55, 1)
        r.limb(curve([(x, 0, index % 2 * 2, 2.4), (x + lean * 0.2, -tall / 2, 2, 2), (x + lean, -tall, 3, 3.2)]),
               material)


def glow_worm() -> Model:
    r = Model(32, 24, 220)
    r.limb([(0, -16, 0, 1.2), (0, -8, 0, 1.2)], FROND)
    r.limb(curve([(0, -8, 2, 3), (-2, -1, 2, 6), (1, 6, 2, 6), (6, 9, 2, 2.5)]), GLIMMER, ribs=3.6)
    for x in (-4, 0):
        r.spot(x, -2, 0.9, 1.1, SOOT)
    return r


def bracket() -> Model:
    r = Model(68, 40, 221)
    r.blob(-23, -10, 0, 7, 11, BOWEL, depth=4, lumpy=0.2)
    r.limb(curve([(-23, -10, 2, 4), (-19, -25, 4, 3), (-7, -28, 5, 2.2), (0, -15, 5, 1.4)]), FROND, 2)
    return r


def pilaster() -> Model:
    """A girder, with a length of gut wound up it."""
    r = Model(40, 96, 222)
    r.cuboid(0, 3, 0, 14, 3, 90, PLATE.tinted("#6c8480", "#485c5c"))
    r.studs([(0, 3, z) for z in range(12, 88, 10)])
    for z in range(4, 84, 24):
        r.limb(curve([(-9, -z, z * 0.46 + 2, 4), (0, -z - 4, z * 0.46 + 8, 4.6), (9, -z - 11, z * 0.46 + 6, 4)]), FROND,
               ribs=4)
    return r


def showpiece() -> Model:
    r = Model(112, 28, 223)
    with r.at(angle=-0.05):
        r.box(0, 0, 0, 46, 18, WHITE.tinted("#d8d4c0", "#b0ac98"), corner=2)
        r.fill([(-44, -16), (44, -16), (44, 2), (-44, 2)], "#28508c")
        letter(r, "CANTEEN", 0, -7, 48, "#f0e8d0")
        letter(r, "YOU ARE BEING SERVED", 0, 10, 76, "#281c18")
    overgrown(r, (-45, -12, 8), (44, 14, 7), (40, -18, 6))
    ooze(r, -32, -16, 12)
    return r


def lost_locker() -> Model:
    r = Model(56, 56, 224)
    with r.at(angle=0.16):
        r.box(-2, -24, 0, 13, 24, PLATE.tinted("#6c90b8", "#486890"), 1.5, 1)
        for y in (-41, -37, -33):
            r.groove([(-9, y), (5, y)], 0.9, 1, VOID)
        r.box(6, -22, 2, 1.2, 4, BRASS)
    overgrown(r, (-11, -3, 9), (3, -2, 9), (15, -4, 7))
    ooze(r, -5, -29, 9)
    return r


def duct() -> Model:
    r = Model(44, 24, 225)
    for index in range(9):
        r.blob(*polar(10, index * tau / 9), 2, 8, 5.4, BOWEL.tinted("#d88878", "#a85858"), 0.6, angle=index * tau / 9)
    r.blob(0, 0, 5, 5.5, 5.5, GULLET, depth=0.5)
    r.limb([(0, 3, 8, 2.6), (0, 13, 8, 1.5), (0, 19, 8, 2.4)], SLIME)
    return r


def castaway() -> Model:
    """He has been fishing here for some time."""
    r = Model(60, 56, 226)
    r.box(-6, -7, 0, 12, 7, WOOD)
    r.blob(-6, -20, 3, 9, 9, YELLOW)
    for x in (-8, 0):
        r.limb([(x, -14, 8, 2), (x + 5, -11, 9, 1.8), (x + 4, -2, 9, 1.5)], BONE)
    with r.at(-5, -34, 8, 0.2, 0.62):
        skull(r)
    r.blob(-5, -41, 13, 10, 3.4, YELLOW, angle=0.2)
    r.limb([(-2, -18, 13, 1.2), (23, -42, 13, 0.6)], WOOD)
    r.limb([(23, -42, 13, 0.4), (23, -12, 13, 0.4)], CLOTH)
    r.blob(23, -11, 13, 2.4, 2.4, ENAMEL)
    return r


def lifebelt() -> Model:
    r = Model(48, 24, 227)
    r.ring(0, 0, 0, 13, 5, WHITE)
    for quarter in range(4):
        r.ring(0, 0, 0.3, 13, 5.1, ENAMEL, angle=quarter * pi / 2 + 0.4, arc=(0, 0.7))
    r.hole(16, -9, 6)
    overgrown(r, (-11, 13, 7))
    return r


def lost_clock() -> Model:
    """Half digested, it runs."""
    r = Model(48, 26, 228)
    melted = [(-15, -8), (-8, -18), (8, -18), (16, -6), (12, 6), (9, 20), (3, 18), (0, 9), (-12, 5)]
    r.plate(curve(melted, closed=True), 0, BRASS, 2)
    r.plate(curve([(x * 0.8, y * 0.8 - 1) for x, y in melted], closed=True), 2, WHITE, 1)
    r.stroke([(-5, -11), (0, -5), (4, 0), (5, 9)], 0.9, SOOT)
    return r


def anemones() -> Model:
    r = Model(60, 48, 229)
    for x, height in ((-15, 26), (14, 20), (0, 36)):
        r.limb(curve([(x * 0.6, -3, 0, 5), (x * 1.1, -height / 2, 2, 3), (x, -height, 3, 4)]), FROND, ribs=4)
        for petal in range(7):
            r.limb([(x, -height, 6, 1.6), (*polar(9, -pi + petal * pi / 6, x, -height), 7, 1.5)], GLIMMER)
    return r


def way_out() -> Model:
    """It points down."""
    r = Model(56, 24, 230)
    with r.at(angle=0.14):
        r.box(0, 0, 0, 22, 11, replace(ENAMEL, light="#30a858", dark="#208040", glow=0.4), corner=2)
        letter(r, "EXIT", -6, 0, 22, "#f0fff0")
        r.fill([(11, -7), (15, -7), (15, 0), (19, 0), (13, 8), (7, 0), (11, 0)], "#f0fff0", glow=0.5)
    overgrown(r, (-21, -12, 6))
    return r


def villi(kind: int) -> Relief:
    r = Relief(56, 48, seed=kind, ink=0.6)
    tuft(r, Random(kind), 4 + kind * 2, 15, BOWEL.tinted("#a86868", "#784850"))
    return r


def dregs(kind: int) -> Relief:
    """What the bile has left of a fish, a worker and his boot."""
    r = Relief(48, 36, seed=kind, ink=0.4)
    if kind == 0:
        r.limb([(-12, 0, 0, 1), (10, 0, 0, 1)], ETCHED)
        for x in (-7, -2, 3):
            r.limb([(x - 2, -5, 0, 0.7), (x, 0, 0, 0.9), (x - 2, 5, 0, 0.7)], ETCHED)
        r.plate([(7, -5), (16, 0), (7, 5)], 1, ETCHED)
        r.plate([(-11, 0), (-16, -5), (-16, 5)], 0, ETCHED)
    elif kind == 1:
        bone(r, (-12, 5), (6, -3), 0, 1.6, ETCHED)
        bone(r, (2, 8), (13, 5), 0, 1.2, ETCHED)
    else:
        r.plate(curve([(-7, -10), (1, -10), (2, -1), (11, 2), (11, 7), (-8, 7)], 2, True), 0,
                RUBBER.tinted("#68704c", "#484c34"), 3, puff=2)
    return r


def hanging(kind: int) -> Relief:
    """From the origin: a loop of gut, a string of glowing beads or an eye on its nerve."""
    r = Relief(36, 100, seed=kind)
    if kind == 0:
        r.limb(curve([(-4, 0, 0, 3), (-8, 22, 0, 4), (0, 38, 0, 4.4), (8, 24, 0, 4), (4, 0, 0, 3)]), FROND, ribs=4.5)
    elif kind == 1:
        r.limb([(0, 0, 0, 0.7), (0, 38, 0, 0.7)], SLIME)
        for y, size in ((14, 2), (23, 2.6), (36, 4.2)):
            r.blob(0, y, 1, size, size * 1.25, GLIMMER)
    else:
        r.limb([(0, 0, 0, 0.9), (0, 24, 0, 0.9)], ROPE)
        r.blob(0, 32, 0, 8, 9, CYST)
        eye(r, 0, 32, 4.4, "#48a080")
    return r


def gallstone() -> Model:
    """One great stone, in a socket."""
    r, dice = Model(56, 82, 231), Random(2)
    with on_its_foot(r, PILLAR_RADIUS):
        r.lathe(0, 0, [(0, PILLAR_RADIUS), (8, PILLAR_RADIUS), (15, 22)], BOWEL.tinted("#c07868", "#905050"))
        r.lathe(0, 0, [(12, 21), (22, 24.5), (38, 24), (48, 19), (53, 10)], STONE)
        for _ in range(9):
            r.carve(dice.uniform(-16, 16), dice.uniform(-52, -12), dice.uniform(3, 6), dice.uniform(2.5, 4.5), 1.5,
                    STONE.tinted("#c8b478", "#988048"), lumpy=0.1)
        r.hoop(0, 0, 13, 22.5, 3, BOWEL)
    return r


def fold() -> Model:
    r = blocks.body(232, BOWEL.tinted("#b87060", "#8c5050"), replace(BOWEL, light="#d0a084", dark="#b08070", gloss=0.4,
                                                                     veins=0.15), corner=9)
    with blocks.top_of(r):
        for x in (-20, 0, 20):
            r.groove([(x + 1.8 * (-1) ** step, step * 10) for step in range(-3, 4)], 3, 1.8)
    with blocks.front_of(r):
        for x in (-20, -10, 0, 10, 20):
            r.limb([(x, -12, -4, 5), (x, 11, -4, 5.4)], BOWEL.tinted("#a86458", "#804848"))
    return blocks.shaded(r)


def load(kind: int) -> Model:
    r = Model(40, 24, 233 + kind)
    if kind == 0:
        with r.at(0, 6):
            tuft(r, Random(1), 5, 17)
    elif kind == 1:
        r.blob(0, 3, 0, 12, 5, YELLOW, angle=-0.2)
        r.blob(-1, -1, 2, 8.5, 7.5, YELLOW, angle=-0.2)
    else:
        r.limb([(-3, 7, 0, 1.4), (3, -8, 0, 1.4)], IRON)
        r.ring(4, -11, 0, 3.6, 1.4, IRON)
        r.blob(-3, 7, 1, 6, 3, BOWEL)
    return r


def cyst(damaged: bool) -> Model:
    r = Model(40, 60, 236)
    r.blob(0, -15, 0, RADIUS, 15.5, CYST)
    r.blob(-3, -31, 4, 10, 10, CYST, 3)
    r.blob(7, -38, 2, 6, 7, CYST, 2)
    r.spot(-2, -17, 8, 8, "#b8d030", 0.8, soft=0.7, glow=0.3)
    if damaged:
        r.groove([(-8, -27), (-2, -21), (-4, -15), (4, -11)], 1.5, 2, GULLET)
        ooze(r, 3, -11, 6)
    return r


ON_THE_WALL = (glow_worm, pilaster, bracket, showpiece, lost_locker, duct, castaway, lifebelt, lost_clock, anemones,
               way_out)
