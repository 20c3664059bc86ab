"""Skimmer: a pelican in waders, whose pouch takes whatever comes."""
from math import pi

from art.anatomy import spike
from art.figure.face import THROAT, TONGUE, dribble, eye
from art.figure.frames import creature
from art.figure.parts import cloth, flesh, shoe
from art.figure.pose import Gait
from art.figure.rig import INK, Figure

FEATHERS = cloth("#6c94e0", "#4c68b8")
WING = cloth("#40549c", "#2c3874")
BILL = flesh("#ffb428", "#e08414", 0.6)
POUCH = flesh("#f0a060", "#d87448", 0.6)


@creature(20, Gait(stride=3.5, lift=3, bounce=1.4, lean=0, roll=0.14, lunge=0.35))
def skimmer(f: Figure) -> None:
    pose = f.pose
    f.leg((3, 15), -4, 2, BILL, shoe(BILL, 1.3), pi)
    f.leg((-8, 15), -2, 2.1, BILL, shoe(BILL, 1.3))
    # It gapes as it strikes, and winds up with its pouch full.
    gape = 1 if pose.strike == 1 else 0.85 if pose.strike else 0.3 * pose.hurt
    sag = 5 * pose.wind + pose.swing(-1.2)
    with f.trunk():
        for angle in (2.7, 3.1, 3.5):
            spike(f, -15, 6, -3, 11, angle, 3.4, WING)
        f.blob(-4, 5, 0, 16, 13.5, FEATHERS, depth=8)
        f.tube([(-2, 0, 8), (-7, -9, 6.5), (-5, -15, 6)], 3, FEATHERS, 2)
        with f.at(-5, 1, 8, 1.1 * gape + 0.12 * pose.swing(-1)):
            f.lump([(2, -2), (2, 6), (-5, 11), (-17, 10), (-12, 6), (-16, 4), (-8, -2)], 0, WING, 2.5)
        with f.head(-4, -17, 12, 7):
            for angle in (3.3, 3.8, 4.3):
                spike(f, -4, -4, 0, 10, angle + 0.1 * pose.swing(-1), 2.4, WING, 0.3)
            if gape:
                f.plate([(3, 2), (3 + 27 * (1 - 0.25 * gape), 2 - 17 * gape), (26, 3 + 17 * gape), (5, 12)], -1, POUCH)
                f.fill([(4, 2), (3 + 26 * (1 - 0.25 * gape), 3 - 16 * gape), (24, 3 + 16 * gape), (5, 10)], THROAT)
                f.spot(13, 5, 6, 6 * gape, INK)
                f.spot(15, 4 + 9 * gape, 6, 2.4, TONGUE, gloss=1)
            with f.at(3, 3, 0, 0.1 + 0.5 * gape):
                f.lump([(0, 0), (14, 0), (27, 0), (24, 9 + sag), (15, 18 + sag - 7 * gape), (4, 17 + sag - 7 * gape)],
                       1, POUCH, 5)
                for x in (8, 14, 20):
                    f.stroke([(x, 4), (x - 1, 11 + sag / 2 - 4 * gape)], 0.35, "#a04830", 0.7)
                f.tube([(0, 0.5, 1.8), (14, 0.5, 1.6), (27, 0, 1.3)], 6, BILL)
                dribble(f, 20, 2, 5, "#f8e8b0")
            f.blob(0, 0, 3, 9.5, 8.5, FEATHERS, depth=6)
            with f.at(4, 1, 8, 0.12 - 0.8 * gape):
                f.lump([(0, -3.4), (13, -2.8), (26, -1.4), (27, 1.4), (13, 1.6), (0, 2)], 0, BILL, 2)
                spike(f, 25, -0.6, 1, 6, 0.7, 2, BILL.tinted("#e84828", "#c02818"), 0.9)
            eye(f, -1.6, -2, 3.9, 3.9, 0.35, lid=0.35, white="#fff0a0", pupil=0.34)
            f.pin("crown", 0, -10)
