"""Ice and snow, for the rooms, the enemies and the boss."""
from __future__ import annotations

from dataclasses import replace
from math import pi, tau
from random import Random

import numpy as np

from art.anatomy import spike
from art.fields import polar, ramp
from art.materials import WOOD, Material
from art.relief import Relief

ICE = Material("#b8ecff", "#58a8dc", 1.0, 0.03, 4, stain="#f0ffff", veins=0.3, glow=0.3, patch=9)
SNOW = Material("#e8f4fc", "#b4cce4", 0.1, 0.03, 3, glow=0.2)
DEAL = replace(WOOD, light="#b88450", dark="#885830")


def icicles(r: Relief, left: float, right: float, y: float, z: float, longest: float, gap: float = 4) -> None:
    dice = Random(round(left * 3 + y))
    for x in np.arange(left, right + 0.1, gap):
        spike(r, x + dice.uniform(-0.2, 0.2) * gap, y, z, longest * (0.3 + 0.7 * dice.random() ** 2), pi / 2,
              gap * 0.45, ICE)


def snow_cap(r: Relief, half_width: float, y: float, z: float, thickness: float = 3, x: float = 0) -> None:
    count = max(2, round(half_width / thickness))
    for index, across in enumerate(np.linspace(-half_width + thickness, half_width - thickness, count)):
        r.blob(x + across, y + index % 2 * 0.2 * thickness, z, thickness * 1.6, thickness, SNOW, 1.5,
               depth=thickness * 0.6, lumpy=0.08)


def snowflake(r: Relief, x: float, y: float, radius: float, colour: str, glow: float = 0) -> None:
    for arm in range(6):
        turn = arm * tau / 6 + pi / 2
        fork = polar(radius * 0.58, turn, x, y)
        r.stroke([(x, y), polar(radius, turn, x, y)], radius * 0.1, colour, glow=glow)
        r.stroke([polar(radius * 0.3, turn - 0.9, *fork), fork, polar(radius * 0.3, turn + 0.9, *fork)], radius * 0.07,
                 colour, glow=glow)


def splinter(seed: int) -> Relief:
    r, half = Relief(24, seed=seed, ink=0.4), 5 + 2 * seed
    r.plate([(-half, 0), (-half * 0.3, -3.4), (half, -0.4), (0, 3)], 0, replace(ICE, glow=0.6), 2)
    return r


def frosted(r: Relief, top: float, bottom: float, amount: float = 0.5) -> None:
    """Paint hoar frost that is whole at one height and gone by another."""
    patch = r.patch([(0, 0)], max(r.size))
    r.paint(patch, ramp(bottom, top, patch.y) * amount, "#c4e4f8", 0.2)
