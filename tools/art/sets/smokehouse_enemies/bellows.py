"""Bellows: a pair of lungs between two boards, pleated in foil, with a copper snout and a furnace inside."""
from dataclasses import replace
from math import pi

from art.anatomy import rivets
from art.fields import polar
from art.figure.face import eye
from art.figure.frames import creature
from art.figure.parts import DARK_IRON, shoe
from art.figure.pose import Gait
from art.figure.rig import INK, Figure
from art.materials import COPPER, EMBER, WOOD

from .foil import FOIL

BOARD = WOOD.tinted("#b87840", "#885028")
CREASE = FOIL.tinted("#8898b8", "#586890")
MASK = replace(FOIL, bump=0.04, grain=5)
HINGE = (19, 1)
PLEATS = 7


@creature(21, Gait(stride=4, lift=3, bounce=1.6, lean=0, roll=0.05, lunge=0.35))
def bellows(f: Figure) -> None:
    pose = f.pose
    spread = pose.amount(0.55 + 0.05 * pose.swing(-1), 0.72, 0.36) * (1 - 0.4 * pose.fall)
    f.leg((10, 12), -5, 3.2, DARK_IRON, shoe(DARK_IRON, 1.2), pi)
    f.leg((-3, 12), -3, 3.4, DARK_IRON, shoe(DARK_IRON, 1.2))
    with f.trunk():
        with f.at(*HINGE, 0, pi + 0.2):
            step = 2 * spread / PLEATS
            for pleat in range(PLEATS):
                turn = -spread + pleat * step
                fold = [(0, 0), polar(38, turn - 0.02), polar(44 - 3 * (pleat % 2), turn + step / 2),
                        polar(38, turn + step + 0.02)]
                f.plate(fold, 2 - pleat % 2 * 1.5, CREASE if pleat % 2 else FOIL, 3, puff=2.5)
                f.stroke([polar(20, turn), polar(36, turn)], 0.7, "#ff7818", 0 if pose.fall else 1, glow=1)
            for side in (-1, 1):
                with f.at(angle=side * spread):
                    f.limb([(36, 0, 3, 2), (46, side * 2, 3, 2.8)], BOARD)
                    f.box(21, 0, 4, 19, 3.1, BOARD, 1.6, 2.4)
                    rivets(f, [(x, 0) for x in (29, 35)], 1.2)
        with f.head(6, -2, 9, 8):
            gape = pose.amount(1, 1.25, 1.15)
            f.blob(0, 0, 0, 15, 16, MASK, depth=8)
            f.ring(0, 0, 1, 14.4, 1.7, COPPER, ry=15.4)
            rivets(f, [polar(11.4, turn) for turn in (-1.2, -1.8, -2.4, 3.1, 2.5)], 1, DARK_IRON)
            f.fill([(-10, -10), (2, -6), (13, -10), (13, -1), (2, -1.5), (-9, 0)], INK,
                   0 if pose.hurt or pose.fall else 1)
            eye(f, -3.6, -4.4, 4.2, 3.6, 0.45, lid=0.25, white="#ffb030", pupil=0.34, glow=1)
            eye(f, 7.6, -4.4, 3.4, 3.2, -0.45, lid=0.25, white="#ffb030", pupil=0.34, glow=1)
            f.rod((2, 7, 7, 6), (15, 7, 8, 3.8), COPPER, ribs=3.4)
            f.blob(17, 7, 12, 4.2 * gape, 6.6 * gape, COPPER, depth=2)
            f.carve(17.4, 7, 2.6 * gape, 4.8 * gape, 1.5, DARK_IRON if pose.fall else EMBER)
            f.pin("crown", -2, -17)
