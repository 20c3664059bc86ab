"""A crate of records. A sleeve is nearly white, and tinted for each place in the crate."""
from __future__ import annotations

from collections.abc import Iterator
from random import Random

import numpy as np

from art.relief import Relief
from art.sprite import Sprite

from ..rooms.model import letter
from .stationery import NICKEL, PAPER, oblong, part, plain, screw

PINE = plain("#c89858", 0)


def crate() -> Relief:
    r = Relief(504, 60, scale=3)
    for y in (-14, 15):
        r.box(0, y, 0, 246, 13.5, PINE, 1.5, 1)
    dice = Random(6)
    for y in range(-24, 28, 2):
        x = dice.uniform(-240, 160)
        r.fill(oblong(x, y, x + dice.uniform(50, 190), y + 1), "#885828", dice.uniform(0.15, 0.4), gloss=0)
    letter(r, "HOLD MUSIC", -176, -14, 76, "#584020")
    letter(r, "DO NOT EAT", 176, -14, 76, "#584020")
    r.box(0, -5, 2, 122, 16, NICKEL, 1.5, 3)
    r.box(0, -5, 3.4, 112, 12, PAPER, 0.3)
    for _ in r.mirrored(across_x=True):
        r.box(236, 2, 2, 12, 31, plain("#a87840", 0), 1.5, 1)
        screw(r, 117, -5, 2.2)
        for y in (-14, 15):
            screw(r, 236, y)
    return r


def sleeve() -> Relief:
    r = Relief(124, 124, scale=4)
    r.box(0, 0, 0, 58, 58, plain("#f0f0f0", 0.1), 1.2, 1.5)
    for index in range(0, 16, 2):
        rays = [(57 * np.clip(1.5 * np.cos(turn), -1, 1), 57 * np.clip(1.5 * np.sin(turn), -1, 1))
                for turn in (index * np.pi / 8, (index + 1) * np.pi / 8)]
        r.fill([(0, 6), *rays], "#c4c4c4", gloss=0.1)
    r.fill(oblong(-57, -57, 57, -30), "#686868", gloss=0.1)
    for y in (-48, -43, -38):
        r.stroke([(10, y), (48, y)], 1, "#d8d8d8")
    return r


def sticker() -> Relief:
    r = Relief(54, 26, ink=0.5)
    r.box(0, 0, 0, 24, 10.5, PAPER, 0.3, 3)
    return r


def disc() -> Relief:
    r = Relief(116, 116, scale=4)
    r.disc(0, 0, 0, 55, plain("#24222a", 0.3), 1.5)
    patch = r.patch([(0, 0)], 55)
    reach, turn = np.hypot(patch.x, patch.y), np.arctan2(patch.y, patch.x)
    grooves = (reach < 52) * (1 - 0.7 * (reach % 8 < 1))
    r.paint(patch, grooves * (0.08 + 0.6 * np.cos(turn - 0.9) ** 12), "#a8b0c8")
    r.spot(0, 0, 27, 27, "#c82830", soft=0.02)
    r.spot(0, 0, 24, 24, "#fff0c8", soft=0.02, gloss=0)
    letter(r, "HIS MASTER'S", 0, -15, 26, "#c82830")
    letter(r, "JOINT", 0, 16, 14, "#c82830")
    return r


def sprites() -> Iterator[Sprite]:
    for sculpt in (crate, sleeve, sticker, disc):
        yield part(sculpt.__name__, sculpt, hd_scale=2)
