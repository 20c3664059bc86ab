"""Exploder: a gas-blown haggis in an iron hoop, delighted about its fuse."""
from dataclasses import replace
from math import pi, tau

from art.anatomy import spike
from art.fields import polar
from art.figure.face import eye, mouth
from art.figure.frames import creature
from art.figure.parts import DARK_IRON, cloth, flesh, shoe
from art.figure.pose import Gait
from art.figure.rig import Figure
from art.materials import EMBER

CASING = replace(flesh("#fc9424", "#d85410", 0.7), veins=0.6)
SOOT = cloth("#806868", "#604c4c")
FUSE = cloth("#e0c890", "#b89860")


@creature(16, Gait(stride=5, lift=4, bounce=2, lean=0.1, roll=0.13, squash=0.05, lunge=0.15))
def exploder(f: Figure) -> None:
    pose = f.pose
    f.leg((5, 9), -2, 2.2, SOOT, shoe(SOOT, 0.85), pi)
    f.leg((-5, 9), 1, 2.4, SOOT, shoe(SOOT, 0.85))
    with f.trunk(), f.at(0, -1, scale=pose.amount(1, 1.22, 1.3)):
        tip = pose.place((-9 + 2 * pose.swing(-1.4), -28), (-2, -21), (0, -19))
        f.tube([(0, -16, 1.3), (tip[0] * 0.15, tip[1] * 0.86, 1.2), (*tip, 1.1)], 2, FUSE, ribs=2)
        if not pose.fall:
            twist = pose.phase or 0
            f.plate([polar((6, 2.4)[i % 2], twist + i * tau / 10, *tip) for i in range(10)], 4, EMBER, 0.5)
            f.spot(*tip, 2, 2, "#ffffe0", glow=1)
        for turn in (-2.5, -0.65, 0.25, 2.9):
            spike(f, *polar(13.5, turn), 0, 7.5, turn, 2.7, DARK_IRON)
        f.blob(0, 0, 0, 15, 14.5, replace(CASING, glow=0.6 * pose.wind), depth=9)
        f.box(0, -15, 5, 4.6, 2.8, DARK_IRON, 1.5, 1)
        for crack in ([(-13, -3), (-9, -1), (-10, 3), (-6, 7)], [(-6, -13), (-7, -9), (-10, -8)], [(12, 6), (9, 10)]):
            f.stroke(crack, 0.9 + 0.6 * pose.wind, "#781808")
            f.stroke(crack, 0.4 + 0.6 * pose.wind, "#fff080", glow=1)
        eye(f, -1, -4.4, 4, 4.4, 0.4, lid=0.14, iris="#e02010", pupil=0.22, look=(0.3, -0.1))
        eye(f, 8.4, -4.4, 3, 3.4, -0.4, lid=0.1, iris="#e02010", pupil=0.26, look=(0.1, 0.3))
        mouth(f, 3.4, 3.6, 8.4, pose.amount(5, 8, 9), smile=3.2, teeth=5, blunt=True, fang=2.4, lower=False,
              throat="#ffd040" if pose.wind else "#48060e")
        f.pin("crown", 2, -14)
