"""The typing pool beyond the panelling: desks without end, whose clerks died at them."""
from __future__ import annotations

from random import Random

from art.materials import BONE, RUBBER, VOID
from art.relief import Relief

from ..rooms.halls import Hall
from ..rooms.model import Model, letter
from ..rooms.set_pieces import FIRE, stage
from .fittings import GILT, MARBLE, OAK, PAPER, WALNUT, founder, typewriter
from .furniture import CABINET, drawers


def clerk(r: Relief) -> None:
    r.blob(0, 22, 0, 17, 14, RUBBER)
    r.plate([(-5, 9), (5, 9), (0, 26)], 15, PAPER)
    r.blob(0, -2, 6, 10, 10, BONE)
    r.box(0, 8, 10, 5.5, 4, BONE, corner=2)
    for x in (-4.2, 4.2):
        r.carve(x, 0, 3, 3, 2, VOID)
        r.spot(x, 0, 1.5, 1.5, FIRE, glow=1)


def desks() -> Model:
    r = stage(740)
    for x in (-58, 58):
        with r.at(x, -132, 0, x * 0.002, 1.8):
            clerk(r)
        r.box(x, -34, 40, 50, 34, WALNUT, 2)
        r.box(x, -68, 44, 54, 5, OAK, 2)
        with r.at(x, -84, 48, scale=2):
            typewriter(r)
    return r


def colonnade(r: Relief) -> None:
    r.limb([(-452, -80, 0, 24), (-452, 580, 0, 24)], MARBLE)
    r.box(-452, -64, 26, 38, 10, GILT, 3)
    r.box(-240, -100, 4, 260, 24, WALNUT, 4)
    r.limb([(-250, -80, 0, 1.5), (-250, -10, 0, 1.5)], GILT)
    r.plate([(-262, -16), (-238, -16), (-220, 8), (-280, 8)], 4, GILT, 3)
    r.blob(-250, 12, 2, 12, 7, VOID)
    r.spot(-250, 12, 12, 7, FIRE, glow=1)


def statue() -> Model:
    r = stage(741)
    r.cuboid(0, 0, 0, 150, 40, 84, MARBLE, corner=3)
    letter(r, "WASTE NOT", 0, -58, 110, "#302820")
    with r.at(0, -176, 50, scale=4.2):
        founder(r, GILT, WALNUT)
    return r


def records() -> Model:
    r, dice = stage(742), Random(2)
    for x, count in ((-68, 6), (0, 8), (68, 5)):
        r.cuboid(x, 0, 0, 62, 24, count * 29 + 4, CABINET, corner=2)
        with r.at(*r.seen(x, 0, 0), scale=2, tilt=(0, -0.46)):
            drawers(r, 0, 13, tuple(-8 - 14.5 * row for row in range(count, 0, -1))[1:] + (-8,), CABINET)
        y = -29 * dice.randrange(3, count) - 6
        r.box(x, y, 120, 25, 9, VOID)
        for hand in (-8, 8):
            r.spot(x + hand, y, 4, 2.6, FIRE, glow=1)
    return r


def in_tray() -> Model:
    r, dice = stage(743), Random(5)
    for x, count in ((-66, 24), (62, 30), (-4, 13)):
        lean = 0.0
        for layer in range(count):
            lean += dice.uniform(-2.6, 2.6)
            r.cuboid(x + lean, 20 * (count < 20), layer * 7.5, 62, 30, 7, PAPER if layer % 5 else OAK)
    with r.at(-4, -148, 20, 0.2, 1.7):
        clerk(r)
    return r


HALL = Hall("#30281a", "#100c08", "#706850", desks, colonnade, (statue, records, in_tray))
