"""Wall strips, and the works that lie beyond a small room's walls.

A strip is a north wall: its top with the pipework runs along y 0 to 20, and its face falls to the floor at y 48.
"""
from __future__ import annotations

import numpy as np
from PIL import Image

from art.fields import Field, ramp
from art.surface import Colour, Surface, box, inside, repeat

LENGTH, DEPTH, LIP = 256, 48, 20


def pipe(s: Surface, across: Field, along: Field, radius: float, z: float, colour: Colour, joint: float) -> None:
    """A pipe with a bolted flange at each joint."""
    s.tube(across, radius, z, colour, 0.55)
    flange = abs(repeat(along, joint))
    s.tube(np.where(flange < 2.6, across, 99), radius + 1.1, z, s.mottled("#8a9094", "#54504c", 4), 0.5)
    s.paint(inside(flange - 0.3) * inside(abs(across) - radius - 1) * 0.8, "#181414")


def drips(s: Surface, colour: str, amount: float) -> None:
    run = s.noise(3, 2, tall=14) * 0.55 + s.noise(30, 2, tall=4) * 0.75 - (s.y - LIP) / 30
    s.paint(ramp(0.75, 0.95, run) * (s.y > LIP) * amount, colour, 0.7)


def finish(s: Surface, lip: Colour) -> Image.Image:
    s.slab(abs(s.y - LIP) - 2, 3.2, lip, 1.2, 0.5)
    s.tube(np.hypot(repeat(s.x, 16), s.y - LIP), 0.9, 4, "#5a5a58")
    return sink(s)


def sink(s: Surface) -> Image.Image:
    """Darken the face toward the floor, which is what makes it read as upright."""
    s.albedo *= (1 - 0.55 * ramp(LIP + 4, DEPTH + 2, s.y))[..., None]
    s.paint(np.maximum(ramp(DEPTH - 1.6, DEPTH - 0.4, s.y), ramp(1.6, 0.4, s.y)), "#0c0808", 0)
    return s.render(shadow=0.6)


def abattoir_wall() -> Image.Image:
    s = Surface(LENGTH, DEPTH, 31)
    s.paint(1, s.mottled("#3c4242", "#24282a", 10))
    s.paint(s.y > LIP, "#4a463e")
    for row, (top, bottom) in enumerate(((22, 30), (30, 36.5), (36.5, 42), (42, 47))):
        shifted = (s.x + row % 2 * 8) % LENGTH
        tone = s.per_cell(shifted // 16, s.y * 0 + row)
        edge = box(repeat(shifted, 16), s.y - (top + bottom) / 2, 7.6, (bottom - top) / 2 - 0.35, 0.8)
        glaze = s.mottled("#3f8c80", "#2c6860", 14) if row == 2 else s.mottled("#dfe4d8", "#b0b8ac", 14)
        s.slab(edge + (tone < 0.05) * 9, 0, glaze * (0.86 + 0.16 * tone)[..., None], 0.7, 0.4)
    s.paint(ramp(0, 2, s.noise(9, 3, tall=5)) * 0.45 * (s.y > LIP), "#6a5c3c")
    drips(s, "#6a1216", 0.9)
    pipe(s, s.y - 6.5, s.x, 4.2, 1, s.mottled("#9aa6a8", "#606a6c", 12, 0.3), 128)
    pipe(s, s.y - 14.2, s.x + 30, 2.3, 1, s.mottled("#a83028", "#601c1a", 10), 64)
    return finish(s, s.mottled("#b4bcbc", "#788080", 12))


def plant_wall() -> Image.Image:
    s = Surface(LENGTH, DEPTH, 32)
    s.paint(1, s.mottled("#283040", "#161a24", 10))
    u = repeat(s.x, 64)
    s.slab(box(u, s.y - 30, 31.3, 8.5, 1), 0, s.mottled("#7890ac", "#50647e", 16), 0.8, 0.4)
    s.height += np.sin(s.x * np.pi / 2) * 0.4 * inside(box(u, s.y - 30.5, 24, 5), 0.6)
    s.slab(abs(s.y - 43) - 4, 0.6, s.mottled("#f0c030", "#b88a20", 9), 0.6)
    s.paint(inside(abs(repeat(s.x + s.y * 1.4, 16)) - 4) * (s.y > 39), "#1c1c20")
    s.paint(ramp(0.8, 1.4, s.noise(4, 3)) * (s.y > 39) * 0.8, "#44484e")
    s.slab(box(repeat(s.x + 32, 64), s.y - 34, 3, 14), 1.6, s.mottled("#687c94", "#3c4858", 6), 0.9, 0.4)
    drips(s, "#14161c", 0.7)
    for y, colour in ((3.6, "#3c6ea0"), (7.2, "#22262c"), (10.6, "#c09a2c")):
        s.tube(s.y - y - np.sin(s.x * np.pi / 32 + y) * 0.5, 1.7, 1, colour)
    pipe(s, s.y - 15, s.x, 2.6, 1, s.mottled("#93a4b8", "#586678", 12, 0.3), 128)
    s.slab(box(repeat(s.x, 32), s.y - 7, 1.4, 5.6), 3, "#76828e", 0.6, 0.5)
    return finish(s, s.mottled("#8ea2b8", "#566678", 12))


def oxide_wall() -> Image.Image:
    s = Surface(LENGTH, DEPTH, 33)
    s.paint(1, s.mottled("#38261c", "#1e1410", 8))
    for row, (top, bottom) in enumerate(((22, 29), (29, 35.5), (35.5, 41.5), (41.5, 47))):
        shifted = (s.x + row % 2 * 8) % LENGTH
        edge = box(repeat(shifted, 16), s.y - (top + bottom) / 2, 7.4, (bottom - top) / 2 - 0.5, 1)
        tone = 0.6 + 0.5 * s.per_cell(shifted // 16, s.y * 0 + row)
        s.slab(edge + s.noise(3, 2) * 0.25, 0, s.mottled("#b0683c", "#7a4028", 5) * tone[..., None], 0.9, 0.05)
    s.paint(ramp(0, 1.6, s.noise(14, 3, tall=3)) * 0.65, "#20140e")
    u = repeat(s.x, 128)
    s.slab(box(u, s.y - 34, 8, 14), 1.5, s.mottled("#8a5a34", "#443430", 6), 1)
    s.tube(np.hypot(abs(u) - 5, repeat(s.y, 6)) + (s.y < LIP) * 9, 1.1, 2.2, "#a87848")
    drips(s, "#c07020", 0.4)
    pipe(s, s.y - 9.5, s.x + 20, 7, -1, s.mottled("#b46a30", "#4a3026", 9), 64)
    s.paint(ramp(0.7, 1.1, s.noise(12, 4)) * inside(abs(s.y - 9.5) - 7) * 0.8, "#46786a", 0.1)
    return finish(s, s.mottled("#a8703c", "#54382a", 6))


def flesh_wall() -> Image.Image:
    s = Surface(LENGTH, DEPTH, 34)
    fibres = s.noise(1.8, 2, tall=9)
    s.paint(1, s.mottled("#a8343c", "#5c1424", 3, 6), 0.7)
    s.height += fibres * 0.3 + s.noise(12, 2) * 0.7
    s.paint(ramp(1.1, 1.9, fibres) * 0.5, "#d89888")
    s.paint(ramp(LIP + 1, LIP - 3, s.y), "#300c16")
    for y, radius, colour in ((6, 4.4, ("#a86c64", "#70383c")), (13.5, 3.8, ("#b87c6c", "#84404a"))):
        swell = radius * (0.8 + 0.25 * np.sqrt(abs(np.sin(s.x * np.pi / 8 + s.noise(20, 1)))))
        s.tube(s.y - y - np.sin(s.x * np.pi / 32 + y) * 1.5, swell, 1, s.mottled(*colour, 8), 0.9)
    bone = s.mottled("#eadcbc", "#a8886c", 7)
    rib = repeat(s.x + np.sin((s.y - LIP) / 9) * 2.2, 32)
    s.tube(np.where(s.y > LIP, rib, 99), 4.4 - np.clip(s.y - LIP, 0, 99) * 0.115, 1.5, bone, 0.3)
    s.tube(s.y - LIP, 2 + 1.7 * np.sqrt(abs(np.cos(s.x * np.pi / (32 / 3)))), 4, bone, 0.3)
    drips(s, "#58101c", 0.7)
    return sink(s)


def pipe_maze(s: Surface, colours: list[tuple[str, str]], count: int) -> None:
    for index in range(count):
        across, along = (s.x, s.y) if index % 2 else (s.y, s.x)
        offset = repeat(across - index // 2 * 512 / count - s.dice.uniform(0, 22), 256)
        pipe(s, offset, along + index * 37, s.dice.choice([3, 4.5, 7, 10]), 1 + index * 1.6,
             s.mottled(*colours[index % len(colours)], 14), 128)


def abattoir_beyond() -> Image.Image:
    """The cold store: frosted slabs under meat rails. The carcasses are hung on the rails by the game."""
    s = Surface(256, 256, 41, scale=2)
    s.paint(1, "#1c2428")
    s.slab(box(repeat(s.x, 64), repeat(s.y, 64), 31.3, 31.3), 0, s.mottled("#3e525c", "#28343e", 24))
    s.paint(ramp(0.4, 2, s.noise(30, 5, roughness=0.75)) * 0.45, "#7c9ca8")
    s.paint(inside(abs(repeat(s.y - 14, 64)) - 3 - s.noise(12) * 4, 2) * 0.6, "#280e12", 0.6)
    s.slab(abs(repeat(s.x, 128)) - 5, 3, s.mottled("#56646c", "#343c44", 9), 1.5)
    rail = repeat(s.y + 20, 64)
    s.slab(abs(rail) - 2.4, 7, s.mottled("#9aacb4", "#5c6a72", 9), 1.2, 0.6)
    s.tube(np.hypot(repeat(s.x, 16), rail), 1.2, 8, "#3c4448")
    return s.render()


def plant_beyond() -> Image.Image:
    s = Surface(256, 256, 42, scale=2)
    s.paint(1, "#0c1016")
    s.slab(np.minimum(abs(repeat(s.x, 8)), abs(repeat(s.y, 8))) - 1, -1, s.mottled("#3a485c", "#1c2430", 30), 0.4)
    pipe_maze(s, [("#6c809c", "#3c485c"), ("#3c6ea0", "#24405c"), ("#a88c30", "#54481c")], 7)
    line = repeat(s.y - 40, 256)
    s.slab(abs(line) - 21, 20, s.mottled("#66788c", "#3c4654", 9), 1.5)
    s.slab(box(repeat(s.x, 8), line, 3.6, 16), 20.5, s.mottled("#343a44", "#22262c", 9), 0.8)
    s.tube(np.hypot(repeat(s.x, 32) + s.noise(7) * 1.5, line + s.noise(30, 1) * 3), 9, 19,
           s.mottled("#a8484c", "#5c1c28", 4), 0.8)
    return s.render()


def oxide_beyond() -> Image.Image:
    s = Surface(256, 256, 43, scale=2)
    border, _ = s.cells(70, 3)
    s.paint(1, s.mottled("#2c1a14", "#140c0a", 8))
    s.height += ramp(0, 4, border) - 1
    heat = ramp(-1, 1.4, s.noise(70, 2))
    s.emit((inside(border - 0.6, 1.4) * 0.8 + inside(border, 8) * 0.4) * heat, "#ff6a14")
    pipe_maze(s, [("#96582c", "#44281c"), ("#5c4638", "#30241e")], 6)
    walk = repeat(s.x - 60, 256)
    mesh = np.maximum(0.9 - np.minimum(abs(repeat(s.x + s.y, 8)), abs(repeat(s.x - s.y, 8))), 0)
    s.lay(inside(abs(walk) - 18) * ramp(0, 0.2, mesh), 19, "#6a4a32")
    s.slab(abs(abs(walk) - 18) - 2, 20, s.mottled("#8a5c34", "#4a3024", 6))
    return s.render()


def flesh_beyond() -> Image.Image:
    s = Surface(256, 256, 44, scale=2)
    border, _ = s.cells(150, 2)
    s.paint(1, s.mottled("#5c1c28", "#2c0c18", 12), 0.7)
    s.height += np.sqrt(np.clip(border, 0, 6)) * 1.8 - 3
    for index in range(8):
        across, along = (s.x, s.y) if index % 2 else (s.y, s.x)
        turn = along * np.pi / 128
        offset = repeat(across - index * 67 + np.sin(turn * 2 + index * 2) * 13 + np.sin(turn + index) * 24, 256)
        swell = (7 + index % 3 * 3) * (0.84 + 0.2 * np.sqrt(abs(np.sin(turn * 18))))
        gut = (("#a86460", "#64303a"), ("#8c3440", "#501828"), ("#a88068", "#6c4040"))[index % 3]
        s.tube(offset, swell, 1 + index * 2.0, s.mottled(*gut, 12), 0.9)
    s.paint(inside(abs(s.noise(16, 2)) - 0.03, 0.05) * 0.45, "#38142c")
    return s.render()
