"""Baster: a turkey who got out of the oven half done, and took the baster with him."""
from dataclasses import replace
from math import pi

from art.figure.face import eye
from art.figure.frames import creature
from art.figure.parts import IVORY, cloth, fist, flesh, shoe
from art.figure.pose import Gait
from art.figure.rig import INK, Figure
from art.materials import Material

ROAST = replace(flesh("#dc9434", "#b06420", 0.9), veins=0.0, bump=0.09)
RAW = flesh("#78a8d0", "#5880b0")
WATTLE = flesh("#e83038", "#b81c2c", 0.6)
BEAK = IVORY.tinted("#f8d048", "#d8a028")
FRILL = cloth("#f0ece0", "#ccc4b8")
BULB = Material("#38b060", "#208048", 0.7, 0.0)
DRIPPING = Material("#f0d058", "#d0a830", 1, 0.0)
FEATHER = cloth("#784028", "#502818")


def _baster(f: Figure) -> None:
    """Along +x from the hand, which is on its bulb."""
    squeeze = f.pose.amount(1, 1.3, 0.6)
    f.rod((3, 0, 0, 3.2), (17, 0, 0, 2.6), DRIPPING)
    f.rod((17, 0, 0, 2.6), (25, 0, 0, 0.9), FRILL)
    for x in (9, 12, 15):
        f.stroke([(x, -2.6), (x, -0.4)], 0.35, INK)
    f.blob(-1, 0, 1, 6.4, 5.4 * squeeze, BULB)


@creature(18, Gait(stride=6.5, lift=5, bounce=2.4, lean=0.08, roll=0.06, lunge=0.8))
def baster(f: Figure) -> None:
    pose = f.pose
    for hip, z, beat in (((5, 10), -4, pi), ((-4, 10), 3, 0.0)):
        f.leg(hip, z, 2, IVORY, shoe(FRILL, 0.95), beat)
    with f.trunk():
        for feather in range(5):
            with f.at(-9, 0, -8 + feather * 0.5, -3.25 + feather * (0.36 + 0.08 * pose.wind) + 0.1 * pose.swing(-1)):
                f.blob(13, 0, 0, 10, 3.9, FEATHER, depth=1.5)
                f.spot(21, 0, 3, 4, "#e8d0a0")
        f.blob(0, 1, 0, 17, 14.5, ROAST, depth=10)
        f.blob(-5, 8, 7, 8, 7, ROAST, depth=5, angle=0.5 * pose.swing())
        for x in (-9, -4, 1):
            f.stroke([(x, -10), (x - 4, -3)], 0.8, "#68300c", 0.75)
        for x, length in ((8, 5), (-13, 7)):
            f.tube([(x, 9, 1.6), (x, 12, 0.9), (x, 10 + length + 1.5 * pose.swing(x), 1.6)], 7, DRIPPING)
        f.tube([(7, -7, 4.6), (6, -13, 3.4), (8, -19, 3.4)], 5, RAW)
        with f.head(7, -22, 8, 7):
            gape = pose.amount(1.2, 0.4, 4)
            f.tube([(4, 5, 2), (4.5 + pose.swing(-1.5), 10, 3), (4 + 2 * pose.swing(-2), 13, 2.4)], 5, WATTLE)
            f.blob(0, 0, 1, 9.6, 8.4, RAW, depth=6)
            f.plate([(4, 3), (12, 3 + gape), (4, 7)], 6, BEAK, 1.4)
            f.plate([(3.5, 0), (10, 0), (15, 4), (3.5, 4)], 7.5, BEAK, 1.6)
            eye(f, -3, -1.6, 3.8, 4, 0.35, lid=0.2, iris="#f08020", pupil=0.3)
            eye(f, 5.4, -3, 2.6, 2.9, -0.35, lid=0.2, iris="#f08020", pupil=0.3)
            f.tube([(0, -8, 1.8), (-2, -11, 2.2), (-7, -10 + pose.swing(-1.5), 1.8)], 3, WATTLE)
            f.pin("crown", 0, -10)
        hand = pose.place((7, 5), (3, 2), (12, 2))
        with f.at(*hand, 13, pose.amount(0.4 + 0.1 * pose.swing(-1), -0.2, 0.05)):
            _baster(f)
        f.arm((-3, -3), (hand[0] - 4, hand[1] - 2), 14, 3.6, ROAST, fist(ROAST, 0.7), 3)
