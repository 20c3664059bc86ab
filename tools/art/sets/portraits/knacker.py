"""The Knacker, hunched in a horseshoe with his hook up and his lunch half eaten."""
from __future__ import annotations

from dataclasses import replace

import numpy as np

from art import materials as base
from art.anatomy import curve
from art.fields import ramp
from art.materials import Material
from art.sets.icons import palette as m
from art.sets.icons import parts as p
from art.sets.icons.sketch import Path, Sketch, crease, points, spaced

from .brushes import GORE, INK, backlight, bead, drips, gloom, hollow, pen, region, splash, wash
from .features import STRAP, fist, folds

SKIN = Material("#f0c4a0", "#c89478", 0.45, 0.03, 4, stain="#9c6070", veins=0.2, flesh=0.9, patch=12,
                glow=0.1)
SACK = Material("#f8e4ac", "#dcbc80", 0.03, 0.035, 4, stain="#b08c50", stained=0.2, patch=9, glow=0.2)
PATCH = SACK.tinted("#b48858", "#906840")
HIDE = Material("#d89450", "#a86430", 0.35, 0.025, 5, stain="#603018", stained=0.12, glow=0.14)
ROPE = replace(base.ROPE, light="#d0a050", dark="#986c30", bump=0.06)
SHOE = Material("#787c90", "#505064", 0.5, 0.02, 4, stain="#80401c", stained=0.24, metal=0.5, patch=6)
STEEL = Material("#d4dee8", "#9cacbc", 0.9, 0.008, 5, metal=0.8, glow=0.08)
GLARE = Material("#ff3818", "#e81808", 0.0, 0.0, glow=1.0)
ROAST = Material("#c86830", "#84341c", 1.0, 0.07, 2.5, flesh=0.5)
SHADE = "#40240c"


def _horseshoe(s: Sketch) -> None:
    with s.at(0, -20):
        s.disc(0, 0, 54, SHOE)
        backlight(s, 54, "#8838c8", "#200c38")
        s.slab([p.polar(radius, turn) for radius, turns in ((67, range(140, 401, 5)), (50, range(400, 139, -5)))
                for turn in turns], SHOE, 2.4)
        s.relief.groove([p.polar(58.5, turn) for turn in range(150, 391, 10)], 2.2, 1.4)
        for turn in range(170, 380, 25):
            with s.at(*p.polar(58.5, turn), turn):
                s.box(-2.2, -3, 2.2, 3, STEEL, 1.6)


def _torso(s: Sketch) -> None:
    s.puff("0,-14 34,-10 64,4 70,34 52,62 26,76 0,78 -26,76 -52,62 -70,34 -64,4 -34,-10", SKIN, depth=0.45)
    s.puff("-30,34 -30,34 0,36 30,34 30,34 36,52 46,66 46,66 36,78 36,78 28,76 28,76 19,87 19,87 9,81 9,81 -1,89 -1,89 "
           "-10,81 -10,81 -21,86 -21,86 -28,76 -28,76 -37,78 -37,78 -46,66 -46,66 -36,52", HIDE, depth=0.3)
    splash(s, -6, 70, 20, 0.55)
    p.stitches(s, "14,68 17,75 18,83", 3, reach=2.6)
    for _ in s.mirrored():
        bead(s, "36,-6,4 30,18,4 26,40,4", STRAP, 0.5)
        s.ball(26, 40, 3.2, SHOE)
    p.chain(s, "58,20 34,50 -4,66 -56,58", 17, 4.6, STEEL)


def _hook_arm(s: Sketch) -> None:
    s.tube("-56,12,21 -66,32,19 -66,54,14", SKIN)
    p.stitches(s, "-54,-4 -46,4 -41,16", 4, reach=2.6)
    s.tube("-64,58,14.5 -66,48,15 -66,34,11", SKIN)
    for y in (54, 49, 44):
        bead(s, [(-81, y - 3, 2.6), (-66, y + 1, 2.8), (-51, y - 1, 2.6)], STRAP, 0.6)
    with s.at(-65, 26, -3):
        s.hoop(0, 20, 4.4, 2, STEEL)
        s.rod(curve(points("0,12,3.8 0,-20,4 4,-38,4.4 13,-54,5 13,-74,5.2 -2,-84,5 -16,-76,4 -19,-60,2.6 -14,-46,0.3"),
                    16), STEEL)
        splash(s, -20, -56, 20, 0.85)
        p.drop(s, -14, -37, 2.2, base.BLOOD)
        s.drum(0, -14, 0, -21, 5.8, SHOE)
        with s.at(size=1.06):
            fist(s, SKIN, m.STONE)
        splash(s, -4, 0, 13, 0.4)


def _lunch_arm(s: Sketch) -> None:
    s.tube("58,14,19 70,34,18 72,54,14", SKIN)
    s.tube("72,55,14 60,63,14 48,63,10.5", SKIN)
    with s.at(46, 65, -52, 0.92, flip=True):
        p.bone(s, 0, 19, 0, -54, 3)
        s.puff("-4,-12 4,-12 10,-19 14,-28 14,-28 8,-29 6,-34 6,-34 1,-35 -1,-41 -1,-41 -5,-42 -7,-47 -7,-47 -13,-41 "
               "-15,-31 -11,-20", ROAST)
        s.line("14,-28,2 7,-29,2.6 5,-34,2.6 0,-35,2.6 -2,-41,2.6 -6,-43,2.4 -7,-47,1.6", m.MEAT)
        fist(s, SKIN, m.STONE)


def _pauldron(s: Sketch) -> None:
    for y in (14, 5):
        with s.at(1, y):
            s.puff("-20,-8 0,-14 19,-8 21,12 21,12 0,17 -20,11 -20,11", SHOE.tinted("#8890a0", "#585c70"), depth=0.4)
            for x in (-15.0, 16.0):
                s.ball(x, 9, 1.6, m.GOLD)
    for path in ("-10,-10,4.6 -17,-18,3 -20,-28,0.3", "1,-14,5.4 3,-26,3.4 7,-39,0.3", "11,-8,4.6 17,-15,3 20,-25,0.3"):
        s.tube(path, STEEL)
    with s.at(0, -1, size=1.65):
        s.puff("0,-10 8,-8 11,-2 9.6,4 6.4,6 5.6,9 0,9.6 -5.6,9 -6.4,6 -9.6,4 -11,-2 -8,-8", m.BONE)
        for _ in s.mirrored():
            hollow(s, "1.4,0 1.4,0 7.6,-3 8,1 5,3.4 2.4,2.6", 2, base.VOID)
        hollow(s, "0,2.6 0,2.6 1.8,6 0,5.6 -1.8,6", 1, base.VOID)
        s.relief.carve(0, -6, 8, 4, -1.2)
        for _ in s.mirrored():
            bead(s, "1,-1.4,0.7 5,-3.4,1.1 9,-3.6,0.5")
            s.relief.spot(7.6, 5, 3, 2, SHADE, 0.6, 1)
        splash(s, 6, -7, 6, 0.5)
        pen(s, "-3,-10,0.4 -2,-7,0.35 -4,-5,0.3 -3,-3,0.1")
        for x in (-4.2, -1.4, 1.4, 4.2):
            s.tube([(x, 8.4), (x, 10.8)], m.BONE, 1.35)


def _sacking(s: Sketch, outline: Path) -> None:
    s.puff(outline, SACK, depth=0.65)
    patch, depth = region(s, outline)
    weave = np.maximum(*(np.sin(a * 2.6 + np.sin(b * 0.2) * 2) for a, b in ((patch.x, patch.y), (patch.y, patch.x))))
    s.relief.paint(patch, ramp(0.6, 1, weave) * (depth > 0) * 0.17, SHADE, 0)


def _rope(s: Sketch, path: str, twists: int) -> None:
    for x, y, turn in spaced(path, twists):
        with s.at(x, y, turn):
            s.tube("-2.4,2,2.2 0,0,2.7 2.4,-2,2.2", ROPE)


def _hood(s: Sketch) -> None:
    _sacking(s, "-26,32 26,32 40,50 40,50 29,50 29,50 24,61 24,61 13,55 13,55 4,64 4,64 -6,56 -6,56 -18,62 -18,62 "
                "-24,52 -24,52 -39,52 -39,52")
    folds(s, ("-14,42 -17,50 -18,58", "2,44 3,52 4,61", "18,42 21,50 23,58"), SHADE)
    for side in s.mirrored():
        with s.at(30, -42, 14 * side):
            _sacking(s, "-4,2 0,-7 8,-17 20,-21 32,-14 32,-14 22,-10 14,-3 5,4")
            folds(s, ("4,-5 12,-13 22,-15",), SHADE)
    _sacking(s, "0,43 20,39 33,26 38,6 37,-16 35,-34 32,-44 16,-43 0,-41 -16,-43 -32,-44 -35,-34 -37,-16 -38,8 -33,27 "
                "-20,39")
    for _ in s.mirrored():
        _rope(s, "26,-49 37,-38", 4)
    folds(s, ("-28,-39 -20,-34 -10,-36", "28,-39 22,-33 14,-34", "-26,26 -20,34 -12,41", "27,26 21,34 13,41",
              "-34,0 -30,8 -31,18"), SHADE)
    s.slab("-27,-27 -13,-35 -7,-24 -21,-17", PATCH, 0.6)
    for path in ("-27,-27 -13,-35", "-13,-35 -7,-24"):
        for x, y, turn in spaced(path, 4)[1:3]:
            with s.at(x, y, turn):
                pen(s, "0,-2,0.5 0,2,0.5")
    splash(s, 18, -26, 11, 0.42)
    p.stitches(s, "3,-40 5,-30 3,-18", 5, reach=2.6)
    for side in s.mirrored():
        s.relief.spot(16, -1, 19, 16, SHADE, 0.75, 0.9, gloss=0)
        hollow(s, [(4, 2), (4, 2), (14, -5 - side), (28, -11 - side * 2), (28, -11 - side * 2), (28, 0), (22, 7 + side),
                   (11, 7.5)], 3, base.VOID)
        s.relief.spot(17, 1, 9, 6.5, "#e01008", 0.7, 1, 0, 1)
        s.dot(17, 0.8, 4.6 + side * 0.6, GLARE, ry=4.2 + side * 0.6)
        s.relief.spot(17, 0.8, 2, 2.2, "#fff0a0", glow=1, soft=0.5)
        crease(s, [(1, -1), (14, -9 - side), (32, -16 - side * 2)], 4, -4)
    wash(s, "-22,22 -6,25 12,24 25,18 19,33 8,39 -8,38 -17,33", GORE, 0.8, 1.5, 0.4)
    drips(s, "-9,34,8 3,35,7 13,32,7")
    hollow(s, "-28,15 -28,15 -14,21 0,22.6 15,20 29,12 29,12 19,26 1,31 -17,27", 3, base.GULLET)
    for x, y, turn in spaced("-19.6,20.6 -6,24 8,23.6 21,18.4", 6):
        with s.at(x, y, turn):
            bead(s, "0,-1,2.3 0,2.6,1.5", replace(base.TOOTH, light="#f8e8b0", dark="#e0c880", glow=0.5))
    for index, (x, y, turn) in enumerate(spaced("-24,19 -13,25 1,27 15,24 25,17", 7)):
        with s.at(x, y, turn + (-1) ** index * 10):
            for end in (-7, 7):
                s.relief.spot(0, end, 1.7, 1.7, INK)
            s.tube("0,-7,0.9 0.6,0,1.1 0,7,0.9", base.THREAD.tinted("#402418", "#20100c"))
    _rope(s, "-27,36 -14,44 0,46 14,44 27,36", 15)
    for tail in ("-18,46 -26,50 -30,58", "-15,47 -14,53 -10,58"):
        _rope(s, tail, 4)
    s.ball(-17, 44, 4.6, ROPE)


def portrait(s: Sketch) -> None:
    _horseshoe(s)
    _torso(s)
    gloom(s, "#200c30", 0.2)
    _hook_arm(s)
    with s.at(0, -22, -5):
        _hood(s)
    _lunch_arm(s)
    with s.at(65, 12, 12):
        _pauldron(s)
