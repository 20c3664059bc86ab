"""Sculpted things that hang on the walls or lie about, and the emblems over the doors."""
from __future__ import annotations

from collections.abc import Callable
from math import pi, sin
from random import Random

from art.anatomy import bone, chain, curve, hook, spike, stitches
from art.fields import polar
from art.materials import (BONE, BRASS, ENAMEL, FAT, GULLET, GUT, HORN, IRON, MEAT, MUSCLE, PALE, ROPE, STEEL,
                           TOOTH, WOOD)
from art.relief import Relief

HIDE = PALE.tinted("#e4b4a0", "#b47c74")
SAUSAGE = GUT.tinted("#b85840", "#782c24")
HANGING_POINT = (0, -27)


def hung(body: Callable[[Relief], None]) -> Relief:
    r = Relief(40, 64, seed=2)
    with r.at(scale=0.76):
        chain(r, [(0, -37), (0, -27)], 2, 3, STEEL)
        hook(r, 0, -28, 9, 11, pi / 2)
        body(r)
    return r


def side_body(r: Relief) -> None:
    r.limb(curve([(-1, -23, 2, 2.2), (-2, -14, 2, 4), (0, -6, 2, 9), (1, 10, 2, 11), (0, 25, 2, 8)]), FAT)
    r.blob(-1, -7, 5, 7, 9, MUSCLE, 1, lumpy=0.08)
    r.limb([(4, 22, 3, 5), (11, 30, 3, 3), (13, 35, 3, 2)], MUSCLE, 1)
    r.carve(1, 13, 8, 14, 6, MEAT)
    for y in range(3, 25, 4):
        r.limb(curve([(-6, y, 9, 1.2), (0, y + 2, 9, 1.1), (7, y + 1, 10, 0.6)]), BONE)
    r.limb([(-7, -1, 9, 1.8), (-7.5, 14, 10, 2), (-5, 28, 8, 1.6)], BONE, ribs=3)


def hog_body(r: Relief) -> None:
    for _ in r.mirrored(across_x=True):
        r.limb([(1.5, -23, 2, 1.6), (4, -16, 2, 2.6), (5, -7, 2, 5.6)], HIDE, 1)
        r.limb([(7, 16, 4, 3.6), (12, 22, 5, 2.2), (12, 27, 5, 1.6)], HIDE, 1)
        r.blob(12, 28.5, 5, 1.7, 2, HORN)
        r.plate([(4, 23), (10, 31), (4, 29)], 7, HIDE)
    r.blob(0, 6, 2, 10.5, 18, HIDE, 2)
    r.blob(0, 27, 4, 6.4, 7, HIDE, 1)
    r.blob(0, 34, 7, 3.6, 2.8, GUT)
    r.carve(0, 5, 4.4, 13, 5, MEAT)
    for side in r.mirrored(across_x=True):
        r.spot(1.3, 34, 0.7, 1, "#30100c")
        r.stroke([(2, 27), (4.4, 29)], 0.5, "#30100c")
        r.stroke([(2, 29), (4.4, 27)], 0.5, "#30100c")
        for y in range(3, 15, 3):
            r.limb([(4.4, y, 11, 0.8), (1.6, y + 1 + side * 0.2, 10, 0.4)], BONE)
    r.limb([(0, -6, 11, 0.4), (0, -4, 11, 0.4)], ROPE)


def hog_head(r: Relief) -> None:
    for _ in r.mirrored(across_x=True):
        r.plate(curve([(6, -11), (15, -18), (21, -9), (18, -3), (12, -4)], closed=True), 0, HIDE, 3, puff=2)
        r.blob(7.5, 5, 1, 8, 7.5, HIDE, 2, depth=5)
    r.blob(0, -1, 1, 14, 13, HIDE, 2, depth=8)
    r.carve(0, 10, 6, 2, 2, GULLET)
    r.blob(0, 3, 8, 6.6, 4.8, GUT, depth=4)
    for _ in r.mirrored(across_x=True):
        r.carve(2.5, 3, 1.3, 2, 2, GULLET)
        spike(r, 6.5, 10, 8, 7, -1.2, 1.5, TOOTH)
        r.stroke([(4.5, -7), (8.5, -3)], 0.7, "#30100c")
        r.stroke([(4.5, -3), (8.5, -7)], 0.7, "#30100c")


def sausages(r: Relief) -> None:
    for side, count in ((-1, 4), (1, 3)):
        for link in range(count):
            x, y = side * (3.6 + 2.4 * sin(link * 1.1)), -17 + link * 11.5
            r.limb([(x, y, 3, 2.9), (x + side * 1.2, y + 3, 3, 3.3), (x + side * 0.6, y + 6, 3, 2.9)], SAUSAGE)


def litter(kind: int) -> Relief:
    r, dice = Relief(40, seed=kind, ink=0.5), Random(kind)
    if kind == 0:
        bone(r, (-11, -3), (9, 4), 1, 1.7)
        bone(r, (-4, 9), (5, -8), 3, 1.2)
    elif kind == 1:
        chain(r, curve([(-17, 6), (-9, -4), (0, 2), (4, -2)]), 1, 3)
        hook(r, 4, -2, 1, 13, -0.3, IRON)
    elif kind == 2:
        r.limb([(-13, 0, 2, 1.8), (13, 0, 2, 1.3)], BONE, ribs=3)
        for _ in r.mirrored():
            for x in (-8, -3, 2, 7):
                spike(r, x, 1, 1, dice.uniform(5, 12), 1.6, 1.1, bend=-0.8)
    else:
        for _ in range(6):
            spike(r, dice.uniform(-12, 10), dice.uniform(-10, 10), 1, 4, dice.uniform(0, 6), 1.3, TOOTH)
    return r


def skull(r: Relief) -> None:
    r.blob(0, -2, 2, 7.4, 6.6, BONE)
    r.box(0, 5, 3, 4.2, 3, BONE, corner=1.5)
    for _ in r.mirrored(across_x=True):
        r.carve(3.1, -0.4, 2.3, 2.2, 3, GULLET)
        r.stroke([(1.4, 5), (1.4, 8)], 0.4, "#30100c")
    r.carve(0, 3, 0.9, 1.3, 2, GULLET)


def emblem(room_type: str) -> Relief:
    r = Relief(56, 40, seed=8)
    if room_type == "boss":
        for _ in r.mirrored(across_x=True):
            spike(r, 7, -5, 1, 21, 0.15, 3.8, bend=-1.5)
        with r.at(scale=1.55):
            skull(r)
            for _ in r.mirrored(across_x=True):
                r.spot(3.1, -0.2, 1.1, 1.1, "#ff5020", glow=1)
    elif room_type == "elite":
        for _ in r.mirrored(across_x=True):
            r.limb([(-9, 9, 0, 1.2), (2, -2, 0, 1.2)], WOOD)
            r.plate([(1, -3), (8, -11), (13, -6), (6, 2)], 0, STEEL)
        with r.at(scale=0.85, z=2):
            skull(r)
    elif room_type == "item":
        r.plate([polar(10.5 - 5.7 * (point % 2), point * pi / 5 - pi / 2) for point in range(10)], 1, BRASS, 4)
    elif room_type == "counter":
        for x, y, z in ((-3.4, 2.6, 0), (3.2, -2.2, 2)):
            r.plate([polar(7, corner * pi / 3, x, y) for corner in range(6)], z, BRASS, 1.4)
            r.carve(x, y, 2.8, 2.8, 2, GULLET)
    elif room_type == "block":
        for _ in r.mirrored(across_x=True):
            r.limb([(4, -3, 1, 5), (0, 7, 1, 1.4)], ENAMEL, 1)
        stitches(r, [(0, -5), (-1, 0), (1, 6)])
    else:
        r.limb(curve([(-4.5, -3.5, 1, 1.7), (0, -7.5, 1, 1.8), (4.5, -3.5, 1, 1.8), (0, 1, 1, 1.7),
                      (0, 3, 1, 1.5)]), BONE)
        r.blob(0, 7.6, 1, 1.9, 1.9, BONE)
    return r
