"""The butchers from the front, for choosing one. Here +y is down the body and +z is toward the viewer."""
from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from math import pi

from art.anatomy import chain, curve, draped, hook, rivets, spike, stitches
from art.fields import polar
from art.materials import (BONE, BRASS, CHROME, EMBER, ENAMEL, GULLET, IRON, LEATHER, ROPE, RUBBER, SCLERA, STEEL,
                           TOOTH, VOID, WOOD, Material)
from art.relief import Relief
from art.sprite import Sprite, sculpted

from ..butchers import wardrobe
from ..butchers.wardrobe import DENIM, LINEN, OILSKIN, RUDDY, SACKCLOTH, SILVER_HAIR, UMBER, Outfit


def _bust(outfit: Outfit, strap: Material) -> Relief:
    r = Relief(176, 192, seed=9, ink=1.4, scale=4)
    shirt, apron = outfit.shirt, outfit.apron
    with r.at(stretch=(outfit.bulk, 1)):
        r.blob(0, 70, -8, 52, 62, shirt, depth=24)
        for _ in r.mirrored(across_x=True):
            r.limb([(8, 14, -4, 15), (46, 33, -4, 18)], shirt, 6)
            r.limb([(50, 38, -3, 19), (56, 66, -3, 17), (57, 100, -3, 14)], outfit.sleeve, 2)
            if outfit.sleeve.flesh:
                r.blob(57, 62, 2, 16, 20, outfit.arm, 2)
                continue
            for x, y, length, lean in ((40, 56, 22, 1.6), (52, 56, 17, -0.6), (56, 68, 17, -0.25), (34, 36, 14, 1.1)):
                r.carve(x, y, length, 3.6, 1.8, angle=lean)
            r.rod((56.5, 76, -1, 18), (57, 88, -1, 17), outfit.sleeve, ribs=6)
        bib = [(-27, 42), (0, 44), (27, 42), (30, 66), (43, 82), (44, 110), (-44, 110), (-43, 82), (-30, 66)]
        r.plate(bib, 14, apron, 16, puff=7)
        for side in r.mirrored(across_x=True):
            r.groove(curve([(17, 8), (22, 26), (22, 48)]), 3.6, -2, strap)
            r.carve(19 + side * 2, 78, 24, 4.4, 1.8, angle=1.8)
            rivets(r, [(22, 48)], 3.4)
    return r


def _finish(r: Relief) -> Relief:
    r.cut([(-90, 94), (90, 94), (90, 120), (-90, 120)])
    return r


def _eyes(r: Relief, y: float, apart: float, skin: Material, iris: str, brow: Material, weight: float) -> None:
    for side in r.mirrored(across_x=True):
        r.carve(apart, y, 10, 7, 3)
        r.spot(apart, y + 1, 9, 7, "#803838", 0.4, 1)
        z = r.top(apart, y)
        r.blob(apart, y, z - 0.6, 6, 4.2, SCLERA, depth=2.6)
        for radius, colour in ((3, iris), (1.5, "#100808")):
            r.spot(apart - 0.5, y, radius, radius, colour, gloss=1, glow=0.4)
        r.spot(apart - 0.5 - side, y - 0.6, 0.7, 0.7, "#ffffff", glow=1)
        r.limb(curve([(apart - 6.4, y - 0.6, z + 1, 1.2), (apart, y - 3.8, z + 1.6, 1.7),
                      (apart + 6.4, y - 2.6, z, 1.1)]), skin, 0.6)
        r.limb(curve([(apart - 8, y - 3.6, z + 4, weight * 0.8), (apart + 1, y - 8 - side, z + 3.6, weight),
                      (apart + 10, y - 8 - side, z + 1, weight * 0.35)]), brow)


def _grin(r: Relief, y: float, half_width: float, gape: float, teeth: int) -> None:
    z = r.top(0, y)
    r.carve(0, y, half_width, gape, 4, GULLET)
    for i in range(teeth):
        x = (i - (teeth - 1) / 2) * 1.7 * half_width / teeth
        r.box(x, y - 0.4, z - 1.6, 0.8 * half_width / teeth, gape * (0.72 - 0.35 * (x / half_width) ** 2),
              BRASS if i == teeth - 2 else TOOTH, 0.8, 0.8)


def _raised_fist(r: Relief, x: float, y: float, outfit: Outfit, glove: Material) -> None:
    r.limb([(x * 1.12, 102, 22, 14 * outfit.bulk), (x * 1.05, y + 14, 28, 9.5 * outfit.bulk)], outfit.arm)
    r.blob(x, y + 2, 30, 12, 13, glove, 3, depth=9)
    for finger in range(4):
        r.limb([(x - 8, y - 6 + finger * 5.6, 37, 3.3), (x + 7, y - 7 + finger * 5.6, 37, 3.1)], glove)
    r.limb([(x - 9, y - 4, 37, 4), (x + 1, y - 11, 39, 3.2)], glove, 1)


def butcher() -> Relief:
    r = _bust(wardrobe.BUTCHER, LEATHER)
    r.splatter(12, 68, 26, "#a80e1a", 0.5)
    r.limb(curve([(-24, 8, 10, 5), (0, 24, 18, 6.5), (24, 8, 10, 5)]), wardrobe.KERCHIEF)
    for x in (-6, 13):
        r.limb([(3, 27, 23, 3), (x * 0.7, 35, 22, 4.6), (x, 44, 22, 0.8)], wardrobe.KERCHIEF, flat=0.6)
    r.blob(0, -26, 12, 27, 34, RUDDY, depth=20)
    r.blob(0, -3, 15, 28, 22, RUDDY, 4, depth=16)
    r.blob(0, 11, 24, 11, 8, RUDDY, 3, depth=6)
    r.spot(0, 6, 27, 15, "#584858", 0.3, 0.7)
    for _ in r.mirrored(across_x=True):
        r.blob(29, -22, 12, 5.4, 9, RUDDY, angle=0.25)
        r.carve(30, -22, 2.8, 5.4, 2.6)
        r.blob(15, -13, 24, 10, 8, RUDDY, 4, depth=6)
        r.spot(17, -13, 10, 8, "#e85048", 0.45, 1)
    _eyes(r, -27, 11.5, RUDDY, "#4890c8", wardrobe.WHISKERS, 3.4)
    _grin(r, 2.5, 13, 5, 7)
    for _ in r.mirrored(across_x=True):
        r.limb(curve([(2, -8, 33, 4), (12, -5, 32, 5.6), (23, -4, 30, 4), (31, -10, 29, 2.2), (29, -16, 29, 0.6)]),
               wardrobe.WHISKERS)
        r.blob(5, -13.5, 33, 3.6, 3.2, RUDDY)
    r.limb([(7, 4, 36, 2.6), (20, 9, 38, 3.2), (31, 13, 39, 2.8)], WOOD)
    r.rod((15, 7.1, 37.6, 3.2), (18, 8.2, 38, 3.4), BRASS)
    r.blob(32.5, 13.6, 40, 2.4, 2.8, EMBER)
    r.limb([(0, -28, 30, 2.8), (0, -15.5, 35, 5.8)], RUDDY, 1.5)
    r.spot(0, -15, 7, 6, "#e85048", 0.5, 1)
    stitches(r, [(19, -40), (22, -32), (23, -22)], 4, 2.2)
    with r.at(0, -46, 28, -0.1):
        r.plate([(-29, 4), (-27, -20), (-4, -33), (26, -22), (29, 4), (0, 0)], 0, LINEN, 9, puff=6)
        r.groove(curve([(-3, -31), (0, -20), (0, -12)]), 3, 2)
        r.stroke(curve([(-28, -3), (0, -7), (28, -3)]), 2.6, "#d02020")
        r.splatter(14, -16, 9, amount=0.3)
    with r.at(-55, 58, 0, -0.04):
        r.limb([(0, 22, 30, 4.6), (0, -28, 30, 4.2)], WOOD)
        r.plate([(5, -24), (5, -88), (-22, -91), (-25, -60), (-23, -27)], 32, STEEL.clean(), 2)
        r.fill([(-17, -90), (-22, -91), (-25, -60), (-23, -27), (-18, -26), (-19.5, -60)], "#f8fcff", 0.8, 1)
        r.splatter(-19, -44, 19, amount=0.55)
        r.hole(-2, -80, 3.2)
    _raised_fist(r, -55, 58, wardrobe.BUTCHER, RUDDY)
    return _finish(r)


def knacker() -> Relief:
    r = _bust(wardrobe.KNACKER, LEATHER)
    stitches(r, [(-28, 70), (-4, 76), (6, 94)], 5, 3)
    stitches(r, [(-62, 30), (-54, 46), (-62, 54)], 5, 3)
    r.splatter(16, 74, 24, amount=0.45)
    chain(r, curve([(-44, 20), (-22, 50), (14, 62), (46, 92)]), 25, 8, STEEL)
    for x, lean in ((46, -1.5), (60, -1.2), (72, -0.9)):
        spike(r, x, 22 + (x - 46) * 0.4, 18, 22, lean, 4.6, CHROME)
    r.blob(58, 34, 12, 24, 17, BONE, depth=14, angle=0.5)
    for x in (52, 66):
        r.carve(x, 9 + x * 0.48, 4.4, 5.4, 5, GULLET)
    r.plate([(-30, 4), (30, 4), (40, 30), (26, 26), (19, 38), (7, 30), (-4, 41), (-14, 29), (-27, 35), (-29, 25),
             (-41, 27)], 20, SACKCLOTH, 5, puff=4)
    r.limb(curve([(0, -8, 14, 26), (0, -36, 14, 28), (5, -60, 14, 17), (20, -78, 16, 8), (36, -74, 18, 4),
                  (41, -62, 18, 1.5)]), SACKCLOTH, flat=0.7)
    for x, y, lean in ((2, -56, -0.2), (8, -66, 0.3), (-18, -4, 1.3), (18, -4, 1.8)):
        r.carve(x, y, 17, 3.6, 2.4, angle=lean)
    for y in (12, 17):
        r.limb(curve([(-25, y - 6, 24, 3), (0, y + 1, 30, 3.2), (25, y - 6, 24, 3)]), ROPE, ribs=3.4)
    for side in r.mirrored(across_x=True):
        r.spot(12, -27, 14, 13, "#402018", 0.5, 1)
        r.groove([(3, -34), (22, -42)], 4, -2.4)
        r.carve(12, -29, 8 + side, 5.6 + side, 4, VOID, -0.35, 0.1)
        r.spot(11.5, -28.5, 3.2, 2.8, "#ff4020", glow=1)
        r.spot(11.5, -28.5, 1.3, 1.2, "#fff0c0", glow=1)
    stitches(r, curve([(-16, -6), (-6, -2), (7, -3), (17, -9)]), 5, 4.4)
    stitches(r, curve([(6, -68), (0, -54), (0, -40)]), 5, 2.6)
    r.splatter(-16, -10, 12, amount=0.3)
    hook(r, -62, 52, 30, 82, -pi / 2 - 0.05)
    _raised_fist(r, -62, 62, wardrobe.KNACKER, wardrobe.TAN)
    return _finish(r)


def renderer() -> Relief:
    r = _bust(wardrobe.RENDERER, wardrobe.MASK)
    r.splatter(-8, 80, 26, "#40240c", 0.4)
    r.fill([(0, 56), (15, 82), (-15, 82)], "#201818")
    r.fill(curve([(1, 64), (6, 75), (0, 80), (-6, 75), (-2, 71)], 3, True), "#ff7820")
    for _ in r.mirrored(across_x=True):
        r.limb([(46, -24, -30, 16), (46, 30, -30, 16)], ENAMEL)
        r.groove([(30, -12), (62, -12)], 3, -1, STEEL)
        r.rod((46, -50, -24, 4), (46, -36, -24, 5), BRASS)
        r.ring(46, -51, -18, 9, 1.8, IRON, ry=3.4)
    r.limb([(0, -34, 6, 34), (0, -6, 6, 31)], OILSKIN, flat=0.6)
    r.groove([(0, -68), (0, -52)], 1.6, -1.2)
    r.ring(0, -20, 24, 27, 3.4, OILSKIN, 2, ry=33)
    r.blob(0, -20, 22, 26, 32, wardrobe.MASK, depth=13)
    r.limb([(0, -24, 30, 5), (0, -2, 32, 12)], wardrobe.MASK, 3)
    r.limb(curve([(0, 8, 32, 6), (8, 30, 32, 6), (34, 36, 26, 6), (54, 14, 16, 6), (52, -2, -6, 6)], 6), RUBBER,
           ribs=3.4)
    for _ in r.mirrored(across_x=True):
        r.rod((12, -2, 32, 7), (31, 8, 32, 9.5), STEEL, ribs=4)
        r.ring(13, -29, 36, 10.5, 2.4, BRASS)
        r.blob(13, -29, 35, 9.5, 9.5, replace(wardrobe.LENS, light="#48d0e0", dark="#146880", glow=0.5), depth=3.4)
        r.spot(13, -24, 6.5, 4, "#ffa030", 0.8, 1, 1, 1)
        rivets(r, [polar(10.5, i * pi / 3, 13, -29) for i in range(6)], 1, IRON)
    r.disc(0, 1, 44, 10, CHROME, 2)
    for x, y in [(0, 1), *(polar(5, i * pi / 3, 0, 1) for i in range(6))]:
        r.carve(x, y, 1.6, 1.6, 2, VOID)
    r.rod((-60, 80, 30, 4.4), (-64, 18, 30, 4.4), BRASS)
    r.rod((-63.5, 26, 31, 6), (-65, 4, 31, 8.5), IRON, ribs=4)
    for girth, colours in ((9, ("#ff8020", "#e03010")), (5, ("#fff8c0", "#ffc030"))):
        r.limb(curve([(-65, 0, 36 - girth, girth * 0.6), (-67, -girth * 1.4, 38 - girth, girth),
                      (-62, -girth * 3, 40 - girth, girth * 0.5), (-67, -girth * 4.6, 40 - girth, 0.3)]),
               replace(EMBER.tinted(*colours), glow=1.0, grain=5), flat=0.3)
    _raised_fist(r, -61, 62, wardrobe.RENDERER, wardrobe.MASK)
    return _finish(r)


def trimmer() -> Relief:
    r = _bust(wardrobe.TRIMMER, DENIM)
    for x in range(-21, 22, 7):
        r.stroke([(x, 54), (x * 1.1, 96)], 0.6, "#e8f4ff", 0.7)
    r.splatter(-10, 76, 18, amount=0.35)
    r.limb(curve([(6, -56, 0, 8), (26, -66, 0, 10), (41, -46, 0, 10), (40, -16, 0, 7), (48, 6, 0, 1)]), SILVER_HAIR)
    r.plate([(-15, 8), (15, 8), (0, 38)], 14, UMBER, 8, puff=3)
    r.limb([(0, -4, 6, 10), (0, 16, 7, 10)], UMBER, 2)
    for _ in r.mirrored(across_x=True):
        r.plate([(11, 4), (23, 16), (15, 32), (3, 36)], 20, LINEN, 2.4, puff=1.5)
        r.blob(23, -24, 14, 4, 7.5, UMBER, angle=0.25)
        r.ring(24.5, -13, 18, 3.6, 0.9, BRASS)
    r.plate(curve([(0, -58), (20, -48), (22.5, -24), (17, -4), (5, 7), (-5, 7), (-17, -4), (-22.5, -24), (-20, -48)],
                  closed=True), 17, UMBER, 12, puff=6)
    r.blob(0, -25, 19, 20, 31, UMBER, 4, depth=12.5)
    _eyes(r, -27, 10, UMBER, "#40b878", SILVER_HAIR, 1.9)
    r.limb([(0, -28, 30.5, 1.8), (0, -15.5, 33, 3.2)], UMBER, 2)
    for _ in r.mirrored(across_x=True):
        r.blob(3, -14.2, 31.5, 2.3, 1.9, UMBER, 1)
    smirk = curve([(-8, -5), (-1, -4.4), (6, -5.4), (10, -8.4)])
    r.groove(smirk, 3, -1.2)
    r.stroke(smirk[1:-2], 2.1, "#8c3034", 0.85, 0.7)
    r.groove(smirk, 0.7, 1.4, GULLET)
    r.stroke([(-14, -38), (-12, -32)], 0.7, "#f0c0a8")
    r.stroke([(-11, -21), (-9, -12)], 0.7, "#f0c0a8")
    for x in (-19, 19, -13, 13, -6, 6, 0):
        r.limb(curve([(x * 1.05, -43 + abs(x) * 0.3, 27 - abs(x) * 0.5, 4), (x * 0.9, -54 + abs(x) * 0.2,
                      26 - abs(x) * 0.5, 5), (x * 0.3 + 5, -62, 14, 4)]), SILVER_HAIR)
    r.limb(curve([(-22, -37, 23, 3), (-12, -44, 30, 3.6), (12, -44, 30, 3.6), (22, -37, 23, 3)]), DENIM, flat=0.7)
    r.limb(draped(r, curve([(-6, -49), (-17, -43), (-22, -30), (-20, -17)]), 1.7, 1.5), SILVER_HAIR)
    with r.at(54, 60, 0, 0.1):
        r.limb([(0, 10, 30, 4), (0, -20, 30, 3.6)], BONE)
        r.plate([*curve([(-4, -22), (-5, -56), (2, -92)]), *curve([(2.2, -91), (6, -56), (8, -22)])], 31, CHROME, 4)
        r.splatter(2, -70, 12, amount=0.5)
        r.box(1, -21, 35, 9, 2, BRASS, corner=2)
    _raised_fist(r, 54, 60, wardrobe.TRIMMER, wardrobe.MAIL)
    return _finish(r)


def sprites() -> Iterator[Sprite]:
    for sculpt in (butcher, knacker, renderer, trimmer):
        yield sculpted(f"butcher/the_{sculpt.__name__}/portrait", sculpt)
