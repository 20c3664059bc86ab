"""Choirmaster: a round tenor in a ruff, who carries his organ on his back."""
from math import pi

from art.fields import polar
from art.figure.face import blush, dribble, eye, inked
from art.figure.frames import creature
from art.figure.parts import GILT, HOOF, IVORY, cloth, fist, flesh, shoe
from art.figure.pose import Gait
from art.figure.rig import INK, Figure

ROBE = cloth("#7c40d0", "#58289c")
RUFF = cloth("#e4dcf4", "#c8bce4")
SKIN = flesh("#d0ccd0", "#aca4b8")


@creature(19, Gait(stride=3, lift=2, bounce=1.4, lean=-0.04, roll=0.08, lunge=0.8))
def choirmaster(f: Figure) -> None:
    pose = f.pose
    f.leg((5, 13), -4, 2.6, ROBE, shoe(HOOF, 0.9), pi)
    f.leg((-5, 13), -2, 2.6, ROBE, shoe(HOOF, 0.9))
    with f.trunk():
        for pipe, (x, top) in enumerate(((-18.0, -19.0), (-12, -29), (-6, -38), (0, -41), (6, -35))):
            top += 1.5 * pose.swing(pipe * 1.3, 2) + 14 * pose.fall
            f.rod((x, 0, -8, 2.6), (x * 1.12, top, -8, 3), GILT)
            f.spot(x * 1.12, top + 0.8, 2.2, 1, INK)
            f.fill([(x * 1.1 - 1.5, top + 8), (x * 1.1, top + 4.6), (x * 1.1 + 1.5, top + 8)], INK)
        beat = pose.swing(0, 2)
        hand = pose.place((20, -3 + 4 * beat), (16, -17), (23, 2))
        f.arm((9, 0), hand, -2, 4.2, ROBE, fist(RUFF, 0.75))
        f.limb([(*hand, 4, 0.9), (*polar(13, pose.amount(-0.95 + 0.5 * beat, -1.9, 0), *hand), 4, 0.5)], IVORY)
        f.lump([(0, -9), (12, -4), (17.5, 9), (15, 17), (0, 17.5), (-16, 17), (-18, 8), (-12, -4)], 0, ROBE, 7)
        for x in (-3, 7):
            f.stroke([(x, 0), (x * 1.15, 17)], 1.5, "#f0c040", glow=0.3)
        f.arm((-11, 0), (-19, 6 - 3 * beat), 6, 4.2, ROBE, fist(RUFF, 0.75), -3)
        for pleat in range(9):
            turn = pi * (pleat / 8 * 1.3 - 0.15)
            x, y = polar(1, turn)
            f.blob(2 + x * 12, -6 + y * 6, 8 + y, 3.2, 3.2, RUFF)
        with f.head(2, -15, 10):
            f.blob(0, -1, 0, 10, 10, SKIN, depth=6)
            f.blob(1, 4, 0, 9.5, 8, SKIN, 3, depth=6)
            blush(f, -5, 3, 3.6, "#c04878")
            f.tube([(-9, 0, 2.4), (-10, -4, 2.6), (-8, -7, 2)], 3, RUFF)
            dribble(f, -2.6, -1, 5)
            dribble(f, 7.6, -1, 4)
            eye(f, -2, -3.6, 2.9, 3.2, -0.35, lid=0.25, white="#f4e8ff", iris="#9040f0", pupil=0.32, look=(0.3, 0))
            eye(f, 6, -3.6, 2.5, 3, 0.35, lid=0.25, white="#f4e8ff", iris="#9040f0", pupil=0.32, look=(0.3, 0))
            note = pose.amount(3.8 + 0.9 * beat, 5, 2.4)
            inked(f, [(2.6 + polar(3.3, i * pi / 7)[0], 5.4 + polar(note, i * pi / 7)[1]) for i in range(14)],
                  "#48060e")
            f.spot(2.6, 4.4 + note * 0.8, 2, 1.2, "#e8485c", glow=0.5)
            f.pin("crown", 0, -10)
