"""What hangs on a wall. Each has its origin in its middle."""
from __future__ import annotations

from math import cos, sin, tau
from random import Random

from art.anatomy import curve
from art.materials import MEAT, ROPE, Material
from art.relief import Relief

from ..front_office import fittings as front_office
from ..front_office.fittings import GILT, INK, PAPER, PIG
from ..rooms import model
from ..rooms.model import SOOT, Model, gauge, letter, stripes
from .stuffs import ALLOY, BIRCH, CHARCOAL, CREAM, DULL_STEEL, FOLIAGE, RED, SHADOW, TIMBER, lit, matt, patch, writing

VIEWS = 3


def _board(width: int, height: int, face: Material, edge: Material) -> Model:
    r = Model(width + 4, height // 2 + 2, width)
    r.box(0, 0, 0, width / 2 - 1, height / 2 - 1, edge, 0.8, 1)
    r.box(0, 0, 0.7, width / 2 - 2.8, height / 2 - 2.8, face, 0.1)
    return r


def _pig(r: Relief, colour: str, glow: float = 0) -> None:
    """From the side, 30 long."""
    for x, y, rx, ry in ((-1, 0, 11, 6.5), (9, -0.5, 5, 4.6), (14, 0.6, 2, 2.2), (8, -5, 1.6, 2.4)):
        r.spot(x, y, rx, ry, colour, glow=glow)
    for leg in (-8, -4.5, 3, 6.5):
        r.stroke([(leg, 3), (leg, 8)], 1.2, colour, glow=glow)
    r.stroke([(-11, -2), (-14, -4), (-13, -6)], 0.6, colour, glow=glow)


def window(view: int) -> Model:
    """It is a lovely day, and the works can be seen."""
    r = _board(92, 54, lit("#70a4d0"), CREAM)
    patch(r, 0, 8, 43, 16, "#b0ccd4", 0.45, 0.6)
    for x, y, width in ((view * 22 - 26, -6, 12), (view * 22 - 17, -9, 8), (30 - view * 27, 1, 9)):
        r.spot(x, y, width, 3.4, "#e8ecf0", glow=0.45)
    r.fill([(-43, 24), *((x, 13 + 3 * sin(x / 17 + view * 2)) for x in range(-43, 44, 2)), (43, 24)], "#608c58",
           glow=0.4)
    if view == 1:
        patch(r, 18, 13, 15, 6, "#585868", 0.4)
        for x in (10, 18):
            patch(r, x, 2, 1.8, 8, "#585868", 0.4)
            r.spot(x + 6, -9, 7, 2.6, "#a88088", 0.8, glow=0.4)
    for slat in range(3 + view * 2):
        r.box(0, -22.5 + slat * 2.6, 2, 43, 1, CREAM, 0.4, angle=0.05 * (view == 2 and slat == 6))
    r.box(0, 0, 1.2, 1.2, 25, CREAM, 0.5)
    r.box(0, 25.5, 3, 46.5, 1.8, CREAM, 0.8)
    return r


def clock() -> Model:
    r = Model(30, 15, 40)
    r.disc(0, 0, 0, 12, CHARCOAL)
    r.spot(0, 0, 10, 10, "#f4f0e0", glow=0.3)
    for hour in range(12):
        r.spot(8.2 * cos(hour * tau / 12), 8.2 * sin(hour * tau / 12), 0.6, 0.6, SOOT)
    r.stroke([(2.8, 4.4), (0, 0), (-1.6, -7.4)], 0.75, SOOT)
    return r


def teamwork() -> Model:
    r = _board(26, 32, matt("#305880", "#284868"), CHARCOAL)
    r.spot(0, -3, 8, 8, "#f0b858")
    with r.at(0, -3, scale=0.56):
        _pig(r, "#201828")
    letter(r, "AIM HIGH", 0, 9.4, 19, "#f0ecdc")
    return r


def chart() -> Model:
    r = _board(40, 30, PAPER, ALLOY)
    for bar, height in enumerate((9, 8, 6.5, 4, 1.5)):
        patch(r, bar * 6.4 - 12.8, 10 - height, 2.2, height, "#c03830" if bar > 2 else "#4878a8")
    letter(r, "MORALE", 8, -8, 16, INK)
    return r


def founder() -> Model:
    return front_office.portrait()


def notices() -> Model:
    r, dice = _board(56, 30, matt("#a87c4c", "#946838"), TIMBER), Random(5)
    for place, colour in enumerate(("#f0e8d0", "#f0d868", "#f0e8d0", "#e8a0a8", "#a8d0e0")):
        with r.at(place * 9.6 - 19, dice.uniform(-4, 4), 1 + place * 0.2, dice.uniform(-0.15, 0.15)):
            r.box(0, 0, 0, 4.8, 6.4, matt(colour, colour), 0.1)
            writing(r, 0, -2, 3, 3)
            r.spot(0, -5, 0.9, 0.9, "#d02020")
    return r


def fire_point() -> Model:
    """Somebody has taken the extinguisher."""
    r = _board(30, 30, RED, RED)
    letter(r, "FIRE", 0, -8.4, 13, "#f8f0e0")
    r.stroke([(0, 1), (0, 9)], 3.6, "#601414")
    r.stroke([(-2, -3), (4, -3)], 0.8, "#601414")
    r.box(0, 3, 1, 5.4, 1, ALLOY, 0.4)
    return r


def crest() -> Model:
    r = Model(56, 28, 41)
    for _ in r.mirrored(across_x=True):
        for leaf in range(7):
            turn = 1.3 - leaf * 0.33
            r.blob(21 * cos(turn), 20 * sin(turn), 0, 4.4, 2.2, GILT, angle=turn + 2)
    shield = [(-15, -16), (15, -16), (15, 4), (9, 14), (0, 19), (-9, 14), (-15, 4)]
    r.plate(shield, 1, GILT, 1.5)
    r.fill([(x * 0.85, y * 0.85) for x, y in shield], "#284c3c")
    with r.at(0, -4, scale=0.72):
        _pig(r, "#f0d890")
    r.stroke([(-4, 8), (-1, 11), (5, 5)], 1.1, "#f0d890")
    for x in (-7, 0, 7):
        r.plate([(x - 4, -17), (x * 1.3, -25), (x + 4, -17)], 2, GILT)
    return r


def now_serving() -> Model:
    r = _board(64, 30, SHADOW, CHARCOAL)
    letter(r, "NOW", -15, -5.5, 15, "#e0dcc8")
    letter(r, "SERVING", -15, 5, 26, "#e0dcc8")
    patch(r, 15, 0, 13, 10.5, "#ff4830", 1)
    letter(r, "003", 15, 0, 21, "#300808")
    return r


def neon() -> Model:
    r = _board(170, 44, matt("#302038", "#281830"), CHARCOAL)
    r.spot(0, 0, 82, 19, "#e03890", 0.45, 1, glow=1)
    with r.at(-60, -1, scale=1.15):
        _pig(r, "#78f0e0", 1)
    letter(r, "MEAT, BUT MORE", 18, 0, 108, "#ffe0f0")
    return r


def screen() -> Model:
    r = _board(72, 42, lit("#284878"), SHADOW)
    letter(r, "Q3: LEANER", -10, -11, 40, "#ffffff")
    writing(r, -14, 0, 15, 4, "#c0d8f0", 3.6)
    r.spot(19, 5, 10, 10, "#f09898", glow=0.8)
    r.fill([(19, 5), (19, -5), (26, -2.4), (29, 4)], "#f8f0d8", glow=0.8)
    return r


def gauges() -> Model:
    r = _board(52, 28, DULL_STEEL, CHARCOAL)
    for x in (-15, 0, 15):
        gauge(r, x, -2.5, 6.4)
        r.spot(x, 8, 1.6, 1.6, "#f04030" if x > 0 else "#50f080", glow=1)
    return r


def fuse_box() -> Model:
    r = _board(30, 30, DULL_STEEL, DULL_STEEL)
    r.fill([(-3, -9), (5, 5), (-11, 5)], "#f0c828")
    r.stroke([(-2, -4), (-4.4, 0.4), (-1.6, 0.4), (-3.6, 4)], 0.6, SOOT)
    r.limb([(9, 4, 1, 1), (9, -4, 3, 1)], CHARCOAL)
    r.blob(9, -5, 3, 2, 2, RED)
    return r


def warning() -> Model:
    r = Model(32, 15, 42)
    r.plate([(0, -12), (13, 11), (-13, 11)], 0, matt("#f0c828", "#e0b420"), 0.5)
    for turn in range(3):
        r.ring(3.2 * sin(turn * tau / 3), 3.6 - 3.2 * cos(turn * tau / 3), 0.4, 3, 0.7, SHADOW)
    return r


def blast_door() -> Model:
    """Dented from the other side."""
    r = _board(120, 76, CHARCOAL, CHARCOAL)
    stripes(r, 0, 0, 58, 36)
    r.box(0, 3, 1, 50, 34, DULL_STEEL, 2, 5)
    r.stroke([(0, -31), (0, -8), (8, -2), (8, 10), (0, 16), (0, 37)], 0.9, SOOT)
    for x, y, radius in ((28, 14, 10), (20, -14, 7), (37, -6, 6)):
        r.carve(x, y, radius, radius * 0.85, -4)
    model.wheel(r, -24, 12, 4, 12, RED)
    letter(r, "LEVEL 5", -25, -17, 34, "#e8e4d0")
    return r


def chalkboard() -> Model:
    r = _board(60, 32, matt("#303834", "#282e2c"), TIMBER)
    letter(r, "KALE AND MARROW", 0, -7, 48, "#f0ecd8")
    writing(r, -10, 2, 13, 3, "#a8d0a0", 3.4)
    letter(r, "£9", 16, 5.4, 11, "#f8c868")
    return r


def hams() -> Model:
    r = Model(88, 24, 43)
    r.limb([(-40, -19, 0, 1.5), (40, -19, 0, 1.5)], CHARCOAL)
    for x in (-29, 0, 29):
        r.limb([(x, -19, 1, 0.7), (x, -10, 1, 0.7)], ROPE)
        r.limb([(x, -10, 1, 2), (x, -2, 1, 4.4), (x + 1, 10, 1, 8.6)], MEAT.tinted("#b86038", "#803820"), flat=0.6)
        for y in (1, 7, 13):
            r.stroke([(x - 8, y), (x + 9, y + 2)], 0.4, "#e8d0a0")
    for x in (-15, 15):
        r.limb(curve([(x, -18, 1, 2), (x - 1, -4, 1, 2.6), (x, 10, 1, 2.4)]), PIG.tinted("#a84838", "#803028"), ribs=8)
    return r


def safety_record() -> Model:
    r = _board(56, 32, matt("#287850", "#206840"), CREAM)
    for y, words, width in ((-6, "DAYS SINCE", 30), (5, "AN INCIDENT", 31)):
        letter(r, words, -8, y, width, "#f0f0e0")
    patch(r, 16.5, 0, 7, 10, "#f8f4e4")
    letter(r, "0", 16.5, 0, 8, "#c02020")
    return r


def moss() -> Model:
    r, dice = _board(120, 56, matt("#203420", "#182818"), BIRCH), Random(6)
    for _ in range(150):
        radius = dice.uniform(3, 6)
        r.blob(dice.uniform(-51, 51), dice.uniform(-19, 19), dice.uniform(1, 3), radius, radius,
               dice.choice((FOLIAGE, FOLIAGE.tinted("#88b050", "#608c38"))), depth=2)
    r.box(0, 0, 6, 30, 11, BIRCH, 0.8, 2)
    letter(r, "GROWTH", 0, 0, 46, "#284828")
    return r


def strip_light() -> Model:
    r = _board(72, 10, lit("#80f0a0"), CHARCOAL)
    for x in range(-24, 25, 12):
        r.box(x, 0, 1, 0.5, 4, CHARCOAL, 0.2)
    return r


def cuts() -> Model:
    """The company's chart of who reports to whom."""
    r = _board(52, 32, PAPER, TIMBER)
    with r.at(0, -1.5, scale=1.35):
        _pig(r, "#d87878")
        for x in (-6, -1, 5):
            r.stroke([(x, -6), (x - 0.6, 6)], 0.35, "#f8f0d8")
        r.stroke([(-11, 0.5), (5, 0)], 0.35, "#f8f0d8")
    return r


def wheel() -> Model:
    r = Model(52, 26, 44)
    model.wheel(r, 0, 0, 0, 20, BIRCH, 10)
    return r


ALL = (clock, teamwork, chart, founder, notices, fire_point, crest, now_serving, neon, screen, gauges, fuse_box,
       warning, blast_door, chalkboard, hams, safety_record, moss, strip_light, cuts, wheel)
