"""What an elite wears for each kind of affix. All fit a hit radius of 26, about the origin, and face right."""
from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import replace
from math import pi, tau

from art.anatomy import curve, spike
from art.fields import polar
from art.figure.parts import BLADE, GILT, HIDE, IVORY, cloth
from art.figure.rig import INK
from art.materials import BILE, BONE, BRASS, EMBER, ENAMEL, FAT, MEAT, WOOD, Material
from art.relief import Relief
from art.sets.rooms.model import letter
from art.sprite import Sprite, sculpted

CHINA = Material("#e4ecf4", "#b8c8dc", 1, 0.0, glow=0.25)
CARD = replace(cloth("#ece0c0", "#d8c8a0"), glow=0.3)
DAYGLO = Material("#fff040", "#f8d020", 0.2, 0.0, glow=0.6)
PLUMAGE = Material("#b8f4ec", "#60c0c8", 0.2, 0.03, glow=0.3)
HELMET = Material("#ffd030", "#e89c10", 0.9, 0.0, glow=0.3)
QUILL = replace(IVORY.tinted("#f0dcb8", "#c09868"), glow=0.35)
HOT_QUILL = EMBER.tinted("#ff6030", "#e02010")
RED = "#c81820"

Trapping = Callable[[Relief], None]
Piece = tuple[Trapping, float, float, float, bool]  # a place, a height, and whether it faces left


def film(r: Relief) -> None:
    outline = curve([polar(36 + 2.5 * (step % 2), step * tau / 11, 0, -6) for step in range(11)], 4, closed=True)
    r.limb([(x, y, 20, 0.8) for x, y in (*outline, outline[0])], replace(PLUMAGE, glow=0.9))
    for start, sweep, reach in ((3.5, 0.9, 30), (3.75, 0.5, 24), (0.3, 0.8, 31), (1.9, 0.4, 29)):
        r.limb([(*polar(reach, start + sweep * step / 6, 0, -6), 21, 0.3 + 0.9 * (0 < step < 6)) for step in range(7)],
               replace(CHINA, glow=1))
    with r.at(14, 17, 24, -0.2):
        r.box(0, 0, 0, 9, 5.5, CARD)
        for x, width in ((-6, 0.5), (-3.6, 0.9), (-1, 0.4), (1, 0.4), (3.4, 0.9), (6, 0.5)):
            r.stroke([(x, -3), (x, 3)], width, INK)


def plate(r: Relief) -> None:
    r.disc(0, 0, 0, 11, CHINA, 2)
    r.carve(0, 0, 6.5, 6.5, 1)
    r.stroke([polar(8.4, step * tau / 24) for step in range(25)], 0.9, "#2858c0", glow=0.3)
    r.splatter(2, 2, 5)


def sticker(r: Relief) -> None:
    r.plate([polar(15 - 4 * (step % 2), step * tau / 24) for step in range(24)], 0, DAYGLO)
    letter(r, "×2", 0, 0, 15, RED)


def wing(r: Relief) -> None:
    """From its root at the origin."""
    for reach, turn, length in ((8, 0.5, 13), (13, 0.2, 17), (18, -0.15, 20), (22, -0.55, 19)):
        with r.at(*polar(reach, -0.75), reach / 10, turn):
            r.blob(length / 2, 0, 0, length / 2 + 2, 3.6, PLUMAGE, depth=2)
    r.limb(curve([(0, 0, 4, 4), (8, -10, 4, 4.4), (18, -16, 4, 3.2)]), PLUMAGE)


def feather(r: Relief) -> None:
    r.blob(1, 0, 0, 7, 2.6, PLUMAGE, depth=1.5)
    r.limb([(-9, 0, 1, 0.4), (5, 0, 1.5, 0.3)], IVORY)


def _tin(r: Relief) -> None:
    r.blob(0, 0, 1, 6.6, 7.6, ENAMEL.tinted("#ff8420", "#d85810"), depth=5)
    for y in (-6.4, 6.4):
        r.blob(0, y, 4, 5.6, 2.2, BLADE)
    r.spot(0, 0, 2.8, 2.6, "#fff0c0", glow=0.7)


def tins(r: Relief) -> None:
    """A belt of them, swollen."""
    r.limb(curve([(-27, -6, 0, 2.4), (0, 2, 0, 2.6), (27, -6, 0, 2.4)]), HIDE)
    for x, y in ((-21, -3.5), (21, -3.5), (-7.4, 1.4), (7.4, 1.4)):
        with r.at(x, y, 3, -x / 70):
            _tin(r)


def placard(r: Relief) -> None:
    r.rod((0, 26, 0, 1.7), (0, -46, 0, 1.7), replace(WOOD, glow=0.2))
    r.box(0, -32, 3, 19, 11, CARD)
    letter(r, "UNION", 0, -32, 32, RED)


def hard_hat(r: Relief) -> None:
    """It sits on the origin."""
    r.plate(curve([(-11, 3), (-9.5, -5), (0, -10), (9.5, -5), (11, 3)]), 0, HELMET, 6, puff=5)
    r.limb(curve([(1, -10, 4, 1.6), (2.6, -4, 6, 1.8), (3, 2, 5, 1.6)]), HELMET)
    r.limb([(-12, 3.4, 7, 1.7), (16, 3.4, 7, 1.7)], HELMET)


def drip(r: Relief) -> None:
    r.limb([(0, -4, 0, 0.6), (0, 1.5, 0, 3)], BILE)


def tap(r: Relief) -> None:
    """Driven into a body's left side at the origin."""
    brass = replace(BRASS, glow=0.25)
    r.blob(2, 0, 0, 4.4, 7.5, BILE, lumpy=0.12)
    r.limb(curve([(1, 0, 3, 3.6), (-9, 0, 3, 3.4), (-13.5, 2.5, 3, 3.2), (-14, 8, 3, 3)]), brass)
    r.rod((-14, 7, 4, 4.2), (-14, 9.5, 4, 4.2), GILT)
    r.rod((-7, -2, 3, 1.7), (-7, -9, 3, 1.7), brass)
    r.limb([(-13, -10, 4, 2.4), (-1, -10, 4, 2.4)], replace(ENAMEL, glow=0.3))


def _quills(r: Relief, material: Material, bend: float) -> None:
    for step in range(13):
        turn = pi * (0.88 + 1.24 * step / 12)
        spike(r, *polar(18, turn), step % 2, 34 - 7 * (step % 2), turn, 4.4, material, bend)


def quills(r: Relief) -> None:
    _quills(r, QUILL, -0.6)


def quills_raised(r: Relief) -> None:
    _quills(r, HOT_QUILL, 0)


def worn(trapping: Trapping) -> Relief:
    r = Relief(120, ink=0 if trapping is film else 1.1, shadow=0.3)
    trapping(r)
    return r


def _joint(r: Relief) -> None:
    """Stands in for the wearer."""
    r.blob(0, 0, 4, 22, 20, FAT, depth=6, lumpy=0.04)
    r.blob(0, 0, 7, 18, 16, MEAT, depth=4, lumpy=0.05)
    r.disc(1, -2, 12, 5, BONE, 1.5, hole=2)


def emblem(*pieces: Piece) -> Relief:
    r = Relief(96, ink=0.9, shadow=0.3)
    with r.at(scale=0.78):
        _joint(r)
        for trapping, x, y, z, faces_left in pieces:
            with r.at(x, y, z, stretch=(-1 if faces_left else 1, 1)):
                trapping(r)
    return r


EMBLEMS: dict[str, list[Piece]] = {
    "wrap": [(film, 0, 5, 0, False)],
    "plates": [(plate, *polar(31, turn + side), 14 + 3 * turn, False) for side in (0, pi) for turn in (0.1, 0.7, 1.3)],
    "twin": [(_joint, 20, -14, -12, False), (sticker, -14, 12, 16, False)],
    "blink": [(wing, 8, -4, -6, False), (wing, -8, -4, -6, True)],
    "burst": [(tins, 0, 11, 14, False)],
    "ward": [(placard, 14, -4, -8, False), (hard_hat, -6, -15, 14, False)],
    "trail": [(tap, -16, 0, 12, False), (drip, -30, 19, 0, False), (drip, -30, 30, 0, False)],
    "spite": [(quills_raised, 0, 3, -6, False)],
}


def sprites() -> Iterator[Sprite]:
    for trapping in (film, plate, sticker, wing, feather, tins, placard, hard_hat, drip, tap, quills, quills_raised):
        yield sculpted(f"affix/{trapping.__name__}", worn, trapping, hd_scale=3)
    for kind, pieces in EMBLEMS.items():
        yield sculpted(f"affix/emblem/{kind}", emblem, *pieces, hd_scale=3)
