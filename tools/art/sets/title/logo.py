"""The logo: MEAT in meat, SLICER in steel with a bone for its I, and the subtitle on a blade."""
from __future__ import annotations

from dataclasses import replace

from PIL import Image, ImageDraw, ImageFont

from art import materials as base
from art.sets.icons import palette as m
from art.sets.icons import parts as p
from art.sets.icons.sketch import Collage, Sketch, points

from .butcher import GORE

SUBTITLE, SUBTITLE_FACE = "A BUTCHER’S DESCENT", "BebasNeue-Bold.otf"
ZOOM = 2
STEAK = replace(base.MEAT, light="#f03038", dark="#b01424", bump=0.07, veins=0.75, stain="#ffd8c8", patch=8, gloss=0.8)
PLATE = replace(base.STEEL, light="#e4ecf0", dark="#a8b4c0", stained=0.0, fibre=0.08, glow=0.15)

# Each letter is its width and an outline 40 high. Counters are cut out afterwards.
LETTERS = {
    "M": (28, "0,-4 8,-2 14,15 20,0 28,0 28,40 20.5,40 20.5,18 16,30 12,30 7.5,18 7.5,42 0,48"),
    "E": (17, "0,0 17,0 16,8 7.5,8 7.5,16 15,16 14,23.5 7.5,23.5 7.5,32 17,32 17,40 0,40"),
    "A": (22, "6,0 16,0 22,40 14.6,40 13.8,32 8.2,32 7.4,40 0,40"),
    "T": (20, "-2,0 20,0 20,8 13,8 13,40 5,40 5,8 -2,8"),
    "S": (18, "4,0 18,0 18,11 11.5,12 11.5,7 7,7 7,14 18,21 18,36 14,40 0,40 0,28 6.5,27 6.5,33 11,33 11,25 0,18 0,4"),
    "L": (15, "0,0 7,0 7,33 15,32 15,40 0,40"),
    "C": (18, "4,0 18,0 18,13 11.5,14 11.5,7 7,7 7,33 11.5,33 11.5,26 18,25 18,40 4,40 0,36 0,4"),
    "R": (20, "0,0 15,-2 19,2 19,17 15,21 19,26 22,49 12,39 11,26 7,24 7,40 0,40"),
}
COUNTERS = {"A": "11,11 12.8,24 9.2,24", "R": "7,6.5 12,6 12,16 7,16.5"}
GAP, BONE_WIDTH = 1.8, 11


def _letter(s: Sketch, letter: str, meat: bool) -> None:
    outline = points(LETTERS[letter][1])
    with s.at(0.9, 1.8):
        s.slab(outline, m.CLOT if meat else base.GUNMETAL)
    if meat:
        s.relief.plate(outline, 0, STEAK, 3.6, puff=2.6)
        for a, b in zip(outline, [*outline[1:], outline[0]]):
            s.line([a, b], m.FAT, 0.85)
    else:
        s.slab(outline, PLATE, 1.7)
        s.relief.splatter(9, 38, 11, GORE, 0.62)
        s.ball(3.6, 5.5, 1.1, m.BRASS)
    if letter in COUNTERS:
        s.relief.cut([(x, y) for x, y in points(COUNTERS[letter])])


def _subtitle() -> Image.Image:
    font = ImageFont.truetype(SUBTITLE_FACE, 160)
    tracking = 22
    mask = Image.new("L", (int(font.getlength(SUBTITLE)) + tracking * len(SUBTITLE) * 2, 220))
    x = 0.0
    for character in SUBTITLE:
        ImageDraw.Draw(mask).text((x, 0), character, 255, font)
        x += font.getlength(character) + tracking
    return mask.crop(mask.getbbox())


def paint(scale: int) -> Image.Image:
    relief = Collage(210, 76, scale=ZOOM * scale, ink=1.1, shadow=0.4)
    s = Sketch(relief)
    x = -102.0
    for index, letter in enumerate("MEATSLICER"):
        relief.seed = index
        with s.at(x, -31):
            if letter == "I":
                p.bone(s, BONE_WIDTH / 2, 2.5, BONE_WIDTH / 2, 38, 2.8)
            else:
                _letter(s, letter, meat=index < 4)
        x += (BONE_WIDTH if letter == "I" else LETTERS[letter][0]) + GAP
    s.slab("-58,15 88,15 80,23 70,28 58,30.5 -58,30.5", base.GUNMETAL.tinted("#3c424c", "#282c34"), 1)
    s.patch("-58,28.6 58,28.6 69,26.4 79,21.6 86,15 92,15 70,33 -58,33", m.EDGE)
    relief.decal(_subtitle(), 5, 21.9, 112, "#fff4dc")
    with s.at(-75, 21.5):
        p.bone(s, -11, 0, 15, 0, 2.7)
    s.box(-61, 14, -57, 31.5, m.BRASS)
    for drip, length in ((-77, 5), (-68, 3), (-59, 4.4), (-35, 5), (-21, 5.4)):
        s.tube([(drip, 8, 1.7), (drip, 9 + length * 0.5, 0.7), (drip, 9 + length, 1.15)], m.BLOOD)
    return relief.render(ZOOM * scale)
