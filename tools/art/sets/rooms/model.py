"""Things that stand on the floor, in the rooms' one view: from the south and above, with no vanishing point.

A place is x to the right, y toward the viewer and z up. The sprite's origin is the place (0, 0, 0).
"""
from __future__ import annotations

from collections.abc import Sequence
from contextlib import AbstractContextManager
from dataclasses import replace
from math import cos, sin

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from art.anatomy import curve
from art.fields import Field
from art.materials import BRASS, ENAMEL, GUNMETAL, IRON, STEEL, Material
from art.relief import Relief

Place = tuple[float, float, float]

TILT = 0.64  # how far down the picture a step toward the viewer goes
NEARING = 0.46  # how much nearer a step forward or up comes: less than is true, so that fronts keep some light
LATHE_STEPS, LATHE_HALVINGS = 48, 8

PLATE = Material("#9aa6ae", "#6c7882", 0.4, 0.015, 5, stain="#5c2018", stained=0.14, metal=0.25)
DARK = replace(GUNMETAL, metal=0.2, gloss=0.3)
WHITE = Material("#e4e8dc", "#b8c4bc", 0.5, 0.01, 5, stain="#7a2018", stained=0.12)
YELLOW = replace(ENAMEL, light="#f0c030", dark="#c89420", gloss=0.3)
BRICK = Material("#b06840", "#70402c", 0.05, 0.1, 2.5, stain="#241410", stained=0.26)
SOOT = "#1a1418"


class Model(Relief):
    def __init__(self, width: int, reach: int, seed: int = 1, scale: int | None = None, ink: float = 0.9) -> None:
        """`reach` is how far the picture may go above or below its origin."""
        super().__init__(width, 2 * reach, seed=seed, scale=scale, ink=ink)

    @staticmethod
    def seen(x: float, y: float, z: float) -> Place:
        """A place in the sculptor's own coordinates."""
        return x, y * TILT - z, (y + z) * NEARING

    def front(self, x: float, y: float, z: float) -> AbstractContextManager[None]:
        """Sculpt on an upright face that looks at the viewer."""
        return self.at(*self.seen(x, y, z), tilt=(0, -NEARING))

    def level(self, x: float, y: float, z: float) -> AbstractContextManager[None]:
        """Sculpt on a top, as if from straight above."""
        return self.at(*self.seen(x, y, z), stretch=(1, TILT), tilt=(0, NEARING))

    def upright(self, x: float, y: float, z: float, scale: float = 1) -> AbstractContextManager[None]:
        """Sculpt something rounded, straight at the viewer."""
        return self.at(*self.seen(x, y, z), scale=scale)

    def cuboid(self, x: float, y: float, z: float, width: float, depth: float, height: float, material: Material,
               top: Material | None = None, corner: float = 0.8) -> None:
        """The place is the middle of its front's foot."""
        with self.front(x, y, z + height / 2):
            self.box(0, 0, 0, width / 2, height / 2 + 0.2, material, 0.8, corner)
        with self.level(x, y - depth / 2, z + height):
            self.box(0, 0, 0, width / 2, depth / 2 + 0.3, top or material, 1, corner)

    def lathe(self, x: float, y: float, profile: Sequence[Sequence[float]], material: Material) -> None:
        """A solid turned about an upright axis, from pairs of a height and a radius, lowest first."""
        heights, radii = np.array(profile, np.float32).T
        widest = float(radii.max())
        with self.upright(x, y, 0):
            patch = self.patch([(0, -heights[0]), (0, -heights[-1])], widest, widest * TILT)

            def holds(forward: Field) -> Field:
                return np.hypot(patch.x, forward) < np.interp(forward * TILT - patch.y, heights, radii, 0, 0)

            first = np.minimum(widest, (heights[-1] + patch.y) / TILT - 1e-3)
            step = (first - np.maximum(-widest, (heights[0] + patch.y) / TILT)) / LATHE_STEPS
            forward, hit = first.copy(), np.zeros(first.shape, bool)
            for _ in range(LATHE_STEPS):
                hit |= holds(forward)
                forward = np.where(hit, forward, forward - step)
            for _ in range(LATHE_HALVINGS):
                step = step / 2
                forward = np.where(holds(forward + step), forward + step, forward)
            z = forward * TILT - patch.y
            self.add(patch, hit, (forward + z) * NEARING, material, texture=(patch.y + forward * 0.3, patch.x))

    def drum(self, x: float, y: float, foot: float, top: float, radius: float, material: Material) -> None:
        self.lathe(x, y, [(foot, radius), (top - 0.7, radius), (top, radius - 0.7)], material)

    def hoop(self, x: float, y: float, z: float, radius: float, thickness: float, material: Material) -> None:
        with self.level(x, y, z):
            self.ring(0, 0, 0, radius, thickness, material)

    def pipe(self, path: Sequence[Place], radius: float, material: Material, ribs: float = 0,
             bent: bool = False) -> None:
        balls: list[tuple[float, ...]] = [(*self.seen(*place), radius) for place in path]
        self.limb(curve(balls) if bent else balls, material, ribs=ribs, flat=0.7)

    def studs(self, places: Sequence[Place], radius: float = 1, material: Material = STEEL) -> None:
        for place in places:
            x, y, _ = self.seen(*place)
            self.blob(x, y, self.top(x, y), radius, radius, material)

    def mortar(self, radius: float, heights: Sequence[float], turn: float, colour: str, x: float = 0) -> None:
        """Paint courses of tile or brick round a drum, each `turn` radians long."""
        for course, (low, high) in enumerate(zip(heights, heights[1:])):
            self.stroke([self.seen(x + px, py, z) for px, py, z in around(radius, high, 17)], 0.45, colour, 0.8)
            for angle in np.arange(turn * (0.3 + course % 2 / 2), 3, turn):
                self.stroke([self.seen(x + radius * cos(angle), radius * sin(angle), z) for z in (low, high)], 0.45,
                            colour, 0.8)

    def warning_band(self, radius: float, foot: float, top: float) -> None:
        self.drum(0, 0, foot, top, radius, YELLOW)
        for start in np.arange(0, 2.8, 0.56):
            corners = ((0, foot), (0.28, foot), (0.5, top - 0.7), (0.22, top - 0.7))
            self.fill([self.seen(radius * cos(start + turn), radius * sin(start + turn), z) for turn, z in corners],
                      SOOT)


def around(radius: float, z: float, count: int) -> list[Place]:
    """Places along the near half of a circle."""
    return [(radius * cos(angle), radius * sin(angle), z) for angle in np.linspace(0.14, np.pi - 0.14, count)]


def stripes(r: Relief, x: float, y: float, half_width: float, half_height: float, period: float = 11) -> None:
    """Paint a patch in warning stripes."""
    with r.at(x, y):
        patch = r.patch([(0, 0)], half_width, half_height)
        within = (abs(patch.x) < half_width) & (abs(patch.y) < half_height)
        r.paint(patch, within * np.float32(0.92), "#e8b828")
        r.paint(patch, (within & ((patch.x + patch.y) % period < period / 2)) * np.float32(0.95), SOOT)


def letter(r: Relief, text: str, x: float, y: float, width: float, colour: str) -> None:
    font = ImageFont.truetype("BebasNeue-Bold.otf", 120)
    mask = Image.new("L", (120 * len(text), 160))
    ImageDraw.Draw(mask).text((4, 0), text, 255, font)
    r.decal(mask.crop(mask.getbbox()), x, y, width, colour)


def gauge(r: Relief, x: float, y: float, radius: float) -> None:
    z = r.top(x, y) + 1 + radius * NEARING
    r.disc(x, y, z, radius, BRASS)
    r.spot(x, y, radius * 0.76, radius * 0.76, "#f0e8d0", glow=0.5)
    r.stroke([(x + radius * 0.15, y - radius * 0.55), (x + radius * 0.55, y - radius * 0.15)], radius * 0.14, "#c02020")
    r.stroke([(x, y), (x + radius * 0.45, y - radius * 0.4)], max(0.45, radius * 0.07), SOOT)


def wheel(r: Relief, x: float, y: float, z: float, radius: float, material: Material = ENAMEL,
          spokes: int = 5) -> None:
    r.ring(x, y, z, radius, max(1.2, radius * 0.13), material)
    for angle in np.arange(spokes) * 2 * np.pi / spokes + 0.3:
        r.limb([(x, y, z, max(0.8, radius * 0.08)),
                (x + radius * cos(angle), y + radius * sin(angle), z, max(0.8, radius * 0.06))], material)
    r.blob(x, y, z + 0.5, radius * 0.24, radius * 0.24, IRON)
