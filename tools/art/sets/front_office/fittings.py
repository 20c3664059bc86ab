"""What hangs on the panelling or stands against it, and the cover that cannot be broken."""
from __future__ import annotations

from dataclasses import replace
from math import cos, sin

from art.anatomy import curve
from art.materials import BRASS, CLOTH, ENAMEL, GUT, LEATHER, RUBBER, SKIN, STEEL, VOID, WOOD, Material
from art.relief import Relief

from ..rooms import blocks
from ..rooms.cover import PILLAR_RADIUS, on_its_foot
from ..rooms.fittings import BULB
from ..rooms.model import DARK, SOOT, Model, letter

WALNUT = replace(WOOD, light="#a06034", dark="#744022", gloss=0.4, fibre=0.4)
OAK = replace(WOOD, light="#d09c58", dark="#b07c40", gloss=0.3, fibre=0.3)
MARBLE = Material("#ece4d0", "#ccc4b0", 0.5, 0.0, 5, stain="#70786c", veins=0.4, glow=0.12, patch=12)
PAPER = Material("#f0e8cc", "#dcd0b0", 0.02, 0.01, 6, glow=0.1)
LAMP_GLASS = Material("#48d080", "#209858", 1, 0, glow=0.45)
CANVAS = Material("#385058", "#203038", 0.05, 0.02, 8)
GILT = replace(BRASS, metal=0.35, glow=0.12)
PIG = SKIN.tinted("#f8b8a0", "#e09484").clean()
INK = "#282838"


def founder(r: Relief, skin: Material = PIG, cloth: Material = RUBBER) -> None:
    """Head and shoulders, 30 wide and 40 tall: a boar in a top hat."""
    r.blob(0, 15, 0, 15, 6.5, cloth, depth=2)
    r.plate([(-4, 10), (4, 10), (0, 20)], 2.5, PAPER if skin is PIG else skin, 0.5)
    for hand in (-1, 1):
        r.plate([(hand * 6, -5), (hand * 15, -8), (hand * 12, 2)], 2, skin, 1.5)
    r.blob(0, 3, 2, 11, 9.5, skin, depth=5)
    r.blob(0, 5.4, 6, 4.8, 3.5, GUT if skin is PIG else skin, depth=3)
    r.box(0, -13, 6, 6.5, 7, cloth, 1.5, 1)
    r.box(0, -8, 7, 6.6, 1.4, ENAMEL.clean() if skin is PIG else skin, 0.4)
    r.box(0, -5.6, 8, 10.5, 1.3, cloth, 0.8, 1)
    for hand in (-1, 1):
        r.spot(hand * 1.8, 5.4, 0.9, 1.4, SOOT)
        r.spot(hand * 4.8, -0.4, 1.3, 1.3, SOOT)
        r.limb([(hand * 5.4, 9.5, 6, 1.1), (hand * 7.6, 5.4, 7, 0.4)], PAPER if skin is PIG else skin)
    r.ring(4.8, -0.4, 7, 3, 0.6, GILT)


def frame(r: Relief, half_width: float, half_height: float, picture: Material = CANVAS, edge: Material = GILT) -> None:
    r.box(0, 0, -1, half_width, half_height, edge, 1.6, 1)
    r.box(0, 0, 0.2, half_width - 3, half_height - 3, picture, 0.2)


def portrait() -> Model:
    r = Model(48, 26, 710)
    frame(r, 18, 22)
    with r.at(0, 0, 1, scale=0.88):
        founder(r)
    return r


def showpiece() -> Model:
    r = Model(108, 26, 711)
    frame(r, 50, 22, WALNUT)
    with r.at(0, 0, 1, scale=0.92):
        founder(r)
    letter(r, "OUR", -31, -6, 21, "#f8dc88")
    letter(r, "FOUNDER", -31, 8, 29, "#f8dc88")
    letter(r, "ONE OF", 31, -6, 27, "#f8dc88")
    letter(r, "US", 31, 8, 14, "#f8dc88")
    return r


def sconce() -> Model:
    r = Model(28, 20, 712)
    r.blob(0, 8, 0, 4, 6, GILT)
    r.limb([(0, 8, 3, 1.3), (0, 0, 4, 1.3)], GILT)
    r.plate([(-5, -10), (5, -10), (10, 3), (-10, 3)], 5, BULB, 3, puff=2)
    for y, half in ((-10, 5), (3, 10)):
        r.limb([(-half, y, 8, 0.8), (half, y, 8, 0.8)], GILT)
    return r


def pilaster() -> Model:
    r = Model(36, 96, 713)
    r.cuboid(0, 4, 0, 18, 4, 90, WALNUT)
    for x in (-5, 0, 5):
        r.stroke([(x, -12), (x, -74)], 0.7, "#381c10", 0.8)
    r.cuboid(0, 6, 76, 22, 4, 4, GILT)
    r.cuboid(0, 8, 0, 23, 8, 11, MARBLE)
    return r


def bracket() -> Model:
    r = Model(68, 40, 714)
    r.blob(-23, 0, 0, 4.5, 11, GILT)
    r.limb(curve([(-22, 4, 3, 1.5), (-15, 3, 3, 1.4), (-9, 14, 3, 1.3), (0, 12, 3, 1.2)]), GILT)
    return r


def sales_chart() -> Model:
    r = Model(56, 22, 715)
    frame(r, 24, 18, PAPER, WALNUT)
    for y in (-8, 0, 8):
        r.stroke([(-19, y), (19, y)], 0.3, "#7890a0")
    r.stroke([(-18, 11), (-10, 5), (-4, 8), (4, -3), (9, 0), (17, -13)], 1.2, "#c02018")
    r.splatter(16, -13, 7, amount=0.5)
    return r


def punch_clock() -> Model:
    r = Model(56, 26, 716)
    r.box(-10, 0, 0, 13, 22, OAK, 1.4, 3)
    r.disc(-10, -8, 2, 11, GILT)
    r.spot(-10, -8, 9, 9, "#f8f0d8", glow=0.4)
    r.stroke([(-14, -11), (-10, -8), (-9, -16)], 0.8, SOOT)
    r.box(-10, 12, 2, 8, 4, DARK)
    r.box(15, 0, 0, 8, 20, DARK)
    for y in range(-14, 16, 7):
        r.box(15, y, 2, 5.6, 2.4, PAPER, 0.3)
    return r


def employee_of_the_month() -> Model:
    r = Model(52, 26, 717)
    frame(r, 20, 22, PAPER, WALNUT)
    letter(r, "EMPLOYEE", 0, -13, 30, INK)
    letter(r, "OF THE MONTH", 0, 14.5, 31, INK)
    r.limb(curve([(-10, -3, 1, 3), (-4, 4, 1, 3.6), (4, 4, 1, 3.6), (10, -3, 1, 3)]),
           GUT.tinted("#c86040", "#98402c").clean())
    return r


def blinds() -> Model:
    """Somebody is looking through them."""
    r = Model(56, 26, 718)
    frame(r, 24, 21, VOID, OAK)
    for y in (-15, -11, -7, 3, 7, 11, 15):
        r.box(0, y, 1, 20.5, 1.6, PAPER.tinted("#c8c4a8", "#b0ac90"), 0.8)
    for x in (-5, 5):
        r.spot(x, -2, 2.6, 1.7, "#ffd890", glow=1)
    return r


def safe() -> Model:
    r = Model(52, 52, 719)
    paint = replace(ENAMEL, light="#486078", dark="#344858", stained=0.03)
    r.cuboid(0, 10, 0, 38, 12, 40, paint, corner=2)
    with r.front(0, 10, 20):
        r.box(0, 0, 1, 15, 16, paint, 1.4, 2)
        r.disc(-3, -3, 3, 6.5, GILT)
        r.disc(-3, -3, 4.5, 3, DARK)
        r.limb([(9, -4, 3, 1.3), (9, 7, 3, 1.3)], GILT)
    r.stroke([(-8, 2), (-8, 6)], 1.4, "#8e0c16")
    return r


def bookcase() -> Model:
    r = Model(56, 56, 720)
    r.box(0, -23, 0, 24, 25, WALNUT)
    for shelf in range(3):
        y = -39 + shelf * 15
        r.box(0, y, 1, 21, 6.2, VOID, 0.1)
        for place in range(8):
            colour = ("#a83828", "#c8a050", "#386890", "#407850")[(place * 3 + shelf + place // 3) % 4]
            short = (place * 5 + shelf) % 3 * 0.7
            r.box(place * 5 - 17.5, y + short, 2, 2.2, 6 - short, LEATHER.tinted(colour, colour), 0.8)
    return r


def pneumatic_post() -> Model:
    r = Model(52, 56, 721)
    for x, drop in ((-14, -20), (0, -12), (14, -24)):
        r.limb([(x, -50, 0, 3.6), (x, drop, 0, 3.6)], GILT)
        r.box(x, -40, 4, 4.8, 1.4, DARK)
        r.disc(x, drop, 4, 6, GILT)
        r.spot(x, drop, 4, 4, SOOT)
    r.box(1, -8, 6, 3.4, 5, PAPER, 0.3, angle=-0.3)
    return r


def hanging(kind: int) -> Relief:
    """From the origin: a coat and bowler, an umbrella or a tie."""
    r = Relief(32, 100, seed=kind)
    r.blob(0, 6, 0, 2, 2, GILT)
    if kind == 0:
        r.plate(curve([(-4, 10), (4, 10), (10, 18), (10, 44), (-10, 44), (-10, 18)], closed=True), 0,
                CLOTH.tinted("#b09868", "#8c7448"), 4, puff=3)
        r.stroke([(0, 16), (1, 43)], 0.5, SOOT)
        r.blob(0, 8, 4, 6, 6, RUBBER)
        r.box(0, 12, 9, 9, 1.3, RUBBER, corner=1)
    elif kind == 1:
        r.limb(curve([(-4, 9, 2, 1.2), (-2, 4, 2, 1.2), (1, 6, 2, 1.2), (1, 18, 2, 1)]), OAK)
        r.limb([(1, 19, 2, 4.4), (1, 44, 2, 0.8)], RUBBER.tinted("#4c5878", "#303850"))
    else:
        r.ring(0, 13, 1, 4, 1, ENAMEL, ry=7)
        r.plate([(-2, 20), (2, 20), (4, 38), (0, 43), (-4, 38)], 1, ENAMEL.clean(), 1)
    return r


def column() -> Model:
    r = Model(56, 82, 722)
    with on_its_foot(r, PILLAR_RADIUS):
        r.drum(0, 0, 0, 7, PILLAR_RADIUS, RUBBER)
        r.hoop(0, 0, 8, 22.6, 2, GILT)
        r.drum(0, 0, 7, 41, 22, MARBLE)
        for flute in range(1, 10):
            x, y = 22 * cos(flute * 0.314), 22 * sin(flute * 0.314)
            r.stroke([r.seen(x, y, z) for z in (13, 36)], 0.4 + 0.7 * sin(flute * 0.314), "#686058", 0.6)
        r.lathe(0, 0, [(39, 22), (43, PILLAR_RADIUS), (45, PILLAR_RADIUS)], GILT)
        r.drum(0, 0, 45, 47, 24, MARBLE)
        with r.level(0, 0, 47.5):
            r.ring(0, 0, 0, 17, 0.8, GILT)
            r.blob(0, 0, 0, 10, 9, GILT, depth=1.5)
            for x in (-3.8, 3.8):
                r.spot(x, 0, 1.9, 3.8, SOOT)
    return r


def board_table() -> Model:
    r = blocks.body(723, WALNUT, replace(OAK, light="#b88448", dark="#a47038", fibre=0.12))
    with blocks.top_of(r):
        for hand in (-1, 1):
            r.stroke([(-24, hand * 22.5), (24, hand * 22.5)], 0.8, "#5c3418", 0.8)
            r.stroke([(hand * 24, -22.5), (hand * 24, 22.5)], 0.8, "#5c3418", 0.8)
    with blocks.front_of(r):
        for x in (-20, 0, 20):
            r.box(x, -1, -3.6, 7.5, 9, WALNUT.tinted("#b87440", "#905028"), 1.6, 1)
        r.box(0, 14, -3, 30, 2.4, GILT)
    return blocks.shaded(r)


def desk_lamp(r: Relief) -> None:
    r.blob(0, 5, 0, 5.5, 2.8, GILT)
    r.limb([(0, 4, 2, 1), (0, -5, 2, 1)], GILT)
    r.limb([(-5, -6, 4, 3.4), (5, -6, 4, 3.4)], LAMP_GLASS)
    r.stroke([(-6, -3), (6, -3)], 0.7, "#fff4c0", glow=1)


def typewriter(r: Relief) -> None:
    r.box(0, -8, 0, 6, 5, PAPER, 0.3)
    r.plate([(-8, -3), (8, -3), (10, 7), (-10, 7)], 1, RUBBER, 1.5)
    r.limb([(-10, -3, 3, 1.5), (10, -3, 3, 1.5)], STEEL.clean())
    for y in (1.6, 4.6):
        for x in range(-6, 7, 3):
            r.spot(x, y, 0.9, 0.9, "#f0e8d0", glow=0.4)


def telephone(r: Relief) -> None:
    red = ENAMEL.clean()
    r.plate([(-4, -4), (4, -4), (7.5, 6), (-7.5, 6)], 0, red, 2)
    r.limb(curve([(-8, -2.5, 3, 2.6), (-5, -5.5, 3, 1.6), (5, -5.5, 3, 1.6), (8, -2.5, 3, 2.6)]), red)
    r.disc(0, 1.6, 2, 3, PAPER, hole=1)


def paperwork(r: Relief) -> None:
    for index, turn in enumerate((0.3, -0.25, 0.05)):
        r.box(0, 2 - index * 1.6, index, 8, 5.6, PAPER, 0.3, angle=turn)
    for y in (-4, -1.5, 1):
        r.stroke([(-5, y), (5, y + 0.5)], 0.35, INK, 0.7)


def roast(r: Relief) -> None:
    """A working lunch."""
    r.blob(0, 3, 0, 12, 6.5, STEEL.clean(), depth=1)
    r.limb([(3, -1, 3, 1.3), (11, -6, 3, 1.6)], PAPER)
    r.blob(-2, 0, 2, 7.5, 5.4, GUT.tinted("#c86838", "#984424").clean())


def load(kind: int) -> Model:
    r = Model(40, 24, 724 + kind)
    with r.at(scale=1.2):
        (desk_lamp, paperwork, telephone, typewriter, roast)[kind](r)
    return r


ON_THE_WALL = (sconce, pilaster, bracket, showpiece, portrait, sales_chart, punch_clock, employee_of_the_month, blinds,
               safe, bookcase, pneumatic_post)
