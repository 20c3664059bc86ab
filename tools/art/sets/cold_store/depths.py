"""The back of the freezer: racks without end, and what has been left on them."""
from __future__ import annotations

from math import pi

from art.anatomy import bone, curve, spike
from art.materials import BONE, IRON, RUBBER, STEEL
from art.relief import Relief

from ..rooms.dressing import hog_head
from ..rooms.halls import Hall
from ..rooms.model import DARK, PLATE, YELLOW, Model, letter, wheel
from ..rooms.set_pieces import stage
from .fittings import CABINET, PARKA, TANK, encased, fish
from .frost import DEAL, ICE, SNOW, icicles, snow_cap


def racks() -> Model:
    r = stage(250)
    for level, y in enumerate((-8, -84, -160)):
        for index, x in enumerate((-76, -26, 28, 78)):
            if (index + level) % 4 != 3:
                r.box(x, y - 30, 0, 21, 25, (DEAL, ICE)[(index + level) % 2], 3)
        r.box(0, y, 8, 116, 4, PARKA)
        icicles(r, -110, 110, y + 3, 9, 34, 11)
    for x in (-112, 112):
        r.box(x, -115, 12, 4, 115, TANK)
    return r


def vault(r: Relief) -> None:
    r.limb(curve([(-452, 560, 0, 22), (-452, 40, 0, 20), (-360, -110, 0, 20), (0, -170, 0, 20)]), SNOW)
    for index, x in enumerate(range(-390, 0, 30)):
        spike(r, x, -165 + (x / 390) ** 4 * 80, 4, 50 + index * 47 % 90, pi / 2, 11, ICE)


def whale() -> Model:
    """In a block, with its ticket still on."""
    r = stage(251)
    r.box(0, -106, -8, 104, 106, ICE.tinted("#5890c0", "#386898"), 10, 10)
    spine = curve([(40, -60, 0, 5), (-10, -100, 0, 5), (-50, -140, 0, 4), (-60, -180, 0, 3)], 4)
    r.limb(spine, BONE, ribs=8)
    for x, y, _, _ in spine[1:9]:
        r.limb(curve([(x, y, 2, 3), (x - 28, y + 12, 2, 2.6), (x - 32, y + 42, 2, 1)]), BONE)
    r.blob(54, -52, 2, 40, 22, BONE, depth=8, angle=0.5)
    r.spot(44, -60, 8, 8, "#101828")
    for lean in (-2.6, -0.7):
        spike(r, -60, -180, 2, 32, lean, 8)
    with r.at(0, -106):
        encased(r, 104, 106)
    r.box(56, -168, 14, 34, 17, YELLOW, angle=0.2)
    letter(r, "FRIDAY", 56, -168, 50, "#281c18")
    return r


def forklift() -> Model:
    """Its driver is still at the wheel."""
    r = stage(252)
    r.box(-30, -58, 0, 62, 30, YELLOW, 4, 10)
    r.limb([(-76, -84, 0, 4), (-70, -176, 0, 4), (10, -176, 0, 4), (28, -84, 0, 4)], DARK)
    r.blob(-36, -104, 2, 22, 24, PARKA)
    with r.at(-32, -138, 10, 0.15, 1.3):
        hog_head(r)
    r.box(42, -120, 4, 6, 104, IRON)
    r.box(76, -132, 4, 34, 4, STEEL)
    r.box(80, -166, 2, 28, 30, ICE, 4, 4)
    bone(r, (66, -152), (94, -180), 6, 4)
    for x in (-62, 8):
        r.disc(x, -26, 6, 24, RUBBER)
        wheel(r, x, -26, 8, 13, PLATE)
    icicles(r, -68, 8, -174, 22, 40, 10)
    snow_cap(r, 48, -182, 24, 8, -30)
    return r


def compressor() -> Model:
    r = stage(253)
    r.cuboid(0, 10, 0, 196, 40, 170, CABINET, corner=6)
    with r.front(0, 14, 96):
        r.disc(0, 0, 1, 68, DARK)
        for blade in range(6):
            with r.at(0, 0, 3, blade * pi / 3):
                r.blob(34, 0, 0, 30, 14, STEEL, depth=3, angle=0.3)
        r.ring(0, 0, 8, 68, 4, TANK)
        with r.at(36, -40, 10, 0.5, 2.2):
            fish(r)
    icicles(r, -92, 92, -164, 130, 50, 12)
    snow_cap(r, 98, -176, 130, 11)
    return r


HALL = Hall("#183850", "#081420", "#486888", racks, vault, (whale, forklift, compressor))
