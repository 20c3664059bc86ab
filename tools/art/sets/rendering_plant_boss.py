"""The Digester: a copper pressure vat on short legs, with pistons for arms and a firebox for a mouth."""
from __future__ import annotations

from collections.abc import Iterator
from math import pi, sin

from art.anatomy import bone, curve, rivets
from art.fields import polar
from art.materials import BRASS, CHROME, EMBER, ENAMEL, GULLET, GUT, IRON, MEAT, STEEL
from art.relief import Relief
from art.sprite import Sprite

from .bosses.boss import Boss, place
from .bosses.kit import AMBER, RAGE, SOOT, WHITE_HOT, chevrons, cord, gauge, hoop, pipe, shade, skull, symmetric
from .bosses.look import DEAD, Eyes, Look
from .bosses.wounds import crack, puncture, shambles, spilled_guts
from .rendering_plant.stuffs import BRIGHT_COPPER, HOT_TALLOW, OLD_COPPER, TALLOW, VERDIGRIS, runs

BONE_LENGTH = 30
HEAD_SCALE = 1.9
EYES = Eyes(((9.4, -9, 4.8),), AMBER, OLD_COPPER, squint=0.9)
boss = Boss("the_digester", glow="#50e0b0")


def firebox(r: Relief, look: Look) -> None:
    """Its teeth are the bars of a grate."""
    half = 4.6 + 4.4 * look.gape
    middle = 5.5 + half
    r.box(0, middle, 2, 17, half + 2.2, IRON, 1.5, 5)
    r.box(0, middle, 3.4, 14.8, half, GULLET, 0.2, 3.6)
    if not look.dead:
        for material, height, z in ((RAGE, 1.7, 3.6), (EMBER, 1.15, 4), (WHITE_HOT, 0.55, 4.4)):
            for x, share in ((-10.5, 0.7), (-5.5, 1), (0, 0.8), (5, 1.05), (10.5, 0.75)):
                foot = middle + half - 2.6
                r.limb([(x, foot, z, 2.2 + height * 0.6), (x + 1, foot + 1 - half * height * share, z, 0.2)], material,
                       flat=0.05)
    if look.gape:
        place(r, skull, -3, middle + 1, 4.6, angle=0.4, scale=0.34)
    for index in range(-2, 4):
        x = (index - 0.5) * 4.8
        if not (look.wounded and index == 2):
            r.plate([(x - 2.2, 4.6), (x + 2.2, 4.6), (x + 1.6, 9), (x, 11), (x - 1.6, 9)], 7, STEEL, 0.9)
    for x in (-9.6, -4.8, 0, 4.8, 9.6):
        low = middle + half + 0.6
        r.plate([(x - 1.9, low), (x, low - 4), (x + 1.9, low)], 7, STEEL, 0.8)
    runs(r, middle + half, ((-12, 2.4), (8, 1.6)), 1)


def face(r: Relief, look: Look) -> None:
    """Two portholes under iron brows, with a gauge for a nose."""
    for _ in r.mirrored(across_x=True):
        r.disc(9.4, -9, 1, 8.2, OLD_COPPER, 1)
    EYES.set_in(r, look)
    for side in r.mirrored(across_x=True):
        r.ring(9.4, -9, 3, 6.4, 1.3, BRASS)
        r.box(9.6, -14.4, 5, 9, 2.2, SOOT, 1, 0.8, -0.36 - 0.1 * look.enraged)
        rivets(r, [(4, -12.4), (15, -16.6)], 0.8)
        if look.wounded and side < 0:
            runs(r, -3.6, ((12, 4),), 1, HOT_TALLOW)
    firebox(r, look)
    place(r, gauge, 0, -1.4, 6, 3.8, 0.1 if look.enraged else -1.2 if look.wounded else -2.7)


boss.head(face, HEAD_SCALE, EYES)


@boss.woundable
def body(r: Relief, look: Look) -> None:
    outline = symmetric([(0, -50), (36, -50), (50, -36), (58, -6), (58, 26), (48, 52), (26, 62), (0, 64)])
    r.plate(curve(outline, 3, closed=True), 0, BRIGHT_COPPER, 20, puff=14)
    r.blob(0, 6, 4, 54, 54, BRIGHT_COPPER, 8, depth=19)
    for _ in r.mirrored(across_x=True):
        cord(r, [(37, -42), (45, -8), (45, 24), (37, 50)], 1.2, OLD_COPPER)
        rivets(r, [(41 + 8.5 * sin((y + 40) / 30), y) for y in range(-28, 44, 10)], 1.7)
    r.spot(0, 60, 54, 22, "#3c9480", 0.6, soft=0.9, gloss=0)
    hoop(r, 42, 52, 14, 3.8, VERDIGRIS)
    hoop(r, -47, 42, 7, 4.2, BRASS)
    shade(r, 2, 4, 42, 40, 0.3)
    runs(r, -40, ((-33, 17), (-26, 5), (1, 9), (29, 7), (36, 22)), 2.4)
    if look.wounded:
        puncture(r, -42, 14, 4, MEAT)
        runs(r, 19, ((-42, 14),), 2, HOT_TALLOW)
        crack(r, 52, -4, 22, 1.9)
    if look.enraged:
        r.spot(0, 6, 60, 58, "#ff3810", 0.3, soft=0.8, glow=0.5)
        for x, y, angle in ((-54, -14, 0.3), (-36, 46, -1.9), (40, -26, 1.2)):
            crack(r, x, y, 24, angle, GULLET if look.dead else EMBER, 1.5)
        spilled_guts(r, 42, 28, 24)


@boss.part
def lid(r: Relief) -> None:
    r.limb([(0, -20, 0, 3), (0, -34, 0, 3)], STEEL, ribs=2.5)
    r.ring(0, -34, 3, 15, 2.6, ENAMEL, ry=5.5)
    r.limb([(-14, -34, 2, 1.4), (14, -34, 2, 1.4)], ENAMEL)
    r.plate(curve(symmetric([(0, -25), (20, -21), (36, -10), (42, 1), (22, 6), (0, 7)]), 3, closed=True), 2,
            BRIGHT_COPPER, 9, puff=7)
    r.blob(0, -8, 4, 33, 14, BRIGHT_COPPER, 5, depth=10)
    hoop(r, -1, 43, 7, 3.4, VERDIGRIS)
    for x in (-32, -12, 12, 32):
        r.box(x, 4 - abs(x) / 9, r.top(x, 2) + 1, 3, 5.5, IRON, 1.2, 1)
    place(r, gauge, 0, -11, r.top(0, -11), 7, -0.6)


@boss.part
def stew(r: Relief) -> None:
    """What is under the lid."""
    bone(r, (16, 0), (27, -19), 0, 2.8)
    r.limb(curve([(-28, 6, 2, 4), (-27, -10, 2, 4), (-17, -13, 2, 4), (-14, 4, 2, 4)]), GUT, ribs=3.6)
    for x, radius in ((-26, 9), (27, 8), (-13, 12), (15, 11), (0, 10)):
        r.blob(x, 6, 3, radius * 1.2, radius, HOT_TALLOW, 2, depth=6)
    place(r, skull, 2, -9, 6, AMBER, 3, angle=0.2, scale=0.95)


@boss.part
def whistle(r: Relief) -> None:
    with r.at(angle=-pi / 2):
        pipe(r, 40, 5.6, BRASS)


@boss.part
def leg(r: Relief) -> None:
    """With its sole at the origin."""
    r.rod((-2, -36, 0, 8), (0, -12, 0, 8), IRON, ribs=4.5)
    r.plate([(-10, -15), (10, -15), (18, -5), (18, 1), (-15, 1), (-15, -5)], 6, OLD_COPPER, 4, puff=4)
    rivets(r, [(-8, -4), (1, -4), (11, -4)], 1.5)


@boss.bone
def cylinder(r: Relief) -> None:
    r.blob(0, 0, 0, 12, 12, IRON)
    r.rod((2, 0, 2, 10.5), (BONE_LENGTH - 4, 0, 2, 10.5), VERDIGRIS, ribs=6)
    r.rod((BONE_LENGTH - 6, 0, 2, 12), (BONE_LENGTH - 1, 0, 2, 12), BRASS)


@boss.bone
def rod(r: Relief) -> None:
    r.rod((0, 0, 0, 5), (BONE_LENGTH, 0, 0, 5), CHROME)


@boss.part
def hammer(r: Relief) -> None:
    """It strikes downward, with the teeth of a tenderiser."""
    for x in (-13.5, -4.5, 4.5, 13.5):
        r.plate([(x - 4.5, 14), (x + 4.5, 14), (x, 23)], 0, STEEL, 2.5)
    r.box(0, 4, 2, 18.5, 12, OLD_COPPER, 4, 3, puff=5)
    place(r, chevrons, -17.5, 6, 7.4, 35, 7)
    r.splatter(-6, 19, 13)


@boss.part
def cowl(r: Relief) -> None:
    r.plate(curve([(-9, -14), (6, -17), (19, -7), (21, 6), (7, 3), (-8, 2)], 3, closed=True), 0, BRIGHT_COPPER, 8,
            puff=7)
    cord(r, [(-8, 1), (7, 2), (20, 5)], 1.8, BRASS)
    rivets(r, [(-2, -9), (7, -9), (14, -3)], 1.4)


def arm(r: Relief) -> None:
    """Along +x from the shoulder."""
    place(r, rod, 22, 0, 0)
    place(r, cylinder, 0, 0, 2)
    place(r, hammer, 50, 0, 8, angle=-pi / 2)


def vat(r: Relief, look: Look) -> None:
    place(r, body, 0, 0, 0, look)
    place(r, face, 0, 2, 25, look, scale=HEAD_SCALE)


@boss.corpse
def corpse(r: Relief) -> None:
    shambles(r, 14, OLD_COPPER, TALLOW.tinted("#c8a858", "#a08038"))
    place(r, vat, 8, 28, -24, DEAD, angle=0.5, stretch=(0.8, 0.62))
    place(r, lid, -52, 56, -4, angle=-0.4, scale=0.7)
    place(r, hammer, 62, 58, 0, angle=-1, scale=0.8)
    for index in range(4):
        bone(r, polar(30, index * 0.7 + 0.6, 0, 44), polar(42, index * 0.7 + 0.8, 0, 40), 0, 2)


@boss.portrait
def portrait(r: Relief) -> None:
    with r.at(0, 8, 0, scale=0.94):
        for side in r.mirrored(across_x=True):
            place(r, whistle, 36, -36, -10, angle=0.36)
            place(r, leg, 31, 82, -10)
            place(r, arm, 52, -8, 12, angle=-1.0 if side > 0 else 1.15)
        place(r, stew, 0, -52, -12)
        vat(r, Look(gape=0.8))
        place(r, lid, -3, -66, 4, angle=-0.16)


def sprites() -> Iterator[Sprite]:
    yield from boss.sprites
