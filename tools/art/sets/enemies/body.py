"""The pose that every enemy is sculpted in, and the body parts that they share."""
from __future__ import annotations

from dataclasses import dataclass
from math import atan2, cos, hypot, sin

from art.anatomy import spike
from art.fields import Point, lerp, polar
from art.materials import BONE, GULLET, TOOTH, Material
from art.relief import Ball, Relief


@dataclass(frozen=True)
class Pose:
    phase: float = 0  # of the walk, in radians
    wind: float = 0  # 0 to 1: drawn back for an attack
    strike: float = 0  # 0 to 1: thrown forward in one
    dead: bool = False

    def stride(self, offset: float = 0) -> float:
        return sin(self.phase + offset)

    def pick(self, walking: Point, wound: Point, striking: Point, dead: Point) -> Point:
        """Where a joint is in this pose."""
        if self.dead:
            return dead
        x, y = (lerp(lerp(walking[i], wound[i], self.wind), striking[i], self.strike) for i in (0, 1))
        return x, y


def jointed(r: Relief, root: Ball, end: Ball, bow: float, material: Material, blend: float = 1.5) -> float:
    """A limb with a muscle on each half and its joint pushed `bow` to the right. Returns the last half's heading."""
    length = hypot(end[0] - root[0], end[1] - root[1]) + 1e-6
    joint = ((root[0] + end[0]) / 2 - (end[1] - root[1]) / length * bow,
             (root[1] + end[1]) / 2 + (end[0] - root[0]) / length * bow,
             (root[2] + end[2]) / 2 + 0.5, lerp(root[3], end[3], 0.72))

    def belly(a: Ball, b: Ball, swell: float) -> Ball:
        return lerp(a[0], b[0], 0.35), lerp(a[1], b[1], 0.35), lerp(a[2], b[2], 0.35), a[3] * swell

    r.limb([root, belly(root, joint, 0.96), joint, belly(joint, end, 1.14), end], material, blend)
    return atan2(end[1] - joint[1], end[0] - joint[0])


def clawed_hand(r: Relief, wrist: Point, z: float, angle: float, size: float, skin: Material,
                spread: float = 0.5, nails: Material = BONE) -> None:
    with r.at(*wrist, z, angle, size):
        r.blob(1.2, 0, 0, 3.2, 2.9, skin, 1, depth=2.2)
        for finger in (-1.5, -0.5, 0.5, 1.5):
            knuckle = polar(6.4 - abs(finger) * 0.6, finger * spread)
            r.limb([(1.5, finger, 0.6, 1.3), (*knuckle, 1.2, 1.05)], skin, 0.6)
            spike(r, *knuckle, 1.2, 3.8, finger * spread * 0.8, 0.95, nails, -finger * 0.3)


def trotter(r: Relief, at: Point, z: float, angle: float, size: float, horn: Material) -> None:
    with r.at(*at, z, angle, size):
        for side in (-1, 1):
            r.limb([(0.5, side * 0.9, 0.5, 1.5), (4, side * 1.4, 0.5, 0.45)], horn)


def glare(r: Relief, x: float, y: float, size: float, colour: str, slant: float = 0.5) -> None:
    """A burning eye in a dark socket: it still reads when it is two pixels wide."""
    r.carve(x, y, size * 1.3, size * 1.65, size * 0.7, GULLET, slant)
    with r.at(x, y, 0, slant):
        r.spot(0, 0, size * 0.78, size * 1.1, colour, glow=1)
        r.spot(0, 0, size * 0.36, size * 0.5, "#fffbe8", glow=1)


def jaws(r: Relief, x: float, y: float, gape: float, half_width: float, teeth: int, lips: Material) -> None:
    """A wide mouth across the direction of travel, with two rows of teeth."""
    z = r.top(x, y)
    slope = (r.top(x + gape * 0.6, y) - r.top(x - gape * 0.6, y)) / (gape * 1.2)
    r.carve(x, y, gape, half_width, 6, GULLET)
    with r.at(x, y, z - 1, tilt=(max(slope, -1), 0)):
        for row in (-1, 1):
            for i in range(teeth - (row > 0)):
                turn = (i - (teeth - 1 - (row > 0)) / 2) * 2.2 / teeth
                root = (row * gape * cos(turn), half_width * sin(turn))
                length = min(gape * 0.95, 3.6) * (1 if i % 2 else 0.75)
                r.limb([(*root, 0, half_width / teeth * 1.05), (root[0] - row * length, root[1] * 0.94, 0, 0.2)], TOOTH)
        r.ring(0, 0, 0.3, gape + 0.4, 0.85, lips, 0.8, ry=half_width + 0.4)
