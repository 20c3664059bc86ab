"""The familiars. Each is smaller than any enemy, has a kind eye and wears the butcher's teal."""
from __future__ import annotations

from collections.abc import Callable, Iterator
from math import pi, tau

from art.anatomy import stitches
from art.figure.face import blush, eye, mouth
from art.figure.parts import DARK_IRON, GILT, HOOF, IVORY, cloth, fist, flesh, shoe, trotter
from art.figure.pose import Gait, Pose
from art.figure.rig import INK, Figure
from art.materials import Material
from art.sets.butchers.wardrobe import LINEN, RUDDY, TWILL
from art.sprite import Sprite, sculpted

RADIUS, FRAMES = 10, 4
GAIT = Gait(stride=3.6, lift=3, bounce=2, roll=0.08, squash=0.06, lunge=0.8)
COLLAR = cloth("#38f0d8", "#20c0b0").clean()
FUR = Material("#e0a860", "#c08040", 0.1, 0.05, fibre=0.5)
CREAM = FUR.tinted("#fff0d0", "#f0d8a8")
BROWN = FUR.tinted("#885030", "#683820")
GREY = FUR.tinted("#b8b4bc", "#908c9c")
PINK = flesh("#ffc0b0", "#f8a098").clean()
TONGUE = flesh("#ff7c88", "#f06070", 0.9).clean()
FEATHER = Material("#7880b8", "#505888", 0.6, 0.04, fibre=0.6)
SHELL = Material("#48a0ff", "#2868d8", 1, 0.01)
WING = Material("#f0faff", "#c0e0f8", 1, 0.01, glow=0.3)
PLUM = flesh("#b888e0", "#9060c0", 1).clean()
MOULD = flesh("#b0dc98", "#88bc78").clean()
ROAST = flesh("#e88850", "#c86838", 0.8).clean()


def _four_legs(f: Figure, material: Material, spread: float, girth: float) -> None:
    for x, z, beat in ((-spread + 2, -3, pi), (spread + 2, -3, 0), (-spread, 2, 0), (spread, 2, pi)):
        f.leg((x, 6), z, girth, material, shoe(material, 0.42), beat)


def dog(f: Figure) -> None:
    _four_legs(f, FUR, 6, 2.2)
    with f.trunk():
        f.tube([(-9, 0, 1.9), (-14, -4, 1.8), (-14 + 3 * f.pose.swing(0), -10, 1)], 0, CREAM)
        f.blob(-1, 2, 3, 10, 6, FUR, depth=5)
        f.spot(-4, -1, 4, 3, "#885030")
        f.tube([(3, -3, 1.8), (5, 2, 2), (10, 3, 1.6)], 8, COLLAR)
        with f.head(8, -6, 10, 5):
            f.plate([(2, -5), (6, -13), (7, -3)], -1, FUR, 1.5)
            f.blob(0, 0, 0, 7.4, 6.8, FUR, depth=5)
            f.tube([(3, 4, 2), (9, 4.6 + 4 * f.pose.strike, 1.6)], 3, CREAM)
            f.tube([(6, 4, 1.3), (6, 8, 1.6)], 5, TONGUE)
            f.tube([(3, 1.6, 3.2), (9, 1.4, 2.8)], 5, CREAM)
            f.spot(11, 0.4, 1.9, 1.6, INK, gloss=1)
            f.lump([(-3, -6), (-8, -4), (-9, 4 + f.pose.swing(-1, 2)), (-5, 2)], 6, BROWN, 1.5)
            eye(f, 1.4, -2, 2.4, 2.6, lid=0, pupil=0.62)


def rat(f: Figure) -> None:
    _four_legs(f, PINK, 4, 1.4)
    with f.trunk():
        f.tube([(-7, 7, 1.4), (-14, 7 + 2 * f.pose.swing(), 1.2), (-19, 2, 1), (-18, -3, 0.5)], 0, PINK)
        f.blob(-1, 5, 3, 8, 5.6, GREY, depth=5)
        f.tube([(3, 0, 1.4), (4, 8, 1.6)], 8, COLLAR)
        f.tube([(7, 3, 4.4), (14, 5, 1.6)], 8, GREY)
        f.blob(15, 4.6, 10, 1.5, 1.5, TONGUE)
        f.blob(4.5, -3, 11, 3.4, 3.6, PINK, depth=1.5)
        eye(f, 9, 2.2, 1.7, 1.9, lid=0, pupil=0.7)


def piglet(f: Figure) -> None:
    for x, z, beat in ((-3, -3, pi), (7, -3, 0), (-6, 2, 0), (4, 2, pi)):
        f.leg((x, 7), z, 2, PINK, trotter(0.55), beat)
    with f.trunk():
        f.tube([(-10, 1, 1), (-14, 0, 1), (-13, -3, 0.9), (-11, -2, 0.6)], 0, PINK)
        f.blob(-2, 3, 3, 9, 7, PINK, depth=5)
        f.plate([(-8, -4), (1, -5), (2, 6), (-7, 6)], 8, COLLAR, 1.5, puff=1)
        with f.head(6, -1, 11, 4):
            for x in (-4, 3):
                f.plate([(x - 2.6, -4), (x, -11), (x + 3, -4)], 0, TONGUE, 1.2)
            f.blob(0, 0, 0, 7, 6.6, PINK, depth=5)
            blush(f, -3, 2, 2.6)
            eye(f, 0, -2, 2, 2.3, lid=0, pupil=0.66)
            if f.pose.strike:
                mouth(f, 3, 3, 3.4, 5, teeth=0)
            f.blob(6, 0.4, 5, 2.6, 3, TONGUE)
            f.spot(6.6, 0.4, 0.7, 1.2, INK)


def lad(f: Figure) -> None:
    f.leg((3, 7), -2, 2.2, TWILL, shoe(HOOF, 0.55), pi)
    f.leg((-3, 7), 1, 2.3, TWILL, shoe(HOOF, 0.55))
    with f.trunk():
        f.blob(0, 3, 2, 6.6, 6.4, COLLAR, depth=4)
        f.plate([(-3, 0), (4, 0), (5, 9), (-4, 9)], 6, LINEN, 1.5)
        f.tube([(3, 4, 1.6), (7, 1, 1.4)], 9, RUDDY)
        f.rod((6, 0, 11, 1.9), (15 - 2 * f.pose.strike, 0, 11, 1.6), DARK_IRON)
        with f.head(0, -8, 9, 6):
            f.blob(-7, 1, 2, 2.2, 2.6, RUDDY)
            f.blob(0, 0, 0, 7.4, 6.8, RUDDY, depth=5)
            for x in (-1, 4.4):
                eye(f, x, 0, 1.9, 2.2, lid=0, pupil=0.6)
            mouth(f, 2, 3.6, 2.6, 1.8, smile=0.8, teeth=2, blunt=True, lower=False)
            f.plate([(-9, -2), (-7, -8), (0, -11), (7, -8), (8, -4)], 6, LINEN, 2, puff=1)
            f.stroke([(-8, -3.6), (7.4, -5)], 0.8, "#e02024")


def head(f: Figure) -> None:
    f.blob(0, 11, -2, 12, 3.6, COLLAR, depth=1)
    with f.trunk():
        f.blob(0, 1, 3, 8.6, 9.6, MOULD, depth=6)
        f.lump([(-9, -2), (-7, -10), (2, -12), (9, -6), (1, -6)], 7, ROAST, 2)
        eye(f, 0, -1.4, 2.5, 2.6, lid=0.1, pupil=0.55)
        eye(f, 5.6, -1.4, 1.8, 2, lid=0.3, pupil=0.55)
        mouth(f, 3, 4.2, 3.6, 2.2 + 3 * f.pose.strike, teeth=2, blunt=True, lower=False)


def puppet(f: Figure) -> None:
    f.leg((4, 6), -2, 2.4, ROAST, shoe(IVORY, 0.55), pi)
    f.leg((-4, 6), 1, 2.5, ROAST, shoe(IVORY, 0.55))
    with f.trunk():
        f.tube([(0, -10, 0.6), (0, -21, 0.6)], 0, LINEN)
        for slope in (-1, 1):
            f.tube([(-7, -21 - 2 * slope, 1.2), (7, -21 + 2 * slope, 1.2)], 2, COLLAR)
        f.blob(0, -2, 3, 8.4, 10.4, ROAST, depth=6)
        f.groove([(-8, 4), (0, 6), (8, 4)], 0.9, -0.6, COLLAR)
        stitches(f, [(-1, 1), (6, 1)], 2.4, 1.3)
        for x in (0, 5):
            eye(f, x, -5, 2.1, 2.3, lid=0, pupil=0.5)
        f.arm((-5, 0), f.pose.place((-8, 6), (-8, 6), (13, 0)), 9, 2.2, ROAST, fist(IVORY, 0.7))


def leech(f: Figure) -> None:
    arch = 5 + 3 * f.pose.swing() + 2 * f.pose.strike
    f.tube([(-11, 6, 2), (-7, 3 - arch * 0.7, 3.8), (0, 2 - arch, 4.8 + f.pose.strike), (7, 2, 4)], 0, PLUM, ribs=3)
    f.tube([(1, 3 - arch * 0.2, 1.2), (6, -2 - arch * 0.6, 1.2)], 6, COLLAR)
    f.blob(9, 4, 4, 3.2, 3.4, TONGUE)
    f.spot(10, 4.6, 1.6, 1.8, INK)
    eye(f, 6.4, -0.4, 1.8, 2, lid=0, pupil=0.62)


def fly(f: Figure) -> None:
    f.blob(-4, 2, 0, 5, 4, SHELL)
    f.blob(1, 1, 2, 3.4, 3.4, SHELL)
    f.blob(5, 0.5, 4, 3, 3.2, GILT)
    with f.at(0, -1, 7, -2.1 + 0.55 * f.pose.swing(0.8)):
        f.blob(5, 0, 0, 5.4, 2.8, WING, depth=1)


def crow(f: Figure) -> None:
    beat = f.pose.swing(0.6) - f.pose.strike
    f.plate([(-6, -1), (-16, -2), (-14, 1), (-16, 4), (-6, 3)], 0, FEATHER, 1)
    f.blob(0, 1, 1, 8, 5, FEATHER)
    f.tube([(5, -3, 1.3), (4, 3, 1.3)], 6, COLLAR)
    f.plate([(11, -4.6), (19, -1.6), (11, 0)], 4, GILT, 1)
    f.blob(8.5, -2.6, 5, 4.4, 4.2, FEATHER)
    eye(f, 9.6, -3.2, 1.9, 2, lid=0, pupil=0.6)
    for x, reach in ((-11, 8), (-7, 12), (-2, 14)):
        f.tube([(1, 0, 2.8), (x, -3 - reach * beat * 0.9, 1.3)], 8, FEATHER)


def _posed(sculpt: Callable[[Figure], None], pose: Pose) -> Figure:
    f = Figure(60, pose, RADIUS, GAIT)
    f.light, f.gloom = 0.38, 0.1
    sculpt(f)
    return f


def familiar_sprites() -> Iterator[Sprite]:
    for sculpt in (dog, rat, piglet, lad, head, puppet, leech, fly, crow):
        for frame in range(FRAMES):
            yield sculpted(f"gadget/{sculpt.__name__}_{frame}", _posed, sculpt, Pose(frame * tau / FRAMES), hd_scale=3)
        if sculpt not in (rat, fly):
            yield sculpted(f"gadget/{sculpt.__name__}_acting", _posed, sculpt, Pose(strike=1), hd_scale=3)
