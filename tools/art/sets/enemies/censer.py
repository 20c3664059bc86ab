"""Censer: a plague doctor who swings the cause, not the cure."""
from dataclasses import replace
from math import pi

from art.fields import polar
from art.figure.face import eye
from art.figure.frames import creature
from art.figure.parts import GILT, HOOF, IVORY, cloth, fist, shoe
from art.figure.pose import Gait
from art.figure.rig import INK, Figure
from art.materials import FROST

ROBE = cloth("#2cb098", "#1c8470")
CAPE = cloth("#58d8b8", "#38b498")
FELT = cloth("#388478", "#28645e")
FUME = replace(FROST, light="#b0ffd8", dark="#58e0a8", glow=0.8, bump=0.0)


def _thurible(f: Figure) -> None:
    for x, y, size in ((-2, -8, 2.2), (2.5, -11, 1.6)):
        f.blob(x + f.pose.swing(y), y, -2, size, size, FUME)
    f.blob(0, 0, 0, 5.6, 5.6, GILT)
    f.box(0, 5.4, 1, 2.6, 1.2, GILT)
    for x in (-2.8, 0, 2.8):
        f.spot(x, -0.4, 0.9, 2.2 + f.pose.wind, "#b0ffd8", glow=1)


@creature(19, Gait(stride=3.5, lift=2, bounce=1.2, lean=0.06, roll=0.04, lunge=0.7))
def censer(f: Figure) -> None:
    pose = f.pose
    f.leg((5, 13), -4, 2.6, FELT, shoe(HOOF), pi)
    f.leg((-4, 13), -2, 2.6, FELT, shoe(HOOF))
    with f.trunk():
        hem = 2 * pose.swing(-1)
        hand = pose.place((22, -1), (13, -17), (22, -5))
        f.arm((7, -3), hand, -3, 4.4, ROBE, fist(HOOF, 0.75))
        f.plate([(-9, -10), (9, -10), (15, 3), (17 + hem, 16), (10, 14.5), (6 + hem, 18), (0, 15), (-6 + hem, 18),
                 (-11, 15), (-19 + hem, 17), (-16, 2)], 0, ROBE, 7, puff=5)
        for x in (-8, 7):
            f.groove([(x * 0.7, 4), (x + hem / 2, 15)], 1.4, 0.9)
            f.stroke([(x * 0.7, 6), (x + hem / 2, 15)], 0.4, INK, 0.6)
        for y in (5, 9.5):
            f.blob(1, y, 5, 1.3, 1.3, GILT)
        f.plate([(-9, -11), (9, -11), (16, 0), (9, -1), (5, 3), (0, 0), (-6, 4), (-10, 0), (-19, 2)], 6, CAPE, 3,
                puff=2)
        with f.head(1, -15, 9, 7):
            f.blob(-1, 0, 0, 10.5, 9.5, FELT, depth=5)
            f.blob(2, 0.5, 2, 8.4, 7.6, IVORY, depth=5)
            f.tube([(6, 3, 4.4), (13, 4.6, 3.2), (19, 8, 1.7), (21.5, 12, 0.4)], 5, IVORY, 1)
            f.stroke([(5, 5), (13, 5.8), (19, 9)], 0.4, INK)
            f.splatter(19, 9, 6)
            f.ring(1.4, -0.4, 7.4, 4.2, 0.9, GILT)
            eye(f, 1.4, -0.4, 3.2, 3.2, 0.3, lid=0.1, white="#ff5038", pupil=0.3, glow=1)
            with f.at(0, -7, 9, -0.1):
                f.plate([(-7.5, 0), (-9, -12), (8, -13), (7.5, 0)], 0, FELT, 4, puff=3)
                f.stroke([(-8, -3.4), (8, -3.4)], 1.5, "#e8b840")
                f.blob(0, 0, 2, 17, 2.9, FELT, depth=2.5)
            f.pin("crown", -1, -17)
        bowl = polar(14, pose.amount(pi / 2 - 0.1 + 0.55 * pose.swing(-0.6), -1.2, 0.1), *hand)
        f.limb([(*hand, 3, 0.9), (*bowl, 6, 0.9)], GILT, ribs=2)
        with f.at(*bowl, 8):
            _thurible(f)
