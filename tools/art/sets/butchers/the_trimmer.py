"""The Trimmer: a silver ponytail, a striped apron and no patience."""
from art.figure.face import eye, mouth
from art.figure.parts import BLADE, GILT, HIDE
from art.figure.rig import INK, Figure

from .puppet import Puppet
from .wardrobe import DENIM, LINEN, MAIL, SILVER_HAIR, TWILL, UMBER

BAND = DENIM.tinted("#48a0f8", "#3080e0")


def head(f: Figure) -> None:
    pose = f.pose
    tail = ((0, -10, 3.4), (-3, -14, 5), (-5, -4, 6), (-3, 7, 4.4), (-7, 15, 0.6)) if pose.back else \
        ((-5, -11, 3.4), (-12, -16, 5), (-19, -9, 5.4), (-18, 2, 3.8), (-23, 10 - 9 * pose.hurt, 0.6))
    f.tube(tail, 10 if pose.back else -3, SILVER_HAIR)
    f.blob(-0.5, -2.5, 0, 12.6, 11.4, SILVER_HAIR, depth=7)
    f.pin("crown", 2, -12)
    if pose.back:
        f.blob(2, 6, -3, 9, 6, UMBER)
        f.groove([(-12, -2), (0, 1), (12, -3)], 1.8, -0.7, BAND)
        f.blob(11, 3, 4, 2, 3, UMBER)
        f.ring(11.4, 7.4, 5, 2, 0.7, GILT)
        return
    f.blob(2, 1, 3, 10.6, 9.6, UMBER, depth=6)
    f.blob(3.6, 6.5, 3, 6.4, 5, UMBER, 2, depth=4.5)
    f.blob(-9, 2.4, 7, 2, 3, UMBER)
    f.ring(-9.4, 7, 8, 2.2, 0.75, GILT)
    for x, size, scowl in ((-1.4, 3.5, 0.25), (8, 2.9, -0.25)):
        eye(f, x, 0, size, 3.5, scowl, lid=0.22, iris="#20b060", pupil=0.4)
    f.stroke([(-6, -3.6), (-4.4, -2.6)], 0.6, INK)
    f.stroke([(4.2, 3), (5.2, 4.2), (4, 4.6)], 0.35, "#6c3820")
    if pose.hurt or pose.glad or pose.fall:
        mouth(f, 3.8, 6.6, 3.8, 3.4, smile=1.2 if pose.glad else -1, teeth=3, blunt=True, fang=1.4, lower=False)
    else:
        f.stroke([(0.6, 7), (3.6, 7.6), (7, 6.4)], 0.8, "#801828")
    f.tube([(-10.5, -3, 1.7), (-3, -6.4, 1.9), (6, -7, 1.9), (12, -4.6, 1.5)], 8, BAND)
    f.tube([(6, -11, 2.6), (12, -9, 2.4), (14.6, -3, 1.5), (14, 2, 0.4)], 9, SILVER_HAIR)


def torso(f: Figure) -> None:
    back = f.pose.back
    f.blob(0, 2, 0, 14.5, 10.5, LINEN, depth=7)
    skirt = [(-10.5, 7), (11, 7), (17.5, 17), (1, 19.5), (-17, 17)]
    f.plate(skirt if back else [(-5, -3), (9.5, -3), *skirt[1:], skirt[0], (-6, 5)], 5, DENIM, 4, puff=2.5)
    for stripe in (-9, -4, 1, 6, 11):
        f.stroke([(stripe * 0.75, 9), (stripe * 1.15, 18)], 0.55, "#f0f8ff")
    f.groove([(-11, 7.4), (0, 8.4), (11.5, 7.4)], 1.3, -0.6, HIDE)
    for side in (-1, 1):
        f.groove([(side * 7, -7), (-side * 6, 7)] if back else [(2 + side * 6, -8), (2 + side * 6, -2)], 1.1, -0.5,
                 BAND)
    if not back:
        f.splatter(6, 14, 5, "#c81020")
        for x in (-13, -9.5):
            f.limb([(x + 1, 5, 8, 1.1), (x + 0.5, 9, 8, 1.1)], HIDE)
            f.plate([(x - 1, 9), (x + 2, 9), (x - 1.6, 18)], 8.5, BLADE, 0.6)


the_trimmer = Puppet(head, torso, LINEN, UMBER, MAIL, TWILL, HIDE, 4.4)
