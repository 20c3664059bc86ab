"""What can be broken. An oblong piece fills a picture as wide as its place, and 19 pixels taller than it is deep."""
from __future__ import annotations

from dataclasses import replace
from math import cos, sin
from random import Random

import numpy as np
from PIL import Image

from art.anatomy import curve, eye
from art.materials import CHROME, COPPER, ENAMEL, ROPE, VOID, Material
from art.relief import Relief

from ..breakables import CARD, DEPTH, HEIGHT, RADIUS, Breakable, front_shaded, gash, square
from ..rooms.cover import on_its_foot
from ..rooms.model import SOOT, WHITE, Model, letter
from .fittings import GILT, INK, OAK, PAPER, WALNUT, desk_lamp, founder, frame, paperwork, telephone, typewriter

CABINET = replace(ENAMEL, light="#98a8ac", dark="#788890", gloss=0.35, stained=0.02)
WATER = Material("#88d0f0", "#4898d0", 1, 0.01, glow=0.3)
FROSTED = Material("#b8e4ec", "#a0d0e0", 0.6, 0, 9, glow=0.35)
LEAF = Material("#88cc50", "#509838", 0.6, 0.02, 4, glow=0.1)
CLAY = Material("#d87848", "#b05830", 0.1, 0.04)
BRONZE = replace(COPPER, light="#e0a058", dark="#b07038", metal=0.3, stained=0.05, glow=0.1)
GLASS_OPACITY = 0.42


def drawers(r: Model, x: float, half_width: float, heights: tuple[float, ...], material: Material) -> None:
    half_height = (heights[1] - heights[0]) / 2 - 0.7
    for y in heights:
        r.box(x, y, 1, half_width, half_height, material, 0.9, 0.6)
        r.limb([(x - 2.6, y + 0.6, 2.6, 0.9), (x + 2.6, y + 0.6, 2.6, 0.9)], GILT)


def desk(damaged: bool) -> Model:
    r = Model(88, 68, 730)
    r.cuboid(0, -1.5, 0, 78, DEPTH, HEIGHT, WALNUT, OAK, 1.4)
    with r.front(0, -1.5, HEIGHT / 2):
        r.box(0, 4, 0.8, 14, 10, VOID, 0.1)
        for x in (-26.5, 26.5):
            drawers(r, x, 10, (-8, 0.5, 9), WALNUT)
    r.fill([(-17, -53), (17, -53), (18, -34), (-18, -34)], "#702c24")
    with r.at(0, -43, 24):
        typewriter(r)
    with r.at(-27, -47, 24, -1.3 * damaged):
        desk_lamp(r)
    with r.at(28, -43, 24, scale=0.9):
        paperwork(r)
    if damaged:
        gash(r, 20, -38, 1.5)
        gash(r, -24, -17, 1.3)
    return front_shaded(r)


def side_table(damaged: bool) -> Model:
    r = Model(48, 68, 731)
    r.cuboid(0, -1.5, 0, 38, DEPTH, HEIGHT, WALNUT, OAK, 1.4)
    with r.front(0, -1.5, HEIGHT / 2):
        drawers(r, 0, 15.5, (-6, 6.5), WALNUT)
    with r.at(0, -45, 24, 0.5 * damaged, 1.25):
        telephone(r)
    if damaged:
        gash(r, -5, -18, 1.3)
    return front_shaded(r)


def filing_cabinet(damaged: bool) -> Model:
    r = Model(40, 68, 732)
    r.cuboid(0, -1.5, 0, 30, 22, 43, CABINET, CABINET.tinted("#b4c0c0", "#9ca8ac"), 1.2)
    with r.front(0, -1.5, 21.5):
        drawers(r, 0, 12, (-13.5, 0, 13.5), CABINET)
        for y in (-17, -3.5, 10):
            r.box(0, y, 2.2, 3.6, 1.3, PAPER, 0.2)
        if damaged:
            r.box(0, -5, 3, 11, 3.4, VOID, 0.1)
            for x, turn in ((-6, -0.4), (1, 0.1), (7, 0.5)):
                r.box(x, -8, 4, 3.4, 5, PAPER, 0.2, angle=turn)
    return r


def archive_box(damaged: bool) -> Model:
    r = square(733, CARD.clean())
    r.cuboid(0, -1, HEIGHT - 6, 38.6, DEPTH + 0.5, 6.4, CARD.tinted("#e8c898", "#d0ac78").clean())
    r.stroke([(-5, -20), (5, -20)], 1.7, SOOT)
    r.fill([(-14, -15.5), (14, -15.5), (14, -4.5), (-14, -4.5)], "#f8f0d8")
    letter(r, "EX-STAFF", 0, -10, 25, INK)
    r.stroke([(-19, -44), (19, -44)], 1.2, "#b83828")
    if damaged:
        gash(r, -3, -44, 1.6)
    return front_shaded(r)


def backlog(damaged: bool) -> Model:
    """Paperwork by the bale, in red tape."""
    r, dice = Model(48, 68, 734), Random(4)
    for layer in range(8):
        material = CARD.clean() if layer in (2, 5) else PAPER.tinted("#dcd4b8", "#c8bc9c")
        r.cuboid(dice.uniform(-1.2, 1.2), -1.5, layer * 3.6, 36, DEPTH, 3.4, material)
        r.stroke([(-18, -1 - layer * 3.6), (18, -1 - layer * 3.6)], 0.35, "#584838", 0.8)
    for y in range(-53, -33, 4):
        r.stroke([(-13, y), (dice.uniform(4, 13), y)], 0.45, INK, 0.6)
    if damaged:
        gash(r, 2, -41, 1.5)
    else:
        r.stroke([(0, -58), (0, -1)], 1.4, "#c02820")
        r.stroke([(-18, -44), (18, -44)], 1.2, "#c02820")
    return front_shaded(r)


def easel(damaged: bool) -> Model:
    r = Model(64, 52, 735)
    for x in (-19, 19):
        r.limb([(x * 0.8, -20, -4, 1.8), (x, -2, -4, 1.8)], OAK)
    with r.at(0, -24.5):
        frame(r, 27, 19.5, CARD.tinted("#783028", "#58201c"))
        with r.at(0, 0, 1, scale=0.8, stretch=(1.25, 1)):
            founder(r)
    if damaged:
        gash(r, -5, -22, 1.5)
    return r


def water_cooler(damaged: bool) -> Model:
    r = Model(40, 60, 736)
    with on_its_foot(r, RADIUS):
        r.drum(0, 0, 0, 14, RADIUS, WHITE.clean())
        r.lathe(0, 0, curve([(14, 6), (19, 12.5), (30, 12.5), (33, 10)], 6), WATER)
        r.hoop(0, 0, 27, 12.4, 0.7, WATER)
    r.fill([(-7, -12), (7, -12), (7, -3.5), (-7, -3.5)], "#485058")
    for x, colour in ((-3.2, "#e83828"), (3.2, "#3888f0")):
        r.spot(x, -9.5, 1.8, 2, colour, glow=0.4)
    eye(r, 3, -27, 3.2)
    r.stroke([(-8.5, -24), (-8.5, -34)], 1, "#ffffff", 0.8, glow=1)
    if damaged:
        r.stroke([(-2, -40), (-4, -33), (0, -30), (-3, -22)], 0.7, "#ffffff", glow=1)
    return r


def rubber_plant(damaged: bool) -> Model:
    r = Model(40, 60, 737)
    with on_its_foot(r, RADIUS):
        r.lathe(0, 0, [(0, 12.5), (11, 14), (11.5, RADIUS), (15, RADIUS)], CLAY)
    r.spot(0, -25.5, 12.5, 7.4, "#301c10")
    leaves = ((-2.75, 8), (-0.4, 8), (-2.1, 12), (-1.05, 12), (-1.6, 14), (-2.3, 4), (-0.8, 4))
    for index, (turn, reach) in enumerate(leaves):
        with r.at(cos(turn) * reach, -27 + sin(turn) * reach, 16 + index, turn):
            r.blob(0, 0, 0, 8, 4.4, LEAF, depth=2)
            r.stroke([(-7, 0), (6, 0)], 0.35, "#28581c")
    if damaged:
        gash(r, -3, -10, 1)
    return r


def bust(damaged: bool) -> Model:
    r = Model(40, 60, 738)
    with on_its_foot(r, RADIUS):
        r.drum(0, 0, 0, 8, RADIUS, CABINET)
    with r.at(0, -31, 14, 0.25 * damaged, 0.92):
        founder(r, BRONZE, BRONZE.tinted("#a87040", "#784828"))
    if damaged:
        gash(r, -3, -8, 0.8)
    return r


def _framed_glass(is_wide: bool, damaged: bool) -> Model:
    r = Model(72, 84, 739)
    half, top = (31, -44) if is_wide else (9, -74)
    r.box(0, top / 2 - 0.5, 0, half - 1, -top / 2 - 1, FROSTED, 0.2)
    for x in (-22, -16, 14) if is_wide else (-3,):
        r.stroke([(x, top + 22), (x + 7, top + 6)], 0.9, "#ffffff", 0.7, glow=1)
    for post in (1.6 - half, half - 1.6):
        r.box(post, top / 2 - 0.5, 2, 1.6, -top / 2 - 0.5, OAK)
    for y, thick in ((top + 1.6, 1.6), (-5, 4)) if is_wide else ((top + 1.6, 1.6), (-37, 1.4), (-5, 4)):
        r.box(0, y, 2.5, half, thick, WALNUT if thick > 2 else OAK)
    if is_wide:
        for y in (-15, -19):
            r.stroke([(-27, y), (27, y)], 0.6, "#e8c868")
    if damaged:
        r.stroke([(3, top + 4), (-3, top + 13), (4, top + 19), (-2, top + 30)], 0.7, "#ffffff", glow=1)
    return r


def partition(scale: int, is_wide: bool, damaged: bool) -> Image.Image:
    """The floor shows through whatever is blue."""
    pixels = np.array(_framed_glass(is_wide, damaged).render(scale).convert("RGBA"))
    is_glass = pixels[..., 2].astype(int) > pixels[..., 0].astype(int) + 12
    pixels[..., 3] = np.where(is_glass & (pixels[..., 2] > 110), pixels[..., 3] * GLASS_OPACITY, pixels[..., 3])
    return Image.fromarray(pixels)


def sheet(kind: int) -> Relief:
    r = Relief(24, seed=kind, ink=0.35)
    r.box(0, 0, 0, 6, 8, (PAPER, PAPER.tinted("#e8d488", "#d8c070"), PAPER)[kind], 0.2)
    for y in (-5, -2.5, 0, 2.5)[:4 - kind]:
        r.stroke([(-4, y), (4, y)], 0.35, INK, 0.7)
    if kind == 2:
        r.spot(1, 4, 2.6, 2, "#b02018", 0.8)
    return r


BREAKABLES = {
    "wood": Breakable(side_table, (WALNUT, OAK, WALNUT, GILT), 3.6),
    "cardboard": Breakable(archive_box, (CARD, PAPER, GILT), 1.6),
    "straw": Breakable(backlog, (PAPER, ROPE, PAPER), 1.4),
    "steel": Breakable(bust, (CABINET, BRONZE, CABINET), 1.7),
    "glass": Breakable(water_cooler, (FROSTED, WATER, CHROME, FROSTED), 2.2),
    "produce": Breakable(rubber_plant, (CLAY, LEAF, LEAF), 1.8, "#2c1c10"),
}
OBLONG = {"wood/wide": desk, "steel/deep": filing_cabinet, "cardboard/wide": easel}
