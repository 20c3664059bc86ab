"""His seven guns, in the frame of sets/held. They are government issue: steel and enamel, with no meat on them."""
from __future__ import annotations

from dataclasses import replace

from art.sets.held.fittings import (BLUED, BRASS, COPPER, EDGE, LONG_MUZZLE, RED, SHORT_MUZZLE, SLOT, STEEL, WALNUT,
                                    WOOD, Action, band, gleam, grip, smear, stock, studs)
from art.sets.icons import palette as m
from art.sets.icons import parts as p
from art.sets.icons.sketch import Sketch

DARK = replace(BLUED, light="#606c84", dark="#465068")
ORANGE = replace(m.ORANGE, bump=0.006, glow=0.2)
YELLOW = replace(m.YELLOW, bump=0.006, glow=0.15)
OLIVE = replace(m.OLIVE, light="#a4b458", dark="#78903c", bump=0.006, glow=0.15)
PLASMA = replace(m.ACID, light="#78ff58", dark="#30d840", glow=0.9)
HOT_PLASMA = replace(PLASMA, light="#f4ffe0", dark="#c8ffa0", glow=1.0)
PILOT = replace(m.SAPPHIRE, light="#78d0ff", dark="#3898ff", glow=0.9)


def pistol(s: Sketch, action: Action) -> None:
    grip(s, WALNUT, DARK)
    s.drum(18, 0, SHORT_MUZZLE - 0.5, 0, 2, BRASS)
    s.slab("-3,0 26,0 25,4.6 -2,4.6", DARK)
    with s.at((0, -7, -3)[action]):
        s.box(27, -6, 30, -3, RED, 0.5)
        s.box(-3, -6, 1, -3, DARK, 0.5)
        s.slab("-5,-2 -3,-4.4 31,-4.4 32.5,-3 32.5,2.2 -5,2.2", STEEL, 1.2)
        for x in (-1.4, 1, 3.4):
            s.line([(x, -2.8), (x - 0.6, 1)], DARK, 0.5)
        s.line("12,-2.2 17,-2.2", m.SPARK if action == Action.STRIKE else SLOT, 1.1)
        gleam(s, "20,-3 29,-3", 0.45)
    if action == Action.RECOVER:
        s.drum(14, -9, 18, -11, 1.5, BRASS)


def shotgun(s: Sketch, action: Action) -> None:
    stock(s, WOOD)
    s.drum(14, 4.2, 40, 4.2, 2.1, DARK)
    s.drum(14, -0.8, LONG_MUZZLE - (1, 3, 1)[action], -0.8, 2.8, STEEL)
    band(s, 38.5, 5.2, DARK, 2.4, y=1.4)
    s.ball(41, -4.2, 1.1, BRASS)
    with s.at((0, 1, -7)[action]):
        s.tube("23,4.8 33,4.8", WOOD, 3.5)
        for x in (23, 26.3, 29.6, 33):
            s.line([(x, 2.6), (x, 7.4)], m.LEATHER, 0.55)
    s.slab("1,-2 4,-5 18,-5 18,5.4 3,5.4", DARK, 1.2)
    for x in (6.5, 10.5, 14.5)[:(3, 2, 2)[action]]:
        s.drum(x, -3.4, x, 3, 1.7, RED)
        s.drum(x, 2.4, x, 4.6, 1.85, BRASS)
    if action == Action.RECOVER:
        with s.at(19, -10, -25):
            s.drum(-2, 0, 4.5, 0, 2, RED)
            band(s, -3, 2.3, width=2.4)


def chaingun(s: Sketch, action: Action) -> None:
    grip(s, DARK)
    for y in ((-4.2, 4.2, 0), (-4.8, 4.8, -1.7, 1.7), (-3.2, 3.2))[action]:
        s.drum(18, y, LONG_MUZZLE - 1, y, 1.9, STEEL)
        if action:
            s.line([(41.5, y), (43.5, y)], m.FIRE, 1.6)
    for x in (28, 38.5):
        band(s, x, 7.2, DARK, 2.8)
    for x, y in ((14, 7), (15.2, 10.2), (17.6, 13)):
        s.tube([(x - 3 + action, y, 1.5), (x + 2 + action, y, 1.5), (x + 5.5 + action, y, 0.5)], BRASS)
    s.tube("4,-5 6,-8.6 15,-9 17,-6", DARK, 1.2)
    s.drum(-6, 0, 2, 0, 4, DARK, 5.4)
    s.drum(1, 0, 21, 0, 6.6, YELLOW)
    for x in (7.5, 13.5):
        s.patch([(x + 1, -6.4), (x + 4, -6.4), (x, 6.4), (x - 3, 6.4)], SLOT)
    band(s, 20.5, 7.4, STEEL, 2.6)


def chainsaw(s: Sketch, action: Action) -> None:
    for index in range(7):
        x = 23 + index * 4 + (0, 1.3, 2.7)[action]
        for side in (-1, 1):
            s.slab([(x - 1.8, side * 4), (x + 1.8, side * 4), (x + side * -1.6, side * 7.6)], EDGE, 0.4)
    for turn in (-50, 0, 50):
        with s.at(48, 0, turn + action * 16):
            s.slab("4,-1.8 4,1.8 7.6,1.4", EDGE, 0.4)
    s.slab("16,-5 48,-5 51.5,-3.4 53,0 51.5,3.4 48,5 16,5", DARK, 0.6)
    s.slab("16,-3.4 48,-3.4 51,-1.4 51,1.4 48,3.4 16,3.4", STEEL, 0.6)
    smear(s, "38,4 41,-0.5 45,1 47,-3.6 52,-2 51,4")
    s.tube("6,-5 -3,-4 -4,1 -1,5 6,6", DARK, 1.9)
    s.tube("-2,0 4,0", DARK, 2)
    s.puff("3,-6 7,-8.6 19,-8.6 23,-4 23,7 21,9 21,9 4,9 4,9", ORANGE, depth=0.5)
    s.disc(11, 1, 5, m.WHITE)
    with s.at(11, 1, action * 30):
        for _ in s.around(4):
            s.line("0,1.6 0,3.6", SLOT, 0.75)
    s.tube("19,8 20,-6 18,-12 13,-13", DARK, 1.4)
    if action:
        for x, y in (((42, 12), (34, 11)), ((48, -12), (30, 12)))[action - 1]:
            p.star(s, x, y, 2.6, 4, m.SPARK)


def bfg(s: Sketch, action: Action) -> None:
    core = (PLASMA, HOT_PLASMA, DARK)[action]
    gape = (0, 2.4, 1)[action]
    grip(s, DARK)
    s.slab("-7,-3 -3,-7 12,-7 12,6 -7,4", BLUED, 1.4)
    s.ball(36, 0, (6.6, 8, 4)[action], HOT_PLASMA if action == Action.STRIKE else PLASMA)
    s.dot(36.5, 0, (3, 5, 1)[action], HOT_PLASMA)
    for side in (-1, 1):
        s.slab([(x, side * (y + gape * (x > 30))) for x, y in
                ((24, 5), (24, 11.5), (36, 12), (LONG_MUZZLE - 1, 8), (LONG_MUZZLE - 1, 5), (38, 7.4), (32, 6))],
               STEEL, 1.2)
    s.slab("8,-7 14,-12.5 28,-12.5 31,-8 31,8 28,12 17,12 8,6", m.WHITE, 2)
    s.box(12.5, -6, 28, 4.5, SLOT, 0.5)
    for x in (15.4, 20.2, 25):
        s.tube([(x, -3.6), (x, 2.2)], core, 1.7)
    s.line("18,8.4 27,8.4", RED, 1.1)
    for x in (17, 21, 25):
        s.line([(x, -10.6), (x, -8.4)], DARK, 0.6)
    studs(s, "-2,-2.4 3,-2.4", 1.4, core)


def incinerator(s: Sketch, action: Action) -> None:
    grip(s, DARK)
    s.tube("9,-5,1.2 12,-9,1.2 17,-8.5,1.2", DARK)
    s.drum(-7, 0, 32, 0, 3.2, STEEL)
    for x in (17.5, 25.5):
        s.tube([(x, -9.4), (x, 8.6)], RED, 3.8)
        s.line([(x - 2.6, -6), (x + 2.6, -6)], m.WHITE, 1.1)
        s.ball(x, -13, 1.5, BRASS)
    s.box(12.5, -2.4, 30.5, 2.4, DARK, 0.8)
    studs(s, "17.5,0 25.5,0")
    s.drum(-7, 0, 5, 0, 4.6, COPPER)
    s.tube("31,4,1 35,9,1 39,8.6,1.2", COPPER)
    s.drum(31, 0, LONG_MUZZLE - 2, 0, 3.4, BRASS, 6.4)
    s.line([(LONG_MUZZLE - 3, -4.8), (LONG_MUZZLE - 3, 4.8)], m.SPARK if action else SLOT, 1)
    for x in (34.5, 38):
        s.dot(x, 0, 1, m.FIRE if action else SLOT, ry=2.4)
    p.drop(s, 40.6, 9, (2, 2.8, 2.3)[action], (PILOT, m.SPARK, m.FIRE)[action], 50)


def rocket(s: Sketch, action: Action) -> None:
    grip(s, DARK)
    s.box(13, 3, 17.5, 12, DARK)
    if action != Action.STRIKE:
        with s.at((0, 0, -6)[action]):
            s.puff("29,-3 29,-3 35,-6 40,-4 44.6,0 44.6,0 40,4 35,6 29,3 29,3", RED)
            s.line("35,-5 35,5", m.WHITE, 1)
    s.drum(-11, 0, -4, 0, 7, DARK, 4.4)
    s.drum(-5, 0, 30, 0, 5.2, OLIVE)
    band(s, 29.5, 6.4, DARK, 3.4)
    band(s, 23, 5.5, YELLOW, 2.6)
    band(s, -3, 5.8, DARK, 2.4)
    s.box(14, -9, 17, -4, DARK, 0.5)
    s.drum(12.5, -9.6, 21, -9.6, 2, STEEL, 2.7)
    s.dot(20.4, -9.6, 0.9, m.RUBY, ry=2)
    p.star(s, 8, -0.4, 3.2, 5, m.WHITE)
    if action == Action.STRIKE:
        with s.at(-12, 0, -90):
            p.flame(s, 0, 0, 4)


GUNS = (pistol, shotgun, chaingun, chainsaw, bfg, incinerator, rocket)
