"""The enemies, a file each, and the marks that any of them may wear."""
from __future__ import annotations

from collections.abc import Iterator
from math import tau

from art.sprite import Sprite, sculpted

from .brood_sac import brood_sac
from .bulwark import SHIELD_TURNS, bulwark, shield
from .censer import censer
from .choirmaster import choirmaster
from .exploder import exploder
from .flenserling import flenserling
from .marks import MARKS
from .mini import mini
from .runner import runner
from .shambler import shambler
from .spitter import spitter
from .splitter import splitter

ENEMIES = (shambler, runner, spitter, splitter, mini, exploder, censer, bulwark, flenserling, choirmaster, brood_sac)


def sprites() -> Iterator[Sprite]:
    for enemy in ENEMIES:
        yield from enemy.sprites(f"enemy/{enemy.sculpt.__name__}")
    for turn in range(SHIELD_TURNS):
        for half, near in (("far", False), ("near", True)):
            yield sculpted(f"mark/shield_{half}_{turn}", shield, turn * tau / SHIELD_TURNS, near, hd_scale=3)
    for mark in MARKS:
        yield sculpted(f"mark/{mark.__name__}", mark)
