"""Plate Father: a furnace that walks, behind four slabs of boiler plate."""
from __future__ import annotations

from math import pi

from art.anatomy import chain, rivets
from art.fields import polar
from art.materials import BONE, BRASS, EMBER, GULLET, IRON, MEAT, STEEL, Material
from art.relief import Relief

from .boss import Boss
from .kit import AMBER, FACING_FRONT, RAGE, RED_HOT, SOOT, WHITE_HOT, box, cord, fist, pipe, shambles

BOILERPLATE = Material("#bccad4", "#74808c", 0.7, 0.04, 5, stained=0.2, stain="#7a3c18")
SEARED = Material("#d8886c", "#8c4438", 0.5, 0.14, 2.5, stained=0.2, veins=0.4, stain="#280c0c")
MOLTEN = Material("#f0582c", "#a02018", 0.5, 0.1, 3.5, veins=1.0, stain="#fff070", glow=0.5)
boss = Boss("plate_father", glow="#ff7818")


def grate(r: Relief, radius: float, hot: bool) -> None:
    r.blob(0, 0, 0, radius, radius, EMBER, depth=1)
    r.blob(0, 0, 0.6, radius * (0.8 if hot else 0.5), radius * (0.8 if hot else 0.5), WHITE_HOT, depth=1)
    for k in (-0.6, -0.2, 0.2, 0.6):
        half = radius * (1 - k * k) ** 0.5
        r.limb([(k * radius, -half, 2, radius * 0.085), (k * radius, half, 2, radius * 0.085)], SOOT)
    r.ring(0, 0, 2, radius, radius * 0.18, IRON)
    rivets(r, [polar(radius, i * pi / 5) for i in range(10)], radius * 0.075)


@boss.part(116, enrages=True)
def body(r: Relief, hot: bool) -> None:
    skin = MOLTEN if hot else SEARED
    r.blob(-4, 0, 0, 40, 40, skin, depth=18)
    for _ in r.mirrored():
        r.blob(2, 33, 4, 19, 17, skin, 3)
        r.blob(-14, 17, 10, 17, 13, skin, 2, depth=9)
        r.blob(17, 15, 8, 14, 13, skin, 2, depth=9)
        for x in (-26, -19, -12):
            cord(r, [(x, 16), (x - 2, 24), (x + 1, 30)], 1.4, BONE)
        with r.at(-26, 9, 18, pi - 0.35):
            pipe(r, 29, 4.6, SOOT, EMBER)
    with r.at(-12, 0, 21):
        grate(r, 14, hot)


@boss.part(84)
def plate(r: Relief) -> None:
    """A quarter of his shell, convex toward +x; its origin lies 38 from his middle."""
    for layer, (inner, outer, half) in enumerate(((38, 58, 0.68), (27, 47, 0.62))):
        arc = [half * i / 4 for i in range(-4, 5)]
        r.plate([*(polar(outer + (3 if a == 0 else 0), a, -38) for a in arc),
                 *(polar(inner, a, -38) for a in reversed(arc))], layer * 5, BOILERPLATE, 4)
        r.limb([(*polar(outer - 1.5, a, -38), layer * 5 + 2, 1.3) for a in arc], BRASS)
        rivets(r, [polar(outer - 6, a * 0.88, -38) for a in arc[::2]], 1.4, STEEL)
    for angle in (-0.33, 0, 0.33):
        r.blob(*polar(36, angle, -38), 8, 4, 4, IRON, depth=1.5)
        r.limb([(*polar(36, angle, -38), 9, 3), (*polar(49 if angle else 54, angle, -38), 13, 0.2)], BONE)


@boss.part(112, enrages=True)
def arm(r: Relief, hot: bool) -> None:
    r.limb([(0, 0, 0, 11), (14, 5, 0, 10), (28, 2, 2, 8)], MOLTEN if hot else SEARED, 2)
    for x in (20, 26):
        r.blob(x, 3, 2, 4, 11.5, IRON, depth=10.5)
    with r.at(37, 1, 6):
        fist(r, 12, RED_HOT if hot else BOILERPLATE, BRASS)


def face(r: Relief, hot: bool, gape: float) -> None:
    for _ in r.mirrored(across_x=True):
        r.limb([(10, -7, 2, 4), (18, -8, 3, 3.2), (22, -14, 5, 2.2), (20, -23, 7, 0.3)], BONE)
    r.blob(0, 10 + gape * 0.6, 0, 10, 6 + gape * 0.6, WHITE_HOT if gape else EMBER, depth=3)
    r.blob(0, -4, 2, 13.5, 13, BOILERPLATE, depth=8)
    for _ in r.mirrored(across_x=True):
        r.plate([(13.5, -2), (13, 10 + gape), (8.5, 17 + gape), (8, 4), (2, 3), (2, 0)], 7, BOILERPLATE, 2)
        r.carve(6, -1.5, 5, 2.4, 1.5, GULLET, angle=-0.3)
        r.carve(5.8, -1.3, 3.6, 1.3, 0.01, RAGE if hot else AMBER, angle=-0.3)
        r.limb([(0, -3, 11, 1.5), (12, -6.6, 8, 1.5)], BRASS)
        for x in (1.6, 5):
            r.limb([(x, 5, 6, 1), (x, 9, 6, 0.5)], SOOT)
            r.limb([(x, 16 + gape, 5, 1), (x, 10.5 + gape, 5, 0.5)], SOOT)
        rivets(r, [(10.7, 4), (10.5, 9 + gape), (7, -11)], 0.9)
    r.limb([(-8, 16.5 + gape, 5, 1.8), (0, 18 + gape, 5, 2), (8, 16.5 + gape, 5, 1.8)], IRON)
    r.limb([(0, -17, 6, 1.5), (0, -9, 10.5, 2), (0, 4, 10.5, 1.3)], BRASS)


boss.head(face, 60, 5, FACING_FRONT)


@boss.corpse
def corpse(r: Relief) -> None:
    shambles(r, 58, 7, SEARED)
    with r.at(-14, -14, 2):
        grate(r, 13, False)
    with r.at(-24, 32, 0, 2):
        fist(r, 12, BOILERPLATE, BRASS)
    with r.at(14, -34, 0, -1.1, 0.8):
        plate(r)
    with r.at(22, 14, 2, -0.6):
        face(r, True, 0)


@boss.portrait
def portrait(r: Relief) -> None:
    for _ in r.mirrored(across_x=True):
        with r.at(40, -10, -30, -1.35):
            pipe(r, 112, 12, SOOT, WHITE_HOT)
    r.blob(0, 46, -14, 86, 82, SEARED, depth=30)
    for _ in r.mirrored(across_x=True):
        r.limb([(88, 0, -8, 26), (108, 52, -4, 22), (92, 90, 6, 18)], SEARED, 4)
        r.blob(36, 20, 6, 36, 26, SEARED, 4, depth=14)
        r.plate([(44, 46), (72, 34), (70, 104), (36, 126), (30, 108), (46, 84)], 16, BOILERPLATE, 5)
        with r.at(84, -6, 22, -0.75, 1.55):
            plate(r)
        with r.at(98, 92, 24, 1.9):
            fist(r, 27, BOILERPLATE, BRASS)
        chain(r, [(66, 18), (28, 52)], 26, 7)
    with r.at(0, 74, 22):
        grate(r, 35, True)
    r.plate(box(-30, 4, 30, 22), 22, IRON, 4)
    with r.at(0, -38, 28, scale=2.9):
        face(r, False, 4)
    r.carve(0, 122, 10, 4, 1, MEAT)
