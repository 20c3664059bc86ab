"""What is let into the floor of a boss's room, for each theme. It is flat and dim, since the fight goes on over it.

Each is painted from straight above, and only its left half is kept. The game mirrors that.
"""
from __future__ import annotations

from collections.abc import Callable
from math import pi

import numpy as np
from PIL import Image

from art.fields import mix, polygon_depth, ramp, rgb
from art.surface import Surface, centred, inside, repeat, stroke

from .floors import foreshortened, sunk

SCALE = 2
RADIUS = 200
SIZE = 432


def left_half(paint: Callable[[], Image.Image]) -> Image.Image:
    picture = foreshortened(paint)
    return picture.crop((0, 0, picture.width // 2, picture.height))


def bolted_rim(s: Surface, light: str, dark: str) -> None:
    s.slab(abs(s.radius - RADIUS + 7) - 7, 1, s.mottled(light, dark, 14), 1.6, 0.3)
    s.tube(np.hypot(s.radius - RADIUS + 7, repeat(s.angle, pi / 16) * RADIUS), 3, 1.4, light)


def bleeding_floor() -> Image.Image:
    """Rings of tile, and gutters that carry it all to one great drain."""
    s = centred(SIZE, SIZE, 90, SCALE)
    ring, turn = s.radius // 24, s.angle + pi
    sector = pi / np.where(ring > 4, 24, 12)
    spoke = sector / 2 - abs(turn % sector - sector / 2)
    joint = np.maximum(abs(repeat(s.radius, 24)) - 11.3, 0.7 - spoke * s.radius)
    tile = mix(s.mottled("#8c948c", "#747c78", 40), s.mottled("#38706c", "#2c5858", 30),
               (ring == 6) * (turn // sector % 2).astype(np.float32) + (ring == 3))
    s.paint(1, "#342c2c")
    s.slab(joint, 0, tile * (0.88 + 0.14 * s.per_cell(ring, turn // sector))[..., None], 1, 0.2)
    gutter = abs(repeat(s.angle + pi / 8, pi / 4)) * s.radius
    s.paint(ramp(26, 0, gutter + s.noise(16) * 7) * 0.42 + ramp(110, 50, s.radius + s.noise(14) * 10) * 0.4, "#482420")
    s.slab(gutter - 6.5, 0.6, s.mottled("#687074", "#4c5050", 9), 1)
    s.lay(inside(gutter - 3.6, 0.4), -0.6, s.mottled("#4c1418", "#300c10", 9), 0.6)
    s.slab(s.radius - 58, 1, s.mottled("#707878", "#504844", 9), 1.6, 0.3)
    slots = np.maximum(abs(repeat(s.angle, pi / 10)) * s.radius - s.radius / 14, abs(s.radius - 33) - 16)
    s.lay(inside(slots, 0.4), -1, "#1c1012", 0)
    bolted_rim(s, "#788084", "#505454")
    return sunk(s, s.radius - RADIUS, 12)


def turbine() -> Image.Image:
    """A great fan at rest under a grille."""
    s = centred(SIZE, SIZE, 91, SCALE)
    blade = repeat(s.angle + pi / 2 + pi / 8, pi / 4)
    s.paint(1, "#243040", 0)
    s.emit(ramp(170, 30, s.radius) * 0.2, "#50a0b0")
    edge = np.maximum((abs(blade) - 0.27) * s.radius, np.hypot(s.radius - 112, blade * s.radius * 0.9) - 46)
    edge = np.minimum(edge, np.maximum((abs(blade) - 0.27) * s.radius, s.radius - 112))
    s.lay(inside(edge, 0.5), -1 - abs(blade) * s.radius * 0.2, s.mottled("#4c6078", "#3c4c60", 24), 0.2)
    s.height -= (1 - s.cover) * 5
    s.tube(s.radius, 38, -34, s.mottled("#748498", "#505c70", 16), 0.2)
    mesh = np.minimum(abs(repeat(s.x, 12)), abs(repeat(s.y, 12)))
    s.lay(inside(mesh - 0.9, 0.4) * 0.6, s.height, "#586c84", 0)
    s.slab(abs(s.radius - 176) - 11, 0.6, s.mottled("#54647c", "#445064", 12), 1, 0.1)
    bolted_rim(s, "#70849c", "#485468")
    return sunk(s, s.radius - RADIUS, 12)


def furnace_lid() -> Image.Image:
    """Cast with a boar's face, through which the fire below shows."""
    s = centred(SIZE, SIZE, 92, SCALE)
    x, y = abs(s.x), s.y
    iron, bronze = s.mottled("#4c4a4c", "#3a383c", 30), s.mottled("#7c6448", "#5c4c3c", 22)
    s.slab(s.radius - RADIUS, 0, iron, 1, 0.1)
    s.slab(abs(s.radius - 158) - 2.5, 0.6, bronze, 1)
    ear = -polygon_depth(x, y, [(40, -84), (106, -112), (102, -34)])
    s.slab(ear, 3, bronze, 4)
    s.slab(ear + 9, 0, bronze * 0.55)
    jowls = np.hypot(x, y * 1.05) - 102 - y * 0.06
    s.lay(inside(jowls, 0.4), 3 + np.sqrt(np.maximum(-jowls, 0)) * 3.4, bronze, 0.2)
    for wrinkle in (-74, -60, -8):
        s.height -= inside(abs(y - wrinkle - x**2 / 150) - 1, 2) * ramp(42, 20, x) * 2.4
    s.height -= inside(abs(y - 78 + x**2 / 200) - 3, 2) * ramp(66, 56, x) * 6
    s.tube(stroke(x, y, [(14, -30), (76, -62)]), 8, 24, bronze * 0.9, 0.2)
    s.slab(np.hypot(x * 0.72, y - 26) - 32, 36, bronze * 1.15, 7, 0.1)
    tusk = np.maximum(np.hypot(x - 56, y - 26) - 62, 60 - np.hypot(x - 38, y - 8))
    s.slab(np.maximum(tusk, (y - 26) * 0.3 + 40 - x), 28, s.mottled("#94886c", "#746850", 12), 7, 0.1)
    vents = np.maximum(abs(repeat(s.angle, pi / 24)) * s.radius - 4, abs(s.radius - 173) - 7)
    holes = inside(np.minimum.reduce([vents, -polygon_depth(x, y, [(20, -22), (72, -52), (62, -16)]),
                                      np.hypot(x - 17, (y - 26) * 0.65) - 8]), 0.5)
    s.lay(holes, s.height - 2, "#241008", 0)
    s.emit(holes * (0.3 + 0.2 * ramp(-1, 1, s.noise(20, 2))), "#ff6820")
    s.paint(ramp(0.6, 1.6, s.noise(26, 5)) * (1 - holes) * 0.5, "#40281c", 0)
    bolted_rim(s, "#806448", "#4c3c30")
    return sunk(s, s.radius - RADIUS, 12)


def great_eye() -> Image.Image:
    """It looks up through a cloudy skin."""
    s = centred(SIZE, SIZE, 93, SCALE)
    lids = (np.hypot(s.x, abs(s.y) + 92) - 208) + s.noise(50, 2) * 1.2
    folds = np.sin(np.sqrt(np.maximum(lids, 0)) * 2.6 + s.noise(60, 2) * 0.9)
    s.paint(1, mix(s.mottled("#6c4438", "#583430", 20), s.mottled("#94705c", "#805c50", 20), ramp(-1, 0.6, folds)), 0.3)
    s.height += folds * 2 + 5
    s.lay(inside(lids, 0.6), -(s.radius / 70) ** 2, s.mottled("#847864", "#706454", 40), 0.3)
    vessel = abs(repeat(s.angle + s.noise(26, 3) * 0.05, pi / 13)) * s.radius
    s.paint(inside(vessel - (s.radius - 84) / 60, 0.5) * inside(lids) * 0.7, "#70302c")
    streaks = ramp(-1.4, 1.4, np.sin(s.angle * 46 + s.noise(14, 2) * 2) * 0.5 + (66 - s.radius) / 22)
    s.paint(inside(s.radius - 92, 1.5), "#242c28")
    s.paint(inside(s.radius - 86, 2), mix(rgb("#2c4844"), rgb("#606434"), streaks))
    s.paint(inside(np.hypot(abs(s.x) + 92, s.y) - 116, 1.2), "#201c1c")
    s.paint(inside(lids) * ramp(-34, 0, lids) * np.where(s.y < 0, 0.65, 0.35), "#382020")
    s.tube(lids - 3, 6, 4, s.mottled("#98604c", "#784438", 12), 0.6)
    return s.render(ramp(74, 34, lids) * ramp(214, 196, abs(s.x)))


LANDMARKS = {"abattoir": bleeding_floor, "plant": turbine, "oxide": furnace_lid, "flesh": great_eye}
