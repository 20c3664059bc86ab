"""Reclaimer: a rat from the cleansing department, with a sack of parts and a lantern on his gaff."""
from dataclasses import replace
from math import pi

from art.anatomy import bone, hook
from art.figure.face import eye, mouth
from art.figure.frames import creature
from art.figure.parts import BLADE, DARK_IRON, HIDE, IVORY, claws, cloth, fist, flesh
from art.figure.pose import Gait
from art.figure.rig import INK, Figure
from art.materials import BILE

FUR = cloth("#8c8088", "#685c68")
PINK = flesh("#e8949c", "#c87080")
VEST = cloth("#ff7c18", "#d85408")
SACK = cloth("#48485c", "#30303e")
GRAVE_LIGHT = replace(BILE, light="#b0ff90", dark="#50d840", glow=0.9)


def _gaff(f: Figure) -> None:
    """Upright from the hand."""
    f.rod((0, 14, 0, 1.4), (0, -24, 0, 1.4), HIDE)
    hook(f, 0, -19, 1, 17, -pi / 2, BLADE)
    size = 3.6 + 1.6 * f.pose.wind
    f.blob(7, -15, 2, size, size * 1.15, DARK_IRON if f.pose.fall else GRAVE_LIGHT)
    f.box(7, -20, 5, 3, 1.2, DARK_IRON)


@creature(19, Gait(stride=4, lift=2.5, bounce=1.6, lean=0.08, roll=0.06, lunge=0.8))
def reclaimer(f: Figure) -> None:
    pose = f.pose
    whip = 3 * pose.swing(-1)
    f.tube([(-8, 15, 2.4), (-19, 19, 2), (-26, 14 + whip, 1.4), (-27, 6 + whip, 0.7)], -8, PINK, ribs=2)
    f.leg((5, 13), -4, 3, FUR, claws(PINK, size=0.65), pi)
    f.leg((-5, 13), -2, 3.2, FUR, claws(PINK, size=0.65))
    with f.trunk():
        bone(f, (-15, -14), (-22, -25), -6, 1.7)
        f.arm((-11, -12), (-11, -23), -7, 2.2, PINK, claws(PINK, size=0.7), 1, 0.4 * pose.swing(-1))
        f.blob(-13, -4, -4, 11, 13, SACK, depth=6, lumpy=0.1)
        f.blob(0, 4, 0, 14.5, 13.5, FUR, depth=7)
        f.lump([(-13, -5), (-2, -8), (2, 6), (1, 16), (-13, 14), (-15, 5)], 4, VEST, 4)
        f.lump([(7, -6), (13, -3), (15, 7), (12, 15), (7, 15)], 4, VEST, 3)
        for ends in (((-14, 8), (1, 9.6)), ((7, 9.6), (15, 8))):
            f.stroke(ends, 1.5, "#e8f0e0", glow=0.5)
        hand = pose.place((19, 3 + pose.swing(-1)), (17, -9), (22, 5))
        with f.at(*hand, 6, pose.amount(0.08, -0.25, 0.9)):
            _gaff(f)
        f.arm((9, -1), hand, 6, 3, FUR, fist(PINK, 0.75), 1)
        with f.head(1, -11, 11, 7):
            for x, y, z, radius in ((-9, -9, 4, 6.4), (6, -11, -2, 5.4)):
                f.blob(x, y, z, radius, radius, FUR, depth=2)
                f.carve(x, y, radius * 0.68, radius * 0.68, 1.2, PINK)
            f.blob(0, 0, 1, 10.5, 9, FUR, depth=6)
            f.limb([(3, 2, 4, 6), (13, 3.6, 6, 2.8)], FUR, 1.5)
            f.blob(15, 3, 8, 2.4, 2.1, PINK)
            eye(f, -2, -2, 3.1, 3, 0.45, lid=0.25, white="#b8ff90", pupil=0.36, glow=1)
            eye(f, 6, -2.6, 2.3, 2.5, -0.45, lid=0.25, white="#b8ff90", pupil=0.36, glow=1)
            mouth(f, 5, 5.6, 5.6, pose.amount(1.6, 3, 5), smile=1.4, teeth=3, lower=False)
            f.box(10, 8.4, 9, 2, 2.6, IVORY, 0.6, 0.6)
            f.stroke([(10, 6.4), (10, 11)], 0.3, INK)
            f.pin("crown", -1, -11)
