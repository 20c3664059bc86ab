"""Veal Mother: a dairy cow in a nurse's cap, swollen with calves and plumbed to four syringes."""
from __future__ import annotations

from math import pi, sin

from art.anatomy import curve, stitches
from art.fields import polar
from art.materials import BONE, BRASS, GULLET, GUT, IRON, LEATHER, MEAT, STEEL, Material
from art.relief import Relief

from .boss import Boss
from .kit import EDGE, FACING_FRONT, RAGE, SOOT, around, box, cord, eyeball, mouth, seated, shambles, symmetric

HIDE = Material("#eee2d2", "#bca89c", 0.25, 0.08, 2, stained=0.13, stain="#7a1820")
PATCH = Material("#40302e", "#241a1c", 0.25, 0.08, 2)
UDDER = Material("#f4b0a0", "#d07878", 0.7, 0.05, veins=0.4, stain="#8a3050")
WOMB = Material("#ffd890", "#f09050", 1.0, 0.02, veins=0.35, stain="#c03820", glow=0.55)
CALF = Material("#a03828", "#702018", 0.8, 0.02, glow=0.3)
SERUM = Material("#d0ff70", "#60c030", 1.0, 0.0, glow=0.7)
GLASS = Material("#c8e4e4", "#80a4ac", 1.0, 0.0)
LINEN = Material("#ffffff", "#dcd8d0", 0.1, 0.04)
boss = Boss("veal_mother", glow="#b0f060")


def syringe(r: Relief, dose: Material) -> None:
    r.limb([(20, 0, 1, 1), (38, 0, 1, 0.3)], EDGE)
    r.limb([(-7, 0, 1, 1.2), (2, 0, 1, 1.2)], STEEL)
    r.ring(-9, 0, 1, 2.6, 0.9, STEEL)
    r.limb([(3, 0, 0, 4), (18, 0, 0, 4)], GLASS)
    r.limb([(8, 0, 1.6, 3), (17, 0, 1.6, 3)], dose)
    for x in (1, 20):
        r.blob(x, 0, 0, 1.8, 5, BRASS, depth=5)
    for x in (9, 12, 15):
        cord(r, [(x, -3), (x, -1)], 0.3, SOOT)


@boss.part(44)
def womb(r: Relief) -> None:
    r.ring(0, 0, 0, 14, 2.4, GUT)
    r.blob(0, 0, 0, 14, 14, WOMB, depth=8)
    for i in range(9):
        size = 4.6 - i * 0.4
        r.carve(*polar(5.5, i * 0.5 - 1.2), size, size, 0.01, CALF)
    r.carve(-2, -6, 3.4, 2.2, 0.01, CALF)
    r.carve(2, -6, 0.9, 0.9, 0.01, WOMB)


@boss.part(140)
def caul(r: Relief) -> None:
    """The membrane that shelters her while an escort lives."""
    r.ring(0, 0, 0, 64, 1.6, WOMB)
    for vein in around(r, 11):
        bend = 5 * (-1) ** vein
        r.limb(curve([(64, 0, 1, 1.8), (56, bend, 1, 1.3), (48, -bend / 2, 1, 0.9), (38, bend, 1, 0.2)]), WOMB)
        r.limb(curve([(57, bend, 1, 1.1), (55, bend * 2.4, 1, 0.8), (48, bend * 3, 1, 0.2)]), WOMB)


@boss.part(140)
def caul_film(r: Relief) -> None:
    """A part of its own, so that the rig can draw it faintly enough to see her through it."""
    r.glass((0, 0, 0, 64), (0, 0, 0, 64), "#ffd890", 0.6)


@boss.part(124, enrages=True)
def body(r: Relief, hot: bool) -> None:
    r.limb([(-44, 0, 4, 3), (-53, 4, 2, 1.8), (-57, 12, 2, 1.4)], HIDE)
    r.blob(-56, 15, 2, 3, 5, PATCH)
    for _ in r.mirrored():
        r.blob(-18, 32, -3, 22, 16, UDDER, 2)
        for angle in (1.2, 1.7, 2.2):
            r.limb([(*polar(13, angle, -18, 32), 2, 3.4), (*polar(25, angle, -18, 32), 1, 2.2)], UDDER, 1)
        r.blob(18, 20, 4, 16, 14, HIDE, 4)
    r.blob(-8, 0, 2, 42, 38, HIDE, 4, depth=22)
    for x, y, rx, ry in ((10, -22, 13, 9), (18, -15, 8, 9), (-36, 12, 9, 12), (-29, 20, 8, 7), (14, 22, 9, 11),
                         (5, 27, 9, 6), (-30, -22, 10, 7), (-38, -13, 6, 7)):
        r.carve(x, y, rx, ry, 0.01, PATCH)
    for x in range(-44, 24, 6):
        r.blob(x, 0, r.top(x, 0) - 1, 2.6, 3, BONE if hot else HIDE, 1)
    for _ in r.mirrored():
        if hot:
            r.carve(9, 14, 9, 7, 2, MEAT)
            for x in (4, 9, 14):
                cord(r, [(x, 6), (x + 1, 14), (x - 1, 22)], 1.2, BONE)
        else:
            stitches(r, [(4, 6), (16, 14)], 3, 2)


@boss.part(132, enrages=True)
def arm(r: Relief, hot: bool) -> None:
    r.limb([(0, 0, 0, 4), (13, 4, 2, 3), (24, 0, 2, 2.4)], IRON)
    r.limb([(0, 3, 3, 1.2), (10, 9, 3, 1.2), (20, 8, 3, 1.2), (28, 3, 3, 1.2)], GUT)
    r.blob(13, 4, 3, 3.6, 3.6, BRASS)
    with r.at(26, 0, 4):
        syringe(r, RAGE if hot else SERUM)


def face(r: Relief, hot: bool, gape: float) -> None:
    for _ in r.mirrored(across_x=True):
        r.limb([(8, -12, 3, 4), (18, -14, 4, 3.3), (25, -19, 6, 2.3), (26, -28, 8, 0.3)], BONE)
        r.blob(18, -4, 1, 8, 4, PATCH, angle=0.45)
        r.carve(19, -3.5, 4.5, 1.8, 1, UDDER)
    r.plate(box(19, -1, 24, 6), 5, BRASS, 0.5)
    r.blob(0, 16 + gape, 0, 8.5, 6, UDDER)
    r.blob(0, -5, 3, 13, 12, HIDE, 2)
    r.limb([(0, -2, 5, 9), (0, 9, 6, 7)], HIDE, 3)
    r.carve(-8, -5, 7, 9, 0.01, PATCH)
    if gape:
        with r.at(0, 16 + gape * 0.6, 7):
            mouth(r, 6.5, gape * 0.8, 6, UDDER)
    r.blob(0, 11, 9, 9.5, 6, UDDER, 1)
    for _ in r.mirrored(across_x=True):
        r.carve(4.2, 10.5, 1.9, 2.4, 2.5, GULLET)
        r.carve(7.2, -3, 4.2, 4.2, 1.5, MEAT)
        with seated(r, 7.2, -3):
            eyeball(r, 3.4, RAGE if hot else SERUM)
        r.limb([(3, -4.6, 15, 1.2), (11, -7.6, 12, 1.5)], HIDE)
    r.ring(0, 15.5, 14, 3.4, 0.9, BRASS)
    r.plate(symmetric([(0, -10.5), (9, -11.5), (12, -20), (6, -23), (0, -23.5)]), 15, LINEN, 2)
    for outline in (box(-1.3, -21, 1.3, -13), box(-4, -18.3, 4, -15.7)):
        r.plate(outline, 16.7, Material("#40b060", "#288040"), 0.2)


boss.head(face, 68, 6, FACING_FRONT)


@boss.corpse
def corpse(r: Relief) -> None:
    shambles(r, 58, 4, HIDE)
    r.blob(-18, -20, -3, 22, 14, HIDE, 2, depth=6)
    r.carve(-22, -22, 10, 7, 0.01, PATCH)
    with r.at(-30, 26, 3, 2.6, 0.8):
        syringe(r, GLASS)
    with r.at(20, 6, 0, -0.9, 0.95):
        face(r, True, 5)


@boss.portrait
def portrait(r: Relief) -> None:
    for _ in r.mirrored(across_x=True):
        with r.at(66, 24, -20, -1.12, 2.0):
            arm(r, False)
        with r.at(70, 70, -14, -1.0, 1.7):
            arm(r, False)
    r.blob(0, 62, -10, 92, 66, HIDE, depth=30)
    for x, y, rx, ry in ((-66, 36, 26, 20), (-78, 60, 16, 22), (60, 30, 22, 18), (74, 82, 18, 20)):
        r.carve(x, y, rx, ry, 0.01, PATCH)
    for x in (-48, -18, 18, 48):
        r.limb([(x, 108, 8, 9), (x * 1.15, 130 - abs(x) * 0.1, 10, 5)], UDDER, 2)
    r.blob(0, 98, 6, 62, 22, UDDER, 4)
    for _ in r.mirrored(across_x=True):
        with r.at(52, 68, r.top(52, 68) - 2, 0.4, 1.7):
            womb(r)
    r.limb([(44 * sin(a), 22 + 42 * sin(a + pi / 2), 22, 5) for a in (-1.3, -0.9, -0.45, 0, 0.45, 0.9, 1.3)], LEATHER)
    r.plate(symmetric([(0, 66), (9, 68), (15, 98), (0, 100)]), 32, BRASS, 6)
    with r.at(0, -24, 20, 0.08, 3.3):
        face(r, False, 6)
