"""Hook Choir: five blind singers grown into one pipe organ."""
from __future__ import annotations

from math import pi, tau

from art.anatomy import chain, hook, rivets
from art.fields import polar
from art.materials import BLOOD, BONE, BRASS, EMBER, GULLET, IRON, LEATHER, MEAT, PALE, STEEL, Material
from art.relief import Relief

from .boss import Boss
from .kit import FACING_FRONT, WHITE_HOT, around, cord, mouth, seated, shambles, symmetric

CASSOCK = Material("#a82028", "#54101c", 0.2, 0.08, 4)
RUFF = Material("#faf4e8", "#d0c8bc", 0.1, 0.04, stained=0.08)
WAX = Material("#e4dcd0", "#a8a4b0", 0.5, 0.05, stained=0.12, veins=0.2, stain="#741420")
VERDIGRIS = Material("#dcb860", "#8a7838", 0.9, 0.02, 4, stained=0.2, stain="#2c8878")
HYMN = Material("#fff8d0", "#ffd060", 0.2, 0.0, glow=1.0)
boss = Boss("hook_choir", glow="#ffe090")


def organ_pipe(r: Relief, length: float, radius: float, breath: Material) -> None:
    r.limb([(0, 0, 0, radius * 0.5), (length * 0.5, 0, 0, radius), (length - radius, 0, 0, radius)], VERDIGRIS)
    r.carve(length * 0.72, 0, radius * 0.9, radius * 0.55, 1.5, breath)
    r.limb([(length - radius, 0, 0, radius * 0.9), (length + radius * 1.2, 0, 0, 0.2)], STEEL)
    r.blob(length - radius, 0, 0, radius * 0.45, radius * 1.25, BRASS, depth=radius * 1.2)


@boss.part(140, enrages=True)
def organ(r: Relief, hot: bool) -> None:
    for _ in around(r, 5, tau / 10):
        for i in (-2, 2, -1, 1, 0):
            with r.at(10, i * 4.4, -abs(i), i * 0.085):
                organ_pipe(r, 54 - abs(i) * 7, 3.4, EMBER if hot else GULLET)


@boss.part(96)
def body(r: Relief) -> None:
    for i in around(r, 25):
        r.limb([(8, 0, 9, 4), (26, 1, 5, 5), (39 + i % 2 * 3, 0, 0, 3.6)], CASSOCK, 0.6)
    r.ring(0, 0, 11, 12, 3, MEAT, 1)


@boss.part(44, enrages=True)
def bell(r: Relief, hot: bool) -> None:
    for _ in around(r, 10):
        r.limb([(10, 0, 0, 2), (18, 0, 0, 0.2)], STEEL)
    r.blob(0, 0, 0, 12, 12, VERDIGRIS, depth=5)
    r.ring(0, 0, 1, 11.5, 1.6, BRASS)
    r.blob(0, 0, 3, 7, 7, WHITE_HOT if hot else BRASS, 1)
    r.ring(0, 0, 10, 2.6, 1, IRON)


def face(r: Relief, hot: bool, gape: float) -> None:
    for _ in around(r, 18):
        r.limb([(8, 0, 0, 1.6), (14, 0, 0, 2.3)], RUFF)
    skin = PALE if hot else WAX
    r.blob(0, -3, 3, 9, 9.5, skin, depth=7)
    r.limb([(0, 1, 2, 7), (0, 7 + gape * 0.7, 3, 4.8)], skin, 2)
    r.limb([(0, -3, 9.4, 0.9), (0, 1, 10, 1.4)], skin, 1)
    if hot:
        for _ in r.mirrored(across_x=True):
            r.carve(3.9, -3, 2.7, 2.7, 2, GULLET)
            r.carve(3.9, -3, 1.5, 1.5, 0.01, EMBER)
    else:
        for y in (-4.6, -2.6):
            cord(r, [(-8.4, y - 0.6), (-4, y), (4, y), (8.4, y - 0.6)], 1.3, LEATHER)
        rivets(r, [(-4, -3.6), (4, -3.6)], 1.2, STEEL)
    for _ in r.mirrored(across_x=True):
        cord(r, [(4.2, -0.6), (5, 2.5), (4.8, 5)], 0.5, BLOOD)
    with seated(r, 0, 6 + gape * 0.45):
        mouth(r, 3.3, 1.5 + gape * 0.8, 4, throat=HYMN if gape > 2 else GULLET)


boss.head(face, 40, 4, FACING_FRONT)


@boss.part(20)
def link(r: Relief) -> None:
    chain(r, [(-5, 0), (5, 0)], 0, 5, STEEL)


@boss.corpse
def corpse(r: Relief) -> None:
    shambles(r, 54, 6, CASSOCK)
    for x, y, angle in ((0, 0, 0.5), (-4, -8, -0.9), (-6, 6, 2.2), (4, -4, -0.5), (-8, -2, 3.6)):
        with r.at(x, y, 1, angle):
            organ_pipe(r, 54, 3.4, GULLET)
    for x, y, angle in ((-20, -18, 0.8), (22, -2, -1.2), (-4, 24, 2.8)):
        with r.at(x, y, 4, angle, 0.9):
            face(r, False, 1.5)


@boss.portrait
def portrait(r: Relief) -> None:
    for _ in r.mirrored(across_x=True):
        for i in range(6, -1, -1):
            with r.at(i * 12, 50, -30 - i, -pi / 2 + i * 0.055):
                organ_pipe(r, 176 - i * 13, 6.8, EMBER)
        for i in range(6):
            r.limb([(i * 9, 20, 2 - i * 2, 10), (i * 15, 76, 4 - i * 2, 12), (i * 17, 124 - i * 3, -i * 2, 9)],
                   CASSOCK, 1)
        with r.at(84, 44, 4, -0.45, 2.0):
            face(r, False, 3)
        with r.at(54, -18, -2, -0.25, 2.1):
            face(r, False, 4)
        chain(r, [(122, -96), (122, 50)], 16, 8)
        hook(r, 122, 46, 18, 56, pi / 2)
        chain(r, [(62, 72), (4, 102)], 22, 6)
    r.disc(0, 104, 26, 13, BRASS, 3)
    rivets(r, [polar(9, i * tau / 8, 0, 104) for i in range(8)], 1.5, BONE)
    r.plate(symmetric([(0, 97), (4, 104), (0, 111)]), 29, MEAT, 2)
    with r.at(0, 20, 22, scale=3.4):
        face(r, False, 5)
