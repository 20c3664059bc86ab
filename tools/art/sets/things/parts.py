"""Parts that several things have. Most can also be a thing's bit, flying out as it breaks."""
from __future__ import annotations

from functools import partial

from art.materials import Material

from ..icons.sketch import Path, points
from . import palette as m
from .design import Drawing
from .maker import Maker


def drawer(s: Maker, left: float, top: float, right: float, bottom: float, material: Material,
           pull: Material = m.CHROME) -> None:
    s.tint(left - 0.6, top - 0.6, right + 0.6, bottom + 0.6, m.SOOT, 0.75)
    s.panel(left, top, right, bottom, m.shaded(material, 0.9))
    x, y = (left + right) / 2, top * 0.4 + bottom * 0.6
    s.rod([(x - 3.4, y), (x + 3.4, y)], pull, 0.95)


def rivets(s: Maker, places: Path, r: float = 0.8) -> None:
    for x, y in points(places):
        s.spot(x + 0.3, y + 0.4, r * 1.25, "#283040", opacity=0.8)
        s.spot(x, y, r, "#f0f8ff")


def vents(s: Maker, left: float, top: float, right: float, count: int, gap: float = 2.4) -> None:
    for y in (top + slot * gap for slot in range(count)):
        s.stroke([(left, y + 0.8), (right, y + 0.8)], "#f0f8ff", 0.45, 0.5)
        s.stroke([(left, y), (right, y)], "#181c28", 0.62)


def note(s: Maker, x: float, y: float, turn: float = 0, paper: Material = m.PAPER, half_x: float = 4,
         half_y: float = 5) -> None:
    with s.at(x, y, turn):
        s.panel(-half_x, -half_y, half_x, half_y, paper, 0.1, 0.25)
        s.writing(1.2 - half_x, 1.8 - half_y, half_x - 1.2, half_y - 1.2)


def snout(s: Maker, x: float, y: float, r: float, colour: str = "#f890a0", nostril: str = "#782038") -> None:
    """The company's mark."""
    s.spot(x, y, r, colour, r * 0.76)
    for side in (-1, 1):
        s.spot(x + side * r * 0.36, y, r * 0.19, nostril, r * 0.36)


def sausage(s: Maker, x: float = 0, y: float = 0, turn: float = 0, size: float = 1) -> None:
    with s.at(x, y, turn, size):
        s.rod("-7.4,-1.6,0.9 -6,-0.6,0.4 6,-0.6,0.4 7.4,-1.6,0.9", m.SAUSAGE)
        s.tube("-4.6,0 0,1.4 4.6,0", m.SAUSAGE, 2.2)


def steak(s: Maker) -> None:
    outline = "-8,-1 -5,-5.4 1,-6 7,-4 8.4,1 5,5.4 0,4 -5,4"
    with s.at(0, 2):
        s.puff(outline, m.shaded(m.BEEF), depth=0.3)
    s.puff(outline, m.matt("#fcecd4"), depth=0.25)
    with s.at(-0.3, 0.5, size=0.82):
        s.puff(outline, m.BEEF, depth=0.25)
    s.spot(2.6, -0.4, 1.9, "#fff4e0")
    s.spot(2.6, -0.4, 0.8, "#d09880")


def leaf(s: Maker, material: Material = m.LEAF) -> None:
    s.puff("-7,0 -7,0 -3,-3.8 3,-3.6 8,0 8,0 3,3.6 -3,3.8", material, depth=0.4)
    s.stroke("-7,0 6,0", "#d8f4a0", 0.4, 0.7)


def castor(s: Maker, x: float = 0, y: float = 0, r: float = 2.6) -> None:
    s.ball(x, y, r, m.BLACK)
    s.spot(x, y, r * 0.36, "#c8d0dc")


def spring(s: Maker) -> None:
    for x in (-4, -2, 0, 2, 4):
        s.hoop(x, 0, 1.4, 0.55, m.CHROME, 2.8)


def circuit(s: Maker) -> None:
    s.slab("-6,-4 6,-4 6,1 3,2 2,4 -6,4", m.plastic("#2c9858"), 0.4)
    for path in ("-5,2.4 0,2.4 2,0 5,0", "1,-2.4 5,-2.4"):
        s.stroke(path, "#f8d060", 0.45)
    s.panel(-4.4, -2.6, -0.4, 0.8, m.BLACK, 0.2, 0.3)


def cable(s: Maker, material: Material = m.BLUE) -> None:
    s.tube("-7,3 -4,-2 0,-1 2,3 6,0", material, 0.95)
    s.panel(5, -2.4, 8.4, 0.6, m.WHITE)


def coin(s: Maker) -> None:
    s.relief.disc(0, 0, 0, 2.8, m.BRASS, 0.6)
    s.spot(0, 0, 1.5, "#e8ecf0")


def screwed_up(s: Maker) -> None:
    s.slab("-4,-1 -2,-4 2,-3.6 4.4,-1 3,3 -1,4 -3.6,2.4", m.PAPER, 2)
    s.stroke("-2,-2 0.4,0 3,-1 0.4,0 -1,3", "#8088a4", 0.4)


def bottle(s: Maker, juice: Material, broken: bool = False) -> None:
    if broken:
        s.slab("-4.4,4 -4.4,-4 -2,-1 0,-5 2,-1.6 4.4,-3 4.4,4", juice, 1.4)
        return
    s.puff("-1.8,-16 -1.8,-16 1.8,-16 1.8,-16 2,-11 4.4,-7 4.6,-2 4.4,4 0,4.8 -4.4,4 -4.6,-2 -4.4,-7 -2,-11", juice)
    s.tint(-2.2, -16, 2.2, -10.6, "#c8ecf4", glow=0.3)
    s.tint(-4.6, -3.6, 4.6, 1, m.CHALK)
    s.spot(0.4, -1.3, 1.5, juice.dark)
    s.gleam("-1,-11 -2.8,-7 -2.8,2.6", 0.5)
    s.panel(-2.3, -18, 2.3, -15.2, m.WHITE)


def chain(s: Maker) -> None:
    """A length that rises from the origin."""
    for y in range(-2, -32, -8):
        s.hoop(0, y - 4, 1.8, 0.7, m.CHROME, 3)
        s.rod([(0, y + 1.6), (0, y - 1.6)], m.STEEL, 0.85)


def _drawer_front(material: Material, pull: Material, s: Maker) -> None:
    s.panel(-10, -4.4, 10, 4.4, material)
    s.tint(-2.6, -3, 2.6, -0.8, m.CHALK)
    s.rod("-3.6,1.6 3.6,1.6", pull, 1)


def _leg(material: Material, s: Maker) -> None:
    s.slab("-11,-1.5 7,-2.5 11,-2.6 8,-0.8 12,0.4 8,1 9.6,2.5 -11,1.5", material)


def _book(cover: Material, s: Maker) -> None:
    s.panel(-4, -4.6, 4.4, 5.6, m.PAPER)
    s.panel(-4.6, -5.6, 3.8, 4.4, cover)
    s.tint(-2, -3.4, 2.2, -1.4, "#fce8a0")


def _can(paint: Material, s: Maker) -> None:
    s.drum(-4.6, 0, 4.6, 0, 2.3, m.CHROME)
    s.drum(-3.6, 0, 3.6, 0, 2.8, paint)
    s.stroke("-1.4,-2.4 1,2.4", m.CHALK, 0.7)


def _key(cap: Material, legend: str, s: Maker) -> None:
    s.panel(-2.8, -2.8, 2.8, 2.8, cap, 0.8, 1)
    s.text(legend, 0, 0, 2.6 if legend == "M" else 1.8, m.SOOT)


def _sherd(material: Material, s: Maker) -> None:
    s.slab("-5,-2.6 -1,-4 4.6,-3 3,-0.4 5,2.4 0.6,1.6 -2,4 -3,0.6", material, 1.2)
    s.stroke("-3,0.6 -2,4 0.6,1.6 5,2.4", m.CHALK, 0.6, 0.8)


def _sheet(paper: Material, s: Maker) -> None:
    note(s, 0, 0, 0, paper)


def _pill(material: Material, half_x: float, half_y: float, s: Maker) -> None:
    s.pad(-half_x, -half_y, half_x, half_y, material, min(half_x, half_y))


def drawer_front(material: Material, pull: Material = m.CHROME) -> Drawing:
    return partial(_drawer_front, material, pull)


def leg(material: Material) -> Drawing:
    return partial(_leg, material)


def book(cover: Material) -> Drawing:
    return partial(_book, cover)


def can(paint: Material) -> Drawing:
    return partial(_can, paint)


def key(legend: str, cap: Material = m.WHITE) -> Drawing:
    return partial(_key, cap, legend)


def sherd(material: Material) -> Drawing:
    return partial(_sherd, material)


def sheet(paper: Material = m.PAPER) -> Drawing:
    return partial(_sheet, paper)


def pill(material: Material, half_x: float, half_y: float = 0) -> Drawing:
    """Anything small and rounded: a bean, a ball, a pen."""
    return partial(_pill, material, half_x, half_y or half_x)
