"""The butchers from above, in parts that the game moves one by one: legs, torso, arms and hands."""
from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from math import pi, sin, tau
from random import Random

from art.anatomy import bone, chain, curve, rivets, spike, stitches
from art.fields import polar
from art.materials import (BLOOD, BONE, BRASS, CHROME, ENAMEL, GULLET, GUT, IRON, LEATHER, MEAT, ROPE, RUBBER, TOOTH,
                           VOID, Material)
from art.relief import Relief

from .._lighting import scale_glow
from .wardrobe import (DENIM, KERCHIEF, LENS, LINEN, MASK, OILSKIN, RUDDY, SACKCLOTH, SILVER_HAIR, TAN, UMBER,
                       WHISKERS, Outfit)

ARM_BONE = 15  # both halves of an arm; the game's inverse kinematics assumes it
SHOULDER = 14
SHALLOWNESS = 0.62
INNER_LIGHT = 0.45


@dataclass(frozen=True)
class Figure:
    outfit: Outfit
    head: Callable[[Relief, bool], None]
    gear: Callable[[Relief], None]


@contextmanager
def _in_the_spotlight(r: Relief) -> Iterator[None]:
    """Shallow and partly lit from within, so that the player is the brightest thing on the floor."""
    with r.at(scale=SHALLOWNESS, stretch=(1 / SHALLOWNESS, 1 / SHALLOWNESS)):
        yield
    scale_glow(r, INNER_LIGHT, 1)


def _face(r: Relief, skin: Material, hurt: bool) -> None:
    r.blob(0.5, 0, 0, 8.4, 7, skin)
    for _ in r.mirrored():
        r.blob(0, 7, 1, 2, 1.3, skin)
        r.spot(4.6, 3, 1.1, 1.6, "#ffffff", glow=0.6)
        r.spot(5, 2.8, 0.4 if hurt else 0.8, 1.5 if hurt else 0.8, "#180c10")
        r.groove([(3.8, 1.2), (2.6, 5)], 0.8, -0.8, WHISKERS)
    if hurt:
        r.blob(9, 0, 1, 3, 3.4, GULLET)
        r.ring(9, 0, 3, 2.6, 0.6, TOOTH, ry=3)


def butcher_head(r: Relief, hurt: bool) -> None:
    r.ring(-2, 0, 1, 9.1, 1.0, WHISKERS, ry=7.1)  # Dark hair parts the white cap from the white coat.
    _face(r, RUDDY, hurt)
    for _ in r.mirrored():
        r.limb(curve([(8, 0.4, 5, 1.5), (9, 3.6, 5, 1.9), (8, 7, 5, 1.1), (6, 8.4, 5, 0.4)], 3), WHISKERS)
    r.blob(6.8, 0, 6, 2.3, 1.9, RUDDY.tinted("#ffac90", "#f08870"))
    r.plate(curve([(2.6, 0), (0.6, 5.4), (-5, 6.6), (-10.5, 0), (-5, -6.6), (0.6, -5.4)], 3, True), 8, LINEN, 2,
            puff=2)
    r.stroke(curve([(-6.5, 5.2), (0, 4.6), (1.6, 0), (0, -4.6), (-6.5, -5.2)]), 0.75, "#d82020")
    r.groove([(-8.5, 0), (-1, 0)], 1.5, 1.4)


def knacker_head(r: Relief, hurt: bool) -> None:
    r.ring(0, 0, 0, 9, 1.1, ROPE)
    r.blob(0.5, 0, 0, 9, 8, SACKCLOTH)
    r.limb(curve([(-2, 0, 3, 6), (-8, 1, 6, 3.6), (-13, 4, 6, 1.8), (-14, 8, 5, 0.6)]), SACKCLOTH, 1)
    stitches(r, [(-7, 0), (1.5, 0)], 2.2, 1.3)
    for _ in r.mirrored():
        r.carve(4.6, 3.3, 1.7 + hurt, 2.1, 1.5, VOID, 0.5)
        r.spot(4.7, 3.2, 0.8, 1, "#ff4830", glow=1)


def renderer_head(r: Relief, hurt: bool) -> None:
    r.blob(-1, 0, 0, 8.6, 8, OILSKIN)
    r.groove([(-9, 0), (1, 0)], 0.7, -0.6)
    r.blob(4, 0, 2, 6, 6.4, MASK, depth=6)
    r.rod((7, 0, 4, 2.6), (13, 0, 4, 3.3), CHROME, ribs=1.5)
    for _ in r.mirrored():
        r.ring(4, 3.4, 8, 2.6, 0.75, BRASS)
        r.blob(4, 3.4, 7.6, 2.4, 2.4, LENS.tinted("#ffc0a0", "#ff4020") if hurt else LENS, depth=1.2)


def trimmer_head(r: Relief, hurt: bool) -> None:
    with r.at(scale=0.92):
        _face(r, UMBER, hurt)
        r.blob(7.2, 0, 4, 2, 1.3, UMBER, 0.6)
        for y in (-5, 5, -2.6, 2.6, 0):
            r.limb(curve([(0.5 - abs(y) * 0.25, y, 7 - abs(y) * 0.7, 1.8), (-3.5, y * 1.05, 7.5 - abs(y) * 0.7, 2.2),
                          (-8, y * 0.3, 4, 1.6)], 3), SILVER_HAIR)
        r.limb(curve([(-8, 0, 5, 2), (-13, 1, 4, 3), (-18, -1.5, 3, 2.2), (-22, 1, 2, 0.4)]), SILVER_HAIR)
        r.rod((-8, 0, 6, 2.5), (-10.5, 0.3, 6, 2.5), DENIM)
        r.groove(curve([(-0.4, -6.6), (1.4, 0), (-0.4, 6.6)]), 1.1, -0.8, DENIM)


def _straps(r: Relief, material: Material) -> None:
    for _ in r.mirrored():
        r.groove(curve([(-13, 9), (-8, 11), (-2, 11.6), (6, 10)]), 1.0, -0.6, material)
        rivets(r, [(5, 10.2)], 1.2)


def butcher_gear(r: Relief) -> None:
    _straps(r, KERCHIEF)
    r.splatter(12, -5, 7, "#c01420", 0.5)
    r.splatter(-7, 13, 5, "#c01420", 0.3)
    for _ in r.mirrored():
        r.limb([(-14, 0, 11, 1.3), (-17, 2.6, 10, 1.9), (-20, 4.6, 9, 0.4)], LINEN)


def knacker_gear(r: Relief) -> None:
    _straps(r, TAN)
    r.splatter(12, 4, 7, amount=0.4)
    stitches(r, [(-9, 11), (-3, 15)])
    chain(r, curve([(-9, -11), (-13.5, -2), (-11, 9)]), 14, 3, CHROME)
    r.blob(-2, -14, 13, 7.5, 5.6, BONE, depth=5)
    for x in (-6, -2, 2):
        spike(r, x, -16, 17, 6, -pi / 2 + x * 0.1, 1.4, CHROME)


def renderer_gear(r: Relief) -> None:
    r.splatter(11, -6, 6, "#48280c", 0.3)
    for _ in r.mirrored():
        r.limb([(-12.5, 5.6, 14, 5.4), (-17, 5.6, 12, 5.4)], ENAMEL.clean())
        r.groove([(-16.5, 0.6), (-16.5, 10.6)], 1.6, -0.4, LINEN)
        r.disc(-12.5, 5.6, 19.5, 2.2, BRASS, 0.8)
    r.limb(curve([(-12.5, 5.6, 21, 1.4), (-8, 12, 19, 1.5), (2, 12, 17, 1.5), (9, 3, 17, 1.5)]), CHROME, ribs=1.3)


def trimmer_gear(r: Relief) -> None:
    _straps(r, DENIM)
    r.splatter(11, 5, 5, amount=0.3)
    for y in (-9, -6):
        r.plate([(-13, y - 1), (-21, y - 3), (-19, y), (-13, y + 1)], 8, CHROME, 0.8)
        r.limb([(-13, y, 11, 1), (-9, y + 0.5, 14, 1)], LEATHER)


def _trunk(r: Relief, figure: Figure) -> None:
    outfit = figure.outfit
    with r.at(scale=outfit.bulk):
        r.blob(2, 0, 7, 13.5, 14.5, outfit.apron, depth=7)
        for y in (-7, -2.5, 2.5, 7):
            r.groove([(8, y * 0.8), (15, y * 1.2)], 1.2, 0.6)
        r.blob(-5, 0, 6, 10.5, 16, outfit.shirt, 1.5, depth=9)
        for _ in r.mirrored():
            r.limb([(-4, 3, 8, 8), (-2.5, SHOULDER - 1.5, 8, 7.4)], outfit.shirt, 1.5)
        figure.gear(r)


def torso(figure: Figure, hurt: bool) -> Relief:
    r = Relief(60, seed=5, shadow=0.35, ink=1)
    with _in_the_spotlight(r):
        _trunk(r, figure)
        with r.at(-3 if hurt else 0.5, 0, 20.5, -0.35 * hurt, 1.08):
            figure.head(r, hurt)
    if hurt:
        r.splatter(2, 5, 14, "#d01020", 0.35)
    return r


def _leg(r: Relief, outfit: Outfit, reach: float) -> None:
    r.limb([(reach - 2, 8, 0, 3.8), (reach + 5, 8.6, 0, 4.3)], RUBBER.tinted("#5c5860", "#343038"))
    r.blob(reach + 6, 8.6, 2, 3.2, 3.6, IRON.clean().tinted("#b0b8c0", "#78808c"), depth=2.6)
    r.limb([(0, 7, 7, 6), (reach * 0.6, 8, 6, 5), (reach - 1, 8, 3, 4)], outfit.trousers)


def legs(outfit: Outfit, phase: float) -> Relief:
    r = Relief(80, 44)
    with r.at(scale=outfit.bulk):
        for side in r.mirrored():
            _leg(r, outfit, 20 * sin(phase) * side - 2)
    return r


def _upper_arm(r: Relief, outfit: Outfit) -> None:
    girth = 5.2 * outfit.bulk
    r.limb([(0, 0, 0, girth), (7, 0, 0, girth * 1.05), (ARM_BONE, 0, 0, girth * 0.78)], outfit.sleeve)
    if outfit.sleeve is outfit.arm:
        r.groove([(6, -girth), (8, 0), (7, girth)], 1, 0.5)
    else:
        r.rod((11.5, 0, 0.4, girth), (16, 0, 0.4, girth * 0.92), outfit.sleeve, ribs=2.2)


def _forearm(r: Relief, outfit: Outfit) -> None:
    girth = 4.2 * outfit.bulk
    r.limb([(0, 0, 0, girth * 0.92), (4.5, 0, 0, girth * 1.05), (ARM_BONE - 1, 0, 0, girth * 0.68)], outfit.arm)
    if outfit.right_hand is not outfit.arm:
        r.rod((8, 0, 0.4, girth * 1.1), (ARM_BONE - 1, 0, 0.4, girth * 0.8), outfit.right_hand)
    r.splatter(11, 0, 5, "#c01420", 0.25)


def _fist(r: Relief, glove: Material, bulk: float) -> None:
    with r.at(scale=bulk**0.5):
        r.blob(-0.5, 0.6, 0, 4, 3.4, glove)
        for finger in range(4):
            r.limb([(finger * 1.7 - 2, 1, 2, 1.15), (finger * 1.7 - 1.6, -2.8, 2, 1)], glove)


def upper_arm(outfit: Outfit) -> Relief:
    r = Relief(48, 20, ink=1)
    with _in_the_spotlight(r):
        _upper_arm(r, outfit)
    return r


def forearm(outfit: Outfit) -> Relief:
    r = Relief(44, 20, ink=1)
    with _in_the_spotlight(r):
        _forearm(r, outfit)
    return r


def hand(glove: Material, bulk: float) -> Relief:
    r = Relief(16)
    _fist(r, glove, bulk)
    return r


def _severed_arm(r: Relief, outfit: Outfit, bend: float) -> None:
    _upper_arm(r, outfit)
    r.blob(-3, 0, 2, 3.4, 4.6, MEAT, lumpy=0.2)
    r.limb([(-3, 0, 5, 1.3), (-8, 0, 5, 1.5)], BONE)
    with r.at(ARM_BONE, 0, -1, bend):
        _forearm(r, outfit)
        with r.at(ARM_BONE):
            _fist(r, outfit.right_hand, outfit.bulk)


def death(figure: Figure, progress: float) -> Relief:
    """He swells, bursts, and comes apart along the lines of a butcher's chart."""
    r, dice, outfit = Relief(124, 116, seed=5, scale=4), Random(2), figure.outfit
    flung = 1 - (1 - progress) ** 2
    r.blob(-3, 0, -9, 10 + 26 * progress, 10 + 23 * progress, replace(BLOOD, light="#c81420"), depth=0.8, lumpy=0.18)
    for side in r.mirrored():
        with r.at(6 * flung, -3, -5, 0.2 * flung * (1.5 + side), outfit.bulk):
            _leg(r, outfit, 6 + 20 * flung)
        with r.at(-2 - (6 + 5 * side) * flung, SHOULDER + 9 * flung, 2, 0.8 + flung * (1.1 + side * 0.6)):
            _severed_arm(r, outfit, -0.4 - flung)
    with r.at(-4 * flung, angle=0.3 * flung, scale=1 + 0.12 * sin(progress * pi)):
        _trunk(r, figure)
        r.splatter(0, 0, 14 + 8 * flung, "#b8101c", 0.4)
        r.carve(1, 0, 5 + 7 * flung, 4 + 5 * flung, 7, MEAT, lumpy=0.2)
        for _ in r.mirrored():
            for rib in range(4):
                spike(r, rib * 4 - 6, 3 + 3 * flung, 17, 4 + 6 * flung, 1.9 - rib * 0.3, 1.4, bend=-0.9)
        r.limb(curve([(i * (1 + 3.6 * flung), (3.5 if i % 2 else -3.5) * flung - i * i * 0.25 * flung, 14 - i, 2.3)
                      for i in range(8)]), GUT, ribs=3)
    for i in range(12):
        x, y = polar(10 + dice.uniform(18, 36) * flung, i * tau / 12 + dice.uniform(0, 0.4))
        if i % 4:
            r.blob(x, y, 0, dice.uniform(1.6, 3.4), dice.uniform(1.6, 2.6), MEAT, angle=i, lumpy=0.2)
        else:
            bone(r, (x, y), polar(6, i + flung * 5, x, y), 0, 1)
    with r.at(-3 - 33 * flung, -9 * flung, 24, -3.9 * flung, 1 + 0.35 * sin(progress * pi)):
        figure.head(r, True)
        r.splatter(-4, 4, 7, amount=0.4)
    return r
