"""Items that keep the butcher alive."""
from __future__ import annotations

from . import palette as m
from . import parts as p
from .sketch import Sketch


def iron_stomach(s: Sketch) -> None:
    p.stomach(s, m.STEEL)
    s.line("-2,0 5,1 13,-1", m.VOID, 0.45)
    p.beads(s, "0,3 5,4 11,2", 4, 1, m.BRASS)
    s.drum(-3, -16, -2.6, -12, 3.6, m.BRASS)
    s.drum(-13, 10, -13, 14, 3.4, m.BRASS)
    s.gore(3, 11, 8, 0.45)


def ghoul_heart(s: Sketch) -> None:
    p.organ_heart(s, m.GHOUL, m.BRUISE)
    s.pit(-4.5, 2, 2.4, m.VOID)
    s.dot(-4.5, 2, 1.2, m.SPARK)


def twin_hearts(s: Sketch) -> None:
    with s.at(-5, -5, -18, 0.9):
        p.heart(s, m.TONGUE)
    with s.at(5, 5, 16, 0.9):
        p.heart(s)
    p.stitches(s, "-5,3 -2,-2 5,-3", 3, m.WHITE)


def rendered_fat(s: Sketch) -> None:
    s.tube("7,-3 16,-13", m.WOOD, 2.1)
    s.disc(-2, 4, 13, m.IRON, ry=10.5)
    s.hoop(-2, 4, 13, 1.2, m.LEAD, ry=10.5)
    s.puff("-11,4 -5,-2 5,-1 8,6 2,11 -7,10", m.YELLOW, depth=0.2)
    s.slab("-7,-2 -2,-5 4,-2 4,5 -1,8 -7,5", m.FAT, 1.2)
    s.patch("-7,-2 -2,-5 4,-2 -1,1", m.WHITE)


def gristle_cord(s: Sketch) -> None:
    s.tube("3,3 10,8 9,14 2,13", m.FAT, 2)
    with s.at(turn=-40):
        for reach, girth in ((15, 7.4), (11.6, 3.6)):
            for _ in s.mirrored():
                s.tube([(0, -girth / 3), (reach * 0.6, -girth), (reach, 0), (reach * 0.6, girth), (0, girth / 3)],
                       m.FAT, 1.9)
        p.bands(s, "-3,0 3,0", 3, 3.4, 1.8, m.MEAT)


def bone_plate(s: Sketch) -> None:
    p.shield(s, m.TEAL, m.BONE)
    for _ in s.mirrored():
        for y in (-6, -1.5, 3):
            s.line([(1, y), (4, y + 0.4), (7 - y * 0.25, y - 1.6)], m.LEATHER, 0.7)
    s.tube("0,-9,1.8 0,9,1", m.WHITE)


def second_stomach(s: Sketch) -> None:
    with s.at(5, -4, size=0.8, flip=True):
        p.stomach(s, m.ICE)
    with s.at(-2, 4, size=0.85):
        p.stomach(s, m.TONGUE)
        p.stitches(s, "2,7 6,2 7,-4", 4, m.WHITE, 2)


def tanned_hide(s: Sketch) -> None:
    s.puff("0,-15 4,-10 13,-13 13,-13 9,-4 9,4 14,12 14,12 4,10 0,15 0,15 -4,10 -14,12 -14,12 -9,4 -9,-4 "
           "-13,-13 -13,-13 -4,-10", m.TAN, depth=0.3)
    for spot in ("-5,-6,2.6 -2,-4,3", "5,3,3 3,5,2.4", "-5,5,1.8 -5,6,1.4", "5,-6,1.4 6,-7,1.4"):
        s.line(spot, m.CLOTH)


def dead_mans_clock(s: Sketch) -> None:
    for _ in s.mirrored():
        s.tube("6,9,1.6 10,15,1.2", m.BONE)
        with s.at(8.5, -10, 35, 0.48):
            p.skull(s)
    p.dial(s, 0, 3, 10, m.COPPER)


def worm_gut(s: Sketch) -> None:
    path = "-13,12,1.6 -7,12,3 8,12,3.3 11,6,3.3 4,3,3.3 -7,3,3.3 -10,-3,3.3 -3,-6,3.3 4,-7,3.4 7,-11,4"
    s.tube(path, m.GUT)
    for x, y, turn in p.spaced(path, 17)[1:-2]:
        with s.at(x, y, turn):
            s.line("0,-3 0.6,0 0,3", m.CLOT, 0.35)
    s.pit(8, -11.5, 2.2, m.VOID)


def gluttons_gut(s: Sketch) -> None:
    links = ("-13,-5 -7,-10 1,-10", "7,-9 12,-4 12,3", "9,9 2,12 -5,11", "-10,7 -8,1 0,0")
    s.tube("-16,0 -13,-5 1,-10 7,-9 12,3 9,9 -5,11 -10,7 0,0 6,1", m.FAT, 1.1)
    for link in links:
        s.tube(link, m.SAUSAGE, 3.7)


def iron_lung(s: Sketch) -> None:
    for _ in s.mirrored():
        s.puff("4,-7 8,-9 13,0 14.5,12 9,13 3,8", m.LEAD)
        for y in (1, 4.5, 8):
            s.line([(7, y), (11.5, y + 1)], m.FROST, 0.75)
        s.tube("0,-6 3,-3 6,-3", m.COPPER, 1.6)
    s.tube("0,-14 0,-6", m.COPPER, 2)
    p.bands(s, "0,-14 0,-8", 3, 2.2, 0.8, m.BRASS)


def hollow_bones(s: Sketch) -> None:
    with s.at(-1, 0, -20, 0.95, flip=True):
        p.wing(s, m.GHOST)
    p.bone(s, -8, 11, 10, -7, 2.6)
    for x in (-3, 1, 5):
        s.pit(x, 3 - x, 1.3, m.VOID)


def meat_grinder(s: Sketch) -> None:
    s.rod("8,1 13,1 13,-9 17,-9", m.STEEL, 1.2)
    s.drum(0, 4, 0, 14, 2.6, m.STEEL, 7)
    s.ball(0, -12, 6, m.MEAT, ry=3.6)
    s.drum(0, -11, 0, -2, 8, m.STEEL, 3)
    s.drum(-8, 1, 9, 1, 5, m.STEEL)
    for y in (-2.5, 0.5, 3.5):
        s.tube([(-9, y), (-13.5 + y * 0.6, y + 2.5), (-14 + y * 0.8, y + 10)], m.MEAT, 1.4)
    s.drum(-10, 1, -7, 1, 6.2, m.GOLD)
    s.gore(-3, -7, 8)


def second_skin(s: Sketch) -> None:
    s.puff("0,-14 9,-12 12,-3 9,8 3,15 -4,14 -10,7 -12,-3 -9,-12", m.SKIN, depth=0.6)
    s.patch("1,-15 -1,-8 2,-3 1,3 13,5 13,-15", m.GHOUL)
    p.stitches(s, "1,-13 -1,-8 2,-3 1,3 10,4.5", 7)
    for _ in s.mirrored():
        s.pit(5.4, -3.5, 2.9, m.VOID, ry=2.2)
    s.pit(-0.5, 9, 4, m.VOID, ry=2)
