"""The butchers from the front, each as a badge: a sign of the trade behind, the tool raised, a garland below."""
from __future__ import annotations

from collections.abc import Iterator

from PIL import Image

from art.halo import haloed
from art.sets.icons.sketch import Collage, Sketch, Subject
from art.sprite import Sprite, painted

from . import butcher, knacker, renderer, trimmer

SIZE = (200, 192)
HALO_REACH = 3.0
SITTERS = {"the_butcher": (butcher.portrait, "#ff3c28"), "the_knacker": (knacker.portrait, "#b060f0"),
           "the_renderer": (renderer.portrait, "#ff9420"), "the_trimmer": (trimmer.portrait, "#48b8ff")}


def badge(scale: int, subject: Subject, glow: str) -> Image.Image:
    relief = Collage(*SIZE, seed=9, scale=6, ink=1.3, shadow=0.6)
    subject(Sketch(relief))
    return haloed(relief.render(scale), glow, scale, HALO_REACH)


def sprites() -> Iterator[Sprite]:
    for name, (subject, glow) in SITTERS.items():
        yield painted(f"butcher/{name}/portrait", badge, subject, glow, hd_scale=3)
