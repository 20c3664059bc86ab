"""Changing a picture's size without fringes, and preparing its transparent pixels for filtering."""
from __future__ import annotations

import numpy as np
from PIL import Image, ImageFilter
from scipy import ndimage

from .fields import Field, ramp

SHARPEN = ImageFilter.UnsharpMask(radius=0.8, percent=55, threshold=0)
BLEED_WIDTH = 7


def to_image(colour: Field, alpha: Field) -> Image.Image:
    """A picture from 0-to-1 fields. `colour` is one RGB triple, or one for each pixel."""
    pixels = np.dstack([np.broadcast_to(colour, (*alpha.shape, 3)), alpha])
    return Image.fromarray((np.clip(pixels, 0, 1) * 255 + 0.5).astype(np.uint8))


def resize(image: Image.Image, size: tuple[int, int]) -> Image.Image:
    return image if image.size == size else image.resize(size, Image.BICUBIC)


def bleed(image: Image.Image) -> Image.Image:
    """Spread edge colours into clear pixels, which a smooth sampler would otherwise mix in as black."""
    pixels = np.array(image)
    clear = pixels[..., 3] == 0
    if clear.any():
        weight = pixels[..., 3].astype(np.float32)
        total = np.maximum(ndimage.uniform_filter(weight, BLEED_WIDTH)[clear], 1e-2)
        for channel in range(3):
            spread = ndimage.uniform_filter(pixels[..., channel] * weight, BLEED_WIDTH)[clear]
            pixels[..., channel][clear] = np.clip(spread / total, 0, 255)
    return Image.fromarray(pixels)


def shrink(image: Image.Image, factor: int, crisp: bool) -> Image.Image:
    """Down to 1x. A crisp picture is sharpened and gets a hard edge, as pixel art has."""
    small = image.reduce(factor)
    if not crisp:
        return small
    alpha = np.asarray(small.getchannel("A"), np.float32) / 255
    sharp = bleed(small).convert("RGB").filter(SHARPEN)
    return to_image(np.asarray(sharp, np.float32) / 255, ramp(0.15, 0.65, alpha))
