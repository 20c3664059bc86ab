"""Cupboards, shelves, boxes and sacks."""
from __future__ import annotations

from art.materials import Material

from ..icons.sketch import crease
from . import harm
from . import palette as m
from . import parts as p
from .design import thing
from .maker import Maker

WRAPPER, SACKING = m.matt("#58a0e8"), m.matt("#f4e8cc")


@thing(p.drawer_front(m.STEEL), p.sherd(m.MANILA), p.sheet(), p.sheet())
def filing_cabinet(s: Maker) -> None:
    s.block(-18, 18, 16, 42, 22, m.STEEL)
    s.brushed(-17, -47, 17, -27)
    p.rivets(s, "-15,-45 15,-45 -15,-29 15,-29")
    for top in (-23.4, -10.6, 2.2):
        p.drawer(s, -15, top, 15, top + 11.2, m.STEEL)
        s.tint(-4, top + 1.4, 4, top + 4.2, m.CHALK)
    s.slab("6,-11 7,-15.6 13,-14.6 12.6,-11", m.PAPER, 0.2)
    harm.dent(s, -5, -3, 1.15)
    harm.dent(s, 5, -37, 0.9, 30)


@thing(p.drawer_front(m.SLATE), p.sausage, p.pill(m.BRASS, 2.4, 2.8))
def locker(s: Maker) -> None:
    s.block(-16, 16, 14, 54, 17, m.STEEL.tinted("#8ca8cc", "#809cc0"))
    s.brushed(-15, -56, 15, -41)
    s.tint(-13.6, -37.6, 13.6, 10.6, m.SOOT, 0.8)
    s.panel(-13, -37, 13, 10, m.STEEL.tinted("#7c98c0", "#708cb4"))
    s.brushed(-13, -37, 13, 10)
    p.vents(s, -8, -33, 8, 4)
    p.vents(s, -8, 1.4, 8, 3)
    s.tint(-5, -21.6, 5, -15.4, m.CHALK)
    s.text("13", 0, -18.5, 5, m.SOOT)
    s.rod("9.4,-17 9.4,-10", m.CHROME, 1.2)
    s.panel(7, -9.6, 11.8, -5.4, m.BRASS, 1)
    p.rivets(s, "-11,-31 -11,-14 -11,4")
    harm.dent(s, -2, -8, 1.1)
    harm.dent(s, 2, -48, 0.75, 40)


def _books(s: Maker, left: float, right: float, shelf: float) -> None:
    while left < right - 3:
        width, height = s.dice.uniform(3, 5), s.dice.uniform(9, 12.6)
        s.panel(left, shelf - height, left + width - 0.3, shelf, m.shaded(s.dice.choice(m.BRIGHTS), 0.85), 0.4, 0.9)
        s.tint(left + 0.4, shelf - height + 2, left + width - 0.7, shelf - height + 3.2, "#fce8a0", 0.9)
        left += width


@thing(p.book(m.RED), p.book(m.BLUE), p.book(m.GREEN), p.leg(m.OAK), p.sheet())
def bookcase(s: Maker) -> None:
    s.block(-36, 36, 14, 52, 16, m.OAK)
    s.grain(-35, -53, 35, -39, m.OAK)
    for shelf, runs in ((-21, ((-32, 13),)), (-5, ((-32, -16), (2, 31))), (10.6, ((-32, 24),))):
        s.tint(-32.4, shelf - 13.6, 32.4, shelf, "#301810")
        for left, right in runs:
            _books(s, left, right, shelf)
    with s.at(23, -26.4):  # a ham, as a bookend
        s.rod("2,-1 7,-4", m.CHINA, 1.3)
        s.ball(-1.6, 0.6, 5.6, m.SAUSAGE, 4.6)
    with s.at(-9, -11, -24):
        s.panel(-2, -6, 2, 6, m.TEAL)
    harm.split(s, -6, -46, 1, 4)
    harm.split(s, 12, -4, 0.9, 160)


@thing(p.sheet(), p.sherd(m.MANILA), p.sheet())
def archive_box(s: Maker) -> None:
    s.face(-14, -8, 14, 13, m.CARD)
    s.block(-15, 15, -3, 4, 19, m.matt("#e8c08c"))
    s.stroke("-4,0.4 4,0.4", m.SOOT, 1.3)
    s.tint(-9, 3.6, 9, 11, "#f4ecd8")
    s.text("DENIALS", 0, 7.3, 15.6, m.BIRO)
    with s.at(0, -16.6, -8):
        s.text("1987", 0, 0, 14, "#8c5428")
    harm.tear(s, 1, -13, 0.95)


@thing(p.pill(m.WHITE, 2.6, 1.4), p.pill(m.WHITE, 2.6, 1.4), p.sherd(m.CARD))
def big_box(s: Maker) -> None:
    s.block(-22, 22, 20, 28, 31, m.CARD)
    s.stroke("-21,-23.6 21,-23.6", "#6c4424", 0.5)
    s.tint(-4, -38.6, 4, -8, "#b47434", 0.9)
    s.fill("-4,-8 4,-8 4,0 2,-1.4 0,0 -2,-1.4 -4,0", "#84501c")
    s.gleam("-2.4,-35 -2.4,-27", 0.5, 0.4)
    s.tint(8, -21, 19, -12, m.CHALK)
    s.writing(9.4, -19, 18, -14)
    s.text("OFFAL", -6, 7, 21, "#a02820")
    s.text("THIS WAY UP", -6, 15, 21, "#40281c")
    for x in (11, 17):
        s.stroke([(x, 4), (x, 15), (x - 2, 12), (x, 15), (x + 2, 12)], "#40281c", 0.7)
    harm.tear(s, -9, -22, 1.15, -15)
    harm.tear(s, 10, 3, 0.8, 40)


@thing(p.sheet(), p.sheet(), p.sherd(WRAPPER))
def paper_reams(s: Maker) -> None:
    for layer, x in enumerate((0, -1, 1)):
        foot = 12 - layer * 6.4
        with s.proud(1):
            s.block(x - 14, x + 14, foot, 6, 18, m.PAPER, corner=0.5)
        s.tint(x - 6, foot - 24, x + 6, foot - 6, WRAPPER.light)
        s.tint(x - 6, foot - 6, x + 6, foot, m.dimmed(WRAPPER.light, 0.66))
        for y in (foot - 4, foot - 2):
            for side in (-1, 1):
                s.stroke([(x + side * 7, y), (x + side * 13, y)], "#686078", 0.3, 0.7)
    s.text("A4", 1, -16, 8.6, m.CHALK)
    harm.tear(s, -2, -12, 0.95)


def _record(s: Maker) -> None:
    s.relief.disc(0, 0, 0, 7, m.BLACK, 0.3)
    s.gleam("-5,-1.6 -3.8,-3.8 -1.6,-5", 0.45, 0.6)
    s.spot(0, 0, 2.6, "#f8c838")
    s.spot(0, 0, 0.6, m.SOOT)


@thing(_record, _record, p.sherd(m.BLUE))
def record_crate(s: Maker) -> None:
    s.panel(-16, -20, 16, 4, m.shaded(m.BLUE, 0.6), 1.5)
    with s.at(4, -22, size=1.3):
        _record(s)
    for index, sleeve in enumerate((m.WHITE, m.RED, m.TEAL, m.BLACK, m.YELLOW)):
        with s.at(0, index * 2.8 - 21, s.dice.uniform(-5, 5)), s.proud(0.8):
            s.panel(-12.6, 0, 12.6, 14, sleeve, 0.2, 0.4)
    p.snout(s, 0, -4.6, 4.4, "#f07080")
    with s.proud():
        s.face(-16, -2, 16, 13, m.BLUE, 1.5)
        s.panel(-16, -3, 16, 0.4, m.BLUE)
    for x, y in ((x, y) for x in range(-13, 13, 7) for y in (2.4, 7.4)):
        s.tint(x, y, x + 5, y + 3.2, "#141c3c")
    harm.crack(s, 3, 2, 1.05)


@thing(p.pill(m.PAPER, 3, 2), p.sherd(SACKING), spill="#fcf8f0")
def flour_sack(s: Maker) -> None:
    s.puff("-3,-16 -8,-24 -3,-22.6 0,-25 3,-22.6 8,-24 3,-16", SACKING, depth=0.5)
    s.puff("-3,-18 3,-18 11,-11 13.6,0 13,9 14,12 14,12 0,12.6 -14,12 -14,12 -13,9 -13.6,0 -11,-11", SACKING,
           depth=0.45)
    for path in ("-2,-17 -6,-12 -8,-7", "2,-17 5,-12 7,-8"):
        crease(s, path, 0.9, 1)
    s.rod("-4,-17.6 4,-17.6", m.RED, 1.1)
    s.text("FLOUR", 0, -1, 18, "#2858a8")
    for y in (5.4, 7.6):
        s.stroke([(-12.6, y - 0.6), (0, y + 0.6), (12.6, y - 0.6)], "#d04038", 0.5)
    harm.tear(s, 2, 0, 0.85, 30)


def _egg(s: Maker, shell: Material = m.glaze("#f8dcb4")) -> None:
    s.tube("0,0.6,3.1 0,-1.4,2.3", shell)


def _yolk(s: Maker) -> None:
    s.relief.blob(0, 0, 0, 5, 4, m.CHINA, depth=0.8, lumpy=0.2)
    s.ball(0, 0, 2.2, m.glaze("#ffc020"))


@thing(_yolk, _egg, p.sherd(m.glaze("#f8dcb4")), spill="#fcd040")
def egg_boxes(s: Maker) -> None:
    pulp = m.matt("#bca888")
    for foot in (12, 7.6):
        for x in (-10.2, -3.4, 3.4, 10.2):
            s.slab([(x - 3.4, foot - 4), (x + 3.4, foot - 4), (x + 2, foot), (x - 2, foot)], m.shaded(pulp))
        s.panel(-14, foot - 22, 14, foot - 3.4, pulp, 1.5)
    for row, column in ((row, column) for row in range(3) for column in range(4)):
        with s.at(column * 6.6 - 9.9, row * 5.6 - 13):
            if s.damaged and (row + column * 2) % 4 == 1:
                _yolk(s)
            else:
                _egg(s, m.glaze("#fcf4e4" if (row * 3 + column) % 5 == 2 else "#f0c490"))


def _bottle_neck(s: Maker) -> None:
    s.slab("-6,-1.5 -2,-1.6 1,-3.4 4,-3.6 3.4,-2 6,-1 5,0.6 8,3.4 1,3.4 -2,1.6 -6,1.5", m.glaze("#58c878"), 1.2)
    s.panel(-7.4, -1.5, -5, 1.5, m.RED)


@thing(_bottle_neck, _bottle_neck, p.sherd(m.glaze("#f89838")), p.sherd(m.glaze("#d83868")), spill="#c83058")
def bottle_rack(s: Maker) -> None:
    juices = ("#f89838", "#d83868", "#58c878", "#f8d848", "#9858d0")
    s.panel(-30, -42, 30, 10, m.lit("#306070", 0.2))
    for tier, shelf in enumerate((9, -10, -29)):
        s.block(-32, 32, shelf + 3, 1.8, 4, m.GLASS, corner=0.5)
        for place in range(7):
            with s.at(place * 8.2 - 24.6, shelf - 3, size=0.76), s.proud(1):
                p.bottle(s, m.glaze(juices[(place * 2 + tier) % len(juices)]), s.damaged and (place + tier) % 3 == 0)
    for x in (-31, 31):
        s.rod([(x, -43), (x, 11)], m.CHROME, 1.2)
    harm.web(s, 6, -16, 1.4)


@thing(p.pill(m.WHITE, 2.8), p.sheet(), p.sherd(m.plastic("#5880c8")))
def bin(s: Maker) -> None:
    tub = m.plastic("#5880c8")
    s.lathe(0, 3, "0,8 17,10.6", tub)
    for x in (-6, -2, 2, 6):
        s.stroke([(x * 1.1, -5), (x * 0.9, 6 - abs(x) * 0.3)], "#243c74", 0.55, 0.7)
    s.mouth(0, -14, 10, tub, m.HOLLOW, 1.1)
    for across, down in ((-3.6, -15), (3.4, -16.4), (0.6, -12.6)):
        with s.at(across, down, across * 40):
            p.screwed_up(s)
    harm.crack(s, 1, 0, 0.7)


@thing(p.cable, p.leg(m.PINE))
def cable_drum(s: Maker) -> None:
    s.lathe(0, 4, "0,19.6 3.4,19.6", m.shaded(m.PINE, 0.85))
    for height in range(4, 22, 3):
        s.hoop(0, 3 - height, 13.4, 1.8, m.ORANGE, 8.6)
    s.tube("13,0 17,6 12,12", m.ORANGE, 1.6)
    with s.proud():
        s.lathe(0, 4, "23,19.6 26.4,19.6", m.PINE)
    for y, half in ((-29, 16), (-22.4, 19), (-15.8, 16)):
        s.stroke([(-half, y), (half, y)], "#7c5028", 0.45, 0.8)
    s.spot(0, -22.4, 5.6, "#8090a4", 3.7)
    s.spot(0, -22.4, 3, m.SOOT, 2)
    p.rivets(s, "-10,-26 10,-26 -10,-18.6 10,-18.6")
    harm.split(s, 3, -19, 0.8, 10)


def _wheel(s: Maker) -> None:
    for _ in s.around(4):
        s.rod("-9,0 9,0", m.PINE, 0.9)
    s.hoop(0, 0, 9.6, 1.6, m.TEAK)
    s.ball(0, 0, 2.4, m.SLATE)


@thing(_wheel, p.leg(m.PINE))
def barrow(s: Maker) -> None:
    for handle in ("14,-18 31,-22", "14,2 31,-2"):
        s.rod(handle, m.OAK, 1.9)
    s.rod("14,6 17,18", m.shaded(m.OAK), 2)
    s.block(-32, 20, 11, 15, 26, m.PINE)
    s.grain(-32, -4, 20, 11, m.shaded(m.PINE), 3)
    s.tint(-29, -27, 17, -7, "#5c3c20")
    for x, y in s.scattered(34, 19, 7.4):
        s.relief.blob(x - 6, y - 18, 0, 4.4, 3.4, m.matt(s.dice.choice(("#d8b070", "#c49858"))), angle=x, lumpy=0.08)
        s.spot(x - 5, y - 18.6, 0.5, "#6c4424")
    s.text("SPUDS", 6, 3.4, 19, "#fcf4e0")
    with s.at(-17, 9), s.proud():
        _wheel(s)
    harm.split(s, 4, 3, 0.85, -8)
