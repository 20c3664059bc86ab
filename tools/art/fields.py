"""Small operations on grids of numbers: colour, ramps, blurs and noise."""
from __future__ import annotations

from collections.abc import Sequence
from functools import cache
from math import cos, isqrt, sin

import numpy as np
from scipy import fft, ndimage

Field = np.ndarray
Point = tuple[float, float]

NOISE_TEXELS = 1024
NOISE_CELLS = 32


def polar(radius: float, angle: float, x: float = 0, y: float = 0) -> Point:
    return x + radius * cos(angle), y + radius * sin(angle)


def lerp(a: float, b: float, t: float) -> float:
    return a + (b - a) * t


def rgb(code: str) -> Field:
    return np.array([int(code[i:i + 2], 16) / 255 for i in (1, 3, 5)], np.float32)


def ramp(low: float, high: float, value: Field) -> Field:
    """0 at `low`, 1 at `high`, eased between."""
    t = np.clip((value - low) * (1 / (high - low)), 0, 1)
    return t * t * (3 - 2 * t)


def mix(a: Field, b: Field, t: Field) -> Field:
    """Blend colours whose last axis is the channel."""
    return a + (b - a) * t[..., None]


def blur(field: Field, sigma: float) -> Field:
    """Nearly Gaussian, at a cost that does not grow with `sigma`."""
    width = int(sigma * 1.22) * 2 + 1
    return ndimage.uniform_filter(ndimage.uniform_filter(field, width), width)


def dilate(mask: Field, radius: int) -> Field:
    """Grow a mask by a disc."""
    grown, row, reach = mask.copy(), mask.copy(), 0
    for dy in range(min(radius, len(mask) - 1), -1, -1):
        while reach < isqrt(radius * radius + radius // 2 - dy * dy):
            reach += 1
            row[:, reach:] |= mask[:, :-reach]
            row[:, :-reach] |= mask[:, reach:]
        grown[dy:] |= row[:len(row) - dy]
        grown[:len(row) - dy] |= row[dy:]
    return grown


@cache
def _noise_tile(octaves: int) -> Field:
    frequency = np.hypot(fft.fftfreq(NOISE_TEXELS)[:, None], fft.rfftfreq(NOISE_TEXELS)) * NOISE_TEXELS / NOISE_CELLS
    spectrum = sum(np.exp(-(frequency / (0.45 * 2**octave)) ** 2) / 4**octave for octave in range(octaves))
    white = np.random.default_rng(octaves).standard_normal((NOISE_TEXELS, NOISE_TEXELS), np.float32)
    tile = fft.irfft2(fft.rfft2(white) * spectrum)
    return (tile / tile.std()).astype(np.float32).ravel()


def noise(x: Field, y: Field, grain: float | Field, salt: int = 0, octaves: int = 3) -> Field:
    """Smooth noise of unit spread, with features `grain` wide. It repeats every 32 grains."""
    step = NOISE_TEXELS / NOISE_CELLS / grain
    column = (x * step + (65536 + salt * 379 % NOISE_TEXELS)).astype(np.int32) & (NOISE_TEXELS - 1)
    row = (y * step + (65536 + salt * 613 % NOISE_TEXELS)).astype(np.int32) & (NOISE_TEXELS - 1)
    return _noise_tile(octaves).take(row * NOISE_TEXELS + column)


def grid(width: int, height: int, scale: int) -> tuple[Field, Field]:
    """The x and y of every pixel's centre, in canvas pixels from the middle of the picture."""
    x, y = np.meshgrid(*((np.arange(size * scale, dtype=np.float32) + 0.5) / scale - size / 2
                         for size in (width, height)))
    return x, y


def along(x: Field, y: Field, a: Sequence[float], b: Sequence[float]) -> tuple[Field, Field]:
    """How far along the segment from `a` to `b` each point lies (0 to 1), and its squared distance from it."""
    dx, dy, px, py = b[0] - a[0], b[1] - a[1], x - a[0], y - a[1]
    t = np.clip((px * dx + py * dy) * (1 / (dx * dx + dy * dy + 1e-9)), 0, 1)
    return t, (px - t * dx) ** 2 + (py - t * dy) ** 2


def polygon_depth(x: Field, y: Field, outline: Sequence[Sequence[float]]) -> Field:
    """Distance to a polygon's edge: positive inside, negative outside."""
    inside = np.zeros(x.shape, bool)
    nearest = np.full(x.shape, 1e9, np.float32)
    for a, b in zip(outline, [*outline[1:], outline[0]]):
        np.minimum(nearest, along(x, y, a, b)[1], out=nearest)
        if a[1] != b[1]:
            inside ^= ((a[1] > y) != (b[1] > y)) & (x < a[0] + (y - a[1]) * ((b[0] - a[0]) / (b[1] - a[1])))
    distance = np.sqrt(nearest)
    return np.where(inside, distance, -distance)
