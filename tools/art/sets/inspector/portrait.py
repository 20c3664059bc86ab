"""The Inspector, unimpressed before a seal of approval, with his stamp raised over a failed report."""
from __future__ import annotations

from dataclasses import replace

from art import materials as base
from art.materials import Material
from art.sets.icons import palette as m
from art.sets.icons import parts as p
from art.sets.icons.sketch import Sketch, spaced
from art.sets.portraits.brushes import INK, backlight, bead, drips, gloom, pen, splash, spray, wash
from art.sets.portraits.features import STRAP, eye, fist, folds

SKIN = Material("#f4ccac", "#dca888", 0.35, 0.02, 4, flesh=1.0)
HAIR = Material("#b8b8c0", "#686874", 0.25, 0.03, 2.6, fibre=0.9)
COAT = Material("#ffffff", "#e0e4ec", 0.08, 0.02, 8, glow=0.16)
SHIRT = Material("#98c8f0", "#70a0d0", 0.08, 0.03, 5)
TIE = Material("#e02828", "#a81420", 0.4, 0.02, 5)
HAT = Material("#58dc70", "#28a850", 0.9, 0.008, 7, glow=0.08)
GLOVE = Material("#68b8f8", "#3888e0", 0.8, 0.015, 5)
FRAME = Material("#302830", "#181018", 0.8, 0.0)
SHADE, CREASE, STAMP_INK = "#50282c", "#586078", "#d01420"
# Each letter is strokes in a box 6 wide and 14 high.
FAIL = (("0,14 0,0 6,0", "0,6.5 4.5,6.5"), ("0,14 3,0 6,14", "1.2,9.5 4.8,9.5"), ("3,0 3,14",), ("0,0 0,14 6,14",))


def _seal(s: Sketch) -> None:
    with s.at(2, -14):
        p.star(s, 0, 0, 74, 30, m.GOLD, 0.9)
        backlight(s, 61, "#187878", "#082830")
        s.hoop(0, 0, 61, 1.4, m.GOLD)
        for _ in s.around(40):
            s.dot(0, 55.5, 1, m.GOLD)


def _torso(s: Sketch) -> None:
    s.puff("2,10 30,14 54,26 60,48 50,70 28,82 2,85 -24,82 -46,70 -56,48 -50,26 -26,14", COAT, depth=0.45)
    s.slab("-16,14 20,14 2,70", SHIRT)
    s.tube("2,6,13 2,22,11", SKIN)
    s.puff("0,36 0,36 5,36 5,36 10,62 3,74 3,74 -5,62", TIE, depth=0.5)
    for y in (45, 53, 61):
        pen(s, [(-2.4, y + 3, 0.8), (7, y - 2, 0.8)], "#ffe070")
    s.puff("-4,29 -4,29 8,29 8,29 5,39 0,39", TIE)
    with s.at(2):
        for _ in s.mirrored():
            s.slab("0,29 13,18 18,24 10,39", SHIRT, 1.2)
            s.slab("17,14 30,22 27,36 20,38 26,45 1,80 12,44", COAT, 1.4)
            pen(s, "30,23,0.3 27,36,0.6 21,38,0.5 26,45,0.6 3,78,0.3", CREASE, 0.8)
    splash(s, -24, 62, 14, 0.5)
    spray(s, (-14, 60), (-40, 40), 15)


def _rounds(s: Sketch) -> None:
    garland = "-58,66 -38,78 -12,83 14,83 40,78"
    s.tube(garland, STRAP, 4.6)
    for index, (x, y, turn) in enumerate(spaced(garland, 12)):
        with s.at(x, y, turn):
            if index % 3 == 1:
                s.drum(0, -9, 0, 5, 3.3, m.RED)
                s.drum(0, 3, 0, 7.4, 3.6, m.GOLD)
            else:
                s.tube("0,-4,2.4 0,-8,2 0,-11,0.6", m.COPPER)
                s.drum(0, -4, 0, 7, 2.7, m.GOLD)
            s.line("-3,0 3,0", STRAP, 1.5)


def _stamp_arm(s: Sketch) -> None:
    s.puff("-30,19 -46,22 -60,36 -70,54 -58,67 -44,58 -33,40", COAT, depth=0.5)
    folds(s, ("-36,24 -38,38 -44,52",), CREASE)
    s.tube("-62,54,13 -68,34,12 -68,10,10.5", COAT)
    folds(s, ("-76,44 -66,40 -56,44", "-77,28 -69,30 -60,26"), CREASE)
    s.drum(-68, 10, -68, -6, 9.5, GLOVE, 8)
    s.drum(-68, 13, -68, 6, 11.6, COAT)
    with s.at(-68, -14, -8):
        s.tube("0,8,4.4 0,0,4.4 0,-24,5", base.WOOD)
        s.drum(0, -17, 0, -25, 5.6, m.GOLD, 9)
        s.box(-19, -39, 19, -24, m.WOOD, 2.4)
        s.box(-8, -35, 8, -28, m.GOLD, 0.8)
        s.box(-18, -46, 18, -39, replace(m.RED, gloss=0.9), 1.2)
        drips(s, "-14,-40,12 12,-40,16 15.5,-40,7", STAMP_INK)
        fist(s, GLOVE)


def _clipboard_arm(s: Sketch) -> None:
    s.tube("48,34,14 66,50,14 72,62,12", COAT)
    with s.at(60, 44, 10):
        s.box(-25, -33, 25, 33, m.TAN, 1.6)
        s.box(-21, -27, 21, 29, replace(m.PAPER, light="#fffae4", dark="#f4e8c8", glow=0.2), 0.4)
        for y in (-17, -10):
            pen(s, [(-8, y, 0.6), (4, y + 0.3, 0.6), (16, y, 0.6)], CREASE)
            for side in (-1, 1):
                s.relief.stroke([(-17, y - 2 * side), (-13, y + 2 * side)], 0.7, INK)
        with s.at(0, 7, -14):
            s.relief.stroke([(-18, -10), (18, -10), (18, 10), (-18, 10), (-18, -10)], 0.9, STAMP_INK, glow=0.3)
            for left, letter in zip((-14, -6.4, 0.8, 8.4), FAIL):
                with s.at(left, -6.3, size=0.9):
                    for stroke in letter:
                        s.line(stroke, replace(m.RED, gloss=0.0, glow=0.2), 1.3)
        s.hoop(0, -36, 3.6, 1.3, m.STEEL)
        s.slab("-12,-25 -9,-33 9,-33 12,-25", m.STEEL, 1.4)
        for x in (-5, 2, 9, 16):
            s.tube([(x + 2, 36, 3.6), (x + 1, 31, 3.6), (x - 1, 25 + abs(x - 5) * 0.2, 3.1)], GLOVE)


def _skull(s: Sketch) -> None:
    r = s.relief
    for _ in s.mirrored():
        s.puff("25,-6 33,-12 38,-6 36,6 29,14", SKIN)
        r.carve(33, -1, 2.6, 6, 2.6)
        r.spot(33, -1, 3, 6, "#a84838", 0.6, 0.8)
    s.puff("0,-32 20,-28 28,-14 29,6 26,24 19,41 10,51 0,53 -10,51 -19,41 -26,24 -29,6 -28,-14 -20,-28", SKIN,
           depth=0.6)
    wash(s, "-28,22 0,20 28,22 20,46 0,56 -20,46", "#606878", 0.22, 4)
    wash(s, "-30,-24 30,-24 30,-11 0,-14 -30,-11", SHADE, 0.45, 3)
    r.carve(0, 45, 9, 6, -3)
    for _ in s.mirrored():
        r.carve(19, 12, 9, 6, -3.4)
        r.carve(20, 26, 6, 10, 2.4)
        r.spot(21, 26, 6, 10, SHADE, 0.35, 1, gloss=0)
        s.tube("27,-20,3 28,-8,3 27,4,1.6", HAIR)
        pen(s, "8,17,0.2 15,26,0.7 17,40,0.2", SHADE, 0.8)
    pen(s, "-6,42,0.1 0,40.6,0.6 6,42,0.1", SHADE, 0.7)


def _face(s: Sketch) -> None:
    _skull(s)
    for side in (-1, 1):
        s.relief.spot(side * 13.5, 1, 11, 11, "#c8ecf8", 0.45, glow=0.3)
    eye(s, "-6,1 -6,1 -13,-0.6 -21,0 -21,0 -18,4 -11,4.4", -12.6, 0.8, 3.2, "#58a070")
    eye(s, "6,2 6,2 9,-3.6 15,-5.4 21,-1 19,4.4 12,5.4", 13.4, 0, 3.2, "#58a070")
    for _ in s.mirrored():
        pen(s, "8,7,0.1 14,8.6,0.5 20,6.4,0.1", SHADE, 0.6)
        s.hoop(13.5, 1, 11, 1.35, FRAME)
        s.rod("24.5,-1 30,-4", FRAME, 1.1)
    for x in (-13.5, 13.5):
        s.relief.stroke([(x + 4, 8), (x + 8, 3.6)], 0.7, "#ffffff", 0.8, glow=1)
    s.tube("-3,-8,2.2 -12,-10.4,3 -25,-11,1.6", HAIR)
    s.tube("4,-11,2 12,-17,3 20,-17,2.6 26,-12,1", HAIR)
    bead(s, "-11,38,0.6 -5,35.6,1.9 5,35.6,1.9 11,38.6,0.6", SKIN.tinted("#d89080", "#c07868"))
    pen(s, "-13,38.6,0.3 -7,33.8,0.9 0,33,0.9 7,33.8,0.9 13,39.4,0.3", INK)
    for x in (12, -12, 8.4, -8.4, 5, -5, 1.7, -1.7):
        s.tube([(x * 0.6, 21.5, 2.4), (x, 26, 2.6), (x * 1.2, 30 + abs(x) * 0.1, 1.5)], HAIR)
    s.puff("0,-3 2.6,0 3.8,11 7.6,17 6.6,21 3,21.6 0,24 -3,21.6 -6.6,21 -7.6,17 -3.8,11 -2.6,0", SKIN, depth=0.9)
    s.relief.spot(0, 18, 7, 6, "#e86858", 0.4, 1, gloss=0.7)
    for _ in s.mirrored():
        s.relief.spot(4.4, 20.6, 1.8, 1, INK, 0.9, 0.4)
    s.tube("-3,-1 0,-2.6 3,-1", FRAME, 1.2)


def _hard_hat(s: Sketch) -> None:
    s.puff("-33,2 -33,2 -31,-14 -20,-28 0,-33 20,-28 31,-14 33,2 33,2 0,-1", HAT, depth=0.8)
    bead(s, "0,-32,4 0,-26,5 0,-18,5", None, 0.6)
    for _ in s.mirrored():
        bead(s, "15,-28,1.4 20,-18,2.2 22,-6,2.2", None, 0.7)
    s.puff("-41,5 -34,-2 0,-6 34,-2 41,5 36,6.6 0,2.4 -36,6.6", HAT, depth=0.7)
    s.disc(0, -14, 8, m.WHITE)
    s.hoop(0, -14, 8, 1, m.GOLD)
    s.line("-4,-14 -1,-10.6 4.4,-18", m.RED, 1.4)
    splash(s, -22, -12, 9, 0.42)


def portrait(s: Sketch) -> None:
    _seal(s)
    _torso(s)
    gloom(s, "#102030", 0.25)
    _stamp_arm(s)
    _rounds(s)
    with s.at(2, -24, -3):
        _face(s)
        with s.at(0, -25, 2):
            _hard_hat(s)
    _clipboard_arm(s)
