"""What other things stand on. Each top is the row's footprint, raised by its `top`, and is kept quiet."""
from __future__ import annotations

from art.materials import Material

from . import harm
from . import palette as m
from . import parts as p
from .design import thing
from .maker import Maker


def _surface(s: Maker) -> tuple[float, float, float, float]:
    return -s.right, -s.foot - s.top, s.right, s.foot - s.top


def _worktop(s: Maker, material: Material, thickness: float = 3.5, corner: float = 1.4) -> None:
    edge = s.foot - s.top + thickness
    s.fade(-s.right, edge - 1, s.right, edge + 5, 0.6, 0)
    with s.proud(1.2):
        s.block(-s.right, s.right, edge, thickness, s.foot * 2, m.shaded(material, 0.9), material, corner)


def _wooden_top(s: Maker, wood: Material, planks: int = 1, thickness: float = 3.5, corner: float = 1.4) -> None:
    _worktop(s, wood, thickness, corner)
    s.grain(*_surface(s), wood, planks)


def _steel_top(s: Maker, steel: Material) -> None:
    _worktop(s, steel, corner=2.4)
    left, top, right, bottom = _surface(s)
    s.brushed(left + 1, top + 1, right - 1, bottom - 1)
    p.rivets(s, [(x, y) for x in (left + 3.4, 0, right - 3.4) for y in (top + 3.4, bottom - 3.4)])


def _coffee_ring(s: Maker, x: float, y: float) -> None:
    s.stroke([(x + dx, y + dy) for dx, dy in ((2, -2.6), (-1, -3), (-3.4, -1), (-3, 1.8), (0, 3), (3, 1.6))], "#4c2810",
             0.55, 0.4)


@thing(p.drawer_front(m.OAK, m.BRASS), p.leg(m.OAK), p.pill(m.YELLOW, 5.5, 1), p.sheet())
def desk(s: Maker) -> None:
    s.face(-44, 0, 20, 15, m.shaded(m.OAK, 0.5))
    s.face(-46, 0, -40, 24, m.OAK)
    s.face(15, 0, 46, 24, m.OAK)
    for top in (4.4, 13.6):
        p.drawer(s, 18, top, 43, top + 7.8, m.OAK, m.BRASS)
    _wooden_top(s, m.OAK)
    s.spot(38, -43, 2.6, "#302830", 2.2)
    _coffee_ring(s, -36, -11)
    harm.split(s, -14, -14, 1.15, -8)
    harm.split(s, 26, -36, 0.75, 170)
    harm.crack(s, 37, 15, 0.8)


@thing(p.drawer_front(m.STEEL), p.leg(m.STEEL), p.sheet())
def steel_desk(s: Maker) -> None:
    s.face(-22, 0, 22, 12, m.GUNMETAL)
    for _ in s.mirrored():
        for x in (23, 42):
            s.rod([(x, 18), (x, 22.4)], m.CHROME, 1.6)
        s.face(19, 0, 46, 20.5, m.STEEL, 1.6)
        for top in (4, 12):
            p.drawer(s, 21.6, top, 43.4, top + 6.6, m.STEEL)
    _steel_top(s, m.STEEL.tinted("#90a0b4", "#8494a8"))
    harm.dent(s, -18, -18, 1.4)
    harm.dent(s, 28, -33, 0.9, 30)
    harm.dent(s, 35, 12, 0.8)


def _bell(s: Maker) -> None:
    s.ball(0, -3.6, 1.1, m.BRASS)
    s.puff("-4,2 -4,2 -3,-1.6 0,-3 3,-1.6 4,2 4,2", m.BRASS)
    s.rod("-4,2.4 4,2.4", m.BLACK, 1)


@thing(_bell, p.leg(m.WALNUT), p.drawer_front(m.TEAK, m.BRASS))
def reception_desk(s: Maker) -> None:
    s.face(-70, -8, 70, 24, m.shaded(m.WALNUT, 0.6), 2)
    for x in range(-69, 69, 6):
        s.face(x + 0.5, -8, x + 5.5, 20.5, m.TEAK)
    s.panel(-37, 1, 37, 16.5, m.BRASS, 2.5)
    s.tint(-35.4, 2.6, 35.4, 14.9, "#581820")
    p.snout(s, -27, 8.8, 5.6)
    s.text("PLEASED TO MEAT YOU", 7, 8.8, 53, "#fce4a0")
    _wooden_top(s, m.TEAK, thickness=4.5, corner=4)
    harm.split(s, -30, -26, 1.4, 6)
    harm.split(s, 38, -38, 1, 172)
    harm.split(s, 53, 9, 0.8, 80)


@thing(p.leg(m.TEAK), p.pill(m.BLUE, 5.5, 1), p.sheet())
def public_counter(s: Maker) -> None:
    s.face(-48, -10, 48, 22, m.TEAK)
    for left in (-44, -13, 18):
        s.tint(left - 0.8, -2.8, left + 26.8, 16.8, m.SOOT, 0.55)
        s.panel(left, -2, left + 26, 16, m.shaded(m.TEAK, 0.78), bevel=1.8)
    s.tint(-48, 19, 48, 22, m.SOOT, 0.6)
    with s.at(0, 6.5, -4):
        s.panel(-12, -5, 12, 5, m.PAPER, 0.2, 0.3)
        s.text("CLOSED", 0, 0, 20, m.SCARLET)
    _wooden_top(s, m.PINE, corner=0.8)
    harm.split(s, 10, -26, 1.25, 8)
    harm.split(s, -30, 7, 0.7, 60)


@thing(p.leg(m.WALNUT), p.sheet(), p.cable)
def meeting_table(s: Maker) -> None:
    for _ in s.mirrored():
        s.face(48, 14, 66, 37, m.WALNUT)
        s.face(42, 34.5, 72, 40, m.WALNUT, 2)
    _wooden_top(s, m.WALNUT.tinted("#a46034", "#8c4c28"), thickness=5, corner=11)
    s.stroke("-82,-58 82,-58 88,-52 88,0 82,6 -82,6 -88,0 -88,-52 -82,-58", "#ecc480", 0.7, 0.7)
    s.sheen(-86, -64, 86, 12, 0.08)
    p.snout(s, 0, -26, 15, "#bc7c44", "#8c4c28")
    for x, y, size, turn in ((-48, -30, 1.7, 8), (42, -10, 1.3, 174), (56, -46, 1, -10)):
        harm.split(s, x, y, size, turn)


@thing(p.leg(m.BIRCH), p.leg(m.OAK))
def dining_table(s: Maker) -> None:
    s.face(-138, 25, 138, 30, m.shaded(m.BIRCH, 0.7))
    for x in (-136, 0, 136):
        for lean in (-1, 1):
            s.slab([(x + lean * 2, 14), (x + lean * 9, 14), (x + lean * 16, 40), (x + lean * 9, 40)], m.shaded(m.BIRCH))
    _wooden_top(s, m.BIRCH.tinted("#d4ac70", "#c49860"), 4, 6, 2.5)
    for x, y in ((-118, -56), (-40, -15), (62, -37), (131, 4), (-92, 3)):
        for r, colour in ((4.4, "#a87844"), (3.2, "#d0a468"), (1.8, "#845428")):
            s.spot(x, y, r, colour, r * 0.55, 0.8)
    for _ in s.mirrored():
        s.stroke("149,-65 149,13", "#7c5028", 0.55, 0.8)
    for x, y, size, turn in ((-96, -30, 1.8, 5), (6, -12, 1.5, 176), (98, -42, 1.7, -6)):
        harm.split(s, x, y, size, turn)


@thing(p.leg(m.TEAK))
def side_table(s: Maker) -> None:
    s.face(-20, 10, 20, 13.5, m.shaded(m.TEAK, 0.75))
    for _ in s.mirrored():
        s.rod("18,2,2.7 22,18.4,1.6", m.shaded(m.TEAK, 0.85))
        s.ball(22, 18.6, 1.7, m.BRASS)
    _wooden_top(s, m.TEAK, corner=6)
    _coffee_ring(s, 15, -30)
    harm.split(s, -2, -15, 0.95, -12)


@thing(p.drawer_front(m.STEEL), p.leg(m.STEEL), p.pill(m.GLASS, 5, 1.3))
def lab_bench(s: Maker) -> None:
    s.face(-44, -6, 10, 15, m.shaded(m.GUNMETAL, 0.6))
    for x, colour in ((-33, m.WHITE), (-23, m.PINK), (-8, m.TEAL)):
        s.panel(x - 4, 4, x + 4, 15, m.shaded(colour), 1.6)
        s.panel(x - 2.4, 1.6, x + 2.4, 4.4, m.shaded(m.RED))
    s.face(-44, 14, 10, 17, m.STEEL)
    s.rod("-44,-4 -44,20", m.CHROME, 2)
    s.face(8, -6, 46, 22, m.STEEL)
    for left in (10.5, 28):
        p.drawer(s, left, 0.6, left + 15.6, 19, m.STEEL)
    s.fill("32,8.6 35.8,2 39.6,8.6", "#fcd03c")
    s.stroke("35.8,4.6 35.8,7.4", m.SOOT)
    _steel_top(s, m.STEEL)
    harm.dent(s, 10, -24, 1.4)
    harm.dent(s, -30, -36, 0.9, 40)
    harm.dent(s, 20, 10, 0.8)


@thing(p.leg(m.PINE), p.sherd(m.GREEN))
def market_stall(s: Maker) -> None:
    for _ in s.mirrored():
        s.face(27, 13, 43, 16, m.shaded(m.PINE, 0.8))
        for outline in ("31,0 35,0 28,22 24,22", "35,0 39,0 46,22 42,22"):
            s.slab(outline, m.shaded(m.PINE, 0.8))
    _wooden_top(s, m.PINE, 4, corner=0.6)
    for index, x in enumerate(range(-48, 48, 12)):
        s.slab([(x + 0.4, 0), (x + 11.6, 0), (x + 6, 10)], (m.GREEN, m.WHITE)[index % 2], 0.3)
    for x, y in ((x, y) for x in (-36, 36) for y in (-40.5, -29.5, -18.5, -7.5)):
        s.spot(x, y, 0.8, "#4c4048")
    harm.split(s, 4, -24, 1.3, 4)


@thing(p.leg(m.PINE))
def produce_tray(s: Maker) -> None:
    left, top, right, bottom = _surface(s)
    s.face(left, bottom - 2, right, s.foot, m.PINE)
    s.stroke([(left, bottom + 6.4), (right, bottom + 6.4)], "#4c2c14", 0.6)
    s.panel(left, top, right, bottom, m.shaded(m.PINE, 0.58))
    s.grain(left, top, right, bottom, m.shaded(m.PINE, 0.5), 7)
    with s.proud(2):
        for edge in ((left, top, right, top + 4), (left, bottom - 4, right, bottom),
                     (left, top, left + 4, bottom), (right - 4, top, right, bottom)):
            s.panel(*edge, m.PINE)
    s.panel(-15, bottom + 1.6, 15, s.foot - 1.2, m.matt("#303838"))
    s.text("NOT MEAT", 0, bottom + 6.2, 24, m.CHALK)
    harm.split(s, -8, 4, 1.3, 4)
    harm.split(s, 28, bottom + 4, 0.7)
