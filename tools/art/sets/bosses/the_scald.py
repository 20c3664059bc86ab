"""The Scald: the scalding vat got up on its trotters, with the hog still in it."""
from __future__ import annotations

from math import cos, pi, sin, tau
from random import Random

from art.anatomy import curve, rivets, spike
from art.fields import polar
from art.materials import BONE, BRASS, EMBER, GULLET, HORN, IRON, MEAT, STEEL, Material
from art.relief import Relief

from .boss import Boss, jointed, place
from .kit import AMBER, gauge, hoop, mouth, pipe, seated, shade
from .look import DEAD, ROARING, WHOLE, Eyes, Look
from .wounds import crack, drip, flayed, gash, puncture, shambles

COPPER = Material("#f09858", "#b05c30", 0.9, 0.04, 3.5, stained=0.12, stain="#2c8070", metal=0.35)
BROTH = Material("#f0e870", "#b0b438", 1.0, 0.06, 3, glow=0.55)
BOILED = Material("#fcac98", "#dc7468", 0.7, 0.05, 2.5, stained=0.05, veins=0.1, stain="#a02020", flesh=0.7)
BLISTER = Material("#fff0c0", "#e8c080", 1.0, 0.0)
EYES = Eyes(((8.4, -4.2, 3.1),), AMBER, BOILED)
ARM_BONE = 19
RIM_X, RIM_Y = 52, 19
boss = Boss("the_scald", glow="#e8e060")


def liquor(look: Look) -> Material:
    return EMBER if look.enraged and not look.dead else BROTH


def rim(r: Relief, start: float) -> None:
    r.limb([(RIM_X * cos(a), RIM_Y * sin(a), 14 + 12 * sin(a), 4) for a in (start + i * pi / 16 for i in range(17))],
           BRASS)


@boss.enraging
def broth(r: Relief, look: Look) -> None:
    """With the far half of the rim."""
    r.blob(0, 0, 0, RIM_X, RIM_Y, liquor(look), depth=1)
    dice = Random(9)
    for _ in range(34):
        x, y = polar(dice.uniform(0.6, 0.9), dice.uniform(0, tau))
        size = dice.uniform(2, 4.6)
        r.blob(x * RIM_X, y * RIM_Y, 0.5, size, size * 0.85, liquor(look), 0.4)
    rim(r, pi)


@boss.enraging
def bubble(r: Relief, look: Look) -> None:
    r.blob(0, 0, 0, 5.5, 5, liquor(look))


@boss.woundable
def body(r: Relief, look: Look) -> None:
    """The near side of the vat, with the middle of its rim at the origin."""
    for _ in r.mirrored(across_x=True):
        r.ring(57, 20, 0, 10, 2.8, IRON)
    r.blob(0, 17, 0, 56, 39, COPPER, depth=24)
    r.hole(0, 0, RIM_X, RIM_Y)
    r.cut([(-60, -30), (60, -30), (60, 0), (-60, 0)])
    r.spot(0, 58, 50, 22, "#201014", 0.75, soft=1)
    hoop(r, 29, 51, 17, 2.4, IRON)
    rivets(r, [(51 * sin(i * 0.3), 29 + 17 * cos(i * 0.3)) for i in range(-4, 5)], 1.5, STEEL)
    with seated(r, 0, 36):
        gauge(r, 10, 0.1 if look.enraged else -1.2 if look.wounded else -2.6)
    if look.wounded:
        puncture(r, -28, 30, 3.4, liquor(look))
        drip(r, -28, 32, 14, 2, liquor(look))
        puncture(r, 42, 24, 2.2)
    if look.enraged:
        crack(r, 22, 16, 34, 1.3, liquor(look), 2)
        crack(r, -44, 14, 22, 1.3, liquor(look), 1.4)
    rim(r, 0)
    for x, length in ((-38, 12), (-20, 9), (29, 17), (43, 8)):
        drip(r, x, RIM_Y * (1 - (x / RIM_X) ** 2) ** 0.5 - 2, length, 2.3, liquor(look))


@boss.part
def chest(r: Relief) -> None:
    r.plate(curve([(-33, -1), (-25, -15), (0, -20), (25, -15), (33, -1), (0, 5)], closed=True), 0, BOILED, 10, puff=8)
    shade(r, 2, -4, 28, 16, 0.5)


@boss.part
def stack(r: Relief) -> None:
    place(r, pipe, 0, 0, 0, 66, 5.5, COPPER, BROTH, angle=-1.47)


@boss.part
def trotter(r: Relief) -> None:
    r.limb([(-5, -28, 0, 12), (0, -17, 0, 8.5), (0, -10, 1, 6)], BOILED)
    for _ in r.mirrored(across_x=True):
        r.plate([(0.6, -10), (6.5, -10), (9, -3), (6, 1.5), (1.6, -1)], 6, HORN, 3, puff=3)


@boss.bone
def upper_arm(r: Relief) -> None:
    r.limb([(0, 0, 0, 9), (8, 0, 0, 8.5), (ARM_BONE, 0, 0, 6)], BOILED)


@boss.bone
def forearm(r: Relief) -> None:
    r.limb([(0, 0, 0, 6), (6, 0, 0, 6.4), (ARM_BONE - 2, 0, 0, 4.4)], BOILED)
    r.blob(7, 2, 5, 2, 2, BLISTER)


@boss.enraging
def ladle(r: Relief, look: Look) -> None:
    r.limb([(0, 10, 0, 1.7), (0, -22, 0, 1.7)], STEEL)
    r.blob(0, -32, 0, 11, 12, STEEL, depth=3)
    r.blob(0, -32, 3, 9, 10, liquor(look), depth=1)
    r.ring(0, -32, 3, 10, 1.7, STEEL, ry=11)
    for x, y, size in ((-3, -35, 2.6), (3, -30, 1.8)):
        r.blob(x, y, 4, size, size, liquor(look))
    drip(r, 4, -26, 4, 1.6, liquor(look))
    for toe in (-2.6, 2.4):
        r.limb([(-3, toe, 3, 3), (5, toe, 3, 1.8)], HORN)


def face(r: Relief, look: Look) -> None:
    gape = 0.8 + 5 * look.gape
    for side in r.mirrored(across_x=True):
        ear = [(7, -15), (15, -22), (27, -23), (25, -12), (16, -5)]
        r.plate(curve(ear, 2, closed=True), 4, BOILED, 3, puff=2.5)
        r.carve(19, -15.5, 5.5, 3, 1.5, MEAT, angle=-0.7)
        if look.wounded and side > 0:
            r.splatter(24, -19, 7)
            r.hole(26, -20, 4)
        r.blob(10, 7, 2, 10, 10, BOILED, 2)
    r.blob(0, 13 + gape * 0.7, 2, 11, 7, BOILED, 1)
    r.blob(0, -3, 3, 17, 15, BOILED, 3, depth=11)
    for wrinkle in (-13.5, -11):
        r.groove(curve([(-6, wrinkle + 1), (0, wrinkle), (6, wrinkle + 1)]), 1, 0.8)
    for angle in (-2, -1.57, -1.1):
        spike(r, (angle + 1.57) * 5, -17, 6, 6, angle, 0.7, HORN, 0.5)
    if look.wounded:
        gash(r, -14, 3, 6.5, 1.2)
        gash(r, -3, -13, 6, 0.3)
    if look.enraged:
        flayed(r, 7, -10, 6.5, 5.5, BONE)
        flayed(r, 15, 6, 3.6, 5)
    place(r, mouth, 0, 13 + gape * 0.5, 11, 9, 1.6 + gape * 0.7, 7, MEAT, liquor(look) if look.gape == 1 else GULLET)
    r.limb([(-5, -0.6, 13, 1.2), (0, -1.8, 14, 1.4), (5, -0.6, 13, 1.2)], BOILED)
    r.blob(0, 5, 14, 8.2, 6, BOILED, depth=3)
    EYES.set_in(r, look)
    for _ in r.mirrored(across_x=True):
        r.carve(3.2, 5, 1.8, 2.6, 2.5, GULLET)
        r.limb([(4, -5.4, 14.5, 1.3), (13, -8.6, 11.5, 1.6)], BOILED)
        r.limb(curve([(9, 14 + gape * 0.5, 12, 2.4), (14, 10, 14, 1.9), (15.5, 2, 16, 0.2)]), BONE)
    for x, y, size in ((-16, 9, 1.5), (-9, -13, 1.6), (-12, -11, 1), (17, 10, 1.4)):
        r.blob(x, y, r.top(x, y) - 0.4, size, size, BLISTER)


boss.head(face, 1.8, EYES)


@boss.corpse
def corpse(r: Relief) -> None:
    with r.at(8, 26, -14, -1.15, 0.72):
        body(r, DEAD)
        r.blob(0, 0, 0, RIM_X, RIM_Y, GULLET, depth=1)
        rim(r, pi)
    shambles(r, 9, BOILED, BROTH.tinted("#989040", "#6c6828"))
    place(r, trotter, 66, 24, -24, angle=-1.9, scale=0.8)
    place(r, ladle, -28, 62, -8, DEAD, angle=-1.5)
    place(r, face, -14, 36, 10, DEAD, angle=-0.7, scale=1.3)


@boss.portrait
def portrait(r: Relief) -> None:
    with r.at(0, 12, scale=1.15):
        body(r, WHOLE)
        broth(r, WHOLE)
        for _ in r.mirrored(across_x=True):
            place(r, trotter, 32, 62, -20, scale=0.8)
            place(r, stack, 15, -20, -30)
            jointed(r, (upper_arm, forearm), ARM_BONE, ((28, -6), (48, -10), (56, -26)), 10)
            place(r, ladle, 56, -28, 18, WHOLE, angle=0.35)
        place(r, chest, 0, 0, 11)
    place(r, face, 0, -36, 24, ROARING, angle=-0.07, scale=2.1)
