"""How the rare and legendary extra items show on a butcher. The origin is where each is fixed."""
from __future__ import annotations

from collections.abc import Iterator

from art.figure.face import eye
from art.figure.parts import BLADE, DARK_IRON, GILT, HIDE, IVORY, cloth, fist, metal
from art.figure.rig import INK, Figure
from art.materials import BILE, WOOD
from art.sets.butchers.wardrobe import LINEN, SACKCLOTH, TAN
from art.sets.butchers.worn import RED, placed
from art.sprite import Sprite

from .familiars import COLLAR, MOULD, PLUM

COPPER = metal("#f8a060", "#d87840")


def wishbone(f: Figure) -> None:
    for side in (-1, 1):
        f.tube([(0, 1, 1.8), (side * 4, -5, 1.5), (side * 7, -10, 1.3), (side * 6.4, -14, 2)], 0, IVORY, 1)


def lazy_susan(f: Figure) -> None:
    f.limb([(0, 1, 0, 1.4), (0, -4, 0, 1.4)], GILT)
    f.blob(0, -5, 0, 12, 3, TAN, depth=1)
    for x in (-8, 0, 8):
        f.tube([(x, -5, 1.8), (x, -9, 1.7), (x, -12, 0.4)], 4, IVORY)


def closing_time(f: Figure) -> None:
    f.box(0, -4, 0, 9.5, 5.6, cloth("#58a8ff", "#3880e8"), 1.2, 1, -0.12)
    for x in (-2.6, 2.6):
        f.stroke([(x - 0.3, -6.8), (x + 0.3, -1.2)], 1.2, "#ffffff", glow=0.8)


def acid_reflux(f: Figure) -> None:
    f.tube([(-3, 1, 1.6), (1, 2, 2.2), (3, 6, 1.4), (3, 10, 2)], 0, BILE)
    f.blob(8, -1, 1, 2.8, 2.8, BILE)


def third_arm(f: Figure) -> None:
    f.arm((0, 0), (-3, -30), 0, 3.6, MOULD, fist(MOULD), 5)
    f.rod((-5, -35, 5, 2), (9, -35, 5, 1.7), DARK_IRON)


def skillet(f: Figure) -> None:
    f.limb([(0, 0, 0, 1.6), (0, -20, 0, 1.6)], RED)
    f.disc(0, -27, 1, 8.6, COPPER, 1.5)
    f.carve(0, -27, 6, 6, 1.5, DARK_IRON)


def meat_puppet(f: Figure) -> None:
    f.limb([(0, 0, 0, 1.4), (0, -35, 0, 1.4)], TAN)
    f.limb([(-8, -28, 2, 1.4), (8, -28, 2, 1.4)], COLLAR)
    for x in (-7, 7):
        f.limb([(x, -28, 1, 0.5), (x, -19, 1, 0.5)], LINEN)


def damocles(f: Figure) -> None:
    f.plate([(-2.4, -18), (2.4, -18), (2, -9), (0, -4), (-2, -9)], 0, BLADE, 1.6)
    f.limb([(-5, -18, 2, 1.1), (5, -18, 2, 1.1)], GILT)
    f.limb([(0, -19, 1, 1.2), (0, -24, 1, 1.2)], PLUM)


def chopping_block(f: Figure) -> None:
    f.box(0, 0, 0, 8.6, 6.4, WOOD.tinted("#e0a860", "#b88040"), 1.4, 1)
    f.stroke([(-8, 2.4), (8, 2.4)], 0.8, "#58626e")
    f.splatter(1, -2, 5)


def pet_leech(f: Figure) -> None:
    f.tube([(-5, 3, 1.4), (-4, -3, 2.8), (1, -5, 3.2), (4, 1, 2.4)], 0, PLUM, ribs=2.4)
    eye(f, 2.6, -3, 1.5, 1.7, lid=0, pupil=0.6)


def apprentice(f: Figure) -> None:
    f.box(0, 4, 0, 4.8, 4.8, LINEN, 0.8, 0.6, 0.12)
    f.stroke([(-1.4, 1.2), (-1.9, 6.2), (2, 6.8)], 0.9, "#e02024", glow=0.4)


def doggy_bag(f: Figure) -> None:
    f.box(0, 5, 0, 4.6, 5.6, TAN, 1, 0.6)
    f.limb([(-4, -0.4, 2, 1.1), (4, -0.4, 2, 1.1)], HIDE)
    f.spot(0, 5.6, 2.2, 2.2, "#e81c28")


def effigy(f: Figure) -> None:
    f.limb([(-5, 0, 0, 1.5), (5, 0, 0, 1.5)], SACKCLOTH)
    f.blob(0, 2, 1, 3, 4, SACKCLOTH)
    f.blob(0, -5, 2, 4, 3.6, SACKCLOTH)
    for x in (-1.6, 1.6):
        f.spot(x, -5, 0.9, 0.9, INK)
    f.limb([(0, 1, 5, 0.5), (-7, -6, 5, 0.5)], BLADE)
    f.blob(-7, -6, 6, 1.7, 1.7, RED)


PLACES = {
    "hat": (wishbone, lazy_susan, closing_time, damocles),
    "face": (acid_reflux,),
    "back": (third_arm, skillet, meat_puppet),
    "belly": (chopping_block,),
    "shoulder": (pet_leech, effigy),
    "belt": (apprentice, doggy_bag),
}


def worn_sprites() -> Iterator[Sprite]:
    return placed(PLACES)
