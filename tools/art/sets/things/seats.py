"""What is sat on."""
from __future__ import annotations

from functools import partial
from math import cos, degrees, sin, tau

import numpy as np
from scipy.spatial import ConvexHull

from art.fields import Point, polar
from art.materials import Material

from ..icons.sketch import crease
from . import harm
from . import palette as m
from . import parts as p
from .design import thing
from .maker import Maker

OXBLOOD, PLUM, MOSS = m.plastic("#cc3c40", 0.8), m.plastic("#a070e0", 0.35), m.plastic("#48a078", 0.8)
CHAIR_TURNS = 8
SEAT_HEIGHT, FORESHORTENING = 14, 0.72


def _on_chair(heading: float, forward: float, across: float, height: float) -> Point:
    return (forward * cos(heading) - across * sin(heading),
            (forward * sin(heading) + across * cos(heading)) * FORESHORTENING - height)


def _chair_spine(s: Maker, heading: float) -> None:
    s.tube([_on_chair(heading, *place) for place in ((-9, 0, 11), (-16, 0, 14), (-17, 0, 26))], m.CHARCOAL, 2)


def _chair_back(s: Maker, heading: float) -> None:
    def layer(forward: float, material: Material, size: float) -> None:
        outline = ((9, -11), (12.5, -7), (12.5, 5), (10, 10), (5, 12))
        places = np.array([_on_chair(heading, forward + thick - rise * 0.14, side * across * size, 28 + rise * size)
                           for across, rise in outline for side in (-1, 1) for thick in (-2.2, 2.2)])
        s.relief.cushion(places[ConvexHull(places).vertices].tolist(), material, 0, 0.45)

    from_behind = sin(heading) < -0.1
    with s.proud():
        if from_behind:
            layer(-12, OXBLOOD, 1)
            layer(-15, m.shaded(OXBLOOD, 0.8), 0.78)
            _chair_spine(s, heading)
            return
        layer(-14.5, m.BLACK, 0.96)
        layer(-12, OXBLOOD, 1)
    if sin(heading) > 0.1:
        for height in (24, 29, 34):
            s.stroke([_on_chair(heading, -11, across, height) for across in (-8, 8)], "#701824", 0.45, 0.7)


def _chair_arm(s: Maker, heading: float, across: float) -> None:
    s.rod([_on_chair(heading, 0, across * share, height) for share, height in ((0.9, 12), (1, 18))], m.CHARCOAL, 1.2)
    with s.proud():
        s.rod([_on_chair(heading, forward, across, 19) for forward in (-5, 5)], m.CHARCOAL, 2)


def _chair(heading: float, s: Maker) -> None:
    """A heading of 0 faces right, and it turns clockwise."""
    feet = sorted((polar(17, heading / 2 + index * tau / 5) for index in range(5)), key=lambda foot: foot[1])
    for x, y in feet:
        p.castor(s, x, y * FORESHORTENING + 4)
        s.rod([(0, 0, 2.2), (x, y * FORESHORTENING + 1.6, 1.5)], m.STEEL)
    s.rod("0,0 0,-10", m.CHROME, 2.2)
    _chair_spine(s, heading)
    far, near = sorted((-14.5, 14.5), key=lambda across: across * cos(heading))
    for drop, material in ((3, m.shaded(OXBLOOD, 0.55)), (0, OXBLOOD)):
        with s.squashed(0, drop - SEAT_HEIGHT, FORESHORTENING), s.at(turn=degrees(heading)), s.proud(drop / 2):
            s.pad(-12, -13, 13, 13, material, 6)
    _chair_arm(s, heading, far)
    steps = (partial(_chair_back, s, heading), partial(_chair_arm, s, heading, near))
    for step in reversed(steps) if sin(heading) < -0.1 else steps:
        step()


@thing(p.castor, p.pill(m.CHARCOAL, 7, 2), p.sherd(OXBLOOD), p.spring,
       poses={f"turn_{turn}": partial(_chair, turn * tau / CHAIR_TURNS) for turn in range(CHAIR_TURNS)})
def office_chair(s: Maker) -> None:
    _chair(tau * 0.19, s)
    harm.rip(s, -4, -35, 0.8, -20)
    harm.rip(s, 2, -12, 0.65, 20)


@thing(p.sherd(m.ORANGE), p.leg(m.CHARCOAL))
def stacking_chair(s: Maker) -> None:
    for _ in s.mirrored():
        s.rod("9,-14 11,2", m.BLACK, 1.1)
        s.rod("10,-2 12.4,12", m.CHARCOAL, 1.3)
    s.puff("-11,-29 0,-31 11,-29 12,-20 10.4,-11 -10.4,-11 -12,-20", m.shaded(m.ORANGE, 0.88), depth=0.25)
    s.relief.hole(0, -18, 5, 2)
    s.pad(-13, -12, 13, 4, m.shaded(m.ORANGE, 0.62))
    s.pad(-13, -14, 13, 1.6, m.ORANGE)
    s.spot(0, -7, 9, "#b85018", 5, 0.4, 0.9)
    s.gleam("-8,-27 -2,-28", 0.6, 0.6)
    harm.crack(s, 3, -6, 0.75)
    harm.crack(s, 6, -25, 0.45)


@thing(p.leg(m.BIRCH))
def stool(s: Maker) -> None:
    s.rod("0,-10 0,0", m.shaded(m.OAK, 0.55), 1.7)
    s.rod("-9,3 9,3", m.shaded(m.OAK, 0.7), 1.2)
    for _ in s.mirrored():
        s.rod("6.4,-10,2.1 10.6,9,1.6", m.shaded(m.OAK, 0.88))
    with s.proud():
        s.lathe(0, 0, "10,11.6 11,12.6 14,12.6 15,11.6", m.BIRCH)
    for r, colour in ((9, "#b88850"), (8.2, "#e8c488"), (5.4, "#b88850"), (4.6, "#e8c488"), (1.4, "#a87840")):
        s.spot(0, -15, r, colour, r * 0.64, 0.8)
    harm.split(s, 0, -14, 0.55, -15)


@thing(p.sherd(MOSS), p.spring, p.coin, p.pill(m.FOAM, 4, 3))
def sofa(s: Maker) -> None:
    for _ in s.mirrored():
        s.rod("41,14,2.4 41,18.4,1.7", m.CHROME)
    s.pad(-44, -38, 44, 0, m.shaded(MOSS, 0.8), 7)
    s.pad(-44, 2, 44, 17, m.shaded(MOSS, 0.58), 3)
    for left in (-37, -12.3, 12.4):
        s.pad(left, -33, left + 24.6, -10, m.shaded(MOSS, 0.92), 5)
        for x in (left + 8, left + 16.6):
            s.stroke([(x, -30), (x, -15)], "#1c4838", 0.45, 0.7)
        s.pad(left, -2, left + 24.6, 10.5, m.shaded(MOSS, 0.7), 3.4)
        s.pad(left, -14, left + 24.6, 5.4, MOSS)
    for _ in s.mirrored():
        s.pad(36, -8, 48, 17, m.shaded(MOSS, 0.68))
        s.pad(35.4, -28, 48, 1, MOSS, 5.6)
    with s.at(-27, -15, -14), s.proud():
        s.pad(-8, -7, 8, 7, m.PINK)
        p.snout(s, 0, 0, 4.4, "#e87890")
    harm.rip(s, 2, -4, 1, 10)
    harm.rip(s, 24, -24, 0.9, -30)


@thing(p.pill(m.WHITE, 1.8), p.pill(m.WHITE, 1.4), p.sherd(PLUM), spill="#e8e8f0")
def beanbag(s: Maker) -> None:
    s.puff("-21.4,7 -19,-5 -15,-17 -5,-22 3,-20 12,-21 18,-10 21.6,6 14,16 -2,18 -15,16", PLUM, depth=0.5)
    s.relief.carve(1, -4, 19, 13, 5)
    s.spot(0, -6, 12, "#50288c", 7.4, 0.45, 0.9)
    for path in ("-8,-20 -7,-14 -3,-8", "8,-19 7,-13 4,-8", "-18,-4 -12,-4 -7,-2",
                 "-12,3 -15,9 -14,14", "11,4 14,9 13,14", "-8,6 1,8 9,5"):
        crease(s, path, 1.7, 1.5)
    s.panel(17, 7, 22.6, 10.4, m.WHITE)
    harm.rip(s, 3, 8, 1, -10)
