"""What lies flat and is stretched to its place, and what repeats along a floor or a wall."""
from __future__ import annotations

import numpy as np
from PIL import Image

from art.fields import Field, ramp
from art.surface import Surface, box, centred, inside, repeat, stroke

SCALE = 2


def _flat(width: int, height: int, seed: int) -> Surface:
    return centred(width, height, seed, SCALE)


def _band(distance: Field, middle: float, half_width: float) -> Field:
    return inside(np.abs(distance + middle) - half_width, 0.4)


def rug() -> Image.Image:
    s = _flat(240, 160, 50)
    edge = box(s.x, s.y, 114, 78, 2)
    s.paint(inside(box(s.x, s.y, 119, 76)) * (repeat(s.y, 3) > 0), "#887c64")
    s.lay(inside(edge), 0.6, "#54242a", 0)
    s.paint(_band(edge, 12, 8), "#283044")
    for middle in (3.5, 21):
        s.paint(_band(edge, middle, 0.9), "#806844")
    lozenges = np.abs(repeat(s.x, 12)) + np.abs(repeat(s.y + 6, 12))
    s.paint(_band(edge, 12, 5) * inside(lozenges - 3.4), "#705840")
    s.paint(inside(edge + 24) * inside(lozenges - 1.6), "#683438")
    medallion = np.abs(s.x) * 0.6 + np.abs(s.y)
    for reach, colour in ((44, "#705840"), (42, "#283044"), (26, "#705840"), (24, "#54242a"), (8, "#705840")):
        s.paint(inside(medallion - reach, 0.5), colour)
    return s.render(np.maximum(s.cover, inside(box(s.x, s.y, 119, 76)) * (repeat(s.y, 3) > 0)))


def round_rug() -> Image.Image:
    s = _flat(180, 130, 51)
    reach = np.hypot(s.x, s.y * 180 / 130)
    s.lay(inside(reach - 88), 0.25 * np.sin(reach * 1.3), "#6c6048", 0)
    for middle, colour in ((80, "#345458"), (58, "#744838"), (36, "#345458"), (6, "#744838")):
        s.paint(_band(reach, -middle, 5), colour)
    return s.render(s.cover)


def mat() -> Image.Image:
    s = _flat(100, 40, 52)
    edge = box(s.x, s.y, 49, 19, 3)
    s.slab(edge, 0, "#242428", gloss=0)
    s.lay(inside(edge + 4), 0.8 + 0.3 * np.sin(s.y * 2), "#584430", 0)
    return s.render(s.cover)


def seal() -> Image.Image:
    """Crossed cleavers, let into the floor in brass."""
    s = _flat(160, 120, 53)
    y = s.y * 4 / 3
    reach = np.hypot(s.x, y)
    s.paint(1, "#2c3038")
    brass = _band(reach, -77, 1.5) + _band(reach, -62, 0.9) + _band(reach, -69.5, 2.6) * (
        np.cos(np.arctan2(y, s.x) * 28) > 0.5)
    for hand in (-1, 1):
        along, across = (hand * s.x - y) * 0.707, (hand * s.x + y) * 0.707
        blade = inside(box(along - 27, across - 8, 20, 12, 2)) - inside(np.hypot(along - 40, across - 2) - 2.4)
        brass = brass + blade + inside(box(along + 18, across, 27, 3.4, 3))
    s.paint(brass, "#94804c")
    return s.render(inside(reach - 79) * 0.8)


def spill() -> Image.Image:
    s = _flat(56, 40, 54)
    edge = np.hypot(s.x, s.y * 1.4) - 17 + 3.4 * s.noise(12, 2)
    s.paint(1, "#24140c")
    return s.render(inside(edge, 0.6) * (0.25 + 0.2 * ramp(-3, 0, edge)))


def _grille(s: Surface, edge: Field) -> Image.Image:
    s.slab(edge, 0, "#585e60")
    s.lay(inside(edge + 3.4) * inside(np.abs(repeat(s.x, 5)) - 1.3), -1, "#0c0e10", 0)
    return s.cut_out(0.6)


def drain() -> Image.Image:
    s = _flat(38, 30, 55)
    return _grille(s, np.hypot(s.x, s.y * 1.3) - 17)


def grate() -> Image.Image:
    s = _flat(66, 42, 56)
    return _grille(s, box(s.x, s.y, 31, 19, 1))


def straw() -> Image.Image:
    s = _flat(160, 100, 57)
    for _ in range(130):
        middle, half = np.clip(s.dice.normal(0, (27, 16)), (-70, -40), (70, 40)), s.dice.normal(0, (4, 2.4))
        ends = [(float(x), float(y)) for x, y in (middle - half, middle + half)]
        s.lay(inside(stroke(s.x, s.y, ends) - 0.55), 0, ("#a08848", "#887038")[int(s.dice.integers(2))], 0)
    return s.render(s.cover * 0.85)


def cable() -> Image.Image:
    s = _flat(96, 16, 58)
    for strand, colour in enumerate(("#284868", "#202024", "#783028", "#887828")):
        wander = strand * 2.6 - 4 + 1.5 * np.sin(s.x * np.pi / 48 * (1 + strand % 2) + strand * 2)
        s.tube(np.abs(s.y - wander), 1.3, strand * 0.4, colour, 0.1)
    s.slab(box(s.x, s.y, 3, 7), 3, "#505458")
    return s.cut_out(0.6)


def _painted_line(colour: str, seed: int) -> Image.Image:
    s = _flat(96, 8, seed)
    s.paint(1, colour)
    return s.render(inside(np.abs(s.y) - 2.2) * (0.55 - 0.3 * ramp(0.6, 1.8, s.noise(6, 3))))


def line() -> Image.Image:
    return _painted_line("#c8a838", 59)


def lane() -> Image.Image:
    return _painted_line("#d0c8c0", 60)


def hazard() -> Image.Image:
    s = _flat(96, 12, 61)
    s.paint(1, "#b09028")
    s.paint(inside(np.abs(repeat(s.x + s.y, 16)) - 4, 0.5), "#18161a")
    return s.render(0.8 - 0.4 * ramp(0.8, 2, s.noise(6, 3)))


def pipes() -> Image.Image:
    s = _flat(112, 20, 62)
    for y, radius, colour in ((-4.5, 4, "#708078"), (5, 2.8, "#984030")):
        s.tube(np.abs(s.y - y), radius, 0, colour)
        s.slab(box(s.x - y * 5, s.y - y, 2, radius + 0.8), radius, "#485054")
    return s.cut_out(0.6)


def bunting() -> Image.Image:
    s = _flat(98, 18, 63)
    below = s.y + 7.5 - 3.5 * np.cos(s.x * np.pi / 98)
    s.lay(inside(np.abs(below) - 0.5), 0, "#d8ccb0", 0)
    colours = ("#e8d8a8", "#58985c", "#e0a838", "#f0e8d8", "#5888b0", "#e0a838", "#58985c")
    for flag, colour in enumerate(colours):
        s.lay(inside(np.abs(s.x - (flag - 3) * 14) - 5.4 + below * 0.48) * (below > 0), 0, colour, 0)
    return s.cut_out(0.4)


FLAT = (rug, round_rug, mat, seal, spill, drain, grate, straw)
RUNS = (cable, line, lane, hazard, pipes, bunting)
