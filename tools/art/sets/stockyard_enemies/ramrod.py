"""Ramrod: a ram in a dirty fleece, with a boiler plate bolted over what it used to think with."""
from dataclasses import replace
from math import pi

from art.anatomy import Path, rivets
from art.fields import polar
from art.figure.face import eye, mouth
from art.figure.frames import creature
from art.figure.parts import BLADE, DARK_IRON, cloth, flesh, trotter
from art.figure.pose import Gait
from art.figure.rig import INK, Figure
from art.materials import Material

FLEECE = replace(cloth("#c8bc9c", "#988868"), bump=0.16, grain=1.6)
FAR_FLEECE = FLEECE.tinted("#988c70", "#786a50")
FACE = flesh("#64566c", "#483c54")
HORN = Material("#f0a838", "#b86c1c", 0.5, 0.02)
STEAM = Material("#f0f0f0", "#c8d0d8", 0, 0.0, glow=0.5)
CURLS: Path = ((-19, -4, 6), (-15, -12, 6.5), (-7, -17, 7), (2, -16, 6.5), (-19, 5, 6), (-13, 11, 6),
               (-4, 13, 6), (5, 12, 5.5))


def _horn(f: Figure, x: float, y: float, z: float, size: float, way: int) -> None:
    turns = [(-0.5 - step * 0.74, 10.5 - step * 0.85, 4.9 - step * 0.4) for step in range(10)]
    with f.at(x, y, z, scale=size, stretch=(way, 1)):
        f.tube([(*polar(reach, turn), girth) for turn, reach, girth in turns], 0, HORN, ribs=2.6)


@creature(21, Gait(stride=5, lift=3.5, bounce=2, lean=0.02, roll=0.05, lunge=1.1))
def ramrod(f: Figure) -> None:
    pose = f.pose
    gallop = 7 * (4 * pose.strike - 3) if pose.strike else 0
    f.leg((-7, 12), -6, 3.2, FACE, trotter(), 0.6, splay=-gallop)
    f.leg((11, 12), -6, 3.2, FACE, trotter(), pi + 0.6, splay=gallop)
    f.leg((-13, 12), 2, 3.8, FACE, trotter(1.15), pi, splay=-gallop - 6 * pose.wind)
    f.leg((4, 13), 2, 3.8, FACE, trotter(1.15), splay=gallop)
    with f.trunk():
        f.blob(-26, -6 + 1.5 * pose.swing(-1, 2), -1, 4, 3.2, FAR_FLEECE, angle=0.7, lumpy=0.12)
        f.blob(-5, -1, 1, 18, 16, FLEECE, depth=9)
        for x, y, size in CURLS:
            f.blob(x, y, 4, size, size * 0.92, FLEECE, 0.8, depth=4.5, lumpy=0.07)
        for x, y in ((-16, -9), (-8, -15), (-12, 9), (-3, 12)):
            f.stroke([polar(2.4 - 0.25 * step, step * 0.9, x, y) for step in range(6)], 0.35, "#5c4c34")
        f.stroke([(-18, -3), (-11, 4)], 1.2, "#c42020")
        f.stroke([(-11, -3), (-18, 4)], 1.2, "#c42020")
        with f.head(*pose.place((10, -4), (11, 1), (14, 1)), 12, 7), f.at(angle=0.3 * pose.wind + 0.15 * pose.strike):
            _horn(f, 10, -3, -7, 0.72, -1)
            f.blob(0, 0, 2, 10.5, 11, FACE, depth=6)
            f.blob(4, 8, 5, 8, 6.4, FACE.tinted("#94808c", "#746070"), 2, depth=5)
            for x, size, scowl in ((-1.4, 3.6, 0.5), (7, 2.8, -0.5)):
                eye(f, x, 0.4, size, size, scowl, lid=0.2, white="#ff4830" if pose.wind or pose.strike else "#ffe8a0",
                    pupil=0.36, glow=1)
            for x in (4, 8.4):
                f.spot(x, 6, 1, 1.4, INK)
            mouth(f, 5, 9.6, 5.4, pose.amount(2.6, 3.2, 4.4), smile=-1, teeth=4, blunt=True, lower=False)
            f.plate([(-5, -12), (10, -12), (12, -5.5), (3.5, -2), (-6, -5.5)], 9, DARK_IRON, 1.6, puff=1.2)
            f.rod((4, -8, 11, 2.4), (19, -11, 12, 2.4), BLADE)
            f.rod((18, -10.8, 12, 5), (22, -11.6, 12, 5), DARK_IRON)
            rivets(f, [(-2.6, -9.6), (-2.6, -6.2)], 0.9)
            f.splatter(22, -10, 6)
            _horn(f, -13, 0, 7, 0.92, 1)
            if pose.wind:
                for x, y, size in ((15, 8, 2), (19.5, 9, 3 * pose.wind)):
                    f.blob(x, y, 8, size, size * 0.8, STEAM, lumpy=0.12)
            f.pin("crown", 1, -13)
