"""The eleven enemies: a walk, a wind-up, an attack, a corpse and an elite's regalia for each."""
from __future__ import annotations

from collections.abc import Callable, Iterator
from math import tau
from random import Random

import numpy as np

from art.anatomy import bone, curve, spike
from art.fields import polar
from art.materials import BLOOD, GUT, MEAT
from art.relief import Relief
from art.sprite import Sprite, sculpted

from .._lighting import scale_glow
from .body import Pose
from .chasers import exploder, mini, runner, shambler, splitter
from .marks import MARKS, regalia
from .specialists import brood_sac, bulwark, censer, choirmaster, flenserling, spitter

Sculptor = Callable[[Pose], Relief]

WALK_FRAMES = 8
INNER_LIGHT = 0.1

# Each sculptor, its hit radius, and where along its back an elite wears the crown.
ENEMIES: list[tuple[Sculptor, float, float]] = [
    (shambler, 18, -6), (runner, 15, -3), (spitter, 18, -7), (splitter, 21, -5), (mini, 14, -3), (exploder, 16, -7),
    (censer, 19, -4), (bulwark, 23, -10), (flenserling, 16, -6), (choirmaster, 19, -9), (brood_sac, 22, -2),
]


def living(sculpt: Sculptor, pose: Pose) -> Relief:
    r = sculpt(pose)
    scale_glow(r, INNER_LIGHT, 1)
    return r


def corpse(sculpt: Sculptor, radius: float) -> Relief:
    """The body torn open in its own blood, and dimmed so that nobody takes it for a threat."""
    r, dice = sculpt(Pose(dead=True)), Random(sculpt.__name__)
    with r.at(scale=radius / 18):
        turn = dice.uniform(1.8, 4.4)
        r.cut([polar(reach, turn + offset) for reach, offset in
               ((1, 0), (7, 0.5), (10, 0.2), (16, 0.4), (34, 0.2), (34, -0.2), (15, -0.3), (11, -0.6), (6, -0.3))])
        r.carve(-3, 0, 9, 8, 5, MEAT, lumpy=0.22)
        z = r.top(0, 0)
        r.limb(curve([(*polar(2 + i * 3.4, turn + (0.5 if i % 2 else -0.35) / (1 + i * 0.3)), z * (1 - i / 7), 1.9)
                      for i in range(7)]), GUT, ribs=3)
        for i in range(3):
            spike(r, -7 + i * 3.5, 7, z + 2, 7, -1.4, 1.1, bend=0.6)
        bone(r, polar(17, turn + 1.7), polar(24, turn + 2), 0, 1.1)
        r.splatter(0, 0, 22, amount=0.3)
        r.blob(-2, 0, -6, 20, 18, BLOOD, depth=0.6, lumpy=0.22)
    scale_glow(r, 0, 0.05)
    whole = r.patch([(0, 0)], max(r.size))
    r.paint(whole, np.full_like(whole.x, 0.3), "#200c10", 0.1)
    return r


def sprites() -> Iterator[Sprite]:
    for sculpt, radius, crown_x in ENEMIES:
        name = f"enemy/{sculpt.__name__}"
        for frame in range(WALK_FRAMES):
            yield sculpted(f"{name}/walk_{frame}", living, sculpt, Pose(frame * tau / WALK_FRAMES))
        for frame, amount in enumerate((0.5, 1.0)):
            yield sculpted(f"{name}/windup_{frame}", living, sculpt, Pose(wind=amount))
        for frame, amount in enumerate((1.0, 0.5)):
            yield sculpted(f"{name}/attack_{frame}", living, sculpt, Pose(strike=amount))
        yield sculpted(f"{name}/corpse", corpse, sculpt, radius, hd_scale=2)
        yield sculpted(f"{name}/elite", regalia, radius, crown_x)
    for mark in MARKS:
        yield sculpted(f"mark/{mark.__name__}", mark)
