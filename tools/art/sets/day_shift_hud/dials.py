"""The clocks, whose hands the game draws, and the badge that a pointer's picture sits on."""
from __future__ import annotations

from collections.abc import Iterator
from math import tau

from art.fields import polar
from art.materials import BRASS, CHROME, GUNMETAL, Material
from art.relief import Relief
from art.sprite import Sprite, sculpted

FACE = Material("#f4ecd8", "#f0e6d0", 0.0, 0.0, glow=0.1)
SLATE = Material("#2c2a30", "#1c1a20", 0.2, 0.01)
INK = "#261814"


def _face(r: Relief, radius: float, marks: int, major_every: int) -> None:
    r.disc(0, 0, 1, radius, FACE, bevel=0.3)
    for mark in range(marks):
        major = mark % major_every == 0
        angle = mark * tau / marks
        r.stroke([polar(radius - (6.5 if major else 4.5), angle), polar(radius - 2.4, angle)],
                 1.0 if major else 0.55, INK)


def wall_clock() -> Relief:
    r = Relief(64, 64, shadow=0.3)
    _face(r, 26, 12, 3)
    r.ring(0, 0, 2, 27.2, 2.9, GUNMETAL.tinted("#a02028", "#601018"))
    r.ring(0, 0, 3, 24.8, 0.7, CHROME)
    r.splatter(17, -19, 6, amount=0.45)
    return r


def stopwatch() -> Relief:
    r = Relief(64, 72, shadow=0.3)
    r.rod((0, -23, 0, 2), (0, -29, 0, 2), CHROME)
    r.rod((0, -28, 0, 4.6), (0, -32.5, 0, 4.6), BRASS)
    for side in (-1, 1):
        r.rod((side * 16, -17, 0, 2.8), (side * 21, -22.5, 0, 2.8), BRASS)
    _face(r, 23, 20, 5)
    r.ring(0, 0, 2, 23.8, 2.6, CHROME)
    return r


def badge() -> Relief:
    """Its rim is pale, to be tinted."""
    r = Relief(40, 40)
    r.disc(0, 0, 0, 16, SLATE)
    r.ring(0, 0, 1, 16, 1.7, Material("#ffffff", "#d8d8d8", 0.6, 0.004, glow=0.4))
    return r


def sprites() -> Iterator[Sprite]:
    for subject in (wall_clock, stopwatch, badge):
        yield sculpted(f"shift_hud/{subject.__name__}", subject, hd_scale=3)
