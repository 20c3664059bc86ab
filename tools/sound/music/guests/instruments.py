"""The guests' instruments. Each turns notes into dry stereo, as the band's do."""

from dataclasses import dataclass
from typing import Callable, Sequence

import numpy as np

from ... import dsp
from ...dsp import Sound, clock, faded, hertz, normalised
from ...foley import VOWELS, Foley, tremolo
from ...sampler import Note, strike
from ..instruments import Instrument, Sampled, _closing, _held, _sung, _unison, lead_guitar, synthesiser


@dataclass(frozen=True)
class Fretless:
    """Slides all the way from the note before, where the band's players only scoop."""

    voice: Callable[[Sound, float], Sound]  # Takes a curve of pitch and its length.
    slide_seconds: float
    vibrato: float  # In semitones.
    release: float

    def __call__(self, notes: Sequence[Note], seconds: float) -> Sound:
        track = np.zeros(dsp.frames(seconds))
        for before, note in zip([*notes[-1:], *notes], notes):
            joined = abs(before.start + before.seconds - note.start) < 0.01
            leap = (before.pitch - note.pitch if joined else -2) * note.slide
            length = _held(note, self.release)
            time = clock(length)
            to_go = 0.5 + 0.5 * np.cos(np.pi * np.minimum(time / min(self.slide_seconds, note.seconds / 3), 1))
            shake = self.vibrato * np.clip((time - 0.15) * 3, 0, 1) * np.sin(2 * np.pi * 5.3 * time)
            sound = self.voice(hertz(note.pitch) * 2 ** ((leap * to_go + shake) / 12), length)
            dsp.add_at(track, note.velocity * faded(sound, 0.003, self.release), note.start)
        return dsp.panned(track, 0)


@dataclass(frozen=True)
class WornTape:
    """Plays an instrument off a tape whose wow is slight at its ends and sickly in the middle."""

    instrument: Instrument

    def __call__(self, notes: Sequence[Note], seconds: float) -> Sound:
        time = clock(seconds)
        stretch = 0.0012 + 0.0045 * np.sin(np.pi * time / seconds) ** 4
        heard = time + stretch * np.sin(2 * np.pi * 0.55 * time)
        return np.array([np.interp(heard, time, side) for side in self.instrument(notes, seconds)])


def _slide_guitar(pitch: Sound, seconds: float) -> Sound:
    string = dsp.swept(dsp.pulse(pitch, seconds, 0.17), _closing(seconds, 5000, 1500, 3))
    amplified = dsp.driven(string * _closing(seconds, 1, 0.08, 2.2), 3)
    return dsp.equalised(dsp.lowpass(amplified, 4200), (900, 4, 1.5), (2200, 3, 2))


def _bowed_saw(pitch: Sound, seconds: float) -> Sound:
    blade = sum(level * dsp.sine(pitch * order, seconds) for order, level in enumerate((1, 0.3, 0.16, 0.05), 1))
    bow = dsp.swept(Foley("bow").noise(seconds), pitch * 4, 12, bandpass=True)
    return faded(blade + 0.5 * bow, 0.05, 0.01)


def _tusk_horn(pitch: Sound, seconds: float) -> Sound:
    """Lips that flutter at the start of a note, in a horn that opens as it is blown."""
    flutter = 1 + _closing(seconds, 0.7, 0.15, 4) * dsp.sine(31, seconds)
    lips = (_unison(pitch, seconds, (-7, 6)) + 0.8 * dsp.saw(pitch / 2, seconds)) * flutter
    blown = dsp.driven(dsp.swept(lips, pitch * _closing(seconds, 1.5, 7, 18), 1.8), 2.5)
    return dsp.equalised(dsp.lowpass(blown, 5000), (1300, 5, 1.5))


def _siren(pitch: Sound, seconds: float) -> Sound:
    """Two rotors a fifth apart, overdriven until they make the octave under them."""
    rotors = dsp.pulse(pitch, seconds, 0.4) + 0.45 * dsp.pulse(pitch * 1.502, seconds, 0.4)
    return dsp.band(dsp.driven(dsp.lowpass(rotors, 2500), 2.5), 180, 4800)


def _banjo(note: Note) -> Sound:
    """The bank's banjo rings on after a note ends, which would smear a reel, so each string is damped here."""
    string = strike(105, note.pitch, 1.5)[:dsp.frames(note.seconds + 0.14)]
    return faded(dsp.driven(string, 2.2), 0.0005, 0.13)


def _scalpel(note: Note) -> Sound:
    """A hollow square wave with a steel tip, and no vibrato at all."""
    seconds, pitch = _held(note, 0.08), hertz(note.pitch)
    hollow = dsp.lowpass(dsp.pulse(pitch, seconds), 3600) * _closing(seconds, 1, 0.55, 9)
    return faded(hollow + dsp.partials(pitch, seconds, [(2, 0.25, 1), (4, 0.3, 0.6), (10, 0.12, 0.2)]), 0.002, 0.08)


def _struck_pipe(note: Note) -> Sound:
    seconds, pitch = _held(note, 0.2), hertz(note.pitch)
    modes = [(1, 1, 3), (2.005, 0.6, 2), (2.76, 0.4, 0.5), (4.01, 0.35, 1), (5.4, 0.3, 0.3), (8.93, 0.2, 0.15)]
    return faded(dsp.lowpass(dsp.driven(dsp.partials(pitch, seconds, modes), 3.5), 6500), 0.001, 0.18)


def _herd_bell(note: Note) -> Sound:
    modes = [(1, 1, 1), (1.5, 0.45, 0.6), (2.42, 0.4, 0.35), (3.9, 0.3, 0.2), (5.7, 0.15, 0.1)]
    return faded(dsp.driven(dsp.partials(hertz(note.pitch + 12), 0.45, modes), 1.8), 0.001, 0.05)


def _bleat(note: Note) -> Sound:
    seconds = _held(note, 0.05)
    cords = dsp.saw(_sung(note, seconds) * (1 + 0.015 * dsp.sine(10, seconds)), seconds)
    mouth = dsp.equalised(dsp.lowpass(cords, 4500), *[(1.15 * centre, 13, 4) for centre in VOWELS["e"]])
    return faded(tremolo(dsp.driven(mouth, 1.5), 10, 0.65), 0.015, 0.06)


def _fog(note: Note) -> Sound:
    """Breath that has a pitch."""
    seconds, pitch, foley = note.seconds + 0.7, hertz(note.pitch), Foley(repr(note))
    sides = [normalised(dsp.equalised(foley.hiss(pitch, 4 * pitch, seconds), (2 * pitch, 30, 14), (4 * pitch, 22, 14)))
             + 0.35 * dsp.sine(pitch * detune, seconds) for detune in (0.998, 1.002)]
    return faded(np.array(sides), 0.5, 0.8)


def _gurgle_bass(note: Note) -> Sound:
    """A throat that opens and closes once on a short note, and keeps swallowing on a long one."""
    seconds, pitch = note.seconds * 0.95, hertz(note.pitch)
    opening = np.sin(np.pi * clock(seconds) / min(seconds, 0.31)) ** 2
    throat = dsp.driven(dsp.swept(dsp.saw(pitch, seconds), 150 + 850 * opening, 4.5), 2)
    return faded(0.7 * throat - 0.6 * dsp.sine(pitch, seconds), 0.004, 0.02)


def _monitor(note: Note) -> Sound:
    seconds = _held(note, 0)
    return faded(dsp.driven(dsp.sine(hertz(note.pitch), seconds), 1.5), 0.004, 0.01)


def wah_guitar(notes: Sequence[Note], seconds: float) -> Sound:
    """The pedal rocks forward on every note."""
    guitar = lead_guitar(notes, seconds).mean(axis=0)
    pedal = np.zeros(len(guitar))
    for note in notes:
        dsp.add_at(pedal, np.sin(np.pi * np.linspace(0, 1, dsp.frames(note.seconds)) ** 0.6), note.start)
    return dsp.panned(dsp.swept(guitar, 520 * 3.6 ** pedal, 3, bandpass=True) + 0.18 * guitar, 0)


SLIDE_GUITAR = Fretless(_slide_guitar, slide_seconds=0.17, vibrato=0.3, release=0.08)
BOWED_SAW = Fretless(_bowed_saw, slide_seconds=0.24, vibrato=0.38, release=0.16)
TUSK_HORN = Fretless(_tusk_horn, slide_seconds=0.14, vibrato=0.15, release=0.07)
SIREN = Fretless(_siren, slide_seconds=0.3, vibrato=0.08, release=0.04)
BANJO = synthesiser(_banjo)
SCALPEL = synthesiser(_scalpel)
STRUCK_PIPES = synthesiser(_struck_pipe)
HERD_BELLS = synthesiser(_herd_bell)
BLEAT = synthesiser(_bleat)
FOG = synthesiser(_fog)
GURGLE_BASS = synthesiser(_gurgle_bass)
MONITOR = synthesiser(_monitor)

ELECTRIC_PIANO = Sampled(4)
VIBRAPHONE = Sampled(11, drive=1.3)
MARIMBA = Sampled(12)
XYLOPHONE = Sampled(13)
DRAWBAR_ORGAN = Sampled(16, drive=2)
ACCORDION = Sampled(21, drive=1.5, early=0.025)
HARMONICA = Sampled(22, vibrato=50, drive=3, early=0.02)
STEEL_GUITAR = Sampled(25, drive=1.5)
UPRIGHT_BASS = Sampled(32, drive=2)
TENOR_SAX = Sampled(66, vibrato=40, drive=2.5, early=0.02)
BASSOON = Sampled(70, vibrato=35, drive=2.5, early=0.025)
FLUTE = Sampled(73, cents=-4, early=0.04)
