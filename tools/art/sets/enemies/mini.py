"""Mini: an offcut of piglet, with one eye and more teeth than it can shut."""
from math import pi

from art.anatomy import stitches
from art.figure.face import blush, dribble, eye, mouth
from art.figure.frames import creature
from art.figure.parts import flesh, trotter
from art.figure.pose import Gait
from art.figure.rig import Figure

SKIN = flesh("#f890a0", "#d86480", 0.45)


@creature(14, Gait(stride=4, lift=3.5, bounce=2.6, lean=0.08, roll=0.1, squash=0.08))
def mini(f: Figure) -> None:
    pose = f.pose
    f.leg((5, 7), -2, 2.8, SKIN, trotter(0.8), pi)
    f.leg((-5, 7), 1, 3, SKIN, trotter(0.8))
    with f.trunk():
        f.tube([(-12, 4, 1.3), (-18, 3, 1.2), (-18, -1, 1.1), (-15, 1, 0.9), (-20, 6, 0.5)], 0, SKIN)
        for x, lean, z in ((-7, -2.25, 3), (7, -0.95, -1)):
            with f.at(x, -8, z, lean + 0.3 * pose.swing(-1.3, 2) * (x / 7) - 0.4 * pose.wind):
                f.lump([(-1, -4), (7, -5), (15, 0), (7, 4.6), (-1, 4)], 0, SKIN, 1.6)
                f.spot(7, 0, 5, 2.4, "#b83458")
        f.blob(0, -0.5, 0, 14, 12.5, SKIN, depth=8)
        blush(f, -8, 1, 4)
        f.splatter(4, 8, 9, amount=0.4)
        stitches(f, [(-6, -10), (-9, -4), (-9.5, 3), (-7, 9)], 3, 1.7)
        dribble(f, -2, 7, 3)
        eye(f, 3, -5, 4.8, 4.6, 0.05, lid=0.16, iris="#20a8d8", pupil=0.36)
        mouth(f, 3, 2.6, 8.6, pose.amount(5.4 + pose.swing(-1, 2), 8.5, 2.4), smile=2.8, teeth=5, fang=3)
        f.pin("crown", 0, -12)
