"""The Butcher from the front, cleaver raised, with a shambler's head on his hook."""
from __future__ import annotations

from dataclasses import replace
from random import Random

from art import materials as base
from art.anatomy import curve
from art.materials import Material
from art.relief import Relief
from art.sets.icons import palette as m
from art.sets.icons import parts as p
from art.sets.icons.sketch import Collage, Sketch, crease, points

SKIN = Material("#e8b088", "#c88060", 0.35, 0.022, 2.6, flesh=1.0)
HAIR = Material("#40302c", "#181014", 0.35, 0.08, 1.2, fibre=1.0)
APRON = Material("#f8f2e4", "#d8ccb8", 0.08, 0.02, 9)
SHIRT = Material("#4c6468", "#34444c", 0.05, 0.05, 3)
BLADE = Material("#b8c4cc", "#8894a0", 0.6, 0.006, 5, metal=0.7, fibre=0.06)
HIDE = replace(base.LEATHER, bump=0.02, grain=3, gloss=0.45)
GORE, SHADE = "#8c0812", "#30100e"


def _torso(s: Sketch) -> None:
    for _ in s.mirrored():
        s.tube("20,50,24 30,85,21 34,115,19", base.RUBBER)
    s.puff("0,-56 20,-52 44,-38 50,-10 47,20 48,50 0,62 -48,50 -47,20 -50,-10 -44,-38 -20,-52", SHIRT, depth=0.5)
    s.puff("-24,-27 -24,-27 0,-25 24,-27 24,-27 29,-4 42,18 45,44 41,72 44,112 44,112 -44,112 -44,112 -41,72 -45,44 "
           "-42,18 -29,-4", APRON, depth=0.4)
    s.relief.carve(0, 20, 44, 32, -13)
    for side in s.mirrored():
        for fold, depth in (("23,-22 16,-10 3,-6", 1.3), ("29,-3 20,-1 10,3", 1), ("40,42 30,36 20,35", 1.2),
                            (f"{9 + side * 3},52 {12 + side * 4},80 11,110", 3), ("25,50 29,75 28,110", 3)):
            crease(s, fold, 1.6 + depth, depth)
            with s.at(3, 2):
                crease(s, fold, 1.6 + depth, -depth * 0.7)
    for x, y, radius, amount in ((10, 14, 30, 0.5), (-20, 30, 20, 0.42), (18, 72, 28, 0.5)):
        s.relief.splatter(x, y, radius, GORE, amount)
    dice = Random(2)
    for _ in range(60):
        along, size = dice.uniform(-1, 1), dice.uniform(0.25, 0.9)
        s.relief.spot(along * 24 + dice.gauss(0, 3), 4 + along * 20 + dice.gauss(0, 4), size, size * 1.3, GORE)
    for x, top, length in ((4, 18, 22), (11, 20, 16), (17, 14, 24), (-21, 30, 12), (14, 76, 24)):
        s.relief.stroke([(x, top), (x + 0.4, top + length)], 0.7, GORE, gloss=0.9)
    s.relief.limb([(x, y, 0, 4) for x, y in curve(points("-46,39 -26,47 0,50 26,47 46,39"))], HIDE, flat=0.3)
    s.box(-7, 44, 7, 56, m.BRASS, 1.2)
    s.patch("-4,47 4,47 4,53 -4,53", HIDE)
    for x, turn in ((-31, 98), (-21, 92)):
        with s.at(x, 53, turn, 1.25):
            p.knife(s, HIDE, BLADE)


def _face(s: Sketch) -> None:
    r = s.relief
    for _ in s.mirrored():
        s.ball(15.5, 0, 3, SKIN, ry=5)
        r.carve(16.3, 0, 1.4, 3, 1.5)
    s.puff("0,-19 11,-16 14.5,-5 16.5,8 14,18 6,23 -6,23 -14,18 -16.5,8 -14.5,-5 -11,-16", SKIN, depth=0.7)
    r.spot(0, 18, 17, 11, "#483c40", 0.6, 0.6)
    r.carve(0, 19.5, 7, 4, -2)
    for _ in s.mirrored():
        r.carve(9, 4.5, 5.5, 4, -2)
        r.carve(6.5, -2, 5.5, 3.6, 2.6)
        r.spot(6.3, -2, 6.4, 4.4, SHADE, 0.9, 0.7, gloss=0)
        r.spot(9.5, 5, 5, 3.4, "#d04838", 0.35, 1)
        r.fill([(3.2, -0.9), (10, -3.4), (9.2, -0.6), (6.4, 0.3)], "#fff4d8", glow=0.8)
        r.spot(6.1, -1.3, 1.25, 1.25, "#180808")
        crease(s, "3.5,1.6 7,2.2 11,0.4", 0.7, 0.5)
        crease(s, "1,-5 1.4,-8 2.4,-10", 0.7, 0.8)
        s.tube("2,-2.9,1.3 7,-5,1.9 12,-7,1.4 14.5,-6,0.3", HAIR)
    s.puff("-9,10.5 0,11.5 10,9.5 8,15 0,17 -7,15.4", base.GULLET, depth=0.05)
    for index, x in enumerate((-6.4, -3.8, -1.2, 1.4, 4, 6.6)):
        s.tube([(x, 12.4 - abs(x) * 0.12), (x, 14.6 - abs(x) * 0.16)], m.GOLD if index == 1 else base.TOOTH, 1.25)
    s.tube("-8.5,14.4,0.6 -4,17,1.1 3,17,1.1 9,13.8,0.6", SKIN)
    s.drum(7, 13.5, 19, 17, 1.7, m.LEATHER, 2)
    s.ball(19.2, 17, 1.5, m.FIRE, ry=2)
    for _ in s.mirrored():
        s.tube("1,8.4,2.2 6,8.8,2.8 11,10,2.2 15,8.4,1.2 16.5,5,0.2", HAIR)
    s.tube("0,-2,1.4 0,2,2.2 0,4.6,3", SKIN)
    for _ in s.mirrored():
        s.ball(3, 5.2, 2, SKIN, melt=True)
    r.spot(0, 4.6, 4, 3.4, "#d04838", 0.4, 1)
    p.stitches(s, "-11,-10 -10,-7.6", 2, reach=1)
    r.splatter(-10, 3, 6, GORE, 0.36)
    with s.at(0, -11, -6):
        s.puff("-15,1 -15,1 0,-0.5 15,1 15,1 16,-8 8,-13 0,-15 -8,-13 -16,-8", APRON, depth=0.9)
        crease(s, "0,-15 1,-9 0,-4", 1.6, 1.2)
        s.line("-16,-2 0,-3.6 16,-2", m.RED, 0.9)
        r.splatter(8, -7, 7, GORE, 0.35)


def _fist(s: Sketch) -> None:
    """Closed on an upright handle, with the fingers coming round from the left."""
    s.ball(-2, 1, 10.5, SKIN, ry=11.5)
    for y, reach in ((8.2, 5), (3.2, 7), (-2, 7.6), (-7.2, 7)):
        s.tube([(-8, y + 0.6, 3.1), (0, y, 3), (reach, y + 0.6, 2.5)], SKIN)
    s.tube("9,3,3.4 9.5,-6,3.2 3,-9.5,2.6", SKIN)
    s.relief.splatter(0, -4, 12, GORE, 0.42)


def _hairs(s: Sketch, x: float, y: float) -> None:
    dice = Random(int(y))
    for _ in range(26):
        hx, hy = x + dice.uniform(-8, 7), y + dice.uniform(-12, 11)
        s.relief.stroke([(hx, hy), (hx + 1, hy + 0.8), (hx + 1.4, hy + 2.2)], 0.28, SHADE, 0.7)


def _arm(s: Sketch, hanging: bool) -> None:
    """From the sleeve to the elbow, or on to the wrist if it hangs."""
    s.tube("51,-22,13 57,-10,14.5 66,10,12", SKIN)
    s.relief.blob(54, -5, 3, 11, 14, SKIN, 3, angle=-0.45)
    if hanging:
        s.relief.limb(curve([(66, 10, 0, 11), (67, 19, 1, 13), (63, 36, 1, 8.5)]), SKIN, 3)
    s.puff("24,-49 44,-46 59,-36 66,-21 54,-14 40,-12 33,-28", SHIRT, depth=0.55)
    crease(s, "40,-38 48,-30 58,-29", 2.4, 1.6)
    crease(s, "38,-26 45,-22 52,-23", 2, 1.4)
    s.tube("40,-11,3 53,-16,4 67,-23,3.4", SHIRT)


def _cleaver_arm(s: Sketch) -> None:
    s.tube("-66,12,12.5 -68,2,13.5 -67,-18,8.5", SKIN)
    _hairs(s, -70, 8)
    crease(s, "-61,12 -62,2 -65,-8", 3, 1.2)
    s.relief.splatter(-68, -4, 16, GORE, 0.38)
    with s.at(-66, -24, 7):
        s.tube("0,16,4.6 0,-22,3.8", base.WOOD)
        s.drum(0, -14, 0, -19, 4.8, m.BRASS)
        s.slab("5,-18 6,-70 -8,-73 -29,-70 -31,-45 -28,-20 -8,-21", BLADE, 1.2)
        s.patch("-22,-72 -24,-45 -21,-19 -34,-19 -34,-72", m.EDGE)
        s.line("2,-20 3,-70", base.IRON, 2)
        s.relief.hole(-5, -64, 3)
        s.relief.cut([(-33, -56), (-27, -54), (-33, -51)])
        s.relief.splatter(-25, -32, 21, GORE, 0.7)
        s.relief.splatter(-22, -58, 13, GORE, 0.4)
        s.tube("-26,-21,1.7 -25,-14,0.6 -24.4,-9,1.3", base.BLOOD)
        _fist(s)


def _trophy(s: Sketch) -> None:
    p.spine(s, "0,12 2,22 -1,30", 5, 2.4)
    s.puff("0,-14 10,-10 12,0 8,9 6,17 -6,17 -8,9 -12,0 -10,-10", base.PALE)
    s.pit(0, 10, 4.4, base.GULLET, ry=5)
    p.fangs(s, "-3.4,6.4 0,5.2 3.4,6.4", 4, 3.6, 1)
    s.tube("0,11,2 2,16,2.2 2,21,1.4", base.GUT)
    for side in s.mirrored():
        s.pit(5, -2, 3.6, base.GULLET)
        s.ball(5, -2, 1.8 + side * 0.5, base.EMBER)
    s.relief.splatter(0, -12, 10, GORE, 0.7)


def _hook_arm(s: Sketch) -> None:
    _hairs(s, 69, 18)
    s.relief.splatter(66, 28, 15, GORE, 0.42)
    with s.at(63, 75, -10, 1.1):
        _trophy(s)
    p.chain(s, "62,48 61,60", 3, 3, base.STEEL)
    with s.at(62, 41, 90, 0.92, flip=True):
        _fist(s)


def figure(scale: int) -> Relief:
    relief = Collage(208, scale=scale, ink=0, shadow=0.7, seed=3)
    s = Sketch(relief)
    _torso(s)
    for side in s.mirrored():
        _arm(s, hanging=side > 0)
    for _ in s.mirrored():
        s.slab("15,-52 23,-51 23,-22 16,-22", HIDE)
        s.ball(19.5, -22, 2.8, m.BRASS)
    s.puff("-17,-56 17,-56 16,-40 0,-30 -16,-40", SKIN, depth=0.3)
    with s.at(0, -60, 4, 1.14):
        _face(s)
    _hook_arm(s)
    _cleaver_arm(s)
    return relief
