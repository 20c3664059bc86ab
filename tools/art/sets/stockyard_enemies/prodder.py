"""Prodder: a drover's skeleton in a yellow slicker, who has a battery on his back and five tines on his prod."""
from dataclasses import replace
from math import pi

from art.anatomy import spike
from art.fields import polar
from art.figure.face import eye, mouth
from art.figure.frames import creature
from art.figure.parts import BLADE, DARK_IRON, HIDE, HOOF, IVORY, cloth, fist, shoe
from art.figure.pose import Gait
from art.figure.rig import INK, Figure
from art.materials import COPPER, ENAMEL, FROST, RUBBER

SLICKER = replace(cloth("#ecc020", "#c08c10"), gloss=0.6)
HAT = HIDE.tinted("#8c5430", "#683c20")
SKULL = IVORY.tinted("#dcd8c0", "#b8b094")
SPARK = replace(FROST, light="#70f8f0", dark="#30c8d8", glow=0.8, bump=0.0)


def _prod(f: Figure) -> None:
    """Along +x from the hand. The tines spread as its shots will."""
    pose = f.pose
    charge = max(pose.wind, pose.strike)
    f.rod((-12, 0, 0, 1.5), (13, 0, 0, 1.5), DARK_IRON)
    f.rod((8, 0, 0.5, 2.8), (14, 0, 0.5, 2.8), COPPER, ribs=1.6)
    for tine in range(-2, 3):
        turn = tine * (0.36 + 0.12 * charge)
        spike(f, 13, 0, 0.5, 11, turn, 1.4, BLADE)
        if not pose.fall:
            size = 1.2 + 0.8 * charge
            f.blob(*polar(11, turn, 13, 0), 2, size, size, SPARK)


@creature(17, Gait(stride=4.5, lift=3, bounce=1.6, lean=0.03, roll=0.08, lunge=0.8))
def prodder(f: Figure) -> None:
    pose = f.pose
    f.leg((5, 11), -4, 2.4, RUBBER, shoe(HOOF, 1.1), pi, splay=1.5)
    f.leg((-5, 11), -2, 2.6, RUBBER, shoe(HOOF, 1.1), splay=-1.5)
    with f.trunk():
        f.box(-15, -3, -2, 6.5, 8.5, ENAMEL, 1.5, 1.5, -0.12)
        for x in (-19.4, -14):
            f.rod((x, -10, -1, 1.6), (x - 0.4, -15, -1, 1.6), COPPER)
        f.fill([(-17, -8), (-20.5, -1.5), (-18, -1.5), (-19, 4), (-15, -3.5), (-17.5, -3.5)], "#fff070", glow=0.8)
        hem = 1.8 * pose.swing(-1)
        f.plate([(-9, -10), (9, -10), (13, 2), (15 + hem, 14), (4, 15), (1, 11), (-2, 15), (-15 + hem, 14), (-13, 2)],
                1, SLICKER, 7, puff=5)
        f.stroke([(2, -6), (1.4, 11)], 0.45, INK, 0.8)
        f.splatter(-7, 11, 8)
        hand = pose.place((12, 3), (8, 0), (16, 1))
        with f.at(*hand, 9, pose.amount(-0.75 + 0.06 * pose.swing(-1), -0.25, -0.05)):
            _prod(f)
        f.tube([(-17, 5, 0.9), (-12, 11 + hem / 2, 0.9), (-3, 11, 0.9), (hand[0] - 8, hand[1] + 6, 0.9)], 8, RUBBER)
        f.arm((-7, -4), (hand[0] - 3, hand[1] + 2), 9, 3.8, SLICKER, fist(SKULL, 0.8), 5)
        with f.head(0, -14, 12, 7):
            f.plate([(-8, 5), (9, 5), (3, 14)], 0, ENAMEL, 2, puff=1.5)
            f.blob(2, 6, 2, 6.4, 4.6, SKULL, depth=4)
            f.blob(0.5, -0.5, 2, 9.6, 8.4, SKULL, 1.5, depth=6)
            for x, size, scowl in ((-2, 3.3, 0.35), (6, 2.6, -0.35)):
                f.spot(x, 0.4, size + 1, size + 1, INK, 0 if pose.hurt or pose.fall else 1)
                eye(f, x, 0.6, size - 0.5, size - 0.5, scowl, lid=0.1, white="#80fff0", pupil=0.3, glow=1)
            f.fill([(2.6, 3), (1.4, 5), (3.6, 5)], INK)
            mouth(f, 2.4, 6.2, 5, pose.amount(2.6, 2.6, 5), smile=1.2, teeth=4, blunt=True, fang=1.8)
            with f.at(0, -7, 7, -0.08 - 0.15 * pose.wind):
                f.lump([(-7.5, 0), (-7, -9), (-3, -10.5), (0, -8), (3, -10.5), (7, -9), (7.5, 0)], 0, HAT, 3)
                f.stroke([(-7.5, -2.6), (7.5, -2.6)], 1.2, "#e8d8b0")
                f.tube([(-17, -5, 1.2), (-13, -1, 2), (0, 0.6, 2.2), (13, -1, 2), (17, -5, 1.2)], 3, HAT)
            f.pin("crown", 0, -15)
