"""Items that change a dash, a shot or a stance."""
from __future__ import annotations

from art.sets.icons import palette as m
from art.sets.icons import parts as p
from art.sets.icons.sketch import Sketch


def boning_knife(s: Sketch) -> None:
    s.puff("-9,-3 -9,-3 -8,-11 1,-14 10,-11 12,-6 12,-6", m.MEAT)
    s.puff("-11,7 -11,7 10,4 10,4 8,12 -1,15 -9,13", m.MEAT)
    for x, y in ((1, -8), (-1, 9.6)):
        s.dot(x, y, 2.6, m.BONE)
    with s.at(0, 0.5, -8):
        s.slab("-6,-2.4 9,-2 19,-3 11,2.2 -6,3", m.WHITE, 1.2)
        p.handle(s, -17, -7, 2.4, m.TEAL)


def parting_gift(s: Sketch) -> None:
    s.tube("8,-6 10,-11 7,-13", m.BURLAP, 0.9)
    s.tube("-12,5,4.6 -4,9,5.4 4,5,5.4 8,-3,4.6", m.SAUSAGE)
    s.tube("-2,2 0,13", m.TEAL, 1.3)
    for x, y in ((-6, -2), (1, -3)):
        s.hoop(x, y, 2.8, 1, m.TEAL, ry=2.2)
    p.star(s, 5, -13, 4.6, 6, m.SPARK)


def steel_toecap(s: Sketch) -> None:
    p.star(s, 11, -9, 7, 7, m.SPARK)
    with s.at(turn=-32):
        s.puff("-12,-10 -12,-10 -2,-10 -2,-10 -1,-1 10,1 13,8 13,8 -12,8 -12,8", m.TAN)
        s.puff("4,0 10,1 14,8 14,8 4,8 4,8", m.EDGE)
        s.box(-13, 7, 14, 10.5, m.IRON)
        p.bands(s, "-3,-7 -1,0", 3, 2, 0.6, m.WHITE)


def piano_wire(s: Sketch) -> None:
    for x in (-11, -5.4, 0.2, 5.8):
        s.box(x, 4, x + 5.2, 15, m.WHITE, 0.6)
    for x in (-5.6, 0, 5.6):
        s.patch([(x - 1.5, 4), (x + 1.5, 4), (x + 1.5, 10.5), (x - 1.5, 10.5)], m.VOID)
    s.tube("-12,-10 -2,-7 4,-1 0,2 -3,-2 4,-8 13,-12", m.FROST, 0.75)
    s.tube("-16,-7 -9,-13", m.RED, 2)
    s.tube("10,-15 16,-10", m.RED, 2)


def skewers(s: Sketch) -> None:
    for x, y in ((-5, -5), (5, 5)):
        with s.at(x, y, 45):
            s.tube("0,15,0.3 0,-12,1.1", m.EDGE)
            s.hoop(0, -14, 2.2, 0.9, m.TEAL)
            s.ball(0, -6.4, 3.8, m.MEAT)
            s.ball(0, -1, 4, m.YELLOW if x < 0 else m.GREEN, ry=1.8)
            s.ball(0, 4.4, 3.8, m.SAUSAGE)


def skillet(s: Sketch) -> None:
    s.tube("-12,15,2.2 -6,5,1.6", m.RED)
    with s.at(-2, -3, 28):
        s.disc(0, 0, 7, m.COPPER, ry=11.5)
        s.pit(1, 0, 4.6, m.IRON, ry=9)
    s.rod("15,8 4,-1 12,-9", m.SPARK, 0.9)
    s.ball(13, -11, 3.6, m.WHITE)
    s.ball(13, -11, 1.8, m.AMBER)


def elastic_gut(s: Sketch) -> None:
    s.tube("-12,-12,2.2 -12,13,1.2", m.WOOD)
    s.tube("-12,-4 -6,-9 -5,7 1,-8 2,7 8,-7 9,5 13,0", m.GUT, 1.9)
    s.ball(14, -1, 2.8, m.TONGUE)
    s.slab("-7,13 -2,9.5 -2,12 12,12 12,14.4 -2,14.4 -2,17", m.TEAL, 0.5)


def wishbone(s: Sketch) -> None:
    for _ in s.mirrored():
        s.tube("0,7,2.4 6,0,1.9 10,-7,1.7 10,-12,2", m.BONE)
        s.ball(10, -13, 2.8, m.BONE, melt=True)
    s.tube("0,6,2.6 0,14,2", m.BONE, melt=True)
    p.star(s, 0, -7, 5, 4, m.SPARK, 0.3)


def bent_rib(s: Sketch) -> None:
    s.tube("-13,-9,2 -2,-11,3.2 9,-8,4 11,2,3.2 9,13,2", m.BONE)
    for x, y in ((-6, -10.4), (10.6, 6)):
        s.dot(x, y, 2.2, m.RED)
    with s.at(-5, 5, 90):
        p.arrow_arc(s, 6.5, -60, 170, 1.3, m.TEAL)


def lazy_susan(s: Sketch) -> None:
    s.drum(0, 4, 0, 12, 2.4, m.BRASS)
    s.disc(0, 12.5, 8, m.BRASS, ry=2.4)
    s.disc(0, 1, 15, m.WOOD, ry=6)
    s.hoop(0, 1, 15, 0.9, m.GOLD, ry=6)
    for x, y in ((-5, -2), (5, -2), (-11, 1), (11, 1), (0, 4.4)):
        s.tube([(x, y, 2.2), (x, y - 5, 2.2), (x, y - 9, 0.4)], m.BONE)
        s.line([(x - 2, y - 1), (x + 2, y - 1)], m.RED, 0.8)


def aspic(s: Sketch) -> None:
    s.disc(0, 11, 15, m.WHITE, ry=3.6)
    for x in (-8.5, 8.5, -3, 3):
        s.tube([(x * 1.1, 8, 3.8), (x * 0.75, -6, 3.2)], m.AMBER)
    s.ball(0, -9, 5, m.AMBER, ry=3)
    s.line("-5,4 4,-1", m.WHITE, 1.4)
    for x, y in ((-5.6, 3), (-4.4, 5.2), (3.4, -2.2), (4.6, 0)):
        s.dot(x, y, 1.7, m.WHITE)
    s.ball(0, -13, 2.2, m.RUBY)


def drovers_crook(s: Sketch) -> None:
    s.tube("-13,16,1.6 -6,2,1.7 -3,-10,1.9 5,-14,1.9 12,-9,1.9 11,-2,1.5", m.WOOD)
    p.bands(s, "-11,12 -9,8", 2, 2, 0.9, m.TEAL)
    s.hoop(7, 9, 5, 0.9, m.RUBY)
    for path in ("7,1 7,6", "7,12 7,17", "-1,9 4,9", "10,9 15,9"):
        s.rod(path, m.WHITE, 0.8)


def dumpling(s: Sketch) -> None:
    for x, y, size in ((-13, 12, 0.26), (-7, 7, 0.45), (5, -3, 1)):
        with s.at(x, y, size=size):
            s.puff("0,-11 4,-8 10,-2 10,6 0,9 -10,6 -10,-2 -4,-8", m.FAT)
            for reach in (-6, -2, 2, 6):
                s.line([(reach * 0.2, -9, 0.5), (reach, -2, 0.15)], m.TAN)
            s.ball(0, -10.5, 2.4, m.FAT)


def third_arm(s: Sketch) -> None:
    s.tube("-10,12,4.8 -11,1,4.2 -8,-5,3.4", m.GHOUL)
    s.tube("-8,-5,3.4 1,-4,2.8", m.GHOUL, melt=True)
    p.stitches(s, "-15,9 -6,10", 3)
    s.tube("2,-8 1,1", m.WOOD, 2)
    s.drum(0, -9, 15, -10, 2.4, m.STEEL)
    s.ball(2, -4, 3.8, m.GHOUL)
    s.disc(-10, 15, 4.6, m.MEAT, ry=2)


def switch_hitter(s: Sketch) -> None:
    for turn, material in ((0, m.ORANGE), (180, m.BLUE)):
        with s.at(turn=turn):
            s.tube("-9,-9,2.2 -11,-2,2.4", m.WOOD)
            s.box(-11, -13, 3, -7.5, material, 1.2)
            s.drum(3, -11, 10, -11, 1.7, m.STEEL)
    p.lightning(s, 0, 0, 12, 50)


def splashback(s: Sketch) -> None:
    for row in range(3):
        for column in range(3):
            x, y = column * 9 - 13.5, row * 9 - 13.5
            if (row, column) != (0, 2):
                s.box(x, y, x + 8.6, y + 8.6, m.WHITE if (row + column) % 2 else m.GLASS, 0.8)
    p.star(s, 0, 0, 10, 7, m.BLOOD, 0.5)
    s.tube("-2,4,1.4 -2,14,1 -2,16,1.6", m.BLOOD)


def chopping_block(s: Sketch) -> None:
    for x in (-9, 9):
        s.drum(x, 7, x * 1.2, 16, 2.2, m.LEATHER)
    s.box(-13, -2, 13, 9, m.WOOD, 1.2)
    s.slab("-10,-6 10,-6 13,-2 -13,-2", m.TAN, 0.5)
    s.line("-13,4 13,4", m.IRON, 1)
    s.gore(2, -2, 8)
    with s.at(-1, -12, 20, 0.75):
        p.cleaver(s)


def whetstone(s: Sketch) -> None:
    s.disc(-2, -1, 11, m.STONE)
    s.hoop(-2, -1, 7.5, 0.5, m.IRON)
    s.rod("-11,15 -2,-1 7,15", m.WOOD, 1.8)
    s.ball(-2, -1, 2.4, m.BRASS)
    for end in ("16,-15", "17,-8", "9,-17"):
        s.tube(f"7,-9,0.3 {end},1.2", m.SPARK)


def close_shave(s: Sketch) -> None:
    s.tube("-13,10,1.8 0,12,2.6 14,8,2", m.RED)
    with s.at(-12, 9, -48):
        s.slab("-3,-1 8,-1.6 27,-2 27,6 11,5.6 8,1.4 -3,1", m.STEEL, 1)
        s.patch("9,3 28,3 28,7 9,7", m.EDGE)
    s.ball(-12, 9.6, 1.5, m.GOLD)
    for x, y, r in ((10, -4, 3.4), (13, -1, 2.4), (8, 0, 2.2)):
        s.ball(x, y, r, m.FOAM)


def closing_time(s: Sketch) -> None:
    s.rod("-10,-3 0,-14 10,-3", m.BURLAP, 0.8)
    s.ball(0, -14, 1.8, m.GOLD)
    with s.at(0, 4, -8):
        s.box(-15, -8, 15, 8, m.BLUE, 1.4)
        p.dial(s, -6.5, 0, 5.4, m.GOLD)
        for x in (4.5, 10):
            s.box(x - 1.6, -5, x + 1.6, 5, m.WHITE, 0.5)


def damocles(s: Sketch) -> None:
    s.rod("0,-17 0,-10", m.PAPER, 0.5)
    s.slab("-3.4,-2 3.4,-2 3,9 0,15 -3,9", m.EDGE, 2.4)
    s.tube("0,-10 0,-3", m.VIOLET, 1.6)
    s.tube("-7,-1 0,-3 7,-1", m.GOLD, 1.4)
    s.hoop(0, 14, 12, 1.1, m.RUBY, ry=3.6)
    for _ in s.mirrored():
        s.tube("10,-13,0.3 10,-5,0.9", m.FROST)


def acid_reflux(s: Sketch) -> None:
    with s.at(-4, 6, size=0.7):
        p.stomach(s, m.GUT)
    s.tube("-6,-4,1.6 -5,-12,2.4 4,-14,2.8 11,-8,3 12,0,2.2", m.ACID)
    for x, y, r in ((12, 6, 2.2), (15, 11, 1.5), (9, 12, 1.2)):
        s.ball(x, y, r, m.ACID)
