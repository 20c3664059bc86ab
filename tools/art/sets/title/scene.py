"""The title's painting, composed from the far wall forward."""
from __future__ import annotations

from random import Random

import numpy as np
from PIL import Image

from art import materials as base
from art.fields import Field, blur, mix, noise, ramp, rgb
from art.relief import Relief
from art.resample import resize, to_image
from art.sets.icons import parts as p
from art.sets.icons.sketch import Collage, Sketch

from . import butcher, hall, hangings
from .lighting import dramatise

BUTCHER_CENTRE, BUTCHER_SIZE = (704, 352), 600
CARCASS_HEIGHT = 4.6  # metres, with its chain
CARCASSES = ((-3.7, 7.2), (-3.8, 5.9), (-3.9, 4.8), (-4.0, 3.8), (-4.1, 3.2))  # across, away


def _place(picture: Field, image: Image.Image, centre: tuple[float, float], height: float, scale: int,
           light: float = 1, fog: float = 0) -> None:
    image = resize(image, (round(image.width * height * scale / image.height), round(height * scale)))
    left, top = round(centre[0] * scale - image.width / 2), round(centre[1] * scale - image.height / 2)
    window = picture[max(top, 0):top + image.height, max(left, 0):left + image.width]
    pixels = np.asarray(image, np.float32)[max(-top, 0):, max(-left, 0):][:window.shape[0], :window.shape[1]] / 255
    window[...] = mix(window, pixels[..., :3] * light * (1 - fog) + hall.FOG * fog, pixels[..., 3])


def _ghoul(scale: int) -> Relief:
    """One of the things in the dark, head and one arm."""
    relief = Collage(64, scale=scale, ink=0)
    s = Sketch(relief)
    s.puff("-28,34 -24,16 -8,8 10,12 22,34", base.PALE)
    s.rod("8,20,5 25,17,3.4 23,8,3.2 21,-4,2.1", base.PALE, melt=True)
    for turn in (-52, -20, 8, 38):
        with s.at(21, -5, turn):
            s.tube("0,0,2 0,-7,1.3 -1,-11,1.1", base.PALE, melt=True)
            s.tube("-1,-11,1.1 -3,-15,0.7 -6,-17,0.1", base.BONE, melt=True)
    with s.at(-7, 2, 14):
        s.puff("0,-15 10,-11 12,-1 8,8 6,18 -6,18 -8,8 -12,-1 -10,-11", base.PALE)
        s.pit(0, 10, 5, base.GULLET, ry=6)
        p.fangs(s, "-4,6 0,4.4 4,6", 5, 4.4, 0.9)
        p.fangs(s, "-3.4,14.4 0,16 3.4,14.4", 4, -3.6, 0.8)
        for _ in s.mirrored():
            s.pit(5, -2.6, 3.8, base.GULLET, ry=3.2)
            s.ball(4.8, -2.2, 1.9, base.EMBER)
            s.tube("1,-3.6,1 5,-5.6,1.5 10,-7,0.8", base.PALE)
    return relief


def _embers(picture: Field, scale: int) -> None:
    dice = Random(5)
    x, y = hall.screen(scale)
    for _ in range(70):
        cx, cy, size = dice.uniform(440, 945), dice.triangular(20, 625, 520), dice.uniform(0.6, 1.6)
        window = np.s_[int(cy - 12) * scale:int(cy + 12) * scale, int(cx - 12) * scale:int(cx + 12) * scale]
        dx, dy = x[window] - cx, y[window] - cy
        if abs(cx - BUTCHER_CENTRE[0]) > 110:
            picture[window] += rgb("#ff9830") * np.exp(-((dx + dy * 0.4) ** 2 + dy**2 * 0.2) / size**2)[..., None]


def _bloom(picture: Field, scale: int, strength: float) -> None:
    bright = np.maximum(picture - 0.5, 0)
    picture += np.dstack([blur(bright[..., channel], 26 * scale) for channel in range(3)]) * strength


def paint(scale: int) -> Image.Image:
    x, y = hall.screen(scale)
    picture = hall.paint(scale)
    _bloom(picture, scale, 1.1)
    carcass = dramatise(hangings.carcass(3 * scale), floor=0.5)
    for across, away in CARCASSES:
        _place(picture, carcass, hall.project(across, hall.CEILING + CARCASS_HEIGHT / 2, away),
               CARCASS_HEIGHT * hall.FOCAL / away, scale, 0.6, away * 0.055)
    steam = ramp(-1.5, 2.5, noise(x * 0.4, y, 60, 2, 4)) * ramp(330, 620, y)
    picture = mix(picture, mix(hall.FOG, rgb("#b03818"), ramp(380, 720, x)), steam * 0.6)

    ghoul = dramatise(_ghoul(3 * scale), floor=0.1, top=0.9)
    _place(picture, ghoul.transpose(Image.FLIP_LEFT_RIGHT), (440, 516), 130, scale, 0.7, 0.1)
    picture *= 1 - (0.85 * ramp(530, 590, y) * ramp(620, 520, x))[..., None]
    _place(picture, dramatise(butcher.figure(3 * scale), floor=0.25), BUTCHER_CENTRE, BUTCHER_SIZE, scale)
    _place(picture, ghoul, (516, 572), 176, scale, 0.85)
    _embers(picture, scale)
    _bloom(picture, scale, 0.25)

    calm = 0.2 + 0.8 * ramp(250, 490, x)
    vignette = 1 - 0.6 * ramp(0.6, 1.35, np.hypot((x - 670) / 480, (y - 280) / 340))
    return to_image(picture * (calm * vignette)[..., None] + rgb("#060406"), np.ones_like(x))
