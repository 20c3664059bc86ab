"""Day Shift's six tools, in the hand and as icons, and the drawer that an auditor carries.

A tool points along +x with its grip at the origin.
"""
from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import partial

from art.relief import Relief
from art.sprite import Sprite, sculpted

from .held.fittings import BLUED, BRASS, EDGE, RED, STEEL, WOOD, band, gleam
from .icons import palette as m
from .icons import parts as p
from .icons.sketch import Collage, Sketch, fitted
from .rooms.model import letter
from .things import palette as office
from .things.maker import Maker, Piece
from .things.parts import drawer

ICON_SIZE = 40
GRIP = (-20, 0)
WILLOW = WOOD.tinted("#fce8b8", "#ecd094")

Tool = Callable[[Sketch], None]


def hands(s: Sketch) -> None:
    s.drum(-8, 0, -4, 0, 4.6, office.WHITE)
    s.puff("-4,-3.6 1,-5.4 6,-5.4 7,0 6,5.4 1,5.4 -4,3.6", m.SKIN)
    for y, reach in ((4.2, 7), (1.4, 8), (-1.4, 8.4), (-4.2, 7.8)):
        s.tube([(reach - 3, y), (reach, y)], m.SKIN, 1.7)
    s.tube("-1.6,-3.6,2.2 2,-3.2,1.9 3.4,0.6,1.6", m.SKIN)


def cutter(s: Sketch) -> None:
    s.slab("14,-2.4 30,-2.4 25,2.8 14,2.8", EDGE, 0.6)
    for x in (21.4, 25.4):
        s.line([(x, -2.4), (x - 3.4, 2.8)], BLUED, 0.35)
    s.slab("11,-3.4 18,-3.2 16,3.6 11,3.8", STEEL)
    s.puff("-7,-2.6 -4,-3.8 13,-4 13,-4 13,4 13,4 4,3.6 -4,4.8 -7,3", office.YELLOW, depth=0.6)
    s.line("-3,-0.4 11,-0.4", office.BLACK, 1.1)
    s.box(5, -2.4, 9, 1.6, RED)


def bat(s: Sketch) -> None:
    s.tube("-6,0 13,0", office.BLUE, 2.2)
    p.bands(s, "-4,0 10,0", 6, 1.7, 0.5, office.WHITE)
    s.slab("11,-2 16,-5.6 49,-6 52,-4 52.6,0 52,4 49,6 16,5.6 11,2", WILLOW, 1.8)
    s.patch("11,-1.8 22,0 11,1.8", WOOD)
    s.line("24,0.4 50,0.4", WOOD.tinted("#e0b878", "#d0a060"), 0.5)
    s.patch("22,-6 25,-6 29,0 25,6 22,6 26,0", RED)
    s.patch("27,-6 28.4,-6 32.4,0 28.4,6 27,6 31,0", office.BLUE)
    s.relief.spot(42, -1.4, 3, 2.2, "#d04038", 0.5, 0.6)


def crowbar(s: Sketch) -> None:
    s.slab("-13,-4.4 -6,-2 -6,2 -14,-0.6", STEEL)
    s.tube("-6,0 14,0 34,0 41,0.4 45,4 44,9", RED, 2.2)
    s.slab("46.4,8 43,13.6 36,16 39.6,12.6 35,13 41.4,7.6", STEEL)
    gleam(s, "10,-0.9 36,-0.9", 0.45, 0.6)
    for x in (-2, 1, 4):
        band(s, x, 2.6, office.BLACK, 2.8)


def sledgehammer(s: Sketch) -> None:
    s.tube("-8,0,2.7 10,0,2.2 52,0,2.5", WOOD)
    s.tube("-8,0 6,0", office.BLACK, 2.9)
    band(s, 34, 3.2, office.YELLOW, 6)
    s.slab("39,-13.6 49,-13.6 51.4,-10 51.4,10 49,13.6 39,13.6 36.6,10 36.6,-10", BLUED, 2.4)
    for side in (-1, 1):
        s.patch([(35, side * 9.4), (53, side * 9.4), (53, side * 15), (35, side * 15)], STEEL)
    letter(s.relief, "HR", 44, 0, 8, "#283048")
    gleam(s, "39.4,-7 39.4,5", 0.5, 0.6)


def extinguisher(s: Sketch) -> None:
    s.tube("4,-1 6,-9 14,-11 24,-10", office.BLACK, 1.4)
    s.drum(23, -10, 32, -10.4, 1.6, office.CHARCOAL, 3)
    s.drum(1, 0, 10, 0, 2.6, BRASS)
    s.rod("3,0 -3,2 -6,8", STEEL, 1.3)
    s.rod("2,0 2,9", office.BLACK, 1.4)
    s.puff("8,-3 11,-7 16,-7.6 38,-7.6 38,-7.6 38,7.6 38,7.6 16,7.6 11,7 8,3", RED)
    band(s, 38, 7.8, office.CHARCOAL)
    s.patch("18,-5 32,-5 32,5 18,5", office.WHITE)
    letter(s.relief, "FIRE", 25, 0, 11.6, "#c82020")
    gleam(s, "12,-4.6 16,-5.8 35,-6", 0.5, 0.7)
    s.ball(5.4, 0, 2.4, office.WHITE)


ICON_TURNS: dict[Tool, float] = {hands: -60, cutter: -40, bat: -45, crowbar: -50, sledgehammer: -45, extinguisher: 75}


def _held(tool: Tool) -> Relief:
    relief = Collage(84, 44, scale=8, ink=1.1, shadow=0.4)
    with relief.at(*GRIP):
        tool(Sketch(relief))
    return relief


def _slanted(tool: Tool, turn: float, s: Sketch) -> None:
    with s.at(turn=turn, size=0.8), s.at(*GRIP):
        tool(s)


def _carried_drawer() -> Relief:
    s = Maker(Piece(44, 26))
    s.panel(-14, -14, 14, 6, office.SLATE)
    s.tint(-12.4, -12.4, 12.4, 6, office.SOOT)
    for index, y in enumerate(range(-15, 0, 3)):
        x = (-10, 3, -4, 5, -8)[index]
        s.panel(x, y - 2.2, x + 6, y + 1, office.BRIGHTS[index])
        s.panel(-12, y, 12, y + 8, (office.MANILA, office.PAPER)[index % 2], 0.3, 0.4)
    with s.proud():
        s.panel(-16, 1, 16, 15, office.STEEL, 1)
    drawer(s, -14, 3, 14, 13.4, office.STEEL)
    s.tint(-4, 4.2, 4, 7, office.CHALK)
    return s.relief


def sprites() -> Iterator[Sprite]:
    for tool, turn in ICON_TURNS.items():
        yield sculpted(f"tool/{tool.__name__}/held", _held, tool, origin=GRIP)
        yield sculpted(f"tool/{tool.__name__}/icon", fitted, partial(_slanted, tool, turn), ICON_SIZE, ICON_SIZE)
    yield sculpted("tool/drawer", _carried_drawer)
