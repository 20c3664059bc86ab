"""What the buildings are made of, and the shapes that their parts share. An origin is the middle of a front's foot."""
from __future__ import annotations

from art.materials import Material
from art.relief import Relief

from ..rooms.model import TILT, Model


def matt(light: str, dark: str, gloss: float = 0.15, glow: float = 0.06) -> Material:
    return Material(light, dark, gloss, 0, 14, glow=glow)


def lit(colour: str) -> Material:
    return Material(colour, colour, 0.2, 0, glow=0.45)


CHARCOAL = matt("#44464e", "#34363e")
SHADOW = matt("#1c1a20", "#141218", 0)
ALLOY = Material("#b8c0c8", "#98a2ac", 0.4, 0.004, 6, metal=0.2, fibre=0.15)
DULL_STEEL = Material("#848e96", "#6c767e", 0.3, 0.008, 6, metal=0.15)
PLASTER = matt("#c8c4b8", "#b8b4a8", 0.05)
CONCRETE = Material("#a0a49c", "#80867e", 0.03, 0.05, 4)
BEIGE = matt("#dcd2b4", "#ccc0a0", 0.25)
CREAM = matt("#f0ecdc", "#e0dac8", 0.3)
TIMBER = Material("#94683c", "#704c28", 0.1, 0.03, 3, fibre=0.5)
BIRCH = Material("#d4b484", "#c0a070", 0.15, 0.01, 4, fibre=0.3)
RED = matt("#c83830", "#a82824", 0.5)
FOLIAGE = Material("#58904c", "#346438", 0.25, 0.05, 3)


def block(r: Model, x: float, back: float, z: float, size: tuple[float, float, float], material: Material,
          top: Material | None = None, corner: float = 0.8) -> None:
    """A cuboid whose front is `back` behind the origin. That and its depth are as they measure in the picture."""
    width, depth, height = size
    r.cuboid(x, -back / TILT, z, width, depth / TILT, height, material, top, corner)


def patch(r: Relief, x: float, y: float, half_width: float, half_height: float, colour: str, glow: float = 0,
          opacity: float = 1) -> None:
    """An oblong of paint."""
    r.fill([(x - half_width, y - half_height), (x + half_width, y - half_height), (x + half_width, y + half_height),
            (x - half_width, y + half_height)], colour, opacity, 0.1, glow)


def writing(r: Relief, x: float, y: float, half_width: float, lines: int, colour: str = "#484858",
            pitch: float = 2.4) -> None:
    """Lines too small to read, from `y` down."""
    for line in range(lines):
        r.stroke([(x - half_width, y + line * pitch), (x + half_width * (1 - line * 7 % 4 * 0.2), y + line * pitch)],
                 0.4, colour, 0.8)


def overlay(r: Model) -> float:
    """A height in front of all that has been made, for what is then sculpted straight at the viewer."""
    return float(r.height.max()) + 0.5
