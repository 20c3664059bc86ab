"""Knocker: a hooded slaughterman with one great lens, and a bolt gun as long as he is tall."""
from dataclasses import replace
from math import pi

from art.figure.face import eye, mouth
from art.figure.frames import creature
from art.figure.parts import BLADE, DARK_IRON, GILT, HIDE, HOOF, cloth, fist, flesh, shoe
from art.figure.pose import Gait
from art.figure.rig import INK, Figure
from art.materials import ENAMEL, RUBBER

HOOD = cloth("#4c58c8", "#343c94")
APRON = replace(HIDE.tinted("#b86c34", "#8c4c24"), gloss=0.5)
SKIN = flesh("#d8b094", "#b08470")


def _bolt_gun(f: Figure) -> None:
    """Along +x from the hand. The bolt is drawn back as he aims, and flies out as he fires."""
    pose = f.pose
    f.plate([(-15, -2), (-4, -2), (-4, 3), (-15, 6)], 0, HIDE, 1.5)
    f.rod((10, 0, 0, 1.3), (pose.amount(27, 23, 33), 0, 0, 1.3), BLADE)
    f.rod((-5, 0, 1, 3.8), (10, 0, 1, 3.4), ENAMEL.clean())
    f.rod((10, 0, 1, 2.4), (20, 0, 1, 2.4), DARK_IRON, ribs=2)
    f.rod((19, 0, 1.5, 3.4), (22, 0, 1.5, 3.8), GILT)


@creature(18, Gait(stride=4.5, lift=2.5, bounce=1.2, lean=0.06, roll=0.04, lunge=-0.45))
def knocker(f: Figure) -> None:
    pose = f.pose
    f.leg((5, 12), -4, 2.8, RUBBER, shoe(HOOF, 1.2), pi, splay=2 + 3 * pose.wind)
    f.leg((-6, 12), -2, 3, RUBBER, shoe(HOOF, 1.2), splay=-2 - 3 * pose.wind)
    with f.trunk():
        f.rod((-16, 9, -1, 4.4), (-14, -9, -1, 4.4), ENAMEL.tinted("#48a860", "#2c7c44"))
        f.blob(-14, -11, -1, 2.4, 2.4, GILT)
        f.blob(-1, 1, 0, 15, 14, HOOD, depth=7)
        f.lump([(-7, -4), (9, -4), (14, 8), (13 + pose.swing(-1), 16), (-9 + pose.swing(-1), 16), (-11, 7)], 6,
               APRON, 3)
        f.splatter(3, 12, 8)
        hand = pose.place((7, 6), (8, -1), (4, -1))
        with f.at(*hand, 14, pose.amount(-0.42 + 0.04 * pose.swing(-1), 0, -0.22)):
            _bolt_gun(f)
        f.arm((-9, -3), (hand[0] - 2, hand[1] + 3), 15, 3.8, SKIN, fist(SKIN, 0.9), 5)
        with f.head(1, -14 + 2 * pose.wind, 8, 8):
            tip = 2 * pose.swing(-1.3)
            f.tube([(0, -4, 8), (-4, -13, 4.6), (-11 + tip, -17, 2.4), (-17 + tip, -13, 0.9)], 1, HOOD)
            f.lump([(-11, -3), (-6, -10), (5, -10), (11, -2), (13, 9), (5, 7), (0, 10), (-6, 7), (-13, 9)], 2, HOOD, 6)
            f.stroke([(-8, -3), (-3.5, -1)], 0.9, INK)
            f.stroke([(-8, 0.6), (-3.5, -1)], 0.7, INK)
            mouth(f, -1, 4.4, 4.6, pose.amount(2.4, 2, 4.6), smile=-1, teeth=4, blunt=True, fang=1.8)
            f.disc(5.5, -2.5, 9, 6.6, GILT, 1)
            eye(f, 5.5, -2.5, 4.8, 4.8, -0.2, lid=0.05, white="#ffd8a0", iris="#f03018", pupil=0.3, glow=1)
            f.pin("crown", 0, -13)
