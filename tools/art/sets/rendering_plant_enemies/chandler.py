"""Chandler: a man of tallow, lit at the top, who makes his wares out of himself."""
from dataclasses import replace
from math import pi

from art.figure.face import eye, mouth
from art.figure.frames import creature
from art.figure.parts import HOOF, cloth, fist, shoe
from art.figure.pose import Gait
from art.figure.rig import INK, Figure
from art.materials import EMBER, ENAMEL, Material

WAX = Material("#dcb858", "#b88c38", 0.6, 0.03, 4, flesh=0.3)
RUN = WAX.tinted("#f0d888", "#d8b860")
APRON = cloth("#6c3020", "#4c2018")
FLAME = replace(EMBER, light="#ffe060", dark="#ff7018", glow=1)


def _flame(f: Figure, x: float, y: float, z: float, size: float) -> None:
    f.limb([(x, y + 1, z, 0.6), (x, y - 2, z, 0.6)], HOOF)
    if not f.pose.fall:
        lean = -1.6 * f.pose.swing(x, 2)
        with f.at(x, y - 2, z, scale=size * (1 + 0.4 * f.pose.wind)):
            f.lump([(0, 0.6), (-3, -2.4), (-1.6, -6), (lean, -11), (2, -6), (3, -2.4)], 0, FLAME, 1.5)
            f.spot(0, -2.4, 1.4, 2.2, "#fffce0", glow=1)


def _stick(f: Figure) -> None:
    f.rod((0, 4, 0, 2.4), (0, -8, 0, 2.4), ENAMEL.clean())
    f.blob(0, -8, 1.5, 2.8, 1.8, RUN)


@creature(19, Gait(stride=3, lift=2, bounce=1.2, lean=0, roll=0.09, squash=0.07, lunge=0.7))
def chandler(f: Figure) -> None:
    pose = f.pose
    f.leg((6, 16), -4, 3.6, WAX, shoe(RUN, 1.2), pi)
    f.leg((-6, 16), -2, 3.8, WAX, shoe(RUN, 1.2))
    with f.trunk():
        for x, top in ((-15.0, -13), (15.0, -10)):
            f.rod((x * 0.9, 0, -2, 3), (x, top, -2, 2.7), RUN)
            _flame(f, x, top, 0, 0.62)
        f.lump([(-12, -8), (0, -10), (12, -8), (17, 4), (18, 15), (9, 18), (-9, 18), (-18, 15), (-17, 4)], 0, WAX, 7)
        f.lump([(-6, 0), (9, 0), (13, 8), (12, 17), (-9, 17), (-10, 8)], 6, APRON, 3)
        for x in (-3, 2.4, 7.6):
            with f.at(x, 11, 9, x * 0.03, 0.75):
                _stick(f)
        f.box(2, 14, 11, 9.5, 3, APRON, 1, 1.5)
        hand = pose.place((-19, 8 + pose.swing(-1)), (-24, -10), (17, 3))
        reach = 20 if pose.strike else 6
        if not pose.strike:
            with f.at(*hand, reach + 1, -0.5):
                _stick(f)
        f.arm((-12, -2), hand, reach, 3.8, WAX, fist(WAX, 0.85), 2)
        with f.head(1, -12, 10, 9):
            f.lump([(-9.5, -11), (0, -10), (9.5, -12), (10.5, 0), (11, 9), (0, 11.5), (-11, 9), (-10.5, 0)], 0, WAX, 6)
            f.blob(0, -11, 5, 9.6, 3.2, RUN, depth=2.5)
            for x, length in ((-9, 15), (1.4, 4.5), (9.6, 9)):
                f.tube([(x, -10, 1.9), (x, -10 + length / 2, 1.2), (x, -10 + length, 1.7)], 6, RUN)
            _flame(f, 0, -12, 8, 1.1)
            for x, y, size, scowl in ((-3.4, -2.6, 3.2, 0.3), (5.6, -1, 2.7, -0.3)):
                f.spot(x, y + 1, size + 0.8, size + 2, INK, 0 if pose.hurt or pose.fall else 0.75, 0.4)
                eye(f, x, y, size - 0.4, size, scowl, lid=0.25, white="#ffb838", pupil=0.34, glow=1)
            mouth(f, 1.4, 5.4, 6, pose.amount(3.4, 2.4, 6), smile=2.2, teeth=3, blunt=True, lower=False)
            f.pin("crown", 0, -13)
