"""Gleaner: a rat in a burglar's mask and jersey, under a sack that is bigger than it is."""
from math import pi

from art.figure.face import eye, mouth
from art.figure.frames import creature
from art.figure.parts import BLADE, GILT, IVORY, claws, cloth, fist, flesh
from art.figure.pose import Gait
from art.figure.rig import INK, Figure
from art.materials import ROPE, VOID, Material
from art.relief import Relief

FUR = Material("#9488a4", "#6c6080", 0.15, 0.05, 2, fibre=0.3)
PINK = flesh("#f0a498", "#d07c78")
JERSEY = cloth("#d8d0c0", "#b0a898")
SACK = cloth("#dca840", "#ac7c28")


def bolt_hole() -> Relief:
    r = Relief(48, 30)
    r.blob(0, 0, 0, 17, 9, VOID, depth=1, lumpy=0.1)
    r.ring(0, 0, 1, 17, 1.4, FUR, ry=9)
    return r


def loot() -> Relief:
    r = Relief(14, 14)
    r.disc(0, 0, 0, 4.4, GILT, 1, hole=1.4)
    return r


@creature(16, Gait(stride=6, lift=4.5, bounce=2.4, lean=0.1, roll=0.05, lunge=1.1))
def gleaner(f: Figure) -> None:
    pose = f.pose
    f.leg((4, 10), -4, 2.2, FUR, claws(PINK, size=0.8), pi)
    f.leg((-4, 10), -2, 2.5, FUR, claws(PINK, size=0.8))
    with f.trunk():
        whip = 3 * pose.swing(-1.2)
        f.tube([(-7, 10, 2), (-16, 13, 1.6), (-24, 10 + whip, 1.2), (-28, 3 + whip, 0.6)], -3, PINK, ribs=2)
        jog = 1.4 * pose.swing(-1.5, 2)
        for x, lean in ((-15.0, -0.4), (-10.0, 0.15)):
            with f.at(x, -18 + jog, -4, lean):
                f.plate([(-1.6, 0), (-1.6, -6), (1.8, -11), (1.8, 0)], 0, BLADE, 0.8)
        f.blob(-11, -7 + jog, -2, 13, 13, SACK, depth=7, lumpy=0.07)
        f.box(-16, -4 + jog, 4.6, 3.6, 3.6, SACK.tinted("#a85830", "#884020"), 0.4, angle=0.3)
        f.blob(1, 4, 3, 11, 10.5, JERSEY, depth=6)
        for y in (-1, 4, 9):
            f.stroke([(-9 + abs(y - 4) * 0.3, y), (1, y + 1.6), (11 - abs(y - 4) * 0.3, y)], 1.25, "#282030")
        f.tube([(-6, -10, 1.2), (-1, -2, 1.2), (2, 3, 1.2)], 9, ROPE)
        f.arm((-4, 0), (2, 3), 9, 2.4, FUR, fist(PINK, 0.6), 3)
        f.arm((8, 2), pose.place((17, 5 + pose.swing()), (10, 6), (24, 0)), 2, 2.3, FUR, claws(PINK, size=0.9), 2)
        with f.head(6, -10, 10, 7):
            for x, y, size in ((6, -9, 4.6), (-6, -9, 5.8)):
                f.blob(x, y, 0, size, size, FUR, depth=2)
                f.spot(x + 0.4, y, size * 0.62, size * 0.62, PINK.light)
            f.blob(0, 0, 2, 9.5, 8.4, FUR, depth=6)
            f.tube([(3, 2, 5.4), (10, 3, 3.4), (15, 2, 1.8)], 4, FUR, 1.5)
            f.blob(16, 1.4, 6, 2.4, 2.2, PINK)
            f.stroke([(-8.5, -2), (-1, -2.2), (7, -2.4)], 3.9, "#786c88" if pose.hurt or pose.fall else INK)
            for x, size, scowl in ((-2, 3, 0.35), (5.4, 2.5, -0.35)):
                eye(f, x, -2.2, size, size, scowl, lid=0.2, white="#fff080", pupil=0.4)
            mouth(f, 4, 4.4, 5, pose.amount(1.8, 1.8, 4), smile=1.8, teeth=0, lower=False)
            f.box(9.4, 7, 9, 1.5, 2.2, IVORY, 0.4)
            f.pin("crown", 0, -10)
