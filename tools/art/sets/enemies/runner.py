"""Runner: a skinned hound, all skull and appetite, at a flat gallop."""
from dataclasses import replace

from art.anatomy import spike
from art.figure.face import WHITE, eye
from art.figure.frames import creature
from art.figure.parts import IVORY, flesh, shoe
from art.figure.pose import Gait
from art.figure.rig import INK, Figure
from art.materials import GULLET

SINEW = replace(flesh("#f45038", "#b8201c", 0.7), fibre=0.8)
FAR_SINEW = flesh("#b02c24", "#901c1c", 0.5)
SKULL = IVORY.tinted("#ecdcb8", "#d4bc90")
TONGUE = flesh("#ff8c9c", "#f06880", 0.9)


@creature(15, Gait(stride=6.5, lift=5, bounce=2.4, lean=0.03, roll=0.12, squash=0.06))
def runner(f: Figure) -> None:
    pose, paw = f.pose, shoe(SKULL, 0.66)
    f.leg((-7, 5), -5, 3.6, FAR_SINEW, paw, 0.7)
    f.leg((8, 5), -5, 3, FAR_SINEW, paw, 3.7)
    with f.trunk():
        wag = 3 * pose.swing(-1.2)
        f.tube([(-14, -3, 2), (-21, -6 + wag / 2, 1.6), (-26, -13 + wag, 0.7)], 0, SKULL, ribs=2.6)
        for x, y in ((-12, -6), (-7.5, -8.5), (-3, -10)):
            spike(f, x, y, 0, 7, -2.1, 2, SKULL)
        f.blob(-9, 0, 0, 8.5, 8.5, SINEW, depth=6)
        f.blob(1, 1, 0, 11.5, 11.5, SINEW, 3, depth=7)
        for x in (-6, -2.4, 1.2):
            f.groove([(x + 1, -5), (x - 0.6, 1), (x + 0.6, 7)], 0.9, -0.8, SKULL)
    f.leg((-11, 4), 6, 4.4, SINEW, paw)
    f.leg((4, 6), 7, 3.4, SINEW, paw, 3)
    with f.trunk(), f.head(9, -7, 11, 6):
        flap = 0.25 * pose.swing(-1.5)
        for x, z, lean in ((3, -2, -1.9), (-4.5, 3, -2.4)):
            with f.at(x, -5, z, lean + flap):
                f.plate([(0, -3.6), (11, 0), (0, 3.6)], 0, SINEW, 2, puff=1.5)
        with f.at(0, 4, 0, pose.amount(0.38 + 0.12 * pose.swing(0, 2), 0.8, 0.08)):
            f.blob(5, -1, -1, 7, 4, GULLET, depth=1)
            for x in (6.5, 10.5):
                f.plate([(x - 1.4, 1), (x, -3.2), (x + 1.4, 1)], 1, SKULL, 0.6)
            f.tube([(-1, 1, 3), (6, 2, 2.2), (12, 1.6, 1.7)], 1, SKULL)
            f.tube([(5, 0, 1.4), (2, 4, 2), (-3, 6 + 2 * pose.swing(-2), 2)], 4, TONGUE)
        f.blob(0, -1, 2, 8.6, 8, SKULL, depth=6)
        for x in (6, 9.6, 13):
            f.plate([(x - 1.5, 2.5), (x, 7.4), (x + 1.5, 2.5)], 4, SKULL.tinted(WHITE, WHITE), 0.6)
        f.tube([(3, 0, 4.8), (9, 0.6, 3.6), (13, 0.6, 3.2)], 4, SKULL, 1.5)
        f.splatter(10, 4, 7)
        f.stroke([(-3, -9), (-5, -6), (-7, -5)], 0.35, INK)
        f.spot(14.4, -0.6, 2.4, 2, INK, gloss=1)
        f.spot(0.6, -1.6, 4.8, 4.4, INK, 0 if pose.hurt or pose.fall else 1)
        eye(f, 0.8, -1.4, 3.3, 3.3, 0.45, white="#ffd030", pupil=0.36, glow=1)
        f.pin("crown", -1, -8)
