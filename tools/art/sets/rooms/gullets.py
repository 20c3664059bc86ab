"""The doors of a room of flesh: mouths, which bite shut. They have the sizes and origins of the steel ones."""
from __future__ import annotations

from dataclasses import replace
from math import atan2, pi

from art.anatomy import Path, curve, spaced, spike
from art.materials import BONE, BRASS, GULLET, MUSCLE, TOOTH, Material

from .doorways import CROWN, SIDE_LAMP, arch, darken_outward, darken_southward, lying
from .dressing import skull
from .model import Model

LIP = Material("#a85048", "#803434", 0.7, 0.025, 6, flesh=0.6)
FINISHES = {"plain": (LIP, TOOTH), "brass": (LIP.tinted("#c89840", "#a07030"), replace(BRASS, metal=0.3, glow=0.15)),
            "boss": (MUSCLE.tinted("#801820", "#400c14"), TOOTH)}
THROAT = replace(LIP, light="#985848", dark="#804440", gloss=0.3)
IVORY = TOOTH.tinted("#c4b490", "#a08c68")


def gland(r: Model, x: float, y: float, lip: Material) -> None:
    """Where a lamp's colour shines."""
    r.blob(x, y, 12, 7.5, 7.5, lip, 2, depth=4)
    r.blob(x, y, 15, 5.4, 5.4, GULLET.tinted("#383028", "#201814"))


def lips(r: Model, path: Path, lip: Material, girth: float) -> None:
    r.limb([(x, y, 4, girth) for x, y in path], lip, ribs=15)


def north_frame(finish: str, opening: int) -> Model:
    r, (lip, tooth) = Model(148, 100, 27), FINISHES[finish]
    half = [(55, 0), (52, -opening * 0.45), (47, -opening + 2), (26, -opening - 4)]
    path = curve([*half, (0, -opening - 4), *((-x, y) for x, y in reversed(half))], 6)
    for _ in r.mirrored(across_x=True):
        for x, length in ((7, 13), (20, 13), (33, 21)):
            spike(r, x, -opening + 1, 2, length, pi / 2 + x / 200, 5, tooth)
        if finish == "boss":
            spike(r, 52, -opening + 2, 0, 22, -0.5, 6, BONE, -1)
        r.blob(55, 1, 2, 13, 7, lip, lumpy=0.15)
    lips(r, path, lip, 10)
    for x in (-52, 52):
        gland(r, x, -34, lip)
    return r


def shutter() -> Model:
    r = Model(92, 72, 28)
    r.box(0, -36, -2, 45, 34, GULLET)
    for y in (-64, -54, -44):
        r.limb([(-39, y, 2, 6), (39, y, 2, 6)], THROAT, ribs=12)
    for x in range(-36, 37, 12):
        r.limb([(x, -42, 1, 6), (x, -28, 1, 5.8), (x, -17, 1, 2.4)], IVORY, flat=0.6)
    for x in range(-42, 43, 12):
        r.limb([(x, -6, 1, 5.6), (x, -12, 1, 4.6), (x, -22, 1, 1.2)], IVORY, flat=0.6)
    r.limb([(-42, -3, 5, 3.6), (42, -3, 5, 3.6)], LIP, ribs=12)
    return r


def side_frame(finish: str) -> Model:
    r, (lip, tooth) = Model(112, 84, 29), FINISHES[finish]
    path = arch(51, CROWN + 6)
    for x, y, _ in list(spaced(arch(46, CROWN + 1), 14))[1:-1]:
        spike(r, x, y, 2, 12, atan2(-y * 0.5, 14 - x), 3.8, tooth)
    lips(r, path, lip, 8)
    for hand in (-1, 1):
        r.blob(*lying(hand * 53, 0), 2, 7, 11, lip, 3, lumpy=0.15)
        if finish == "boss":
            spike(r, *lying(hand * 50, 26), 12, 22, hand * 1.9, 5, BONE, -hand * 0.9)
        gland(r, *lying(hand * SIDE_LAMP[0], SIDE_LAMP[1]), lip)
    return r


def side_recess() -> Model:
    r = Model(112, 84, 30, ink=0)
    r.plate(arch(50, CROWN + 5), -12, GULLET)
    for ring in range(4):
        half, up = 41 - ring * 6, ring * 8
        sag = [lying(-half, up + 7), lying(-half / 2, up + 1), lying(half / 2, up + 1), lying(half, up + 7)]
        r.limb([(x, y, -ring * 2, 4) for x, y in curve(sag)], THROAT, flat=0.6)
    darken_outward(r)
    return r


def side_gate() -> Model:
    r = Model(112, 84, 31)
    for along in range(-35, 36, 14):
        r.limb([(*lying(along, CROWN - abs(along) / 6), 1, 6.4), (*lying(along, 22), 1, 5.4),
                (*lying(along, 9), 1, 1)], IVORY, flat=0.6)
    for along in range(-28, 29, 14):
        r.limb([(*lying(along, 3), 1, 5), (*lying(along, 17), 1, 1)], IVORY, flat=0.6)
    r.limb([(*lying(along, 0), 4, 3.4) for along in (-46, 46)], LIP, ribs=14)
    return r


def gatepost(finish: str) -> Model:
    r, (lip, tooth) = Model(44, 64, 32), FINISHES[finish]
    if finish == "boss":
        with r.upright(0, 0, 42, 1.1):
            skull(r)
    else:
        spike(r, -1, -32, 2, 25, -pi / 2 - 0.25, 7, tooth, 0.9)
    r.limb([(0, -8, 0, 12), (-1, -18, 0, 11), (0, -29, 2, 10)], lip, ribs=8)
    gland(r, 0, -23, lip)
    return r


def south_recess() -> Model:
    """The rings of a throat, which go down like steps."""
    r = Model(100, 56, 33, ink=0)
    r.box(0, 24, -12, 46, 24, GULLET)
    for ring in range(5):
        half, y = 42 - ring * 3, ring * 9 + 1
        sag = [(-half, y + 7), (-half / 2, y + 1), (half / 2, y + 1), (half, y + 7)]
        r.limb([(x, down, -ring * 2, 4.2) for x, down in curve(sag)], THROAT, flat=0.6)
    darken_southward(r)
    return r


def south_gate() -> Model:
    r = Model(96, 44, 34)
    for x in range(-36, 37, 12):
        spike(r, x, -5, 0, 23 + abs(x) / 6, -pi / 2, 5.6, IVORY, -x / 90)
    r.limb([(-42, -3, 4, 4), (42, -3, 4, 4)], LIP, ribs=12)
    return r
