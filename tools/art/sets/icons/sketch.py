"""Sculpt a front-on picture the way one draws: each shape lands on top of the ones before, so none needs a height.

Turns are degrees, clockwise. A path is a list of points or, as in SVG, the text "x,y x,y"; a third number is a radius.
"""
from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager
from math import atan2, degrees, radians

import numpy as np

from art.anatomy import curve
from art.canvas import Patch
from art.fields import Field, along, blur, polygon_depth, ramp
from art.materials import Material
from art.relief import Relief

Path = str | Sequence[Sequence[float]]
SURVEY_SIZE = 64  # wider than any subject is drawn
LAYER_GAP = 0.35


def points(path: Path) -> list[tuple[float, ...]]:
    if isinstance(path, str):
        return [tuple(map(float, point.split(","))) for point in path.split()]
    return [tuple(point) for point in path]


def spaced(path: Path, count: int) -> list[tuple[float, float, float]]:
    """The x, y and turn of `count` evenly spaced places from one end of the smoothed path to the other."""
    line = np.array(curve(points(path), 6))[:, :2]
    lengths = np.concatenate([[0], np.hypot(*np.diff(line, axis=0).T).cumsum()])

    def place(distance: float) -> tuple[float, float]:
        return float(np.interp(distance, lengths, line[:, 0])), float(np.interp(distance, lengths, line[:, 1]))

    def turn(distance: float) -> float:
        (ax, ay), (bx, by) = place(distance - 0.5), place(distance + 0.5)
        return degrees(atan2(by - ay, bx - ax))

    return [(*place(distance), turn(distance)) for distance in np.linspace(0, lengths[-1], count)]


def _smoothed(knots: list[tuple[float, ...]]) -> list[tuple[float, ...]]:
    """A closed curve. The span between a point and its repeat would be a tiny loop, so it is left out."""
    steps = 6
    spans = curve(knots, steps, closed=True)
    return [point for index, point in enumerate(spans)
            if knots[index // steps] != knots[(index // steps + 1) % len(knots)]]


class Collage(Relief):
    """A relief that raises each shape clear of what it covers; one with a `blend` joins the shape before it."""
    layer = 0.0

    def add(self, patch: Patch, inside: Field, surface: Field, material: Material, blend: float = 0,
            texture: tuple[Field, Field] | None = None) -> None:
        gain, height = float(self._frame[2, 2]), self.height[patch.window]
        if not blend:
            covered = inside & (self.owner[patch.window] >= 0)
            clearance = (height - surface * gain)[covered]
            self.layer = float(np.percentile(clearance, 96)) + LAYER_GAP if clearance.size else 0.0
            height[inside] = -100
        super().add(patch, inside, surface + self.layer / gain, material, blend, texture)

    def cushion(self, outline: Sequence[Sequence[float]], material: Material, blend: float, depth: float) -> None:
        """Inflate an outline, with no ridge along its middle."""
        patch = self.patch(outline, 1)
        inward = np.maximum(polygon_depth(patch.x, patch.y, [(p[0], p[1]) for p in outline]), 0)
        reach = float(inward.max(initial=0.01))
        dome = inward * (2 * reach - inward)
        smooth = blur(dome, reach * 0.25 * self.scale * float(self._frame[2, 2]))
        rise = np.sqrt(np.maximum(dome + (smooth - dome) * ramp(0, reach * 0.3, inward), 0))
        self.add(patch, inward > 0, rise * depth, material, blend)


class Sketch:
    """`melt` fuses a shape with the one before it."""

    def __init__(self, relief: Collage) -> None:
        self.relief = relief

    def at(self, x: float = 0, y: float = 0, turn: float = 0, size: float = 1,
           flip: bool = False) -> AbstractContextManager[None]:
        return self.relief.at(x, y, 0, radians(turn), size, stretch=(-1 if flip else 1, 1))

    def mirrored(self) -> Iterator[int]:
        return self.relief.mirrored(across_x=True)

    def around(self, count: int) -> Iterator[int]:
        for index in range(count):
            with self.at(turn=index * 360 / count):
                yield index

    def ball(self, x: float, y: float, r: float, material: Material, ry: float = 0, melt: bool = False) -> None:
        self.relief.blob(x, y, 0, r, ry or r, material, float(melt))

    def disc(self, x: float, y: float, r: float, material: Material, ry: float = 0) -> None:
        self.relief.blob(x, y, 0, r, ry or r, material, depth=min(r, ry or r) * 0.2)

    def rod(self, path: Path, material: Material, r: float = 1, melt: bool = False) -> None:
        """A tube with sharp bends."""
        self.relief.limb([(p[0], p[1], 0, max(p[2], 0.05) if len(p) > 2 else r) for p in points(path)], material,
                         float(melt))

    def tube(self, path: Path, material: Material, r: float = 1, melt: bool = False) -> None:
        knots = points(path)
        self.rod(curve(knots) if len(knots) > 2 else knots, material, r, melt)

    def drum(self, ax: float, ay: float, bx: float, by: float, r: float, material: Material, end_r: float = 0) -> None:
        self.relief.rod((ax, ay, 0, r), (bx, by, 0, end_r or r), material)

    def hoop(self, x: float, y: float, r: float, thickness: float, material: Material, ry: float = 0,
             arc: tuple[float, float] = (0, 360)) -> None:
        self.relief.ring(x, y, 0, r, thickness, material, ry=ry, arc=(radians(arc[0]), radians(arc[1])))

    def slab(self, outline: Path, material: Material, bevel: float = 0.9) -> None:
        self.relief.plate(points(outline), 0, material, bevel)

    def box(self, left: float, top: float, right: float, bottom: float, material: Material, bevel: float = 0.9) -> None:
        self.slab([(left, top), (right, top), (right, bottom), (left, bottom)], material, bevel)

    def puff(self, outline: Path, material: Material, melt: bool = False, depth: float = 0.8) -> None:
        """A soft body inside a smoothed outline. A point given twice is a corner."""
        self.relief.cushion(_smoothed(points(outline)), material, float(melt), depth)

    def pit(self, x: float, y: float, r: float, lining: Material, ry: float = 0) -> None:
        self.relief.carve(x, y, r, ry or r, min(r, ry or r, 2) * 0.6, lining)

    def dot(self, x: float, y: float, r: float, material: Material, ry: float = 0) -> None:
        """Like `line` and `patch`, this changes what the surface is made of and leaves its form alone."""
        patch = self.relief.patch([(x, y)], r, ry or r)
        self._inlay(patch, np.hypot((patch.x - x) / r, (patch.y - y) / (ry or r)) < 1, material)

    def patch(self, outline: Path, material: Material) -> None:
        corners = [(p[0], p[1]) for p in points(outline)]
        patch = self.relief.patch(corners, 0)
        self._inlay(patch, polygon_depth(patch.x, patch.y, corners) > 0, material)

    def line(self, path: Path, material: Material, r: float = 0.5) -> None:
        knots = [(*p, r)[:3] for p in points(path)]
        knots = curve(knots) if len(knots) > 2 else knots
        for a, b in zip(knots, knots[1:]):
            patch = self.relief.patch([a, b], max(a[2], b[2]))
            t, squared = along(patch.x, patch.y, (a[0], a[1]), (b[0], b[1]))
            self._inlay(patch, squared < (a[2] + (b[2] - a[2]) * t) ** 2, material)

    def gore(self, x: float, y: float, r: float, amount: float = 0.55) -> None:
        self.relief.splatter(x, y, r, "#b80c18", amount)

    def _inlay(self, patch: Patch, where: Field, material: Material) -> None:
        self.relief.claim(patch, where & (self.relief.owner[patch.window] >= 0), material)


Subject = Callable[[Sketch], None]


def fitted(subject: Subject, width: int, height: int, scale: int = 8) -> Relief:
    """The subject, centred and as large as the box allows."""
    survey = Collage(SURVEY_SIZE, scale=3)
    subject(Sketch(survey))
    rows, columns = (np.flatnonzero((survey.owner >= 0).any(axis=axis)) for axis in (1, 0))
    left, right, top, bottom = np.array([columns[0], columns[-1] + 1, rows[0], rows[-1] + 1]) / survey.scale
    relief = Collage(width, height, scale=scale, shadow=0.4)
    margin = 2 * relief.ink + 0.4
    size = float(min((width - margin) / (right - left), (height - margin) / (bottom - top)))
    with relief.at((SURVEY_SIZE - left - right) / 2 * size, (SURVEY_SIZE - top - bottom) / 2 * size, scale=size):
        subject(Sketch(relief))
    return relief


def crease(s: Sketch, path: Path, width: float, depth: float) -> None:
    """A fold that fades out toward both ends."""
    line = np.array(curve(points(path), 14))
    patch = s.relief.patch(line.tolist(), width * 2)
    dent = np.zeros_like(patch.x)
    for (x, y), strength in zip(line, np.sin(np.linspace(0, np.pi, len(line)))):
        dent += strength * np.exp(-((patch.x - x) ** 2 + (patch.y - y) ** 2) * (2 / width**2))
    s.relief.sink(patch, dent * (depth / dent.max()), None)
