"""The yards beyond the barn, by night: pens without end under the gantries."""
from __future__ import annotations

from random import Random

from art.anatomy import bone, curve
from art.materials import IRON, RUBBER, STEEL, VOID
from art.relief import Relief

from ..breakables import STRAW, stalks
from ..rooms.halls import Hall
from ..rooms.model import PLATE, Model, letter, wheel
from ..rooms.set_pieces import FIRE, stage
from .beasts import COATS, MUZZLE, horn, steer_skull
from .fittings import BARN_RED, TIMBER, WHITEWASH


def staring(r: Relief, coat: int) -> None:
    for hand in (-1, 1):
        horn(r, hand * 7, -8, 1, hand)
    r.blob(0, -1, 2, 11, 11, COATS[coat].hide, depth=6)
    r.blob(0, 8, 6, 8.6, 6, MUZZLE, depth=4)
    for hand in (-1, 1):
        r.spot(hand * 5, -2, 2.4, 2, FIRE, glow=1)
        r.spot(hand * 3.4, 7, 1.4, 1.8, "#201014")


def pens() -> Model:
    r = stage(140)
    for index, x in enumerate((-84, -28, 28, 84)):
        r.blob(x, -74, 0, 30, 36, COATS[index % 3].hide, depth=8)
        with r.at(x, -112 - index % 2 * 14, 20, scale=1.7):
            staring(r, index % 3)
    for y in (-84, -58, -32):
        r.box(0, y, 50, 116, 5, WHITEWASH)
    for x in (-58, 58):
        r.box(x, -50, 54, 6, 50, TIMBER)
    return r


def gantry(r: Relief) -> None:
    r.box(-452, 240, 0, 17, 340, TIMBER, 3)
    r.box(-230, -90, 4, 250, 14, TIMBER, 3)
    r.limb([(-452, 60, 0, 10), (-310, -84, 0, 10)], TIMBER)
    r.limb([(-470, -96, 0, 11), (0, -250, 0, 11)], TIMBER)
    r.limb([(-200, -96, 0, 7), (-200, -184, 0, 7)], TIMBER)
    r.limb([(-260, -80, 0, 1.5), (-260, -30, 0, 1.5)], IRON)
    r.blob(-260, -22, 2, 8, 10, VOID)
    r.spot(-260, -22, 8, 10, FIRE, glow=1)


def cattle_wagon() -> Model:
    r = stage(141)
    r.cuboid(0, 0, 62, 212, 50, 130, VOID, PLATE, 3)
    for index, x in enumerate((-66, 0, 66)):
        with r.upright(x, 2, 152, 1.75):
            staring(r, index)
    with r.front(0, 24, 140):
        for y in (22, 46, 70):
            r.box(0, y, 0, 106, 10.5, BARN_RED)
        r.box(0, -46, 0, 110, 8, BARN_RED)
        for x in (-102, -34, 34, 102):
            r.box(x, 14, 2, 4, 66, IRON)
        letter(r, "SEASIDE", -68, 46, 54, "#f0e4c0")
        letter(r, "OUTING", 68, 46, 52, "#f0e4c0")
        for x in (-66, 66):
            r.disc(x, 98, 4, 24, RUBBER)
            wheel(r, x, 98, 6, 21, STEEL, 8)
    return r


def windpump() -> Model:
    r = stage(142)
    for hand in (-1, 1):
        r.limb([(hand * 48 - 30, 0, 0, 4), (hand * 7 - 30, -180, 0, 3)], PLATE)
        r.limb([(hand * (46 - step * 8.4) * (-1) ** step - 30, -8 - step * 38, 0, 1.8) for step in range(5)], PLATE)
    for blade in range(14):
        with r.at(-30, -186, 10, blade * 0.4488):
            r.plate([(16, -2.5), (62, -11), (62, 9), (16, 2.5)], 0, (WHITEWASH, BARN_RED)[blade % 2], 1.5)
    r.ring(-30, -186, 13, 44, 1.6, IRON)
    with r.at(-30, -186, 16, scale=1.2):
        steer_skull(r)
    r.drum(62, 10, 0, 92, 42, TIMBER)
    for z in (30, 58, 84):
        r.hoop(62, 10, z, 42, 2, IRON)
    r.lathe(62, 10, [(92, 46), (124, 2)], BARN_RED)
    return r


def haystack() -> Model:
    """Somebody is in it."""
    r = stage(143)
    r.plate(curve([(-104, 0), (-96, -90), (-52, -172), (0, -200), (52, -172), (96, -90), (104, 0)]), 0, STRAW, 60,
            puff=36)
    with r.at(scale=3):
        stalks(r, Random(4), 260, 24, -52, -6)
    r.carve(-10, -104, 34, 20, 14, VOID, lumpy=0.2)
    for x in (-22, 2):
        r.spot(x, -104, 5, 3.4, FIRE, glow=1)
    bone(r, (44, -76), (88, -104), 44, 5)
    r.limb([(34, -160, 36, 3), (78, -236, 36, 3)], TIMBER)
    return r


HALL = Hall("#1c2848", "#080c1c", "#586488", pens, gantry, (cattle_wagon, windpump, haystack))
