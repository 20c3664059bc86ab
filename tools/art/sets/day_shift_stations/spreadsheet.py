"""A beige monitor, whose glass is 304 by 180 about its origin, and its keyboard."""
from __future__ import annotations

from collections.abc import Iterator

from art.relief import Relief
from art.sprite import Sprite

from ..rooms.model import letter
from .stationery import BEIGE, CHARCOAL, PRINT, PUTTY, oblong, part, plain


def monitor() -> Relief:
    r = Relief(356, 260, scale=3)
    r.box(0, 118, -10, 84, 9, PUTTY, 4, 6)
    r.box(0, 5, 0, 172, 111, BEIGE, 7, 16, puff=6)
    r.box(0, 0, 6.2, 159, 96, PUTTY, 0.5, 13)
    r.fill([(-156, -93), (156, -93), (148, -86), (-148, -86), (-148, 86), (-156, 93)], "#70684f", 0.7)
    r.box(0, 0, 7, 153, 91, plain("#0c2014", 0), 0.5, 10)
    letter(r, "OFFALTRON 286", -116, 104, 62, PRINT)
    for x in range(-30, 50, 7):
        r.stroke([(x, 101), (x, 107)], 1, "#70684f")
    for x in (96, 112):
        r.disc(x, 104, 7, 4.4, PUTTY, 1.5)
    r.box(140, 104, 7, 9, 4, CHARCOAL, 1, 1.5)
    r.spot(140, 104, 3, 1.8, "#70ff80", glow=1)
    for x, y in ((164, -52), (165, -38), (164, -24)):
        r.spot(x, y, 4, 5.5, "#981820", 0.55, 0.5)
    return r


def keyboard() -> Relief:
    r = Relief(320, 52, scale=3)
    r.plate([(-146, -22), (146, -22), (156, 30), (-156, 30)], 0, BEIGE, 3)
    r.fill([(-140, -16), (140, -16), (149, 30), (-149, 30)], "#585040")
    for row, y in enumerate((-8, 7, 22)):
        pitch = 20 + row * 0.6
        for column in range(14):
            x = (column - 6.5) * pitch
            r.box(x, y, 3 + row, pitch / 2 - 1.2, 6.6, PUTTY if column in (0, 13) else BEIGE, 2.2, 2)
            r.fill(oblong(x - 4, y - 3, x - 1, y), PRINT, 0.6)
    return r


def sprites() -> Iterator[Sprite]:
    yield part("monitor", monitor, hd_scale=2)
    yield part("keyboard", keyboard, hd_scale=2)
