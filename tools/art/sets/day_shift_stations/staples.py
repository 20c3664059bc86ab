"""A bundle from above, its staples, and the jaws that draw them."""
from __future__ import annotations

from collections.abc import Iterator
from math import pi
from random import Random

from art.materials import VOID
from art.relief import Relief
from art.sprite import Sprite

from .stationery import (NICKEL, OLD_PAPER, PAPER, PRINT, RED_PRINT, oblong, part, plain, printed_pig, screw,
                         small_print)

WIRE = plain("#8894a4", 1, 0.8)
SIDES = ("north", "east", "south", "west")


def bundle() -> Relief:
    r = Relief(420, 250, scale=4)
    for z, x, y in ((0, 6, 6), (1, 3, 3)):
        r.box(x, y, z, 196, 112, OLD_PAPER, 0.4)
    r.box(0, 0, 2.2, 196, 112, PAPER, 0.4)
    r.fill(oblong(-176, -74, 176, -72.5), RED_PRINT, gloss=0)
    small_print(r, -176, 90, range(34, 100, 11), 0.3)
    with r.at(138, 64):
        printed_pig(r, "#b8b0b0", "#fffcf0")
    patch = r.patch([(-130, 66)], 30)
    from_middle = ((patch.x + 130) ** 2 + (patch.y - 66) ** 2) ** 0.5
    r.paint(patch, (abs(from_middle - 25) < 1.6 + patch.x % 40 / 60) * 0.3, "#905020", 0)
    return r


def punctures(r: Relief) -> None:
    for x in (-15, 15):
        r.disc(x, 0, -3, 2.2, VOID)


def staple() -> Relief:
    r = Relief(44, 16)
    punctures(r)
    r.limb([(-15, 0, -1, 2.4), (-12, 0, 2, 2.4), (12, 0, 2, 2.4), (15, 0, -1, 2.4)], WIRE)
    return r


def holes() -> Relief:
    r = Relief(44, 16, ink=0.2)
    punctures(r)
    return r


def bent(quarters: int) -> Relief:
    """Lifted, and kinked into a point."""
    r = Relief(68, 68, ink=1.3)
    with r.at(angle=quarters * pi / 2):
        for _ in r.mirrored(across_x=True):
            r.limb([(0, -25, 8, 3.4), (19, 0, 5, 3.2), (7, 2, 3, 3), (7, 22, 0, 2.8)], WIRE)
    return r


def remover() -> Relief:
    r = Relief(60, 84)
    for _ in r.mirrored(across_x=True):
        r.plate([(4, -14), (9, -38), (17, -14), (16, 20), (4, 20)], 0, NICKEL, 2)
    r.plate([(-25, -15), (-12, -10), (12, -10), (25, -15), (19, 8), (15, 36), (-15, 36), (-19, 8)], 4,
            plain("#b82028", 0.9), 7, puff=5)
    for y in (-1, 4, 9):
        r.stroke([(-9, y), (9, y)], 0.8, "#581014")
    screw(r, 0, 26)
    return r


def rip() -> Relief:
    """Down from its origin, with the next page showing through."""
    r, dice = Relief(60, 150, ink=0.4), Random(3)
    spine = [(dice.uniform(-9, 9) * (index > 0), index * 14 - 70, 13 * (1 - abs(index - 4.5) / 5.5) - 1.5)
             for index in range(11)]
    for z, more, material in ((0, 3, OLD_PAPER), (0.5, 0, plain(PRINT, 0))):
        left = [(x - max(width, 0) - more, y) for x, y, width in spine]
        right = [(x + max(width, 0) + more, y + 3) for x, y, width in spine]
        r.plate(left + right[::-1], z, material, 0.3)
    return r


def sprites() -> Iterator[Sprite]:
    yield part("bundle", bundle, hd_scale=2)
    yield part("staple", staple)
    yield part("holes", holes)
    yield part("remover", remover, origin=(0, -36), hd_scale=2)
    yield part("rip", rip, origin=(0, -70), hd_scale=2)
    for quarters, side in enumerate(SIDES):
        yield part(f"bent_{side}", bent, quarters)
