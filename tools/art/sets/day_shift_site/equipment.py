"""What the jobs use. All that must outlast a meltdown is bolted to a striped plinth."""
from __future__ import annotations

from art.materials import CHROME

from ..front_office.fittings import PAPER
from ..rooms.model import SOOT, Model, letter, stripes
from .stuffs import ALLOY, BEIGE, CHARCOAL, CREAM, DULL_STEEL, RED, SHADOW, block, lit, matt, overlay, patch, writing

NAVY = matt("#3c64a0", "#305288", 0.35)
WORKTOP = matt("#587cb0", "#4c70a4", 0.2)
OLIVE = matt("#5c7c64", "#4c6a54", 0.35)
OLIVE_TOP = matt("#7c9c80", "#6c8c70")
MANILA = matt("#e0bc74", "#d0a85c", 0.05)
POLYTHENE = matt("#c8ecdc", "#a0d8c4", 0.9, 0.15)
BENCH_HEIGHT = 22


def _plinth(r: Model, width: float) -> None:
    block(r, 0, 0, 0, (width, 6, 5), CHARCOAL)
    stripes(r, 0, -2.6, width / 2 - 0.6, 2.1, 8)


def _bench(name: str, seed: int) -> Model:
    """The game piles work in the in-tray, whose middle is at (25, -31)."""
    r = Model(84, 84, seed)
    _plinth(r, 72)
    block(r, 0, 1, 4, (70, 30, BENCH_HEIGHT - 4), NAVY, WORKTOP, 1.2)
    patch(r, 0, -14.2, 29.6, 6.6, "#e8e4d0", 0.45)
    letter(r, name, 0, -14.2, len(name) * 4.9, "#182848")
    r.studs([(x, 0, z) for x in (-32, 32) for z in (9, 19.5)], 1.2, ALLOY)
    block(r, 25, 3, BENCH_HEIGHT, (19, 14, 2.5), RED)
    patch(r, 25, -34.5, 7.8, 5.4, "#501418")
    return r


def spreadsheet() -> Model:
    r = _bench("SPREADSHEET", 1)
    block(r, -10, 13, BENCH_HEIGHT, (42, 9, 31), BEIGE, corner=2.5)
    patch(r, -10, -52, 18, 12.4, "#38382c")
    patch(r, -10, -52, 16.6, 11, "#e8f8e8", 0.8)
    patch(r, -10, -61.2, 16.6, 1.8, "#289058", 0.7)
    for x in (-20, -11, -2):
        r.stroke([(x, -59), (x, -41.4)], 0.45, "#589878", glow=0.6)
    for y in (-55, -50.4, -45.8):
        r.stroke([(-26, y), (6, y)], 0.45, "#589878", glow=0.6)
    patch(r, -6.5, -52.7, 4.2, 2, "#f8c020", 0.8)
    block(r, -10, 2.5, BENCH_HEIGHT, (36, 7.5, 2), BEIGE)
    for row in range(3):
        for key in range(10):
            patch(r, -24.8 + key * 3.3, -32.4 + row * 2.2, 1.15, 0.65, "#706850")
    return r


def photocopier() -> Model:
    r = _bench("PHOTOCOPIER", 2)
    block(r, -10, 22, BENCH_HEIGHT + 12, (44, 2, 19), DULL_STEEL, corner=1.5)
    patch(r, -10, -66, 19, 6.6, "#e8e8e0")
    block(r, -10, 3, BENCH_HEIGHT, (46, 19, 15), CREAM, corner=1.4)
    patch(r, -10, -51, 19, 6, "#184038")
    patch(r, -16, -51, 2.4, 6, "#90ffb0", 1)
    patch(r, -12, -51, 5, 6, "#58e890", 0.8, 0.35)
    patch(r, 2, -42.4, 6, 1.6, "#383c44")
    r.spot(-8, -42.4, 1.9, 1.7, "#30d058", glow=0.8)
    for y in (-35.5, -29.5):
        r.stroke([(-31, y + 2.8), (11, y + 2.8)], 0.35, "#706c60")
        patch(r, -10, y, 6, 1, "#585c64")
    r.box(-33, -37, overlay(r), 6, 3.6, PAPER, 0.3, angle=-0.35)
    return r


def staples() -> Model:
    r = _bench("STAPLES", 3)
    for layer in range(3):
        block(r, -11 + layer % 2, 3, BENCH_HEIGHT + layer * 2, (40, 20, 1.8), PAPER)
    writing(r, -11, -41, 15, 4)
    with r.at(-11, -47, overlay(r)):
        r.box(0, 1, 0, 21, 2.8, CHARCOAL, 1, 2)
        r.box(15, -1.6, 1, 4, 0.9, CHROME, 0.4)
        r.box(-17, -4, 2, 4, 6, CHARCOAL, 1, 2)
        with r.at(-17, -6, 3, -0.3):
            r.box(19, 1.6, 0, 18, 2, CHROME, 0.6)
            r.box(18, -3.4, 1, 22, 4.4, RED, 3, 4, puff=3)
        r.disc(-17, -5, 7, 1.8, CHROME)
    return r


def guillotine() -> Model:
    r = _bench("GUILLOTINE", 4)
    block(r, -10, 3, BENCH_HEIGHT, (46, 24, 3), matt("#48946c", "#3c845c"))
    for x in range(-29, 12, 6):
        r.stroke([(x, -51), (x, -29)], 0.3, "#d8f0d8", 0.7)
    for y in range(-48, -29, 6):
        r.stroke([(-32, y), (12, y)], 0.3, "#d8f0d8", 0.7)
    patch(r, -8, -38, 11, 7.5, "#f8f4e4", 0.15)
    writing(r, -8, -42, 8, 4)
    with r.at(-30, -41, overlay(r), -0.62):
        r.plate([(0, -3), (42, -3), (42, 7), (24, 7), (0, 2.5)], 0, ALLOY, 1.4)
        r.stroke([(2, 2.2), (24, 6.2), (41, 6.2)], 0.8, "#ffffff", glow=0.8)
        r.box(21, -3.4, 2, 23, 1.8, CHARCOAL, 0.8)
        r.limb([(42, -3.4, 2, 2.6), (52, -3.4, 2, 3.2)], RED)
        r.disc(0, 0, 4, 3.6, CHARCOAL)
    return r


def bag_roll() -> Model:
    r = _bench("BAG ROLL", 5)
    with r.at(-11, -56, overlay(r)):
        for x in (-20, 20):
            r.limb([(x, 0, 0, 1.8), (x, 20, 0, 1.8)], CHROME)
            r.box(x, 21, 0, 3.6, 1.6, CHARCOAL)
        r.limb([(-22, 0, 1, 1.5), (22, 0, 1, 1.5)], CHROME)
        r.rod((-16, 0, 1, 10), (16, 0, 1, 10), POLYTHENE)
        r.plate([(-15, 2), (15, 2), (14, 16), (16, 29), (8, 29), (6, 22), (-6, 22), (-8, 29), (-16, 29), (-14, 16)],
                10, POLYTHENE, 2, puff=1)
        for x in range(-13, 14, 3):
            r.stroke([(x, 5), (x + 1.2, 5)], 0.4, "#387060")
        for x in (-9, 9):
            r.stroke([(x, -9), (x, 20)], 1.6, "#e04848", 0.8)
    return r


def archive() -> Model:
    r = _bench("ARCHIVE", 6)
    block(r, -10, 4, BENCH_HEIGHT, (46, 20, 11), MANILA, SHADOW)
    with r.at(-10, -47, overlay(r)):
        for place, colour in enumerate(("#d85848", "#48a0c8", "#e8c848", "#9868b8")):
            r.box(-10 + place * 2.4, -8 + place * 2.6, place, 11, 10, matt(colour, colour), 0.4,
                  angle=0.1 * place - 0.2)
        r.disc(9, -11, 5, 12.5, matt("#303038", "#202028", 0.9), 0.6)
        for radius in (7.5, 10):
            r.ring(9, -11, 5.3, radius, 0.3, DULL_STEEL)
        r.spot(9, -11, 4.4, 4.4, "#f06038", glow=0.3)
        r.spot(9, -11, 0.9, 0.9, SOOT)
        r.box(9, 2.5, 7, 12.5, 7.5, CREAM, 0.4)
        writing(r, 9, 0, 8, 3)
    patch(r, -10, -31, 7, 2.6, "#f8f4e4")
    return r


def wad() -> Model:
    """One piece of work, for an in-tray."""
    r = Model(24, 24, 7, ink=0.6)
    block(r, 0, -5, 0, (15, 10, 1.6), MANILA)
    block(r, 0, -5, 1.6, (14, 10, 2.6), PAPER)
    writing(r, 0, -6.6, 4.6, 3)
    return r


def cabinet(pulled: bool) -> Model:
    """The game letters its card, whose middle is at (0, -39)."""
    r = Model(52, 76, 8)
    _plinth(r, 44)
    block(r, 0, 1, 4, (44, 16, 50), OLIVE, OLIVE_TOP, 1.2)
    with r.front(0, 0, 0):
        r.box(0, -39, 0, 20.5, 13.4, ALLOY, 0.6, 1)
        patch(r, 0, -39, 19.2, 12, "#f4eed8", 0.45)
        if pulled:
            patch(r, 0, -15.5, 19, 8.4, "#0c0c10")
            for x in (-18, 18):
                r.limb([(x, -13, 1, 1.1), (x * 1.08, -1, 8, 1.1)], ALLOY)
        else:
            r.box(0, -15.5, 0.4, 19.5, 8.6, OLIVE_TOP, 0.9, 0.8)
            r.limb([(-7, -15, 2.6, 1.5), (7, -15, 2.6, 1.5)], CHROME)
    return r


def shredder() -> Model:
    """It might be a bin. Its slot is at (0, -35)."""
    r = Model(44, 52, 9)
    block(r, 0, 1, 0, (33, 16, 22), matt("#b0aca0", "#a09c90"), corner=2)
    block(r, 0, 0, 21, (36, 17, 6), CHARCOAL, matt("#787a80", "#6c6e76"), 2)
    patch(r, 0, -35, 13, 1.3, "#08080a")
    r.spot(13, -30.4, 1.1, 0.9, "#70a878")
    patch(r, 0, -11, 5, 7, "#34363c")
    for strip in range(5):
        r.stroke([(strip * 1.8 - 3.6, -12 + strip * 7 % 4), (strip * 1.6 - 3, -4.6)], 0.45, "#d8d4c4")
    return r


def dock() -> Model:
    """Its origin is the middle of the vacuum that waits on it."""
    r = Model(48, 36, 10)
    r.box(0, 0, -20, 18, 16, CHARCOAL, 1, 8)
    for x in (-5, 5):
        patch(r, x, -5, 1.6, 4, "#d8a848")
    r.stroke([(-5, 9), (0, 5), (5, 9)], 0.9, "#8890a0")
    block(r, 0, 13, 0, (30, 6, 10), CREAM, corner=2.5)
    r.fill([(1.5, -22), (-2.6, -17.4), (-0.3, -17.4), (-1.5, -14), (2.6, -18.8), (0.3, -18.8)], "#30c860", glow=0.8)
    return r


def tube() -> Model:
    r = Model(88, 12, 11)
    r.box(0, -2.5, 0, 40, 3, DULL_STEEL, 1, 1)
    r.limb([(-35, 2, 2, 2.6), (35, 2, 2, 2.6)], lit("#f4fff8"))
    for x in (-37, 37):
        r.box(x, 1.5, 4, 2, 3.4, CHARCOAL)
    return r


STATIONS = (spreadsheet, photocopier, staples, guillotine, bag_roll, archive)
