"""Bone Saw: a skull bolted into a two-stroke saw, which runs on a skeleton's legs and pulls its own starter cord."""
from __future__ import annotations

from math import tau
from random import Random

from art.anatomy import bone, rivets, spike
from art.fields import polar
from art.materials import BONE, EMBER, GULLET, IRON, LEATHER, MEAT, MUSCLE, ROPE, STEEL, VOID, Material
from art.relief import Relief

from .boss import Boss, jointed, place
from .kit import AMBER, SOOT, around, box, pipe, saw, skull
from .look import DEAD, ENRAGED, ROARING, WHOLE, Eyes, Look
from .wounds import crack, puncture, shambles

ENAMEL = Material("#f06820", "#b03c10", 0.7, 0.02, 4, stained=0.14, stain="#301410")
EYES = Eyes(((4.7, -1, 3),), AMBER, SOOT, VOID, squint=0.95)
GROUND = Material("#dce8f0", "#b4c4d0", 0.8, 0.012, 4, stained=0.12, stain="#6e5048", metal=0.45, fibre=0.15)
PLATE = Material("#788c9c", "#607484", 0.6, 0.015, 4, stained=0.14, stain="#4a3430", metal=0.4, fibre=0.15)
BLADE_RADIUS = 66
TEETH = 14
BONE_LENGTH = 21
boss = Boss("bone_saw", glow="#ff6a20")


@boss.enraging
def blade(r: Relief, look: Look) -> None:
    """Bright steel in any mood. Rage heats only the tips of its teeth."""
    tooth = ((0, 0.79), (0.1, 0.83), (0.98, 1.0), (0.8, 0.85), (0.84, 0.8))
    r.plate([polar(BLADE_RADIUS * k, (i + t) * tau / TEETH) for i in range(TEETH) for t, k in tooth], 0, GROUND, 2.4)
    r.disc(0, 0, 1, BLADE_RADIUS * 0.74, PLATE, 1.2)
    for _ in around(r, 2, 0.4):
        for start, end, opacity in ((0, 0.55, 0.6), (0.68, 0.8, 0.45)):
            r.fill([(0, 0), *(polar(48, start + (end - start) * i / 4) for i in range(5))], "#f4fcff", opacity)
    dice = Random(3)
    for score in range(26):
        radius, start = dice.uniform(30, 52), dice.uniform(0, tau)
        r.stroke([polar(radius, start + i * 0.12) for i in range(dice.randint(4, 10))], 0.4,
                 "#f4fcff" if score % 2 else "#303c48", 0.55)
    for _ in around(r, 4):
        r.groove([(39, 0), (50, 3)], 1.1, 1, VOID)
        r.carve(39, 0, 2.8, 2.8, 1, VOID)
    for index in around(r, TEETH):
        if index % 5 == 0:
            r.splatter(*polar(BLADE_RADIUS - 15, 0.2), 11)
        if look.enraged and not look.dead:
            for size, colour in ((15, "#e02808"), (9, "#ff9020"), (5, "#fff0a0")):
                r.spot(*polar(BLADE_RADIUS - 1, 0.95 * tau / TEETH), size, size, colour, 1, 0.6, glow=0.9)


@boss.part
def exhaust(r: Relief) -> None:
    place(r, pipe, 16, 2, 0, 28, 4.6, IRON, EMBER, angle=0.36)


@boss.woundable
def engine(r: Relief, look: Look) -> None:
    r.box(0, 0, 2, 22, 10, ENAMEL, 4, 6, puff=4)
    for x in range(-10, 11, 5):
        r.groove([(x, -3), (x, 5)], 1.3, 1.5, EMBER if look.enraged else VOID)
    rivets(r, [(-17, 4), (17, 4), (-17, -4), (17, -4)], 1.4, STEEL)
    if look.wounded:
        puncture(r, 15, 2, 4)
        r.splatter(-12, 0, 10)


@boss.bone
def long_bone(r: Relief) -> None:
    r.limb([(0, 0, -1, 3), (7, 1.5, -1, 4.6), (17, 0, -1, 1.6)], MUSCLE)
    bone(r, (1, 0), (BONE_LENGTH - 1, 0), 2, 2.5)


@boss.part
def foot(r: Relief) -> None:
    for x, angle in ((-4, 2.3), (5, 0.5), (1, 1.25)):
        r.limb([(0, -9, 0, 3.6), (x, -6, 1, 3)], BONE)
        spike(r, x, -6, 2, 11, angle, 2.8, BONE, 0.4)
    r.rod((0, -14, 2, 4.4), (0, -9, 2, 4.8), IRON)


@boss.part
def claw(r: Relief) -> None:
    for angle in (-2.2, -1.75, -1.3, -0.3):
        r.limb([(0, 0, 0, 2), (*polar(9, angle), 1, 1.9)], BONE)
        spike(r, *polar(9, angle), 2, 9, angle - 0.2, 1.9, BONE, -0.7)
    r.blob(0, -1, 1, 4.4, 4.6, BONE)


@boss.part
def starter(r: Relief) -> None:
    r.limb([(-9, -3, 0, 2.8), (9, -3, 0, 2.8)], ENAMEL)
    r.blob(0, 2, 1, 4.4, 4, BONE)
    for x in (-3.4, 0, 3.4):
        r.limb([(x, 0, 3, 1.7), (x, -6, 3, 1.7)], BONE)


@boss.bone
def starter_cord(r: Relief) -> None:
    r.limb([(0, 0, 0, 1.1), (40, 0, 0, 1.1)], ROPE, ribs=2)


@boss.part
def spare_blade(r: Relief) -> None:
    saw(r, 16, 10, PLATE, GROUND)
    r.hole(0, 0, 3)


def face(r: Relief, look: Look) -> None:
    r.disc(0, 0, -3, 13.6, SOOT)
    r.ring(0, 0, -2, 13.6, 1.4, ENAMEL)
    rivets(r, [polar(13.6, i * tau / 12) for i in range(12)], 0.7, STEEL)
    skull(r, None, 1 + 5 * look.gape)
    if look.gape == 1:
        for x, height in ((-3.4, 6), (0, 8.5), (3.4, 6.5)):
            spike(r, x, 17, 0, height, -1.57, 2.2, EMBER, x / 8 + 0.2)
    EYES.set_in(r, look)
    for _ in r.mirrored(across_x=True):
        r.limb([(0.8, -1.8, 8, 1.2), (5, -4.4, 7.6, 1.5), (9, -5.2, 5.5, 1.1)], BONE)
    r.plate(box(-8, -11, -2, -7.5), 7, STEEL, 0.5)
    rivets(r, [(-7, -9.2), (-3, -9.2)], 0.6, LEATHER)
    if look.wounded:
        r.splatter(-7, 2, 8)
        crack(r, 5, -12, 8, 1.5, MEAT, 0.8)
        r.carve(2.9, 8.4, 1, 1.6, 2, GULLET)
    if look.enraged:
        puncture(r, 4, -9.5, 3.6)
        r.blob(4, -9, r.top(4, -9), 2, 1.8, EMBER)


boss.head(face, 1.9, EYES)


@boss.corpse
def corpse(r: Relief) -> None:
    with r.at(10, 34, -16, 0.15):
        place(r, blade, 0, 0, 0, DEAD, scale=0.72)
        r.cut([(-60, 6), (60, 6), (60, 60), (-60, 60)])
    shambles(r, 1, MEAT)
    place(r, pipe, 24, 44, -8, 44, 6, IRON, angle=-0.25)
    place(r, engine, 26, 52, 0, DEAD, angle=0.25, scale=0.8)
    for x, y, angle in ((-62, 48, 0.4), (-34, 66, -0.2)):
        place(r, long_bone, x, y, -6, angle=angle)
    place(r, face, -12, 34, 8, DEAD, angle=-0.5, scale=1.6)


@boss.portrait
def portrait(r: Relief) -> None:
    place(r, blade, 0, -16, -10, ENRAGED, scale=1.27)
    for _ in r.mirrored(across_x=True):
        jointed(r, (long_bone, long_bone), BONE_LENGTH, ((34, 44), (66, 60), (80, 36)), 0)
        place(r, exhaust, 0, 60, 8, scale=1.3)
    place(r, claw, 80, 32, 10, scale=1.2)
    place(r, starter, -80, 32, 10, scale=1.2)
    place(r, engine, 0, 58, 12, WHOLE, scale=1.35)
    place(r, face, 0, -17, 20, ROARING, angle=-0.12, scale=3)
