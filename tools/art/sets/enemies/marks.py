"""What a creature wears or stands in while something is true of it. All fit a hit radius of 20."""
from __future__ import annotations

from dataclasses import replace
from math import pi, tau

from art.anatomy import chain, curve, rivets
from art.fields import polar
from art.materials import BLOOD, BRASS, CHROME, EMBER, FROST, IRON, STEEL, Material
from art.relief import Relief

GOLD = replace(BRASS, light="#ffe070", dark="#e0a028", glow=0.5)


def regalia(radius: float, x: float) -> Relief:
    """A crown of gilded blades, drawn over any frame of an elite."""
    r = Relief(80, 64)
    with r.at(x, scale=radius / 22):
        turns = [pi + i * 0.72 for i in range(-2, 3)]
        for turn, length in zip(turns, (8, 10, 13, 10, 8)):
            with r.at(angle=turn):
                r.plate([(5.5, -2.8), (6 + length, 0), (5.5, 2.8)], 0, GOLD, 2.6)
        r.ring(0, 0, 2, 6, 1.7, GOLD, arc=(1.2, tau - 1.2))
        rivets(r, [(-6.4, 0)], 1.9, EMBER.tinted("#ff5030", "#c01010"))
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
    r = Relief(72)
    for i in range(8):
        turn = (i + 0.5) * tau / 8
        r.limb([(*polar(13, turn), 12, 1), (*polar(23, turn), 9, 1.2), (*polar(30, turn), 1, 1.2)], CHROME)
    r.ring(0, 0, 12, 13, 1.1, CHROME)
    r.ring(0, 0, 1, 30, 2.2, STEEL)
    rivets(r, [polar(30, i * tau / 8) for i in range(8)], 1.3)
    return r


MARKS = (ice, gashes, shackles, note, cage)
