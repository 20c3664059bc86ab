"""Yokel: a farmhand in a feed sack, bolted into one half of an ox's yoke."""
from dataclasses import replace
from math import pi

from art.anatomy import chain, spike, stitches
from art.figure.face import eye, mouth
from art.figure.frames import creature
from art.figure.parts import BLADE, DARK_IRON, GILT, HIDE, cloth, fist, flesh, shoe
from art.figure.pose import Gait
from art.figure.rig import Figure
from art.materials import ROPE, WOOD

SKIN = flesh("#e88860", "#c46444")
DENIM = cloth("#4870c8", "#30509c")
SACK = replace(cloth("#d0b078", "#a88854"), bump=0.12, grain=0.9)
STRAW = replace(ROPE, light="#f8dc58", dark="#d0a830")
BEAM = WOOD.tinted("#a06434", "#70401c")


@creature(18, Gait(stride=5.5, lift=4, bounce=2.2, lean=0.08, roll=0.13))
def yokel(f: Figure) -> None:
    pose = f.pose
    f.leg((6, 11), -3, 4.2, DENIM, shoe(HIDE, 1.2), pi)
    f.leg((-6, 11), 1, 4.4, DENIM, shoe(HIDE, 1.2))
    with f.trunk():
        f.blob(0, 0, 0, 14.5, 13, SKIN, depth=8)
        f.lump([(-14, 5), (-7, 4), (-6, -2), (8, -2), (9, 4), (14.5, 5), (12, 14), (0, 16), (-12, 14)], 5, DENIM, 4)
        for x in (-4, 6):
            f.blob(x, 0.6, 9, 1.4, 1.4, GILT)
        f.fill([(-1, 7), (6, 6), (7, 12), (0, 13)], "#c83830")
        stitches(f, [(-1, 7), (6, 6)], 2.2, 1)
        with f.at(0, pose.amount(-10, -14, -8), 8, 0.07 * pose.swing(-0.8) + pose.amount(0, -0.25, 0.3)):
            f.tube([(-27, 0, 3), (-19, -2, 3.6), (-9, 0, 3.8), (9, 0, 3.8), (19, -2, 3.6), (27, 0, 3)], 0, BEAM)
            for side in (-1, 1):
                f.rod((side * 22.5, -1.3, 0, 4), (side * 25, -0.7, 0, 4), DARK_IRON)
                chain(f, [(side * 24, 3), (side * 24 + 2 * pose.swing(-1.4), 14)], 0, 3.6, BLADE)
                f.arm((side * 11, 6), (side * 17, 0), 0, 3.8, SKIN, fist(SKIN, 0.9), -side * 6)
        with f.head(2, -16, 14, 8):
            for turn in (-2.5, -2.05, -1.6, -1.15, -0.7):
                spike(f, -1, -10, -1, 9, turn + 0.08 * pose.swing(-1.5), 1.5, STRAW)
            f.lump([(-10, 6), (-10.5, -4), (-5, -10), (4, -10), (10.5, -4), (10.5, 6), (0, 10)], 1, SACK, 6)
            f.tube([(-5.5, -9.5, 1.2), (-1, -8.6, 1.2), (4, -9.6, 1.2)], 6, BEAM)
            eye(f, -3, -1.6, 4, 4.2, 0, lid=0.05, pupil=0.3, look=(-0.3, 0.2))
            eye(f, 6, -2.4, 2.7, 2.9, 0, lid=0.2, pupil=0.4, look=(0.4, -0.2))
            mouth(f, 2, 4, 5.6, pose.amount(3.6, 2.4, 6), smile=1.4, teeth=2, fang=3.6, blunt=True, lower=False)
            f.limb([(6, 5, 9, 0.5), (15, 2 + pose.swing(-2), 9, 0.5), (18, 1 + pose.swing(-2), 9, 1.3)], STRAW)
            f.splatter(-8, 5, 5)
            f.pin("crown", -1, -13)
