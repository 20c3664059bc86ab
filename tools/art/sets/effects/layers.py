"""See-through pictures built up coat by coat, for marks that must lie on any floor."""
from __future__ import annotations

from collections.abc import Sequence

import numpy as np
from PIL import Image
from scipy import ndimage

from art.fields import Field, Point, mix, polar, rgb
from art.relief import Relief
from art.resample import to_image
from art.surface import Colour, Surface, as_colour, inside

INK = "#14000f"
WHITE = "#ffffff"


class Layers:
    def __init__(self, like: Field) -> None:
        self.colour = np.zeros((*like.shape, 3), np.float32)  # times the alpha
        self.alpha = np.zeros(like.shape, np.float32)

    def coat(self, cover: Field, colour: Colour) -> None:
        cover = np.clip(cover, 0, 1)
        self.colour = mix(self.colour, as_colour(colour), cover)
        self.alpha = self.alpha + (1 - self.alpha) * cover

    def inked(self, distance: Field, colour: Colour, ink: float = 1.1) -> None:
        self.coat(inside(distance - ink, 0.3), INK)
        self.coat(inside(distance, 0.3), colour)

    def hot(self, distance: Field, hue: str, heat: Field | float, core: float = 0.9) -> None:
        """An inked shape that goes from a dull ember to the hue with a white core, as `heat` goes from 0 to 1."""
        heat = np.clip(heat + np.zeros_like(distance), 0, 1)
        self.inked(distance, rgb(hue) * (0.55 + 0.45 * np.minimum(heat * 2, 1))[..., None])
        self.coat(inside(distance + core, 0.4) * heat, WHITE)

    def picture(self, image: Image.Image) -> None:
        pixels = np.asarray(image, np.float32) / 255
        self.coat(pixels[..., 3], pixels[..., :3])

    def image(self) -> Image.Image:
        return to_image(self.colour / np.maximum(self.alpha, 1e-3)[..., None], self.alpha)


def paler(hue: str, share: float) -> str:
    return "#" + "".join(f"{round(255 * (channel + (1 - channel) * share)):02x}" for channel in rgb(hue))


def outlined(relief: Relief, hue: str, scale: int, width: float = 1.3) -> Image.Image:
    """A sculpture in the hostile livery: a line of the hue all round it, and then ink."""
    image = relief.render(scale)
    distance = ndimage.distance_transform_edt(np.asarray(image)[..., 3] < 128).astype(np.float32) / scale
    layers = Layers(distance)
    layers.inked(distance - width, hue, 1)
    layers.picture(image)
    return layers.image()


def jagged(s: Surface, start: Point, angle: float, length: float, step: float = 5, stray: float = 0.6) -> list[Point]:
    """The path of a crack."""
    path = [start]
    for joint in range(max(1, round(length / step))):
        path.append(polar(step * 1.08, angle + (-1) ** joint * s.dice.uniform(0.2, 1) * stray, *path[-1]))
    return path


def ragged_ring(s: Surface, radius: float, corners: int, stray: float) -> Sequence[Point]:
    ring = [polar(radius + (-1) ** corner * s.dice.uniform(0.2, 1) * stray,
                  (corner + s.dice.uniform(-0.3, 0.3)) * 2 * np.pi / corners) for corner in range(corners)]
    return [*ring, ring[0]]
