"""The events that are cabinets and machines."""
from __future__ import annotations

from art.sets.icons import palette as m
from art.sets.icons import parts as p
from art.sets.icons.sketch import Sketch
from art.sets.rooms.model import stripes

from .joinery import (BLUE, CREAM, DARK, DIAL, GREEN, INSIDE, RED, YELLOW, base, block, dial, feet, ham, plaque, rivets,
                      words)


def locker(s: Sketch, state: str = "shut") -> None:
    feet(s, 20, 14)
    block(s, -21, -66, 21, 14, 13, GREEN)
    s.box(-17, -62, 17, 10, INSIDE, 0.3)
    if state == "open":
        s.box(-17, -44, 17, -41, GREEN)
        s.drum(-6, -45, -6, -55, 3.6, m.RED)
        s.puff("3,-37 8,-37 10,-28 13,-8 13,-8 -3,-8 -3,-8 1,-28", m.CLOTH, depth=0.4)
        s.gore(6, -18, 7)
        s.slab("-18,-62 -30,-55 -30,19 -18,10", GREEN)
        return
    if state == "burst":
        s.puff("-15,4 -4,-1 12,3 20,16 2,22 -14,18", m.BLOOD, depth=0.15)
        for x in (-7, -1, 5):
            s.line([(x + 4, -50, 0.3), (x, -34, 1), (x - 2, -18, 0.3)], m.STEEL)
        s.slab("18,-60 33,-46 27,-20 36,12 18,8", GREEN)
        s.gore(26, -14, 14, 0.7)
        return
    s.box(-17, -62, 17, 10, GREEN, 1.4)
    for y in (-55, -50, -45, -2, 3):
        s.line([(-10, y), (10, y)], INSIDE, 1.2)
    if state == "rattling":
        for x in (-5, 5):
            s.dot(x, -50, 3, m.SPARK, ry=2.2)
    plaque(s, "STAFF", -2, -34, 24, 9)
    s.hoop(9, -22, 4, 1.2, m.STEEL)
    s.box(3, -21, 15, -10, m.GOLD, 1.4)
    s.line("9,-17,1.3 9,-13,0.6", m.VOID)
    s.gore(-10, -12, 8, 0.45)


def scales(s: Sketch) -> None:
    s.drum(0, -46, 0, -68, 3.4, m.STEEL)
    block(s, -30, 4, 30, 17, 12, DARK)
    s.puff("-16,-52 0,-56 16,-52 24,-32 23,-8 28,4 28,4 -28,4 -28,4 -23,-8 -24,-32", RED, depth=0.35)
    dial(s, 0, -30, 18, m.STEEL)
    words(s, "KG", 0, -21, 8)
    plaque(s, "HONEST", 0, 10, 36, 10)
    s.gore(17, -6, 9, 0.5)


def pan(s: Sketch) -> None:
    s.puff("-27,-4 0,-2 27,-4 19,5 0,8 -19,5", m.BRASS, depth=0.5)
    s.disc(0, -4, 28, m.GOLD, ry=7)
    s.hoop(0, -4, 28, 1.3, m.GOLD, ry=7)


def needle(s: Sketch) -> None:
    s.rod("0,4,1.5 0,-15,0.8", m.RED)
    s.ball(0, 0, 2.6, m.GOLD)


def guess(s: Sketch, heavier: bool) -> None:
    """A post with a button, under a sign of a feather or a weight."""
    base(s, 16)
    s.drum(0, 4, 0, -40, 3, m.IRON)
    s.disc(0, -52, 18, m.STEEL)
    s.disc(0, -52, 15.5, YELLOW if heavier else BLUE)
    if heavier:
        s.hoop(0, -60, 3.6, 1.4, DARK)
        s.slab("-6,-57 6,-57 10,-43 -10,-43", DARK, 1.4)
    else:
        s.puff("9,-63 9,-63 7,-52 -1,-45 -6,-45 -6,-51 0,-60", m.WHITE, depth=0.3)
        s.line("-9,-41 -2,-50 6,-60", m.LEAD, 0.7)
    block(s, -13, -14, 13, -4, 13, DARK)
    s.ball(0, -22, 8.5, m.RED, ry=6)


def time_clock(s: Sketch) -> None:
    s.ball(0, -89, 7, m.ORANGE)
    feet(s, 25, 15)
    block(s, -26, -30, 26, 15, 10, m.WOOD)
    s.puff("-24,-34 -24,-34 -25,-66 -16,-82 0,-87 16,-82 25,-66 24,-34 24,-34", BLUE, depth=0.25)
    dial(s, 0, -62, 17, DARK)
    s.box(-14, -39, 14, -35, INSIDE, 0.3)
    s.slab("-7,-38 8,-38 9,-20 -6,-19", m.PAPER, 0.4)
    for y in (-33, -29, -25):
        s.line([(-4, y), (6, y - 0.4)], m.CLOT, 0.5)
    plaque(s, "PUNCH IN", 0, -11, 42)
    for x in (-16, -5.5, 5.5, 16):
        s.box(x - 4, -2 + abs(x) % 3, x + 4, 9, m.PAPER, 0.4)
    s.box(-23, 6, 23, 12, m.IRON)
    s.gore(-18, -40, 9, 0.5)


def vending(s: Sketch, mood: str = "calm") -> None:
    feet(s, 30, 17)
    block(s, -31, -76, 31, 17, 14, RED)
    s.box(-27, -73, 27, -61, DARK if mood == "broken" else DIAL, 0.6)
    words(s, "SNAX", 0, -67, 22, "#181014" if mood == "broken" else "#c01818")
    s.box(-27, -58, 13, -16, INSIDE, 0.4)
    stock = ((m.YELLOW, m.SAUSAGE, m.TEAL), (m.BRAIN, m.GREEN, m.ORANGE))
    for y, shelf in zip((-38, -19), stock):
        for x, snack in zip((-19, -7, 5), shelf if mood != "broken" else shelf[:1]):
            s.puff([(x - 4, y - 13), (x + 4, y - 13), (x + 4.5, y - 1), (x - 4.5, y - 1)], snack)
        s.box(-27, y - 1, 13, y + 1, m.STEEL, 0.4)
    if mood in ("cross", "biting"):
        for x, lean in ((-16, 1), (2, -1)):
            p.eye(s, x, -44, 7, m.RED)
            s.rod([(x - 8, -51 - 3 * lean), (x + 8, -51 + 3 * lean)], DARK, 2.4)
    s.box(16, -58, 28, -16, m.STEEL, 0.8)
    s.line("22,-54 22,-48", m.VOID, 1)
    for y, button in ((-41, m.GREEN), (-33, m.YELLOW), (-25, m.BLUE)):
        s.ball(22, y, 2.8, button)
    gape = {"biting": 23, "cross": 8}.get(mood, 4)
    s.puff([(-26, -12), (0, -13), (26, -12), (24, gape), (0, gape + 3), (-24, gape)], m.CLOT, depth=0.1)
    if mood == "biting":
        s.tube("0,4,7 4,16,7 1,24,4", m.TONGUE)
    p.fangs(s, "-21,-11 0,-12 21,-11", 7, 11 if mood == "biting" else 7, 2.6)
    p.fangs(s, [(-18, gape), (0, gape + 2), (18, gape)], 6, -5, 2.2)
    if mood == "broken":
        with s.at(-2, -40, -12):
            plaque(s, "OUT OF ORDER", 0, 0, 54, 13)


def hook_stand(s: Sketch) -> None:
    base(s, 15)
    s.tube("-8,6 -8,-40 -8,-66 -2,-75 8,-74 10,-68", m.IRON, 2.4)
    with s.at(10, -67, 0, 0.9):
        p.hook(s)


def mincer(s: Sketch, used: bool = False) -> None:
    for _ in s.mirrored():
        s.box(20, 0, 27, 19, m.WOOD)
    block(s, -32, 2, 32, 9, 20, m.WOOD)
    s.slab("-8,-30 10,-30 9,-14 17,-5 -15,-5 -7,-14", RED, 2)
    s.slab("-21,-74 23,-74 9,-44 -7,-44", m.STEEL, 5)
    s.disc(1, -74, 23, INSIDE, ry=8)
    s.hoop(1, -74, 23, 1.8, m.STEEL, ry=8)
    s.drum(-24, -36, 30, -36, 13, RED, 10)
    words(s, "2 FOR 1", -2, -36, 28, "#fff0d0")
    s.disc(-26, -36, 7, m.STEEL, ry=15)
    for y in (-45, -39, -33, -27):
        s.dot(-27, y, 2, m.VOID)
    if used:
        for x, y in ((-38, -44), (-34, -37), (-30, -30)):
            s.tube([(-27, y), (x, y + 4), (x - 1, y + 18), (x + 3, -8)], m.MEAT, 2.2)
        s.gore(4, -66, 16, 0.7)
    s.gore(-20, -2, 13, 0.6)


def wheel(s: Sketch) -> None:
    for _ in s.around(4):
        s.rod("0,0 0,-13", m.IRON, 1.5)
    s.hoop(0, 0, 14, 2.2, m.GOLD)
    s.ball(0, 0, 3.4, m.STEEL)
    s.ball(10, -10, 4.4, m.WOOD)


def slicer(s: Sketch, bloody: bool = False) -> None:
    s.hoop(8, -42, 27, 3, RED, arc=(-70, 50))
    feet(s, 30, 16)
    block(s, -33, -8, 36, 16, 18, CREAM)
    s.box(-33, 9, 36, 16, RED)
    s.rod("-30,-15 30,-15", m.STEEL, 1.5)
    plaque(s, "MIND FINGERS", -4, 1, 52, 11)
    s.ball(29, 1, 3.6, m.GREEN)
    for x in (16, 20, 24):
        s.disc(x, -21, 7, m.BRAIN, ry=3.4)
    if bloody:
        s.gore(8, -12, 20, 0.75)
        s.tube("-8,-12,2.6 2,-11,2.4", m.SKIN)


def slicer_blade(s: Sketch) -> None:
    p.sawblade(s, 0, 0, 25, 18)
    s.gore(12, 10, 10, 0.6)


def carved_ham(s: Sketch) -> None:
    with s.at(-4, 4, 0, 0.85, flip=True):
        ham(s)


def curing(s: Sketch, shut: bool = False) -> None:
    feet(s, 28, 16)
    block(s, -29, -70, 29, 16, 14, m.WOOD)
    s.box(-24, -56, 24, 11, INSIDE, 0.4)
    plaque(s, "DRY AGED", 0, -63, 44, 10)
    s.rod("-24,-51 24,-51", m.STEEL, 1.2)
    for x, length, meat in ((-15, 34, m.SAUSAGE), (0, 20, m.GHOUL), (15, 42, m.CLOT)):
        s.rod([(x, -51), (x, -44)], m.BURLAP, 0.7)
        s.tube([(x, -41, 4.4), (x + 1, -41 + length / 2, 5.6), (x, -41 + length, 4.4)], meat)
        p.bands(s, [(x, -38), (x + 1, -41 + length / 2), (x, -44 + length)], 3, 5, 0.5, m.BURLAP)
    s.puff("-23,11 -14,3 -2,6 10,2 23,11", m.WHITE, depth=0.4)
    if not shut:
        s.slab("26,-56 42,-48 42,21 26,11", m.WOOD, 1.4)
        s.ball(38, -14, 2.2, m.GOLD)
        return
    s.box(-25, -56, 25, 12, m.WOOD, 2)
    s.disc(0, -36, 12, m.GOLD)
    s.disc(0, -36, 9.5, INSIDE)
    s.line("-2,-44,2.6 -1,-36,3.6 -2,-30,2.6", m.GHOUL)
    s.line("4,-42 6,-37", m.EDGE, 0.7)
    p.chain(s, "-28,-18 0,-8 28,-18", 9, 3.4)
    s.box(-6, -8, 6, 3, m.GOLD, 1.4)


def blood_bank(s: Sketch, full: bool = False) -> None:
    for _ in s.mirrored():
        s.ball(20, 16, 4.4, DARK)
    block(s, -26, -20, 26, 14, 16, CREAM)
    p.drop(s, -13, 0, 6)
    words(s, "GIVE", 7, -3, 22, "#a01818")
    s.drum(0, -28, 0, -38, 17, m.STEEL)
    s.drum(0, -38, 0, -76, 15, m.BLOOD if full else m.GLASS)
    s.line("-9,-72 -9,-46", m.EDGE, 1.2)
    for y in (-68, -59, -50, -42):
        s.line([(6, y), (14, y)], m.WHITE, 0.6)
    s.drum(0, -76, 0, -82, 17, m.STEEL)
    s.tube("0,-83 10,-91 28,-84 34,-58 30,-36 36,-22", m.CLOT, 1.8)
    s.drum(36, -24, 37, -10, 3.2, m.GLASS)
    s.rod("37,-10,1 38,2,0.3", m.EDGE)
    rivets(s, "-22,-16 22,-16 -22,10 22,10")


def drill(s: Sketch, stabbed: bool = False) -> None:
    """A test dummy, beside the alarm."""
    base(s, 29, YELLOW)
    stripes(s.relief, 0, 17, 20, 3, 8)
    s.drum(24, 4, 24, -78, 2.2, m.IRON)
    s.ball(24, -86, 7, m.ORANGE)
    s.drum(24, -76, 24, -81, 8, DARK)
    s.box(16, -34, 33, -16, RED, 1.4)
    s.ball(24.5, -25, 5, m.WHITE)
    s.drum(-6, 6, -6, -20, 3, m.WOOD)
    s.tube("-30,-30,4 -22,-44,5 -6,-46,5 8,-45,5 14,-56,4", m.BURLAP)
    s.puff("-19,-49 7,-49 8,-30 5,-14 -17,-14 -20,-30", m.ORANGE)
    s.patch("-22,-36 10,-36 10,-30 -22,-30", m.FROST)
    with s.at(-6, -62, 14 if stabbed else -4):
        s.ball(0, 0, 13, m.BURLAP)
        for _ in s.mirrored():
            if stabbed:
                s.line("2.6,-2 7.6,3", m.VOID, 0.9)
                s.line("2.6,3 7.6,-2", m.VOID, 0.9)
            else:
                s.dot(5, 0, 2.2, m.VOID)
        s.line("-6,6 0,8.6 6,6", m.VOID, 0.8)
        s.puff("-13,-5 -13,-5 -10,-15 0,-19 10,-15 13,-5 13,-5", YELLOW)
        s.rod("-16,-5 16,-5", YELLOW, 1.8)
    for x, y, turn in ((-22, -18, -35), (-22, -68, 25), (10, -32, 170))[:3 if stabbed else 1]:
        with s.at(x, y, turn, 0.8):
            p.knife(s)
