"""Flat, seamless surfaces: a height field that wraps at its edges, painted with masks and then lit.

The sculptor makes objects with outlines; floors, walls and stains need neither outlines nor edges.
Units are canvas pixels from the top left corner.
"""
from __future__ import annotations

from collections.abc import Callable, Sequence

import numpy as np
from PIL import Image
from scipy import ndimage, spatial

from .fields import Field, Point, along, mix, ramp, rgb
from .resample import to_image
from .sprite import Sprite, painted

Colour = str | Field


def as_colour(colour: Colour) -> Field:
    return rgb(colour) if isinstance(colour, str) else colour


def inside(distance: Field, softness: float = 0.2) -> Field:
    """Coverage from a signed distance that is negative inside."""
    return 1 - ramp(-softness, softness, distance)


def box(x: Field, y: Field, half_width: float, half_height: float, corner: float = 0) -> Field:
    """Signed distance to a rounded rectangle about the origin."""
    dx, dy = np.abs(x) - half_width + corner, np.abs(y) - half_height + corner
    return np.hypot(np.maximum(dx, 0), np.maximum(dy, 0)) + np.minimum(np.maximum(dx, dy), 0) - corner


def stroke(x: Field, y: Field, points: Sequence[Point]) -> Field:
    """Distance to a polyline."""
    return np.sqrt(np.minimum.reduce([along(x, y, a, b)[1] for a, b in zip(points, points[1:])]))


def repeat(value: Field, period: float) -> Field:
    """The offset from the middle of a repeating cell."""
    return value % period - period / 2


class Surface:
    def __init__(self, width: int, height: int, seed: int = 1, scale: int = 4, centred: bool = False) -> None:
        self.size, self.scale = (width, height), scale
        self.dice = np.random.default_rng(seed)
        self.x, self.y = np.meshgrid(*(
            ((np.arange(side * scale) + 0.5) / scale - side / 2 * centred).astype(np.float32) for side in self.size))
        self.radius, self.angle = np.hypot(self.x, self.y), np.arctan2(self.y, self.x)
        self.height = np.zeros_like(self.x)
        self.gloss = np.zeros_like(self.x)
        self.cover = np.zeros_like(self.x)
        self.albedo = np.zeros((*self.x.shape, 3), np.float32)
        self.glow = np.zeros_like(self.albedo)

    def noise(self, grain: float, octaves: int = 3, tall: float = 1, roughness: float = 0.55) -> Field:
        """Fresh smooth noise of about unit spread; `tall` stretches it into streaks."""
        total = np.zeros_like(self.x)
        for octave in range(octaves):
            across = max(1, round(self.size[0] / grain * 2**octave))
            down = max(1, round(self.size[1] / grain / tall * 2**octave))
            coarse = np.pad(self.dice.standard_normal((down, across), np.float32), 3, mode="wrap")
            smooth = Image.fromarray(coarse).resize(self.x.shape[::-1], Image.BICUBIC, (3, 3, across + 3, down + 3))
            total += np.asarray(smooth) * roughness**octave
        return total

    def mottled(self, light: str, dark: str, grain: float, tall: float = 1) -> Field:
        return mix(rgb(dark), rgb(light), ramp(-1.8, 1.8, self.noise(grain, 5, tall, 0.6)))

    def per_cell(self, column: Field, row: Field) -> Field:
        """One value from 0 to 1 for each cell of a grid."""
        return self.dice.random((64, 64), np.float32)[row.astype(int) % 64, column.astype(int) % 64]

    def cells(self, count: int, warp: float) -> tuple[Field, Field]:
        """Organic cells: the distance to the nearest border, and to the nearest centre."""
        tree = spatial.cKDTree(self.dice.random((count, 2)) * self.size, boxsize=self.size)
        points = np.dstack([self.x + self.noise(24, 2) * warp, self.y + self.noise(24, 2) * warp])
        nearest = tree.query(points[::2, ::2] % self.size, 2)[0].astype(np.float32).repeat(2, 0).repeat(2, 1)
        return self.blur(nearest[..., 1] - nearest[..., 0], 0.3) / 2, self.blur(nearest[..., 0], 0.3)

    def blur(self, field: Field, pixels: float) -> Field:
        width = int(pixels * self.scale * 1.2) * 2 + 1
        return ndimage.uniform_filter(ndimage.uniform_filter(field, width, mode="wrap"), width, mode="wrap")

    def paint(self, mask: Field | float, colour: Colour, gloss: float | None = None) -> None:
        cover = np.broadcast_to(np.clip(mask, 0, 1), self.x.shape).astype(np.float32)
        self.albedo = mix(self.albedo, as_colour(colour), cover)
        if gloss is not None:
            self.gloss += (gloss - self.gloss) * cover

    def lay(self, mask: Field, height: Field | float, colour: Colour, gloss: float = 0.2) -> None:
        """Replace what is under the mask."""
        self.paint(mask, colour, gloss)
        self.height += (height - self.height) * mask
        self.cover = np.maximum(self.cover, mask)
        self.glow *= (1 - mask)[..., None]

    def slab(self, distance: Field, z: float, colour: Colour, bevel: float = 1, gloss: float = 0.2) -> None:
        self.lay(inside(distance), z + np.clip(-distance, 0, bevel) * 0.7, colour, gloss)

    def tube(self, distance: Field, radius: Field | float, z: Field | float, colour: Colour,
             gloss: float = 0.4) -> None:
        """Everything within `radius` of a line or point, rounded: a pipe, a rib, a rivet."""
        top = z + np.sqrt(np.maximum(radius**2 - distance**2, 0))
        self.lay(inside(np.abs(distance) - radius) * ramp(-0.3, 0.3, top - self.height), top, colour, gloss)

    def emit(self, mask: Field, colour: Colour) -> None:
        self.glow += mask[..., None] * as_colour(colour)

    def render(self, alpha: Field | None = None, shadow: float = 0.5) -> Image.Image:
        height = self.height
        cavity = np.clip((self.blur(height, 0.8) - height) * 0.7 + (self.blur(height, 3.5) - height) * 0.16, 0, 1)
        blocked = np.zeros_like(height)
        for reach in (1, 2, 4):
            caster = np.roll(height, (reach * self.scale, reach * self.scale * 3 // 4), (0, 1))
            blocked = np.maximum(blocked, ramp(0, 1.5, caster - height - reach * 0.9))
        dx, dy = ((np.roll(height, -1, axis) - np.roll(height, 1, axis)) * self.scale / 2 for axis in (1, 0))
        upright = 1 / np.sqrt(dx * dx + dy * dy + 1)
        key = np.clip((0.35 * dx + 0.45 * dy + 0.82) * upright, 0, 1)
        facing = np.clip((0.184 * dx + 0.236 * dy + 0.954) * upright, 0, 1)
        shade = (1 - 0.75 * cavity) * (1 - shadow * self.blur(blocked, 0.7))
        colour = self.albedo * mix(rgb("#3c2c3c"), rgb("#fffaf0") * 1.27, key**1.6) * shade[..., None]
        colour += (facing**80 * 0.6 * self.gloss * shade)[..., None] * rgb("#fff0e0") + self.glow
        return to_image(colour, np.ones_like(height) if alpha is None else alpha)

    def cut_out(self, ink: float = 0.9, shadow: float = 0.5) -> Image.Image:
        """Render only what was laid, with the dark outline of a solid object."""
        alpha = inside(ndimage.distance_transform_edt(self.cover < 0.5) / self.scale - ink)
        self.paint(1 - self.cover, "#12060a", 0)
        return self.render(alpha.astype(np.float32), shadow)


def centred(width: int, height: int, seed: int = 1, scale: int = 4) -> Surface:
    """A surface whose coordinates start at its middle."""
    return Surface(width, height, seed, scale, centred=True)


def _picture(_scale: int, paint: Callable[..., Image.Image], *arguments: object) -> Image.Image:
    return paint(*arguments)


def surfaced(name: str, paint: Callable[..., Image.Image], *arguments: object, origin: Point | None = None,
             scale: int = 4, crisp: bool = False) -> Sprite:
    """A sprite from `paint(*arguments)`, which renders a surface of the given scale."""
    return painted(name, _picture, paint, *arguments, origin=origin, hd_scale=scale, crisp=crisp)
