"""What is plugged in, plumbed in or bolted down."""
from __future__ import annotations

from . import harm
from . import palette as m
from . import parts as p
from .design import thing
from .desktop import loose_tape, reel
from .maker import Maker

WATER = m.lit("#68c0f4", 0.35)


def _stock(s: Maker) -> None:
    for tier, shelf in enumerate((-29, -17, -5)):
        for column, x in enumerate((-17.6, -6.6, 4.4)):
            if tier == 2:
                with s.at(x, shelf - 5, -90, 0.95):
                    p.can(m.BRIGHTS[column])(s)
            else:
                # One has stuck, as ever.
                p.sausage(s, x, shelf - 5.4, -30 if (tier, column) == (1, 2) else -80, 0.76)
        s.tint(-23.4, shelf, 10.4, shelf + 1.6, "#485870")


@thing(p.can(m.RED), p.sausage, p.can(m.BLUE), p.sausage, p.coin, p.spring)
def vending_machine(s: Maker) -> None:
    s.block(-28, 28, 20, 76, 20, m.STEEL, corner=1.6)
    s.brushed(-27, -75, 27, -57)
    s.brushed(-27, -55, 27, 19)
    p.vents(s, -16, -70, 16, 3, 3)
    s.panel(-25, -53.6, 25, -43, m.lit("#e02c30", 0.5), 1.2)
    s.text("SNACK SAUSAGE", 0, -48.3, 44, m.CHALK)
    s.tint(-25, -42, 12, 1, m.SOOT)
    s.panel(-23.6, -40.8, 10.6, -0.4, m.lit("#bce4f0", 0.4), 0.6, 0.2)
    _stock(s)
    s.sheen(-23.6, -40.8, 10.6, -0.4, 0.3)
    s.panel(14.4, -41, 25, -10, m.GUNMETAL)
    s.tint(16, -38.6, 23.4, -34.6, "#70f890", glow=0.8)
    for x, y in ((x, y) for x in (17.6, 21.8) for y in (-30, -26, -22)):
        s.spot(x, y, 1.4, "#f0f0e8")
    s.stroke("19.7,-17.6 19.7,-13", "#f8d060", 0.8)
    s.tint(17, -5, 22.6, 0, m.SOOT)
    s.tint(-22, 4.6, 9, 14.4, m.SOOT)
    s.panel(-21, 5.4, 8, 12, m.SLATE)
    s.text("PUSH", -6.5, 8.7, 10, "#dce4f0")
    p.rivets(s, "-25,17 25,17 25,5 -25,-73 25,-73")
    harm.web(s, -6, -22, 1.4)
    harm.dent(s, 16, 8, 1.1)
    harm.dent(s, -8, -65, 0.9, 20)


@thing(p.steak, p.drawer_front(m.STEEL), p.sausage, p.sheet(m.YELLOW))
def fridge(s: Maker) -> None:
    s.block(-22, 22, 20, 60, 22, m.STEEL, corner=3)
    s.brushed(-20, -60, 20, -42)
    s.tint(-20.6, -38.6, 20.6, 16, m.SOOT, 0.7)
    for top, bottom in ((-38, -21), (-19.6, 15)):
        s.panel(-20.4, top, 20.4, bottom, m.STEEL, 2.4, 1.6)
        s.brushed(-19, top + 1, 19, bottom - 1)
        with s.proud():
            s.rod([(-15.6, top + 4), (-15.6, min(bottom - 4, top + 18))], m.CHROME, 1.4)
    with s.at(5, -7, 6):
        s.panel(-9, -7.6, 9, 7.6, m.matt("#fce878"), 0.1, 0.25)
        s.text("WHO ATE", 0, -2.8, 14.6, m.BIRO)
        s.text("KEVIN?", 0, 3.4, 13, m.SCARLET)
    s.ball(6, -15, 1.6, m.RED)
    p.snout(s, 11, -30, 3.6)
    s.fill("-7,15 -2,15 -2.6,19 -4,17.6 -5.6,20", "#b81420")
    harm.dent(s, -4, 5, 1.15)
    harm.dent(s, -3, -30, 0.95, 50)


@thing(p.circuit, p.cable, p.drawer_front(m.GUNMETAL), p.circuit)
def server(s: Maker) -> None:
    s.block(-22, 22, 20, 62, 22, m.SLATE)
    s.brushed(-21, -63, 21, -43)
    for _ in s.mirrored():
        s.spot(10, -53, 8, "#1c202c", 6)
        for r in (5.6, 2.6):
            s.hoop(10, -53, r, 0.5, m.STEEL, r * 0.75)
    s.tint(-19, -39.6, 19, 16.6, m.SOOT)
    for unit in range(7):
        top = unit * 7.9 - 39
        s.panel(-18.4, top, 18.4, top + 6.8, (m.STEEL, m.SLATE, m.SLATE)[unit % 3])
        p.vents(s, -14, top + 2, 1, 2)
        p.rivets(s, [(-16.6, top + 3.4), (16.6, top + 3.4)], 0.6)
        for x in (5, 8.6, 12.2):
            colour = s.dice.choice(("#50ff70", "#50ff70", "#ffc030", "#50c8ff"))
            s.spot(x, top + 3.4, 1.2, "#ff3830" if s.damaged else colour, glow=1)
    s.tube("-10,-27 -13,-14 -8,-3 -4,-11", m.YELLOW, 0.9)
    s.tube("-3,-19 -1,-4 -6,6 -12,4", m.BLUE, 0.9)
    harm.dent(s, 4, -14, 1.3)
    harm.dent(s, -6, 9, 0.8, 30)


@thing(lambda s: reel(s, 0, 0, 8, m.CHROME), loose_tape, p.circuit)
def tape_drive(s: Maker) -> None:
    s.block(-26, 26, 18, 60, 20, m.STEEL)
    s.brushed(-25, -61, 25, -43)
    p.rivets(s, "-22,-58 22,-58 -22,-46 22,-46 -23,15 23,15")
    s.brushed(-25, -41, 25, 17)
    s.tint(-23, -39.4, 23, -34.6, "#e07830")
    s.text("PAYROLL", -11, -37, 13, m.CHALK)
    s.panel(-23, -33.4, 23, -5, m.BLACK, 1.5)
    s.stroke("-18,-17 -8,-8 8,-8 18,-17", "#c08048", 0.6)
    for x in (-11.4, 11.4):
        reel(s, x, -22, 9.8, m.CHROME)
    s.panel(-3.4, -11, 3.4, -6, m.STEEL)
    for index, colour in enumerate(("#ff5040", "#ffd040", "#f8f8f0", "#f8f8f0", "#60f080")):
        s.tint(index * 8 - 19, -2.4, index * 8 - 13, 1.4, colour, glow=0.6)
    p.vents(s, -17, 6, 17, 4)
    harm.dent(s, 8, 7, 1.1)
    harm.web(s, -7, -21, 1.1)
    harm.dent(s, -6, -52, 0.9, 30)


def _cup(s: Maker) -> None:
    s.slab("-3,-3 3,-3 0,4", m.PAPER, 1)


@thing(_cup, p.sherd(WATER), p.sherd(m.WHITE), spill="#78c4f0")
def water_cooler(s: Maker) -> None:
    s.block(-11, 11, 12, 22, 12, m.WHITE, corner=2)
    s.tint(-7.4, -6.6, 7.4, 5, "#404858")
    s.tint(-7.4, 3, 7.4, 5, "#98a4b4")
    for x, tap in ((-3.6, m.RED), (3.6, m.BLUE)):
        s.panel(x - 1.7, -6, x + 1.7, -1, tap)
    with s.proud():
        s.lathe(0, -15, "0,4 2,5 5,12 8,12.6 9,11.8 10,12.6 15,12.6 16,11.8 17,12.6 22,12.6 24,10.6", WATER)
    s.spot(0, -38.6, 10.6, "#c8f0ff", 6.4, 0.8, glow=0.5)
    s.gleam("-8.6,-30 -8.6,-19", 1)
    for x, y, r in ((4, -17, 1), (6, -22, 1.4), (3.4, -27, 1.8)):
        s.spot(x, y, r, "#e8fcff", opacity=0.8, glow=0.6)
    harm.web(s, 0, -25, 1)


@thing(p.steak, p.sherd(m.GLASS), lambda s: p.cable(s, m.RED), spill="#f078a0")
def meat_vat(s: Maker) -> None:
    s.lathe(0, 7, "0,25.6 7,25.6 9,23.6", m.WHITE)
    s.lathe(0, 7, "9,22.6 46,22.6", m.lit("#f890b4", 0.55))
    s.fade(-23, -30, 23, 12, 0, 0.3, "#c02868", 0.5)
    s.tube("-2,-30 -6,-20 -3,-13", m.RED, 1)
    with s.at(0, -6, -12, 1.75):
        p.steak(s)
    s.ball(-4, -8, 4, m.CHINA)
    s.spot(-3.4, -7.6, 2.2, "#3890d8")
    s.spot(-3.4, -7.6, 1.1, m.SOOT)
    for x, y, r in ((15, -2, 1.4), (17, -10, 1), (13, -17, 1.8), (-12, 5, 1.2), (8, 7, 1)):
        s.spot(x, y, r, "#ffe8f4", opacity=0.85, glow=0.6)
    s.gleam("-17.4,-24 -17.4,0", 1.5, 0.7)
    s.gleam("-13.4,-22 -13.4,-15", 0.6, 0.7)
    with s.proud():
        s.lathe(0, 7, "45,24 48,24 49,22.6", m.GLASS)
    s.spot(0, -42, 20, "#f8b8d0", 12.4, 0.8, glow=0.4)
    s.sheen(-16, -51, 14, -33, 0.5)
    s.lathe(0, -41, "0,7 3,7 4,5", m.CHROME)
    s.tube("0,-45 6,-52 18,-49 24,-36 24.4,6", m.WHITE, 1.7)
    s.text("BATCH 9", 0, 18.4, 16, "#484860")
    harm.web(s, 7, -9, 1.5)


@thing(p.spring, p.pill(m.RED, 6, 1.3))
def queue_post(s: Maker) -> None:
    s.lathe(0, 2, "0,9.6 1.6,9.6 4,3", m.CHROME)
    s.rod("0,-2 0,-27", m.CHROME, 2.2)
    s.tube("2,-26 7,-21 8,-12 6,-7", m.RED, 1.7)
    s.ball(5.8, -6, 1.8, m.BRASS)
    s.ball(0, -30, 4, m.CHROME)
    harm.dent(s, 0, -29, 0.45)
    harm.dent(s, -2, 2, 0.6)


def _ticket(s: Maker) -> None:
    s.slab("-3,-4 3,-4 3,2.6 0,5 -3,2.6", m.matt("#fce0e8"), 0.2)
    s.text("94", 0, -0.6, 4.4, m.SOOT)


@thing(_ticket, _ticket, p.sherd(m.RED))
def ticket_machine(s: Maker) -> None:
    s.lathe(0, 3, "0,10.6 2,10.6 4,4", m.CHARCOAL)
    s.rod("0,0 0,-18", m.CHARCOAL, 2.2)
    s.panel(-10, -46, 10, -35, m.BLACK, 1.5)
    s.text("002", 0, -40.5, 13, "#ff6050")
    with s.at(0, -12.6):
        _ticket(s)
    with s.proud():
        s.pad(-11, -35, 11, -16, m.RED, 8)
    s.text("TAKE", 0, -28.4, 11, m.CHALK)
    s.text("ONE", 0, -22, 8.4, m.CHALK)
    harm.crack(s, 1, -26, 0.85)


def _weighing_pan(s: Maker) -> None:
    s.lathe(0, 3, "0,7 2,12 6,15.4", m.STEEL, smooth=True)
    s.mouth(0, -3, 15, m.CHROME, m.SLATE)
    s.spot(2, -1, 10, "#d0dce8", 5.6, 0.6, 0.8)


@thing(poses={"chain": p.chain})
def scales(s: Maker) -> None:
    _weighing_pan(s)
    for x in (-14, 14):
        s.rod([(x, -3), (0, -22)], m.CHROME, 0.7)
    s.hoop(0, -43, 2, 0.8, m.STEEL)
    s.relief.disc(0, -31, 0, 10.4, m.STEEL, 1.6)
    s.spot(0, -31, 8, m.CHALK, glow=0.3)
    with s.at(0, -31):
        for _ in s.around(12):
            s.stroke("0,-7 0,-5.6", m.SOOT, 0.4)
        s.stroke("-1,1 4,-4.6", m.SCARLET, 0.7)
    harm.dent(s, 2, 2, 0.7)


def _footballer(s: Maker, shirt: m.Material = m.RED) -> None:
    s.rod("0,1 0,4.6", m.WHITE, 1.3)
    s.pad(-2.6, -2.4, 2.6, 2.4, shirt, 1.6)
    s.ball(0, -3.8, 2.1, m.PINK)


@thing(_footballer, lambda s: _footballer(s, m.BLUE), p.pill(m.WHITE, 2.2), p.leg(m.OAK))
def table_football(s: Maker) -> None:
    for _ in s.mirrored():
        s.slab("30,8 39,8 41,24 35,24", m.shaded(m.OAK, 0.7))
    s.block(-44, 44, 12, 13, 42, m.OAK, corner=1.6)
    s.grain(-43, 0, 43, 12, m.shaded(m.OAK))
    s.tint(-39.6, -39, 39.6, -5, "#3c9c50")
    s.fade(-39.6, -39, 39.6, -33, 0.6, 0)
    s.spot(0, -21, 7, "#e0f4e0")
    s.spot(0, -21, 6, "#3c9c50")
    for path in ("0,-38 0,-6", "-39,-29 -31,-29 -31,-13 -39,-13", "39,-29 31,-29 31,-13 39,-13"):
        s.stroke(path, "#e0f4e0", 0.5)
    for index, (x, players) in enumerate(((-33, 1), (-20, 2), (-7, 3), (7, 3), (20, 2), (33, 1))):
        s.rod([(x, -43), (x, 0)], m.CHROME, 0.8)
        s.rod([(x, y) for y in ((1, 7), (-47, -43))[index % 2]], m.BLACK, 2)
        for player in range(players):
            with s.at(x, (player - (players - 1) / 2) * 10.6 - 22, size=0.85):
                _footballer(s, (m.RED, m.BLUE)[index % 2])
    s.ball(13, -20, 1.8, m.WHITE)
    harm.split(s, -8, -16, 1.2, -14)
    harm.split(s, 20, 5, 0.7)
