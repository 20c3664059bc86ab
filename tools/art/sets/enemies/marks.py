"""What a creature wears or stands in while something is true of it. All fit a hit radius of 20."""
from __future__ import annotations

from dataclasses import replace
from math import pi

from art.anatomy import chain, curve, rivets
from art.fields import polar
from art.materials import BLOOD, BRASS, CHROME, EMBER, FROST, IRON, STEEL, Material
from art.relief import Relief

GOLD = replace(BRASS, light="#ffe070", dark="#e0a028", glow=0.5)


def crown() -> Relief:
    """An elite's. It stands on the origin."""
    r = Relief(40, ink=1.0)
    r.plate([(-8, 2), (-11, -10), (-5, -5), (0, -13), (5, -5), (11, -10), (8, 2), (0, 3)], 0, GOLD, 2.4)
    for x, y in ((-11, -10), (0, -13), (11, -10)):
        r.blob(x, y, 1, 1.7, 1.7, GOLD)
    rivets(r, [(0, -2)], 2.2, EMBER.tinted("#ff5030", "#c01010"))
    return r


def ice() -> Relief:
    r = Relief(52, ink=0.4)
    for turn in (0.9, 2.3, 3.4, 4.9):
        for lean, length in ((-0.6, 7), (0.6, 6), (0, 11)):
            with r.at(*polar(11, turn), length / 4, turn + lean):
                r.plate([(0, 0), (length * 0.6, -2), (length, 0), (length * 0.6, 2)], 0, FROST, 2)
    return r


def gashes() -> Relief:
    r = Relief(32, ink=0.5)
    for x in (-7, -2, 3):
        r.limb(curve([(x - 3, -9, 0, 0.2), (x + 0.6, 0, 0, 1.5), (x + 2, 9, 0, 0.2)]),
               replace(BLOOD, light="#ff2830", dark="#c00c18", glow=0.5))
    return r


def shackles() -> Relief:
    r = Relief(56)
    for _ in r.mirrored():
        chain(r, [(-18, -16), (18, 16)], 0, 4, STEEL.clean())
        for end in (-1, 1):
            r.disc(18 * end, 16 * end, 2, 3.2, IRON)
            rivets(r, [(18 * end, 16 * end)], 1.4, CHROME)
    return r


def note() -> Relief:
    r, lilac = Relief(20), Material("#d0c0ff", "#a48cff", glow=0.8)
    r.blob(-2, 4, 0, 3, 2.3, lilac, angle=-0.4)
    r.limb([(0.3, 3.5, 0, 0.8), (0.3, -6, 0, 0.8), (4, -3, 0, 1.2), (4, 0, 0, 0.4)], lilac)
    return r


def cage() -> Relief:
    """A birdcage, over a standing figure."""
    r = Relief(72, 104)
    for x in (-28, -19, 19, 28):
        r.limb(curve([(0, -46, 0, 1), (x * 0.75, -38, 0, 1.1), (x, -16, 0, 1.2), (x, 28 - abs(x) / 4, 0, 1.2)]), CHROME)
    r.ring(0, 20, 2, 29, 2, STEEL, ry=8, arc=(0, pi))
    r.blob(0, -46, 2, 3, 3, CHROME)
    return r


MARKS = (crown, ice, gashes, shackles, note, cage)
