"""What stands against the wall of each secret room, some 150 wide, and what gives a wall away."""
from __future__ import annotations

from art.sets.icons import palette as m
from art.sets.icons import parts as p
from art.sets.icons.sketch import Sketch

from .joinery import DARK, GREEN, INSIDE, RED, block, candle, ham, plaque, words


def _crate(s: Sketch, x: float, width: float, height: float) -> None:
    block(s, x - width / 2, 8 - height, x + width / 2, 8, 11, m.WOOD)
    s.line([(x - width / 2 + 3, 5), (x + width / 2 - 3, 11 - height)], m.LEATHER, 1.2)


def _seated_bones(s: Sketch, x: float, y: float) -> None:
    with s.at(x, y):
        s.rod("0,-24 0,-2", m.BONE, 1.6)
        for rib in (-21, -16.5, -12):
            s.tube([(-8, rib + 2), (0, rib), (8, rib + 2)], m.BONE, 1.3)
        for _ in s.mirrored():
            s.rod("9,-23 14,-11 8,-4", m.BONE, 1.5)
            s.rod("3,-1 13,2 12,11 17,12", m.BONE, 1.8)
        with s.at(1, -34, 14, 0.95):
            p.skull(s)


def shrine(s: Sketch) -> None:
    block(s, -58, -4, 58, 8, 10, m.STONE)
    block(s, -34, -22, 34, -8, 9, m.STONE)
    s.box(-12, -30, 12, 6, m.CLOT, 0.5)
    s.hoop(0, -52, 22, 2, m.SPARK)
    s.tube("-3,-34,7 3,-48,8 0,-62,7", m.SAUSAGE)
    for _ in s.mirrored():
        s.puff("8,-50 22,-62 38,-62 31,-50 20,-42", m.WHITE, depth=0.3)
        s.line("1.6,-59 5,-59", m.VOID, 0.7)
        candle(s, 27, -25, 9)
        candle(s, 50, -8, 17)
        candle(s, 41, -6, 9)


def hoard(s: Sketch) -> None:
    block(s, -26, -52, 26, 6, 12, GREEN)
    s.box(-21, -47, 21, 1, INSIDE, 0.4)
    s.slab("23,-47 44,-40 44,12 23,1", GREEN, 1.6)
    s.hoop(34, -18, 6, 1.4, m.STEEL, ry=8)
    for x, size in ((-44, 1), (58, 0.75)):
        with s.at(x, 8, 0, size):
            s.puff("-7,-40 7,-40 4,-32 16,-18 15,-2 0,1 -15,-2 -16,-18 -4,-32", m.BURLAP)
            s.rod("-5,-32 5,-32", m.LEATHER, 1.3)
            words(s, "WAGES", 0, -14, 23)
    for y, count in ((-26, 2), (-18, 3), (-10, 4), (-2, 5), (6, 6)):
        for index in range(count):
            p.gear(s, (index - (count - 1) / 2) * 10.5, y + index % 2 * 2, 6.4, 6, m.GOLD)


def armory(s: Sketch) -> None:
    for x in (-48, 20):
        s.drum(x, 4, x, -66, 2, m.WOOD)
    s.puff("-50,-66 -50,-66 -14,-62 22,-66 22,-66 22,-42 22,-42 -14,-38 -50,-42 -50,-42", RED, depth=0.15)
    words(s, "NO MORE CUTS", -14, -52, 62, "#fff0d8")
    for x, turn in ((-38, -100), (-22, -88), (-6, -78)):
        with s.at(x, -28, turn, 1.1):
            (p.knife if x == -22 else p.cleaver)(s)
    _crate(s, -22, 56, 11)
    s.drum(46, 8, 46, -26, 15, m.RUST)
    for y in (-20, 0):
        s.line([(31, y), (46, y + 2), (61, y)], DARK, 1)
    s.disc(46, -26, 15, INSIDE, ry=5)
    p.flame(s, 46, -25, 30)


def pantry(s: Sketch) -> None:
    block(s, -62, -62, 62, 8, 7, m.WOOD)
    s.box(-57, -58, 57, 3, INSIDE, 0.4)
    for y in (-29, 2):
        s.box(-58, y, 58, y + 4, m.WOOD)
    for x, filling in ((-45, m.RED), (-24, m.AMBER), (46, m.GREEN)):
        with s.at(x, -41, 0, 0.85):
            p.jar(s, filling)
    with s.at(10, -30):
        ham(s)
    s.slab("-52,2 -52,-12 -22,-21 -18,-12 -18,2", m.YELLOW, 1.6)
    for x, y in ((-43, -5), (-30, -9), (-25, -2)):
        s.pit(x, y, 2.4, m.AMBER)
    for x in (-6, 6):
        s.rod([(x, -3, 4.4), (x, -13, 4.4), (x, -17, 1.7), (x, -24, 1.7)], m.OLIVE)
    s.puff("20,2 18,-12 36,-18 54,-12 52,2", m.BRAIN)
    s.puff("18,-11 26,-19 46,-19 54,-11 44,-8 36,-11 28,-7", m.WHITE)
    s.ball(36, -21, 3, m.RED)


def stash(s: Sketch) -> None:
    s.slab("-58,4 -24,-58 -24,-58 26,-58 58,4", m.OLIVE, 2)
    s.slab("-50,4 -24,-50 4,4", INSIDE, 0.4)
    s.line("-24,-57 10,4", m.LEATHER, 1)
    with s.at(24, -28, 8):
        plaque(s, "NOT HERE", 0, 0, 40, 12)
    _seated_bones(s, -23, 0)
    for x, y in ((22, 10), (33, 12), (27, 0)):
        s.drum(x, y, x, y - 10, 4.6, m.STEEL)
        s.line([(x - 3, y - 5), (x + 3, y - 5)], m.ORANGE, 2.2)
    candle(s, -60, 10, 10)


def black_market(s: Sketch) -> None:
    """The pig's brother."""
    for _ in s.mirrored():
        s.slab("10,-42 40,-48 44,-4 12,0", m.CLOT, 1)
        s.tube("12,-40,6 28,-46,5 40,-48,4.4", m.TAN)
        s.ball(43, -48, 4, m.SNOUT)
        s.tube("23,-36,2.6 24,-22,3", m.SAUSAGE)
        s.disc(35, -32, 4.4, m.GOLD)
        s.disc(34, -17, 3.6, m.STEEL)
    s.puff("-15,-44 15,-44 19,-16 16,4 -16,4 -19,-16", DARK)
    s.ball(0, -52, 15, m.SNOUT, ry=13)
    s.ball(0, -47, 6.6, m.BRAIN, ry=4.8)
    for _ in s.mirrored():
        s.dot(2.5, -47, 1.2, m.VOID, ry=1.8)
        s.disc(6.6, -55, 5.4, m.VOID, ry=3.4)
    s.puff("-11,-61 -9,-73 0,-71 9,-73 11,-61", m.TAN)
    s.tube("-20,-60 0,-61.6 20,-60", m.TAN, 2.2)
    _crate(s, -44, 34, 14)
    _crate(s, 46, 30, 11)


def study(s: Sketch) -> None:
    s.box(-62, -70, 18, -22, m.WOOD)
    s.box(-58, -66, 14, -26, GREEN.tinted("#305848", "#204034"), 0.3)
    words(s, "1. STAIRS GO DOWN", -22, -58, 62, "#f0f0e0")
    words(s, "2. WHY ONLY DOWN", -22, -46, 62, "#f0f0e0")
    words(s, "3. ???", -42, -34, 22, "#f0f0e0")
    for x in (-56, 12):
        s.drum(x, -22, x, 6, 2, m.WOOD)
    _seated_bones(s, 42, -18)
    s.slab("28,-62 43,-68 58,-61 43,-56", DARK)
    block(s, 20, -12, 66, 8, 10, m.WOOD)
    s.slab("30,-21 43,-19 56,-21 58,-13 43,-12 28,-13", m.PAPER, 0.5)
    for index, cover in enumerate((m.RED, m.BLUE, m.OLIVE)):
        s.box(-38 + index * 2, 2 - 7 * index, -10 - index, 8 - 7 * index, cover)
        s.line([(-35 + index * 2, 5 - 7 * index), (-13 - index, 5 - 7 * index)], m.PAPER, 1.3)


def peephole(s: Sketch) -> None:
    s.slab("-14,-3 -8,-7 2,-6 12,-7 15,0 11,6 0,5 -10,7", m.STONE, 1)
    s.patch("-12,-2 -7,-5 2,-4 10,-5 12.6,0 10,4 0,3.4 -9,5", m.VOID)


def eyes(s: Sketch) -> None:
    for _ in s.mirrored():
        s.disc(4.6, 0, 2.8, m.SPARK, ry=2.2)
        s.dot(4.6, 0, 1, m.VOID, ry=1.6)


def fly(s: Sketch) -> None:
    s.ball(0, 0, 2.2, m.RAVEN, ry=1.6)
    s.disc(-1, -2.2, 1.9, m.FROST, ry=1.2)
