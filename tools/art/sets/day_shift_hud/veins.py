"""Veins that grow rightward from the origin, thick at the root and fine at the tips."""
from __future__ import annotations

from collections.abc import Iterator
from random import Random

from art.anatomy import curve
from art.fields import polar
from art.materials import Material
from art.relief import Relief
from art.sprite import Sprite, sculpted

LENGTH, BREADTH = 168, 132
STEP = 7
FINEST = 0.42
VEIN = Material("#d41c30", "#6c0c34", 1.0, 0.03, 3, flesh=0.8, glow=0.12)


def _grow(r: Relief, random: Random, x: float, y: float, heading: float, radius: float, taper: float) -> None:
    """One vessel, which wanders about its heading and sheds a branch to each side in turn."""
    joints = [(x, y, 0.0, radius)]
    side = random.choice((-1, 1))
    until_fork = random.randint(2, 3)
    while radius > FINEST:
        dx, dy = polar(STEP * min(1, 0.55 + radius / 4), heading + random.uniform(-0.75, 0.75))
        x, y, radius = x + dx, y + dy, radius - taper
        if x > LENGTH / 2 - 4 or abs(y) > BREADTH / 2 - 4:
            break
        heading *= 0.94
        joints.append((x, y, 0.0, max(radius, FINEST) * random.uniform(0.9, 1.15)))
        until_fork -= 1
        if until_fork == 0 and radius > 0.8:
            _grow(r, random, x, y, heading + side * random.uniform(0.7, 1.15), radius * 0.62, taper * 1.12)
            side, until_fork = -side, random.randint(2, 4)
    if len(joints) > 2:
        r.limb(curve(joints, 3), VEIN, blend=0.8)


def vein(seed: int) -> Relief:
    r = Relief(LENGTH, BREADTH, seed=seed, scale=4, ink=0.45)
    _grow(r, Random(seed), 8 - LENGTH / 2, 0, 0, 5.4, 0.2)
    return r


def sprites() -> Iterator[Sprite]:
    for index, seed in enumerate((3, 8, 21)):
        yield sculpted(f"shift_hud/vein_{index}", vein, seed, origin=(8 - LENGTH / 2, 0), hd_scale=2, crisp=False)
