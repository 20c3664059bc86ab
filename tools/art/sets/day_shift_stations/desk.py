"""The wall and the desk behind every close-up, and what lies about on them."""
from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from art.anatomy import bone, curve
from art.materials import BONE, ENAMEL, FAT, GUT, MEAT, Material
from art.relief import Relief
from art.sprite import Sprite

from ..rooms.model import letter
from .stationery import OLD_PAPER, PAPER, PRINT, RED_PRINT, oblong, part, plain, printed_pig, small_print

VENEER = Material("#845430", "#603a20", 0, 0, 5, fibre=0.5)
BANGER = replace(GUT, light="#d87860", dark="#b04840", veins=0.1, grain=4, bump=0.03)


def plank() -> Relief:
    """It is stretched along its grain."""
    r = Relief(64, 66, seed=3, ink=0)
    r.box(0, 0, 0, 80, 33.4, VENEER, 1.2)
    return r


def wallpaper() -> Relief:
    """It is stretched from top to bottom."""
    r = Relief(64, 8, ink=0)
    r.box(0, 0, 0, 50, 20, plain("#4c5c58", 0))
    r.fill(oblong(-16, -9, 16, 9), "#44524f", gloss=0)
    for x in (-19, 19):
        r.stroke([(x, -9), (x, 9)], 0.6, "#5c6c64", gloss=0)
    return r


def pin(r: Relief, x: float, y: float) -> None:
    r.blob(x, y, 5, 4.2, 4.2, ENAMEL.clean())


def slip() -> Relief:
    r = Relief(124, 128)
    r.plate([(-56, -56), (56, -56), (57, 42), (42, 58), (-57, 57)], 0, plain("#fce878", 0), 0.6)
    r.fill(oblong(-56, -56, 56, -42), "#e8cc58", 0.6, gloss=0)
    r.plate([(57, 42), (42, 58), (40, 41)], 2, plain("#fff4b0", 0), 1.5)
    r.spot(-38, 46, 9, 7, "#c88838", 0.25, 0.5)
    pin(r, 0, -51)
    return r


def poster() -> Relief:
    r = Relief(92, 100)
    r.box(0, 0, 0, 42, 45, OLD_PAPER, 0.6)
    letter(r, "KNOW YOUR", 0, -28, 56, PRINT)
    with r.at(0, 1):
        printed_pig(r, RED_PRINT, "#dcd4c0")
    letter(r, "COLLEAGUES", 0, 33, 66, PRINT)
    pin(r, 0, -43)
    return r


def mug() -> Relief:
    r, china = Relief(76, 92), plain("#f0ece0", 0.7)
    r.ring(20, 16, 0, 11, 3.6, china, ry=13)
    r.rod((-4, -6, 0, 22), (-4, 38, 0, 21), china)
    letter(r, "WORLD'S BEST", -4, 13, 34, PRINT)
    letter(r, "OFFAL", -4, 25, 32, RED_PRINT)
    with r.at(-4, -6, 24, stretch=(1, 0.36)):
        r.disc(0, 0, 0, 22, china, 2)
        r.spot(0, 0, 18.5, 17, "#48200c", gloss=0.8)
    bone(r, (-6, -8), (6, -36), 27, 3.4, BONE.clean())
    r.stroke([(-19, -1), (-19, 7)], 1.2, "#683010", 0.8)
    return r


def sausage() -> Relief:
    r = Relief(72, 36)
    r.limb(curve([(-24, 4, 0, 7), (-9, -3, 0, 8), (9, -3, 0, 8), (24, 4, 0, 7)]), BANGER)
    for _ in r.mirrored(across_x=True):
        r.limb([(29, 7, 0, 1.2), (32, 10, 0, 2.4)], BANGER)
    return r


def chop() -> Relief:
    r = Relief(68, 52)
    bone(r, (8, 4), (25, 13), 0, 3, BONE.clean())
    r.blob(-7, -2, 0, 23, 18, replace(FAT.clean(), grain=4, bump=0.04), depth=4, angle=0.4, lumpy=0.04)
    r.blob(-5, 0, 2, 18, 13.5, replace(MEAT, grain=4, bump=0.05), depth=4, angle=0.4, lumpy=0.08)
    return r


def pig() -> Relief:
    """A head, face on."""
    r, skin = Relief(64, 58), plain("#f8b0a8", 0.4)
    for _ in r.mirrored(across_x=True):
        r.plate([(8, -17), (27, -25), (24, -4)], 2, skin, 3, puff=2)
    r.blob(0, 3, 0, 23, 21, skin, depth=10)
    r.blob(0, 9, 8, 10, 7.5, plain("#e88888", 0.5), depth=5)
    for _ in r.mirrored(across_x=True):
        r.spot(3.8, 9, 1.8, 2.8, "#601820")
        r.fill([(1, -7), (20, -8), (17, 1), (5, 1)], "#18141c", gloss=1)
    r.stroke([(-22, -7), (22, -7)], 1, "#18141c")
    return r


def docket() -> Relief:
    """One piece of the backlog."""
    r = Relief(18, 22)
    r.plate([(-6.5, -9), (2.5, -9), (6.5, -5), (6.5, 9), (-6.5, 9)], 0, PAPER, 0.5)
    for y in (-3.5, 0.5, 4.5):
        r.stroke([(-3.5, y), (3.5, y)], 0.55, PRINT)
    return r


def memo() -> Relief:
    r = Relief(70, 54)
    r.box(0, 0, 0, 32, 24, PAPER, 0.5)
    with r.at(0, -6, scale=0.66):
        printed_pig(r, PRINT, "#fffcf0")
    small_print(r, -26, 28, range(13, 20, 5))
    return r


def sprites() -> Iterator[Sprite]:
    for sculpt in (plank, wallpaper, slip, poster, mug):
        yield part(sculpt.__name__, sculpt, hd_scale=2)
    for sculpt in (sausage, chop, pig, docket, memo):
        yield part(sculpt.__name__, sculpt)
