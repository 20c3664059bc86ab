"""Oscillators, filters and dynamics. Time runs along an array's last axis; stereo is two rows."""

from functools import lru_cache
from typing import Callable, Sequence

import numpy as np
from scipy import ndimage, signal

RATE = 44100

Sound = np.ndarray
Curve = float | np.ndarray

# Far below hearing. It keeps a filter's state from decaying into denormal numbers, which are very slow.
_FLOOR = np.random.default_rng(0).standard_normal(4099) * 1e-14


def frames(seconds: float) -> int:
    return round(seconds * RATE)


def clock(seconds: float) -> Sound:
    return np.arange(frames(seconds)) / RATE


def gain(decibels: float) -> float:
    return 10 ** (decibels / 20)


def decibels(ratio: float) -> float:
    return float(20 * np.log10(max(ratio, 1e-10)))


def hertz(midi_note: float) -> float:
    return 440 * 2 ** ((midi_note - 69) / 12)


def normalised(sound: Sound) -> Sound:
    return sound / max(float(np.abs(sound).max()), 1e-10)


def glide(seconds: float, *values: float) -> Sound:
    """A curve through evenly spaced positive values, straight in pitch."""
    return np.exp(np.interp(np.linspace(0, len(values) - 1, frames(seconds)), range(len(values)), np.log(values)))


def decay(seconds: float, attack: float = 0.001) -> Sound:
    """An envelope that has fallen by 48 dB at its end."""
    time = clock(seconds)
    return np.minimum(time / attack, 1) * np.exp(-5.5 * time / seconds)


def faded(sound: Sound, attack: float, release: float) -> Sound:
    time = np.arange(sound.shape[-1]) / RATE
    return sound * np.minimum(time / attack, 1) * np.minimum((time[-1] - time) / release, 1)


def cycles(pitch: Curve, seconds: float) -> Sound:
    return np.cumsum(np.broadcast_to(pitch, frames(seconds))) / RATE


def sine(pitch: Curve, seconds: float) -> Sound:
    return np.sin(2 * np.pi * cycles(pitch, seconds))


def saw(pitch: Curve, seconds: float, phase: Curve = 0) -> Sound:
    """A sawtooth with its step rounded (PolyBLEP), so that high notes do not alias."""
    step = np.asarray(pitch) / RATE
    ramp = (cycles(pitch, seconds) + phase) % 1
    after, before = np.minimum(ramp / step, 1), np.minimum((1 - ramp) / step, 1)
    return 2 * ramp - 1 + (1 - after) ** 2 - (1 - before) ** 2


def pulse(pitch: Curve, seconds: float, width: Curve = 0.5) -> Sound:
    return (saw(pitch, seconds) - saw(pitch, seconds, width)) / 2


def partials(pitch: float, seconds: float, modes: Sequence[tuple[float, float, float]]) -> Sound:
    """Something struck. Each mode is a ratio to the pitch, a level, and the share of `seconds` that it rings."""
    time = clock(seconds)
    struck = np.zeros(len(time))
    for ratio, level, share in modes:
        if pitch * ratio < 16000:
            struck += level * np.sin(2 * np.pi * pitch * ratio * time) * np.exp(-5.5 * time / (seconds * share))
    return struck


def filtered(sound: Sound, sections: np.ndarray) -> Sound:
    return signal.sosfilt(sections, sound + np.resize(_FLOOR, sound.shape[-1]))


@lru_cache(maxsize=None)
def _butterworth(order: int, corner: float, kind: str) -> np.ndarray:
    return signal.butter(order, corner, kind, fs=RATE, output="sos")


def lowpass(sound: Sound, corner: float, order: int = 2) -> Sound:
    return filtered(sound, _butterworth(order, corner, "lowpass"))


def highpass(sound: Sound, corner: float, order: int = 2) -> Sound:
    return filtered(sound, _butterworth(order, corner, "highpass"))


def band(sound: Sound, low: float, high: float) -> Sound:
    return lowpass(highpass(sound, low), high)


def equalised(sound: Sound, *bells: tuple[float, float, float]) -> Sound:
    """Each bell is a centre, a gain in decibels and a Q."""
    sections = []
    for centre, boost, quality in bells:
        height, angle = gain(boost / 2), 2 * np.pi * centre / RATE
        width, middle = np.sin(angle) / (2 * quality), -2 * np.cos(angle)
        row = [1 + width * height, middle, 1 - width * height, 1 + width / height, middle, 1 - width / height]
        sections.append(np.array(row) / row[3])
    return filtered(sound, np.array(sections))


def swept(sound: Sound, corner: Curve, quality: float = 1, bandpass: bool = False) -> Sound:
    """A resonant low-pass or band-pass filter on a mono sound, with a corner that moves."""
    block = 64
    angle = 2 * np.pi * np.clip(np.broadcast_to(corner, len(sound))[::block], 30, 18000) / RATE
    width, cosine = np.sin(angle) / (2 * quality), np.cos(angle)
    zeros = np.outer(width, [1, 0, -1]) if bandpass else np.outer(1 - cosine, [0.5, 1, 0.5])
    poles = np.stack([1 + width, -2 * cosine, 1 - width], axis=1)
    result, state = np.empty(len(sound)), np.zeros(2)
    for index, start in enumerate(range(0, len(sound), block)):
        span = slice(start, start + block)
        result[span], state = signal.lfilter(zeros[index], poles[index], sound[span], zi=state)
    return result


def driven(sound: Sound, drive: float) -> Sound:
    return np.tanh(normalised(sound) * drive) / np.tanh(drive)


def panned(sound: Sound, pan: float) -> Sound:
    angle = (pan + 1) * np.pi / 4
    return sound * np.array([[np.cos(angle)], [np.sin(angle)]]) * np.sqrt(2)


def add_at(track: Sound, sound: Sound, seconds: float) -> None:
    start = max(frames(seconds), 0)
    room = track[..., start:start + sound.shape[-1]]
    room += sound[..., :room.shape[-1]]


def folded(sound: Sound, length: int) -> Sound:
    """Makes a loop: what rings on past `length` is heard over the start."""
    loop = sound[..., :length].copy()
    add_at(loop, sound[..., length:], 0)
    return loop


def circular(process: Callable[[Sound], Sound], loop: Sound) -> Sound:
    """Runs a process that has a memory over a loop, as if the loop had always been playing."""
    margin = min(RATE // 2, loop.shape[-1])
    wrapped = np.concatenate([loop[..., -margin:], loop, loop[..., :margin]], axis=-1)
    return process(wrapped)[..., margin:-margin]


def room_echo(seconds: float, brightness: float, seed: int) -> Sound:
    """The impulse response of a hard room, with unit energy. Its highs die first."""
    noise = np.random.default_rng(seed).standard_normal(frames(seconds))
    envelope = decay(seconds, attack=0.02)
    response = lowpass(noise, brightness / 3) * envelope + 0.6 * lowpass(noise[::-1], brightness) * envelope ** 2
    response = highpass(np.pad(response, (frames(0.012), 0)), 180)
    return response / np.sqrt(np.sum(response ** 2))


def limited(sound: Sound, ceiling: float) -> Sound:
    """Turns down smoothly around each peak, to `ceiling` at most."""
    span = frames(0.006) | 1
    allowed = ceiling / np.maximum(np.abs(np.atleast_2d(sound)).max(axis=0), ceiling)
    return sound * ndimage.uniform_filter1d(ndimage.minimum_filter1d(allowed, span, mode="wrap"), span, mode="wrap")
