"""The weapons that are swung, held out or thrown. A swing is clockwise, so the working side faces +y."""
from __future__ import annotations

from dataclasses import replace

from art.sets.icons import palette as m
from art.sets.icons import parts as p
from art.sets.icons.sketch import Sketch, spaced

from .fittings import (BLOOD, BLUED, BRASS, EDGE, RED, RUST, SLOT, STEEL, WOOD, Action, band, gleam, rounded, smear,
                       studs)

BLADE = replace(STEEL, light="#c0d0e0", dark="#a8bad0", grain=6)
BRINE = replace(m.OLIVE, light="#88b038", dark="#5c8828", bump=0.0, glow=0.35, grain=6)
GRUB = replace(m.FAT, light="#fff4d0", dark="#f4dcac", veins=0.0, bump=0.01, glow=0.35)


def _flung_blood(s: Sketch, x: float, y: float) -> None:
    """Drops left behind by the swing."""
    for across, behind, size in ((0, 5, 2.1), (-7, 3, 1.5), (-13, 5.5, 1.1)):
        p.drop(s, x + across, y - behind, size, BLOOD, 170)


def cleaver_cadence(s: Sketch, action: Action) -> None:
    s.hoop(-8, 0, 2.2, 1, BRASS)
    s.puff("-6.4,-3 3,-2.6 13,-2.8 13,-2.8 13,2.8 13,2.8 3,2.8 -4,4 -6.8,2", WOOD)
    studs(s, "7.5,0")
    with s.at(13, 0, (0, -9, 5)[action]):
        s.slab("0,-4 14,-4.6 31,-6.6 32,4 31,15.4 16,16 1.6,14 2.4,5 0,3", BLADE, 1)
        s.patch("0,-7 33,-9 33,-4.2 14,-2.2 0,-1.8", BLUED)
        s.patch("0,10 16,11.8 33,11 33,18 0,18", replace(EDGE, glow=1.0 if action == Action.STRIKE else 0.6))
        glint = (7, 16, 4)[action]
        for x, width in ((glint, 1.5), (glint + 4, 0.6)):
            gleam(s, [(x + 4, 0.4), (x, 8.6)], width, 0.7)
        smear(s, "17,17 18,12 21,10.6 22,7 25,7.4 26,10 29,7.6 34,6 34,18" if action != Action.RECOVER else
              "8,17 10,11 13,10 14,4 16.4,4 17.6,8 20,7 21,1 23,5 27,6 34,2 34,18")
        s.relief.hole(26.4, 0.4, 2.5)
    band(s, 12.4, 3.8)
    if action == Action.RECOVER:
        _flung_blood(s, 42, -8)


def the_tenderizer(s: Sketch, action: Action) -> None:
    bend = (0, -4, 1.5)[action]
    s.tube([(-7, 0, 2.6), (12, 0, 2.3), (30, bend * 0.7, 2.5)], WOOD)
    p.bands(s, "-5,0 10,0", 6, 1.9, 1.5, RED)
    s.ball(-8, 0, 2, BRASS, ry=3.6)
    with s.relief.at(34.5, bend, angle=bend * 0.04, stretch=((1, 1), (0.92, 1.1), (1.1, 0.86))[action]):
        for side in (-1, 1):
            for x in (-7.2, -2.4, 2.4, 7.2):
                s.slab([(x - 2.6, side * 10), (x + 2.6, side * 10), (x, side * 17)], BLOOD if side > 0 else EDGE, 2)
        s.box(-9.6, -11, 9.6, 11, BLADE, 2.2)
        gleam(s, "-6,-7.6 2,-7.6")
        smear(s, "-11,12 -10,8 -6,8.4 -4,5.6 -1,8 3,7.4 5,4.6 7,7 11,6 11,12")
        s.box(-10.6, -3.4, 10.6, 3.4, BLUED, 1.1)
        s.ball(0, 0, 2.5, BRASS)
    if action == Action.RECOVER:
        _flung_blood(s, 42, -15)


def red_right_hand(s: Sketch, action: Action) -> None:
    s.relief.box(33, 0, 0, 17, 5.4, BLADE, 1, 5.4)
    s.line("24,0 44,0", BLUED, 1.2)
    smear(s, ("38,7 39,3 43,2.6 45,-1 48,-2 52,-3 52,7", "28,7 33,3.4 41,2.6 45,-1 42,-3.4 52,-7 52,7",
              "40,7 44,2 45,-2 36,-3 31,-6 52,-7 52,7")[action])
    for x, y, turn in spaced("22,-5 33,-5 45.6,-4.8 49,0 45.6,4.8 33,5 22,5", 40)[action::3]:
        with s.at(x, y, turn):
            s.slab("-2.6,0.4 1.6,-4 2.2,0.4", replace(EDGE, glow=0.7), 0.9)
    with s.at(0, (0, -0.7, 0.7)[action]):
        s.tube("-6,0 6,0", BLUED, 2.6)
        s.ball(-6.6, 0, 1.8, BRASS, ry=3.6)
        s.tube("12,-6 15,-11.4 20,-12 23,-7", STEEL, 1.4)
        s.puff("4,-5 9,-8 19,-8.4 20,0 19,8 9,8 4,5", RED, depth=0.6)
        band(s, 5.4, 6.2, BRASS, 2.8)
        for y, reach in ((6.6, 22), (2.3, 24), (-2.1, 25), (-6.5, 24)):
            s.tube([(17, y), (reach, y)], RED, 2.4)
        s.tube("10,-6.4,2.8 14,-4,2.5 15,2,2.1", RED)
    if action:
        for x, y, size in (((40, 12, 1.5), (33, 13, 1)), ((44, -12, 1.4), (29, 12, 1.2)))[action - 1]:
            p.drop(s, x, y, size, BLOOD, 70 if y > 0 else -110)


def _grub(s: Sketch, path: str, girth: float) -> None:
    places = spaced(path, 5)
    for (x, y, _), share in zip(places, (0.6, 0.85, 1, 1, 0.9)):
        s.ball(x, y, girth * share, GRUB)
    s.dot(places[-1][0] + 0.4, places[-1][1], girth * 0.45, SLOT)


def swarm_jar(s: Sketch, action: Action) -> None:
    with s.at(4, -8):
        s.puff("-7,-10 7,-10 7.6,-8 11,-4.6 11,4 11,11 8,13.4 -8,13.4 -11,11 -11,4 -11,-4.6 -7.6,-8", m.GLASS,
               depth=0.35)
        slosh = (0, 2.4, -2)[action]
        s.patch(rounded([(-9.4, -3.6 - slosh), (0, -4.4), (9.4, -3.6 + slosh), (9.8, 4), (9.4, 10.4), (7, 12),
                         (-7, 12), (-9.4, 10.4), (-9.8, 4)]), BRINE)
        for path in (("-5,2 -1,-1 5,0.6", "6,8 1,6.4 -4.6,8.6"), ("-5,8 -4,3 -3,-2", "3,9 5,5 4,0"),
                     ("5,0 0,2 -5,-0.6", "-6,7 -1,9 5,7"))[action]:
            _grub(s, path, 2.5)
        gleam(s, "-8,-3.6 -8.6,-1 -8.6,4", 0.7)
        if action:
            _grub(s, ("2,-9 4,-13 9,-15", "3,-9 7,-11.6 11.6,-9")[action - 1], 2.6)
        with s.at(-8, -10, (0, -36, -20)[action]):
            s.drum(8, -3.6, 8, 1.4, 9, RUST)
            for x in range(2, 15, 3):
                s.line([(x, -2.2), (x, 0)], m.LEATHER, 0.45)


WEAPONS = (cleaver_cadence, the_tenderizer, red_right_hand, swarm_jar)
