"""The marks of a blow, one for each kind of stuff. Each shows only on a damaged thing, and keeps its outline."""
from __future__ import annotations

from collections.abc import Callable
from functools import partial
from math import tau
from random import Random

from art.fields import polar

from .maker import Maker
from .palette import SOOT


def _mark(draw: Callable[[Maker], None], s: Maker, x: float, y: float, size: float = 1, turn: float = 0) -> None:
    if s.damaged:
        with s.at(x, y, turn, size):
            draw(s)


def _split(s: Maker) -> None:
    s.fill("-21,2 -12,-1 -14,-2.6 -5,-2.6 -6,-5 3,-4 12,-5.4 9,-3 22,-2.6 11,0.6 14,2 4,2.6 6,5 -3,4 -11,5.4 -8,2.6",
           "#f4d49c")
    s.fill("-26,2.4 -10,-0.2 -11,-1.2 -2,-1.2 -3,-3 7,-3 5,-1.8 27,-3 8,0 9.4,1 1,1.2 2,2.8 -6,3 -4.6,1.4", "#28140c",
           glow=0)
    for sliver in ("-2,-6.6 8,-7.6 19,-7.2 8,-6.4", "-18,7.6 -8,6.6 1,7 -8,7.8"):
        s.fill(sliver, "#381c10", 0.85, 0)


def _dent(s: Maker) -> None:
    """Facets that meet at the point of the blow, shaded as a hollow is."""
    for facet, colour, opacity in (("-10,2 -6,-5 0.6,0", "#182038", 0.55), ("-6,-5 2,-7.4 0.6,0", "#182038", 0.75),
                                   ("2,-7.4 10,-3 0.6,0", "#182038", 0.36), ("10,-3 7,5 0.6,0", "#f4faff", 0.5),
                                   ("7,5 -2,7 0.6,0", "#f4faff", 0.78), ("-2,7 -10,2 0.6,0", "#182038", 0.15)):
        s.fill(facet, colour, opacity)
    for fold in ("-14,4 -4,0.2 1,-0.6 14,-5.4 3,0.2 -3,1.8", "-9,-9 0.6,-0.8 10,9 -0.6,0.8"):
        s.fill(fold, "#101420", 0.9, 0)
    for scratch in ("-9,7 -5,9.6", "5,-9 10,-7.6"):
        s.gleam(scratch, 0.4)


def _web(s: Maker) -> None:
    dice, count = Random(3), 11
    turns = [(ray + dice.uniform(-0.3, 0.3)) * tau / count for ray in range(count)]
    rays = [(polar(0.8, turn + 1.2), polar(dice.uniform(8, 15), turn), polar(0.8, turn - 1.2)) for turn in turns]
    rings = [[polar(reach * dice.uniform(0.85, 1.15), turn) for turn in turns[start:start + length]]
             for reach, start, length in ((3.6, 0, count), (6.6, 1, 4), (7.4, 6, 4))]
    for shift, colour, opacity in ((0.55, "#102030", 0.7), (0, "#ffffff", 1)):
        with s.at(shift, shift):
            for ray in rays:
                s.fill(ray, colour, opacity, 0.4)
            for ring in rings:
                s.stroke(ring, colour, 0.32, opacity, 0.4)
    s.fill("-1.6,-0.6 0.4,-1.8 1.8,0.4 -0.4,1.6", "#183040", 0.85)


def _crack(s: Maker) -> None:
    for outline in ("-7,-12 -2,-7.6 -3,-4.6 2.6,-1 0.8,2.4 4.6,5.4 4,12 2.8,6.4 -2.4,3.2 -1.2,0 -5.4,-4 -3.6,-7.2",
                    "0.6,-1.6 4.6,-2.4 9,-6.4 5.2,-1 1.4,0.4"):
        with s.at(0.7, 0.6):
            s.fill(outline, "#ffffff", 0.7)
        s.fill(outline, SOOT, glow=0)


def _rip(s: Maker) -> None:
    s.fill("-14,2 -7,-2.6 -4,-2.4 0,-5.4 5,-3.6 14,-3 7,2 3,2.6 0,5.4 -5,3.4", SOOT, glow=0)
    for shift, colour in ((0.8, "#989088"), (0, "#fcf8ec")):
        for x, y, r in ((-6, 0.6, 1.6), (-3, -0.4, 2.4), (0.4, -2.2, 2.7), (0.4, 1, 2.2), (4.2, -1.4, 2.2)):
            s.spot(x + shift / 2, y + shift, r, colour, glow=0.25)


def _tear(s: Maker) -> None:
    """A hole, and the flap that was torn out of it."""
    s.fill("-10,-5.6 -5,-4.6 -2,-7 3,-5.4 9,-7 7.6,-2 10,2.6 -7,3.4 -7,-1", "#fcf0d0")
    s.fill("-8,-4 -4.6,-3 -2,-5.2 3,-3.8 7,-5.2 6,-1.6 8,2 -6,2.6 -5.4,-1", "#38241c", glow=0)
    s.fill("-6,3 9,2 8,7.6 3,10.6 -3,8", "#38241c", 0.5)
    s.fill("-7,2 9,1 6.6,5.6 4,6 1.6,9 -1.6,6.4 -5,6.4", "#f4e0b4")
    for x in (-3, 0, 3):
        s.stroke([(x, 2.6), (x + 0.4, 5.6)], "#b08850", 0.4)


def _bruise(flesh: str, s: Maker) -> None:
    s.spot(0, 0, 9, "#482010", 7, 0.5, 0.8)
    outline = "-9,-5 -3,-3.6 0,-4.6 3,-1 9,4 3,3.4 0,4.4 -3,0.6 -9,-5"
    s.fill(outline, flesh, glow=0.3)
    s.stroke(outline, "#40140c", 0.7, 0.8)


def bruise(s: Maker, x: float, y: float, size: float, flesh: str) -> None:
    _mark(partial(_bruise, flesh), s, x, y, size)


split = partial(_mark, _split)  # wood
dent = partial(_mark, _dent)  # steel
web = partial(_mark, _web)  # glass
crack = partial(_mark, _crack)  # plastic and china
rip = partial(_mark, _rip)  # upholstery
tear = partial(_mark, _tear)  # card and paper
