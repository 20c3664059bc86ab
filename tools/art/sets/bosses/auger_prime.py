"""Auger Prime: a boring machine on tracks, driven by the brain in its jar."""
from __future__ import annotations

from math import cos, pi, sin

from art.anatomy import curve, rivets
from art.fields import polar
from art.materials import BRASS, CHROME, EMBER, GULLET, GUT, IRON, MEAT, STEEL, Material
from art.relief import Relief

from .boss import Boss, place
from .kit import AMBER, EDGE, PAINT, RAGE, SOOT, WHITE_HOT, chevrons, folds, gauge, pipe, saw, shade, symmetric
from .look import DEAD, WHOLE, Eyes, Look
from .wounds import crack, drip, puncture, shambles, spilled_guts

BRINE = Material("#50e0d0", "#18989c", 1.0, 0.0, glow=0.7)
PICKLED = Material("#e8f0d0", "#a0c8b0", 1.0, 0.04, glow=0.25)
GLINT = Material("#ffffff", "#e0ffff", glow=1.0)
EYES = Eyes(((0, 5, 7.4),), AMBER, PICKLED, rim=MEAT)
boss = Boss("auger_prime", glow="#40e0d0")


def track(r: Relief, phase: float) -> None:
    """From the front, with its foot at the origin."""
    r.box(0, -25, -4, 11, 25, SOOT, 3, 5)
    for i in range(9):
        turn = (i + phase) * pi / 9
        y, z, height = -25 - 24 * cos(turn), 9 * sin(turn), 0.9 + 2.2 * sin(turn)
        r.box(0, y, z, 13, height, IRON, 1.2, 1)
        r.limb([(-9, y - height / 2, z + 1, 1), (0, y + height / 2, z + 1, 1.1), (9, y - height / 2, z + 1, 1)], STEEL)


def drill(r: Relief, phase: float) -> None:
    with r.at(angle=pi / 2):
        r.rod((2, 0, 0, 13.5), (50, 0, 0, 0.8), IRON)
        for i in range(6):
            x = 2 + (i + phase) * 7.2
            radius = 17.5 * (1 - x / 52)
            r.limb([(x + k * radius * 0.3, k * radius, radius * 0.85 * (1 - k * k) ** 0.5, 0.9 + radius * 0.1)
                    for k in (-1, -0.85, -0.5, 0, 0.5, 0.85, 1)], EDGE)
        r.rod((-4, 0, 2, 17), (4, 0, 2, 18.5), BRASS)
        rivets(r, [(0, y) for y in (-12, -4, 4, 12)], 1.3, SOOT)


boss.frames(track, 3)
boss.frames(drill, 3)


@boss.woundable
def body(r: Relief, look: Look) -> None:
    r.plate(symmetric([(0, -20), (34, -20), (48, -4), (44, 38), (28, 52), (0, 52)]), 0, PAINT, 6)
    for _ in r.mirrored(across_x=True):
        place(r, chevrons, 42, 2, 5, 36, 7.5, angle=1.66)
        r.carve(24, 28, 8, 17, 3, EMBER if look.enraged and not look.dead else GULLET)
        r.limb(curve([(25, 41, 3, 4), (27, 26, 7, 5), (23, 10, 7, 5), (18, -2, 4, 4)]), GUT, ribs=4)
        rivets(r, [(27, 48), (14, 48), (41, -4)], 1.5, STEEL)
        place(r, gauge, 33, -10, 5, 6, 0 if look.wounded else -2.2)
    shade(r, 3, -6, 32, 18)
    shade(r, 4, 28, 18, 22)
    if look.wounded:
        puncture(r, -36, 14, 5)
        puncture(r, 34, 40, 2.6)
        drip(r, -37, 15, 16, 1.5)
    if look.enraged:
        spilled_guts(r, 36, 14, 22)
        crack(r, -18, 50, 26, -2.6, EMBER, 1.3)


@boss.part
def exhaust(r: Relief) -> None:
    place(r, pipe, 0, 0, 0, 58, 5.5, CHROME, EMBER, angle=-1.48)


@boss.bone
def strut(r: Relief) -> None:
    r.rod((0, 0, 0, 3.4), (30, 0, 0, 3.4), CHROME)


@boss.part
def side_saw(r: Relief) -> None:
    saw(r, 20, 11)
    r.blob(0, 0, 1, 5, 5, BRASS)
    rivets(r, [polar(10, i * pi / 1.5) for i in range(3)], 1.7, GULLET)


@boss.enraging
def emitter(r: Relief, look: Look) -> None:
    with r.at(angle=-pi / 2, scale=1.35):
        r.rod((-4, 0, 0, 4.6), (19, 0, 0, 3.6), SOOT)
        for x in (6, 10, 14):
            r.blob(x, 0, 0, 1.4, 6, BRASS, depth=6)
        for _ in r.mirrored():
            r.plate([(17, 2), (19, 7.5), (31, 4.5), (24, 3)], 3, STEEL, 1)
        r.blob(22, 0, 2, 3.2, 3.2, RAGE if look.enraged else WHITE_HOT)


def jar(r: Relief, look: Look) -> None:
    """It has no mouth, so it opens its eye."""
    r.disc(0, 0, 0, 21.5, IRON, 2)
    r.blob(0, 0, 2, 18, 18, SOOT if look.dead else EMBER if look.enraged else BRINE, depth=2)
    place(r, folds, 0, -2.5, 4, 14.5, 12, 30, 1.55, GUT if look.enraged else PICKLED)
    for x, y, size in ((-13, 8, 1.3), (-10.5, 12, 0.9), (13, 7, 1), (11, 11, 1.4)):
        r.ring(x, y, 4, size, 0.35, PICKLED)
    r.blob(0, 5, 7, 9, 9, PICKLED, depth=4)
    EYES.set_in(r, look)
    lid = 1.4 + 2.4 * (1 - look.gape)
    for _ in r.mirrored(across_x=True):
        r.plate([(0, -1.6 + lid), (0, -5 + lid), (9, -8 + lid), (10.5, -3.6 + lid)], 14, PAINT, 1)
        rivets(r, [(7.6, -5 + lid)], 0.7, SOOT)
    r.ring(0, 0, 4, 18.8, 2, BRASS)
    rivets(r, [polar(18.8, i * pi / 6) for i in range(12)], 0.9, STEEL)
    r.limb([(*polar(14.8, a), 12, w) for a, w in ((3.4, 0.2), (3.7, 0.8), (4.0, 0.9), (4.4, 0.2))], GLINT)
    if look.wounded:
        for angle in (1.6, 2.6, 3.5):
            crack(r, 10, -11, 11, angle, CHROME, 0.5)
        drip(r, 13, 12, 5, 1, BRINE)


boss.head(jar, 1.6, EYES)


@boss.corpse
def corpse(r: Relief) -> None:
    shambles(r, 8, IRON)
    place(r, track, -68, 58, -20, 0, angle=1.3, scale=0.9)
    place(r, body, 8, 28, -14, DEAD, angle=0.2, stretch=(0.9, 0.6))
    place(r, drill, 22, 50, 0, 0, angle=-1.5, scale=0.9)
    place(r, jar, -12, 30, 8, DEAD, angle=-0.6, scale=1.25)


@boss.portrait
def portrait(r: Relief) -> None:
    for _ in r.mirrored(across_x=True):
        place(r, track, 60, 72, -18, 0, scale=1.15)
        place(r, exhaust, 38, -20, -30, scale=1.1)
        place(r, emitter, 46, -26, -14, WHOLE, angle=0.85, scale=1.2)
        place(r, side_saw, 66, 0, -4, scale=1.1)
    place(r, body, 0, 0, 0, WHOLE, scale=1.15)
    place(r, jar, 0, -46, 10, WHOLE, scale=1.95)
    place(r, drill, 0, 8, 10, 0, scale=1.35)
