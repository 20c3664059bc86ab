"""Fittings that stand in the way. Each is as wide as its floor, and rises little above it, so as to hide nothing."""
from __future__ import annotations

from collections.abc import Callable
from random import Random

import numpy as np
from PIL import Image

from art.anatomy import curve, eye
from art.fields import ramp
from art.materials import CHROME, EMBER, FAT, MEAT, RUBBER, Material

from ..front_office.fittings import PAPER, founder
from ..front_office.furniture import BRONZE
from ..rooms.model import SOOT, Model, gauge, letter, stripes, wheel
from .stuffs import (ALLOY, BIRCH, CHARCOAL, CONCRETE, CREAM, DULL_STEEL, FOLIAGE, PLASTER, RED, SHADOW, TIMBER, block,
                     lit, matt, overlay, patch, writing)

SAGE = matt("#6c8c7c", "#5c7c6c", 0.3)
SLATE = matt("#646870", "#565a62", 0.4)


def _upright(width: int, material: Material, seed: int) -> Model:
    """A support on its footing. It goes on up to the ceiling."""
    r = Model(width + 8, 116, seed)
    block(r, 0, 0, 0, (width, width - 10, 8), SLATE, CONCRETE)
    r.box(0, -66, overlay(r), width / 2 - 4, 52, material, 4)
    patch(r, width / 2 - 8, -66, 4, 52, SOOT, opacity=0.22)
    return r


def pillar() -> Model:
    r = _upright(40, PLASTER, 20)
    patch(r, 0, -17, 16, 3, "#605c60")
    patch(r, -2, -38, 6.5, 8, "#e8d868")
    writing(r, -2, -42, 4.4, 4)
    return r


def column() -> Model:
    r = _upright(48, CONCRETE, 21)
    stripes(r, 0, -21, 20, 6)
    letter(r, "B4", 0, -42, 15, "#34383c")
    return r


def post() -> Model:
    r = _upright(28, BIRCH, 22)
    for y in (-19, -42):
        patch(r, 0, y, 10, 2.6, "#44444a")
        for x in (-5, 5):
            r.spot(x, y, 1, 1, "#b8c0c8")
    return r


def fading(scale: int, support: Callable[[], Model]) -> Image.Image:
    """It thins to nothing above the height of a desk, so that what is behind it shows."""
    pixels = np.array(support().render(scale).convert("RGBA"))
    heights = (len(pixels) / 2 - np.arange(len(pixels), dtype=np.float32)) / scale
    pixels[..., 3] = pixels[..., 3] * (1 - ramp(48, 108, heights))[:, None]
    return Image.fromarray(pixels)


def lift() -> Model:
    r = Model(120, 108, 23)
    block(r, 0, 0, 0, (112, 20, 82), matt("#b0aca4", "#a09c94", glow=0.2), CHARCOAL)
    with r.front(0, 0, 0):
        r.box(-4, -32, 1, 33, 32, DULL_STEEL, 1.2)
        patch(r, -4, -30, 29.5, 30, SOOT)
        for x in (-18.6, 10.6):
            r.box(x, -30, 2, 14.1, 29.4, matt("#b8c4d0", "#a0acb8", 0.5, 0.25), 0.6)
            r.stroke([(x - 7, -14), (x + 6, -48)], 2.2, "#ffffff", 0.16)
        r.box(-4, -72, 1, 22, 4.4, SHADOW, 0.5, 1)
        for floor in range(6):
            r.spot(-21 + floor * 6.8, -72, 1.9, 1.9, "#ffb040" if floor == 1 else "#585048", glow=float(floor == 1))
        r.box(41, -34, 1, 4.4, 9, ALLOY, 0.6, 1)
        for y, colour in ((-38, "#606870"), (-30, "#ff6040")):
            r.spot(41, y, 2.2, 2.2, colour, glow=0.6)
        r.stroke([(-4, -16), (-4.4, -1)], 1.1, "#801018", 0.8)
    return r


def kitchenette() -> Model:
    r = Model(200, 108, 24)
    block(r, 0, 0, 0, (192, 30, 26), SAGE, matt("#c8c0ac", "#b8b09c"))
    block(r, 0, 30, 44, (192, 6, 22), SAGE)
    patch(r, 0, -1.8, 96, 1.8, SOOT)
    for door in range(6):
        x = door * 32 - 80
        for top, bottom, handle in ((-24, -4, -20), (-95, -75, -78)):
            r.stroke([(x + 16, top), (x + 16, bottom)], 0.45, SOOT, 0.7 * (door < 5))
            r.stroke([(x - 5, handle), (x + 5, handle)], 0.9, "#e0e4e0")
    with r.at(0, -41, r.top(0, -41), tilt=(0, 0.72)):
        r.box(-36, 0, 1, 36, 11, ALLOY, 0.8, 3)
        patch(r, -20, 0.5, 16, 8, "#4c5860")
        r.spot(-20, 2, 2, 1.6, SOOT)
        writing(r, -55, -6, 12, 6, "#606c74")
        for x in (46, 72):
            r.ring(x, 0, 1, 8, 1.6, CHARCOAL, ry=6.4)
            r.spot(x, 0, 4.6, 3.6, "#38383c")
    with r.at(0, 0, overlay(r)):
        r.limb(curve([(-20, -52, 0, 1.5), (-20, -64, 0, 1.4), (-14, -64, 2, 1.3), (-13, -56, 3, 1.3)]), CHROME)
        r.box(16, -85, 0, 8, 7, PAPER, 0.2, angle=0.08)
        letter(r, "WASH", 16, -88, 12, "#b02020")
        letter(r, "IT UP", 16, -82, 12, "#b02020")
        r.box(16, -16, 0, 6, 9, CREAM, 1, 1, puff=1)
        for x in (13, 19):
            r.stroke([(x, -24), (x, -8)], 0.8, "#c04040")
    return r


def pigeonholes() -> Model:
    r, dice = Model(136, 76, 25), Random(2)
    block(r, 0, 0, 0, (128, 10, 60), BIRCH)
    for row in range(4):
        for hole in range(8):
            x, y = hole * 15.5 - 54.2, row * 13.4 - 51.5
            patch(r, x, y, 6.5, 5.4, "#241810")
            if dice.random() < 0.65:
                thick = dice.uniform(1, 4)
                patch(r, x, y + 5.4 - thick, 5, thick, dice.choice(("#d8d0b8", "#c8a868", "#d8d0b8", "#b86058")))
    return r


def planter() -> Model:
    r, dice = Model(100, 52, 26), Random(3)
    block(r, 0, 0, 0, (96, 22, 13), CONCRETE)
    patch(r, 0, -24, 45, 8.4, "#281c14")
    with r.at(0, -27, overlay(r)):
        for _ in range(110):
            r.blob(dice.uniform(-41, 41), dice.uniform(-10, 7), dice.uniform(0, 4), 5.4, 2.8, FOLIAGE, depth=1.5,
                   angle=dice.uniform(0, 3.1))
    return r


def juice_bar() -> Model:
    r = Model(296, 76, 27)
    block(r, 0, 1, 0, (284, 26, 28), matt("#487c58", "#3c6c4c"))
    for x in range(-132, 140, 12):
        r.stroke([(x, -27), (x, -2)], 0.4, SOOT, 0.45)
    block(r, 0, 0, 27, (288, 28, 3.5), TIMBER, BIRCH, 2)
    patch(r, 0, -15, 46, 9, "#f0e4c0", 0.35)
    letter(r, "COLD PRESSED", 0, -15, 70, "#b84420")
    for x, colour in ((-100, "#f09020"), (-72, "#c83030"), (72, "#a8c838"), (100, "#f0d040")):
        r.spot(x, -15, 8, 8, "#f0e4c0")
        r.spot(x, -15, 6.4, 6.4, colour)
        for dx, dy in ((6, 0), (3, 5.2), (-3, 5.2)):
            r.stroke([(x - dx, -15 - dy), (x + dx, -15 + dy)], 0.4, "#f0e4c0")
    patch(r, 0, -44, 44, 5, "#484c50")
    with r.at(0, -50, overlay(r)):
        for x, colour in ((-30, "#f09020"), (-10, "#c83030"), (10, "#a8c838"), (30, "#803060")):
            r.limb([(x, 2, 0, 2.2), (x, -9, 0, 2.2), (x, -5, 4, 1.6)], CHROME)
            r.limb([(x, -11, 2, 1.4), (x, -19, 2, 2.6)], matt(colour, colour, 0.6))
    return r


def air_handler() -> Model:
    r = Model(136, 84, 28)
    block(r, 0, 0, 0, (128, 44, 30), DULL_STEEL)
    patch(r, 0, -2, 64, 2, SOOT)
    for y in range(-25, -6, 3):
        r.stroke([(-58, y), (24, y)], 0.8, "#282c30")
    patch(r, 45, -16, 13, 9, "#303438")
    for x, colour in ((38, "#50f080"), (45, "#50f080"), (52, "#f0a030")):
        r.spot(x, -19, 1.8, 1.8, colour, glow=1)
    writing(r, 45, -13, 9, 2, "#a0a8a8")
    for x in (-31, 31):
        with r.at(x, -52, r.top(x, -52) + 1, stretch=(1, 0.74), tilt=(0, 0.53)):
            r.disc(0, 0, 0, 24, SHADOW)
            for blade in range(5):
                with r.at(angle=blade * 1.257 + x):
                    r.blob(12, 0, 1, 9.5, 5, SLATE, depth=1, angle=0.5)
            wheel(r, 0, 0, 3, 24, DULL_STEEL, 4)
    return r


def steps() -> Model:
    """To sit on, and be told the news."""
    r = Model(232, 116, 29)
    for tier, word in enumerate(("HUSTLE", "GRISTLE", "GRIND")):
        block(r, 0, tier * 22, tier * 14, (224, 22, 14), TIMBER, BIRCH)
        letter(r, word, 70 - tier * 70, -7 - tier * 36, len(word) * 4.6, "#f0e8d0")
    for x, tier, colour in ((-80, 0, "#309890"), (-20, 0, "#d87868"), (60, 1, "#e0b848"), (-50, 1, "#309890"),
                            (10, 2, "#d87868"), (84, 2, "#309890")):
        y = -25 - tier * 36
        r.box(x, y, r.top(x, y) + 3, 14, 7.5, matt(colour, colour, 0.05), 4, 4, puff=2.5)
    return r


def tractor() -> Model:
    r = Model(152, 96, 30)
    paint = Material("#4878a8", "#386090", 0.4, 0.02, 5, stain="#7c4420", stained=0.2)
    for x, y, radius in ((-38, -52, 28), (50, -38, 17)):
        r.disc(x, y, -8, radius, RUBBER, 3)
    r.limb([(40, -56, 0, 2.6), (40, -84, 0, 2.6)], CHARCOAL)
    r.limb([(40, -64, 1, 4), (40, -74, 1, 4)], CHARCOAL)
    r.box(10, -29, 0, 52, 9, CHARCOAL, 2, 3)
    r.box(30, -48, 2, 38, 15, paint, 6, 7, puff=5)
    patch(r, 62, -44, 4, 8, "#282c30")
    letter(r, "OLD NELL", 26, -45, 36, "#f0e4c0")
    r.blob(67, -57, 6, 4, 4.4, CREAM)
    r.limb([(-4, -56, 3, 1.4), (-14, -72, 3, 1.4)], CHARCOAL)
    r.ring(-14, -72, 4, 9, 1.3, RUBBER, ry=4, angle=-0.5)
    r.box(-40, -68, 3, 13, 4, RED, 3, 3, puff=2)
    r.box(-52, -76, 3, 3.4, 9, RED, 3, 3, puff=2)
    r.ring(-40, -32, 8, 31, 3.6, paint, arc=(3.3, 6.1))
    for x, radius in ((-40, 29), (50, 18)):
        r.disc(x, -radius, 10, radius, RUBBER, 4)
        for tread in range(int(radius * 0.7)):
            with r.at(x, -radius, 13, tread * 6.283 / int(radius * 0.7)):
                r.box(radius - 3, 0, 0, 3.4, 1.3, CHARCOAL, 0.6, angle=0.4)
        r.disc(x, -radius, 14, radius * 0.56, RED, 2)
        r.disc(x, -radius, 16, radius * 0.18, DULL_STEEL)
    return r


def statue() -> Model:
    r = Model(72, 92, 31)
    block(r, 0, 0, 0, (64, 30, 6), SLATE)
    block(r, 0, 4, 6, (52, 22, 18), SLATE, matt("#80848c", "#70747c"))
    patch(r, 0, -19, 21, 5.6, "#c8a050", 0.35)
    letter(r, "WASTE NOTHING", 0, -19, 37, "#382810")
    with r.at(0, -58, overlay(r), scale=1.25):
        founder(r, BRONZE.clean(), BRONZE.clean().tinted("#a87040", "#784828"))
    return r


def meat_counter() -> Model:
    r = Model(152, 68, 32)
    block(r, 0, 0, 0, (144, 36, 22), CREAM, DULL_STEEL)
    for x in range(-66, 72, 12):
        patch(r, x, -12, 3, 8, "#3c5c88")
    patch(r, 0, -2, 72, 2, SOOT)
    patch(r, 0, -40, 68, 15, "#2c4830")
    with r.at(0, -40, overlay(r)):
        for tray, x in enumerate((-51, -17, 17, 51)):
            r.box(x, 0, 0, 15, 12, ALLOY, 0.6, 1.5)
            for piece in range(3):
                if tray % 2:
                    r.limb([(x - 9, piece * 6.4 - 7, 1, 2.8), (x + 9, piece * 6.4 - 6, 1, 2.8)],
                           MEAT.tinted("#d88878", "#b86058"))
                else:
                    r.blob(x - 7 + piece * 7, 0, 1 + piece, 5.6, 9, FAT, depth=1.5, angle=0.3)
                    r.blob(x - 7.6 + piece * 7, 0, 2 + piece, 4.4, 7.6, MEAT, depth=1.5, angle=0.3)
        r.box(0, -17, 4, 72, 1.4, ALLOY, 0.6)
        for x in (-68, 0, 68):
            r.box(x, 0, 6, 1.2, 17, ALLOY, 0.5)
    return r


def tank() -> Model:
    r = Model(80, 92, 33)
    with r.at(0, -23):
        r.drum(0, 0, 0, 5, 36, CHARCOAL)
        r.lathe(0, 0, [(5, 33), (32, 33), (37, 28), (40, 16), (41, 0.5)], DULL_STEEL)
        r.drum(0, 0, 38, 44, 9, SLATE)
    with r.at(0, -21, overlay(r)):
        r.disc(-8, 0, 0, 10.5, CHARCOAL, 1.5)
        r.disc(-8, 0, 1.4, 7.6, lit("#a83848"), 0.3)
        eye(r, -8, 0.5, 4.4)
        gauge(r, 17, -4, 5.4)
        wheel(r, 8, -46, 0, 7, RED)
    return r


def oven() -> Model:
    r = Model(120, 104, 34)
    block(r, 0, 0, 0, (112, 30, 56), Material("#a86044", "#884830", 0.05, 0.05, 3), CONCRETE, 2)
    for course in range(8):
        y = -course * 7
        r.stroke([(-56, y), (56, y)], 0.45, "#c8b498", 0.6)
        for x in range(-48 + course % 2 * 8, 56, 16):
            r.stroke([(x, y), (x, y - 7)], 0.45, "#c8b498", 0.6)
    block(r, 0, 14, 56, (30, 12, 18), CHARCOAL, SHADOW)
    with r.at(0, -20, overlay(r)):
        r.plate(curve([(-30, 0), (-27, -17), (0, -28), (27, -17), (30, 0)]), 0, SHADOW, 0.3)
        r.ring(0, 0, 1, 31, 3, CONCRETE, ry=28, arc=(3.14, 6.28))
        r.spot(0, -4, 24, 15, "#f06018", 0.8, 1, glow=1)
        for x in (-20, -13, 14, 21):
            r.blob(x, -3, 1, 4.4, 3.4, EMBER, lumpy=0.2)
        r.blob(0, -5, 2, 10, 5.4, matt("#d89850", "#b87030"))
        r.box(0, 2, 5, 37, 2.6, CONCRETE)
    return r


SUPPORTS = (pillar, column, post)
OTHERS = (lift, kitchenette, pigeonholes, planter, juice_bar, air_handler, steps, tractor, statue, meat_counter, tank,
          oven)
