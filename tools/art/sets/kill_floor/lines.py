"""The halls beyond: line after line of carcasses, going away into red steam."""
from __future__ import annotations

from art.anatomy import chain, curve
from art.materials import BLOOD, STEEL, VOID
from art.relief import Relief

from ..bosses.kit import saw
from ..rooms.dressing import hog_head
from ..rooms.halls import Hall
from ..rooms.model import PLATE, YELLOW, Model, gauge, letter
from ..rooms.set_pieces import stage
from .fittings import GLAZE, OXBLOOD
from .rail import MEATS


def hang(r: Relief, x: float, y: float, z: float, kind: int, scale: float) -> None:
    with r.at(x, y, z, scale=scale):
        chain(r, [(0, 0), (0, 14)], 2, 4, STEEL)
        with r.at(0, 56):
            MEATS[kind % len(MEATS)](r)


def line() -> Model:
    r = stage(240)
    r.box(0, -190, 0, 116, 5, PLATE)
    for index, x in enumerate((-76, 0, 76)):
        hang(r, x, -188, 0, index, 1.6)
    return r


def tiled_arch(r: Relief) -> None:
    r.limb(curve([(-452, 580, 0, 22), (-452, 100, 0, 22), (-400, -90, 0, 20), (-220, -200, 0, 18), (0, -230, 0, 18)]),
           GLAZE, flat=0.3)
    for y in range(120, 580, 70):
        r.box(-452, y, 8, 23, 13, OXBLOOD)
    r.box(-220, -60, 0, 220, 5, PLATE)
    for kind, x in enumerate((-340, -250)):
        hang(r, x, -58, 0, kind, 1.5)


def splitting_saw() -> Model:
    r = stage(241)
    for x in (-96, 96):
        r.box(x, -118, 0, 10, 118, OXBLOOD)
    r.box(0, -226, 4, 108, 11, YELLOW)
    with r.at(0, -62, 0):
        saw(r, 64, 18)
    r.cuboid(0, 30, 0, 190, 30, 40, OXBLOOD, PLATE)
    hang(r, 0, -222, 20, 1, 1.5)
    return r


def blood_tank() -> Model:
    r = stage(242)
    r.drum(0, -30, 0, 150, 78, GLAZE)
    for z in (16, 130):
        r.hoop(0, -30, z, 78, 6, OXBLOOD)
    with r.level(0, -30, 150):
        r.carve(0, 0, 68, 68, 4, BLOOD)
    letter(r, "GRAVY", 0, -50, 100, "#8c1418")
    gauge(r, 48, -12, 12)
    return r


def head_rack() -> Model:
    r = stage(243)
    r.box(0, -104, -4, 104, 104, VOID)
    for row in range(3):
        r.box(0, -8 - row * 68, 20, 108, 5, PLATE)
        for x in (-66, 0, 66):
            with r.at(x, -38 - row * 68, 0, 0.2 * ((row + x) % 3 - 1), 1.6):
                hog_head(r)
    for x in (-106, 106):
        r.box(x, -106, 24, 6, 106, OXBLOOD)
    return r


HALL = Hall("#3c181c", "#140809", "#786060", line, tiled_arch, (splitting_saw, blood_tank, head_rack))
