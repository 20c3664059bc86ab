"""The Gambrel: a prize hog hung by the hocks and split, who has wrenched its head round to see who did it."""
from __future__ import annotations

from collections.abc import Iterator
from math import pi

from art.anatomy import curve, hook, rivets, spike, stitches
from art.materials import BONE, BRASS, FAT, GULLET, GUT, HORN, MEAT, MUSCLE, ROPE, STEEL, TOOTH, Material
from art.relief import Relief
from art.sprite import Sprite

from .bosses.boss import Boss, jointed, place
from .bosses.kit import AMBER, PAINT, RAGE, cleaver, shade
from .bosses.look import DEAD, WHOLE, Eyes, Look
from .bosses.wounds import drip, flayed, gash, puncture, ribcage, shambles
from .rooms.model import letter

RIND = Material("#e4a488", "#a86860", 0.5, 0.05, 2.5, stain="#8c2028", stained=0.05, veins=0.12, flesh=0.8)
SNOUT = Material("#f08884", "#c85860", 0.8, 0.03, 2, flesh=0.8)
APPLE = Material("#88d038", "#489820", 0.9, 0.01, 5)
STAMP = "#3444b0"
LEG_BONE = 20
HEAD_SCALE = 1.75
boss = Boss("the_gambrel", glow="#ff4838")
EYES = Eyes(((7, -4, 3.7),), AMBER, RIND, squint=0.85, slant=0.35)


def face(r: Relief, look: Look) -> None:
    """It keeps its apple until it is enraged."""
    gape = 4.5 * look.gape
    r.blob(0, -2, 2, 15, 12.5, RIND, depth=8)
    for _ in r.mirrored(across_x=True):
        r.blob(9, 5.5, 2, 8, 7.5, RIND, 2, depth=6)
    r.blob(0, 13 + gape, 4, 8.5, 4, RIND, 1, depth=4)
    r.blob(0, 9.5 + gape / 2, 8, 9, 3.4 + gape / 2, GULLET, depth=1.5)
    if look.enraged:
        flayed(r, 8, -3, 7, 9, BONE)
        for x in (-4.5, -1.5, 1.5, 4.5):
            spike(r, x, 12.5 + gape, 10, 3.6, -pi / 2, 1.3, TOOTH)
    else:
        r.blob(0, 12 + gape * 0.8, 9, 4.8, 4.2, APPLE)
    if look.wounded:
        gash(r, -7, -10.5, 4.4, 0.5)
    r.blob(0, 3.4, 10, 7.2, 5, SNOUT, depth=4)
    for _ in r.mirrored(across_x=True):
        r.carve(2.8, 3.4, 1.5, 2.3, 2.5, GULLET, -0.2)
        spike(r, 7.4, 11.5 + gape * 0.7, 11, 11, -1.05, 2.1, TOOTH, -0.5)
    EYES.set_in(r, look)
    for _ in r.mirrored(across_x=True):
        r.limb([(2.2, -5.6, 11, 1.3), (7, -8.4, 10, 1.7), (12.5, -10, 7, 1)], RIND.tinted("#b06860", "#884444"))
    puncture(r, 0, -11, 1.6)


boss.head(face, HEAD_SCALE, EYES)


@boss.part
def ear(r: Relief) -> None:
    r.plate(curve([(0, -6), (12, -12), (25, -3), (24, 12), (12, 6), (0, 6)], 3, closed=True), 0, RIND, 3, puff=3)
    r.carve(14, -1, 8, 4.4, 1.5, SNOUT, 0.4)


@boss.part
def bar(r: Relief) -> None:
    """From its eye."""
    r.ring(0, 0, 4, 6, 2.2, STEEL)
    for _ in r.mirrored(across_x=True):
        r.limb(curve([(0, 8, 5, 4), (20, 11, 5, 3.4), (38, 18, 5, 3), (52, 16, 5, 2.6), (59, 2, 5, 0.6)]), STEEL)
    r.box(0, 9, 9, 8, 5, PAINT, 1, 2)
    rivets(r, [(-4.5, 9), (4.5, 9)], 1.2)
    r.splatter(40, 18, 10)
    r.splatter(-40, 18, 10)


@boss.woundable
def haunches(r: Relief, look: Look) -> None:
    for _ in r.mirrored(across_x=True):
        r.limb(curve([(40, -82, 0, 5), (38, -70, 0, 6.6), (29, -55, 0, 14), (21, -38, 0, 20)]), RIND, 3)
        for x in (-3, 3):
            r.blob(40 + x, -88, 2, 3.2, 6, HORN, angle=x * 0.08)
    r.blob(0, -30, 0, 32, 20, RIND, 5, depth=16)
    r.limb(curve([(0, -48, 6, 2.6), (-4, -57, 6, 2.2), (3, -63, 7, 2), (6, -57, 9, 1.8), (0, -58, 11, 1.5),
                  (-3, -67, 11, 0.8)]), SNOUT)
    with r.at(-27, -53, 0, 0.5):
        r.stroke(curve([(-12, 0), (0, -7), (12, 0), (0, 7)], closed=True) + [(-12, 0)], 0.8, STAMP, 0.9)
        letter(r, "PASS", 0, 0, 16, STAMP)
    if look.wounded:
        flayed(r, 29, -55, 8, 9)
        drip(r, 29, -47, 8)
    if look.enraged:
        flayed(r, -37, -69, 5, 8, BONE)


@boss.part
def innards(r: Relief) -> None:
    r.blob(0, 2, 0, 40, 44, MEAT.tinted("#801420", "#480810"), depth=4)
    r.limb([(0, -38, 3, 3.6), (0, 40, 3, 3.6)], BONE, ribs=5)
    for _ in r.mirrored(across_x=True):
        r.blob(14, 16, 3, 9, 15, GUT, depth=5, angle=0.2)
        r.limb(curve([(3, -34, 5, 4), (16, -30, 5, 4), (14, -22, 6, 4), (2, -24, 7, 4)]), GUT, ribs=4)
    r.spot(0, 2, 40, 44, "#200408", 0.35, soft=0.2)


@boss.enraging
def heart(r: Relief, look: Look) -> None:
    for x in (-4, 4):
        r.limb([(x, -6, 0, 3), (x * 1.6, -15, 0, 2.6)], GUT.tinted("#6878c8", "#404890"))
    r.plate(curve([(0, -7), (8, -10), (12, -1), (2, 14), (-11, 0), (-8, -10)], closed=True), 2,
            RAGE if look.enraged else MUSCLE, 7, puff=7)


@boss.woundable
def side(r: Relief, look: Look) -> None:
    """From its hinge at the groin. The ends of its ribs are a row of teeth."""
    edge = [(-2, 0), (7, 14), (12, 38), (8, 62), (-2, 78)]
    for index, y in enumerate(range(12, 70, 9)):
        inner = 13 - abs(y - 38) ** 1.5 * 0.055
        spike(r, inner + 3, y, 3, (16, 12)[index % 2] - abs(y - 38) * 0.12, pi - 0.15, 3.5, TOOTH, -0.3)
    r.plate(curve([*edge, (12, 82), (33, 68), (42, 38), (37, 8), (20, -6)], 3, closed=True), 4, RIND, 13, puff=12)
    r.limb(curve([(x + 2, y, 9, 3.4) for x, y in edge]), FAT)
    r.limb(curve([(x - 0.5, y, 8, 2) for x, y in edge]), MEAT)
    for y in (24, 36, 48):
        r.blob(22, y, r.top(22, y) - 0.5, 1.7, 1.7, SNOUT)
    for y in (16, 42, 60):
        for x in range(26, 40, 5):
            r.stroke([(x, y - x * 0.1), (x + 2.4, y - x * 0.1 - 0.3)], 0.6, STAMP, 0.8)
    shade(r, 4, 72, 24, 14, 0.4)
    if look.wounded:
        gash(r, 30, 30, 8, 1.2)
    if look.enraged:
        flayed(r, 28, 52, 8, 11)
        stitches(r, [(18, 4), (30, 14)], 3, 2.2)


@boss.part
def twine(r: Relief) -> None:
    for hand in (-1, 1):
        r.limb([(-15 * hand, 1, hand, 1.7), (17 * hand, 13, hand, 1.7)], ROPE, ribs=2.4)
        r.ring(6 * hand, 2, 4, 5.5, 1.4, ROPE, ry=3, angle=-0.4 * hand)


@boss.part
def ticket(r: Relief) -> None:
    with r.at(12, 6):
        r.limb([(0, 0, 0, 0.8), (0, 12, 0, 0.8)], ROPE)
        r.plate([(-4, 10), (4, 10), (9, 16), (9, 33), (-9, 33), (-9, 16)], 1, PAINT.clean(), 0.8)
        letter(r, "1ST", 0, 24, 13, "#481410")


@boss.bone
def shoulder(r: Relief) -> None:
    r.limb([(0, 0, 0, 11.5), (LEG_BONE, 0, 0, 8)], RIND)


@boss.bone
def shank(r: Relief) -> None:
    r.limb([(0, 0, 0, 8), (LEG_BONE, 0, 0, 5.6)], RIND)
    r.splatter(16, 0, 8)


def trotter(r: Relief) -> None:
    r.blob(0, 1, 4, 6.6, 6, RIND)
    for y in (-3, 3):
        r.blob(2, y, 8, 6, 2.9, HORN)


@boss.part
def chopper(r: Relief) -> None:
    place(r, cleaver, 0, -7, 0, 38, angle=-pi / 2)
    trotter(r)


@boss.part
def gaff(r: Relief) -> None:
    r.limb([(0, 10, 0, 3), (0, -12, 0, 3)], BRASS)
    r.limb(curve([(0, -10, 0, 2.6), (-2, -26, 0, 3), (4, -41, 0, 3), (16, -41, 0, 2.6), (20, -30, 0, 1.8),
                  (16, -22, 0, 0.4)]), STEEL)
    r.splatter(18, -28, 9)
    trotter(r)


@boss.part
def link(r: Relief) -> None:
    r.ring(0, 2, 0, 3.8, 1.5, STEEL, ry=6)
    r.limb([(0, -2, 3, 1.6), (0, -10, 3, 1.6)], STEEL)


def whole_head(r: Relief, look: Look) -> None:
    for _ in r.mirrored(across_x=True):
        place(r, ear, 19, -14, 0)
    place(r, face, 0, 0, 4, look, scale=HEAD_SCALE)


@boss.corpse
def corpse(r: Relief) -> None:
    shambles(r, 12, RIND)
    place(r, bar, 8, 52, -22, angle=0.2, stretch=(1, 0.7))
    place(r, ribcage, 28, 40, -18)
    hook(r, -58, 60, -12, 22, 0.3)
    place(r, whole_head, -22, 42, -6, DEAD, angle=-0.4, scale=0.85)


@boss.portrait
def portrait(r: Relief) -> None:
    with r.at(0, -8, 0, 0.06, 0.98):
        place(r, haunches, 0, 0, -40, WHOLE)
        place(r, bar, 0, -92, -30)
        place(r, innards, 0, 0, -22)
        place(r, heart, 0, -8, -12, WHOLE)
        for hand in r.mirrored(across_x=True):
            place(r, side, 10, -38, -12, WHOLE, angle=-0.14)
            jointed(r, (shoulder, shank), LEG_BONE, ((42, 24), (62, 30), (70, 10)), 4)
            place(r, chopper if hand > 0 else gaff, 70, 10, 10, angle=0.15)
        with r.at(0, 42, 20, -0.1, 1.3):
            whole_head(r, Look(gape=0.6))


def sprites() -> Iterator[Sprite]:
    yield from boss.sprites
