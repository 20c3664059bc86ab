"""What every boss's rig may add: its shadow, smoke and flame."""
from __future__ import annotations

from collections.abc import Iterator

import numpy as np
from PIL import Image

from art.anatomy import curve
from art.fields import grid, noise, ramp, rgb
from art.materials import Material
from art.relief import Relief
from art.resample import to_image
from art.sprite import Sprite, painted, sculpted

from .kit import WHITE_HOT

FIRE = Material("#ff9020", "#f04810", 0.0, 0.0, 4, glow=1.0)


def shadow(scale: int) -> Image.Image:
    """White, for the rig to tint."""
    x, y = grid(132, 52, scale)
    return to_image(rgb("#ffffff"), ramp(1, 0.62, np.hypot(x / 64, y / 24)))


def puff(scale: int) -> Image.Image:
    x, y = grid(30, 30, scale)
    billow = noise(x, y, 5, 3, 2)
    light = np.clip(0.88 - (x + y) / 70 + billow * 0.05, 0, 1)
    return to_image(np.dstack([light] * 3), ramp(12.5, 8.5, np.hypot(x, y) + np.clip(billow, -1.5, 1.5)))


def flame() -> Relief:
    r = Relief(28, 64, ink=0)
    tongues = [(0, 2), (-7, -3), (-8, -14), (-4, -11), (-2, -21), (2, -29), (3, -18), (6, -20), (8, -7), (5, 0)]
    r.plate(curve(tongues, 3, closed=True), 0, FIRE)
    r.plate(curve([(x * 0.55, y * 0.55) for x, y in tongues], 3, closed=True), 0.4, WHITE_HOT)
    return r


def sprites() -> Iterator[Sprite]:
    yield painted("boss/shadow", shadow, hd_scale=2)
    yield painted("boss/puff", puff, hd_scale=2)
    yield sculpted("boss/flame", flame, hd_scale=3)
