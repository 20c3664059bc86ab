"""What hangs from the slaughterhouse's ceiling. Each picture's pivot is the middle of its top edge."""
from __future__ import annotations

from dataclasses import replace

import numpy as np
from PIL import Image

from art import materials as base
from art.fields import grid, noise, ramp, rgb
from art.relief import Relief
from art.resample import resize, to_image
from art.sets.icons import palette as m
from art.sets.icons import parts as p
from art.sets.icons.sketch import Collage, Sketch, crease

from .butcher import GORE
from .lighting import dramatise

CARCASS_WIDTH, HOOK_WIDTH, LAMP_WIDTH, GLOW_SIZE = 132, 48, 108, 360
ZOOM = 3  # canvas pixels for each unit of a sculpture
BULB_DROP = 84
RIND = replace(base.FAT, light="#ecc4a4", dark="#c8786c", bump=0.05, grain=4, veins=0.5, patch=9)


def carcass(scale: int) -> Relief:
    relief = Collage(CARCASS_WIDTH // ZOOM, 130, scale=scale, ink=0)
    s = Sketch(relief)
    p.chain(s, "0,-66 0,-42", 7, 2, base.IRON)
    s.tube("9,42,4.5 15,52,3 14,61,1.8", RIND)
    s.tube("0,-33,2.6 1,-25,2.8 -1,-14,7 -2,-5,11", RIND)
    s.puff("-2,-16 10,-7 13,10 16,30 11,47 0,55 -11,48 -16,28 -13,8 -13,-7", RIND, melt=True)
    crease(s, "-12,-4 -4,1 8,-6", 2, 1.2)
    relief.carve(2, 25, 10.5, 24, 4, base.MEAT, lumpy=0.08)
    for y, reach in ((9, 6), (14, 8.5), (19, 10), (24, 10.6), (29, 10.6), (34, 9.6), (39, 7.6)):
        s.tube([(-6, y - 2, 1.2), (1, y + 1, 1.1), (reach + 1, y + 0.5, 0.7)], base.BONE)
    p.beads(s, "-4,3 -7.5,24 -4,45", 15, 1.7, base.BONE)
    relief.splatter(-2, 52, 13, GORE, 0.7)
    with s.at(2, -41, size=0.6):
        p.hook(s, base.STEEL)
    return relief


def hook(scale: int) -> Relief:
    relief = Collage(HOOK_WIDTH // ZOOM, 70, scale=scale, ink=0)
    s = Sketch(relief)
    p.chain(s, "0,-36 0,10", 13, 1.9, base.IRON)
    with s.at(0, 13, size=0.78):
        p.hook(s, base.STEEL)
    relief.splatter(-4, 27, 7, GORE, 0.7)
    return relief


def _enlarged(relief: Relief, scale: int) -> Image.Image:
    picture = dramatise(relief, floor=0.45)
    return resize(picture, (relief.size[0] * ZOOM * scale, relief.size[1] * ZOOM * scale))


def paint_carcass(scale: int) -> Image.Image:
    return _enlarged(carcass(ZOOM * scale), scale)


def paint_hook(scale: int) -> Image.Image:
    return _enlarged(hook(ZOOM * scale), scale)


def paint_lamp(scale: int) -> Image.Image:
    relief = Collage(LAMP_WIDTH // ZOOM, 34, scale=12, ink=0.3)
    s = Sketch(relief)
    enamel = base.ENAMEL.tinted("#3c7868", "#204840")
    s.tube("0,-18 0,0", base.RUBBER, 0.6)
    s.disc(0, 9.5, 15, m.SPARK, ry=2.6)
    s.ball(0, BULB_DROP / ZOOM - 17, 3.6, replace(m.WHITE, glow=1))
    s.drum(0, -4, 0, 2, 2.6, base.IRON)
    s.puff("0,0 8,2 15.5,9 15.5,9 0,7.8 -15.5,9 -15.5,9 -8,2", enamel)
    return relief.render(ZOOM * scale)


def paint_lamp_glow(scale: int) -> Image.Image:
    """The bulb's halo and its cone of dusty light, to be drawn additively."""
    x, y = grid(GLOW_SIZE, GLOW_SIZE, scale)
    below = y + GLOW_SIZE / 2 - BULB_DROP
    slant = x / np.maximum(below + 70, 1)
    cone = ramp(0.62, 0.3, np.abs(slant)) * ramp(-6, 6, below) * ramp(270, -60, below) * ramp(180, 110, np.abs(x))
    shafts = 1 + 0.1 * noise(slant * 300, below * 0.05, 40, 3, 1)
    return to_image(rgb("#ffe0a0"), cone * shafts * 0.26 + 0.6 * np.exp(-(x**2 + below**2 * 2) / 700))
