"""How a set declares its sprites."""
from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from PIL import Image

from .fields import Point
from .relief import Relief
from .resample import bleed, shrink


@dataclass(frozen=True)
class Cell:
    """One tier of one sprite, trimmed. The origin is in the image's own pixels."""
    name: str
    image: Image.Image
    origin: Point
    scale: int


@dataclass(frozen=True)
class Baked:
    sd: Cell
    hd: Cell


@dataclass(frozen=True)
class Sprite:
    name: str
    draw: Callable[[int], Image.Image]
    origin: Point
    origin_from_centre: bool
    hd_scale: int
    crisp: bool

    def bake(self) -> Baked:
        large = self.draw(self.hd_scale).convert("RGBA")
        small = shrink(large, self.hd_scale, self.crisp)
        return Baked(self._trim(small, 1), self._trim(large, self.hd_scale))

    def _trim(self, image: Image.Image, scale: int) -> Cell:
        left, top, right, bottom = image.getchannel("A").getbbox() or (0, 0, 1, 1)
        if scale > 1:  # A clear border lets smooth sampling soften the outline of a turned sprite.
            left, top = max(left - 1, 0), max(top - 1, 0)
            right, bottom = min(right + 1, image.width), min(bottom + 1, image.height)
        x, y = (image.width // 2, image.height // 2) if self.origin_from_centre else (0, 0)
        origin = (x + self.origin[0] * scale - left, y + self.origin[1] * scale - top)
        return Cell(self.name, bleed(image.crop((left, top, right, bottom))), origin, scale)


def _render(sculpt: Callable[..., Relief], arguments: tuple[object, ...], scale: int) -> Image.Image:
    return sculpt(*arguments).render(scale)


def _paint(paint: Callable[..., Image.Image], arguments: tuple[object, ...], scale: int) -> Image.Image:
    return paint(scale, *arguments)


def sculpted(name: str, sculpt: Callable[..., Relief], *arguments: object, origin: Point = (0, 0),
             hd_scale: int = 4, crisp: bool = True) -> Sprite:
    """A sprite from `sculpt(*arguments)`. The origin is in the relief's own coordinates."""
    return Sprite(name, partial(_render, sculpt, arguments), origin, True, hd_scale, crisp)


def painted(name: str, paint: Callable[..., Image.Image], *arguments: object, origin: Point | None = None,
            hd_scale: int = 4, crisp: bool = False) -> Sprite:
    """A sprite from `paint(scale, *arguments)`.

    The origin is in canvas pixels from the picture's top left, or its centre if not given.
    """
    return Sprite(name, partial(_paint, paint, arguments), origin or (0, 0), origin is None, hd_scale, crisp)
