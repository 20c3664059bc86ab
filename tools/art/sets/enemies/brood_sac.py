"""Brood Sac: a weary tick under a heap of eggs, each with a Mini looking out."""
from dataclasses import replace

from art.figure.face import eye, mouth
from art.figure.frames import creature
from art.figure.parts import IVORY, flesh
from art.figure.pose import Gait
from art.figure.rig import INK, Figure

SAC = flesh("#a07c2c", "#846024", 0.6)
SHELL = flesh("#8c4830", "#6c3424", 0.7)
EGG = replace(flesh("#f0c848", "#d89830", 1), glow=0.1, veins=0.6, patch=3.5)
EGGS = ((-6, -21, 7), (7, -18, 6.5), (-17, -11, 7), (-4, -8, 8.5), (16, -8, 5.5), (-19, 3, 6), (-8, 7, 6.5))


def _spider_leg(f: Figure, x: float, reach: float, z: float, beat: float) -> None:
    step, raised = 2.5 * f.pose.swing(beat), 3 * max(f.pose.swing(beat + 1.6), 0)
    f.limb([(x, 12, z, 2.4), (x + reach * 0.75 + step / 2, 7 - raised, z, 2.2), (x + reach + step, 15 - raised, z, 1.6),
            (x + reach + step, f.floor - raised - (z < 0), z, 0.5)], SHELL)


@creature(22, Gait(bounce=1.2, lean=0, roll=0.04, squash=0.035, lunge=0.35))
def brood_sac(f: Figure) -> None:
    pose = f.pose
    for x, reach, beat in ((-14, -16, 0), (15, 16, 3), (12, 10, 0)):
        _spider_leg(f, x, reach, -3, beat)
    with f.trunk():
        swell = pose.amount(1, 1.12, 0.9)
        with f.at(0, 14, scale=swell), f.at(0, -14):
            f.blob(-2, -2, 0, 21, 20, SAC, depth=8)
            for egg, (x, y, size) in enumerate(EGGS):
                size *= 1 + 0.07 * pose.swing(egg * 2.2) + 0.1 * pose.wind - 0.3 * pose.fall
                f.blob(x, y, f.top(x, y) - 1, size, size, replace(EGG, glow=0.1 + 0.5 * pose.wind), depth=size * 0.6)
                f.spot(x + 0.4, y + 0.8, size * 0.6, size * 0.58, "#d85860", 0.9, 0.3, 1, 0.3)
                f.spot(x + 1, y, size * 0.28, size * 0.28, "#fff4e0", glow=0.5)
                f.spot(x + 1.3, y + 0.1, size * 0.14, size * 0.15, INK)
            f.pin("crown", -2, -26)
        with f.head(10, 8, 11, 5):
            f.blob(0, 0, 0, 11.5, 10, SHELL, depth=6)
            eye(f, -3, -2.6, 3.4, 3.4, -0.2, lid=0.38, white="#fff0c0", pupil=0.42, look=(0.3, 0.3))
            eye(f, 5.8, -2.6, 2.9, 3.2, 0.2, lid=0.38, white="#fff0c0", pupil=0.42, look=(0.3, 0.3))
            mouth(f, 1.6, 3.6, pose.amount(4.6, 5.6, 7), pose.amount(2.4, 1.5, 7), smile=-1.4, teeth=3, lower=False)
            for side in (-1, 1):
                f.tube([(1.6 + side * 6, 5, 1.9), (1.6 + side * 6.6, 9, 1.4), (1.6 + side * 3.6, 12, 0.3)], 5, IVORY)
    for x, reach, beat in ((-13, -11, 3), (-5, -9, 0)):
        _spider_leg(f, x, reach, 12, beat)
