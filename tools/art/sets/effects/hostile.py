"""Hostile shots and flames: a white core, a hue of its own and a dark outline, which holds in greyscale."""
from __future__ import annotations

import numpy as np
from PIL import Image

from .layers import INK
from .light import gradient, tongues
from art.fields import Field, mix, ramp, rgb
from art.resample import to_image
from art.surface import box, centred, inside, stroke

HUES = {"hostile": "#ff2bd6", "hostile_azure": "#1e9bff"}


def livery(hue: str, edge: Field, core: Field, outline: float = 2.2) -> Image.Image:
    colour = mix(rgb(INK), mix(rgb(hue), rgb("#ffffff"), inside(core, 0.5)), inside(edge, 0.25))
    return to_image(colour, np.maximum(inside(edge - outline, 0.3), inside(edge - outline - 1, 2) * 0.5))


def orb(hue: str) -> Image.Image:
    s = centred(28, 28)
    return livery(hue, s.radius - 7, s.radius - 4.2)


def spit(hue: str) -> Image.Image:
    s = centred(44, 28)
    tail = stroke(s.x, s.y, [(-14, 0), (0, 0)]) - np.clip(6.5 + s.x * 0.42, 0.3, 6.5)
    return livery(hue, np.minimum(s.radius - 7, tail), np.hypot(s.x * np.where(s.x < 0, 0.7, 1), s.y) - 4.2)


def steam(hue: str) -> Image.Image:
    s = centred(32, 32)
    return livery(hue, s.radius - 5.8 - 2 * abs(np.sin(s.angle * 3)), s.radius - 3.2 - 1.4 * abs(np.sin(s.angle * 3)))


def bolt(hue: str) -> Image.Image:
    s = centred(40, 24)
    body = np.maximum(box(s.x, s.y, 11, 4.2), (s.x + abs(s.y) * 1.5 - 11) * 0.55)
    return livery(hue, np.minimum(body, box(s.x + 9, s.y, 2, 6.2, 1)), body + 1.8)


def saw(hue: str) -> Image.Image:
    s = centred(32, 32)
    return livery(hue, s.radius - 6.2 - 3.2 * (s.angle * 4 / np.pi % 1), abs(s.radius - 3) - 1.8, 1.8)


def syringe(hue: str) -> Image.Image:
    s = centred(44, 24)
    parts = [box(s.x, s.y, 8, 4.4, 2), box(s.x - 10, s.y, 6, 1), box(s.x + 9, s.y, 4, 1.4),
             box(s.x + 13, s.y, 1.2, 4.4)]
    return livery(hue, np.minimum.reduce(parts), np.minimum(box(s.x, s.y, 6, 2.5, 1.5), box(s.x - 10, s.y, 5, 0.3)))


def knife(hue: str) -> Image.Image:
    s = centred(44, 24)
    blade = np.maximum(np.hypot((s.x + 2) * 0.5, s.y + 3.5) - 8.6, np.maximum(-4 - s.y, -7 - s.x))
    return livery(hue, np.minimum(blade, box(s.x + 10, s.y + 1.5, 5, 2, 1)), blade + 1.8)


def hook(hue: str) -> Image.Image:
    s = centred(36, 32)
    bend = [(1 + 6 * np.sin(turn), -6 * np.cos(turn)) for turn in np.linspace(0, 3.9, 10)]
    wire = np.minimum(stroke(s.x, s.y, [(-7, -6), *bend]), abs(np.hypot(s.x + 9, s.y + 6) - 1.6) + 0.5)
    return livery(hue, wire - 2.7, wire - 1.2, 2)


def fire(hue: str, phase: float) -> Image.Image:
    """With its foot at the origin."""
    s = centred(40, 96, 4)
    edge = tongues(s, phase, 38, 8.5)
    heat = (1.4 - edge) / 6.5 * ramp(-64, -8, s.y)
    return to_image(gradient((INK, hue, hue, "#ffffff"), heat), inside(edge - 1.4, 0.5) * ramp(-48, -44, s.y))
