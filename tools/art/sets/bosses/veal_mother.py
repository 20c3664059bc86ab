"""Veal Mother: a dairy cow in a nurse's cap, swollen with calves and plumbed to four syringes."""
from __future__ import annotations

from math import pi

import numpy as np
from PIL import Image

from art.anatomy import curve, rivets, spike, stitches
from art.fields import grid, mix, noise, ramp, rgb
from art.materials import BONE, BRASS, CHROME, GULLET, GUT, HORN, IRON, LEATHER, MEAT, STEEL, Material
from art.relief import Relief
from art.resample import to_image
from art.sprite import painted

from .boss import Boss, jointed, place
from .kit import EDGE, RAGE, SOOT, box, cord, hoop, mouth, shade, symmetric
from .look import DEAD, ROARING, WHOLE, Eyes, Look
from .wounds import bared_ribs, drip, flayed, gash, ribcage, shambles

HIDE = Material("#fcf4e6", "#dcc8bc", 0.25, 0.06, 2.5, stained=0.07, stain="#7a1820", flesh=0.4)
PATCH = Material("#483836", "#2a1e20", 0.3, 0.08, 2)
UDDER = Material("#f8b4a4", "#dc8884", 0.7, 0.04, veins=0.25, stain="#9a4058", flesh=0.8)
WOMB = Material("#ffd880", "#f8a048", 1.0, 0.02, veins=0.3, stain="#d04820", glow=0.75)
CALF = Material("#c84838", "#982c24", 0.8, 0.02, glow=0.25)
SERUM = Material("#d0ff70", "#60c030", 1.0, 0.0, glow=0.7)
GLASS = Material("#c8e4e4", "#80a4ac", 1.0, 0.0)
LINEN = Material("#ffffff", "#e8e4dc", 0.1, 0.03, glow=0.15)
CROSS = Material("#40b060", "#288040")
EYES = Eyes(((7, -3, 3.5),), SERUM, Material("#78b0a0", "#488078"), rim=MEAT)
ARM_BONE = 22
boss = Boss("veal_mother", glow="#b0f060")


@boss.enraging
def syringe(r: Relief, look: Look) -> None:
    with r.at(0, 8, 0, -pi / 2, 1.15):
        r.limb([(20, 0, 1, 1.1), (38, 0, 1, 0.3)], EDGE)
        r.limb([(-6, 0, 1, 1.2), (2, 0, 1, 1.2)], STEEL)
        r.ring(-8, 0, 1, 2.6, 1, STEEL)
        r.rod((1, 0, 0, 4.6), (20, 0, 0, 4.6), GLASS)
        r.rod((5, 0, 1.2, 3.9), (20, 0, 1.2, 3.9), GLASS if look.dead else RAGE if look.enraged else SERUM)
        r.rod((-0.5, 0, 0, 5.8), (2.5, 0, 0, 5.8), BRASS)
        r.rod((19, 0, 0, 5.6), (23, 0, 0, 2.6), BRASS)
        for x in (9, 12, 15):
            r.stroke([(x, -3.4), (x, -0.8)], 0.4, "#203010")


@boss.bone
def upper_arm(r: Relief) -> None:
    r.limb([(0, 0, 0, 7.5), (9, 0, 0, 6.4), (ARM_BONE, 0, 0, 3.8)], HIDE)
    r.carve(8, 3, 6, 4, 0.01, PATCH, lumpy=0.2)
    r.rod((15, 0, 0, 5.6), (19, 0, 0, 5.2), LEATHER)


@boss.bone
def forearm(r: Relief) -> None:
    r.rod((0, 0, 0, 3.4), (13, 0, 0, 3), IRON)
    r.rod((12, 0, 0, 1.9), (ARM_BONE, 0, 0, 1.9), CHROME)
    r.limb(curve([(0, 2, 1, 1.4), (8, 7, 1, 1.4), (16, 6, 1, 1.4), (ARM_BONE, 1, 1, 1.4)]), SERUM)
    r.blob(0, 0, 2, 4.6, 4.6, BRASS)
    rivets(r, [(0, 0)], 1.6, SOOT)


@boss.part
def leg(r: Relief) -> None:
    r.limb([(-2, -32, 0, 14), (1, -20, 0, 10), (0, -11, 1, 7.5)], HIDE)
    r.carve(6, -22, 8, 7, 0.01, PATCH, lumpy=0.2)
    for _ in r.mirrored(across_x=True):
        r.plate([(0.6, -11), (8, -11), (11.5, -1), (8, 1), (1.4, 0.5)], 6, HORN, 3, puff=3.5)
    r.limb([(-7, -11, 8, 2.4), (0, -10, 9, 2.8), (7, -11, 8, 2.4)], HIDE)


@boss.part
def tail(r: Relief) -> None:
    r.limb(curve([(0, 0, 0, 3), (14, 5, 0, 2.4), (26, 1, 0, 2), (31, -8, 0, 1.8)]), HIDE)
    for angle in (-1.8, -1.0, -1.4):
        spike(r, 31, -8, 1, 13, angle, 3.2, PATCH, 0.4)


@boss.part
def udder(r: Relief) -> None:
    for x in (-19, -7, 7, 19):
        r.limb([(x, 6, 3, 4.6), (x * 1.15, 18 - abs(x) * 0.2, 5, 3)], UDDER, 2)
    for x in (-11, 11):
        r.blob(x, 0, 2, 16, 11.5, UDDER, 3)


@boss.enraging
def womb(r: Relief, look: Look) -> None:
    r.blob(0, 0, 0, 13.5, 14.5, RAGE if look.enraged else WOMB, depth=1)
    r.ring(0, 0, 1, 14, 2, GUT, ry=15)
    calf = PATCH if look.enraged else CALF
    r.limb(curve([(1, -5, 1, 3), (5.5, -1, 1, 4), (4.5, 5, 1, 4.2), (0, 7.5, 1, 2.6)]), calf)
    for y in (1.5, 5):
        r.limb([(3, y, 3, 1.5), (-3, y + 0.5, 3, 1.1), (-5, y + 3, 3, 1)], calf)
    r.limb([(-1, -6, 3, 4.2), (-6.5, -3, 3, 2.4)], calf)
    r.blob(3.5, -9, 4, 3, 1.4, calf, angle=-0.5)
    r.spot(-2.4, -6, 1.2, 1.2, "#fff8d0", glow=1)
    r.glass((0, 0, 0, 13.2), (0, 0, 0, 13.2), "#ffc070", 0.06)


@boss.part
def bell(r: Relief) -> None:
    r.ring(0, 0, 0, 2.6, 1.1, IRON)
    r.blob(0, 19, 0, 2.8, 2.8, IRON)
    r.plate(symmetric([(0, 2), (5, 3), (8.5, 17), (0, 18)]), 2, BRASS, 4, puff=4)


def caul(scale: int) -> Image.Image:
    """The membrane that shelters her while an escort lives. It is clear in the middle, so that her tells show."""
    x, y = grid(148, 148, scale)
    reach = np.hypot(x, y) / 70
    wall = ramp(0.62, 1, reach) ** 2
    vein = ramp(0.16, 0.05, np.abs(noise(x, y, 15, 4, 2))) * ramp(0.55, 0.85, reach)
    glint = ramp(0.05, 0.02, np.abs(reach - 0.84)) * ramp(0.9, 0.96, (-x - y) / (reach * 99 + 1e-3))
    colour = mix(mix(rgb("#ffb850"), rgb("#ffe8a8"), wall), rgb("#d83818"), vein)
    colour = mix(mix(colour, rgb("#ffffff"), glint), rgb("#481008"), ramp(0.975, 0.995, reach))
    return to_image(colour, np.maximum(0.06 + 0.85 * wall, np.maximum(vein * 0.8, glint)) * ramp(1.025, 1.01, reach))


boss.sprites.append(painted(boss.prefix + "caul", caul, hd_scale=2))


@boss.woundable
def body(r: Relief, look: Look) -> None:
    r.blob(0, -16, 0, 42, 30, HIDE, depth=18)
    r.blob(0, 13, 2, 52, 40, HIDE, 8, depth=24)
    for x, y, rx, ry in ((-38, -16, 13, 13), (-48, 6, 8, 13), (36, -22, 12, 9), (47, 22, 9, 15), (-30, 42, 13, 8),
                         (40, -4, 6, 5)):
        r.carve(x, y, rx, ry, 0.01, PATCH, lumpy=0.2)
    r.spot(0, 40, 34, 18, "#e89890", 0.7, soft=1)
    shade(r, 3, -12, 27, 25, 0.45)
    hoop(r, -22, 33, 32, 3.2, LEATHER)
    rivets(r, [(-29, -8), (29, -8), (-21, 2), (21, 2)], 1.4)
    stitches(r, [(0, 22), (1, 46)], 4, 3)
    if look.wounded:
        gash(r, 38, -12, 11, 1.0)
        gash(r, -42, 30, 9, 0.9)
        r.splatter(6, 28, 17)
    if look.enraged:
        bared_ribs(r, -37, -8, 12, 14)
        flayed(r, 41, 28, 9, 13)


def face(r: Relief, look: Look) -> None:
    gape = 1.5 + 5 * look.gape
    for side in r.mirrored(across_x=True):
        horn = curve([(8, -12, 3, 4), (18, -14, 4, 3.3), (24.5, -19, 6, 2.3), (25, -28, 8, 0.3)])
        snapped = look.wounded and side > 0
        r.limb(horn[:6] if snapped else horn, BONE)
        if snapped:
            r.carve(21, -16, 2, 3.2, 1, MEAT, -0.5, lumpy=0.2)
        else:
            r.spot(25, -27, 6, 9, "#40302a", 0.85, soft=1)
        r.blob(18, -4, 1, 8, 4, PATCH, angle=0.45)
        r.carve(19, -3.5, 4.8, 2, 1, UDDER, 0.45)
    r.box(21, 2, 5, 2.4, 3, BRASS, 0.6, 1)
    r.stroke([(19.8, 1), (22, 1), (20.6, 3.8)], 0.4, "#301808")
    r.blob(0, 15.5 + gape, 3, 8.5, 5, UDDER)
    r.blob(0, -4, 3, 13.5, 12.5, HIDE, 2)
    r.limb([(0, -2, 5, 9), (0, 9, 6, 7.4)], HIDE, 3)
    r.carve(-8.5, -4, 7, 9, 0.01, PATCH, lumpy=0.12)
    if look.wounded:
        drip(r, 11.5, -10, 13, 0.9)
    if look.enraged:
        flayed(r, 7, 1, 5.5, 8, BONE)
    with r.at(0, 15.5 + gape * 0.6, 9):
        r.blob(0, 0, -2, 7, gape * 0.8 + 1, GULLET, depth=1)
        mouth(r, 7, gape * 0.75 + 0.8, 6, MEAT)
    r.blob(0, 10, 10, 10, 5.8, UDDER, 1)
    EYES.set_in(r, look)
    for _ in r.mirrored(across_x=True):
        r.carve(4.4, 9.5, 1.9, 2.5, 2.5, GULLET, -0.4)
        r.limb([(2.6, -4.8, 15, 1.2), (7, -7, 14.5, 1.5), (11.5, -8.4, 12, 1.2)], HIDE)
        for angle in (-0.5, 0):
            spike(r, 10.6, -4.6 + angle * 2, 12, 4.5, angle, 0.7, SOOT, -0.6)
    r.ring(0, 13.6, 16, 2.8, 0.85, BRASS)
    with r.at(0, -11, 0, -0.2 * look.enraged):
        r.plate(symmetric([(0, 0.5), (9, -0.5), (12, -9), (6, -12), (0, -12.5)]), 15, LINEN, 2)
        cord(r, [(-8.6, -1.4), (0, -0.4), (8.6, -1.4)], 0.5, CROSS)
        for outline in (box(-1.3, -10.2, 1.3, -2.4), box(-3.9, -7.6, 3.9, -5)):
            r.plate(outline, 16.7, CROSS, 0.2)
        if look.wounded:
            r.splatter(7, -6, 9 if look.enraged else 6.5)


boss.head(face, 2.0, EYES)


@boss.corpse
def corpse(r: Relief) -> None:
    shambles(r, 4, HIDE)
    for x, angle in ((34, 3.5), (52, 4.0)):
        place(r, leg, x + 8, -2 + x / 5, -24, angle=angle, scale=0.9)
    place(r, body, 16, 34, -20, DEAD, scale=0.9, stretch=(1, 0.5))
    place(r, ribcage, 26, 28, 4)
    place(r, udder, 34, 48, 4, angle=-0.5, scale=0.8)
    place(r, syringe, 8, 66, 0, DEAD, angle=1.45, scale=0.8)
    place(r, face, -16, 30, 12, DEAD, angle=-0.6, scale=1.35)


@boss.portrait
def portrait(r: Relief) -> None:
    for _ in r.mirrored(across_x=True):
        for z, joints in ((-30, ((34, -12), (60, -10), (66, -36))), (-20, ((42, 24), (68, 32), (72, 6)))):
            jointed(r, (upper_arm, forearm), ARM_BONE, joints, z)
            place(r, syringe, *joints[-1], z + 5, WHOLE, angle=0.35)
    place(r, body, 0, 10, -8, WHOLE, stretch=(1.1, 1))
    place(r, udder, 0, 54, 12, scale=1.15)
    for _ in r.mirrored(across_x=True):
        place(r, womb, 32, 30, 17, WHOLE, scale=1.1)
    place(r, bell, 0, 25, 26)
    place(r, face, 0, -32, 16, ROARING, angle=0.07, scale=2.25)
