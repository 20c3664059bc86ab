"""Items that follow you about, or get up off the floor."""
from __future__ import annotations

from art.sets.icons import palette as m
from art.sets.icons import parts as p
from art.sets.icons.sketch import Sketch


def stray(s: Sketch) -> None:
    s.tube("-7,11 0,13 7,11", m.TEAL, 2.2)
    s.puff("5,-8 9,-16 9,-16 12,-6 9,-2", m.TAN)
    s.puff("0,-10 8,-7 10,2 6,10 0,11 -6,10 -10,2 -8,-7", m.TAN)
    s.puff("-6,-9 -12,-8 -15,2 -12,6 -9,0", m.LEATHER)
    s.dot(4.4, -2.4, 4, m.LEATHER)
    s.tube("1,8,2 1.5,13,2.2", m.TONGUE)
    s.ball(0, 5, 5.6, m.FAT, ry=4.2)
    s.ball(0, 3, 2.4, m.VOID, ry=1.7)
    for x in (-4.2, 4.2):
        p.eye(s, x, -2.4, 2.3, m.VOID)


def blowfly(s: Sketch) -> None:
    for x in (-5, 0, 5):
        s.rod([(x, 6), (x - 2, 11), (x, 14)], m.IRON, 0.8)
    s.ball(-7, 4, 8, m.BLUE, ry=6.4)
    s.line("-9,-2 -10,4 -9,10", m.VOID, 0.6)
    s.ball(2, 2, 5.6, m.SAPPHIRE)
    s.puff("1,-2 -3,-12 -9,-15 -10,-10 -5,-4", m.FROST, depth=0.2)
    s.puff("2,-2 2,-11 -1,-15 -4,-11", m.GHOST, depth=0.2)
    s.tube("10,4,1.2 13,9,1 15,10,1.6", m.IRON)
    s.ball(9, 0, 5, m.RUBY)


def larder_rat(s: Sketch) -> None:
    s.tube("-8,10,1.5 -14,7,1.3 -15,-2,1 -11,-8,0.5", m.SNOUT)
    s.puff("-9,12 -10,3 -4,-4 4,-2 5,12", m.STONE)
    s.ball(-2, -11, 4.4, m.SNOUT)
    s.puff("-3,-8 4,-10 14,-4 14,-4 5,0 -2,-1", m.STONE)
    s.ball(14, -4.4, 1.6, m.TONGUE)
    s.dot(5.5, -6, 1.4, m.RUBY)
    s.slab("3,4 15,2 15,12 3,12", m.YELLOW)
    for x, y in ((7, 8), (12, 6), (12, 10)):
        s.pit(x, y, 1.3, m.AMBER)
    s.tube("-1,3 4,6", m.SNOUT, 1.4)


def carrion_crow(s: Sketch) -> None:
    with s.at(turn=35):
        for side in (-1, 1):
            for tip in ((-12, 9), (-11, 14), (-6, 17), (0, 16)):
                s.tube([(1, side * 2, 3), (tip[0], side * tip[1], 1.3)], m.LEAD)
        s.slab("-6,-2 -15,-4 -13,0 -15,4 -6,2", m.RAVEN)
        s.ball(0, 0, 8, m.RAVEN, ry=4)
        s.ball(8, 0, 4, m.LEAD)
        s.tube("11.5,0,2 18,0,0.3", m.SPARK)
        s.dot(9, -1, 1.4, m.RUBY)


def squealer(s: Sketch) -> None:
    for _ in s.mirrored():
        s.puff("3,-8 10,-14 10,-14 11,-4", m.TONGUE)
        s.tube("13,-1 15,4 13,9", m.SPARK, 0.9)
    s.ball(0, 2, 10.5, m.SNOUT, ry=11.5)
    for _ in s.mirrored():
        s.line("7,-5.5 3,-3.6 7,-2.4", m.VOID, 0.7)
    s.pit(0, 8, 4.6, m.VOID, ry=4)
    s.dot(0, 10.4, 2.6, m.BLOOD, ry=1.4)
    s.ball(0, 1, 4.4, m.TONGUE, ry=3)
    for x in (-1.6, 1.6):
        s.dot(x, 1, 0.9, m.VOID)


def spare_head(s: Sketch) -> None:
    s.disc(0, 11, 15, m.STEEL, ry=4)
    s.disc(0, 10.4, 9, m.BLOOD, ry=2.2)
    s.puff("0,-13 7,-10 9,-2 7,7 0,10 -7,7 -9,-2 -7,-10", m.GHOUL)
    s.puff("-8,-7 -6,-14 2,-16 9,-9 2,-10", m.RUST)
    p.eye(s, -3.4, -3, 2.6, m.AMBER)
    s.line("2,-3 6,-2.4", m.VOID, 0.7)
    s.pit(0.5, 4.4, 4, m.VOID, ry=2.4)
    s.box(-1.4, 2, 1.2, 4.6, m.WHITE, 0.4)


def pet_leech(s: Sketch) -> None:
    s.tube("-14,11,2 -10,0,4.4 -3,-6,6 5,-2,5 9,7,4", m.BRUISE)
    p.bands(s, "-11,3 -8,-3 -3,-6", 3, 4.4, 0.5, m.VIOLET)
    s.tube("-1,0 3,-9", m.TEAL, 1.7)
    s.ball(9.5, 9, 4.6, m.TONGUE)
    s.pit(9.5, 9.5, 3, m.VOID)
    p.fangs(s, "7.6,7 11.4,7", 3, 2.6, 0.8)
    for x in (5.4, 10.6):
        p.eye(s, x, 1.6, 2.3, m.VOID)
    with s.at(11, -11, 15, 0.42):
        p.heart(s)


def apprentice(s: Sketch) -> None:
    s.puff("-10,16 -10,16 -7,8 7,8 10,16 10,16", m.TEAL)
    for x in (-10.0, 10.0):
        s.ball(x, 2, 3.2, m.SNOUT)
    s.ball(0, 2, 8.6, m.SKIN)
    for x in (-3.4, 3.4):
        p.eye(s, x, 1, 2.3)
    s.line("-4,6 0,7 4,6", m.VOID, 0.7)
    s.box(-1.8, 6.6, 1.8, 9.4, m.WHITE, 0.4)
    with s.at(0, -5, -14):
        s.slab("-12,2 -9,-7 0,-11 9,-7 12,2", m.WHITE, 1.4)
        s.line("-11,-0.6 11,-0.6", m.RED, 1)


def black_pudding(s: Sketch) -> None:
    s.tube("-2,-3 -8,-7 -7,-12 -14,-14", m.BURLAP, 1.2)
    s.ball(4, 5, 10.5, m.BRUISE.tinted("#8c5068", "#542c44"))
    for x, y in ((0, 2), (7, 0), (9, 7), (2, 9), (5, 5), (-3, 7), (6, 12)):
        s.dot(x, y, 1.2, m.FAT)
    s.ball(-3.4, -3.4, 2.2, m.BURLAP)
    s.hoop(-6, -6, 23, 0.7, m.WHITE, arc=(88, 112))


def meat_puppet(s: Sketch) -> None:
    for x, y in ((-11.0, 0), (0, -4), (11, 3)):
        s.rod([(x, -13), (x, y)], m.PAPER, 0.5)
    s.tube("-13,-14 13,-12", m.WOOD, 1.7)
    for path in ("0,4 -7,5 -11,0", "0,4 7,1 11,4", "-2,8 -5,12 -4,16", "2,8 7,10 8,15"):
        s.tube(path, m.SAUSAGE, 2)
    s.ball(0, 5, 5, m.MEAT, ry=6)
    s.ball(0, -3, 4.4, m.MEAT)
    for across in (-1.7, 1.7):
        s.dot(across, -3.4, 1.2, m.GEM)


def long_pork(s: Sketch) -> None:
    p.bone(s, -10, -12, -5, -5, 1.8)
    s.tube("-6,-6,5.4 -1,3,5 2,9,3.4", m.SNOUT)
    s.puff("-2,8 5,6 15,10 14,14 -2,14", m.SNOUT, melt=True)
    p.beads(s, "15,10 14,14", 3, 1.5, m.SKIN)
    with s.at(-6.4, -6.6, -35):
        s.disc(0, 0, 5.6, m.MEAT, ry=2.6)
    p.bands(s, "-3,0 1,6", 2, 4.8, 0.6, m.BURLAP)
    s.tube("6,2 9,-4 13,-5", m.GREEN, 1.4)


def skittles(s: Sketch) -> None:
    for x, y, turn in ((10, -1, 28), (0, -3, -8)):
        with s.at(x, y, turn):
            s.tube("0,-10,2.6 0,-5,1.6 0,3,4.2 0,10,2.6", m.WHITE)
            s.line("-2,-5 2,-5", m.RED, 0.9)
    s.ball(-8, 8, 7.4, m.MEAT)
    for x, y in ((-10, 5), (-6, 5), (-8, 9)):
        s.pit(x, y, 1.3, m.VOID)


def effigy(s: Sketch) -> None:
    s.tube("-11,2 11,2", m.BURLAP, 2.8)
    for _ in s.mirrored():
        s.tube("2,7 6,14", m.BURLAP, 3)
        s.slab("2,-12 8,-16 7,-8", m.BURLAP)
    s.ball(0, 4, 5.4, m.BURLAP, ry=6.6)
    s.ball(0, -7, 7, m.BURLAP, ry=6)
    s.dot(-3, -8, 1.8, m.VOID)
    s.line("1.6,-9.6 4.6,-6.6", m.VOID)
    s.line("4.6,-9.6 1.6,-6.6", m.VOID)
    s.ball(0, -4.4, 2.4, m.SNOUT, ry=1.7)
    for (x, y), bead in (((13, -6), m.RUBY), ((-13, 10), m.SAPPHIRE)):
        s.rod([(0, 4), (x, y)], m.EDGE, 0.6)
        s.ball(x, y, 2.2, bead)
