"""What grows. A fruit is as wide as its row and fills its circle, so that a pyramid of them has no gaps."""
from __future__ import annotations

from contextlib import AbstractContextManager
from functools import partial
from math import cos, radians, sin

from art.anatomy import curve
from art.materials import Material

from ..icons.sketch import crease
from . import harm
from . import palette as m
from . import parts as p
from .design import Drawing, thing
from .maker import Maker

RADIUS = 10  # as drawn, before it is scaled to its row


def _skin(light: str, dark: str, gloss: float = 0.9, bump: float = 0.004) -> Material:
    return Material(light, dark, gloss, bump, 2 if bump > 0.01 else 7, glow=0.24)


TOMATO, ORANGE = _skin("#fc4030", "#ec3028"), _skin("#ffa028", "#f89020", 0.5, 0.03)
APPLE = _skin("#b4e048", "#98d040")
CABBAGE, MELON = _skin("#c8eca0", "#b0dc88", 0.3), _skin("#70c050", "#60b048")
PUMPKIN = _skin("#f88424", "#ec741c", 0.5)
STALK = m.matt("#7c6c34")
POT = m.glaze("#f0f4f8")


def _sitting(s: Maker) -> AbstractContextManager[None]:
    return s.at(0, -s.right * 0.4, size=(s.right - 0.4) / RADIUS)


def _wedge(skin: Material, flesh: str, pips: str, size: float, s: Maker) -> None:
    with s.at(size=size):
        s.puff("-6,-1.6 -6,-1.6 0,-2.4 6,-1.6 6,-1.6 3.6,2.8 0,4 -3.6,2.8", skin, depth=0.4)
        s.fill("-5.2,-2.6 5.2,-2.6 4.8,-1 2.8,1.8 0,2.8 -2.8,1.8 -4.8,-1", flesh, glow=0.3)
        for x, y in ((-2.2, -0.4), (0, 0.8), (2.2, -0.4)):
            s.spot(x, y, 0.5, pips, 0.75)


def wedges(skin: Material, flesh: str, pips: str, *sizes: float) -> list[Drawing]:
    return [partial(_wedge, skin, flesh, pips, size) for size in sizes]


def _meridian(turn: float, reach: float = RADIUS) -> list[tuple[float, ...]]:
    """From the stalk, down a ball's side."""
    lean = radians(38)
    return [(reach * sin(down) * sin(radians(turn)),
             reach * (sin(down) * cos(radians(turn)) * sin(lean) - cos(down) * cos(lean)))
            for down in (radians(step * (12 if abs(turn) < 70 else 8)) for step in range(1, 11))]


@thing(*wedges(TOMATO, "#ff7050", "#ffe880", 0.75, 0.55), spill="#e83c28")
def tomato(s: Maker) -> None:
    with _sitting(s):
        s.ball(0, 0.4, 10, TOMATO, 9.4)
        with s.squashed(0, -5, 0.7):
            for _ in s.around(5):
                s.rod("0,0,1.5 0,-5.4,0.4", m.LEAF)
        harm.bruise(s, 1, 3, 0.75, "#ffa070")


@thing(*wedges(ORANGE, "#ffc850", "#fff4d0", 0.85, 0.6), spill="#fca428")
def orange(s: Maker) -> None:
    with _sitting(s):
        s.ball(0, 0, 10, ORANGE)
        s.relief.carve(0.6, -5.4, 3, 2.2, 1)
        s.spot(0.6, -5.4, 1.3, "#507020", 1)
        harm.bruise(s, 1, 2, 0.75, "#ffe490")


@thing(*wedges(APPLE, "#fcf8d0", "#4c2c14", 0.85, 0.6), spill="#e8dc88")
def apple(s: Maker) -> None:
    with _sitting(s):
        s.puff("0,-8.4 5,-9.4 9.6,-4.4 9.4,3 5,9.2 0,9.2 -5,9.2 -9.4,3 -9.6,-4.4 -5,-9.4", APPLE, depth=0.95)
        s.spot(5, 1, 6, "#f06038", 8, 0.55, 1)
        s.relief.carve(0, -5.4, 4, 2.6, 2)
        s.rod("0,-5.4 1.4,-11", m.WALNUT, 0.9)
        harm.bruise(s, 0, 2.6, 0.75, "#fcf8d0")


@thing(partial(p.leaf, material=CABBAGE), p.leaf, *wedges(CABBAGE, "#f0f8d0", "#b0d080", 0.9), spill="#b0d880")
def cabbage(s: Maker) -> None:
    outer = _skin("#58ac68", "#449860", 0.3)
    with _sitting(s):
        s.relief.blob(0, -0.6, 0, 9.8, 9.2, m.shaded(outer, 0.85), lumpy=0.08)
        s.ball(0, -2, 7.2, CABBAGE)
        s.stroke(curve([(-4, -7), (1, -4), (3, 2)]), "#78b060", 0.45)
        for _ in s.mirrored():
            s.puff("9,-4 10,2 6,8.4 -1,9.8 -1,6 3,3 5.6,-2", outer, depth=0.5)
            for path in ("1,8.6 5.6,4.6 8,-1", "5.6,4.6 8.6,4", "3.6,6.4 3.6,3.6"):
                s.stroke(path, "#d8f4c0", 0.4, 0.9)
        harm.bruise(s, 0, -1, 0.75, "#fcfce0")


@thing(*wedges(MELON, "#fc4c5c", m.SOOT, 1.4, 1.05, 0.8), spill="#f84c60")
def melon(s: Maker) -> None:
    with _sitting(s):
        s.ball(0, 0, 10, MELON)
        for turn in (-125, -88, -52, -18, 18, 52, 88, 125, 180):
            stripe = [(x + step % 2 * 0.6 - 0.3, y, 0.35 + sin(step * 0.3) * 0.75)
                      for step, (x, y) in enumerate(_meridian(turn))]
            s.line(stripe, _skin("#207038", "#1c6030"))
        s.tube("0,-7.8 0.6,-9.6 2.2,-10", STALK, 0.6)
        harm.bruise(s, 0, 2, 0.8, "#fc4c5c")


@thing(*wedges(PUMPKIN, "#ffc058", "#fff4d0", 1.6, 1.2, 0.85), p.pill(STALK, 3.6, 1.8), spill="#f89c30")
def pumpkin(s: Maker) -> None:
    with _sitting(s):
        s.ball(0, 0.4, 10, PUMPKIN, 9.2)
        for turn in (-130, -85, -48, -16, 16, 48, 85, 130):
            rib = [(x, y * 0.9 + 1.2) for x, y in _meridian(turn)]
            crease(s, rib[::2] + rib[-1:], 0.8, 0.8)
            s.stroke(rib, "#a8400c", 0.22, 0.6)
        s.relief.carve(0, -5.8, 3.4, 2.2, 1.2)
        s.tube("0,-5.8,1.6 0.4,-8.4,1 2.2,-10,0.9", STALK)
        harm.bruise(s, 1, 2.4, 0.65, "#ffd878")


@thing(p.pill(m.BEEF, 3.4, 2.4), p.pill(m.BEEF, 2.2, 1.8), p.sherd(m.GLASS), spill="#d83850")
def cultured_steak(s: Maker) -> None:
    s.lathe(0, 1.4, "0,9 2.4,9", m.GLASS)
    s.mouth(0, -1, 8.4, m.GLASS, m.lit("#f8b8c8", 0.3), 0.6)
    with s.at(0, -3.6, size=0.88):
        p.steak(s)
    s.rod("-3,-4 -4,-12", m.PINE, 0.4)
    s.slab("-4,-13 2,-12.4 2,-8.6 -3.6,-9", m.TEAL, 0.2)
    harm.bruise(s, 0, -3, 0.55, "#ffb0b0")


@thing(p.leaf, p.leaf, p.sherd(POT), p.pill(m.SOIL, 2.6, 2), spill="#543420")
def pot_plant(s: Maker) -> None:
    s.lathe(0, 5, "0,8 5,12 12,13.4 17,12", POT, smooth=True)
    s.stroke([(x, 3.4 - x * x * 0.036 + index % 2 * 3) for index, x in enumerate(range(-12, 13, 3))], "#3060c8", 0.8)
    s.mouth(0, -12, 11.4, POT, m.SOIL, 1.3)
    s.gleam("-9.6,-3 -9,2", 0.7)
    s.tube("0,-12 -1,-24 1,-36", STALK, 1.2)
    for y, turn, size in ((-35, -80, 0.9), (-32, -140, 1.05), (-30, -30, 1.05), (-24, -170, 1.1), (-22, 5, 1.1),
                          (-27, 115, 0.9), (-19, 150, 0.95), (-18, 45, 0.9)):
        with s.at(0, y, turn, size), s.at(7.6, 0), s.proud(1):
            p.leaf(s, m.shaded(m.LEAF, s.dice.uniform(0.8, 1)))
    harm.crack(s, 2, 3, 0.85)
