"""Slopper: a sow who lives in the swill pail, and serves from it."""
from dataclasses import replace
from math import pi

from art.anatomy import bone, rivets
from art.figure.face import blush, eye, mouth
from art.figure.frames import creature
from art.figure.parts import BLADE, DARK_IRON, cloth, fist, flesh, metal, trotter
from art.figure.pose import Gait
from art.figure.rig import INK, Figure
from art.materials import BILE

SKIN = flesh("#eca0a0", "#cc7884")
SNOUT = flesh("#f47c88", "#dc5c70", 0.6)
PAIL = replace(metal("#6c9cc4", "#48709c"), stained=0.16, metal=0.3)
SWILL = replace(BILE, light="#b4c040", dark="#6c8420", glow=0.25, bump=0.1)
SCARF = cloth("#d83430", "#a82028")


def _ladle(f: Figure) -> None:
    """Along +x from the hand."""
    f.rod((-4, 0, 0, 1.3), (15, 0, 0, 1.3), BLADE)
    if not f.pose.strike:
        f.blob(19, 2.2, 0, 5, 4 + 1.5 * f.pose.wind, SWILL, lumpy=0.1)
    f.lump([(13, 1), (19, 1.4), (25, 1), (24, -4), (19, -6), (14, -4)], 2, BLADE, 3)


@creature(20, Gait(stride=3, lift=2.5, bounce=1.4, lean=0, roll=0.13, squash=0.03, lunge=0.6))
def slopper(f: Figure) -> None:
    pose = f.pose
    f.leg((7, 15), -4, 3.4, SKIN, trotter(), pi)
    f.leg((-7, 15), -2, 3.6, SKIN, trotter())
    with f.trunk():
        f.blob(0, -2, -4, 19, 5, DARK_IRON, depth=1)
        f.blob(0, -6, -2, 14.5, 9, SKIN, depth=6)
        f.blob(0, -0.5, 2, 18, 4, SWILL, depth=3, lumpy=0.06)
        bone(f, (11, 0), (19, -9), 4, 1.4)
        f.plate([(-19, 0), (-10, 2.6), (0, 3.4), (10, 2.6), (19, 0), (15.5, 17), (8, 19), (-8, 19), (-15.5, 17)], 5,
                PAIL, 9, puff=4)
        f.tube([(-19.5, -0.5, 1.6), (-10, 2.4, 1.6), (0, 3.2, 1.6), (10, 2.4, 1.6), (19.5, -0.5, 1.6)], 10, BLADE)
        f.groove([(-16, 12), (-8, 14.4), (8, 14.4), (16, 12)], 1.1, -0.8, DARK_IRON)
        rivets(f, [(-14, 6), (14, 6)], 1.3)
        for x, length in ((-8, 7), (-3.5, 3), (8, 10)):
            f.tube([(x, 2, 2.2), (x, 4 + length / 2, 1.2), (x, 4 + length + pose.swing(x), 1.8)], 11.5, SWILL)
        hand = pose.place((-20, -11 + pose.swing(-1)), (-19, -20), (12, -2))
        reach = 18 if pose.strike else 1
        with f.at(*hand, reach, pose.amount(-1.85 + 0.1 * pose.swing(-1.5), -2.9, -0.25)):
            _ladle(f)
        f.arm((-11, -7), hand, reach, 3.6, SKIN, fist(SKIN, 0.85), 3)
        with f.head(3, -14, 7, 8):
            for x, lean in ((-8, 2.6), (9, 0.3)):
                with f.at(x, -5, 5 if x < 0 else 0, lean + 0.2 * pose.swing(-1.4)):
                    f.plate([(0, -3.6), (6, -3.4), (9.5, 1.5), (4, 3.4), (0, 3.4)], 0, SNOUT, 2, puff=1.4)
            f.blob(0, 0, 1, 12, 10.5, SKIN, depth=7)
            f.blob(1, 6, 2, 10.5, 5.6, SKIN, 2, depth=5)
            f.lump([(-11.5, -4), (-8, -10.5), (0, -12.5), (8, -10.5), (11.5, -4.5), (0, -7)], 6, SCARF, 2.5)
            for x, lean in ((-4.5, 0.6), (2.5, -0.7)):
                f.blob(x, -14.5, 6, 4, 2.2, SCARF, angle=lean)
            for x, y in ((-7, -7.6), (-1.5, -9.6), (4.5, -8.8)):
                f.spot(x, y, 1, 1, "#f8e8d8")
            eye(f, -3.4, -2, 3.2, 3.2, 0.3, lid=0.3, iris="#68a020", pupil=0.34)
            eye(f, 6.4, -2, 2.6, 2.8, -0.3, lid=0.3, iris="#68a020", pupil=0.34)
            blush(f, -7, 3.6, 3.6)
            mouth(f, 2, 6.6, 6.4, pose.amount(2.6, 1.6, 6), smile=2, teeth=2, blunt=True, lower=False)
            f.blob(3, 2.4, 9, 4.6, 3.1, SNOUT, depth=2.6)
            for x in (1.4, 4.8):
                f.spot(x, 2.4, 0.9, 1.3, INK)
            f.pin("crown", -1, -14)
