"""Parts that many subjects share. Those with no `z` seat themselves on what is already sculpted."""
from __future__ import annotations

from collections.abc import Iterator, Sequence
from math import atan2, hypot, tau

import numpy as np

from .fields import Point, polar
from .materials import BONE, BRASS, IRON, SCLERA, STEEL, THREAD, Material
from .relief import Ball, Relief

Path = Sequence[Sequence[float]]


def curve(points: Path, steps: int = 4, closed: bool = False) -> list[tuple[float, ...]]:
    """A smooth path through points or balls, for `limb`, `plate`, `groove` and `stroke`."""
    knots = np.array([points[-1], *points, *points[:2]] if closed else [points[0], *points, points[-1]], float)
    t = (np.arange(steps) / steps)[:, None]
    spans = [b + 0.5 * t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a)))
             for a, b, c, d in zip(knots, knots[1:], knots[2:], knots[3:])]
    return [tuple(row) for row in np.vstack(spans if closed else [*spans, knots[-1:]]).tolist()]


def spaced(path: Path, gap: float) -> Iterator[tuple[float, float, float]]:
    """The x, y and heading of points `gap` apart along a path."""
    ahead = gap / 2
    for a, b in zip(path, path[1:]):
        length, heading = hypot(b[0] - a[0], b[1] - a[1]), atan2(b[1] - a[1], b[0] - a[0])
        while ahead < length:
            yield (*polar(ahead, heading, a[0], a[1]), heading)
            ahead += gap
        ahead -= length


def draped(r: Relief, path: Path, radius: float, lift: float = 0) -> list[Ball]:
    """Balls that lie on the surface along a path, for `limb`."""
    return [(p[0], p[1], r.top(p[0], p[1]) + lift, radius) for p in path]


def bone(r: Relief, a: Point, b: Point, z: float, radius: float, material: Material = BONE) -> None:
    """A long bone with a double knuckle at each end."""
    heading = atan2(b[1] - a[1], b[0] - a[0])
    r.limb([(*a, z, radius * 1.2), ((a[0] + b[0]) / 2, (a[1] + b[1]) / 2, z, radius * 0.85), (*b, z, radius * 1.2)],
           material)
    for end in (a, b):
        for side in (-1, 1):
            r.blob(*polar(radius * 0.9, heading + side * tau / 4, *end), z, radius * 1.3, radius * 1.3, material,
                   radius * 0.5)


def spike(r: Relief, x: float, y: float, z: float, length: float, angle: float, radius: float,
          material: Material = BONE, bend: float = 0) -> None:
    """A tooth, claw or horn that curls by `bend` radians."""
    joints = [(x, y, z, radius)]
    for step, width in enumerate((0.78, 0.46, 0.08)):
        x, y = polar(length / 3, angle + bend * step / 2, x, y)
        joints.append((x, y, z + radius * 0.2 * (step + 1), radius * width))
    r.limb(joints, material)


def eye(r: Relief, x: float, y: float, radius: float, iris: str = "#e8a020", look: Point = (0.25, 0),
        slit: bool = False, lid: Material | None = None, z: float | None = None) -> None:
    z = r.top(x, y) - radius * 0.3 if z is None else z
    if lid:
        r.ring(x, y, z + radius * 0.2, radius * 1.02, radius * 0.3, lid, radius * 0.2)
    r.blob(x, y, z, radius, radius, SCLERA)
    x, y = x + look[0] * radius, y + look[1] * radius
    r.spot(x, y, radius * 0.64, radius * 0.64, "#30100c", gloss=1)
    r.spot(x, y, radius * 0.56, radius * 0.56, iris, gloss=1, glow=0.55)
    r.spot(x, y, radius * (0.14 if slit else 0.29), radius * (0.48 if slit else 0.29), "#0a0408", gloss=1)


def rivets(r: Relief, points: Path, radius: float = 0.9, material: Material = BRASS) -> None:
    for x, y, z, _ in draped(r, points, radius):
        r.blob(x, y, z - radius * 0.2, radius, radius, material)


def stitches(r: Relief, path: Path, gap: float = 2.4, span: float = 1.5, material: Material = THREAD) -> None:
    """A puckered seam, sewn across (or stapled, in steel)."""
    r.groove(path, span * 0.6, span * 0.4)
    r.stroke(path, span * 0.24, "#6a0c18", 0.9)
    for index, (x, y, heading) in enumerate(spaced(path, gap)):
        across = heading + tau / 4 + (0.22 if index % 2 else -0.16)
        r.groove([polar(-span, across, x, y), polar(span, across, x, y)], span * 0.26, -span * 0.4, material)


def chain(r: Relief, path: Path, z: float, link: float = 3.2, material: Material = IRON) -> None:
    """Links `link` apart, lying flat and on edge by turns."""
    wire = link * 0.19
    for index, (x, y, heading) in enumerate(spaced(path, link)):
        if index % 2:
            r.limb([(*polar(reach * link, heading, x, y), z + wire * 1.2, wire * 1.1) for reach in (-0.62, 0.62)],
                   material)
        else:
            r.ring(x, y, z, link * 0.66, wire, material, ry=link * 0.4, angle=heading)


def hook(r: Relief, x: float, y: float, z: float, length: float, angle: float, material: Material = STEEL,
         flip: bool = False) -> None:
    """A meat hook with its eye at the given point."""
    with r.at(x, y, z, angle, length / 20, flip=flip):
        r.ring(0, 0, 0, 2, 0.9, material)
        r.limb(curve([(2, 0, 0, 1.2), (9, -1, 0, 1.3), (16, -1, 0, 1.5), (19.5, 3.5, 0, 1.5), (16.5, 8, 0, 1.2),
                      (9.5, 7.5, 0, 0.15)], 3), material)


def saw_outline(radius: float, teeth: int, bite: float = 0.17) -> list[Point]:
    """A circular blade, for `plate`."""
    profile = ((0, 1 - bite), (0.25, 1 - bite * 0.3), (0.85, 1.0), (0.65, 1 - bite * 0.85))
    return [polar(radius * reach, (i + turn) * tau / teeth) for i in range(teeth) for turn, reach in profile]
