"""The lofts beyond the walls: kilns and racks, in blue wood smoke."""
from __future__ import annotations

from art.anatomy import curve
from art.materials import IRON, VOID
from art.relief import Relief

from ..rooms.dressing import hog_head
from ..rooms.halls import Hall
from ..rooms.model import PLATE, Model, letter, wheel
from ..rooms.set_pieces import FIRE, stage
from .fittings import BARK, CURED, FIREBRICK, POLISHED, fish, flame, ham, links


def racks() -> Model:
    r = stage(240)
    for x in (-58, 58):
        r.box(x, -110, 0, 5, 110, BARK)
    for tier, y in enumerate((-206, -140, -74)):
        r.box(0, y, 4, 116, 3.5, BARK)
        for x in range(-96, 97, 32):
            with r.at(x, y, 8, scale=1.9):
                (ham if tier == 1 else fish)(r)
    r.spot(0, 0, 130, 50, FIRE, 0.8, soft=1, glow=1)
    return r


def rafters(r: Relief) -> None:
    r.box(-452, 240, 0, 18, 340, FIREBRICK, 3)
    r.limb(curve([(-452, -20, 0, 15), (-380, -140, 0, 14), (-200, -215, 0, 13), (0, -236, 0, 13)]), FIREBRICK)
    r.box(-230, -110, 4, 250, 7, BARK, 2)
    for index, x in enumerate(range(-370, -20, 58)):
        with r.at(x, -106, 8, scale=2.2):
            if index % 2:
                links(r, 0, 0, 4)
            else:
                ham(r)


def kiln() -> Model:
    r = stage(241)
    r.lathe(0, 0, [(0, 92), (70, 94), (115, 70), (150, 32), (205, 24), (210, 30), (218, 30)], FIREBRICK)
    r.mortar(93, range(0, 67, 11), 0.26, "#402414")
    r.blob(0, -218, 110, 23, 14, VOID, depth=1)
    r.spot(0, -216, 20, 11, FIRE, 0.9, soft=1, glow=1)
    for z, radius in ((66, 94), (112, 73), (156, 31)):
        r.hoop(0, 0, z, radius, 2.6, IRON)
    with r.at(0, -30, 90):
        r.box(0, -6, 0, 32, 36, VOID, corner=26)
        for x, size in ((-15, 2.8), (15, 3), (0, 4.2)):
            flame(r, x, 20, 2, size)
    return r


def hog_roast() -> Model:
    r = stage(242)
    for x in range(-75, 76, 30):
        flame(r, x, -16, 0, 4 + x % 4 * 0.4)
    r.limb([(-112, -130, 20, 4), (112, -130, 20, 4)], PLATE)
    r.blob(14, -130, 20, 72, 46, CURED, depth=26)
    for x in (-14, 56):
        r.limb([(x, -104, 40, 13), (x - 8, -74, 40, 7)], CURED)
    with r.at(-54, -134, 46, 0.2, 2.6):
        hog_head(r)
    for x in (-102, 102):
        r.box(x, -68, 26, 5, 68, IRON)
    wheel(r, 94, -130, 50, 19, POLISHED)
    return r


def great_kipper() -> Model:
    """The works' sign."""
    r = stage(243)
    for x in (-60, 60):
        r.box(x, -90, 0, 5, 90, IRON)
    with r.at(104, -196, 10, 1.5, 8.4):
        fish(r)
    r.box(0, -112, 20, 98, 30, POLISHED, 3, 8)
    letter(r, "IT CURES ALL", 0, -112, 172, "#fff0d0")
    return r


HALL = Hall("#28303c", "#0c0e14", "#6c5c50", racks, rafters, (kiln, hog_roast, great_kipper))
