"""Kipper: an old herring in a foil jacket, who smokes a pipe and throws his own bones."""
from dataclasses import replace
from math import pi

from art.figure.face import eye, mouth
from art.figure.frames import creature
from art.figure.parts import HIDE, IVORY, fist, flesh, shoe
from art.figure.pose import Gait
from art.figure.rig import INK, Figure
from art.materials import EMBER

from .foil import FOIL

SCALES = replace(flesh("#48a098", "#2c7078", 0.8), veins=0.0)
SMOKED = replace(flesh("#e8b050", "#c08030", 0.8), veins=0.0)


def _bone(f: Figure) -> None:
    """Along +x from the hand."""
    f.limb([(-1, 0, 0, 1), (15, 0, 0, 1)], IVORY)
    for x in (6, 10):
        f.limb([(x - 2, -4.4, 0, 0.7), (x, 0, 0, 0.9), (x - 2, 4.4, 0, 0.7)], IVORY)
    f.plate([(13, -4), (20, 0), (13, 4)], 0, IVORY, 1.2)


@creature(18, Gait(stride=3.4, lift=2.4, bounce=1.2, lean=0, roll=0.14, lunge=0.8))
def kipper(f: Figure) -> None:
    pose = f.pose
    f.leg((4, 13), -3, 2.6, SMOKED, shoe(SMOKED, 1.3), pi, splay=2)
    f.leg((-4, 13), -1, 2.6, SMOKED, shoe(SMOKED, 1.3), splay=-1)
    with f.trunk():
        with f.at(-11, 10, -2, 0.25 * pose.swing(-1)):
            f.plate([(2, -4), (-6, -2), (-14, -10), (-12, 0), (-16, 8), (-6, 3), (2, 4)], 0, SCALES, 2, puff=1.6)
        f.blob(0, 4, 0, 15.5, 13.5, FOIL, depth=9, lumpy=0.07)
        for path in ([(-9, 0), (-4, 7), (-6, 14)], [(5, 1), (3, 8), (8, 13)], [(-4, 7), (3, 8)]):
            f.groove(path, 1, 1)
        f.plate([(-17, -12), (-11, -7), (-8, -10), (-2, -4), (4, -7), (9, -5), (17, -9), (13, 1), (0, 3), (-13, 0)], 9,
                FOIL, 2.5, puff=2)
        with f.head(2, -14, 3, 8):
            f.plate([(-12, 2), (-20, -5), (-14, -6), (-16, -14), (-9, -11), (-7, -18), (-1, -10)], -2, SMOKED, 1.4)
            f.lump([(-12, 9), (-12, -4), (-4, -12), (8, -10), (18, -1), (17, 5), (8, 10)], 0, SCALES, 6)
            f.spot(6, 7, 15, 6.5, "#e8b858", 0.95, 0.5)
            f.stroke([(-7, -3), (-8.5, 2), (-6, 7)], 0.6, INK, 0.8)
            eye(f, 2, -3.6, 5, 5, 0.15, lid=0.38, white="#fff0c0", pupil=0.42)
            mouth(f, 11, 3.4, 6, pose.amount(1.6, 1.2, 5), smile=-1.4, teeth=3, fang=1.6)
            f.tube([(13, 5, 1), (18, 8, 1.1), (22, 7.5, 1.4)], 7, HIDE)
            f.rod((23, 9, 7, 2.6), (23.6, 1, 7, 3.4), HIDE)
            f.blob(23.6, 1, 10, 2.8, 1.4, HIDE if pose.fall else EMBER)
            f.pin("crown", -1, -14)
        hand = pose.place((-9, 9), (-20, -12), (17, 4))
        if not pose.strike:
            with f.at(*hand, 14, pose.amount(0.1 + 0.1 * pose.swing(-1), -2, 0)):
                _bone(f)
        f.arm((-9, 1), hand, 13, 2.8, SCALES, fist(SCALES, 0.75), 4)
