"""Starts the real program, on an X server of the test's own or on none, and watches it through --status."""

import contextlib
import json
import os
import subprocess
import tempfile
import time
import unittest
from pathlib import Path
from typing import Any, Callable, Optional, TypeVar, Union

SOURCE = Path(__file__).resolve().parents[2]
PROGRAM = Path(os.environ.get("MEATSLICER_BUILD_DIR", SOURCE / "build" / "release")).resolve() / "meatslicer"
SIM = PROGRAM.with_name("meatslicer-sim")
# Only a failing test waits this long.
PATIENCE = 30.0

Flag = Union[str, int, Path]
Status = dict[str, Any]
Found = TypeVar("Found")


def wait_for(what: str, look: Callable[[], Optional[Found]]) -> Found:
    deadline = time.monotonic() + PATIENCE
    while not (found := look()):
        if time.monotonic() > deadline:
            raise AssertionError(f"gave up waiting for {what}")
        time.sleep(0.02)
    return found


def stop(process: "subprocess.Popen[Any]") -> None:
    process.kill()
    process.wait()


class ProgramTest(unittest.TestCase):
    """Gives each test an empty home and an environment with no display."""

    def setUp(self) -> None:
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.home = Path(scratch.name)
        self.user_dir = self.home / "meatslicer"
        kept = ("PATH", "ASAN_OPTIONS", "UBSAN_OPTIONS", "LSAN_OPTIONS")
        self.env = {name: os.environ[name] for name in kept if name in os.environ}
        self.env.update(HOME=scratch.name, XDG_DATA_HOME=scratch.name, XDG_RUNTIME_DIR=scratch.name,
                        SDL_AUDIODRIVER="dummy")

    def run_game(self, *flags: Flag, status: int = 0, program: Path = PROGRAM) -> "subprocess.CompletedProcess[str]":
        done = subprocess.run([program, *map(str, flags)], env=self.env, cwd="/", capture_output=True, text=True,
                              timeout=4 * PATIENCE)
        self.assertEqual(done.returncode, status, done.stderr)
        return done

    def write_settings(self, **settings: object) -> None:
        self.user_dir.mkdir(exist_ok=True)
        (self.user_dir / "settings.json").write_text(json.dumps(settings))


class Game:
    """A running copy of the program."""

    def __init__(self, test: "WindowTest", *flags: Flag) -> None:
        self.status_file = Path(tempfile.mkdtemp(dir=test.home)) / "status.json"
        self.process = test.spawn(*test.game_command, "--status", self.status_file, *flags)
        wait_for("the first frame", self.status_file.exists)
        self.window = test.focus_window("--pid", self.process.pid)

    def status(self) -> Status:
        status: Status = json.loads(self.status_file.read_text())
        return status

    def until(self, what: str, holds: Callable[[Status], bool]) -> Status:
        return wait_for(what, lambda: status if holds(status := self.status()) else None)

    def reach(self, screen: str) -> Status:
        return self.until(f"the {screen} screen", lambda status: bool(status["screen"] == screen))

    def after_ticks(self, ticks: int) -> Status:
        goal = self.status()["tick"] + ticks
        return self.until(f"tick {goal}", lambda status: bool(status["tick"] >= goal))

    def quit(self) -> int:
        self.process.terminate()
        return self.process.wait(PATIENCE)


class WindowTest(ProgramTest):
    """Adds an X server."""

    screen_size = "1280x1024"
    game_command: tuple[Flag, ...] = (PROGRAM,)

    def setUp(self) -> None:
        super().setUp()
        server = subprocess.Popen(["Xvfb", "-displayfd", "1", "-noreset", "-nolisten", "tcp", "-screen", "0",
                                   f"{self.screen_size}x24"], stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
        self.addCleanup(server.wait)
        self.addCleanup(server.terminate)
        assert server.stdout is not None
        with server.stdout:
            self.env["DISPLAY"] = f":{int(server.stdout.readline())}"

    def spawn(self, *command: Flag) -> "subprocess.Popen[bytes]":
        process = subprocess.Popen(list(map(str, command)), env=self.env, stdout=subprocess.DEVNULL,
                                   stderr=subprocess.DEVNULL)
        self.addCleanup(stop, process)
        return process

    def output_of(self, *command: Flag) -> str:
        return subprocess.run(list(map(str, command)), env=self.env, check=True, capture_output=True, text=True,
                              timeout=PATIENCE).stdout

    def xdotool(self, *words: Flag) -> str:
        return self.output_of("xdotool", *words)

    def focus_window(self, *terms: Flag) -> str:
        def search() -> list[str]:
            # xdotool also fails when any window closes during its search.
            with contextlib.suppress(subprocess.CalledProcessError):
                return self.xdotool("search", "--sync", "--onlyvisible", *terms).split()
            return []

        window = wait_for("the window", search)[0]
        self.xdotool("windowfocus", "--sync", window)
        return window

    def figures(self, *words: Flag) -> dict[str, int]:
        """The NAME=number lines that xdotool prints for --shell."""
        return {name: int(value) for name, value in (line.split("=") for line in self.xdotool(*words).split())}

    def window_size(self, game: Game) -> tuple[int, int]:
        geometry = self.figures("getwindowgeometry", "--shell", game.window)
        return geometry["WIDTH"], geometry["HEIGHT"]

    def start_window_manager(self) -> None:
        ready = self.home / "managed"
        self.spawn("openbox", "--sm-disable", "--startup", f"touch {ready}")
        wait_for("the window manager", ready.exists)

    def start_run(self, *flags: Flag) -> Game:
        game = Game(self, "--seed", "1", *flags)
        game.reach("title")
        self.xdotool("key", "Return")
        game.reach("play")
        return game
