"""Fluke: a liver-red leaf of a thing, most of which is sucker."""
from dataclasses import replace
from math import tau

from art.anatomy import spike
from art.fields import polar
from art.figure.face import eye
from art.figure.frames import creature
from art.figure.parts import IVORY, flesh
from art.figure.pose import Gait
from art.figure.rig import Figure
from art.materials import GULLET, PALE, Material
from art.relief import Relief

from ..rooms.model import letter

SKIN = flesh("#d8442c", "#a02820", 0.9)
FRILL = flesh("#ffa040", "#e87028", 0.7)
LIP = replace(PALE, light="#ffb8a0", dark="#e88878", veins=0, stained=0)


@creature(14, Gait(bounce=1.4, lean=0, roll=0.1, squash=0.1, lunge=0.9))
def fluke(f: Figure) -> None:
    pose = f.pose
    with f.trunk():
        flick = 4 * pose.swing(-1.2) + pose.amount(0, -9, 9)
        spine = [(2, 2, 13), (-9, 5, 10.5), (-19, 3 + flick * 0.4, 6.5), (-25, -4 + flick, 3.6),
                 (-26, -11 + flick * 1.5, 1)]
        for index, (x, y, radius) in enumerate(spine[:4]):
            for side in (-1, 1):
                f.blob(x - 3, y + side * radius * 0.9 + pose.swing(index * 1.6), -3, 5, 4.2, FRILL, 1, depth=2)
        f.tube(spine, 0, SKIN, ribs=5.5)
        for x, y in ((-11, 1), (-17, 2), (-7, 8)):
            f.spot(x, y, 1.7, 1.4, "#ffc060")
        for x, z in ((-2, 8), (9, 2)):
            sway = pose.swing(-1 + x)
            f.tube([(x, -7, 2), (x + sway, -14, 1.7)], z, SKIN)
            f.blob(x + sway, -16, z + 1, 5, 5, SKIN, depth=3)
            eye(f, x + sway, -16, 3.6, 3.6, 0.35 if x < 0 else -0.35, lid=0.22, white="#fff0a0", pupil=0.42)
        gape = pose.amount(6.6 + 0.5 * pose.swing(), 8.6, 9.6)
        with f.at(6, 3, 13):
            f.blob(0, 0, 0, gape, gape, GULLET, depth=0.5)
            for tooth in range(7):
                spike(f, *polar(gape, tooth * tau / 7), 1, gape * 0.66, tooth * tau / 7 + tau / 2, 1.8, IVORY)
            f.ring(0, 0, 1.4, gape + 0.8, 2.2, LIP)
        f.pin("crown", 3, -20)


def shake_it_off() -> Relief:
    r = Relief(60, 32, ink=1.4)
    tag = Material("#ffd848", "#f8b828", 0, 0, glow=0.7)
    r.box(0, 0, 0, 22, 9.5, tag, 1, 4)
    r.plate([(-5, 8), (5, 8), (0, 14)], 0, tag)
    letter(r, "DASH!", 0, 0, 34, "#280c08")
    return r
