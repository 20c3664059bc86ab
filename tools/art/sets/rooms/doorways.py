"""Doors, each made for the wall that it is in. The origin is the middle of the threshold."""
from __future__ import annotations

from dataclasses import replace
from math import cos, pi, sin
from random import Random

from art.anatomy import spike
from art.materials import BRASS, ENAMEL, IRON, STEEL, VOID, Material

from .dressing import skull
from .model import DARK, PLATE, Model, letter, stripes

FINISHES = {"plain": PLATE, "brass": replace(BRASS, metal=0.35),
            "boss": replace(ENAMEL, light="#a82828", dark="#601418", gloss=0.4)}
OPENINGS = {"low": 46, "tall": 66}
RUBBLE = Material("#988c80", "#5c544c", 0.05, 0.12, 2)


def lamp_socket(r: Model, y: float) -> None:
    r.disc(0, y, 2, 5.6, DARK)
    r.blob(0, y, 2.5, 3.8, 3.8, VOID.tinted("#585050", "#383030"))


def north_frame(finish: str, opening: int) -> Model:
    """Its lamps are 52 to each side and 34 up."""
    r, body = Model(148, 100, 20), FINISHES[finish]
    for _ in r.mirrored(across_x=True):
        r.cuboid(52, 4, 0, 16, 4, opening, body)
        r.cuboid(52, 7, 0, 19, 7, 7, DARK)
        with r.front(52, 5, 0):
            if finish == "plain":
                stripes(r, 0, -19, 6, 9)
            else:
                for x in (-3.5, 0, 3.5):
                    r.groove([(x, -12), (x, -27)], 1, 0.8)
            lamp_socket(r, -37)
    r.cuboid(0, 7, opening + 4, 126, 6, 10, body)
    r.studs([(x, 7, opening + 9) for x in range(-56, 57, 14)], 1.2)
    if finish == "boss":
        with r.upright(0, 10, opening + 7):
            for _ in r.mirrored(across_x=True):
                for x, length in ((5, 8), (15, 9), (25, 11), (37, 22)):
                    spike(r, x, 0, 0, length, pi / 2, 4.2, bend=0.25)
                spike(r, 58, -2, 0, 17, -0.3, 4.6, bend=-1.3)
    return r


def shutter() -> Model:
    r = Model(92, 72, 21)
    for z in range(10, 68, 6):
        r.rod((-45, -z - 3, 0, 3.3), (45, -z - 3, 0, 3.3), replace(PLATE, light="#5c6870", dark="#444c56", gloss=0.1))
    letter(r, "NO EXIT", 0, -26, 52, "#fff4dc")
    r.splatter(34, -16, 12, amount=0.45)
    r.box(0, -5, 3, 45, 5, PLATE)
    stripes(r, 0, -5, 44, 4)
    return r


def gatepost(finish: str) -> Model:
    """One of the two that flank a door in a side wall or the south one. Its lamp is 24 up."""
    r, body = Model(36, 64, 22), FINISHES[finish]
    r.cuboid(0, 0, 0, 22, 18, 34, body)
    r.cuboid(0, 2, 0, 25, 3, 5, DARK)
    r.cuboid(0, 2, 34, 26, 20, 3, body)
    with r.front(0, 1, 0):
        if finish == "plain":
            stripes(r, 0, -11.5, 9.5, 4.5)
        lamp_socket(r, -24)
    if finish == "boss":
        with r.upright(0, -3, 45, 1.1):
            skull(r)
    elif finish == "brass":
        r.blob(*r.seen(0, -6, 43), 6, 6, BRASS)
    else:
        r.studs([(x, y, 37) for x in (-8, 8) for y in (-2, -14)], 1.3)
    return r


def south_gate() -> Model:
    """Seen from outside. It parts in the middle."""
    r = Model(92, 44, 23)
    r.cuboid(0, 0, 0, 88, 16, 24, PLATE)
    with r.level(0, -8, 24):
        stripes(r, 0, 0, 43, 6.5)
    with r.front(0, 1, 12):
        for _ in r.mirrored(across_x=True):
            for x in (9, 19, 29, 39):
                r.box(x - 1.5, 0, 0, 3.2, 8.5, DARK, corner=2)
    r.stroke([(0, 0), (0, -35)], 0.7, "#100c0c")
    return r


def side_gate() -> Model:
    """In the west wall, with its face to the room. It parts in the middle."""
    r = Model(84, 64, 24)
    with r.at(tilt=(-0.7, 0)):
        r.plate([(-3, -44), (-3, 50), (-20, 36), (-20, -58)], 0, PLATE)
        for y in range(-36, 46, 12):
            r.plate([(-6, y - 3.5), (-6, y + 3.5), (-17, y - 5.5), (-17, y - 12.5)], 1, DARK)
    r.box(-27, -11, 16, 7.5, 47, PLATE)
    stripes(r, -27, -11, 6, 46)
    return r


def rubble(r: Model, dice: Random, x: float, y: float) -> None:
    size = dice.uniform(3, 6)
    with r.at(x, y, dice.uniform(0, 5) + y * 0.1 + 10, dice.uniform(-0.5, 0.5)):
        r.cuboid(0, 0, 0, size * 2, size * 1.2, size, RUBBLE)


def north_breach() -> Model:
    r, dice = Model(132, 68, 25), Random(2)
    arch = [(46 * cos(turn) + dice.uniform(-3, 3), -50 * sin(turn) ** 0.6 + dice.uniform(-2, 2))
            for turn in (pi * step / 17.01 for step in range(18))]
    r.plate([(46, 1), *arch, (-46, 1)], 0, VOID)
    r.spot(0, 4, 42, 26, "#28384c", 0.9, 1, 0)
    for x, y in arch:
        rubble(r, dice, x, y + 3)
    for _ in range(12):
        rubble(r, dice, dice.choice((-1, 1)) * dice.uniform(36, 56), dice.uniform(-4, 9))
    return r


def rubble_heap() -> Model:
    """Stands for a gatepost where a wall was broken through."""
    r, dice = Model(52, 44, 26), Random(4)
    for _ in range(26):
        y = dice.uniform(-24, 0)
        rubble(r, dice, dice.uniform(-1, 1) * (17 + y * 0.35), y)
    r.pipe([(4, 20, 30), (9, 20, 44), (15, 20, 46)], 0.9, IRON)
    r.pipe([(-6, 20, 30), (-10, 20, 42)], 0.9, STEEL)
    return r
