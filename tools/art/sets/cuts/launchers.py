"""The cuts that carry what they throw in plain sight."""
from __future__ import annotations

from dataclasses import replace

from art.sets.held.fittings import (BLUED, BONE, BRASS, EDGE, MEAT, RED, SLOT, STEEL, WALNUT, WOOD, Action, band, grip,
                                    stock)
from art.sets.icons import palette as m
from art.sets.icons import parts as p
from art.sets.icons.sketch import Sketch

BROWNED = replace(MEAT, light="#d88048", dark="#984428", fibre=0.0, bump=0.08, grain=1.6, glow=0.2)
TEAL = replace(m.TEAL, glow=0.15)
CHEESE = replace(m.YELLOW, gloss=0.3, glow=0.2)


def rimmed_saw(s: Sketch, r: float) -> None:
    p.sawblade(s, 0, 0, r, 8)
    s.hoop(0, 0, r * 0.52, r * 0.13, TEAL)
    s.ball(0, 0, r * 0.24, BRASS)


def bloodshot(s: Sketch, r: float, look: float = 0) -> None:
    s.ball(0, 0, r, replace(m.WHITE, glow=0.3))
    for turn in (120, 165, 205, 245):
        s.line([(*p.polar(r, turn), r * 0.1), (*p.polar(r * 0.6, turn + 12), r * 0.07), (*p.polar(r * 0.2, turn), 0.1)],
               MEAT)
    for share, material in ((0.6, SLOT), (0.52, replace(m.AMBER, glow=0.6)), (0.25, m.VOID)):
        s.dot(r * 0.3, look, r * share, material)
    s.relief.spot(r * 0.14, look - r * 0.25, r * 0.12, r * 0.12, "#ffffff", glow=1)


def skirting_saw(s: Sketch, action: Action) -> None:
    grip(s, BLUED)
    if action != Action.STRIKE:
        with s.at((33, 0, 28)[action], 0, action * 11):
            rimmed_saw(s, (12, 0, 9.6)[action])
    for side in (-1, 1):
        flare = (0, 1, 0.4)[action]
        s.tube([(14, side * 3), (19, side * 9), (27, side * (12 + flare)), (35, side * (12 + flare))], BRASS, 1.4)
        s.ball(35, side * (12 + flare), 1.8, RED)
    s.slab("-7,-5 -4,-7.6 12,-7.6 21,-2.4 21,2.4 14,6 -7,3.5", TEAL, 1.5)
    s.hoop(6, -1.4, 3.8, 0.9, BRASS, ry=(2, 3.8, 1.2)[action])
    s.ball(6, -1.4, 1.5, m.SPARK if action == Action.STRIKE else BONE)


def roving_eye(s: Sketch, action: Action) -> None:
    stock(s, m.VIOLET)
    s.drum(3, 0, 13, 0, 3.4, BRASS)
    s.drum(12, 0, 21, 0, 4.8, m.VIOLET)
    s.drum(20, 0, 29, 0, 6, BRASS, 7.6)
    if action == Action.STRIKE:
        s.tube("28,0,3 34,-2,2 39,2,1.4 43,0,0.7", MEAT)
    else:
        with s.at((35.4, 0, 32)[action]):
            bloodshot(s, (9, 0, 6.4)[action], (0, 0, -1)[action])
    for side in (-1, 1):
        s.tube([(27, side * 6, 2), (30, side * 9.6, 2), (36, side * (10.6 + action % 2 * 2), 1.3)], MEAT)
        for x in (31, 34.6):
            s.tube([(x, side * 10.6, 0.8), (x + 1.6, side * 14, 0.3)], m.RAVEN)


def meatballer(s: Sketch, action: Action) -> None:
    grip(s, WOOD)
    for x, y in ((17, -10.4), (24, -10.4), (20.5, -11.8))[:(3, 2, 2)[action]]:
        s.ball(x, y + action % 2 * 2, 3, BROWNED)
    s.slab("13,-9.6 28,-9.6 25,-3 16,-3", STEEL, 2)
    if action != Action.STRIKE:
        s.ball((37.4, 0, 34)[action], 0, (7, 0, 5.6)[action], BROWNED)
        s.line("37,-6 38.4,-2.6 37,0.6", RED, 1.5)
    s.drum(-5, 0, 14, 0, 3.6, BONE)
    for y in (-2.6, 2.6):
        s.ball(-5, y, 3, BONE)
    s.puff("10,-3.6 18,-6 32,-8.6 32,-8.6 32,8.6 32,8.6 18,7.6 10,4", RED, depth=0.7)
    for x, y in ((17, 1), (22, -3), (22, 4), (27, 0.4)):
        s.dot(x, y, 1.3, BONE)
    band(s, 32 + action % 2 * 2, 9.6, STEEL, 3.2)


def cheese_wire(s: Sketch, action: Action) -> None:
    grip(s, WALNUT)
    slack = (0, -7, 2)[action]
    s.tube([(41.6, -12), (41.6 + slack, 0), (41.6, 12)], replace(EDGE, glow=0.9), 0.75)
    for side in (-1, 1):
        s.tube([(20, 0, 2.2), (26, side * 7, 1.9), (33, side * 11, 1.6), (41, side * 12, 1.4)], STEEL)
        s.drum(38, side * 12.4, 44.4, side * 12.4, 2.1, WOOD)
    s.slab("-6,-3.2 22,-3.2 22,3.6 -6,3.2", BLUED, 1.2)
    with s.at(13, -1, (0, 25, -14)[action]):
        s.slab("-8,5.6 -8,-3 7,-7.6 10,-1 10,5.6", CHEESE, 1.4)
        for x, y, size in ((-3.6, 1.6, 1.7), (3, -2, 2), (5.6, 3, 1.3)):
            s.pit(x, y, size, m.AMBER)


WEAPONS = (skirting_saw, roving_eye, meatballer, cheese_wire)
