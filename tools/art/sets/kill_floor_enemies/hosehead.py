"""Hosehead: a coil of wash-down hose with a hydrant for a head and a brass nozzle for a nose."""
from dataclasses import replace
from math import pi

from art.anatomy import rivets
from art.figure.face import eye
from art.figure.frames import creature
from art.figure.parts import BLADE, DARK_IRON, GILT, cloth, metal, shoe
from art.figure.pose import Gait
from art.figure.rig import INK, Figure
from art.materials import FROST

HOSE = replace(cloth("#38b088", "#208060"), gloss=0.6, stained=0.04)
HYDRANT = replace(metal("#f06c28", "#c04818"), metal=0.2)
BOOT = cloth("#f0c828", "#c89818")
WATER = replace(FROST, light="#a8e4f8", dark="#58a8e0", glow=0.3, bump=0.0)


@creature(20, Gait(stride=2.6, lift=2.2, bounce=1.2, lean=0, roll=0.1, squash=0.05, lunge=-0.3))
def hosehead(f: Figure) -> None:
    pose = f.pose
    swell = 1.3 * pose.wind + 0.6 * pose.strike
    f.leg((8, 16), -4, 3.2, BOOT, shoe(BOOT, 1.25), pi, splay=2)
    f.leg((-8, 16), -2, 3.4, BOOT, shoe(BOOT, 1.25), splay=-2)
    with f.trunk():
        f.tube([(-15, 12, 2.6), (-24, 9, 2.6), (-25, 0, 2.6), (-22 + 2 * pose.swing(-1), -6, 2.6)], -2, HOSE)
        f.blob(-22 + 2 * pose.swing(-1), -8, 0, 3.6, 2.6, GILT)
        f.blob(0, 4, -2, 15, 12, DARK_IRON, depth=4)
        for turn, (y, half) in enumerate(((11, 17), (4.5, 16.5), (-2, 14))):
            girth = 3.7 + swell * (turn % 2 + 0.4)
            f.tube([(-half, y - 1, girth), (-half / 2, y + 2, girth), (0, y + 3, girth), (half / 2, y + 2, girth),
                    (half, y - 1, girth)], 3 + 2 * turn, HOSE)
        f.splatter(-8, 11, 10)
        with f.head(0, -14 - 2 * pose.wind, 9, 9):
            f.rod((0, -10, 0, 3.6), (0, -16, 0, 2.6), GILT)
            with f.at(0, -17, 3, stretch=(1, 0.62)), f.at(angle=0.7 + 0.8 * pose.wind + 1.4 * pose.strike):
                for x, y in ((7.0, 0), (0.0, 7)):
                    f.limb([(-x, -y, 0, 1.9), (x, y, 0, 1.9)], BLADE)
                    for hand in (-1, 1):
                        f.blob(hand * x, hand * y, 0, 2.8, 2.8, BLADE)
            f.rod((-14, 2, 0, 3.6), (-8, 2, 0, 4.2), GILT)
            f.blob(0, -4, 0, 11, 9.5, HYDRANT, depth=7)
            f.rod((0, -3, 0, 10.5), (0, 9, 0, 10.5), HYDRANT)
            f.tube([(-12, 8, 1.9), (0, 10.5, 1.9), (12, 8, 1.9)], 9, HYDRANT)
            rivets(f, [(-8, 9), (-2, 10.4)], 1)
            for x, size, scowl in ((-3.5, 4.2, 0.4), (5.5, 3.4, -0.4)):
                eye(f, x, -3.6, size + swell / 2, size + swell / 2, scowl, lid=0.25 - 0.2 * pose.wind, pupil=0.3,
                    iris="#2888d8")
            f.blob(4, 4, 11, 4.8 + swell, 4.4 + swell, GILT, depth=3)
            f.rod((5, 4, 12, 3.8), (19, 4, 12, 2.4), GILT)
            f.rod((19, 4, 12, 2.6), (23, 4, 12, 4), GILT)
            f.stroke([(22.4, 1.6), (22.4, 6.4)], 0.7, INK)
            if pose.strike:
                for y, length in ((-1, 5), (4, 9), (9, 5)):
                    f.tube([(24, 4, 1), (24 + length * pose.strike, y, 2)], 12, WATER)
            elif not pose.fall:
                f.blob(22.5, 11.5 + 2 * pose.swing(), 12, 1.6, 2.4, WATER)
            f.pin("crown", 0, -17)
