"""What lies on the floor to be walked over: simple, bright shapes that stand out from blood."""
from __future__ import annotations

from . import palette as m
from . import parts as p
from .sketch import Sketch


def gem(s: Sketch) -> None:
    s.slab("0,-14 10,0 0,14 -10,0", m.GEM, 10)
    s.patch("0,-12 0,0 -8.4,0", m.FROST)


def big_gem(s: Sketch) -> None:
    s.slab("-8,-11 8,-11 14,-3 0,14 -14,-3", m.SAPPHIRE, 4)
    s.patch("-7.5,-10 0,-10 -5,-3 -12.5,-3", m.FROST)
    s.patch("0,-10 5,-3 0,12 -5,-3", m.ICE)
    p.star(s, 8, -9, 5, 4, m.EDGE, 0.3)


def heart(s: Sketch) -> None:
    with s.at(0, 0.2, size=1.2):
        p.heart(s, m.FOAM)
    p.heart(s, m.RUBY)
    s.line("-7.5,-3 -6.5,-5.6 -4.5,-6", m.EDGE, 1.1)


def ammo(s: Sketch) -> None:
    for x in (-8, 0, 8):
        s.tube([(x, -3, 3.2), (x, -8, 2.8), (x, -13, 0.8)], m.SPARK)
        s.drum(x, -6, x, 2, 3.5, m.GOLD)
    s.box(-14, 0, 14, 13, m.OLIVE, 1.4)
    s.patch("-14,4.5 14,4.5 14,8.5 -14,8.5", m.YELLOW)


def scrap(s: Sketch) -> None:
    s.slab([p.polar(13, 15 + i * 60) for i in range(6)], m.ORANGE, 2.6)
    s.hoop(0, 0, 6, 1.6, m.GOLD)
    s.pit(0, 0, 4.6, m.VOID)


def keycard_blue(s: Sketch) -> None:
    s.hoop(0, -13, 3.4, 1.1, m.EDGE)
    s.disc(0, 0, 13, m.WHITE)
    s.disc(0, 0, 11.2, m.SAPPHIRE)
    _key(s)


def keycard_red(s: Sketch) -> None:
    s.slab("-14,-10 9,-10 15,-4 15,10 -14,10", m.WHITE)
    s.slab("-12,-8 8,-8 13,-3 13,8 -12,8", m.RUBY)
    _key(s)


def keycard_yellow(s: Sketch) -> None:
    s.slab("0,-15 17,0 0,15 -17,0", m.WHITE)
    s.slab("0,-12.6 14.4,0 0,12.6 -14.4,0", m.YELLOW)
    _key(s, m.VOID)


def _key(s: Sketch, ink: m.Material = m.WHITE) -> None:
    s.dot(-4.4, 0, 4.2, ink)
    s.patch("-2,-1.4 8.6,-1.4 8.6,4.6 6,4.6 6,1.4 4.6,1.4 4.6,3.8 2.2,3.8 2.2,1.4 -2,1.4", ink)
    s.pit(-4.8, 0, 1.6, m.STEEL)


def armor(s: Sketch) -> None:
    for y, reach in ((13, 9.5), (9, 8.6), (5, 8)):
        s.puff([(-reach, y - 4), (reach, y - 4), (reach, y + 1), (0, y + 3), (-reach, y + 1)], m.STEEL, depth=0.5)
    s.slab("-5,-13 0,-9 5,-13 11,-11 10.5,-1 0,6 -10.5,-1 -11,-11", m.GREEN, 2.6)
    s.slab("0,-7 3.4,-2.6 0,2.6 -3.4,-2.6", m.GOLD, 3)
    for _ in s.mirrored():
        s.puff("10,-8 15,-8 16.5,-1 11,-2", m.STEEL)
        s.puff("6,-13 13,-13.5 16.5,-6 9,-7", m.EDGE)
        s.ball(11.5, -10, 1.2, m.GOLD)


def armor_shard(s: Sketch) -> None:
    s.slab("-11,-11 3,-14 12,-9 6,-2 9,2 0,15 -9,4", m.EDGE, 2)
    s.patch("-8,-8 2,-11 4,-7 0,9 -6.5,3", m.GREEN)
    s.ball(-3, -5, 2, m.EDGE)


def soul_sphere(s: Sketch) -> None:
    for turn in (-50, 50, 0):
        p.flame(s, 0, 3, 20, turn, m.ICE, m.FROST)
    s.ball(0, 3, 11.5, m.SAPPHIRE)
    with s.at(0, 3, size=0.68):
        p.skull(s, m.FROST)


def berserk(s: Sketch) -> None:
    for _ in s.mirrored():
        s.tube("6,-4,3.4 13,-7,2.6 13,-16,0.3", m.WHITE)
    with s.at(0, 3, size=1.05):
        p.skull(s, m.FIRE, m.SPARK)
    for _ in s.mirrored():
        s.tube("1,1 8,-2.4", m.CLOT, 1.2)


def invulnerability(s: Sketch) -> None:
    for _ in s.mirrored():
        with s.at(5, 3, -8, 0.8):
            p.wing(s, m.WHITE)
    with s.at(0, 3, size=0.8):
        p.shield(s, m.GOLD, m.SPARK)
    s.hoop(0, -12, 6, 1, m.SPARK, ry=2.2)
    p.star(s, 0, 2.5, 6, 4, m.EDGE)


def backpack(s: Sketch) -> None:
    s.hoop(0, -11, 4, 1.2, m.PAPER)
    for _ in s.mirrored():
        s.tube("11,3 11,10", m.OLIVE, 3.4)
    s.puff("-8,-11 8,-11 10,0 10,13 0,14 -10,13 -10,0", m.AMBER, depth=0.5)
    s.puff("-9,-11 9,-11 10,-1 0,2 -10,-1", m.PAPER, depth=0.5)
    for _ in s.mirrored():
        s.tube("5,-10 5,8", m.LEATHER, 1.3)
        s.box(2.8, 0, 7.2, 4, m.GOLD)


def reroll(s: Sketch) -> None:
    for start in (-160, 20):
        p.arrow_arc(s, 13, start, start + 125, 1.5, m.GEM)
    with s.at(size=0.92):
        p.die(s)
