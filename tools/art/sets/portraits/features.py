"""The parts of a person that the portraits share."""
from __future__ import annotations

import numpy as np

from art.fields import ramp
from art.materials import Material
from art.sets.icons.sketch import Path, Sketch, crease, points

from .brushes import INK, pen, region

STRAP = Material("#8c4824", "#60301c", 0.45, 0.025, 4)
EYE_WHITE = Material("#fffaf0", "#f4e4d4", 0.6, 0.0, glow=0.55)


def eye(s: Sketch, outline: Path, x: float, y: float, radius: float, iris: str) -> None:
    """The iris, at the given place, is clipped by the lids."""
    patch, depth = region(s, outline, 2)
    s.relief.paint(patch, ramp(-1.2, -0.9, depth), INK, 0)
    s.relief.claim(patch, depth > 0, EYE_WHITE)
    open_eye, distance = ramp(0, 0.15, depth), np.hypot(patch.x - x, patch.y - y) / radius
    s.relief.paint(patch, open_eye * ramp(2, 0, depth) * 0.45, "#b05850")
    for reach, colour in ((1, INK), (0.8, iris), (0.42, INK)):
        s.relief.paint(patch, open_eye * ramp(reach, reach - 0.06, distance), colour, 0.3, 0.8)
    s.relief.spot(x - radius * 0.35, y - radius * 0.3, radius * 0.24, radius * 0.24, "#ffffff", glow=1)


def fist(s: Sketch, material: Material, nails: Material | None = None) -> None:
    """Closed on an upright handle at the origin, with the fingers coming round from the left."""
    s.puff("-13,-10 -2,-14 10,-11 13,0 10,12 0,16 -11,13 -15,2", material)
    for y, reach in ((10.4, 4), (4, 7), (-2.6, 8), (-9.2, 7)):
        s.tube([(-11, y + 1, 4), (-3, y - 0.2, 3.8), (reach, y + 0.8, 3.2)], material)
        crease(s, [(-3, y - 3), (-2, y), (-3, y + 3)], 0.8, 0.4)
    s.tube("12,5,4.4 12.6,-6,4.2 8,-11.6,3.7 2,-11.4,3.2", material)
    if nails:
        s.dot(2, -11.8, 2.3, nails, ry=1.8)


def folds(s: Sketch, paths: tuple[str, ...], shade: str, width: float = 2.6) -> None:
    """Creases in cloth, each through three points, deepened with paint so that they show when small."""
    for path in paths:
        crease(s, path, width, width * 0.7)
        pen(s, [(*point, radius) for point, radius in zip(points(path), (0.1, width * 0.3, 0.1))], shade, 0.55)
