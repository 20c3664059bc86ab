"""Banger: a sausage about to burst its skin, with the fork that pricked it still in."""
from dataclasses import replace

from art.figure.face import eye, mouth
from art.figure.frames import creature
from art.figure.parts import BLADE, cloth, fist, flesh, shoe
from art.figure.pose import Gait
from art.figure.rig import Figure
from art.materials import FAT

SKIN = replace(flesh("#e86c48", "#b84430", 0.9), veins=0.0)
MUSTARD = replace(cloth("#f8d020", "#e0b010"), gloss=0.8, stained=0.0)
BOOT = cloth("#f0e8d8", "#c8c0b0")


@creature(16, Gait(hop=3.4, stride=2, bounce=2.4, lean=0.04, roll=0.1, squash=0.08, lunge=0.5))
def banger(f: Figure) -> None:
    pose = f.pose
    f.leg((5, 11), -3, 2, SKIN, shoe(BOOT, 0.95), splay=2)
    f.leg((-5, 11), -1, 2.1, SKIN, shoe(BOOT, 0.95), splay=-2)
    tall = pose.amount(0.88, 0.64, 0.98)
    with f.trunk(), f.at(0, 15, stretch=(tall ** -0.7, tall)), f.at(0, -15):
        f.arm((9, 0), pose.place((17, 3), (17, 8), (19, -10)), -1, 2, SKIN, fist(SKIN, 0.7), -2)
        with f.at(-8, -13, 2, -2.45 + 0.1 * pose.swing(-1.2)):
            f.limb([(8, 0, 0, 1.1), (19, 0, 0, 2)], BLADE, flat=0.5)
            for tine in (-2.8, 0, 2.8):
                f.limb([(-2, tine, 0, 0.8), (6, tine, 0, 0.9), (9, 0, 0, 1)], BLADE)
        f.tube([(1, 4, 12.4), (-1.5, -5, 12.8), (3, -17, 11)], 0, SKIN)
        f.plate([(6, -27), (4.5, -34), (8.5, -32), (13, -33), (9, -26)], 1, SKIN, 1.6, puff=1.4)
        f.tube([(5, -27.5, 1), (10, -26, 1)], 5, BOOT)
        for y in (-22, 9):
            f.stroke([(-8, y + 2), (2, y - 1.5)], 0.9, "#581808", 0.7)
        f.carve(-9.5, 1, 2.4, 6, 0.6, FAT, lumpy=0.15)
        zigzag = [(-6, 8), (-3, 12), (0, 8), (3.5, 12), (7, 7.5), (10, 10)]
        f.limb([(x, y, f.top(x, y), 1.5) for x, y in zigzag], MUSTARD)
        eye(f, -1, -13, 4, 4.4, 0.4, lid=0.15, pupil=0.3)
        eye(f, 8, -13.5, 3, 3.6, -0.4, lid=0.15, pupil=0.3)
        mouth(f, 3, -5, 7, pose.amount(5.5, 3.4, 9), smile=2.4, teeth=4)
        f.arm((-10, -3), pose.place((-18, 3), (-18, 8), (-20, -11)), 5, 2.1, SKIN, fist(SKIN, 0.75), 2)
        f.pin("crown", 2, -28)
