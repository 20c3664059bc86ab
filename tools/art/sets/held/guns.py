"""The weapons that fire from a barrel."""
from __future__ import annotations

from dataclasses import replace

from art.materials import Material
from art.sets.icons import palette as m
from art.sets.icons import parts as p
from art.sets.icons.sketch import Sketch

from .fittings import (BLOOD, BLUED, BONE, BRASS, COPPER, EDGE, LONG_MUZZLE, MEAT, RED, SHORT_MUZZLE, SLOT, STEEL,
                       WALNUT, WOOD, Action, band, gleam, grip, stock, studs)

GRAPE = Material("#c088e8", "#9860c8", 0.7, 0.01)
NERVE = replace(m.FROST, light="#70e8ff", dark="#38c0f8", glow=0.8)
WHITE_HEAT = replace(m.SPARK, light="#ffffff", dark="#fff8b0", glow=1.0)
LIVE_NERVE = replace(NERVE, light="#ffffff", dark="#c8f8ff", glow=1.0)


def bone_popper(s: Sketch, action: Action) -> None:
    with s.at(0, -2, (-14, 26, 4)[action]):
        s.tube("0,0,2 -3,-3.5,1.5 -6,-3.8,1.4", STEEL)
    grip(s, WALNUT)
    knuckle = SHORT_MUZZLE - (4, 7, 5)[action]
    s.drum(20, 0, SHORT_MUZZLE - 2 + action % 2 * 2, 0, 2, STEEL)
    with s.at(knuckle):
        s.puff("-20,-4.6 -20,-4.6 -11,-2.9 -5.4,-3.4 -2.6,-6.6 1.6,-7 4,-3.8 2.4,0 4,3.8 1.6,7 -2.6,6.6 -5.4,3.4 "
               "-11,2.9 -20,4.6 -20,4.6", BONE, depth=0.7)
        s.line("-8,-3.2,0.45 -6.6,-1.2,0.35 -7.6,0,0.3 -6,1.4,0.1", m.TAN)
    band(s, 17, 4.6, width=2.6)
    s.slab("-3,-4 1,-6.5 15,-6.5 16,-4 16,4 13,5.5 2,5 -3,2", BLUED, 1.2)
    s.drum(2.5, -0.5, 13.5, -0.5, 6.6, STEEL)
    for y in ((-4.2, -0.5, 3.2), (-2.6, 1.6), (-3.4, 0.4, 4))[action]:
        s.line([(5.6, y), (10.8, y)], m.FIRE if action == Action.STRIKE else SLOT, 0.95)
    studs(s, "-0.2,-1.6", 1)


def ribcage_repeater(s: Sketch, action: Action) -> None:
    breath = (0, 1.6, -0.9)[action]
    muzzle = LONG_MUZZLE - (0, 4, 1)[action]
    grip(s, BLUED)
    with s.at(23, 4, -10):
        s.box(-3.4, 0, 3.6, 10.4, BRASS, 1.1)
        for y in (5.2, 7.8):
            s.line([(-1.4, y), (1.6, y)], m.LEATHER, 0.55)
    s.drum(30, 0, muzzle - 2, 0, 2.5, STEEL)
    band(s, muzzle - 2.5, 3.9, BLUED, 5)
    s.line([(muzzle - 2.5, -1.6), (muzzle - 2.5, 1.6)], m.SPARK if action == Action.STRIKE else SLOT, 0.7)
    s.tube([(-5.5, -0.5, 3.4), (4, -0.8, 5.2), (15, -1, 7 + breath), (30, 0, 4.4)], MEAT)
    ribs = ((3, 5.8), (9.5, 7), (16, 8), (22.5, 7.4), (29, 5.6))
    for x, reach in ribs:
        reach += breath * (x > 12)
        s.tube([(x + 0.6, -reach - 0.6, 1.5), (x - 1.6 - breath * 0.5, -1.5, 1.75), (x - 0.6, reach * 0.5, 1.5),
                (x + 2.6 - breath, reach, 0.7)], BONE)
    for x, reach in ribs:
        top = -reach - 0.8 - breath * (x > 12)
        if x > 12:
            s.tube([(x + 1, top, 1.6), (x - 1, top - 3.6, 0.5)], BONE)
        s.tube([(x - 1.2, top, 1.9), (x + 2.2, top, 1.9)], BONE)


def marrow_scatter(s: Sketch, action: Action) -> None:
    stock(s, WOOD)
    splay, back = (0, 1.8, 0)[action], (0, 2, 0)[action]
    for side in (1, -1):
        mouth_x, mouth_y = LONG_MUZZLE - 3.4 - back, side * (4.6 + splay)
        s.tube([(10, side * 3, 3.2), (28, side * 3, 2.8), (mouth_x - 2, mouth_y, 3.5)], BONE)
        s.ball(mouth_x, mouth_y, 3.4, BONE, ry=4.8 + splay * 0.5, melt=True)
        s.pit(mouth_x + 1, mouth_y, 1.8, m.SPARK if action == Action.STRIKE else MEAT, ry=3 + splay * 0.4)
    with s.at((0, 1, -5)[action]):
        s.tube("16,7.2 27,7.2", WOOD, 3)
        for x in (21, 24, 27):
            s.line([(x, 5.6), (x, 8.8)], m.LEATHER, 0.5)
    band(s, 31.5, 7.2, width=3.6)
    s.tube("3,-5.5,1.7 -0.5,-8,1.2" if action == Action.REST else "3,-5.5,1.7 3,-8.4,1.2", STEEL)
    s.slab("2,-4 5,-7.2 14,-7.2 14,6 4,6 2,3", BLUED, 1.3)
    s.line("6.5,-3.4 11,-3.4", SLOT if action == Action.RECOVER else BRASS, 1.3)
    if action == Action.RECOVER:
        with s.at(20, -11, -20):
            s.drum(-2, 0, 4.5, 0, 2.1, RED)
            band(s, -3, 2.4, width=2.4)


def hemophage(s: Sketch, action: Action) -> None:
    plunger = (6, 15, 10)[action]
    grip(s, GRAPE, STEEL)
    s.tube([(3, -5, 1.3), (10, -6.8, 1.3), (17.6, -10.4, (1.4, 1.4, 2.5)[action]),
            (23, -10.8, (1.4, 2.5, 1.4)[action]), (26.5, -5, 1.3)], BLOOD)
    with s.at(plunger * 0.4 - 2):
        s.drum(-8, 0, 2, 0, 1.5, STEEL)
        band(s, -8, 4.4, STEEL, 2.2)
    s.tube([(30, 0, 2.1), (LONG_MUZZLE - (0.5, 0.5, 5)[action], 0, 0.55)], EDGE)
    s.drum(2, 0, 26, 0, 6, m.GHOST)
    s.patch([(plunger, -4.9), (26, -4.9), (26, 4.9), (plunger, 4.9)], BLOOD)
    s.line([(2, 0), (plunger, 0)], BLUED, 1.1)
    s.rod([(plunger, -4.2), (plunger, 4.2)], SLOT, 1)
    gleam(s, "7,-3.2 22,-3.2")
    band(s, 1.5, 6.8, STEEL, 4.4)
    for side in (-1, 1):
        bite = (0, 3.4, -1.2)[action]
        s.tube([(27, side * 5, 2.2), (33, side * (6.6 + bite * 0.5), 1.9), (39.5, side * (4 + bite), 0.35)], BONE)
    s.drum(27, 0, 33, 0, 5.4, STEEL, 2.4)
    band(s, 26, 6.8, STEEL, 3.6)


def bile_blunderbuss(s: Sketch, action: Action) -> None:
    bell = (10.5, 12.5, 9.5)[action]
    lip = LONG_MUZZLE - 4
    wide, tall = ((7.2, 6), (8.6, 3.4), (6, 6.2))[action]
    stock(s, WALNUT)
    s.tube("8,4.4 21,4.4", WALNUT, 2.6)
    s.ball(20, -2.2 - tall, wide, m.ACID, ry=tall)
    for x, rise, size in ((22.4, 1.1, 1.3), (19, 0.6, 0.9)):
        s.dot(x, -2.2 - tall * rise, size, m.SPARK)
    flare = [(24 + (lip - 24) * t, 3.8 + (bell - 3.8) * t**2.4) for t in (0, 0.25, 0.45, 0.6, 0.75, 0.88, 1)]
    s.puff([(3, -3.8), (3, -3.8), (14, -3.8), *((x, -y) for x, y in flare), (lip, -bell), (lip, bell), *flare[::-1],
            (14, 3.8), (3, 3.8), (3, 3.8)], BRASS)
    for x in (5, 27):
        band(s, x, 4.8, COPPER)
    s.tube("15.5,-3.6 23.5,-3.6", COPPER, 1.4)
    s.relief.blob(lip, 0, 0, 3.2, bell, m.ACID, depth=1.5)
    s.dot(lip - 0.6, 0, 1.3, m.SPARK if action == Action.STRIKE else m.GREEN, ry=bell * 0.5)
    s.hoop(lip, 0, 3, 1.05, BRASS, ry=bell)
    if action != Action.STRIKE:
        s.tube([(lip + 0.6, bell - 3, 1.5), (lip + 1, bell, 1), (lip + 1, 13, 1.9)], m.ACID)


def the_cauterizer(s: Sketch, action: Action) -> None:
    grip(s, BLUED)
    s.tube("19,8.6,1.2 13,6,1.2 11,2,1.2", BLUED)
    s.tube("21,9.4 31,9.4", RED, 5)
    band(s, 26.5, 5.3, m.YELLOW, 3.2, y=9.4)
    s.drum(-8, 0, 22, 0, 3.5, COPPER)
    for x in (-7.0, 3.0):
        band(s, x, 4.4)
    with s.at(33.5, 0, 90, flip=action == Action.RECOVER):
        with s.relief.at(stretch=((1.15, 1.7, 1.5)[action], 1)):
            p.flame(s, 0, 0, 11, core=WHITE_HEAT if action else m.SPARK)
    s.drum(19, 0, 34, 0, 4.8, BLUED, 5.6)
    band(s, 34, 6.4, STEEL, 2.4)
    for x in (22.5, 26.2, 29.9):
        s.dot(x, -0.4, 1.25, m.SPARK if action else m.FIRE, ry=3)
    with s.at(14.6, -5.2):
        s.disc(0, 0, 4.4, m.WHITE)
        s.hoop(0, 0, 4.4, 1, BRASS)
        with s.at(turn=(-50, 75, 35)[action]):
            s.line("0,0.4,0.9 0,-3,0.45", RED)


def spinal_tap(s: Sketch, action: Action) -> None:
    bristle = (0, 2.6, 1.4)[action]
    grip(s, m.BLUE, COPPER)
    s.tube("-5,0,3.6 14,0,3 36,0,2", NERVE)
    for index, x in enumerate((-1, 5.8, 12.6, 19.4, 26.2)):
        reach = (7, 8.2, 8.6, 9.4, 8.4)[index] + bristle * (index > 2)
        with s.at(x, (0, 0.9, -0.9)[action] * (-1) ** index):
            for side in (-1, 1):
                s.tube([(0, side * 2, 2), (-0.4, side * reach * 0.65, 1.5), (bristle - 3, side * reach, 0.45)], BONE)
            s.ball(0, 0, 2.3, BONE, ry=4.6, melt=True)
    for side in (-1, 1):
        s.tube([(30.5, side * 2, 2), (35, side * (7 + bristle * 0.6), 1.9), (40, side * (7.8 + bristle), 1.4),
                (LONG_MUZZLE - 0.5, side * (5 + bristle), 0.5)], COPPER)
    band(s, 31, 4.2, COPPER)
    s.ball(38.6, 0, (4, 5.8, 4.8)[action], NERVE)
    s.dot(38.6, 0, (2, 4.4, 3.2)[action], LIVE_NERVE)
    if action:
        lean = 1 if action == Action.STRIKE else -1
        s.rod([(x, y * lean) for x, y in ((13, -3), (18, 2.5), (22, -3.5), (27, 3), (31, -2), (35, 0))],
              LIVE_NERVE, 0.7)


WEAPONS = (bone_popper, ribcage_repeater, marrow_scatter, hemophage, bile_blunderbuss, the_cauterizer, spinal_tap)
