"""The Scald: the scalding vat got up on its trotters, with the hog still in it."""
from __future__ import annotations

from math import pi, tau
from random import Random

from art.anatomy import bone, rivets
from art.fields import polar
from art.materials import BONE, BRASS, EMBER, GULLET, IRON, MEAT, STEEL, Material
from art.relief import Relief

from .boss import Boss
from .kit import AMBER, FACING_FRONT, RAGE, SOOT, around, cord, eyeball, gauge, mouth, pipe, seated, shambles, skull

COPPER = Material("#e88c50", "#98482a", 0.9, 0.07, 2.5, stained=0.18, stain="#2c8070")
BROTH = Material("#e8e070", "#98a030", 1.0, 0.1, 3, glow=0.5)
BOILED = Material("#f8a494", "#d0605c", 0.7, 0.07, 2, stained=0.1, veins=0.15, stain="#a02020")
BLISTER = Material("#fff0c0", "#e8c080", 1.0, 0.0)
boss = Boss("the_scald", glow="#e8e060")


def bubbles(r: Relief, rx: float, ry: float, count: int, liquid: Material) -> None:
    dice = Random(9)
    for i in range(count):
        x, y = polar(dice.uniform(0.5, 0.95), dice.uniform(0, tau))
        size = dice.uniform(0.035, 0.11) * rx
        if i % 3:
            r.blob(x * rx, y * ry, 0.5, size, size, liquid, 0.4)
        else:
            r.ring(x * rx, y * ry, 0.8, size, size * 0.25, BLISTER)


@boss.part(84, enrages=True)
def broth(r: Relief, hot: bool) -> None:
    r.disc(0, 0, 0, 39, EMBER if hot else BROTH)
    bubbles(r, 35, 35, 46, EMBER if hot else BROTH)
    bone(r, (-26, -14), (-30, 0), 1, 1.6)
    with r.at(4, 28, 0, 2.4, 0.42):
        skull(r)
    with r.at(20, -22, 1):
        eyeball(r, 3.2)


def valve(r: Relief, radius: float) -> None:
    for _ in around(r, 5):
        r.limb([(0, 0, 0, radius * 0.14), (radius, 0, 0, radius * 0.12)], IRON)
    r.ring(0, 0, 0.5, radius, radius * 0.2, MEAT)
    r.blob(0, 0, 1, radius * 0.28, radius * 0.28, BRASS)


@boss.part(136, enrages=True)
def body(r: Relief, hot: bool) -> None:
    for _ in r.mirrored():
        with r.at(-38, 14, 0, pi - 0.4):
            pipe(r, 25, 5, COPPER)
        r.ring(-4, 52, 0, 10, 2.4, IRON)
    r.ring(0, 0, 0, 43, 7, COPPER)
    r.ring(0, 0, 5.5, 38.5, 2.4, BRASS)
    rivets(r, [polar(45, i * tau / 24) for i in range(24)], 1.2, STEEL)
    with r.at(-45, 0, 8):
        gauge(r, 7.5, 0 if hot else -2.4)
    for _ in r.mirrored():
        with r.at(-28, 36, 9):
            valve(r, 6.5)


@boss.part(64)
def trotter(r: Relief) -> None:
    for _ in r.mirrored():
        r.limb([(19, 2.6, 0, 3.4), (28, 3.8, 0, 0.8)], SOOT)
    r.limb([(0, 0, 0, 9), (10, 0, 1, 7), (18, 0, 1, 5.2)], BOILED, 1)


@boss.part(108, enrages=True)
def ladle(r: Relief, hot: bool) -> None:
    r.limb([(14, 3, 2, 1.7), (36, 0, 2, 1.5)], STEEL)
    r.blob(42, 0, 1, 8, 8, EMBER if hot else BROTH, depth=1.5)
    r.ring(42, 0, 2, 8.5, 1.8, STEEL)
    r.limb([(0, 0, 2, 7), (10, 4, 3, 5.6), (19, 2.5, 3, 4)], BOILED, 1)
    for y in (0.4, 4.4):
        r.limb([(20, y, 4, 2.4), (26, y - 0.6, 4, 0.7)], SOOT)


def face(r: Relief, hot: bool, gape: float) -> None:
    for _ in r.mirrored(across_x=True):
        r.plate([(7, -15), (17, -23), (27, -21), (25, -11), (16, -5)], 4, BOILED, 3)
        r.carve(19, -15, 4.5, 3, 1.5, MEAT, angle=-0.7)
        r.blob(10, 7, 2, 10, 10, BOILED, 2)
    r.blob(0, 14 + gape * 0.7, 2, 11, 7, BOILED, 1)
    r.blob(0, -3, 3, 17, 15, BOILED, 3, depth=11)
    with r.at(0, 13 + gape * 0.5, 11):
        mouth(r, 9, 2 + gape * 0.7, 7, throat=BROTH if gape else GULLET)
    for y in (-13, -10.5, -1.5):
        cord(r, [(-6, y + 1), (0, y), (6, y + 1)], 1.2, BOILED)
    r.blob(0, 5, 13, 8.2, 6, BOILED, depth=3)
    for _ in r.mirrored(across_x=True):
        r.carve(3.2, 5, 1.8, 2.6, 2.5, GULLET)
        r.carve(8.5, -4.5, 3.8, 3.2, 1.5, GULLET)
        with seated(r, 8.5, -4.3):
            eyeball(r, 2.8, RAGE if hot else AMBER)
        r.limb([(4, -5.6, 14.5, 1.3), (13, -9, 11, 1.6)], BOILED)
        r.limb([(9, 14 + gape * 0.5, 12, 2.4), (14, 10, 14, 1.9), (15.5, 2, 16, 0.2)], BONE)
    for x, y, size in ((-13, 3, 1.9), (-16, 8, 1.3), (5, -14, 2), (9, -12.5, 1.2), (17, 9, 1.6), (-8, -13, 1.2)):
        r.blob(x, y, r.top(x, y) - 0.4, size, size, BLISTER)


boss.head(face, 64, 6, FACING_FRONT)


@boss.corpse
def corpse(r: Relief) -> None:
    shambles(r, 56, 9, BOILED)
    for start, x, y in ((1.6, -6, 2), (3.9, 2, -6)):
        r.limb([(*polar(38, start + i * 0.22, x, y), -2, 6) for i in range(8)], COPPER)
    with r.at(26, 22, 0, 0.7):
        trotter(r)
    with r.at(-30, -30, 4):
        valve(r, 7)
    with r.at(6, 0, 0, -2.2, 0.95):
        face(r, True, 0)


@boss.portrait
def portrait(r: Relief) -> None:
    for _ in r.mirrored(across_x=True):
        with r.at(54, 90, -20, 1.1, 1.6):
            trotter(r)
        with r.at(70, 30, -30, -1.42):
            pipe(r, 128, 9, COPPER, BROTH)
        r.ring(104, 56, -10, 19, 4.5, IRON)
    r.blob(0, 56, -12, 98, 68, COPPER, depth=26)
    r.blob(0, 22, 14, 94, 30, BROTH, depth=1)
    with r.at(0, 22, 15):
        bubbles(r, 88, 26, 60, BROTH)
    for _ in r.mirrored(across_x=True):
        with r.at(50, 8, 12, -0.85, 2.15):
            ladle(r, False)
    r.limb([(x * 96, 22 + y * 32, 16 + max(0.0, y) * 8, 6) for x, y in (polar(1, i * tau / 32) for i in range(33))],
           BRASS)
    for x, length in ((-62, 30), (-40, 16), (48, 38), (72, 14)):
        cord(r, [(x, 48 - abs(x) * 0.08), (x, 52 + length)], 3.6, BROTH)
    rivets(r, [(x * 86, 52 + y * 50) for x, y in (polar(1, 0.3 + i * 0.254) for i in range(11))], 2.6, STEEL)
    with seated(r, 0, 82):
        gauge(r, 17, 0)
    with r.at(0, -34, 18, -0.07, 3.0):
        face(r, False, 6)
