"""What the stations share. Broad faces are plain, since mottling is what makes a large picture a large file."""
from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from random import Random

from art.anatomy import curve
from art.fields import Point
from art.materials import CHROME, Material
from art.relief import Relief
from art.sprite import Sprite, sculpted

PRINT = "#3a3038"
RED_PRINT = "#b82028"


def plain(colour: str, gloss: float = 0.2, metal: float = 0) -> Material:
    return Material(colour, colour, gloss, 0, metal=metal)


BEIGE = plain("#e2d6b6")
PUTTY = plain("#b4a888")
CHARCOAL = plain("#34343c", 0.4)
PAPER = replace(plain("#ecf0ec", 0), glow=0.12)
OLD_PAPER = plain("#dcd4c0", 0)
NICKEL = plain("#c8d2da", 0.8, 0.7)


def part(name: str, sculpt: Callable[..., Relief], *arguments: object, origin: Point = (0, 0),
         hd_scale: int = 3) -> Sprite:
    return sculpted(f"close_up/{name}", sculpt, *arguments, origin=origin, hd_scale=hd_scale)


def oblong(left: float, top: float, right: float, bottom: float) -> list[Point]:
    return [(left, top), (right, top), (right, bottom), (left, bottom)]


def screw(r: Relief, x: float, y: float, radius: float = 3) -> None:
    r.blob(x, y, r.top(x, y), radius, radius, CHROME, depth=radius / 2)
    r.stroke([(x - radius * 0.6, y - radius * 0.3), (x + radius * 0.6, y + radius * 0.3)], 0.45, PRINT)


def small_print(r: Relief, left: float, right: float, rows: range, opacity: float = 0.4) -> None:
    dice = Random(rows.start)
    for y in rows:
        x, end = left, right - dice.uniform(0, (right - left) / 5)
        while x < end - 6:
            length = min(dice.uniform(7, 26), end - x)
            r.stroke([(x, y), (x + length, y)], 1, PRINT, opacity, gloss=0)
            x += length + 5


def printed_pig(r: Relief, colour: str, paper: str) -> None:
    """A butcher's chart, 64 wide, about the origin."""
    r.spot(-3, 0, 24, 15, colour, gloss=0)
    r.spot(19, -1, 11, 10.5, colour, gloss=0)
    r.fill([(24, -4), (33, -3), (33, 5), (24, 7)], colour, gloss=0)
    r.fill([(13, -8), (17, -18), (23, -8)], colour, gloss=0)
    for x in (-19, -11, 5, 12):
        r.fill([(x - 4, 6), (x + 4, 6), (x + 2.2, 21), (x - 2.2, 21)], colour, gloss=0)
    r.stroke(curve([(-26, -4), (-31, -7), (-30, -11), (-27, -9), (-33, -4)]), 0.9, colour, gloss=0)
    r.spot(23, -3, 1.4, 1.4, paper, gloss=0)
    for x in (-14, -1, 11):
        for y in range(-12, 12, 5):
            r.stroke([(x, y), (x, y + 2)], 0.55, paper, gloss=0)
    for x in range(-12, 10, 5):
        r.stroke([(x, 1), (x + 2, 1)], 0.55, paper, gloss=0)
