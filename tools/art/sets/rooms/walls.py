"""Each theme's wall: the face that the north one shows, the slant of the side ones, their top, and their footing."""
from __future__ import annotations

from collections.abc import Callable

import numpy as np
from PIL import Image
from scipy import ndimage

from art.fields import Field, ramp
from art.surface import Colour, Surface, box, inside, repeat

LENGTH, HEIGHT = 256, 84
HEIGHTS = {"low": 54, "tall": HEIGHT}
SLANT, THICKNESS, SHORT_LENGTH = 26, 22, 128
FOOTING_DEPTH = 120
SCALE = 3

Coping = tuple[str, str, str]  # light, dark and trim


def pipe(s: Surface, across: Field, along: Field, radius: float, z: float, colour: Colour, joint: float) -> None:
    """A pipe with a bolted flange at each joint."""
    s.tube(across, radius, z, colour, 0.55)
    flange = abs(repeat(along, joint))
    s.tube(np.where(flange < 2.6, across, 99), radius + 1.1, z, s.mottled("#8a9094", "#54504c", 4), 0.5)
    s.paint(inside(flange - 0.3) * inside(abs(across) - radius - 1) * 0.8, "#181414")


def drips(s: Surface, colour: str, amount: float, start: float) -> None:
    run = s.noise(3, 2, tall=14) * 0.5 + s.noise(40, 2, tall=4) * 0.75 - abs(s.y - start) / 40
    s.paint(ramp(0.75, 0.95, run) * ramp(start - 3, start, s.y) * amount, colour, 0.7)


def courses(s: Surface, top: float, bottom: float, size: tuple[float, float], colour: Field, spread: float,
            missing: float = 0, gloss: float = 0.3) -> None:
    """Tiles or bricks, each row half a one along from the last."""
    row = (s.y - top) // size[1]
    shifted = (s.x + row % 2 * size[0] / 2) % s.size[0]
    tone = s.per_cell(shifted // size[0], row)
    edge = box(repeat(shifted, size[0]), repeat(s.y - top, size[1]), size[0] / 2 - 0.45, size[1] / 2 - 0.45, 0.9)
    s.slab(edge + ((tone < missing) | (s.y < top) | (s.y > bottom)) * 9, 0,
           colour * (1 - spread * tone)[..., None], 0.8, gloss)


def grounded(s: Surface) -> Image.Image:
    """Dirt gathers toward the floor."""
    s.albedo *= (1 - 0.3 * ramp(HEIGHT - 26, HEIGHT, s.y + s.noise(14, 3) * 4))[..., None]
    s.paint(ramp(HEIGHT - 1.8, HEIGHT - 0.8, s.y), "#0c0808", 0)
    return s.render(shadow=0.6)


def abattoir_wall() -> Image.Image:
    s = Surface(LENGTH, HEIGHT, 31, SCALE)
    s.paint(1, s.mottled("#5c5850", "#3c3a36", 5))
    s.height -= 0.4
    courses(s, 0, 54, (16, 9), s.mottled("#c8d0c4", "#a4b0a8", 30), 0.14, 0.035)
    courses(s, 58, 76, (16, 9), s.mottled("#3c8c80", "#286860", 20), 0.22)
    s.slab(abs(s.y - 56) - 2, 0.6, s.mottled("#a83028", "#78201c", 9), 1, 0.5)
    s.slab(abs(s.y - 80) - 4, 1.5, s.mottled("#788488", "#4c5458", 12), 1.4, 0.4)
    s.paint(ramp(0, 2, s.noise(11, 3, tall=6)) * 0.4, "#5c5034")
    drips(s, "#6a1216", 0.9, 44)
    pipe(s, s.y - 10, s.x, 3.6, 3, s.mottled("#9aa6a8", "#606a6c", 12, 0.3), 128)
    pipe(s, s.y - 17.5, s.x + 30, 1.9, 2, s.mottled("#a83028", "#601c1a", 10), 64)
    return grounded(s)


def plant_wall() -> Image.Image:
    s = Surface(LENGTH, HEIGHT, 32, SCALE)
    s.paint(1, "#161a24")
    u = repeat(s.x, 64)
    tone = (0.85 + 0.2 * s.per_cell(s.x // 64, s.y * 0))[..., None]
    s.slab(box(u, s.y - 30, 31.4, 30, 1), 0, s.mottled("#8098b4", "#5c7490", 24) * tone, 0.8, 0.3)
    s.height += np.sin(s.x * np.pi / 4) * 0.7 * inside(box(u, s.y - 40, 26, 15), 0.8)
    s.slab(box(u, s.y - 66, 31.4, 5.5, 1), 1, s.mottled("#485870", "#303c50", 12), 1)
    s.tube(np.hypot(repeat(s.x, 16), s.y - 66), 1.3, 1.6, "#98a8b8")
    s.slab(abs(s.y - 78) - 6, 1.6, s.mottled("#e0b030", "#a87c20", 9), 0.8)
    s.paint(inside(abs(repeat(s.x + s.y, 16)) - 4) * (s.y > 72), "#1c1c20")
    s.paint(ramp(0.8, 1.4, s.noise(4, 3)) * (s.y > 72) * 0.8, "#44484e")
    drips(s, "#1c1c20", 0.6, 22)
    pipe(s, s.y - 8, s.x, 5, 3, s.mottled("#a3b4c8", "#586678", 12, 0.3), 128)
    for y, sag, colour in ((16, 4, "#22262c"), (17, 8, "#c09a2c")):
        s.tube(s.y - y - abs(np.sin(s.x * np.pi / 64)) * sag, 1.4, 2, colour)
    s.slab(box(repeat(s.x + 32, 64), s.y - 17, 2, 4), 4, "#76828e", 0.6, 0.5)
    return grounded(s)


def oxide_wall() -> Image.Image:
    s = Surface(LENGTH, HEIGHT, 33, SCALE)
    s.paint(1, s.mottled("#38261c", "#1e1410", 8))
    s.height += s.noise(2, 2) * 0.1 - 0.5
    courses(s, 0, 64, (64 / 3, 8), s.mottled("#d08450", "#9c5434", 5), 0.42, 0.02, 0.05)
    s.paint(ramp(-0.2, 1.8, s.noise(22, 3, tall=3)) * 0.6, "#20140e")
    u = repeat(s.x, 64)
    s.slab(box(u, s.y - 74, 31.5, 10, 1), 1.4, s.mottled("#484448", "#2c2a30", 12), 1.2)
    s.paint(ramp(0.7, 1.0, s.noise(14, 5)) * (s.y > 64) * 0.85, s.mottled("#94562c", "#5c3420", 4), 0)
    s.tube(np.hypot(repeat(s.x, 8), s.y - 67.5), 1.2, 2.2, "#a87848")
    drips(s, "#d08028", 0.35, 18)
    pipe(s, s.y - 12, s.x + 20, 6.5, 2, s.mottled("#6c9080", "#5c4030", 12), 64)
    return grounded(s)


def flesh_wall() -> Image.Image:
    """Ribs over muscle, on a gum full of teeth."""
    s = Surface(LENGTH, HEIGHT, 34, SCALE)
    fibres = s.noise(1.8, 2, tall=14)
    s.paint(1, s.mottled("#942c28", "#581418", 4, 8), 0.4)
    rib = repeat(s.x + np.sin(s.y / 27) * 7, 64)
    s.height += fibres * 0.25 + s.noise(14, 2) * 0.6 + abs(rib) * 0.16
    s.paint(ramp(1.2, 2, fibres) * 0.3, "#d09078")
    s.paint(inside(abs(s.noise(30, 2)) - 0.035, 0.03) * 0.7, "#303058")
    bone = s.mottled("#b8a080", "#8c7058", 9, 3)
    s.tube(rib, 5.4 - s.y * 0.028, 3, bone, 0.3)
    border, _ = s.cells(330, 0.6)
    fat = inside(s.y - 11 - s.noise(18, 2) * 3.5)
    s.lay(fat, 8 + np.sqrt(np.clip(border, 0, 4)), s.mottled("#d8b870", "#a88044", 8), 0.6)
    drips(s, "#58101c", 0.6, 12)
    tooth = np.hypot(repeat(s.x, 16), np.minimum(s.y - 75 - s.per_cell(s.x // 16, s.y * 0) * 4, 0) * 0.7)
    s.tube(tooth, 6.6, 6, bone * 1.3, 0.6)
    s.tube(s.y - 82 + abs(repeat(s.x, 16)) ** 2 * 0.06, 4.6, 11, s.mottled("#c05850", "#842c30", 6), 0.8)
    return grounded(s)


def slanted(wall: Callable[[], Image.Image], height: int) -> Image.Image:
    """The west wall's face, seen at a glancing angle: its foot is on the right."""
    face = wall().crop((0, (HEIGHT - height) * SCALE, LENGTH * SCALE, HEIGHT * SCALE))
    pixels = np.asarray(face.resize((SHORT_LENGTH * SCALE, SLANT * SCALE), Image.LANCZOS), np.float32)
    along, down = np.mgrid[:SHORT_LENGTH * SCALE, :SLANT * SCALE]
    sheared = [down, along + (SLANT * SCALE - down) * 0.8]
    planes = [ndimage.map_coordinates(pixels[..., channel], sheared, order=1, mode="grid-wrap") for channel in range(4)]
    return Image.fromarray(np.dstack(planes).round().astype(np.uint8))


# A top is darker than any floor, and its trim draws the room's edge.
COPINGS = {"abattoir": ("#283034", "#181c20", "#a8b4b4"), "plant": ("#202834", "#141820", "#8ca0b8"),
           "oxide": ("#2c201c", "#1c1412", "#a8744c"), "flesh": ("#481418", "#280a10", "#988468")}


def wall_top(coping: Coping, is_flesh: bool, northward: bool) -> Image.Image:
    s = Surface(*((THICKNESS, SHORT_LENGTH) if northward else (SHORT_LENGTH, THICKNESS)), 35, SCALE)
    along, across = (s.y, s.x - THICKNESS / 2) if northward else (s.x, s.y - THICKNESS / 2)
    light, dark, trim = coping
    s.paint(1, "#100c0e")
    if is_flesh:
        s.tube(across, 10.4, -6, s.mottled(light, dark, 5), 0.6)
        bone = s.mottled(trim, "#645440", 6)
        s.tube(abs(across) - 9 + np.sin(along * np.pi / 16) * 0.4, 1.9, 0, s.mottled("#c06858", "#883834", 9), 0.7)
        waist = 3.4 + 1.8 * (repeat(along, 64 / 3) / 10) ** 2
        s.tube(np.where(abs(repeat(along, 64 / 3)) < 9.6, across, 99), waist, 3, bone * 0.75, 0.1)
    else:
        s.slab(box(repeat(along, 32), across, 15.6, 10, 1), 0, s.mottled(light, dark, 12), 1, 0.05)
        s.slab(abs(abs(across) - 8.8) - 1.4, 1, s.mottled(trim, trim, 16) * 0.8, 0.9, 0.4)
        s.tube(np.hypot(abs(repeat(along, 32)) - 11, across), 1.3, 0.6, s.mottled(trim, light, 9))
        s.paint(ramp(0.9, 1.5, s.noise(10, 4)) * 0.55, "#281814", 0)
    return s.render()


def footing(coping: Coping, is_flesh: bool) -> Image.Image:
    """What holds the room up over the hall below, running down into the dark."""
    s = Surface(SHORT_LENGTH, FOOTING_DEPTH, 36, 2)
    light, dark, trim = coping
    body, u = s.mottled(light, dark, 9) * 1.35, repeat(s.x, SHORT_LENGTH)
    if is_flesh:
        for shift, length in ((0, 118), (43, 60), (80, 84)):
            s.tube(repeat(s.x + shift + np.sin(s.y / 17 + shift) * 4, SHORT_LENGTH),
                   np.maximum(length / 30 * (1 - s.y / length) + 12 * np.exp(-s.y / 22) - 0.4, 0), 0, body, 0.7)
        s.lay(inside(s.y - 24 - s.noise(16, 2) * 3), 6 + s.noise(3, 2, tall=8) * 0.4, body, 0.6)
        bone = s.mottled(trim, "#786448", 6) * 0.6
        s.tube(repeat(s.x + s.y**2 / 200, 32), np.maximum(4.4 - (s.y / 27) ** 2, 0), 8, bone)
    else:
        s.slab(np.maximum(abs(abs(u) + (s.y - 84) * 1.0) - 3, abs(s.y - 52) - 34), 0, body)
        s.slab(abs(u) - 8, 2, body * 1.2, 1.5)
        s.tube(np.hypot(abs(u) - 4.5, repeat(s.y, 10)), 1.1, 3, trim)
        s.lay(inside(s.y - 30), 4, body * 1.1)
        s.slab(np.maximum(np.minimum(abs(repeat(s.x, 32)) - 2, abs(s.y - 28) - 2.5), s.y - 30.5), 5.5, body * 1.4)
    s.albedo *= ((0.6 - 0.3 * ramp(0, 90, s.y)) * (0.45 + 0.55 * ramp(0, 9, s.y)))[..., None]
    return s.render(s.cover * ramp(FOOTING_DEPTH, 60, s.y))
