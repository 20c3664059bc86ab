"""The weapons that carry what they throw in plain sight, and are seen to reload."""
from __future__ import annotations

from dataclasses import replace

from art.sets.icons import palette as m
from art.sets.icons import parts as p
from art.sets.icons.sketch import Sketch

from .fittings import (BLUED, BONE, BRASS, EDGE, GUT, LONG_MUZZLE, MEAT, RUST, SLOT, STEEL, WALNUT, WOOD, Action, band,
                       grip, smear, stock, studs)

ORANGE = replace(m.ORANGE, light="#ffa030", dark="#f88420", bump=0.006, glow=0.15)
MINCE = replace(MEAT, light="#ff7070", dark="#e03848", fibre=0.0, stain="#ffe0d0", stained=0.3, patch=1.3, glow=0.25)


def _sawblade(s: Sketch, radius: float) -> None:
    teeth = 10
    tooth = ((0, 0.72), (0.3, 0.9), (0.95, 1), (0.8, 0.74))
    with s.at(size=radius / 14):
        s.slab([p.polar(14 * reach, (i + turn) * 360 / teeth) for i in range(teeth) for turn, reach in tooth], EDGE)
        s.dot(0, 0, 9, STEEL)
        s.line([p.polar(9, turn) for turn in range(0, 361, 30)], BLUED, 0.45)
        smear(s, "6,5 9,1 12,2 16,0 15,10 6,16 3,12 5,9")


def sawblade_launcher(s: Sketch, action: Action) -> None:
    grip(s, BLUED)
    if action == Action.STRIKE:
        s.drum(24, 0, LONG_MUZZLE - 2, 0, 1.5, STEEL)
        p.bands(s, "33,0 40,0", 3, 3, 1, BRASS)
        band(s, LONG_MUZZLE - 1.5, 5, BLUED)
    else:
        with s.at((31, 0, 26)[action], 0, (0, 0, -100)[action]):
            _sawblade(s, (14, 0, 11.5)[action])
    s.drum(-8.6, -1, -4, -1, 3.6, BLUED)
    s.slab("-6,-5.5 -3,-7.5 13,-8.5 20,-3.4 31,-3 33.6,0 31,3 21,3.4 17,6.5 8,6 -6,3.5", ORANGE, 1.5)
    for x in (2, 6.6, 11.2):
        s.line([(x + 0.8, -5), (x - 0.8, -0.6)], m.SPARK if action == Action.STRIKE else SLOT, 1.1)
    s.ball(30, 0, 2.6, BLUED)
    studs(s, "19,0", material=STEEL)


def eye_ballista(s: Sketch, action: Action) -> None:
    tip_x, tip_y = ((21, 13.2), (28, 13.5), (24, 13.4))[action]
    nock = (9, 32, 17)[action]
    stock(s, WOOD)
    s.drum(4, 0.6, 38, 0.6, 3.2, WOOD, 2.8)
    band(s, 5, 4.4, BLUED, y=0.4)
    s.rod([(tip_x, -tip_y), (nock, 0), (tip_x, tip_y)], MEAT, 1)
    for side in (-1, 1):
        s.tube([(34, 0, 3), (32.5 + (tip_x - 21) * 0.2, side * 6, 2.6), (28 + (tip_x - 21) * 0.5, side * 11, 1.9),
                (tip_x, side * tip_y, 1.2)], BONE, melt=side > 0)
    if action == Action.STRIKE:
        s.tube("33,0,2.6 37,-1,1.8 40.5,1,1.4 44,0,0.8", MEAT)
        s.ball(34, 0, 2.4, BRASS)
        return
    radius = (7, 0, 5)[action]
    x = 31 + radius
    s.tube([(nock, 0, 1.2), (nock + 6, -1, 1.4), (x - 9, 0.6, 1.8), (x - 4, 0, 3.4)], MEAT)
    s.ball(x, 0, radius, replace(m.WHITE, glow=0.3))
    for side in (-1, 1):
        s.line([(x - radius, side * 1.5, 0.7), (x - radius * 0.6, side * 3, 0.45), (x - radius * 0.3, side * 4.6, 0.1)],
               MEAT)
    s.dot(x + radius * 0.26, 0, radius * 0.6, SLOT, ry=radius * 0.66)
    s.dot(x + radius * 0.26, 0, radius * 0.52, replace(m.GREEN, glow=0.6), ry=radius * 0.58)
    s.dot(x + radius * 0.32, 0, radius * 0.26, m.VOID, ry=radius * 0.32)
    s.relief.spot(x + radius * 0.12, -radius * 0.24, 0.9, 0.9, "#ffffff", glow=1)


def gut_hook(s: Sketch, action: Action) -> None:
    grip(s, WALNUT)
    if action == Action.STRIKE:
        s.tube([(22, 0), (29, -1.6), (36, 1.6), (LONG_MUZZLE - 1.6, 0)], GUT, 1.6)
    else:
        with s.at((27, 0, 23)[action], 0, (0, 0, -14)[action]):
            s.hoop(0, 0, 2.4, 1.1, STEEL)
            s.tube("2.6,0,1.8 5,-1.4,1.9 8,-6.4,2.1 13,-6.8,2.3 15.7,-1,2.3 14,6,2 9,9,1.5 3.6,7.4,0.25", EDGE)
            smear(s, "2,5 8,6 11,4 12,7 14,9 9,13 2,10")
    s.drum(-7, -0.6, 22, -0.6, 4.6, RUST, 3.8)
    band(s, -7, 5, BLUED, y=-0.6)
    band(s, 23, 4.6, BLUED, y=-0.4)
    with s.at(12, -0.8, (0, 130, 250)[action]):
        s.disc(0, 0, 8, SLOT)
        s.tube(p.spiral(0.6, (6, 3.6, 5)[action], (1.8, 1, 1.4)[action]), GUT, 1.55)
        s.hoop(0, 0, 8, 1.1, STEEL)


def flesh_masher(s: Sketch, action: Action) -> None:
    grip(s, WOOD)
    crank = (-7.6, 7.6, -3.6)[action]
    s.rod([(2, 0), (-2.4, 0), (-2.4, crank)], STEEL, 1.3)
    s.tube([(-3.8, crank, 1.6), (-6.8, crank, 2)], WOOD)
    for x, y, size in ((16.4, -11.4, 2.6), (24.6, -11.4, 2.6), (20.4, -11.8, 3)):
        s.ball(x, y + (0, 3, 1.4)[action], size, MINCE)
    s.slab("13.4,-10.6 27.6,-10.6 24,-5 24,0 17,0 17,-5", STEEL, 2.4)
    s.tube("14.2,-10.4 26.8,-10.4", EDGE, 1.1)
    droop, reach = ((1, 1), (-0.1, 0.95), (0.3, 0.5))[action]
    for y in (5.4, 1.8, -1.8, -5.4):
        fall = droop * (6.5 + y * 0.2) + y * 0.7 * (action == Action.STRIKE)
        length = reach * (9.6 - droop * (y + 5.4) * 0.4)
        s.tube([(33, y), (33.4 + length * 0.6, y + fall * 0.2), (33.4 + length, y + fall)], MINCE, 1.75)
    s.drum(0, 1, 30, 1, 4.2, STEEL, 5.6 + (action == Action.STRIKE))
    smear(s, "23,3 25,1.4 27,3 31,0 31,9 21,8 23,5")
    band(s, 5, 5.4, BLUED, 2.4, y=1)
    band(s, 32, 8.6, BLUED, 5)
    for y in (-5.4, -1.8, 1.8, 5.4):
        s.line([(31, y), (33, y)], SLOT, 0.5)


def trap_queen(s: Sketch, action: Action) -> None:
    """The trap lies on its side, with its jaws open along the aim."""
    grip(s, WALNUT)
    s.hoop(-5.6, 0, 2.4, 0.9, STEEL)
    s.slab("-4,-3.2 18,-3.2 18,4 -4,3.2", BLUED, 1.2)
    p.bands(s, [(2, 0), ((11, 15, 13)[action], 0)], 3, 3.8, 1.3, STEEL)
    for side in (-1, 1):
        with s.relief.at(19 - action % 2 * 0.6, 0, stretch=(1, side)), s.at(turn=(0, -20, -9)[action]):
            for x, y, tip_x, tip_y in ((9, 10.6, 11, 5.6), (15, 11.4, 16, 5), (21, 11, 21, 3.8)):
                s.slab([(x - 3.2, y), (x + 3.2, y), (tip_x, tip_y)], EDGE, 1.6)
            s.slab("-2,0 -1,7 4,12.6 12,14.8 22,14.4 24.6,10 13,10.6 6.4,9 3,5.4 2.4,0", RUST, 1.1)
            studs(s, "3,9 12,12.6 20.6,12.2", 0.8, STEEL)
    if action != Action.STRIKE:
        s.slab("20,-3.6 30,-5.4 26.4,-2 33,0 26.4,2 30,5.4 20,3.6", replace(BRASS, glow=0.4), 1.2)
    band(s, 19, 6, STEEL, 4)
    s.ball(21, 0, 2.2, m.RUBY)


WEAPONS = (sawblade_launcher, eye_ballista, gut_hook, flesh_masher, trap_queen)
