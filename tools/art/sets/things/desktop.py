"""What stands on a desk."""
from __future__ import annotations

from art.materials import Material

from . import harm
from . import palette as m
from . import parts as p
from .design import thing
from .maker import Maker

GLAZED_RED, TERRACOTTA = m.glaze("#e84438"), m.glaze("#e88050")
PRICKLY = m.plastic("#58b060", 0.3)


def _keys(s: Maker, left: float, top: float, columns: int, rows: int, colour: str, pitch: float = 2.5) -> None:
    for x, y in ((left + column * pitch, top + row * pitch) for column in range(columns) for row in range(rows)):
        s.tint(x, y, x + pitch - 0.7, y + pitch - 0.7, colour)


@thing(p.circuit, p.sherd(m.BLACK), p.sheet(m.YELLOW))
def monitor(s: Maker) -> None:
    s.pad(-7.5, 0, 7.5, 6, m.CHARCOAL, 2.6)
    s.face(-2, -6, 2, 3, m.CHARCOAL)
    with s.proud():
        s.block(-15, 15, -2, 20, 2, m.BLACK, m.CHARCOAL)
    s.panel(-13, -20.4, 13, -4.6, m.lit("#2858d8" if s.damaged else "#a8dcf4", 0.5), 0.3, 0.2)
    if s.damaged:
        s.text(":(", -9, -15, 3.6, m.CHALK)
    else:
        s.tint(-13, -20.4, 13, -18, "#28905c", glow=0.5)
        for x, height in ((-10.6, 3), (-6.6, 5.4), (-2.6, 8.4)):
            s.tint(x, -6.4 - height, x + 2.8, -6.4, "#e84848", glow=0.5)
        s.writing(3, -15, 11, -7, "#4878a8", 2.4)
    s.sheen(-13, -20.4, 13, -4.6, 0.35)
    s.panel(10, -7, 15, -1.6, m.YELLOW, 0.1, 0.2)
    harm.web(s, 3, -12.4, 0.8)


@thing(p.circuit, p.sherd(m.BEIGE), p.key("Y"))
def terminal(s: Maker) -> None:
    s.block(-10, 10, 10, 4, 6, m.shaded(m.BEIGE, 0.8))
    s.panel(-10, -25, 10, -16, m.shaded(m.BEIGE, 0.9), 2)
    p.vents(s, -6, -23, 6, 1)
    s.block(-14, 14, 7, 23, 5, m.BEIGE, corner=2.4)
    s.tint(-11.8, -14.4, 11.8, 2.8, "#484030")
    s.pad(-11.2, -13.8, 11.2, 2.2, m.lit("#14583c", 0.5), 3.4)
    s.text("MEAT>", -2.4, -9, 12, "#90ffa8")
    s.writing(-8.4, -4, 6, -1, "#58e080", 2.4)
    s.gleam("5,-12 8.4,-11.4 9.2,-8.6", 0.6)
    s.spot(10, 4.8, 0.9, "#ff5030", glow=0.8)
    harm.web(s, 1, -5.6, 0.75)


@thing(p.key("A", m.plastic("#a8acb8")), p.circuit, p.sherd(m.WHITE))
def laptop(s: Maker) -> None:
    s.panel(-12, -19, 12, -2, m.WHITE, 1.6)
    s.panel(-10.4, -17.4, 10.4, -4, m.lit("#6c40a8", 0.5), 0.3, 0.2)
    s.stroke("-8,-6.4 -1,-7 3,-9 7,-15", "#70f8b8", 0.8, glow=0.7)
    p.snout(s, -5.4, -13, 3)
    s.block(-13, 13, 8, 1.8, 9.6, m.WHITE, corner=1.4)
    _keys(s, -11, -2, 9, 2, "#585868")
    s.tint(-3.4, 3.2, 3.4, 5.4, "#b0b4c0")
    harm.web(s, 3, -10.6, 0.62)
    harm.crack(s, -6, 2, 0.45)


@thing(*(p.key(legend) for legend in "MEAT"), p.pill(m.WHITE, 6.5, 1.7))
def keyboard(s: Maker) -> None:
    s.block(-13, 13, 5, 2, 10, m.BEIGE, corner=1.2)
    s.tint(-11.8, -5.8, 11.8, 1.9, "#686050")
    _keys(s, -11.2, -5.4, 9, 3, m.CHALK)
    s.tint(-6.2, -0.4, 3, 1.4, m.CHALK)
    s.tint(-11.2, -5.4, -9.4, -3.6, "#f05040")
    if s.damaged:
        for x, y in ((-8.7, -2.9), (6.3, -5.4), (8.8, -0.4)):
            _keys(s, x, y, 1, 1, m.SOOT)
    harm.crack(s, 0, -1, 0.6)


def _handset(s: Maker) -> None:
    s.tube("-6,0.4 -3,-1.4 3,-1.4 6,0.4", m.RED, 1.7)
    for x in (-6.2, 6.2):
        s.ball(x, 1.2, 2.9, m.RED, 2.4, melt=True)


@thing(_handset, p.key("9"), p.spring)
def telephone(s: Maker) -> None:
    s.tube("-7,-4 -9.4,0 -8,2 -9.4,4 -6,5", m.BLACK, 0.8)
    s.puff("-5,-7 5,-7 7,0 8,6 8,6 -8,6 -8,6 -7,0", m.shaded(m.RED, 0.85), depth=0.4)
    s.disc(0, 1, 4, m.WHITE, 3.4)
    with s.squashed(0, 1, 0.85):
        for _ in s.around(7):
            s.spot(0, -2.6, 0.7, m.SOOT)
    with s.at(0, -7), s.proud():
        _handset(s)
    harm.crack(s, 3, 1, 0.5)


def _handle(s: Maker) -> None:
    s.hoop(-1, 0, 3, 1.1, m.CHINA, arc=(-100, 100))


@thing(_handle, p.sherd(m.CHINA), p.sherd(GLAZED_RED), spill="#6c4020")
def mug(s: Maker) -> None:
    with s.at(6, -2.4):
        _handle(s)
    s.lathe(-0.6, 2, "0,4.6 1,5.4 10,5.6", m.CHINA)
    s.mouth(-0.6, -8, 4.9, m.CHINA, m.glaze("#5c3018"))
    s.text("OKAYEST", -0.6, -1.4, 9, m.SCARLET)
    s.text("BUTCHER", -0.6, 2, 8, m.SOOT)
    harm.crack(s, 0, -1, 0.45)


def _shade(s: Maker) -> None:
    s.ball(0, 3.4, 2.4, m.lit("#fff4b0", 0.9))
    s.puff("-2,-5 2,-5 2.6,-2 6,3 6,3 -6,3 -6,3 -2.6,-2", m.STEEL)


@thing(_shade, p.spring)
def desk_lamp(s: Maker) -> None:
    s.lathe(0, 2, "0,6.4 1.4,6.4 3,3", m.STEEL)
    s.rod("0,-1 6,-11 0,-20", m.CHROME, 1.1)
    s.ball(6, -11, 1.8, m.SLATE)
    with s.at(-3, -18, 30), s.proud():
        _shade(s)
    harm.dent(s, -3, -18, 0.42)
    harm.dent(s, 0, 2, 0.4)


@thing(p.spring, p.pill(m.CHROME, 4, 0.9))
def stapler(s: Maker) -> None:
    s.panel(-7, 0.4, 7, 3.8, m.SLATE, 1.2)
    s.rod("-5,-0.6 5.4,-2", m.GUNMETAL, 1.1)
    s.tube("-5.2,-1.6,1.9 0,-3.6,2 5.2,-4.4,2.1", m.CHROME)
    s.stroke("-2,-3.6 4.6,-5", m.SCARLET, 0.9)
    s.ball(-5, 0, 1.2, m.STEEL)
    harm.dent(s, 1, -2, 0.4)


@thing(p.sheet(), p.sheet(m.matt("#f8c8d0")), p.sheet(m.matt("#f8ec98")))
def paper_stack(s: Maker) -> None:
    for layer, (turn, paper) in enumerate(((5, m.PAPER), (-6, m.MANILA), (3, m.PAPER), (-8, m.PINK), (4, m.PAPER))):
        with s.at(0, 1 - layer * 1.7, turn):
            s.block(-9, 9, 6.6, 1.2, 12, paper, corner=0.2)
    s.writing(-6.4, -9.6, 6.4, -6.6)
    with s.at(1, -3.6, -10):
        s.text("URGENT", 0, 0, 11, m.SCARLET)
    harm.tear(s, 1, -5, 0.62)


def _spine(s: Maker, left: float, cover: Material) -> None:
    s.block(left, left + 6, 8, 16, 8, cover, corner=0.5)
    s.tint(left + 1.2, -15.4, left + 4.8, -9, m.CHALK)
    s.tint(left + 1.2, -6, left + 4.8, 1, "#f4ecd8")
    s.writing(left + 2, -4.4, left + 4.4, -1)
    s.spot(left + 3, 4.4, 1.5, "#d8e0e8")
    s.spot(left + 3, 4.4, 0.9, m.SOOT)


@thing(p.book(m.matt("#4880e0")), p.sheet())
def ring_binder(s: Maker) -> None:
    _spine(s, -6, m.matt("#4880e0"))
    _spine(s, 0, m.matt("#e8a038"))
    harm.tear(s, 0, -2, 0.55, 70)


def _stamp(s: Maker, rubber: Material = m.RED) -> None:
    s.panel(-3.6, 2, 3.6, 4.4, rubber)
    s.panel(-3.8, -0.4, 3.8, 3, m.PINE)
    s.rod("0,-0.4,1 0,-4,1.2", m.TEAK)
    s.ball(0, -5.4, 2.4, m.TEAK)


@thing(_stamp)
def rubber_stamps(s: Maker) -> None:
    s.lathe(0, 2, "0,7 2,7", m.WALNUT)
    for x, y, rubber in ((0, -6, m.BLACK), (-3.8, -0.4, m.BLUE), (3.8, 0.6, m.RED)):
        with s.at(x, y, size=0.9), s.proud():
            _stamp(s, rubber)
    harm.split(s, 0, 2, 0.4, 20)


@thing(p.pill(PRICKLY, 4, 2.2), p.sherd(TERRACOTTA), spill="#543420")
def cactus(s: Maker) -> None:
    s.lathe(0, 2.4, "0,3.8 5,5.2 5.2,5.8 7,5.8", TERRACOTTA)
    s.mouth(0, -4.6, 5, TERRACOTTA, m.SOIL)
    for path, r in (("0,-9 -4.6,-10 -5,-14", 1.6), ("0,-11 4.6,-12 5,-16", 1.6), ("0,-6 0,-17", 2.8)):
        s.tube(path, PRICKLY, r)
    for x, y in ((-1, -8), (1, -11), (-1, -14), (1.2, -16), (-5, -13), (5, -15)):
        s.spot(x, y, 0.5, "#f8f8c8")
    s.ball(0.6, -20, 1.7, m.PINK)
    harm.crack(s, 0, 1.6, 0.45)


@thing(p.sausage, p.sherd(m.GLASS))
def trophy(s: Maker) -> None:
    s.block(-6.4, 6.4, 6, 4.4, 4, m.BLACK, m.CHARCOAL)
    s.tint(-4, 2.8, 4, 4.8, "#f8d060")
    s.slab("-3.6,0 -6.4,-14 0,-22 6.4,-14 3.6,0", m.lit("#90d8f0", 0.35), 1.8)
    s.gleam("-4.8,-13.6 -0.6,-19", 0.6)
    p.sausage(s, -0.4, -10, -70, 0.8)
    harm.web(s, 1, -9, 0.55)


@thing(p.coin, p.coin, p.sheet(m.matt("#b8a0e0")), p.drawer_front(m.CHARCOAL))
def till(s: Maker) -> None:
    s.face(3, -16, 6, -8, m.CHARCOAL)
    s.panel(-3, -21, 12, -14, m.BLACK, 1)
    s.text("£6.66", 4.5, -17.5, 11, "#80ff98")
    s.block(-13, 13, 10, 7, 14, m.CHARCOAL)
    s.rod("-3,6.6 3,6.6", m.CHROME, 0.8)
    s.block(-11.6, 11.6, 2, 2, 12, m.BEIGE)
    s.tint(-3, -10, 10.2, -1.6, "#686050")
    _keys(s, -2.4, -9.4, 4, 3, m.CHALK)
    _keys(s, 7.6, -9.4, 1, 3, "#f05040")
    s.stroke("-10,-5 -4.6,-5", m.SOOT, 0.7)
    p.note(s, -7.4, -10.4, -5, half_x=2.4, half_y=5.4)
    harm.crack(s, 2, 0, 0.75)


def reel(s: Maker, x: float, y: float, r: float, flange: Material) -> None:
    s.relief.disc(x, y, 0, r, flange, 0.6)
    with s.at(x, y, x * 9, r / 8):
        for _ in s.around(3):
            s.fill("-1.2,-3.2 -3.2,-6 0,-6.9 3.2,-6 1.2,-3.2", "#4c2818")
        s.spot(0, 0, 2.2, "#e8ecf4")
        s.spot(0, 0, 1, m.SOOT)


def loose_tape(s: Maker) -> None:
    s.tube("-8,2 -4,-3 0,0 -2,3 -3,0 3,-3 5,2 8,0", m.plastic("#7c4828"), 0.7)


@thing(loose_tape, p.sherd(m.BLUE))
def tape_reel(s: Maker) -> None:
    s.tube("4,5 8,7 10,4", m.plastic("#7c4828"), 0.7)
    s.disc(0, 0.6, 8.6, m.shaded(m.BLUE, 0.6), 7)
    with s.squashed(0, -1.8, 0.8), s.proud():
        reel(s, 0, 0, 8.6, m.plastic("#68a8f4"))
    harm.crack(s, 2, -1, 0.55)


@thing(p.sheet(), p.sherd(m.MANILA))
def folder(s: Maker) -> None:
    s.slab("-10,-9.6 -3,-9.6 -1.6,-7.6 10,-7.6 10,7 -10,7", m.shaded(m.MANILA, 0.85), 0.3)
    p.note(s, 1, -1.4, 5, half_x=8, half_y=5.6)
    s.slab("-10,-4 10.4,-4 10,7.6 -10,7.6", m.MANILA, 0.4)
    s.tint(-8.6, -9, -4, -7.4, m.SCARLET)
    with s.at(0, 2, -8):
        s.text("CLIENT", 0, 0, 13, "#b83028")
    harm.tear(s, 1, 1, 0.65)
