"""The guns' icons, their shots, which face +x, and the crates that are tagged for each."""
from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from art.materials import Material
from art.relief import Relief
from art.sets.held.fittings import BRASS, RED, STEEL, Action
from art.sets.icons import palette as m
from art.sets.icons import parts as p
from art.sets.icons.sketch import Collage, Sketch, Subject, fitted

from .guns import DARK, HOT_PLASMA, OLIVE, PLASMA, YELLOW

GunSketch = Callable[[Sketch, Action], None]
HOT_LEAD = replace(m.SPARK, light="#fff8d0", dark="#ffd870", glow=0.8)


def _at_rest(gun: GunSketch, s: Sketch) -> None:
    with s.at(-14, 0, size=0.7):
        gun(s, Action.REST)


def icon(gun: GunSketch, width: int, height: int) -> Relief:
    return fitted(partial(_at_rest, gun), width, height)


def _cartridge(s: Sketch, x: float, top: float, girth: float, tip: Material = m.COPPER) -> None:
    s.tube([(x, top + girth * 2.4, girth * 0.9), (x, top + girth, girth * 0.75), (x, top, girth * 0.3)], tip)
    s.drum(x, top + girth * 2, x, 4, girth, m.GOLD)


def _pistol_rounds(s: Sketch) -> None:
    for x in (-8, 0, 8):
        _cartridge(s, x, -10, 3, STEEL)


def _shells(s: Sketch) -> None:
    for x in (-8.5, 0, 8.5):
        s.drum(x, -10, x, 3, 3.8, RED)
        s.drum(x, -13, x, -9, 4.1, m.GOLD)


def _linked_rounds(s: Sketch) -> None:
    for x in (-10, -5, 0, 5, 10):
        _cartridge(s, x, -14, 2.2)
    s.rod("-12,-4 12,-4", DARK, 1.2)


def _cells(s: Sketch) -> None:
    for x in (-6, 6):
        s.drum(x, -12, x, 3, 4.6, PLASMA)
        s.drum(x, -14, x, -11, 5.2, STEEL)


def _fuel(s: Sketch) -> None:
    s.drum(0, -17, 0, -10, 2.2, BRASS)
    s.tube("-5,-5 5,-5", m.ORANGE, 7.4)
    p.drop(s, 0, -4, 3, m.WHITE)


def _rockets(s: Sketch) -> None:
    for x in (-6, 6):
        s.drum(x, -7, x, 3, 4, m.WHITE)
        s.tube([(x, -7, 4.2), (x, -12, 3), (x, -16, 0.6)], RED)


CRATES: dict[str, tuple[Subject, Material]] = {
    "pistol": (_pistol_rounds, m.BLUE), "shotgun": (_shells, m.WOOD), "chaingun": (_linked_rounds, YELLOW),
    "bfg": (_cells, m.WHITE), "incinerator": (_fuel, RED), "rocket": (_rockets, OLIVE)}


def _tagged(name: str, s: Sketch) -> None:
    contents, paint = CRATES[name]
    contents(s)
    s.box(-14, 0, 14, 14, paint, 1.4)
    for x in (-10.5, 10.5):
        s.line([(x, 0.5), (x, 13.5)], DARK, 1)
    with s.at(2, 5, 28):
        s.slab("0,0 3,-4 15,-4 15,4 3,4", m.PAPER, 0.6)
        s.dot(2.8, 0, 1, m.VOID)
        s.line("6,0 8,2 12.5,-2", RED, 0.9)


def crate(name: str, size: int) -> Relief:
    return fitted(partial(_tagged, name), size, size)


def bandolier(s: Sketch) -> None:
    s.tube("-22,4 -10,0 10,0 22,4", m.LEATHER, 4.4)
    for x, paint in ((-15, STEEL), (-7.5, RED), (0, m.COPPER), (7.5, PLASMA), (15, m.ORANGE)):
        with s.at(x, 5 + abs(x) * 0.16, x * 0.7):
            _cartridge(s, 0, -16, 2.9, paint)
            s.line("-2.8,-4 2.8,-4", m.LEATHER, 1.4)


def slug(s: Sketch) -> None:
    s.tube("-8,0,1.2 1,0,2.6 5,0,2.2 8,0,0.8", m.FROST)


def buckshot(s: Sketch) -> None:
    for x, y in ((-6, -5), (-7, 4), (-3, 0), (0, -6), (-1, 6), (3, -2.6), (4, 2.8)):
        s.tube([(x - 4, y * 0.8, 0.3), (x, y, 1.4)], HOT_LEAD)


def tracer(s: Sketch) -> None:
    s.tube("-11,0,0.5 3,0,2 8,0,1.2", m.FIRE)
    s.line("-2,0 7,0", HOT_LEAD, 1.1)


def plasma(s: Sketch) -> None:
    for _ in s.around(3):
        s.tube("0,-7,3 7,-9,2.2 13,-3,1.2 13.5,4,0.3", PLASMA)
    s.ball(0, 0, 9.5, PLASMA)
    s.dot(0, 0, 4.6, HOT_PLASMA)
    for _ in s.around(3):
        s.line("0,0,1 5,-2,0.8 5,3,0.6 9,3,0.3", HOT_PLASMA)


def rocket(s: Sketch) -> None:
    s.tube("-17,0,0.4 -11,0,2.6 -7,0,2", m.FIRE)
    s.line("-12,0 -7,0", HOT_LEAD, 1.2)
    s.slab("-9,-6 -2,-2 -2,2 -9,6 -7,0", RED, 0.5)
    s.drum(-7, 0, 4, 0, 2.9, m.WHITE)
    s.tube("4,0,3 7,0,2.3 10.5,0,0.5", RED)


def flying(shot: Subject) -> Relief:
    relief = Collage(40, 34, ink=0.5, shadow=0.2)
    shot(Sketch(relief))
    return relief


SHOTS = (slug, buckshot, tracer, plasma, rocket)
