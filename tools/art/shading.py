"""Light a sculpture: a warm lamp from the upper left, a cold rim, creases, cast shadows, glass, glow and ink.

Colours here are three rows of one value for each solid pixel, so that empty space costs nothing.
"""
from __future__ import annotations

from dataclasses import dataclass

import numpy as np
from PIL import Image
from scipy import ndimage

from .canvas import EMPTY, Canvas
from .fields import Field, blur, dilate, noise, ramp, rgb

Window = tuple[slice, slice]

LAMP = (-0.38, -0.44, 0.81)
HALFWAY = (-0.2, -0.231, 0.952)
RIM = (0.62, 0.76, 0.12)
LAMP_COLOUR = rgb("#fff3e0")[:, None] * 1.16
SHADE_COLOUR = rgb("#3a2638")[:, None]
RIM_COLOUR = rgb("#5c94ac")[:, None]
UNDER_SKIN = rgb("#b8261c")[:, None]
INK = rgb("#12060a")[:, None]
SHADOW_SLOPE = 1.9  # how far a shadow drops for each unit that it travels


@dataclass
class Skin:
    albedo: Field
    gloss: Field
    glow: Field
    metal: Field
    flesh: Field
    bump_x: Field
    bump_y: Field


def _toward(a: Field, b: Field, t: Field) -> Field:
    return a + (b - a) * t


def _facing(normal: Field, direction: tuple[float, float, float]) -> Field:
    return np.maximum(normal[0] * direction[0] + normal[1] * direction[1] + normal[2] * direction[2], 0)


def _sheen(alignment: Field, sharpness: float) -> Field:
    return np.exp(np.maximum((alignment - 1) * sharpness, -30))


def _normals(slope_x: Field, slope_y: Field) -> Field:
    z = 1 / np.sqrt(slope_x**2 + slope_y**2 + 1)
    return np.stack([-slope_x * z, -slope_y * z, z])


def _coarse_blur(field: Field, sigma: float) -> Field:
    """A wide blur, worked out on a smaller grid."""
    step = max(1, int(sigma / 2))
    small = blur(np.asarray(Image.fromarray(field).reduce(step)), sigma / step)
    height, width = field.shape
    return np.asarray(Image.fromarray(small).resize((width, height), Image.BILINEAR,
                                                    (0, 0, width / step, height / step)))


def _cast_shadows(height: Field, scale: int) -> Field:
    ceiling, step = height.copy(), 1
    while step < min(8 * scale, *height.shape):
        drop = SHADOW_SLOPE * step * 1.41 / scale
        np.maximum(ceiling[step:, step:], ceiling[:-step, :-step] - drop, out=ceiling[step:, step:])
        step *= 2
    return _coarse_blur(np.clip((ceiling - height - 0.15) * 0.9, 0, 1), 0.4 * scale)


def _skin(canvas: Canvas, window: Window, solid: Field, cavity: Field) -> Skin:
    owner = canvas.owner[window][solid].astype(np.intp)

    def each(name: str) -> Field:
        return np.array([getattr(material, name) for material in canvas.materials], np.float32).take(owner)

    def colour(name: str) -> Field:
        return np.array([rgb(getattr(material, name)) for material in canvas.materials]).T.take(owner, axis=1)

    u, v, seed = canvas.u[window][solid], canvas.v[window][solid], canvas.seed * 11
    grain, patch, fibre, stained = each("grain"), each("patch"), each("fibre"), each("stained")
    streak = noise(u * 0.09, v, grain * 0.3, seed + 1, 2) * fibre
    albedo = _toward(colour("dark"), colour("light"), ramp(-2.0, 1.2, noise(u, v, grain * 2, seed) + streak * 1.6))
    vein = (1 - ramp(0, 0.17, np.abs(noise(u, v, patch, seed + 2, 2)))) * each("veins")
    stain = ramp(0.55, 0.8, noise(u, v, patch, seed + 3, 4) * 0.27 + cavity * 0.6 + stained) * (stained > 0)
    albedo = _toward(albedo, colour("stain"), np.maximum(vein, stain * 0.85))
    gloss, glow, metal = np.maximum(each("gloss"), stain * 0.6), each("glow"), each("metal") * (1 - stain)

    coat = canvas.coat[window]
    painted = coat[..., 5][solid] > 0
    if painted.any():
        paint = coat[solid & (coat[..., 5] > 0)].T
        bare = 1 - paint[5]
        albedo[:, painted] = albedo[:, painted] * bare + paint[:3]
        for values, painted_value in ((gloss, paint[3]), (glow, paint[4]), (metal, 0)):
            values[painted] = values[painted] * bare + painted_value
    roughness = each("bump") * 2.4 / np.sqrt(grain)
    return Skin(albedo, gloss, glow, metal, each("flesh"),
                noise(u, v, grain * 0.5, seed + 4, 2) * roughness + streak * 0.09,
                noise(u, v, grain * 0.5, seed + 5, 2) * roughness + streak * 0.09)


def _light_solids(canvas: Canvas, window: Window, solid: Field) -> tuple[Field, Field]:
    """The lit colour of each solid pixel, and the light that it gives off."""
    scale, raw = canvas.scale, canvas.height[window]
    cover = solid.astype(np.float32)
    surround = _coarse_blur(raw * cover, 2.5 * scale) / (_coarse_blur(cover, 2.5 * scale) + 1e-4)
    height = np.where(solid, raw, np.where(dilate(solid, 1), ndimage.maximum_filter(raw, 3), surround))
    near = _coarse_blur(height, 0.7 * scale) - height
    cavity = np.clip((near * 0.65 + (surround - height) * 0.16)[solid], 0, 1)
    cliff = (ndimage.maximum_filter(raw, max(3, scale * 3 // 4 | 1)) - raw)[solid]
    shadow = _cast_shadows(raw, scale)[solid] * canvas.shadow
    skin = _skin(canvas, window, solid, cavity)

    slope_y, slope_x = np.gradient(height, 1 / scale)
    normal = _normals(slope_x[solid] + skin.bump_x, slope_y[solid] + skin.bump_y)
    key, highlight = _facing(normal, LAMP), _facing(normal, HALFWAY)
    lit = key * np.sqrt(key) * (1 - shadow)
    open_air = 1 - 0.7 * cavity
    light = _toward(SHADE_COLOUR, LAMP_COLOUR, lit) + UNDER_SKIN * (skin.flesh * lit * (1 - lit) * 0.9)
    # Metal mirrors a ceiling of bright and dark bands, which is what makes a bevel flash.
    ceiling = 0.95 + 0.5 * np.sin((normal[0] * 0.6 + normal[1]) * -5.2 + 0.15)
    colour = skin.albedo * light * (open_air * (1 + (ceiling - 1) * skin.metal))
    rim = _facing(normal, RIM)
    colour += RIM_COLOUR * (rim * rim * rim * (0.34 + 0.3 * skin.metal) * open_air)
    colour += (_sheen(highlight, 95) * 0.72 + _sheen(highlight, 14) * 0.1) * skin.gloss * (1 - cavity) * (1 - shadow)
    colour = _toward(colour, skin.albedo * (0.78 + 0.45 * key), skin.glow)
    return _toward(colour, INK, ramp(1.1, 2.8, cliff) * 0.85 * (1 - skin.glow * 0.6)), skin.albedo * skin.glow


def _glaze(canvas: Canvas, window: Window, picture: Field, alpha: Field, solid: Field) -> None:
    height = canvas.glass_height[window]
    shows = height > canvas.height[window]
    slope_y, slope_x = np.gradient(height, 1 / canvas.scale)
    normal = _normals(slope_x[shows], slope_y[shows])
    tint = canvas.glass_tint[window][shows].T
    glint = _sheen(_facing(normal, HALFWAY), 70) * 0.9 + _sheen(_facing(normal, (0.45, 0.55, 0.7)), 30) * 0.3
    body = np.clip(tint[3] + (1 - normal[2]) ** 2 * 0.8, 0, 1)
    picture[:, shows] = _toward(picture[:, shows], tint[:3], body) + glint
    alpha[shows] = np.where(solid[shows], 1, np.clip(0.55 + body + glint, 0, 1))


def shade(canvas: Canvas) -> Image.Image:
    image = Image.new("RGBA", canvas.owner.shape[::-1])
    glass = canvas.glass_height > EMPTY
    filled = (canvas.owner >= 0) | glass
    if not filled.any():
        return image
    ink = round(canvas.ink * canvas.scale)
    rows, columns = (np.flatnonzero(filled.any(axis=axis)) for axis in (1, 0))
    top, left = max(0, rows[0] - ink - 2), max(0, columns[0] - ink - 2)
    window = (slice(top, rows[-1] + ink + 3), slice(left, columns[-1] + ink + 3))
    solid = canvas.owner[window] >= 0
    alpha = dilate(filled[window], ink).astype(np.float32)
    picture = np.empty((3, *solid.shape), np.float32)
    picture[:] = INK[..., None]
    if solid.any():
        for plane, colour, glow in zip(picture, *_light_solids(canvas, window, solid)):
            plane[solid] = colour
            if glow.any():
                halo = np.zeros_like(plane)
                halo[solid] = glow
                plane += _coarse_blur(halo, 1.6 * canvas.scale) * np.where(solid, 0.5 - 0.3 * halo, 0.3)
    if glass.any():
        _glaze(canvas, window, picture, alpha, solid)
    planes = [Image.fromarray((np.clip(plane, 0, 1) * 255).astype(np.uint8)) for plane in (*picture, alpha)]
    image.paste(Image.merge("RGBA", planes), (int(left), int(top)))
    return image
