"""The vat house beyond the walls: coppers in rows, under a green haze."""
from __future__ import annotations

from art.anatomy import bone, chain, curve
from art.materials import BRASS, CHROME, IRON, ROPE
from art.relief import Relief

from ..rooms.dressing import skull
from ..rooms.halls import Hall
from ..rooms.model import DARK, Model, around, gauge, letter, stripes, wheel
from ..rooms.set_pieces import FIRE, MOLTEN, stage
from .stuffs import BRIGHT_COPPER, OLD_COPPER, TALLOW, VERDIGRIS, runs


def coppers() -> Model:
    r = stage(550)
    for x in (-58, 58):
        r.lathe(x, 0, curve([(0, 44), (50, 52), (104, 46), (140, 14), (230, 9)], 6), BRIGHT_COPPER)
        r.hoop(x, 0, 70, 52, 3, IRON)
        r.spot(x, -12, 13, 9, FIRE, glow=1)
    return r


def swan_neck(r: Relief) -> None:
    r.limb(curve([(-452, 560, 0, 19), (-452, 60, 0, 19), (-400, -110, 0, 19), (-240, -170, 0, 19), (0, -176, 0, 19)]),
           OLD_COPPER)
    for y in (120, 300):
        r.box(-452, y, 16, 26, 7, BRASS, 2)
    for x, length in ((-300, 70), (-190, 130), (-90, 50)):
        r.limb([(x, -150, 0, 7), (x, -150 + length, 0, 3)], TALLOW)


def great_vat() -> Model:
    r = stage(551)
    r.lathe(0, -20, curve([(0, 74), (40, 92), (110, 96), (150, 88)], 6), BRIGHT_COPPER)
    r.hoop(0, -20, 150, 88, 6, BRASS)
    with r.level(0, -20, 151):
        r.disc(0, 0, 0, 84, MOLTEN)
    r.studs([(x, y - 20, z) for x, y, z in around(96, 96, 12)], 3, BRASS)
    runs(r, -108, ((-44, 34), (-22, 60), (30, 44), (52, 16)), 5)
    letter(r, "No. 9", 0, -34, 50, "#20140c")
    bone(r, (-30, -166), (-58, -216), 90, 6)
    with r.at(26, -180, 90, 0.3, 2.6):
        skull(r)
    return r


def steam_hammer() -> Model:
    r = stage(552)
    for hand in (-1, 1):
        r.plate([(hand * 100, 0), (hand * 56, 0), (hand * 46, -110), (hand * 20, -176), (hand * 56, -186),
                 (hand * 82, -110)], 0, VERDIGRIS, 6)
    r.rod((0, -250, 10, 32), (0, -170, 10, 32), BRIGHT_COPPER, ribs=20)
    r.rod((0, -172, 10, 11), (0, -110, 10, 11), CHROME)
    r.box(0, -100, 20, 40, 20, OLD_COPPER, 4)
    stripes(r, 0, -88, 38, 7, 18)
    r.box(0, -22, 10, 46, 22, DARK, 4)
    r.blob(0, -48, 14, 38, 7, TALLOW, lumpy=0.15)
    gauge(r, 0, -214, 15)
    wheel(r, 74, -96, 14, 19)
    return r


def dipping_wheel() -> Model:
    """Not all that hangs from it is a candle."""
    r = stage(553)
    r.rod((0, -236, -10, 8), (0, 0, -10, 10), IRON)
    r.limb([(-104, -216, 0, 5), (104, -216, 0, 5)], BRASS)
    for x, length in ((-92, 84), (-62, 104), (-30, 76), (92, 96)):
        r.limb([(x, -216, 0, 1.5), (x, -190, 0, 1.5)], ROPE)
        r.limb([(x, -190, 4, 6), (x, -190 + length, 4, 11)], TALLOW)
    chain(r, [(48, -216), (48, -190)], 2, 8)
    r.limb([(48, -188, 4, 7), (48, -140, 4, 17), (48, -112, 4, 19)], TALLOW)
    with r.at(48, -88, 14, 3.14, 1.8):
        skull(r)
    r.cuboid(0, 20, 0, 210, 30, 52, OLD_COPPER, MOLTEN, 3)
    return r


HALL = Hall("#14382e", "#061410", "#747060", coppers, swan_neck, (great_vat, steam_hammer, dipping_wheel))
