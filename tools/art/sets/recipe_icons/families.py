"""What the butcher turns into, with three items of a family."""
from __future__ import annotations

from art.sets.icons import palette as m
from art.sets.icons import parts as p
from art.sets.icons.sketch import Sketch


def the_host(s: Sketch) -> None:
    s.puff("0,-8 8,-5 10,4 7,13 0,15 -7,13 -10,4 -8,-5", m.SKIN)
    s.pit(0, -5.4, 6.4, m.CLOT, ry=2.4)
    s.pit(4, 2, 3, m.VOID)
    p.eye(s, -4, 2, 3)
    s.pit(0, 10, 3.6, m.VOID, ry=1.8)
    for path in ("-3,-6 -6,-11 -12,-12", "2,-6 2,-11 7,-15", "4,2 10,1 14,-4", "-9,7 -13,7 -15,2"):
        p.grub(s, path, 2.4, m.ACID)


def the_boar(s: Sketch) -> None:
    for x, y in ((-4, -14), (4, -14), (0, -17)):
        s.tube([(x / 2, -7, 3), (x, y, 0.3)], m.RUST)
    for _ in s.mirrored():
        s.puff("5,-9 15,-14 15,-14 11,-2", m.LEATHER)
    s.puff("0,-10 9,-7 12,4 7,13 0,14 -7,13 -12,4 -9,-7", m.TAN)
    for _ in s.mirrored():
        s.dot(5, -1.6, 2, m.RUBY)
        s.tube("1.6,-2.6 8.4,-5.6", m.LEATHER, 1.3)
        s.tube("5,11,2.2 11,9,2.2 14.5,3,1.5 14,-3,0.2", m.WHITE)
    s.ball(0, 6, 5.8, m.SNOUT, ry=4.6)
    for nostril in (-2.2, 2.2):
        s.pit(nostril, 6, 1.2, m.VOID, ry=1.8)


def bag_of_bones(s: Sketch) -> None:
    p.bone(s, -4, 0, -12, -10, 1.6)
    p.bone(s, 5, 0, 12, -7, 1.6)
    with s.at(1, -8, 10, 0.72):
        p.skull(s)
    s.puff("-8,0 8,0 8,3 12,9 10,15 -10,15 -12,9 -8,3", m.BURLAP)
    s.tube("-9,0 0,1.6 9,0", m.TAN, 2)
    s.patch("1,7 7,6 7.6,12 1.6,12.6", m.RED)
    p.stitches(s, "-7,6 -5,12", 3)


def night_shift(s: Sketch) -> None:
    s.puff("4,-17 4,-17 -3,-14 -4,-7 2,-3 9,-6 9,-6 3,-7 1,-12", m.SPARK, depth=0.4)
    for _ in s.mirrored():
        s.slab("3,2 11,-6 16,-1 17,10 13,6 10,11 7,7 3,11", m.VIOLET, 1.2)
        s.line("11,-5 13,6", m.RAVEN, 0.5)
        s.slab("1.6,0 6,-6 6.4,3", m.BRUISE)
    s.ball(0, 5, 6.6, m.GHOST)
    s.pit(0, 8, 4, m.CLOT, ry=1.8)
    for _ in s.mirrored():
        s.dot(2.7, 3, 1.6, m.RUBY)
        s.tube("2.4,7.4,1.3 2.4,13,0.2", m.WHITE)
    p.drop(s, 2.4, 16, 1.5)


def the_boiler(s: Sketch) -> None:
    for x, y, r in ((5, -13, 2.4), (9, -13.5, 3.4), (13.5, -11, 3.8), (14, -6, 2.6)):
        s.ball(x, y, r, m.GHOST)
    s.rod("-2,-5 -2,-13 2,-13", m.BRASS, 2)
    for x in (-9, 5):
        s.tube([(x, 10, 2), (x, 15.5, 2.4)], m.IRON)
    s.puff("-2,-9 6,-7 9,0 9,13 9,13 -13,13 -13,13 -13,0 -10,-7", m.COPPER)
    s.box(-9, 3.6, 5, 11.4, m.IRON, 0.7)
    for x in (-6, -2, 2):
        s.line([(x, 6), (x, 9)], m.FIRE, 1.4)
    p.dial(s, -2, -2.6, 4.6, m.BRASS)


def the_toad(s: Sketch) -> None:
    for _ in s.mirrored():
        s.ball(11, 8, 4.6, m.OLIVE, ry=6)
        s.tube("8,14 15,14.5", m.OLIVE, 1.5)
    s.ball(0, 3, 12, m.GREEN, ry=11)
    s.dot(0, 10, 8, m.FAT, ry=4.4)
    for _ in s.mirrored():
        s.ball(6.6, -8, 4.6, m.GREEN)
        s.ball(6.6, -8.4, 3.1, m.YELLOW)
        s.line("5.2,-8.4 8,-8.4", m.VOID, 0.8)
    s.pit(0, 2.4, 9.4, m.VOID, ry=5.6)
    s.tube("-5,2,1.6 -11,1,1.4 -15,-4,1.3 -14,-9,2.2", m.TONGUE)
    with s.at(2, 2.6, 12, 0.42):
        p.skull(s)
