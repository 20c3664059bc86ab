"""The office's players. Each turns notes into dry stereo, as the band's do."""

from dataclasses import replace
from itertools import groupby
from typing import Sequence

import numpy as np

from ... import dsp
from ...dsp import Sound, faded, hertz
from ...foley import Foley
from ...sampler import Note
from ..guests.instruments import Fretless
from ..instruments import Sampled, _held, _sung, synthesiser

_STRUM_SECONDS = 0.009


def _whistler(pitch: Sound, seconds: float) -> Sound:
    breath = dsp.swept(Foley("lips").noise(seconds), pitch * 2, 14, bandpass=True)
    return faded(dsp.sine(pitch * 2, seconds) + 0.05 * dsp.sine(pitch * 4, seconds) + 0.9 * breath, 0.02, 0.01)


def _desk_telephone(note: Note) -> Sound:
    """A ringer that trills to the octave once a note has been held."""
    seconds = _held(note, 0.03)
    trill = (dsp.sine(14, seconds) < 0) * (dsp.clock(seconds) > 0.14)
    ringer = dsp.pulse(_sung(note, seconds) * (1 + trill), seconds, 0.42)
    return faded(dsp.lowpass(dsp.driven(dsp.equalised(ringer, (1400, 6, 2)), 2), 4800), 0.002, 0.03)


def _dot_matrix(note: Note) -> Sound:
    """Pins that strike at the note's pitch in a plastic case, over a carriage an octave down."""
    seconds = _held(note, 0.015)
    pins = dsp.pulse(_sung(note, seconds), seconds, 0.14) * (0.8 + 0.2 * np.sign(dsp.sine(46, seconds)))
    case = dsp.equalised(pins, (1700, 7, 3), (3100, 5, 4)) + 0.3 * dsp.saw(hertz(note.pitch - 12), seconds)
    return faded(dsp.lowpass(dsp.driven(case, 2.5), 5600), 0.002, 0.015)


def ukulele(notes: Sequence[Note], seconds: float) -> Sound:
    """Strums each chord, down on the beat and up off it."""
    strummed = []
    for start, chord in groupby(notes, lambda note: note.start):
        strings = sorted(chord, key=lambda note: note.pitch if note.velocity > 0.8 else -note.pitch)
        strummed += [replace(note, start=start + _STRUM_SECONDS * place, pitch=note.pitch + 12,
                             seconds=note.seconds - _STRUM_SECONDS * place) for place, note in enumerate(strings)]
    return NYLON_GUITAR(strummed, seconds)


WHISTLER = Fretless(_whistler, slide_seconds=0.09, vibrato=0.25, release=0.05)
DESK_TELEPHONE = synthesiser(_desk_telephone)
DOT_MATRIX = synthesiser(_dot_matrix)

GLASS_PIANO = Sampled(5)
GLOCKENSPIEL = Sampled(9)
NYLON_GUITAR = Sampled(24)
FINGERED_BASS = Sampled(33)
FRETLESS_BASS = Sampled(35)
HARP = Sampled(46)
TUBA = Sampled(58, early=0.02)
MUTED_TRUMPET = Sampled(59, vibrato=35, early=0.015)
SOPRANO_SAX = Sampled(64, vibrato=55, cents=-4, early=0.02)
CLARINET = Sampled(71, vibrato=15, early=0.025)
SCREAMING_FLUTE = Sampled(73, vibrato=110, drive=9, cents=-4, early=0.04)
RECORDER = Sampled(74, vibrato=25, cents=-9, early=0.02)
