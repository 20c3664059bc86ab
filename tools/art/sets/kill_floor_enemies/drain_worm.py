"""Drain Worm: what the drains have been feeding, up through the tiles with the grating still on its head."""
from dataclasses import replace
from math import pi, sin, tau

from art.anatomy import spike
from art.fields import polar
from art.figure.face import eye
from art.figure.frames import creature
from art.figure.parts import DARK_IRON, IVORY, flesh
from art.figure.pose import Gait
from art.figure.rig import INK, Figure
from art.materials import GULLET, VOID, Material
from art.relief import Relief

SKIN = flesh("#b0bc48", "#7c8c30", 0.8)
BAND = flesh("#d0a060", "#a87444", 0.8)
LIP = flesh("#e07860", "#b84c44", 0.8)
TILE = Material("#c8c0b8", "#a09890", 0.5, 0.01, stained=0.1)
RED_TILE = replace(TILE, light="#a03c38", dark="#782828")
BROKEN_TILES = ((-16, 11, -0.8), (16, 11, 0.8), (-9, 17, -0.25), (10, 17, 0.3), (0, 19, 0))


def _tile(r: Relief, x: float, y: float, z: float, angle: float, material: Material = TILE) -> None:
    with r.at(x, y, z, angle, stretch=(1, 0.66)):
        r.plate([polar(6.4, corner * tau / 6) for corner in range(6)], 0, material, 1.2)


def mound() -> Relief:
    r = Relief(60, 44, ink=1.1)
    r.blob(0, 3, -4, 21, 12, VOID, depth=2, lumpy=0.12)
    r.blob(0, 0, -2, 15, 11, SKIN, depth=5)
    for index, (x, y, angle) in enumerate(((-15, 4, -0.7), (15, 4, 0.7), (-7, -8, -0.4), (8, -7, 0.5), (-5, 9, -0.1),
                                           (7, 10, 0.3))):
        _tile(r, x, y, 4 + index / 2, angle, RED_TILE if index == 3 else TILE)
    return r


@creature(18, Gait(stride=0, lift=0, bounce=0, lean=0, roll=0, squash=0, lunge=0))
def drain_worm(f: Figure) -> None:
    pose = f.pose
    if not pose.fall:
        f.blob(0, 14, -8, 20, 7.5, VOID, depth=1)
    sunk = 20 * pose.wind - 9 * pose.strike
    sway = 2 * pose.swing() - 4 * pose.hurt
    with f.trunk():
        for ring in range(5):
            share = ring / 4
            x = (2 + sway) * share - 5 * sin(pi * share)
            f.blob(x, 13 + (sunk - 21) * share, ring * 0.7, 13.5 - share * 2, 6, BAND if ring == 1 else SKIN, depth=6)
        with f.head(3 + sway, -13 + sunk, 8, 9):
            gape = pose.amount(6.4 + 0.6 * pose.swing(0, 2), 3, 9)
            for x, lean in ((-8, -4), (8, 4)):
                f.tube([(x * 0.7, -6, 2.4), (x + lean / 2, -12, 1.8)], 2, SKIN)
                f.blob(x + lean * 0.7, -13, 4, 4.4, 4.4, SKIN)
            f.blob(0, 0, 0, 13.5, 12.5, SKIN, depth=7)
            f.blob(1.5, 1.5, 6, gape + 3, gape + 2.4, LIP, depth=3)
            f.carve(1.5, 1.5, gape + 0.6, gape, 4, GULLET)
            for tooth in range(9):
                angle = tooth * tau / 9 + 0.2
                spike(f, *polar(gape + 0.4, angle, 1.5, 1.5), 8.5, gape * 0.62, angle + tau / 2, 1.5, IVORY)
            for x, scowl in ((-10.8, 0.4), (10.8, -0.4)):
                eye(f, x, -13, 3.3, 3.3, scowl, lid=0.2, white="#fff0a0", pupil=0.36)
            with f.at(0, -15 - 7 * pose.strike, 1, -0.12 + 0.5 * pose.strike):
                f.blob(0, 0, 0, 9, 4.6, DARK_IRON, depth=1.5)
                for x in (-4, 0, 4):
                    f.stroke([(x, -2), (x, 2)], 0.7, INK)
            f.pin("crown", 0, -18)
    for index, (x, y, angle) in enumerate(() if pose.fall else BROKEN_TILES):
        _tile(f, x, y - 4 * pose.strike * (index < 2), 14 + index / 2, angle, RED_TILE if index == 3 else TILE)
