"""Frostlung: a pair of lungs in a scarf and earmuffs, with a very bad cold."""
from dataclasses import replace
from math import pi

from art.anatomy import spike
from art.figure.face import blush, eye, mouth
from art.figure.frames import creature
from art.figure.parts import DARK_IRON, cloth, flesh, shoe
from art.figure.pose import Gait
from art.figure.rig import Figure
from art.materials import MEAT

from ..cold_store.frost import ICE, icicles

LUNG = replace(flesh("#a890ec", "#7458c0", 0.7), bump=0.12, stain="#282068", flesh=0.2)
PIPE = replace(flesh("#b8d0e8", "#88a0cc"), flesh=0.2)
WOOL = cloth("#f8a020", "#d07410")


@creature(21, Gait(stride=3, lift=2.5, bounce=1.2, lean=0, roll=0.08, squash=0.05, lunge=0.25))
def frostlung(f: Figure) -> None:
    pose = f.pose
    full = pose.amount(1 + 0.04 * pose.swing(), 1.3, 0.82)
    f.leg((7, 14), -4, 2, PIPE, shoe(WOOL), pi)
    f.leg((-7, 14), -2, 2, PIPE, shoe(WOOL))
    with f.trunk():
        f.blob(0, 6, -2, 6, 8, MEAT)
        for _ in f.mirrored(across_x=True):
            with f.at(1, 2, 0, stretch=(full, 0.4 + full * 0.6)):
                icicles(f, 8, 18, 15, 0, 10)
                for x, y, z, rx, ry in ((14, 8, 1, 10.5, 9), (13, -1, 2, 10.5, 8), (10.5, -9, 3, 8, 8)):
                    f.blob(x, y, z, rx, ry, LUNG, 0.6, depth=7, lumpy=0.04)
                for branch in ([(9, -3), (13, 3), (17, 9)], [(9, -3), (12, -10)], [(11, 0), (19, -1)],
                               [(13, 3), (10, 10)]):
                    f.stroke(branch, 0.7, "#d8f4ff", 0.9, glow=0.3 + 0.7 * pose.wind)
            f.tube([(0, -4, 2.6), (5, -2, 2.4), (10, -1, 1.6)], 9, PIPE, ribs=2.4)
        f.tube([(0, -3, 3), (0, -14, 3.6)], 8, PIPE, ribs=2.6)
        f.tube([(-5, -13, 2.4), (-14, -17, 2.4), (-23, -16 + 2 * pose.swing(-1), 2.6)], 11, WOOL, ribs=3)
        f.tube([(-7, -13, 2.8), (0, -11, 3), (7, -13, 2.8)], 12, WOOL, ribs=3)
        with f.head(1, -24, 12, 9), f.at(scale=1.2):
            f.ring(0, -1, 0, 10.5, 1, DARK_IRON, arc=(pi, 2 * pi))
            for x in (-10, 10):
                f.blob(x, -1, 2, 3.6, 4.6, WOOL, lumpy=0.1)
            f.blob(0, 0, 2, 9, 9, PIPE, depth=6)
            for x in (-5, 7):
                f.blob(x, 4, 4, 3 + 3.4 * pose.wind, 3 + 2.6 * pose.wind, PIPE, 1.5)
                blush(f, x, 4, 3, "#6070e8")
            eye(f, -3, -2.6, 2.9, 3, -0.25, lid=0.35)
            eye(f, 4.8, -2.6, 2.5, 2.8, 0.25, lid=0.35)
            mouth(f, 1.6, 4.6, pose.amount(2.8, 1.4, 4), pose.amount(2.6, 1, 6.5), teeth=2, blunt=True, lower=False)
            f.blob(1.8, 1.2, 9, 2.4, 2, flesh("#f06050", "#d04038"))
            spike(f, 3, 2.6, 11, 5, pi / 2, 1, ICE)
            f.pin("crown", 0, -12)
