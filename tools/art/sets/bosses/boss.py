"""How a boss declares its sprites. The rigs in src/view/actors/bosses/ put the parts together by name."""
from __future__ import annotations

from collections.abc import Callable

import numpy as np
from PIL import Image

from art.fields import blur, rgb
from art.relief import Relief
from art.resample import to_image
from art.sprite import Sprite, painted, sculpted

from .._lighting import scale_glow

Sculpt = Callable[..., None]
CORPSE_SIZE = 140
PORTRAIT_SIZE = 320
INNER_LIGHT = 0.14


def _relief(sculpt: Sculpt, size: int, *arguments: bool) -> Relief:
    relief = Relief(size, scale=6 if size < 90 else 4)
    sculpt(relief, *arguments)
    return relief


def _living(sculpt: Sculpt, size: int, *arguments: bool) -> Relief:
    relief = _relief(sculpt, size, *arguments)
    scale_glow(relief, INNER_LIGHT, 1)
    return relief


def _portrait(scale: int, sculpt: Sculpt, glow: str) -> Image.Image:
    """The figure against a halo of its own colour."""
    relief = Relief(PORTRAIT_SIZE, scale=3, ink=1.4, shadow=0.65)
    sculpt(relief)
    figure = relief.render(scale)
    cover = np.asarray(figure.getchannel("A"), np.float32) / 255
    halo = np.clip(blur(cover, 2.0 * scale) * 0.7 + blur(cover, 7.0 * scale) * 0.6, 0, 1)
    return Image.alpha_composite(to_image(rgb(glow), halo), figure)


class Boss:
    def __init__(self, name: str, glow: str) -> None:
        self.prefix, self.glow = f"boss/{name}/", glow
        self.sprites: list[Sprite] = []

    def add(self, name: str, size: int, sculpt: Sculpt, *arguments: bool) -> None:
        self.sprites.append(sculpted(self.prefix + name, _living, sculpt, size, *arguments, hd_scale=3))

    def part(self, size: int, enrages: bool = False) -> Callable[[Sculpt], Sculpt]:
        """A part named after its function, with its joint at the origin. One that enrages is made twice."""
        def declare(sculpt: Sculpt) -> Sculpt:
            if enrages:
                self.add(sculpt.__name__, size, sculpt, False)
                self.add(f"{sculpt.__name__}_enraged", size, sculpt, True)
            else:
                self.add(sculpt.__name__, size, sculpt)
            return sculpt
        return declare

    def head(self, face: Callable[[Relief, bool, float], None], size: int, gape: float, angle: float) -> None:
        """Four heads from one face: shut and open for a tell, each calm and enraged."""
        for name, opening in (("head", 0.0), ("head_tell", gape)):
            def sculpt(r: Relief, hot: bool, opening: float = opening) -> None:
                with r.at(angle=angle):
                    face(r, hot, opening)
            self.add(name, size, sculpt, False)
            self.add(f"{name}_enraged", size, sculpt, True)

    def corpse(self, sculpt: Sculpt) -> None:
        self.sprites.append(sculpted(self.prefix + "corpse", _relief, sculpt, CORPSE_SIZE, hd_scale=2))

    def portrait(self, sculpt: Sculpt) -> None:
        self.sprites.append(painted(self.prefix + "portrait", _portrait, sculpt, self.glow, hd_scale=2))
