"""The active items."""
from __future__ import annotations

from . import palette as m
from . import parts as p
from .sketch import Sketch


def bone_nova(s: Sketch) -> None:
    p.star(s, 0, 0, 13, 8, m.FIRE, 0.6)
    with s.at(turn=22.5):
        for _ in s.around(8):
            p.bone(s, 7, 0, 14, 0, 1.15)
    s.ball(0, 0, 4, m.SPARK)


def offal_bomb(s: Sketch) -> None:
    s.tube("3,-7 6,-13 11,-11", m.BURLAP, 1.1)
    s.ball(-2, 4, 11, m.CLOT)
    for path in ("-10,-2 -3,-4 6,0", "-12,4 -4,2 2,6 8,5", "-9,10 -3,9 3,12"):
        s.tube(path, m.GUT, 2.3)
    s.drum(1.5, -4.5, 3.5, -9, 3.6, m.IRON)
    p.star(s, 12, -10, 5, 6, m.SPARK)


def blood_transfusion(s: Sketch) -> None:
    s.tube("-3,9 -1,14 8,14 12,7 12,-2", m.BLOOD, 1.1)
    s.tube("12,-1,1.8 12,-4,1.4 12,-12,0.3", m.EDGE)
    s.hoop(-3, -13, 2, 0.9, m.GHOST)
    s.puff("-12,-12 -12,-12 6,-12 6,-12 6.5,5 -3,10 -12.5,5", m.GHOST, depth=0.5)
    s.patch("-11.4,-7 5.4,-7 5.2,4.4 -3,8.6 -11.2,4.4", m.BLOOD)
    s.line("-3,-3.5 -3,3.5", m.WHITE, 1.2)
    s.line("-6.5,0 0.5,0", m.WHITE, 1.2)


def cleaver_storm(s: Sketch) -> None:
    for x, y, reach in ((1, 14, 2), (-1, 10, 5), (0, 5, 8), (1, -1, 11), (0, -7, 13.5)):
        s.hoop(x, y, reach, 1.5, m.ICE, ry=1 + reach * 0.22)
    with s.at(-5, -9, 25, 0.62, flip=True):
        p.cleaver(s, m.RED)
    with s.at(6, 1, -25, 0.68):
        p.cleaver(s, m.RED)


def butchers_bell(s: Sketch) -> None:
    with s.at(turn=18):
        s.tube("0,-15,2.6 0,-8,1.5", m.WOOD)
        s.ball(2, 12, 3, m.STEEL)
        s.puff("0,-8 6,-5 8,3 12,9 12,9 -12,9 -12,9 -8,3 -6,-5", m.BRASS)
        s.tube("-12,9 0,10 12,9", m.GOLD, 1.5)
    for _ in s.mirrored():
        s.hoop(0, -1, 14, 0.8, m.SPARK, arc=(-50, -15))


def marrow_draught(s: Sketch) -> None:
    s.tube("5,-4 12,-4 13,5 5,9", m.BONE, 2)
    s.drum(-3, -7, -3, 13, 8.5, m.AMBER)
    for y in (-2, 12):
        s.drum(-3, y - 1.5, -3, y + 1.5, 9.2, m.BONE)
    for x, y, r in ((-9, -8, 4), (-3, -10, 5), (3, -8, 4), (-7, -3, 2.2)):
        s.ball(x, y, r, m.WHITE, melt=x > -9)


def slaughter_time(s: Sketch) -> None:
    s.puff("-8,-12 8,-12 6,-5 1.6,0 6,5 8,12 -8,12 -6,5 -1.6,0 -6,-5", m.GLASS)
    s.patch("-5.6,-7 5.6,-7 0.7,-1 0.7,6 7,11 -7,11 -0.7,6 -0.7,-1", m.BLOOD)
    for _ in s.mirrored():
        s.tube("10.5,-12 10.5,12", m.BONE, 1.1)
    for y in (-13, 13):
        s.drum(0, y - 2, 0, y + 2, 12.5, m.COPPER)


def panic_room(s: Sketch) -> None:
    s.box(-12, -15, 12, 15, m.YELLOW)
    for y in range(-15, 13, 6):
        s.patch([(-12, y + 3), (12, y - 3), (12, y), (-12, y + 6)], m.VOID)
    s.box(-8.5, -11.5, 8.5, 15, m.STEEL, 1.2)
    s.pit(0, -6, 3, m.FROST, ry=2.4)
    with s.at(0, 5):
        for _ in s.around(3):
            s.tube("0,0 0,-5", m.RED, 0.9)
    s.hoop(0, 5, 5, 1.1, m.RED)


def skinners_coin(s: Sketch) -> None:
    s.slab([p.polar(14.5, 22.5 + i * 45) for i in range(8)], m.STEEL, 1.6)
    s.pit(0, 0, 10.4, m.CLOT)
    with s.at(size=0.75):
        p.skull(s, m.STEEL, m.GEM)


def gut_reroll(s: Sketch) -> None:
    p.arrow_arc(s, 10.5, -170, -50, 2.8, m.GUT)
    p.arrow_arc(s, 10.5, 10, 130, 2.8, m.MEAT)
    p.star(s, 0, 0, 5.4, 4, m.SPARK)
