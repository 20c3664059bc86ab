"""Working props and trade furniture: outlined, bright and standing proud of the floor, unlike any decoration."""
from __future__ import annotations

import numpy as np
from PIL import Image

from .ironwork import brass, hazard, iron, rivets, steel, weather
from art.fields import Field, mix, ramp, rgb
from art.surface import Colour, Surface, box, centred, inside, repeat, stroke


def wood(s: Surface) -> Field:
    return s.mottled("#b88c58", "#7c5430", 1.6, 14)


def front(s: Surface, edge: Field, colour: Colour) -> None:
    """The side that faces the camera, darker toward the floor."""
    s.slab(edge, 0, colour, 1)
    s.albedo *= (0.62 - 0.3 * ramp(0, s.size[1] / 2, s.y))[..., None]


def block(kind: int) -> Image.Image:
    """One cell of a stack: a crate, a chest freezer, a tub of offal."""
    s = centred(50, 56, 70 + kind)
    colour = (wood(s), s.mottled("#c4d0cc", "#8c9c9c", 12), steel(s))[kind]
    front(s, box(s.x, s.y - 3, 24, 24, 2), colour)
    s.paint(inside(abs(repeat(s.x, 12)) - 0.4) * 0.6, "#140c0a")
    y = s.y + 5
    top = box(s.x, y, 24, 22, 2)
    s.slab(top, 3, colour, 1.4, 0.3)
    if kind == 0:
        s.lay(inside(abs(repeat(s.x + 4.8, 9.6)) - 0.45) * inside(top + 1), 3, "#301c10")
        s.slab(np.maximum(top, np.minimum(abs(top + 2.6), abs(s.x * 0.68 + y * 0.73)) - 2.8), 4.6, colour * 1.1)
        s.slab(np.maximum(top, 15 - np.minimum(abs(s.x), abs(y) + 2)), 5.6, iron(s) * 1.5, 0.7, 0.5)
        rivets(s, abs(s.x) - 19.5, abs(y) - 17.5, 6.2)
    elif kind == 1:
        s.height += inside(box(s.x, y + 2, 19, 15, 3), 0.8) * 0.8
        flake = abs(repeat(np.arctan2(y + 2, s.x), np.pi / 3)) * np.hypot(s.x, y + 2)
        s.paint(inside(flake - 1) * inside(np.hypot(s.x, y + 2) - 9), "#3c7ca8")
        s.tube(stroke(s.x, y, [(-8, 17.5), (8, 17.5)]), 1.6, 4, iron(s), 0.7)
    else:
        s.lay(inside(top + 4), 0, "#38080e")
        border, _ = s.cells(34, 1.2)
        s.lay(inside(top + 4.6), np.sqrt(np.clip(border, 0, 4)) * 1.7, s.mottled("#a85850", "#601824", 9), 0.8)
    weather(s, 0.2)
    return s.cut_out()


def drum(s: Surface, radius: float, top: float, foot: float, squash: float, colour: Colour) -> Field:
    """The side of an upright cylinder. Returns how far down it each point lies, for painting bands."""
    bulge = np.sqrt(np.maximum(radius**2 - s.x**2, 0))
    s.lay(inside(stroke(s.x, s.y / squash, [(0, top / squash), (0, foot / squash)]) - radius), (bulge - radius) * 0.5,
          colour, 0.6)
    return s.y - bulge * squash - top


def pillar() -> Image.Image:
    """Of radius 32: a rendering tank with a striped foot and a domed lid."""
    s = centred(68, 92, 74)
    down = drum(s, 32, -14, 3, 0.92, s.mottled("#4c9484", "#346c60", 6, 3))
    hazard(s, s.cover * ramp(8.5, 9, down), "#d8a828")
    y = (s.y + 14) / 0.92
    top = np.hypot(s.x, y)
    s.slab(top - 32, 3, steel(s) * 0.9, 1.5, 0.5)
    rivets(s, top - 28.4, repeat(np.arctan2(y, s.x), np.pi / 8) * 28, 4, 1.5)
    dome = np.sqrt(np.maximum(30**2 - top**2, 0)) * 0.5 - 4.5
    s.lay(inside(top - 25), dome, s.mottled("#58a08c", "#407c6c", 12), 0.7)
    s.paint(inside(abs(repeat(np.arctan2(y + 4, s.x), np.pi / 2)) * top - 0.4) * (top < 25) * 0.5, "#303838")
    weather(s, 0.1)
    wheel = np.hypot(s.x, y + 5)
    spokes = np.minimum(abs(s.x), abs(y + 5)) + (wheel > 8) * 9
    s.tube(np.minimum(spokes + 0.5, abs(wheel - 8.5)), 1.8, 11, "#d8d0bc", 0.7)
    return s.cut_out(1.2)


def barrel() -> Image.Image:
    """Of radius 19."""
    s = centred(42, 60, 75)
    red = s.mottled("#f04c28", "#b82c18", 9, 3)
    down = drum(s, 17.5, -16, 8, 0.62, red)
    for hoop in (3.5, 22):
        s.paint(inside(abs(down - hoop) - 1.3) * s.cover, "#48201c")
    s.paint(inside((abs(s.x) + abs(down - 12.6) * 1.15) * 0.707 - 6.8), "#ffdc40", 0.1)
    y = down - 12.6
    tongue = np.hypot(s.x - np.sin(y * 0.8) * np.clip(-y, 0, 9) * 0.25, np.maximum(y - 1.6, 0)) - np.minimum(
        3.1, (y + 6) * 0.45)
    s.paint(inside(tongue), "#1c1010")
    lid = np.hypot(s.x, (s.y + 16) / 0.62)
    s.lay(inside(lid - 17), 1, red * 0.85, 0.5)
    s.tube((lid - 16.2) * 0.8, 1.4, 2, steel(s) * 1.1, 0.7)
    s.tube(np.hypot(s.x - 7, (s.y + 18) * 1.4), 2.8, 1.5, steel(s))
    return s.cut_out(1.1)


def belt(quarter_turns: int) -> Image.Image:
    """One repeat of a belt. With no turns it runs north."""
    s = centred(32, 32, 76)
    along, across = ((-s.y, s.x), (s.x, s.y), (s.y, s.x), (-s.x, s.y))[quarter_turns]
    s.paint(1, "#08080a")
    s.slab(abs(repeat(along, 8)) - 3.6, 0, s.mottled("#44484c", "#303236", 9), 0.9, 0.25)
    s.paint(inside(abs(along + abs(across) - 5) - 2.6) * (abs(across) < 10) * 0.85, "#b89430")
    return s.render()


def grinder() -> Image.Image:
    """The bowl, of radius 40, that the teeth turn in."""
    s = centred(84, 84, 77)
    s.slab(s.radius - 40, 2, "#e8b828", 1.2)
    s.paint(inside(abs(repeat(s.angle + s.radius / 50, np.pi / 8)) * s.radius - 3.6), "#1c1a1c")
    weather(s, 0.9)
    s.lay(inside(s.radius - 34), -2, s.mottled("#70101a", "#200408", 4), 0.8)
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
    s.slab(box(repeat(s.x + down // 7 % 2 * 8, 16), repeat(down, 7), 7.5, 3, 1), 0, s.mottled("#8c8078", "#5c504a", 6))
    s.paint(ramp(0.6, 1, s.noise(3, 2, tall=9)) * 0.8, "#580c10")
    s.albedo *= (0.08 + 0.92 * ramp(20, -20, s.y))[..., None]
    return s.render()


def pit_floor() -> Image.Image:
    """What was swept in, far below: bones afloat in a dully glowing stew."""
    s = Surface(128, 128, 84, scale=3)
    border, _ = s.cells(70, 2)
    s.paint(1, s.mottled("#38100e", "#140608", 12), 0.25)
    s.height += np.sqrt(np.clip(border, 0, 4))
    s.emit(inside(border - 0.4, 1.8) * ramp(-0.8, 1.6, s.noise(40, 2)) * 0.34, "#e83810")
    for index in range(22):
        x, y = (repeat(axis - s.dice.uniform(0, 128), 128) for axis in (s.x, s.y))
        dx, dy = s.dice.uniform(-5, 5, 2)
        ends = np.minimum(np.hypot(x - dx, y - dy), np.hypot(x + dx, y + dy))
        if index % 4:
            s.tube(np.minimum(stroke(x, y, [(-dx, -dy), (dx, dy)]) + 0.7, ends), 1.6, 1.6, "#4c382c", 0.1)
        else:
            s.tube(np.minimum(np.hypot(x, y), np.hypot(x, y - 3) + 1.5), 3.8, 1.6, "#584434", 0.1)
            s.paint(inside(np.hypot(abs(x) - 1.5, y - 0.6) - 1.1), "#0c0404")
    return s.render()


def pedestal() -> Image.Image:
    """A butcher's scale, with the pan that the prize floats over."""
    s = centred(60, 60, 80)
    enamel = s.mottled("#e8e0cc", "#b0a890", 9)
    front(s, box(s.x / (1 + s.y * 0.0084), s.y - 10, 19, 16, 5), enamel * 1.6)
    dial = np.hypot(s.x, s.y - 17)
    s.slab(dial - 7.5, 2, brass(s), 1, 0.7)
    s.lay(inside(dial - 5.6), 2, "#f0e8d0")
    s.paint(inside(stroke(s.x, s.y, [(0, 18), (3, 13.5)]) - 0.6), "#b01818")
    pan = np.hypot(s.x, (s.y + 6) * 1.6)
    s.lay(inside(pan - 25), 4 + (pan / 25) ** 2 * 4, steel(s) * 0.7, 0.6)
    s.tube((pan - 24.5) / 1.3, 1.6, 8, brass(s), 0.9)
    s.paint(ramp(9, 7, pan + s.noise(6) * 3) * 0.8, "#5c0c12", 0.9)
    return s.cut_out()


def chopping_block() -> Image.Image:
    s = centred(92, 84, 81)
    front(s, np.hypot(s.x, (s.y - 8) * 1.25) - 39, wood(s))
    s.tube((np.hypot(s.x, (s.y - 2) * 1.25) - 39) + (s.y < 2) * 9, 2, 0, iron(s) * 1.4)
    top = np.hypot(s.x, (s.y + 6) * 1.25) + s.noise(16, 2) * 0.7
    s.slab(top - 39, 4, mix(rgb("#9c7044"), rgb("#cca470"), ramp(-1, 1, np.sin(top * 1.4))), 2, 0.1)
    for x, y, dx, dy in s.dice.uniform(-1, 1, (16, 4)) * (22, 15, 9, 7):
        s.lay(inside(stroke(s.x, s.y + 6, [(x - dx, y - dy), (x + dx, y + dy)]) - 0.4), 4.8, "#48281a")
    s.paint(ramp(21, 19, top + s.noise(10) * 6) * 0.9, "#700e16", 0.9)
    s.slab(box(s.x - 25 + s.y * 0.2, s.y + 23, 13, 8, 1), 9, steel(s) * 1.3, 1.2, 0.7)
    s.tube(stroke(s.x, s.y, [(18, -29), (0, -33)]), 2.3, 9, "#5c2c1a")
    return s.cut_out()


def counter() -> Image.Image:
    """A shop counter, with a till and the day's cuts."""
    s = centred(196, 68, 82)
    front(s, box(s.x, s.y - 14, 92, 18, 2), "#ffffff")
    s.paint(inside(np.minimum(abs(repeat(s.x, 12)), abs(repeat(s.y, 7))) - 0.35) * 0.6, "#282420")
    s.slab(box(s.x, s.y - 5, 95, 14, 3), 3, steel(s), 1.5, 0.5)
    for index, x in enumerate((-74, -40, 36)):
        s.slab(box(s.x - x, s.y - 5, 15, 10, 2), 4.5, "#e0dccc")
        s.lay(inside(box(s.x - x, s.y - 5, 13, 8, 2)), 4, "#44141a")
        if index % 2:
            links = np.hypot(repeat(s.x - x + 3, 6), np.maximum(abs(s.y - 5) - 4, 0)) + (abs(s.x - x) > 9) * 9
            s.tube(links, 2.8, 4, s.mottled("#c87058", "#8c3830", 3), 0.8)
        else:
            cut = np.hypot((s.x - x) * 0.65, s.y - 5) + s.noise(7, 1) * 0.5
            s.slab(cut - 7, 5, "#ecd4bc", 1, 0.6)
            s.paint(inside(cut - 5.7) * ramp(0.03, 0.14, abs(s.noise(5, 2))), "#c02c34", 0.9)
    s.slab(box(s.x - 76, s.y - 3, 15, 13, 3), 7, brass(s), 2, 0.8)
    s.tube(np.hypot(repeat(s.x - 76, 5), repeat(s.y, 5)) + (box(s.x - 76, s.y - 7.5, 10, 7.5) > 0) * 9, 1.6, 8.4,
           "#f0e8d8")
    s.emit(inside(box(s.x - 76, s.y + 4, 9, 2)), "#308040")
    s.tube(np.hypot(s.x, s.y - 11), 4.4, 4, brass(s), 1)
    weather(s)
    return s.cut_out()


def jar(brew: str, broken: bool) -> Image.Image:
    s = centred(26, 28, 83)
    if broken:
        for _ in range(9):
            x, y, dx, dy = s.dice.uniform(-1, 1, 4) * (8, 8, 2.5, 2.5)
            s.slab(stroke(s.x, s.y, [(x, y), (x + dx, y + dy)]) - 0.8, 1, "#6c8884", 0.5, 0.8)
        return s.cut_out(0.3)
    glass = box(s.x, s.y - 1.5, 7, 9, 3.5)
    s.lay(inside(glass), np.sqrt(np.maximum(52 - s.x**2, 0)) * 0.6, "#50686c", 0.9)
    s.paint(inside(glass + 1) * (s.y > -3.5), brew)
    s.paint(inside(np.hypot(s.x - 0.5, s.y - 3.5) - 3.8, 0.6) * 0.8, "#d0c8a8")
    s.paint(inside(np.hypot(s.x - 1.2, s.y - 3.5) - 1.6), "#281c14")
    s.paint(inside(box(s.x + 4.4, s.y - 1, 0.6, 5.5, 0.6)) * 0.6, "#ffffff")
    s.slab(box(s.x, s.y + 8.5, 6, 2, 1), 4, brass(s) * 0.7)
    return s.cut_out(0.7)
