"""What a fight does to flesh and to iron. Each seats itself on what is already sculpted."""
from __future__ import annotations

from math import tau
from random import Random

from art.anatomy import curve, draped
from art.fields import Point, polar
from art.materials import BLOOD, BONE, GULLET, GUT, MEAT, MUSCLE, Material
from art.relief import Relief

from .kit import CLOT, entrail


def drip(r: Relief, x: float, y: float, length: float, width: float = 1.2, liquid: Material = BLOOD) -> None:
    r.groove([(x, y), (x, y + length)], width, -width * 0.5, liquid)
    r.carve(x, y + length, width * 1.45, width * 1.8, -width, liquid)


def gash(r: Relief, x: float, y: float, length: float, angle: float) -> None:
    r.splatter(x, y, length * 1.15, amount=0.42)
    r.carve(x, y, length, length * 0.3, 1.5, MEAT, angle, lumpy=0.12)
    r.carve(x, y, length * 0.78, length * 0.12, 1, GULLET, angle)
    drip(r, x, y + length * 0.25, length * 0.9, length * 0.11)


def flayed(r: Relief, x: float, y: float, rx: float, ry: float, under: Material = MUSCLE) -> None:
    r.splatter(x, y, max(rx, ry) * 1.4, amount=0.5)
    r.carve(x, y, rx * 1.14, ry * 1.14, 0.4, BLOOD, lumpy=0.2)
    r.carve(x, y, rx, ry, 0.8, under, lumpy=0.2)


def bared_ribs(r: Relief, x: float, y: float, rx: float, ry: float) -> None:
    rows = [y + ry * k for k in (-0.6, -0.1, 0.4)]
    ribs = [draped(r, curve([(x - rx * 0.85, row), (x, row + ry * 0.22), (x + rx * 0.85, row)]), ry * 0.14, -1)
            for row in rows]
    flayed(r, x, y, rx, ry, MEAT)
    r.carve(x, y, rx * 0.78, ry * 0.8, 4, GULLET, lumpy=0.1)
    for rib in ribs:
        r.limb(rib, BONE)
    for across, length in ((-0.4, 0.7), (0.3, 1.1)):
        drip(r, x + rx * across, y + ry * 0.9, ry * length)


def spilled_guts(r: Relief, x: float, y: float, length: float) -> None:
    z = r.top(x, y)
    flayed(r, x, y, 9, 6, GULLET)
    r.limb(curve([(x - 4, y, z, 3.4), (x - 7, y + length * 0.6, z + 2, 3.6), (x, y + length, z + 2, 3.6),
                  (x + 6, y + length * 0.5, z + 2, 3.4), (x + 3, y, z, 3)]), GUT, ribs=3.4)


def crack(r: Relief, x: float, y: float, length: float, angle: float, inside: Material = GULLET,
          width: float = 0.9) -> None:
    dice = Random(round(x * 7 + y))
    path: list[Point] = [(x, y)]
    for step in range(5):
        path.append(polar(length / 5, angle + dice.uniform(0.3, 0.8) * (-1) ** step, *path[-1]))
        r.groove(path[-2:], width * (1.25 - step * 0.18), 0.6, inside)
    r.groove([path[2], polar(length * 0.35, angle + 1, *path[2])], width * 0.6, 0.6, inside)


def puncture(r: Relief, x: float, y: float, radius: float, inside: Material = GULLET) -> None:
    r.spot(x, y, radius * 2.6, radius * 2.6, "#140c0c", 0.7, soft=1)
    r.carve(x, y, radius * 1.45, radius * 1.45, -1.2, lumpy=0.25)
    r.carve(x, y, radius, radius, 2.5, inside, lumpy=0.22)


def shambles(r: Relief, seed: int, skin: Material, liquid: Material = CLOT) -> None:
    """What every boss leaves where its feet were: a pool, guts and lumps, kept low for its wreckage to lie on."""
    dice = Random(seed)
    with r.at(0, 46, -30):
        for _ in range(26):
            reach = dice.uniform(0, 1)
            x, y = polar(74 * reach, dice.uniform(0, tau))
            size = 40 - 33 * reach
            r.blob(x, y * 0.42, -6, size, size * 0.45, liquid, 0.5, depth=0.5)
        for angle in (0.25, 2.8, 0.8):
            with r.at(0, 0, -3, angle):
                entrail(r, 64 - 30 * (angle == 0.8), 4.6, dice.uniform(-9, 9))
        for index in range(12):
            size = dice.uniform(3, 6)
            x, y = polar(dice.uniform(40, 68), dice.uniform(0, tau))
            r.blob(x, y * 0.4, -3, size * 1.3, size, skin if index % 2 else MEAT, 1.5, lumpy=0.15)


def ribcage(r: Relief) -> None:
    """Burst open, standing up out of a carcass."""
    r.blob(0, 0, 0, 24, 10, MEAT, depth=4, lumpy=0.15)
    r.carve(0, -1, 19, 6, 3, GULLET)
    for index in range(5):
        x, height = index * 9 - 18, 26 - abs(index - 2) * 3.5
        r.limb(curve([(x, 3, 4, 2.2), (x * 1.25 - 4, -height * 0.5, 7, 2), (x * 1.1 + 2, -height, 8, 0.7)]), BONE)
