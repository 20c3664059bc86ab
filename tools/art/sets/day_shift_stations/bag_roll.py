"""A roll of bags, and one torn from it. Its two ends are made alike."""
from __future__ import annotations

from collections.abc import Iterator

import numpy as np
from PIL import Image

from art.anatomy import curve
from art.fields import ramp, rgb
from art.relief import Relief
from art.resample import to_image
from art.sprite import Sprite, painted

from ..rooms.model import letter
from .stationery import CHARCOAL, NICKEL, RED_PRINT, part, plain, printed_pig, screw

FILM = plain("#c8e4fc", 0.8)


def perforated(y: float) -> list[tuple[float, float]]:
    return [(x, y + 1.4 * (index % 2)) for index, x in enumerate(range(-72, 73, 4))]


def greeting(scale: int) -> Image.Image:
    """The print alone, which goes on a bag that is shut or open, and either way up."""
    r = Relief(84, 96, ink=0)
    r.box(0, 0, 0, 60, 60, plain("#ffffff", 0))
    letter(r, "PLEASED TO", 0, -34, 76, "#000000")
    with r.at(0, -3, scale=0.9):
        printed_pig(r, "#000000", "#ffffff")
    letter(r, "MEAT YOU", 0, 30, 76, "#000000")
    light = np.asarray(r.render(scale).convert("L"), np.float32) / 255
    return to_image(rgb(RED_PRINT), 1 - ramp(0.1, 0.75, light))


def roll() -> Relief:
    r = Relief(244, 76, scale=4)
    r.plate([(-72, -4), (72, -4), *perforated(30)[::-1]], 0, FILM, 1)
    r.rod((-108, -8, 6, 4), (108, -8, 6, 4), NICKEL)
    r.rod((-82, -8, 4, 10), (82, -8, 4, 10), plain("#b88c58"))
    r.rod((-74, -8, 2, 24), (74, -8, 2, 24), FILM)
    for x in range(-70, 72, 6):
        r.stroke([(x, 2), (x + 2.5, 2)], 0.5, "#607888")
    for _ in r.mirrored(across_x=True):
        r.box(106, -12, 12, 8, 21, CHARCOAL, 3, 6)
        screw(r, 106, -8, 4)
    return r


def bag() -> Relief:
    r = Relief(156, 168, scale=4)
    r.plate([*perforated(-77), *perforated(76)[::-1]], 0, FILM, 5, puff=1.5)
    for turn in (0, np.pi):
        with r.at(angle=turn):
            r.stroke([(-70, 68), (70, 68)], 0.5, "#88a4b8")
            r.groove([(-58, -74), (-59, 74)], 2, 0.8)
            r.groove(curve([(-68, 20), (-48, 42), (-40, 64)]), 3.5, -1.2)
            r.groove(curve([(66, 34), (52, 46), (30, 54)]), 3, -1)
    return r


def open_bag() -> Relief:
    """Mouth down, as he holds it."""
    r = Relief(188, 184, scale=4)
    r.plate(curve([(-68, -76), (0, -82), (68, -76), (84, -10), (72, 58), (0, 62), (-72, 58), (-84, -10)], closed=True),
            0, FILM, 20, puff=12)
    for _ in r.mirrored(across_x=True):
        r.groove(curve([(66, -70), (56, -56), (52, -36)]), 3.5, 1.5)
    r.blob(0, 60, 13, 69, 22, plain("#48647c", 0), depth=0.5)
    r.ring(0, 60, 14, 70, 2.4, FILM, ry=23)
    return r


def crinkle() -> Relief:
    r = Relief(44, 20, ink=0)
    r.limb(curve([(-18, 4, 0, 0.3), (-4, -2, 0, 2.2), (6, -1, 0, 1.8), (18, -5, 0, 0.3)]), FILM, flat=0.45)
    return r


def sprites() -> Iterator[Sprite]:
    yield painted("close_up/greeting", greeting, hd_scale=3)
    yield part("crinkle", crinkle)
    for sculpt in (roll, bag, open_bag):
        yield part(sculpt.__name__, sculpt, hd_scale=2)
