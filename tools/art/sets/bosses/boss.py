"""How a boss declares its sprites. The rigs in src/view/actors/bosses/ put the parts together by name.

A boss is seen from the front, with its hit circle about the origin. Of two limbs, the one on the right is sculpted.
Its portrait and its corpse are made of the same parts.
"""
from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from math import atan2, hypot, pi

from PIL import Image

from art.fields import Point
from art.halo import haloed
from art.relief import Relief
from art.sprite import Sprite, painted, sculpted

from .._lighting import scale_glow
from .look import ENRAGED, WHOLE, WOUNDED, Eyes

Sculpt = Callable[..., None]
PART_SIZE = 212
PORTRAIT_SIZE = 320
PORTRAIT_ZOOM = 1.5
INNER_LIGHT = 0.16
CONDITIONS = {"": WHOLE, "_wounded": WOUNDED, "_enraged": ENRAGED}


def _relief(sculpt: Sculpt, *arguments: object) -> Relief:
    relief = Relief(PART_SIZE, scale=4, ink=1.0, shadow=0.62)
    sculpt(relief, *arguments)
    return relief


def _living(sculpt: Sculpt, *arguments: object) -> Relief:
    relief = _relief(sculpt, *arguments)
    scale_glow(relief, INNER_LIGHT, 1)
    return relief


def _dead(sculpt: Sculpt) -> Relief:
    """Brighter than it will look, since the room's light dims what lies on its floor."""
    relief = _relief(sculpt)
    scale_glow(relief, 0.3, 0.4)
    return relief


def _posed(r: Relief, sculpt: Sculpt, angle: float, scale: float, *arguments: object) -> None:
    with r.at(angle=angle, scale=scale):
        sculpt(r, *arguments)


def _portrait(scale: int, sculpt: Sculpt, glow: str) -> Image.Image:
    """The figure against a halo of its own colour."""
    relief = Relief(PORTRAIT_SIZE, scale=3, ink=1.4, shadow=0.65)
    with relief.at(y=16, scale=PORTRAIT_ZOOM):
        sculpt(relief)
    scale_glow(relief, INNER_LIGHT / 2, 1)
    return haloed(relief.render(scale), glow, scale)


def place(r: Relief, sculpt: Sculpt, x: float, y: float, z: float, *arguments: object, angle: float = 0,
          scale: float = 1, stretch: Point = (1, 1)) -> None:
    with r.at(x, y, z, angle, scale, stretch=stretch):
        sculpt(r, *arguments)


def jointed(r: Relief, bones: Sequence[Sculpt], length: float, joints: Sequence[Point], z: float) -> None:
    """A limb whose bones, each sculpted `length` long, run from joint to joint."""
    for index, (bone, (ax, ay), (bx, by)) in enumerate(zip(bones, joints, joints[1:])):
        place(r, bone, ax, ay, z + 2 * index, angle=atan2(by - ay, bx - ax),
              stretch=(hypot(bx - ax, by - ay) / length, 1))


class Boss:
    def __init__(self, name: str, glow: str) -> None:
        self.prefix, self.glow = f"boss/{name}/", glow
        self.sprites: list[Sprite] = []

    def add(self, name: str, sculpt: Sculpt, *arguments: object) -> None:
        self.sprites.append(sculpted(self.prefix + name, _living, sculpt, *arguments, hd_scale=3))

    def part(self, sculpt: Sculpt) -> Sculpt:
        """A part named after its function, with its joint at the origin."""
        self.add(sculpt.__name__, sculpt)
        return sculpt

    def bone(self, sculpt: Sculpt) -> Sculpt:
        """A length of limb along +x. It is baked hanging down, so that it is lit as it is mostly seen."""
        self.add(sculpt.__name__, _posed, sculpt, pi / 2, 1)
        return sculpt

    def enraging(self, sculpt: Sculpt) -> Sculpt:
        """A part that takes a `Look`, made whole and enraged."""
        self.add(sculpt.__name__, sculpt, WHOLE)
        self.add(f"{sculpt.__name__}_enraged", sculpt, ENRAGED)
        return sculpt

    def woundable(self, sculpt: Sculpt) -> Sculpt:
        """A part that takes a `Look`, made whole, wounded and enraged."""
        for suffix, look in CONDITIONS.items():
            self.add(sculpt.__name__ + suffix, sculpt, look)
        return sculpt

    def frames(self, sculpt: Sculpt, count: int) -> None:
        """A loop, from a function of its phase between 0 and 1."""
        for frame in range(count):
            self.add(f"{sculpt.__name__}_{frame}", sculpt, frame / count)

    def head(self, face: Sculpt, scale: float, eyes: Eyes | None, name: str = "head",
             conditions: Sequence[str] = tuple(CONDITIONS)) -> None:
        """A face shut and open in each condition, and the eyes that go behind it."""
        for suffix in conditions:
            for mouth, gape in (("", 0), ("_open", 1)):
                self.add(name + mouth + suffix, _posed, face, 0, scale,
                         replace(CONDITIONS[suffix], gape=gape, sockets=True))
        if eyes:
            for suffix, sculpt in (("", partial(eyes.loose, look=WHOLE)), ("_shut", partial(eyes.shut)),
                                   ("_enraged", partial(eyes.loose, look=ENRAGED))):
                self.add(f"{name}_eyes{suffix}", _posed, sculpt, 0, scale)

    def corpse(self, sculpt: Sculpt) -> None:
        self.sprites.append(sculpted(self.prefix + "corpse", _dead, sculpt, hd_scale=2))

    def portrait(self, sculpt: Sculpt) -> None:
        self.sprites.append(painted(self.prefix + "portrait", _portrait, sculpt, self.glow, hd_scale=2))
