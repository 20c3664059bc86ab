"""What became of each butcher, for the victory screen."""
from __future__ import annotations

from collections.abc import Iterator

from PIL import Image

from art.sets.icons.sketch import Collage, Sketch, Subject
from art.sprite import Sprite, painted

from . import scenes


def _picture(scale: int, backdrop: Subject, subject: Subject) -> Image.Image:
    """In two layers, so that those in front throw no shadow on the sky."""
    layers = []
    for layer, ink, shadow in ((backdrop, 0.7, 0.25), (subject, 1.2, 0.5)):
        relief = Collage(2 * scenes.RIGHT, 2 * scenes.FOOT, seed=9, scale=5, ink=ink, shadow=shadow)
        layer(Sketch(relief))
        layers.append(relief.render(scale))
    return Image.alpha_composite(*layers)


def sprites() -> Iterator[Sprite]:
    for butcher, (backdrop, subject) in scenes.ENDINGS.items():
        yield painted(f"ending/{butcher}", _picture, backdrop, subject, hd_scale=3)


def part_of(name: str) -> str:
    """A run has one butcher."""
    return name.removeprefix("ending/")
