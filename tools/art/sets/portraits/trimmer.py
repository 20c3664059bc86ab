"""The Trimmer before a fan of knives, smirking at what is on the end of hers, over a ribbon of bacon."""
from __future__ import annotations

from dataclasses import replace

import numpy as np

from art import materials as base
from art.anatomy import curve, eye as eyeball
from art.fields import ramp
from art.materials import Material
from art.sets.icons import palette as m
from art.sets.icons.sketch import Sketch, crease, points, spaced

from .brushes import GORE, INK, backlight, bead, drips, gloom, pen, region, splash, spray, wash
from .features import eye, fist, folds

SKIN = Material("#9c6040", "#804830", 0.28, 0.008, 7, flesh=0.6, glow=0.12)
LIPS = Material("#702840", "#54182c", 0.7, 0.01)
HAIR = Material("#ffffff", "#c0c8e0", 0.6, 0.005, 4, fibre=0.3, glow=0.2)
LINEN = Material("#fffcf4", "#e0e0e4", 0.08, 0.025, 8, glow=0.16)
DENIM = Material("#4c9cf8", "#3070d0", 0.1, 0.03, 4)
MAIL = Material("#e8f0f8", "#a8b8c8", 0.9, 0.0, metal=0.6, glow=0.1)
BLADE = Material("#e0eaf4", "#b0c0d4", 0.8, 0.004, 7, metal=0.8, glow=0.15)
FAN = replace(BLADE, light="#6880b0", dark="#4c6088", glow=0.05)
BACON = Material("#d84040", "#a02028", 0.9, 0.05, 2.5, flesh=0.5)
RIND = Material("#ffe8d0", "#f8c8a8", 0.8, 0.02)
SHADE, PLEAT = "#38140c", "#585c78"


def _fan(s: Sketch) -> None:
    with s.at(0, -11):
        s.disc(0, 0, 58, FAN)
        backlight(s, 58, "#2870d8", "#0c1848")
        for turn in range(-126, 127, 18):
            with s.at(turn=turn):
                s.tube("-1,-30 -1,-46", m.RAVEN.tinted("#203058", "#101830"), 2.6)
                s.slab("-4,-47 -4,-66 -2.6,-77 2,-71 5,-61 5,-47", FAN, 0.8)
                pen(s, "-2,-75.6,0.3 1.2,-70,1.1 3.7,-61,1.3 3.8,-48.4,1.2", "#f0f8ff", 0.9, glow=0.3)
                s.tube("-4,-46.6 4,-46.6", m.GOLD, 1.2)


def _lock(s: Sketch, path: str) -> None:
    s.relief.limb([(x, y, 0, radius) for x, y, radius in curve(points(path), 10)], HAIR, flat=0.6)
    pen(s, [(x + radius * 0.2, y + radius * 0.2, radius * 0.07) for x, y, radius in points(path)], PLEAT, 0.6)


def _ponytail(s: Sketch) -> None:
    for lock in ("16,-62,4 32,-66,7 45,-54,8 50,-32,8 54,-12,5 66,2,0.4",
                 "16,-66,4 32,-80,5 52,-78,6 66,-66,4 82,-62,0.3",
                 "16,-64,5 32,-77,7 54,-69,8.5 65,-48,7.5 71,-30,4.6 85,-23,0.4",
                 "16,-62,4 30,-72,6 49,-64,7 58,-42,6.6 64,-22,4.4 60,-4,0.4"):
        _lock(s, lock)
    s.drum(19, -64, 24, -70, 7.6, DENIM)


def _torso(s: Sketch) -> None:
    s.puff("0,14 24,18 46,28 54,50 48,70 18,80 0,82 -18,80 -48,70 -54,50 -46,28 -24,18", LINEN, depth=0.45)
    s.puff("-10,0 10,0 11,18 14,24 0,44 0,44 -14,24 -11,18", SKIN, depth=0.5)
    s.relief.spot(0, 18, 15, 10, SHADE, 0.6, 0.8)
    bib = "-21,46 -21,46 0,48 21,46 21,46 26,60 32,72 16,81 0,83 -16,81 -32,72 -26,60"
    s.puff(bib, DENIM, depth=0.4)
    patch, depth = region(s, bib)
    s.relief.paint(patch, ramp(0.7, 0.85, np.cos(patch.x * 48 / (patch.y + 4))) * (depth > 0), "#f0f8ff", 0.1)
    splash(s, -8, 62, 13, 0.55)
    spray(s, (-16, 54), (-36, 30), 18)
    for _ in s.mirrored():
        bead(s, "25,20,3 21,34,3 18,48,3", DENIM, 0.5)
        s.ball(18, 49, 2.8, m.GOLD)
        s.slab("11,14 21,20 23,34 13,31 3,42", LINEN, 1.4)


def _sleeve(s: Sketch) -> None:
    folds(s, ("-32,44 -36,58 -34,72",), PLEAT, 4)
    s.tube("-42,34,10 -54,48,9.5 -60,57,8.6", SKIN)
    s.puff("-27,20 -44,23 -56,33 -61,42 -61,42 -43,53 -43,53 -35,42", LINEN, depth=0.4)
    folds(s, ("-46,27 -42,36 -42,46", "-54,34 -50,38 -49,44"), PLEAT, 2)
    s.tube("-60,42,3 -52,48,3.8 -42,53,3", LINEN)


def _mail(s: Sketch, outline: str) -> None:
    patch, depth = region(s, outline)
    mailed = s.relief.owner[patch.window] == s.relief.materials[MAIL]
    row = np.floor(patch.y / 2.2)
    link = np.hypot((patch.x / 2.6 + row / 2) % 1 - 0.5, patch.y / 2.2 - row - 0.5)
    s.relief.paint(patch, ramp(0.36, 0.24, link) * mailed * (depth > 0) * 0.7, "#283448")


def _knife_arm(s: Sketch) -> None:
    s.tube("-60,57,8.8 -63,46,9 -63,30,6.4", SKIN)
    with s.at(-62, 20, -7, 0.84):
        s.drum(0, 26, 0, 8, 11, MAIL, 9)
        s.drum(0, 27, 0, 22, 11.6, DENIM)
        s.tube("0,10,4 0,-18,3.8", m.BONE)
        s.slab("-5,-20 -6,-60 -4,-92 4,-120 8,-94 11,-60 11,-20", BLADE, 1.4)
        s.relief.fill(points("4,-120 4,-92 6,-60 6,-20 11,-20 11,-60 8,-94"), "#ffffff", glow=0.7)
        wash(s, "-4,-84 8,-84 9,-70 4,-66 -1,-70 -5,-68", GORE)
        drips(s, "0,-70,26 6,-70,14")
        s.tube("-8,-20,2 2,-19,2.6 13,-21,2", m.GOLD)
        s.tube("-4,-84,3 -13,-76,2 -11,-66,1.6 -16,-57,0.6", base.MUSCLE)
        eyeball(s.relief, 2, -89, 10.5, "#e8a020", (0.3, 0.15))
        fist(s, MAIL)
        _mail(s, "-20,-18 20,-18 20,22 -20,22")


def _throwing_arm(s: Sketch) -> None:
    s.tube("60,57,8.8 50,60,9 38,56,6.6", SKIN)
    with s.at(36, 54, 22, 0.76, flip=True):
        for turn in (-44, -18, 8):
            with s.at(0, -4, turn):
                s.slab("-2,0 -2,-18 -5,-24 0,-50 5,-24 2,-18 2,0", FAN.tinted("#8094b8", "#506080"), 5)
                wash(s, "0,-50 0,-50 2.4,-38 0,-35 -2.4,-38", GORE)
        fist(s, SKIN, LIPS)


def _bacon(s: Sketch) -> None:
    places = spaced("-62,66 -34,76 0,80.6 34,76 62,66", 11)
    path = [(x, y + (-1) ** index * 1.4) for index, (x, y, _) in enumerate(places)]
    top, bottom = ([(x, y + offset) for x, y in (path[0], *path, path[-1])] for offset in (-6, 6))
    s.puff([*top, *bottom[::-1]], BACON, depth=0.4)
    for offset, width in ((-2.8, 1.3), (2.4, 0.9)):
        s.line([(x, y + offset, width + 0.4 * (-1) ** (index // 2)) for index, (x, y) in enumerate(path)], RIND)
    for x, y in path[1::2]:
        crease(s, [(x, y - 9), (x, y), (x, y + 9)], 4, 2)


def _face(s: Sketch) -> None:
    r = s.relief
    for _ in s.mirrored():
        s.puff("27,-4 34,-7 37,-1 35,8 29,13", SKIN)
        r.carve(33, 1, 2, 4.6, 2)
    s.hoop(34, 19, 7, 1.5, m.GOLD)
    s.puff("0,-38 22,-32 31,-14 31,6 26,22 15,35 4,42 -4,42 -15,35 -26,22 -31,6 -31,-14 -22,-32", SKIN, depth=0.55)
    r.carve(0, 36, 8, 6, -1.6)
    for _ in s.mirrored():
        r.carve(19, 11, 11, 8, -2.4)
        r.carve(14, -2, 12, 8, 2)
        r.spot(19, 12, 10, 6, "#d85040", 0.3, 1)
        wash(s, "5,-1 11,-8 21,-10 29,-9 25,-1 15,1", "#30285c", 0.65, 2)
        r.carve(4.4, 13.4, 3.6, 3, -1)
    crease(s, "0,-8 0,7 0,19", 4, -1.9)
    r.carve(0, 11.6, 5.6, 5, -1.5)
    pen(s, "-6.4,14,0.2 -3.6,15.8,0.9 0,17,0.4 3.6,15.8,0.9 6.4,14,0.2", SHADE, 0.9)
    for side in s.mirrored():
        lid = 1.6 if side > 0 else 0
        eye(s, [(6, 2), (6, 2), (12, -1.6 - lid), (20, -3.6 - lid), (26, -4), (26, -4), (22, 1.8), (14, 3.6)],
            15.5 - side * 1.2, -0.8, 4.2, "#48e090")
        pen(s, [(5, 2.6, 0.4), (12, -2 - lid, 1.3), (20, -4 - lid, 1.6), (26, -5, 1.4), (31, -8.6, 0.2)])
        pen(s, [(8, -3, 0.1), (16, -6.6 - lid, 0.45), (25, -8, 0.1)], INK, 0.7)
    bead(s, "-4.6,-4,1.3 -13,-8.6,1.9 -23,-12.6,1.5 -29,-12,0.2", HAIR, 0.6)
    bead(s, "4.6,-6,1.3 12,-12,1.9 21,-16.6,1.5 29,-12.6,0.2", HAIR, 0.6)
    pen(s, "-22,-18,0.2 -20,-8,0.8 -19.6,-6,0.5", "#f0b898")
    pen(s, "-18.6,5,0.6 -17.6,10,0.8 -15,18,0.2", "#f0b898")
    s.puff("-12,24.6 -12,24.6 -4,21.8 0,22.4 4,20.8 16,19 16,19 11,28 2,32 -6,30.6", LIPS, depth=0.4)
    wash(s, "-11,24.8 -11,24.8 0,24.6 15,19.8 15,19.8 9,26 0,28", INK)
    wash(s, "-7,25.2 -7,25.2 0,25 13.4,20.8 13.4,20.8 8.6,25.4 0,27.2", "#fffaf0", glow=0.6)
    pen(s, "15,16,0.1 17.6,18.6,0.6 18,22,0.1", SHADE, 0.8)
    spray(s, (20, 14), (27, 4), 7, "#a80814")


def _hair(s: Sketch) -> None:
    s.puff("-32,-14 -32,-14 0,-26 32,-14 32,-14 32,-28 23,-41 6,-47 -14,-44 -28,-33", HAIR, depth=0.7)
    for x in range(-28, 29, 8):
        pen(s, [(x, -28 + x * x * 0.01, 0.7), (x * 0.8 + 4, -38 + x * x * 0.007, 0.5), (x * 0.3 + 14, -44, 0.1)], PLEAT,
            0.6)
    s.puff("-32,-10 -32,-10 -20,-19 0,-23 20,-21 32,-11 32,-11 33,-20 33,-20 20,-29.6 0,-32 -20,-28 -33,-19 -33,-19",
           DENIM, depth=0.5)
    pen(s, "-26,-20,0.1 -4,-27,0.6 24,-24,0.1", "#102860", 0.6)
    _lock(s, "-2,-41,1 -18,-39,4 -32,-30,3.4 -42,-18,0.3")
    _lock(s, "2,-39,0.6 -14,-35,5 -27,-23,5 -33,-4,3.6 -32,12,2.2 -25,25,0.3")


def portrait(s: Sketch) -> None:
    _fan(s)
    with s.at(flip=True):
        _ponytail(s)
        _torso(s)
        for _ in s.mirrored():
            _sleeve(s)
        gloom(s, "#101838", 0.18)
        with s.at(1, -22, -7, 1.04):
            _face(s)
            _hair(s)
        _knife_arm(s)
        _bacon(s)
        _throwing_arm(s)
