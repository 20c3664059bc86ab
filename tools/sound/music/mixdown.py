"""Plays a piece, balances its stems by measured loudness, and masters it as a loop."""

from dataclasses import dataclass
from typing import Iterator

import numpy as np
from scipy import ndimage, signal

from .. import dsp, meters
from ..dsp import Sound, frames
from ..foley import Foley, swell
from . import drums
from .score import PARTS, Piece

LOUDNESS = -16.0
_CEILING = dsp.gain(-3.0)  # Leaves room for what the encoder adds, and for peaks between samples.
_TAIL_SECONDS = 4


@dataclass(frozen=True)
class Channel:
    loudness: float  # While it plays, in LUFS, before mastering.
    low_cut: float
    reverb: float = 0
    echo: float = 0
    pan: float = 0
    pump: float = 0  # How far each kick pushes it down.
    yields: float = 0  # How far the lead does.


_DESK = {
    "drums": Channel(-20.0, 32, reverb=0.05),
    "riff": Channel(-20.3, 75, reverb=0.04, yields=0.22),
    "bass": Channel(-23.5, 32, pump=0.35),
    "lead": Channel(-20.5, 170, reverb=0.3, echo=0.22),
    "second": Channel(-24.5, 150, reverb=0.38, echo=0.12, pan=0.3),
    "pad": Channel(-26.5, 170, reverb=0.5, pump=0.3, yields=0.1),
    "arp": Channel(-27.0, 190, reverb=0.25, echo=0.38, pan=-0.3, pump=0.2),
    "risers": Channel(-29.0, 250, reverb=0.5),
}


def _drum_track(piece: Piece, seconds: float) -> Sound:
    track, foley = np.zeros((2, frames(seconds))), Foley(piece.key)
    for time, name, velocity in piece.drum_hits():
        loose = 0 if name == "kick" else foley.random.uniform(0, 0.004)
        sound = drums.sound_of(name, int(foley.random.integers(3)))
        dsp.add_at(track, sound * foley.about(velocity, 0.07), time + loose)
    return np.tanh(0.8 * track)


def _risers(piece: Piece, seconds: float) -> Sound:
    track, foley = np.zeros((2, frames(seconds))), Foley(piece.key)
    length = 8 * 60 / piece.tempo
    for section, _, end in piece.timeline():
        if section.rises:
            sides = [swell(dsp.swept(foley.noise(length), dsp.glide(length, 300, 7000), 2, True)) for _ in track]
            dsp.add_at(track, np.array(sides), end - length)
    return track


def _dry_stems(piece: Piece) -> Iterator[tuple[str, Sound]]:
    seconds = piece.seconds + _TAIL_SECONDS
    parts = {part: piece.notes(part) for part in PARTS}
    for part, notes in parts.items():
        if notes:
            yield part, getattr(piece, part)(notes, seconds)
    yield "drums", _drum_track(piece, seconds)
    yield "risers", _risers(piece, seconds)


def _smoothed(curve: Sound, seconds: float) -> Sound:
    return ndimage.uniform_filter1d(curve, frames(seconds), mode="wrap")


def stems(piece: Piece) -> Iterator[tuple[str, Sound]]:
    """Each part as a loop at its place in the mix, before reverb."""
    length = frames(piece.seconds)
    kicks, singing = np.zeros(length), np.zeros(length)
    for time, name, _ in piece.drum_hits():
        if name == "kick":
            dsp.add_at(kicks, np.linspace(1, 0, frames(0.14)) ** 2, time)
    for note in piece.notes("lead"):
        singing[frames(note.start):frames(note.start + note.seconds)] = 1
    kicks, singing = _smoothed(np.minimum(kicks, 1), 0.008), _smoothed(singing, 0.3)
    for name, dry in _dry_stems(piece):
        channel = _DESK[name]
        stem = dsp.panned(dsp.folded(dsp.highpass(dry, channel.low_cut), length), channel.pan)
        stem *= 1 - channel.pump * kicks
        stem *= dsp.gain(channel.loudness - meters.loudness(stem)) * (1 - channel.yields * singing)
        yield name, stem


def _echoes(send: Sound, delay: int) -> Sound:
    """Darkened repeats that cross from side to side."""
    dark, result = dsp.circular(lambda sound: dsp.band(sound, 300, 3500), send), np.zeros((2, len(send)))
    for repeat in range(4):
        result[repeat % 2] += np.roll(dark, delay * (repeat + 1)) * 0.55 ** repeat
    return result


def _reverb(send: Sound) -> Sound:
    sides = [signal.oaconvolve(send.astype(np.float32), dsp.room_echo(2.4, 6000, seed).astype(np.float32))
             for seed in (1, 2)]
    return dsp.folded(np.array(sides), len(send))


def _with_openings(piece: Piece, mix: Sound) -> Sound:
    muffling = np.zeros(mix.shape[1])
    for section, start, end in piece.timeline():
        if section.opens:
            dsp.add_at(muffling, 1 - np.linspace(0, 1, frames(end - start)) ** 2, start)
    muffled = dsp.circular(lambda sound: dsp.lowpass(sound, 600, order=1), mix)
    return mix + (muffled - mix) * _smoothed(muffling, 0.03)


def _mastered(mix: Sound) -> Sound:
    """Slow compression brings a break up toward the rest, so that it is still heard under gunfire."""
    level = np.sqrt(np.maximum(_smoothed(np.mean(mix ** 2, axis=0), 1.0), 1e-6))
    mix = mix * _smoothed(np.clip(level / np.median(level), 0.25, 2) ** -0.25, 0.5)
    mix = dsp.circular(lambda sound: dsp.equalised(dsp.highpass(sound, 26), (300, -1.5, 0.8), (9000, 1.5, 0.6)), mix)
    return dsp.limited(mix * dsp.gain(LOUDNESS - meters.loudness(mix)), _CEILING)


def render(piece: Piece) -> Sound:
    length = frames(piece.seconds)
    mix, reverb_send, echo_send = np.zeros((2, length)), np.zeros(length), np.zeros(length)
    for name, stem in stems(piece):
        mix += stem
        mono = stem.mean(axis=0)
        reverb_send += mono * _DESK[name].reverb
        echo_send += mono * _DESK[name].echo
    echo_steps = 3 if piece.steps_a_beat == 4 else 2
    mix += _reverb(reverb_send) + _echoes(echo_send, frames(echo_steps * piece.step_seconds))
    return _mastered(_with_openings(piece, mix))
