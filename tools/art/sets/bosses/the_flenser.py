"""The Flenser: a porcelain mask, two flensing blades, and a cloak of other people's faces."""
from __future__ import annotations

from math import sin

from art.anatomy import curve, rivets, spike, stitches
from art.fields import polar
from art.materials import BLOOD, BONE, BRASS, EMBER, GULLET, LEATHER, MUSCLE, PALE, STEEL, VOID, Material
from art.relief import Relief

from .boss import Boss, jointed, place
from .kit import EDGE, cord, mouth, seated, shade
from .look import DEAD, ROARING, WHOLE, Eyes, Look
from .wounds import bared_ribs, crack, flayed, gash, shambles

PORCELAIN = Material("#ffffff", "#e8ecf0", 1.0, 0.0, glow=0.15)
OILSKIN = Material("#7478c0", "#484888", 0.5, 0.05, 4, stained=0.08)
TANNED = Material("#dcac78", "#ac7c50", 0.25, 0.08, 2, stained=0.08)
ICE = Material("#a0e0ff", "#50a8ff", 1.0, 0.0, glow=0.95)
EYES = Eyes(((4.7, -3, 3.2),), ICE, PORCELAIN, VOID, rim=VOID, squint=0.52, slant=0.5)
ARM_BONE = 23
boss = Boss("the_flenser", glow="#7c90ff")


def pelt(r: Relief, material: Material) -> None:
    """A ragged strip that hangs from the origin, with the face that it came from."""
    r.plate([(-6, 0), (-10, 14), (-11, 32), (-9, 44), (-4, 37), (0, 50), (4, 38), (9, 43), (11, 30), (9, 12), (6, 0)],
            0, material, 2.5)
    r.blob(0, 25, 1.5, 7.5, 10, material, 1, depth=2.6)
    r.limb([(0, 21, 4, 0.7), (0, 25, 4.4, 1.2)], material, 1)
    for _ in r.mirrored(across_x=True):
        r.carve(3.4, 21.5, 2, 2.5, 1, GULLET, -0.4)
    r.carve(0, 30, 2.2, 3.4, 1, GULLET)
    stitches(r, [(-9, 13), (9, 14)], 3.6, 1.8)
    r.splatter(0, 46, 9)


boss.add("pelt_pale", pelt, PALE.clean())
boss.add("pelt_tanned", pelt, TANNED)


@boss.woundable
def body(r: Relief, look: Look) -> None:
    r.blob(0, -4, -6, 32, 24, OILSKIN, depth=8)
    for _ in r.mirrored(across_x=True):
        for i in range(4):
            r.limb([(26 - i * 6, -14, i, 9), (34 - i * 9, 3 + i * 2, i * 2, 7.5), (40 - i * 11, 20 + i, i, 0.6)],
                   OILSKIN, 0.5)
        for angle in (-1.0, -0.55, -0.1):
            spike(r, *polar(6, angle, 29, -15), 8, 17, angle, 3, BONE, -0.35)
        r.blob(29, -14, 9, 9, 7.5, BONE, angle=0.4)
    shade(r, 2, -6, 26, 20)
    cord(r, [(-24, -8), (-14, 8), (0, 14), (14, 8), (24, -8)], 1, LEATHER)
    for x, y in ((-16, 6), (-8, 12), (0, 14), (8, 12), (16, 6)):
        spike(r, x, y, 15, 9 + 4 * (x == 0), 1.57 - x / 50, 2)
    if look.wounded:
        gash(r, 26, 6, 9, 1.2)
    if look.enraged:
        bared_ribs(r, -25, 5, 9, 11)


@boss.bone
def upper_arm(r: Relief) -> None:
    r.limb([(0, 0, 0, 5), (9, 0, 0, 5), (ARM_BONE, 0, 0, 2.6)], MUSCLE)
    cord(r, [(2, 0), (ARM_BONE - 2, 0)], 0.8, BONE)


@boss.bone
def forearm(r: Relief) -> None:
    spike(r, 1, 0, 1, 13, 3.14, 2.8)
    r.limb([(0, 0, 0, 3), (7, 0, 0, 4.2), (ARM_BONE, 0, 0, 2.4)], MUSCLE)
    for x in (13, 16, 19):
        r.limb([(x, -3, 2, 1.2), (x + 1, 3, 2, 1.2)], LEATHER)


@boss.enraging
def blade(r: Relief, look: Look) -> None:
    """Its edge is on the inside of the curve."""
    with r.at(0, -7, 0, -1.42, 1.0):
        back = [polar(44, 1.9 - i * 0.16, 14, -41) for i in range(10)]
        for width, z, material in ((12, 0, EMBER if look.enraged and not look.dead else EDGE), (6, 1.1, STEEL)):
            belly = [polar(44 - width * sin(0.7 + i * 0.27), 1.9 - i * 0.16, 14, -41) for i in range(9)]
            r.plate([*back, *reversed(belly)], z, material, 1.3)
        rivets(r, [(5, -1), (10, 0)])
    r.limb([(0, -6, 1, 2), (0, 8, 1, 2.2)], LEATHER)
    r.limb([(-7, -7, 3, 1.8), (4, -7, 3, 1.8)], BRASS)
    for y in (-3, 0, 3):
        r.limb([(-3, y, 3, 1.6), (3, y + 0.5, 3, 1.9)], MUSCLE)


def face(r: Relief, look: Look) -> None:
    hood = [(3, -29), (9, -19), (15, -7), (16, 6), (9, 16), (0, 19), (-9, 16), (-16, 6), (-15, -7), (-8, -19)]
    r.plate(hood, 0, OILSKIN, 6, puff=5)
    r.carve(0, 1, 12, 15.5, 5, VOID)
    r.limb([(x, y, 4, 1.2) for x, y in curve([(0, -16), (10, -9), (13, 3), (8, 14), (0, 17.5), (-8, 14), (-13, 3),
                                              (-10, -9), (0, -16)])], OILSKIN, 1)
    stitches(r, [(2, -26), (0, -18)], 2.2, 1.2)
    r.blob(0, -2, 2, 9.8, 11, PORCELAIN, depth=5)
    r.limb([(0, 1, 0.5, 7.5), (0, 13 + look.gape, 2, 3)], PORCELAIN, 2)
    r.limb([(0, -4, 6.4, 0.8), (0, 3, 7.4, 1.2)], PORCELAIN, 1)
    for _ in r.mirrored(across_x=True):
        cord(r, [(5, -0.5), (5.4, 3), (5, 5.5)], 0.5, BLOOD)
    if look.wounded:
        crack(r, 1, -12, 9, 1.3, width=0.45)
        flayed(r, 7, 3, 2.4, 3)
    if look.enraged:
        flayed(r, -4.5, 3, 5, 9)
    EYES.set_in(r, look)
    if look.gape or look.enraged:
        with seated(r, 0, 8.4):
            mouth(r, 5.6, 1.6 + look.gape * 2.2, 7)
    else:
        r.groove(curve([(-6, 5.5), (-3.5, 8.2), (0, 9.2), (3.5, 8.2), (6, 5.5)]), 0.75, 0.6, BLOOD)


boss.head(face, 2.05, EYES)


@boss.corpse
def corpse(r: Relief) -> None:
    shambles(r, 5, PALE)
    with r.at(0, 40, -20, stretch=(1, 0.6)):
        for i, angle in enumerate((1.5, -1.5, 0.9, -0.9, 0.3, -0.3)):
            place(r, pelt, 0, 0, i, TANNED if i % 3 else PALE, angle=angle, scale=1.2)
        place(r, body, 0, -6, 8, DEAD)
    place(r, blade, 34, 52, 4, DEAD, angle=0.35, scale=0.9)
    place(r, face, -8, 28, 8, DEAD, angle=-0.75, scale=1.35)


@boss.portrait
def portrait(r: Relief) -> None:
    for _ in r.mirrored(across_x=True):
        for i, (x, angle) in enumerate(((28, -0.75), (22, -0.4), (11, -0.1))):
            place(r, pelt, x, 16, i * 3 - 26, PALE.clean() if i % 2 else TANNED, angle=angle, scale=1.2)
        jointed(r, (upper_arm, forearm), ARM_BONE, ((34, 2), (58, 28), (72, -4)), -10)
        place(r, blade, 72, -8, 0, WHOLE, angle=0.15, scale=1.35)
    place(r, body, 0, 10, -12, WHOLE, scale=1.15)
    place(r, face, 0, -26, 14, ROARING, angle=0.1, scale=2.45)
