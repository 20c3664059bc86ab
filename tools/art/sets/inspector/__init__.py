"""The Inspector: his puppet and portrait, and his seven guns with their icons, shots and tagged ammo."""
from __future__ import annotations

from collections.abc import Iterator

from art.sets.held import ORIGIN, SUFFIXES, held
from art.sets.icons import ICON_SIZE, WEAPON_WIDTH
from art.sets.icons.sketch import fitted
from art.sets.portraits import badge
from art.sprite import Sprite, painted, sculpted

from . import guns, portrait, supplies
from .figure import the_inspector

SLOT_SIZE = (27, 17)
CRATE_SIZE = 38


def sprites() -> Iterator[Sprite]:
    yield from the_inspector.sprites("butcher/the_inspector")
    yield painted("butcher/the_inspector/portrait", badge, portrait.portrait, "#50e078", hd_scale=3)
    for gun in guns.GUNS:
        name = gun.__name__
        for action, suffix in SUFFIXES.items():
            yield sculpted(f"held/{name}{suffix}", held, gun, action, origin=ORIGIN)
        yield sculpted(f"weapon/{name}", supplies.icon, gun, WEAPON_WIDTH, ICON_SIZE)
        yield sculpted(f"weapon/{name}/small", supplies.icon, gun, *SLOT_SIZE)
    for name in supplies.CRATES:
        yield sculpted(f"ammo/{name}", supplies.crate, name, CRATE_SIZE)
    yield sculpted("weapon/bandolier", fitted, supplies.bandolier, WEAPON_WIDTH, ICON_SIZE)
    for shot in supplies.SHOTS:
        yield sculpted(f"fx/{shot.__name__}", supplies.flying, shot)
