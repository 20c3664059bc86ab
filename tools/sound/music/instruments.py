"""The band: amplified strings, synthesisers and sampled instruments. Each turns notes into dry stereo."""

from dataclasses import dataclass, replace
from functools import partial
from typing import Callable, Sequence

import numpy as np
from scipy import signal

from .. import dsp, sampler
from ..dsp import Sound, clock, faded, hertz, normalised
from ..foley import Foley, bell
from ..sampler import Note

Instrument = Callable[[Sequence[Note], float], Sound]
Voice = Callable[[Note], Sound]


def _sequenced(voice: Voice, notes: Sequence[Note], seconds: float, takes: int = 1) -> Sound:
    """Lays notes on a track. A note that has been played `takes` times is reused."""
    track = np.zeros((2, dsp.frames(seconds)))
    played: dict[Note, Sound] = {}
    for index, note in enumerate(notes):
        same = replace(note, start=index % takes, seconds=round(note.seconds, 3), velocity=1)
        if same not in played:
            played[same] = voice(same)
        dsp.add_at(track, played[same] * note.velocity, note.start)
    return track


def synthesiser(voice: Voice) -> Instrument:
    return partial(_sequenced, voice)


def _amplifier(strings: Sound, drive: float) -> Sound:
    """A tight boost, two clipping stages at twice the rate, and a closed cabinet."""
    boosted = normalised(dsp.equalised(dsp.highpass(strings, 160, order=1), (850, 8, 0.6))).astype(np.float32)
    first = np.tanh(signal.resample_poly(boosted, 2, 1, axis=-1) * drive + 0.25) - np.tanh(0.25)
    clipped = signal.resample_poly(np.tanh(2.5 * first), 1, 2, axis=-1)
    cabinet = dsp.lowpass(dsp.highpass(clipped, 85, order=4), 6000, order=4)
    return dsp.equalised(cabinet, (125, 4, 1.4), (520, -5, 0.8), (1250, -2, 3), (2300, 5, 1.1), (3700, 2, 4))


def _string(foley: Foley, pitch: float, seconds: float, muted: bool) -> Sound:
    """A picked steel string. The palm kills its overtones at once and its fundamental soon after."""
    time = clock(seconds).astype(np.float32)
    order = np.arange(1, min(36, int(5000 / pitch)), dtype=np.float32)[:, None]
    picked = np.sin(np.pi * order * foley.random.uniform(0.09, 0.15)) / order
    damping = 9 + 0.04 * pitch * order if muted else 0.7 + 0.0022 * pitch * order
    # A hard pick stretches the string, so it starts a little sharp.
    turns = foley.about(pitch, 0.002) * (time + 0.0004 * (1 - np.exp(-time * 25)))
    stiffness = np.sqrt(1 + 4e-5 * order ** 2)
    return np.sum(picked * np.exp(-damping * time) * np.sin(2 * np.pi * order * stiffness * turns), axis=0)


def _power_chord(note: Note) -> Sound:
    """Two players, one each side, who never quite agree."""
    foley = Foley(repr(note))
    intervals = (0, 7) if note.muted else (0, 7.02, 12)
    sides = np.zeros((2, dsp.frames(note.seconds + 0.02)))
    for side in sides:
        late = foley.random.uniform(0, 0.007)
        dsp.add_at(side, 0.25 * foley.burst(700, 4500, 0.015), late)
        for index, interval in enumerate(intervals):
            string = _string(foley, hertz(note.pitch + interval), note.seconds, note.muted)
            dsp.add_at(side, faded(string, 0.001, 0.02) * 0.8 ** index, late + 0.002 * index)
    return sides


def rhythm_guitars(notes: Sequence[Note], seconds: float) -> Sound:
    sides = _amplifier(_sequenced(_power_chord, notes, seconds, takes=3), drive=60)
    return 0.9 * sides + 0.1 * sides[::-1]


def lead_guitar(notes: Sequence[Note], seconds: float) -> Sound:
    overdriven = sampler.perform(29, notes, seconds, vibrato=90).mean(axis=0)
    return dsp.panned(dsp.equalised(_amplifier(overdriven, drive=5), (520, 10, 0.7), (2800, -7, 0.8)), 0)


def bass_guitar(notes: Sequence[Note], seconds: float) -> Sound:
    """Clean lows under a distorted copy of the mids."""
    picked = normalised(sampler.perform(34, [replace(note, muted=False) for note in notes], seconds).mean(axis=0))
    growl = dsp.band(np.tanh(dsp.highpass(picked, 150) * 14), 350, 2600)
    lows = dsp.equalised(dsp.lowpass(np.tanh(2 * picked), 260), (52, 7, 1))
    return dsp.panned(lows + 0.25 * growl, 0)


@dataclass(frozen=True)
class Sampled:
    program: int
    vibrato: int = 0
    drive: float = 0
    cents: float = 0  # Brings a sample that was recorded out of tune to concert pitch.
    early: float = 0  # Seconds by which a slow attack is played ahead, so that it lands on the beat.

    def __call__(self, notes: Sequence[Note], seconds: float) -> Sound:
        ahead = [replace(note, start=max(note.start - self.early, 0)) for note in notes]
        sound = sampler.perform(self.program, ahead, seconds, self.vibrato, self.cents)
        return dsp.lowpass(dsp.driven(sound, self.drive), 7000) if self.drive else sound


def _held(note: Note, release: float) -> float:
    return note.seconds * (0.55 if note.muted else 0.96) + release


def _sung(note: Note, seconds: float) -> Sound:
    """A lead's pitch: it scoops into a slide, and vibrato grows as the note is held."""
    time = clock(seconds)
    vibrato = 0.22 * np.clip((time - 0.2) * 2.5, 0, 1) * np.sin(2 * np.pi * 5.6 * time)
    return hertz(note.pitch) * 2 ** ((vibrato - 2 * note.slide * np.exp(-time * 22)) / 12)


def _unison(pitch: dsp.Curve, seconds: float, cents: Sequence[float]) -> Sound:
    return np.sum([dsp.saw(pitch * 2 ** (cent / 1200), seconds, cent * 0.009) for cent in cents], axis=0)


def _closing(seconds: float, start: float, end: float, rate: float) -> Sound:
    return end + (start - end) * np.exp(-clock(seconds) * rate)


def _saw_lead(note: Note) -> Sound:
    seconds = _held(note, 0.06)
    pitch, corner = _sung(note, seconds), _closing(seconds, 7000, 3200, 6)
    under = 0.9 * dsp.pulse(pitch / 2, seconds)
    sides = [dsp.swept(_unison(pitch, seconds, cents) + under, corner, 1.2) for cents in ((-11, 0, 6), (-5, 0, 12))]
    return faded(np.array(sides), 0.005, 0.07)


def _pulse_lead(note: Note) -> Sound:
    seconds = _held(note, 0.04)
    wave = dsp.pulse(_sung(note, seconds), seconds, 0.32 + 0.15 * dsp.sine(1.7, seconds))
    return faded(dsp.swept(wave, _closing(seconds, 8000, 3000, 9), 1.6), 0.003, 0.05)


def _buzzsaw_lead(note: Note) -> Sound:
    """Hard sync: a falling formant tears through each note."""
    seconds = _held(note, 0.03)
    pitch = _sung(note, seconds)
    ramp = dsp.cycles(pitch, seconds) % 1
    torn = np.sin(2 * np.pi * ramp * _closing(seconds, 5.5, 2.2, 5)) * (1 - ramp)
    return faded(dsp.lowpass(np.tanh(1.5 * torn + 0.7 * dsp.saw(pitch, seconds)), 5500), 0.003, 0.04)


def _acid_lead(note: Note) -> Sound:
    seconds = _held(note, 0.02)
    corner = _closing(seconds, 4200, hertz(note.pitch) * 2.2, 7)
    return faded(dsp.lowpass(dsp.driven(dsp.swept(dsp.saw(_sung(note, seconds), seconds), corner, 6), 3), 6000),
                 0.002, 0.03)


def _glass_lead(note: Note) -> Sound:
    """Frequency modulation, bright as ice at the strike and pure afterwards."""
    seconds = _held(note, 0.35)
    angle = 2 * np.pi * dsp.cycles(_sung(note, seconds), seconds)
    bent = _closing(seconds, 2.4, 0.9, 4) * np.sin(2 * angle) + _closing(seconds, 0.8, 0, 14) * np.sin(7 * angle)
    return faded(np.sin(angle + bent) * _closing(seconds, 1, 0.5, 3), 0.002, 0.35)


def _throat_lead(note: Note) -> Sound:
    """A mouth that opens from "oo" to "ah" on each note."""
    seconds = _held(note, 0.08)
    cords = _unison(_sung(note, seconds), seconds, (-4, 5))
    mouth = [dsp.swept(cords, _closing(seconds, shut, wide, 7), 4, bandpass=True)
             for shut, wide in ((330, 720), (750, 1150), (2200, 2600))]
    return faded(dsp.driven(np.sum(mouth, axis=0) + 0.25 * dsp.lowpass(cords, 600), 1.6), 0.025, 0.09)


def _pluck(note: Note) -> Sound:
    seconds = note.seconds + 0.12
    wave = _unison(hertz(note.pitch), seconds, (-6, 7))
    return faded(dsp.swept(wave, _closing(seconds, 6500, 600, 17), 2) * dsp.decay(seconds) ** 0.5, 0.001, 0.03)


def _dark_pad(note: Note) -> Sound:
    seconds = note.seconds + 0.5
    sides = [_unison(hertz(note.pitch), seconds, cents) for cents in ((-13, -2, 8), (-7, 3, 14))]
    return faded(dsp.lowpass(np.array(sides), 1900), min(0.3, note.seconds / 3), 0.55)


def _synth_bass(note: Note) -> Sound:
    seconds = note.seconds * 0.92
    pitch = hertz(note.pitch)
    wave = dsp.saw(pitch, seconds) + 0.6 * dsp.pulse(pitch * 2.006, seconds)
    bite = dsp.driven(dsp.swept(wave, _closing(seconds, 1500 if note.muted else 3200, 260, 20), 2.2), 2)
    return faded(bite - 0.55 * dsp.sine(pitch, seconds), 0.002, 0.015)


def _reese_bass(note: Note) -> Sound:
    """Two saws that beat against each other, over a steady sine."""
    seconds = note.seconds * 0.97
    pitch = hertz(note.pitch)
    beating = dsp.band(dsp.driven(_unison(pitch, seconds, (-24, 22)), 3), 110, 1100)
    return faded(0.8 * beating + 0.7 * dsp.sine(pitch, seconds), 0.004, 0.02)


SAW_LEAD = synthesiser(_saw_lead)
PULSE_LEAD = synthesiser(_pulse_lead)
BUZZSAW_LEAD = synthesiser(_buzzsaw_lead)
ACID_LEAD = synthesiser(_acid_lead)
GLASS_LEAD = synthesiser(_glass_lead)
THROAT_LEAD = synthesiser(_throat_lead)
PLUCK = synthesiser(_pluck)
ICICLES = synthesiser(lambda note: faded(bell(note.pitch + 12, 0.7), 0.001, 0.05))
DARK_PAD = synthesiser(_dark_pad)
SYNTH_BASS = synthesiser(_synth_bass)
REESE_BASS = synthesiser(_reese_bass)

PIANO = Sampled(0)
HARPSICHORD = Sampled(6, drive=2)
CELESTA = Sampled(8)
MUSIC_BOX = Sampled(10, drive=1.5)
TUBULAR_BELLS = Sampled(14, cents=10)
ROCK_ORGAN = Sampled(18, drive=3)
CHURCH_ORGAN = Sampled(19, cents=-9, early=0.02)
CLEAN_GUITAR = Sampled(27)
VIOLIN = Sampled(40, drive=2, early=0.04)
CELLO = Sampled(42, early=0.08)
TREMOLO_STRINGS = Sampled(44, early=0.06)
PIZZICATO = Sampled(45, cents=-9, early=0.02)
STRINGS = Sampled(48, early=0.06)
CHOIR = Sampled(52, cents=18, early=0.09)
TRUMPET = Sampled(56, vibrato=30)
TROMBONE = Sampled(57, drive=2)
HORNS = Sampled(60, early=0.06)
BRASS = Sampled(61, drive=1.5, early=0.015)
CALLIOPE = Sampled(82, vibrato=60, drive=2, cents=-8)
