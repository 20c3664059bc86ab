"""A ribbed freezer floor, quilted walls, sheet ice, and what drifts over it or lies under it."""
from __future__ import annotations

from math import pi

import numpy as np
from PIL import Image

from art.fields import mix, ramp, rgb
from art.resample import to_image
from art.surface import Surface, box, centred, inside, repeat, stroke

from ..rooms import arenas, floors, walls

COPING = ("#4c647c", "#2c3c54", "#b8d8ec")


def floor() -> Image.Image:
    """Rubber matting in a basket weave, with frost in its grooves: plainly the floor that grips."""
    s = Surface(floors.TILE_WIDTH, floors.TILE_DEPTH, 201, floors.SCALE)
    column, row = s.x // 64, s.y // 48
    edge = box(repeat(s.x, 64), repeat(s.y, 48), 31.2, 23.2, 2)
    ribs = np.where((column + row + row // 4) % 2 == 0, abs(repeat(s.x, 8)), abs(repeat(s.y, 6)) * 1.33)
    tone = (0.93 + 0.12 * s.per_cell(column, row))[..., None]
    s.paint(1, "#1c2434", 0)
    s.slab(edge, 0, s.mottled("#464860", "#3c3e54", 30) * tone, 1, 0.05)
    groove = ramp(2.4, 3.4, ribs) * ramp(-2.5, -4, edge)
    s.height -= groove * 0.28
    hoar = ramp(-0.8, 1.4, s.noise(70, 3)) * (0.5 + 0.5 * ramp(-1, 1, s.noise(2, 2)))
    s.paint(hoar * (0.16 + 0.26 * groove + 0.4 * ramp(-3, 0, edge)), "#94b0cc", 0)
    s.paint(ramp(2.5, 2.8, s.noise(1.6, 1)) * 0.4, "#b8d8f0")
    return s.render(shadow=0.3)


def sheet_ice() -> Image.Image:
    s = Surface(384, 288, 202, 2)
    depth = ramp(-1.8, 1.8, s.noise(110, 3, tall=0.6))
    colour = mix(rgb("#2c5c70"), rgb("#4c8490"), depth)
    slant = (s.x + s.y * 4 / 3) % 192
    sheen = inside(abs(slant - 40) - 17, 5) * 0.7 + inside(abs(slant - 72) - 3.5, 1.5)
    sheen += inside(abs(slant - 140) - 1.5, 1)
    colour = mix(colour, rgb("#b0e0ec"), sheen * ramp(-1.2, 1, s.noise(120, 2)) * 0.27)
    joint, _ = s.cells(15, 1.6)
    broken = ramp(-0.5, 0.6, s.noise(60, 2))
    colour = mix(colour, rgb("#70bcd8"), ramp(6, 0, np.roll(joint, 7, 0)) * broken * 0.16)
    colour = mix(colour, rgb("#b8ecf8"), ramp(0.75, 0.1, joint) * broken * 0.42)
    bubbles = ramp(2.1, 2.4, s.noise(2.6, 1)) * ramp(0.3, 1.2, s.noise(40, 1))
    return to_image(mix(colour, rgb("#b0e4f4"), bubbles * 0.4), np.ones_like(s.x))


def _snow(s: Surface, heap: np.ndarray, opacity: float) -> Image.Image:
    s.paint(1, s.mottled("#b4d0e4", "#94b0d0", 9), 0)
    s.height += np.sqrt(np.clip(heap, 0, 1)) * 3 + s.noise(2, 1) * 0.06
    return s.render(ramp(0, 0.45, heap + s.noise(1.6, 1) * 0.08 * (heap > -0.2)) * opacity, 0.2)


def rime(seed: int) -> Image.Image:
    """A length of the crust round a sheet of ice."""
    s = centred(52, 24, 210 + seed, 2)
    return _snow(s, 1 - np.hypot(s.x / 21, (s.y + s.noise(14, 1) * 1.2) / 4.6) + s.noise(6, 2) * 0.12, 0.8)


def drift(seed: int) -> Image.Image:
    s = centred(168, 84, 214 + seed, 2)
    return _snow(s, 1 - np.hypot(s.x / 66, s.y / 28) + s.noise(24, 2, tall=0.5) * 0.09, 0.66)


def fog(seed: int) -> Image.Image:
    s = centred(208, 80, 218 + seed, 1)
    body = ramp(1, 0.1, np.hypot(s.x / 102, s.y / 38))
    return to_image(rgb("#ffffff"), body * np.clip(0.62 + s.noise(60, 3, tall=0.3) * 0.3, 0, 1))


def scratch() -> Image.Image:
    s = centred(28, 16, 221, 2)
    return to_image(rgb("#ffffff"), inside(abs(abs(s.y) - 4) - 0.5, 0.5) * ramp(13, 7, abs(s.x)))


def under_ice(kind: int) -> Image.Image:
    """A fish, a hand or somebody who was locked in, as a blur beneath the surface."""
    s = centred(88, 64, 222, 2)
    if kind == 0:
        ribs = np.maximum(abs(repeat(s.x, 7)) - 1.2, np.hypot(s.x / 2, s.y) - 10)
        head = np.maximum(np.hypot((s.x - 24) / 1.2, s.y) - 8, 2 - np.hypot(s.x - 26, s.y + 2))
        tail = stroke(s.x, s.y, [(-33, -8), (-24, 0), (20, 0), (-24, 0), (-33, 8)]) - 1.6
        shape = np.minimum.reduce([ribs, head, tail])
    elif kind == 1:
        fingers = [stroke(s.x, s.y, [(2, 0), tip]) - 2.4 for tip in ((10, -17), (23, -10), (26, -1), (23, 8), (17, 14))]
        shape = np.minimum.reduce([*fingers, np.hypot(s.x, s.y) - 8, stroke(s.x, s.y, [(0, 0), (-30, 5)]) - 4.5])
    else:
        skull = np.minimum(np.hypot(s.x, s.y + 5) - 16, box(s.x, s.y - 12, 9, 10, 4))
        holes = np.minimum(np.hypot(abs(s.x) - 7, s.y + 2) - 4.6, np.hypot(s.x * 1.3, s.y - 13) - 5.5)
        shape = np.maximum(skull, -holes)
    return to_image(rgb("#a8dce8"), inside(shape, 1.3) * 0.3)


def wall() -> Image.Image:
    """Insulated panels behind a frosted coolant main, which has grown icicles."""
    s = Surface(walls.LENGTH, walls.HEIGHT, 203, walls.SCALE)
    s.paint(1, "#18202c")
    s.slab(abs(repeat(s.x, 64)) - 31, 0, s.mottled("#88acc4", "#6488a8", 30, 2), 1.2, 0.4)
    s.height += ramp(2, 5, abs(repeat(s.x, 16))) * 0.5
    s.slab(abs(s.y - 72) - 4, 2, s.mottled("#3060a8", "#244880", 12), 1, 0.3)
    s.paint(ramp(0.2, 1.6, s.noise(22, 4)) * 0.6, "#d8ecf8", 0)
    for y, size in ((6, 3), (35, 4)):
        length = 3 + 22 * s.per_cell(s.x // 8, s.y * 0 + y) ** 2.5
        s.tube(repeat(s.x, 8), np.where(s.y > y, 3 * (1 - (s.y - y) / length), -1).clip(-1, 3), 3, "#b8e8fc", 1)
        walls.pipe(s, s.y - y, s.x, size, 4, s.mottled("#e0f0f8", "#7898b8", 6), 128)
    bank = s.y - 78 + s.noise(30, 2, tall=9) * 2.4
    s.lay(inside(-bank, 0.5), 4 + np.sqrt(np.clip(bank, 0, 9)), s.mottled("#f0f8ff", "#c0d8ec", 8), 0)
    return walls.grounded(s)


def cold_vent() -> Image.Image:
    s = centred(72, 72, 204, 3)
    s.paint(1, "#101824", 0)
    s.tube(repeat(s.radius, 6), 1.5, 0, s.mottled("#70849c", "#50647c", 6), 0.2)
    s.slab(np.minimum(np.minimum(abs(s.x), abs(s.y)) - 1.5, 20 - s.radius), 2, s.mottled("#7c94ac", "#50647c", 8))
    return floors.sunk(s, s.radius - 24)


def duckboard() -> Image.Image:
    s = centred(96, 72, 205, 3)
    s.paint(1, "#181c28", 0)
    s.slab(abs(repeat(s.y + 6, 12)) - 4.6, 1, s.mottled("#605850", "#4c4444", 14, 0.2), 1, 0)
    s.paint(ramp(0, 1.6, s.noise(14, 3)) * 0.5, "#94b0cc")
    return floors.sunk(s, box(s.x, s.y, 38, 29, 1))


def spilt_peas() -> Image.Image:
    s = centred(72, 72, 206, 3)
    for x, y in np.clip(s.dice.normal(size=(30, 2)), -2.4, 2.4) * 12:
        s.tube(np.hypot(s.x - x, (s.y - y) * 0.75), 2, 0, "#4c7c54", 0.3)
    return s.render(s.cover * 0.85)


def house() -> Image.Image:
    """A curling target, with a snowflake for its button."""
    s = centred(arenas.SIZE, arenas.SIZE, 207, arenas.SCALE)
    turn = abs(repeat(s.angle + pi / 3, pi / 3))
    along, across = s.radius * np.cos(turn), s.radius * np.sin(turn)
    branches = [stroke(along, across, [(start, 0), (start + reach * 0.6, reach)])
                for start, reach in ((44, 24), (78, 22))]
    flake = np.minimum.reduce([*branches, stroke(along, across, [(0, 0), (116, 0)]), abs(along - 24)]) - 4.5
    rings = np.minimum(abs(s.radius - 178) - 18, abs(s.radius - 142) - 2.5)
    colour = mix(rgb("#4894b8"), rgb("#182c78"), inside(rings, 0.7))
    colour = mix(colour, rgb("#b0e0f0"), inside(np.minimum(flake, abs(s.radius - arenas.RADIUS + 2) - 2), 0.7))
    return to_image(colour, inside(s.radius - arenas.RADIUS, 0.7) * np.clip(0.92 + s.noise(5, 3) * 0.06, 0, 1))
