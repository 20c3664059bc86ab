"""Grease, its fire, smoke and a thrown fish bone. What is white is for the game to tint."""
from __future__ import annotations

from collections.abc import Iterator

import numpy as np
from PIL import Image

from art.fields import polygon_depth, ramp, rgb
from art.resample import to_image
from art.sprite import Sprite
from art.surface import centred, inside, stroke, surfaced

from ..effects.hostile import HUES, livery
from ..effects.layers import INK, WHITE, Layers
from ..effects.light import gradient, tongues

PATCH_RADIUS = 22
FLAME_FRAMES = 8


def blot(seed: int) -> Image.Image:
    s = centred(52, 52, 270 + seed, 3)
    wobble = 0.6 * np.sin(s.angle * 3 + seed * 2) + 0.3 * np.sin(s.angle * 5 + seed)
    return to_image(rgb(WHITE), inside(s.radius - PATCH_RADIUS - wobble, 0.4))


def sheen(seed: int) -> Image.Image:
    """Swirls, wet gleams and beads of fat, well inside the patch."""
    s = centred(44, 44, 280 + seed, 3)
    layers = Layers(s.x)
    within, swirl = ramp(19, 11, s.radius), s.noise(26, 2, tall=0.5)
    layers.coat(within * ramp(0.2, -0.9, swirl) * 0.45, "#381804")
    layers.coat(within * ramp(0.2, 1.1, swirl) * 0.5, "#b87820")
    layers.coat(within * ramp(1, 1.5, swirl) * 0.35, "#f0c868")
    for _ in range(seed % 3):
        x, y, size = s.dice.uniform(-10, 10), s.dice.uniform(-11, 11), s.dice.uniform(1.6, 3.4)
        layers.coat(inside(np.hypot(s.x - x - 0.5, (s.y - y - 0.7) * 1.2) - size - 0.3, 0.5) * 0.7, "#301404")
        layers.coat(inside(np.hypot(s.x - x, (s.y - y) * 1.2) - size, 0.4), "#b88028")
        layers.coat(inside(np.hypot(s.x - x + size / 3, s.y - y + size / 3) - size / 3, 0.4), "#fff0c0")
    return layers.image()


def sheet_flame(hue: str, phase: float) -> Image.Image:
    """With its foot at the origin."""
    s = centred(40, 88, 4, 3)
    edge = tongues(s, phase, 35, 8.5)
    depth = (1.2 - edge) / 5.5 * ramp(-80, -10, s.y)
    colour = gradient((INK, hue, hue, INK), depth * 0.9)
    return to_image(colour, inside(edge - 1.2, 0.5) * ramp(-44, -40, s.y))


def billow(seed: int) -> Image.Image:
    """Its top is its outer edge, which is the sharper."""
    s = centred(76, 52, 290 + seed, 2)
    lobes = [np.hypot(s.x - x, s.y - y) - size * s.dice.uniform(0.85, 1.15)
             for x, y, size in ((-19, 4, 11), (-5, -1, 14), (10, 0, 12), (21, 5, 10))]
    edge = np.minimum.reduce(lobes) + s.noise(8, 2) * 0.6
    return to_image(rgb(WHITE), inside(edge, 1.2) * ramp(18, -14, s.y))


def fishbone(hue: str) -> Image.Image:
    s = centred(44, 32)
    ribs = [stroke(s.x, s.y, [(x - 2, -reach), (x, 0), (x - 2, reach)]) for x, reach in ((-4.5, 4.5), (0.5, 6))]
    bones = np.minimum.reduce([stroke(s.x, s.y, [(-9, 0), (6, 0)]), *ribs,
                               stroke(s.x, s.y, [(-13, -4), (-9, 0), (-13, 4)])])
    head = -polygon_depth(s.x, s.y, [(4.5, -5), (10, -3), (13, 0), (10, 3), (4.5, 5)])
    return livery(hue, np.minimum(bones - 2.1, head - 1), np.minimum(bones - 0.8, head + 0.8), 1.8)


def sprites() -> Iterator[Sprite]:
    for index in range(3):
        yield surfaced(f"grease/blot_{index}", blot, index, scale=3)
        yield surfaced(f"smoke/billow_{index}", billow, index, scale=2)
    for index in range(6):
        yield surfaced(f"grease/sheen_{index}", sheen, index, scale=3)
    for folder, hue in HUES.items():
        yield surfaced(f"fx/{folder}/fishbone", fishbone, hue)
        for frame in range(FLAME_FRAMES):
            yield surfaced(f"fx/{folder}/sheet_flame_{frame}", sheet_flame, hue, frame / FLAME_FRAMES, scale=3)
