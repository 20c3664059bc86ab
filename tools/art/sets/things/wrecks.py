"""What is left on the floor: pieces cut from the thing's own picture, strewn flat and dulled."""
from __future__ import annotations

from math import dist, sqrt, tau

import numpy as np
from PIL import Image, ImageEnhance

from art.fields import Field, Point, noise, polar, polygon_depth, ramp
from art.resample import to_image

from ..icons.sketch import points
from . import palette as m
from .design import Design
from .maker import Maker, Piece, Row
from .scraps import SCRAPS

BRIGHTNESS, SATURATION, CONTRAST = 0.7, 0.85, 0.82
FLAT_SCALE = 2  # of the HD picture of whatever lies on the floor
FLATNESS = 0.8
ALREADY_LIT = 0.3
PUDDLE_SIZE = 64

# How each material comes apart, and what shows along the break.
PLANK = "-1.7,-0.4 1.2,-0.45 1.7,-0.3 1.25,-0.12 1.9,0.08 1.3,0.2 1.5,0.42 -1.4,0.4 -1.1,0.15 -1.8,0 -1.3,-0.18"
RAG = "-1,-0.7 -0.2,-0.85 0.3,-0.6 1,-0.8 0.8,-0.1 1.1,0.6 0.3,0.8 -0.2,0.55 -0.9,0.8 -0.75,0.1"
BREAKS = {
    "wood": (PLANK, m.SAPWOOD),
    "straw": (PLANK, m.STRAW),
    "steel": ("-1.1,-0.7 0.1,-0.55 1,-0.85 1.15,0.45 0.2,0.8 -1,0.6", m.STEEL),
    "glass": ("-1.2,0.6 0.1,-0.9 1.2,-0.3 0.3,0.7", m.GLASS),
    "vinyl": ("-1.1,-0.6 0.9,-0.8 0.7,-0.1 1.2,0.4 0.1,0.8 -0.3,0.4 -1,0.6", m.CHARCOAL),
    "cardboard": (RAG, m.CARD),
    "paper": (RAG, m.PAPER),
}


def _fragment(s: Maker, picture: Field, centre: Point, material: str, size: float) -> None:
    """Lay down the piece of the picture that is about `centre`."""
    shape, edge = BREAKS[material]
    outline = [((x + s.dice.uniform(-0.12, 0.12)) * size, y * size) for x, y in points(shape)]
    patch = s.relief.patch(outline, 0)
    row, column = (np.clip((along + middle) * FLAT_SCALE + limit / 2, 0, limit - 1).astype(int)
                   for along, middle, limit in zip((patch.y, patch.x), centre[::-1], picture.shape))
    cut, depth = picture[row, column], polygon_depth(patch.x, patch.y, outline)
    inside = (depth > 0) & (cut[..., 3] > 0.2)
    buckle = abs(patch.x - patch.y * 0.4) * 0.25 * (material == "steel")
    with s.proud(0.9):
        s.relief.add(patch, inside, np.minimum(depth, 0.7) + buckle, edge)
    cover = inside * ramp(0.1, 0.9, depth)
    coat = s.relief.coat[patch.window]
    coat[..., :3] += cut[..., :3] * cover[..., None]
    coat[..., 4] += cover * ALREADY_LIT
    coat[..., 5] += cover


def _spread(s: Maker, count: int, half_x: float, half_y: float) -> list[Point]:
    """Places at random, but each as far from the others as a few tries allow."""
    places = s.scattered(1, half_x, half_y)
    while len(places) < count:
        places.append(max(s.scattered(6, half_x, half_y), key=lambda at: min(dist(at, other) for other in places)))
    return places


def _fragments(s: Maker, picture: Field, material: str, reach: Point, size: float, count: int) -> None:
    """The last is the largest, and is cut from the middle, so that a wreck shows what it was."""
    height, width = (length / FLAT_SCALE for length in picture.shape[:2])
    centres = _spread(s, count, max(width / 2 - size, 1), max(height / 2 - size, 1))
    for centre, (x, y) in zip(centres, _spread(s, count, *reach)):
        with s.squashed(x, y, FLATNESS), s.at(turn=s.dice.uniform(-50, 50)):
            _fragment(s, picture, centre, material, size * s.dice.uniform(0.65, 1))
    if material != "wood":
        with s.squashed(0, 0, FLATNESS), s.at(turn=s.dice.choice((-22, 18))):
            _fragment(s, picture, (0, 0), material, size * 1.45)


def wreck(design: Design, row: Row, damaged: Image.Image) -> Image.Image:
    picture = np.asarray(damaged.crop(damaged.getbbox()), np.float32) / 255
    area = float((picture[..., 3] > 0.2).sum()) / FLAT_SCALE**2
    # What was tall and thin covers more of the floor once it has fallen.
    half_x, half_y = (max(along, area / across * 0.42) / 2 + 1
                      for along, across in ((row.width, max(row.depth, sqrt(area))), (row.depth, row.width)))
    s = Maker(Piece(int(half_x) * 2 + 64, int(half_y) + 32, int(row.width * 7 + row.depth), FLAT_SCALE * 2, 0.6))
    size = min(sqrt(area) * 0.19, 14)
    count = round(half_x * half_y / size**2 * (1.3 if row.material == "wood" else 0.9))
    if design.spill:
        s.relief.blob(0, 0, 0, half_x * 0.95, half_y * 0.75, m.matt(design.spill), depth=1, lumpy=0.3)
    for x, y in _spread(s, min(count, 8), half_x, half_y):
        with s.at(x, y, s.dice.uniform(0, 360), min(size / 9, 0.8)):
            s.dice.choice(SCRAPS[row.material])(s)
    if row.material == "produce":
        for x, y in _spread(s, int(size * 1.5), half_x * 0.6, half_y * 0.5):
            s.spot(x, y, s.dice.uniform(0.8, 1.8), m.dimmed(design.spill, 0.6), 0.9)
    else:
        _fragments(s, picture, row.material, (half_x - size * 0.6, half_y - size * 0.4), size, count)
    turn = s.dice.uniform(0, tau)
    for index, bit in enumerate(design.bits[:3]):
        x, y = polar(0.68, turn + index * tau / 3)
        with s.at(x * half_x, y * half_y, s.dice.uniform(-70, 70), min(0.5 + size / 8, 1)), s.proud(0.9):
            bit(s)
    return _dulled(s.relief.render(FLAT_SCALE))


def _dulled(picture: Image.Image) -> Image.Image:
    pixels = np.asarray(ImageEnhance.Color(picture).enhance(SATURATION), np.float32) / 255
    return to_image((0.4 + (pixels[..., :3] - 0.4) * CONTRAST) * BRIGHTNESS, pixels[..., 3])


def puddle(colour: str, seed: int) -> Piece:
    s = Maker(Piece(PUDDLE_SIZE + 8, PUDDLE_SIZE // 2 + 4, seed, 3, 0))
    patch = s.relief.patch([(0, 0)], PUDDLE_SIZE / 2)
    reach = np.hypot(patch.x, patch.y)
    depth = 27 - reach + noise(patch.x, patch.y, 8, seed, 1) * 2.3
    liquid = m.lit(m.dimmed(colour, 0.68), 0.15)
    s.relief.add(patch, (depth > 0) & (reach < PUDDLE_SIZE / 2), ramp(-2, 2, depth) * 1.1, liquid)
    for _ in s.around(5):
        with s.at(turn=s.dice.uniform(0, 50)), s.fused():
            s.disc(30, 0, s.dice.uniform(1, 2), liquid)
    for path, width in (("-19,-7 -16,-13 -10,-17", 1), ("-6,-18.6 -4,-19", 0.9), ("11,17 16,13", 0.6)):
        s.gleam(path, width, 0.25)
    return s.relief
