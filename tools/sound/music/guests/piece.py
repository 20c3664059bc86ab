"""A piece that may swing, and whose grooves may name props as well as drums."""

from dataclasses import dataclass, replace
from typing import Iterator

import numpy as np

from ... import dsp, meters
from ...dsp import Sound
from ...foley import Foley
from ...sampler import Note
from .. import mixdown
from ..mixdown import _CEILING, _TAIL_SECONDS
from ..score import Piece
from . import props


@dataclass(frozen=True)
class GuestPiece(Piece):
    swing: float = 0  # The share of a step by which every second step is late. A third makes triplets.

    def _swung(self, time: float) -> float:
        return time + self.swing * self.step_seconds * (round(time / self.step_seconds) % 2)

    def notes(self, part: str) -> list[Note]:
        return [replace(note, start=self._swung(note.start),
                        seconds=self._swung(note.start + note.seconds) - self._swung(note.start))
                for note in super().notes(part)]

    def _hits(self) -> Iterator[tuple[float, str, float]]:
        return ((self._swung(time), name, velocity) for time, name, velocity in super().drum_hits())

    def drum_hits(self) -> Iterator[tuple[float, str, float]]:
        return (hit for hit in self._hits() if hit[1] not in props.NAMES)

    def prop_track(self) -> Sound:
        track, foley = np.zeros((2, dsp.frames(self.seconds + _TAIL_SECONDS))), Foley(self.key)
        for time, name, velocity in self._hits():
            if name in props.NAMES:
                dsp.add_at(track, props.sound_of(name, int(foley.random.integers(3))) * velocity, time)
        return dsp.folded(dsp.highpass(track, 32), dsp.frames(self.seconds))

    def render(self) -> Sound:
        """The props are laid over the band's finished mix, whose loudness is known."""
        mix = mixdown.render(self) + self.prop_track()
        return dsp.limited(mix * dsp.gain(mixdown.LOUDNESS - meters.loudness(mix)), _CEILING)
