"""What stands on a counter or a laboratory's bench."""
from __future__ import annotations

from . import harm
from . import palette as m
from . import parts as p
from .design import thing
from .maker import Maker

JUICE, JAM, BROTH, SMOOTHIE = "#fca030", "#c02048", "#70e860", "#a8d848"


def _fish(s: Maker) -> None:
    s.slab("3,0 8,-3.4 8,3.4", m.TEAL, 0.4)
    s.ball(-1, 0, 6, m.glaze("#88c8c8"), 3)
    s.spot(-4.4, -0.6, 0.8, m.SOOT)


@thing(_fish, p.circuit, p.spring)
def microwave(s: Maker) -> None:
    s.block(-17, 17, 10, 18, 12, m.STEEL, corner=1.4)
    s.brushed(-16, -19, 16, -9)
    p.vents(s, 5, -16.4, 13, 3, 2.2)
    s.panel(-15, -6, 7.4, 8, m.BLACK, 1.2)
    s.tint(-13, -4, 5.4, 6, "#c89038", glow=0.6)
    with s.at(-4.4, 1.6, size=0.95):
        _fish(s)
    s.tint(9.4, -5.4, 15, -2.4, "#70f890", glow=0.7)
    s.ball(12.2, 3.4, 2.6, m.CHROME)
    harm.web(s, -3, 1, 0.65)
    harm.dent(s, -5, -14, 0.7)


@thing(p.pill(m.plastic("#6c3c20"), 2, 1.4), p.pill(m.plastic("#6c3c20"), 2, 1.4), p.sherd(m.RED), p.sherd(m.CHINA),
       spill="#84502c")
def coffee_machine(s: Maker) -> None:
    s.face(-12, -12, 12, 8, m.BLACK)
    s.block(-13, 13, 10, 3, 5, m.RED, m.CHARCOAL)
    s.lathe(0, 3, "0,2.6 5,3.8", m.CHINA)
    s.spot(0, -2, 3, "#5c3018", 1.8)
    s.rod("0,-9 0,-6", m.CHROME, 1.8)
    s.rod("9,-9 10,-1", m.CHROME, 0.7)
    with s.proud():
        s.block(-13, 13, -8, 8, 10, m.RED, corner=2.2)
    s.spot(-7, -12, 2.5, m.CHALK)
    s.stroke("-7,-12 -5.6,-13.4", m.SOOT, 0.4)
    for x in (1, 5, 9):
        s.spot(x, -12, 1.2, "#ffe080", glow=0.7)
    s.lathe(4, -20, "0,3.6 6,5.6", m.glaze("#8c5834"))
    s.spot(4, -26, 4.6, "#48240c", 2.8)
    harm.crack(s, -3, -16, 0.8)


@thing(p.sherd(m.CHINA), p.sausage, p.sherd(m.CHINA))
def plate(s: Maker) -> None:
    s.disc(0, 0.4, 9, m.shaded(m.CHINA), 7)
    s.disc(0, -1, 9, m.CHINA, 6.8)
    s.spot(0, -1, 7.8, "#4878d0", 5.8)
    s.spot(0, -1, 6.8, "#f4f4f8", 4.9, glow=0.3)
    p.sausage(s, -0.4, -2.4, -12, 0.66)
    for x, y in ((1, 2), (3.2, 1.2)):
        s.ball(x, y, 1.1, m.GREEN)
    harm.crack(s, 0, 0, 0.65)


@thing(p.sherd(m.GLASS), p.pill(m.CORK, 2.2, 1.6), spill=BROTH)
def flask(s: Maker) -> None:
    s.panel(-1.8, -16, 1.8, -12, m.CORK)
    s.puff("-2.4,-13 -2.4,-13 2.4,-13 2.4,-13 2,-7 6,2.6 4.6,5 -4.6,5 -6,2.6 -2,-7", m.GLASS, depth=0.5)
    s.fill("-3.2,-2.6 3.2,-2.6 5.2,2.6 4,4.2 -4,4.2 -5.2,2.6", BROTH, glow=0.6)
    s.gleam("-1,-11 -1,-6.6 -3.6,1", 0.5)
    harm.web(s, 1, -1, 0.45)


@thing(p.pill(m.CHROME, 5, 1.8), p.pill(m.GLASS, 2))
def microscope(s: Maker) -> None:
    s.block(-7.4, 7.4, 7, 2.6, 6, m.STEEL, corner=1.6)
    s.tube("4,1 6.4,-6 4,-13 -1,-14", m.STEEL, 2.3)
    s.panel(-7, -4.6, 4, -2.2, m.BLACK)
    s.ball(-3, -5.2, 2, m.BEEF, 1.1)
    s.drum(-3, -7.4, -2.4, -11, 1.3, m.BRASS)
    s.drum(-2.6, -10.4, -0.6, -20, 2.4, m.CHROME)
    s.drum(-0.6, -19.6, 0, -23, 1.8, m.BLACK)
    s.ball(5.6, -6, 2, m.BLACK)
    harm.dent(s, 0, 2, 0.5)
    harm.dent(s, 0, -14, 0.35)


@thing(p.sherd(m.glaze(JUICE)), p.pill(m.WHITE, 1.8, 1.4), spill=JUICE)
def bottle(s: Maker) -> None:
    p.bottle(s, m.glaze(JUICE))
    harm.web(s, 0, -4, 0.45)


def _lid(s: Maker) -> None:
    s.disc(0, 0, 5.2, m.WHITE, 3.4)
    for x, y in ((-3, -0.4), (0, -1.8), (3, -0.4), (0, 1.2)):
        s.tint(x - 1.1, y - 0.8, x + 1.1, y + 0.8, m.SCARLET)


@thing(_lid, p.sherd(m.glaze(JAM)), spill=JAM)
def jam_jar(s: Maker) -> None:
    s.pad(-4.8, -6, 4.8, 4.8, m.glaze(JAM), 2.6)
    s.tint(-2.4, -1.4, 3.4, 2.6, m.CHALK)
    s.gleam("-3.4,-2.4 -3.4,2", 0.45)
    with s.at(0, -6.4):
        _lid(s)
    harm.web(s, 0, 0, 0.42)


@thing(p.sherd(m.GLASS), p.pill(m.BLACK, 5, 1.5), spill=SMOOTHIE)
def blender(s: Maker) -> None:
    s.slab("-5,-2 5,-2 6.8,6 -6.8,6", m.CHROME, 1.4)
    s.spot(0, 2.4, 1.7, m.SCARLET)
    s.hoop(5, -11, 3.4, 0.95, m.GLASS, 4.4)
    s.slab("-6.4,-19 6,-19 4,-2 -4,-2", m.GLASS, 1.8)
    s.fill("-5,-12.6 -1,-11.4 4.6,-14 3.2,-2.8 -3.2,-2.8", SMOOTHIE, glow=0.4)
    s.gleam("-4,-16.6 -2.6,-5", 0.55)
    s.pad(-6.4, -21.4, 6.2, -18, m.BLACK, 1.4)
    harm.web(s, 0.6, -10, 0.55)
