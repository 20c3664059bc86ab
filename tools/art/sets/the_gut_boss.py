"""Old Ticker: the building's heart, a choleric old gentleman in slippers, with a stick and a watch."""
from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from math import pi, tau

import numpy as np
from PIL import Image

from art.anatomy import chain, curve, rivets, spike, stitches
from art.fields import polar
from art.materials import BRASS, CLOTH, COPPER, EMBER, FAT, GULLET, RUBBER, STEEL, TOOTH, WOOD, Material
from art.relief import Relief
from art.sprite import Sprite
from art.surface import centred, surfaced

from .bosses.boss import Boss, jointed, place
from .bosses.kit import AMBER, SOOT, cord, fist, gauge
from .bosses.look import DEAD, WHOLE, Eyes, Look
from .bosses.wounds import crack, drip, gash, puncture, shambles
from .effects.hostile import HUES, livery

MUSCLE = Material("#ec4840", "#a81c28", 0.9, 0.06, 3, stain="#701030", veins=0.3, flesh=0.6, patch=9)
LIVID = replace(MUSCLE, light="#b83040", dark="#681430")
ARTERY = Material("#f0705c", "#b83838", 0.9, 0.04, 3, flesh=0.7)
VEIN = Material("#6890e0", "#3c54a4", 0.9, 0.04, 3)
HAIR = Material("#fcfcf4", "#c8ccd0", 0.1, 0.05, 1.5, fibre=0.7)
TARTAN = Material("#c89838", "#8c6420", 0.05, 0.08, 2)
ARM_BONE = 22
EYES = Eyes(((17, -9, 7.4),), AMBER.tinted("#90d8f0", "#4890c0"), LIVID, squint=0.85, slant=0.15)
boss = Boss("old_ticker", glow="#ff5038")


def jaws(r: Relief, gape: float) -> None:
    """With what teeth he has left."""
    y, tall = 22 + gape * 4, 3.5 + gape * 9
    r.carve(0, y, 17, tall + 2.4, -1.5, LIVID)
    r.carve(0, y, 14.5, tall, 5, GULLET)
    if gape:
        r.carve(1, y + tall * 0.25, 7, tall * 0.3, -2, LIVID)
    for x, material in ((-8, TOOTH), (-2.5, TOOTH), (7.5, BRASS)):
        r.box(x, y + tall - 2, r.top(x, y + tall + 2) + 2, 2.2, 3.2, material, 0.8, 1)


def face(r: Relief, look: Look) -> None:
    """His whole body: two lobes that come to a point."""
    flesh = LIVID if look.enraged else MUSCLE
    r.plate(curve([(0, -36), (26, -42), (49, -22), (51, 4), (40, 34), (12, 62), (-14, 52), (-42, 28), (-51, -2),
                   (-46, -26), (-24, -41)], 4, True), 2, flesh, 34, puff=20)
    for _ in r.mirrored(across_x=True):
        r.blob(28, -24, 4, 26, 26, flesh, 3, depth=15)
    for x, y, size in ((-8, -37, 7), (2, -35, 7), (11, -39, 6)):
        r.blob(x, y, r.top(x, y) - 1, size, size * 0.62, FAT, 1.5, lumpy=0.15)
    cord(r, [(24, -45), (38, -36), (44, -20), (40, 0), (33, 18), (26, 34), (14, 54)], 2.4, VEIN)
    cord(r, [(39, 4), (46, 12), (42, 24)], 1.6, VEIN)
    cord(r, [(27, 32), (14, 42), (2, 44)], 1.5, VEIN)
    cord(r, [(-24, -45), (-38, -36), (-44, -18), (-42, 0), (-36, 12)], 2.1, VEIN)
    for y in (-31, -27):
        r.groove([(-11, y + 1), (0, y - 0.5), (11, y + 1)], 0.9, 1.2)
    for _ in r.mirrored(across_x=True):
        r.carve(18, 0, 10, 5, -2.6, LIVID, 0.15)
    if look.wounded:
        gash(r, -22, 36, 10, 0.7)
        stitches(r, [(28, -30), (33, -18), (31, -6)], 4, 2.6, STEEL)
        puncture(r, 34, 24, 3)
        drip(r, 34, 27, 9)
    if look.enraged:
        for x, y, angle in ((-40, -8, 1.2), (6, 38, 1.5), (44, -6, 1.9), (-14, -40, 0.9)):
            crack(r, x, y, 24, angle, GULLET if look.dead else EMBER, 1.6)
    jaws(r, look.gape)
    EYES.set_in(r, look)
    r.limb([(0, -12, 20, 3.4), (0, -1, 24, 6.6)], flesh, 1.5)
    r.blob(0, 1, 25, 9.5, 7.4, ARTERY, 1)


boss.head(face, 1, EYES)


@boss.part
def brow(r: Relief) -> None:
    for index in range(6):
        spike(r, index * 4, 3 - index * 0.9, 3 - index * 0.6, 11 + index * 1.2, -1.45 + index * 0.22, 3.6, HAIR, 0.4)


@boss.part
def whisker(r: Relief) -> None:
    r.limb(curve([(2, 2, 0, 4.5), (12, 6, 1, 6.6), (24, 7, 1, 5), (34, 2, 1, 3), (36, -7, 1, 1.8), (31, -10, 1, 0.6)]),
           HAIR)
    for x in (6, 12, 18):
        spike(r, x, 5, 2, 10, 1.15 - x * 0.02, 3.2, HAIR, -0.3)


@boss.part
def monocle(r: Relief) -> None:
    r.ring(0, 0, 2, 10.4, 1.5, BRASS)
    r.limb(curve([(9, 6, 0, 0.6), (17, 20, 0, 0.6), (25, 18, 0, 0.6), (28, 9, 0, 0.6)]), BRASS)


def spout(r: Relief, x: float, y: float, z: float, radius: float, material: Material) -> None:
    r.blob(x, y, z + radius, radius * 1.2, radius * 0.62, material, depth=2)
    r.carve(x, y, radius * 0.82, radius * 0.38, 3, GULLET)


@boss.part
def aorta(r: Relief) -> None:
    """The building's own plumbing is let into it."""
    for x, top in ((1, -47), (14, -54), (26, -46)):
        r.rod((x * 0.8 + 3, -26, 0, 4.6), (x, top, 0, 4.6), COPPER)
        spout(r, x, top, 0, 5, BRASS)
    r.limb(curve([(-4, 4, 2, 12), (-3, -18, 3, 11.5), (13, -31, 3, 11), (30, -22, 1, 10), (33, 0, -2, 9)], 5), ARTERY,
           ribs=8)
    place(r, gauge, 13, -30, 15, 7.5, -0.4)


@boss.part
def vena_cava(r: Relief) -> None:
    r.limb([(0, 4, 0, 10), (0, -22, 0, 8.6)], VEIN, ribs=7)
    r.rod((0, -20, 1, 9), (0, -40, 1, 9), STEEL)
    r.rod((0, -19, 2, 10.6), (0, -25, 2, 10.6), BRASS)
    rivets(r, [(-6, -22), (0, -22), (6, -22)], 1.1, STEEL)
    spout(r, 0, -40, 1, 9.4, STEEL)


@boss.part
def pacemaker(r: Relief) -> None:
    r.limb(curve([(4, 8, 0, 1), (10, 17, 0, 1), (19, 13, 0, 1)]), RUBBER)
    r.box(0, 0, 1, 10, 11, STEEL, 2, 4)
    r.box(0, -2, 3, 7.5, 5.5, SOOT, 0.5, 1)
    r.stroke([(-6.5, -2), (-3, -2), (-1.4, -6), (1, 2), (2.6, -2), (6.5, -2)], 0.7, "#70ff90", glow=1)
    rivets(r, [(-5, 7), (5, 7)], 1.3)


@boss.bone
def artery(r: Relief) -> None:
    r.limb([(0, 0, 0, 7.5), (ARM_BONE, 0, 0, 5.4)], ARTERY, ribs=5.5)


@boss.bone
def arteriole(r: Relief) -> None:
    r.limb([(0, 0, 0, 5.6), (ARM_BONE, 0, 0, 4.6)], ARTERY, ribs=5.5)
    r.rod((ARM_BONE - 9, 0, 1, 6.4), (ARM_BONE - 4, 0, 1, 6.8), CLOTH)


@boss.part
def hand(r: Relief) -> None:
    place(r, fist, 0, 0, 0, 8.4, ARTERY, angle=pi / 2)


@boss.part
def leg(r: Relief) -> None:
    r.limb(curve([(-4, -36, 0, 6), (3, -21, 0, 4.8), (0, -8, 0, 4.4)]), VEIN, ribs=5)
    r.blob(6, -5, 4, 15, 7, TARTAN)
    for x in (0, 7, 14):
        r.stroke([(x, -11), (x + 1, 1)], 1, "#803018", 0.8)
    r.stroke([(-8, -4), (20, -4)], 1, "#305838", 0.8)
    r.blob(13, -10, 10, 4, 4, HAIR, lumpy=0.2)


@boss.part
def stick(r: Relief) -> None:
    r.limb(curve([(0, 48, 0, 2.4), (0, 10, 0, 2.8), (0, -8, 0, 3), (6, -15, 0, 3), (13, -10, 0, 2.8),
                  (13, -4, 0, 2.4)]), WOOD)
    r.rod((0, 43, 1, 3.2), (0, 51, 1, 3.8), RUBBER)
    r.rod((0, 11, 1, 3.4), (0, 15, 1, 3.4), BRASS)


@boss.part
def watch(r: Relief) -> None:
    chain(r, [(0, 2), (0, 16)], 0, 3.6, BRASS)
    r.blob(0, 32, 0, 16, 16, BRASS, depth=4)
    r.disc(0, 32, 4, 12.4, TOOTH, 0.4)
    for hour in range(12):
        r.stroke([polar(reach, hour * tau / 12, 0, 32) for reach in (9.2, 11)], 0.55, "#281818")
    r.stroke([(0, 32), (-5, 29)], 1, "#281818")


@boss.part
def watch_hand(r: Relief) -> None:
    r.limb([(0, 1, 0, 1), (0, -9, 0, 0.4)], SOOT)


def whole_body(r: Relief, look: Look) -> None:
    place(r, vena_cava, -26, -34, -14, angle=-0.25)
    place(r, aorta, 8, -34, -16)
    face(r, look)
    for _ in r.mirrored(across_x=True):
        place(r, brow, 6, -21, 26)
        place(r, whisker, 1, 7, 25, angle=0.4 * look.dead)


@boss.corpse
def corpse(r: Relief) -> None:
    shambles(r, 23, MUSCLE)
    place(r, stick, 40, 62, -22, angle=1.8)
    place(r, whole_body, -4, 34, -18, DEAD, angle=-0.5, scale=0.72, stretch=(1.1, 0.7))
    place(r, watch, 36, 30, 4, angle=-0.7, scale=0.8)


@boss.portrait
def portrait(r: Relief) -> None:
    with r.at(0, 6, 0, 0.04, 1.08):
        whole_body(r, replace(WHOLE, gape=0.7))
        place(r, monocle, 17, -9, 28)
        place(r, pacemaker, -31, 26, 20, angle=0.3)
    jointed(r, (artery, arteriole), ARM_BONE, ((48, 16), (68, 8), (70, -14)), 6)
    jointed(r, (artery, arteriole), ARM_BONE, ((-48, 16), (-68, 18), (-72, -2)), 6)
    place(r, stick, 70, -14, 12, angle=-3)
    place(r, watch, -72, -2, 18)
    for x, y in ((70, -14), (-72, -2)):
        place(r, hand, x, y, 24)


def clot(hue: str) -> Image.Image:
    """A knot of the shots that it will burst into. It is drawn large, so its lines are fine."""
    s = centred(24, 24, scale=8)
    lumps = np.minimum.reduce([s.radius - 0.4] + [np.hypot(s.x - x, s.y - y)
                                                  for x, y in (polar(4.2, lump * tau / 6) for lump in range(6))])
    return livery(hue, np.minimum(lumps - 2.5, s.radius - 5), lumps - 1.3, 1)


def sprites() -> Iterator[Sprite]:
    yield from boss.sprites
    for folder, hue in HUES.items():
        yield surfaced(f"fx/{folder}/clot", clot, hue, scale=8)
