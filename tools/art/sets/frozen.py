"""The ice on a frozen or glazed enemy. It is met beyond the Cold Store, so it is not loaded with that zone."""
from __future__ import annotations

from collections.abc import Iterator

from art.sprite import Sprite, sculpted
from art.surface import surfaced

from .cold_store import clear_ice, frost


def sprites() -> Iterator[Sprite]:
    yield surfaced("ice/block", clear_ice.block, 1, scale=clear_ice.SCALE)
    yield surfaced("ice/shell", clear_ice.shell, scale=clear_ice.SCALE)
    for index in range(3):
        yield sculpted(f"ice/splinter_{index}", frost.splinter, index, hd_scale=3)
