"""Machines and holes that are let into the floor."""
from __future__ import annotations

import numpy as np
from PIL import Image

from .ironwork import hazard, rivets, steel, weather
from art.fields import ramp
from art.surface import Surface, box, centred, inside, repeat, stroke


def belt(quarter_turns: int) -> Image.Image:
    """One repeat of a belt. With no turns it runs north."""
    s = centred(32, 32, 76)
    along, across = ((-s.y, s.x), (s.x, s.y), (s.y, s.x), (-s.x, s.y))[quarter_turns]
    s.paint(1, "#08080a")
    s.slab(abs(repeat(along, 8)) - 3.6, 0, s.mottled("#44484c", "#303236", 9), 0.9, 0.25)
    s.paint(inside(abs(along + abs(across) - 5) - 2.6) * (abs(across) < 10) * 0.85, "#b89430")
    return s.render()


def grinder() -> Image.Image:
    """The bowl, of radius 40, that the teeth turn in. It shows the far wall inside and the near one outside."""
    s = centred(84, 92, 77)
    s.slab(np.hypot(s.x, s.y - 3) - 40, 0, steel(s) * 0.4, 1.2)
    rim = np.hypot(s.x, s.y + 2)
    s.slab(rim - 40, 2, "#e8b828", 1.2)
    s.paint(inside(abs(repeat(s.angle + rim / 50, np.pi / 8)) * rim - 3.6) * inside(rim - 40), "#1c1a1c")
    s.lay(inside(rim - 34), np.cos(s.x * 1.2) * 0.3, steel(s) * (0.25 + 0.45 * ramp(-30, 30, s.x))[..., None])
    weather(s, 0.9)
    s.lay(inside(np.maximum(rim - 34, np.hypot(s.x, s.y - 7) - 33)), -1, s.mottled("#70101a", "#200408", 4), 0.8)
    return s.cut_out()


def grinder_teeth() -> Image.Image:
    s = centred(72, 72, 78)
    tooth = (s.angle * 9 / (2 * np.pi) - s.radius / 40) % 1
    s.slab(np.maximum(s.radius - 21 - 12 * tooth**1.5, 15 - s.radius), 1, steel(s) * 1.25, 2, 0.8)
    s.paint(ramp(24, 33, s.radius + s.noise(5) * 3) * 0.8, "#98141c", 0.9)
    rivets(s, s.radius - 18.5, repeat(s.angle, np.pi / 3) * 18, 2.2, 1.3)
    return s.cut_out()


def kerb(striped: bool) -> Image.Image:
    s = centred(32, 6, 78)
    s.slab(abs(s.y) - 2.6, 1, steel(s) * 0.85, 0.9, 0.4)
    if striped:
        hazard(s, s.cover)
    else:
        rivets(s, repeat(s.x, 16), s.y, 1.5, 1)
    return s.render()


def pit_wall() -> Image.Image:
    """Courses of brick that shrink and darken as they go down."""
    s = centred(32, 32, 79)
    down = (s.y + 16) * (1 + (s.y + 16) / 60)
    s.paint(1, "#141010")
    s.slab(box(repeat(s.x + down // 7 % 2 * 8, 16), repeat(down, 7), 7.5, 3, 1), 0, s.mottled("#b0a498", "#7c6c60", 6))
    s.paint(ramp(0.6, 1, s.noise(3, 2, tall=9)) * 0.8, "#580c10")
    s.albedo *= (0.14 + 0.86 * ramp(24, -18, s.y))[..., None]
    return s.render()


def pit_floor() -> Image.Image:
    """What was swept in, far below: bones afloat in a dully glowing stew."""
    s = Surface(128, 128, 84, scale=2)
    border, _ = s.cells(70, 2)
    s.paint(1, s.mottled("#38100e", "#140608", 12), 0.25)
    s.height += np.sqrt(np.clip(border, 0, 4))
    s.emit(inside(border - 0.4, 1.8) * ramp(-0.8, 1.6, s.noise(40, 2)) * 0.55, "#e84810")
    for index in range(22):
        x, y = (repeat(axis - s.dice.uniform(0, 128), 128) for axis in (s.x, s.y))
        dx, dy = s.dice.uniform(-5, 5, 2)
        ends = np.minimum(np.hypot(x - dx, y - dy), np.hypot(x + dx, y + dy))
        if index % 4:
            s.tube(np.minimum(stroke(x, y, [(-dx, -dy), (dx, dy)]) + 0.7, ends), 1.6, 1.6, "#6c543c", 0.1)
        else:
            s.tube(np.minimum(np.hypot(x, y), np.hypot(x, y - 3) + 1.5), 3.8, 1.6, "#7c644c", 0.1)
            s.paint(inside(np.hypot(abs(x) - 1.5, y - 0.6) - 1.1), "#0c0404")
    return s.render()


def roller_side() -> Image.Image:
    """The near side of a belt's frame, with the ends of its rollers."""
    s = centred(32, 10, 85)
    s.paint(1, steel(s) * 0.4)
    s.tube(np.hypot(repeat(s.x, 16), s.y - 1), 2.8, 0, steel(s) * 0.8)
    s.slab(abs(s.y + 3.6) - 1.4, 3, steel(s), 0.6, 0.4)
    s.paint(ramp(3.8, 4.6, s.y), "#100c0c")
    return s.render()


def broken_jar() -> Image.Image:
    s = centred(26, 28, 83)
    for _ in range(9):
        x, y, dx, dy = s.dice.uniform(-1, 1, 4) * (8, 6, 2.5, 2.5)
        s.slab(stroke(s.x, s.y, [(x, y), (x + dx, y + dy)]) - 0.8, 1, "#6c8884", 0.5, 0.8)
    return s.cut_out(0.3)
