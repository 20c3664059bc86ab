"""The perks of the draft."""
from __future__ import annotations

from . import palette as m
from . import parts as p
from .sketch import Sketch


def adrenal_surge(s: Sketch) -> None:
    s.box(-15, -12, 15, 12, m.STEEL, 1.4)
    s.patch("-12.5,-9.5 12.5,-9.5 12.5,9.5 -12.5,9.5", m.VOID)
    s.rod("-12,2 -7,2 -4,-5 -1,8 3,-15 6,5 8,2 12,2", m.ACID, 1.3)
    s.gore(13, 11, 8)


def big_heart(s: Sketch) -> None:
    with s.at(size=1.3):
        p.heart(s)
    s.slab("-2,-3 2,-3 2,0 5,0 5,4 2,4 2,7 -2,7 -2,4 -5,4 -5,0 -2,0", m.WHITE, 0.6)


def bloodrush(s: Sketch) -> None:
    s.puff("-15,13 -15,13 -13,0 -6,-10 4,-12 12,-7 12,-1 7,-4 2,-2 2,5 8,9 15,8 15,13 15,13", m.BLOOD)
    s.puff("-9,-7 -3,-13 6,-13 13,-8 13,1 13,1 9,-5 7,-3 7,-3 4,-8 1,-6 1,-6 -2,-9", m.FOAM)
    s.line("-10,11,0.2 -9,2,0.9 -5,-4,0.2", m.FOAM)
    s.line("-4,11,0.2 -4,5,0.7 -2,0,0.2", m.FOAM)
    p.drop(s, 10, 5, 1.4)


def bone_knit(s: Sketch) -> None:
    for _ in s.mirrored():
        p.bone(s, -9, -12, 4, 3, 1.5)
    s.box(-11, -1, 11, 13, m.CLOT)
    for y, yarn in ((11, m.TEAL), (6, m.WHITE), (1, m.TEAL)):
        for x in (-8, 0, 8):
            for side in (-1, 1):
                s.tube([(x + side * 2.6, y - 1.4), (x + side, y + 2)], yarn, 1.7)


def bone_splitter(s: Sketch) -> None:
    s.tube("-12,15,2 -3,2,1.7 6,-13,1.8", m.WOOD)
    with s.at(2, -7, 30):
        s.slab("-5,-3.4 3,-3.4 12,-7.5 14.5,0 12,8.5 3,3.4 -5,3.4", m.RED, 1)
        s.patch("9,-8 16,-8 16,9 9,9 11,0", m.EDGE)
    p.bone(s, 3, 12, 13, 10, 1.5)
    s.gore(11, 3, 7)


def carrion_sense(s: Sketch) -> None:
    for _ in s.mirrored():
        s.tube("2,4 9,3 14,8", m.LEAD, 0.9)
        s.tube("2,-3 9,-7 11,-13", m.LEAD, 0.9)
    s.ball(0, 6, 6, m.GREEN, ry=9)
    for y in (5, 8.5, 12):
        s.line([(-6, y), (6, y)], m.VOID, 0.5)
    for _ in s.mirrored():
        s.puff("2,-3 9,0 14,10 11,14 5,7", m.GHOST, depth=0.2)
        s.line("3,-2 8,4 11,11", m.LEAD, 0.35)
    s.ball(0, -3, 5, m.TEAL)
    for _ in s.mirrored():
        s.ball(3.8, -9, 4, m.RED)


def chill_bile(s: Sketch) -> None:
    p.drop(s, 0, 5, 9.6, m.TEAL)
    p.snowflake(s, 0, 5, 7)
    p.star(s, 10, -8, 4.4, 4, m.FROST, 0.3)


def cold_precision(s: Sketch) -> None:
    s.hoop(0, 0, 10.5, 1.7, m.ICE)
    for _ in s.around(4):
        s.slab("0,-4 2.8,-12 0,-16 -2.8,-12", m.FROST, 3)
    s.ball(0, 0, 2.2, m.RED)


def deadeye(s: Sketch) -> None:
    with s.at(size=1.25):
        p.skull(s)
    s.tube("-12,-9 4,-1 12,4", m.RAVEN, 1.2)
    s.disc(5.4, 0, 5.6, m.VOID)
    s.hoop(5.4, 0, 6, 1.1, m.RUBY)
    with s.at(5.4, 0):
        for _ in s.around(4):
            s.tube("3.6,0 9,0", m.RUBY, 0.9)
    s.dot(5.4, 0, 1.5, m.SPARK)


def ember_hands(s: Sketch) -> None:
    for x, y, size in ((-11, 1, 11), (8.6, -4, 11), (-6, -7, 11), (4, -8, 11), (-1, -9, 13)):
        p.flame(s, x, y, size, x * 2)
    with s.at(0, 3):
        p.hand(s, m.COPPER)
    s.dot(0, 6, 3.2, m.FIRE)
    s.dot(0, 6, 1.7, m.SPARK)


def flensing_edge(s: Sketch) -> None:
    s.tube("-12,14,2.4 -6,6,2", m.BONE)
    s.puff("-7,5 -7,5 -9,-3 -4,-12 5,-14 13,-8 15,0 15,0 9,-6 2,-7 -3,-2 -3,7 -3,7", m.EDGE, depth=0.5)
    s.line("14,-1 9,-6 2,-7 -2,-3", m.BLOOD, 1.2)
    s.tube("-9,4 -3,8", m.BRASS, 1.3)
    p.drop(s, 6, 3, 2)
    p.drop(s, 12, 10, 2.6)


def heavy_hand(s: Sketch) -> None:
    with s.at(turn=25, size=1.2):
        p.fist(s, m.SKIN)
        s.tube("-8,-6.5 0,-7.5 8,-5", m.BRASS, 1.8)
        p.fangs(s, "-6.5,-8 0,-8.6 6.5,-6.6", 4, -4, 1.4, m.BRASS)
        s.drum(0, 10, 0, 16, 5.6, m.LEATHER)
    s.gore(7, -7, 8, 0.45)


def long_bone(s: Sketch) -> None:
    p.bone(s, -13, 13, 13, -13, 2.2)
    with s.at(5, 5, -45):
        s.slab("-12,0 -7,-3.6 -7,-1.2 7,-1.2 7,-3.6 12,0 7,3.6 7,1.2 -7,1.2 -7,3.6", m.YELLOW)


def magnet_bile(s: Sketch) -> None:
    s.puff("-13,4 -9,-6 -3,-11 4,-8 6,-1 4,9 -4,12", m.ACID)
    for y, reach in ((-7, 1), (1, 3), (9, 0)):
        s.tube([(1, y * 0.7, 2.6), (6 + reach, y, 1), (9 + reach, y, 1.2)], m.ACID)
        with s.at(12 + reach, y * 1.1, y * 4):
            s.slab("-4,0 0,-3.4 4,0 0,3.4", m.GEM, 2.6)
    s.hoop(-3, 1, 4.6, 2.1, m.RED, arc=(90, 270))
    for pole in (-3.6, 5.6):
        s.drum(-3, pole, 1.5, pole, 2.1, m.EDGE)


def quickening(s: Sketch) -> None:
    for y, start in ((-6, -13), (0, -16), (6, -14)):
        s.tube([(start, y, 0.4), (-6, y, 1.3)], m.FROST)
    with s.at(2, 0, 12):
        s.puff("-6,-13 -6,-13 4,-13 4,-13 4,0 12,4 13,10 13,10 -6,10 -6,10", m.YELLOW)
        s.slab("-7,9 14,9 14,12.5 2,12.5 0,11 -1,13 -7,13", m.IRON)
        s.tube("-6,-12 4,-12", m.OLIVE, 1.7)


def scrap_feed(s: Sketch) -> None:
    places = p.spaced("-11,4 0,-1 11,1", 4)
    for x, y, turn in places:
        with s.at(x, y - 3, turn, 0.85):
            s.tube("0,0,3 0,-4,2.5 0,-9,0.6", m.STEEL)
            p.casing(s, 3.2)
    s.tube("-15,8 0,1 15,4", m.OLIVE, 2)


def second_wind(s: Sketch) -> None:
    s.tube("-14,-3,0.6 2,-3,1.9 8,-7,2 5,-13,1.8 0,-11,1.4 1,-8,1", m.GHOST)
    s.tube("-11,2,0.6 8,2,1.9 14,6,1.9 11,11,1.6 8,8,1", m.ICE)
    s.tube("-14,7,0.6 -3,7,1.7 1,11,1.7 -2,15,1.4 -5,12,0.9", m.GHOST)


def sharpened(s: Sketch) -> None:
    s.slab("-14,7 12,4 15,9 15,13 -11,16 -14,12", m.STONE, 1.4)
    with s.at(0, -3, 148, 1.05, flip=False):
        p.knife(s, m.RED, m.EDGE)
    p.star(s, -7, -6, 6, 4, m.SPARK, 0.28)


def shield_heart(s: Sketch) -> None:
    s.tube("-6.5,0 -6.5,-9 -4,-14 0,-15.5 4,-14 6.5,-9 6.5,0", m.EDGE, 2)
    with s.at(0, 4, size=1.15):
        p.heart(s, m.ICE)
    s.dot(0, 3.4, 2.4, m.VOID)
    s.patch("-0.8,4 0.8,4 2,10 -2,10", m.VOID)


def sinew_weave(s: Sketch) -> None:
    with s.at(turn=45):
        for offset in (-7, 0, 7):
            s.tube([(offset, -12), (offset, 12)], m.FAT, 2.3)
        for offset in (-7, 0, 7):
            s.tube([(-12, offset), (12, offset)], m.MEAT, 2.3)
        for x, y in ((-7, -7), (7, -7), (0, 0), (-7, 7), (7, 7)):
            s.drum(x, y - 3.2, x, y + 3.2, 2.3, m.FAT)


def spite_flesh(s: Sketch) -> None:
    for _ in s.around(9):
        s.tube("7,0,2.6 16,1,0.2", m.BONE)
    s.ball(0, 0, 10, m.MEAT)
    for _ in s.mirrored():
        s.patch("1.5,-1 7,-4.5 6,0.5", m.SPARK)
    s.line("-4,6 0,4 4,6", m.VOID, 1)


def thick_hide(s: Sketch) -> None:
    s.puff("-14,-6 -12,-14 -7,-8 0,-5 8,1 15,5 14,12 5,13 -6,12 -14,8", m.STONE)
    s.tube("10,4,3.6 13,-4,2.2 11,-13,0.3", m.BONE)
    s.tube("3,-1,2.4 4,-7,0.3", m.BONE)
    for fold in ("-10,-4 -8,3 -10,9", "-6,-3 -4.5,4 -6,10", "6,9.5 14,9"):
        s.line(fold, m.VOID, 0.5)
    s.dot(0, 3, 1.4, m.FIRE)
