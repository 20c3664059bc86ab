"""The shapes that furniture is drawn with, each landing on top of the ones before.

Coordinates are the picture's: the origin is the middle of the floor that a thing covers, and what is higher has a
smaller y. A rectangle is its left, top, right and bottom.
"""
from __future__ import annotations

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass
from random import Random

import numpy as np
from PIL import Image

from art.anatomy import curve
from art.canvas import Patch
from art.fields import Field, Point, noise, ramp
from art.materials import Material
from art.resample import resize
from art.shading import shade

from ..icons.sketch import Collage, Path, Sketch, points
from ..rooms.model import TILT, Model, letter
from .palette import SHEER, dimmed, shaded

SHEER_OPACITY = 0.3
SHADOW = "#201028"


@dataclass(frozen=True)
class Row:
    """What the pictures need of a row of data/things.json."""
    material: str = "wood"
    width: float = 0
    depth: float = 0
    top: float = 0


class Piece(Collage, Model):
    fused = False

    def add(self, patch: Patch, inside: Field, surface: Field, material: Material, blend: float = 0,
            texture: tuple[Field, Field] | None = None) -> None:
        super().add(patch, inside, surface, material, blend or 0.01 * self.fused, texture)

    def render(self, scale: int = 4) -> Image.Image:
        picture = shade(self)
        if SHEER in self.materials:
            clear = (self.owner == self.materials[SHEER]) * (1 - self.coat[..., 5] ** 2)
            alpha = np.asarray(picture.getchannel("A")) * (1 - clear * (1 - SHEER_OPACITY))
            picture.putalpha(Image.fromarray(alpha.astype(np.uint8)))
        return resize(picture, (self.size[0] * scale, self.size[1] * scale))


class Maker(Sketch):
    relief: Piece

    def __init__(self, relief: Piece, row: Row = Row(), damaged: bool = False) -> None:
        super().__init__(relief)
        relief.shadow = 0.42
        self.damaged, self.dice = damaged, Random(relief.seed)
        self.right, self.foot, self.top = row.width / 2, row.depth / 2, row.top

    def proud(self, rise: float = 1.6) -> AbstractContextManager[None]:
        """What is drawn here stands far enough forward to be inked round."""
        return self.relief.at(z=rise)

    @contextmanager
    def fused(self) -> Iterator[None]:
        """What is drawn here meets the shape before it as solids do, and is not laid over it."""
        self.relief.fused = True
        yield
        self.relief.fused = False

    def squashed(self, x: float, y: float, share: float = TILT) -> AbstractContextManager[None]:
        """Draw on something level, as if from straight above."""
        return self.relief.at(x, y, stretch=(1, share))

    # Solids

    def panel(self, left: float, top: float, right: float, bottom: float, material: Material, corner: float = 0.6,
              bevel: float = 0.7, puff: float = 0) -> None:
        half_x, half_y = (right - left) / 2, (bottom - top) / 2
        self.relief.box(left + half_x, top + half_y, 0, half_x, half_y, material, bevel, min(corner, half_x, half_y),
                        puff=puff)

    def pad(self, left: float, top: float, right: float, bottom: float, material: Material, corner: float = 4) -> None:
        """A cushion."""
        self.panel(left, top, right, bottom, material, corner, corner, corner * 0.75)

    def face(self, left: float, top: float, right: float, bottom: float, material: Material,
             corner: float = 0.8) -> None:
        """An upright side, which has less light than a top, and least at its foot."""
        self.panel(left, top, right, bottom, shaded(material, 0.86), corner)
        self.fade(left, top, right, bottom, 0, 0.28)

    def block(self, left: float, right: float, foot: float, height: float, depth: float, material: Material,
              top: Material | None = None, corner: float = 1) -> None:
        self.face(left, foot - height - 2 * corner, right, foot, material, corner)
        self.fade(left, foot - height, right, foot - height + min(height / 3, 4), 0.3, 0)
        self.panel(left, foot - height - depth, right, foot - height, top or material, corner, 0.9)
        self.stroke([(left + corner + 0.4, foot - height - 0.7), (right - corner - 0.4, foot - height - 0.7)],
                    "#fffaf0", 0.4, 0.4)

    def lathe(self, x: float, y: float, profile: Path, material: Material, smooth: bool = False) -> None:
        """Turned about an upright axis that stands at x, y, from pairs of a height and a radius."""
        knots = points(profile)
        with self.at(x, y):
            self.relief.lathe(0, 0, curve(knots) if smooth else knots, material)

    def mouth(self, x: float, y: float, radius: float, rim: Material, inside: Material, lip: float = 0.8) -> None:
        """The open top of something round."""
        self.dot(x, y, radius, inside, radius * TILT)
        self.hoop(x, y, radius, lip, rim, radius * TILT)

    # Paint

    def tint(self, left: float, top: float, right: float, bottom: float, colour: str, opacity: float = 1,
             glow: float = 0.1) -> None:
        self.fade(left, top, right, bottom, opacity, opacity, colour, glow)

    def fade(self, left: float, top: float, right: float, bottom: float, above: float, below: float,
             colour: str = SHADOW, glow: float = 0) -> None:
        patch = self.relief.patch([(left, top), (right, bottom)], 0)
        within = (patch.x > left) & (patch.x < right) & (patch.y > top) & (patch.y < bottom)
        self.relief.paint(patch, within * (above + (below - above) * ramp(top, bottom, patch.y)), colour, 0.1, glow)

    def fill(self, outline: Path, colour: str, opacity: float = 1, glow: float = 0.1) -> None:
        self.relief.fill(points(outline), colour, opacity, glow=glow)

    def stroke(self, path: Path, colour: str, width: float = 0.5, opacity: float = 1, glow: float = 0.1) -> None:
        self.relief.stroke(points(path), width, colour, opacity, glow=glow)

    def spot(self, x: float, y: float, r: float, colour: str, ry: float = 0, opacity: float = 1, soft: float = 0.1,
             glow: float = 0.1) -> None:
        self.relief.spot(x, y, r, ry or r, colour, opacity, soft, glow=glow)

    def gleam(self, path: Path, width: float = 0.6, opacity: float = 0.85) -> None:
        self.stroke(path, "#ffffff", width, opacity, 0.8)

    def text(self, words: str, x: float, y: float, width: float, colour: str) -> None:
        letter(self.relief, words, x, y, width, colour)

    def writing(self, left: float, top: float, right: float, bottom: float, colour: str = "#6c7490",
                gap: float = 2) -> None:
        for y in np.arange(top, bottom + 0.01, gap):
            self.stroke([(left, y), (right - self.dice.uniform(0, 0.35) * (right - left), y)], colour, 0.42, 0.85)

    def sheen(self, left: float, top: float, right: float, bottom: float, opacity: float = 0.24) -> None:
        """The two slanting bands of light that say a flat thing is polished."""
        patch = self.relief.patch([(left, top), (right, bottom)], 0)
        within = (patch.x > left) & (patch.x < right) & (patch.y > top) & (patch.y < bottom)
        across = (patch.x - left + (patch.y - top) * 0.55) / (right - left + (bottom - top) * 0.55)
        bands = (abs(across - 0.3) < 0.07) | (abs(across - 0.43) < 0.02)
        self.relief.paint(patch, (within & bands) * np.float32(opacity), "#f4fcff", 0.8, 0.4)

    def brushed(self, left: float, top: float, right: float, bottom: float) -> None:
        """Bare steel: upright bands of light and dark, crossed by fine scratches."""
        patch = self.relief.patch([(left, top), (right, bottom)], 0)
        within = (patch.x > left) & (patch.x < right) & (patch.y > top) & (patch.y < bottom)
        across = (patch.x - left) / (right - left) + noise(patch.x * 0.03, patch.y, 0.9, 5, 1) * 0.035
        for middle, width, colour, opacity in ((0.26, 0.2, "#f0f8ff", 0.42), (0.66, 0.22, "#303c58", 0.24),
                                               (0.93, 0.09, "#f0f8ff", 0.2)):
            self.relief.paint(patch, within * ramp(width, 0, abs(across - middle)) * opacity, colour, 0.6, 0.1)

    def grain(self, left: float, top: float, right: float, bottom: float, wood: Material, planks: int = 1) -> None:
        dark, dice = dimmed(wood.dark, 0.62), self.dice
        for _ in range(int((right - left) * (bottom - top) / 170) + 1):
            length = min(dice.uniform(12, 34), right - left - 4)
            x, y = dice.uniform(left + 2, right - 2 - length), dice.uniform(top + 1.5, bottom - 1.5)
            self.stroke(curve([(x + length * step / 3, y + dice.uniform(-0.6, 0.6)) for step in range(4)], 3), dark,
                        0.4, 0.3)
        for y in np.linspace(top, bottom, planks + 1)[1:-1]:
            self.stroke([(left + 0.5, y), (right - 0.5, y)], dark, 0.55, 0.8)

    def scattered(self, count: int, half_x: float, half_y: float) -> list[Point]:
        return [(self.dice.uniform(-half_x, half_x), self.dice.uniform(-half_y, half_y)) for _ in range(count)]
