"""What divides a room or holds its notices. One that runs down the picture is seen end on, leaning a little."""
from __future__ import annotations

from math import radians

from art.fields import polar

from . import harm
from . import palette as m
from . import parts as p
from .design import thing
from .maker import Maker

CLOTH, TRIM = m.plastic("#58b4b4", 0.15), m.plastic("#d8d4c4", 0.3)
PARTITION_HEIGHT, PANE_HEIGHT = 36, 50
FELT_TIPS = ("#e03030", "#3060d8", "#289848")


def _weave(s: Maker, left: int, top: int, right: int, bottom: int) -> None:
    for x in range(left + 2, right - 1, 3):
        s.stroke([(x, top + 1), (x, bottom - 1)], "#184850", 0.5, 0.16)


def _chart(s: Maker) -> None:
    s.panel(-7, -6, 7, 6, m.PAPER, 0.1, 0.25)
    s.stroke("-5,-3.6 -2,-1 0,-2.4 5,4", m.SCARLET, 0.65)


@thing(p.sheet(m.YELLOW), p.sherd(CLOTH), p.leg(TRIM))
def partition(s: Maker) -> None:
    top = 6 - PARTITION_HEIGHT
    s.block(-48, 48, 6, PARTITION_HEIGHT, 7, TRIM)
    for left in (-45, 1):
        s.panel(left, top + 2, left + 44, 1, m.shaded(CLOTH, 0.9), 1.5, 2, 1)
        _weave(s, left, top + 2, left + 44, 1)
    s.fade(-48, top, 48, 6, 0, 0.3)
    for x in (-38, 38):
        s.pad(x - 4, 3, x + 4, 8.4, m.CHARCOAL, 2)
    with s.at(-28, -18, -5):
        _chart(s)
    p.note(s, 33, -21, 8, m.YELLOW, 3, 3)
    harm.rip(s, 17, -12, 1.2, -20)
    harm.rip(s, -13, -8, 0.7, 40)


@thing(p.sherd(CLOTH), p.leg(TRIM))
def partition_down(s: Maker) -> None:
    top, end = -48 - PARTITION_HEIGHT + 4, 48 - PARTITION_HEIGHT + 4
    s.slab([(-3, top), (8, -48), (8, 47), (-3, end)], m.shaded(CLOTH, 0.8), 0.4)
    for y in range(top + 3, end, 4):
        s.stroke([(-3, y), (8, y + 32)], "#184850", 0.3, 0.25)
    s.stroke([(-3, top + 48), (8, 0)], TRIM.dark, 0.7)
    s.slab("-0.6,-52 4.4,-42 4.4,-30 -0.6,-40", m.PAPER, 0.2)
    s.slab("1,-2 4.6,5 4.6,12 1,5", m.YELLOW, 0.2)
    s.slab([(-8, end - 1), (-2, end - 1), (8, 47), (2, 47)], m.shaded(TRIM, 0.76))
    s.panel(-8, top, -2, end, TRIM)
    s.pad(-2, 43, 9, 48, m.CHARCOAL, 2)
    harm.rip(s, 2, -16, 1, 75)
    harm.crack(s, -4, -56, 0.8)


@thing()
def pane(s: Maker) -> None:
    top = 5 - PANE_HEIGHT
    s.panel(-32, top, 32, 5, m.SHEER, 0.1, 0.1)
    s.sheen(-31, top, 31, 5, 0.3)
    s.tint(-32, -22, 32, -15, "#d8f4fc", 0.3, 0.5)
    for x in range(-24, 25, 12):
        s.spot(x, -18.5, 1.6, "#ffffff", opacity=0.7, glow=0.6)
    s.gleam([(-28, top + 12), (-28, top + 4), (-20, top + 4)], 0.55)
    for _ in s.mirrored():
        s.rod([(31.2, top + 1), (31.2, 4)], m.GLASS, 0.9)
    s.panel(-32, top - 1, 32, top + 1.6, m.GLASS)
    s.block(-32, 32, 8, 3, 2.4, m.STEEL, corner=0.4)
    harm.web(s, 5, -24, 1.9)


@thing()
def pane_down(s: Maker) -> None:
    top, end = -32 - PANE_HEIGHT + 4, 32 - PANE_HEIGHT + 4
    s.slab([(-7, top), (7, -32), (7, 32), (-7, end)], m.SHEER, 0.1)
    s.fill("-6,-52 6,-44 6,-33 -6,-41", "#f4fcff", 0.3, 0.5)
    s.gleam("-4,-34 3,-29", 0.6, 0.6)
    s.panel(5.6, -32, 8.4, 32, m.STEEL)
    s.rod([(-6.6, end), (6.4, 30.6)], m.GLASS, 0.7)
    s.panel(-8, top, -5.2, end, m.GLASS)
    harm.web(s, 0, -24, 1.3)


def _pie_chart(s: Maker) -> None:
    """Of a pie."""
    for _ in s.around(14):
        s.spot(8.4, 0, 2.3, "#b87028")
    s.spot(0, 0, 8, "#f0b858")
    for path in ("-5,-3 -3,-1.6", "-1,-5.6 -0.6,-3", "-3.4,4 -1.8,2.2", "3,4.6 2,2.6"):
        s.stroke(path, "#884818", 0.6)
    s.fill([(0, 0), polar(12, radians(-55)), polar(12, radians(5))], "#f4f8fc", glow=0.3)
    s.fill([(3, -1.4), polar(9.6, radians(-48), 3, -1.4), polar(9.6, radians(-2), 3, -1.4)], "#d84850")


def _on_legs(s: Maker, frame: m.Material, board: m.Material) -> None:
    for x in (-31, 31):
        s.rod([(x, -12), (x, 3)], m.shaded(frame, 0.8), 1.6)
        s.rod([(x - 3, 6), (x + 2, 0)], frame, 1.7)
    s.block(-36, 36, -8, 38, 2.4, frame)
    s.panel(-33.4, -43.6, 33.4, -10.6, board, 0.4, 0.3)


@thing(p.pill(m.RED, 5, 1.4), p.pill(m.BLUE, 5, 1.4), p.sherd(m.WHITE))
def whiteboard(s: Maker) -> None:
    _on_legs(s, m.CHARCOAL, m.lit("#f4f8fc", 0.3))
    with s.at(-18, -26, size=1.15):
        _pie_chart(s)
    s.text("Q3: PIE", 16, -37, 25, FELT_TIPS[1])
    s.stroke("4,-30 4,-15 29,-15", m.SOOT, 0.45)
    s.stroke("6,-18 12,-23 16,-20 27,-29 23,-28.6 27,-29 26,-25", FELT_TIPS[0], 0.65)
    s.panel(-20, -10, 20, -7, m.WHITE)
    for x, pen in ((-10, m.RED), (2, m.GREEN)):
        s.rod([(x, -10.6), (x + 6, -10.6)], pen, 1.1)
    harm.crack(s, 4, -27, 1.6)


@thing(p.sheet(), p.sheet(m.PINK), p.pill(m.RED, 1.6), p.sherd(m.CORK))
def pinboard(s: Maker) -> None:
    _on_legs(s, m.matt("#ecc890"), m.CORK)
    for x, y in s.scattered(90, 32, 15.5):
        s.spot(x, y - 27, 0.6, "#7c5028", opacity=0.6)
    notices = ((-25, -34, -6, m.PAPER), (-22, -19, 7, m.matt("#f8e070")), (14, -35, 5, m.matt("#f8b8c8")),
               (26, -27, -8, m.PAPER), (14, -19, -4, m.matt("#a8d8f0")))
    for x, y, turn, paper in notices:
        p.note(s, x, y, turn, paper, 5, 6)
    with s.at(-4, -27, 3):
        s.panel(-9, -13, 9, 12, m.PAPER, 0.1, 0.25)
        s.text("MISSING", 0, -8, 15, m.SCARLET)
        p.snout(s, 0, 1, 5.4)
        s.writing(-6, 8.6, 7, 8.6)
    pins = [(x, y - 5) for x, y, _, _ in notices]
    s.stroke([pins[0], (-3, -39), pins[4], pins[2], pins[3]], m.SCARLET, 0.35)
    for x, y in pins:
        s.ball(x, y, 1.2, m.RED)
    harm.tear(s, 5, -26, 1.4, 20)


@thing(*(p.sheet(m.matt(colour)) for colour in ("#f8a0a0", "#a0d0f8", "#f8e070")))
def leaflet_rack(s: Maker) -> None:
    s.block(-16, 16, 10, 36, 5, m.PAPER)
    for tier, y in enumerate((-30, -18, -6)):
        for column, x in enumerate((-9.6, 0, 9.6)):
            with s.at(x, y + 4, s.dice.uniform(-7, 7)):
                s.panel(-4, -6.4, 4, 6, m.PAPER, 0.1, 0.25)
                s.tint(-4, -6.4, 4, -2.4, m.BRIGHTS[(tier * 3 + column) % 5].light)
                s.writing(-2.6, -0.6, 2.8, 2)
        s.panel(-16, y + 7.6, 16, y + 11, m.shaded(m.PAPER, 0.9), 0.2, 0.4)
    s.text("MEAT & YOU", 0, 7.4, 19, "#a82020")
    harm.tear(s, 0, -12, 1, 30)
