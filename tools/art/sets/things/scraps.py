"""The pieces that anything of a material breaks into."""
from __future__ import annotations

from functools import partial

from art.materials import Material

from ..icons.sketch import points
from . import palette as m
from . import parts as p
from .design import Drawing
from .maker import Maker

PULP = m.glaze("#f8b060")


def _flap(outline: str, taped: bool, s: Maker) -> None:
    s.slab(outline, m.matt("#f0d4a0"), 0.3)
    for x in range(-8, 9, 2):
        s.stroke([(x, -7), (x, 7)], "#94683c", 0.45)
    with s.at(-1, -1.2, size=0.8):
        s.slab(outline, m.CARD, 0.3)
    if taped:
        s.stroke("-7,-2 5,-2.6", "#a86c34", 1.3)


def _fluttering(outline: str, fold: str, s: Maker) -> None:
    s.puff(outline, m.PAPER, depth=0.2)
    s.writing(-2.4, -3, 3, 2)
    s.fill(fold, "#a8a8c0", 0.7)


def _strip(s: Maker) -> None:
    s.slab("-6,-2 -2,-2.8 1,-1.4 6,-2.4 4.6,0 6,1.6 1,2.4 -2,1 -5,1.8", m.PAPER, 0.3)
    s.writing(-4, -0.4, 4, -0.4)


def _curl(path: str, material: Material, s: Maker) -> None:
    s.relief.limb([(x, y + 1, 0, r) for x, y, r in points(path)], m.matt("#d8d0c0"), flat=0.3)
    s.tube(path, material)


def _stuffing(s: Maker) -> None:
    s.relief.blob(0, 0, 0, 3.8, 3, m.FOAM, lumpy=0.25)


def _shard(outline: str, s: Maker) -> None:
    corners = points(outline)
    s.slab(outline, m.lit("#98dcf0", 0.45), 0.5)
    s.fill([corners[0], corners[1], (0, 0)], "#f4ffff", 0.9, 0.8)
    s.gleam(corners[:2], 0.6)


def _splinter(outline: str, wood: Material, s: Maker) -> None:
    s.slab(outline, m.SAPWOOD, 0.5)
    s.patch("-7,-5 5,-5 3,-0.4 6,0.8 -5,1 -3,-0.6", wood)
    s.stroke("-5,0.9 5,0.7", "#5c3418", 0.35, 0.7)


def _bolt(s: Maker) -> None:
    s.relief.rod((-2, 0, 0, 1.5), (5, 0, 0, 1.5), m.STEEL, ribs=1.2)
    s.panel(-4.4, -2.7, -1.8, 2.7, m.CHROME)


def _nut(s: Maker) -> None:
    s.slab("-3.2,0 -1.6,-2.8 1.6,-2.8 3.2,0 1.6,2.8 -1.6,2.8", m.CHROME)
    s.relief.hole(0, 0, 1.2)


def _bent_panel(outline: str, fold: str, s: Maker) -> None:
    s.slab(outline, m.STEEL, 0.6)
    s.fill(fold, "#303850", 0.55)
    s.gleam(points(fold)[:2], 0.45)
    p.rivets(s, "-4,-1.6 -3.4,1.8")


def _pulp(half_x: float, half_y: float, s: Maker) -> None:
    s.relief.blob(0, 0, 0, half_x, half_y, PULP, lumpy=0.25)
    s.spot(0.8, 0.3, 1.1, "#fff0c0", 0.6)


def _seed(material: Material, s: Maker) -> None:
    s.tube("-1,0,1.4 2,0,0.4", material)


def _stalks(paths: tuple[str, ...], s: Maker) -> None:
    for path in paths:
        s.rod(path, m.STRAW, 0.7)


SCRAPS: dict[str, tuple[Drawing, ...]] = {
    "cardboard": (partial(_flap, "-7,-4 6,-5 7,0 4,2 5,5 -1,3.6 -3,5 -7,3", True),
                  partial(_flap, "-6,-4 6,-3 2,1 1,5 -3,2 -5,3", False),
                  partial(_flap, "-8,-2 8,-3 6,0 7,2 0,3 -7,2", False),
                  partial(_flap, "-4,-3 3,-4 4,1 1,4 -4,2", False),
                  partial(_flap, "-6,-5 4,-5 6,-1 3,1 2,5 -6,4", True)),
    "paper": (p.sheet(),
              partial(_fluttering, "-3,-6 -3,-6 5,-5 5,-5 3.6,0 5,5 5,5 -3,6 -3,6 -4.6,0", "-6,3 6,2 6,7 -6,7"),
              partial(_fluttering, "-6,-3 -6,-3 0,-5 6,-3 6,-3 5,4 5,4 0,2.4 -5,4 -5,4", "2,-6 7,-6 7,5 1,5"),
              p.screwed_up, _strip),
    "vinyl": (partial(_curl, "-6,2,0.6 -3,-1.6,1.9 2,-2,2 5,1,1.4 2.6,3,0.6", m.CHARCOAL),
              partial(_curl, "-6,-2,0.5 -2,1,1.8 2,-1,1.8 6,2,0.5", m.BEIGE),
              partial(_curl, "-4,3,0.5 -3,-2,1.6 2,-3,1.8 4,1,0.6", m.plastic("#8890a4")),
              p.sherd(m.CHARCOAL), _stuffing),
    "glass": tuple(partial(_shard, outline) for outline in (
        "-6,2 5,-4 1,3.4", "-3,-3 4,-1.6 -1,3.6", "-7,0.6 7,-1.8 -2,2", "-4,1 -1,-4 4,-2 2.6,3.4",
        "-2.4,1.4 0,-2.6 2.4,1.8")),
    "wood": (partial(_splinter, "-10,0 -5,-2 6,-2.2 4,-0.8 11,0 5,1.8 -6,2 -4,0.8", m.OAK),
             partial(_splinter, "-8,1 -2,-1.6 8,-1 1,1.6", m.TEAK),
             partial(_splinter, "-7,-3 4,-3.4 8,-2.4 5,-1 9,0.6 4,1.4 6,3 -7,3", m.OAK),
             partial(_splinter, "-5,0 0,-1.4 5,0.6 -1,1.4", m.PINE),
             partial(_splinter, "-9,-2 -4,-1 -6,-3 7,-2 9,2 -3,2.6 -8,2 -5,0.6", m.WALNUT)),
    "steel": (partial(_bent_panel, "-6,-4 1,-3 7,-5 6,2 0,4.6 -6,3.6", "1,-3 0,4.6 8,4 8,-6"), _bolt,
              partial(_bent_panel, "-6,-3 2,-4 5,0 7,4 0,2.6 -5,4", "2,-4 0,2.6 8,6 8,-4"), _nut, p.spring),
    "produce": (partial(_pulp, 3.6, 2.8), partial(_pulp, 2.4, 2), partial(_pulp, 4, 1.8),
                partial(_seed, m.matt("#fcf0c0")), partial(_seed, m.plastic("#5c3820"))),
    "straw": (partial(_stalks, ("-7,1 7,-1",)), partial(_stalks, ("-6,2 0,-1.6 6,1",)),
              partial(_stalks, ("-6,-2 6,2", "-5,2.6 5,-2.6")),
              partial(_stalks, ("-6,0 7,-3", "-6,0.6 7,0.6", "-6,1 5,4"))),
}
