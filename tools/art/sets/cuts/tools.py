"""The cuts that are swung, held out or thrown. A swing is clockwise, so the working side faces +y."""
from __future__ import annotations

from dataclasses import replace

from art.sets.held.fittings import (BLUED, BRASS, EDGE, MEAT, RED, SLOT, STEEL, WALNUT, Action, band, gleam, smear,
                                    studs)
from art.sets.held.hand_tools import BLADE, GRUB
from art.sets.icons import palette as m
from art.sets.icons import parts as p
from art.sets.icons.sketch import Sketch

COMB = replace(m.AMBER, light="#ffd060", dark="#e8a038", gloss=0.4, glow=0.35)
GRANITE = replace(m.STONE, light="#a8a8b4", dark="#787c8c", glow=0.1)


def fly(s: Sketch, x: float, y: float, size: float, turn: float = 0) -> None:
    with s.at(x, y, turn, size):
        s.ball(0, 0, 2.4, m.RAVEN, ry=1.6)
        for side in (-1, 1):
            with s.at(-1, side * 1.8, side * -35):
                s.ball(0, 0, 2.1, m.GHOST, ry=1.1)
        s.ball(2.4, 0, 1.2, m.RUBY, ry=1.5)


def nest(s: Sketch, swell: float = 0) -> None:
    for y, wide in ((9, 7), (4.6, 10.4), (-0.4, 11), (-5.2, 9), (-9.2, 5.6)):
        s.ball(0, y, wide + swell, COMB, ry=3.8)
    for x, y, size in ((1, 3.6, 3.2), (-5.6, -2, 1.7), (4.6, -4.4, 1.6)):
        s.pit(x, y, size, SLOT)
    p.grub(s, "1,3.6 4,6.4 8,6", 1.9, GRUB)


def long_cut(s: Sketch, action: Action) -> None:
    s.tube("-8,0 9,0", m.RAVEN, 2.7)
    p.bands(s, "-6,0 6,0", 4, 2.2, 0.9, m.FROST)
    with s.at(10, 0, (0, -7, 4)[action]):
        s.slab("0,-3.4 16,-3.4 30,-6.4 41,-12 39,-2 32,6 19,9.6 2,7.6", BLADE, 1)
        s.patch("0,-6 16,-6 42,-15 38,-8.6 29,-4 16,-1.4 0,-1.4", BLUED)
        s.patch("0,4.6 18,6 30,2.6 37,-4 41,-12 44,0 30,12 0,12", replace(m.FROST, glow=(0.6, 1, 0.8)[action]))
        glint = (9, 22, 4)[action]
        gleam(s, [(glint + 3, -0.6), (glint, 4)], 1.2, 0.8)
    band(s, 9.6, 6.4, BRASS, 2.6, y=1)


def fault_line(s: Sketch, action: Action) -> None:
    bend = (0, -4, 1.5)[action]
    s.tube([(-7, 0, 2.6), (12, 0, 2.4), (30, bend * 0.7, 2.7)], WALNUT)
    p.bands(s, "-5,0 10,0", 5, 2, 1.5, m.YELLOW)
    with s.at(34, bend, bend * 2):
        s.slab("-10,-12 -6,-15 8,-14 11,-9 10,7 0,18 -10,7", GRANITE, 2.4)
        s.patch("-12,8 12,8 0,20", EDGE)
        heat = (m.FIRE, m.SPARK, m.FIRE)[action]
        s.rod("0,14,0.6 -2.6,7,1.2 2.4,2,1.5 -2.4,-4,1.3 2,-9,1 0,-13,0.5", heat)
        s.rod("2.4,2,1 7.6,-1,0.4", heat)
        s.rod("-2.4,-4,0.9 -7.4,-6.6,0.4", heat)
    band(s, 22, 4, BLUED, y=bend * 0.4)


def waste_disposal(s: Sketch, action: Action) -> None:
    s.tube("-7,0 8,0", BLUED, 2.6)
    s.tube("8,-5 10,-11 18,-11 20,-6", STEEL, 1.3)
    s.drum(22, 0, 40, 0, 5, STEEL, 13)
    s.slab("5,-5 8,-7.6 23,-7.6 23,7.6 8,7.6 5,5", RED, 1.8)
    for x in (11, 15, 19):
        s.line([(x, -4), (x, 4)], m.SPARK if action == Action.STRIKE else SLOT, 0.9)
    s.disc(41, 0, 7.6, MEAT, ry=14)
    s.dot(41.6, 0, 5, SLOT, ry=10.4)
    for tooth in range(8):
        out_x, out_y = p.polar(1, tooth * 45 + action * 15)
        s.rod([(41 + out_x * 6.6, out_y * 12.6, 1.8), (41.4 + out_x * 2.4, out_y * 5.6, 0.3)], m.WHITE)
    s.hoop(41, 0, 7.8, 1.3, EDGE, ry=14.2)
    smear(s, "26,4 30,3 33,6 34,12 26,9")
    studs(s, "26,-2")


def flyblown(s: Sketch, action: Action) -> None:
    with s.at(3, -6):
        nest(s, (0, 0.9, -0.5)[action])
    for x, y, turn in (((16, -15, -30), (-9, -16, 200)), ((18, -7, 40), (-2, -21, -20)),
                       ((11, -20, 160), (-11, -9, -80)))[action]:
        fly(s, x, y, 1.1, turn)


WEAPONS = (long_cut, fault_line, waste_disposal, flyblown)
