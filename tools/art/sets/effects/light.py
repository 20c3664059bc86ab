"""Light, fire, smoke and stains. Most are pale, for the game to tint."""
from __future__ import annotations

import numpy as np
from PIL import Image

from art.fields import Field, mix, ramp, rgb
from art.resample import to_image
from art.surface import Surface, box, centred, inside, stroke


WHITE = rgb("#ffffff")
FIRE = ("#281814", "#8c200c", "#f06010", "#ffb830", "#fff4c8")


def gradient(colours: tuple[str, ...], value: Field) -> Field:
    stops = np.array([rgb(colour) for colour in colours])
    return np.dstack([np.interp(value, np.linspace(0, 1, len(colours)), stops[:, channel]) for channel in range(3)])


def glow() -> Image.Image:
    """Its faintest fringe is left off, so that it is trimmed smaller."""
    s = centred(64, 64, scale=2)
    return to_image(WHITE, np.clip(1 - (s.radius / 32) ** 2, 0, 1) ** 2.4 * 1.04 - 0.04)


def shadow() -> Image.Image:
    return to_image(WHITE, ramp(16, 8, centred(32, 32, scale=2).radius))


def muzzle_flash(seed: int) -> Image.Image:
    s = centred(72, 48, seed)
    x = s.x + 22
    angle, radius = np.arctan2(s.y, x), np.hypot(x, s.y)
    reach = np.full_like(x, 7)
    for lean, length in ((0, 44), (0.55, 22), (-0.55, 22), (1.35, 13), (-1.35, 13)):
        off = abs(angle - lean - s.dice.uniform(-0.15, 0.15) * abs(lean))
        reach = np.maximum(reach, length * s.dice.uniform(0.8, 1.1) * np.exp(-off * 3))
    heat = 1 - radius / reach
    return to_image(gradient(("#a09070", "#ffffff", "#ffffff"), heat), ramp(0, 0.25, heat))


def spark() -> Image.Image:
    s = centred(20, 6)
    return to_image(WHITE, ramp(1, 0.3, abs(s.y) / np.maximum(0.01, (s.x + 10) / 9)) * ramp(10, 7, s.x))


def star(points: int, sharpness: float) -> Image.Image:
    s = centred(28, 28)
    reach = 3 + 10.5 * (1 - abs(np.sin(s.angle * points / 2))) ** sharpness
    return to_image(WHITE, inside(s.radius - reach, 0.6))


def cross() -> Image.Image:
    s = centred(12, 12)
    return to_image(WHITE, inside(box(np.maximum(abs(s.x), abs(s.y)), np.minimum(abs(s.x), abs(s.y)), 5, 1.6, 0.5)))


def bubble() -> Image.Image:
    s = centred(12, 12)
    shine = inside(np.hypot(s.x + 1.6, s.y + 1.6) - 1.1)
    return to_image(WHITE, np.maximum(inside(s.radius - 5) * (0.2 + 0.8 * ramp(3, 4.6, s.radius)), shine))


def drop() -> Image.Image:
    s = centred(14, 8)
    s.tube(stroke(s.x, s.y, [(-6, 0), (3, 0)]), np.clip((s.x + 6.5) * 0.3, 0, 2.8), 0, "#d8d8d8", 0.9)
    return s.render(s.cover)


def billows(s: Surface, radius: float) -> tuple[Field, Field]:
    """A cauliflower of puffs: how far inside it each point is, and how high."""
    _, centre = s.cells(int(s.size[0] ** 2 / (radius * 0.62) ** 2), 0.7)
    lumps = 1 - (centre / (radius * 0.5)) ** 2
    return 1 - s.radius / radius + (lumps - 0.8) * 0.22, lumps


def smoke(seed: int) -> Image.Image:
    s = centred(48, 48, seed, scale=2)
    depth, lumps = billows(s, 21)
    return to_image(WHITE * (0.72 + 0.2 * lumps - s.y / 110)[..., None], ramp(0, 0.6, depth))


def tongues(s: Surface, phase: float, height: float, width: float, foot: float = 0) -> Field:
    """Signed distance to a fire that stands on `foot` and licks upward, in a loop."""
    lick = np.roll(s.noise(width * 0.7, 2, tall=2.2), -int(phase * s.x.shape[0]), 0)
    edge, belly = np.full_like(s.x, 9), foot - width * 0.6
    for side, tall, wide, lead in ((0, 1, 1, 0.0), (-1, 0.62, 0.7, 0.35), (1, 0.74, 0.7, 0.7)):
        turn = (phase + lead) * 2 * np.pi
        rise = np.clip((belly - s.y) / (height * (tall + 0.12 * np.sin(turn)) - width * 0.6), 0, 1.3)
        across = s.x - width * (side * (0.45 + rise * 0.75) + np.sin(rise * 5 - turn) * rise * 0.35) + lick * rise
        edge = np.minimum(edge, np.hypot(across, np.maximum(s.y - belly, 0) * 1.3) - width * wide * (1 - rise**1.4))
    return edge


def flame(phase: float) -> Image.Image:
    s = centred(32, 52, 3)
    edge = tongues(s, phase, 31, 8, 10)
    return to_image(gradient(FIRE, 0.42 - edge / 11 * ramp(-36, 4, s.y)), inside(edge, 0.6) * ramp(-26, -23, s.y))


def blast(age: float) -> Image.Image:
    """A ragged flash that rolls outward and up, crusts over with soot and tears apart."""
    s = centred(124, 156, 9, scale=3)
    swirl = 0.7 + 1.5 * age
    x, y, grit = s.x + s.noise(13, 3) * swirl, s.y + s.noise(13, 3) * swirl, s.noise(7, 4)
    height, crown, lit = np.zeros_like(s.x), np.zeros_like(s.x), np.zeros_like(s.x)
    for puff in range(40):
        out, turn = np.sqrt(puff / 40), puff * 2.4
        reach = out * (24 + 17 * np.sqrt(age)) * s.dice.uniform(0.8, 1.15)
        radius = (18 - 7 * out) * s.dice.uniform(0.8, 1.2)
        # The middle climbs, and leaves a skirt on the floor.
        below = y - reach * np.sin(turn) * 0.8 + age * (52 - 44 * out)
        distance = np.hypot(x - reach * np.cos(turn), below)
        dome = np.sqrt(np.maximum(1 - (distance / radius) ** 2, 0))
        top = np.where(dome > 0, dome * radius * 0.35 + (1 - out) * 14, 0)
        lit = np.where(top > height, -below / radius, lit)
        crown, height = np.where(top > height, dome, crown), np.maximum(height, top)
    rays = (1 - abs(np.sin(s.angle * 5.5 + np.sin(s.angle * 3) * 1.5))) ** 2 * 34 * max(0.0, 1 - age * 4)
    body = np.maximum(ramp(0.2, 0.8, s.blur((height > 0) * 1.0, 0.5)), inside(s.radius - 27 * (1 - age) - rays, 1))
    # Young puffs are hottest on top; old ones glow only in their cracks.
    core = np.hypot(s.x, s.y + 26 * age)
    heat = 1.38 - core / 85 - age * 1.25 + (crown - 0.7) * (0.6 - 1.7 * age) - lit * 0.2 + grit * 0.05
    soot = rgb("#5c5450") * (0.35 + 0.55 * crown + 0.35 * lit)[..., None]
    torn = ramp(-0.25, 0.25, crown * 0.5 + 0.6 - s.y / 110 + grit * 0.16 + 0.75 - age * 2.1)
    return to_image(mix(soot, gradient(FIRE, heat), ramp(0, 0.25, heat)), body * torn * (1 - age**2 * 0.6))


def impact(age: float) -> Image.Image:
    """A star that hollows into flying needles."""
    s = centred(56, 56)
    point = s.angle * 7 / (2 * np.pi) + 0.25
    reach = (16 + 11 * np.sqrt(age)) * (0.72 + 0.28 * np.sin(np.floor(point % 7) * 2.4 + 1))
    spike = (1 - 2 * abs(point % 1 - 0.5)) ** (1.6 + 3 * age)
    core = 9 * (1 - age)
    return to_image(WHITE, inside(s.radius - core - (reach - core) * spike, 0.4) * ramp(-1, 0, s.radius - 21 * age))


def slash() -> Image.Image:
    """The cleaver's sweep of 2.85 radians at a reach of 100, thickest where the blade ends."""
    s = centred(208, 208, 3, scale=2)
    along = np.clip(s.angle / 2.85 + 0.5, 0, 1)
    depth = (100 - s.radius) / (2 + 46 * np.sin(along**1.7 * np.pi * 0.93))
    grain = 0.82 + 0.18 * np.sin(s.radius * 0.9 + np.sin(s.radius * 0.37) * 3)
    alpha = ramp(100.5, 99.5, s.radius) * ramp(1, 0.1, depth) * ramp(0, 0.3, along) * ramp(1, 0.96, along)
    return to_image(gradient(("#ffffff", "#f0dcd0", "#c03028", "#801010"), depth), alpha * grain)


def footprint() -> Image.Image:
    s = centred(18, 10)
    sole = np.minimum(box(s.x - 2.6, s.y, 5, 3.2, 3), box(s.x + 5.6, s.y, 2.2, 2.6, 1.4))
    return to_image(WHITE * 0.75, inside(sole) * (0.65 + 0.35 * np.sign(np.sin(s.x * 2.6))))


def scorch() -> Image.Image:
    s = centred(96, 96, 5, scale=2)
    rays = np.sin(s.angle * 11 + np.sin(s.angle * 4) * 3) * 4 + s.noise(8) * 3
    return to_image(WHITE, ramp(40, 8, s.radius + rays) * ramp(48, 40, s.radius))


def fracture() -> Image.Image:
    s = centred(96, 96, 6, scale=2)
    rays = abs(np.sin(s.angle * 4.5 + s.noise(14, 2) * 0.35)) * s.radius / 4.5
    cracks = np.minimum(rays, abs(s.radius - 15 + s.noise(9) * 2) + 0.4)
    return to_image(WHITE, inside(cracks - 1.5 + s.radius / 26, 0.4))


def acid_pool(seed: int) -> Image.Image:
    """The player's pool, of radius 30: soft, lobed and bubbled, where a hostile one is round, in a lip of boils."""
    s = centred(72, 72, seed)
    depth = 28 - s.radius + np.sin(s.angle * (5 + seed)) * 2.2 + s.noise(11, 1) * 1.5
    _, centre = s.cells(34, 0)
    s.paint(1, gradient(("#d8f860", "#5c8c20", "#3c681c", "#28501c"), depth / 13 + s.noise(9) * 0.12), 0.5)
    s.height += ramp(0, 2.5, depth) * 0.8
    s.tube(centre + (depth < 4) * 9, np.clip(2 + s.noise(14, 1) * 1.3, 0, 4), 0.4, "#7ca42c", 0.8)
    return s.render(ramp(-0.4, 0.4, depth), 0)
