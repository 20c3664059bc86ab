"""A block is one solid thing, in the make of its theme's pillars, with a dark front, a lit top and a load on that.

The game keeps its corners and repeats the 40 pixels between them. The origin is the middle of its front's foot.
"""
from __future__ import annotations

from contextlib import AbstractContextManager
from dataclasses import replace
from math import pi

from art.anatomy import curve, spike
from art.fields import ramp
from art.materials import BLOOD, BRASS, ENAMEL, IRON, MEAT, STEEL, TOOTH, VOID, WOOD, Material

from .dressing import side_body
from .fittings import OLD_BONE
from .model import DARK, NEARING, PLATE, SOOT, WHITE, Model, gauge, stripes, wheel

HALF_WIDTH, HALF_DEPTH, HEIGHT = 31, 29.5, 35
HALF_REPEAT = 20
GUM = Material("#b85850", "#984440", 0.15, 0.02, 7, flesh=1)


def front_of(r: Model) -> AbstractContextManager[None]:
    return r.front(0, 0, 1 + HEIGHT / 2)


def top_of(r: Model) -> AbstractContextManager[None]:
    """In the picture's own pixels, so that a pattern can meet the repeat."""
    return r.at(0, -1 - HEIGHT - HALF_DEPTH, 12, tilt=(0, NEARING / 3))


def body(seed: int, front: Material, top: Material, corner: float = 2) -> Model:
    r = Model(68, 100, seed)
    with front_of(r):
        r.box(0, -4, -6, HALF_WIDTH - 1, HEIGHT / 2 + 4, front, 2, corner)
    with top_of(r):
        r.box(0, 0, 0, HALF_WIDTH, HALF_DEPTH, top, 3.5, corner + 1)
    return r


def rim(r: Model, material: Material) -> None:
    """A riveted band round the top, which stands proud of it."""
    for _ in r.mirrored():
        r.box(0, HALF_DEPTH - 3, 4, HALF_WIDTH, 3, material.clean(), 1.4, 2)
    for _ in r.mirrored(across_x=True):
        r.box(HALF_WIDTH - 3, 0, 4, 3, HALF_DEPTH, material.clean(), 1.4, 2)
        for y in (-10, 10):
            r.blob(HALF_WIDTH - 3, y, 5.4, 1.3, 1.3, IRON)


def courses(r: Model, heights: tuple[int, ...], length: int, colour: str) -> None:
    for row, (high, low) in enumerate(zip(heights, heights[1:])):
        r.stroke([(-HALF_WIDTH, low), (HALF_WIDTH, low)], 0.5, colour, 0.85)
        for x in range(-2 * HALF_REPEAT + row % 2 * length // 2, HALF_WIDTH, length):
            r.stroke([(x, high), (x, low)], 0.5, colour, 0.85)


def shaded(r: Model) -> Model:
    """The front is turned from the lamps and lies under the top's lip; the top's far and right edges roll away."""
    patch = r.patch([(0, -48)], 34, 50)
    lip = -1 - HEIGHT
    front = ramp(lip - 0.4, lip + 0.4, patch.y)
    under_lip = ramp(lip + 7, lip + 2, patch.y)
    r.paint(patch, front * (0.3 + 0.5 * under_lip + 0.2 * ramp(22, 30, patch.x)), "#140c1c", 0)
    r.paint(patch, (1 - front) * 0.5 * ramp(25, 29, patch.x), "#1c1020", 0)
    r.stroke([(-28.5, -88), (-28.5, lip - 6), (-25, lip - 3), (25, lip - 3)], 0.7, "#fff4dc", 0.4, glow=1)
    return r


def warning_foot(r: Model) -> None:
    stripes(r, 0, HEIGHT / 2 - 4.5, HALF_WIDTH - 1, 4, 10)


def butchers_bench() -> Model:
    r = body(50, WHITE.clean(), replace(WOOD, light="#a07850", dark="#886040", fibre=0.25))
    with top_of(r):
        for y in range(-HALF_REPEAT, HALF_REPEAT + 1, 10):
            r.stroke([(-27, y), (27, y)], 0.4, "#482814", 0.7)
        rim(r, PLATE)
    with front_of(r):
        r.fill([(-30, -5), (30, -5), (30, 2), (-30, 2)], "#389080")
        courses(r, (-18, -12, -5, 2, 9), 10, "#303834")
        warning_foot(r)
    return shaded(r)


def machine_housing() -> Model:
    paint = replace(ENAMEL, light="#589480", dark="#4c8474", gloss=0.2, stained=0.03)
    r = body(51, paint, paint, 4)
    with top_of(r):
        rim(r, PLATE)
        for y in (-HALF_REPEAT, HALF_REPEAT):
            r.stroke([(-30, y), (30, y)], 0.5, "#285048", 0.7)
    with front_of(r):
        for y in (-7, -2, 3):
            r.stroke([(-14, y), (14, y)], 1.2, SOOT)
        warning_foot(r)
    return shaded(r)


def kiln() -> Model:
    brick = Material("#e0b880", "#c09860", 0.05, 0.03, 6)
    r = body(52, brick, brick.tinted("#ac8458", "#906844"))
    with top_of(r):
        courses(r, tuple(range(-30, 31, 10)), 20, "#48301c")
        rim(r, PLATE)
    with front_of(r):
        courses(r, (-18, -11, -4, 3, 9), 20, "#301c14")
        warning_foot(r)
    shaded(r)
    for x in (-15, -10, -5):
        r.stroke([(x, -24), (x, -17)], 2.6, SOOT)
    for x in (-15, -10, -5):
        r.stroke([(x, -24), (x, -17)], 1.1, "#ff9028", glow=1)
    return r


def gum() -> Model:
    """The roots of its teeth bulge from its front."""
    r = body(53, GUM, GUM, 9)
    with front_of(r):
        for x in range(-20, 21, 10):
            r.limb([(x, -16, -6, 4.6), (x + 1, -2, -6, 4.2), (x - 0.5, 9 + x % 20 * 0.5, -5, 1.4)], OLD_BONE)
    with top_of(r):
        for _ in r.mirrored(across_x=True):
            for y in range(-20, 21, 10):
                r.blob(25, y, 1, 6, 7, GUM, 2, depth=4)
        for x in range(-20, 21, 10):
            for y in (-24, 24):
                r.blob(x, y, 1, 7, 5.5, GUM, 2, depth=4)
    return shaded(r)


def load(seed: int) -> Model:
    """It stands on a block's top, within 15 pixels of its origin to each side."""
    return Model(48, 28, seed)


def carcass() -> Model:
    r = load(54)
    r.blob(0, 3, -3, 17, 10, BLOOD.tinted("#701018", "#500c14"), depth=1, lumpy=0.25)
    with r.at(0, -3, 2, 1.05, 0.68):
        side_body(r)
    return r


def cleaver() -> Model:
    r = load(55)
    r.blob(0, 3, -2, 11, 4, MEAT, depth=1, lumpy=0.25)
    with r.at(-3, 2, 0, -0.35):
        r.box(0, -6, 4, 8.5, 6.5, STEEL, corner=1)
        r.carve(-5, -9.5, 1.3, 1.3, 2, VOID)
        r.limb([(8, -10.5, 5, 1.8), (17, -10.5, 5, 2.1)], WOOD)
    return r


def valve() -> Model:
    r = load(57)
    r.drum(0, 2, 0, 3, 9, DARK)
    r.drum(0, 2, 3, 11, 4, PLATE)
    with r.level(0, 2, 12):
        wheel(r, 0, 0, 1, 10.5)
    return r


def dial() -> Model:
    r = load(58)
    r.pipe([(-11, 6, 0), (-10, 6, 7), (0, 6, 8), (10, 6, 7), (11, 6, 0)], 2.8, BRASS, bent=True)
    gauge(r, 0, -9, 7)
    return r


def flue() -> Model:
    r = load(59)
    r.drum(0, 3, 0, 3, 11, IRON)
    r.drum(0, 3, 3, 13, 7.5, IRON)
    r.drum(0, 3, 11, 14, 9, PLATE)
    r.spot(0, -12, 6.4, 3.8, "#ff8020", glow=1)
    return r


def molar() -> Model:
    r = load(61)
    r.hoop(0, 3, 0, 11.5, 2.2, GUM)
    r.lathe(0, 3, curve([(0, 9), (5, 11), (11, 12), (13, 10)]), TOOTH)
    for x, y in ((-5.5, -2), (5.5, -2), (-6, 8), (6, 8)):
        r.blob(*r.seen(x, y, 13), 6, 4.4, TOOTH, 2, depth=3)
    return r


def fang() -> Model:
    r = load(62)
    r.hoop(0, 4, 0, 9.5, 2.2, GUM)
    spike(r, 0, -1, 2, 20, -pi / 2 - 0.15, 7, TOOTH, 0.5)
    return r


BLOCKS = (butchers_bench, machine_housing, kiln, gum)
LOADS = {"abattoir": (carcass, cleaver), "plant": (valve, dial), "oxide": (flue,), "flesh": (molar, fang)}
