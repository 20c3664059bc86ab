"""Spitter: a warty toad whose throat swells with bile."""
from dataclasses import replace

from art.figure.face import eye, mouth
from art.figure.frames import creature
from art.figure.parts import claws, flesh
from art.figure.pose import Gait
from art.figure.rig import INK, Figure

HIDE = replace(flesh("#70b834", "#387c28", 0.7), bump=0.1, stain="#203c10")
HAUNCH = HIDE.tinted("#589c30", "#306c24")
BILE = replace(flesh("#d4ec5c", "#a4c838", 1), glow=0.15, stain="#508018", veins=0.6)


@creature(18, Gait(stride=3, hop=4, bounce=1.5, lean=0, roll=0.04, squash=0.09, lunge=0.7))
def spitter(f: Figure) -> None:
    pose, toes = f.pose, claws(HAUNCH, BILE, 0.8, 0.45)
    f.leg((11, 10), -3, 3, HAUNCH, toes, splay=4)
    with f.trunk():
        for x, y, size in ((-17.0, -3.0, 4.0), (-13, -10, 5), (-19, 5, 3)):
            f.blob(x, y, 1, size, size, BILE)
        f.blob(-2, 4, 0, 17, 14, HIDE, depth=8)
        f.blob(3, -7, 2, 16.5, 10.5, HIDE, 3, depth=8)
        for x, y, size in ((-11, -1, 1.8), (-7, 3, 1.3), (-8, -6, 1.2)):
            f.spot(x, y, size, size, "#2c6420")
        swell = pose.amount(1 + 0.06 * pose.swing(-1), 1.45, 0.7)
        f.blob(7 + 3 * swell - 3, 2 + 5.5 * swell, 6, 11 * swell, 8.5 * swell,
               replace(BILE, glow=0.15 + 0.6 * pose.wind), depth=6)
        for x, y, size, scowl in ((12, -16, 5.2, -0.25), (-1, -16.5, 6.2, 0.25)):
            f.blob(x, y, 6, size, size, HIDE, 1.5, depth=4.5)
            eye(f, x + 0.4, y + 0.4, size * 0.72, size * 0.72, scowl, lid=0.3, white="#ff9c28", pupil=0.42, glow=0.9)
        for x in (7, 10.5):
            f.spot(x, -9.4, 0.7, 0.6, INK)
        mouth(f, 6.5, -6, pose.amount(12, 6, 8.5), pose.amount(2.6, 0.8, 9), smile=-2.6, teeth=5, lower=False,
              throat="#c8f040" if pose.strike else "#203008")
        f.tube([(16, -2, 0.9), (16.4, 1, 0.7), (16.4, 4.5 + pose.swing(-2), 1.6)], 15, replace(BILE, glow=0.6))
        f.pin("crown", 5, -21)
    f.blob(-12, 10, 8, 7.5, 7, HAUNCH, depth=4, angle=0.5)
    f.leg((-14, 13), 9, 3.4, HAUNCH, toes, splay=1)
    f.leg((-1, 8), 12, 2.8, HIDE, toes)
