"""Curler: a granite curling stone with a red handle, a bad temper and a pair of skates."""
from dataclasses import replace
from math import pi

from art.figure.face import eye, mouth
from art.figure.frames import creature
from art.figure.parts import BLADE, HOOF
from art.figure.pose import Gait
from art.figure.rig import INK, Figure
from art.materials import ENAMEL, Material

GRANITE = Material("#b0a898", "#78746c", 0.7, 0.04, 0.8, "#302c30", stained=0.16, patch=1.2)
HANDLE = replace(ENAMEL, light="#f04428", dark="#c02418", stained=0.02)


def _skate(f: Figure) -> None:
    f.lump([(-4, -3), (1, -3), (6, -1), (6, 1), (-4, 1)], 1, HANDLE, 1.5)
    f.limb([(-6, 2.8, 2, 0.9), (7, 2.8, 2, 0.9), (9, 0.5, 2, 0.8)], BLADE)


@creature(19, Gait(stride=6, lift=1.5, bounce=0.8, lean=0.03, roll=0.09, squash=0.01, lunge=0.6))
def curler(f: Figure) -> None:
    pose = f.pose
    f.leg((8, 13), -4, 2, HOOF, _skate, pi)
    f.leg((-9, 13), -2, 2, HOOF, _skate)
    with f.trunk():
        f.lump([(-25, 1), (-21, -10), (0, -15), (21, -10), (25, 1), (21, 13), (0, 18), (-21, 13)], 0, GRANITE, 9)
        f.stroke([(-24, 2), (-12, 6), (0, 7), (12, 6), (24, 2)], 3.6, "#484444", 0.55)
        f.blob(0, -12, 7, 15, 5, HANDLE, depth=3)
        f.tube([(8, -13, 3), (9, -20, 2.8), (4, -23.5, 3), (-15, -23 + 2 * pose.wind, 3.4)], 10, HANDLE)
        eye(f, -4, -1.5, 4.8, 4.2, 0.55, lid=0.28, iris="#e04020", pupil=0.3)
        eye(f, 11, -1.5, 4, 3.8, -0.55, lid=0.28, iris="#e04020", pupil=0.3)
        mouth(f, 4, 7, 10.5, pose.amount(4.4, 4, 7), smile=-1.5 + 4 * pose.strike, teeth=5, blunt=True, fang=2.4)
        f.stroke([(-18, -8), (-15, -3), (-18, 0), (-15, 5)], 0.5, INK, 0.8)
        f.splatter(20, 8, 7)
        f.pin("crown", -2, -27)
