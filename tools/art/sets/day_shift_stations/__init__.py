"""The six stations seen close to. Their parts are placed by src/view/modes/day_shift/stations/."""
from __future__ import annotations

from collections.abc import Iterator

from art.sprite import Sprite

from . import archive, bag_roll, desk, guillotine, hands, photocopier, spreadsheet, staples


def sprites() -> Iterator[Sprite]:
    for part in (desk, hands, spreadsheet, photocopier, staples, guillotine, bag_roll, archive):
        yield from part.sprites()
