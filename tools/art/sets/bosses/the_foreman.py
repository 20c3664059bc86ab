"""The Foreman: first the man, then the man strapped into the line, and last the time clock that he has become."""
from __future__ import annotations

from math import pi, tau

from art.anatomy import chain, hook, rivets, stitches
from art.fields import polar
from art.materials import (BLOOD, BRASS, CHROME, EMBER, ENAMEL, GULLET, IRON, LEATHER, MEAT, MUSCLE, STEEL, VOID, WOOD,
                           Material)
from art.relief import Relief

from .boss import Boss, jointed, place
from .kit import (AMBER, EDGE, PAINT, RAGE, SOOT, WHITE_HOT, around, chevrons, cord, fist, gauge, hoop, mouth, pipe,
                  saw, shade, skull)
from .look import DEAD, WHOLE, Eyes, Look
from .wounds import bared_ribs, crack, flayed, gash, puncture, shambles

RUDDY = Material("#f0ac88", "#c47460", 0.4, 0.04, 2, stained=0.05, veins=0.08, stain="#7a1820", flesh=0.6)
SHIRT = Material("#b0c8e0", "#7890a8", 0.1, 0.06, 4, stained=0.08, stain="#6a1018")
SERGE = Material("#48546c", "#303848", 0.1, 0.06, 3)
VEST = Material("#ff8420", "#e05c10", 0.15, 0.04, 3, stained=0.06, stain="#5a1010")
TAPE = Material("#f0f4e8", "#d0d8d0", 0.9, 0.0, glow=0.25)
HARD_HAT = Material("#ffd830", "#e8b018", 1.0, 0.01, 6, stained=0.05)
DIAL = Material("#f4ecd0", "#dcc8a0", 0.4, 0.02, 8, stained=0.1, stain="#7a1010", glow=0.15)
WHISKERS = Material("#585050", "#302828", 0.1, 0.25, 0.6)
EYES = Eyes(((5.6, -0.8, 2.7),), AMBER, RUDDY, squint=0.9)
SKULL_EYES = Eyes(((4.6, -1, 2.9),), RAGE, SOOT, VOID)
ARM_BONE = 22
BOOM_BONE = 32
boss = Boss("the_foreman", glow="#ff4020")


def hard_hat(r: Relief, look: Look) -> None:
    r.blob(0, -8.6, 11, 17.5, 3.8, HARD_HAT, depth=2.5)
    r.blob(0, -14.5, 8, 14, 9, HARD_HAT, depth=8)
    for x in (-6.5, 0, 6.5):
        cord(r, [(x * 0.7, -21.5), (x, -17), (x * 1.1, -11)], 1.1, HARD_HAT)
    if look.wounded:
        puncture(r, 9, -15, 1.6)
        crack(r, -6, -22, 11, 2, width=0.5)
    r.ring(0, -13, 17, 3.6, 1, STEEL)
    r.blob(0, -13, 17, 3, 3, SOOT if look.dead else RAGE if look.enraged else WHITE_HOT, depth=1)


def face(r: Relief, look: Look) -> None:
    gape = 4.5 * look.gape
    r.blob(0, 11 + gape * 0.7, 0, 13, 8, RUDDY)
    r.blob(0, -1, 2, 13, 13, RUDDY, 2, depth=9)
    for _ in r.mirrored(across_x=True):
        r.blob(13.5, -1, 2, 2.4, 4, RUDDY)
        r.blob(8, 6, 4, 6.2, 7, RUDDY, 1.5)
    r.blob(0, 15 + gape, 5, 5.5, 3.4, RUDDY, 1)
    r.spot(0, 15 + gape, 13, 7, "#504858", 0.4, soft=0.8)
    stitches(r, [(10.5, 1), (11.5, 7)], 2.4, 1.2)
    if look.wounded:
        flayed(r, -8.5, 3, 4.5, 7)
    place(r, mouth, 0, 10.5 + gape * 0.5, 10.5, 7, 2 + gape * 0.65, 7, RUDDY)
    EYES.set_in(r, look)
    for _ in r.mirrored(across_x=True):
        r.limb([(1.6, -2.4, 11.5, 1.1), (10, -5, 10, 1.4)], WHISKERS)
        r.limb([(1, 6, 12, 1.7), (6, 6.6, 11.5, 2), (9.5, 11, 10, 0.9)], WHISKERS)
    r.blob(0, 3, 11.5, 3.2, 3, RUDDY)
    r.spot(0, 3.4, 3.4, 3, "#e04838", 0.6, soft=1)
    r.limb([(4, 10.5, 13, 1.5), (14, 14, 14, 1.7)], LEATHER)
    r.blob(15, 14.4, 14.6, 1.8, 1.8, EMBER)
    hard_hat(r, look)


def bare_skull(r: Relief, look: Look) -> None:
    skull(r, None, 0.5 + 4.5 * look.gape)
    SKULL_EYES.set_in(r, look)
    for _ in r.mirrored(across_x=True):
        r.limb([(0.6, 6, 8, 1.1), (4.5, 6.2, 7.5, 1.4), (8, 9.5, 6, 0.6)], WHISKERS)
    place(r, hard_hat, 0.5, -0.5, 0, look, angle=0.2, scale=0.76)


boss.head(face, 1.85, EYES, conditions=("", "_wounded"))
boss.head(bare_skull, 2.25, SKULL_EYES, "skull", conditions=("",))


def body(r: Relief, look: Look) -> None:
    r.blob(0, 34, -4, 40, 18, SERGE, depth=14)
    r.blob(0, -16, 0, 47, 24, SHIRT, depth=15)
    r.blob(0, 10, 0, 47, 37, SHIRT, 6, depth=22)
    for _ in r.mirrored(across_x=True):
        for x, y, rx, ry in ((32, -14, 15, 28), (34, 14, 18, 25)):
            r.carve(x, y, rx, ry, 0.01, VEST)
        cord(r, [(20, -34), (17, -10), (16, 14), (22, 33)], 1.4, VEST)
        r.groove([(31, -32), (31, -8), (32, 14), (32, 32)], 3, -0.4, TAPE)
        r.groove([(18, 20), (32, 18), (45, 13)], 2.8, -0.4, TAPE)
    hoop(r, 27, 42, 14, 3.2, LEATHER)
    r.box(0, 41, r.top(0, 41), 7, 5, BRASS, 1.5, 1.5)
    r.plate([(-3.5, -2), (3.5, -2), (2.5, 5), (6.5, 26), (1, 34), (-5.5, 26), (-2.5, 5)], 23, BLOOD, 2)
    shade(r, 2, -16, 30, 24, 0.5)
    if look.wounded:
        bared_ribs(r, -29, 8, 11, 13)
        gash(r, 30, 2, 10, 2)


boss.add("body", body, WHOLE)
boss.add("body_wounded", body, DEAD)


@boss.part
def leg(r: Relief) -> None:
    r.limb([(-2, -32, 0, 14), (0, -17, 0, 11)], SERGE)
    r.box(3, -7, 9, 14, 7.5, LEATHER, 5, 6, puff=5)
    r.blob(5, -4, 12, 10, 5, STEEL, depth=3.5)
    r.box(3, 0, 13, 15, 2, SOOT, 1, 1)


@boss.bone
def sleeve(r: Relief) -> None:
    r.limb([(0, 0, 0, 11.5), (ARM_BONE - 3, 0, 0, 9.5)], SHIRT)
    r.rod((ARM_BONE - 8, 0, 0, 11), (ARM_BONE - 2, 0, 0, 10.6), SHIRT)


@boss.bone
def forearm(r: Relief) -> None:
    r.limb([(0, 0, 0, 8), (7, 0, 0, 9), (ARM_BONE, 0, 0, 6)], RUDDY)
    stitches(r, [(4, -4), (13, 2)], 3, 1.8)


@boss.part
def bolt_gun(r: Relief) -> None:
    with r.at(0, 4, 0, -pi / 2, 1.5):
        r.rod((24, 0, 0, 2.2), (37, 0, 0, 0.5), EDGE)
        r.rod((13, 0, 0, 3.8), (25, 0, 0, 3.4), STEEL, ribs=2.4)
        r.rod((24, 0, 0, 5), (27, 0, 0, 4.4), BRASS)
        r.limb([(4, 7, 0, 2.8), (15, 7, 0, 2.8)], ENAMEL)
        r.box(7, 0, 2, 9, 5.6, IRON, 3, 2, puff=3.5)
        place(r, gauge, 11.5, -0.5, 5.5, 3.4, -0.4)
    place(r, fist, 1, 2, 11, 9, RUDDY, angle=pi)


@boss.part
def stamp(r: Relief) -> None:
    r.limb([(0, -11, 0, 5.5), (0, -4, 0, 3.4), (0, 11, 0, 4.4)], WOOD)
    r.box(0, 23, 0, 18, 4, BLOOD, 1, 1)
    r.box(0, 15, 3, 20, 6.5, BRASS, 2.5, 2)
    rivets(r, [(-12, 14), (0, 14), (12, 14)], 1.4, SOOT)
    place(r, fist, 1, 0, 6, 9, RUDDY, angle=pi)


@boss.part
def whistle(r: Relief) -> None:
    r.rod((-16, -2, 0, 3), (0, -2, 0, 3), CHROME)
    r.blob(0, 1, 1, 6.5, 6.5, CHROME)
    r.carve(-5, -3, 2, 1.5, 2, GULLET)


@boss.part
def gantry(r: Relief) -> None:
    """The right half."""
    place(r, pipe, 24, -40, -6, 50, 6, CHROME, EMBER, angle=-1.5)
    r.box(46, -26, 0, 6, 32, IRON, 2)
    r.box(28, -54, 3, 30, 7, IRON, 2, 2)
    place(r, chevrons, 0, -58, 5, 48, 8)
    r.blob(52, -54, 6, 6, 6, RAGE)
    r.ring(52, -54, 6, 6.5, 1.5, STEEL)


@boss.bone
def boom(r: Relief) -> None:
    r.rod((0, 0, 0, 5), (BOOM_BONE, 0, 0, 4.2), PAINT)
    for x in (12, 20):
        r.stroke([(x, -5), (x + 4, 5)], 1.8, "#201c20")
    r.blob(0, 0, 3, 6, 6, SOOT, depth=3.5)
    rivets(r, [(0, 0)], 2.2)


@boss.bone
def ram(r: Relief) -> None:
    r.rod((14, 0, 0, 2.2), (BOOM_BONE, 0, 0, 2.2), CHROME)
    r.rod((0, 0, 0, 4.2), (18, 0, 0, 3.8), PAINT)
    for x, radius in ((0, 5.5), (BOOM_BONE, 4)):
        r.blob(x, 0, 3, radius, radius, SOOT, depth=3.5)
        rivets(r, [(x, 0)], 2)


@boss.part
def buzz_saw(r: Relief) -> None:
    saw(r, 19, 11)
    rivets(r, [polar(9, i * tau / 4) for i in range(4)], 1.8, GULLET)


@boss.part
def chained_hook(r: Relief) -> None:
    chain(r, [(0, 0), (0, 20)], 0, 4.4, STEEL)
    hook(r, 0, 20, 1, 22, pi / 2)


@boss.part
def cog(r: Relief) -> None:
    tooth = ((0, 0.87), (0.14, 1), (0.42, 1), (0.56, 0.87))
    r.plate([polar(60 * k, (i + t) * tau / 18) for i in range(18) for t, k in tooth], 0, BRASS, 2)
    rivets(r, [polar(55, (i + 0.28) * tau / 18) for i in range(18)], 1.3, SOOT)
    for _ in around(r, 6):
        r.carve(30, 0, 13, 12, 2, VOID)


@boss.enraging
def dial(r: Relief, look: Look) -> None:
    for _ in around(r, 24):
        r.limb([(42, -4, 1, 4.5), (47, 4, 1, 3.6)], MUSCLE, 1)
    r.disc(0, 0, 6, 43, DIAL, 1)
    r.ring(0, 0, 6, 43.5, 2.6, SOOT)
    for hour in around(r, 12):
        r.plate([(41, -2.6), (41, 2.6), (30 if hour % 3 == 0 else 34, 0)], 7, SOOT, 0.8)
    shade(r, 3, 4, 30, 33, 0.45)
    for angle in (0.7, 3.6, 2.0, *((5.2, 2.9, 6.1, 1.3) if look.enraged else ())):
        crack(r, *polar(18, angle), 27, angle, GULLET if look.dead else EMBER, 1.6 if look.enraged else 1)
    if look.enraged:
        flayed(r, 27, -20, 9, 9, MEAT)
        r.splatter(-20, 24, 20)


@boss.part
def clock_hand(r: Relief) -> None:
    with r.at(angle=-pi / 2):
        r.plate([(10, -2), (42, -2), (46, -8), (52, -4), (70, 0), (52, 4), (46, 8), (42, 2), (10, 2)], 0, SOOT, 1.5)
        r.plate([(47, -4), (64, 0), (47, 4)], 1.4, EDGE, 1.5)


@boss.part
def alarm_bell(r: Relief) -> None:
    r.blob(0, -12, 0, 17, 15, BRASS, depth=10)
    r.cut([(-20, -9), (20, -9), (20, 6), (-20, 6)])
    r.limb([(0, 4, -2, 2.6), (0, -29, -2, 2.6)], IRON)
    r.limb([(-16, -9, 4, 2), (0, -8, 10, 2), (16, -9, 4, 2)], BRASS)


@boss.corpse
def corpse(r: Relief) -> None:
    with r.at(6, 36, -22, 0.2, 0.78):
        cog(r)
        place(r, dial, 0, 0, 1, DEAD)
        r.cut([(-70, 10), (-20, 4), (0, 14), (70, 6), (70, 70), (-70, 70)])
    shambles(r, 10, VEST)
    place(r, clock_hand, 0, 54, -8, angle=1.5)
    place(r, buzz_saw, -52, 50, -10, stretch=(1, 0.55))
    place(r, stamp, 52, 32, -10, angle=-0.9, scale=0.8)
    place(r, bare_skull, -8, 38, 4, DEAD, angle=-0.45, scale=1.6)


@boss.portrait
def portrait(r: Relief) -> None:
    place(r, cog, 0, -28, -50, scale=1.2)
    place(r, dial, 0, -28, -47, WHOLE, scale=1.24)
    for _ in r.mirrored(across_x=True):
        place(r, buzz_saw, 70, -52, -26, scale=1.1)
        jointed(r, (boom, ram), BOOM_BONE, ((50, 12), (78, -14), (70, -52)), -22)
        place(r, chained_hook, 83, -12, -14)
    place(r, body, 0, 24, -12, WHOLE, stretch=(1.12, 1))
    for _ in r.mirrored(across_x=True):
        jointed(r, (sleeve, forearm), ARM_BONE, ((48, 10), (66, 36), (52, 52)), 4)
    place(r, stamp, -50, 48, 20, angle=0.2)
    place(r, bolt_gun, 52, 54, 20, angle=0.35)
    place(r, face, 0, -22, 14, Look(gape=0.75), angle=-0.05, scale=2.25)
