"""Doors, each made for the wall that it is in. The origin is the middle of the threshold."""
from __future__ import annotations

from dataclasses import replace
from math import copysign, cos, pi, sin
from random import Random

from art.anatomy import spike
from art.fields import Point, ramp
from art.materials import BRASS, ENAMEL, IRON, STEEL, VOID, Material

from .dressing import skull
from .model import DARK, PLATE, SOOT, Model, letter, stripes

FINISHES = {"plain": PLATE, "brass": replace(BRASS, metal=0.35),
            "boss": replace(ENAMEL, light="#a82828", dark="#601418", gloss=0.4)}
OPENINGS = {"low": 46, "tall": 66}
TREAD = Material("#8c8478", "#787064", 0.05, 0.05, 3, stain="#5c2018", stained=0.1)
BAR = replace(PLATE, light="#98a0a4", dark="#6c747c", stained=0.05)
SHEAR = 0.3  # how far up the picture a side door's head is, for each pixel that it leans out
CROWN = 35
ARCH_STEPS = 18
SIDE_LAMP = (52, 4)  # along and up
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
    r.box(0, -25, 4, 35, 9, DARK, corner=1.5)
    letter(r, "KEEP CLEAR", 0, -25, 60, "#e8dcc0")
    r.splatter(38, -13, 8, amount=0.45)
    r.box(0, -5, 3, 45, 5, PLATE)
    stripes(r, 0, -5, 44, 4)
    return r


def lying(along: float, up: float) -> Point:
    """A point of the west wall's face, which leans away from the floor."""
    return -up, along - up * SHEAR


def arch(half_width: float, height: float) -> list[Point]:
    """On the west wall's face, from its north foot to its south one."""
    turns = (pi * step / ARCH_STEPS for step in range(ARCH_STEPS + 1))
    return [lying(-half_width * copysign(abs(cos(turn)) ** 0.7, cos(turn)), height * abs(sin(turn)) ** 0.7)
            for turn in turns]


def darken_outward(r: Model) -> None:
    patch = r.patch([(0, 0)], 56, 84)
    r.paint(patch, ramp(-4, -CROWN - 2, patch.x - abs(patch.y + 4) * 0.12) * 0.97, "#040204", 0)


def darken_southward(r: Model) -> None:
    patch = r.patch([(0, 0)], 50, 56)
    r.paint(patch, ramp(4, 54, patch.y + abs(patch.x) * 0.15) * 0.96, "#040204", 0)


def side_frame(finish: str) -> Model:
    """An arch in the west wall."""
    r, body = Model(112, 84, 22), FINISHES[finish]
    inner, outer = arch(43, CROWN), arch(59, CROWN + 12)
    r.plate([*outer, *reversed(inner)], 0, DARK)
    joints = (0, 1, 3, 5, 7, 9, 11, 13, 15, 17, ARCH_STEPS)
    for stone, (first, last) in enumerate(zip(joints, joints[1:])):
        outline = [*outer[first:last + 1], *reversed(inner[first:last + 1])]
        r.plate(outline, 2 + stone % 2, body, 1.6)
        if finish == "plain" and stone in (1, 8):
            r.fill(outline, "#d8a828", 0.9)
            r.stroke([outer[first], inner[last]], 2.2, SOOT)
    for hand in (-1, 1):
        r.box(*lying(hand * 52, 3), 5, 7, 10.5, body, 2, 2)
        if finish == "boss":
            spike(r, *lying(hand * 50, 26), 6, 22, hand * 1.9, 5, bend=-hand * 0.9)
            for along in (8, 22, 34):
                spike(r, *lying(hand * along, CROWN + 2 - along**2 / 170), 6, 11, -hand * along / 60, 3.6)
        with r.at(*lying(hand * SIDE_LAMP[0], SIDE_LAMP[1]), 6):
            lamp_socket(r, 0)
    return r


def side_recess() -> Model:
    """Steps that lead away under the arch, beside the face of its far jamb."""
    r = Model(112, 84, 23, ink=0)
    r.plate(arch(50, CROWN + 5), -12, VOID)
    for step in range(5):
        near, half = step * 7.5 - 4, 43 - step * 3.6
        r.plate([lying(-half, near), lying(half, near), lying(half - 3, near + 6.6), lying(3 - half, near + 6.6)],
                -step * 2, TREAD, 1.2)
    r.plate([lying(-48, 0), lying(-43, -1), lying(-25, 33), lying(-36, 30)], 1, DARK)
    darken_outward(r)
    return r


def side_gate() -> Model:
    """A portcullis, through which the way on shows."""
    r = Model(112, 84, 24)
    for along in range(-32, 33, 16):
        r.limb([(*lying(along * 0.9, CROWN + 3), 0, 2.2), (*lying(along, 6), 0, 2.6), (*lying(along, -2), 0, 0.6)], BAR)
    r.limb([(*lying(along, 16), 2, 2.4) for along in (-43, 43)], BAR, flat=0.5)
    return r


def gatepost(finish: str) -> Model:
    """The end of the south wall beside a door. Its lamp is 23 up."""
    r, body = Model(36, 64, 22), FINISHES[finish]
    r.cuboid(0, 0, 0, 20, 22, 33, body, corner=2)
    r.cuboid(0, 2, 0, 23, 3, 5, DARK)
    patch = r.patch([(0, -16)], 14, 20)
    r.paint(patch, (patch.y > -33) * ramp(-70, 10, patch.y) * 0.7, "#140c1c", 0)
    with r.front(0, 1, 0):
        lamp_socket(r, -24)
    if finish == "boss":
        with r.upright(0, -3, 43, 1.1):
            skull(r)
    else:
        r.blob(*r.seen(0, -9, 38), 5.5, 5.5, body)
    return r


def south_recess() -> Model:
    """Steps that go down and out through the south wall."""
    r = Model(100, 56, 23, ink=0)
    r.box(0, 24, -14, 46, 24, VOID)
    for step in range(5):
        r.box(0, step * 10 + 2, -step * 2, 44 - step * 2, 3.6, TREAD, 1.2)
    darken_southward(r)
    return r


def south_gate() -> Model:
    """Railings that rise from the floor."""
    r = Model(96, 44, 23)
    for x in range(-36, 37, 12):
        r.limb([(x, -2, 0, 2), (x, -24, 0, 2), (x, -32, 0, 0.5)], BAR)
    r.box(0, -20, 2, 44, 1.8, BAR)
    r.box(0, -3, 3, 44, 3.4, PLATE)
    stripes(r, 0, -3, 43, 2.6)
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
