"""The mouse, and the buttons and sticks of three makers' pads."""
from __future__ import annotations

from collections.abc import Iterator
from math import pi, tau

from PIL import Image, ImageDraw, ImageFont

from art.fields import Point, polar
from art.materials import Material
from art.relief import Relief
from art.sprite import Sprite, sculpted

PLASTIC = Material("#50545c", "#44474e", 0.3, 0.0)
IVORY = Material("#f2ead8", "#e4dac4", 0.3, 0.0, glow=0.4)
LIT = "#ff3c32"
LETTER_SAMPLES = 64

# In the order of the buttons' places: bottom, right, left, top.
LETTERED = {
    "xbox": (("A", "#8ce85c"), ("B", "#ff6a5c"), ("X", "#6cb8ff"), ("Y", "#ffd84c")),
    "nintendo": tuple((letter, "#ffffff") for letter in "BAYX"),
}


def loop(sides: int, radius: float, turn: float) -> list[Point]:
    return [polar(radius, turn + step * tau / sides) for step in range(sides + 1)]


SHAPES: tuple[tuple[list[list[Point]], str], ...] = (
    ([[(-3.6, -3.6), (3.6, 3.6)], [(-3.6, 3.6), (3.6, -3.6)]], "#9cc0ff"),
    ([loop(20, 4.4, 0)], "#ff7a70"),
    ([loop(4, 5.2, pi / 4)], "#f4b4dc"),
    ([loop(3, 5, -pi / 2)], "#6ce8c0"),
)


def blank_button() -> Relief:
    r = Relief(22)
    r.disc(0, 0, 0, 9, PLASTIC, bevel=1.6)
    return r


def write(r: Relief, letter: str, colour: str, size: float) -> None:
    mask = Image.new("L", (LETTER_SAMPLES, LETTER_SAMPLES))
    font = ImageFont.truetype("Inter-Bold.otf", LETTER_SAMPLES, layout_engine=ImageFont.Layout.BASIC)
    ImageDraw.Draw(mask).text((LETTER_SAMPLES / 2, LETTER_SAMPLES / 2), letter, 255, font, "mm")
    r.emboss(mask, 0, 0, r.top(0, 0), size, Material(colour, colour, 0, 0, glow=0.8), rise=0.2)


def lettered_button(letter: str, colour: str) -> Relief:
    r = blank_button()
    write(r, letter, colour, 13)
    return r


def shape_button(paths: list[list[Point]], colour: str) -> Relief:
    r = blank_button()
    for path in paths:
        r.stroke(path, 0.85, colour, glow=0.8)
    return r


def stick(letter: str) -> Relief:
    r = blank_button()
    r.ring(0, 0, 1, 7.4, 0.9, IVORY)
    write(r, letter, "#ffffff", 11)
    return r


def cross(angle: float) -> Relief:
    r = Relief(22)
    with r.at(angle=angle):
        r.box(0, 0, 0, 9, 3.3, IVORY, corner=1)
        r.box(0, 0, 0, 3.3, 9, IVORY, corner=1)
        r.fill([(1, 0), (3, -3), (9, -3), (9, 3), (3, 3)], LIT, glow=0.6)
    return r


def mouse(lit: list[Point]) -> Relief:
    r = Relief(18, 22)
    r.box(0, 0, 0, 6.6, 9, IVORY, bevel=2, corner=6)
    if lit:
        r.fill(lit, LIT, glow=0.6)
    for seam in ([(0.0, -9.0), (0.0, 0.0)], [(-7.0, 0.0), (7.0, 0.0)]):
        r.stroke(seam, 0.5, "#1c1214")
    return r


def sprites() -> Iterator[Sprite]:
    for maker, buttons in LETTERED.items():
        for place, (letter, colour) in enumerate(buttons):
            yield sculpted(f"ui/pad/{maker}_{place}", lettered_button, letter, colour)
    for place, (paths, colour) in enumerate(SHAPES):
        yield sculpted(f"ui/pad/playstation_{place}", shape_button, paths, colour)
    for quarter, direction in enumerate(("right", "down", "left", "up")):
        yield sculpted(f"ui/pad/{direction}", cross, quarter * pi / 2)
    for side in ("left", "right"):
        yield sculpted(f"ui/pad/{side}_stick", stick, side[0].upper())
    yield sculpted("ui/mouse/plain", mouse, [])
    for button, (left, right) in {"left": (-7, 0), "middle": (-2, 2), "right": (0, 7)}.items():
        yield sculpted(f"ui/mouse/{button}", mouse, [(left, -9), (right, -9), (right, 0), (left, 0)])
