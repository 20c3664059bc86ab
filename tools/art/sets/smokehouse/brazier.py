"""A fire basket that swings in its stand."""
from __future__ import annotations

from random import Random

from art.anatomy import curve
from art.materials import BRASS, EMBER
from art.relief import Relief

from ..rooms.model import DARK, PLATE, Model
from .fittings import CHARCOAL, COALS, POLISHED


def stand() -> Model:
    """About the middle of its foot."""
    r = Model(52, 28, 260)
    with r.at(0, 7):
        r.warning_band(16, 0, 5)
        r.drum(0, 0, 5, 6, 14, DARK)
    for _ in r.mirrored(across_x=True):
        r.limb(curve([(11, 3, 8, 2.2), (18.5, -2, 8, 2), (19, -12, 8, 1.9)]), PLATE)
        r.blob(19, -12, 10, 2.8, 2.8, BRASS)
    return r


def basket(is_hot: bool) -> Relief:
    """About its pivots."""
    r, dice = Relief(48, 48, seed=261), Random(2)
    fuel = COALS if is_hot else CHARCOAL
    r.plate([(-15, -8), (15, -8), (11, 9), (-11, 9)], 0, fuel, 6, puff=4)
    r.ring(0, -9, -1, 15.5, 1.7, POLISHED, ry=6)
    for index in range(16):
        r.blob(dice.uniform(-11, 11), dice.uniform(-13, -6), 1 + index * 0.15, 3.6, 3,
               CHARCOAL if index % 4 == 3 else fuel, lumpy=0.15)
    for x in (-14.5, -8, 0, 8, 14.5):
        sag = 5 * (1 - (x / 15) ** 2)
        r.limb([(x, -8 + sag, 6, 1.5), (x * 0.72, 7 + sag * 0.6, 6, 1.5)], DARK)
    for y, half, sag in ((-9, 15.5, 6), (7, 11, 3.5)):
        r.limb(curve([(-half, y, 6, 1.8), (-half * 0.65, y + sag * 0.75, 8, 1.8), (0, y + sag, 9, 1.8),
                      (half * 0.65, y + sag * 0.75, 8, 1.8), (half, y, 6, 1.8)]), POLISHED)
    return r


def coal() -> Relief:
    r = Relief(14, ink=0.5)
    r.blob(0, 0, 0, 3.4, 2.7, EMBER, lumpy=0.2)
    return r
