"""Glazier: a penguin in an apron and a flat cap, with a rack of panes on his back and a blowpipe."""
from dataclasses import replace
from math import pi

from art.figure.face import eye
from art.figure.frames import creature
from art.figure.parts import GILT, HIDE, cloth, flesh, shoe
from art.figure.pose import Gait
from art.figure.rig import INK, Figure

from ..cold_store.frost import DEAL, ICE

COAT = replace(cloth("#4c5470", "#30364c"), gloss=0.5)
BIB = cloth("#f0f0e8", "#d0d4d8")
BILL = flesh("#ffa028", "#e87010", 0.6)
PANE = replace(ICE, light="#90f8dc", dark="#38b8a8", glow=0.45)
CAP = cloth("#38a078", "#247458")


@creature(18, Gait(stride=3, lift=2, bounce=1, lean=0, roll=0.17, lunge=0.7))
def glazier(f: Figure) -> None:
    pose = f.pose
    f.leg((6, 14), -4, 2, BILL, shoe(BILL, 1.2), pi)
    f.leg((-5, 14), -2, 2, BILL, shoe(BILL, 1.2))
    with f.trunk():
        for x, y, lean, z in ((-17, -10, -0.3, -8), (-12, -17, -0.08, -5)):
            with f.at(x, y, z, lean):
                f.box(0, 0, 0, 9, 15, DEAL)
                f.box(0, 0, 1, 7.2, 13.2, PANE)
                f.stroke([(-5, -3), (1, -11)], 0.7, "#ffffff", glow=1)
        f.blob(0, 3, 0, 16, 16.5, COAT, depth=9)
        f.blob(3.5, 2, 5, 10.5, 13, BIB, depth=5)
        f.lump([(-5, 1), (4, 0), (12, 1), (14, 15), (4, 18), (-7, 15)], 9, HIDE, 2)
        f.stroke([(0, 8), (0, 12), (8, 12), (8, 8)], 0.4, INK, 0.8)
        flipper = pose.place((-15, 10 + 2 * pose.swing()), (-21, -6), (12, 2))
        f.tube([(-10, -4, 4), ((flipper[0] - 12) / 2, flipper[1] / 2 - 1, 4), (*flipper, 1.6)], 12, COAT)
        with f.head(3, -16, 9, 7), f.at(scale=1.15):
            f.blob(0, 0, 0, 11, 10, COAT, depth=7)
            f.blob(3, 1.5, 3, 8, 6.6, BIB, depth=4.4)
            eye(f, -0.6, -0.6, 3, 3.2, 0.45, lid=0.25, iris="#20b090", pupil=0.32)
            eye(f, 7.4, -0.6, 2.4, 2.8, -0.45, lid=0.25, iris="#20b090", pupil=0.32)
            f.lump([(-12, -4), (-9, -11), (2, -12), (11, -8), (16, -4.5), (4, -5.5)], 7, CAP, 3)
            with f.at(6, 5.4, 9, pose.amount(0.35, -0.2, 0), 0.9):
                f.rod((4, 0, 0, 1.1), (17, 0, 0, 1.1), GILT)
                if not pose.fall:
                    size = pose.amount(3.2, 7.5, 1.6)
                    f.blob(16 + size, 0, 0, size, size, PANE)
                f.plate([(-4, -2.4), (2, -2.2), (9, 0), (2, 2.6), (-4, 2.4)], 2, BILL, 2, puff=1.6)
                f.stroke([(-3, 0.3), (8, 0)], 0.35, INK)
            f.pin("crown", 0, -13)
