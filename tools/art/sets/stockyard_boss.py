"""Judas Goat: a billy goat in a drover's oilskin, with the bell that the herd follows and the purse that he is paid."""
from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from math import pi, sin, tau
from random import Random

from art.anatomy import curve, rivets, spike, stitches
from art.fields import polar
from art.materials import BONE, BRASS, CHROME, EMBER, GULLET, GUT, HORN, IRON, LEATHER, ROPE, TOOTH, WOOD, Material
from art.relief import Relief
from art.sprite import Sprite

from .bosses.boss import Boss, jointed, place
from .bosses.kit import AMBER, RAGE, SOOT, cord, hoop, shade, symmetric
from .bosses.look import DEAD, WHOLE, Eyes, Look
from .bosses.wounds import bared_ribs, crack, drip, flayed, gash, puncture, ribcage, shambles

FLEECE = Material("#fff6e4", "#dcccb4", 0.12, 0.05, 2, stained=0.02, stain="#7a3820", fibre=0.25)
BLAZE = Material("#6c5a54", "#40322f", 0.15, 0.1, 1.4, fibre=0.5)
MUZZLE = Material("#e8b4a4", "#b88078", 0.5, 0.04, 2, flesh=0.6)
CURL = Material("#e4bc78", "#8c5c30", 0.55, 0.03, 2, stained=0.05, stain="#40200c", fibre=0.3)
OILSKIN = Material("#3c9478", "#1e584c", 0.55, 0.05, 4, stained=0.07, stain="#4a2410")
CAPE = Material("#54b08c", "#2a705c", 0.55, 0.05, 4, stained=0.06, stain="#4a2410")
LINING = Material("#b02c28", "#641418", 0.2, 0.05, 3)
KERCHIEF = Material("#f04430", "#b82020", 0.1, 0.04, 3)
FELT = Material("#74503a", "#442c22", 0.12, 0.06, 2, stained=0.06)
SACKING = Material("#a85838", "#6c3020", 0.15, 0.12, 1)
TAG = Material("#ffdc38", "#e8b018", 0.7, 0.01)
ARM_BONE = 21
HEAD_SCALE = 1.8
boss = Boss("judas_goat", glow="#ffb030")


@dataclass(frozen=True)
class GoatEyes(Eyes):
    """Yellow from corner to corner, with a slot for a pupil."""

    def _iris(self, r: Relief, radius: float, look: Look) -> None:
        r.carve(0, 0, radius * 0.95, radius * 0.85, 0.01, RAGE if look.enraged else self.iris)
        r.stroke([(-radius * 0.42, 0.1), (radius * 0.42, 0.1)], radius * 0.22, "#100408", gloss=0)
        r.spot(-radius * 0.35, -radius * 0.42, radius * 0.15, radius * 0.15, "#ffffff", glow=1)


EYES = GoatEyes(((7.2, -2, 3.7),), AMBER, BLAZE, squint=0.82, slant=0.3)


def jaws(r: Relief, gape: float, look: Look) -> None:
    """A long nose over a grin of flat teeth, one of them gold."""
    r.blob(0, 15.5 + gape, 5, 6.4, 3.6, FLEECE, depth=4)
    r.blob(0, 13 + gape / 2, 7.5, 7, 2.6 + gape / 2, GULLET, depth=1.5)
    if gape > 2:
        r.limb(curve([(0, 13, 9, 2), (0.6, 14 + gape * 0.6, 10, 2.5), (2.4, 16.5 + gape, 11.5, 1.9)]), GUT, flat=0.5)
    for index in range(-2, 4):
        x = (index - 0.5) * 2.3
        r.box(x, 13.9 - abs(x) * 0.28, 11, 1.05, 1.7, BRASS if index == 2 else TOOTH, 0.6, 0.5)
    r.limb([(0, -2, 8, 4.2), (0, 7, 10, 4.4)], FLEECE, 1.5)
    for _ in r.mirrored(across_x=True):
        r.blob(3.2, 9.2, 11, 4.8, 3, FLEECE, 1, angle=-0.3)
        r.groove([(7, 10), (8.8, 7.6)], 0.45, 0.6, GULLET)
    r.plate(curve([(-4, 5.6), (0, 5), (4, 5.6), (2.4, 8.4), (0, 9.8), (-2.4, 8.4)], 3, closed=True), 14.4,
            BONE if look.enraged else MUZZLE, 1.4, puff=1.2)
    for _ in r.mirrored(across_x=True):
        r.carve(2, 7, 1.5, 0.7, 1.5, GULLET, -0.6)
    r.groove([(0, 9), (0, 12)], 0.3, 0.6, GULLET)


def face(r: Relief, look: Look) -> None:
    for _ in r.mirrored(across_x=True):
        for y, angle in ((2, 0.5), (5, 0.85), (8, 1.15)):
            spike(r, 11 - y * 0.5, y, 0, 8.5, angle, 3, FLEECE, 0.3)
    r.blob(0, -3, 2, 13, 11, FLEECE, 1, depth=8)
    r.blob(0, 6, 2, 9.5, 9, FLEECE, 2, depth=7)
    for _ in r.mirrored(across_x=True):
        r.carve(7.4, -1.4, 5.6, 4.8, 0.01, BLAZE, -0.4, lumpy=0.08)
        r.groove([(6, 1), (5.6, 6)], 1.5, 0.01, BLAZE)
    if look.enraged:
        flayed(r, -7, -1, 7, 10.5)
    elif look.wounded:
        flayed(r, -8, 5, 3.6, 3.6)
    if look.wounded:
        gash(r, 5, -9.5, 4, 0.7)
    jaws(r, 5.5 * look.gape, look)
    EYES.set_in(r, look)
    for _ in r.mirrored(across_x=True):
        r.limb([(2.6, -3.4, 11, 1), (7, -6, 10.5, 1.4), (12.5, -8.2, 8, 0.6)], SOOT)
    for angle in (1.15, 2.0, 1.57):
        spike(r, 0, -13.5, 8, 7.5, angle, 2.4, FLEECE, 0.3)


boss.head(face, HEAD_SCALE, EYES)


@boss.enraging
def horn(r: Relief, look: Look) -> None:
    """From its root: up, over, round and out to a point."""
    path = curve([(0, 2, 0, 9.5), (8, -16, 1, 10), (23, -26, 2, 9.4), (37, -20, 3, 8), (40, -7, 4, 6.6),
                  (47, -1, 6, 5.2), (54, -8, 7, 3.4), (53, -23, 8, 0.7)], 5)
    r.limb(path, CURL, ribs=4.6)
    r.rod((41.5, -4.5, 6, 6.4), (45, -1.5, 6.5, 6), BRASS)
    if look.enraged:
        for x, y, angle in ((4, -8, -1), (18, -25, 0.1), (35, -22, 1.2)):
            crack(r, x, y, 15, angle, GULLET if look.dead else EMBER, 1.1)


@boss.part
def ear(r: Relief) -> None:
    r.plate(curve([(0, -3), (12, -3), (27, 9), (12, 10), (0, 4)], 3, closed=True), 0, FLEECE, 3, puff=3)
    r.carve(12, 3.4, 8.5, 2.6, 1.5, MUZZLE, 0.35)
    r.plate([(15, 8), (18, 8), (21, 12), (21, 18), (12, 18), (12, 12)], 3.4, TAG, 0.8)
    r.stroke([(15, 13), (15, 16)], 0.6, "#301810")
    r.stroke([(18, 13), (18, 16)], 0.6, "#301810")


@boss.part
def beard(r: Relief) -> None:
    for x, length, bend in ((-6, 17, 0.3), (6, 16, -0.3), (-3, 23, -0.25), (3, 22, 0.3), (0, 30, -0.4)):
        spike(r, x, 0, 4 - abs(x) / 2, length, pi / 2 - x * 0.02, 4.6, FLEECE, bend)
    r.spot(0, 22, 10, 14, "#a88040", 0.45, soft=1)


@boss.part
def hat(r: Relief) -> None:
    r.plate(curve([(-30, -7), (-20, -3), (0, -5), (20, -3), (30, -7), (25, 3), (0, 7), (-25, 3)], 3, closed=True), 0,
            FELT, 3, puff=2.5)
    r.plate(curve([(-15, 0), (-14, -15), (-8, -22), (0, -19), (8, -22), (14, -15), (15, 0), (0, 2)], 3, closed=True), 3,
            FELT, 8, puff=7)
    r.groove([(0, -19), (0, -11)], 2.5, 2)
    hoop(r, -5, 14, 3, 2.4, KERCHIEF)
    for x in (-8, -3, 3, 8):
        spike(r, x, -3.5, 12, 6, pi / 2, 1.4, TOOTH)


def belly(r: Relief, look: Look) -> None:
    r.blob(0, 10, 6, 21, 36, BLAZE, depth=16)
    dice = Random(3)
    for row in range(6):
        for x in (-10, -3, 4, 11):
            y = 34 - row * 9 + dice.uniform(-2, 2)
            spike(r, x + dice.uniform(-2, 2), y, r.top(x, y) - 1.5, 10, pi / 2 - x * 0.03, 3.2, BLAZE, 0.3)
    if look.enraged:
        bared_ribs(r, 0, 16, 13, 14)


@boss.woundable
def body(r: Relief, look: Look) -> None:
    r.blob(0, -14, 0, 43, 24, OILSKIN, depth=13)
    r.blob(0, 14, 0, 44, 37, OILSKIN, 5, depth=18)
    belly(r, look)
    for _ in r.mirrored(across_x=True):
        cord(r, [(13, -26), (18, -4), (19, 20), (16, 46)], 2.6, CAPE)
        rivets(r, [(24, 4), (25, 15)], 2.3)
        r.groove([(31, -4), (36, 8), (35, 20)], 1.6, 1.5)
    hoop(r, 26, 41, 11, 3.6, LEATHER)
    r.ring(0, 37, r.top(0, 37), 6, 1.9, BRASS, arc=(-0.9, pi + 0.9))
    for x, y in ((-29, 36), (-19, 40), (20, 40), (30, 36)):
        place(r, cowbell, x, y, r.top(x, y - 3) + 1, angle=-x * 0.008)
    shade(r, 2, -16, 26, 24, 0.45)
    if look.wounded:
        flayed(r, -32, 8, 7, 9)
        drip(r, -32, 15, 9)
        puncture(r, 33, 13, 2.4)
    if look.enraged:
        gash(r, 31, -16, 10, 0.9)
        gash(r, -29, -18, 9, 2.2)


def cowbell(r: Relief) -> None:
    """Taken from one who followed him."""
    r.blob(0, 8.6, 0, 1.7, 1.7, SOOT)
    r.plate([(-2.6, -1), (2.6, -1), (4.4, 8), (-4.4, 8)], 1, BRASS, 2, puff=2)


@boss.part
def cape(r: Relief) -> None:
    hem = [(0, -16), (24, -16), (42, -7), (53, 14), (43, 20), (36, 17), (27, 24), (16, 19), (8, 8), (0, 4)]
    r.plate(symmetric(hem), 0, CAPE, 9, puff=7)
    for _ in r.mirrored(across_x=True):
        r.groove([(30, -4), (36, 16)], 1.8, 2)
        r.groove([(20, 2), (24, 20)], 1.6, 1.6)
        cord(r, hem[3:8], 1.4, LEATHER)
    shade(r, 2, -6, 30, 20, 0.4)
    hoop(r, -2, 23, 13, 4.6, KERCHIEF)
    r.blob(-18, 8, 13, 4.4, 4, KERCHIEF)
    for angle in (1.7, 2.5):
        spike(r, -18, 9, 12, 15, angle, 4, KERCHIEF, 0.3)


@boss.part
def coat_tail(r: Relief) -> None:
    r.plate([(-22, 0), (8, 0), (10, 38), (-4, 35), (-20, 38)], 0, LINING, 2)
    r.plate([(-4, -6), (17, -8), (25, 16), (31, 37), (24, 34), (20, 42), (13, 37), (6, 43), (3, 20)], 3, OILSKIN, 5,
            puff=4)
    r.groove([(13, 6), (18, 34)], 1.6, 1.6)
    r.spot(18, 40, 20, 10, "#503018", 0.6, soft=0.9)


@boss.part
def leg(r: Relief) -> None:
    """With its sole at the origin, and its hock turned out."""
    r.limb([(-3, -36, 0, 11), (5, -24, 0, 7), (0, -11, 1, 4.6)], BLAZE)
    for x in (-4, 4, 0):
        spike(r, x, -17, 4, 10, pi / 2 - x * 0.1, 3.4, FLEECE)
    for _ in r.mirrored(across_x=True):
        r.plate([(0.7, -9), (6.5, -9), (10, -1), (7, 1), (1.6, 0.5)], 3, HORN, 3, puff=3)


@boss.bone
def sleeve(r: Relief) -> None:
    r.limb([(0, 0, 0, 9.5), (ARM_BONE, 0, 0, 8)], OILSKIN)
    r.groove([(9, -6), (12, 5)], 1.2, 1.2)


@boss.bone
def forearm(r: Relief) -> None:
    r.limb([(8, 0, 0, 5), (ARM_BONE, 0, 0, 4.6)], FLEECE)
    r.limb([(0, 0, 0, 8), (7, 0, 0, 8)], OILSKIN)
    r.rod((8, 0, 0, 8.6), (14, 0, 0, 9.6), LINING)


@boss.part
def hand(r: Relief) -> None:
    r.blob(0, -1, 0, 7.4, 6.4, FLEECE, lumpy=0.1)
    for _ in r.mirrored(across_x=True):
        r.blob(3.2, 3, 3, 3.3, 5, HORN, angle=0.2)


@boss.part
def bell(r: Relief) -> None:
    """It hangs from his fist."""
    r.limb([(0, -12, 0, 3.6), (0, -7, 0, 2.4), (0, 9, 0, 3)], WOOD)
    r.blob(0, 37, -2, 19.5, 4.6, SOOT, depth=1)
    r.limb([(0, 19, 0, 10.5), (0, 26, 0, 11.6)], BRASS)
    r.rod((0, 25, 0, 11.6), (0, 35, 0, 18), BRASS, 1.5)
    r.limb(curve([(-18.5, 35, 2, 2), (-10, 35, 15, 2), (0, 35, 18, 2), (10, 35, 15, 2), (18.5, 35, 2, 2)]), BRASS)
    hoop(r, 17, 10, 2, 1, IRON)
    crack(r, 7, 34, 12, -1.7, width=0.6)
    r.splatter(-9, 32, 8)
    place(r, hand, 0, 0, 6)


@boss.part
def clapper(r: Relief) -> None:
    r.limb([(0, 0, 0, 1.6), (0, 18, 0, 1.6)], IRON)
    r.blob(0, 20, 0, 4.6, 4.6, BONE)


def twisted(r: Relief, y: float, z: float, rx: float, ry: float, angle: float = 0) -> None:
    with r.at(0, y, z, angle):
        r.limb([(rx * sin(i * tau / 28), ry * sin(i * tau / 28 + pi / 2), 0, 2.3) for i in range(29)], ROPE, ribs=3)


@boss.part
def coil(r: Relief) -> None:
    for index, angle in enumerate((-0.25, 0.2, 0)):
        with r.at(angle=angle):
            twisted(r, 17 + index, index * 2, 11, 17 + index)


@boss.part
def loop(r: Relief) -> None:
    twisted(r, 0, 0, 32, 10)


@boss.bone
def tether(r: Relief) -> None:
    r.limb([(0, 0, 0, 2.1), (20, 0, 0, 2.1)], ROPE, ribs=3)


def coin(r: Relief) -> None:
    r.disc(0, 0, 0, 4.2, CHROME, 0.8)
    r.carve(0, 0, 2.6, 2.6, 0.5)


@boss.part
def purse(r: Relief) -> None:
    r.blob(0, 19, 0, 14, 13.5, SACKING, lumpy=0.08)
    r.rod((0, 8, 2, 4.5), (0, -9, 2, 11), SACKING)
    stitches(r, [(-7, 14), (-4, 26)], 3, 2)
    for x, y in ((-5, -10), (4, -12), (0, -16), (8, 22)):
        place(r, coin, x, y, 12 + y / 9)


def whole_head(r: Relief, look: Look) -> None:
    for _ in r.mirrored(across_x=True):
        place(r, ear, 19, -3, 0)
        place(r, horn, 9, -17, -2, look)
    place(r, beard, 0, 30 + 8 * look.gape, 2)
    place(r, face, 0, 0, 6, look, scale=HEAD_SCALE)


@boss.corpse
def corpse(r: Relief) -> None:
    shambles(r, 11, FLEECE)
    place(r, cape, 14, 46, -30, angle=0.15, stretch=(1, 0.7))
    place(r, ribcage, 30, 40, -18)
    place(r, bell, 44, 48, -10, angle=-1.2, scale=0.8)
    for index in range(9):
        x, y = polar(34 + index * 4, 0.5 + index * 0.27)
        place(r, coin, x, 50 + y * 0.4, -14, stretch=(1, 0.7))
    place(r, whole_head, -22, 34, -6, DEAD, angle=-0.35, scale=0.78)


@boss.portrait
def portrait(r: Relief) -> None:
    for _ in r.mirrored(across_x=True):
        place(r, coat_tail, 28, 40, -34, angle=-0.5)
    place(r, body, 0, 30, -24, WHOLE, stretch=(1.1, 1))
    place(r, cape, 0, 10, -4, scale=1.12)
    jointed(r, (sleeve, forearm), ARM_BONE, ((46, 22), (70, 30), (68, 4)), 6)
    jointed(r, (sleeve, forearm), ARM_BONE, ((-46, 22), (-68, 36), (-58, 34)), 6)
    place(r, purse, -60, 36, 20)
    place(r, hand, -60, 36, 32)
    place(r, clapper, 66, 27, 14, angle=0.4)
    place(r, bell, 68, 4, 24, angle=0.1, scale=1.05)
    with r.at(0, -26, 16, -0.06, 1.25):
        whole_head(r, Look(gape=0.6))
        place(r, hat, 0, -20, 24, angle=-0.08)


def sprites() -> Iterator[Sprite]:
    yield from boss.sprites
