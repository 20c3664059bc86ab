"""Perks that change what happens in a fight."""
from __future__ import annotations

from art.sets.icons import palette as m
from art.sets.icons import parts as p
from art.sets.icons.sketch import Sketch


def opening_cut(s: Sketch) -> None:
    for _ in s.mirrored():
        s.slab("3,10 15,4 15,10 5,15", m.RED, 0.6)
        s.tube("11,-14,0.2 11,-4,0.9", m.FROST)
    with s.at(3, -3, 90, 0.9):
        p.cleaver(s)


def loose_teeth(s: Sketch) -> None:
    for x, y, turn, size in ((-10, 10, -40, 0.45), (-10, -8, 30, 0.4), (5, 0, 15, 1)):
        with s.at(x, y, turn, size):
            s.puff("0,-8 5,-10 9,-6 7,3 5,12 5,12 2,4 -2,4 -5,12 -5,12 -7,3 -9,-6 -5,-10", m.WHITE)
            s.dot(5, 10, 2.6, m.BLOOD)
            s.dot(-5, 10, 2.6, m.BLOOD)
    s.dot(9, -5, 2.4, m.GOLD)


def maggot_farm(s: Sketch) -> None:
    s.puff("-15,9 -9,2 4,1 15,7 11,14 -8,15", m.MEAT, depth=0.5)
    for x, path in ((-8, "-8,7 -11,-1 -9,-7"), (0, "0,6 2,-4 -1,-13"), (8, "8,8 11,2 13,-4")):
        s.pit(x, 7.5, 3.6, m.VOID, ry=2)
        p.grub(s, path, 2.9)


def dug_in(s: Sketch) -> None:
    s.tube("3,-12 0,2", m.WOOD, 1.6)
    s.tube("-2,-14 8,-12", m.RED, 1.8)
    s.slab("-6,-1 7,1 5,11 -7,9", m.STEEL, 1.2)
    s.puff("-15,15 -15,15 -10,8 0,7 10,9 15,15 15,15", m.TAN, depth=0.5)
    p.beads(s, "-12,4 -14,-1", 2, 1.3, m.TAN)


def heavy_tread(s: Sketch) -> None:
    s.disc(0, 9, 16, m.STONE, ry=6.5)
    for path in ("0,8 -7,10 -10,9 -15,11", "0,8 3,12 2,15", "0,8 9,9 11,12 15,10"):
        s.rod(path, m.FIRE, 0.8)
    s.puff("-10,-12 -10,-12 1,-12 1,-12 2,-4 11,-2 13,5 13,5 -10,5 -10,5", m.GREEN)
    s.box(-11, -14, 2, -11, m.WHITE)
    s.box(-11, 4, 14, 8, m.LEATHER)


def hiccups(s: Sketch) -> None:
    s.slab("-9,4 -13,15 -1,7", m.WHITE)
    s.ball(0, -2, 15, m.WHITE, ry=11)
    for path in ("-9,-7 -9,3", "-4.5,-7 -4.5,3", "-9,-2 -4.5,-2", "-0.5,-7 -0.5,3", "9,-6 5,-7 3.5,-2 5,3 9,2"):
        s.line(path, m.RED, 1.05)
    s.ball(11, 12, 2.6, m.ICE)
