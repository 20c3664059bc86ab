"""The ten bosses: the parts of their rigs, their corpses and their portraits."""
from __future__ import annotations

from collections.abc import Iterator

from art.sprite import Sprite

from . import (auger_prime, bone_saw, gore_crown, hook_choir, knife_floor_crawl, plate_father, the_flenser, the_foreman,
               the_scald, trimmings, veal_mother)


def sprites() -> Iterator[Sprite]:
    yield from trimmings.sprites()
    for module in (bone_saw, gore_crown, knife_floor_crawl, veal_mother, the_flenser, hook_choir, plate_father,
                   auger_prime, the_scald, the_foreman):
        yield from module.boss.sprites


def part_of(name: str) -> str:
    """A floor needs one boss, and a menu only portraits."""
    _, owner, *piece = name.split("/")
    return f"{owner}_portrait" if piece == ["portrait"] else owner if piece else ""
