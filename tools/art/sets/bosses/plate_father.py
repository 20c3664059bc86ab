"""Plate Father: a furnace that walks, behind four slabs of boiler plate."""
from __future__ import annotations

from math import pi

from art.anatomy import chain, curve, rivets, spike
from art.fields import polar
from art.materials import BONE, BRASS, EMBER, GULLET, IRON, LEATHER, STEEL, VOID, Material
from art.relief import Relief

from .boss import Boss, jointed, place
from .kit import AMBER, SOOT, WHITE_HOT, fist, hoop, pipe, shade
from .look import DEAD, ROARING, WHOLE, Eyes, Look
from .wounds import bared_ribs, crack, gash, puncture, shambles

BOILERPLATE = Material("#ccd8e0", "#8c98a4", 0.7, 0.03, 5, stained=0.15, stain="#7a3c18", metal=0.25)
HELM = Material("#788490", "#4c545e", 0.8, 0.02, 4, stained=0.1, stain="#5a2c14", metal=0.4)
GLOWING = Material("#f06828", "#902818", 0.7, 0.03, 6, glow=0.2, metal=0.3)
SEARED = Material("#e08c6c", "#a85440", 0.5, 0.07, 3, stained=0.1, veins=0.2, stain="#481410", flesh=0.5)
EYES = Eyes(((6, -1.2, 4),), AMBER, SOOT, VOID, squint=0.62, slant=0.3)
ARM_BONE = 25
boss = Boss("plate_father", glow="#ff7818")


@boss.enraging
def furnace(r: Relief, look: Look) -> None:
    radius = 20
    r.blob(0, 0, 0, radius, radius, SOOT if look.dead else EMBER, depth=1)
    if not look.dead:
        for x, height in ((-8, 9), (0, 14), (8, 10)):
            r.blob(x, 6, 0.6, 6, height + 3 * look.enraged, WHITE_HOT, depth=1)
    for k in (-0.6, -0.2, 0.2, 0.6):
        half = radius * (1 - k * k) ** 0.5
        bowed = k * radius * 0.35 * look.enraged
        r.limb([(k * radius, -half, 2, 1.9), (k * radius + bowed, 0, 3, 1.9), (k * radius, half, 2, 1.9)], SOOT)
    r.ring(0, 0, 2, radius, 3.6, GLOWING if look.enraged and not look.dead else IRON)
    rivets(r, [polar(radius, i * pi / 5) for i in range(10)], 1.5)


@boss.woundable
def body(r: Relief, look: Look) -> None:
    r.blob(0, 14, 0, 47, 38, SEARED, depth=20)
    r.blob(0, -20, 0, 50, 26, SEARED, 6, depth=16)
    for _ in r.mirrored(across_x=True):
        r.blob(21, -12, 10, 22, 15, SEARED, 2, depth=11)
    r.spot(0, 20, 38, 32, "#ff8020", 0.55, soft=1, glow=0.6)
    shade(r, 2, -22, 32, 24)
    hoop(r, 30, 44, 16, 4.6, LEATHER)
    rivets(r, [(-36, 39), (-26, 43), (26, 43), (36, 39)], 1.7, STEEL)
    if look.wounded:
        gash(r, 34, 14, 11, 1.2)
        crack(r, -22, 4, 24, 2.4, EMBER, 1.3)
    if look.enraged:
        bared_ribs(r, -34, 14, 10, 13)
        for x, y, angle in ((22, 6, -0.9), (24, 28, 0.2), (-24, -6, -2.4)):
            crack(r, x, y, 26, angle, WHITE_HOT, 1.5)
    for _ in r.mirrored(across_x=True):
        chain(r, [(38, -30), (14, 4)], 22, 4.6)


@boss.part
def chimney(r: Relief) -> None:
    place(r, pipe, 0, 0, 0, 54, 6, IRON, EMBER, angle=-1.12)


@boss.part
def pauldron(r: Relief) -> None:
    with r.at(angle=-0.72):
        for layer, (inner, outer, half) in enumerate(((34, 54, 0.6), (22, 43, 0.6))):
            arc = [half * i / 4 for i in range(-4, 5)]
            r.plate([*(polar(outer * 0.9, a, -32) for a in arc), *(polar(inner * 0.9, a, -32) for a in reversed(arc))],
                    layer * 4, BOILERPLATE, 5, puff=4)
            r.limb([(*polar(outer * 0.9 - 1, a, -32), layer * 4 + 2, 1.4) for a in arc], BRASS)
            rivets(r, [polar(outer * 0.9 - 5.5, a * 0.85, -32) for a in arc[::2]], 1.3, IRON)
        for angle in (-0.38, 0, 0.38):
            r.blob(*polar(29, angle, -32), 8, 4.2, 4.2, IRON, depth=1.5)
            spike(r, *polar(29, angle, -32), 9, 24 if angle else 31, angle, 3.2)


@boss.part
def belly_plate(r: Relief) -> None:
    r.plate([(-20, -22), (12, -27), (17, -4), (13, 20), (-6, 29), (-20, 23), (-12, 10), (-12, -10)], 0, BOILERPLATE, 4)
    r.limb([(-19, -21, 2, 1.4), (-11, -10, 2, 1.4), (-11, 10, 2, 1.4), (-19, 22, 2, 1.4)], BRASS)
    rivets(r, [(8, -20), (11, -5), (8, 15), (-5, 22), (-8, -18)], 1.6, IRON)
    r.blob(0, 0, 3, 5, 5, IRON, depth=2)
    spike(r, 0, 0, 5, 12, 0.3, 3.4)


@boss.bone
def upper_arm(r: Relief) -> None:
    r.limb([(0, 0, 0, 12), (11, 0, 0, 12.5), (ARM_BONE, 0, 0, 8.5)], SEARED)


@boss.bone
def forearm(r: Relief) -> None:
    r.limb([(0, 0, 0, 8.5), (9, 0, 0, 10), (ARM_BONE - 4, 0, 0, 8)], SEARED)
    r.rod((10, 0, 0, 11), (18, 0, 0, 10.4), IRON)
    rivets(r, [(14, -6), (14, 0), (14, 6)], 1.4)


@boss.enraging
def gauntlet(r: Relief, look: Look) -> None:
    place(r, fist, 0, 0, 0, 13.5, GLOWING if look.enraged and not look.dead else HELM, angle=pi / 2, stretch=(1, -1))
    rivets(r, [(x, 10 - abs(x) / 5) for x in (-9, -3, 3, 9)], 2.2)


@boss.part
def leg(r: Relief) -> None:
    r.limb([(-3, -32, 0, 14), (0, -16, 0, 11)], SOOT)
    r.box(2, -6, 9, 15, 7.5, IRON, 5, 6, puff=5)
    r.box(2, 0, 11, 16, 2, SOOT, 1, 1)
    r.blob(0, -18, 10, 8.5, 7, BOILERPLATE, depth=4)
    rivets(r, [(-7, -5), (2, -6), (11, -5), (0, -18)], 1.4)


def face(r: Relief, look: Look) -> None:
    gape = 4.5 * look.gape - 1.5
    for side in r.mirrored(across_x=True):
        horn = curve([(10, -7, 2, 4), (18, -8, 3, 3.2), (22, -16, 5, 2.5), (18.5, -28, 7, 0.3)])
        r.limb(horn[:8] if look.wounded and side < 0 else horn, BONE)
        r.rod((11, -7, 2, 4.6), (14, -7.5, 2, 4.4), BRASS)
    r.blob(0, 10 + gape * 0.6, 0, 10, 6.5 + gape * 0.6, VOID if look.dead else EMBER, depth=3)
    r.blob(0, -4, 2, 13.5, 12, HELM, depth=8)
    r.carve(0, 7, 8.5, 3.6, 6, VOID if look.dead else EMBER)
    if look.wounded:
        crack(r, 4, -14, 9, 1.0, EMBER, 0.55)
    if look.enraged:
        puncture(r, -6, -9.5, 2.6, GULLET if look.dead else WHITE_HOT)
    for _ in r.mirrored(across_x=True):
        r.plate([(13.5, -2), (13, 10 + gape), (8.5, 17 + gape), (8, 4), (2, 3.5), (2, 0)], 7, HELM, 2)
    EYES.set_in(r, look)
    for _ in r.mirrored(across_x=True):
        r.limb([(0, -2.6, 11, 1.4), (12, -6.2, 9, 1.4)], BRASS)
        for x in (1.8, 5.4):
            r.limb([(x, 4.5, 6, 1.2), (x, 9, 6, 0.4)], SOOT)
            r.limb([(x - 0.4, 16 + gape, 5, 1.2), (x - 0.4, 11 + gape, 5, 0.4)], SOOT)
        rivets(r, [(10.7, 5), (10.5, 9.5 + gape), (9, -10)], 0.9)
    r.limb([(-8, 16.5 + gape, 5, 1.8), (0, 18 + gape, 5, 2), (8, 16.5 + gape, 5, 1.8)], IRON)
    r.limb([(0, -16, 6, 1.5), (0, -9, 10.5, 2), (0, 4, 10.5, 1.3)], BRASS)


boss.head(face, 1.8, EYES)


@boss.corpse
def corpse(r: Relief) -> None:
    shambles(r, 7, SEARED)
    place(r, pipe, 20, 34, -24, 50, 7, IRON, angle=-0.4)
    place(r, body, 6, 36, -22, DEAD, stretch=(1, 0.5))
    place(r, furnace, 22, 40, 2, DEAD, angle=0.3, stretch=(1, 0.7))
    place(r, gauntlet, -54, 52, -6, DEAD, angle=1.2)
    place(r, leg, 64, 52, -12, angle=-1.4, scale=0.9)
    place(r, face, -18, 28, 8, DEAD, angle=-0.55, scale=1.35)


@boss.portrait
def portrait(r: Relief) -> None:
    for _ in r.mirrored(across_x=True):
        place(r, chimney, 46, -20, -30, scale=1.1)
    place(r, body, 0, 14, -12, WHOLE, scale=1.08)
    place(r, furnace, 0, 38, 14, WHOLE, scale=1.1)
    for _ in r.mirrored(across_x=True):
        place(r, belly_plate, 36, 38, 14)
        jointed(r, (upper_arm, forearm), ARM_BONE, ((54, -10), (72, 18), (68, 44)), 4)
        place(r, gauntlet, 67, 50, 20, WHOLE, angle=0.2, scale=1.15)
        place(r, pauldron, 54, -14, 20, scale=1.15)
    place(r, face, 0, -32, 22, ROARING, scale=2.15)
