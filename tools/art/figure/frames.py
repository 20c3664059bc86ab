"""From one function to every sprite of a creature."""
from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from math import tau
from random import Random

import numpy as np
from PIL import Image

from art.fields import polar
from art.materials import BLOOD, GUT
from art.sprite import Sprite, painted, sculpted

from .pose import Gait, Pose
from .rig import Figure

WALK_FRAMES = 8
FALL_STAGES = (0.15, 0.4, 0.7, 0.95)
CANVAS_RADII = 7

POSES = {
    **{f"walk_{frame}": Pose(frame * tau / WALK_FRAMES) for frame in range(WALK_FRAMES)},
    "windup_0": Pose(wind=0.55), "windup_1": Pose(wind=1),
    "attack_0": Pose(strike=1), "attack_1": Pose(strike=0.5),
    "hurt": Pose(hurt=True),
}


def _dot(scale: int, pin: str, sculpt: Callable[..., Figure], *arguments: object) -> Image.Image:
    f = sculpt(*arguments, scale=1)
    left, top = (round(place + f.size[0] / 2) * scale for place in f.pins[pin])
    image = Image.new("RGBA", (f.size[0] * scale, f.size[1] * scale))
    image.paste("white", (left, top, left + scale, top + scale))
    return image


def pinned(name: str, pin: str, sculpt: Callable[..., Figure], *arguments: object) -> Sprite:
    """One dot, never drawn. An atlas keeps where a sprite lies about its origin, which tells the game the place."""
    return painted(name, _dot, pin, sculpt, *arguments, hd_scale=2)


@dataclass(frozen=True)
class Creature:
    sculpt: Callable[[Figure], None]
    radius: float  # of its hit circle
    gait: Gait
    has_back: bool = False  # for one whose facing is a rule

    def posed(self, pose: Pose, scale: int = 6) -> Figure:
        f = Figure(round(self.radius * CANVAS_RADII / 2) * 2, pose, self.radius, self.gait, scale)
        with f.whole():
            self.sculpt(f)
        return f

    def fallen(self, fall: float) -> Figure:
        """In a pool of its own blood, which spreads as it lands."""
        f, dice = self.posed(Pose(fall=fall)), Random(self.sculpt.__name__)
        with f.at(0, self.radius * 0.4, scale=self.radius / 18):
            f.splatter(-6, -3, 8 + 12 * fall, amount=0.25)
            if fall == 1:
                f.tube([(0, 2, 2), (5, 9, 2.1), (11, 7, 2), (15, 12, 1.9), (22, 10, 1.5)], 14, GUT, ribs=3)
                for _ in range(7):
                    x, y = polar(dice.uniform(4, 18), dice.uniform(0, tau))
                    f.blob(x - 3, 4 + y * 0.4, -20, dice.uniform(8, 13), dice.uniform(5, 7), BLOOD, 0.4, depth=0.4)
        return f

    def corpse(self) -> Figure:
        """Dimmed, so that nobody takes it for a threat."""
        f = self.fallen(1)
        f.light = 0
        f.coat[..., 4] = 0
        whole = f.patch([(0, 0)], max(f.size))
        f.paint(whole, np.full_like(whole.x, 0.32), "#240c10", 0.1)
        return f

    def sprites(self, prefix: str) -> Iterator[Sprite]:
        for folder, back in (("", False), ("back/", True))[:1 + self.has_back]:
            for name, pose in POSES.items():
                yield sculpted(f"{prefix}/{folder}{name}", self.posed, replace(pose, back=back), hd_scale=3)
                yield pinned(f"{prefix}/{folder}{name}/crown", "crown", self.posed, replace(pose, back=back))
        for frame, fall in enumerate(FALL_STAGES):
            yield sculpted(f"{prefix}/death_{frame}", self.fallen, fall, hd_scale=2)
        yield sculpted(f"{prefix}/corpse", self.corpse, hd_scale=2)


def creature(radius: float, gait: Gait, has_back: bool = False) -> Callable[[Callable[[Figure], None]], Creature]:
    return lambda sculpt: Creature(sculpt, radius, gait, has_back)
