"""Ice that is drawn over a creature. It is painted flat, since what the sculptor makes cannot be seen through."""
from __future__ import annotations

from math import tau

import numpy as np
from PIL import Image

from art.fields import mix, polygon_depth, ramp, rgb
from art.resample import to_image
from art.surface import centred, inside, repeat, stroke

SCALE = 3
INK = "#0c2038"
GLINT = "#f0ffff"


def block(size: float) -> Image.Image:
    """About a creature of radius 20, times `size`."""
    s = centred(round(40 * size) * 2, round(40 * size) * 2, 260, SCALE)
    x, y, line = s.x / size, s.y / size, 0.8 / size**0.5
    edge = polygon_depth(x, y, [(-27, -20), (-20, -34), (19, -35), (27, -24), (28, 20), (22, 27), (-22, 27), (-28, 21)])
    facets = np.minimum(stroke(x, y, [(-27, -20), (-20, -22), (20, -23), (27, -24)]),
                        stroke(x, y, [(20, -23), (22, 27)]))
    top, side = inside(y + 22.5), inside(21 - x + y * 0.04)
    streaks = inside(abs(x + y * 0.8 + 22) - 2.4, 0.3) + inside(abs(x + y * 0.8 + 15.5) - 0.7, 0.3)
    hoar = ramp(17, 27, y + s.noise(5 * size, 2) * 2)
    white = np.maximum.reduce([inside(edge - 2.4 * line), inside(facets - line * 0.7) * 0.9, top * 0.6,
                               streaks * 0.6 * (1 - top), hoar * 0.8])
    colour = mix(mix(rgb("#70d0ff"), rgb("#3080d8"), side), rgb(GLINT), white)
    alpha = np.maximum(0.24 + 0.25 * side + 0.3 * ramp(7, 0, edge), white)
    outline = inside(edge)
    return to_image(mix(colour, rgb(INK), outline), np.maximum(alpha, outline) * inside(-edge - 1.3 * line))


def shell() -> Image.Image:
    """A ring of leaded panes, about a creature of radius 20."""
    s = centred(76, 76, 261, SCALE)
    turn = repeat(s.angle, tau / 8)
    reach, across = s.radius * np.cos(turn), s.radius * np.sin(tau / 16 - abs(turn))
    band = inside(22.5 - reach)
    rims = np.maximum(inside(abs(reach - 29) - 0.9), inside(abs(reach - 22.5) - 0.5))
    lead = np.maximum(rims, inside(across - 0.6) * band)
    pane = mix(rgb("#30e0b8"), rgb("#b0ffe8"), np.floor(s.angle / tau * 8) % 2)
    streak = inside(abs(s.x + s.y + 19) - 2, 0.3) * (1 - band)
    outline = inside(30 - reach)
    alpha = np.maximum.reduce([0.1 + 0.62 * band, lead, streak * 0.5, outline])
    colour = mix(pane, rgb(GLINT), np.maximum(lead, streak))
    return to_image(mix(colour, rgb(INK), outline), alpha * inside(reach - 31.2))
