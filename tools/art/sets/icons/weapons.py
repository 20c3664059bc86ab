"""The weapons, side on and pointing right."""
from __future__ import annotations

from . import palette as m
from . import parts as p
from .sketch import Sketch


def _grip(s: Sketch, x: float, material: m.Material = m.WOOD) -> None:
    s.hoop(x + 5, 4, 3, 0.8, m.STEEL)
    s.tube([(x + 1, 1, 2.8), (x - 1, 7, 2.8), (x - 2, 10, 3.1)], material)


def _stock(s: Sketch, material: m.Material = m.WOOD) -> None:
    s.puff("-23,-1 -23,-1 -6,-4 -6,2 -13,4 -22,10 -22,10", material)


def bone_popper(s: Sketch) -> None:
    _grip(s, -11, m.LEATHER)
    s.tube("-11,-5,1.4 -15,-9,1", m.STEEL)
    p.bone(s, -8, -3, 14, -3, 2.6)
    s.drum(-9, -2.5, 0, -2.5, 4.8, m.STEEL)
    for y in (-4.5, -0.5):
        s.line([(-7, y), (-2, y)], m.VOID, 0.6)


def ribcage_repeater(s: Sketch) -> None:
    _grip(s, -15, m.IRON)
    s.box(-3, 2, 3, 14, m.BRASS)
    s.drum(8, -2, 23, -2, 1.9, m.STEEL)
    s.drum(20, -2, 24, -2, 2.8, m.IRON)
    s.tube("-19,-2,3 -8,-2,5 10,-2,4", m.MEAT)
    for x, reach in ((-9, 6), (-4, 7), (1, 6.6), (6, 5.6), (11, 4)):
        s.tube([(x, -2 - reach, 1.4), (x - 1.4, -2, 1.4), (x + 1.6, reach - 2, 0.7)], m.BONE)
    p.beads(s, "-13,-7 0,-9 11,-6.5", 8, 1.6, m.WHITE)


def marrow_scatter(s: Sketch) -> None:
    _stock(s)
    s.hoop(-5, 4, 3, 0.8, m.STEEL)
    for y in (-5.5, -0.5):
        s.drum(-4, y, 20, y, 2.5, m.BONE)
        s.ball(20, y, 2.4, m.BONE, ry=3.2, melt=True)
        s.pit(21, y, 1, m.MARROW, ry=2)
    s.box(-9, -8, -1, 3, m.IRON)
    s.tube("3,3.5 12,3.5", m.WOOD, 2.2)
    s.drum(12, -3, 14.5, -3, 5.8, m.BRASS)


def cleaver_cadence(s: Sketch) -> None:
    with s.at(turn=-14):
        p.cleaver(s)
        s.hoop(-18, 0, 1.8, 0.6, m.BRASS)


def sawblade_launcher(s: Sketch) -> None:
    _grip(s, -15, m.IRON)
    p.sawblade(s, 10, -2, 13)
    s.slab("-21,-6 -4,-8 2,-4 12,-4 12,0 0,3 -21,2", m.ORANGE, 1.4)
    s.ball(10, -2, 2, m.IRON)
    for x in (-16, -12, -8):
        s.line([(x, -4), (x - 1, 0)], m.VOID, 0.7)


def hemophage(s: Sketch) -> None:
    _grip(s, -13, m.BRUISE)
    s.tube("-14,-4 -10,-12 0,-11 4,-5", m.BLOOD, 1.1)
    s.tube("8,-2,1.8 25,-2,0.4", m.EDGE)
    s.drum(-16, -2, 7, -2, 5, m.GLASS)
    s.patch("-16,-4.4 7,-4.4 7,2.2 -16,2.2", m.BLOOD)
    s.drum(-19, -2, -14, -2, 5.6, m.STEEL)
    s.drum(5, -2, 11, -2, 5.6, m.STEEL, 2.6)
    s.tube("8,-7,1.6 14,-7,1.2 18,-5,0.2", m.WHITE)
    s.tube("8,3,1.6 14,3,1.2 18,1,0.2", m.WHITE)


def eye_ballista(s: Sketch) -> None:
    s.rod("3,-14 -10,0 3,14", m.TONGUE, 0.7)
    s.tube("-21,1,3.2 -10,0,2.2 14,0,2.2", m.WOOD)
    s.tube("2,-14,1 9,-9,1.9 12,0,2.4 9,9,1.9 2,14,1", m.BONE)
    s.tube("-10,0,1 12,0,1.8", m.MEAT)
    p.eye(s, 16, 0, 6, m.GREEN)


def bile_blunderbuss(s: Sketch) -> None:
    _stock(s, m.LEATHER)
    s.hoop(-6, 4, 3, 0.8, m.BRASS)
    s.ball(-3, -8, 6, m.ACID, ry=5)
    s.drum(-9, -1, 9, -1, 3, m.BRASS)
    s.drum(8, -1, 19, -1, 3, m.BRASS, 8.5)
    s.disc(19, -1, 3, m.GOLD, ry=9)
    s.pit(19.4, -1, 1.9, m.ACID, ry=7)
    p.drop(s, 20, 11.5, 2, m.ACID)


def gut_hook(s: Sketch) -> None:
    _grip(s, -16, m.LEATHER)
    s.drum(-20, -2, 3, -2, 3.6, m.RUST)
    s.disc(-6, 0, 7, m.IRON)
    with s.at(-6, 0):
        s.tube(p.spiral(1, 5.4, 1.5), m.GUT, 1.4)
    with s.at(3, -2, -90, 0.95):
        p.hook(s)


def flesh_masher(s: Sketch) -> None:
    _grip(s, -10)
    s.rod("-13,0 -18,0 -18,-9", m.IRON, 1.2)
    s.tube("-19,-9,1.7 -24,-9,2.1", m.WOOD)
    s.ball(-2, -13, 6.4, m.MEAT, ry=3.6)
    s.drum(-2, -12, -2, -4, 7.6, m.EDGE, 3)
    for y, droop in ((4.8, 7), (1.6, 5), (-1.6, 3), (-4.8, 1)):
        s.tube([(12, y), (18, y + droop * 0.2), (23 - droop * 0.3, y + droop)], m.MEAT, 1.6)
    s.drum(-14, 0, 10, 0, 4.6, m.STEEL, 6.4)
    s.drum(9, 0, 14, 0, 8, m.IRON)
    s.gore(4, 3, 5)


def trap_queen(s: Sketch) -> None:
    p.chain(s, "-22,5 -12,10 -4,9", 5, 2, m.IRON)
    for _ in s.mirrored():
        p.fangs(s, "4,7 12,1 14,-10", 4, -7, 2.3, m.EDGE)
        s.tube("0,8 11,4 15,-3 14,-12", m.RUST, 2)
    s.box(-11, 8, 20, 12, m.IRON)
    s.slab("-4,8 -5,0 -2,3 0,-2 2,3 5,0 4,8", m.GOLD)


def red_right_hand(s: Sketch) -> None:
    p.fangs(s, "-2,-3 19,-3 22,1 19,5 -2,5", 15, -3.4, 1.7, m.EDGE)
    s.tube("-4,1 19,1", m.STEEL, 4.2)
    s.line("0,1 17,1", m.IRON, 1)
    s.line("14,4,2 20,2,2.4", m.BLOOD)
    s.tube("-16,-4 -13,-11 -6,-11 -4,-4", m.IRON, 1.3)
    with s.at(-9, 1, 90, 0.9):
        p.fist(s, m.RED)


def the_cauterizer(s: Sketch) -> None:
    _grip(s, -17, m.IRON)
    p.flame(s, 10, -3, 15, 90)
    s.tube("-6,6 3,6", m.RED, 4.4)
    s.drum(-3, 6, 0, 6, 4.7, m.YELLOW)
    s.drum(-21, -3, 4, -3, 2.6, m.COPPER)
    s.drum(-2, -3, 11, -3, 4, m.IRON)
    for x in (1, 4.5, 8):
        s.dot(x, -3, 1.1, m.FIRE, ry=2)
    p.dial(s, -11, -7, 3.4, m.BRASS)


def the_tenderizer(s: Sketch) -> None:
    with s.at(turn=-12):
        s.tube("-21,0,2.4 6,0,1.9", m.WOOD)
        p.bands(s, "-20,0 -11,0", 4, 2, 1.1, m.RED)
        p.fangs(s, "6,-9 18,-9", 4, -5, 2, m.EDGE)
        p.fangs(s, "6,9 18,9", 4, 5, 2, m.BLOOD)
        s.box(4, -9, 20, 9, m.STEEL, 1.8)
        s.box(3, -3, 21, 3, m.IRON)
        s.ball(12, 0, 1.8, m.BRASS)


def spinal_tap(s: Sketch) -> None:
    _grip(s, -14, m.RAVEN)
    s.tube("-20,-2,3 20,-2,1.6", m.FROST)
    p.spine(s, "-17,-2 10,-2", 6, 3.1)
    for side in (-1, 1):
        s.tube([(11, -2 + side * 2, 1.6), (17, -2 + side * 6, 1.4), (24, -2 + side * 4, 0.3)], m.COPPER)
    s.ball(19, -2, 3.4, m.FROST)


def swarm_jar(s: Sketch) -> None:
    with s.at(-5, 0, 68):
        p.jar(s, m.OLIVE, m.RUST)
    for path in ("-15,5 -11,2 -7,5", "-8,-2 -4,-4 0,-1", "-5,7 -1,4 2,4"):
        p.grub(s, path, 1.9)
    p.grub(s, "10,-8 14,-11 20,-8", 2.6)
    p.grub(s, "11,5 16,7 21,3", 2.6)
