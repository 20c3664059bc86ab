"""Five hundred sprites in a small file: fewer levels of colour and of opacity than the eye would miss."""
from __future__ import annotations

from dataclasses import replace

import numpy as np
from PIL import Image

from art.sprite import Baked, Cell, Sprite

SD_STEPS = (8, 8, 8, 51)  # between levels of red, green, blue and opacity
HD_STEPS = (1, 1, 1, 85)


def _stepped(cell: Cell, steps: tuple[int, ...]) -> Cell:
    pixels = np.minimum(np.rint(np.asarray(cell.image) / steps) * steps, 255).astype(np.uint8)
    if cell.scale == 1:  # It is never sampled smoothly, so its clear pixels need no colour.
        pixels[pixels[..., 3] == 0] = 0
    return replace(cell, image=Image.fromarray(pixels))


class Thrifty(Sprite):
    def bake(self) -> Baked:
        baked = super().bake()
        return Baked(_stepped(baked.sd, SD_STEPS), _stepped(baked.hd, HD_STEPS))
