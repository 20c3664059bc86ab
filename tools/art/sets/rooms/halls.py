"""The hall that a small room is raised in: arches that recede into haze, and set pieces dimmed to stand before them."""
from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from PIL import Image, ImageFilter

from art.fields import Field, mix, ramp, rgb
from art.relief import Relief
from art.resample import to_image
from art.surface import Surface

from . import naves
from . import set_pieces as pieces
from .model import Model

WIDTH, HEIGHT = 480, 640
PIECE_SCALE = 2
MIST_HEIGHT = 56
GLARE = 2.5  # how hard the brightest parts are pressed down
COARSENESS = 2  # canvas pixels to one of the distance's, which is out of focus
HORIZON = 170
FLOOR_DROP = 540  # how far below the horizon the nearest arch stands
BAYS = (0.16, 0.23, 0.32, 0.43, 0.57, 0.75, 1.0)  # the size of each arch, from the back


@dataclass(frozen=True)
class Hall:
    haze: str
    depths: str
    light: str
    row: Callable[[], Model]
    arch: Callable[[Relief], None]
    set_pieces: tuple[Callable[[], Model], ...]
    mist: float = MIST_HEIGHT  # how much of a set piece's foot is lost in it


HALLS = {
    "abattoir": Hall("#142c3c", "#081420", "#405468", naves.carcass_row, naves.truss,
                     (pieces.meat_rail, pieces.chiller, pieces.prize_hog)),
    "plant": Hall("#382c18", "#121014", "#505c6c", naves.silos, naves.steam_main,
                  (pieces.boiler, pieces.engine, pieces.mincer)),
    "oxide": Hall("#44180a", "#140606", "#685448", naves.chimneys, naves.brick_arch,
                  (pieces.ladle, pieces.furnace, pieces.cauldron)),
    "flesh": Hall("#14281e", "#060e0c", "#484840", naves.fronds, naves.great_rib,
                  (pieces.heart, pieces.watchers, pieces.jaws), mist=10),
}


def dimmed(picture: Image.Image, light: Field, haze: Field, share: float, foot: float, mist: float) -> Image.Image:
    """Lit by the hall, and lost in mist toward the row of its foot. Fire keeps some of its colour."""
    pixels = np.asarray(picture, np.float32) / 255
    colour, alpha = pixels[..., :3], pixels[..., 3]
    fire = ramp(0.6, 0.8, colour[..., 0] - colour[..., 2]) * ramp(0.28, 0.42, colour[..., 1])
    lit = mix(colour * light, colour * rgb("#4c3020"), fire)
    lit /= 1 + GLARE * np.maximum(lit.max(axis=2, keepdims=True) - 0.14, 0)
    above = foot - np.arange(len(pixels), dtype=np.float32)[:, None]
    return to_image(lit + (haze - lit) * share, alpha * ramp(0, mist, above))


def set_piece(sculpt: Callable[[], Model], light: str, haze: str, mist: float) -> Image.Image:
    picture = sculpt().render(PIECE_SCALE)
    foot = picture.height / 2
    y, x = np.mgrid[:picture.height, :picture.width].astype(np.float32)
    shadow = ramp(1, 0.3, np.hypot((x / picture.width - 0.5) * 2.5, (y - foot) / (28 * PIECE_SCALE) + 1))
    grounded = to_image(rgb("#000000"), shadow * 0.55)
    grounded.alpha_composite(dimmed(picture, rgb(light), rgb(haze), 0.18, foot, mist * PIECE_SCALE))
    return grounded


def bay(hall: Hall, row: Image.Image, size: float) -> Image.Image:
    """One arch, with a row behind it."""
    picture = Image.new("RGBA", (WIDTH, HEIGHT))
    width = round(row.width / PIECE_SCALE * size)
    one = row.resize((width, width * row.height // row.width), Image.LANCZOS)
    for left in range(WIDTH - width, -width, 2 - width):
        picture.paste(one, (left, round(HORIZON + FLOOR_DROP * size - one.height / 2)))
    r = Relief(WIDTH, HEIGHT, scale=2, ink=0.5)
    with r.at(WIDTH / 2, HORIZON - HEIGHT / 2, 0, scale=size):
        hall.arch(r)
    picture.alpha_composite(r.render(1))
    return picture


def distance(hall: Hall) -> Image.Image:
    """The left half of the view. The game mirrors it."""
    s = Surface(WIDTH, HEIGHT, 80, scale=1)
    away = np.hypot((s.x - WIDTH) * 0.8, s.y - HORIZON - 40)
    air = mix(rgb(hall.haze), rgb(hall.depths), ramp(60, 560, away + s.noise(120, 3, tall=0.4) * 24))
    picture, row = to_image(air, np.ones_like(s.x)), hall.row().render(PIECE_SCALE)
    for size in BAYS:
        foot = HORIZON + FLOOR_DROP * size
        picture.alpha_composite(dimmed(bay(hall, row, size), rgb(hall.light) * 0.48, air * 0.8, 0.8 - 0.55 * size, foot,
                                       MIST_HEIGHT * size))
        mist = ramp(60 * size, 0, abs(s.y - foot + 16 * size + s.noise(70, 3, tall=0.25) * 14 * size))
        picture.alpha_composite(to_image(air * 1.3, mist * 0.5))
    return picture.filter(ImageFilter.GaussianBlur(0.7)).reduce(COARSENESS)
