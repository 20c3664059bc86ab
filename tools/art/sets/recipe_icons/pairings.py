"""What two items do together."""
from __future__ import annotations

from art.sets.icons import palette as m
from art.sets.icons import parts as p
from art.sets.icons.sketch import Sketch

BRICK = m.RUST.tinted("#e0603c", "#b03c28").clean()
PUDDING = m.BRUISE.tinted("#a05c78", "#64344c")


def fireflies(s: Sketch) -> None:
    for x, y, turn, size in ((8, -9, -15, 0.6), (2, 7, 12, 1)):
        with s.at(x, y, turn, size):
            p.flame(s, -1, 1, 19, -90)
            s.puff("3,-2 0,-9 -5,-12 -6,-8 -2,-3", m.FROST, depth=0.2)
            for leg in (2, 6):
                s.rod([(leg, 4), (leg - 1.5, 8)], m.STEEL, 0.8)
            s.ball(3, 1, 5, m.SAPPHIRE)
            s.ball(9.5, 0, 4, m.RUBY)


def plague_rat(s: Sketch) -> None:
    s.puff("-16,11 -8,8 4,10 9,13 0,15.5 -12,15", m.ACID, depth=0.25)
    s.tube("-9,0,1.4 -14,-4,1.2 -13,-11,1 -7,-13,0.5", m.SNOUT)
    for leg in ("-6,3 -11,8", "4,3 10,8"):
        s.tube(leg, m.SNOUT, 1.5)
    s.puff("-11,1 -7,-7 1,-8 8,-3 5,5 -5,6", m.GHOUL)
    s.ball(5, -9, 3.8, m.SNOUT)
    s.box(11, 0, 13.4, 4.6, m.YELLOW, 0.4)
    s.puff("3,-5 9,-7 17,-1 17,-1 9,2 4,1", m.GHOUL)
    s.ball(16.6, -1.2, 1.6, m.TONGUE)
    s.dot(9.6, -3.4, 1.5, m.RUBY)
    for x, y, r in ((-5, -4, 2.2), (-1, 0, 1.6), (-1, -7.5, 1.7)):
        s.ball(x, y, r, m.ACID)
    p.drop(s, -2, 9, 1.6, m.ACID)


def murder(s: Sketch) -> None:
    s.tube("-16,13 0,12 16,13", m.BONE, 1.4)
    for x, y, size, flip in ((-9, 5, 0.72, True), (10, 5, 0.72, False), (-1, -6, 1, False)):
        with s.at(x, y, 0, size, flip):
            for leg in (-1.5, 1.5):
                s.tube([(leg, 6), (leg, 10 if size < 1 else 8)], m.AMBER, 0.8)
            if size == 1:
                for tip in ("-15,-8", "-15,-3", "-12,1"):
                    s.tube(f"-2,0,2.6 {tip},1", m.LEAD)
            s.puff("-8,8 -8,8 -4,-2 2,-4 5,2 1,7", m.LEAD)
            s.tube("4,-5.4,2.3 12,-4,0.2", m.SPARK)
            s.ball(2, -6, 4.4, m.LEAD)
            s.dot(3, -6.6, 1.6, m.RUBY)


def hog_roast(s: Sketch) -> None:
    for x, size, turn in ((-9, 20, -14), (9, 20, 14), (0, 31, 0)):
        p.flame(s, x, 14, size, turn)
    s.tube("-16,5 14,5", m.STEEL, 1.1)
    for x in (-8, -4, 4):
        s.tube([(x, 8, 2), (x - 0.6, 13.5, 1.5)], m.SNOUT)
    s.ball(-2, 4, 10, m.SNOUT, ry=7)
    for score in (-8, -4.6, -1.2):
        s.line([(score + 1, -1), (score - 1, 5)], m.SAUSAGE, 0.7)
    s.ball(8, 3, 6, m.SNOUT)
    s.puff("3,0 3,-7 3,-7 8,-2", m.TONGUE)
    s.ball(12.6, 8.4, 3, m.GREEN)
    s.ball(14, 3.4, 2.4, m.TONGUE, ry=3)
    s.dot(9.4, 1.4, 1.2, m.VOID)


def big_mouth(s: Sketch) -> None:
    s.ball(-3, 0, 12, m.GHOUL, ry=14)
    s.puff("-14,-6 -11,-14 -3,-16.5 3,-14 -7,-11", m.RUST)
    s.pit(0, 4, 9.4, m.VOID, ry=8)
    s.dot(-1, 9.4, 5.4, m.TONGUE, ry=2.6)
    s.hoop(0, 4, 9.8, 1.4, m.RED, ry=8.4)
    p.fangs(s, "-5,-2 0,-3 5,-2", 4, 3.4, 1.4)
    for x in (-4.0, 3.0):
        p.eye(s, x, -8.4, 2.8, m.AMBER)
    for x, y, r in ((4, 5, 2.2), (10.5, 6.5, 2.8), (16.5, 9.5, 3.2)):
        s.ball(x, y, r, m.SPARK)


def wrecking_ball(s: Sketch) -> None:
    p.star(s, 4, 7, 14.5, 9, m.SPARK, 0.62)
    p.chain(s, "-14,-15 -3,-3", 5, 2.2)
    s.ball(3, 4, 9, PUDDING)
    for x, y in ((0, 1), (6, 0), (8, 5), (2, 7), (-3, 5), (5, 10)):
        s.dot(x, y, 1.1, m.FAT)
    for x, y, turn in ((13, -10, 25), (-12, 11, -20), (-13, 2, 30)):
        with s.at(x, y, turn):
            s.box(-3, -2, 3, 2, BRICK, 0.7)


def cold_shoulder(s: Sketch) -> None:
    p.bone(s, -12, -10, -3, -3, 2)
    s.puff("-7,-6 0,-8 10,-6 14,3 9,10 0,9 -6,1", m.MEAT)
    for x, length, turn in ((1, 11, -14), (11, 10, 34), (6, 14, 8)):
        p.crystal(s, x, -4, length, turn)
    for x, y, length in ((-3, 5, 7), (2, 8, 9), (7, 9, 6), (12, 6, 8)):
        s.tube([(x, y, 1.8), (x, y + length, 0.2)], m.FROST)
    s.puff("-7,-5 0,-9 10,-7 14,1 10,-1 6,-3 2,-1 -2,-3", m.FROST, depth=0.5)
    p.snowflake(s, 4.6, 3.6, 4.4)


def string_of_bangers(s: Sketch) -> None:
    s.tube("-14,-14 -11,-1 -3,10 9,10 11,-3", m.BURLAP, 1)
    for link in ("-13,-11 -13.6,-6 -11,-2", "-7,5 -4,10 1,11.6", "9,10 12,7 13,2"):
        s.tube(link, m.SAUSAGE, 3.8)
    p.star(s, 7, -8, 10, 8, m.FIRE, 0.55)
    p.star(s, 7, -8, 5.6, 8, m.SPARK, 0.55)


def live_wire(s: Sketch) -> None:
    s.tube("-14,14 -4,13 -3,7 -10,5 -11,-1 -3,-2", m.RED, 2.6)
    for tip in ("3,-9", "6,-5", "6,0"):
        s.tube(f"-2,-2 {tip}", m.COPPER, 1)
    s.drum(-4, -1.6, -1, -2.6, 3.2, m.YELLOW)
    for arc in ("3,-9,1.5 -2,-11,1.3 1,-14,1.1 -6,-16,0.3", "6,-5,1.6 9,-11,1.4 12,-7,1.2 16,-14,0.3",
                "6,0,1.6 13,1,1.5 9,7,1.3 16,13,0.3"):
        s.rod(arc, m.FROST)
    p.star(s, 5, -4, 5.5, 6, m.SPARK)


def catapult(s: Sketch) -> None:
    s.rod("-2,9 4,-1 9,9", m.WOOD, 1.7)
    s.tube("-10,10 4,-1", m.TONGUE, 1.2)
    s.tube("3,9,1.8 -9,-7,1.5", m.BONE)
    with s.at(-10, -9, 50):
        s.hoop(0, -1, 4, 1.6, m.LEATHER, arc=(0, 180))
    s.box(-14, 7.5, 13, 11.5, m.WOOD)
    for x in (-9, 8):
        s.disc(x, 12, 4.2, m.IRON)
        s.ball(x, 12, 1.6, m.BRASS)
    for ends in ((-3, -14, 1, -12), (7, -15, 12, -14), (9, -6, 13, -8)):
        p.bone(s, *ends, 1.1)


def juggler(s: Sketch) -> None:
    with s.at(0, 7, size=0.7):
        p.hand(s, m.SKIN)
        s.drum(0, 10, 0, 15, 5.4, m.TEAL)
    for x, y, turn, band in ((-12, 0, 200, m.BLUE), (0, -12, -20, m.RED), (12, -2, 130, m.GREEN)):
        with s.at(x, y, turn):
            s.tube("-5,3,1.4 -3,-0.6,1.9 0,-2.4,2.2 3,-0.6,1.9 5,3,1.4", m.BONE)
            s.dot(0, -2.2, 2.3, band)
    for start in (212, 303):
        s.hoop(0, 1, 15, 0.7, m.SPARK, arc=(start, start + 22))


def frogspawn(s: Sketch) -> None:
    for x, y in ((-10, 1), (-2, 5), (-11, 10), (6, 11), (-2.5, 12)):
        s.ball(x, y, 4.8, m.AMBER)
        s.dot(x, y, 1.9, m.VOID)
    s.tube("5,-6,3.4 -1,-6,2.2 -5,-11,1.5 -11,-9,0.3", m.GREEN)
    s.ball(8, -6, 7, m.GREEN, ry=6, melt=True)
    s.pit(11, -3.6, 3, m.VOID, ry=1.6)
    for x in (5.6, 11):
        p.eye(s, x, -10, 2.6, m.VOID)


def boil_over(s: Sketch) -> None:
    for x in (-8, 0, 8):
        p.flame(s, x, 16, 8)
    for _ in s.mirrored():
        s.hoop(12, 2, 3, 1.1, m.IRON)
    s.puff("-11,-3 -11,-3 11,-3 11,-3 11,8 7,11 -7,11 -11,8", m.COPPER)
    for x, length in ((-8, 7), (-1, 3), (7, 9)):
        s.tube([(x, -3, 2.2), (x, length - 3, 1.6)], m.FOAM)
    for x, y, r in ((-8, -5, 4), (8, -5, 4), (-3, -7, 4.6), (3, -6, 4.6), (-11, -12, 1.8)):
        s.ball(x, y, r, m.FOAM)
    with s.at(4, -13, 20):
        s.ball(0, -3, 1.8, m.RED)
        s.ball(0, 0, 10, m.STEEL, ry=2.2)


def jackpot(s: Sketch) -> None:
    s.rod("11,1 15,0 15,-10", m.STEEL, 1)
    s.ball(15, -11, 2.6, m.RED)
    s.ball(-1, -11, 7, m.GOLD, ry=4)
    s.box(-14, -11, 12, 10, m.RED, 1.5)
    for x in (-9, -1, 7):
        s.box(x - 3.5, -8, x + 3.5, 2, m.WHITE, 0.6)
        s.line([(x + 1, -5.4), (x - 0.8, -3), (x + 1, -0.6)], m.BLOOD, 1.5)
    s.patch("-8,4.4 6,4.4 6,8 -8,8", m.VOID)
    for x, y in ((-3, 8), (3, 10), (-9, 13), (9, 14), (-1, 14)):
        s.disc(x, y, 3.6, m.YELLOW, ry=3)
        s.dot(x, y, 1.5, m.AMBER, ry=1.2)


def deposit(s: Sketch) -> None:
    with s.at(-3, -8, 118):
        s.tube("0,10,4.4 0,1,4.4 0,-4,2 0,-10,1.8", m.GREEN)
        s.patch("-5,2 5,2 5,8 -5,8", m.PAPER)
        s.drum(0, -11.5, 0, -9.5, 2.5, m.GREEN)
    for x in (-2, 3, 8):
        s.tube([(x, 7, 2), (x, 4, 2), (x, 1, 0.7)], m.GOLD)
    s.box(-7, 6, 13, 16, m.OLIVE, 1.2)
    s.line("-4,11 10,11", m.YELLOW, 1.2)
    with s.at(-7, 5, 0, flip=True):
        p.arrow_arc(s, 7, -50, 50, 1.3, m.TEAL)


def mind_of_its_own(s: Sketch) -> None:
    s.tube("-9,14,4 -11,7,3.6 -5,2,3.2", m.GHOUL)
    s.disc(-8.6, 16, 4.4, m.MEAT, ry=1.8)
    p.star(s, 14, 1, 5.6, 7, m.SPARK)
    s.drum(0, 1, 11, 1, 2.4, m.STEEL)
    s.ball(-3, 1, 6.4, m.GHOUL)
    for x, y in ((-9, -7), (3, -7), (-6, -11), (0, -11), (-3, -7)):
        s.ball(x, y, 4, m.BRAIN)
    for fold in ("-10,-8 -7,-7 -7,-10", "-3,-13 -2,-9 -4,-6", "1,-10 3,-7 1,-5"):
        s.line(fold, m.BLOOD, 0.5)
    p.eye(s, -2, 1, 3.6, m.RUBY)


def pinball(s: Sketch) -> None:
    s.rod("-13,3 -7,-6 0,4 8,-8", m.SPARK, 0.9)
    s.disc(-8, -10, 6, m.BLUE)
    p.star(s, -8, -10, 4.6, 5, m.YELLOW)
    for turn, side in ((22, -1), (-20, 1)):
        with s.at(side * 12, 10, turn * -side, flip=side > 0):
            s.tube("0,0,3.8 9,0,1.8", m.RED)
            s.line("0,0,2.3 8.6,0,0.8", m.WHITE)
            s.ball(0, 0, 1.3, m.BRASS)
    s.ball(9, -8, 6.4, m.MEAT)
    s.dot(9, -8, 2.4, m.BONE)


def goose_bumps(s: Sketch) -> None:
    for x in (-6, 0):
        s.rod([(x, 11), (x, 15.5), (x + 3, 15.5)], m.ORANGE, 1)
    s.puff("-15,0 -15,0 -6,1 4,1 7,7 1,12 -9,11", m.FOAM)
    s.tube("3,5,3.4 5,-1,2.4 2,-6,2.2 4,-10,2.4", m.FOAM, melt=True)
    for x, y in ((-10, 4), (-6, 7), (-3, 4), (0, 8), (3, 4)):
        s.ball(x, y, 1.3, m.TONGUE)
    for tip in ("15,-12", "14,-6"):
        s.tube(f"8,-9,1.8 {tip},0.6", m.ORANGE)
    s.ball(5, -10, 4.4, m.FOAM)
    p.eye(s, 5.4, -10.6, 2.7, m.VOID)
    for y in (-10, -6):
        s.tube([(-16, y, 0.3), (-10, y + (-8 - y) * 0.3, 0.8)], m.ICE)
    s.tube("-8,-8,2.6 -5.5,-8,2.6 -3,-8,0.8", m.GOLD)


def thermal_shock(s: Sketch) -> None:
    for x, y, r in ((-5, -11, 3.6), (5, -12, 3.8), (0, -13.5, 4), (0, -8, 3.4)):
        s.ball(x, y, r, m.GHOST)
    p.flame(s, -7, 14, 23, -12)
    for x, length, turn in ((8, 14, 52), (6, 21, 20), (4, 15, -2)):
        p.crystal(s, x, 14, length, turn)
    s.rod("0,-5,0.6 -2,2,1.3 2,6,1.3 -1,15,0.6", m.WHITE)


def knife_thrower(s: Sketch) -> None:
    for r, material in ((11.5, m.RED), (8, m.WHITE), (4.4, m.RED)):
        s.disc(5, 4, r, material)
    for x, y, turn in ((-1, -8, 62), (-8, 8, -8), (-5, -3, 32)):
        with s.at(x, y, turn, 0.72):
            p.knife(s, m.TEAL, m.EDGE)


def hedgehog(s: Sketch) -> None:
    for x in (-7, 4):
        s.tube([(x, 9), (x + 2, 13)], m.SNOUT, 1.8)
    s.ball(-2, 4, 10.5, m.LEATHER, ry=8)
    with s.at(-1, 6):
        for inner, outer, turns in ((8, 17, range(172, 320, 21)), (3, 11, range(180, 320, 27))):
            for turn in turns:
                s.tube([(*p.polar(inner, turn), 1.7), (*p.polar(outer, turn), 0.2)], m.BONE)
        for turn in (225, 272, 312):
            s.tube([(*p.polar(18.5, turn), 1.1), (*p.polar(23, turn), 0.2)], m.SPARK)
    s.puff("3,3 8,1 16,7 16,7 9,11 3,10", m.SKIN)
    s.ball(16, 6.6, 1.7, m.CLOT)
    s.dot(9, 5, 1.4, m.VOID)


def death_stare(s: Sketch) -> None:
    with s.at(-6, 0, -8, 1.15):
        p.skull(s, eyes=m.RUBY)
    for x, y, rise in ((-10.4, 0.8, -15), (-1.2, -0.5, -3)):
        s.rod([(x, y, 0.7), (15, y + rise, 2.4)], m.RUBY)
        s.line([(x, y, 0.2), (15, y + rise, 1)], m.SPARK)
    p.star(s, 15, -3.5, 5.5, 7, m.SPARK)


def ton_of_bricks(s: Sketch) -> None:
    for x, y in ((-12, -7), (12, -7), (-7, -11), (7, -11)):
        s.tube([(x, y - 6, 0.2), (x, y, 0.9)], m.FROST)
    for _ in s.mirrored():
        s.tube("4,12,2.6 11,13,2 15,11,1.6", m.GHOUL)
    s.ball(0, 13, 8, m.GHOUL, ry=3)
    for row in range(3):
        for column in range(row + 1):
            with s.at((column - row / 2) * 9.6, row * 6 - 5):
                s.box(-4.5, -2.8, 4.5, 2.8, BRICK, 1)
    for x in (-3, 3):
        p.eye(s, x, 12.4, 2.2, m.VOID)


def hale_and_hearty(s: Sketch) -> None:
    for _ in s.mirrored():
        s.tube("3,8 5,14 8,14.5", m.SKIN, 1.6)
        s.tube("6,2,2 13,2,2.2 13.6,-7,1.7", m.SKIN)
        s.ball(10, -0.6, 2.8, m.SKIN, melt=True)
        s.ball(12.6, -9, 3.2, m.SKIN)
    with s.at(0, 2, size=0.84):
        p.heart(s)
    with s.at(0, -11, 12, 0.36):
        p.heart(s, m.RUBY)
    for x in (-3.2, 3.2):
        s.dot(x, -0.6, 1.2, m.VOID)
    s.line("-3,3 0,4.8 3,3", m.WHITE, 0.9)
