"""What a build adds to its shots. Each is laid on a shot that faces +x, and is smaller and duller than the shot."""
from __future__ import annotations

from dataclasses import replace

import numpy as np
from PIL import Image

from art.anatomy import eye, hook
from art.fields import Field, polar, polygon_depth, ramp
from art.materials import BONE, COPPER, EMBER, GUNMETAL, STEEL, Material
from art.relief import Relief
from art.resample import to_image
from art.surface import Surface, centred, inside, stroke

from .layers import Layers, jagged
from .light import gradient

WAKE_LENGTH = 19
BLUED_STEEL = Material("#a8d0f0", "#6088b8", 0.8, 0.004, glow=0.3)


def wake(s: Surface, edge: Field, colours: tuple[str, ...]) -> Image.Image:
    """It has no ink, and dies away behind the origin, so that it is never taken for a part of the shot."""
    left = ramp(-WAKE_LENGTH - 5, -5, s.x)
    return to_image(gradient(colours, (0.3 - edge / 3.4) * left), inside(edge, 0.5) * left)


def tongue(s: Surface, phase: float, length: float, width: float, sway: float) -> Field:
    back = np.clip(-s.x / length, 0, 1.3)
    across = s.y - np.sin(back * 6 - phase * 2 * np.pi) * back * sway
    return np.hypot(across, np.maximum(s.x, 0)) - width * (1 - back**1.6)


def drops(s: Surface, phase: float, girth: float) -> Field:
    flights = [(phase + drop) / 2 for drop in range(2)]
    return np.minimum.reduce([np.hypot((s.x + 9 + 10 * flown) * 0.8, s.y) - girth * (1 - 0.4 * flown)
                              for flown in flights])


def burn(phase: float) -> Image.Image:
    s = centred(48, 12)
    return wake(s, tongue(s, phase, WAKE_LENGTH, 3.6, 1.5), ("#e03808", "#ff8018", "#ffc848"))


def chill(phase: float) -> Image.Image:
    """A row of crystals."""
    s = centred(48, 12)
    crystals = [(abs(s.x + back + 2 * phase) * 0.55 + abs(s.y) - size) * 0.9
                for back, size in ((2, 3.6), (9, 2.8), (15, 2))]
    return wake(s, np.minimum.reduce(crystals), ("#3080d0", "#60b8f0", "#a8e4ff"))


def acid(phase: float) -> Image.Image:
    s = centred(48, 12)
    return wake(s, np.minimum(tongue(s, phase, 9, 3.6, 0.5), drops(s, phase, 2.5)), ("#589810", "#90d020", "#c8f050"))


def bleed(phase: float) -> Image.Image:
    s = centred(48, 12)
    return wake(s, np.minimum(tongue(s, phase, 13, 3, 0), drops(s, phase, 2)), ("#b00c10", "#e01818", "#f03020"))


def arcs(seed: int) -> Image.Image:
    """A thread of lightning along the shot."""
    s = centred(32, 24, seed)
    layers = Layers(s.x)
    side = 1 if seed % 2 else -1
    bolt = stroke(s.x, s.y, jagged(s, (-12, -3.5 * side), 0.1 * side, 20, 3.4, 1.0))
    layers.coat(inside(bolt - 0.8, 0.4), "#40e0d0")
    return layers.image()


def stun(phase: float) -> Image.Image:
    """One of the stars that it will make them see."""
    s = centred(24, 24)
    layers = Layers(s.x)
    x, y = polar(5, phase * 2 * np.pi)
    star = -polygon_depth(s.x, s.y, [polar(1.8 if point % 2 else 3.9, point * np.pi / 5 - np.pi / 2, x, y)
                                     for point in range(10)])
    layers.inked(star, "#ffd030", 0.6)
    return layers.image()


def homing() -> Relief:
    """An eye that looks where it is going."""
    r = Relief(16, 16, ink=0.5)
    eye(r, 0, 0, 3.3, "#20b8e0", (0.3, 0), z=2)
    return r


def pierce() -> Relief:
    """A steel point, with its socket at the origin."""
    r = Relief(28, 12, ink=0.5)
    r.plate([(1, 0), (-1, -2.9), (10, 0), (-1, 2.9)], 1, BLUED_STEEL, 2)
    return r


def bounce() -> Relief:
    """A spring, fixed at the origin."""
    r = Relief(28, 12, ink=0.3)
    r.limb([(1 - step * 2.2, 2.3 * (-1) ** step, step % 2, 0.75) for step in range(5)],
           replace(COPPER, light="#ffc080", glow=0.25))
    return r


def pull() -> Relief:
    """A hook that trails from the origin."""
    r = Relief(32, 20, ink=0.4)
    hook(r, 0, 0, 1, 11, np.pi, replace(STEEL, glow=0.2))
    return r


def shards() -> Relief:
    """Chips that are already breaking away. Fixed to the shot, they would read as fins."""
    r = Relief(28, 20, ink=0.3)
    for x, y, turn in ((0, -5.4, 0.4), (-5, 5.4, -0.3), (-10, -4.6, 1.2)):
        r.plate([polar(reach, turn + corner * 2.1, x, y) for corner, reach in enumerate((3.2, 2, 2.3))], 0,
                replace(BONE, glow=0.3), 0.6)
    return r


def mortar() -> Relief:
    """A bomb with its fuse lit."""
    r = Relief(20, 20, ink=0.5)
    r.blob(0, 0, 1, 3.8, 3.8, GUNMETAL.tinted("#98a0ac", "#585c68"))
    r.blob(-3, -4, 5, 1.6, 1.6, EMBER)
    return r
