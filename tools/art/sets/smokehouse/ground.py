"""Herringbone brick with ash in its joints, a tarred wall, and the great grill."""
from __future__ import annotations

from math import pi

import numpy as np
from PIL import Image

from art.fields import Field, mix, ramp, rgb
from art.surface import Surface, box, centred, inside, repeat, stroke

from ..effects.layers import jagged
from ..rooms import arenas, floors, walls

COPING = ("#3c2018", "#1c100e", "#c07848")
GLOW = "#ff6814"
HALF_BRICK = (16, 12)


def floor() -> Image.Image:
    s = Surface(floors.TILE_WIDTH, floors.TILE_DEPTH, 201, floors.SCALE)
    wide, deep = HALF_BRICK
    column, row = s.x // wide, s.y // deep
    turn = (column - row) % 4
    lies_across = turn < 2
    column, row = column - (turn == 1), row - (turn == 2)
    half_x, half_y = np.where(lies_across, wide, wide / 2), np.where(lies_across, deep / 2, deep)
    dx, dy = abs(s.x - column * wide - half_x) - half_x, abs(s.y - row * deep - half_y) - half_y
    edge = np.hypot(np.maximum(dx + 2.4, 0), np.maximum(dy + 2.4, 0)) - 1.7 + s.noise(5, 2) * 0.16
    column, row = column % (floors.TILE_WIDTH // wide), row % (floors.TILE_DEPTH // deep)
    clay = mix(s.mottled("#784a38", "#643e32", 9), rgb("#504440"), ramp(0.72, 1, s.per_cell(column, row)) * 0.7)
    s.paint(1, s.mottled("#463a36", "#362a28", 20), 0)
    s.slab(edge, 0.1, clay * (0.88 + 0.2 * s.per_cell(column, row))[..., None], 0.8, 0.06)
    s.height += s.noise(2.5, 2) * 0.05
    s.paint(ramp(-0.4, 1.8, s.noise(52, 4)) * 0.3, "#302424")
    s.paint(ramp(2.1, 2.5, s.noise(2, 2)) * 0.25, "#b0a098")
    return s.render(shadow=0.25)


def wall() -> Image.Image:
    """Black with tar above, and at its foot a row of arches with a fire in each."""
    s = Surface(walls.LENGTH, walls.HEIGHT, 202, walls.SCALE)
    row = s.y // 7
    along = s.x + row % 2 * 8
    tone = (0.75 + 0.5 * s.per_cell(along % walls.LENGTH // 16, row))[..., None]
    s.paint(1, "#847468", 0)
    s.slab(box(repeat(along, 16), repeat(s.y, 7), 7.4, 2.9, 0.8), 0,
           mix(s.mottled("#3c3c48", "#24242c", 9), s.mottled("#b85c34", "#8c4028", 9), ramp(46, 62, s.y)) * tone,
           0.8, 0.5)
    s.paint(ramp(0.2, 1.2, s.noise(6, 2, tall=9)) * ramp(70, 20, s.y) * 0.7, "#18141c", 0.9)
    s.tube(s.y - 50, 2, 1.5, s.mottled("#e89058", "#a86038", 12), 0.8)
    x, y = repeat(s.x, 32), np.minimum(s.y - 73, 0)
    arch = np.hypot(x, y)
    joints = ramp(0.3, 0.8, abs(repeat(np.arctan2(y, x), pi / 7)) * 12 + (y == 0))
    s.slab(arch - 14, 1.2, s.mottled("#d8a070", "#a87048", 6) * (0.45 + 0.55 * joints)[..., None], 0.8, 0.05)
    hollow = inside(arch - 9)
    s.lay(hollow, -2, "#200804", 0)
    s.emit(hollow * ramp(62, 80, s.y + s.noise(3, 2, tall=2) * 2.5), mix(rgb(GLOW), rgb("#ffd060"), ramp(73, 84, s.y)))
    s.tube(np.where(arch < 9.5, repeat(s.x + 0.5, 32 / 7), 9), 0.7, 0, "#201818")
    return walls.grounded(s)


def _smouldering(s: Surface, crack: Field) -> Image.Image:
    char = ramp(13, 1, crack + s.noise(7) * 1.6)
    s.paint(1, "#140c0c", 0)
    heat = inside(crack, 0.5) * (0.55 + 0.2 * s.noise(6, 2))
    s.emit(heat + inside(crack - 1, 3) * 0.16, GLOW)
    return s.render(np.maximum(char * 0.7, inside(crack)))


def ember_crack() -> Image.Image:
    s = centred(72, 72, 203, 3)
    arms = [stroke(s.x, s.y, jagged(s, (0, 0), turn, length)) for turn, length in ((0.3, 22), (2.2, 18), (4.2, 21))]
    return _smouldering(s, np.minimum.reduce(arms) - 1.9 + s.radius * 0.07)


def ember_seam() -> Image.Image:
    s = centred(120, 48, 204, 3)
    path = jagged(s, (-44, 3), -0.05, 88, 8, 0.9)
    arms = [stroke(s.x, s.y, line) for line in (path, jagged(s, path[4], 1.1, 10), jagged(s, path[7], -1.3, 10))]
    return _smouldering(s, np.minimum.reduce(arms) - 1.7 + abs(s.x) * 0.028)


def flue_cover() -> Image.Image:
    s = centred(60, 60, 205, 3)
    s.slab(s.radius - 19, 0, s.mottled("#585458", "#40383c", 6), 1.2, 0.2)
    slots = np.maximum(abs(s.radius - 10.5) - 4.5, abs(repeat(s.angle, pi / 3)) * s.radius - s.radius * 0.24)
    s.lay(inside(slots), -1, "#140a08", 0)
    s.tube(s.radius, 3, 0.6, "#886040")
    return floors.sunk(s, s.radius - 19)


def old_fat() -> Image.Image:
    s = centred(84, 84, 206, 2)
    s.paint(1, "#160e08", 0)
    return s.render(ramp(36, 16, s.radius + s.noise(10) * 2.4) * 0.42)


def ash_drift(seed: int) -> Image.Image:
    s = centred(132, 72, 210 + seed, 2)
    heap = ramp(1, 0.1, np.hypot(s.x / 52, s.y / 26) + s.noise(12) * 0.12)
    s.paint(1, s.mottled("#847c7c", "#585054", 5), 0)
    s.height += heap * 3 + s.noise(4, 2) * 0.2
    s.paint(ramp(1.3, 1.7, s.noise(3.5, 2)), "#201818")
    s.emit(ramp(1.7, 2.1, s.noise(3, 1)) * heap, GLOW)
    return s.render(heap * 0.7)


def great_grill() -> Image.Image:
    """Bars over a bed of dying coals, in a kerb of firebrick."""
    s = centred(arenas.SIZE, arenas.SIZE, 208, arenas.SCALE)
    joint, _ = s.cells(520, 1.5)
    s.paint(1, s.mottled("#585050", "#342c30", 12), 0)
    s.height += np.sqrt(np.clip(joint, 0, 4)) * 0.6
    s.emit(ramp(1.6, 0.2, joint) * ramp(200, 20, s.radius) * np.clip(0.5 + 0.2 * s.noise(40, 2), 0, 1), GLOW)
    iron = s.mottled("#98949c", "#686068", 14)
    s.tube(np.minimum(abs(s.y - 78), abs(s.y + 78)), 3.6, 2, iron)
    s.tube(repeat(s.x + 10, 20), 3.4, 5, iron)
    s.tube(s.radius - arenas.RADIUS + 27, 4.5, 6, iron)
    kerb = s.radius - arenas.RADIUS + 22
    s.lay(inside(-kerb), 6, "#40302c", 0)
    brick = np.maximum(abs(kerb - 11) - 10.5, (abs(repeat(s.angle, pi / 24)) - 0.06) * s.radius)
    s.slab(brick, 7, s.mottled("#d8a870", "#b07c50", 12), 1.5, 0)
    return floors.sunk(s, s.radius - arenas.RADIUS, 12)
