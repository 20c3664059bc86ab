"""The Inspector: a hard hat, spectacles, a white coat, and a clipboard and stamp at his hips."""
from art.figure.face import eye, mouth
from art.figure.parts import BLADE, GILT, HIDE, HOOF, cloth
from art.figure.rig import INK, Figure
from art.sets.butchers.puppet import Puppet
from art.sets.butchers.wardrobe import LINEN, OILSKIN, SALLOW, TAN, TWILL

HAT = OILSKIN.tinted("#70f088", "#38cc64")
GLOVE = OILSKIN.tinted("#78c8ff", "#48a0f0")
TIE = cloth("#f03028", "#c81820").clean()
SHIRT = cloth("#a8d4f8", "#88b8e8").clean()
GREY = cloth("#c8c8d4", "#a8acbc").clean()
SEAM = "#8890a8"


def _hard_hat(f: Figure) -> None:
    pose = f.pose
    with f.at(0, -7 - 4 * pose.hurt, 9, -0.3 * pose.hurt):
        f.plate([(-12, 0), (-11.4, -6), (-7.6, -11), (0, -13), (7.6, -11), (11.4, -6), (12, 0)], 0, HAT, 6, puff=5)
        f.groove([(1, -13), (1.6, -8), (1.6, -1 if pose.back else -8)], 2, -1.2)
        f.tube([(-14, 0.6, 1.3), (0, -0.2 + 1.6 * pose.back, 1.8), (14 if pose.back else 17, 0.4, 1.4)], 5, HAT)
        if not pose.back:
            f.disc(3, -5, 6, 3, LINEN, 0.6)
            f.stroke([(1.6, -5), (2.7, -3.8), (4.6, -6.4)], 0.55, "#d81820")
        f.pin("crown", 0, -11)


def head(f: Figure) -> None:
    pose = f.pose
    f.blob(0, -1, 0, 11.6, 11, SALLOW, depth=8)
    f.blob(2, 6, 0, 9.4, 8, SALLOW, 3, depth=6.5)
    if pose.back:
        f.blob(0, 1, 3, 11.8, 9.6, GREY, depth=8)
        for x in (-6.0, -2, 2, 6):
            f.groove([(x, -3), (x * 0.9, 8)], 0.9, 0.5)
        for x in (-12, 12):
            f.blob(x, 1.5, 5, 2.6, 3.8, SALLOW)
    else:
        f.fill([(-11.6, -8), (-7, -8), (-8, 2.5), (-10.5, 2.5)], "#a8acb8")
        f.blob(-11.8, 1.5, 5, 2.6, 3.8, SALLOW)
        f.stroke([(-11, -1.4), (-5.5, -0.6)], 0.5, INK)
        for x, size, scowl in ((-1.8, 4.1, 0.12), (8, 3.5, -0.12)):
            f.spot(x, 0, size + 0.9, 4.9, INK, gloss=0)
            f.spot(x, 0, size - 0.1, 3.9, "#d8f4ff", gloss=0.3, glow=0.6)
            eye(f, x, 0.2, size - 0.9, 2.9, scowl, lid=0.3, pupil=0.55)
        if pose.hurt or pose.glad or pose.fall:
            mouth(f, 3.6, 9, 3.8, 3.2, smile=1 if pose.glad else -1, teeth=3, blunt=True, fang=1.4, lower=False)
        else:
            f.stroke([(0, 11.2), (3.6, 10), (7, 11.2)], 0.6, "#701820")
        f.fill([(0.4, 6), (7.6, 6), (9.6, 8.6), (-1.8, 8.6)], "#70747f")
        f.limb([(3.6, 1, 7, 1.3), (5, 4.4, 8.5, 2.1)], SALLOW.tinted("#ffbca0", "#f09880"))
    _hard_hat(f)


def _clipboard(f: Figure) -> None:
    f.box(0, 0, 0, 5.4, 6.8, TAN, 0.7, 0.8)
    f.fill([(-3.9, -4.4), (3.9, -4.4), (3.9, 5.4), (-3.9, 5.4)], "#fff8d8", glow=0.3)
    for side in (-1, 1):
        f.stroke([(-2.2, 1 - 2.4 * side), (2.2, 1 + 2.4 * side)], 0.7, "#e01820", glow=0.3)
    f.box(0, -6, 1.5, 2.6, 1.4, BLADE, 0.5, 0.5)


def _stamp(f: Figure) -> None:
    f.limb([(0, -3, 0, 1.1), (0, 2, 0, 1.3)], HIDE)
    f.blob(0, -4, 0.5, 2.5, 2.5, TIE)
    f.box(0, 3, 1, 3.8, 1.7, HIDE, 0.6, 0.4)
    f.box(0, 5.2, 1, 3.6, 0.9, TIE, 0.3)


def torso(f: Figure) -> None:
    back = f.pose.back
    f.blob(0, -1, 0, 15, 8, LINEN, depth=6)
    f.plate([(-13, -3), (13, -3), (15, 8), (17.5, 19), (3, 20.5), (1.5, 16), (0, 20.5), (-17, 19), (-14.5, 8)], 2,
            LINEN, 7, 2, puff=5)
    if back:
        f.stroke([(1, -5), (1.4, 16)], 0.4, SEAM)
        f.groove([(-8, 8), (9, 8)], 1.6, -0.7, LINEN)
        for x in (-6, 7):
            f.blob(x, 8, 8, 1.2, 1.2, GILT)
    else:
        f.plate([(-3, -7), (8, -7), (2.5, 8)], 7.5, SHIRT, 0.5)
        f.plate([(1.4, -5), (3.8, -5), (4.8, 7), (2.6, 10.5), (0.4, 7)], 8.5, TIE, 0.8)
        for side in (-1, 1):
            f.stroke([(2.5 + side * 8.5, -5), (2.5 + side * 7, 2), (2.5 + side * 2, 9)], 0.45, SEAM)
        f.stroke([(2.2, 11), (1.6, 16)], 0.45, SEAM)
        f.splatter(7, 17, 4, "#c81020", 0.4)
    with f.at(11.5 if back else -10.5, 12, 10, -0.2 if back else 0.2):
        _clipboard(f)
    with f.at(-13 if back else 13, 12, 10, -0.2):
        _stamp(f)


the_inspector = Puppet(head, torso, LINEN, LINEN, GLOVE, TWILL, HOOF, 4.6)
