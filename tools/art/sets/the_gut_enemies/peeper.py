"""Peeper: an eye in blue lids, on a runner's legs, that cannot bear to be looked at."""
from dataclasses import replace
from math import pi

from art.anatomy import spike
from art.figure.face import blush, eye, mouth
from art.figure.frames import creature
from art.figure.parts import HOOF, cloth, fist, flesh, shoe
from art.figure.pose import Gait
from art.figure.rig import INK, Figure

LID = replace(flesh("#48a0e8", "#3070c0", 0.6), stain="#203078")
GLOVE = flesh("#f8a898", "#e07c78")
NERVE = flesh("#e05050", "#b03040", 0.8)
PLIMSOLL = cloth("#f05030", "#c03020")


def _hand_over_eye(f: Figure, x: float) -> None:
    side = 1 if x > 2 else -1
    f.arm((side * 16, 6), (x + side * 2, 3), 13, 2.4, LID, None, -5 * side)
    f.blob(x, 0, 17, 5.6, 5, GLOVE, depth=2.5)
    for finger in (-1, 0, 1):
        f.limb([(x + finger * 3.4, -2, 17, 2), (x + finger * 4.4 - side * 2, -12 + abs(finger) * 2, 16, 1.9)], GLOVE)


@creature(18, Gait(stride=9, lift=6, bounce=2.6, lean=0.14, roll=0.05, squash=0.04, lunge=0.6))
def peeper(f: Figure) -> None:
    pose = f.pose
    knock = 4 if pose.hurt else 0
    f.leg((6, 10), -3, 2.4, LID, shoe(PLIMSOLL, 1.25), pi, 2 - knock)
    f.leg((-6, 10), 1, 2.5, LID, shoe(PLIMSOLL, 1.25), 0, knock - 3)
    with f.trunk():
        wag = 3 * pose.swing(-1.4)
        f.tube([(-12, -5, 4), (-21, -7 + wag * 0.5, 3), (-25, -16 + wag, 2.2), (-31, -19 + wag * 1.5, 1)], -2, NERVE,
               ribs=3)
        if not pose.hurt:
            f.arm((13, 2), pose.place((23, -1 - 4 * pose.swing()), (21, -14), (22, 4)), -3, 2.2, LID, fist(GLOVE, 0.75))
        for lash in range(4):
            spike(f, -6 + lash * 6, -17 + abs(lash - 1.5) * 1.4, 2, 10, -2 + lash * 0.42, 1.8, HOOF, 0.5)
        f.blob(0, -3, 0, 17.5, 17, LID, depth=10)
        if pose.hurt:
            blush(f, -10, 5, 6, opacity=0.8)
            blush(f, 12, 5, 5, opacity=0.8)
            f.stroke([(-9, -4), (2, -1), (13, -4)], 1, INK)
            _hand_over_eye(f, -4)
            _hand_over_eye(f, 9)
        else:
            size = pose.amount(10.5, 12.5, 11.5)
            eye(f, 2.5, -5, size, size * 0.92, 0.06, lid=0.2, white="#e8dcc8", iris="#f07818", pupil=0.36, glow=0.3)
            mouth(f, 3, 8, 5, pose.amount(2.2, 1.6, 4), smile=1.6, teeth=3, lower=False)
            f.arm((-13, 3), pose.place((-16 + 5 * pose.swing(), 11), (-21, -10), (-20, 8)), 9, 2.3, LID,
                  fist(GLOVE, 0.8))
        f.pin("crown", 0, -21)
