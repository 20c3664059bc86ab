"""The Renderer in her own fire, torch in one hand and supper on a fork in the other."""
from __future__ import annotations

from dataclasses import replace

import numpy as np

from art import materials as base
from art.anatomy import curve
from art.fields import Point, noise, ramp
from art.materials import Material
from art.sets.icons import palette as m
from art.sets.icons import parts as p
from art.sets.icons.sketch import Path, Sketch, points, spaced

from .brushes import bead, gloom, hollow, pen, region, splash, spray, wash
from .features import STRAP, fist, folds

OILSKIN = Material("#ffdc38", "#ecb018", 0.9, 0.015, 7, stain="#6c4410", stained=0.13, patch=7, flesh=0.35)
MASK = Material("#84909c", "#586470", 0.55, 0.02, 4)
GLOVE = MASK.tinted("#687480", "#444c58")
TANK = replace(base.ENAMEL, light="#ec3028", dark="#b81c1c", stained=0.12, patch=5)
STEEL = Material("#d0dae4", "#94a4b4", 0.8, 0.01, 4, metal=0.8)
LENS = Material("#58f0f8", "#20b8d8", 1.0, 0.0, 12, glow=0.85)
FIRE = Material("#d82c0c", "#b01808", 0.0, 0.0, 9, glow=1.0)
BANGER = Material("#d86838", "#8c3018", 1.0, 0.04, 2, flesh=0.5)
SHADE, SOOT = "#6c3808", "#20140c"
TONGUE = "0,2 -7,-1 -9,-9 -7,-17 -7,-17 -4,-13 -3,-21 3,-31 3,-31 2.6,-22 5.6,-15 8.6,-20 8.6,-20 9.6,-9 7,-1"
HOT = ((1.5, "#ff7c10"), (3.4, "#ffc020"), (6.0, "#fff0a0"))
SMOULDERING = ((1.6, "#f06010"), (4.4, "#c02808"), (8.0, "#701008"))


def _fire(s: Sketch, outline: Path, bands: tuple[tuple[float, str], ...] = HOT) -> None:
    """Each band is a colour and how far inside the outline it starts."""
    s.puff(outline, FIRE, depth=0.05)
    patch, depth = region(s, outline)
    heat = depth + noise(patch.x, patch.y * 0.3, 3, octaves=1) * np.minimum(depth * 0.16, 1)
    for level, colour in bands:
        s.relief.paint(patch, ramp(level - 0.5, level + 0.5, heat), colour, 0, 1)


def _flame(s: Sketch, x: float, y: float, size: float, turn: float) -> None:
    with s.at(x, y, turn, size / 31):
        _fire(s, TONGUE)


def _tongues(base_line: Path, heights: tuple[float, ...], lean: float) -> list[Point]:
    """The top of a fire, from left to right. Its tongues lean outward; those of odd height curl the other way."""
    places = spaced(base_line, len(heights) + 1)
    outline = [places[0][:2]]
    for (ax, ay, _), (bx, by, _), height in zip(places, places[1:], heights):
        x, y, width = (ax + bx) / 2, (ay + by) / 2, bx - ax
        curl = 1 if height % 2 else -1
        tip = (x + x * lean + curl * width * 0.12, y - height)
        left, right = ([(x + x * lean * rise + (side * girth - curl * bow) * width, y - height * rise)
                        for rise, girth, bow in ((0.3, 0.36, 0.02), (0.66, 0.15, 0.14))] for side in (-1, 1))
        outline += [*left, tip, tip, *right[::-1], (bx, by)]
    return outline


def _tanks(s: Sketch) -> None:
    for side in s.mirrored():
        with s.at(47, -14, 9):
            s.drum(0, -46, 0, -32, 3.6, m.GOLD)
            s.tube("-7,-47 7,-47", STEEL, 2.2)
            s.tube("0,-22 0,34", TANK, 15)
            for y in (-18, 14):
                s.drum(0, y - 2.4, 0, y + 2.4, 15.6, STEEL)
            if side > 0:
                p.dial(s, 5, -32, 7.5, m.GOLD)


def _torso(s: Sketch) -> None:
    s.puff("0,4 30,8 54,20 58,44 44,68 22,80 0,83 -22,80 -44,68 -58,44 -54,20 -30,8", OILSKIN, depth=0.5)
    for _ in s.mirrored():
        folds(s, ("38,36 30,52 30,68", "24,50 16,60 14,74"), SHADE)
        bead(s, "35,8,4.2 31,34,4.2 36,70,4.2", STRAP, 0.5)
        s.box(26, 38, 37, 47, m.GOLD, 1.4)
        s.patch("29,41 34,41 34,44 29,44", STRAP)
    s.relief.spot(10, 64, 26, 16, SOOT, 0.45, 1, 0)
    splash(s, 14, 52, 14)


def _arms(s: Sketch) -> None:
    for _ in s.mirrored():
        s.tube("46,28,15 58,42,14.5 64,54,12.5", OILSKIN)
        folds(s, ("58,26 48,32 40,44",), SHADE)
    s.tube("-62,54,12.5 -65,44,12.5 -66,30,11", OILSKIN)
    folds(s, ("-75,48 -65,52 -53,49",), SHADE)
    s.drum(-65, 44, -66, 28, 13.5, GLOVE, 9)
    s.tube("64,55,12.5 56,60,12", OILSKIN)
    s.drum(62, 58, 48, 54, 13, GLOVE, 9)


def _torch(s: Sketch) -> None:
    s.drum(0, 20, 0, -30, 4.2, m.GOLD)
    _flame(s, 0, -46, 50, 2)
    s.drum(0, -22, 0, -44, 6.6, MASK.tinted("#a0a8b4", "#68707c"), 9)
    for x in (-4, 0, 4):
        s.line([(x * 0.85, -28), (x * 1.1, -38)], base.EMBER, 1.1)
    for y, radius in ((-21, 7.6), (-45, 10.2)):
        s.drum(0, y + 2, 0, y - 2, radius, m.COPPER)
    fist(s, GLOVE)


def _fork(s: Sketch) -> None:
    s.tube("0,17,3.6 0,-16,3.2", base.WOOD)
    s.rod("0,-18 0,-38", STEEL, 1.7)
    with s.at(0, -8):
        for _ in s.mirrored():
            s.tube("0,-29,1.7 5,-33,1.6 5.6,-46,1.6 5.4,-61,0.4", STEEL)
        _flame(s, 9, -46, 24, -14)
        s.tube("-13,-40,5 -6,-45,6 5,-46,6 13,-42,5", BANGER)
        for x in (-8, -1, 6):
            pen(s, [(x + 2, -50, 0.3), (x + 0.5, -46, 1.1), (x - 2, -41, 0.3)], SOOT, 0.85)
    fist(s, GLOVE)


def _lens(s: Sketch, side: int) -> None:
    s.relief.blob(0, 0, 0, 12, 12, LENS, depth=3)
    s.relief.spot(0, -8, 14, 9, "#0880a8", 0.8, 1, glow=1)
    wash(s, "-9,3 -9,3 -3,-3 9,-5 9,-5 6,3 0,5", "#b8ffff", glow=0.8)
    s.relief.spot(-0.6 - side, 0.2, 3.6, 3.9, "#021820", glow=0.2)
    s.relief.spot(-0.6 - side * 2.2, -0.8, 1, 1, "#ffffff", glow=1)
    pen(s, "-9.6,3.4,0.4 -3,-3,1.2 6,-4.8,1.3 11,-7,0.3", "#021820")
    s.hoop(0, 0, 12.6, 2.2, m.COPPER)
    for _ in s.around(6):
        s.dot(12.6, 0, 0.8, STRAP)
    s.tube("-14,-4,2 -4,-11,3.6 7,-14.6,3.2 15,-13,1.4", GLOVE.tinted("#404850", "#282c34"))


def _head(s: Sketch) -> None:
    s.puff("0,-52 0,-52 18,-45 34,-28 42,-2 43,24 34,42 0,52 -34,42 -43,24 -42,-2 -34,-28 -18,-45", OILSKIN, depth=0.6)
    for _ in s.mirrored():
        folds(s, ("12,-44 24,-34 32,-20", "40,14 37,28 28,40"), SHADE)
    p.stitches(s, "0,-51 0,-42 0,-32", 4, reach=1.4)
    s.relief.spot(-24, -32, 18, 14, SOOT, 0.5, 1, 0)
    splash(s, 22, -34, 11, 0.5)
    spray(s, (18, -38), (38, -10), 16)
    opening = "0,-31 20,-25 32,-8 33,14 22,34 0,42 -22,34 -33,14 -32,-8 -20,-25"
    hollow(s, opening, 6, base.VOID)
    s.puff("0,-27 19,-22 30,-6 29,13 18,30 0,38 -18,30 -29,13 -30,-6 -19,-22", MASK, depth=0.4)
    s.tube([(x * 1.03, y, 3) for x, y in curve(points(opening), 3, closed=True)] + [(0, -31, 3)], OILSKIN)
    for side in s.mirrored():
        with s.at(15.4, -3):
            _lens(s, side)
    for _ in s.mirrored():
        with s.at(12, 24, 24):
            s.drum(0, 0, 12, 0, 6, GLOVE)
            s.drum(9, 0, 25, 0, 10, STEEL)
            s.drum(14, 0, 20, 0, 10.4, TANK)
            s.drum(24, 0, 27, 0, 8, GLOVE)
    hose = curve(points("0,32 -2,52 -16,66 -38,68 -58,58 -68,44"), 6)
    s.relief.limb([(x, y, 0, 5.4) for x, y in hose], GLOVE, ribs=3.4)
    s.puff("0,3 5,8 12,20 13,30 0,39 -13,30 -12,20 -5,8", MASK)
    s.disc(0, 26, 10, STEEL)
    s.hoop(0, 26, 10, 1.6, m.GOLD)
    for x, reach in ((-5, 3.6), (0, 6), (5, 3.6)):
        s.line([(x, 26 - reach), (x, 26 + reach)], m.VOID, 1.5)


def portrait(s: Sketch) -> None:
    _fire(s, [*_tongues("-52,-44 -32,-60 0,-67 32,-60 52,-44", (22, 26, 21, 20, 25, 21), 0.1), (0, 0)],
          SMOULDERING)
    _tanks(s)
    _torso(s)
    _arms(s)
    gloom(s, "#a02c04", 0.3)
    with s.at(-2, -20, -7):
        _head(s)
    with s.at(-66, 20, -4):
        _torch(s)
    _fire(s, [*_tongues("-68,62 -42,74 0,79 42,74 68,62", (12, 18, 11, 15, 10, 18, 13, 15, 11), 0.08), (50, 78),
              (26, 86), (0, 88), (-26, 86), (-50, 78)])
    with s.at(46, 50, 28, 0.94, flip=True):
        _fork(s)
