"""Things about the plant that a groove can play as it plays a drum."""

from functools import lru_cache
from typing import Callable

from ... import dsp
from ...dsp import Sound
from ...foley import Foley, bell, mix, roomy, tremolo
from ...sampler import drum


def _slam(foley: Foley) -> Sound:
    return roomy(mix((1, foley.thump(190, 46, 0.35)), (0.8, foley.clang(205, 0.45)),
                     (0.8, foley.burst(400, 6000, 0.16))), 0.9, 0.3)


def _piston(foley: Foley) -> Sound:
    return mix((1, foley.knock(240, 0.12)), (0.8, foley.burst(900, 4500, 0.13, attack=0.004)))


def _belch(foley: Foley) -> Sound:
    return roomy(foley.throat("uoau", 0.7, 70, 95, 80, 52, size=1.3, rasp=0.9))


def _shock(foley: Foley) -> Sound:
    return roomy(mix((1, foley.zap(0.4, 900, 110)), (1, foley.thump(200, 50, 0.3))))


# How each is made, its peak in a mix that is at full loudness, and its place from left to right.
_PROPS: dict[str, tuple[Callable[[Foley], Sound], float, float]] = {
    "clip": (lambda foley: roomy(foley.knock(820, 0.08)), 0.2, 0.45),
    "clop": (lambda foley: roomy(foley.knock(560, 0.1)), 0.22, 0.3),
    "whip": (lambda foley: roomy(foley.burst(1500, 10000, 0.05), 1.2, 0.6), 0.26, -0.3),
    "cowbell": (lambda foley: drum(56, 0.25), 0.17, 0.35),
    "rim": (lambda foley: roomy(drum(37, 0.12)), 0.24, 0.2),
    "shaker": (lambda foley: foley.burst(4500, 12000, 0.08, attack=0.012), 0.06, 0.5),
    "tambourine": (lambda foley: drum(54, 0.25), 0.13, 0.5),
    "blip": (lambda foley: foley.thump(3800, 260, 0.07), 0.09, 0.45),
    "whetstone": (lambda foley: roomy(foley.scrape(0.3, 2600, 3900), 0.9, 0.4), 0.13, -0.5),
    "ice": (lambda foley: roomy(foley.crunch(3200, 0.16), 1.6, 0.6), 0.2, 0.3),
    "wind": (lambda foley: foley.whoosh(3.6, 400, 1300, 700, 350, quality=5), 0.13, -0.35),
    "embers": (lambda foley: foley.crunch(2800, 1.4, fall=0.6), 0.06, -0.5),
    "sizzle": (lambda foley: tremolo(foley.burst(3500, 11000, 1.1, attack=0.05), 23, 0.4), 0.09, 0.45),
    "slam": (_slam, 0.36, 0),
    "piston": (_piston, 0.19, -0.4),
    "ratchet": (lambda foley: foley.click(1700), 0.12, 0.55),
    "gulp": (lambda foley: roomy(foley.bubble(210)), 0.2, -0.3),
    "bubbles": (lambda foley: roomy(foley.bubbles(650, 0.9, 14, fall=1)), 0.13, 0.5),
    "squelch": (lambda foley: roomy(foley.squelch(800, 0.18)), 0.2, 0.15),
    "belch": (_belch, 0.2, 0),
    "typewriter": (lambda foley: roomy(mix((1, foley.click(1300)), (0.5, foley.click(2500), 0.025))), 0.15, -0.5),
    "ding": (lambda foley: roomy(bell(89, 1.4)), 0.12, 0.3),
    "tick": (lambda foley: roomy(foley.knock(1900, 0.04)), 0.17, -0.55),
    "tock": (lambda foley: roomy(foley.knock(1250, 0.05)), 0.17, 0.55),
    "shock": (_shock, 0.38, 0),
}
NAMES = frozenset(_PROPS)


@lru_cache(maxsize=None)
def sound_of(name: str, take: int) -> Sound:
    make, level, pan = _PROPS[name]
    return dsp.panned(level * dsp.normalised(dsp.faded(make(Foley(f"{name} {take}")), 0.0003, 0.01)), pan)
