"""Splitter: two hogs stapled into one, who do not get on."""
from math import pi

from art.figure.face import dribble, eye, mouth
from art.figure.frames import creature
from art.figure.parts import BLADE, IVORY, flesh, trotter
from art.figure.pose import Gait
from art.figure.rig import INK, Figure
from art.materials import MEAT

TAN = flesh("#dca868", "#c48c50")
BROWN = flesh("#b87848", "#9c6038")
STAMP = flesh("#5c48a8", "#483888")
SNOUT = flesh("#f8948c", "#e87878", 0.6)


def _hog(f: Figure, side: int) -> None:
    pose, skin = f.pose, TAN if side > 0 else BROWN
    for x, lean, z in ((-6.5, -2.2, 4), (6, -1, 0)):
        with f.at(x, -17, z, lean + 0.15 * pose.swing(-1.2 + side)):
            f.plate([(-1, -4.4), (6, -3.6), (10.5, 0), (6, 3.6), (-1, 4.4)], 0, skin, 2, puff=1.5)
            f.spot(4.6, 0, 3.6, 1.9, "#d85860")
    f.blob(0, 5, 0, 12.5, 13, skin, depth=8)
    f.blob(0, -9, 3, 12, 11.5, skin, 3, depth=8)
    eye(f, -3.4, -12, 3, 3.3, 0.5 * side, lid=0.12 + 0.1 * side, iris="#e02020" if side > 0 else None, pupil=0.36)
    eye(f, 5.8, -12, 2.6, 3, -0.5 * side, lid=0.12 + 0.1 * side, iris="#e02020" if side > 0 else None, pupil=0.36)
    mouth(f, 2, 0, 6.4, pose.amount(3 + pose.swing(side, 2), 8, 2), smile=1.6 * side, teeth=4, lower=False)
    f.splatter(-side * 10, 6, 9)
    if side > 0:
        dribble(f, 4, 4, 5)
    else:
        f.ring(-3, 9, f.top(-3, 9) - 0.3, 3.6, 0.6, STAMP)
    f.blob(2.6, -5.4, 11, 4.8, 3.4, SNOUT, depth=3)
    for x in (1, 4.6):
        f.spot(x, -5.4, 0.9, 1.4, INK)
    if side > 0:
        for x, lean in ((-4.4, -1.6), (8.4, 1.6)):
            f.tube([(x, 1.5, 1.5), (x + lean, -1.5, 1.2), (x + lean, -5, 0.3)], 12, IVORY)


@creature(21, Gait(stride=3.5, lift=3, lean=0, roll=0.1, squash=0.05))
def splitter(f: Figure) -> None:
    pose = f.pose
    for x, skin, beat in ((-15, BROWN, 0), (-5.5, BROWN, pi), (5.5, TAN, 0), (15, TAN, pi)):
        f.leg((x, 13), -1, 3.8, skin, trotter(), beat)
    with f.trunk():
        strain = pose.amount(0.1 + 0.05 * pose.swing(0, 2), 0.3, 0.05) + 0.5 * pose.fall
        f.blob(0, 3, 0, 8, 14, MEAT, depth=6)
        f.tube([(-21, 8, 1.3), (-27, 6, 1.2), (-26, 2, 1.1), (-24, 5, 0.9), (-29, 9, 0.5)], 0, SNOUT)
        for side in (-1, 1):
            with f.at(side * 10.5, 12, 0, side * strain), f.at(0, -12 + side * pose.swing()):
                _hog(f, side)
        f.stroke([(0, -8), (-1.2, -2), (1.2, 3), (-1.2, 8), (1, 13), (0, 17)], 1.3, "#a01020", gloss=1)
        for y, slant in ((3, 1), (8, -1), (13, 0.6)):
            f.limb([(-4, y - slant, 8.5, 1), (4, y + slant, 8.5, 1)], BLADE)
        f.pin("crown", 0, -20)
