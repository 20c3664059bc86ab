"""What a figure is doing, and its manner of doing it."""
from __future__ import annotations

from dataclasses import dataclass
from math import sin

from art.fields import Point, lerp


@dataclass(frozen=True)
class Pose:
    phase: float | None = None  # of the walk, in radians; None stands still
    wind: float = 0  # 0 to 1: drawn back for an attack
    strike: float = 0  # 0 to 1: thrown forward in one
    hurt: bool = False
    fall: float = 0  # 0 to 1: from the killing blow to the floor
    blink: bool = False
    glad: bool = False
    back: bool = False  # seen from behind

    def swing(self, offset: float = 0, rate: int = 1) -> float:
        """From -1 to 1, in step with the walk. What hangs loose lags, by a negative offset."""
        return 0 if self.phase is None else sin(self.phase * rate + offset)

    def amount(self, resting: float, wound: float, striking: float) -> float:
        return lerp(lerp(resting, wound, self.wind), striking, self.strike)

    def place(self, resting: Point, wound: Point, striking: Point) -> Point:
        return self.amount(resting[0], wound[0], striking[0]), self.amount(resting[1], wound[1], striking[1])


@dataclass(frozen=True)
class Gait:
    stride: float = 5  # how far each foot goes ahead
    lift: float = 3.5  # and how high
    bounce: float = 1.8  # of the trunk, at each step
    hop: float = 0  # with both feet together
    lean: float = 0.05  # forward, in radians
    roll: float = 0.05  # from one foot to the other
    squash: float = 0.04
    lunge: float = 1  # how much of the body goes into an attack
