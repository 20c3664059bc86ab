"""Each zone's emblem, for its hatch, its title and the manual."""
from __future__ import annotations

from collections.abc import Iterator

from art.sprite import Sprite, sculpted

from .icons import palette as m
from .icons import parts as p
from .icons.sketch import Sketch, fitted

SIZE = 64


def stockyard(s: Sketch) -> None:
    for _ in s.mirrored():
        s.tube("5,-7,2.6 12,-7,2.2 16,-11,1.4 15,-16,0.3", m.BONE)
        s.puff("6,-5 13,-4 14,-1 7,0", m.LEATHER)
    s.puff("0,-10 7,-8 7,1 5,9 -5,9 -7,1 -7,-8", m.TAN)
    s.patch("-2.6,-10 2.6,-10 1.4,3 -1.4,3", m.WHITE)
    s.ball(0, 7, 6.4, m.SNOUT, ry=4.6)
    for _ in s.mirrored():
        s.pit(2.6, 6.4, 1.2, m.CLOT)
        p.eye(s, 4.2, -2.5, 2.1, m.RUBY)
        s.rod("2,-4.2 6.6,-6", m.LEATHER, 0.8)
    s.hoop(0, 12, 3.6, 0.9, m.GOLD)


def kill_floor(s: Sketch) -> None:
    s.box(-15, -16, 15, -12.5, m.IRON)
    s.rod("0,-13 0,-8", m.STEEL, 1.2)
    s.disc(0, -14.2, 3, m.STEEL)
    with s.at(0, -8, 12):
        s.puff("0,-1 3,2 5,6 10,10 9,19 3,25 -5,23 -8,14 -5,6 -2,2", m.MEAT)
        s.tube("-1,2 -5,8 -7,15 -4,22", m.FAT, 1.5)
        for y in (10, 13.5, 17, 20.5):
            s.tube(f"-2,{y} 3,{y + 1.2} 7.5,{y - 0.6}", m.BONE, 0.9)
    p.drop(s, 11, 13, 1.8)


def cold_store(s: Sketch) -> None:
    for x, length in ((-9, 7), (-3, 10), (4, 6), (9, 9)):
        s.tube(f"{x},6,2.2 {x},{7 + length},0.2", m.FROST)
    s.box(-13, -14, 13, 8, m.ICE, 2.6)
    p.snowflake(s, 0, -3, 8.4)
    s.puff("-14,-13 -8,-16.5 3,-15.5 13,-16 14,-11 7,-12 -2,-12.5 -11,-10.5", m.WHITE)


def smokehouse(s: Sketch) -> None:
    p.flame(s, -7, 11, 17, -14)
    p.flame(s, 7, 11, 19, 12)
    p.flame(s, 0, 11, 28)
    s.tube("-13,3 -7,8 0,9.5 7,8 13,3", m.SAUSAGE, 3.8)
    p.bands(s, "-8,7.4 0,9.5 8,7.4", 4, 2.2, 0.55, m.CLOT)
    for _ in s.mirrored():
        s.tube("14.5,1,0.7 17,-2,1.4", m.SAUSAGE)


def rendering_plant(s: Sketch) -> None:
    p.gear(s, 7, -7, 9, 8, m.BRASS)
    for x, y, r in ((-9, -4, 3.6), (-3, -6, 4.6), (3, -3.5, 3.4), (-7, -13, 1.8)):
        s.ball(x, y, r, m.YELLOW)
    s.drum(-3, -3, -3, 14, 11, m.COPPER, 9.5)
    s.drum(-3, -4, -3, -1, 12.2, m.IRON)
    s.tube("-10,-4,1.8 -10,2,1.1 -10,5,1.7", m.YELLOW)
    p.dial(s, -1, 6.5, 4.6, m.IRON)


def the_gut(s: Sketch) -> None:
    for _ in s.around(9):
        s.ball(11, 0, 5, m.BRAIN)
    s.hoop(0, 0, 10, 2.6, m.TONGUE)
    s.disc(0, 0, 8.4, m.CLOT)
    s.dot(0, 0, 4.5, m.VOID)
    for _ in s.around(9):
        s.tube("9,0,1.7 4,0,0.2", m.WHITE)
    s.tube("3,9,1.8 3.4,14,0.9 3.4,17.5,1.7", m.ACID)


def front_office(s: Sketch) -> None:
    s.ball(0, -13, 2.6, m.STEEL, ry=1.6)
    s.rod("0,-12 0,-7", m.STEEL, 1)
    s.puff("0,-8 8,-5 12,5 12,5 -12,5 -12,5 -8,-5", m.GOLD)
    s.box(-14.5, 5, 14.5, 10, m.LEATHER, 1.6)
    s.gore(5, -2, 5)
    for _ in s.mirrored():
        s.hoop(0, -1, 15, 0.8, m.SPARK, arc=(-58, -22))


def sprites() -> Iterator[Sprite]:
    for subject in (stockyard, kill_floor, cold_store, smokehouse, rendering_plant, the_gut, front_office):
        yield sculpted(f"zone/{subject.__name__}", fitted, subject, SIZE, SIZE)
