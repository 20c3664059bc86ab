"""The presses, belts and steam. What lies in the floor is square, so that the game can lay it either way."""
from __future__ import annotations

from collections.abc import Iterator
from math import pi

import numpy as np
from PIL import Image

from art.fields import mix, ramp, rgb
from art.materials import BRASS, CHROME
from art.relief import Relief
from art.resample import to_image
from art.sprite import Sprite, sculpted
from art.surface import box, centred, inside, repeat, surfaced

from ..rooms.model import DARK, stripes
from .stuffs import BRIGHT_COPPER, OLD_COPPER, runs

JET_FRAMES = 4


def bed() -> Image.Image:
    """The anvil, polished by use, with gutters that run to its corners."""
    s = centred(96, 96, 520, 3)
    s.paint(1, s.mottled("#8c5838", "#6c4430", 20), 0.4)
    gutters = inside(np.minimum(abs(abs(s.x) - abs(s.y)) * 0.7, abs(box(s.x, s.y, 29, 29, 4))) - 1.2, 0.5)
    s.height -= gutters
    s.paint(gutters * 0.6, "#a8945c", 0.8)
    s.paint(ramp(0.8, 1.6, s.noise(14, 3)) * 0.5, "#48180f", 0.7)
    return s.render()


def bed_frame() -> Image.Image:
    s = centred(96, 96, 521, 3)
    rim = abs(box(s.x, s.y, 43.5, 43.5, 1)) - 4.5
    s.paint(1, "#140c08", 0)
    s.slab(rim + 0.8, 0, s.mottled("#f8c038", "#d09828", 9), 0.8, 0.2)
    s.paint(inside(abs(repeat(s.x + s.y, 16)) - 4) * 0.92, "#1c1814")
    corner = box(abs(s.x) - 40, abs(s.y) - 40, 8, 8, 2)
    s.lay(inside(corner), 1, "#140c08", 0)
    s.slab(corner + 0.9, 1, s.mottled("#d88850", "#a86034", 6), 1.2, 0.5)
    s.tube(np.hypot(abs(s.x) - 40, abs(s.y) - 40), 3.2, 1.5, "#6c5038")
    return s.render(inside(np.minimum(rim, corner)))


def grate() -> Image.Image:
    s = centred(40, 40, 522, 3)
    nozzle = np.hypot(repeat(s.x, 20), s.y)
    s.paint(1, s.mottled("#5c605c", "#444844", 9), 0.1)
    s.paint(ramp(12, 4, nozzle) * 0.6, "#c8ccb8")
    s.tube(nozzle - 5, 1.7, 0, "#e0a858", 0.6)
    s.lay(inside(nozzle - 3.6), -1, "#080606", 0)
    s.slab(abs(abs(s.y) - 16) - 3.2, 2, s.mottled("#c87c44", "#985830", 9), 1, 0.4)
    s.tube(np.hypot(repeat(s.x, 20), abs(s.y) - 16), 1.3, 2.6, "#503420")
    return s.render()


def slats() -> Image.Image:
    """A length of belt, which runs to the right."""
    s = centred(64, 64, 523, 3)
    s.paint(1, "#0a0806", 0)
    s.slab(abs(repeat(s.x, 16)) - 7.3, 0, s.mottled("#4c3c30", "#382c26", 12), 1, 0.25)
    s.tube(np.hypot(repeat(s.x, 16), abs(s.y) - 22), 1.3, 0.6, "#8c6c48")
    s.paint(inside(abs(s.x + abs(s.y) * 0.9 - 7) - 5) * (abs(s.y) < 16) * 0.85, s.mottled("#d8c488", "#a8945c", 5))
    return s.render()


def dial() -> Image.Image:
    s = centred(40, 40, 524, 3)
    s.slab(s.radius - 17, 0, "#d89050", 1.2, 0.6)
    s.lay(inside(s.radius - 14.6), 0, "#140c08", 0)
    s.tube(s.radius, 4.6, 0, "#b87444", 0.7)
    return s.cut_out()


def die_print() -> Image.Image:
    """Rows of teeth inside a line. White, for the game to tint."""
    s = centred(96, 96, 525, 3)
    teeth = np.maximum(abs(repeat(s.x, 16)) + abs(repeat(s.y, 16)) - 4.6, 16 - np.maximum(abs(s.x), abs(s.y)))
    return to_image(rgb("#ffffff"), inside(np.minimum(teeth, abs(box(s.x, s.y, 47, 47)) - 0.9), 0.4))


def press_head() -> Relief:
    """Its top is the size of a bed, and its front hangs below that."""
    r = Relief(104, 132, seed=526, ink=1.1)
    r.box(0, 44, 0, 46.5, 16, OLD_COPPER.clean(), 2, 2)
    stripes(r, 0, 51, 45, 6.5, 14)
    r.fill([(-46, 30), (46, 30), (46, 60), (-46, 60)], "#1c0c10", 0.3, gloss=0)
    r.box(0, -13, 8, 47, 47, BRIGHT_COPPER, 4, 4)
    for turn in range(4):
        with r.at(0, -13, 11, pi / 4 + turn * pi / 2):
            r.plate([(14, -6), (52, -3), (52, 3), (14, 6)], 0, OLD_COPPER, 2.5)
            r.blob(50, 0, 2, 4.6, 4.6, BRASS)
    r.disc(0, -13, 14, 23, DARK, 3)
    runs(r, 33, ((-31, 9), (-24, 4), (12, 6), (30, 12)), 1.8)
    r.splatter(-8, 60, 16)
    return r


def ram(scale: int = 3) -> Image.Image:
    """It rises from the middle of the head, and is lost in the dark."""
    r = Relief(44, 180, seed=527)
    r.rod((0, -88, 0, 11), (0, 0, 0, 11), CHROME)
    r.blob(0, 0, 4, 17, 12, BRASS, depth=9)
    r.rod((0, -16, 3, 14), (0, -2, 3, 15), BRASS, ribs=5)
    pixels = np.asarray(r.render(scale), np.float32) / 255
    height = np.linspace(90, -90, len(pixels), dtype=np.float32)[:, None]
    return to_image(pixels[..., :3], pixels[..., 3] * ramp(84, 24, height))


def jet(frame: int) -> Image.Image:
    """A plume that billows up from the origin. Grey, for the game to tint."""
    s = centred(56, 128, 528, 2)
    risen = np.clip(-s.y / 60, 0, 1)
    billow = np.roll(s.noise(9, 3, tall=1.4), -frame * len(s.y) // JET_FRAMES, 0)
    width = 3 + 17 * np.sqrt(risen)
    body = 1 - abs(s.x) / width + billow * 0.34 * risen - risen**3 * 0.9
    alpha = ramp(0, 0.45, body) * ramp(1, -2, s.y) * ramp(21, 17, abs(s.x)) * ramp(-63, -50, s.y)
    return to_image(mix(rgb("#b0b0b0"), rgb("#ffffff"), ramp(0.2, 0.8, body + billow * 0.2)), alpha)


def sprites() -> Iterator[Sprite]:
    for flat in (bed, bed_frame, grate, slats, dial, die_print):
        yield surfaced(f"machine/{flat.__name__}", flat, scale=3, crisp=True)
    yield sculpted("machine/press_head", press_head, hd_scale=3)
    yield surfaced("machine/ram", ram, scale=3)
    for frame in range(JET_FRAMES):
        yield surfaced(f"machine/jet_{frame}", jet, frame, scale=2)
