"""What bosses' tells are made of. All are grey in black ink, for the game to tint, and point along +x."""
from __future__ import annotations

import numpy as np
from PIL import Image

from art.anatomy import curve
from art.fields import Field, polygon_depth, ramp, rgb
from art.surface import Surface, centred, inside, repeat, stroke

from .layers import INK, WHITE, Layers, jagged

TRACK_RADIUS = 45


def score_rail(layers: Layers, along: Field, outward: Field, rough: Field) -> None:
    """A furrow with the bites of a saw along its inner side."""
    bite = (along / 8 % 1) ** 1.5 * 5
    furrow = np.maximum(outward - 0.6 + rough * 0.35, (-outward - 2.2 - bite) * 0.8)
    layers.inked(furrow, rgb(WHITE) * (0.95 + np.minimum(outward + 2, 0) * 0.08)[..., None], 1.3)


def score_scratches(layers: Layers, s: Surface, where: Field) -> None:
    scratches = s.noise(34, 2, tall=0.045)
    layers.coat(ramp(0.5, 1.1, -scratches) * where * 0.6, INK)
    layers.coat(ramp(1.05, 1.5, scratches) * where * 0.75, WHITE)


def ahead_only(layers: Layers, s: Surface) -> Image.Image:
    ahead = inside(-s.x)
    layers.colour *= ahead[..., None]
    layers.alpha *= ahead
    return layers.image()


def track() -> Image.Image:
    """A length of 64 that repeats, with a gouge in the shape of an arrowhead."""
    s = centred(64, 96, 3, scale=3)
    layers = Layers(s.x)
    score_scratches(layers, s, inside(abs(s.y) - TRACK_RADIUS + 7))
    score_rail(layers, s.x, abs(s.y) - TRACK_RADIUS, s.noise(5, 2))
    for tip, span in ((20, 27), (4, 17)):
        gouge = -polygon_depth(s.x, abs(s.y), [(tip, 0), (tip - span, span), (tip - span * 0.36, 0), (tip - 3, -3)])
        layers.inked(gouge + s.noise(3, 2) * 0.4, rgb(WHITE) * (0.72 + 0.28 * ramp(0, -2, gouge))[..., None], 1.4)
    return layers.image()


def track_end() -> Image.Image:
    """The half circle where a charge stops, cracked by the blow."""
    s = centred(96, 96, 4, scale=3)
    layers = Layers(s.x)
    splits = np.minimum.reduce([stroke(s.x, s.y, jagged(s, (8, turn * 6), turn, 33)) for turn in (-1, -0.5, 0, 0.5, 1)])
    layers.inked(splits - 0.3 - 1.1 * ramp(45, 8, s.radius), rgb(WHITE) * 0.85)
    score_rail(layers, abs(s.angle) * -TRACK_RADIUS, s.radius - TRACK_RADIUS, s.noise(5, 2))
    return ahead_only(layers, s)


def char(s: Surface, out: Field, marks: Field | float) -> Layers:
    """Char inside a smouldering edge. `out` is the distance from the middle of the beam."""
    layers = Layers(s.x)
    layers.coat(ramp(17, 12, out + s.noise(5, 3) * 0.6) * 0.55, "#080206")
    layers.coat(ramp(5, 12, out) * inside(out - 12) * (0.3 + s.noise(4, 2) * 0.08), WHITE)
    layers.inked(np.minimum(abs(out - 12.2) - 0.95, marks), WHITE, 0.9)
    return layers


def scorch_line() -> Image.Image:
    """A length of 64 that repeats, 13 to each side, with a sight's ticks."""
    s = centred(64, 36, 6, scale=3)
    return char(s, abs(s.y), np.maximum(abs(repeat(s.x, 32)) - 0.22 * (abs(s.y) - 6), abs(s.y) - 12)).image()


def scorch_end() -> Image.Image:
    """The half circle that closes it."""
    s = centred(36, 36, 6, scale=3)
    return ahead_only(char(s, s.radius, 9), s)


def barb() -> Image.Image:
    """Two thin scratches that point the way."""
    s = centred(32, 32)
    layers = Layers(s.x)
    for tip, span, opacity in ((7, 10, 1), (-1, 7, 0.6)):
        layers.coat(inside(stroke(s.x, abs(s.y), [(tip, 0), (tip - span * 0.7, span)]) - 0.9, 0.4) * opacity, WHITE)
    return layers.image()


def hook_shadow() -> Image.Image:
    """Black, in a line of light."""
    s = centred(60, 40)
    layers = Layers(s.x)
    bend = curve([(-19, -6), (-4, -7), (11, -9), (20, -2), (16, 9), (5, 11), (-4, 5)])
    taper = 3.4 - 3.1 * ramp(14, -5, s.x) * (s.y > 0)
    wire = np.minimum(stroke(s.x, s.y, [(x, y) for x, y in bend]) - taper, abs(np.hypot(s.x + 21, s.y + 6) - 3.6) - 1.6)
    layers.inked(wire - 1.9, WHITE, 1)
    layers.coat(inside(wire), "#060004")
    return layers.image()


def link() -> Image.Image:
    """Two links of a chain, 20 long."""
    s = centred(28, 14)
    layers = Layers(s.x)
    layers.inked(abs(stroke(s.x, s.y, [(-7.5, 0), (-1.5, 0)]) - 3) - 1.05, WHITE)
    layers.inked(stroke(s.x, s.y, [(0.5, 0), (10.5, 0)]) - 1.3, WHITE)
    return layers.image()
