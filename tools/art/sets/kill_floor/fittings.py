"""What hangs on the tiled wall or stands against it, and the cover."""
from __future__ import annotations

from dataclasses import replace
from math import pi

from art.anatomy import chain, curve, hook
from art.materials import BLOOD, BRASS, ENAMEL, GUT, MEAT, RUBBER, STEEL, VOID, WOOD, Material
from art.relief import Relief

from ..bosses.kit import cleaver, knife
from ..breakables import HEIGHT, RADIUS, TIN, front_shaded, gash, square
from ..rooms import blocks
from ..rooms.cover import PILLAR_RADIUS, on_its_foot
from ..rooms.dressing import hog_head
from ..rooms.fittings import BULB
from ..rooms.model import DARK, PLATE, SOOT, WHITE, YELLOW, Model, gauge, letter, wheel

OXBLOOD = replace(ENAMEL, light="#a82428", dark="#7c181c", stained=0.04, gloss=0.6)
GLAZE = replace(WHITE, light="#dcd8d0", dark="#bcb4b0", stained=0.06)
TRAY = Material("#5884b0", "#3c608c", 0.4, 0.01, 5, stained=0.08)
HOSE = Material("#48a060", "#2c7044", 0.5, 0.01)
SLATE = Material("#30343c", "#24262c", 0.1, 0.03)
LIVER = MEAT.tinted("#8c2830", "#581420")


def strip_light() -> Model:
    r = Model(36, 16, 220)
    r.box(0, -3, 0, 15, 3.4, GLAZE, 1, 1.5)
    r.limb([(-12, 2, 3, 2.4), (12, 2, 3, 2.4)], replace(BULB, light="#f8f0d8", dark="#e0d0b0"))
    for x in (-14, 14):
        r.box(x, 1.5, 4, 1.4, 3, DARK)
    return r


def pilaster() -> Model:
    r = Model(36, 96, 221)
    r.cuboid(0, 4, 0, 16, 4, 90, OXBLOOD)
    for z in range(26, 90, 16):
        r.cuboid(0, 4.6, z, 9, 1, 8, GLAZE)
    r.cuboid(0, 8, 0, 21, 8, 12, PLATE)
    return r


def bracket() -> Model:
    r = Model(68, 40, 222)
    r.box(-23, -13, 0, 4, 13, OXBLOOD, 1.2, 1)
    r.limb(curve([(-22, -8, 2, 1.5), (-16, -20, 3, 1.5), (-3, -20, 3, 1.5), (0, -6, 3, 1.2)]), STEEL)
    return r


def hose_reel() -> Model:
    r = Model(52, 26, 223)
    for radius in (15, 11.5, 8):
        r.ring(-3, -2, 1, radius, 2, HOSE)
    wheel(r, -3, -2, 4, 9, OXBLOOD)
    r.limb(curve([(12, -2, 2, 1.8), (15, 12, 2, 1.8), (20, 12, 2, 1.8), (21, 2, 2, 1.8)]), HOSE)
    r.rod((21, 3, 2, 2.6), (21, -8, 2, 1.4), BRASS)
    return r


def chart() -> Model:
    """The cuts of a butcher."""
    r = Model(48, 26, 224)
    r.box(0, 0, 0, 19, 21, OXBLOOD)
    r.box(0, 0, 1, 17, 19, GLAZE.tinted("#f0e0b8", "#e0cc9c").clean())
    r.spot(0, -7, 4.4, 4.4, "#c04838")
    for path in ([(0, -2), (0, 7)], [(-11, 3), (0, -1), (11, 3)], [(-6, 16), (0, 6), (6, 16)]):
        r.stroke(path, 2.5, "#c04838")
    for path in ([(-4, -3), (4, -3)], [(-5, 6), (5, 6)], [(-6, -3), (-6, 5)], [(6, -3), (6, 5)]):
        r.stroke(path, 0.5, SOOT)
    letter(r, "YOU", 0, -15, 14, SOOT)
    return r


def strip_curtain() -> Model:
    r = Model(56, 56, 225)
    r.box(0, -24, -6, 23, 24, VOID)
    for index, x in enumerate(range(-18, 19, 6)):
        r.box(x, -24, index % 2, 2.8, 23, TRAY.tinted("#98b0b8", "#688890"), angle=0.12 * (index == 4))
    r.splatter(-5, -20, 11)
    for x in (-23, 23):
        r.box(x, -25, 4, 2.2, 25, PLATE)
    r.box(0, -48, 5, 25, 2.4, YELLOW)
    return r


def saws() -> Model:
    r = Model(56, 26, 226)
    r.box(0, -15, 0, 25, 2, DARK)
    for x, length in ((-19, 22), (-11, 27)):
        with r.at(x, -7, 2, pi / 2):
            knife(r, length)
    with r.at(6, -7, 2, pi / 2):
        cleaver(r, 24)
    hook(r, 18, -15, 2, 26, pi / 2)
    return r


def scales() -> Model:
    r = Model(44, 56, 227)
    r.cuboid(0, 10, 0, 34, 14, 5, PLATE)
    r.box(0, -18, 0, 3.4, 16, OXBLOOD)
    r.disc(0, -36, 2, 13, OXBLOOD)
    gauge(r, 0, -36, 10.5)
    with r.at(0, -8, 14, 0.2, 0.55):
        hog_head(r)
    return r


def tally() -> Model:
    r = Model(56, 24, 228)
    r.box(0, 0, 0, 24, 17, WOOD)
    r.box(0, 0, 1, 22, 15, SLATE)
    letter(r, "US    THEM", 0, -9, 36, "#e8e8e0")
    for x in (4, 7, 10, 13, -13):
        for y in (0, 8)[:1 + (x > 0)]:
            r.stroke([(x, y - 2.6), (x + 0.4, y + 2.6)], 0.5, "#e8e8e0")
    for y in (0, 8):
        r.stroke([(2, y + 2), (15, y - 2)], 0.5, "#e8e8e0")
    return r


def boot_rack() -> Model:
    """One pair is still occupied."""
    r = Model(56, 40, 229)
    r.cuboid(0, 8, 0, 50, 10, 4, PLATE)
    for index, x in enumerate((-19, -9, 5, 15)):
        rubber = YELLOW if index < 2 else GLAZE
        r.rod((x, -20, 8, 4), (x, -3, 8, 3.4), rubber)
        r.blob(x + 2.4, -2, 10, 5.6, 3, rubber)
        if index < 2:
            r.blob(x, -20, 12, 3.4, 1.8, MEAT)
            r.limb([(x, -21, 13, 1.2), (x, -27, 13, 1.5)], GLAZE)
    return r


def extractor() -> Model:
    r = Model(44, 24, 230)
    r.box(0, 0, 0, 18, 18, PLATE, 1, 2)
    r.carve(0, 0, 15, 15, 3, VOID)
    for blade in range(5):
        with r.at(0, 0, 0, blade * 1.257):
            r.blob(8, 0, 0, 6, 3.6, STEEL, depth=1, angle=0.5)
    r.disc(0, 0, 2, 3, OXBLOOD)
    r.splatter(8, 9, 12)
    return r


def hanging(kind: int) -> Relief:
    """From the origin: an empty hook, a pluck or a hog's head."""
    r = Relief(36, 104, seed=kind)
    chain(r, [(0, 0), (0, 15)], 2, 3, STEEL)
    hook(r, 0, 15, 9, 18 if kind == 0 else 10, pi / 2)
    if kind == 1:
        r.limb([(0, 22, 3, 1.6), (0, 30, 3, 1.8)], GUT, ribs=2)
        for hand in (-1, 1):
            r.blob(hand * 5, 36, 2, 5, 9, GUT, angle=-hand * 0.25)
        r.blob(1, 40, 6, 4, 5, LIVER)
    elif kind == 2:
        with r.at(0, 33, 0, 0.15, 0.72):
            hog_head(r)
    return r


def column() -> Model:
    r = Model(56, 82, 231)
    with on_its_foot(r, PILLAR_RADIUS):
        r.warning_band(PILLAR_RADIUS, 0, 9)
        r.drum(0, 0, 9, 43, 22.5, GLAZE)
        r.drum(0, 0, 9, 15, 22.8, OXBLOOD)
        r.mortar(22.8, (9, 15, 21, 26.5, 32, 38), 0.4, "#381418")
        r.lathe(0, 0, [(40, 22.5), (44, PILLAR_RADIUS), (47, 24)], PLATE)
        with r.level(0, 0, 47):
            r.disc(0, 0, 0, 19, WOOD)
            r.splatter(4, 4, 13)
            with r.at(-3, -2, 3, -0.5):
                cleaver(r, 18)
    return r


def dressing_table() -> Model:
    r = blocks.body(232, OXBLOOD, replace(TIN, light="#8cacd0", dark="#7490bc", stained=0.03, metal=0.15))
    with blocks.top_of(r):
        blocks.rim(r, PLATE)
    with blocks.front_of(r):
        for x in range(-25, 26, 10):
            r.box(x + 2.5, -6, 0.4, 2.4, 2.4, GLAZE.clean(), 0.4)
            r.box(x - 2.5, -1, 0.4, 2.4, 2.4, GLAZE.clean(), 0.4)
        blocks.warning_foot(r)
    return blocks.shaded(r)


def load(kind: int) -> Model:
    r = Model(40, 24, 233 + kind)
    if kind == 0:
        with r.at(0, -3, 0, -0.2, 0.68):
            hog_head(r)
    elif kind == 1:
        r.blob(-3, 0, 0, 10, 6, LIVER, lumpy=0.1)
        with r.at(-2, -12, 8, 0.7):
            knife(r, 17)
    else:
        r.limb(curve([(-10, 3, 0, 3), (-6, -5, 1, 3), (6, -5, 2, 3), (8, 3, 3, 3), (-2, 3, 4, 3), (0, -2, 6, 2.6)]),
               GUT, ribs=4)
    return r


def blood_churn(damaged: bool) -> Model:
    r = Model(40, 60, 236)
    with on_its_foot(r, RADIUS):
        r.lathe(0, 0, [(0, RADIUS), (22, RADIUS), (28, 10), (33, 12)], TIN)
        r.drum(0, 0, 8, 17, RADIUS + 0.3, OXBLOOD)
        with r.level(0, 0, 33):
            r.carve(0, 0, 9.5, 9.5, 2, BLOOD)
    letter(r, "O+", 0, -12, 10, "#f8f0e8")
    if damaged:
        gash(r, 2, -22, 1.1)
        r.splatter(3, -12, 11)
    return r


def offal_tray(damaged: bool) -> Model:
    r = square(237, TRAY)
    r.carve(0, -43, 15, 10, 2, BLOOD)
    for x, y, meat in ((-7, -46, LIVER), (6, -47, GUT), (-4, -39, GUT), (8, -39, MEAT))[damaged:]:
        r.blob(x, y, r.top(x, y), 7, 4.6, meat, lumpy=0.15)
    with r.front(0, 0, HEIGHT / 2):
        for y in (-9, 0, 9):
            r.box(0, y, 0.4, 7, 1.6, RUBBER, corner=1.4)
            r.box(0, y + 4.4, 0.6, 18, 0.6, TRAY.tinted("#284464", "#203850"))
    if damaged:
        gash(r, -6, -16, 1.4)
    return front_shaded(r)


ON_THE_WALL = (strip_light, pilaster, bracket, hose_reel, chart, strip_curtain, saws, scales, tally, boot_rack,
               extractor)
