"""The carpet, the panelling, and what is woven into the one or has soaked into it."""
from __future__ import annotations

from math import pi

import numpy as np
from PIL import Image

from art.fields import Field, ramp
from art.surface import Surface, box, centred, inside, repeat, stroke

from ..rooms import arenas, floors, walls

COPING = ("#38241a", "#20140e", "#c09848")
PILE = ("#40467c", "#383c6c")
THREAD = "#a89050"


def snout(x: Field, y: Field, size: float) -> Field:
    """The company's mark, as a signed distance."""
    nostrils = np.hypot(abs(x) - size * 0.38, y * 0.6) - size * 0.2
    return np.maximum(np.hypot(x, y * 1.35) - size, -nostrils)


def carpet() -> Image.Image:
    s = Surface(floors.TILE_WIDTH, floors.TILE_DEPTH, 701, floors.SCALE)
    u, v = repeat(s.x, 64), repeat(s.y, 48)
    lattice = (abs(u) / 32 + abs(v) / 24 - 1) * 19
    s.paint(1, s.mottled(*PILE, 40), 0)
    s.paint(inside(lattice, 0.5) * 0.3, "#2c2c54")
    s.paint(inside(abs(abs(lattice) - 1.8) - 0.5, 0.4) * 0.2, THREAD)
    s.paint(inside(snout(u, v, 5.5), 0.5) * 0.3, THREAD)
    s.paint(inside(abs(repeat(s.x + 32, 64)) / 4 + abs(repeat(s.y + 24, 48)) / 3 - 1, 0.15) * 0.25, THREAD)
    s.height += s.noise(1.6, 1) * 0.07
    return s.render(shadow=0.1)


def panelling() -> Image.Image:
    """Raised walnut panels, under a strip of striped paper."""
    s = Surface(walls.LENGTH, walls.HEIGHT, 702, walls.SCALE)
    s.paint(1, s.mottled("#b8a878", "#988860", 30, 2), 0)
    s.paint(inside(abs(repeat(s.x, 8)) - 1.6) * 0.5, "#587058")
    walnut = s.mottled("#945830", "#683a20", 3, 12)
    s.slab(24 - s.y, 1, walnut, 1, 0.25)
    panel = box(repeat(s.x, 32), s.y - 50, 11.5, 17, 1)
    s.lay(inside(panel), -0.4, walnut * 0.6, 0.2)
    s.slab(panel + 2, 0, s.mottled("#a86838", "#7c4624", 4, 5), 2.4, 0.35)
    s.slab(abs(s.y - 26) - 2.6, 2.4, s.mottled("#844c28", "#60341c", 20, 0.2), 1.6, 0.3)
    s.tube(s.y - 29.6, 0.8, 2.6, "#e0b858")
    s.slab(73 - s.y, 2.4, s.mottled("#54301c", "#3c2214", 20, 0.2), 1.6, 0.3)
    return walls.grounded(s)


def rug() -> Image.Image:
    s = centred(300, 266, 703, 2)
    edge = box(s.x, s.y, 138, 124)
    x, y = abs(s.x), abs(s.y)
    s.paint(1, s.mottled("#303c5c", "#283450", 30), 0)
    diamond = (x / 104 + y / 90 - 1) * 68
    s.paint(inside(diamond, 0.6), s.mottled("#5c4030", "#503828", 20))
    s.paint(inside(diamond + 30, 0.6), "#303c5c")
    s.paint(inside(-edge - 24, 0.5), s.mottled("#5c4030", "#503828", 20))
    border = np.maximum(abs(repeat(s.x, 16)) + abs(repeat(s.y, 16)) - 5, abs(edge + 13) - 6)
    for mark in (abs(edge + 24) - 1, abs(edge + 3) - 1, abs(diamond) - 1, abs(diamond + 30) - 0.7, border,
                 snout(s.x, s.y * 0.8, 20), np.hypot(x - 84, y - 70) - 7):
        s.paint(inside(mark, 0.5) * 0.5, THREAD)
    fringe = inside(x - 146 + s.noise(4) * 1.2) * inside(y - 123) * inside(abs(repeat(s.y, 4)) - 1) * inside(-edge)
    s.paint(fringe, "#888064")
    return s.render(np.maximum(inside(edge), fringe), 0.1)


def coffee() -> Image.Image:
    s = centred(64, 66, 704, 2)
    edge = np.hypot(s.x + 4, s.y) - 15 + s.noise(12) * 2.4
    s.paint(1, "#30261a", 0)
    s.paint(ramp(-3, 0, edge) * 0.6, "#20180e")
    s.tube(np.hypot(s.x - 22, s.y + 13) - 4, 1.2, 0, "#8c8878")
    s.slab(box(s.x - 16, s.y + 6, 7, 6.5, 2), 1, "#98947f", 4)
    return s.render(np.maximum(inside(edge, 1) * 0.7, s.cover))


def register() -> Image.Image:
    s = centred(64, 66, 705, 2)
    edge = box(s.x, s.y, 23, 17, 2)
    s.slab(edge, 0, s.mottled("#887440", "#68582c", 8), 1.2, 0.3)
    s.lay(inside(np.maximum(abs(repeat(s.x, 7)) + abs(repeat(s.y, 7)) - 2.6, edge + 4)), -1, "#181610", 0)
    return floors.sunk(s, edge, 4)


def chalk_outline() -> Image.Image:
    """A clerk, who still has hold of his briefcase."""
    s = centred(96, 100, 706, 2)
    limbs = ([(-14, 0), (8, 2)], [(-12, -4), (-8, -18), (-20, -28)], [(-12, 4), (-4, 20)],
             [(8, 0), (22, -14), (36, -10)], [(8, 4), (20, 12), (28, 28)])
    body = np.minimum.reduce([stroke(s.x, s.y, limb) - 5 for limb in limbs] + [np.hypot(s.x + 28, s.y) - 9])
    line = np.minimum(abs(body), abs(box(s.x + 6, s.y - 34, 11, 7, 1)))
    s.paint(1, "#b8c0b0", 0)
    return s.render(inside(line - 0.9, 0.5) * (0.42 + s.noise(3) * 0.1))


def company_seal() -> Image.Image:
    """The founder in his hat, woven in gold."""
    s = centred(arenas.SIZE, arenas.SIZE, 707, arenas.SCALE)
    x = abs(s.x)
    s.paint(1, s.mottled("#486878", "#3c5c6c", 30), 0)
    s.paint(inside(160 - s.radius, 0.6), s.mottled("#8c6c3c", "#7c5c34", 20))
    s.paint(inside(abs(repeat(s.angle, pi / 18)) - pi / 36, 0.004) * inside(s.radius - 158) * 0.25, "#688898")
    head = np.minimum(np.hypot(x, (s.y - 36) * 1.15) - 80, stroke(x, s.y, [(62, -6), (98, -20), (104, 8)]) - 13)
    hat = np.minimum(box(x, s.y + 78, 46, 46, 4), box(x, s.y + 32, 78, 7, 6))
    face = np.minimum.reduce([abs(np.hypot(x, (s.y - 52) * 1.35) - 34) - 3, np.hypot(x - 13, (s.y - 52) * 0.6) - 6.5,
                              np.hypot(x - 34, s.y - 8) - 7, stroke(x, s.y, [(20, 0), (48, -9)]) - 3.5,
                              np.maximum(abs(s.y + 48) - 5, x - 46), np.maximum(abs(s.y + 23) - 2, x - 80)])
    laurel = np.hypot((s.radius - 180) * 1.5 + repeat(s.angle, pi / 20) * 60, repeat(s.angle, pi / 20) * 180) - 11
    for mark in (np.maximum(np.minimum(head, hat), -face), abs(s.radius - 160) - 2.5, abs(s.radius - 197) - 3, laurel):
        s.paint(inside(mark, 0.7), s.mottled("#d0b060", "#b89850", 14))
    return s.render(inside(s.radius - arenas.RADIUS, 0.6), 0.1)
