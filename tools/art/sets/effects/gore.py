"""Blood in the air and on the floor, and pale splashes for the game to tint."""
from __future__ import annotations

import numpy as np
from PIL import Image

from .light import WHITE, gradient
from art.fields import Field, ramp
from art.surface import Surface, centred, stroke

STAIN = ("#660c12", "#50070e", "#3c050c")
FRESH = ("#780812", "#d8181e", "#ff4434")


def puddle(s: Surface, depth: Field, colour: Field, gloss: float) -> Image.Image:
    """Wherever `depth` is positive, with a meniscus that catches the lamp."""
    s.paint(1, colour, gloss)
    s.height += s.blur(ramp(0, 2.6, depth), 0.3) * 0.75 + ramp(2, 8, depth) * s.noise(12, 2) * 0.42
    return s.render(ramp(-0.25, 0.25, depth), 0)


def splash(s: Surface, size: float) -> Field:
    """The depth of a splash that reaches 35 times `size`."""
    x, y, radius = s.x / size, s.y / size, s.radius / size
    depth = 14 - radius + s.noise(13 * size, 3) * 3
    for index in range(46):
        turn, reach = s.dice.uniform((0, 12), (2 * np.pi, 35))
        tip = (reach * np.cos(turn), reach * np.sin(turn))
        shape = s.dice.uniform(0.5, 1.2) ** 2 * (38 - reach) / 5.5 - np.hypot(x - tip[0], y - tip[1])
        if index < 5:
            shape = np.maximum(shape, 4.2 * (1 - radius / reach) + 0.2 - stroke(x, y, [(0, 0), tip]))
        depth = np.logaddexp(depth, shape)
    return depth * size


def splat(seed: int) -> Image.Image:
    s = centred(80, 80, seed)
    depth = splash(s, 1)
    return puddle(s, depth, WHITE * (0.8 - 0.26 * ramp(0, 7, depth))[..., None], 0.5)


def bloodstain(seed: int) -> Image.Image:
    """Of radius 26."""
    s = centred(104, 104, seed + 10, scale=3)
    depth = splash(s, 1.3)
    return puddle(s, depth, gradient(STAIN, depth / 9 + s.noise(9) * 0.12), 0.5)


def spray(seed: int) -> Image.Image:
    """Droplets thrown toward +x."""
    s = centred(72, 40, seed)
    depth = np.full_like(s.x, -9)
    for _ in range(26):
        reach, lean = s.dice.uniform(2, 62), s.dice.normal(0, 0.13)
        size = s.dice.uniform(0.7, 3.6 - reach / 26)
        depth = np.maximum(depth, size - np.hypot((s.x + 30 - reach) * 0.55, s.y - np.clip(lean * reach, -16, 16)))
    return puddle(s, depth, gradient(STAIN, depth / 4), 0.35)


def jets(s: Surface, source: float, turns: Field, length: float, girth: float, age: float) -> Field:
    """Ropes of liquid that leave (`source`, 0), stretch, and break into beads."""
    depth = np.full_like(s.x, -9)
    for turn in turns:
        reach = length * s.dice.uniform(0.55, 1) * (0.4 + 0.6 * np.sqrt(age))
        out = (s.x - source) * np.cos(turn) + s.y * np.sin(turn)
        aside = s.y * np.cos(turn) - (s.x - source) * np.sin(turn) - s.dice.uniform(-0.1, 0.1) * out**2 / length
        share, width = np.clip(out / reach, 0, 1), girth * s.dice.uniform(0.7, 1.2)
        beads = 1 + age * 0.8 * np.sin(share * s.dice.uniform(14, 20))
        rope = width * ((1.15 - share) * beads - age**1.5 * (1.9 - 1.7 * share)) - np.hypot(aside, out - share * reach)
        rope = np.minimum(rope, out - reach * (age - 0.3))
        depth = np.maximum.reduce([depth, rope, width * 0.62 * (1 - 0.7 * age) - np.hypot(aside, out - reach)])
    return depth


def airborne(s: Surface, depth: Field, colours: tuple[str, ...]) -> Image.Image:
    s.paint(1, gradient(colours, depth / 5 - ramp(4, 9, depth) * 0.8), 0.9)
    s.height += s.blur(np.sqrt(np.clip(depth, 0, 14)), 0.3) * 1.3
    return s.render(ramp(-0.6, 0, depth), 0)


def burst(age: float, colours: tuple[str, ...]) -> Image.Image:
    """A body of radius 20 going off: a sheet of liquid that tears open from the middle."""
    s = centred(136, 136, 21, scale=2)
    turns = (np.arange(15) + s.dice.uniform(-0.35, 0.35, 15)) * 2 * np.pi / 15
    tears, _ = s.cells(90, 1.5)
    sheet = np.minimum(19 + 17 * np.sqrt(age) - s.radius + s.noise(12, 2) * 3, s.radius + 9 - 52 * age)
    return airborne(s, np.logaddexp(jets(s, 0, turns, 62, 6, age), np.minimum(sheet, 9 - 13 * age - tears)), colours)


def spurt(age: float) -> Image.Image:
    """From a wound at the left edge, toward +x."""
    s = centred(64, 56, 22, scale=3)
    return airborne(s, jets(s, -27, np.array([-0.55, -0.27, 0.02, 0.24, 0.6]), 54, 3.6, age), FRESH)
