"""A piece that is heard in the office, perhaps through the speakers in its ceiling."""

from dataclasses import dataclass

from ... import dsp, meters
from ...dsp import Sound
from ..guests.piece import GuestPiece
from ..mixdown import _CEILING, LOUDNESS

_PIPED_WIDTH = 0.2
_PIPED_LOUDNESS = LOUDNESS - 1  # Paperwork is quieter than gunfire.


def _through_the_ceiling(sound: Sound) -> Sound:
    return dsp.equalised(dsp.lowpass(dsp.highpass(sound, 65), 7000, order=8), (1100, 1.5, 0.8))


@dataclass(frozen=True)
class OfficePiece(GuestPiece):
    piped: bool = False  # Narrow and dull, so that a meltdown's full width comes as a shock.

    @property
    def quality(self) -> int:
        """The encoder's. What has been through the ceiling needs few bits."""
        return 0 if self.piped else 2

    def render(self) -> Sound:
        mix = super().render()
        if not self.piped:
            return mix
        middle = mix.mean(axis=0)
        mix = dsp.circular(_through_the_ceiling, middle + _PIPED_WIDTH * (mix - middle))
        return dsp.limited(mix * dsp.gain(_PIPED_LOUDNESS - meters.loudness(mix)), _CEILING)
