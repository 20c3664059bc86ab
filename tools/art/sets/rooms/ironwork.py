"""Doors, wall fittings and the hatch. Wall pieces are made for a north wall, with the room below them."""
from __future__ import annotations

import numpy as np
from PIL import Image

from art.fields import Field, ramp
from art.surface import Colour, Surface, box, centred, inside, repeat, stroke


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


def doorway() -> Image.Image:
    """A sill and steps that go down into the dark."""
    s = centred(88, 48, 51)
    s.paint(1, iron(s) * 1.3)
    s.height += (s.y % 9) * -0.3
    s.paint(inside(s.y % 9 - 1.2) * 0.4, "#a0a4a0")
    s.slab(abs(s.y - 20.5) - 3.5, 1, steel(s))
    rivets(s, repeat(s.x, 11), s.y - 20.5, 1.4, 0.9)
    weather(s, 0.5)
    s.paint(np.maximum(ramp(22, -8, s.y), ramp(30, 46, abs(s.x) - s.y * 0.2) * 0.85), "#050304", 0)
    return s.render()


def door_leaf() -> Image.Image:
    """The left half. Its teeth mesh with the same leaf turned half a circle."""
    s = centred(56, 40, 52)
    bite = 22 + (abs(repeat(s.y + 3, 12)) - 3) * 1.2
    edge = np.maximum(box(s.x - 3, s.y, 25, 18), s.x - bite)
    s.slab(edge, 1, steel(s) * 0.9, 1.2, 0.4)
    s.lay(inside(box(s.x + 5, s.y, 13, 12.5, 2)), 0.4 + np.cos(s.y * np.pi / 2.5) * 0.45, iron(s) * 1.5, 0.4)
    hazard(s, inside(edge + 0.8) * (s.x > 12))
    rivets(s, repeat(s.x, 8) + (s.x > 10) * 9, abs(s.y) - 15.3, 1.6, 0.9)
    weather(s, 0.5)
    return s.cut_out(0.5)


def door_frame(finish: str) -> Image.Image:
    s = centred(132, 60, 53)
    body = {"plain": steel(s) * 0.72, "brass": brass(s), "boss": s.mottled("#8c2024", "#40141a", 7)}[finish]
    post = abs(s.x) - 52.5
    s.slab(box(post, s.y - 1, 8.5, 25, 2), 3, body, 2, 0.5)
    s.lay(inside(box(post, s.y - 11, 4.5, 11, 1)), 3.8, iron(s))
    if finish == "plain":
        hazard(s, inside(box(post, s.y - 11, 4.5, 11, 1)))
    s.slab(box(s.x, s.y + 18, 62, 7.5, 2), 6, body, 2, 0.5)
    s.height -= inside(box(s.x, s.y + 18, 42, 3.4, 2)) * 0.8
    rivets(s, repeat(s.x, 12) + (abs(s.x) > 60) * 9, s.y + 18, 7.2)
    s.tube(np.hypot(post, s.y + 5), 5.2, 2, "#1c1818")
    weather(s, 0.9 * (finish == "boss"))
    if finish == "boss":
        bone = s.mottled("#f0e4c4", "#b09870", 5)
        fang = np.clip((s.y + 12) / (9 + 8 * (abs(s.x) > 29)), 0, 1)
        s.tube(repeat(s.x, 9.8) + ((s.y < -12) | (abs(s.x) > 40)) * 9, 4 * (1 - fang**1.5) - 0.3, 7, bone)
    return s.cut_out()


def padlock() -> Image.Image:
    """Pale, so that the game can tint it in a keycard's colour."""
    s = centred(100, 40, 54)
    for slope in (-0.27, 0.27):
        link = abs(box(repeat(s.x, 9), s.y - s.x * slope, 3.8, 2.3, 2.2))
        s.tube(link + (abs(s.x) > 45) * 9, 1, 1, "#d0d0d0")
        edge_on = stroke(repeat(s.x + 4.5, 9), s.y - s.x * slope, [(-2, 0), (2, 0)])
        s.tube(edge_on + (abs(s.x) > 43) * 9, 1, 2, "#eeeeee")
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


def breach() -> Image.Image:
    s = centred(124, 60, 57)
    hole = box(s.x, s.y - 8, 45, 30, 14) + s.noise(7, 2) * 1.6
    s.lay(inside(hole) * (s.y < 24), 0, s.mottled("#4c4440", "#2c2624", 5) * ramp(-14, 26, s.y)[..., None])
    for _ in range(70):
        turn = s.dice.uniform(-0.45, np.pi + 0.45)
        x = np.clip(62 * np.cos(turn), -49, 49) + s.dice.uniform(-4, 4)
        y = 12 - min(32, 40 * np.sin(turn)) + s.dice.uniform(-2, 2)
        lean, size = s.dice.uniform(-0.6, 0.6), s.dice.uniform(2, 5)
        s.slab(box(s.x - x + (s.y - y) * lean, s.y - y - (s.x - x) * lean, size * 1.3, size, 0.6), s.dice.uniform(1, 4),
               np.array([0.56, 0.5, 0.45], np.float32) * s.dice.uniform(0.6, 1.1))
    return s.cut_out(0.5)


def work_lamp() -> Image.Image:
    s = centred(44, 24, 58)
    s.slab(box(s.x, s.y, 19, 8.5, 7), 1, iron(s), 1.5)
    bulb = stroke(s.x, s.y, [(-10, 0), (10, 0)])
    s.tube(bulb, 5.6, 1, "#ffd898")
    s.emit(ramp(5.8, 1.5, bulb), "#fff0d0")
    s.tube(np.minimum(abs(repeat(s.x + 4, 8)), abs(s.y) + 0.2) + (bulb > 7) * 9, 0.75, 7, "#3c342c")
    return s.cut_out()


def vent() -> Image.Image:
    s = centred(44, 24, 59)
    s.slab(box(s.x, s.y, 19, 9.5, 1.5), 1, steel(s) * 0.8)
    s.lay(inside(box(abs(s.x) - 8, repeat(s.y, 3.6), 6.6, 1, 1)) * (abs(s.y) < 7), -1, "#0c0a0a")
    weather(s, 0.9)
    return s.cut_out()


def valve() -> Image.Image:
    s = centred(56, 32, 60)
    s.tube(stroke(s.x, s.y, [(-10, -13), (-10, 0), (14, 0), (14, 11)]), 2.6, 0, steel(s) * 0.8)
    spokes = np.minimum(abs(s.x + 10), abs(s.y)) + (np.hypot(s.x + 10, s.y) > 9) * 9
    s.tube(np.minimum(spokes + 0.5, abs(np.hypot(s.x + 10, s.y) - 9)), 1.7, 4, "#c43028", 0.7)
    dial = np.hypot(s.x - 13, s.y + 1)
    s.slab(dial - 7.5, 4, brass(s), 1, 0.7)
    s.lay(inside(dial - 5.7), 4, "#e8e0c8")
    s.paint(inside(abs(dial - 4.2) - 0.9) * (s.x > 14) * (s.y < 0), "#c02020")
    s.paint(inside(stroke(s.x, s.y, [(13, -1), (16, -4.5)]) - 0.55), "#181010")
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


def fan(blades: bool) -> Image.Image:
    """A big extractor beyond the walls: its housing, or the rotor that turns in it."""
    s = centred(96, 96, 63, scale=2)
    if blades:
        sector = repeat(s.angle - s.radius / 70, np.pi * 2 / 5)
        s.lay(inside(np.maximum((abs(sector) - 0.36) * s.radius, s.radius - 35), 0.4), 2 + sector * 9, steel(s))
        s.tube(s.radius, 9, 2, iron(s) * 1.5)
    else:
        s.slab(box(s.x, s.y, 44, 44, 6), 3, iron(s) * 1.5, 2)
        s.lay(inside(s.radius - 38), -2, "#060608")
        s.tube(s.radius - 39, 2.4, 3, steel(s))
        rivets(s, abs(s.x) - 36, abs(s.y) - 36, 4, 2.4)
    weather(s)
    return s.cut_out()


def vat(brew: Colour) -> Image.Image:
    s = centred(104, 104, 64, scale=2)
    s.slab(s.radius - 48, 4, s.mottled("#8c6440", "#44342c", 9), 3)
    rivets(s, s.radius - 44, repeat(s.angle, np.pi / 10) * 44, 6, 1.6)
    s.lay(inside(s.radius - 39), s.noise(9, 2) * 0.5, brew, 0.7)
    s.emit(inside(s.radius - 39) * ramp(-1.5, 2, s.noise(14) - s.radius / 40) * 0.7, brew)
    s.slab(box(s.x, s.y, 47, 4), 9, iron(s) * 1.3)
    s.tube(s.radius, 8, 7, steel(s))
    return s.cut_out()


def hatch_shaft() -> Image.Image:
    s = centred(84, 84, 65)
    s.slab(box(s.x, s.y, 38, 38, 5), 2, iron(s) * 1.4, 1.5)
    hazard(s, inside(abs(box(s.x, s.y, 33, 33, 3)) - 3))
    weather(s, 0.5)
    well = inside(box(s.x, s.y, 28, 28, 2))
    s.lay(well, 0, "#050203", 0)
    for step in range(7):
        tread = inside(box(s.x, s.y - 23.5 + step * 7.4, 25 - step * 1.7, 3.1, 0.5))
        s.lay(tread, 1 - step * 0.1, steel(s) * 0.72**step)
    s.emit(well * ramp(26, -34, s.y + abs(s.x) * 0.6) ** 2 * 0.8, "#ff5418")
    return s.cut_out()


def hatch_lid() -> Image.Image:
    s = centred(60, 60, 66)
    s.slab(box(s.x, s.y, 28.5, 28.5, 2), 1, steel(s) * 0.75, 1.5)
    rivets(s, abs(s.x) - 23, abs(s.y) - 23, 2, 1.8)
    s.height -= inside(s.radius - 20) * 0.8
    weather(s, 0.6)
    spokes = abs(repeat(s.angle, np.pi / 3)) * s.radius + (s.radius > 14) * 9
    s.tube(np.minimum(spokes + 0.7, abs(s.radius - 14)), 2.2, 3, "#c43028", 0.7)
    s.tube(s.radius, 4, 3, brass(s), 0.8)
    return s.cut_out()
