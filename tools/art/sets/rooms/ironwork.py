"""Flat ironwork for the walls and doors, and the finishes that it shares."""
from __future__ import annotations

import numpy as np
from PIL import Image

from art.fields import Field, ramp
from art.surface import Surface, box, centred, inside, repeat, stroke


def steel(s: Surface) -> Field:
    return s.mottled("#a4aeb2", "#666e74", 9)


def iron(s: Surface) -> Field:
    return s.mottled("#545a60", "#30343a", 7)


def brass(s: Surface) -> Field:
    return s.mottled("#e0b050", "#906428", 7)


def hazard(s: Surface, mask: Field, colour: str = "#e8b828") -> None:
    s.paint(mask, colour)
    s.paint(mask * inside(abs(repeat(s.x + s.y, 32 / 3)) - 2.6), "#1c1a1c")


def weather(s: Surface, blood: float = 0.0) -> None:
    s.paint(ramp(0.9, 1.6, s.noise(6, 4, roughness=0.7)) * 0.5, "#5c3820", 0)
    s.paint(ramp(1.7, 1.9, s.noise(11, 4, tall=2) + blood) * 0.88, "#6e1014", 0.8)


def rivets(s: Surface, x: Field, y: Field, z: float, radius: float = 1.2) -> None:
    s.tube(np.hypot(x, y), radius, z, "#b8b4a8", 0.6)


def padlock(northward: bool) -> Image.Image:
    """Pale, so that the game can tint it in a keycard's colour."""
    s = centred(100, 100, 54)
    along, across = (s.y, s.x) if northward else (s.x, s.y)
    for slope in (-0.27, 0.27):
        link = abs(box(repeat(along, 9), across - along * slope, 3.8, 2.3, 2.2))
        s.tube(link + (abs(along) > 45) * 9, 1, 1, "#d0d0d0")
        edge_on = stroke(repeat(along + 4.5, 9), across - along * slope, [(-2, 0), (2, 0)])
        s.tube(edge_on + (abs(along) > 43) * 9, 1, 2, "#eeeeee")
    s.slab(box(s.x, s.y, 13, 14, 3), 4, "#ffffff", 1.6, 0.6)
    s.lay(inside(box(s.x, s.y + 8, 9, 1.4, 1)), 3, "#101010")
    s.lay(inside(box(s.x, s.y - 4, 9, 6, 1.5)), 4.6, "#282828")
    s.emit(inside(np.minimum(box(s.x, s.y - 2, 7, 1), box(s.x + 4, s.y - 6.5, 3, 1.4))), "#ffffff")
    return s.cut_out()


def enamel_sign(colour: str) -> Image.Image:
    s = centred(34, 34, 55)
    s.slab(s.radius - 14.5, 1, steel(s), 1.2, 0.6)
    s.lay(inside(s.radius - 12), 1.2, colour, 0.3)
    return s.cut_out()


def wall_crack() -> Image.Image:
    s = centred(56, 30, 56)
    paths = ([(1, -13), (-3, -6), (2, -1), (-2, 6), (1, 14)], [(-3, -6), (-12, -8), (-18, -3)],
             [(2, -1), (10, 1), (13, -5), (21, -6)], [(-2, 6), (-10, 9), (-14, 13)], [(10, 1), (15, 10)])
    crack = np.minimum.reduce([stroke(s.x, s.y + s.noise(3, 1) * 0.4, path) for path in paths]) + s.radius / 34
    s.paint(1, "#d8c8b0")
    s.paint(inside(crack - 1.1), "#080404")
    return s.render(np.maximum(inside(crack - 1.1), inside(crack - 1.9) * 0.4))


def vent() -> Image.Image:
    s = centred(44, 24, 59)
    s.slab(box(s.x, s.y, 19, 9.5, 1.5), 1, steel(s) * 0.8)
    s.lay(inside(box(abs(s.x) - 8, repeat(s.y, 3.6), 6.6, 1, 1)) * (abs(s.y) < 7), -1, "#0c0a0a")
    weather(s, 0.9)
    return s.cut_out()


def tool_rack() -> Image.Image:
    s = centred(68, 32, 61)
    s.tube(stroke(s.x, s.y, [(-30, -10), (30, -10)]), 1.7, 0, iron(s) * 1.3)
    for x, blade in ((-22, box(s.x + 19.5, s.y - 5, 4.6, 7.5, 0.8)), (8, np.maximum(
            np.hypot((s.x - 6.5) * 3, s.y + 2) - 15, np.maximum(6.5 - s.x, -3 - s.y)) / 2)):
        s.tube(stroke(s.x, s.y, [(x, -11), (x, -2)]), 1.5, 2, "#6a3822")
        s.slab(blade, 2, steel(s) * 1.25, 0.8, 0.7)
    for x in (-6, 23):
        bend = [(x + 3.8 * np.cos(turn) - 3.8, 6 + 4.2 * np.sin(turn)) for turn in np.linspace(0, 3.7, 8)]
        s.tube(stroke(s.x, s.y, [(x, -11), *bend]), 1.15, 2, steel(s) * 1.25, 0.8)
    s.paint(ramp(6, 9, s.y + s.noise(3) * 2) * 0.85, "#80121a", 0.8)
    return s.cut_out(0.7)


def switch_box() -> Image.Image:
    s = centred(40, 28, 62)
    s.slab(box(s.x, s.y, 16, 10, 1.5), 1, s.mottled("#6c8070", "#3c4c44", 8), 1.3)
    s.slab(np.maximum(abs(s.x + 7) * 1.7 - s.y - 7, s.y - 5) / 1.6, 2, "#e8c030", 0.3)
    s.paint(inside(stroke(s.x, s.y, [(-6.4, -3), (-8, 0.6), (-6, 0.6), (-7.4, 3.8)]) - 0.6), "#181410")
    for y, colour in ((-4.5, "#60e060"), (0, "#f0b030"), (4.5, "#f04030")):
        s.lay(inside(box(s.x - 10, s.y - y, 3, 1)), 1, "#101010")
        s.emit(inside(np.hypot(s.x - 3.5, s.y - y) - 1.2), colour)
    weather(s)
    return s.cut_out()
