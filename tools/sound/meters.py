"""Measures sound as ITU-R BS.1770 does."""

import numpy as np
from scipy import signal

from .dsp import Sound, decibels, filtered, frames

# The standard's head shelf and high-pass, at 44.1 kHz.
_K_WEIGHTING = np.array([
    [1.53084123, -2.65098000, 1.16907908, 1, -1.66365511, 0.71259543],
    [1, -2, 1, 1, -1.98916967, 0.98919904],
])
SILENCE = -70.0


def _block_powers(sound: Sound, seconds: float) -> np.ndarray:
    """Weighted power in windows that overlap by three quarters."""
    hop = frames(seconds / 4)
    power = np.sum(filtered(np.atleast_2d(sound), _K_WEIGHTING) ** 2, axis=0)
    power = np.pad(power, (0, max(0, 4 * hop - len(power))))
    hops = power[:len(power) // hop * hop].reshape(-1, hop).mean(axis=1)
    return np.convolve(hops, np.full(4, 0.25), "valid")


def _lufs(power: np.ndarray) -> np.ndarray:
    return -0.691 + 10 * np.log10(np.maximum(power, 1e-20))


def loudness_curve(sound: Sound, seconds: float) -> np.ndarray:
    return _lufs(_block_powers(sound, seconds))


def loudness(sound: Sound) -> float:
    """Integrated loudness in LUFS. The gates leave out the passages in which a part is silent."""
    powers = _block_powers(sound, 0.4)
    powers = powers[_lufs(powers) > SILENCE]
    if not len(powers):
        return SILENCE
    return float(_lufs(powers[powers > powers.mean() / 10].mean()))


def punch(sound: Sound) -> float:
    """The loudness of the loudest tenth of a second, in LUFS: integrated loudness says little about a click."""
    return float(loudness_curve(sound, 0.1).max())


def true_peak(sound: Sound) -> float:
    """The highest point of the wave, between samples too, in dB."""
    rows, reach, block = np.atleast_2d(sound), 16, 4096
    highest = peak = float(np.abs(rows).max())
    # Oversampling is most of a check's time, so blocks 6 dB under the highest sample are skipped.
    for start in range(0, rows.shape[1], block):
        part = rows[:, max(0, start - reach):start + block + reach]
        if np.abs(part).max() > highest / 2:
            between = signal.resample_poly(part, 4, 1, axis=1)[:, 4 * reach:-4 * reach]
            peak = max(peak, float(np.abs(between).max(initial=0)))
    return decibels(peak)


def seam_step(loop: Sound) -> float:
    """The step from the last sample to the first, over the largest step in the 5 ms on either side."""
    rows, span = np.atleast_2d(loop), frames(0.005)
    steps = np.abs(np.diff(np.concatenate([rows[:, -span:], rows[:, :span]], axis=1))).max(axis=0)
    return float(steps[span - 1] / max(np.delete(steps, span - 1).max(), 1e-4))
