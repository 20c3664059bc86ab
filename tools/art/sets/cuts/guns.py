"""The cuts that fire from a barrel. They keep to the frame of the `held` set."""
from __future__ import annotations

from dataclasses import replace

from art.sets.held.fittings import (BLOOD, BLUED, BONE, BRASS, COPPER, EDGE, MEAT, RED, SLOT, STEEL, WALNUT, WOOD,
                                    Action, band, gleam, grip, stock, studs)
from art.sets.held.guns import GRAPE, LIVE_NERVE, NERVE
from art.sets.icons import palette as m
from art.sets.icons import parts as p
from art.sets.icons.sketch import Sketch

ROAST = replace(MEAT, light="#e88038", dark="#a84420", gloss=0.9)
BAIZE = replace(m.GREEN, glow=0.15)
LEECH = replace(GRAPE, light="#a070c8", dark="#704898", glow=0.12)
BLADDER = replace(m.ACID, light="#d8f078", dark="#90c040", glow=0.3)
SAC = replace(m.GREEN, light="#a8e878", dark="#70b850", glow=0.25)
FRIDGE = replace(m.WHITE, light="#ffffff", dark="#d0e4f0", glow=0.2)


def die_face(s: Sketch, half: float, pips: int) -> None:
    s.relief.box(0, 0, 0, half, half, BONE, 1.4, half * 0.35)
    corners = {1: (), 2: ((-1, -1), (1, 1)), 3: ((-1, 1), (1, -1)), 5: ((-1, -1), (1, 1), (-1, 1), (1, -1))}[pips]
    for x, y in (*corners, *([(0, 0)] if pips % 2 else [])):
        s.dot(x * half * 0.5, y * half * 0.5, half * 0.21, SLOT if pips > 1 else RED)


def knucklebones(s: Sketch, action: Action) -> None:
    s.tube([(0, -2, 2), (-3, -5.5, 1.5), ((-6, -3, -5)[action], (-5.8, -8, -6)[action], 1.4)], BRASS)
    grip(s, BAIZE)
    muzzle = (31.6, 28.6, 30.6)[action]
    s.drum(14, 0, muzzle, 0, 2.8, BRASS, 3.4)
    s.ball(muzzle, 0, 2.6, BONE, ry=5.6)
    s.pit(muzzle + 0.8, 0, 1.1, m.SPARK if action == Action.STRIKE else SLOT, ry=3)
    s.slab("-3,-4 1,-5.5 20,-4 20,4 2,5 -3,2", BRASS, 1.2)
    with s.at(11, -1, (0, 22, 8)[action]):
        die_face(s, 7, (5, 1, 3)[action])


def rotisserie(s: Sketch, action: Action) -> None:
    grip(s, WALNUT)
    s.tube("10,10 36,10", BLUED, 2)
    for x in (16, 23, 30):
        p.flame(s, x, 7.4, (4.5, 6.5, 5.5)[action])
    s.drum(4, 0, 40, 0, 1.6, STEEL)
    s.drum(12, -2, 35, -2, 6.8, ROAST)
    for y in ((-7, -2, 3), (-5.2, 0, 4.4), (-8, -3.6, 1.4))[action]:
        s.tube([(11, y, 1.5), (24, y - 0.6, 1.5), (39, y * 0.9, 1.4), (44.4, y * 0.85, 0.8)], BONE)
    band(s, 35, 8, BLUED, 3, y=-2)
    s.slab("-7,-5 -4,-8 11,-8.6 12,6 -7,3", RED, 1.5)
    with s.at(3, -2, action * 15):
        p.gear(s, 0, 0, 5.4, 8, BRASS)


def the_kickback(s: Sketch, action: Action) -> None:
    back = (0, 6, 2.5)[action]
    stock(s, m.YELLOW)
    s.drum(6, 0, 28, 0, 2.6, EDGE)
    p.bands(s, [(12, 0), (22 - back, 0)], 4, 5.4, 1.15, RED)
    s.slab("1,-5 4,-8 10,-8 10,6 3,6", BLUED, 1.3)
    with s.at(-back):
        for y, reach in ((-6.6, 39), (6.6, 39), (0, 41.4)):
            s.tube([(26, y * 0.55, 3), (33, y * 0.7, 2.8), (reach - 1, y, 3.6)], BONE)
            s.ball(reach, y * 1.1, 3, BONE, ry=4.6, melt=True)
            s.pit(reach + 0.8, y * 1.1, 1.5, m.SPARK if action == Action.STRIKE else MEAT, ry=2.8)
        band(s, 27, 8.4, m.YELLOW, 5.4)
        for y in (-5, 0, 5):
            s.line([(25.4, y + 1.2), (28.6, y - 1.2)], SLOT, 1)


def blood_drive(s: Sketch, action: Action) -> None:
    grip(s, STEEL, RED)
    gape = (0, 2.4, 1.2)[action]
    for side in (-1, 1, 0):
        tip_x, tip_y = 42 - abs(side) * 2, side * (8 + gape)
        s.tube([(20, side * 2, 2), (29, side * 5, 3.4 - gape * 0.3), (36, tip_y, 2.4 + gape * 0.3), (tip_x, tip_y, 2)],
               LEECH)
        s.ball(tip_x + 0.6, tip_y, 1.8, BLOOD, ry=3)
        s.pit(tip_x + 1, tip_y, 0.8, BONE, ry=1.6)
    s.drum(-7, 0, 22, 0, 3.4, STEEL)
    swell = (0, 1, -0.8)[action]
    s.puff([(0, -7.6), (10, -8.4 - swell), (20, -7.6), (21.6, 0), (20, 6), (10, 6.4 + swell), (0, 4.6), (-1.4, -1)],
           BLOOD, depth=0.6)
    p.drop(s, 10.4, 0.6, 3, FRIDGE)
    band(s, 22.6, 6, STEEL, 3.4)


def the_bloater(s: Sketch, action: Action) -> None:
    stock(s, m.OLIVE)
    s.drum(4, 0, 30, 0, 2.4, BRASS)
    wide, tall = ((10, 9.6), (8, 6), (9.4, 8.2))[action]
    s.ball(18, 0, wide, SAC, ry=tall)
    p.stitches(s, [(14, -tall + 2), (12.6, 0), (14, tall - 2)], 4)
    for x, y, size in ((21, -0.4, 2), (18, 0.5, 1.4), (23.6, 0.2, 1.2)):
        s.ball(x, y * tall, size, m.ACID)
    band(s, 6, 4.6, COPPER)
    blown = (6, 7.4, 3.6)[action]
    s.ball(31 + blown * 0.9 + (action == Action.REST) * 1.6, 0, blown - 0.2 * action, BLADDER, ry=blown + 1)
    gleam(s, [(31 + blown, -blown * 0.6), (31.6 + blown * 1.45, -blown * 0.2)], 0.9)
    s.hoop(31, 0, 2.4, 1.3, BRASS, ry=7.4)


def blast_freezer(s: Sketch, action: Action) -> None:
    grip(s, m.BLUE, STEEL)
    s.tube("18,8.6 30,8.6", m.BLUE, 4.4)
    band(s, 24, 4.7, FRIDGE, 3, y=8.6)
    for y, length, turn in ((-3, 9, 68), (3, 9, 112), (0, (10.6, 8, 10)[action], 90)):
        p.crystal(s, 34, y, length, turn + (0, 14, -10)[action] * (y != 0), m.FROST if action else m.ICE)
    s.drum(16, 0, 34, 0, 3.6, STEEL, 6.4)
    p.bands(s, "21,0 29,0", 3, 5.6, 1.1, m.FROST if action == Action.STRIKE else COPPER)
    band(s, 34, 7.2, m.ICE, 2.6)
    s.slab("-7,-5 -5,-8.4 16,-8.4 18,-6 18,4.6 -7,3.6", FRIDGE, 1.6)
    s.disc(7, -2, 5.4, m.BLUE)
    with s.at(7, -2, action * 20):
        p.snowflake(s, 0, 0, 4.6)


def raw_nerve(s: Sketch, action: Action) -> None:
    grip(s, m.RAVEN, BRASS)
    live = LIVE_NERVE if action else NERVE
    lean = (0.5, 1, -1)[action]
    for side in (-1, 1):
        s.tube([(10, side * 3), (16, side * 6.4), (23, side * (8 + lean * side)), (30, side * 6.4), (36, side * 4)],
               COPPER, 1.4)
    s.tube([(8, 0, 2.6), (15, 2 * lean, 2.2), (22, -2 * lean, 2.2), (29, 2 * lean, 2.2), (37, 0, 2.4)], live)
    for x, side in ((17, 1), (22, -1), (28, 1)):
        s.rod([(x, 0), (x + 2 * lean, side * 4), (x + 4, side * 6)], NERVE, 0.7)
    s.puff("-7,-2 -4,-7.6 4,-8.6 11,-6 12,1 7,5 -3,4", m.BRAIN)
    for fold in ("-4,-3 -1,-5 2,-2.6 5,-5.6", "0,1.6 3,-0.4 6,1 9,-2.4"):
        s.line(fold, m.TONGUE, 0.6)
    s.ball(40, 0, 4.4, NERVE, ry=7.6)
    s.dot(40.8, 0, (1.4, 3, 2.2)[action], LIVE_NERVE, ry=(3, 6, 4.6)[action])
    s.hoop(38, 0, 2, 1.2, BRASS, ry=8.4)


def shish_kebab(s: Sketch, action: Action) -> None:
    grip(s, WOOD)
    if action == Action.STRIKE:
        p.bands(s, "19,0 32,0", 4, 3, 1, BRASS)
    else:
        with s.at((0, 0, -7)[action]):
            s.rod("12,0,1.4 39,0,1.4", EDGE)
            s.slab("38,-3.2 44.8,0 38,3.2", EDGE, 1.4)
            for x, material, half in ((21, ROAST, 5.4), (27, m.GREEN, 6.4), (33, MEAT, 5)):
                with s.at(x, 0, x * 1.7 - 44):
                    s.relief.box(0, 0, 0, 2.8, half, material, 1.6, 2)
    s.drum(-7, -0.6, 16, -0.6, 4.4, COPPER, 3.6)
    band(s, 15, 7.4, BLUED, 2.6)
    band(s, 4, 5.4, BLUED, y=-0.6)
    s.hoop(-3, -6.4, 2.4, 1, STEEL)
    studs(s, "9.6,-0.6", 1.4)


WEAPONS = (knucklebones, rotisserie, the_kickback, blood_drive, the_bloater, blast_freezer, raw_nerve, shish_kebab)
