"""The tiled hall behind the Butcher, cast in one-point perspective toward a furnace door."""
from __future__ import annotations

import numpy as np

from art.fields import Field, blur, grid, mix, noise, ramp, rgb

WIDTH, HEIGHT = 960, 640
VANISHING = (690.0, 350.0)
FOCAL = 520.0
LEFT, RIGHT, CEILING, FLOOR, DEPTH = -4.6, 3.6, -4.2, 1.7, 8.0  # metres from the eye
DOOR_HALF_WIDTH = 2.9
FOG = rgb("#16383c")


def screen(scale: int) -> tuple[Field, Field]:
    """Each pixel's place on the canvas."""
    x, y = grid(WIDTH, HEIGHT, scale)
    return x + WIDTH / 2, y + HEIGHT / 2


def project(x: float, y: float, z: float) -> tuple[float, float]:
    return VANISHING[0] + x * FOCAL / z, VANISHING[1] + y * FOCAL / z


def _tiles(u: Field, v: Field, on_floor: Field) -> Field:
    row = np.floor(v / np.where(on_floor, 0.6, 0.3))
    across, down = u / 0.6 + np.where(on_floor, 0, row * 0.5), v / np.where(on_floor, 0.6, 0.3)
    joint = ramp(0.01, 0.04, np.minimum(across % 1, -across % 1)) * ramp(0.02, 0.07, np.minimum(down % 1, -down % 1))
    glaze = 0.8 + 0.11 * noise(np.floor(across) * 7.3, row * 5.1, 1, 2) + 0.07 * noise(u, v, 0.5, 3, 4)
    colour = rgb("#c4d0c8") * (glaze * (0.25 + 0.75 * joint))[..., None]
    runs = noise(u, v * np.where(on_floor, 1, 0.07), 0.3, 5) * 0.45 + noise(u, v, 1.7, 6)
    runs += np.where(on_floor, 0.6, v * 0.2)
    return mix(colour, rgb("#600a0e"), ramp(0.7, 1.0, runs) * 0.92)


def _furnace(x: Field, y: Field) -> tuple[Field, Field]:
    """The fire's colour on the far wall, and each point's distance outside the arch."""
    outside = np.hypot(x, np.minimum(y + 0.9, 0)) - DOOR_HALF_WIDTH
    heat = 0.62 + y * 0.09 + 0.11 * noise(x + 0.15 * noise(x, y, 0.9, 9), y * 0.35, 0.55, 8, 3)
    fire = mix(mix(rgb("#70080c"), rgb("#f84810"), ramp(0.1, 0.55, heat)), rgb("#ffd870"), ramp(0.5, 1.0, heat))
    spike = np.abs((x / 0.58) % 1 - 0.5) * 0.58
    grate = ramp(0.01, -0.01, spike - np.clip((-1.3 - y) * 0.12, -1, 0.06))
    grate = np.maximum(grate, ramp(0.07, 0.05, np.minimum(np.abs(y + 2.2), np.abs(y + 3))))
    return mix(fire, rgb("#24080a"), grate), outside


def paint(scale: int) -> Field:
    px, py = screen(scale)
    dx, dy = (px - VANISHING[0]) / FOCAL, (py - VANISHING[1]) / FOCAL
    to_side, to_level = np.where(dx < 0, LEFT, RIGHT) / dx, np.where(dy < 0, CEILING, FLOOR) / dy
    z = np.minimum(np.minimum(to_side, to_level), DEPTH)
    x, y, level, far = dx * z, dy * z, z == to_level, z == DEPTH
    albedo = _tiles(np.where(z == to_side, z, x), np.where(level, z, y), level)
    albedo *= np.where(level, np.where(dy < 0, 0.12, 0.55), 1)[..., None]

    warm = 5.5 / (3 + x**2 * 0.8 + y**2 * 0.8 + (z - DEPTH + 0.6) ** 2 * 1.4)
    cold = 2.4 / (2 + (x + 3.0) ** 2 + (y + 1.6) ** 2 + (z - 5) ** 2)
    picture = albedo * (rgb("#ff4818") * warm[..., None] * 0.8 + rgb("#58c0c8") * (cold[..., None] + 0.04))

    fire, outside = _furnace(x, y)
    stones = 0.6 + 0.4 * ramp(0.03, 0.09, (np.arctan2(x, -y - 0.9) * 7) % 1) + 0.08 * noise(x, y, 0.15, 4)
    arch = mix(rgb("#c03810"), rgb("#200c10"), ramp(-0.1, 0.22, outside)) * stones[..., None]
    picture = mix(picture, arch, far * ramp(0.42, 0.4, outside))
    picture = mix(picture, fire, far * ramp(0.01, -0.01, outside))

    horizon = round(project(0, FLOOR, DEPTH)[1] * scale)
    wet = len(picture) - horizon
    mirrored = np.dstack([blur(picture[horizon - wet:horizon, :, channel][::-1], 3 * scale) for channel in range(3)])
    picture[horizon:] += mirrored * (level * ramp(-1.2, 1, noise(x, z * 2, 0.6, 11)))[horizon:, :, None] * 0.6
    return picture.astype(np.float32)
