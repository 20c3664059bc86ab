"""Bone Saw: a skull bolted into a two-stroke saw, whose blades turn against each other."""
from __future__ import annotations

from math import pi, tau

from art.anatomy import bone, rivets
from art.fields import polar
from art.materials import BONE, BRASS, EMBER, GULLET, IRON, MEAT, STEEL, Material
from art.relief import Relief

from .boss import Boss
from .kit import AMBER, EDGE, FACING_FRONT, RAGE, RED_HOT, SOOT, WHITE_HOT, around, box, pipe, saw, shambles, skull

ENAMEL = Material("#e0581c", "#9c3010", 0.6, 0.03, 4, stained=0.2, stain="#301410")
boss = Boss("bone_saw", glow="#ff6a20")


@boss.part(118, enrages=True)
def blade(r: Relief, hot: bool) -> None:
    saw(r, 56, 20, STEEL, EMBER if hot else EDGE)
    for _ in around(r, 10):
        r.limb([(*polar(reach, a), 1.4, 0.9) for reach, a in ((30, 0), (38, 0.1), (43, 0.3))],
               RED_HOT if hot else GULLET)
        rivets(r, [polar(41, -0.12)], 1.6)


@boss.part(84)
def jaws(r: Relief) -> None:
    r.blob(0, 0, 0, 30, 30, MEAT, depth=7)
    for _ in around(r, 16):
        r.limb([(12, 0, 6, 3), (22, 2, 5, 3.6), (29, 3, 2, 3)], MEAT, 0.6)
        r.limb([(28, 3, 4, 3), (34, 1, 4, 2.2), (39, -4.5, 4, 0.2)], BONE)
    for _ in around(r, 8):
        bone(r, (16, 0), (26, 0), 9, 1.6)


@boss.part(150)
def engine(r: Relief) -> None:
    for _ in r.mirrored():
        with r.at(-34, 9, 1, pi - 0.55):
            pipe(r, 38, 4.2, STEEL, EMBER)
        with r.at(-38, 4, 2, pi - 0.18):
            pipe(r, 34, 3.6, STEEL, EMBER)
        r.limb([(-32, 10, 7, 2.8), (-10, 15, 9, 2.4)], IRON)
    r.plate([(-52, -11), (-46, -16), (-27, -17), (-21, -9), (-21, 9), (-27, 17), (-46, 16), (-52, 11)], 8, ENAMEL, 4)
    for x in range(-46, -28, 4):
        r.plate(box(x, -9, x + 2.4, 9), 11.5, SOOT, 0.8)
    rivets(r, [(x, y) for x in (-44, -29) for y in (-12.5, 12.5)])


def face(r: Relief, hot: bool, gape: float) -> None:
    r.disc(0, 0, 0, 19, SOOT)
    r.ring(0, 0, 1, 19, 2.8, IRON)
    rivets(r, [polar(19, i * tau / 12) for i in range(12)], material=BRASS)
    with r.at(0, -1.5, 4, scale=1.3):
        skull(r, RAGE if hot else AMBER, gape)


boss.head(face, 60, 6, FACING_FRONT)


@boss.corpse
def corpse(r: Relief) -> None:
    shambles(r, 52, 1, MEAT)
    with r.at(16, -14, -1):
        saw(r, 36, 13, IRON, STEEL)
    with r.at(-22, 18, 2, 2.4):
        pipe(r, 34, 4, IRON)
    with r.at(-4, 2, 4, 0.7, 1.3):
        skull(r, gape=5)


@boss.portrait
def portrait(r: Relief) -> None:
    for _ in r.mirrored(across_x=True):
        for angle, length in ((-1.12, 128), (-0.82, 146), (-0.52, 134)):
            with r.at(14, 6, -24, angle):
                pipe(r, length, 8, STEEL, WHITE_HOT)
    with r.at(0, 14, -8, scale=2.05):
        blade(r, True)
    with r.at(0, 14, 0, 0.2, 2.3):
        jaws(r)
    with r.at(0, 10, 24, -0.12, 2.75):
        face(r, False, 6)
