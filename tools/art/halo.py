"""The glow that sets a portrait off from whatever it is shown on."""
from __future__ import annotations

import numpy as np
from PIL import Image

from .fields import blur, rgb
from .resample import to_image


def haloed(figure: Image.Image, colour: str, scale: int, reach: float = 7.0) -> Image.Image:
    """The figure against a halo of one colour, which fades out some twice `reach` canvas pixels from it."""
    cover = np.asarray(figure.getchannel("A"), np.float32) / 255
    halo = np.clip(blur(cover, 2.0 * scale) * 0.7 + blur(cover, reach * scale) * 0.6, 0, 1)
    return Image.alpha_composite(to_image(rgb(colour), halo), figure)
