"""What hangs on the barn's wall or stands against it, and its cover."""
from __future__ import annotations

from dataclasses import replace
from random import Random

from art.anatomy import curve, eye
from art.figure.rig import Figure
from art.materials import BRASS, CLOTH, ENAMEL, IRON, ROPE, STEEL, VOID, WOOD, Material
from art.relief import Relief

from ..breakables import HEIGHT, RADIUS, STRAW, front_shaded, gash, square, stalks
from ..rooms import blocks
from ..rooms.cover import CONCRETE, PILLAR_RADIUS, PLANK, on_its_foot
from ..rooms.dressing import hog_head
from ..rooms.fittings import BULB
from ..rooms.model import DARK, PLATE, SOOT, Model, letter
from .beasts import COATS, cow_face, steer_skull

TIMBER = replace(WOOD, light="#8c6840", dark="#5c4028")
WHITEWASH = replace(WOOD, light="#e8e0c8", dark="#b8ac90", fibre=0.5)
BARN_RED = replace(WOOD, light="#b84430", dark="#883024", fibre=0.4)
SACKING = Material("#d8c8a0", "#b09c74", 0.02, 0.12, 0.9)
GRAIN = Material("#f0b840", "#c88820", 0.2, 0.3, 0.8)
FEATHERS = Material("#fff8ec", "#dcd0c0", 0.05, 0.1, 1.5)


def lantern() -> Model:
    r = Model(28, 22, 120)
    r.ring(0, -11, 0, 3.4, 0.8, IRON)
    r.blob(0, 2, 2, 6, 7, BULB)
    r.plate([(-8, -3), (-3, -9), (3, -9), (8, -3)], 7, DARK, 2)
    r.box(0, 9, 7, 6.5, 1.8, DARK)
    for x in (-6, 6):
        r.limb(curve([(x, -3, 8, 0.6), (x * 1.25, 3, 8, 0.6), (x * 0.9, 8, 8, 0.6)]), DARK)
    return r


def pilaster() -> Model:
    r = Model(36, 96, 121)
    r.cuboid(0, 4, 0, 16, 4, 90, TIMBER)
    for z in (22, 76):
        r.cuboid(0, 5, z, 17, 1, 4, IRON)
        r.studs([(x, 5, z + 2) for x in (-5, 5)])
    r.cuboid(0, 8, 0, 22, 8, 11, CONCRETE)
    return r


def bracket() -> Model:
    r = Model(68, 40, 122)
    r.box(-23, -13, 0, 4.5, 14, TIMBER, 1.2, 1)
    r.limb([(-22, -4, 2, 1.8), (-9, -21, 3, 1.8)], TIMBER)
    r.box(-10, -22, 3, 15, 2.4, TIMBER)
    r.limb([(0, -22, 2, 0.9), (0, -13, 2, 0.9)], IRON)
    return r


def half_door(r: Relief, top: float) -> None:
    r.box(0, -25, -6, 21, 25, VOID)
    for x in (-22, 22):
        r.box(x, -25, 2, 2.2, 25, WHITEWASH)
    r.box(0, -49, 3, 24, 2.2, WHITEWASH)
    r.box(0, -top / 2, 4, 21, top / 2, BARN_RED)
    for lean in (-1, 1):
        r.limb([(-19, -top / 2 - lean * (top / 2 - 3), 5, 1.4), (19, -top / 2 + lean * (top / 2 - 3), 5, 1.4)],
               WHITEWASH)
    r.box(0, -top, 6, 21, 1.8, WHITEWASH)


def stall() -> Figure:
    f = Figure(112, scale=4)
    half_door(f, 19)
    with f.at(0, -29, 6, 0.12, 0.85):
        cow_face(f, COATS[0])
    return f


def sty() -> Model:
    r = Model(56, 56, 123)
    half_door(r, 16)
    for x, y, lean in ((-9, -25, -0.2), (10, -28, 0.25)):
        with r.at(x, y, 3, lean, 0.55):
            hog_head(r)
    return r


def field_gate() -> Model:
    """Something waits behind it."""
    r = Model(60, 56, 124)
    r.box(0, -24, -6, 24, 24, VOID)
    for x, y in ((-12, -36), (9, -27), (-4, -17)):
        for hand in (-3, 3):
            r.spot(x + hand, y, 1.6, 1.1, "#ffd890", glow=1)
    for y in range(-41, 0, 9):
        r.limb([(-24, y, 2, 1.4), (24, y, 2, 1.4)], PLATE)
    r.limb([(-23, -5, 4, 1.3), (23, -41, 4, 1.3)], PLATE)
    for x in (-25, 25):
        r.box(x, -25, 5, 2.6, 25, TIMBER)
    return r


def trough() -> Model:
    r = Model(60, 50, 125)
    r.pipe([(14, 0, 16), (14, 0, 38), (6, 2, 41), (4, 4, 33)], 2.2, IRON, bent=True)
    r.cuboid(0, 10, 0, 50, 14, 15, PLATE, corner=2)
    with r.level(0, 3, 16.5):
        r.box(0, 0, 0, 22, 4.6, Material("#487c88", "#2c5460", 1, 0.03), corner=2)
    r.studs([(x, 10, z) for x in (-21, 0, 21) for z in (4, 11)])
    return r


def forks() -> Model:
    r = Model(56, 26, 126)
    r.box(0, 6, 0, 24, 2, TIMBER)
    for x in (-14, 2):
        r.limb([(x, -6, 2, 1.3), (x, 22, 2, 1.3)], PLANK)
        for tine in (-5, 0, 5):
            r.limb(curve([(x, -5, 2, 1), (x + tine, -10, 2, 0.9), (x + tine, -22, 2, 0.5)]), STEEL)
    r.limb([(17, -10, 2, 0.9), (17, 20, 2, 0.9)], IRON)
    r.ring(17, -15, 2, 4.6, 1.2, replace(BULB, light="#ff9030", dark="#e04818"))
    r.splatter(2, -18, 7)
    return r


def manger() -> Model:
    r = Model(56, 24, 127)
    r.plate(curve([(-21, -8), (-10, -16), (9, -17), (21, -8), (13, 13), (-13, 13)], closed=True), 0, STRAW, 5, puff=3)
    stalks(r, Random(2), 50, 16, -16, 8)
    for x in range(-21, 22, 7):
        r.limb([(x, -6, 6, 0.8), (x * 0.6, 14, 4, 0.8)], DARK)
    r.limb([(-23, -6, 7, 1.2), (23, -6, 7, 1.2)], DARK)
    return r


def rosettes() -> Model:
    r = Model(52, 24, 128)
    r.box(0, 0, 0, 22, 18, TIMBER)
    letter(r, "BEST IN PIE", 0, -11.5, 38, "#f0e4c0")
    for x, colour in ((-13, "#3868c8"), (0, "#e8c030"), (13, "#38a058")):
        ribbon = CLOTH.tinted(colour, colour).clean()
        for lean in (-1, 1):
            r.limb([(x, 3, 1, 1.4), (x + lean * 3, 15, 1, 1.6)], ribbon, flat=0.3)
        r.blob(x, 1, 2, 5.4, 5.4, ribbon, depth=1.5, lumpy=0.15)
        r.disc(x, 1, 4, 2.4, BRASS)
    return r


def trophy() -> Model:
    r = Model(56, 24, 129)
    r.plate(curve([(-12, -13), (12, -13), (11, 8), (0, 20), (-11, 8)], closed=True), -2, TIMBER, 2)
    with r.at(scale=1.1):
        steer_skull(r)
    return r


def hanging(kind: int) -> Relief:
    """From the origin: a cowbell, a lasso or a plucked fowl."""
    r = Relief(32, 100, seed=kind)
    r.limb([(0, 0, 0, 0.9), (0, 16, 0, 0.9)], ROPE)
    if kind == 0:
        r.blob(0, 33, 0, 2, 2, IRON)
        r.plate([(-4.5, 16), (4.5, 16), (7.5, 31), (-7.5, 31)], 1, BRASS, 3, puff=2.5)
    elif kind == 1:
        for turn in range(3):
            r.ring(turn - 1, 27 + turn, turn, 7, 1.2, ROPE, ry=12)
    else:
        skin = FEATHERS.tinted("#f0d0a8", "#d8a880")
        r.limb([(0, 24, 0, 3), (1, 38, 0, 1.6), (2, 41, 0, 2.6)], skin)
        r.blob(0, 23, 1, 7, 9, skin)
        r.blob(2, 44, 1, 2.2, 1.8, ENAMEL)
    return r


def hitching_post() -> Model:
    r = Model(56, 82, 130)
    with on_its_foot(r, PILLAR_RADIUS):
        r.warning_band(PILLAR_RADIUS, 0, 9)
        r.drum(0, 0, 9, 46, 23, replace(TIMBER, light="#a87c4c", dark="#785430", glow=0.1))
        for z in (12, 15.5):
            r.hoop(0, 0, z, 23, 1.8, ROPE)
        r.drum(0, 0, 41, 45, 24, IRON)
        r.drum(0, 0, 45, 47, 22.5, PLANK.tinted("#e0bc84", "#c8a068"))
        with r.level(0, 0, 47):
            for radius in (5, 11, 17):
                r.ring(0, 0, 0, radius, 0.5, TIMBER)
            r.groove([(2, 1), (12, 6), (20, 7)], 0.9, 1, VOID)
        with r.upright(0, 26, 32, 0.95):
            steer_skull(r)
    return r


def pen_wall() -> Model:
    r = blocks.body(131, BARN_RED, replace(TIMBER, light="#94785c", dark="#7c6248", fibre=0.3))
    with blocks.top_of(r):
        for y in range(-blocks.HALF_REPEAT, blocks.HALF_REPEAT + 1, 10):
            r.stroke([(-27, y), (27, y)], 0.5, "#382414", 0.8)
        blocks.rim(r, PLANK.tinted("#b89868", "#98784c"))
    with blocks.front_of(r):
        for y in (-6, 4):
            r.box(0, y, 0, 30, 2.8, WHITEWASH.clean())
        for x in (-20, 20):
            r.box(x, -2, 1.5, 3.2, 15, WHITEWASH.clean())
        blocks.warning_foot(r)
    return blocks.shaded(r)


def hen(r: Relief) -> None:
    r.plate([(-5, -3), (-13, -11), (-11, 0)], 0, FEATHERS, 2)
    r.blob(-1, 0, 1, 9, 7, FEATHERS)
    r.blob(6, -13, 2, 3, 2, ENAMEL.clean(), lumpy=0.3)
    r.limb([(4, -2, 3, 4), (6, -8, 4, 3.6)], FEATHERS, 1)
    r.plate([(9, -9.5), (13.5, -7.5), (9, -6)], 5, GRAIN, 0.5)
    eye(r, 6.6, -8.6, 1.6)


def load(kind: int) -> Model:
    r = Model(40, 24, 132 + kind)
    if kind == 0:
        hen(r)
    elif kind == 1:
        for turn in range(3):
            r.hoop(0, 0, turn * 2, 11 - turn * 0.6, 1.7, ROPE)
    else:
        r.lathe(0, 4, [(0, 6.5), (12, 8.5)], PLATE)
        r.blob(*r.seen(0, 4, 12.5), 7, 4.4, GRAIN, depth=1.5)
    return r


def hen_coop(damaged: bool) -> Model:
    r = square(135, PLANK)
    for y in (-52, -45, -38):
        r.groove([(-16, y), (16, y)], 1.3, 1, VOID)
    with r.front(0, 0, HEIGHT / 2):
        r.box(0, 0, 0.4, 15, 11, VOID)
        with r.at(-2, 7, 0.5, scale=1.1):
            hen(r)
        for x in (-11, -3.5, 11)[damaged:]:
            r.box(x, 0, 10, 1.3, 12, PLANK)
    if damaged:
        gash(r, 3, -44, 1.5)
    return front_shaded(r)


def feed_sack(damaged: bool) -> Model:
    r = Model(40, 60, 136)
    r.plate(curve([(-RADIUS + 2, -2), (-RADIUS, -18), (-10, -35), (0, -39), (10, -35), (RADIUS, -18), (RADIUS - 2, -2),
                   (0, -1)], closed=True), 0, SACKING, 11, puff=8)
    r.plate([(-3, -37), (-9, -48), (-2, -46), (2, -49), (9, -47), (3, -37)], 2, SACKING, 3, puff=2)
    r.limb([(-5, -38, 6, 1.3), (5, -38, 6, 1.3)], ROPE)
    r.fill([(-14, -26), (14, -26), (15, -13), (-15, -13)], "#2c7048", 0.9)
    letter(r, "FEED", 0, -19.5, 20, "#f8f0d0")
    if damaged:
        r.stroke([(-7, -12), (-1, -9), (6, -12)], 1.2, SOOT)
        r.blob(0, -5, 6, 6, 4, GRAIN, lumpy=0.2)
    return r


ON_THE_WALL = (lantern, pilaster, bracket, stall, sty, field_gate, trough, forks, manger, rosettes, trophy)
