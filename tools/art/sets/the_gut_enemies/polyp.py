"""Polyp: a bud in violet armour, asleep on its stalk, with something soft and yellow inside."""
from dataclasses import replace

from art.anatomy import spike
from art.figure.face import blush, eye, mouth
from art.figure.frames import creature
from art.figure.parts import IVORY, flesh
from art.figure.pose import Gait
from art.figure.rig import Figure

SHELL = replace(flesh("#8070d8", "#5848a8", 0.8), veins=0, stain="#281860")
LINING = flesh("#f08060", "#d05848", 0.8)
HEART = replace(flesh("#ffd850", "#f0a830", 0.8), glow=0.25)
FOOT = flesh("#c08898", "#98607c", 0.6)


def _valve(f: Figure, is_open: bool) -> None:
    """The right half of the bud, hinged at the origin."""
    f.lump([(-1, 2), (13, -1), (21, -14), (19, -29), (9, -40), (0.6, -47), (0.6, -30), (0.6, -12)], 0, SHELL, 7)
    if is_open:
        f.carve(5, -21, 5.5, 18, 3, LINING)
    for x, y, angle in ((19, -10, 0.3), (20, -23, -0.2), (13, -35, -0.7)):
        spike(f, x - 2, y, 3, 9, angle, 3, IVORY, -0.5)
    for y in (-8, -30):
        f.groove([(7, y), (12, y - 1), (16, y - 4)], 0.8, 1.2)


@creature(21, Gait(bounce=0.6, lean=0, roll=0.04, squash=0.025, lunge=0.15))
def polyp(f: Figure) -> None:
    pose = f.pose
    spread = 0.85 + 0.1 * pose.strike if pose.strike else 0.9 * pose.fall + 0.16 * pose.wind
    for reach in (-22, -11, 12, 23):
        f.tube([(0, 16, 5), (reach * 0.6, 21, 3.8), (reach, 23 - abs(reach) * 0.06, 1.6)], -2, FOOT)
    with f.trunk():
        if spread:
            f.blob(0, 8, -3, 10, 11, FOOT)
            f.blob(0, -6, -1, 15, 17, HEART, depth=7)
        if spread > 0.5:
            for x in (-8, 0, 8):
                f.tube([(x * 0.6, -19, 1.4), (x, -27 + abs(x) * 0.3, 1.1), (x * 1.3, -31 + abs(x) * 0.4, 2.6)], 0,
                       LINING)
            eye(f, -5.4, -10, 4, 4.6, -0.2, lid=0.05, pupil=0.36)
            eye(f, 6.4, -10, 3.6, 4.2, 0.2, lid=0.05, pupil=0.36)
            blush(f, -9, -2, 4)
            mouth(f, 0.6, -2.5, 5.6, 6 + 3 * pose.strike, smile=-1, teeth=2, blunt=True, lower=False)
        for _ in f.mirrored(across_x=True):
            with f.at(0, 18, 5, spread):
                _valve(f, spread > 0.5)
                if spread < 0.5:
                    eye(f, 9.4, -19, 4.4, 3.8, -0.25, lid=0.5, white="#ffe878", pupil=0.42, look=(0, 0.4))
                    for tooth in range(4):
                        spike(f, 3, -5 - tooth * 9, 6.5, 5.5, 3.14, 1.9, IVORY)
        f.pin("crown", 0, -27)
