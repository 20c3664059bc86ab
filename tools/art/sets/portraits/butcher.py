"""The Butcher, grinning round his cigar before a slicer's blade, over a string of sausages."""
from __future__ import annotations

from dataclasses import replace
from random import Random

from art import materials as base
from art.anatomy import saw_outline
from art.materials import Material
from art.sets.icons import palette as m
from art.sets.icons import parts as p
from art.sets.icons.sketch import Sketch, spaced

from .brushes import INK, backlight, bead, drips, gloom, hollow, pen, splash, spray, wash
from .features import STRAP, eye, fist, folds

SKIN = Material("#f8bc94", "#e09870", 0.4, 0.02, 4, flesh=1.0)
HAIR = Material("#382c34", "#100a10", 0.35, 0.03, 2.6, fibre=0.8)
LINEN = Material("#fffaf0", "#e8dcc8", 0.08, 0.025, 8, glow=0.16)
SHIRT = Material("#3c989c", "#286c78", 0.08, 0.04, 5, stain="#1c3840", stained=0.12)
BLADE = Material("#d0dce6", "#a0b0c0", 0.6, 0.005, 7, metal=0.7, fibre=0.08, glow=0.08)
SLICER = replace(BLADE, light="#687484", dark="#485060", glow=0.0)
SAUSAGE = Material("#e0583c", "#a02c24", 1.0, 0.03, 2, stain="#f8c0a0", stained=0.14, patch=1.6, flesh=0.6)
TOBACCO = Material("#a86430", "#643418", 0.3, 0.08, 2, fibre=0.7)
SHADE, FLUSH = "#50201c", "#e84838"


def _slicer(s: Sketch) -> None:
    with s.at(4, -14):
        s.slab(saw_outline(73, 22, 0.13), SLICER.tinted("#d0dce8", "#a0acbc"), 2)
        backlight(s, 61, "#f85018", "#78080c")
        s.hoop(0, 0, 61, 1.3, m.GOLD)
        splash(s, 64, -30, 13, 0.62)


def _torso(s: Sketch) -> None:
    s.puff("4,0 36,4 62,16 68,40 54,66 30,80 4,84 -24,80 -48,66 -60,40 -54,16 -28,4", SHIRT, depth=0.45)
    folds(s, ("-44,26 -38,40 -38,56", "52,26 46,40 46,56"), "#0c2830")
    s.puff("-24,36 -24,36 4,39 32,36 32,36 37,54 46,68 30,80 4,85 -22,80 -38,68 -29,54", LINEN, depth=0.4)
    folds(s, ("-24,44 -14,52 -2,54", "32,46 25,54 16,57"), "#806858")
    splash(s, 12, 58, 20, 0.62)
    spray(s, (0, 56), (-24, 44), 22)
    drips(s, "5,62,12 17,64,9")
    for x in (-20, 28):
        s.slab([(x * 1.2 - 5, 6), (x * 1.2 + 4, 6), (x + 4, 44), (x, 47), (x - 4, 44)], STRAP, 1.2)
        s.ball(x, 41, 3.6, m.GOLD)


def _hairs(s: Sketch, x: float, y: float) -> None:
    dice = Random(3)
    for _ in range(16):
        at_x, at_y = x + dice.uniform(-8, 6), y + dice.uniform(-9, 8)
        pen(s, [(at_x, at_y, 0.45), (at_x + 1.4, at_y + 1, 0.4), (at_x + 2, at_y + 3.2, 0.15)], SHADE, 0.8)


def _cleaver_arm(s: Sketch) -> None:
    s.tube("-46,28,15 -54,46,15 -56,57,13", SKIN)
    s.puff("-28,7 -48,10 -64,22 -70,38 -54,46 -37,48 -30,26", SHIRT, depth=0.55)
    s.tube("-55,58,13.5 -62,46,14 -66,26,9.5", SKIN)
    _hairs(s, -60, 52)
    with s.at(-65, 22, 3):
        s.tube("0,19,5.4 0,-22,4.4", base.WOOD)
        s.drum(0, -16, 0, -22, 5.8, m.GOLD)
        s.slab("14,-21 17,-88 0,-91 -21,-88 -23,-55 -21,-26 -6,-26 -5,-21", BLADE, 1.4)
        s.patch("-14,-92 -16,-55 -14,-24 -26,-24 -26,-92", replace(m.EDGE, glow=0.5))
        s.line("11,-22 14,-88", SLICER, 2.6)
        s.relief.stroke([(-9, -60), (6, -72)], 2.2, "#ffffff", 0.5, glow=1)
        s.relief.stroke([(-9, -54), (6, -66)], 0.7, "#ffffff", 0.5, glow=1)
        s.pit(4, -80, 3.8, m.VOID)
        s.relief.cut([(-25, -72), (-17.5, -69), (-25, -65)])
        splash(s, -17, -38, 22, 0.75)
        s.tube("-18,-27,2 -17.6,-20,0.8 -17.4,-15,1.9", base.BLOOD)
        fist(s, SKIN, m.SNOUT)
        splash(s, -6, -6, 11, 0.42)


def _sausage_arm(s: Sketch) -> None:
    s.tube("56,28,15 68,44,15.5 73,54,13", SKIN)
    s.puff("36,7 56,10 73,20 81,35 66,42 48,47 39,28", SHIRT, depth=0.55)
    folds(s, ("52,18 60,26 72,28",), "#0c2830")
    s.tube("51,45,3.4 66,41,4.2 80,34,3.4", SHIRT)
    s.tube("74,54,13 62,61,13 46,62,9.5", SKIN)
    _hairs(s, 68, 58)


def _sausages(s: Sketch) -> None:
    knots = spaced("-62,66 -42,77 -14,81.6 14,80 38,71", 6)
    for (ax, ay, _), (bx, by, _) in zip(knots, knots[1:]):
        s.tube([(ax + (bx - ax) * t, ay + (by - ay) * t + sag, girth)
                for t, sag, girth in ((0.24, 0, 5.2), (0.5, 0.8, 6), (0.76, 0, 5.2))], SAUSAGE)
        s.ball(ax, ay, 1.8, m.BURLAP)
    with s.at(42, 60, 14, 0.92, flip=True):
        fist(s, SKIN, m.SNOUT)
        splash(s, 0, 6, 12, 0.42)


def _skull(s: Sketch) -> None:
    r = s.relief
    for _ in s.mirrored():
        s.puff("29,-10 36,-14 40,-8 38,2 33,8", SKIN)
        r.carve(35.6, -4, 2.4, 5.4, 2.6)
        r.spot(35.4, -4, 3, 5.4, "#a83828", 0.6, 0.8)
    s.puff("0,-34 22,-30 31,-14 33,4 38,22 34,40 18,51 0,53 -18,51 -34,40 -38,22 -33,4 -31,-14 -22,-30", SKIN,
           depth=0.6)
    wash(s, "-38,18 -20,16 0,14 20,16 38,18 36,42 18,54 -18,54 -36,42", "#484450", 0.5, 3)
    dice = Random(5)
    for _ in range(170):
        r.spot(dice.uniform(-35, 35), dice.uniform(26, 52), 0.35, 0.5, INK, 0.5, gloss=0)
    for _ in s.mirrored():
        r.carve(6, 45, 10, 7, -2.6)
        r.carve(21, 9, 13, 9, -4.5)
        r.carve(14, -3, 13, 8, 3.4)
        r.spot(14, -3, 14, 9.5, SHADE, 0.9, 0.7, gloss=0)
        r.spot(22, 10, 11, 7, FLUSH, 0.5, 1)
        wash(s, "28,-22 34,-22 34,8 34,8 29,4 29,4", "#201418", 0.9, 0.5)
        pen(s, "2,-9,0.6 2.6,-14,0.5 5,-18,0.1", SHADE, 0.8)
        pen(s, "7,3,0.1 15,5,0.5 25,2,0.1", SHADE, 0.7)
    pen(s, "0,44,0.1 0,47,0.6 0,51,0.1", SHADE, 0.7)


def _grin(s: Sketch) -> None:
    hollow(s, "-27,19 -27,19 -12,22 8,22 28,17 28,17 22,32 8,38 -8,38 -21,32", 2, base.GULLET)
    for x, y, turn in spaced("-17,29.6 -8,33.4 8,33.4 18,29", 7):
        with s.at(x, y, turn * 0.5):
            s.relief.box(0, 0, 0, 2.8, 3.6, m.WHITE, 1.4, 1.4, puff=1)
    for index, (x, y, turn) in enumerate(spaced("-21,23 -9,26 9,26 22,22", 7)):
        with s.at(x, y, turn * 0.5):
            s.relief.box(0, 0, 0, 3.5, 4.8, replace(m.GOLD if index == 2 else m.WHITE, glow=0.3), 1.6, 1.6, puff=1.2)
    bead(s, "-27,21,0.8 -21,33,1.8 -8,39,2.6 8,39,2.6 22,33,1.8 28,19,0.8", SKIN.tinted("#e89078", "#d07060"))
    with s.at(16, 29, 14):
        s.tube("0,0,3.4 14,0,4.6 27,0,4.2", TOBACCO)
        s.drum(9, 0, 14, 0, 4.9, m.RED)
        s.dot(11.5, 0, 1.6, m.GOLD, ry=2.4)
        s.drum(26, 0, 31, 0, 4.3, m.STONE)
        s.ball(31.5, 0, 2.2, base.EMBER, ry=4)


def _face(s: Sketch) -> None:
    _skull(s)
    eye(s, "-5.5,0 -5.5,0 -14,-4.6 -24,-6 -24,-6 -21,0 -13,1.8", -13, -2.2, 3.7, "#50a8e8")
    eye(s, "5.5,0 5.5,0 10,-6 18,-9.4 24,-6 22,-0.4 14,1.6", 14, -3.8, 3.5, "#50a8e8")
    s.tube("-3.6,-4,2.6 -13,-8.6,4.2 -24,-11.6,3.4 -32,-16,0.4", HAIR)
    s.tube("3.6,-4.4,2.6 10,-10.6,4 20,-15.6,3.8 31,-14,0.5", HAIR)
    spray(s, (18, 8), (28, 2), 9)
    p.stitches(s, "-29,3 -25,8 -19,11", 3, reach=2.2)
    _grin(s)
    for _ in s.mirrored():
        s.tube("2,16,4.6 11,18,6.2 23,19.4,5.4 35,19,4 45,14,2.8 48,6,2 43.6,2,1.3 40.6,6,0.4", HAIR)
    s.puff("0,-4 3.6,-1 5.6,5 10.6,9 10,14 5,14.6 0,17 -5,14.6 -10,14 -10.6,9 -5.6,5 -3.6,-1", SKIN, depth=0.8)
    s.relief.carve(0, 10, 6.5, 6.5, -2.6)
    s.relief.spot(0, 11, 9, 7, FLUSH, 0.6, 1, gloss=0.8)
    for _ in s.mirrored():
        s.relief.spot(6, 14, 2.4, 1.3, INK, 0.9, 0.4)


def _cap(s: Sketch) -> None:
    s.puff("-33,3 -33,3 0,-2 33,3 33,3 36,-12 30,-23 12,-28 0,-32 0,-32 -14,-28 -30,-23 -36,-12", LINEN, depth=0.7)
    folds(s, ("0,-31 2,-22 0,-13", "-30,-20 -22,-16 -12,-16"), "#806858")
    bead(s, "-34,-4,3 0,-8.6,3 34,-4,3", replace(m.RED, gloss=0.1), 0.15)
    splash(s, 19, -18, 13, 0.48)


def portrait(s: Sketch) -> None:
    _slicer(s)
    _torso(s)
    _sausage_arm(s)
    gloom(s, "#300810", 0.25)
    _cleaver_arm(s)
    _sausages(s)
    with s.at(6, -26, 6):
        _face(s)
        with s.at(-1, -23, -7):
            _cap(s)
