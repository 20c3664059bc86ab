"""What rides the rail. A carcass fills a circle of 22 about its origin, and hangs by an eye 50 above it."""
from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace

from art.anatomy import curve
from art.materials import BONE, FAT, GULLET, HORN, MEAT, MUSCLE, PALE, ROPE, STEEL
from art.relief import Relief

from ..rooms.model import DARK, YELLOW

BEEF = replace(MUSCLE, light="#a82c30", dark="#6c141c")
SUET = replace(FAT, light="#c0a078", dark="#987454")
PORK = replace(PALE, light="#b08070", dark="#80504c", stained=0.14, veins=0.1)
RIB = BONE.tinted("#ccbc9c", "#a88c6c")
STAMP = "#3c48a0"


def stamp(r: Relief, x: float, y: float) -> None:
    r.stroke(curve([(x - 4.6, y), (x, y - 3.2), (x + 4.6, y), (x, y + 3.2), (x - 4.6, y)]), 0.55, STAMP, 0.9)
    r.stroke([(x - 2, y), (x + 2, y)], 0.7, STAMP, 0.9)


def side_of_beef(r: Relief) -> None:
    r.limb(curve([(0, -44, 2, 2.6), (-1, -36, 2, 4.4), (-2, -24, 2, 11), (0, -6, 2, 15)]), SUET)
    r.blob(0, 2, 0, 22, 22, SUET, 3, depth=13)
    r.blob(-5, -22, 7, 8.5, 11, BEEF, 1, depth=7, angle=0.2)
    r.limb([(12, 14, 4, 6.5), (20, 21, 5, 4), (22, 27, 5, 2.6)], BEEF, 1)
    r.carve(2, 4, 16, 17, 7, BEEF, lumpy=0.05)
    r.carve(4, 5, 9, 12, 2, MEAT.tinted("#8c1820", "#580c14"))
    for y in range(-8, 17, 5):
        reach = 14 - abs(y - 4) * 0.35
        r.limb(curve([(-11, y, 11, 1.5), (0, y + 3, 10, 1.4), (reach, y + 1.5, 11, 0.8)]), RIB)
    r.limb(curve([(-10, -12, 11, 2.2), (-14, 3, 12, 2.6), (-10, 19, 10, 2)]), RIB, ribs=3.4)
    stamp(r, 6, -20)


def split_hog(r: Relief) -> None:
    for _ in r.mirrored(across_x=True):
        r.limb(curve([(3, -43, 2, 2.2), (7, -34, 2, 3.6), (10, -20, 2, 9.5), (9, -8, 2, 10)]), PORK, 2)
        r.blob(3, -44, 4, 2.4, 3, HORN)
        r.limb([(13, 12, 7, 6), (19, 20, 9, 3.6), (18, 26, 9, 2.6)], PORK, 1)
        r.blob(18, 28, 10, 2.6, 2.8, HORN)
    r.blob(0, 2, 0, 21, 22, PORK, 3, depth=13)
    r.carve(0, 0, 9.5, 19, 3, SUET)
    r.carve(0, 0, 7.5, 17, 5, MEAT)
    r.carve(0, 1, 2.6, 14, 2, GULLET)
    for _ in r.mirrored(across_x=True):
        for y in range(-5, 13, 4):
            r.limb([(7, y, 11, 1.2), (2.6, y + 1.6, 9, 0.6)], RIB)
    r.blob(0, 22, 5, 7.5, 3.4, MEAT)
    r.blob(0, 23, 8, 2.2, 1.6, RIB)
    stamp(r, -11, -19)


def trussed_joint(r: Relief) -> None:
    r.limb([(0, -44, 3, 3.4), (0, -41, 3, 2.4), (0, -30, 3, 2.8)], RIB)
    r.limb(curve([(0, -31, 2, 5), (0, -18, 2, 11), (0, -4, 1, 16)]), BEEF)
    r.blob(0, 3, 0, 22, 22, BEEF, 4, depth=14)
    r.carve(-11, -2, 8, 19, -1, SUET, 0.3, lumpy=0.15)
    for y, half in ((-26, 7.5), (-13, 16), (0, 22), (13, 19.5)):
        r.groove(curve([(-half, y), (0, y + 4), (half, y)]), 1.1, 1.2, ROPE)
    for x in (-8, 8):
        r.groove(curve([(x * 0.3, -28), (x, -8), (x * 1.1, 8), (x * 0.6, 24)]), 0.9, 1, ROPE)
    r.box(12, -20, 16, 4, 5.5, YELLOW, 0.5, 1, -0.4)
    r.stroke([(11, -22), (13, -17.5)], 0.6, "#301810")


MEATS = (side_of_beef, split_hog, trussed_joint)


def carcass(meat: Callable[[Relief], None]) -> Relief:
    r = Relief(60, 112, seed=3, ink=1.2)
    meat(r)
    r.ring(0, -50, 6, 2.6, 1, STEEL)
    r.limb(curve([(0, -47, 7, 1.2), (3.6, -43, 7, 1.3), (2, -38, 8, 1.2), (-3, -38, 8, 1), (-5, -43, 8, 0.4)]), STEEL)
    return r


def link() -> Relief:
    r = Relief(16, 10, ink=0.6)
    r.ring(-1.5, 0, 0, 3.4, 0.8, STEEL, ry=2.1)
    r.limb([(1, 0, 1.5, 0.9), (6, 0, 1.5, 0.9)], STEEL)
    return r


def trolley() -> Relief:
    r = Relief(24, 20)
    r.plate([(-7, -2), (7, -2), (2, 6), (-2, 6)], 2, YELLOW, 0.8)
    for x in (-5, 5):
        r.disc(x, -2, 3, 3.2, DARK)
        r.disc(x, -2, 4, 1.2, STEEL)
    return r


def hanger() -> Relief:
    r = Relief(16, 44, ink=0.7)
    r.limb([(0, -2, 0, 1.3), (0, -17, 0, 0.5)], STEEL)
    r.box(0, 0, 1, 3.4, 3.8, STEEL, 0.8, 1)
    return r
