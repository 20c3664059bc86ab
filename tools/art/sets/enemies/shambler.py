"""Shambler: a lilac corpse that walked off its hook, and still wears it."""
from math import pi

from art.anatomy import hook, stitches
from art.figure.face import dribble, eye, mouth
from art.figure.frames import creature
from art.figure.parts import BLADE, IVORY, claws, cloth, flesh, shoe
from art.figure.pose import Gait
from art.figure.rig import INK, Figure
from art.materials import MEAT

SKIN = flesh("#b4a0d4", "#8474a8")
BRAIN = flesh("#f890a0", "#e06880", 0.9)
RAGS = cloth("#7c5c3c", "#64462c")


@creature(18, Gait(stride=5, lift=2.5, lean=0.1, roll=0.09))
def shambler(f: Figure) -> None:
    pose = f.pose
    f.leg((5, 10), -3, 4.2, RAGS, shoe(SKIN), pi)
    f.leg((-6, 10), 1, 4.4, RAGS, shoe(SKIN))
    with f.trunk():
        hook(f, -22, -25, -6, 22, 0.95 + 0.08 * pose.swing(-1), BLADE)
        reach = pose.place((21, -1 + 2 * pose.swing(-1)), (17, -19), (24, 4))
        f.arm((8, -2), reach, -4, 4, SKIN, claws(SKIN, size=1.05), turn=0.7)
        f.blob(-1, 2, 0, 15, 13.5, SKIN, depth=8)
        f.blob(-7, -6, 0, 10, 9, SKIN, 3, depth=6)
        f.splatter(-12, -8, 9)
        f.carve(2, 5, 8.5, 6.5, 1.2, MEAT.tinted("#901420", "#500812"), lumpy=0.08)
        for y in (2, 5.2, 8.4):
            f.groove([(-4.5, y - 0.6), (2, y + 0.6), (8.5, y - 0.4)], 1, -1, IVORY)
        f.plate([(-14, 9), (-2, 12), (12, 10), (11, 16), (6, 14), (2, 18), (-3, 15), (-8, 18), (-13, 15)], 6, RAGS, 2,
                puff=1.5)
        dangle = pose.place((-16 - 3 * pose.swing(-0.8), 9), (-14, -19), (11, 8))
        f.arm((-11, -4), dangle, 9, 4.2, SKIN, claws(SKIN, size=1.05), 3)
        f.splatter(*dangle, 7)
        f.splatter(reach[0] + 3, reach[1] + 2, 7)
        with f.head(4, -14, 10):
            gape = pose.amount(5 + pose.swing(-1.5, 2), 8, 3)
            f.blob(2.5, 4 + gape * 0.6, 0, 8.5, 6, SKIN, depth=5)
            f.blob(0, -1, 1, 12.5, 11, SKIN, 3, depth=8)
            f.blob(-12, 1, 3, 2.4, 3.2, SKIN)
            f.blob(-4, -9, 6, 7.5, 4.8, BRAIN, depth=4, angle=-0.3, lumpy=0.06)
            f.stroke([(-9, -8), (-6, -10), (-4, -8), (-1, -10)], 0.4, "#901c38")
            f.stroke([(-5, -12.5), (-3, -11), (0, -12.5)], 0.4, "#901c38")
            eye(f, -1, -0.6, 4.2, 4.4, 0.1, lid=0.05, white="#ffe040", pupil=0.3, glow=1)
            eye(f, 8.2, -0.6, 2.7, 3, -0.4, lid=0.25, white="#ffe040", pupil=0.36, glow=1)
            stitches(f, [(3, -9), (9, -6.5)], 2.2, 1.3)
            f.spot(4.6, 3.4, 0.7, 0.9, INK)
            mouth(f, 3.4, 6, 5.6, gape, smile=-1.4, teeth=3, blunt=True, fang=2.2)
            dribble(f, -7, -5, 7)
            f.pin("crown", 0, -11)
