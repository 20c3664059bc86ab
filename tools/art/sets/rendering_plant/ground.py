"""Six-sided copper plates under their patina, a wall of tanks, and the pan that the boss stands on."""
from __future__ import annotations

from math import cos, pi, sin

import numpy as np
from PIL import Image

from art.anatomy import curve
from art.fields import Field, mix, ramp, rgb
from art.surface import Surface, box, centred, inside, repeat, stroke

from ..rooms import arenas, floors, walls

COPING = ("#20342e", "#101c1a", "#c07844")
PLATE_WIDTH, ROW_DEPTH = 64, 40


def _plates(s: Surface) -> tuple[Field, Field, Field]:
    """The distance from a plate's edge and from its nearest corner, and a number for each plate."""
    squash = PLATE_WIDTH * 0.866 / ROW_DEPTH
    edges, corners, tones = [], [], []
    for odd in (0, 1):
        x, y = s.x + odd * PLATE_WIDTH / 2, s.y + odd * ROW_DEPTH
        u, v = abs(repeat(x, PLATE_WIDTH)), abs(repeat(y, 2 * ROW_DEPTH)) * squash
        edges.append(np.maximum(u, u / 2 + v * 0.866) - PLATE_WIDTH / 2)
        corners.append(np.minimum(np.hypot(u, (v - 29) / squash), np.hypot(u - 25, (v - 14.5) / squash)))
        tones.append(s.per_cell(x % s.size[0] // PLATE_WIDTH, y % s.size[1] // (2 * ROW_DEPTH)))
    first = edges[0] < edges[1]
    edge, corner, tone = (np.where(first, pair[0], pair[1]) for pair in (edges, corners, tones))
    return edge, corner, tone


def floor() -> Image.Image:
    s = Surface(floors.TILE_WIDTH, floors.TILE_DEPTH, 501, floors.SCALE)
    edge, corner, tone = _plates(s)
    s.paint(1, "#1c2018", 0)
    s.slab(edge + 0.7, 0, s.mottled("#58542c", "#484424", 34) * (0.9 + 0.18 * tone)[..., None], 1, 0.15)
    s.height += s.noise(7, 2) * 0.1
    s.paint(ramp(0.6, 2, s.noise(12, 4)) * 0.3, "#48806c", 0)
    worn = ramp(-4.2, -1.6, edge + s.noise(26, 3) * 1.1) * inside(edge + 0.7)
    s.paint(worn * 0.7, s.mottled("#845430", "#64442c", 12), 0.3)
    s.tube(corner, 1.4, 0.4, "#8c6440", 0.4)
    s.paint(floors.scratches(s, 0.3), "#9c6c44")
    return s.render(shadow=0.3)


def wall() -> Image.Image:
    """Copper tanks, shoulder to shoulder, with tallow running down them."""
    s = Surface(walls.LENGTH, walls.HEIGHT, 502, walls.SCALE)
    across = repeat(s.x, 64)
    belly = np.sqrt(np.maximum(31**2 - across**2, 0))
    s.paint(1, "#0c1412")
    shine = (0.55 + 0.45 * belly / 31 + 0.3 * ramp(7, 0, abs(across + 10)))[..., None]
    s.lay(inside(abs(across) - 30.5), belly * 0.22, s.mottled("#c87440", "#a05830", 18, 3) * shine, 0.6)
    s.paint(ramp(0.7, 1.5, s.noise(6, 3, tall=5) + (s.y - 50) / 34) * 0.75, "#3c8c78", 0)
    for y in (24, 62):
        s.lay(inside(abs(s.y - y) - 2.6) * inside(abs(across) - 31), belly * 0.22 + 1, "#6c4024", 0.4)
        s.tube(np.hypot(repeat(s.x, 8), s.y - y), 1.1, belly * 0.22 + 1, "#e8b068")
    walls.drips(s, "#ecdca4", 0.95, 26)
    walls.pipe(s, s.y - 10, s.x, 4, 8, s.mottled("#4c9c84", "#34705c", 9), 128)
    s.slab(72 - s.y, 8, s.mottled("#2c4c44", "#1c342e", 10), 1.2, 0.1)
    return walls.grounded(s)


def spill(seed: int) -> Image.Image:
    s = centred(120, 60, 510 + seed, 2)
    depth = 1 - np.hypot(s.x / 40, s.y / 17) + s.noise(17, 2) * 0.24 - ramp(48, 58, np.hypot(s.x, s.y * 2))
    s.paint(1, s.mottled("#b8a868", "#988c54", 16), 0.7)
    s.height += np.sqrt(np.clip(depth, 0, 0.3)) * 3
    return s.render(ramp(0, 0.05, depth) * 0.62)


def manhole() -> Image.Image:
    s = centred(72, 72, 503, 3)
    s.slab(s.radius - 23, 0, s.mottled("#7c5434", "#3c6454", 9), 1.2, 0.3)
    s.height -= inside(abs(s.radius - 18) - 0.5) * 0.7
    s.lay(inside(np.hypot(s.radius - 10, repeat(s.angle, pi / 4) * 10) - 2.2), -0.6, "#101814", 0)
    return floors.sunk(s, s.radius - 23)


def sunk_pipe() -> Image.Image:
    s = centred(144, 48, 504, 3)
    edge = box(s.x, s.y, 40, 9, 3)
    s.paint(1, "#1c3430", 0)
    s.tube(s.y, 6.5, 0, s.mottled("#4c4430", "#2c4c40", 14), 0.1)
    s.slab(abs(repeat(s.x + 20, 40)) - 2.5, 6, "#2c4840", 0.8, 0.1)
    return floors.sunk(s, edge, 3)


def lost_cogs() -> Image.Image:
    s = centred(60, 48, 505, 3)
    for x, y, radius, teeth in ((-9, -3, 11, 10), (13, 9, 6.5, 7)):
        away, turn = np.hypot(s.x - x, s.y - y), np.arctan2(s.y - y, s.x - x)
        rim = away - radius - np.clip(np.sin(turn * teeth) * 3, -1.3, 1.3)
        s.slab(np.maximum(rim, radius * 0.35 - away), 0, s.mottled("#907040", "#64502c", 5), 0.8, 0.3)
    return s.render(s.cover * 0.75)


def melting_pan() -> Image.Image:
    """A six-sided pan of cold tallow, through which steam coils wind like bowels. The last batch has set in it."""
    s = centred(arenas.SIZE, arenas.SIZE, 506, arenas.SCALE)
    x, y = abs(s.x), s.y
    edge = np.maximum(abs(y) - 168, x * 0.91 + abs(y) * 0.41 - 186)
    s.paint(1, s.mottled("#8c8050", "#746c44", 40), 0.3)
    s.height += s.noise(30, 2) * 0.5
    s.paint(ramp(-46, -8, edge + s.noise(24) * 5) * 0.7, "#34503c", 0)
    for across, down, turn in ((158, -22, 1.2), (70, -62, 0.1), (96, 2, -0.15), (62, 62, 0.2), (52, 134, -0.1),
                               (150, 40, 2)):
        along = abs((x - across) * cos(turn) + (y - down) * sin(turn))
        aside = abs((y - down) * cos(turn) - (x - across) * sin(turn))
        s.slab(np.minimum(box(along, aside, 15, 3), np.hypot(along - 15, aside - 3.6) - 4.6), 0.4, "#c0b488", 2, 0.1)
    run = [(84, -168), (84, -142), (84, -118), (100, -96), (40, -92), (30, -62), (44, -32), (122, -30), (138, 0),
           (122, 30), (44, 32), (30, 62), (44, 92), (92, 96), (100, 116), (88, 140), (88, 168)]
    coil = stroke(x, y, [(point[0], point[1]) for point in curve(run, 4)])
    s.paint(ramp(20, 8, coil) * 0.45, "#403820")
    copper = mix(s.mottled("#b87040", "#905430", 20), rgb("#4c8c74"), ramp(0.5, 1.5, s.noise(22)))
    s.tube(coil, 9.5, -3, copper, 0.2)
    s.lay(inside(coil - 11.5) * inside(abs(x - 76) - 3) * (abs(y) < 108), 7, "#6c5030", 0.2)
    s.slab(abs(edge + 7) - 7, 7, s.mottled("#4c8c74", "#386858", 16), 1.6, 0.2)
    s.tube(np.hypot(edge + 7, np.where(abs(y) > 152, repeat(x, 30), repeat(y, 30))), 3, 7.4, "#c08048")
    return floors.sunk(s, edge, 9)
