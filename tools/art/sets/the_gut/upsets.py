"""The walls as they squeeze, and what floats on the bile."""
from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from math import cos, pi, sin
from random import Random

import numpy as np
from PIL import Image

from art.anatomy import spike
from art.fields import ramp
from art.materials import TOOTH
from art.relief import Relief
from art.sprite import Sprite, sculpted
from art.surface import centred, inside, surfaced

from .fittings import BOWEL

DEPTH = 150
HALF_STRAIGHT = 210
BUBBLE_FRAMES = 5
MUSCLE = replace(BOWEL, light="#a07464", dark="#704848", patch=16, grain=9, bump=0.05, gloss=0.6)
GUM = replace(MUSCLE, light="#a85850", dark="#783840")


def outline(inset: float, gap: float) -> Iterator[tuple[float, float, float]]:
    """The x, y and outward heading of points along a swelling of the north wall, this far inside its edge."""
    radius = DEPTH - inset
    quarter = radius * pi / 2
    count = round((HALF_STRAIGHT + quarter) / gap)
    for step in range(-count, count + 1):
        way, hand = abs(step) * (HALF_STRAIGHT + quarter) / count, -1 if step < 0 else 1
        turn = max(way - HALF_STRAIGHT, 0) / radius
        yield hand * (min(way, HALF_STRAIGHT) + radius * sin(turn)), radius * cos(turn), pi / 2 - hand * turn


def swelling(is_upright: bool) -> Relief:
    """Roll upon roll, ending in a gum and its teeth. The origin is on the wall."""
    long, short = 2 * (HALF_STRAIGHT + DEPTH) + 8, 2 * DEPTH + 8
    r, dice = Relief(*((short, long) if is_upright else (long, short)), scale=2, ink=1.4), Random(4)
    with r.at(angle=-pi / 2 * is_upright):
        r.limb([(-HALF_STRAIGHT, 0, -20, DEPTH - 24), (HALF_STRAIGHT, 0, -20, DEPTH - 24)], GUM, flat=0.1)
        for index, (x, y, heading) in enumerate(outline(27, 19)):
            spike(r, x, y, 0, (27, 20)[index % 2], heading + dice.uniform(-0.12, 0.12), (9, 7)[index % 2], TOOTH)
        r.limb([(x, y, 4, 11) for x, y, _ in outline(32, 19)], GUM, ribs=19)
        for roll, inset in enumerate((56, 92, 128)):
            for x, y, heading in outline(inset, 30 + 3 * roll):
                r.blob(x, y + dice.uniform(-2, 2), 8 + 3 * roll, dice.uniform(22, 25), 23, MUSCLE, 2, depth=14,
                       angle=heading)
        r.hole(0, -DEPTH - 6, 40 * long, DEPTH)  # What lies inside the wall is never seen.
    return r


def swirl() -> Image.Image:
    s = centred(48, 48, 210, 3)
    s.paint(1, "#a4b42c", 0)
    arm = np.sin(s.angle * 2 + s.radius * 0.42 + s.noise(12, 2) * 0.5)
    return s.render(ramp(0.55, 0.95, arm) * ramp(22, 12, s.radius) * ramp(1, 6, s.radius) * 0.42)


def bubble(stage: int) -> Image.Image:
    """It swells, and in its last stage has burst."""
    s = centred(28, 28, 211, 3)
    radius = 2.5 + 1.7 * stage
    if stage == BUBBLE_FRAMES - 1:
        s.paint(1, "#d4e050", 0)
        return s.render(inside(abs(np.hypot(s.x, s.y * 1.3) - radius) - 0.8) * ramp(-0.4, 0.2, np.sin(s.angle * 7)))
    s.paint(1, "#242c04", 0)
    s.tube(s.radius, radius, 0, "#a8bc28", 1)
    return s.render(inside(s.radius - radius - 0.9))


def sprites() -> Iterator[Sprite]:
    yield sculpted("gut/swelling_north", swelling, False, hd_scale=2)
    yield sculpted("gut/swelling_west", swelling, True, hd_scale=2)
    yield surfaced("gut/swirl", swirl, scale=3)
    for stage in range(BUBBLE_FRAMES):
        yield surfaced(f"gut/bubble_{stage}", bubble, stage, scale=3)
