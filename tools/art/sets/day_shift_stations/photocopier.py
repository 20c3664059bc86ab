"""A copier from the front, with bays for five trays that are 30 apart."""
from __future__ import annotations

from collections.abc import Iterator
from random import Random

from art.fields import polar
from art.relief import Relief
from art.sprite import Sprite

from ..rooms.model import letter
from .stationery import BEIGE, CHARCOAL, OLD_PAPER, PAPER, PRINT, PUTTY, oblong, part, plain, screw

SLATE = plain("#848c98")


def copier() -> Relief:
    r = Relief(280, 264)
    r.box(0, 50, 0, 120, 84, BEIGE, 4, 5)
    r.fill(oblong(-104, -29, 104, 123), "#1c181c", gloss=0)
    r.box(0, -97, 1, 122, 7, CHARCOAL, 0.5)
    r.plate([(-108, -126), (108, -126), (128, -109), (128, -101), (-128, -101), (-128, -109)], 4, SLATE, 3)
    r.stroke([(-125, -109), (125, -109)], 0.6, "#c8d0d8")
    r.box(0, -104, 8, 30, 3.4, CHARCOAL, 1.5, 2)
    r.box(0, -64, 6, 132, 30, BEIGE, 6, 7, puff=5)
    r.box(-34, -68, 11.2, 84, 19, CHARCOAL, 1, 4)
    r.fill(oblong(-114, -84, 46, -52), "#a8bc88", gloss=0)
    letter(r, "REPRODUCER 9000", -84, -42, 62, PRINT)
    for index in range(9):
        r.box(61 + index % 3 * 10, -80 + index // 3 * 11, 11.5, 3.8, 4, PUTTY, 1.2, 1)
    r.disc(108, -70, 11.2, 16, PUTTY, 1)
    for _ in r.mirrored(across_x=True):
        for y in (-22, 118):
            screw(r, 112, y, 2.4)
        for y in range(10, 60, 6):
            r.stroke([(109, y), (114, y)], 0.9, "#70684f")
    r.spot(112, 92, 6, 12, "#403028", 0.35, 0.8)
    return r


def button() -> Relief:
    r = Relief(32, 32)
    r.blob(0, 0, 0, 13, 13, plain("#48c058", 0.8), depth=5)
    r.stroke([(0, -6), (6, 0), (0, 6), (-6, 0), (0, -6)], 0.9, "#f0fff0")
    return r


def tray() -> Relief:
    r = Relief(208, 32)
    r.box(0, 0, 0, 101, 13.5, SLATE, 2.5, 3)
    r.box(8, 1, 2.1, 34, 5.5, CHARCOAL, 0.5, 4)
    r.box(8, -3, 4, 35, 2.8, plain("#b4bcc4", 0.5), 2, 2)
    r.box(-76, 0, 2.2, 17, 9.5, OLD_PAPER, 0.5, 1.5)
    for y in (-4, 0, 4):
        r.stroke([(80, y), (90, y)], 0.8, "#484c58")
    return r


def tray_inside() -> Relief:
    r = Relief(208, 36)
    r.plate([(-90, -15), (90, -15), (100, 15), (-100, 15)], 0, CHARCOAL, 2)
    r.plate([(-72, -11), (72, -11), (79, 15), (-79, 15)], 2, OLD_PAPER, 1)
    return r


def corner() -> Relief:
    """Of the sheet that is stuck."""
    r = Relief(18, 14, ink=0.5)
    r.plate([(-6, -3), (6, -3), (2.5, 4.5)], 0, PAPER, 0.5)
    return r


def crumple() -> Relief:
    r, dice = Relief(64, 56), Random(5)
    for index in range(22):
        x, y = polar(dice.uniform(2, 13), dice.uniform(0, 6.3))
        facet = [polar(dice.uniform(8, 13), index + turn * 1.6) for turn in range(4)]
        with r.at(x * 1.2, y, dice.uniform(0, 3), tilt=(dice.uniform(-0.4, 0.4), dice.uniform(-0.4, 0.4))):
            r.plate(facet, 0, PAPER, 0.4)
    r.splatter(6, 4, 10, PRINT, 0.3, 0)
    return r


def catch_tray() -> Relief:
    r = Relief(104, 36)
    r.plate([(-48, -13), (-41, -13), (-37, -3), (49, 1), (49, 15), (20, 8), (-43, 4)], 0, SLATE, 2)
    return r


def sprites() -> Iterator[Sprite]:
    yield part("copier", copier, hd_scale=2)
    yield part("crumple", crumple, hd_scale=2)
    for sculpt in (button, tray, tray_inside, corner, catch_tray):
        yield part(sculpt.__name__, sculpt)
