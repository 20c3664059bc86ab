"""The Foreman: first the man, then the man strapped into the line, and last the time clock that he has become."""
from __future__ import annotations

from functools import partial
from math import pi, tau

from art.anatomy import chain, hook, rivets, stitches
from art.fields import polar
from art.materials import BLOOD, BRASS, EMBER, GULLET, IRON, LEATHER, MEAT, STEEL, Material
from art.relief import Relief

from .boss import Boss
from .kit import (AMBER, EDGE, FACING_FRONT, PAINT, RAGE, SOOT, WHITE_HOT, around, box, chevrons, cord, entrail,
                  eyeball, fist, gauge, mouth, pipe, saw, seated, shambles, skull, symmetric)

RUDDY = Material("#e8a484", "#b06458", 0.4, 0.05, 2, stained=0.1, veins=0.12, stain="#7a1820")
SHIRT = Material("#a4bcd4", "#64788c", 0.1, 0.1, 4, stained=0.14, stain="#6a1018")
VEST = Material("#ff7c1c", "#d04c0c", 0.15, 0.06, 3, stained=0.1, stain="#5a1010")
TAPE = Material("#f0f4e8", "#c0c8c0", 0.9, 0.0, glow=0.25)
HARD_HAT = Material("#ffd830", "#e0a414", 1.0, 0.01, 6, stained=0.08)
DIAL = Material("#f4ecd0", "#d0bc90", 0.4, 0.02, 8, stained=0.14, stain="#7a1010", glow=0.15)
WHISKERS = Material("#585050", "#302828", 0.1, 0.25, 0.6)
boss = Boss("the_foreman", glow="#ff4020")


def hard_hat(r: Relief) -> None:
    r.blob(0, -8, 11, 17.5, 4.2, HARD_HAT, depth=2.5)
    r.blob(0, -15, 8, 14, 10, HARD_HAT, depth=8)
    for x in (-6.5, 0, 6.5):
        cord(r, [(x * 0.7, -23), (x, -17), (x * 1.1, -11)], 1.1, HARD_HAT)
    r.ring(0, -13, 17, 3.6, 1, STEEL)
    r.blob(0, -13, 17, 3, 3, WHITE_HOT, depth=1)


def face(r: Relief, hot: bool, gape: float) -> None:
    r.blob(0, 11 + gape * 0.7, 0, 13, 8, RUDDY)
    r.blob(0, -1, 2, 13, 13, RUDDY, 2, depth=9)
    for _ in r.mirrored(across_x=True):
        r.blob(13.5, -1, 2, 2.4, 4, RUDDY)
        r.blob(8, 6, 4, 6.2, 7, RUDDY, 1.5)
    r.blob(0, 15 + gape, 5, 5.5, 3.4, RUDDY, 1)
    if hot:
        r.carve(-7, 2, 6, 9, 0.8, MEAT)
    with r.at(0, 10 + gape * 0.5, 9.5):
        mouth(r, 7, 2 + gape * 0.65, 7, RUDDY)
    for _ in r.mirrored(across_x=True):
        r.carve(5.6, -1, 3.8, 2.8, 1.5, GULLET)
        with seated(r, 5.6, -0.8):
            eyeball(r, 2.4, RAGE if hot else AMBER)
        r.limb([(1.8, -1.8, 11.5, 1.2), (10, -4.6, 9.5, 1.4)], WHISKERS)
        r.limb([(1, 6, 11.5, 1.7), (6, 6.6, 11, 2), (9.5, 11, 9.5, 0.9)], WHISKERS)
    r.blob(0, 3, 11, 3.2, 3, RUDDY)
    stitches(r, [(10, -1), (11, 6)], 3, 1.2)
    r.limb([(4, 10.5, 12, 1.5), (14, 15, 14, 1.7)], LEATHER)
    r.blob(15, 15.4, 14.6, 1.8, 1.8, EMBER)
    hard_hat(r)


boss.head(face, 60, 5, FACING_FRONT)


def pauldron(r: Relief) -> None:
    """Three lapped plates; its spikes point toward +y."""
    for angle, length in ((0.9, 25), (1.57, 29), (2.25, 25)):
        r.limb([(*polar(10, angle), 3, 4), (*polar(length, angle), 5, 0.2)], EDGE)
    for layer, (half, top, bottom) in enumerate(((14, 0, 15), (17, -6, 8), (19, -12, 1))):
        r.plate([(-half, top), (half, top), (half - 2, bottom - 3), (0, bottom), (2 - half, bottom - 3)],
                5 + layer * 2.5, STEEL, 2)
        rivets(r, [(4 - half, bottom - 5), (half - 4, bottom - 5)], 1.3)


@boss.part(144)
def body(r: Relief) -> None:
    for _ in r.mirrored():
        chain(r, [(-30, 16), (-45, 24)], 0, 4.2, STEEL)
        hook(r, -45, 24, 0, 20, 2.7)
    r.blob(10, 0, -4, 38, 39, SHIRT, depth=16)
    for _ in r.mirrored():
        r.blob(-6, 33, 2, 17, 15, SHIRT, 3)
    r.blob(-11, 0, 3, 34, 39, VEST, depth=16)
    for _ in r.mirrored():
        r.blob(12, 19, 5, 24, 11, VEST, 2, depth=9, angle=-0.15)
        for y in (19, 21.5):
            cord(r, [(-33, y - 4), (-20, y), (0, y + 2), (18, y + 1), (31, y - 3)], 1.6, TAPE)
    for x in (-27, -24.5):
        cord(r, [(x + 2, -17), (x, 0), (x + 2, 17)], 1.6, TAPE)
    cord(r, [(22, 0), (45, 0)], 2.6, BLOOD)
    r.splatter(18, 20, 14, amount=0.45)
    r.carve(-27, 0, 17, 17, 2, MEAT, lumpy=0.15)
    with r.at(-28, 0, 20):  # The clock that he will become is already growing out of his back.
        cog(r, 16, 10)
        with r.at(z=2):
            gauge(r, 10.5, 2.2)
    for _ in r.mirrored():
        with r.at(-7, 37, 16):
            pauldron(r)


def sleeve(r: Relief) -> None:
    r.limb([(14, 6, 0, 8), (22, 4, 1, 8), (32, 0, 2, 5.5)], RUDDY, 1)
    r.limb([(0, 0, 1, 10), (10, 5, 1, 9)], SHIRT, 1)
    r.blob(14, 6, 1, 3.4, 10, SHIRT, depth=10)


def bolt_gun(r: Relief) -> None:
    r.limb([(20, 0, 0, 1.8), (36, 0, 0, 1.6)], EDGE)
    r.limb([(0, 0, 0, 6.4), (22, 0, 0, 5.4)], IRON)
    for x in (2, 8, 23):
        r.blob(x, 0, 0, 2, 7.2, BRASS, depth=7.2)
    with r.at(15, 0, 5.5):
        gauge(r, 3.6, -0.4)


def stamp(r: Relief) -> None:
    r.disc(0, 0, 0, 15, MEAT, 1)
    r.disc(0, 0, 1.5, 13, BRASS, 2)
    r.ring(0, 0, 3, 9.5, 1, SOOT)
    rivets(r, [polar(11.4, i * tau / 10) for i in range(10)], 0.7, SOOT)


@boss.part(140)
def gun_arm(r: Relief) -> None:
    sleeve(r)
    with r.at(35, 0, 2):
        fist(r, 7.5, RUDDY)
    with r.at(31, -3, 8):
        bolt_gun(r)


@boss.part(120)
def stamp_arm(r: Relief) -> None:
    with r.at(41, 0, -4):
        stamp(r)
    sleeve(r)
    with r.at(38, 0, 3):
        fist(r, 7.5, RUDDY)


@boss.part(140)
def gantry(r: Relief) -> None:
    for _ in r.mirrored():
        with r.at(-40, 12, 0, pi - 0.15):
            pipe(r, 27, 5.5, STEEL, EMBER)
        r.limb([(-36, 22, 2, 5), (-28, 44, 2, 5)], IRON)
        r.blob(-27, 44, 3, 9, 9, SOOT)
        r.ring(-27, 44, 8, 6, 1.4, BRASS)
    r.plate([(-50, -20), (-42, -31), (-24, -31), (-20, 0), (-24, 31), (-42, 31), (-50, 20)], 6, IRON, 3)
    with r.at(-40, -24, 8.6, pi / 2):
        chevrons(r, 49, 7)
    for _ in r.mirrored():
        r.ring(-31, 20, 9, 5, 1.4, STEEL)
        r.blob(-31, 20, 9, 4.4, 4.4, RAGE)
        with r.at(-34, 7, 9, 0.2):
            entrail(r, 24, 3.8, 2)


@boss.part(128)
def boom(r: Relief) -> None:
    r.limb([(22, 14, 0, 2), (56, 0, 0, 2)], EDGE)
    r.limb([(0, 0, 1, 5), (22, 16, 1, 4.4)], PAINT)
    r.limb([(22, 16, 1, 4.4), (40, 7, 1, 3.8)], PAINT)
    r.limb([(4, -3, 3, 1.1), (20, 5, 3, 1.1), (38, 3, 3, 1.1)], SOOT)
    for x, y, radius in ((22, 16, 6), (56, 0, 4)):
        r.blob(x, y, 3, radius, radius, SOOT, depth=3.5)
        rivets(r, [(x, y)], 2)


@boss.part(48)
def buzz_saw(r: Relief) -> None:
    saw(r, 21, 12)
    rivets(r, [polar(10, i * tau / 4) for i in range(4)], 1.8, GULLET)


def cog(r: Relief, radius: float, count: int) -> None:
    tooth = ((0, 0.87), (0.14, 1), (0.42, 1), (0.56, 0.87))
    r.plate([polar(radius * k, (i + t) * tau / count) for i in range(count) for t, k in tooth], 0, BRASS, 2)
    rivets(r, [polar(radius * 0.8, i * tau / count) for i in range(count)], radius / 45, SOOT)


boss.add("cog", 128, partial(cog, radius=61, count=18))


@boss.part(112)
def dial(r: Relief) -> None:
    for _ in around(r, 24):
        r.limb([(42, -4, 1, 5), (49, 4, 1, 4)], MEAT, 1)
    r.disc(0, 0, 6, 43, DIAL, 1)
    r.ring(0, 0, 6, 43.5, 2.6, SOOT)
    for hour in around(r, 12):
        r.plate([(41, -2.6), (41, 2.6), (29 if hour % 3 == 0 else 34, 0)], 7, SOOT, 0.8)
    for crack in ([(12, 10), (22, 16), (25, 25), (31, 27)], [(-14, -8), (-24, -16), (-33, -15)],
                  [(-6, 16), (-12, 26), (-10, 36)]):
        cord(r, crack, 0.8, EMBER)


@boss.part(152)
def hand(r: Relief) -> None:
    r.plate([(10, -2), (46, -2), (50, -8), (56, -4), (74, 0), (56, 4), (50, 8), (46, 2), (10, 2)], 0, SOOT, 1.5)
    r.plate([(51, -4), (68, 0), (51, 4)], 1.4, EDGE, 1.5)


def bare_skull(r: Relief, gape: float) -> None:
    with r.at(0, 2, 0, scale=1.45):
        skull(r, RAGE, gape)
    with r.at(1, -3, 1, 0.22, 1.05):
        hard_hat(r)


boss.add("skull", 68, partial(bare_skull, gape=0.5))
boss.add("skull_tell", 80, partial(bare_skull, gape=6))


@boss.corpse
def corpse(r: Relief) -> None:
    shambles(r, 60, 10, VEST)
    with r.at(-24, -22, 0):
        cog(r, 24, 10)
    with r.at(30, 26, 0):
        cog(r, 15, 8)
    r.plate([(0, 0), *(polar(38, 1.5 + i * 0.2) for i in range(8))], 3, DIAL, 1)
    with r.at(-14, 14, 5, -0.7):
        hand(r)
    with r.at(6, 2, 6, 0.5, 1.2):
        skull(r, gape=4)
    with r.at(26, -22, -6, 1.0):
        hard_hat(r)


@boss.portrait
def portrait(r: Relief) -> None:
    with r.at(0, -28, -60, scale=1.8):
        cog(r, 61, 18)
    with r.at(0, -28, -56, scale=1.85):
        dial(r)
    for _ in r.mirrored(across_x=True):
        with r.at(106, -58, -30):
            saw(r, 32, 12)
        with r.at(84, 36, -26, -1.34, 1.72):
            boom(r)
        chain(r, [(128, -30), (128, 30)], -16, 6)
        hook(r, 128, 26, -14, 30, pi / 2)
    r.blob(0, 76, -20, 84, 58, SHIRT, depth=26)
    for _ in r.mirrored(across_x=True):
        r.limb([(72, 44, -12, 26), (100, 88, -8, 21)], SHIRT, 4)
        r.plate([(24, 14), (62, 20), (70, 60), (68, 120), (22, 130), (16, 70)], 6, VEST, 6)
        r.plate([(38, 18), (50, 20), (52, 122), (40, 125)], 11, TAPE, 0.6)
        r.plate(box(21, 86, 66, 97), 11.3, TAPE, 0.6)
        r.limb([(104, 94, 2, 18), (80, 110, 12, 14)], RUDDY, 2)
    r.plate(symmetric([(0, 40), (7, 42), (5, 54), (11, 104), (0, 118)]), 8, BLOOD, 3)
    with r.at(-72, 106, 26, scale=1.8):
        stamp(r)
    with r.at(-74, 106, 32, -0.3):
        fist(r, 17, RUDDY)
    with r.at(76, 104, 26, -1.25, 2.2):
        bolt_gun(r)
    with r.at(76, 110, 36, pi + 0.3):
        fist(r, 17, RUDDY)
    with r.at(0, -20, 10, -0.05, 3.3):
        face(r, False, 3.5)
