"""How each rare and legendary item shows on a butcher. The origin is where it is fixed, and the wearer faces +x."""
from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import replace
from math import pi, tau

from art.anatomy import bone, saw_outline, spike, stitches
from art.fields import polar
from art.figure.face import eye, mouth
from art.figure.parts import BLADE, DARK_IRON, GILT, HIDE, IVORY, cloth, flesh, metal
from art.figure.rig import INK, Figure
from art.materials import BILE, EMBER, FROST, MEAT
from art.sprite import Sprite, sculpted

PINK = flesh("#fc98a0", "#e87080", 0.8)
RED = flesh("#f83838", "#d02028", 0.8)
GREEN = flesh("#78c840", "#50a030", 0.6)
SHEET = cloth("#f0f4ff", "#d0d8f0")
PURPLE = cloth("#8848d8", "#6c34b4")


# On the hat


def split_cortex(f: Figure) -> None:
    for side in (-1, 1):
        f.blob(side * 5, -4, 0, 4.6, 5, PINK, lumpy=0.08)
        f.stroke([(side * 7, -6), (side * 4, -5), (side * 6, -2)], 0.4, "#901c38")
    f.plate([(1, -13), (-2.4, -5), (0, -5), (-1, 1), (2.6, -7), (0.4, -7)], 6, FROST, 0.6)


def gore_crown(f: Figure) -> None:
    f.plate([(-9, 2), (-11, -9), (-5, -4), (0, -11), (5, -4), (11, -9), (9, 2)], 0, GILT, 2)
    for x, y in ((-11, -9), (0, -11), (11, -9)):
        f.blob(x, y, 1, 1.9, 1.9, RED)
    eye(f, 0, -2, 2.4, 2.2, lid=0, iris="#e02020", pupil=0.35)


def crimson_metronome(f: Figure) -> None:
    f.plate([(-7, 2), (-2.6, -13), (2.6, -13), (7, 2)], 0, RED, 1.5)
    f.fill([(-3.4, -1), (-1.2, -10), (1.2, -10), (3.4, -1)], INK)
    f.limb([(0, -1, 2, 0.8), (7, -12, 2, 0.7)], BLADE)
    f.blob(5, -9, 3, 2, 2, GILT)


def dead_mans_switch(f: Figure) -> None:
    f.limb([(0, -5, 0, 1), (0, -12, 0, 1)], BLADE)
    bone(f, (-4.5, -12), (4.5, -12), 1, 1.2, IVORY)
    f.box(0, -2, 2, 6, 4.4, RED, 1.2, 1)
    f.fill([(1, -5.4), (-2, -1.4), (0, -1.4), (-1, 1.6), (2.4, -2.8), (0.4, -2.8)], "#ffe040", glow=0.8)


def reroll_rib(f: Figure) -> None:
    f.tube([(-8, 1, 1.4), (-7, -8, 1.5), (1, -13, 0.6)], 0, IVORY)
    with f.at(1, -3.5, 2, 0.3):
        f.box(0, 0, 0, 4.6, 4.6, RED, 1.2, 1.4)
        for spot in (-2.2, 0, 2.2):
            f.spot(spot, spot, 0.9, 0.9, "#ffffff", glow=0.8)


# On the face: the origin is the mouth


def split_tongue(f: Figure) -> None:
    for side in (-1, 1):
        f.tube([(0, 1, 2.2), (side * 0.8, 6, 1.9), (side * 3.6, 11, 0.6)], 0, PINK)


def thousand_teeth(f: Figure) -> None:
    f.blob(0, 1.5, 0, 9.5, 5, RED, depth=2)
    mouth(f, 0, -0.6, 8, 5, smile=1.6, teeth=6, fang=2.6)


def second_skin(f: Figure) -> None:
    f.lump([(-13, -14), (-1, -14), (0, -7), (-3, -1), (-7, 3), (-13, 0)], 0, flesh("#c8d4a8", "#a4b48c"), 1.5)
    f.hole(-5, -8.6, 3.6, 3.8)
    stitches(f, [(-11, -12), (-11, -4), (-6, 0)], 2.6, 1.4)


# On the back, standing out from it along -y


def hydra_maw(f: Figure) -> None:
    for x, y in ((-8, -21), (8, -22), (0, -28)):
        f.tube([(0, 0, 2.4), (x * 0.3, y * 0.6, 2), (x, y, 2)], -y / 8, GREEN)
        f.blob(x, y, 2 - y / 8, 4.2, 3.8, GREEN)
        f.spot(x, y + 1.4, 2.6, 1.3, "#70101c")
        for side in (-1, 1):
            f.spot(x + side * 1.7, y - 1.4, 1, 0.9, "#fff040", glow=1)


def backstabber(f: Figure) -> None:
    f.plate([(-2.6, -17), (2.6, -17), (0, 2)], 0, BLADE, 1.5)
    f.limb([(0, -17, 1, 1.8), (0, -26, 1, 1.8)], PURPLE)
    f.limb([(-5.5, -17, 2, 1.4), (5.5, -17, 2, 1.4)], GILT)
    f.blob(0, -27.5, 2, 2.3, 2.3, GILT)


def splinter_bone(f: Figure) -> None:
    for lean, length in ((-0.45, 21), (0.4, 23), (0, 29)):
        spike(f, 0, 0, length / 8, length, lean - pi / 2, 4, IVORY)


def pain_engine(f: Figure) -> None:
    for side in (-1, 1):
        f.tube([(0, -12, 1.5), (side * 8, -13, 1.5), (side * 8, -23, 1.5)], 0, BLADE)
        f.tube([(side * 8, -24, 2.2), (side * 8, -30, 0.4)], 2, EMBER)
    f.box(0, -14, 3, 5.6, 7, RED, 1.5, 1)
    for x in (-2.4, 2.4):
        f.spot(x, -17, 1.5, 1.1, "#ffe040", glow=1)


def iron_lung(f: Figure) -> None:
    f.limb([(0, -14, 0, 1.5), (0, -27, 0, 1.7)], GILT, ribs=2)
    for side in (-1, 1):
        f.blob(side * 4.6, -15, 2, 4.6, 9, metal("#98acc8", "#788cac"), angle=side * -0.15)
        for y in (-18, -14):
            f.stroke([(side * 3, y), (side * 6.6, y + 1)], 0.6, "#a0f0ff", glow=1)


def abattoir_engine(f: Figure) -> None:
    for x, top in ((-3.6, -30), (3.4, -25)):
        f.rod((x, -12, 0, 2.2), (x, top, 0, 2.6), HIDE)
    f.box(0, -13, 3, 7.5, 7, DARK_IRON, 1.5, 1.5)
    for x in (-3, 0, 3):
        f.spot(x, -15, 1, 3, "#ffa030", glow=1)
    f.blob(-4, -34, 0, 3.4, 2.6, SHEET)


def the_last_cut(f: Figure) -> None:
    f.plate([(-6, -27), (6, -27), (6, -21), (-6, -15)], 0, BLADE, 1)
    f.splatter(-2, -17, 5)
    for side in (-1, 1):
        f.box(side * 7, -15, 2, 1.5, 15, HIDE)
    f.box(0, -30, 3, 10, 1.8, HIDE)


def twin_sidearm(f: Figure) -> None:
    f.rod((0, -4, 0, 2), (0, -19, 0, 2), GILT)
    f.box(0, -20, 2, 3.4, 3.6, BLADE, 1, 1)
    f.tube([(0, -23, 2.2), (-3, -27, 2.4), (-8, -28, 2.6)], 1, RED)


def orbital_knives(f: Figure) -> None:
    for lean in (-0.3, 0.3, 0):
        with f.at(z=3 - 9 * abs(lean), angle=lean):
            f.limb([(0, 0, 0, 1.4), (0, -15, 0, 1.4)], metal("#4880d8", "#3060b0"))
            f.plate([(-2.2, -15), (2.2, -15), (2, -23), (-1.6, -30)], 1, BLADE, 1.2)


# On the belly


def twin_hearts(f: Figure) -> None:
    for x, y, z, material in ((-3.6, -2, 0, PINK), (3, 1, 3, RED)):
        f.plate([(x, y - 2), (x + 2.6, y - 4.2), (x + 5, y - 2), (x + 4, y + 1.4), (x, y + 5), (x - 4, y + 1.4),
                 (x - 5, y - 2), (x - 2.6, y - 4.2)], z, material, 3, puff=2)


def bone_plate(f: Figure) -> None:
    f.plate([(-9, -7), (0, -8), (9, -7), (8, 2), (0, 8), (-8, 2)], 0, metal("#38b8a8", "#289084"), 1.5)
    for y in (-4, -0.6, 2.8):
        f.groove([(-6 + y / 2 + 1, y - 1), (0, y + 0.6), (6 - y / 2 - 1, y - 1)], 1, -1, IVORY)


def second_stomach(f: Figure) -> None:
    f.tube([(2, -8, 1.6), (4, -2, 5), (0, 3.5, 4.6), (-6, 3, 2.2), (-8, 6, 1.5)], 0, PINK)
    stitches(f, [(5, -3), (1, 4)], 2.4, 1.3)


def slaughter_rhythm(f: Figure) -> None:
    f.box(0, 2, 0, 8, 4.6, RED, 2.5, 2.5, puff=2)
    f.stroke([(x, 0.5 + 4.5 * (i % 2)) for i, x in enumerate(range(-7, 8, 2))], 0.5, "#ffd040", glow=0.5)
    f.blob(0, -2.4, 3, 8, 2.8, IVORY, depth=1)


def dead_mans_clock(f: Figure) -> None:
    for side in (-1, 1):
        f.blob(side * 4.6, -6, 0, 2.4, 2.2, IVORY)
    f.disc(0, 0, 1, 6, SHEET)
    f.ring(0, 0, 2, 6, 1.1, GILT)
    f.stroke([(-2.4, -2), (0, 0), (3, -2.8)], 0.55, INK)


def meat_grinder(f: Figure) -> None:
    f.plate(saw_outline(8, 9), 0, BLADE, 1)
    f.disc(0, 0, 1, 4.6, DARK_IRON)
    for hole in range(5):
        x, y = polar(2.4, hole * tau / 5)
        f.tube([(x, y, 1), (x + 1, y + 2, 1), (x + 0.5, y + 5.5, 0.7)], 3, MEAT)


# On the shoulder, standing on the origin


def hollow_choir(f: Figure) -> None:
    for x, y, z in ((-4.4, -4, 0), (4, -4, 0), (0, -7, 4)):
        f.tube([(x, y - 2, 3.2), (x, y + 3, 2.8)], z, SHEET)
        f.spot(x, y + 0.6, 0.9, 1.5, INK)
        for side in (-1, 1):
            f.spot(x + side * 1.3, y - 2.4, 0.7, 0.8, INK)


def hollow_father(f: Figure) -> None:
    f.ring(0, -10, -2, 6, 0.8, replace(GILT, glow=0.8))
    f.lump([(0, -14), (4, -9), (6.4, 0), (-6.4, 0), (-4, -9)], 0, PURPLE, 2.5)
    f.spot(0.4, -8, 2.8, 3, INK)
    for x in (-0.8, 1.7):
        f.spot(x, -8, 0.8, 0.8, "#c0ffff", glow=1)


def worm_gut(f: Figure) -> None:
    f.tube([(2, 2, 2.4), (-3, -2, 2.5), (-4, -8, 2.4), (0, -12, 2.6), (3, -11, 2.8)], 0, PINK, ribs=2.4)
    f.spot(4, -11, 1.4, 1.6, INK)


# On the belt, hanging from the origin


def blood_debt(f: Figure) -> None:
    f.box(0, 4.5, 0, 3.6, 5, IVORY, 0.8, 0.5, 0.1)
    for y in (2.5, 4.5):
        f.stroke([(-2, y), (2, y)], 0.35, "#684028")
    f.blob(1.5, 8, 2, 2.2, 2.2, RED)


def volatile_bile(f: Figure) -> None:
    f.plate([(-1.4, 0), (1.4, 0), (1.4, 3), (5, 9), (-5, 9), (-1.4, 3)], 0, BILE, 2, puff=1.5)
    f.box(0, -0.5, 2, 1.8, 1.4, HIDE)


def butchers_oath(f: Figure) -> None:
    f.box(0, 4.5, 0, 4.2, 5.2, cloth("#a82030", "#881424"), 1, 0.6, -0.1)
    f.plate([(-2.4, 2), (2.4, 1.6), (2.6, 5), (-2.2, 5.4)], 1.4, BLADE, 0.5)
    f.stroke([(-1.8, 5), (-1.6, 8)], 0.6, "#ffd040")


PLACES = {
    "hat": (split_cortex, gore_crown, crimson_metronome, dead_mans_switch, reroll_rib),
    "face": (split_tongue, thousand_teeth, second_skin),
    "back": (hydra_maw, backstabber, splinter_bone, pain_engine, iron_lung, abattoir_engine, the_last_cut, twin_sidearm,
             orbital_knives),
    "belly": (twin_hearts, bone_plate, second_stomach, slaughter_rhythm, dead_mans_clock, meat_grinder),
    "shoulder": (hollow_choir, hollow_father, worm_gut),
    "belt": (blood_debt, volatile_bile, butchers_oath),
}


def _worn(sculpt: Callable[[Figure], None]) -> Figure:
    f = Figure(80)
    sculpt(f)
    return f


def placed(places: Mapping[str, Iterable[Callable[[Figure], None]]]) -> Iterator[Sprite]:
    for place, items in places.items():
        for item in items:
            yield sculpted(f"worn/{place}/{item.__name__}", _worn, item)


def worn_sprites() -> Iterator[Sprite]:
    return placed(PLACES)
