"""The application's icon: a bloody cleaver on a red enamel sign."""
from __future__ import annotations

from PIL import Image

from art.resample import resize
from art.sets.icons import palette as m
from art.sets.icons import parts as p
from art.sets.icons.sketch import Sketch, fitted

SIZES = (16, 32, 48, 64, 128, 256)


def _sign(s: Sketch) -> None:
    s.disc(0, 0, 14.5, m.RED.tinted("#b81420", "#9c101c"))
    s.hoop(0, 0, 14.5, 1.2, m.GOLD)
    with s.at(-1.6, -2.2, -42, 1.1):
        p.cleaver(s, m.BONE, m.EDGE)


def paint(size: int) -> Image.Image:
    return resize(fitted(_sign, 64, 64).render(8), (size, size))
