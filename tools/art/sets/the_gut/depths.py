"""The rest of the stomach: a sea of bile under arches of bowel, and the larger things that have gone down."""
from __future__ import annotations

from random import Random

from art.anatomy import curve
from art.materials import BONE, IRON, RUBBER, STEEL, VOID
from art.relief import Relief

from ..rooms.halls import Hall
from ..rooms.model import BRICK, WHITE, YELLOW, Model, letter, wheel
from ..rooms.set_pieces import FIRE, stage
from .fittings import BOWEL, FROND, GLIMMER, SLIME, tuft


def shallows(r: Relief) -> None:
    r.blob(0, -14, 90, 108, 20, SLIME, depth=4, lumpy=0.08)


def thicket() -> Model:
    r = stage(240)
    with r.at(scale=4.6):
        tuft(r, Random(3), 8, 34)
    return r


def coil(r: Relief) -> None:
    r.limb(curve([(-440, 560, 0, 44), (-470, 280, 0, 38), (-400, 40, 0, 36), (-250, -130, 0, 34), (0, -190, 0, 32)], 8),
           BOWEL, ribs=44)
    for x, y, length in ((-330, -30, 90), (-170, -140, 130)):
        r.limb([(x, y, 0, 5), (x, y + length, 0, 2)], SLIME)
        r.blob(x, y + length, 2, 8, 11, GLIMMER)


def sunken_van() -> Model:
    r = stage(241)
    with r.at(-4, -100, 0, -0.75):
        r.box(-24, 0, 0, 66, 42, WHITE, 4, 6)
        r.box(64, 12, 0, 28, 30, WHITE, 4, 12)
        r.box(68, 0, 4, 16, 11, VOID, 1, 4)
        r.spot(89, 26, 5, 7, FIRE, glow=1)
        letter(r, "FRESH MEAT", -20, -12, 104, "#a02020")
        letter(r, "DAILY", -20, 16, 48, "#202020")
        for x in (-50, 58):
            r.disc(x, 44, 6, 19, RUBBER)
            wheel(r, x, 44, 8, 10, STEEL)
    shallows(r)
    return r


def chimney() -> Model:
    """It is being climbed."""
    r = stage(242)
    r.rod((-14, 0, 0, 44), (16, -236, 0, 30), BRICK, ribs=12)
    r.rod((15, -226, 4, 36), (17, -244, 4, 36), IRON)
    for turn in range(3):
        y = -50 - turn * 62
        r.limb(curve([(-52 + turn * 12, y + 14, 20, 13), (0, y, 48, 15), (42, y - 30, 20, 13)], 6), BOWEL, ribs=14)
    shallows(r)
    return r


def raft() -> Model:
    r = stage(243)
    for x in (-66, -22, 22, 66):
        r.blob(x, -36, 96, 23, 20, YELLOW)
    r.box(0, -56, 110, 96, 7, BRICK)
    r.limb([(0, -56, 100, 4), (6, -230, 100, 3)], BONE)
    r.plate(curve([(12, -220), (92, -196), (78, -150), (94, -104), (10, -96), (18, -156)], 3, True), 104, WHITE, 8,
            puff=6)
    letter(r, "HELP", 50, -158, 52, "#a02020")
    r.limb([(4, -200, 100, 2), (-50, -190, 100, 2), (-50, -170, 100, 1)], FROND)
    r.blob(-50, -160, 102, 9, 12, VOID)
    r.spot(-50, -160, 9, 12, FIRE, glow=1)
    shallows(r)
    return r


HALL = Hall("#283010", "#0a1008", "#606850", thicket, coil, (sunken_van, chimney, raft), mist=14)
