"""Day Shift's buildings: all that is left of a site once its things are gone."""
from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from art.sprite import Baked, Sprite, painted, sculpted
from art.surface import surfaced

from ..rooms import built_in
from . import coverings, equipment, hangings, marks, solids

SHADE_STEP = 5


class Banded(Sprite):
    """Its 1x picture has fewer shades, which cannot be seen and packs much smaller."""

    def bake(self) -> Baked:
        baked = super().bake()
        banded = baked.sd.image.point(lambda level: round(level / SHADE_STEP) * SHADE_STEP)
        return replace(baked, sd=replace(baked.sd, image=banded))


def _coverings() -> Iterator[Sprite]:
    for flooring, (floor, wall) in coverings.BY_FLOORING.items():
        yield surfaced(f"site/floor/{flooring}", floor, origin=(0, 0), scale=coverings.SCALE)
        yield surfaced(f"site/wall/{flooring}", wall, origin=(0, 0), scale=coverings.SCALE)
    yield surfaced("site/wear", coverings.wear, origin=(0, 0), scale=1)
    for view in range(hangings.VIEWS):
        yield built_in(f"site/window_{view}", hangings.window, view)


def _fittings() -> Iterator[Sprite]:
    for support in solids.SUPPORTS:
        yield painted(f"site/solid/{support.__name__}", solids.fading, support, hd_scale=3)
    for solid in solids.OTHERS:
        yield built_in(f"site/solid/{solid.__name__}", solid)
    for hanging in hangings.ALL:
        yield built_in(f"site/hung/{hanging.__name__}", hanging)
    for mark in marks.FLAT:
        yield surfaced(f"site/flat/{mark.__name__}", mark, scale=marks.SCALE)
    for run in marks.RUNS:
        yield surfaced(f"site/run/{run.__name__}", run, scale=marks.SCALE)


def _equipment() -> Iterator[Sprite]:
    for station in equipment.STATIONS:
        yield sculpted(f"site/station/{station.__name__}", station)
    for state, pulled in (("shut", False), ("pulled", True)):
        yield sculpted(f"site/cabinet/{state}", equipment.cabinet, pulled)
    for piece in (equipment.wad, equipment.shredder, equipment.dock, equipment.tube):
        yield sculpted(f"site/{piece.__name__}", piece)


def sprites() -> Iterator[Sprite]:
    for group in (_coverings, _fittings, _equipment):
        yield from (Banded(**vars(sprite)) for sprite in group())
