"""Glyphs from Debian's Inter, Bebas Neue and Courier Prime: hinted at 1x, and painted again for HD."""
from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from math import ceil

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from art.fields import dilate, rgb
from art.resample import to_image
from art.sprite import Sprite, painted

INTER = "Inter-Medium.otf"
INTER_BOLD = "Inter-Bold.otf"
BEBAS = "BebasNeue-Bold.otf"
COURIER = "Courier Prime Bold.otf"

ASCII = "".join(map(chr, range(0x20, 0x7f)))
LATIN = ASCII + "".join(chr(code) for code in range(0xa1, 0x100) if code != 0xad)
PUNCTUATION = "–—‘’“”•…−∞"
ARROWS = "←↑→↓✓"  # Only Inter has these.
MEASURING_SIZE = 1000


def capitals(letters: str) -> str:
    return "".join(letter for letter in letters if not letter.islower() or letter in "ßÿ")


@dataclass(frozen=True)
class Face:
    file: str
    size: int
    letters: str
    tracking: float = 0
    has_edge: bool = False
    hd_scale: int = 4


FACES = {
    "small": Face(INTER, 11, LATIN + PUNCTUATION + ARROWS, 0.1, has_edge=True),
    "body": Face(INTER, 13, LATIN + PUNCTUATION + ARROWS, has_edge=True),
    "strong": Face(INTER_BOLD, 13, LATIN + PUNCTUATION + ARROWS, has_edge=True),
    "label": Face(BEBAS, 19, capitals(LATIN) + PUNCTUATION + ARROWS, 0.6, has_edge=True),
    "heading": Face(BEBAS, 27, capitals(LATIN) + PUNCTUATION, 0.8),
    "title": Face(BEBAS, 44, capitals(LATIN) + PUNCTUATION, 1, hd_scale=3),
    "banner": Face(BEBAS, 88, capitals(ASCII) + "…", 2, hd_scale=2),
    "receipt": Face(COURIER, 13, LATIN + PUNCTUATION),
}


@cache
def font(file: str, size: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(file, size, layout_engine=ImageFont.Layout.BASIC)


def source_of(face: Face, letter: str) -> tuple[str, int]:
    return (INTER_BOLD, face.size * 3 // 4) if letter in ARROWS and face.file == BEBAS else (face.file, face.size)


def true_advance(face: Face, letter: str) -> float:
    file, size = source_of(face, letter)
    return font(file, MEASURING_SIZE).getlength(letter) * size / MEASURING_SIZE


def advance_of(face: Face, letter: str) -> int:
    """Whole pixels, so that 1x stays sharp and both tiers share one layout."""
    return round(true_advance(face, letter) + face.tracking)


def pen_of(face: Face) -> tuple[int, int]:
    return 4, ceil(face.size * 1.1) + 2


def paint_glyph(scale: int, face: Face, letter: str, edge: bool) -> Image.Image:
    file, size = source_of(face, letter)
    left, baseline = pen_of(face)
    advance = advance_of(face, letter)
    mask = Image.new("L", ((advance + 2 * left) * scale, (baseline + ceil(face.size * 0.35) + 2) * scale))
    ImageDraw.Draw(mask).text((left * scale, baseline * scale), letter, 255, font(file, size * scale), "ls")
    if scale > 1:
        # The glyph takes up half of its advance's rounding, and is centred in the rest, to keep the spacing even.
        natural = true_advance(face, letter) + face.tracking
        squeeze = (natural / advance) ** 0.5
        shift = (left + natural / 2 - (left + advance / 2) * squeeze) * scale
        mask = mask.transform(mask.size, Image.AFFINE, (squeeze, 0, shift, 0, 1, 0), Image.BICUBIC)
    coverage = np.asarray(mask, np.float32) / 255
    if edge:
        coverage = dilate(coverage > 0.3, round(scale * 1.2)).astype(np.float32)
    elif scale == 1:
        coverage **= 0.8  # Stems that straddle two pixels would otherwise look faint.
    return to_image(rgb("#ffffff"), coverage)


def sprites() -> Iterator[Sprite]:
    for name, face in FACES.items():
        for letter in face.letters:
            yield painted(f"type/{name}/{ord(letter):x}", paint_glyph, face, letter, False, origin=pen_of(face),
                          advance=advance_of(face, letter), hd_scale=face.hd_scale, native=True)
            if face.has_edge:
                yield painted(f"type/{name}_edge/{ord(letter):x}", paint_glyph, face, letter, True,
                              origin=pen_of(face), hd_scale=min(face.hd_scale, 3), native=True)
