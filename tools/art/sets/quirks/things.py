"""Gadgets and darts. A dart faces +x."""
from __future__ import annotations

from collections.abc import Iterator

from PIL import Image, ImageOps

from art.sets.extra_icons import trades
from art.sets.icons import palette as m
from art.sets.icons import parts as p
from art.sets.icons.sketch import Sketch, Subject, fitted
from art.sprite import Sprite, painted


def pudding(s: Sketch) -> None:
    s.ball(0, 0, 11, m.BRUISE.tinted("#a86078", "#6c384c"))
    for x, y in ((-4, -3), (3, -6), (6, 2), (-2, 5), (1, 0), (-7, 2), (3, 7)):
        s.dot(x, y, 1.2, m.FAT)
    s.tube("-11,0 0,-2 11,0", m.BURLAP, 0.7)
    s.tube("0,-11 -2,0 0,11", m.BURLAP, 0.7)


def carcass(s: Sketch) -> None:
    p.bone(s, 6, 3, 14, 8, 1.4)
    s.puff("-13,0 -8,-8 4,-9 10,-2 8,7 -4,9", m.MEAT)
    p.bands(s, "-7,0 4,-1", 4, 5.6, 0.9, m.BONE)


def banger(s: Sketch) -> None:
    s.tube("8,-3 10,-7 8,-9", m.BURLAP, 0.9)
    s.tube("-10,1,4 -2,5,4.6 7,0,4", m.SAUSAGE)
    s.tube("-2,0 -2,9.6", m.TEAL, 1.2)
    p.star(s, 7, -10, 4.4, 6, m.SPARK)


def bubble(s: Sketch) -> None:
    for x, y, r in ((0, 2, 7), (6, -6, 3), (-5, -7, 2)):
        s.ball(x, y, r, m.ACID)


def peg(s: Sketch) -> None:
    s.tube("0,12,0.6 0,-2,2", m.STEEL)
    s.tube("-6,-3 6,-3", m.TEAL, 2.4)


def chop(s: Sketch) -> None:
    s.disc(0, 3, 14, m.WHITE, ry=7)
    p.bone(s, 4, -1, 11, -6, 1.3)
    s.puff("-10,1 -6,-6 3,-5 7,1 1,5 -6,5", m.SAUSAGE)
    for x in (-5, -1):
        s.line([(x, -3), (x + 3, 3)], m.CLOT)


def bone(s: Sketch) -> None:
    p.bone(s, -9, 4, 9, -4, 2.2)


def weight(s: Sketch) -> None:
    for x, y in ((-13, 3), (0.4, 3), (-6.4, -5)):
        s.box(x, y, x + 12.6, y + 7.6, m.RUST, 1)


def cleaver(s: Sketch) -> None:
    with s.at(turn=90):
        p.cleaver(s)


def blade(s: Sketch) -> None:
    s.slab("-3.4,-2 3.4,-2 3,13 0,20 -3,13", m.EDGE, 2.4)
    s.tube("0,-10 0,-3", m.VIOLET, 1.6)
    s.tube("-7,-1 0,-3 7,-1", m.GOLD, 1.4)


def skewer(s: Sketch) -> None:
    s.tube("-12,0,0.8 6,0,1.2", m.EDGE)
    s.hoop(9, 0, 3, 1.1, m.TEAL)


def _jelly(s: Sketch) -> None:
    s.puff("-9,7 -8,-3 -4,-8 4,-8 8,-3 9,7 0,9", m.SPARK.tinted("#ffd860", "#ffa830"))


def jelly(scale: int) -> Image.Image:
    picture = fitted(_jelly, 24, 24).render(scale)
    picture.putalpha(picture.getchannel("A").point(lambda alpha: alpha * 2 // 3))
    return picture


def tooth(s: Sketch) -> None:
    s.puff("8,0 9,4 5,6 -9,4 -9,4 -2,0 -9,-4 -9,-4 5,-6 9,-4", m.WHITE)


def egg(s: Sketch) -> None:
    s.puff("10,0 6,7 -3,8 -10,3 -7,-6 3,-8", m.WHITE, depth=0.3)
    s.ball(2, 0, 4, m.AMBER)


def coin(s: Sketch) -> None:
    s.disc(0, 0, 8, m.GOLD, ry=6)
    s.hoop(0, 0, 5, 0.6, m.AMBER, ry=3.4)


def razor(s: Sketch) -> None:
    s.box(-10, -5, 10, 5, m.EDGE, 1.6)
    s.line("-6,0 6,0", m.VOID, 1)


def quill(s: Sketch) -> None:
    s.tube("-12,0,1.6 -4,0,2 12,0,0.3", m.BONE)
    s.line("-11,0 -6,0", m.TAN, 2)


def heart(s: Sketch) -> None:
    with s.at(turn=-90):
        p.heart(s, m.ORANGE)


# With the width and the height of each.
GADGETS: dict[str, tuple[Subject, int, int]] = {
    "pudding": (pudding, 38, 38), "carcass": (carcass, 40, 32), "banger": (banger, 30, 28), "bubble": (bubble, 16, 16),
    "peg": (peg, 16, 22), "chop": (chop, 28, 20), "bone": (bone, 28, 22), "weight": (weight, 50, 36),
    "cleaver": (cleaver, 22, 40), "blade": (blade, 28, 54), "skewer": (skewer, 26, 10),
    "bag": (trades.doggy_bag, 26, 30), "tag": (trades.price_tag, 26, 26), "empty": (trades.empty_threat, 38, 38),
}
DARTS = ((tooth, 14, 12), (egg, 20, 18), (coin, 14, 12), (razor, 18, 10), (quill, 22, 8), (heart, 18, 18))


def _turning(scale: int, subject: Subject, width: int, height: int) -> Image.Image:
    """With a clear border, so that its outline stays soft when the game turns it."""
    return ImageOps.expand(fitted(subject, width, height).render(scale), scale)


def thing_sprites() -> Iterator[Sprite]:
    for name, (subject, width, height) in GADGETS.items():
        yield painted(f"gadget/{name}_0", _turning, subject, width, height, crisp=True)
    yield painted("gadget/jelly_0", jelly)
    for subject, width, height in DARTS:
        yield painted(f"dart/{subject.__name__}", _turning, subject, width, height, crisp=True)
