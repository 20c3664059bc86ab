"""Clocker: the works' time clock, who has left the wall to see who is late."""
from dataclasses import replace
from math import pi, tau

from art.fields import polar
from art.figure.face import eye, mouth
from art.figure.frames import creature
from art.figure.parts import DARK_IRON, GILT, HOOF, IVORY, cloth, fist, metal, shoe
from art.figure.pose import Gait
from art.figure.rig import INK, Figure

CASE = replace(metal("#dc3828", "#a42020"), metal=0.2)
FACE = IVORY.tinted("#dccca0", "#bca878")
CARD = cloth("#e0d0a0", "#c8b480")


@creature(18, Gait(stride=4.5, lift=4, bounce=1.2, lean=0, roll=0.16, squash=0.02, lunge=0.35))
def clocker(f: Figure) -> None:
    pose = f.pose
    f.leg((6, 12), -4, 1.9, DARK_IRON, shoe(HOOF, 1.15), pi, splay=2)
    f.leg((-6, 12), -2, 2, DARK_IRON, shoe(HOOF, 1.15), splay=-2)
    with f.trunk():
        for side in (-1, 1):
            wrist = pose.place((side * 21, 8 + side * 2 * pose.swing()), (side * 26, -6), (side * 27, 0))
            f.arm((side * 14, -1), wrist, -3, 1.8, DARK_IRON, fist(GILT, 0.8), -2 * side)
            with f.at(side * 11, -18 - 3 * pose.wind, -2, side * (0.55 + 0.2 * pose.wind) + 0.1 * pose.swing(-1)):
                f.rod((0, 6, 0, 1.2), (0, -9, 0, 1.2), DARK_IRON)
                f.lump([(-8.5, 1), (-6.5, -4.5), (0, -7), (6.5, -4.5), (8.5, 1), (0, 1.6)], 2, GILT, 4)
        hammer = 4 * pose.swing(0, 2) + 4 * pose.wind
        f.limb([(0, -16, -2, 1), (hammer, -26, -2, 1)], DARK_IRON)
        f.blob(hammer, -27, -1, 2.8, 2.2, DARK_IRON)
        f.blob(-1, -2, 0, 18.5, 18, CASE, depth=6)
        f.blob(1, -2, 5, 13.6, 13.6, FACE, depth=2)
        f.ring(1, -2, 6, 14.2, 1.4, GILT)
        for hour in range(12):
            f.stroke([polar(reach, hour * tau / 12, 1, -2) for reach in (11.2, 12.8)], 0.45, INK)
        eye(f, -4, -6, 3.6, 3.6, 0.5, lid=0.25, iris="#e83820", pupil=0.34)
        eye(f, 6.4, -6, 3.2, 3.4, -0.5, lid=0.25, iris="#e83820", pupil=0.34)
        gape = pose.amount(2.6, 3.4, 5.5)
        mouth(f, 1.4, 4, 5.6, gape, smile=-1.4, teeth=4, blunt=True, fang=1.6)
        # Its hands are its moustache, and bristle as it winds up.
        droop = pose.amount(0.4, -0.3, 0)
        for angle, length in ((droop, 11), (pi - droop, 8.5)):
            with f.at(1.2, 0, 8, angle):
                f.plate([(0, -1), (length - 4, -0.9), (length - 3.6, -2), (length, 0), (length - 3.6, 2),
                         (length - 4, 0.9), (0, 1)], 0, HOOF.tinted("#302430", "#20141c"), 0.4)
        f.blob(1.2, 0, 9, 1.8, 1.8, GILT)
        f.box(3, 10 + gape / 2, 8, 3, 4.4, CARD, 0.5, 0.4, -0.15 + 0.1 * pose.swing(-1))
        f.splatter(4, 14 + gape / 2, 3.4)
        f.pin("crown", 0, -24)
