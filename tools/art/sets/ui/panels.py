"""Steel, enamel and paper. The game repeats the middle of each, so their textures wrap at the same period."""
from __future__ import annotations

from collections.abc import Iterator

import numpy as np
from PIL import Image
from scipy import fft

from art.fields import Field, grid, mix, noise, ramp, rgb
from art.resample import to_image
from art.sprite import Sprite, painted

WHITE = rgb("#ffffff")
INK = rgb("#0a0608")


class Sheet:
    """A rounded rectangle whose `border` is kept whole and whose middle is `period` across."""

    def __init__(self, scale: int, period: tuple[int, int], border: int, corner: float) -> None:
        self.scale, self.period, self.border = scale, period, border
        self.half = (period[0] / 2 + border, period[1] / 2 + border)
        self.x, self.y = grid(period[0] + 2 * border, period[1] + 2 * border, scale)
        # How far in from the nearest side, and from the nearest end.
        self.across, self.down = self.half[0] - np.abs(self.x), self.half[1] - np.abs(self.y)
        past_x, past_y = corner - self.across, corner - self.down
        self.depth = (corner - np.hypot(np.maximum(past_x, 0), np.maximum(past_y, 0))
                      - np.minimum(np.maximum(past_x, past_y), 0))

    def noise(self, grain_x: float, grain_y: float, salt: int) -> Field:
        """Unit-spread noise that wraps at the period."""
        shape = (self.period[1] * self.scale, self.period[0] * self.scale)
        frequency = np.hypot(fft.fftfreq(shape[0])[:, None] * grain_y, fft.rfftfreq(shape[1]) * grain_x) * self.scale
        white = np.random.default_rng(salt).standard_normal(shape)
        tile = fft.irfft2(fft.rfft2(white) / (1 + (3 * frequency) ** 2) ** 1.3, shape)
        return np.pad((tile - tile.mean()) / tile.std(), self.border * self.scale, "wrap")

    def band(self, outer: float, inner: float) -> Field:
        return ramp(outer - 0.15, outer + 0.15, self.depth) * ramp(inner + 0.15, inner - 0.15, self.depth)

    def lit(self, colour: Field, height: Field, shine: float) -> Field:
        """Light from the top left, as on every sculpted sprite."""
        down, across = np.gradient(height, 1 / self.scale)
        facing = np.clip(across * 0.55 + down * 0.8, -1, 1)
        return mix(colour * (1 + 0.7 * facing)[..., None], WHITE, np.maximum(facing, 0) ** 2 * shine)

    def corner_distance(self, inset: float) -> Field:
        return np.hypot(self.across - inset, self.down - inset)

    def finish(self, colour: Field, outline: float = 1) -> Image.Image:
        return to_image(mix(INK, colour, ramp(outline - 0.2, outline + 0.2, self.depth)), ramp(-0.15, 0.15, self.depth))


def dome(distance: Field, radius: float) -> Field:
    return np.sqrt(np.maximum(radius**2 - distance**2, 0))


def steel(scale: int) -> Image.Image:
    sheet = Sheet(scale, (128, 128), 20, 5)
    brushed = sheet.noise(40, 0.5, 1) * 0.05 + sheet.noise(30, 30, 2) * 0.035 + sheet.noise(1, 1, 3) * 0.025
    face = rgb("#23272b") * (1 + brushed)[..., None] * (0.5 + 0.5 * ramp(6, 19, sheet.depth))[..., None]
    rim = rgb("#59626a") * (1 + 2 * brushed)[..., None]
    rim = mix(rim, rgb("#5c3320"), ramp(0.5, 1.9, sheet.noise(9, 9, 4) + sheet.noise(1, 1, 5) * 0.5) * 0.8)
    gusset = ramp(22.2, 21.8, sheet.across + sheet.down) * ramp(19, 18, np.maximum(sheet.across, sheet.down))
    raised = np.maximum(ramp(7.4, 6, sheet.depth), gusset)
    bolt = sheet.corner_distance(7.5)
    colour = mix(mix(face, rim, ramp(0.1, 0.5, raised)), INK, ramp(4.1, 3.3, bolt) * 0.7)
    colour = mix(colour, rgb("#98a0a4"), ramp(3.1, 2.8, bolt))
    height = ramp(0.5, 3, sheet.depth) * 1.6 + raised * 1.2 + dome(bolt, 3) * 0.8 + sheet.noise(3, 3, 6) * raised * 0.06
    return sheet.finish(sheet.lit(colour, height, 0.3))


def plate(scale: int) -> Image.Image:
    sheet = Sheet(scale, (96, 32), 8, 3)
    brushed = 1 + sheet.noise(30, 0.5, 7) * 0.06 + sheet.noise(14, 14, 8) * 0.04
    colour = mix(rgb("#4a5259"), rgb("#191b1f"), ramp(2.2, 3, sheet.depth)) * brushed[..., None]
    rivet = sheet.corner_distance(3.6)
    colour = mix(colour, rgb("#7f878c"), ramp(1.7, 1.3, rivet))
    return sheet.finish(sheet.lit(colour, ramp(0.5, 2.4, sheet.depth) + dome(rivet, 1.6) * 0.7, 0.25))


def well(scale: int) -> Image.Image:
    sheet = Sheet(scale, (48, 48), 6, 3)
    colour = mix(rgb("#3a4046"), rgb("#111215"), ramp(0.8, 1.8, sheet.depth))
    colour = colour * (1 + sheet.noise(2, 2, 9) * 0.05)[..., None]
    return sheet.finish(sheet.lit(colour, -1.5 * ramp(0, 2, sheet.depth), 0.1), outline=-1)


def enamel(scale: int, ground: str, line: str, salt: int) -> Image.Image:
    """A fired sign with a painted line, chipped to the iron at its edges and screwed on at each corner."""
    sheet = Sheet(scale, (120, 24), 14, 5)
    colour = rgb(ground) * (1 + sheet.noise(24, 12, salt) * 0.025 + sheet.noise(1, 1, salt + 1) * 0.012)[..., None]
    colour = colour * (1 - 0.17 * np.sign(sheet.y) * ramp(14, 0, sheet.down))[..., None]
    screw = sheet.corner_distance(5)
    colour = mix(colour, rgb(line), sheet.band(3, 4) * ramp(3, 3.6, screw))
    pitting = sheet.noise(5, 4, salt + 2) + sheet.noise(1, 1, salt + 3) * 0.3
    wear = pitting - sheet.depth * 0.55 + ramp(7, 0, screw) * 0.8
    colour = mix(colour, rgb("#6b3a1c"), ramp(-0.5, 0.3, wear) * 0.45)
    chip = ramp(0.2, 0.35, wear)
    colour = mix(mix(colour, rgb("#1d1a1c"), chip), rgb("#9a958a"), ramp(1.7, 1.4, screw))
    height = dome(np.maximum(3.2 - sheet.depth, 0), 3.2) * 0.55 - chip * 0.2 + dome(screw, 1.6) * 0.6
    return sheet.finish(sheet.lit(colour, height, 0.5))


def pulp(sheet: Sheet, tone: str, roughness: float) -> Field:
    fibres = sheet.noise(3, 0.5, 20) * 0.008 + sheet.noise(0.5, 3, 21) * 0.008 + sheet.noise(26, 26, 22) * 0.009
    colour = rgb(tone) * (1 + fibres * roughness)[..., None]
    colour = mix(colour, rgb("#7c5a3c"), ramp(2.9, 3.6, sheet.noise(0.9, 0.6, 23)) * 0.3 * roughness)
    return sheet.lit(colour, np.abs(sheet.noise(40, 30, 24)) * 0.05 * roughness, 0)


def paper(scale: int) -> Image.Image:
    """Butcher's paper, torn from the roll and greasy at the edges."""
    sheet = Sheet(scale, (160, 160), 20, 2)
    sheet.depth = sheet.depth - np.clip(1 + sheet.noise(6, 6, 25) * 0.7, 0, 3)
    grease = ramp(15, -6, sheet.depth + sheet.noise(10, 10, 26) * 2) * ramp(17, 12, sheet.depth)
    return sheet.finish(mix(pulp(sheet, "#e6d2b0", 1), rgb("#8f5c38"), grease * 0.8), outline=0.6)


def receipt(scale: int) -> Image.Image:
    """Till roll, with the teeth of the cutter at both ends."""
    sheet = Sheet(scale, (96, 96), 12, 0)
    sheet.depth = np.minimum(sheet.across, (sheet.down - np.abs((sheet.x + 4) % 8 - 4)) * 0.7)
    return sheet.finish(mix(pulp(sheet, "#f1ebdc", 0.6), rgb("#b0a088"), ramp(11, -4, sheet.across) * 0.6), 0.3)


def tag(scale: int) -> Image.Image:
    sheet = Sheet(scale, (64, 48), 8, 0)
    sheet.depth = np.minimum(sheet.depth, (sheet.across + sheet.down - 4) * 0.7)
    colour = mix(pulp(sheet, "#eddcb8", 1), rgb("#a8784c"), ramp(6, 0, sheet.depth) * 0.5)
    return sheet.finish(mix(colour, rgb("#9c1219"), sheet.band(3, 4) * 0.55))


def stamp_frame(scale: int) -> Image.Image:
    sheet = Sheet(scale, (48, 32), 8, 4)
    inked = ramp(-1.9, -0.9, sheet.noise(1, 1, 30) + sheet.noise(7, 7, 31) * 0.5)
    return to_image(WHITE, np.maximum(sheet.band(0, 2.2), sheet.band(3.3, 4.1)) * inked)


def key_cap(scale: int, top: str, skirt: str, corner: float) -> Image.Image:
    sheet = Sheet(scale, (6, 6), 7, corner)
    colour = mix(rgb(skirt), rgb(top), ramp(1.4, 2.2, sheet.depth) * ramp(6.6, 5.8, sheet.y))
    return sheet.finish(sheet.lit(colour, ramp(0.5, 2.5, sheet.depth) * 0.5, 0.3))


def stain(scale: int, size: int, salt: int) -> Image.Image:
    """Blood soaked into paper: darkest at its tide line, and breaking into drops."""
    x, y = grid(size, size, scale)
    reach = np.hypot(x, y) / (size / 2)
    wet = 0.42 - reach + noise(x, y, size / 5, salt) * 0.11
    drops = (noise(x, y, size / 22, salt + 1, 1) - 1.25 - reach * 1.2) * 0.1
    wet = np.maximum(wet, drops) - ramp(0.85, 1, reach)
    colour = mix(rgb("#6e0a10"), rgb("#a81c1c"), ramp(0, 0.12, wet))
    return to_image(colour, ramp(-0.012, 0.004, wet) * (0.9 - 0.2 * ramp(0, 0.3, wet)))


def sprites() -> Iterator[Sprite]:
    for paint, hd_scale in ((steel, 4), (plate, 4), (well, 4), (paper, 3), (receipt, 3), (tag, 4)):
        yield painted(f"ui/panel/{paint.__name__}", paint, hd_scale=hd_scale)
    yield painted("ui/panel/red_enamel", enamel, "#a9171d", "#ecdcc0", 40)
    yield painted("ui/panel/white_enamel", enamel, "#e6dfcd", "#a9171d", 50)
    yield painted("ui/panel/black_enamel", enamel, "#2a2b30", "#69665f", 60)
    yield painted("ui/stamp_frame", stamp_frame)
    yield painted("ui/key_cap", key_cap, "#efe8d6", "#968b78", 4)
    yield painted("ui/pad/cap", key_cap, "#464a52", "#25272c", 7)
    for index, size in enumerate((120, 84, 56)):
        yield painted(f"ui/stain_{index}", stain, size, 7 + 3 * index, hd_scale=2)
