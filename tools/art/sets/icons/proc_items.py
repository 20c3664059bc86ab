"""Items that act on a hit or a kill."""
from __future__ import annotations

from . import palette as m
from . import parts as p
from .sketch import Sketch


def flayer_kiss(s: Sketch) -> None:
    s.tube("4,5,1.8 4.5,10,1 4.5,13,1.9", m.BLOOD)
    s.puff("-15,0 -15,0 -7,7 0,8.5 7,7 15,0 15,0 0,-1", m.RED)
    s.puff("-15,0 -15,0 -8,-6 -3,-9 0,-7 3,-9 8,-6 15,0 15,0 0,-1", m.RED)
    s.line("-13,0,0.4 0,0,2 13,0,0.4", m.VOID)
    p.fangs(s, "-7,-1.5 7,-1.5", 4, 5, 1.5, m.EDGE)


def ember_jar(s: Sketch) -> None:
    p.jar(s, m.CLOT, m.IRON)
    p.flame(s, 0, 11, 18)
    p.beads(s, "-5,11 5,11", 4, 1.7, m.FIRE)


def chill_gland(s: Sketch) -> None:
    for x, turn, length in ((-5, -48, 13), (5, 42, 12), (0, -6, 14)):
        p.crystal(s, x, -2, length, turn, m.FROST)
    s.tube("5,9,3.4 11,13,2.2 15,9,1.8", m.BRUISE)
    s.puff("0,-5 9,-3 11,6 5,13 -6,13 -12,6 -9,-3", m.BLUE)
    p.snowflake(s, -0.5, 4.4, 7)


def cinder_sump(s: Sketch) -> None:
    p.flame(s, 0, 0, 16)
    s.drum(0, -1, 0, 14, 12, m.RUST, 9)
    s.disc(0, -1, 11.5, m.ACID, ry=3)
    s.hoop(0, -1, 12, 1.1, m.IRON, ry=3.4, arc=(-20, 200))
    s.tube("-10,9 0,11 10,9", m.IRON, 1)
    s.tube("-4,2,2 -4,6,1.1 -4,9,1.7", m.ACID)


def dead_weight(s: Sketch) -> None:
    s.hoop(0, -10, 4, 1.6, m.STEEL)
    s.slab("-8,-7 8,-7 14,14 -14,14", m.LEAD, 2)
    with s.at(0, 4, size=0.62):
        p.skull(s, m.WHITE)
    s.gore(-9, 14, 9)


def cauterized_veins(s: Sketch) -> None:
    s.tube("0,15,3.4 -1,6,3 1,-2,2.4 0,-8,1.8", m.CLOT)
    s.tube("-1,7,2.6 -8,2,2.2 -10,-3,1.7", m.CLOT, melt=True)
    s.tube("0,4,2.6 8,2,2.2 10,-2,1.7", m.CLOT, melt=True)
    for path in ("0,14 -1,6 1,-2 0,-8", "-1,7 -8,2 -10,-3", "0,4 8,2 10,-2"):
        s.line(path, m.FIRE, 0.9)
    for x, y in ((-10, -2), (0, -6), (10, -1)):
        p.flame(s, x, y, 10)


def acid_gland(s: Sketch) -> None:
    s.tube("-2,-4,4 3,-11,2.6 10,-10,2.2 12,-5,1.7", m.GUT)
    s.ball(-3, 4, 10.5, m.ACID)
    for vein in ("-1,-6 -8,-1 -10,7", "-1,-6 -2,3 -4,11", "-1,-6 4,0 5,7"):
        s.tube(vein, m.GUT, 0.8)
    p.drop(s, 12.5, 4, 2.2, m.ACID)


def slaughter_rhythm(s: Sketch) -> None:
    s.ball(0, 10, 12, m.RED, ry=4.5)
    s.drum(0, 0, 0, 10, 12, m.RED)
    s.rod("-11,3 -7,12 -3,5 1,13.5 5,5 9,12 11,3", m.GOLD, 0.7)
    s.disc(0, -0.5, 12, m.SKIN, ry=5)
    s.hoop(0, -0.5, 12, 1, m.STEEL, ry=5)
    for _ in s.mirrored():
        p.bone(s, 3.5, -3, 12, -13, 1.3)


def pain_engine(s: Sketch) -> None:
    for _ in s.mirrored():
        s.tube("6,3 13,2 14,-6 14,-11", m.STEEL, 1.7)
        p.flame(s, 14, -11, 7)
    p.gear(s, 0, 8, 9, 9, m.BRASS)
    s.box(-9, -11, 9, 6, m.RED, 1.6)
    for _ in s.mirrored():
        s.tube("4,-11,1.6 4,-16,0.3", m.STEEL)
        s.patch("1.4,-5 7,-8.5 6.4,-3.6", m.SPARK)
    s.patch("-6,-1.4 6,-1.4 6,4 -6,4", m.VOID)
    p.bands(s, "-4.5,1.3 4.5,1.3", 4, 1.8, 0.9, m.EDGE)


def blood_moat(s: Sketch) -> None:
    s.disc(0, 7, 14, m.BLOOD, ry=7)
    s.hoop(0, 7, 14, 1.3, m.STONE, ry=7)
    s.drum(0, -7, 0, 8, 5.6, m.STONE)
    s.slab("-7.5,-5 -7.5,-14 -4.4,-14 -4.4,-11 -1.6,-11 -1.6,-14 1.6,-14 1.6,-11 4.4,-11 4.4,-14 7.5,-14 7.5,-5",
           m.STONE)
    s.line("0,1 0,7", m.VOID, 2.2)
    s.tube("0,4,1.3 0,10,2", m.BLOOD)


def meat_hook(s: Sketch) -> None:
    s.tube("4,-11,1.9 4,-3,2 9,4,2.4 7,12,2.5 -2,13,2.4 -7,6,2", m.STEEL)
    s.tube("-4,-12 12,-12", m.WOOD, 2.8)
    s.puff("-15,3 -11,-2 -3,-1 1,4 -3,8 -10,11", m.FAT, depth=0.4)
    s.puff("-13.4,3 -10,-0.6 -3.6,0.4 -0.6,4 -4,6.8 -9.6,9.2", m.MEAT, depth=0.4)
    s.tube("-7,3,1.9 -7,-8,0.2", m.EDGE)
    s.gore(0, 13, 7)


def blood_debt(s: Sketch) -> None:
    s.box(-9, -11, 9, 11, m.PAPER, 0.4)
    s.tube("-11,-12 9,-12", m.PAPER, 2.6)
    s.tube("-9,12 10,12", m.PAPER, 2.6)
    for y, end in ((-6, 6), (-2.5, 5), (1, -1)):
        s.line([(-6, y), (end, y)], m.LEATHER, 0.65)
    for turn in (-20, 20):
        with s.at(6, 7, turn):
            s.slab("-2,0 2,0 2,10 0,8 -2,10", m.CLOT)
    s.ball(6, 6, 5, m.BLOOD)
    s.pit(6, 6, 2.4, m.CLOT)


def vampire_dentures(s: Sketch) -> None:
    s.ball(0, 0, 11.5, m.VOID, ry=9)
    for x, y, _ in p.spaced("-9,6 0,8.4 9,6", 6):
        s.tube([(x, y), (x, y - 2.4)], m.WHITE, 1.6)
    for x in (-4.8, -1.6, 1.6, 4.8):
        s.tube([(x, -8), (x, -3.5)], m.WHITE, 1.6)
    for _ in s.mirrored():
        s.tube("9,-6,2.6 8.6,0,1.7 7.4,5.5,0.2", m.WHITE)
    s.tube("-12,-5 -7,-9 0,-10 7,-9 12,-5", m.TONGUE, 2.9)
    s.tube("-11,7 0,11.5 11,7", m.TONGUE, 2.5)


def volatile_bile(s: Sketch) -> None:
    s.slab("-3.6,-9 3.6,-9 3.6,-3 13,11 11,15 -11,15 -13,11 -3.6,-3", m.GLASS, 2.4)
    s.patch("-5.4,2 5.4,2 11.5,11 10,13.6 -10,13.6 -11.5,11", m.YELLOW)
    for x, y, r in ((-3, 9, 2), (3, 6, 1.4), (5, 11, 1.2)):
        s.ball(x, y, r, m.ACID)
    s.tube("0,-11 2,-14 7,-12", m.BURLAP, 0.9)
    s.drum(0, -11.5, 0, -7.5, 4.2, m.WOOD)
    p.star(s, 9, -11, 5, 6, m.FIRE)


def bloodlust(s: Sketch) -> None:
    s.tube("0,0 0,12", m.GOLD, 1.8)
    s.ball(0, 13, 7.5, m.GOLD, ry=2.4)
    s.ball(0, 6.5, 3, m.GOLD, ry=2)
    s.puff("-10,-10 -10,-10 10,-10 10,-10 8,-1 0,4 -8,-1", m.GOLD)
    s.ball(0, -10, 10, m.BLOOD, ry=3.6)
    s.tube("-5,-8,2.2 -5,-3,1.2 -5,0,1.7", m.BLOOD, melt=True)
    s.tube("4,-8,2 4,-4,1.4", m.BLOOD, melt=True)


def dead_mans_switch(s: Sketch) -> None:
    s.tube("0,-12 0,0", m.STEEL, 1.4)
    s.tube("9,8 14,5 12,-1 15,-5", m.YELLOW, 0.9)
    s.box(-10, -2, 10, 14, m.RED, 1.2)
    s.box(-11, -3.5, 11, 0, m.IRON)
    p.bone(s, -8, -12, 8, -12, 1.7)
    p.lightning(s, 0, 7, 11)


def thresher_plate(s: Sketch) -> None:
    for _ in s.around(7):
        s.slab("-2,-7 0,-12 -4,-17 4,-14.5 7,-9 5,-4", m.EDGE, 1.4)
    s.disc(0, 0, 9, m.ORANGE)
    for _ in s.around(6):
        s.ball(0, -6.4, 1.1, m.STEEL)
    s.ball(0, 0, 3.6, m.IRON)
    s.gore(9, 9, 10)


def spite_well(s: Sketch) -> None:
    for _ in s.mirrored():
        s.tube("9,-7 9,4", m.WOOD, 1.3)
    s.slab("0,-15 14,-6 -14,-6", m.COPPER, 1.4)
    s.drum(0, 4, 0, 14, 11.5, m.STONE)
    for joint in ("-11,10 11,10", "-4,6 -4,10", "5,6 5,10", "0,10 0,14"):
        s.line(joint, m.VOID, 0.4)
    s.ball(0, 3.6, 10.5, m.BLOOD, ry=3)
    p.drop(s, 0, 0, 2.8)


def spine_cage(s: Sketch) -> None:
    for _ in s.mirrored():
        for y, reach in ((-9, 10), (-3, 13), (3, 12.5), (8.5, 9.5)):
            s.tube([(0, y, 1.4), (reach * 0.6, y - 2, 1.6), (reach, y + 1, 1.3), (reach - 2, y + 5, 0.3)], m.BONE)
    s.tube("0,-13 0,14", m.MEAT, 2)
    p.beads(s, "0,-13 0,14", 7, 2.2, m.WHITE)
    s.gore(6, 8, 9, 0.45)


def lucky_coin(s: Sketch) -> None:
    s.disc(0, 0, 14, m.GOLD)
    s.hoop(0, 0, 13, 1.3, m.GOLD)
    s.tube("0,0,1 2,6,0.9 5,9,0.7", m.GREEN)
    for _ in s.around(4):
        with s.at(0, -5, size=0.42):
            p.heart(s, m.GREEN)


def crow_bait(s: Sketch) -> None:
    s.puff("-3,-13 4,-10 5,-2 1,6 0,14 -4,10 -7,15 -9,10 -14,12 -12,-1 -10,-9", m.RAVEN)
    s.slab("2,-9 10,-7 17,-2 2,-3", m.YELLOW, 2)
    s.slab("2,-2.6 14,-1 2,1", m.YELLOW, 1.4)
    s.ball(-2, -6.5, 2.2, m.FIRE)
    s.tube("11,-1 12,6", m.BLOOD, 0.9)
    p.eye(s, 11, 9, 4.2)


def magnet_maw(s: Sketch) -> None:
    with s.at(turn=-35):
        p.fangs(s, "-1,-7 11,-7", 3, 6, 1.9)
        p.fangs(s, "1,7 9,7", 2, -6, 1.9)
        s.tube("9,-9 0,-9.4 -7,-6.5 -9.6,0 -7,6.5 0,9.4 9,9", m.RED, 3.8)
        for y in (-9, 9):
            s.drum(8, y, 14, y, 4, m.EDGE)


def gorging_leech(s: Sketch) -> None:
    body = "-13,11,1.4 -5,11,4 5,9,6 9,1,6 3,-7,5 -5,-8,4.6"
    s.tube(body, m.OLIVE)
    for x, y, turn in p.spaced(body, 9)[1:-1]:
        with s.at(x, y, turn):
            s.line("0,-5 1,0 0,5", m.AMBER, 0.55)
    s.disc(-7, -7, 5, m.VOID)
    s.hoop(-7, -7, 5.2, 1.5, m.TONGUE)
    with s.at(-7, -7):
        for _ in s.around(6):
            s.tube("4.6,0,1 1.6,0,0.2", m.WHITE)


def gorged_tick(s: Sketch) -> None:
    for _ in s.mirrored():
        for leg in ("3,-8 8,-12 9,-16", "4,-6 12,-8 15,-12", "5,-3 13,-2 16,2", "5,2 13,6 14,12"):
            s.rod(leg, m.COPPER, 1.05)
        s.tube("1.4,-11,1.2 1.6,-15,0.3", m.BONE)
    s.ball(0, 4, 9.6, m.BLOOD, ry=11)
    s.ball(0, -7.5, 4.6, m.LEATHER)
    for _ in s.mirrored():
        s.line("4,0 5,5 3,10", m.CLOT, 0.7)
        s.dot(2, -9, 1, m.SPARK)


def hooked_sinew(s: Sketch) -> None:
    s.tube("-13,14,2.2 -9,0,1.6 -1,-10,1.2 10,-14,0.8", m.BONE)
    s.tube("10,-14 10,-3", m.TONGUE, 0.9)
    s.ball(-8, 6, 5, m.MEAT)
    s.ball(-8, 6, 1.8, m.BRASS)
    with s.at(10, -2, size=0.7):
        p.hook(s, m.GOLD)


def reroll_rib(s: Sketch) -> None:
    p.arrow_arc(s, 13, 10, 290, 1.9, m.BONE)
    with s.at(turn=10, size=0.85):
        p.die(s, m.RED, m.VOID)


def abattoir_engine(s: Sketch) -> None:
    for x, y, r in ((4, -13, 2.8), (9, -13, 3.4), (13, -11, 2.2)):
        s.ball(x, y, r, m.CLOTH, melt=True)
    s.drum(-8, -13, -8, 0, 2.4, m.COPPER)
    s.drum(2, -9, 2, 0, 2.2, m.COPPER)
    s.box(-14, -4, 9, 14, m.IRON, 1.6)
    s.pit(-5, 6, 6.4, m.FIRE, ry=5.4)
    p.bands(s, "-9,6 -1,6", 3, 4.6, 0.7, m.IRON)
    p.gear(s, 9, 7, 8, 8, m.GOLD)


def butchers_oath(s: Sketch) -> None:
    s.box(-9, -12, 13, 15, m.PAPER)
    s.box(-12, -14, 11, 12, m.CLOT, 1.4)
    s.drum(-10.5, -14, -10.5, 13, 2, m.LEATHER)
    for corner in ("11,-14 11,-8 5,-14", "11,12 5,12 11,6"):
        s.slab(corner, m.GOLD)
    with s.at(0, -2, -55, 0.62):
        p.cleaver(s, m.GOLD)


def crimson_metronome(s: Sketch) -> None:
    s.slab("-4,-14 4,-14 11,12 -11,12", m.RED, 1.6)
    s.patch("-2,-11 2,-11 6,6 -6,6", m.VOID)
    s.box(-13, 11, 13, 15, m.GOLD)
    s.tube("0,7 12,-13", m.EDGE, 1)
    s.ball(0, 7, 2, m.GOLD)
    with s.at(8.5, -7, 30, 0.38):
        p.heart(s, m.GOLD)


def gore_crown(s: Sketch) -> None:
    s.ball(0, -1, 10, m.MEAT, ry=8)
    s.slab("-12,10 -15,-8 -7,1 0,-13 7,1 15,-8 12,10", m.GOLD, 1.6)
    s.tube("-12,9 0,10.5 12,9", m.GOLD, 2.2)
    p.eye(s, 0, 2, 3.6, m.RED)
    for x, y in ((-15, -8), (0, -13), (15, -8)):
        s.ball(x, y, 2.2, m.BLOOD)
    s.tube("-7,10,2 -7,15,1.3", m.BLOOD)
    s.tube("5,11,2 5,14,1.2", m.BLOOD)


def hollow_father(s: Sketch) -> None:
    s.hoop(0, -6, 10.5, 1.2, m.SPARK)
    s.puff("0,-14 0,-14 7,-7 9,3 14,14 14,14 -14,14 -14,14 -9,3 -7,-7", m.VIOLET)
    s.pit(0, -1, 5.6, m.VOID, ry=7)
    for _ in s.mirrored():
        s.dot(2.4, -2, 1.4, m.FROST)
    s.tube("0,7.5 0,13", m.GOLD, 0.9)
    s.tube("-2.4,9.6 2.4,9.6", m.GOLD, 0.9)


def the_last_cut(s: Sketch) -> None:
    s.box(-8, -9, 8, -1, m.IRON)
    s.slab("-8,-6 8,-6 8,-3 -8,5", m.EDGE, 1.4)
    s.line("-8,4.5 8,-3", m.BLOOD, 1.2)
    s.box(-9, 8, 9, 14, m.WOOD)
    s.pit(0, 8, 3.6, m.BLOOD)
    for _ in s.mirrored():
        s.box(7.5, -14, 11, 14, m.WOOD)
    s.box(-13, -15, 13, -11, m.WOOD)
    s.box(-14, 13, 14, 16, m.IRON)
    s.gore(0, 12, 9)
