"""The weapons that cuts make, held and as icons, what they throw, and the seals of the three kinds of recipe."""
from __future__ import annotations

from collections.abc import Callable, Iterator

from art.relief import Relief
from art.sets.held import ORIGIN, SUFFIXES, held
from art.sets.held.fittings import Action
from art.sets.icons import ICON_SIZE, WEAPON_WIDTH
from art.sets.icons.sketch import Sketch, Subject, fitted
from art.sprite import Sprite, sculpted

from . import guns, launchers, ordnance, seals, tools


def _icon(weapon: Callable[[Sketch, Action], None]) -> Relief:
    def centred(s: Sketch) -> None:
        with s.at(-19):
            weapon(s, Action.REST)
    return fitted(centred, WEAPON_WIDTH, ICON_SIZE)


def _fitted(name: str, subject: Subject, width: int, height: int) -> Sprite:
    return sculpted(name, fitted, subject, width, height)


def sprites() -> Iterator[Sprite]:
    for weapon in (*guns.WEAPONS, *launchers.WEAPONS, *tools.WEAPONS):
        yield sculpted(f"weapon/{weapon.__name__}", _icon, weapon)
        for action, suffix in SUFFIXES.items():
            yield sculpted(f"held/{weapon.__name__}{suffix}", held, weapon, action, origin=ORIGIN)
    for thrown, (width, height) in ordnance.SIZES.items():
        yield _fitted(f"fx/cut/{thrown.__name__}", thrown, width, height)
    yield sculpted("fx/cut/bubble", ordnance.bubble)
    for seal in (seals.cut, seals.pairing, seals.family):
        yield _fitted(f"seal/{'set' if seal is seals.family else seal.__name__}", seal, ICON_SIZE, ICON_SIZE)
