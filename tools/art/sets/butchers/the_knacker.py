"""The Knacker: a sack with eyes in it, on a great deal of shoulder."""
from art.anatomy import chain, spike, stitches
from art.figure.face import eye, mouth
from art.figure.parts import BLADE, HIDE, HOOF, IVORY
from art.figure.rig import INK, Figure
from art.materials import ROPE

from .puppet import Puppet
from .wardrobe import SACKCLOTH, SALLOW, TAN

BURLAP = SACKCLOTH.tinted("#f8dca0", "#e4c080")
APRON = TAN.tinted("#f0a060", "#d88444")


def head(f: Figure) -> None:
    pose = f.pose
    f.plate([(-11, 7), (11, 7), (15, 13), (9, 12), (6, 15.5), (1, 12.5), (-4, 15.5), (-8, 12), (-15, 13)], 2, BURLAP, 2,
            puff=1.5)
    for side, droop in ((-1, 3), (1, 0)):
        f.tube([(side * 8, -10, 4.6), (side * 12.5, -14, 1.8), (side * 16, -16 + droop - 4 * pose.hurt, 3),
                (side * 19, -15 + 2 * droop - 7 * pose.hurt, 0.8)], 0, BURLAP)
        f.groove([(side * 11, -16), (side * 14, -12)], 0.9, -0.5, HIDE)
    f.lump([(0, -12.5), (11, -12), (13.5, -3), (11.5, 8), (0, 11), (-11, 8), (-13, -3), (-11, -12)], 1, BURLAP, 6, 1)
    f.pin("crown", 0, -12)
    f.tube([(-10.5, 7.5, 1.6), (0.5, 10.2, 1.7), (11, 7.5, 1.6)], 7, ROPE, ribs=2)
    if pose.back:
        stitches(f, [(-1, -12), (0, -6), (-1, 7)], 3, 1.8)
        f.tube([(0, 10, 2.2), (-2, 14, 1.3), (-1, 18, 1.2)], 9, ROPE, ribs=2)
        return
    stitches(f, [(-7, -10), (0, -9), (8, -10.5)], 2.8, 1.5)
    f.splatter(-8, 3, 5)
    for x, size, scowl in ((-2, 4, 0.45), (7.6, 3.1, -0.45)):
        eye(f, x, -2.8, size, size * 1.05, scowl, lid=0.14, white="#28101c", pupil=0)
        if not (pose.hurt or pose.fall or pose.blink or pose.glad):
            f.spot(x + 0.5, -1.8, 2, 2, "#ff3820", glow=1)
            f.spot(x + 0.5, -1.8, 0.9, 0.9, "#fff0c0", glow=1)
    if pose.hurt or pose.glad or pose.fall:
        mouth(f, 3, 3.6, 6, 4, smile=2 if pose.glad else -1, teeth=3, blunt=True, fang=1.6, lower=False)
        return
    f.stroke([(-4.5, 3.6), (0, 5), (6, 5), (10, 3)], 0.7, INK)
    for x, y in ((-2.6, 4.2), (0.8, 5), (4.2, 5), (7.6, 4.2)):
        f.stroke([(x, y - 1.7), (x + 0.3, y + 1.7)], 0.5, INK)


def torso(f: Figure) -> None:
    back = f.pose.back
    f.blob(0, 6, 0, 16.5, 12.5, SALLOW, depth=8)
    f.blob(0, -2, 0, 19, 9, SALLOW, 3, depth=7)
    if back:
        f.groove([(0, -6), (0, 10)], 1.6, 0.8)
        stitches(f, [(4, -2), (12, 5)], 2.6, 1.6)
        f.plate([(-15.5, 11), (15.5, 11), (13, 18), (-13, 18)], 6, HIDE, 2, puff=1.5)
    else:
        f.plate([(-7, -2), (11, -2), (12, 4), (16.5, 9), (15, 19), (7, 17.5), (1, 20), (-13, 18.5), (-14.5, 9),
                 (-8, 4)], 6,
                APRON, 5, puff=3)
        f.splatter(8, 12, 7, "#b8101c")
        stitches(f, [(-11, 12), (-3, 14), (-1, 18)], 2.6, 1.3)
    chain(f, [(-13, -6), (0, 5), (16, 11)], 9, 4.2, BLADE)
    with f.at(15 if back else -15, -8, 9):
        for x, lean in ((-4.0, -2.3), (0, -1.7), (4, -1.1)):
            spike(f, x, -2, -1, 8, lean, 2, BLADE)
        f.blob(0, 0, 0, 7, 5.4, IVORY, depth=4)
        for x in (-2.6, 2.2):
            f.spot(x, 0.6, 1.6, 1.8, INK)


the_knacker = Puppet(head, torso, SALLOW, SALLOW, APRON, HIDE, HOOF, 6.2)
