"""The Butcher, as on the title: cap, moustache, cigar and an apron that was white this morning."""
from art.anatomy import rivets
from art.figure.face import blush, eye, mouth
from art.figure.parts import GILT, HIDE, HOOF, cloth
from art.figure.rig import INK, Figure
from art.materials import EMBER

from .puppet import Puppet
from .wardrobe import LINEN, RUDDY, TEAL, TWILL, WHISKERS

HAIR = cloth("#784828", "#5c341c").clean()
MOUSTACHE = WHISKERS.tinted("#40261a", "#28160e")


def head(f: Figure) -> None:
    pose = f.pose
    f.blob(0, -1, 0, 12.5, 11.5, RUDDY, depth=8)
    f.blob(1, 5, 0, 13, 8.5, RUDDY, 3, depth=7)
    if pose.back:
        f.blob(0, 1, 1.5, 12.4, 11.4, HAIR, depth=8)
        for x in (-6.0, 0, 6):
            f.groove([(x * 1.1, -3), (x, 5), (x * 0.6, 11)], 1.2, 0.6)
        for side in (-1, 1):
            f.tube([(side * 12, 6, 2), (side * 16, 5.5, 1.5), (side * 17.5, 2, 0.5)], -2, MOUSTACHE)
        for x in (-12.6, 12):
            f.blob(x, 1, 5, 2.4, 3.4, RUDDY)
    else:
        f.spot(2, 9.5, 11, 5, "#685068", 0.18, 0.6)
        f.fill([(-12.5, -8), (-7.5, -8), (-8.5, 1), (-10.5, 1)], "#38241c")
        f.blob(-12.2, 0.5, 5, 2.5, 3.4, RUDDY)
        blush(f, -5, 3, 4)
        for x, size, scowl in ((-1.6, 3.4, 0.42), (8, 2.9, -0.42)):
            eye(f, x, -1.8, size, 3.5, scowl, lid=0.16, pupil=0.5)
            raised = 1.6 * pose.glad
            f.stroke([(x + side * (size + 0.5), -5.4 - raised + side * size * scowl * (1 - 2 * pose.hurt - pose.glad))
                      for side in (-1, 1)], 0.95, INK, gloss=0)
        mouth(f, 3.4, 7.6, 6, 5.4 if pose.hurt or pose.glad or pose.fall else 3.2, smile=-1 if pose.hurt else 0.8,
              blunt=True, fang=2.4, lower=False)
        if not (pose.hurt or pose.fall):
            f.rod((8, 9, 5, 1.4), (16.5, 10.6, 5, 1.7), HIDE)
            f.blob(17, 10.7, 8, 1.5, 1.8, EMBER)
        for side, reach in ((-1, 1), (1, 0.9)):
            f.tube([(3.8 + side * x * reach, y, girth) for x, y, girth in
                    ((1, 4.6, 1.6), (5, 5.4, 2), (9.5, 5.2, 1.3), (11.5, 2.6, 0.5))], 6, MOUSTACHE)
        f.blob(4, 2, 7, 2.8, 2.4, RUDDY.tinted("#ffa088", "#f08070"))
    with f.at(0, -8 - 3 * pose.hurt, 8, -0.1 - 0.25 * pose.hurt):
        f.plate([(-13, 1), (-12, -8), (-3, -13), (11, -10), (12.5, 1), (0, -0.4)], 0, LINEN, 4, puff=2.5)
        f.stroke([(-12.4, -2), (0, -3.4), (12, -2)], 1.25, "#e02024", glow=0.3)
        f.stroke([(-3, -12), (-1, -7)], 0.35, "#988890")
        f.splatter(7, -8, 4.5)
        f.pin("crown", 0, -9)


def torso(f: Figure) -> None:
    f.blob(0, 5, 0, 17.5, 13.5, TEAL, depth=8)
    f.blob(0, -2, 0, 15, 7.5, TEAL, 2, depth=6)
    if f.pose.back:
        for _ in f.mirrored(across_x=True):
            f.plate([(9, 8), (15, 1), (18, 7), (15.6, 18), (8, 19)], 6, LINEN, 1.5)
            f.groove([(-8, -8), (9, 9)], 1.5, -0.8, HIDE)
        f.groove([(-17, 9), (0, 11), (17, 9)], 1.7, -0.8, LINEN)
        f.plate([(-11, 12), (11, 12), (10, 18.5), (-10, 18.5)], 5, TWILL, 2, puff=1.5)
        for side in (-1, 1):
            f.ring(side * 3.6, 10, 8, 2.8, 1.1, LINEN, ry=1.8)
            f.tube([(0, 11, 1.1), (side * 2.4, 15, 1.2), (side * 3, 18, 1)], 8, LINEN)
        return
    f.plate([(-7, -4), (11, -4), (12.5, 3), (17.5, 8), (15, 17.5), (1, 19), (-13, 17.5), (-15, 8), (-8.5, 3)], 6, LINEN,
            5, puff=3)
    f.splatter(5, 6, 7.5, "#c81020", 0.55)
    f.groove([(-15, 11), (1, 13), (17, 11)], 1.5, -0.6, HIDE)
    f.box(3, 13, 9, 2.6, 2.1, GILT, 0.8, 0.6)
    for x in (-5.5, 9.5):
        f.groove([(x, -9), (x, -2.5)], 1.3, -0.6, HIDE)
        rivets(f, [(x, -2)], 1.2)


the_butcher = Puppet(head, torso, TEAL, RUDDY, RUDDY, TWILL, HOOF, 5.4)
