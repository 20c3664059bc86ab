"""Plays batches of runs with meatslicer-sim, on every core, and keeps the results."""

import argparse
import hashlib
import json
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import astuple, dataclass, replace
from pathlib import Path
from typing import Any, Iterable, Sequence

from tqdm import tqdm

ROOT = Path(__file__).resolve().parents[2]
SKILLS = ("novice", "average", "expert")
RUNS_A_PROCESS = 10

# One line of `autoplay --detail`.
Run = dict[str, Any]


class Crash(Exception):
    """The program refused a batch, or died in it."""


@dataclass(frozen=True)
class Batch:
    mode: str
    skill: str
    runs: int
    seed: int = 1
    dial: int = 0
    butcher: str = ""
    max_floor: int = 15
    players: int = 1
    site: str = ""

    def arguments(self) -> list[str]:
        return ["autoplay", "--detail", "--overtime", f"--mode={self.mode}", f"--skill={self.skill}",
                f"--seed={self.seed}", f"--runs={self.runs}", f"--dial={self.dial}", f"--max-floor={self.max_floor}",
                f"--players={self.players}", *([f"--butcher={self.butcher}"] if self.butcher else []),
                *([f"--site={self.site}"] if self.site else [])]

    def pieces(self) -> list["Batch"]:
        return [replace(self, seed=self.seed + done, runs=min(RUNS_A_PROCESS, self.runs - done))
                for done in range(0, self.runs, RUNS_A_PROCESS)]


def table(name: str) -> list[dict[str, Any]]:
    return json.loads((ROOT / "data" / f"{name}.json").read_text(encoding="utf-8"))


def across_butchers(batch: Batch) -> list[Batch]:
    """Shares a batch's seeds out among the butchers."""
    butchers = [row["id"] for row in table("butchers")]
    edges = [batch.runs * place // len(butchers) for place in range(len(butchers) + 1)]
    return [replace(batch, butcher=butcher, seed=batch.seed + start, runs=end - start)
            for butcher, start, end in zip(butchers, edges, edges[1:]) if end > start]


def positive(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number above zero")
    return int(text)


class Runner:
    """Results are kept under the hash of the program and the tables, so a job resumes and no run is played twice."""

    def __init__(self, build: Path, mods: Sequence[Path] = (), jobs: int = 1) -> None:
        program = build / "meatslicer-sim"
        self.command = [str(program), *(f"--mod={mod}" for mod in mods)]
        self.jobs = jobs
        tables = [file for folder in (ROOT / "data", *mods) for file in sorted(folder.glob("*.json"))]
        fingerprint = hashlib.sha256(b"".join(file.read_bytes() for file in (program, *tables)))
        self.store = build / "bot-runs" / fingerprint.hexdigest()[:16]

    @staticmethod
    def add_options(parser: argparse.ArgumentParser) -> None:
        parser.add_argument("--build", type=Path, default=ROOT / "build/release", help="the folder of meatslicer-sim")
        parser.add_argument("--mod", type=Path, action="append", default=[], metavar="DIR", help="tables to lay over")
        parser.add_argument("--jobs", type=positive, default=os.cpu_count() or 1, help="processes at a time")

    @staticmethod
    def from_options(parser: argparse.ArgumentParser, options: argparse.Namespace) -> "Runner":
        if not (options.build / "meatslicer-sim").is_file():
            parser.error(f"{options.build} holds no meatslicer-sim: run tools/test first, or give --build")
        for mod in options.mod:
            if not mod.is_dir():
                parser.error(f"--mod: {mod} is not a folder")
        return Runner(options.build, options.mod, options.jobs)

    def play(self, batches: Iterable[Batch]) -> list[Run]:
        pieces = [piece for batch in batches for piece in batch.pieces()]
        self.store.mkdir(parents=True, exist_ok=True)
        runs: list[Run] = []
        pool = ThreadPoolExecutor(self.jobs)
        try:
            with tqdm(total=sum(piece.runs for piece in pieces), unit="run",
                      mininterval=0.5 if sys.stderr.isatty() else 30) as progress:
                for played in pool.map(self.play_piece, pieces):
                    runs += played
                    progress.update(len(played))
        finally:
            pool.shutdown(cancel_futures=True)
        return runs

    def play_piece(self, piece: Batch) -> list[Run]:
        file = self.store / "_".join(map(str, astuple(piece)))
        if not file.exists():
            command = self.command + piece.arguments()
            done = subprocess.run(command, capture_output=True, encoding="utf-8", errors="replace")
            # A stuck run gives status 1, and so does a sanitizer.
            explained = done.returncode == 0 or (done.returncode == 1 and '"stuck"' in done.stdout)
            if not explained or len(done.stdout.splitlines()) != piece.runs:
                raise Crash(f"{' '.join(command)} ended with status {done.returncode}\n{done.stderr.strip()}")
            unfinished = file.with_suffix(".part")
            unfinished.write_text(done.stdout, encoding="utf-8")
            unfinished.replace(file)
        return [json.loads(line) for line in file.read_text(encoding="utf-8").splitlines()]
