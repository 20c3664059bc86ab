"""Decodes every baked Ogg file and measures its loudness, true peak, DC and loop seam."""

import argparse
import sys
from dataclasses import dataclass
from pathlib import Path
from typing import Iterator

import soundfile

from . import bake, catalogue, dsp, meters
from .dsp import Sound
from .effects.recipe import Recipe
from .music import mixdown

_BUDGET_MEGABYTES = 60


@dataclass(frozen=True)
class Reading:
    what: str
    value: float
    least: float = -float("inf")
    most: float = float("inf")

    @property
    def passes(self) -> bool:
        return self.least <= self.value <= self.most

    def __str__(self) -> str:
        return f"{self.what} {self.value:.2f}" + ("" if self.passes else f" (wanted {self.least:g} to {self.most:g})")


def _common_readings(sound: Sound) -> Iterator[Reading]:
    yield Reading("true peak dB", meters.true_peak(sound), most=-1)
    yield Reading("DC dB", dsp.decibels(abs(sound.mean(axis=1)).max()), most=-54)


def _seam_reading(loop: Sound) -> Reading:
    return Reading("seam", meters.seam_step(loop), most=1.1)


def piece_readings(sound: Sound) -> Iterator[Reading]:
    yield Reading("seconds", sound.shape[1] / dsp.RATE, least=90)
    yield Reading("LUFS", meters.loudness(sound), mixdown.LOUDNESS - 1.5, mixdown.LOUDNESS + 1.5)
    yield from _common_readings(sound)
    yield _seam_reading(sound)


def take_readings(sound: Sound, recipe: Recipe) -> Iterator[Reading]:
    yield Reading("loudest 100 ms LUFS", meters.punch(sound), recipe.level - 3, recipe.level + 1.5)
    yield from _common_readings(sound)
    yield _seam_reading(sound) if recipe.loops else Reading("ends dB", dsp.decibels(abs(sound[:, [0, -1]]).max()),
                                                            most=-34)


def decoded(file: Path) -> Sound:
    sound, rate = soundfile.read(file, always_2d=True, dtype="float32")
    if rate != dsp.RATE or not len(sound):
        raise ValueError(f"{len(sound)} frames at {rate} Hz")
    return sound.T.copy()  # The meters are quicker over channels that are not interleaved.


def faults(assets: Path, verbose: bool) -> Iterator[str]:
    recipes, jobs = catalogue.recipes(), list(bake.jobs(assets))
    for job in jobs:
        label = job.file.relative_to(assets)
        try:
            sound = decoded(job.file)
        except (soundfile.LibsndfileError, ValueError) as error:
            yield f"{label}: cannot be played: {error}"
            continue
        is_effect = job.file.parent.name == "sfx"
        readings = list(take_readings(sound, recipes[job.name]) if is_effect else piece_readings(sound))
        if verbose:
            print(f"{label}: {', '.join(map(str, readings))}", flush=True)
        yield from (f"{label}: {reading}" for reading in readings if not reading.passes)
        if not job.is_current():
            yield f"{label}: its source has changed; run tools/bake_sound"
    present = {file for folder in ("music", "sfx") for file in (assets / folder).glob("*")}
    for stray in sorted(present - {job.file for job in jobs}):
        yield f"{stray.relative_to(assets)}: nothing bakes this file"
    size = Reading("MB", sum(file.stat().st_size for file in present) / 1e6, most=_BUDGET_MEGABYTES)
    print(f"{len(catalogue.pieces())} pieces, {len(recipes)} effects, {len(jobs)} files, {size}")
    if not size.passes:
        yield f"too big: {size}"


def main() -> int:
    parser = argparse.ArgumentParser(prog="tools/check_sound", description=__doc__)
    parser.add_argument("-v", "--verbose", action="store_true", help="print every measurement")
    parser.add_argument("--spectrograms", type=Path, metavar="DIR", help="also draw each piece with its sections")
    arguments = parser.parse_args()
    assets = catalogue.ROOT / "assets"
    found = list(faults(assets, arguments.verbose))
    for fault in found:
        print(fault, file=sys.stderr)
    if arguments.spectrograms:
        from .spectrogram import draw  # Only this needs Matplotlib.
        arguments.spectrograms.mkdir(parents=True, exist_ok=True)
        for name, piece in catalogue.pieces().items():
            draw(name, piece, decoded(catalogue.piece_file(assets, name)), arguments.spectrograms / f"{name}.png")
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main())
