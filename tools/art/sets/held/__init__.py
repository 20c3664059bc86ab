"""The sixteen weapons as they are held: side on, pointing along +x, with -y up.

A gun's bore lies on y = 0, over the hands that the game draws at (0, 6) and (15, 5). A tool's handle lies on y = 0,
with the hand at the origin. Each is drawn at rest and in two frames of use.
"""
from __future__ import annotations

from collections.abc import Callable, Iterator

from art.relief import Relief
from art.sets.icons.sketch import Collage, Sketch
from art.sprite import Sprite, sculpted

from . import guns, hand_tools, launchers
from .fittings import Action

ORIGIN = (-22, 6)
SUFFIXES = {Action.REST: "", Action.STRIKE: "/use_0", Action.RECOVER: "/use_1"}


def held(weapon: Callable[[Sketch, Action], None], action: Action) -> Relief:
    relief = Collage(80, 76, seed=21, scale=8, ink=1.1, shadow=0.4)
    with relief.at(*ORIGIN):
        weapon(Sketch(relief), action)
    return relief


def sprites() -> Iterator[Sprite]:
    for weapon in (*guns.WEAPONS, *launchers.WEAPONS, *hand_tools.WEAPONS):
        for action, suffix in SUFFIXES.items():
            yield sculpted(f"held/{weapon.__name__}{suffix}", held, weapon, action, origin=ORIGIN)
