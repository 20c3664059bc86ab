"""Six-sided white tile with blood in its joints, a butcher's-shop wall, gutters, and the great mosaic."""
from __future__ import annotations

from math import pi

import numpy as np
from PIL import Image

from art.fields import Field, mix, ramp, rgb
from art.surface import Surface, box, centred, inside, repeat, stroke

from ..rooms import arenas, floors, walls

COPING = ("#4c1c1c", "#2c1012", "#d8d0c4")
TILE_PITCH, ROW_PITCH = 32, 20
# Even white tile must be darker than what stands on it.
GLOOM = 0.68


def hexagons(s: Surface) -> tuple[Field, Field, Field]:
    """The distance to a tile's edge, negative inside it, and the tile's column and row."""
    gaps, columns, rows = [], [], []
    for odd in (0, 1):
        x, y = s.x + odd * TILE_PITCH / 2, s.y + odd * ROW_PITCH
        u, v = abs(repeat(x, TILE_PITCH)), abs(repeat(y, 2 * ROW_PITCH)) * TILE_PITCH * 0.866 / ROW_PITCH
        gaps.append(np.maximum(u, u / 2 + v * 0.866) - TILE_PITCH / 2)
        columns.append(x // TILE_PITCH % (floors.TILE_WIDTH // TILE_PITCH))
        rows.append((y // (2 * ROW_PITCH) * 2 - odd) % (floors.TILE_DEPTH // ROW_PITCH))
    first = gaps[0] < gaps[1]
    return np.minimum(*gaps), np.where(first, columns[0], columns[1]), np.where(first, rows[0], rows[1])


def floor() -> Image.Image:
    s = Surface(floors.TILE_WIDTH, floors.TILE_DEPTH, 201, floors.SCALE)
    edge, column, row = hexagons(s)
    tone = s.per_cell(column, row)
    is_red = ((row == 0) & (column % 4 == 0)) | ((row == 6) & (column % 4 == 2))
    s.paint(1, s.mottled("#848484", "#70504c", 40), 0.05)
    glaze = mix(s.mottled("#a6a8a8", "#9ca0a2", 50), rgb("#8c4440"), is_red.astype(np.float32))
    s.slab(edge + 0.75 + ramp(1.9, 2.4, s.noise(5)) * 1.4, 0, glaze * (0.96 + 0.06 * tone)[..., None], 0.45, 0.22)
    s.paint(ramp(-4.5, 0, edge + s.noise(16) * 1.5) * ramp(-0.4, 1.6, s.noise(56, 3)) * 0.3, "#642c20", 0.3)
    s.paint(ramp(0.3, 2.2, s.noise(60, 5, tall=0.4)) * 0.12, "#6c5040")
    s.paint(floors.scratches(s, 0.25), "#504444")
    s.albedo *= GLOOM
    return s.render(shadow=0.15)


def wall() -> Image.Image:
    """Glazed white brick over a chequered band and an oxblood skirting."""
    s = Surface(walls.LENGTH, walls.HEIGHT, 202, walls.SCALE)
    s.paint(1, "#584444")
    row = s.y // 8
    x = s.x + row % 2 * 8
    tone = (0.92 + 0.1 * s.per_cell(x % walls.LENGTH // 16, row))[..., None]
    s.slab(box(repeat(x, 16), repeat(s.y, 8), 7.6, 3.6, 0.8), 0, s.mottled("#f0ece4", "#d8d4d0", 30) * tone, 0.9, 0.5)
    band = inside(abs(s.y - 56) - 8)
    chequer = mix(rgb("#b01c20"), rgb("#f0e8e0"), ((s.x // 8 + row) % 2).astype(np.float32))
    s.lay(band, 0, "#483030")
    s.slab(np.maximum(box(repeat(s.x, 8), repeat(s.y, 8), 3.7, 3.7, 0.5), abs(s.y - 56) - 8), 0.3, chequer, 0.7, 0.5)
    s.lay(inside(64 - s.y), 0, "#280c0c")
    s.slab(box(repeat(s.x, 16), s.y - 75, 7.6, 9, 0.8), 0.6, s.mottled("#901c20", "#6c1418", 20), 1, 0.5)
    s.tube(s.y - 65.5, 1.8, 1.2, "#a82428", 0.6)
    walls.drips(s, "#701014", 0.6, 30)
    walls.pipe(s, s.y - 6, s.x, 2.6, 2, "#8494a4", 64)
    return walls.grounded(s)


def gutter() -> Image.Image:
    """A short length, which runs to the right."""
    s = centred(10, 18, 203, 3)
    s.paint(1, "#5c5454", 0)
    s.paint(inside(abs(s.y) - 6), "#281416")
    s.paint(inside(abs(s.y) - 3.6, 0.6), "#68141a")
    return s.render(inside(abs(s.y) - 8, 0.5), 0)


def sump() -> Image.Image:
    s = centred(52, 52, 204, 3)
    s.slab(s.radius - 16, 0, s.mottled("#6c6464", "#583838", 6), 1, 0.3)
    slots = np.maximum(abs(repeat(s.angle, pi / 4)) * s.radius - 1.7, abs(s.radius - 8.5) - 4)
    s.lay(inside(slots), -0.6, "#200c0e", 0)
    return floors.sunk(s, s.radius - 16)


def hog_mask(x: Field, y: Field) -> Field:
    """The distance to a hog's face about 200 across, less its eyes and the line round its snout."""
    x = abs(x)
    head = np.minimum(np.hypot(x, y * 1.1) - 72, stroke(x, y, [(46, -46), (88, -78)]) - np.clip(50 - x * 0.5, 3, 24))
    snout = np.hypot(x * 0.72, y - 22) - 24
    eyes = np.maximum(abs(abs(x - 34) - abs(y + 20)) - 4.5, np.hypot(x - 34, y + 20) - 15)
    return np.maximum(head, -np.minimum.reduce([abs(snout) - 3.5, np.hypot(x - 12, (y - 22) * 0.6) - 6, eyes]))


def tesserae(s: Surface, red: Field, pitch: float) -> None:
    s.paint(1, mix(s.mottled("#a0a0a0", "#909090", 3), s.mottled("#782c2c", "#642424", 3), inside(red, 0.5)), 0.2)
    s.paint(inside(pitch / 2 - 0.4 - np.maximum(abs(repeat(s.x, pitch)), abs(repeat(s.y, pitch)))) * 0.3, "#382424")
    s.albedo *= GLOOM


def mosaic() -> Image.Image:
    s = centred(84, 84, 205, 3)
    tesserae(s, np.minimum(hog_mask(s.x * 3.9, s.y * 3.9 - 10) / 3.9, abs(s.radius - 31) - 2), 3)
    return s.render(inside(s.radius - 34) * 0.5)


def duckboard() -> Image.Image:
    s = centred(92, 68, 206, 3)
    edge = box(s.x, s.y, 36, 22, 3)
    s.slab(edge, 0, s.mottled("#5c5c58", "#50504c", 9), 1, 0.1)
    s.lay(inside(np.hypot(repeat(s.x, 8), repeat(s.y, 8)) - 2.3) * inside(edge + 3), -0.5, "#301c1c", 0)
    return floors.sunk(s, edge)


def suds() -> Image.Image:
    s = centred(84, 72, 207, 3)
    wet = s.radius - 26 + s.noise(20, 2) * 4
    joint, _ = s.cells(260, 0.4)
    s.paint(1, "#70584c", 0.6)
    s.paint(ramp(0.8, 0.2, joint) * ramp(-9, -3, wet), "#a8a8a0")
    return s.render(inside(wet, 1) * 0.6)


def great_mosaic() -> Image.Image:
    """A hog, on a panel with scooped corners and a double border."""
    s = centred(arenas.SIZE, arenas.SIZE, 208, arenas.SCALE)
    edge = np.maximum(box(s.x, s.y, 186, 150), 42 - np.hypot(abs(s.x) - 186, abs(s.y) - 150))
    tesserae(s, np.minimum.reduce([hog_mask(s.x, s.y - 14), abs(edge + 6) - 6, abs(edge + 21) - 3]), 6)
    s.albedo = mix(s.albedo, rgb("#948884"), np.full_like(s.x, 0.3))
    return floors.sunk(s, edge, 9)
