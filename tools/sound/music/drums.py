"""The kit, and the grooves and fills that the scores share.

A groove maps a drum to a row of steps: X is an accent, x a hit, o a ghost note. Each row repeats at its own length.
"""

from functools import lru_cache
from typing import Callable, Iterator, Mapping

from .. import dsp
from ..dsp import Sound
from ..foley import Foley, mix, roomy
from ..sampler import drum

Groove = Mapping[str, str]

_VELOCITIES = {"X": 1.0, "x": 0.78, "o": 0.36}


def _kick(foley: Foley) -> Sound:
    beater = dsp.equalised(drum(36, 0.2), (350, -8, 1), (3800, 9, 0.8))
    return mix((1, foley.thump(170, 52, 0.24)), (0.7, dsp.normalised(dsp.highpass(beater, 130))))


def _snare(foley: Foley) -> Sound:
    layers = mix((1, drum(38, 0.4)), (0.45, foley.thump(280, 185, 0.13)), (0.35, foley.burst(1500, 9000, 0.22)))
    return roomy(dsp.driven(layers, 1.8), 0.6, 0.3)


def _tom(key: int) -> Callable[[Foley], Sound]:
    return lambda foley: roomy(dsp.driven(drum(key, 0.55), 1.6), 0.5, 0.2)


# How each is made, its level and its place from left to right.
_KIT: dict[str, tuple[Callable[[Foley], Sound], float, float]] = {
    "kick": (_kick, 1.0, 0),
    "snare": (_snare, 0.8, 0),
    "clap": (lambda foley: roomy(drum(39, 0.25), 0.8, 0.5), 0.6, 0.1),
    "hat": (lambda foley: dsp.highpass(mix((1, drum(42, 0.1)), (0.4, foley.burst(6000, 14000, 0.06))), 2500),
            0.36, -0.35),
    "open": (lambda foley: dsp.highpass(drum(46, 0.32), 2000), 0.3, -0.35),
    "ride": (lambda foley: dsp.highpass(drum(51, 0.9), 800), 0.3, 0.4),
    "crash": (lambda foley: dsp.highpass(drum(49, 2.2), 500), 0.38, -0.45),
    "china": (lambda foley: dsp.highpass(drum(52, 0.8), 500), 0.24, 0.5),
    "high": (_tom(48), 0.6, -0.4),
    "mid": (_tom(45), 0.62, 0.05),
    "low": (_tom(41), 0.68, 0.4),
    "anvil": (lambda foley: roomy(foley.clang(830, 0.5), 0.9, 0.4), 0.52, 0.3),
    "pipe": (lambda foley: roomy(foley.clang(310, 0.2), 0.5, 0.3), 0.6, -0.5),
    "chain": (lambda foley: foley.rattle(2600, 0.14, 7), 0.34, 0.55),
    "steam": (lambda foley: foley.burst(2200, 9000, 0.5, attack=0.03), 0.3, -0.2),
    "press": (lambda foley: roomy(mix((1, foley.blast(0.9, 2500)), (0.5, foley.clang(140, 0.9))), 1.4, 0.4), 0.7, 0),
    "heart": (lambda foley: foley.thump(95, 48, 0.3), 0.65, 0),
}


@lru_cache(maxsize=None)
def sound_of(name: str, take: int) -> Sound:
    make, level, pan = _KIT[name]
    return dsp.panned(level * dsp.normalised(make(Foley(f"{name} {take}"))), pan)


def hits(groove: Groove, start: int, end: int) -> Iterator[tuple[int, str, float]]:
    """The step, drum and velocity of each hit, with every row starting at `start`."""
    for name, spaced in groove.items():
        row = spaced.replace(" ", "")
        for step in range(start, end):
            mark = row[(step - start) % len(row)]
            if mark != ".":
                yield step, name, _VELOCITIES[mark]


def span(fill: Groove) -> int:
    return max((len(row.replace(" ", "")) for row in fill.values()), default=0)


BACKBEAT = "....X... ....X..."
HALF_TIME = "........ X......."

STOMP = dict(kick="X...", snare=BACKBEAT, hat="x.o.", open="..x.")
ROCK = dict(kick="X.....x. X.x..... X.....x. ..x...x.", snare=BACKBEAT, hat="X.x.")
DRIVE = dict(kick="X.x...x. X.x...x.", snare=BACKBEAT, open="x...", ride="..x.")
DOUBLE_KICK = dict(kick="Xxxx", snare=BACKBEAT, ride="x.", china="x....... ........")
THRASH = dict(kick="X...X... X...Xx..", snare="..X.", open="x...")
SLUDGE = dict(kick="X.....x. ..x..... X..x..x. ....x.x.", snare=HALF_TIME, china="x...")
TRIBAL = dict(kick="X...", low="x..x..x. x..x....", mid="........ ......xo", high="....x... ....o...")
MACHINE = dict(kick="X...", clap=BACKBEAT, hat="ooXo", pipe="...x.... ..x..... ...x.... ......x.")
HEARTBEAT = dict(heart="X..x.... ........", chain="........ ........ ........ ....x...")
WORKSHOP = dict(press="X....... ........ ........ ........", anvil=HALF_TIME, chain="..o...x.",
                pipe="......x. ...o..x.")

FLICK = dict(snare="x.xX", kick=".x..")
TOM_RUN = dict(snare="Xx......", high="..Xx....", mid="....Xx..", low="......XX", kick="x...x...")
LONG_RUN = dict(snare="X.xxX.xx ........", high="........ Xxx.....", mid="........ ...Xxx..",
                low="........ ......XX", kick="x...x... x..x..x.")
BUILD = dict(snare="o.o.o.o. ooooxxXX", kick="x...x... x...x...")
DEAD_STOP = dict(snare="X.....XX", kick="X.......", china="X.......")
SIX_RUN = dict(snare="Xx....", high="..x...", mid="...Xx.", low=".....X", kick="x..x..")
