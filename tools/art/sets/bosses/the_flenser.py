"""The Flenser: a porcelain mask, two flensing blades, and a cloak of other people's faces."""
from __future__ import annotations

from math import pi, sin

from art.anatomy import rivets, stitches
from art.fields import polar
from art.materials import BLOOD, BONE, BRASS, EMBER, GULLET, LEATHER, MEAT, PALE, STEEL, Material
from art.relief import Relief

from .boss import Boss
from .kit import EDGE, FACING_FRONT, RAGE, cord, mouth, seated, shambles, symmetric

PORCELAIN = Material("#ffffff", "#dce0e4", 1.0, 0.0, stained=0.03)
OILSKIN = Material("#7c74b4", "#443c74", 0.5, 0.08, 4, stained=0.12)
TANNED = Material("#c89868", "#8a5c3c", 0.25, 0.12, 2, stained=0.16)
ICE = Material("#e0f8ff", "#70c0ff", 1.0, 0.0, glow=0.95)
boss = Boss("the_flenser", glow="#7c90ff")


def stolen_face(r: Relief, material: Material) -> None:
    r.blob(0, 0, -0.5, 6, 8, material, depth=2.4)
    for _ in r.mirrored(across_x=True):
        r.carve(2.5, -2.4, 1.4, 1.8, 1, GULLET)
    r.carve(0, 3.4, 1.6, 2.7, 1, GULLET)


def pelt(r: Relief, material: Material) -> None:
    """A ragged strip that hangs along +x."""
    r.plate([(0, -5), (18, -10), (38, -11), (50, -8), (43, -4), (56, 0), (44, 3), (49, 9), (34, 11), (16, 9), (0, 5)],
            0, material, 2.5)
    with r.at(31, 0, 2, FACING_FRONT):
        stolen_face(r, material)
    stitches(r, [(18, -8), (20, 8)], 3, 1.6)


@boss.part(116)
def pelt_pale(r: Relief) -> None:
    pelt(r, PALE)


@boss.part(116)
def pelt_tanned(r: Relief) -> None:
    pelt(r, TANNED)


@boss.part(88)
def body(r: Relief) -> None:
    for _ in r.mirrored():
        for i in range(5):
            r.limb([(0, 8, 2 + i, 7), (*polar(20, 2.9 - i * 0.36, 0, 6), 2 + i, 6),
                    (*polar(33, 3.0 - i * 0.34, 0, 6), i, 0.6)], OILSKIN, 0.5)
        r.blob(3, 21, 9, 7, 8, BONE)
        for i in range(3):
            r.limb([(2 - i * 2, 19 + i * 3, 14, 2.2), (-9 - i * 2, 25 + i * 6, 16, 0.2)], BONE)
    r.blob(-3, 0, 8, 18, 15, OILSKIN, 2)
    for _ in r.mirrored():
        r.limb([(4, 10, 3, 9), (18, 15, 2, 6), (32, 17, 1, 0.6)], OILSKIN, 1)
    for x in range(-22, 0, 4):
        r.limb([(x, 0, r.top(x, 0), 2.2), (x - 5, 0, r.top(x, 0) + 3, 0.3)], BONE)


def sickle(r: Relief, hot: bool) -> None:
    """Its edge is on the inside of the curve, toward -y."""
    back = [polar(44, 1.9 - i * 0.16, 14, -39) for i in range(10)]
    for width, z, material in ((11, 0, EMBER if hot else EDGE), (6, 1.1, STEEL)):
        belly = [polar(44 - width * sin(0.7 + i * 0.27), 1.9 - i * 0.16, 14, -39) for i in range(9)]
        r.plate([*back, *reversed(belly)], z, material, 1.3)
    rivets(r, [(4, 1), (9, 2)])


@boss.part(84)
def arm(r: Relief) -> None:
    r.limb([(0, 0, 0, 5), (9, 8, 2, 4.2), (17, 13, 3, 2.6)], MEAT, 1)
    r.limb([(17, 13, 3, 2.8), (24, 7, 3, 3.2), (32, 0, 3, 2.2)], MEAT, 1)
    cord(r, [(2, 2), (16, 12)], 0.8, BONE)
    r.limb([(18, 12, 5, 2.6), (13, 23, 5, 0.2)], BONE)
    for t in (0, 2.6, 5.2):
        r.limb([(24 + t, 3 - t, 5, 1.1), (28 + t, 7 - t, 5, 1.1)], LEATHER)


@boss.part(116, enrages=True)
def blade(r: Relief, hot: bool) -> None:
    sickle(r, hot)
    r.blob(0, 1, 2, 4, 4, BRASS)


def face(r: Relief, hot: bool, grin: float) -> None:
    r.plate(symmetric([(0, -27), (8, -19), (15, -7), (15.5, 6), (9, 16), (0, 19)]), 0, OILSKIN, 5)
    r.carve(0, 1, 11.5, 15, 3, GULLET)
    r.blob(0, -2, 2, 9.8, 11, PORCELAIN, depth=5)
    r.limb([(0, 1, 0.5, 7.5), (0, 13, 2, 3)], PORCELAIN, 2)
    r.limb([(0, -4, 6.4, 0.8), (0, 3, 7.4, 1.2)], PORCELAIN, 1)
    for _ in r.mirrored(across_x=True):
        r.carve(4.7, -3, 3.7, 1.9 + grin * 0.2, 1.5, GULLET, angle=-0.45)
        r.blob(4.3, -2.8, r.top(4.3, -2.8) + 0.4, 1.2, 1.2, RAGE if hot else ICE)
        cord(r, [(5, -0.5), (5.4, 3), (5, 5.5)], 0.5, BLOOD)
    if hot:
        r.carve(-4, 6, 5.5, 7, 1, MEAT)
        cord(r, [(-2, -12), (-3.5, -8), (-1, -6), (-2, 0)], 0.3, GULLET)
    if grin or hot:
        with seated(r, 0, 8):
            mouth(r, 5.6, 1.6 + grin * 0.6, 7)
    else:
        cord(r, [(-6, 5.5), (-3.5, 8.2), (0, 9.2), (3.5, 8.2), (6, 5.5)], 0.6, BLOOD)


boss.head(face, 60, 3, FACING_FRONT)


@boss.corpse
def corpse(r: Relief) -> None:
    shambles(r, 46, 5, OILSKIN)
    for angle, material in ((2.4, PALE), (3.5, TANNED), (4.6, PALE)):
        with r.at(0, 0, 1, angle):
            pelt(r, material)
    with r.at(-4, 34, 4, 0.1):
        sickle(r, False)
    with r.at(8, -4, 5, -1.0, 0.95):
        face(r, True, 0)


@boss.portrait
def portrait(r: Relief) -> None:
    for _ in r.mirrored(across_x=True):
        for i, angle in enumerate((0.35, 0.72, 1.08, 1.42)):
            with r.at(10, -4, i * 3 - 36, angle, 2.3):
                pelt(r, TANNED if i % 2 else PALE)
    with r.at(0, 8, -26, -pi / 2, 2.1):
        body(r)
    for _ in r.mirrored(across_x=True):
        r.limb([(44, 4, 6, 11), (74, 40, 10, 8), (80, 58, 14, 6)], MEAT, 2)
        r.limb([(80, 58, 14, 6), (98, 30, 18, 7), (104, 2, 20, 5)], MEAT, 2)
        r.limb([(80, 56, 19, 5), (76, 84, 19, 0.4)], BONE)
        for y in (10, 16, 22):
            r.limb([(96 - y * 0.2, y, 24, 2.2), (111 - y * 0.2, y + 3, 24, 2.2)], LEATHER)
        with r.at(104, 2, 24, -1.42, 2.25):
            blade(r, False)
    with r.at(0, -26, 26, 0.1, 3.5):
        face(r, False, 3)
