"""Items that trade in money, health or ammo."""
from __future__ import annotations

from art.sets.icons import palette as m
from art.sets.icons import parts as p
from art.sets.icons.sketch import Sketch


def hush_money(s: Sketch) -> None:
    for x, turn in ((-5, -18), (4, 12)):
        with s.at(x, -6, turn):
            s.box(-5, -9, 5, 6, m.GREEN, 0.5)
            s.dot(0, -4, 2.6, m.GHOUL)
    s.box(-14, -2, 14, 14, m.PAPER, 0.8)
    s.line("-14,-2 0,7 14,-2", m.TAN, 0.6)
    s.ball(0, 7, 3.4, m.BLOOD)


def loose_change(s: Sketch) -> None:
    for x, height in ((-8, 4), (3, 2)):
        for level in range(height):
            y = 13 - level * 3.2
            s.drum(x, y - 2.4, x, y, 6, m.GOLD)
        s.disc(x, 13.6 - height * 3.2, 6, m.YELLOW, ry=2)
    with s.at(9, -9, 30):
        s.disc(0, 0, 6.4, m.GOLD, ry=4.6)
        s.hoop(0, 0, 4, 0.5, m.AMBER, ry=2.6)
    s.tube("-6,-5,0.2 -3,-11,0.7 2,-13,1", m.WHITE)


def pound_of_flesh(s: Sketch) -> None:
    s.tube("0,-12 0,13", m.BRASS, 1.3)
    s.disc(0, 13.5, 6.5, m.BRASS, ry=2)
    s.tube("-11,-7 11,-13", m.GOLD, 1.2)
    for x, y in ((-10, -7), (10, -13)):
        s.rod([(x - 5, y + 13), (x, y), (x + 5, y + 13)], m.STEEL, 0.45)
    with s.at(-10, 2, size=0.48):
        p.heart(s)
    s.tube("10,-1,2 10,-5,2 10,-8,0.5", m.COPPER)
    for x, y in ((-10, 7), (10, 1)):
        s.ball(x, y, 5.8, m.GOLD, ry=1.8)


def price_tag(s: Sketch) -> None:
    with s.at(turn=-35):
        s.slab("-6,-8 14,-8 14,8 -6,8 -13,0", m.YELLOW, 1)
        s.pit(-7.5, 0, 1.7, m.VOID)
        s.line("8,-4 3,-5 1,-2 7,1.6 6,5 0,4", m.RED, 1.2)
        s.line("4,-7 4,7", m.RED, 0.7)
    s.tube("-6,4 -13,3 -14,-4 -9,-10", m.WHITE, 0.7)


def doggy_bag(s: Sketch) -> None:
    p.bone(s, 2, -5, 8, -13, 1.6)
    s.slab("-11,-7 -7,-9 -4,-7 0,-9 4,-7 8,-9 8,15 -11,15", m.BURLAP, 1.2)
    s.slab("8,-9 13,-5 13,12 8,15", m.TAN, 0.6)
    with s.at(-1.5, 4, size=0.52):
        p.heart(s)


def empty_threat(s: Sketch) -> None:
    with s.at(2, 1, 140):
        s.tube("-7,0,3 -11,10,3.2", m.WOOD)
        s.box(-9, -5, 3, 2, m.LEAD, 1.2)
        s.drum(3, -3, 14, -3, 2.1, m.STEEL)
        s.drum(-4, -2, 3, -2, 4, m.STEEL)
        s.hoop(-3, 4, 2.8, 0.7, m.STEEL)
    for start in (190, 10):
        s.hoop(0, 0, 15, 0.9, m.ORANGE, arc=(start, start + 70))
