"""Turns a function that layers materials into finished takes of an effect."""

from dataclasses import dataclass
from typing import Callable

import numpy as np

from .. import dsp, meters
from ..dsp import Sound
from ..foley import Foley, roomy

Maker = Callable[[Foley], Sound]

# The loudest tenth of a second, in LUFS. What happens often is quiet, and what must be noticed is loud.
FAINT, QUIET, PLAIN, LOUD, HUGE = -27.0, -22.5, -18.5, -15.0, -12.0

_CEILING = dsp.gain(-3.5)
_LOOP_OVERLAP_SECONDS = 0.25


@dataclass(frozen=True)
class Recipe:
    make: Maker
    level: float
    takes: int = 1
    room: float = 0  # Seconds of the hall's echo.
    loops: bool = False

    def render(self, take_name: str) -> Sound:
        sound = self.make(Foley(take_name))
        sound = dsp.lowpass(dsp.highpass(roomy(sound, self.room) if self.room else sound, 38), 13000)
        # The music owns the bass, and what a small speaker cannot play should not use up an effect's level.
        sound = dsp.equalised(sound, (85, -4.5, 0.7))
        sound = _looped(sound) if self.loops else _trimmed(sound)
        for _ in range(2):  # Limiting takes back some of the first gain.
            sound = dsp.limited(sound * dsp.gain(self.level - meters.punch(sound)), _CEILING)
        window = np.hanning(len(sound))
        return sound - window * sound.sum() / window.sum()


def _trimmed(sound: Sound) -> Sound:
    audible = np.flatnonzero(np.abs(dsp.normalised(sound)) > dsp.gain(-48))
    # A moment of silence in front keeps the encoder's pre-echo off the first sample.
    return np.pad(dsp.faded(sound[:audible[-1]], 0.0003, 0.01), dsp.frames(0.003))


def _looped(sound: Sound) -> Sound:
    overlap = dsp.frames(_LOOP_OVERLAP_SECONDS)
    rising = np.sqrt(np.linspace(0, 1, overlap))
    loop = sound[:-overlap].copy()
    loop[:overlap] = loop[:overlap] * rising + sound[-overlap:] * rising[::-1]
    return loop


def effect(level: float, takes: int = 1, room: float = 0.35) -> Callable[[Maker], Recipe]:
    return lambda make: Recipe(make, level, takes, room)


def loop(level: float) -> Callable[[Maker], Recipe]:
    return lambda make: Recipe(make, level, loops=True)
