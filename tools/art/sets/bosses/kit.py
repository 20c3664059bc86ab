"""Materials and pieces that more than one boss is built from."""
from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager
from math import cos, sin, tau
from random import Random

from art.anatomy import curve, draped
from art.fields import Point, polar
from art.materials import BONE, BRASS, GULLET, GUT, LEATHER, MEAT, STEEL, Material
from art.relief import Relief

CLOT = Material("#6a0c14", "#38060c", 0.8, 0.02, 6)
EDGE = Material("#f4fafc", "#c0ccd4", 0.9, 0.01, 4, stained=0.16, stain="#8a1018", metal=0.5)
SOOT = Material("#38383e", "#1c1c22", 0.35, 0.04, 2)
PAINT = Material("#f4c028", "#c08814", 0.55, 0.03, 5, stained=0.2, stain="#4a2410")
AMBER = Material("#ffd048", "#f07818", 1.0, 0.02, 1.5, glow=0.85)
WHITE_HOT = Material("#fff6c0", "#ffb030", 0.4, 0.02, 1.5, glow=1.0)
RAGE = Material("#ff4020", "#d01010", 1.0, 0.02, 1.5, glow=0.95)


def symmetric(half: Sequence[Point]) -> list[Point]:
    """An outline from its right half."""
    return [*half, *((-x, y) for x, y in reversed(half) if x)]


def box(left: float, top: float, right: float, bottom: float) -> list[Point]:
    return [(left, top), (right, top), (right, bottom), (left, bottom)]


def around(r: Relief, count: int, start: float = 0) -> Iterator[int]:
    """Run a loop's body once for each spoke of a wheel, with +x along the spoke."""
    for index in range(count):
        with r.at(angle=start + index * tau / count):
            yield index


def seated(r: Relief, x: float, y: float) -> AbstractContextManager[None]:
    return r.at(x, y, r.top(x, y))


def cord(r: Relief, path: Sequence[Point], radius: float, material: Material) -> None:
    """A strap, vein or wrinkle that follows the surface."""
    r.limb(draped(r, curve(path, 3), radius, -radius * 0.3), material)


def shade(r: Relief, x: float, y: float, rx: float, ry: float, opacity: float = 0.6) -> None:
    """The shadow of another part, which the rig will lay over this one."""
    r.spot(x, y, rx, ry, "#1c0c18", opacity, soft=0.7, gloss=0)


def hoop(r: Relief, y: float, half: float, sag: float, radius: float, material: Material) -> None:
    """A belt, collar or band round something upright, seen a little from above."""
    cord(r, [(half * sin(i * 0.36), y + sag * cos(i * 0.36)) for i in range(-4, 5)], radius, material)


def teeth(r: Relief, rx: float, ry: float, count: int, length: float, z: float, material: Material = BONE) -> None:
    """Two rows along an oval's lips, biting toward its long axis."""
    width = rx / count * 0.95
    for row in (-1, 1):
        for i in range(count):
            x = rx * 0.92 * ((i + 0.5) / count * 2 - 1)
            y = ry * (1 - (x / rx) ** 2) ** 0.5
            bite = min(y * 1.1, length * (1.0, 0.65, 0.85)[(min(i, count - 1 - i) + (row > 0)) % 3])
            r.limb([(x, y * row, z, width), (x * 0.95, (y - bite) * row, z, width * 0.25)], material)


def mouth(r: Relief, rx: float, ry: float, count: int, lip: Material = MEAT, throat: Material = GULLET) -> None:
    r.carve(0, 0, rx, ry, min(rx, ry) * 1.2, GULLET)
    if throat is not GULLET:
        r.carve(0, 0, rx * 0.7, ry * 0.66, 0.01, throat)
    teeth(r, rx, ry, count, max(2.0, min(ry * 0.7, rx * 0.5)), -0.4)
    r.limb([(rx * 1.05 * cos(i * tau / 20), ry * 1.1 * sin(i * tau / 20), -0.2, 0.5 + rx * 0.07) for i in range(21)],
           lip)


def skull(r: Relief, glow: Material | None = None, gape: float = 0) -> None:
    """About 22 wide and 28 high."""
    r.blob(0, 8 + gape / 2, -1, 6.5, 4 + gape / 2, glow if glow and gape > 2 else GULLET, depth=1)
    r.limb([(x, y + gape * k, 1, 1.9) for x, y, k in ((-8, 4, 0), (-6, 11, 1), (-2, 13.5, 1), (2, 13.5, 1), (6, 11, 1),
                                                      (8, 4, 0))], BONE)
    r.blob(0, -4, 1, 10.5, 10, BONE, 1, depth=7)
    r.blob(0, 4, 2, 6.2, 4.5, BONE, 2, depth=4.5)
    for _ in r.mirrored(across_x=True):
        r.blob(7.3, 2.5, 3, 3.2, 2.4, BONE, 1.5)
        r.carve(4.6, -1.2, 3.4, 3.1, 3.5, GULLET)
        if glow:
            r.blob(4.4, -0.8, r.top(4.4, -0.8) + 0.5, 1.7, 1.7, glow)
        r.limb([(1, -2.6, 7, 1.2), (5, -4.8, 6.6, 1.5), (8.6, -4.2, 4.5, 1.1)], BONE, 1)
        r.carve(0.8, 3.6, 1.0, 1.9, 2, GULLET)
        for i in range(3):
            x = 1 + i * 1.9
            r.limb([(x, 7.3 - i * 0.3, 4.5, 0.95), (x, 9.2 - i * 0.4, 4.2, 0.75)], BONE)
            r.limb([(x, 12.3 + gape - i * 0.5, 3, 0.9), (x, 10.7 + gape - i * 0.5, 3, 0.7)], BONE)
    cord(r, [(2, -13), (3.5, -10.5), (2, -9), (3, -7)], 0.25, GULLET)


def saw(r: Relief, radius: float, count: int, material: Material = STEEL, edge: Material = EDGE) -> None:
    tooth = ((0, 0.8), (0.2, 0.92), (0.9, 1.0), (0.62, 0.84))
    r.plate([polar(radius * k, (i + t) * tau / count) for i in range(count) for t, k in tooth], 0, edge, radius / 25)
    r.disc(0, 0, radius / 30, radius * 0.78, material, 0.6)


def knife(r: Relief, length: float, blade: Material = STEEL, edge: Material = EDGE) -> None:
    """A cook's knife from its heel at the origin to its point."""
    with r.at(scale=length / 40):
        r.plate([(0, -3), (24, -3), (40, -1.5), (31, 3.4), (18, 6), (0, 6.5)], 0, edge, 1.4)
        r.plate([(0, -3), (24, -3), (36, -1.8), (28, 1.2), (17, 3), (0, 3.4)], 1, blade, 0.6)
        r.limb([(0, -2.4, 1.5, 1.3), (0, 4, 1.5, 1.3)], BRASS)


def cleaver(r: Relief, length: float, blade: Material = STEEL, edge: Material = EDGE) -> None:
    with r.at(scale=length / 30):
        r.limb([(-12, 0, 1, 2.4), (1, 0, 1, 2)], LEATHER)
        r.plate([(0, -2.5), (29, -4), (31, 6), (29, 13), (14, 14), (2, 12)], 1, edge, 1.6)
        r.plate([(0, -2.5), (29, -4), (30.6, 6), (29.6, 9), (14, 10), (1.5, 8.5)], 2.2, blade, 0.6)
        r.carve(25, 0.5, 1.6, 1.6, 2, GULLET)


def pipe(r: Relief, length: float, radius: float, material: Material, bore: Material = GULLET) -> None:
    """A stack along +x, with a flared mouth."""
    r.rod((0, 0, 0, radius), (length - radius * 1.6, 0, 0, radius), material)
    r.rod((length - radius * 2, 0, 0, radius), (length - radius * 0.5, 0, 0, radius * 1.35), material)
    for x in (length * 0.45, length - radius * 2.4):
        r.rod((x - 1.3, 0, 0, radius * 1.18), (x + 1.3, 0, 0, radius * 1.18), BRASS)
    r.blob(length - radius * 0.5, 0, radius * 1.3, radius * 0.75, radius * 1.42, material, depth=radius * 0.3)
    r.carve(length - radius * 0.45, 0, radius * 0.48, radius * 1.08, radius, bore)


def gauge(r: Relief, radius: float, needle: float) -> None:
    r.disc(0, 0, 1, radius, BONE, 0.3)
    r.ring(0, 0, 1.3, radius, radius * 0.2, BRASS)
    r.limb([(*polar(radius * 0.62, a), 1.2, radius * 0.13) for a in (-0.9, -0.4, 0.1)], MEAT)
    r.limb([(0, 0, 1.6, radius * 0.16), (*polar(radius * 0.75, needle), 1.6, radius * 0.05)], SOOT)


def fist(r: Relief, size: float, material: Material, studs: Material | None = None) -> None:
    """Knuckles toward +x."""
    with r.at(scale=size / 10):
        r.blob(0, 0, 0, 8.5, 9, material, 1, depth=6)
        for i in range(4):
            y, reach = -6.6 + i * 4.4, 9 - abs(i - 1.4)
            r.limb([(2, y * 0.9, 3.5, 2.5), (reach, y, 3.5, 2.6)], material)
            if studs:
                r.limb([(reach - 1, y, 5, 1.7), (reach + 5, y * 1.1, 6, 0.2)], studs)
        r.limb([(-3, -7.5, 2, 3), (3, -10.5, 2, 2.5), (6.5, -9.5, 1, 2)], material, 1)


def entrail(r: Relief, length: float, radius: float, wave: float, material: Material = GUT) -> None:
    """A ribbed, tapering gut along +x."""
    r.limb([(t * length, wave * sin(t * 5.5) * (0.3 + t), 0, radius * (1 - 0.6 * t))
            for t in (i / 14 for i in range(15))], material, ribs=radius * 0.9)


def folds(r: Relief, rx: float, ry: float, count: int, width: float, material: Material) -> None:
    r.blob(0, 0, 0, rx, ry, MEAT, depth=ry * 0.45)
    dice = Random(5)
    for i in range(count):
        x, y = polar(((i + 0.5) / count) ** 0.5 * 0.93, i * 2.39996)
        angle, joints = dice.uniform(0, tau), []
        for _ in range(5):
            joints.append((x * rx, y * ry, ry * 0.45 * max(0.0, 1 - x * x - y * y) ** 0.5, width))
            angle += dice.choice((-0.9, 0.9))
            step_x, step_y = polar(width * 1.1 / rx, angle, x, y)
            if step_x**2 + step_y**2 > 0.92:
                break
            x, y = step_x, step_y
        r.limb([*joints, (x * rx + 0.5, y * ry, joints[-1][2], width)], material)


def chevrons(r: Relief, length: float, width: float) -> None:
    """A warning stripe along +x."""
    r.plate(box(0, 0, length, width), 0, PAINT, 0.4)
    for i in range(int((length - width) / (width * 1.4)) + 1):
        x = i * width * 1.4
        r.plate([(x, width), (x + width * 0.4, 0), (x + width, 0), (x + width * 0.6, width)], 0.35, SOOT, 0.1)
