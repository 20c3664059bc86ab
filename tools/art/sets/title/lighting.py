"""Relight a sculpture for the title: one lamp overhead, and the furnace behind."""
from __future__ import annotations

import numpy as np
from PIL import Image

from art.fields import blur, ramp, rgb
from art.relief import Relief
from art.resample import to_image
from art.shading import shade

FURNACE, COLD = rgb("#ff5a1c"), rgb("#48b0c0")


def dramatise(relief: Relief, floor: float, top: float = 1.05) -> Image.Image:
    """The lamp's strength falls from `top` at the picture's top to `floor` at its foot."""
    pixels = np.asarray(shade(relief), np.float32) / 255
    colour, alpha = pixels[..., :3], pixels[..., 3]
    lamp = floor + (top - floor) * ramp(1.0, 0.2, np.linspace(0, 1, len(alpha), dtype=np.float32))[:, None, None]
    lit = colour ** 1.25 * lamp * (1 + (lamp - 1) * np.array([0.05, 0.22, 0.12], np.float32))
    glows = np.array([material.glow for material in relief.materials] + [0], np.float32)[relief.owner]
    lit += colour * ((1 - lamp[..., 0]) * ramp(0.5, 0.8, glows))[..., None]
    solid = (relief.owner >= 0).astype(np.float32)
    sheen = 0.45 + colour.mean(axis=2)
    for reach, strength in ((0.7, 1.1), (3.0, 0.7)):
        soft = blur(solid, reach * relief.scale)
        down, right = (slope * reach * relief.scale * 2.6 for slope in np.gradient(soft))
        for tint, facing in ((FURNACE, -right * 0.95 + down * 0.25), (COLD * 0.55, right * 0.9 + down * 0.3)):
            lit += tint * (np.maximum(facing, 0) * solid * sheen * strength)[..., None]
    return to_image(lit, np.minimum(alpha, blur(alpha, 1) * 2 - 1))
