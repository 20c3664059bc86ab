"""The rule's own things: the tannoy and its stamps, the working line's fittings, and the great clock."""
from __future__ import annotations

from dataclasses import replace
from math import cos, pi, sin, tau

import numpy as np
from PIL import Image

from art.fields import ramp
from art.materials import ENAMEL, RUBBER, VOID, Material
from art.relief import Relief
from art.surface import Surface, centred, inside, repeat

from ..rooms.fittings import BULB
from ..rooms.model import DARK, PLATE, SOOT, letter, stripes
from .decor import PILE
from .fittings import GILT, INK, PAPER

FLUTTER_FRAMES = 12
DIAL_SQUASH = 192 / 268  # as the hours are placed
OLD_BRASS = Material("#8c7440", "#6c5830", 0.3, 0.02, 8)


def tannoy() -> Relief:
    """It points right."""
    r = Relief(52, 44)
    horn = PLATE.tinted("#e0e4d8", "#b8c0b8").clean()
    r.limb([(-18, 0, 0, 5), (-11, 0, 0, 5)], DARK)
    r.plate([(-11, -4), (0, -7), (13, -15), (13, 15), (0, 7), (-11, 4)], 1, horn, 5, puff=4)
    r.blob(13, 0, 6, 6.5, 15.5, horn, depth=1.5)
    r.spot(13.5, 0, 4.6, 12.8, "#381418")
    for y in (-8, -3, 3, 8):
        r.fill([(9.5, y - 2), (13.5, y), (9.5, y + 2)], "#fff8e8")
    return r


def necktie() -> Relief:
    """The origin is its knot."""
    r = Relief(28, 60)
    silk = replace(GILT, light="#ffd048", dark="#f0a828", glow=0.4)
    r.plate([(-2.4, 2), (2.4, 2), (6, 19), (0, 26), (-6, 19)], 0, silk, 1.2)
    for y in (7, 13, 19):
        r.stroke([(-y * 0.24, y + 1.5), (y * 0.24, y - 2)], 1, "#a82018")
    for hand in (-1, 1):
        r.plate([(0, -3), (hand * 9, -7), (hand * 10, -1), (hand * 5, 4)], 1, PAPER, 0.8)
    r.plate([(-3.6, -3), (3.6, -3), (2.2, 3), (-2.2, 3)], 2, silk, 1.2)
    return r


def time_card() -> Relief:
    r = Relief(32, 48)
    r.plate([(-10, -18), (5, -18), (10, -13), (10, 8), (0, 18), (-10, 8)], 0, replace(PAPER, glow=0.5), 0.4)
    letter(r, "IN", 0, -8, 11, "#187840")
    for x in (-5, 0, 5):
        r.spot(x, 4, 1.3, 2, INK)
    return r


def stamp(word: str, colour: str) -> Relief:
    half = 5.2 * len(word) + 8
    r = Relief(round(half) * 2 + 8, 40)
    r.box(0, 0, 0, half, 14, Material(colour, colour, 0, 0, glow=0.8), 0.3, 3)
    r.box(0, 0, 0.5, half - 2.4, 11.6, VOID, 0.1, 1.5)
    letter(r, word, 0, 0, 2 * half - 14 - word.count("I") * 3, colour)
    return r


def flutter(frame: int) -> Relief:
    """A sheet that turns over as it falls."""
    r = Relief(24, ink=0.4)
    turn = 3 * pi * frame / (FLUTTER_FRAMES - 1)
    with r.at(stretch=(1, 0.25 + 0.75 * abs(cos(turn)))):
        bend = 2.5 * sin(turn)
        r.plate([(-6 + bend, -8), (6 + bend, -8), (6 - bend, 0), (6, 8), (-6, 8), (-6 - bend, 0)], 0, PAPER, 0.2)
        for y in (-5, -2, 1, 4) if cos(turn) < 0 else ():
            r.stroke([(-4, y), (4, y)], 0.4, INK, 0.7)
    return r


def beacon() -> Relief:
    """Its glass is white, to be tinted."""
    r = Relief(28, 32)
    r.limb([(0, -4, 0, 7), (0, 4, 0, 7)], BULB)
    r.box(0, 9, 8, 10, 3.4, DARK, corner=1)
    for x in (-3.5, 3.5):
        r.limb([(x, -9, 8, 0.6), (x, 6, 8, 0.6)], DARK)
    return r


def chute() -> Relief:
    """In a west wall, over the end of a belt. The origin is where the wall meets the floor."""
    r = Relief(76, 124)
    r.box(-14, -4, 0, 18, 52, PLATE, 2, 3)
    r.box(-9, 0, 2.2, 12, 39, VOID, 0.1)
    for y in range(-33, 34, 11):
        r.plate([(-18, y - 5), (7, y - 4), (8, y + 4.5), (-18, y + 5)], 3, RUBBER.tinted("#585860", "#404048"), 1)
    r.box(-25, -4, 5, 6, 52, ENAMEL, 1)
    stripes(r, -25, -4, 6, 52)
    return r


def numeral(hour: int) -> Relief:
    r = Relief(56, ink=0.3)
    with r.at(stretch=(1, 0.84)):
        r.disc(0, 0, 0, 25, GILT)
        r.spot(0, 0, 22, 22, "#182030")
        letter(r, str(hour), 0, 0, {1: 8.5, 11: 20, 10: 27, 12: 26}.get(hour, 16), "#fff0c0")
    return r


def cog() -> Relief:
    r, teeth = Relief(108, ink=0.6), 16
    r.plate([(radius * cos(tau * (tooth + step) / teeth), radius * sin(tau * (tooth + step) / teeth))
             for tooth in range(teeth) for step, radius in ((0, 43), (0.15, 50), (0.4, 50), (0.55, 43))], 0, OLD_BRASS)
    for spoke in range(5):
        r.hole(25 * cos(spoke * tau / 5), 25 * sin(spoke * tau / 5), 11)
    r.disc(0, 0, 1.5, 8, OLD_BRASS, hole=3)
    return r


def dial() -> Image.Image:
    """Its middle is leaded glass, through which the works are seen, and which must not look like a pit."""
    s = centred(680, 492, 750, 2)
    y = s.y / DIAL_SQUASH
    radius, angle = np.hypot(s.x, y), np.arctan2(y, s.x)
    brass = s.mottled("#887040", "#64502c", 20)
    s.paint(1, "#30405c", 0)
    s.paint(ramp(0.3, 0.9, np.sin((s.x + s.y * 1.6) / 17) * np.sin((s.x + s.y * 1.6) / 41)) * 0.4, "#7088a8")
    leading = np.minimum(abs(repeat(angle + pi / 12, pi / 6)) * radius - 1.2, abs(radius - 92) - 1.4)
    s.slab(np.minimum(leading, radius - 46), 1, brass * 0.75, 1, 0.2)
    s.slab(abs(radius - 238) - 92, 2, "#1e273d", 2, 0.15)
    s.paint(inside(np.sin(angle * 60 + np.sin(radius * 0.12) * 1.5), 0.5) * inside(abs(radius - 188) - 34) * 0.3,
            "#34446c")
    minute, hour = abs(repeat(angle + pi / 60, pi / 30)) * radius, abs(repeat(angle + pi / 12, pi / 6)) * radius
    s.paint(inside(np.maximum(minute - 1.4, abs(radius - 310) - 6), 0.4) * 0.7, "#98a0a0")
    s.slab(np.maximum(hour - (radius - 150) * 0.06, abs(radius - 190) - 36), 2.4, brass * 0.8, 1, 0.3)
    for at, half in ((329, 7), (301, 0.8), (228, 1.6), (148, 5)):
        s.slab(abs(radius - at) - half, 3, brass, 2, 0.4)
    s.tube(np.hypot(radius - 329, repeat(angle, pi / 24) * radius), 3, 4.4, brass * 1.2)
    return s.render(inside(radius - 337, 0.6) * np.maximum(s.cover, 0.5))


def verge() -> Image.Image:
    """Beside a belt, which lies below it: torn carpet, floorboards and a grating over something hot."""
    s = Surface(128, 30, 751, 3)
    s.paint(1, "#140c08", 0)
    s.emit(ramp(15, 24, s.y) * (0.5 + 0.2 * s.noise(24)), "#b05810")
    s.slab(np.minimum(abs(repeat(s.x, 8)) - 2.4, abs(s.y - 22) - 0.9), 0, s.mottled("#586068", "#404448", 8), 0.8)
    s.slab(s.y - 17, 1, "#a88820", 0.8, 0.1)
    s.paint(inside(abs(repeat(s.x + s.y, 16)) - 4) * inside(s.y - 17), SOOT)
    torn = s.y - 9 + s.noise(7, 2) * 1.3
    s.slab(torn - 1.4, 2, "#685c40", 0.5, 0)
    s.slab(torn, 2.5, s.mottled(*PILE, 12) * 0.8, 3, 0)
    return s.render(ramp(0, 5, s.y))
