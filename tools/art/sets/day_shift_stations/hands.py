"""The butcher's right hand, which is too big for all of it. Each has its origin where it touches the work."""
from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from random import Random

from art.anatomy import curve
from art.relief import Relief
from art.sprite import Sprite

from ..butchers.wardrobe import RUDDY, TEAL
from .stationery import part, plain

HIDE = replace(RUDDY, dark="#f4b088", grain=12, bump=0)
SLEEVE = replace(TEAL, grain=12, bump=0)
NAIL = plain("#ffe0d0", 0.8)
PLASTER = plain("#3878e0")
CREASE = "#b06048"


def forearm(r: Relief) -> None:
    """Down from the wrist, which is at the origin."""
    r.limb([(0, 0, 0, 25), (3, 50, 0, 29)], HIDE, 6, flat=0.5)
    dice = Random(2)
    for _ in range(16):
        x, y = dice.uniform(-17, 20), dice.uniform(-14, 20)
        r.stroke(curve([(x, y), (x + 2, y - 2.5), (x + 5, y - 3)]), 0.35, "#583018", 0.8)
    r.limb([(3, 58, 4, 33), (5, 90, 4, 35)], SLEEVE, flat=0.5)
    r.limb(curve([(-27, 36, 12, 8), (2, 32, 20, 9), (32, 35, 12, 8)]), SLEEVE)


def creases(r: Relief, x: float, y: float, half_width: float) -> None:
    for down in (0, 3):
        r.stroke(curve([(x - half_width, y + down), (x, y + down + 1.2), (x + half_width, y + down)]), 0.45, CREASE)


def finger() -> Relief:
    r = Relief(128, 200)
    for x, y in ((5, -38), (20, -34), (33, -26)):
        r.limb([(x, y, 2, 9), (x - 2, y + 22, 4, 9.5)], HIDE)
        creases(r, x, y + 1, 4)
    r.limb(curve([(-14, 10, 2, 14), (-36, -2, 2, 10.5), (-51, -15, 2, 9)]), HIDE)
    r.blob(-51, -15, 9, 5.4, 6.4, NAIL, depth=3, angle=-0.9)
    r.blob(5, -4, 2, 34, 29, HIDE, 4, depth=15)
    r.limb([(-13, -18, 6, 11.5), (-14, -50, 7, 10.5), (-14, -76, 5, 9)], HIDE, 3)
    r.blob(-14, -76, 12, 5.4, 6.4, NAIL, depth=3)
    creases(r, -14, -40, 5.5)
    r.rod((-14, -62, 7, 10.8), (-14, -49, 8, 11.4), PLASTER)
    with r.at(6, 22):
        forearm(r)
    r.splatter(16, -4, 13, amount=0.3)
    return r


def thumb() -> Relief:
    r = Relief(124, 210)
    for x, y, length in ((-30, -24, 30), (-35, -7, 34), (-33, 10, 32), (-26, 25, 26)):
        r.limb([(x, y, 0, 10), (x + length, y + 3, 0, 11)], HIDE)
    r.blob(10, 4, 2, 33, 34, HIDE, 3, depth=16)
    r.limb(curve([(12, -4, 8, 20), (6, -40, 10, 17), (-8, -68, 10, 17)]), HIDE, 5, flat=0.7)
    with r.at(-9, -70, 19, -0.45):
        r.box(0, 0, 1, 9.5, 11, NAIL, 5, 7.5, puff=2.5)
        r.spot(0, 8, 5.5, 3.2, "#fff8f0", 0.8)
        r.stroke(curve([(-7, -7), (0, -10), (7, -7)]), 0.8, "#802820", 0.8)
    with r.at(5, -42, 0, -0.3):
        creases(r, 0, 0, 9)
    with r.at(14, 32):
        forearm(r)
    r.splatter(24, 4, 12, amount=0.3)
    return r


def sprites() -> Iterator[Sprite]:
    yield part("finger", finger, origin=(-14, -80))
    yield part("thumb", thumb, origin=(-9, -70))
