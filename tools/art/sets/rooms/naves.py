"""What a hall repeats into the distance: a row of things on its floor, and the left half of the arch over them.

An arch is sculpted about the vanishing point, at the size of the nearest one.
"""
from __future__ import annotations

from math import cos, pi, sin
from random import Random

from art.anatomy import chain, curve, hook, spike
from art.materials import BONE, GUT, IRON, MUSCLE, STEEL
from art.relief import Relief

from .dressing import hog_body, side_body
from .model import BRICK, PLATE, Model, wheel
from .set_pieces import FIRE, ICE, MOLTEN, girder, stage


def carcass_row() -> Model:
    r = stage(72)
    girder(r, -104, 0, 190)
    r.cuboid(0, 4, 180, 230, 8, 8, PLATE)
    for index, x in enumerate((-66, -22, 22, 66)):
        chain(r, [(x, -178), (x, -150)], 90, 6)
        with r.at(x, -112 + index % 3 * 5, 70, scale=1.75):
            (hog_body if index % 2 else side_body)(r)
    return r


def silos() -> Model:
    r = stage(73)
    r.pipe([(-114, -20, 120), (114, -20, 120)], 7, PLATE, 30)
    for x, top, radius in ((-54, 200, 38), (48, 150, 46)):
        r.lathe(x, 0, curve([(10, radius), (top / 2, radius), (top, radius), (top + 22, radius * 0.6), (top + 27, 4)]),
                PLATE)
        for z in range(40, top, 46):
            r.hoop(x, 0, z, radius, 2.4, IRON)
        for offset in (-14, 0, 14):
            r.spot(x + offset, -top + 56, 3.4, 6, FIRE, glow=1)
    return r


def chimneys() -> Model:
    r = stage(74)
    for x, top in ((-60, 236), (10, 170), (70, 206)):
        r.lathe(x, -20, [(0, 24), (top, 14)], BRICK)
        r.drum(x, -20, top - 8, top, 17, IRON)
        with r.level(x, -20, top + 1):
            r.disc(0, 0, 0, 12, MOLTEN)
    r.cuboid(0, 20, 0, 200, 30, 84, BRICK)
    with r.front(0, 22, 56):
        for x in range(-72, 73, 36):
            r.stroke([(x, -6), (x, 10)], 8, FIRE, glow=1)
    return r


def fronds() -> Model:
    r, dice = stage(75), Random(5)
    for x in range(-96, 97, 21):
        top, sway = dice.uniform(70, 190), dice.uniform(-14, 14)
        r.limb(curve([(x, 0, 0, 13), (x + sway, -top * 0.4, 0, 7), (x - sway, -top * 0.8, 0, 6),
                      (x, -top, 0, 11)]), GUT)
    return r


def truss(r: Relief) -> None:
    for x in (-462, -432):
        r.box(x, 160, 4, 5, 420, PLATE)
    r.limb([(-447 + 13 * (-1) ** step, -250 + step * 30, 0, 2.6) for step in range(28)], PLATE)
    r.limb([(-432, -10, 0, 6), (-320, -130, 0, 6)], PLATE)
    r.box(-230, -140, 6, 236, 11, PLATE)
    dice = Random(6)
    for x in range(-450, 0, 11):
        spike(r, x, -131, 8, 10 + 52 * dice.random() ** 3, pi / 2, 4, ICE)
    for x, drop in ((-388, 20), (-250, -50), (-110, -70)):
        chain(r, [(x, -130), (x, drop)], 10, 9, STEEL)
        hook(r, x, drop, 10, 44, pi / 2)


def steam_main(r: Relief) -> None:
    for x, top, radius in ((-452, -150, 19), (-412, -112, 9)):
        bend = [(x + 70 - 70 * cos(step * pi / 12), top + 70 - 70 * sin(step * pi / 12)) for step in range(7)]
        r.limb([(px, py, 0, radius) for px, py in ((x, 580), *bend, (8, top))], PLATE)
        for y in range(-40, 560, 130):
            r.box(x, y + radius * 2, radius, radius + 5, 6, IRON, 2)
        for px in (-340, -200, -60):
            r.box(px, top, radius, 6, radius + 5, IRON, 2)
    wheel(r, -452, 70, 26, 26, IRON)
    r.blob(-270, -88, 4, 7, 9, MOLTEN)
    r.blob(-270, -99, 12, 17, 7, IRON)


def brick_arch(r: Relief) -> None:
    for row, y in enumerate(range(90, 580, 24)):
        for x, half in ((-464, 18), (-434, 11)) if row % 2 else ((-471, 11), (-441, 18)):
            r.box(x, y, 0, half, 11.6, BRICK, 2)
    for stone in range(24):
        turn = (stone + 0.5) * pi / 47
        r.box(-452 * cos(turn), 70 - 220 * sin(turn), stone % 2, 29, 8.5 + 6 * sin(turn), BRICK, 2, angle=turn)
    r.box(-452, 74, 6, 38, 9, IRON, 2)
    r.stroke([(-452, 150), (-452, 180)], 7, FIRE, glow=1)


def great_rib(r: Relief) -> None:
    r.limb(curve([(0, -150, 0, 15), (-130, -186, 0, 17), (-320, -120, 0, 21), (-440, 70, 0, 24), (-446, 290, 0, 21),
                  (-340, 470, 0, 15), (-170, 540, 0, 6)], 10), BONE)
    for x, y, length in ((-150, -176, 130), (-300, -120, 90), (-372, -40, 150)):
        r.limb(curve([(x, y, -9, 12), (x + 6, y + length * 0.3, -9, 3), (x + 7, y + length * 0.8, -9, 1.6),
                      (x + 7, y + length, -9, 4.4)]), MUSCLE)
    r.blob(0, -150, 10, 42, 30, BONE, 3, lumpy=0.1)
