"""Everything that hurts the player: a white core, a hue of its own and a dark outline, which holds in greyscale."""
from __future__ import annotations

import numpy as np
from PIL import Image

from .light import gradient
from art.fields import Field, mix, ramp, rgb
from art.resample import to_image
from art.surface import box, centred, inside, repeat, stroke

HUES = {"hostile": "#ff2bd6", "hostile_azure": "#1e9bff"}
INK = "#14000f"


def livery(hue: str, edge: Field, core: Field, outline: float = 2.2) -> Image.Image:
    colour = mix(rgb(INK), mix(rgb(hue), rgb("#ffffff"), inside(core, 0.5)), inside(edge, 0.25))
    return to_image(colour, np.maximum(inside(edge - outline, 0.3), inside(edge - outline - 1, 2) * 0.5))


def orb(hue: str) -> Image.Image:
    s = centred(28, 28)
    return livery(hue, s.radius - 7, s.radius - 4.2)


def spit(hue: str) -> Image.Image:
    s = centred(44, 28)
    tail = stroke(s.x, s.y, [(-14, 0), (0, 0)]) - np.clip(6.5 + s.x * 0.42, 0.3, 6.5)
    return livery(hue, np.minimum(s.radius - 7, tail), np.hypot(s.x * np.where(s.x < 0, 0.7, 1), s.y) - 4.2)


def steam(hue: str) -> Image.Image:
    s = centred(32, 32)
    return livery(hue, s.radius - 5.8 - 2 * abs(np.sin(s.angle * 3)), s.radius - 3.2 - 1.4 * abs(np.sin(s.angle * 3)))


def bolt(hue: str) -> Image.Image:
    s = centred(40, 24)
    body = np.maximum(box(s.x, s.y, 11, 4.2), (s.x + abs(s.y) * 1.5 - 11) * 0.55)
    return livery(hue, np.minimum(body, box(s.x + 9, s.y, 2, 6.2, 1)), body + 1.8)


def saw(hue: str) -> Image.Image:
    s = centred(32, 32)
    return livery(hue, s.radius - 6.2 - 3.2 * (s.angle * 4 / np.pi % 1), abs(s.radius - 3) - 1.8, 1.8)


def syringe(hue: str) -> Image.Image:
    s = centred(44, 24)
    parts = [box(s.x, s.y, 8, 4.4, 2), box(s.x - 10, s.y, 6, 1), box(s.x + 9, s.y, 4, 1.4),
             box(s.x + 13, s.y, 1.2, 4.4)]
    return livery(hue, np.minimum.reduce(parts), np.minimum(box(s.x, s.y, 6, 2.5, 1.5), box(s.x - 10, s.y, 5, 0.3)))


def knife(hue: str) -> Image.Image:
    s = centred(44, 24)
    blade = np.maximum(np.hypot((s.x + 2) * 0.5, s.y + 3.5) - 8.6, np.maximum(-4 - s.y, -7 - s.x))
    return livery(hue, np.minimum(blade, box(s.x + 10, s.y + 1.5, 5, 2, 1)), blade + 1.8)


def hook(hue: str) -> Image.Image:
    s = centred(36, 32)
    bend = [(1 + 6 * np.sin(turn), -6 * np.cos(turn)) for turn in np.linspace(0, 3.9, 10)]
    wire = np.minimum(stroke(s.x, s.y, [(-7, -6), *bend]), abs(np.hypot(s.x + 9, s.y + 6) - 1.6) + 0.5)
    return livery(hue, wire - 2.7, wire - 1.2, 2)


def pool(hue: str, phase: float) -> Image.Image:
    """Of radius 48: boiling fat that the floor shows through, inside a hatched rim."""
    s = centred(104, 104, 3, scale=3)
    swell = np.sin(s.radius / 2.6 + s.noise(14, 2) * 1.1 - phase * 2 * np.pi)
    s.paint(1, gradient(("#d05008", "#ffc030"), 0.45 + swell * 0.35), 0.9)
    s.height += swell * 0.3
    boils = np.zeros_like(s.x)
    for index, lead in enumerate(s.dice.uniform(0, 1, 15)):
        age, reach = (phase + lead) % 1, 35 * np.sqrt((index + 0.3) / 15)
        boil = np.hypot(s.x - reach * np.cos(index * 2.4), s.y - reach * np.sin(index * 2.4))
        shape, girth = (boil, 1.5 + 5 * age) if age < 0.75 else (abs(boil - 7 * age), 0.9)
        s.tube(shape, girth, 0.5, "#ffd060", 1)
        boils = np.maximum(boils, inside(shape - girth))
    hatch = inside(abs(repeat(s.angle + s.radius / 48, np.pi / 14)) * s.radius - 1.7) * inside(39.5 - s.radius)
    rim = np.maximum(hatch, inside(45 - s.radius))
    s.lay(rim, 1, hue, 0)
    s.paint(inside(abs(s.radius - 46.3) - 0.55), "#ffffff")
    s.lay(inside(48 - s.radius), 1, INK, 0)
    return s.render(inside(s.radius - 50.5, 0.4) * np.maximum(0.55 + 0.35 * boils, rim), 0)


def spike(hue: str) -> Image.Image:
    """A blade that stands up out of the floor, with its foot at the centre."""
    s = centred(20, 56)
    blade = np.maximum(np.hypot(s.x + 3, (s.y + 3) * 0.36) - 7.2, np.maximum(-3 - s.x, s.y))
    return livery(hue, blade, np.maximum(blade + 0.9, s.x - 1), 1.5)


def fire(hue: str, phase: float) -> Image.Image:
    s = centred(40, 56, 4)
    lick = np.roll(s.noise(6, 2, tall=2.2), -int(phase * s.x.shape[0]), 0)
    edge = np.full_like(s.x, 9)
    for foot, height, width, lead in ((0, 31, 8.5, 0.0), (-6, 20, 6, 0.35), (6, 23, 6, 0.7)):
        turn = (phase + lead) * 2 * np.pi
        rise = np.clip((12 - s.y) / (height + 4 * np.sin(turn)), 0, 1.3)
        across = s.x - foot * (1 + rise * 0.7) - np.sin(rise * 5 - turn) * rise * 3 + lick * rise
        edge = np.minimum(edge, np.hypot(across, np.maximum(s.y - 12, 0)) - width * (1 - rise**1.4))
    heat = (1.4 - edge) / 6.5 * ramp(-42, 10, s.y)
    return to_image(gradient((INK, hue, hue, "#ffffff"), heat), inside(edge - 1.4, 0.5) * ramp(-28, -24, s.y))
