"""Paint and modelling that follow the surface already sketched."""
from __future__ import annotations

from random import Random

import numpy as np

from art.anatomy import curve
from art.canvas import Patch
from art.fields import Field, along, polygon_depth, ramp
from art.materials import Material
from art.sets.icons.sketch import Path, Sketch, points

INK = "#1c0a0c"
GORE = "#980a16"


def region(s: Sketch, outline: Path, margin: float = 1) -> tuple[Patch, Field]:
    """How deep each pixel lies inside a smoothed outline. A point given twice is a corner."""
    knots, steps = points(outline), 5
    smooth = [point for index, point in enumerate(curve(knots, steps, closed=True))
              if knots[index // steps] != knots[(index // steps + 1) % len(knots)]]
    patch = s.relief.patch(smooth, margin)
    return patch, polygon_depth(patch.x, patch.y, smooth)


def _ridge(s: Sketch, path: Path) -> tuple[Patch, Field]:
    """The height of a half-round bead along a path of x, y and radius; 0 beside it."""
    knots = curve(points(path), 6)
    patch = s.relief.patch(knots, max(knot[2] for knot in knots))
    squared = np.zeros_like(patch.x)
    for a, b in zip(knots, knots[1:]):
        t, distance = along(patch.x, patch.y, a, b)
        np.maximum(squared, (a[2] + (b[2] - a[2]) * t) ** 2 - distance, out=squared)
    return patch, np.sqrt(squared)


def wash(s: Sketch, outline: Path, colour: str, opacity: float = 1, soft: float = 0.2, gloss: float = 0.2,
         glow: float = 0) -> None:
    patch, depth = region(s, outline, soft)
    s.relief.paint(patch, ramp(-soft, soft, depth) * opacity, colour, gloss, glow)


def pen(s: Sketch, path: Path, colour: str = INK, opacity: float = 1, gloss: float = 0, glow: float = 0) -> None:
    """A line that swells and tapers with the radii of its path."""
    patch, height = _ridge(s, path)
    s.relief.paint(patch, ramp(0, 0.3, height) * opacity, colour, gloss, glow)


def bead(s: Sketch, path: Path, material: Material | None = None, rise: float = 1) -> None:
    """A lip, strap or thread that clings to what is under it."""
    patch, height = _ridge(s, path)
    s.relief.sink(patch, -height * rise, material)


def hollow(s: Sketch, outline: Path, depth: float, lining: Material) -> None:
    patch, inside = region(s, outline)
    s.relief.sink(patch, ramp(0, 1.2, inside) * depth, lining)


def backlight(s: Sketch, radius: float, heart: str, rim: str) -> None:
    """A round glow about the origin, for a head to stand out against."""
    patch = s.relief.patch([(0, 0)], radius)
    distance = np.hypot(patch.x, patch.y) / radius
    s.relief.paint(patch, ramp(1, 0.99, distance), rim, 0, 0.5)
    s.relief.paint(patch, ramp(1.05, 0.55, distance), heart, 0, 0.8)


def gloom(s: Sketch, colour: str, opacity: float) -> None:
    """Darken all that is sketched so far toward the foot and sides, so that the eye goes to the face."""
    patch = s.relief.patch([(0, 0)], max(s.relief.size))
    s.relief.paint(patch, ramp(40, 110, np.hypot(patch.x, patch.y + 15)) * opacity, colour, 0)


def splash(s: Sketch, x: float, y: float, radius: float, amount: float = 0.55) -> None:
    """Blood with little gloss, since a flat wet patch under the lamp turns pink."""
    s.relief.splatter(x, y, radius, GORE, amount, 0.35)


def drips(s: Sketch, runs: Path, colour: str = GORE) -> None:
    """Each run is its x, its top and its length."""
    for x, top, length in points(runs):
        pen(s, [(x, top, 1.5), (x + 0.2, top + length * 0.7, 0.7), (x, top + length, 1.3)], colour, gloss=0.35)


def spray(s: Sketch, start: tuple[float, float], end: tuple[float, float], count: int, colour: str = GORE) -> None:
    dice = Random(count)
    for _ in range(count):
        t, size = dice.random(), dice.uniform(0.4, 1.3)
        x, y = (a + (b - a) * t + dice.gauss(0, 1 + 2.5 * t) for a, b in zip(start, end))
        s.relief.spot(x, y, size, size * 1.2, colour, gloss=0.35)
