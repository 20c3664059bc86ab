"""Bakes the music and the effects whose source has changed into assets/music and assets/sfx."""

import argparse
import hashlib
import inspect
import shutil
import subprocess
import sys
import time
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Callable, Iterator

import numpy as np
import soundfile

from . import catalogue, dsp, sampler
from .dsp import Sound
from .effects.recipe import Recipe
from .music import mixdown
from .music.guests.piece import GuestPiece
from .music.office.piece import OfficePiece
from .music.score import Piece

_SOURCE = Path(__file__).parent
_STUDIO = [_SOURCE / f"{name}.py" for name in ("dsp", "foley", "meters", "sampler")]
_MUSIC_QUALITY, _EFFECT_QUALITY = 3, 4


@dataclass(frozen=True)
class Job:
    name: str
    file: Path
    render: Callable[[], Sound]
    sources: list[Path]
    quality: int

    @property
    def stamp(self) -> str:
        """Kept in the Ogg's own comments, so that a fresh clone knows what is up to date."""
        text = "".join(source.read_text(encoding="utf-8") for source in self.sources) + str(self.quality)
        return f"source {hashlib.sha256(text.encode()).hexdigest()[:16]}"

    def is_current(self) -> bool:
        try:
            with soundfile.SoundFile(self.file) as baked:
                return bool(baked.comment == self.stamp)
        except soundfile.LibsndfileError:
            return False

    def run(self) -> None:
        sound = np.atleast_2d(self.render())
        self.file.parent.mkdir(parents=True, exist_ok=True)
        unfinished = self.file.with_suffix(".part")
        subprocess.run(["oggenc", "--quiet", "--raw", f"--raw-chan={len(sound)}", f"--raw-rate={dsp.RATE}",
                        f"--quality={self.quality}", "--serial=1", f"--comment=COMMENT={self.stamp}",
                        f"--output={unfinished}", "-"],
                       input=np.round(sound.T * 32767).astype("<i2").tobytes(), check=True)
        unfinished.replace(self.file)


def _borrowed(recipe: Recipe) -> list[Path]:
    """The other modules of effects whose functions the recipe's own module imports."""
    own = Path(inspect.getfile(recipe.make))
    imported = {Path(inspect.getfile(value)) for value in vars(sys.modules[recipe.make.__module__]).values()
                if inspect.isfunction(value)}
    return sorted(module for module in imported if module.parent == own.parent and module != own)


def _players(piece: Piece) -> list[Path]:
    """The modules beside the piece's class and beside each that it derives from, the band's first."""
    folders = [Path(inspect.getfile(kind)).parent for kind in reversed(type(piece).__mro__) if issubclass(kind, Piece)]
    return [module for folder in folders for module in sorted(folder.glob("*.py"))]


def _render(piece: Piece) -> Sound:
    return piece.render() if isinstance(piece, GuestPiece) else mixdown.render(piece)


def jobs(assets: Path) -> Iterator[Job]:
    for name, recipe in catalogue.recipes().items():
        sources = [*_STUDIO, *_borrowed(recipe), Path(inspect.getfile(recipe.make))]
        for file in catalogue.take_files(assets, name, recipe):
            yield Job(name, file, partial(recipe.render, file.stem), sources, _EFFECT_QUALITY)
    for name, piece in catalogue.pieces().items():
        sources = [*_STUDIO, *_players(piece), _SOURCE / "music" / "scores" / f"{name}.py"]
        quality = piece.quality if isinstance(piece, OfficePiece) else _MUSIC_QUALITY
        yield Job(name, catalogue.piece_file(assets, name), partial(_render, piece), sources, quality)


def _missing_tools() -> list[str]:
    present = {"fluidsynth": shutil.which("fluidsynth"), "vorbis-tools": shutil.which("oggenc"),
               "fluid-soundfont-gm": sampler.BANK.exists()}
    return [package for package, found in present.items() if not found]


def main() -> int:
    parser = argparse.ArgumentParser(prog="tools/bake_sound", description=__doc__)
    parser.add_argument("names", nargs="*", help="pieces or effects, or all of 'music' or 'sfx' (default: everything)")
    parser.add_argument("--force", action="store_true", help="bake even what is up to date")
    arguments = parser.parse_args()
    every = list(jobs(catalogue.ROOT / "assets"))
    if unknown := set(arguments.names) - {word for job in every for word in (job.name, job.file.parent.name)}:
        parser.error(f"no piece or effect is called {', '.join(sorted(unknown))}")
    chosen = [job for job in every if not arguments.names or {job.name, job.file.parent.name} & set(arguments.names)]
    stale = [job for job in chosen if arguments.force or not job.is_current()]
    if stale and (missing := _missing_tools()):
        parser.error(f"baking needs these Debian packages: {' '.join(missing)}")
    for number, job in enumerate(stale, 1):
        started = time.monotonic()
        try:
            job.run()
        except ValueError as error:
            print(f"{job.sources[-1].relative_to(catalogue.ROOT)}: {error}", file=sys.stderr)
            return 2
        print(f"[{number}/{len(stale)}] {job.file.parent.name}/{job.file.name}: {job.file.stat().st_size // 1024} KB"
              f" in {time.monotonic() - started:.1f} s", flush=True)
    print(f"{len(stale)} baked, {len(chosen) - len(stale)} up to date")
    return 0


if __name__ == "__main__":
    sys.exit(main())
