"""A guillotine from above, with a cleaver for its arm. The guide, and the sheet's dotted line, are at x = 0."""
from __future__ import annotations

from collections.abc import Iterator

from art.anatomy import rivets
from art.materials import BRASS, WOOD
from art.relief import Relief
from art.sprite import Sprite

from ..rooms.model import letter
from .stationery import CHARCOAL, NICKEL, PAPER, PRINT, RED_PRINT, oblong, part, plain, printed_pig, screw, small_print

MARKS_APART = 15


def bed() -> Relief:
    r = Relief(492, 252, scale=4)
    r.box(0, 0, 0, 242, 122, plain("#3c6c5c", 0.1), 4, 9)
    for x in range(-210, 211, 30):
        r.fill(oblong(x - 0.5, -92, x + 0.5, 92), "#64947c", gloss=0.1)
    for y in range(-60, 91, 30):
        r.fill(oblong(-232, y, 232, y + 1), "#64947c", gloss=0.1)
    r.box(0, -102, 4, 232, 11, CHARCOAL, 2, 4)
    r.rod((-70, -102, 6, 3.5), (70, -102, 6, 3.5), NICKEL)
    letter(r, "MIND YOUR FINGERS. THEY ARE STOCK", -150, -102, 136, "#f0c030")
    r.box(0, 102, 4, 232, 12, plain("#e8d8a0"), 1, 2)
    for mark in range(-14, 15):
        x = mark * MARKS_APART
        r.fill(oblong(x - 0.6, 91, x + 0.6, 96 if mark % 2 else 99), PRINT)
        if mark and abs(mark) < 10:
            letter(r, str(abs(mark)), x, 106, 3.4 if abs(mark) == 1 else 5.2, PRINT)
    r.plate([(0, 88), (7, 110), (-7, 110)], 6, plain("#e02828", 0.7), 1.5)
    for _ in r.mirrored(across_x=True):
        screw(r, 224, 102)
        screw(r, 225, -102)
    return r


def blade() -> Relief:
    """Down, with its edge along x = 0 and its hinge at the origin."""
    r = Relief(96, 272)
    r.limb([(27, 66, 2, 8), (27, 96, 2, 9.5), (28, 120, 2, 10.5)], WOOD)
    rivets(r, [(27, 92), (28, 114)], 2.2)
    r.plate([(0, -104), (12, -124), (30, -118), (40, -60), (40, 70), (0, 78)], 4, plain("#a8b4c0", 0.6, 0.5), 2)
    r.fill([(0.5, -102), (9, -102), (9, 75), (0.5, 77)], "#f4fcff", gloss=1)
    r.stroke([(35, -58), (35, 66)], 1.4, "#687480")
    r.splatter(14, 30, 17, amount=0.4)
    r.hole(27, 54, 4.5)
    r.disc(14, -110, 7, 11, BRASS, 2)
    screw(r, 14, -110, 5)
    return r


def voucher() -> Relief:
    r = Relief(196, 136)
    r.box(0, 0, 0, 94, 64, PAPER, 0.4)
    for y in range(-62, 62, 10):
        r.fill(oblong(-1.2, y, 1.2, y + 6), "#181418", gloss=0)
    letter(r, "STAFF BONUS", -48, -46, 70, PRINT)
    letter(r, "ONE FREE", -48, -20, 70, RED_PRINT)
    letter(r, "KIDNEY", -48, 6, 70, RED_PRINT)
    small_print(r, -82, -10, range(32, 56, 8))
    with r.at(48, -24):
        printed_pig(r, RED_PRINT, "#fffcf0")
    letter(r, "DONOR'S COPY", 48, 14, 68, PRINT)
    small_print(r, 14, 86, range(33, 56, 8))
    return r


def sprites() -> Iterator[Sprite]:
    yield part("bed", bed, hd_scale=2)
    yield part("blade", blade, origin=(14, -110), hd_scale=2)
    yield part("voucher", voucher)
