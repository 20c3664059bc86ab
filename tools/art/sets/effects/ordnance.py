"""What the player throws, and what flies off the things it hits. Shots face +x."""
from __future__ import annotations

from dataclasses import replace
from math import pi, sin, tau

from art.anatomy import bone, chain, curve, eye, hook, saw_outline, spike, stitches
from art.fields import polar
from art.materials import (BILE, BLOOD, BONE, BRASS, CHROME, EMBER, FAT, GUT, IRON, LEATHER, MEAT, MUSCLE, PALE, ROPE,
                           STEEL, TOOTH, WOOD)
from art.relief import Relief

FLYING_BONE = replace(BONE, glow=0.3)


def small(width: int = 32, height: int = 24) -> Relief:
    return Relief(width, height, ink=0.6)


def knuckle() -> Relief:
    r = small()
    bone(r, (-5, 0), (5, 0), 1, 2)
    return r


def rib() -> Relief:
    r = small()
    r.limb(curve([(-9, 1.2, 1, 1.8), (-2, -0.6, 1, 2.4), (5, -0.4, 1, 1.9), (11, 1, 1, 0.3)]), FLYING_BONE)
    r.blob(-9, 1.2, 1, 2.2, 2.2, MEAT)
    return r


def pellet() -> Relief:
    r = small()
    r.blob(0, 0, 1, 4.6, 3.8, FAT.tinted("#ffe8a8", "#e0a860"), lumpy=0.12)
    r.carve(0.4, 0, 1.8, 1.5, 1, MEAT)
    return r


def sawblade() -> Relief:
    r = small(28, 28)
    r.plate(saw_outline(11, 10, 0.26), 1, CHROME, 1.6)
    r.splatter(5, 4, 6)
    r.disc(0, 0, 3, 3.4, BRASS, hole=1.2)
    return r


def leech() -> Relief:
    r = small()
    body = curve([(-11, 1, 1, 0.6), (-5, -1, 1, 2.6), (1, 0.6, 1, 3.8), (6, 0, 1, 2.8)])
    r.limb(body, MEAT.tinted("#ff6048", "#c02820"), ribs=2.2)
    for _ in r.mirrored():
        spike(r, 7, 1.8, 3, 4.4, 0.2, 1, TOOTH, -0.9)
    return r


def eyeball() -> Relief:
    r = small()
    r.limb(curve([(-14, 1, 0, 0.4), (-10, -1.4, 0, 1), (-4, 0, 0, 2)]), MEAT)
    eye(r, 0, 0, 5.2, "#38b8d8", (0.36, 0), z=1)
    return r


def glob() -> Relief:
    r = small()
    r.limb([(-9, 0, 1, 1), (-4, 0, 1, 2.6), (1, 0, 1, 5)], BILE)
    r.blob(-6, 4, 1, 1.4, 1.2, BILE)
    return r


def gut_hook() -> Relief:
    r = small(40, 32)
    r.limb([(-13, 0, 1, 1.6), (12, 0, 1, 2)], CHROME)
    r.ring(-14, 0, 1, 2.4, 1, IRON)
    for _ in r.mirrored():
        r.limb(curve([(13, 0, 1, 2), (11, 6, 1, 1.9), (5, 9.5, 1, 1.4), (-2, 8, 1, 0.2)]), CHROME)
    r.splatter(8, 5, 6)
    return r


def chain_links() -> Relief:
    r = small(24, 10)
    chain(r, [(-8, 0), (8, 0)], 1, 4, STEEL)
    return r


def maggot() -> Relief:
    r = small()
    r.limb(curve([(-6, 1, 1, 1.2), (-2, -0.8, 1, 2.7), (2, 0.4, 1, 2.8), (5, 0, 1, 1.9)]), FAT.clean(), ribs=2)
    r.blob(6, 0, 2, 1.5, 1.5, LEATHER)
    return r


def shard() -> Relief:
    r = Relief(16, 10, ink=0.35)
    r.plate([(-4, -1.6), (-1, -2), (6, 0), (-3, 2)], 1, BONE)
    return r


def meat_bomb() -> Relief:
    r = small(32, 32)
    r.blob(0, 0, 1, 9, 8.5, MEAT, lumpy=0.12)
    for angle in (0.3, 1.9):
        r.groove([polar(9, angle), polar(-9, angle)], 0.9, -0.5, ROPE)
    for index in range(7):
        spike(r, *polar(7, index * tau / 7), 3, 5.5, index * tau / 7, 1.4)
    r.blob(0, 0, 9, 2.2, 2.2, EMBER)
    return r


def offal_bomb() -> Relief:
    r = small(36, 32)
    r.limb(curve([(-7, -4, 1, 4), (0, 2, 1, 9), (7, -2, 1, 6), (9, -9, 1, 2.2)]), GUT)
    stitches(r, [(-5, 0), (0, 4), (6, 2)])
    r.blob(9, -11, 3, 2.2, 2.2, EMBER)
    return r


def swarm_jar() -> Relief:
    r = small(28, 28)
    for index in range(7):
        x, y = polar(3.6, index * 2.4)
        r.limb([(x - 2, y - sin(index), 1, 1.5), (x + 2, y + sin(index), 2, 1.5)], FAT, ribs=1.5)
    r.glass((-2, 0, 1, 7), (2, 0, 1, 7), "#b8d8a0", 0.4)
    r.box(9, 0, 8, 2, 5.5, BRASS)
    return r


def trap(gape: float) -> Relief:
    r = small(40, 40)
    r.limb([(-17, 0, 0, 1.8), (17, 0, 0, 1.8)], IRON)
    r.disc(0, 0, 2, 4.6, BRASS)
    for _ in r.mirrored():
        r.ring(0, 0, 4, 14, 1.6, STEEL, ry=14 * gape, arc=(0, pi))
        for tooth in range(1, 7):
            x, y = polar(13.5, tooth * pi / 7)
            spike(r, x, y * gape, 5, 5.6, tooth * pi / 7 + pi, 1.7, TOOTH)
    return r


def knife() -> Relief:
    r = small(36, 16)
    r.limb([(-13, -1, 1, 1.8), (-5, -1, 1, 1.8)], WOOD)
    r.plate([(-5, -3), (15, -3), (9, 2), (2, 3.6), (-5, 3.6)], 1, CHROME, 1.4)
    r.splatter(10, 0, 5)
    return r


def cleaver() -> Relief:
    r = small(40, 24)
    r.limb([(-16, -4, 1, 2), (-4, -4, 1, 2)], WOOD)
    r.plate([(-5, -7), (15, -7), (16, 6), (6, 8), (-5, 6)], 1, CHROME, 1.8)
    r.hole(11.5, -3.6, 1.5)
    r.splatter(6, 7, 8)
    return r


def gib(kind: int) -> Relief:
    r = Relief(24, seed=kind + 1, ink=0.5)
    if kind == 0:
        r.blob(0, 0, 1, 5.4, 4, MEAT, lumpy=0.25)
    elif kind == 1:
        bone(r, (-2, 0), (6, 0), 1, 1.2)
        r.blob(-3, 0, 1, 4.6, 3.6, MUSCLE, lumpy=0.18)
    elif kind == 2:
        r.limb(curve([(-8, 2, 1, 1.7), (-4, -3, 1, 2.1), (1, 2, 1, 2.1), (7, -2, 1, 1.7)]), GUT, ribs=2.4)
    elif kind == 3:
        r.limb(curve([(-7, 1, 0, 0.4), (-4, -1, 0, 0.8), (0, 0, 0, 1.2)]), MEAT)
        eye(r, 1, 0, 2.9, z=1)
    elif kind == 4:
        spike(r, -5, 1, 1, 11, -0.6, 1.5, bend=1.2)
        r.blob(-5, 1, 1, 2, 2, BLOOD)
    else:
        r.plate([(-5, -2), (-1, -4), (5, -2), (3, 3), (-3, 4)], 1, PALE, 2, puff=1.4)
        r.splatter(2, 1, 4)
    return r


def scrap_metal() -> Relief:
    r = small(20, 20)
    r.plate([(-5, -3), (1, -4), (6, 0), (1, 1), (-2, 5)], 1, STEEL)
    return r


def loose_hook() -> Relief:
    r = small(28, 20)
    hook(r, -9, -3, 1, 18, 0, CHROME)
    return r
