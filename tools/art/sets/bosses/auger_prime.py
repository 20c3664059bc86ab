"""Auger Prime: a boring machine on tracks, driven by the brain in its jar."""
from __future__ import annotations

from functools import partial
from math import pi

from art.anatomy import rivets
from art.fields import polar
from art.materials import BRASS, EMBER, GULLET, GUT, IRON, MEAT, STEEL, Material
from art.relief import Relief

from .boss import Boss
from .kit import (EDGE, PAINT, RAGE, SOOT, WHITE_HOT, box, chevrons, entrail, eyeball, folds, gauge, pipe, saw,
                  shambles, symmetric)

BRINE = Material("#50e0d0", "#107880", 1.0, 0.0, glow=0.6)
PICKLED = Material("#d0e8c8", "#80b8a8", 1.0, 0.04, glow=0.2)
DRILL_FRAMES = 4
TRACK_FRAMES = 3
boss = Boss("auger_prime", glow="#40e0d0")


def track(r: Relief, phase: float) -> None:
    r.plate(box(-36, -8, 36, 8), 0, SOOT, 2)
    for i in range(10):
        x = -38 + (i + phase) * 7.4
        z = 3 - (x / 38) ** 4 * 2
        r.plate(box(x, -9.5, x + 5, 9.5), z, IRON, 1.2)
        r.limb([(x + 1.5, -7, z + 1, 0.9), (x + 3.6, 0, z + 1, 0.9), (x + 1.5, 7, z + 1, 0.9)], STEEL)


def drill(r: Relief, phase: float) -> None:
    r.limb([(6, 0, 0, 12), (50, 0, 0, 0.6)], IRON)
    for i in range(6):
        x = 2 + (i + phase) * 7.2
        radius = 16.5 * (1 - x / 50)
        r.limb([(x + k * radius * 0.3, k * radius, radius * 0.85 * (1 - k * k) ** 0.5, 0.8 + radius * 0.1)
                for k in (-1, -0.85, -0.5, 0, 0.5, 0.85, 1)], EDGE)
    r.blob(0, 0, 0, 6, 17, BRASS, depth=16)


for frame in range(TRACK_FRAMES):
    boss.add(f"track_{frame}", 88, partial(track, phase=frame / TRACK_FRAMES))
for frame in range(DRILL_FRAMES):
    boss.add(f"drill_{frame}", 108, partial(drill, phase=frame / DRILL_FRAMES))


@boss.part(116, enrages=True)
def body(r: Relief, hot: bool) -> None:
    for _ in r.mirrored():
        with r.at(-30, 13, 2, pi - 0.1):
            pipe(r, 25, 4.5, STEEL, EMBER)
    r.plate([(-42, -20), (-34, -29), (22, -29), (35, -17), (35, 17), (22, 29), (-34, 29), (-42, 20)], 4, PAINT, 4)
    for _ in r.mirrored():
        with r.at(-30, 21, 7.4):
            chevrons(r, 50, 5.5)
        rivets(r, [(-36, 18), (27, 15), (30, 7)], 1.3, STEEL)
        r.carve(-29, 11, 8, 6, 2, EMBER if hot else MEAT)
        with r.at(-34, 11, 7, -0.1):
            entrail(r, 22, 4.2, 3)
    for y in (-3, 0, 3):
        r.limb([(-39, y, 7.4, 0.9), (-26, y, 7.4, 0.9)], EMBER if hot else SOOT)


def jar(r: Relief, hot: bool) -> None:
    r.disc(0, 0, 0, 22, IRON, 2)
    r.blob(0, 0, 2, 17.5, 17.5, RAGE if hot else BRINE, depth=3)
    with r.at(0, 0, 4):
        folds(r, 13.5, 13, 26, 1.6, GUT if hot else PICKLED)
    r.ring(0, 0, 3, 18.5, 2, BRASS)
    rivets(r, [polar(18.5, i * pi / 6) for i in range(12)], 0.9, STEEL)
    r.limb([(*polar(14.5, a), 12, w) for a, w in ((3.4, 0.2), (3.7, 0.8), (4.0, 0.9), (4.4, 0.2))], EDGE)


@boss.part(52, enrages=True)
def head(r: Relief, hot: bool) -> None:
    jar(r, hot)
    with r.at(6, 0, 11):
        eyeball(r, 6.5, RAGE if hot else EMBER)


@boss.part(100)
def emitter(r: Relief) -> None:
    r.limb([(18, 0, 0, 5), (38, 0, 0, 3.6)], SOOT)
    for x in (24, 28, 32):
        r.blob(x, 0, 0, 1.4, 6, BRASS, depth=6)
    for _ in r.mirrored():
        r.plate([(35, 2), (37, 7), (48, 4.5), (42, 3)], 3, STEEL, 1)
    r.blob(40, 0, 2, 3, 3, WHITE_HOT)


@boss.corpse
def corpse(r: Relief) -> None:
    shambles(r, 52, 8, SOOT)
    with r.at(-8, 32, -2, 0.35, 0.9):
        track(r, 0)
    r.plate([(-38, -26), (-4, -36), (6, -20), (-4, -12), (2, 0), (-30, 4)], 2, PAINT, 3)
    with r.at(-34, -22, 5, -0.28):
        chevrons(r, 28, 5.5)
    with r.at(12, -6, 0, -0.5, 0.9):
        drill(r, 0)
    r.ring(-2, 8, 4, 15, 2, BRASS)
    with r.at(-2, 8, 3):
        folds(r, 11, 9, 14, 1.6, PICKLED)


@boss.portrait
def portrait(r: Relief) -> None:
    for _ in r.mirrored(across_x=True):
        with r.at(88, 62, -24, pi / 2, 1.8):
            track(r, 0)
        with r.at(50, 0, -24, -1.45):
            pipe(r, 104, 9, STEEL, EMBER)
        with r.at(30, -10, -12, -0.62, 2.6):
            emitter(r)
        with r.at(100, 14, -4):
            saw(r, 34, 12)
        r.blob(100, 14, -2, 8, 8, BRASS)
    r.plate(symmetric([(0, -26), (58, -26), (82, 2), (74, 84), (44, 104), (0, 104)]), 0, PAINT, 9)
    for _ in r.mirrored(across_x=True):
        with r.at(72, 8, 7.6, 1.66):
            chevrons(r, 72, 12)
        r.carve(40, 52, 14, 28, 4, GULLET)
        with r.at(44, 82, 6, -1.7):
            entrail(r, 92, 9, 7)
        with r.at(54, -8, 9):
            gauge(r, 10, -0.3)
    with r.at(0, -56, 8, scale=2.9):
        jar(r, False)
    with r.at(0, -40, 44):
        eyeball(r, 21, EMBER, look=(0, 0.15))
    with r.at(0, 22, 10, pi / 2, 2.25):
        drill(r, 0)
