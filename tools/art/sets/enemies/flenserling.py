"""Flenserling: the Flenser's apprentice, a masked rag of cold air between two sickles."""
from art.figure.face import eye, mouth
from art.figure.frames import creature
from art.figure.parts import BLADE, HIDE, IVORY, cloth, fist, flesh
from art.figure.pose import Gait
from art.figure.rig import INK, Figure

CLOAK = cloth("#68b4fc", "#4888e0")
LINING = cloth("#3c64c8", "#2c4ca0")
SKIN = flesh("#a8d4f4", "#88b8e4")
MASK = IVORY.tinted("#e0ecf4", "#c4d4e4")


def _sickle(f: Figure) -> None:
    """Stands up from the hand, with its point toward +x."""
    f.limb([(0, 3, -1, 1.3), (0, -5, -1, 1.3)], HIDE)
    f.plate([(-1.4, -4), (-4, -10), (-3, -16), (2, -20.5), (10, -20), (3.6, -17), (0.8, -13.5), (0.6, -9), (1.6, -4)],
            -1,
            BLADE, 1.2)
    f.splatter(4, -19, 4.5)
    fist(SKIN, 0.68)(f)


@creature(16, Gait(hop=2.5, bounce=1, lean=0.1, roll=0.05, squash=0.05, lunge=1.2))
def flenserling(f: Figure) -> None:
    pose = f.pose
    with f.trunk():
        for x, length, beat, material, z in ((10.0, 7, 0, LINING, -2), (-11, 8, 1.5, LINING, -2), (5, 10, 3, CLOAK, 0),
                                             (-4, 11, 4.5, CLOAK, 0)):
            f.tube([(x * 0.7, 3, 6), (x - 1, 3 + length * 0.7, 4.4), (x - 5 + 2.5 * pose.swing(beat), 8 + length, 0.5)],
                   z, material, 1)
        f.blob(0, 1, 1, 13.5, 10, CLOAK, 2, depth=6)
        for side, z, rest, wound, struck in ((1, 0, (19, 2), (17, -13), (22, 0)),
                                             (-1, 9, (-19, 3), (-13, -13), (8, 9))):
            wrist = pose.place((rest[0], rest[1] + 1.5 * pose.swing(side - 1)), wound, struck)
            f.arm((side * 9, -1), wrist, z, 2.8, CLOAK, None, 3 * side)
            with f.at(*wrist, z + 5, pose.amount(side * 0.3, side * -0.25, 1.1 - 0.4 * side),
                      stretch=(1 if pose.strike else -side, 1)):
                _sickle(f)
        with f.head(2, -10, 8, 8):
            f.tube([(0, 0, 11), (-3, -7, 7), (-8, -14, 3), (-15, -15 + 2 * pose.swing(-1.5), 0.5)], -3, CLOAK)
            f.spot(2, 0.6, 8.6, 8.8, INK)
            f.lump([(2.4, -6.6), (8.6, -3.6), (8.4, 3), (3, 9), (-3, 3.6), (-4.2, -3.4)], 8.6, MASK, 2)
            for x, size, scowl in ((-0.4, 2.5, 0.55), (5.9, 2.1, -0.55)):
                f.stroke([(x, 0), (x, 3)], 0.45, "#d02030")
                eye(f, x, -1.4, size, 2.8, scowl, white="#101838", iris="#60f4ff", pupil=0.0)
                if not (pose.hurt or pose.fall):
                    f.spot(x + 0.3, -0.7, 1.2, 1.3, "#70f8ff", glow=1)
            mouth(f, 2.8, 4, 3.8, pose.amount(2, 1.2, 4), smile=1.6, teeth=4, fang=1.6, lower=False)
            f.pin("crown", 0, -10)
