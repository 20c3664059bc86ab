"""Hook Choir: five blind singers grown into one pipe organ."""
from __future__ import annotations

from math import pi, tau

from art.anatomy import chain, hook, rivets
from art.fields import polar
from art.materials import BLOOD, BONE, BRASS, EMBER, GULLET, LEATHER, MEAT, STEEL, VOID, Material
from art.relief import Relief

from .boss import Boss, place
from .kit import around, cord, hoop, mouth, seated, shade, symmetric
from .look import DEAD, ROARING, WHOLE, Look
from .wounds import bared_ribs, flayed, gash, shambles

CASSOCK = Material("#c02c30", "#7c1820", 0.2, 0.05, 4)
RUFF = Material("#fffaf0", "#e4dcd0", 0.1, 0.03, stained=0.04)
WAX = Material("#e8d8bc", "#b8a49c", 0.5, 0.04, stained=0.06, veins=0.15, stain="#741420", flesh=0.4)
VERDIGRIS = Material("#ecc868", "#a88c40", 0.9, 0.02, 4, stained=0.16, stain="#2c8878", metal=0.4)
HYMN = Material("#fff8d0", "#ffd060", 0.2, 0.0, glow=1.0)
ARM_BONE = 20
boss = Boss("hook_choir", glow="#ffe090")


def organ_pipe(r: Relief, length: float, radius: float, breath: Material) -> None:
    r.rod((0, 0, 0, radius), (length - radius, 0, 0, radius), VERDIGRIS)
    r.carve(length - radius * 4.2, 0, radius * 1.1, radius * 0.6, 1.5, breath)
    r.rod((length - radius, 0, 0, radius * 0.9), (length + radius * 1.6, 0, 0, 0.4), STEEL)
    r.blob(length - radius, 0, 0, radius * 0.45, radius * 1.2, BRASS, depth=radius * 1.2)


@boss.enraging
def organ(r: Relief, look: Look) -> None:
    for i in sorted(range(-5, 6), key=abs, reverse=True):
        snapped = look.enraged and i in (-2, 3)
        place(r, organ_pipe, i * 8.2, 0, -abs(i), 74 - abs(i) * 7.5 - 13 * snapped, 4.6,
              EMBER if look.enraged else VOID, angle=-pi / 2 + i * 0.06 + 0.12 * snapped)


@boss.woundable
def body(r: Relief, look: Look) -> None:
    r.blob(0, 0, -6, 44, 34, CASSOCK, depth=10)
    for i in sorted(range(-4, 5), key=abs, reverse=True):
        hem = 51 - i * i * 0.6
        r.limb([(i * 7, 0, 6 - abs(i) * 2, 7), (i * 9.2, 26, 8 - abs(i) * 2, 8), (i * 9.4, hem, 6 - abs(i) * 2, 7)],
               CASSOCK, 1)
    hoop(r, 39, 43, 12, 1.8, BRASS)
    shade(r, 0, 2, 52, 26)
    for _ in r.mirrored(across_x=True):
        chain(r, [(30, 18), (3, 35)], 17, 4.2, STEEL)
    r.disc(0, 38, 19, 8.5, BRASS, 2)
    rivets(r, [polar(6, i * tau / 8, 0, 38) for i in range(8)], 1, BONE)
    r.plate(symmetric([(0, 33), (3, 38), (0, 43)]), 21, MEAT, 2)
    if look.wounded:
        flayed(r, 24, 38, 10, 10, WAX)
        gash(r, 24, 38, 9, 1.1)
    if look.enraged:
        bared_ribs(r, -24, 38, 12, 12)


@boss.part
def foot(r: Relief) -> None:
    r.limb([(0, -20, 0, 3.6), (0, -9, 0, 3.4), (1, -4, 1, 5.2)], WAX)
    for toe in range(4):
        r.blob(toe * 3 - 3.5, -0.5 - toe * 0.4, 4, 2.1 - toe * 0.2, 2.4, WAX)


@boss.bone
def sleeve(r: Relief) -> None:
    r.limb([(0, 0, 0, 6.5), (ARM_BONE, 0, 0, 5)], CASSOCK)


@boss.bone
def cuff(r: Relief) -> None:
    r.limb([(0, 0, 0, 5), (ARM_BONE - 6, 0, 0, 6)], CASSOCK)
    for y in (-5, 5, -2, 2):
        r.limb([(ARM_BONE - 7, y * 0.8, 5 - abs(y) / 2, 1.8), (ARM_BONE - 2, y * 1.2, 5 - abs(y) / 2, 2.2)], RUFF)


@boss.part
def hand(r: Relief) -> None:
    """A hook, in place of one."""
    r.blob(0, 0, 1, 4.6, 4.6, BRASS)
    hook(r, 0, 0, 0, 29, -pi / 2)


@boss.bone
def link(r: Relief) -> None:
    chain(r, [(0, 0), (20, 0)], 0, 5, STEEL)


def face(r: Relief, look: Look) -> None:
    gape = 0.6 + 4 * look.gape
    for _ in around(r, 18):
        r.limb([(8, 0, 0, 1.5), (12.5, 0, 0, 2.1)], RUFF)
    r.spot(0, 1, 12, 12.5, "#302028", 0.7, soft=0.5)
    r.blob(0, -3, 3, 9, 9.5, WAX, depth=7)
    r.limb([(0, 1, 2, 7), (0, 7 + gape * 0.7, 3, 4.8)], WAX, 2)
    r.limb([(0, -3, 9.4, 0.9), (0, 1, 10, 1.4)], WAX, 1)
    if look.wounded:
        flayed(r, 3.5, -9, 4.2, 2.8)
        r.splatter(-9, 6, 9, amount=0.6)
    if look.enraged:
        for _ in r.mirrored(across_x=True):
            r.carve(3.9, -3, 3, 2.6, 2, GULLET, -0.4)
            r.carve(3.7, -2.8, 1.4, 1.4, 0.01, VOID if look.dead else EMBER)
    else:
        for y in (-4.6, -2.6):
            cord(r, [(-8.4, y - 0.6), (-4, y), (4, y), (8.4, y - 0.6)], 1.3, LEATHER)
        rivets(r, [(-4, -3.6), (4, -3.6)], 1.2, STEEL)
    for _ in r.mirrored(across_x=True):
        cord(r, [(4.2, -0.6), (5, 2.5), (4.8, 5)], 0.55, BLOOD)
    with seated(r, 0, 6 + gape * 0.45):
        mouth(r, 3.3, 1.2 + gape * 0.8, 4, throat=HYMN if look.gape == 1 else GULLET)


boss.head(face, 1.95, None)
boss.head(face, 1.25, None, "chorister")


@boss.corpse
def corpse(r: Relief) -> None:
    shambles(r, 6, WAX)
    for i, angle in enumerate((-0.12, -2.95, -0.5, -2.5, -1.2)):
        place(r, organ_pipe, 0, 42, i - 24, 66 - i * 5, 4.6, VOID, angle=angle)
    place(r, body, 0, 32, -16, DEAD, stretch=(1, 0.5))
    for x, y, angle, scale in ((-34, 44, -1.0, 1.0), (32, 48, 1.3, 1.0), (0, 30, -0.3, 1.4)):
        place(r, face, x, y, 6, DEAD, angle=angle, scale=scale)


@boss.portrait
def portrait(r: Relief) -> None:
    place(r, organ, 0, -4, -30, WHOLE, scale=1.2)
    place(r, body, 0, 4, -14, WHOLE, stretch=(1.42, 1.16))
    for _ in r.mirrored(across_x=True):
        chain(r, [(82, -74), (82, 22)], 10, 5.4, STEEL)
        hook(r, 82, 20, 12, 38, pi / 2)
        place(r, face, 55, 19, 8, ROARING, angle=-0.45, scale=1.45)
        place(r, face, 38, -22, 0, ROARING, angle=-0.25, scale=1.5)
    place(r, face, 0, 0, 16, ROARING, scale=2.35)
