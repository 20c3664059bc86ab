"""Knife Floor Crawl: a flayed centipede that walks on the contents of a knife drawer."""
from __future__ import annotations

from math import pi

from art.anatomy import rivets, spike
from art.materials import BONE, BRASS, EMBER, GULLET, LEATHER, MEAT, MUSCLE, STEEL, VOID, Material
from art.relief import Relief

from .boss import Boss, jointed, place
from .kit import EDGE, cleaver, knife, mouth, shade, symmetric
from .look import DEAD, ROARING, WHOLE, Eyes, Look
from .wounds import crack, drip, flayed, puncture, shambles

SHELL = Material("#94b8c8", "#587888", 0.9, 0.02, 4, stained=0.1, stain="#5a1014", metal=0.25)
VENOM = Material("#70f8e0", "#30c8c0", 1.0, 0.0, glow=0.9)
EYES = Eyes(((5.8, -4.6, 3.7), (13.4, -6, 2)), VENOM, SHELL, VOID)
LEG_BONE = 33
boss = Boss("knife_floor_crawl", glow="#50d8e0")


def edge_of(look: Look) -> Material:
    return EMBER if look.enraged and not look.dead else EDGE


@boss.woundable
def segment(r: Relief, look: Look) -> None:
    for _ in r.mirrored(across_x=True):
        place(r, knife, 19, -2, -3, 21, STEEL, edge_of(look), angle=-0.45)
        r.blob(19, -1, 0, 4, 4, BONE)
    r.blob(0, -2, -2, 21, 14, MUSCLE, depth=5)
    r.blob(0, 0, 2, 19, 12.5, SHELL, depth=8)
    rivets(r, [(-14, -2), (-8, -6), (8, -6), (14, -2)], 1.3)
    spike(r, 0, -2, 8, 12, -pi / 2, 3)
    shade(r, 0, 13, 22, 10)
    if look.wounded:
        crack(r, -16, -6, 14, 0.3, MEAT, 1.3)
    if look.enraged:
        flayed(r, 9, -4, 6, 5)


@boss.enraging
def sting(r: Relief, look: Look) -> None:
    for _ in r.mirrored(across_x=True):
        place(r, knife, 5, -4, 0, 32, STEEL, edge_of(look), angle=-1.3)
    r.blob(0, 0, 2, 11, 9, SHELL)
    rivets(r, [(-5, -2), (5, -2)], 1.3)


@boss.bone
def thigh(r: Relief) -> None:
    r.limb([(0, 0, 0, 5.5), (11, 0, 0, 6), (LEG_BONE, 0, 0, 3)], MUSCLE)
    r.limb([(4, -1, 5, 1.2), (LEG_BONE, 0, 3, 1.6)], BONE)


@boss.bone
def shin(r: Relief) -> None:
    r.limb([(0, 0, 0, 2.8), (7, 0, 0, 2.6)], LEATHER)
    place(r, knife, 5, -1, 1, LEG_BONE - 2, stretch=(1, 1.45))
    r.blob(0, 0, 3, 4.4, 4.4, BONE)
    rivets(r, [(0, 0)], 1.6, BRASS)


@boss.enraging
def mandible(r: Relief, look: Look) -> None:
    place(r, cleaver, 0, 9, 0, 27, STEEL, edge_of(look), angle=pi / 2)
    r.blob(0, 0, 3, 4.6, 4.6, BONE)
    rivets(r, [(0, 0)], 1.7, BRASS)


def face(r: Relief, look: Look) -> None:
    r.blob(0, 3, 0, 17.5, 17, MUSCLE, depth=7)
    for _ in r.mirrored(across_x=True):
        for gill, reach in ((11, 15), (6, 17.5), (1, 19)):
            r.limb([(reach - 6, gill + 3, 5, 2), (reach, gill - 2, 3, 2.4)], SHELL)
    place(r, mouth, 0, 10, 7, 9.5, 3.8 + 2.8 * look.gape, 7, MEAT, GULLET)
    r.plate(symmetric([(0, 4.5), (6, 1), (15.5, 1), (19.5, -8), (23, -22), (12.5, -14.5), (6, -17), (0, -23)]), 7,
            SHELL, 5, puff=3.6)
    for _ in r.mirrored(across_x=True):
        rivets(r, [(19.4, -15), (17.4, -10.5), (12, -1.2)], 0.8)
    r.limb([(0, -19, 10, 0.8), (0, -8, 10.6, 1.4), (0, 2, 9.4, 0.6)], BONE)
    if look.wounded:
        crack(r, 3, -18, 10, 0.7, MEAT, 0.9)
        r.splatter(-12, -6, 9)
        drip(r, -9, 0, 7, 0.7)
    if look.enraged:
        flayed(r, -13, -12, 5, 4.5)
        puncture(r, 17, -12, 1.6, MEAT)
    EYES.set_in(r, look)
    for _ in r.mirrored(across_x=True):
        r.limb([(1, -5.4, 11.5, 1), (6, -8.2, 11.5, 1.3), (11, -9.6, 11, 0.7)], STEEL)
        for x, y, radius in ((9.5, -12.4, 1.3), (4, -13, 1.5)):
            r.carve(x, y, radius * 1.4, radius * 1.4, 1, GULLET)
            r.blob(x, y, r.top(x, y), radius, radius, VOID if look.dead else EMBER if look.enraged else VENOM)


boss.head(face, 2.2, EYES)


@boss.corpse
def corpse(r: Relief) -> None:
    shambles(r, 3, MEAT)
    for i, (x, y, angle) in enumerate(((58, 44, 1.9), (44, 34, 1.2), (26, 30, 0.9))):
        place(r, segment, x, y, i * 6 - 22, DEAD, angle=angle, scale=0.7 + i * 0.1)
    for _ in r.mirrored(across_x=True):
        jointed(r, (thigh, shin), LEG_BONE, ((16, 46), (38, 22), (24, 2)), -14)
    place(r, shin, -66, 52, -6, angle=0.3)
    place(r, mandible, 14, 60, 0, DEAD, angle=-1.3)
    place(r, face, -10, 38, 2, DEAD, angle=-0.4, scale=1.5)


@boss.portrait
def portrait(r: Relief) -> None:
    place(r, sting, 36, -76, -62, WHOLE, angle=1.2)
    for i, (x, y) in enumerate(((24, -72), (12, -64), (4, -50), (0, -32))):
        place(r, segment, x, y, i * 10 - 50, WHOLE, angle=0.9 - i * 0.3, scale=0.9 + i * 0.22)
    for _ in r.mirrored(across_x=True):
        for z, joints in ((-20, ((30, -2), (58, -22), (80, -54))), (-14, ((34, 14), (68, 0), (84, 32))),
                          (-8, ((30, 30), (62, 30), (70, 66)))):
            jointed(r, (thigh, shin), LEG_BONE, joints, z)
        place(r, mandible, 34, 36, 24, WHOLE, angle=-0.05, scale=1.05)
    place(r, face, 0, 12, 0, ROARING, scale=2.4)
