"""The Pitmaster: a smoker oven in blue enamel. His lid is his face, and his grill is his mouth."""
from __future__ import annotations

from collections.abc import Iterator
from math import pi
from random import Random

from art.anatomy import curve, rivets, spike
from art.materials import BRASS, CHROME, CLOTH, COPPER, GULLET, IRON, STEEL, TOOTH, WOOD, Material
from art.relief import Relief
from art.sprite import Sprite

from .bosses.boss import Boss, jointed, place
from .bosses.kit import AMBER, SOOT, cord, gauge, hoop, pipe, shade, symmetric
from .bosses.look import DEAD, WHOLE, Eyes, Look
from .bosses.wounds import bared_ribs, crack, drip, puncture, ribcage, shambles
from .rooms.model import letter

ENAMEL = Material("#4484dc", "#244c9c", 0.9, 0.015, 5, stained=0.07, stain="#14141c", patch=3)
SCORCHED = Material("#5068a8", "#283460", 0.6, 0.03, 4, stained=0.14, stain="#14141c", patch=4)
COALS = Material("#ffb030", "#e03810", 0.2, 0.1, 3, glow=0.95)
THROAT = Material("#701408", "#300604", 0, 0.1, 4, glow=0.7)
SAUSAGE = Material("#d05c30", "#8c2c18", 0.9, 0.03, 3)
LINEN = CLOTH.tinted("#fffaf0", "#dcd4c8").clean()
QUILT = Material("#e84030", "#a82020", 0.05, 0.05, 3)
DRIPPING = Material("#f0c848", "#c89420", 1, 0.02)
ARM_BONE = 22
HEAD_SCALE = 1.6
boss = Boss("the_pitmaster", glow="#ff8020")
EYES = Eyes(((12, -5, 5),), AMBER, SOOT, rim=COPPER, squint=0.85, slant=0.25)


def shell(look: Look) -> Material:
    return SCORCHED if look.enraged else ENAMEL


def face(r: Relief, look: Look) -> None:
    """A gauge for a nose, over two sausages."""
    for tooth in range(-3, 4):
        x = tooth * 7.6
        spike(r, x, 9 - abs(x) * 0.08, 2, 8 + 3 * look.gape + 3 * (abs(tooth) == 2), pi / 2, 3.2, TOOTH)
    dome = symmetric([(0, -19), (12, -18), (22, -13.5), (29, -5), (31.5, 6.5), (18, 9.5), (0, 10.5)])
    r.plate(curve(dome, 5, closed=True), 2, shell(look), 14, puff=9)
    r.limb(curve([(-33, 7, 4, 2), (-18, 9.6, 7, 2), (0, 10.5, 8, 2), (18, 9.6, 7, 2), (33, 7, 4, 2)]), COPPER)
    if look.wounded:
        crack(r, -20, -13, 14, 1.9, GULLET if look.dead else COALS, 0.7)
        puncture(r, 24, -2, 1.5, GULLET if look.dead else COALS)
    if look.enraged:
        crack(r, 5, -18, 12, 1.9, GULLET if look.dead else COALS, 0.8)
    EYES.set_in(r, look)
    lift = 2.5 * look.gape
    for _ in r.mirrored(across_x=True):
        r.box(12, -10.6 - lift * 0.4, 13, 8.4, 1.9, SOOT, 1, 1, -0.36)
        r.limb(curve([(2.5, 4.6, 12, 2.6), (10, 6.4 - lift * 0.4, 12, 3.3), (18, 5.4 - lift, 11, 3),
                      (23, 1 - lift * 1.6, 10, 2.3)]), SAUSAGE)
        spike(r, 23.6, -0.6 - lift * 1.6, 10, 3.4, -1.1, 1.1, SAUSAGE)
        for x in (9, 13, 17):
            r.stroke([(x - 1, 3.6 - lift * 0.6), (x + 0.6, 8 - lift * 0.6)], 0.45, "#401008", 0.8)
    with r.at(0, 0, 15):
        gauge(r, 4.4, -0.2 if look.enraged else -1.2 if look.wounded else -2.4)


boss.head(face, HEAD_SCALE, EYES)


@boss.part
def grill(r: Relief) -> None:
    """The fire in his throat."""
    r.box(0, -6, 0, 46, 19, THROAT, 6, 14)
    for x, height in ((-32, 15), (32, 16), (-18, 22), (17, 21), (0, 26)):
        spike(r, x, 8, 5, height, -pi / 2, 6.5, COALS, 0.5 if x % 4 else -0.5)


@boss.woundable
def body(r: Relief, look: Look) -> None:
    bowl = symmetric([(0, -6), (28, -8), (50, -12), (52, 6), (46, 27), (33, 42), (16, 49), (0, 50)])
    r.plate(curve(bowl, 5, closed=True), 0, shell(look), 26, puff=17)
    for tooth in range(-3, 3):
        x = (tooth + 0.5) * 12.2
        spike(r, x, -5 - abs(x) * 0.08, 6, 11, -pi / 2, 4.4, TOOTH)
    r.limb(curve([(-53, -13, 4, 3.2), (-29, -6.5, 12, 3.2), (0, -4.5, 14, 3.2), (29, -6.5, 12, 3.2),
                  (53, -13, 4, 3.2)]), COPPER)
    rivets(r, [(x, 4 - abs(x) * 0.14) for x in (-44, -33, 33, 44)], 1.9)
    r.box(0, 24, 17, 20, 15, COPPER, 2, 7)
    r.box(0, 24, 19, 16, 11, GULLET if look.dead else COALS, 0.5, 5)
    for x in (-10, -3.4, 3.4, 10):
        r.limb([(x, 13.5, 20, 1.5), (x, 34.5, 20, 1.5)], SOOT)
    for x, length in ((-39, 14), (-27, 7), (29, 17)):
        drip(r, x, -3, length, 1.7, DRIPPING)
    if look.wounded:
        crack(r, 44, 6, 26, 2.0, GULLET if look.dead else COALS, 1.2)
        puncture(r, -27, 34, 2.6, COALS)
    if look.enraged:
        bared_ribs(r, -36, 15, 10, 12)


@boss.part
def apron(r: Relief) -> None:
    r.plate(symmetric([(0, -9), (27, -10), (31, 12), (29, 38), (14, 41), (0, 40)]), 0, LINEN, 7, puff=4)
    for _ in r.mirrored(across_x=True):
        r.limb([(26, -7, 2, 1.7), (49, -11, 0, 1.5)], LINEN)
        r.groove([(23, 14), (22, 38)], 1.6, 1)
    r.fill([(-32, 33), (32, 33), (32, 37), (-32, 37)], "#d83028")
    letter(r, "KISS THE", 0, 3, 40, "#283050")
    letter(r, "COOK", 0, 20, 38, "#d02820")
    r.splatter(-24, 27, 9, "#a06018", 0.4)


@boss.part
def toque(r: Relief) -> None:
    for x, y, size in ((-13, -22, 10), (13, -22, 10), (0, -26, 12)):
        r.blob(x, y, 0, size, size * 0.9, LINEN, 1.5)
    r.rod((0, 2, 1, 14), (0, -15, 1, 15), LINEN)
    for pleat in (-8, -2.6, 2.6, 8):
        r.groove([(pleat, -4), (pleat * 1.1, -15)], 1, 0.8)
    hoop(r, -2, 13.5, 2, 1.6, QUILT)
    r.spot(16, -27, 12, 12, "#281810", 0.7, soft=1)


@boss.part
def stack(r: Relief) -> None:
    place(r, pipe, 0, 4, 0, 54, 7.5, COPPER, angle=-pi / 2)


@boss.part
def leg(r: Relief) -> None:
    """A stove's, with its claws at the origin."""
    r.limb(curve([(-6, -34, 0, 9), (4, -25, 0, 9), (0, -13, 0, 4.6), (1, -7, 0, 5.4)]), IRON)
    cord(r, [(4, -30), (5, -23), (1, -15)], 1.3, BRASS)
    for x in (-7, 9, 1):
        r.blob(x, -4, 4 - abs(x) / 3, 5, 5.4, BRASS)


@boss.bone
def flue(r: Relief) -> None:
    r.limb([(0, 0, 0, 7), (ARM_BONE, 0, 0, 6.6)], STEEL.clean(), ribs=4.4)


@boss.part
def mitt(r: Relief) -> None:
    r.blob(0, 0, 0, 11, 10, QUILT)
    r.blob(-7, -5, 5, 4.4, 6, QUILT, 1, angle=-0.4)
    for offset in (-8, -2, 4):
        r.stroke([(offset, -10), (offset + 8, 10)], 0.5, "#ffe8d8", 0.8)
        r.stroke([(offset + 8, -10), (offset, 10)], 0.5, "#ffe8d8", 0.8)


@boss.part
def mop(r: Relief) -> None:
    """It stands up from his fist."""
    dice = Random(4)
    r.limb([(0, 16, 0, 2.4), (0, -34, 0, 2.4)], WOOD)
    for strand in range(11):
        x = (strand - 5) * 2.9
        r.limb(curve([(0, -36, 2, 2.2), (x * 0.6, -45, 4, 2.4), (x, -39, 5, 2.3),
                      (x * 1.1, dice.uniform(-29, -20), 5, 1.8)]), DRIPPING if strand % 3 else LINEN)


@boss.part
def fork(r: Relief) -> None:
    r.limb([(0, 16, 0, 3), (0, -13, 0, 2.6)], WOOD)
    r.limb([(0, -13, 0, 1.6), (0, -27, 0, 1.6)], CHROME)
    for _ in r.mirrored(across_x=True):
        r.limb(curve([(0, -25, 0, 1.7), (5.5, -31, 0, 1.7), (5.5, -54, 0, 0.6)]), CHROME)
    r.limb(curve([(-12, -38, 3, 3.6), (0, -42, 3, 4.2), (12, -40, 3, 3.6)]), SAUSAGE)


@boss.corpse
def corpse(r: Relief) -> None:
    shambles(r, 14, SOOT)
    place(r, stack, 20, 50, -24, angle=1.35)
    place(r, body, 20, 26, -34, DEAD, angle=0.3, stretch=(0.85, 0.62))
    place(r, ribcage, 22, 22, -12)
    place(r, fork, 10, 62, 0, angle=1.7)
    place(r, face, -28, 42, -4, DEAD, angle=-0.3, scale=1.25)


@boss.portrait
def portrait(r: Relief) -> None:
    place(r, stack, 36, -30, -30, angle=0.16)
    place(r, grill, 0, 8, -26)
    place(r, body, 0, 22, -16, WHOLE)
    shade(r, 0, 30, 50, 10, 0.2)
    place(r, apron, 0, 38, 8)
    for side, tool in ((-1, mop), (1, fork)):
        jointed(r, (flue, flue), ARM_BONE, ((side * 48, 16), (side * 66, 38), (side * 74, 20)), -6)
        place(r, tool, side * 74, 18, 6, angle=side * 0.1)
        place(r, mitt, side * 74, 18, 12, stretch=(side, 1))
    place(r, face, 0, -26, 0, Look(gape=1), angle=-0.06, scale=HEAD_SCALE)
    place(r, toque, -11, -52, 10, angle=-0.2)


def sprites() -> Iterator[Sprite]:
    yield from boss.sprites
