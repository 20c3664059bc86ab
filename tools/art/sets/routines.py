"""What the zones' bosses share: more hostile shots, the warnings of a leap and a noose, and the stars of the winded."""
from __future__ import annotations

from collections.abc import Iterator

import numpy as np
from PIL import Image

from art.fields import polar, polygon_depth
from art.sprite import Sprite
from art.surface import centred, stroke, surfaced

from .effects.hostile import HUES, livery
from .effects.layers import WHITE, Layers, jagged, ragged_ring

LANDING_RADIUS = 64


def peal(hue: str) -> Image.Image:
    """A piece of a wave of sound."""
    s = centred(28, 32)
    crescent = np.maximum(np.hypot(s.x + 5, s.y) - 10.5, 11 - np.hypot(s.x + 14, s.y))
    return livery(hue, crescent, crescent + 2, 2)


def rope(hue: str) -> Image.Image:
    """It lies across its flight, so that neighbours join."""
    s = centred(24, 36)
    strands = np.minimum.reduce([stroke(s.x, s.y, [(-2.2, y - 2), (2.2, y + 2)]) for y in (-6.4, 0, 6.4)])
    return livery(hue, strands - 3.3, strands - 1.2, 1.6)


def coin(hue: str) -> Image.Image:
    s = centred(28, 28)
    cross = np.minimum(stroke(s.x, s.y, [(-2, -2), (2, 2)]), stroke(s.x, s.y, [(-2, 2), (2, -2)]))
    return livery(hue, s.radius - 7.2 - 0.35 * np.sin(s.angle * 12), np.maximum(s.radius - 5.2, 0.9 - cross))


def shoe(hue: str) -> Image.Image:
    s = centred(32, 32)
    iron = stroke(s.x, s.y, [(-6.5, -5), *(polar(5.8, turn) for turn in np.linspace(-1.9, 1.9, 11)), (-6.5, 5)])
    return livery(hue, iron - 2.7, iron - 1.2, 2)


def icicle(hue: str) -> Image.Image:
    s = centred(40, 24)
    edge = -polygon_depth(s.x, s.y, [(13, 0), (-3, 6), (-11, 3), (-7, 0), (-11, -3), (-3, -6)])
    return livery(hue, edge, edge + 2.2)


def ember(hue: str) -> Image.Image:
    s = centred(44, 28)
    licks = [stroke(s.x, s.y, [(0, y * 0.6), (-reach, y)]) - np.clip(3.4 + s.x * 2.9 / reach, 0.4, 3.4)
             for y, reach in ((-5, 11), (0, 15), (5, 10))]
    return livery(hue, np.minimum.reduce([s.radius - 6.6, *licks]), np.hypot(s.x - 0.8, s.y) - 3.9)


def bubble(hue: str) -> Image.Image:
    s = centred(28, 28)
    return livery(hue, s.radius - 7.2, np.minimum(abs(s.radius - 4.8) - 0.9, np.hypot(s.x + 1.8, s.y + 1.8) - 1.9))


def bone(hue: str) -> Image.Image:
    s = centred(32, 28)
    edge = np.minimum(stroke(s.x, s.y, [(-6, 0), (6, 0)]) - 3, np.hypot(abs(s.x) - 6.4, abs(s.y) - 2.6) - 3.2)
    return livery(hue, edge, edge + 1.6, 2)


def landing() -> Image.Image:
    """A rim of broken floor with cracks that run in from it. Grey, for the game to tint."""
    s = centred(144, 144, 5, scale=3)
    layers = Layers(s.x)
    for index in range(11):
        turn = index * 2 * np.pi / 11
        path = jagged(s, polar(LANDING_RADIUS - 3, turn), turn + np.pi, (22, 38, 28)[index % 3])
        layers.inked(stroke(s.x, s.y, path) - np.clip((s.radius - 20) / 26, 0.3, 1.5), "#d8d8d8")
    layers.inked(stroke(s.x, s.y, list(ragged_ring(s, LANDING_RADIUS - 3, 44, 1.6))) - 1.7, WHITE, 1.3)
    return layers.image()


def twist() -> Image.Image:
    """One strand of a rope's shadow."""
    s = centred(20, 14)
    layers = Layers(s.x)
    layers.inked(stroke(s.x, s.y, [(-4, 1.6), (4, -1.6)]) - 1.9, WHITE)
    return layers.image()


def star() -> Image.Image:
    s = centred(24, 24)
    layers = Layers(s.x)
    edge = -polygon_depth(s.x, s.y, [polar(4 if point % 2 else 8.5, point * np.pi / 5) for point in range(10)])
    layers.hot(edge, "#ffd030", 1, 2)
    return layers.image()


def sprites() -> Iterator[Sprite]:
    for folder, hue in HUES.items():
        for shot in (peal, rope, coin, shoe, icicle, ember, bubble, bone):
            yield surfaced(f"fx/{folder}/{shot.__name__}", shot, hue)
    yield surfaced("fx/tell/landing", landing, scale=3)
    yield surfaced("fx/tell/twist", twist)
    yield surfaced("boss/star", star)
