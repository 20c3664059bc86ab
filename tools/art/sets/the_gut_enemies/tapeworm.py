"""Tapeworm: a yellow tape measure of a worm, ruled in inches, under a head with a crown of hooks."""
from dataclasses import replace

from art.anatomy import spike
from art.figure.face import dribble, eye, mouth
from art.figure.frames import creature
from art.figure.parts import IVORY, flesh
from art.figure.pose import Gait
from art.figure.rig import INK, Figure
from art.relief import Relief

TAPE = replace(flesh("#dcb440", "#b88c2c", 0.7), veins=0.1)
SCALP = flesh("#e4bc48", "#c09030", 0.7)
JOINT = flesh("#b86848", "#8c4838", 0.8)


def _ruled(f: Figure, y: float, marks: range) -> None:
    for index, x in enumerate(marks):
        f.stroke([(x, y), (x, y - (8 if index % 2 == 0 else 4.5))], 0.7, INK, 0.85)


@creature(16, Gait(bounce=2, lean=0.05, roll=0.12, squash=0.05, lunge=0.9))
def tapeworm(f: Figure) -> None:
    pose = f.pose
    with f.trunk():
        f.tube([(-19, 13 + pose.swing(), 3.5), (-11, 12, 7), (-2, 8, 9.5), (1, 0, 10)], -2, TAPE, ribs=6)
        _ruled(f, 18, range(-14, 6, 4))
        with f.head(2, -4, 6, 10):
            for hook in range(5):
                angle = -2.55 + hook * 0.48
                spike(f, (hook - 2) * 4.6, -10 + abs(hook - 2) * 1.4, 0, 12 + 3 * pose.wind, angle, 2.8, IVORY,
                      (hook - 2) * 0.6)
            f.blob(0, 0, 1, 15 + pose.wind, 13.5, SCALP, depth=8)
            for x in (-14, 14.5):
                f.ring(x, 2, 5, 3, 1.7, JOINT, ry=4.2)
            eye(f, -3.6, -4, 4, 3.8, 0.4, lid=0.28, iris="#d83020", pupil=0.32)
            eye(f, 7, -4, 3.4, 3.5, -0.4, lid=0.28, iris="#d83020", pupil=0.32)
            mouth(f, 2, 3.6, pose.amount(8, 5, 7), pose.amount(4.6, 2.4, 8.5), smile=2.4, teeth=5)
            dribble(f, 7, 8, 3, "#a8c830")
            f.pin("crown", 0, -16)


@creature(15, Gait(bounce=2.4, lean=0, roll=0.1, squash=0.07, lunge=0.3))
def tapeworm_link(f: Figure) -> None:
    """It has no face until it needs one."""
    pose = f.pose
    budding = max(pose.wind, pose.strike)
    with f.trunk():
        for x in (-7, 7):
            f.tube([(x, 10, 2.6), (x + 3 * pose.swing(x), 17, 1.6)], -2, JOINT)
        f.blob(0, 0, 0, 16, 14, TAPE, depth=9)
        for x in (-10, 10):
            f.groove([(x * 0.8, -11), (x * 1.1, -5), (x * 1.1, 5), (x * 0.8, 11)], 1.2, 1.4, JOINT)
        _ruled(f, 13, range(-4, 5, 4))
        if not budding:
            f.ring(0, -5, 8.5, 2.6, 1.3, JOINT)
        else:
            for hook in (-1, 0, 1):
                spike(f, hook * 6, -11, 4, 11 * budding, -1.57 + hook * 0.5, 2.6, IVORY, hook * 0.6)
            for across in (-4.6, 5.4):
                eye(f, across, -5, 3.8 * budding, 3.8 * budding, -across * 0.07, iris="#d83020", pupil=0.32)
            mouth(f, 0.6, 2, 7 * budding, 6 * budding, teeth=4)
        f.pin("crown", 0, -14)


def worm_joint() -> Relief:
    r = Relief(48, 28, ink=1.2)
    r.limb([(-14, 0, 0, 8.5), (14, 0, 0, 8.5)], JOINT, ribs=4)
    return r
