"""Things to break, one for each material. A square one fills 40 by 59 pixels, and a round one 32 by 51.

Each has its origin at its foot, and is sculpted whole and damaged within the same outline.
"""
from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from math import cos, sin, tau
from random import Random

from art.anatomy import bone, curve, eye
from art.fields import ramp
from art.materials import CHROME, GUT, IRON, MEAT, ROPE, VOID, Material
from art.relief import Relief
from art.sprite import Sprite, sculpted

from .rooms.cover import PLANK, on_its_foot
from .rooms.model import PLATE, SOOT, Model, letter

WIDTH, DEPTH, HEIGHT, RADIUS = 38, 44, 29, 15
STRAW = Material("#c8a850", "#a08038", 0.05, 0.03, 2, fibre=0.4, glow=0.08)
PALE_STRAW = STRAW.tinted("#e4d088", "#c8ac58")
TWINE = ROPE.tinted("#b83828", "#802418")
CARD = Material("#d8b080", "#bc9060", 0.05, 0.02, 6, stain="#8c1c18", stained=0.08)
TIN = replace(PLATE, light="#d0dce4", dark="#9cacb8", stained=0.05, metal=0.4)
BRINE = Material("#78c890", "#3c8860", 1, 0.01, glow=0.2)


def square(seed: int, material: Material, corner: float = 1.4) -> Model:
    r = Model(48, 68, seed)
    r.cuboid(0, -1.5, 0, WIDTH, DEPTH, HEIGHT, material, corner=corner)
    return r


def front_shaded(r: Model) -> Model:
    patch = r.patch([(0, -HEIGHT / 2)], WIDTH, HEIGHT)
    r.paint(patch, (patch.y > -HEIGHT - 1) * (0.24 + 0.26 * ramp(-22, 0, patch.y)), "#281420")
    return r


def gash(r: Model, x: float, y: float, size: float) -> None:
    with r.at(x, y, scale=size):
        for crack in ([(0, 0), (-5, -3), (-6, -7)], [(0, 0), (6, -1), (8, -4)], [(0, 0), (1, 5), (-2, 8)]):
            r.stroke(crack, 0.55, SOOT, gloss=0)
        r.fill([(-5, -1), (-3, -3.5), (0, -2.5), (4, -3), (3, -0.5), (5, 2), (1, 3.5), (-1, 2), (-4, 3)], SOOT, gloss=0)


def stalks(r: Relief, dice: Random, count: int, half_width: float, top: float, bottom: float) -> None:
    for _ in range(count):
        x, y = dice.uniform(-half_width, half_width), dice.uniform(top, bottom)
        dx, dy, z = dice.uniform(2.5, 4.5), dice.uniform(-1.6, 1.6), r.top(x, y) + 0.1
        r.limb([(x - dx, y - dy, z, 0.55), (x + dx, y + dy, z, 0.45)], dice.choice((STRAW, PALE_STRAW)))


def bale(damaged: bool) -> Model:
    r = square(1, STRAW, 4)
    stalks(r, Random(1), 70, 15.5, -56, -3)
    for x in (-9, 9)[damaged:]:
        r.limb([(x, y, r.top(x, y) + 1, 1.1) for y in (-58, -45, -31, -28, -15, -2)], TWINE)
    if damaged:
        gash(r, -7, -38, 1.3)
        gash(r, -4, -14, 1)
    return front_shaded(r)


def crate(damaged: bool) -> Model:
    r = square(2, PLANK)
    with r.level(0, -1.5 - DEPTH / 2, HEIGHT + 1):
        for y in (-11, 0, 11):
            r.groove([(-18, y), (18, y)], 0.8, 0.6, VOID)
        for x in (-16, 16):
            r.box(x, 0, 0.6, 3, DEPTH / 2, PLANK)
    with r.front(0, -0.5, HEIGHT / 2):
        for y in (-5, 5):
            r.groove([(-18, y), (18, y)], 0.6, 0.6, VOID)
        r.box(0, 0, 0.8, 19, 2.8, PLANK, angle=-0.65)
        for _ in r.mirrored(across_x=True):
            r.box(16, 0, 1.4, 3, HEIGHT / 2, PLANK)
            for y in (-11, 11):
                r.blob(16, y, 2.4, 1.1, 1.1, IRON)
    if damaged:
        gash(r, 2, -43, 1.6)
        gash(r, -5, -19, 1)
    return front_shaded(r)


def carton(damaged: bool) -> Model:
    r = square(3, CARD)
    r.fill([(-4, -59), (4, -59), (4, -23), (-4, -23)], "#f0e4c0", 0.9)
    r.stroke([(0, -59), (0, -30)], 0.4, "#604028")
    letter(r, "OFFAL", 0, -14, 28, "#881818")
    r.splatter(10, -4, 9, amount=0.5)
    if damaged:
        gash(r, -5, -42, 1.6)
    return front_shaded(r)


def churn(damaged: bool) -> Model:
    r = Model(40, 60, 4)
    with on_its_foot(r, RADIUS):
        r.lathe(0, 0, [(0, RADIUS), (3, RADIUS), (4, 14), (21, 14), (28, 8.5), (31, 8.5), (34, 10.5)], TIN)
        r.drum(0, 0, 10, 17, 14.3, TIN.tinted("#4878c0", "#305898"))
        r.hoop(0, 0, 21, 14, 1, IRON)
        r.drum(0, 0, 34, 36, 4, IRON)
        for side in (-1, 1):
            r.pipe([(side * 9, 3, 30), (side * 14, 3, 29), (side * 13, 3, 22)], 1.1, IRON, bent=True)
    if damaged:
        gash(r, 3, -17, 0.9)
        r.stroke([(3, -15), (4, -8), (3, -2)], 1.6, "#fffcf0", glow=0.4)
    return r


def carboy(damaged: bool) -> Model:
    r = Model(40, 60, 5)
    with on_its_foot(r, RADIUS):
        r.lathe(0, 0, curve([(0, 12), (8, RADIUS), (19, 14), (27, 6), (34, 4.5)], 6), BRINE)
        r.drum(0, 0, 0, 7, RADIUS, ROPE)
        r.drum(0, 0, 33, 37, 4, PLANK)
    eye(r, -2, -21, 4.6)
    r.stroke(curve([(-10, -16), (-10, -26), (-5, -33)]), 1, "#ffffff", 0.8, glow=1)
    if damaged:
        r.stroke([(6, -33), (4, -26), (9, -21), (5, -14)], 0.6, "#ffffff", glow=1)
    return r


def slop_pail(damaged: bool) -> Model:
    r = Model(40, 60, 6)
    with on_its_foot(r, RADIUS):
        r.lathe(0, 0, [(0, 12.5), (23, RADIUS)], PLANK)
        for z, radius in ((5, 13.2), (19, 14.6)):
            r.hoop(0, 0, z, radius, 1.1, IRON)
        r.blob(*r.seen(0, 0, 26), 12, 9, MEAT, depth=5, lumpy=0.2)
        r.pipe([(-9, 2, 30), (-2, -4, 34), (5, 3, 33), (3, 14, 26), (6, 16, 14)], 2.8, GUT, 3, True)
        bone(r, (2, -30), (8, -37), 22, 1.7)
    if damaged:
        gash(r, -5, -12, 0.9)
    return r


@dataclass(frozen=True)
class Breakable:
    sculpt: Callable[[bool], Model]
    bits: tuple[Material, ...]  # what it flies into
    slenderness: float = 2.5  # of each bit
    spill: str | None = None  # the colour of what it leaves on the floor

    def piece(self, r: Relief, dice: Random, material: Material) -> None:
        half = dice.uniform(2.2, 2.8) * self.slenderness ** 0.7
        thick = half / self.slenderness
        r.plate([(-half, -thick), (half * 0.6, -thick), (half, thick * 0.3), (half * 0.3, thick), (-half * 0.8, thick)],
                0, material, 0.6)

    def bit(self, index: int) -> Relief:
        r = Relief(28, seed=index, ink=0.5)
        self.piece(r, Random(index), self.bits[index])
        return r

    def wreck(self) -> Relief:
        r, dice = Relief(72, 52, ink=0.3), Random(3)
        if self.spill:
            r.blob(0, 0, -2, 22, 13, Material(self.spill, self.spill, 0.3, 0), depth=0.3, lumpy=0.25)
        for index in range(round(self.slenderness * 4)):
            turn, reach = dice.uniform(0, tau), dice.uniform(3, 22)
            with r.at(reach * cos(turn), reach * sin(turn) * 0.65, index * 0.05, dice.uniform(0, tau)):
                self.piece(r, dice, dice.choice(self.bits))
        r.paint(patch := r.patch([(0, 0)], 36), patch.x * 0 + 0.35, "#1c1410", 0)
        return r

    def sprites(self, folder: str) -> Iterator[Sprite]:
        yield sculpted(f"{folder}/whole", self.sculpt, False, hd_scale=3)
        yield sculpted(f"{folder}/damaged", self.sculpt, True, hd_scale=3)
        yield sculpted(f"{folder}/wreck", self.wreck, hd_scale=2, crisp=False)
        for index in range(len(self.bits)):
            yield sculpted(f"{folder}/bit_{index}", self.bit, index, hd_scale=3)


COMMON = {
    "straw": Breakable(bale, (STRAW, PALE_STRAW, STRAW, PALE_STRAW), 8),
    "wood": Breakable(crate, (PLANK, PLANK, PLANK), 3.6),
    "cardboard": Breakable(carton, (CARD, CARD, MEAT), 1.6),
    "steel": Breakable(churn, (TIN, CHROME), 1.7, "#68665c"),
    "glass": Breakable(carboy, (BRINE, CHROME), 1.8, "#38543c"),
    "produce": Breakable(slop_pail, (PLANK, MEAT, GUT), 1.8, "#4c1414"),
}


def sprites() -> Iterator[Sprite]:
    for material, breakable in COMMON.items():
        yield from breakable.sprites(f"room/breakable/{material}")
