"""The Gut's enemies, a file each, and the seekers that the Polyp looses."""
from __future__ import annotations

from collections.abc import Iterator
from math import pi, tau

import numpy as np
from PIL import Image

from art.sprite import Sprite, sculpted
from art.surface import centred, repeat, surfaced

from ..effects.hostile import HUES, livery
from .fluke import fluke, shake_it_off
from .peeper import peeper
from .polyp import polyp
from .tapeworm import tapeworm, tapeworm_link, worm_joint


def spore(hue: str) -> Image.Image:
    """A burr with an eye in front, so that it is seen to steer."""
    s = centred(32, 32)
    burr = s.radius - 6 - 4 * np.abs(repeat(s.angle + pi / 7, tau / 7) * 7 / pi) ** 2
    return livery(hue, burr * 0.8, np.maximum(s.radius - 4.6, 1.7 - np.hypot(s.x - 1.6, s.y)), 1.6)


def sprites() -> Iterator[Sprite]:
    for enemy in (fluke, polyp, tapeworm, tapeworm_link, peeper):
        yield from enemy.sprites(f"enemy/{enemy.sculpt.__name__}")
    for mark in (shake_it_off, worm_joint):
        yield sculpted(f"mark/{mark.__name__}", mark, hd_scale=3)
    for folder, hue in HUES.items():
        yield surfaced(f"fx/{folder}/spore", spore, hue)
