"""Draws a piece: its spectrum over time, its loudness, and where the score says that each section starts."""

from pathlib import Path

import numpy as np
from matplotlib.figure import Figure
from scipy import signal

from . import meters
from .dsp import RATE, Sound
from .music.score import Piece

_LOWEST, _HIGHEST = 35, 17000


def draw(name: str, piece: Piece, sound: Sound, file: Path) -> None:
    frequencies, _, power = signal.spectrogram(sound.mean(axis=0), RATE, "hann", nperseg=4096, noverlap=1024)
    rows = np.searchsorted(frequencies, np.geomspace(_LOWEST, _HIGHEST, 400))
    # Weighted by frequency, so that pink noise would be one colour from top to bottom.
    levels = 10 * np.log10(power[rows] * frequencies[rows, None] + 1e-12)
    figure = Figure(figsize=(10, 3.3), layout="constrained")
    axes = figure.subplots()
    axes.imshow(levels, origin="lower", aspect="auto", cmap="magma", vmin=-58, vmax=-12,
                extent=(0, piece.seconds, np.log10(_LOWEST), np.log10(_HIGHEST)))
    axes.set_yticks([2, 3, 4], ["100", "1k", "10k"])
    axes.set_title(f"{name}: {piece.key}, {piece.tempo} bpm", fontsize=9)
    for section, start, _ in piece.timeline():
        axes.axvline(start, color="white", linewidth=0.6)
        axes.text(start + 0.3, np.log10(_HIGHEST), section.name, color="white", fontsize=7, va="top")
    curve = meters.loudness_curve(sound, 2)
    loudness_axes = axes.twinx()
    loudness_axes.plot(1 + np.arange(len(curve)) / 2, curve, color="cyan", linewidth=0.8)
    loudness_axes.set(ylim=(-30, 10), yticks=[-24, -16], xlim=(0, piece.seconds), ylabel="LUFS")
    figure.savefig(file)
