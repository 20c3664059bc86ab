"""The buffers that a sculpture is made in, and the stack of transforms over them."""
from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from math import ceil, cos, floor, sin

import numpy as np

from .fields import Field, Point
from .materials import Material

EMPTY = -1e3
OVERSAMPLED_AREA = 200 * 200


@dataclass(frozen=True)
class Patch:
    """The pixels that a shape can touch, with their coordinates in the shape's own frame."""
    window: tuple[slice, slice]
    x: Field
    y: Field


class Canvas:
    def __init__(self, width: int, height: int | None = None, *, seed: int = 1, scale: int | None = None,
                 ink: float = 0.8, shadow: float = 0.55) -> None:
        """`scale` is samples a canvas pixel, `ink` the outline's width, `shadow` the darkness of cast shadows."""
        self.size = (width, height or width)
        self.scale = scale or (6 if self.size[0] * self.size[1] <= OVERSAMPLED_AREA else 4)
        self.seed, self.ink, self.shadow = seed, ink, shadow
        shape = (self.size[1] * self.scale, self.size[0] * self.scale)
        self.height = np.full(shape, EMPTY, np.float32)
        self.owner = np.full(shape, -1, np.int16)
        self.materials: dict[Material, int] = {}
        self.u, self.v = np.zeros(shape, np.float32), np.zeros(shape, np.float32)  # where to read textures
        self.coat = np.zeros((*shape, 6), np.float32)  # paint: red, green, blue, gloss, glow, all times the cover
        self.glass_height = np.full(shape, EMPTY, np.float32)
        self.glass_tint = np.zeros((*shape, 4), np.float32)
        self._frame = np.eye(4)

    @contextmanager
    def at(self, x: float = 0, y: float = 0, z: float = 0, angle: float = 0, scale: float = 1, *,
           stretch: Point = (1, 1), flip: bool = False, tilt: Point = (0, 0)) -> Iterator[None]:
        """Sculpt in a moved frame. `flip` mirrors y; `tilt` is the rise for each unit of x and of y."""
        sx, sy = scale * stretch[0], scale * stretch[1] * (-1 if flip else 1)
        outer = self._frame
        self._frame = outer @ np.array([[cos(angle) * sx, -sin(angle) * sy, 0, x],
                                        [sin(angle) * sx, cos(angle) * sy, 0, y],
                                        [tilt[0] * scale, tilt[1] * scale, scale, z], [0, 0, 0, 1]])
        try:
            yield
        finally:
            self._frame = outer

    def mirrored(self, across_x: bool = False) -> Iterator[int]:
        """Run a loop's body twice: mirrored (yielding -1), then as written (1). Mirrors y, or x for a front view."""
        for side in (-1, 1):
            with self.at(stretch=(side, 1) if across_x else (1, side)):
                yield side

    def top(self, x: float, y: float) -> float:
        """The surface's height at a point, for seating details on it; 0 where there is nothing."""
        wx, wy, base, _ = self._frame @ (x, y, 0, 1)
        row, column = floor((wy + self.size[1] / 2) * self.scale), floor((wx + self.size[0] / 2) * self.scale)
        if not (0 <= row < self.owner.shape[0] and 0 <= column < self.owner.shape[1]) or self.owner[row, column] < 0:
            return 0.0
        return float((self.height[row, column] - base) / self._frame[2, 2])

    def patch(self, points: Sequence[Sequence[float]], margin_x: float, margin_y: float | None = None) -> Patch:
        """The pixels within a margin of the points' bounding box."""
        margin_y = margin_x if margin_y is None else margin_y
        (a, b, _, tx), (c, d, _, ty) = self._frame[:2].tolist()
        axes, window = [], []
        for p, q, shift, size in ((c, d, ty, self.size[1]), (a, b, tx, self.size[0])):
            places = [p * point[0] + q * point[1] + shift + size / 2 for point in points]
            margin = abs(p) * margin_x + abs(q) * margin_y
            start = max(0, floor((min(places) - margin) * self.scale))
            stop = max(start, min(size * self.scale, ceil((max(places) + margin) * self.scale)))
            window.append(slice(start, stop))
            axes.append((np.arange(start, stop, dtype=np.float32) + 0.5) / self.scale - (size / 2 + shift))
        wy, wx, det = axes[0][:, None], axes[1], a * d - b * c or 1e-9
        return Patch((window[0], window[1]), wx * (d / det) - wy * (b / det), wy * (a / det) - wx * (c / det))

    def lift(self, patch: Patch, surface: Field) -> Field:
        """Heights in the current frame, as heights on the canvas."""
        slope_x, slope_y, gain, base = self._frame[2].tolist()
        lifted = surface * gain + base
        return lifted + patch.x * slope_x + patch.y * slope_y if slope_x or slope_y else lifted

    def add(self, patch: Patch, inside: Field, surface: Field, material: Material, blend: float = 0,
            texture: tuple[Field, Field] | None = None) -> None:
        """Add any shape: where it is `inside`, its `surface` wins if it is higher. `blend` fillets the join."""
        height = self.height[patch.window]
        surface = np.where(inside, self.lift(patch, surface), np.float32(2 * EMPTY))
        self.claim(patch, surface > height, material, texture)
        fillet = np.maximum(blend - np.abs(height - surface), 0) ** 2 * (0.25 / blend) if blend else 0
        height[...] = np.maximum(height, surface) + fillet

    def claim(self, patch: Patch, where: Field, material: Material, texture: tuple[Field, Field] | None = None) -> None:
        """Give pixels to a material without changing their height."""
        u, v = texture or (patch.x, patch.y)
        self.owner[patch.window][where] = self.materials.setdefault(material, len(self.materials))
        np.copyto(self.u[patch.window], u, where=where)
        np.copyto(self.v[patch.window], v, where=where)
        coat = self.coat[patch.window]
        coat[where & (coat[..., 5] > 0)] = 0

    def sink(self, patch: Patch, depth: Field, lining: Material | None) -> None:
        """Lower whatever is there by `depth`, lining the hollow."""
        hit = (depth != 0) & (self.owner[patch.window] >= 0)
        if lining:
            self.claim(patch, hit, lining)
        self.height[patch.window] -= depth * hit * float(self._frame[2, 2])

    def erase(self, patch: Patch, where: Field) -> None:
        self.owner[patch.window][where] = -1
        self.height[patch.window][where] = EMPTY
