"""Trodden earth over old cobbles, barn boards, and the sale ring."""
from __future__ import annotations

from math import cos, pi, sin

import numpy as np
from PIL import Image, ImageDraw

from art.fields import Field, ramp
from art.surface import Surface, box, centred, inside, repeat, stroke

from ..rooms import arenas, floors, walls

COPING = ("#30261c", "#1c1610", "#a88c60")


def stalks(s: Surface, count: int, spread: tuple[float, float] | None = None) -> Field:
    """Loose straw: all over a surface that repeats, or else heaped about its middle."""
    mask = Image.new("L", s.x.shape[::-1])
    pen, size = ImageDraw.Draw(mask), np.array(s.size)
    for _ in range(count):
        middle = size / 2 + np.clip(s.dice.normal(size=2), -2.2, 2.2) * spread if spread else s.dice.random(2) * size
        turn = s.dice.uniform(0, pi)
        half = np.array([cos(turn), sin(turn) * 0.6]) * s.dice.uniform(3, 7)
        ends = np.concatenate([middle - half, middle + half]) * s.scale
        pen.line(ends.tolist(), int(s.dice.uniform(120, 255)), max(1, s.scale - 1))
    return np.asarray(mask, np.float32) / 255


def floor() -> Image.Image:
    s = Surface(floors.TILE_WIDTH, floors.TILE_DEPTH, 101, floors.SCALE)
    joint, _ = s.cells(300, 0.8)
    s.paint(1, s.mottled("#625c50", "#544e44", 9), 0.1)
    s.paint(ramp(1.3, 0.3, joint) * 0.55, "#3c3226", 0)
    s.height += np.sqrt(np.clip(joint, 0, 3.5)) * 0.42
    mud = ramp(-0.75, 0.25, s.noise(44, 4) - np.clip(joint, 0, 4) * 0.16 + 0.35)
    s.lay(mud, 0.7 + s.noise(9, 3) * 0.22, s.mottled("#5e503c", "#4e4231", 22), 0.03)
    s.paint(ramp(2.1, 2.5, s.noise(2.5, 2)) * 0.35, "#30261c")
    straw = stalks(s, 330) * ramp(-0.8, 0.8, s.noise(60, 1))
    s.paint(straw * 0.5, "#9c8848", 0)
    s.height += straw * 0.15
    return s.render(shadow=0.3)


def wall() -> Image.Image:
    """Red barn boards, braced in white, on a footing of field stones."""
    s = Surface(walls.LENGTH, walls.HEIGHT, 102, walls.SCALE)
    s.paint(1, "#140c0a")
    grain = s.noise(1.6, 2, tall=20)
    tone = (0.74 + 0.3 * s.per_cell(s.x // 16, s.y * 0) + grain * 0.05)[..., None]
    s.slab(abs(repeat(s.x, 16)) - 7.3, 0, s.mottled("#9c3828", "#7c2a20", 14, 4) * tone, 0.8, 0.05)
    s.paint(ramp(0.9, 1.3, s.noise(5, 3, tall=6)) * inside(abs(repeat(s.x, 16)) - 7) * 0.7, "#786450")
    whitewash = s.mottled("#d8ccb0", "#a09478", 12, 0.3)
    brace = abs(abs(repeat(s.x, 64)) * 0.5 - abs(s.y - 46) * 0.86)
    s.slab(np.maximum(brace - 2, abs(s.y - 46) - 19), 1.2, whitewash * 0.65, 0.8, 0.05)
    for y in (8, 27, 65):
        s.slab(abs(s.y - y) - 2.8, 2, whitewash, 0.8, 0.05)
        s.tube(np.hypot(repeat(s.x, 16), s.y - y), 0.8, 2.6, "#40342c")
    joint, _ = s.cells(150, 0.5)
    s.lay(inside(69 - s.y), 2 + np.sqrt(np.clip(joint, 0, 3)),
          s.mottled("#8c8c88", "#606060", 7) * (0.3 + 0.7 * ramp(0.2, 1, joint))[..., None], 0.1)
    s.paint(stalks(s, 700) * ramp(73, 80, s.y), "#d0b050", 0)
    return walls.grounded(s)


def straw_drift(seed: int) -> Image.Image:
    s = centred(132, 72, 110 + seed, 2)
    straw = np.maximum(stalks(s, 150, (24, 11)), stalks(s, 90, (13, 6)))
    bed = ramp(1, 0.2, np.hypot(s.x / 46, s.y / 22) + s.noise(12) * 0.12)
    s.paint(1, "#645024", 0)
    s.paint(straw, "#b89c48", 0)
    s.height += straw * 0.3
    return s.render(np.maximum(straw * 0.8, bed * 0.55))


def worn_track() -> Image.Image:
    """A length of lane, which runs to the right and fades out at both ends."""
    s = centred(192, 112, 104, 2)
    ruts = s.noise(36, 3, tall=0.3)
    s.paint(1, s.mottled("#443424", "#382a1c", 24, 0.5), 0.1)
    s.height += ruts * 0.45
    for x, y in s.dice.uniform(-1, 1, (34, 2)) * (84, 42):
        dent = inside(np.hypot((s.x - x) / 1.9, abs(s.y - y) - 2.8) - 2.2, 0.5)
        s.paint(dent * 0.65, "#20160e")
        s.height -= dent * 0.4
    return s.render(ramp(56, 47, abs(s.y) + s.noise(16) * 2) * ramp(96, 52, abs(s.x)) * 0.8, 0.25)


def muck() -> Image.Image:
    s = centred(48, 48, 105, 3)
    edge = s.radius - 14 + s.noise(10) * 1.6
    s.lay(inside(edge), np.sin(s.radius * 1.2 + s.angle) * 0.6 - s.radius * 0.15, s.mottled("#504424", "#3c341c", 6))
    return floors.sunk(s, edge)


def cattle_grid() -> Image.Image:
    s = centred(96, 72, 106, 3)
    edge = box(s.x, s.y, 38, 24, 2)
    s.paint(1, "#241c14", 0)
    s.tube(repeat(s.x, 9), 2.8, 0, s.mottled("#605c58", "#50402c", 9), 0.1)
    s.slab(abs(edge + 2.5) - 2.5, 3, s.mottled("#64543c", "#483c2c", 9), 1, 0)
    s.paint(stalks(s, 24, (18, 12)) * 0.7, "#988444")
    return floors.sunk(s, edge)


def horseshoes() -> Image.Image:
    s = centred(60, 48, 107, 3)
    for x, y, turn in ((-12, -6, 0.6), (11, 7, 2.9)):
        shoe = [(x + 7 * cos(turn + step * 0.55), y + 8 * sin(turn + step * 0.55)) for step in range(9)]
        s.tube(stroke(s.x, s.y, shoe), 1.9, 0, s.mottled("#706c68", "#5c4430", 5), 0.2)
    return s.render(s.cover * 0.8)


def sale_ring() -> Image.Image:
    """Raked sawdust inside a kerb of sleepers, with the yard's brand burnt into it."""
    s = centred(arenas.SIZE, arenas.SIZE, 108, arenas.SCALE)
    s.paint(1, s.mottled("#a88c58", "#8c7448", 20), 0)
    s.height += np.sin(s.radius * 0.7 + s.noise(40, 2)) * 0.2 + s.noise(2, 2) * 0.1
    s.paint(stalks(s, 500) * 0.5, "#c8b068")
    x = abs(s.x)
    head = np.minimum(stroke(x, s.y, [(0, -20), (12, -20)]) - 34, stroke(x, s.y, [(0, 0), (4, 70)]) - 25 + s.y * 0.04)
    horns = stroke(x, s.y, [(36, -38), (76, -42), (104, -62), (116, -104)]) - np.clip(15 - x * 0.1, 2, 12)
    sockets = np.minimum(np.hypot(x - 22, (s.y + 8) * 0.8) - 10, np.hypot(x - 9, (s.y - 70) * 0.5) - 4.5)
    brand = np.minimum(np.maximum(np.minimum(head, horns), -sockets), abs(s.radius - 152) - 4) + s.noise(8) * 0.8
    s.paint(inside(brand - 4, 7) * 0.4, "#583418")
    s.paint(inside(brand, 1) * 0.85, "#301c10")
    sleeper = np.maximum(abs(s.radius - arenas.RADIUS + 10) - 10, (abs(repeat(s.angle, pi / 10)) - 0.15) * s.radius)
    s.slab(sleeper, 1.5, s.mottled("#a04430", "#70382c", 12), 1.5, 0)
    return floors.sunk(s, s.radius - arenas.RADIUS, 12)
