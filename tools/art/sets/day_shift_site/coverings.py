"""Floors and walls. They are pale grey, and the game paints them."""
from __future__ import annotations

import numpy as np
from PIL import Image

from art.fields import Field, ramp
from art.surface import Surface, inside, repeat

SCALE = 2
WALL_HEIGHT = 84
# The game brightens a paint by as much as this darkens it.
MIDDLE_GREY = 0.8


def _grey(s: Surface, tone: Field) -> Image.Image:
    """Lit by its height, and in few enough shades to pack well."""
    s.paint(1, np.repeat(np.clip(0.62 * tone, 0, 1)[..., None], 3, 2).astype(np.float32), 0)
    light = np.asarray(s.render(shadow=0.25).convert("L"), np.float32)
    shades = np.round(light * (255 * MIDDLE_GREY / light.mean()) / 3) * 3
    return Image.fromarray(np.clip(shades, 0, 255).astype(np.uint8))


def _joint(along: Field, period: float, half_width: float = 0.5) -> Field:
    return inside(period / 2 - np.abs(repeat(along, period)) - half_width, 0.4)


def carpet() -> Image.Image:
    """Tiles of loop pile, each turned from its neighbours."""
    s = Surface(192, 144, 1, SCALE)
    column, row = s.x // 48, s.y // 36
    turned = (column + row) % 2
    pile = np.sin(np.where(turned, s.x, s.y) * np.pi / 1.5)
    seams = np.maximum(_joint(s.x, 48, 0.3), _joint(s.y, 36, 0.3))
    return _grey(s, 1 + 0.035 * pile + 0.05 * turned + 0.05 * s.per_cell(column, row) + 0.03 * s.noise(1.6, 1)
                 - 0.13 * seams)


def lino() -> Image.Image:
    s = Surface(192, 144, 2, SCALE)
    column, row = s.x // 32, s.y // 24
    flecks = ramp(1.1, 1.9, s.noise(4, 1, 0.35)) - ramp(1.1, 1.9, s.noise(4, 1, 0.35))
    seams = np.maximum(_joint(s.x, 32, 0.2), _joint(s.y, 24, 0.2))
    return _grey(s, 1 + 0.11 * ((column + row) % 2) + 0.04 * s.per_cell(column, row) + 0.07 * flecks - 0.1 * seams)


def boards() -> Image.Image:
    s = Surface(256, 144, 3, SCALE)
    length, width = 128, 16
    row = s.y // width
    shifted = s.x + np.round(s.per_cell(row, row * 0) * length)
    gaps = np.maximum(_joint(s.y, width, 0.45), _joint(shifted, length, 0.4))
    s.height -= gaps * 0.4
    return _grey(s, 1 + 0.15 * s.per_cell(row, shifted // length % 2) + 0.03 * s.noise(40, 2, 0.05) - 0.2 * gaps)


def _cast(s: Surface) -> Field:
    return 1 + 0.028 * s.noise(40, 4) - 0.16 * ramp(2.1, 2.7, s.noise(2, 1))


def concrete() -> Image.Image:
    s = Surface(256, 192, 4, SCALE)
    cuts = np.maximum(_joint(s.x, 128), _joint(s.y, 96))
    cracks = inside(s.cells(5, 5)[0] - 0.3, 0.4) * ramp(0.3, 1, s.noise(70, 1))
    s.height -= cuts * 0.6
    return _grey(s, _cast(s) + 0.06 * s.per_cell(s.x // 128, s.y // 96) - 0.22 * cuts - 0.22 * cracks)


def _tiled(s: Surface, width: int, height: int) -> Field:
    grout = np.maximum(_joint(s.x, width, 0.6), _joint(s.y, height, 0.6))
    s.height -= grout * 0.45
    return 1 + 0.1 * s.per_cell(s.x // width, s.y // height) + 0.012 * s.noise(14, 2) - 0.2 * grout


def tiles() -> Image.Image:
    s = Surface(200, 150, 5, SCALE)
    return _grey(s, _tiled(s, 40, 30))


def _wall(seed: int) -> Surface:
    return Surface(128, WALL_HEIGHT, seed, SCALE)


def _scuffs(s: Surface) -> Field:
    return 0.012 * s.noise(20, 3) - 0.1 * ramp(1.2, 2.4, s.noise(12, 2, 0.2)) * ramp(55, 78, s.y)


def plasterboard() -> Image.Image:
    s = _wall(6)
    seams = _joint(s.x, 64, 0.4)
    s.height += inside(np.abs(s.y - 7) - 1.5) - seams * 0.5
    return _grey(s, 1 + _scuffs(s) - 0.12 * seams)


def dado() -> Image.Image:
    """Gloss to the height of a shoulder, for wiping down."""
    s = _wall(7)
    s.height += inside(np.abs(s.y - 62) - 1.4) * 1.2
    return _grey(s, 1 + _scuffs(s) - 0.24 * inside(62 - s.y))


def cladding() -> Image.Image:
    s = _wall(8)
    gaps = _joint(s.x, 16, 0.45)
    s.height -= gaps * 0.6
    return _grey(s, 1 + 0.1 * s.per_cell(s.x // 16, s.y * 0) + 0.022 * s.noise(2, 2, 16) - 0.2 * gaps)


def shuttering() -> Image.Image:
    s = _wall(9)
    seams = np.maximum(_joint(s.x, 64), _joint(s.y, 42))
    ties = inside(np.hypot(repeat(s.x, 32), repeat(s.y, 21)) - 1.2)
    s.height -= seams * 0.6 + ties
    return _grey(s, _cast(s) - 0.2 * seams - 0.3 * ties - 0.1 * ramp(0.6, 2, s.noise(5, 2, 12)))


def wall_tiles() -> Image.Image:
    s = _wall(10)
    return _grey(s, _tiled(s, 16, 12))


def wear() -> Image.Image:
    """Stretched over a whole floor, so that its repeats do not show."""
    s = Surface(96, 96, 11, 1)
    return Image.fromarray((255 - 44 * ramp(-0.8, 2.4, s.noise(20, 4))).astype(np.uint8))


# A site's walls go with its floor.
BY_FLOORING = {"carpet": (carpet, plasterboard), "lino": (lino, dado), "boards": (boards, cladding),
               "concrete": (concrete, shuttering), "tiles": (tiles, wall_tiles)}
