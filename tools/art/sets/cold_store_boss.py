"""Best Before: a mammoth from the back of the freezer, still in the last of his ice and with his label on."""
from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from math import pi
from random import Random

from art.anatomy import curve, spike
from art.fields import polar
from art.materials import BONE, FROST, GULLET, GUT, TOOTH, Material
from art.relief import Relief
from art.sprite import Sprite
from art.surface import surfaced

from .bosses.boss import Boss, jointed, place
from .bosses.kit import shade
from .bosses.look import DEAD, WHOLE, Eyes, Look
from .bosses.wounds import bared_ribs, crack, drip, flayed, gash, ribcage, shambles
from .cold_store import clear_ice
from .cold_store.frost import ICE, icicles, snow_cap
from .rooms.model import letter

WOOL = Material("#b86830", "#7c3c1c", 0.12, 0.06, 2, stained=0.03, stain="#40180c", fibre=0.6)
UNDERCOAT = WOOL.tinted("#8c4824", "#542814")
FRINGE = WOOL.tinted("#e09848", "#a86028")
HIDE = Material("#b88868", "#805440", 0.25, 0.08, 1.6, flesh=0.5)
SNOUT = Material("#e0b090", "#b88060", 0.25, 0.04, 2.4, flesh=0.5)
TUSK = replace(BONE, light="#fff4d8", dark="#dcc090", gloss=0.6)
LABEL = Material("#fffcf0", "#e8e4d8", 0.3, 0.01, glow=0.2)
STICKER = Material("#ffdc28", "#f0c018", 0.5, 0.01, glow=0.2)

TRUNK_BONE = 15
TRUNK_GIRTHS = (12.5, 11, 9.6, 8.4, 7.4, 6.6)
HEAD_SCALE = 1.9

boss = Boss("best_before", glow="#58c8ff")
EYES = Eyes(((10, -0.5, 3.7),), replace(FROST, light="#60d8ff", dark="#2088e0", glow=0.8), HIDE, squint=0.85, slant=0.3)


def shag(r: Relief, xs: range, y: float, length: float, girth: float, material: Material, sag: float = 0) -> None:
    """A row of locks that lie on what is there. Its ends are `sag` higher than its middle."""
    dice, half = Random(round(y)), max(abs(xs[0]), abs(xs[-1]))
    roots = [(x + dice.uniform(-1, 1), y - sag * (x / half) ** 2 + dice.uniform(-2, 2)) for x in xs]
    for x, top, z in [(x, top, r.top(x, top)) for x, top in roots]:
        spike(r, x, top, z - girth * 0.4, length * dice.uniform(0.8, 1.2), pi / 2 - x / half * 0.3, girth, material,
              dice.uniform(-0.4, 0.4))


def face(r: Relief, look: Look) -> None:
    gape = 6 * look.gape
    r.blob(0, 16 + gape, 2, 8.5, 4.5, UNDERCOAT)
    r.blob(0, 13 + gape / 2, 5, 10, 3 + gape * 0.7, GULLET, depth=1.5)
    if gape:
        r.blob(0, 14 + gape, 6, 6, 2.4, GUT)
    r.blob(0, -11, 1, 13.5, 13, WOOL, depth=9)
    r.blob(0, 1, 2, 18.5, 13, WOOL, 3, depth=9)
    for _ in r.mirrored(across_x=True):
        for y, angle in ((1, 0.8), (5, 1.05), (9, 1.3)):
            spike(r, 17.5 - y * 0.3, y, 3, 10, angle, 3, WOOL, 0.4)
        r.carve(10, 0.5, 6.2, 5.6, 0.01, HIDE, lumpy=0.06)
        r.groove(curve([(6.5, 4), (10, 5.2), (14, 3.8)]), 0.5, 0.7)
        r.blob(10.5, 10.5, 6, 5.2, 4.2, HIDE, 1, angle=0.7)
    r.limb([(0, -3, 7, 4.6), (0, 7, 7, 6.4)], SNOUT, 2)
    if look.enraged:
        flayed(r, 10, -3, 7, 9)
    if look.wounded:
        gash(r, -11, 6, 4, 0.5)
    EYES.set_in(r, look)
    shag(r, range(-10, 11, 4), -14, 8, 2.8, FRINGE, -2)
    shag(r, range(-6, 7, 3), -21, 9, 2.8, FRINGE, -2)
    for _ in r.mirrored(across_x=True):
        r.limb([(4.6, -2.8, 12, 1.3), (10, -5.4, 11.5, 1.9), (16.5, -6.6, 8, 1)], LABEL.tinted("#e8f4fc", "#b4cce4"))


boss.head(face, HEAD_SCALE, EYES)


@boss.enraging
def tusk(r: Relief, look: Look) -> None:
    """From its root: down, out, up and in again."""
    path = curve([(0, 0, 0, 7), (10, 18, 2, 7.4), (30, 29, 4, 7), (51, 21, 6, 6), (62, 0, 8, 4.6), (59, -21, 9, 2.8),
                  (49, -35, 10, 0.6)], 5)
    icicles(r, 16, 46, 29, 1, 17, 6)
    r.limb(path, TUSK)
    r.spot(2, 4, 14, 14, "#885020", 0.5, soft=1)
    if look.enraged:
        crack(r, 18, 24, 24, 0.1)
        r.splatter(57, -20, 20, amount=0.7)


@boss.part
def ear(r: Relief) -> None:
    r.plate(curve([(0, -14), (16, -20), (28, -8), (25, 10), (13, 21), (0, 10)], 3, closed=True), 0, WOOL, 5, puff=4)
    r.carve(13, -1, 8.5, 12, 2, HIDE, 0.2, lumpy=0.1)
    for x, y in ((10, 17), (17, 15), (23, 8)):
        spike(r, x, y, 2, 12, 1.3, 3.4, WOOL, 0.3)


@boss.part
def label(r: Relief) -> None:
    """It hangs by a string from the origin."""
    r.limb([(0, 0, 0, 0.8), (0, 10, 0, 0.8)], LABEL)
    r.plate([(-8, 8), (8, 8), (19, 14), (19, 37), (-19, 37), (-19, 14)], 1, LABEL, 0.8)
    r.fill([(-19, 14), (19, 14), (19, 24), (-19, 24)], "#d82820")
    letter(r, "BEST BEFORE", 0, 19, 35, "#ffffff")
    letter(r, "9000 BC", 0, 30.5, 32, "#201820")


def _length_of_trunk(r: Relief, index: int) -> None:
    near, far = TRUNK_GIRTHS[index:index + 2]
    r.limb([(0, 0, 0, near), (TRUNK_BONE, 0, 0, far)], SNOUT, flat=0.7)
    for x in (3, 8, 13):
        r.groove(curve([(x - 2, -near), (x + 1, 0), (x - 2, near)]), 0.9, 0.9)
    if index == len(TRUNK_GIRTHS) - 2:
        r.blob(TRUNK_BONE + 2, 0, 4, 6, 9, SNOUT, depth=3)
        for y in (-3.6, 3.6):
            r.carve(TRUNK_BONE + 2.6, y, 3, 2.4, 3, GULLET)


def _hanging_trunk(r: Relief, index: int) -> None:
    place(r, _length_of_trunk, 0, 0, 0, index, angle=pi / 2)


for _index in range(len(TRUNK_GIRTHS) - 1):
    boss.add(f"trunk_{_index}", _hanging_trunk, _index)


@boss.woundable
def body(r: Relief, look: Look) -> None:
    r.blob(0, -26, 0, 46, 36, UNDERCOAT, depth=14)
    r.blob(0, 6, 0, 64, 42, UNDERCOAT, 6, depth=20)
    for y, half, sag in ((38, 54, 18), (24, 60, 14), (8, 60, 10), (-10, 54, 4), (-28, 45, 0), (-44, 33, -4)):
        shag(r, range(-half, half + 1, 9), y, 22, 5.4, WOOL if y < 20 else UNDERCOAT, sag)
    shade(r, 0, 4, 42, 40, 0.55)
    if look.wounded:
        flayed(r, -48, 8, 8, 11)
        drip(r, -48, 18, 12)
    if look.enraged:
        bared_ribs(r, 46, 2, 12, 16)
        gash(r, -38, -28, 10, 2.2)


@boss.part
def leg(r: Relief) -> None:
    """With its sole at the origin."""
    r.limb([(0, -36, 0, 16), (0, -14, 0, 15)], UNDERCOAT, flat=0.6)
    r.box(0, -7, 5, 17, 8, HIDE, 5, 6, puff=5)
    for x in (-10, 0, 10):
        r.blob(x, -3 - abs(x) * 0.1, 10, 4.4, 4.2, TOOTH, depth=2)
    shag(r, range(-12, 13, 6), -25, 15, 4.2, WOOL)


def berg(r: Relief, seed: int, crystals: tuple[tuple[float, float, float], ...]) -> None:
    """Shafts of ice from the origin, each with its angle, length and girth."""
    for index, (angle, length, girth) in enumerate(crystals):
        with r.at(0, 0, index * 3, angle):
            r.plate([(-6, -girth), (length - girth, -girth), (length, Random(seed + index).uniform(-3, 3)),
                     (length - girth * 1.2, girth), (-6, girth)], 0, ICE, girth * 0.8)


@boss.part
def shoulder_ice(r: Relief) -> None:
    berg(r, 1, ((-1.45, 44, 11), (-0.15, 32, 9), (-0.8, 50, 13)))
    icicles(r, -6, 24, 8, 8, 22, 6)
    snow_cap(r, 18, 6, 18, 4.4, 8)


@boss.part
def ice_cap(r: Relief) -> None:
    berg(r, 5, ((-2.3, 22, 7), (-0.8, 24, 7), (-1.6, 30, 9)))
    snow_cap(r, 21, 1, 16, 5)
    with r.at(14, 4, 22, 0.3):
        r.plate([polar(13 - index % 2 * 2.4, index * pi / 10) for index in range(20)], 0, STICKER, 0.6)
        letter(r, "-90%", 0, 0, 18, "#c01818")


def whole_head(r: Relief, look: Look, trunk: tuple[tuple[float, float], ...]) -> None:
    for _ in r.mirrored(across_x=True):
        place(r, ear, 30, -8, 0)
        place(r, tusk, 21, 22, 20, look)
    place(r, face, 0, 0, 6, look, scale=HEAD_SCALE)
    bones = [partial(_length_of_trunk, index=index) for index in range(len(trunk) - 1)]
    jointed(r, bones, TRUNK_BONE, trunk, 26)


@boss.corpse
def corpse(r: Relief) -> None:
    shambles(r, 12, WOOL)
    place(r, ribcage, 40, 36, -18, scale=1.3)
    place(r, shoulder_ice, -62, 46, -24, angle=-0.8, scale=0.6)
    place(r, whole_head, -10, 24, -6, DEAD, ((0, 14), (2, 29), (10, 42), (24, 48), (39, 48), (53, 53)), angle=-0.25,
          scale=0.78)


@boss.portrait
def portrait(r: Relief) -> None:
    place(r, body, 0, 26, -30, WHOLE, stretch=(1.1, 1.05))
    for _ in r.mirrored(across_x=True):
        place(r, shoulder_ice, 48, -6, -14)
    with r.at(0, -18, 10, -0.05, 1.12):
        whole_head(r, Look(gape=0.6), ((0, 14), (0, 29), (-3, 44), (-2, 59), (9, 69), (23, 65)))
        place(r, ice_cap, 0, -42, 20)
        place(r, label, -48, 50, 40, angle=0.12)


def sprites() -> Iterator[Sprite]:
    yield from boss.sprites
    yield surfaced(f"{boss.prefix}block", clear_ice.block, 3, scale=clear_ice.SCALE)
