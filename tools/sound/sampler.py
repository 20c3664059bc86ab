"""Plays the FluidR3 General MIDI bank through FluidSynth."""

import os
import subprocess
import tempfile
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Iterator, Sequence

import mido
import numpy as np

from .dsp import RATE, Sound, faded, frames, normalised

BANK = Path(os.environ.get("MEATSLICER_SOUND_BANK", "/usr/share/sounds/sf2/FluidR3_GM.sf2"))

_TICKS_A_SECOND = 2000
_DRUM_CHANNEL = 9
_POWER_KIT = 16
_MODULATION_WHEEL = 1
_SLIDE_CENTS = 180


@dataclass(frozen=True)
class Note:
    start: float
    seconds: float
    pitch: int
    velocity: float = 0.8
    muted: bool = False
    slide: bool = False


def _bend(channel: int, cents: float) -> mido.Message:
    return mido.Message("pitchwheel", channel=channel, pitch=round(cents / 200 * 8192))


def _messages(note: Note, channel: int, vibrato: int, cents: float) -> Iterator[tuple[float, mido.Message]]:
    held = note.seconds * (0.5 if note.muted else 0.97)
    yield note.start, mido.Message("note_on", channel=channel, note=note.pitch, velocity=round(127 * note.velocity))
    yield note.start + held, mido.Message("note_off", channel=channel, note=note.pitch)
    if note.slide:
        for share in np.linspace(0, 1, 12):
            yield note.start + 0.11 * share, _bend(channel, cents - _SLIDE_CENTS * (1 - share))
    if vibrato:
        for share in np.linspace(0, 1, 6 if held > 0.3 else 1):
            wheel = mido.Message("control_change", channel=channel, control=_MODULATION_WHEEL)
            yield note.start + 0.9 * held * share, wheel.copy(value=int(vibrato * share))


def perform(program: int, notes: Sequence[Note], seconds: float, vibrato: int = 0, cents: float = 0,
            channel: int = 0) -> Sound:
    """Dry stereo of exactly `seconds`. Programs count from 0."""
    timed = [(0.0, mido.Message("program_change", channel=channel, program=program)), (0.0, _bend(channel, cents))]
    timed += [message for note in notes for message in _messages(note, channel, vibrato, cents)]
    timed.append((seconds, mido.Message("note_off", channel=channel)))
    track, now = mido.MidiTrack([mido.MetaMessage("set_tempo", tempo=1_000_000)]), 0
    for time, message in sorted(timed, key=lambda pair: pair[0]):
        tick = max(round(time * _TICKS_A_SECOND), 0)
        track.append(message.copy(time=tick - now))
        now = tick
    with tempfile.TemporaryDirectory() as folder:
        score, raw = Path(folder, "part.mid"), Path(folder, "part.raw")
        mido.MidiFile(tracks=[track], ticks_per_beat=_TICKS_A_SECOND).save(score)
        subprocess.run(["fluidsynth", "-niq", "-R0", "-C0", "-g0.6", f"-r{RATE}", "-Traw", "-Ofloat", "-F", raw,
                        "-o", "synth.dynamic-sample-loading=1", BANK, score], check=True, capture_output=True)
        stereo = np.fromfile(raw, np.float32).reshape(-1, 2).T[:, :frames(seconds)]
    return np.pad(stereo, ((0, 0), (0, frames(seconds) - stereo.shape[1]))).astype(float)


@lru_cache(maxsize=None)
def strike(program: int, pitch: int, seconds: float, channel: int = 0) -> Sound:
    """One note in mono, from its first audible sample, at a peak of 1."""
    mono = normalised(perform(program, [Note(0, seconds, pitch, 0.95)], seconds + 0.1, channel=channel).mean(axis=0))
    onset = min(int(np.argmax(np.abs(mono) > 0.01)), frames(0.09))
    return faded(mono[onset:onset + frames(seconds)], 0.0003, seconds / 3)


def drum(key: int, seconds: float) -> Sound:
    """One General MIDI percussion key."""
    return strike(_POWER_KIT, key, seconds, _DRUM_CHANNEL)
