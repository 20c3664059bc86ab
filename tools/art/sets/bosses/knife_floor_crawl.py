"""Knife Floor Crawl: a flayed centipede that walks on the contents of a knife drawer."""
from __future__ import annotations

from math import pi

from art.anatomy import rivets
from art.materials import BONE, BRASS, EMBER, GULLET, LEATHER, MEAT, STEEL, Material
from art.relief import Relief

from .boss import Boss
from .kit import EDGE, FACING_FRONT, RAGE, cleaver, knife, mouth, seated, shambles, symmetric

SHELL = Material("#7c98a8", "#3c5060", 0.9, 0.03, 4, stained=0.18, stain="#5a1014")
VENOM = Material("#c8fff0", "#40d0c0", 1.0, 0.0, glow=0.9)
boss = Boss("knife_floor_crawl", glow="#50d8e0")


def scute(r: Relief, width: float) -> None:
    """One plate of the back, overlapping the next toward -x."""
    r.blob(-2, 0, -2, width * 0.55, width * 1.04, MEAT, depth=width * 0.25)
    r.blob(1, 0, 0, width * 0.45, width, SHELL, depth=width * 0.36)
    rivets(r, [(2, width * k) for k in (-0.75, -0.42, 0.42, 0.75)], width / 26 + 0.2)
    r.limb([(width * 0.2, 0, width * 0.36, width * 0.13), (-width * 0.6, 0, width * 0.5, 0.2)], BONE)


def stuck_knife(r: Relief, length: float, hot: bool) -> None:
    r.limb([(-length * 0.3, 0.5, 0, length * 0.07), (0, 0.5, 0, length * 0.06)], LEATHER)
    knife(r, length, STEEL, EMBER if hot else EDGE)


@boss.part(104, enrages=True)
def body(r: Relief, hot: bool) -> None:
    for i, (x, width) in enumerate(((-26, 27), (-12, 33), (3, 34), (16, 27))):
        with r.at(x, 0, i * 2.2):
            scute(r, width)
    for _ in r.mirrored():
        for x, y, angle, length in ((4, 15, 2.2, 27), (-10, 15, 2.45, 30), (-22, 11, 2.7, 25)):
            with r.at(x, y, 20, angle):
                stuck_knife(r, length, hot)


@boss.part(64)
def segment(r: Relief) -> None:
    for _ in r.mirrored():
        with r.at(0, 12, -3, 2.0):
            knife(r, 19)
    with r.at(-6, 0):
        scute(r, 16)
    with r.at(3, 0, 1.5):
        scute(r, 19)


@boss.part(84, enrages=True)
def tail(r: Relief, hot: bool) -> None:
    for _ in r.mirrored():
        with r.at(-4, 3, -1, pi - 0.28):
            knife(r, 34, STEEL, EMBER if hot else EDGE)
    scute(r, 12)


@boss.part(108, enrages=True)
def leg(r: Relief, hot: bool) -> None:
    with r.at(23, -1, 1, 0.55):
        knife(r, 31, STEEL, EMBER if hot else EDGE)
    r.limb([(0, 0, 0, 5.5), (9, -2, 2, 5.6), (19, -2, 3, 3)], MEAT, 1)
    r.limb([(3, -1, 5, 1.2), (20, -2, 5, 1.6)], BONE)
    r.blob(21, -1.5, 4, 4, 4, BONE)
    rivets(r, [(21, -1.5)], 1.5, BRASS)


@boss.part(76)
def mandible(r: Relief) -> None:
    with r.at(8, 0):
        cleaver(r, 24)


def face(r: Relief, hot: bool, gape: float) -> None:
    r.blob(0, 3, 0, 15, 15, MEAT, depth=7)
    with seated(r, 0, 9):
        mouth(r, 8.5, 2.5 + gape, 7)
    r.plate(symmetric([(0, 4), (6, 0), (15, 2), (19, -8), (23, -21), (12, -14), (6, -17), (0, -23)]), 7, SHELL, 5)
    for _ in r.mirrored(across_x=True):
        for x, y, radius in ((5.5, -5, 3.3), (12, -5, 2.3), (10, -10.5, 1.8), (4, -12, 1.5)):
            r.carve(x, y, radius * 1.3, radius * 1.3, 1, GULLET)
            r.blob(x, y, r.top(x, y), radius, radius, RAGE if hot else VENOM)
        r.limb([(1, -6, 13, 0.9), (9, -9, 12.5, 0.9)], STEEL)


boss.head(face, 56, 3.5, FACING_FRONT)


@boss.corpse
def corpse(r: Relief) -> None:
    shambles(r, 52, 3, MEAT)
    for x, y, angle in ((-26, -18, 0.6), (-10, -28, 0.1), (18, 22, 2.2)):
        with r.at(x, y, 1, angle):
            scute(r, 17)
    for x, y, angle in ((10, -6, -0.6), (-18, 18, 2.3), (22, 4, 0.3), (-2, 24, 1.4), (-30, 0, 3.3)):
        with r.at(x, y, 4, angle):
            stuck_knife(r, 30, False)


@boss.portrait
def portrait(r: Relief) -> None:
    for i, (x, y, size) in enumerate(((44, -92, 1.0), (22, -84, 1.3), (6, -62, 1.6), (0, -34, 1.9))):
        with r.at(x, y, i * 9 - 40, pi / 2 + 0.9 - i * 0.3, size):
            for _ in r.mirrored():
                with r.at(0, 17, -4, 1.75 - i * 0.12, 0.85):
                    leg(r, False)
            scute(r, 27)
    for _ in r.mirrored(across_x=True):
        with r.at(34, 6, -6, -0.1, 1.9):
            leg(r, False)
        with r.at(34, 34, 0, 0.35, 1.9):
            leg(r, False)
        with r.at(46, 66, 30, 1.62):
            cleaver(r, 62)
    with r.at(0, 24, 10, scale=3.1):
        face(r, False, 3.5)
