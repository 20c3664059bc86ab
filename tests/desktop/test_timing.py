"""The loop against a real clock. Each bound is one that a busy machine makes easier to meet."""

import json
import os
import signal
import time
from pathlib import Path

from desktop import Game, ProgramTest, WindowTest, wait_for

TICKS_A_SECOND = 60


def processor_seconds(game: Game) -> float:
    """Of the main thread alone: the music plays on in a pause."""
    pid = game.process.pid
    fields = Path(f"/proc/{pid}/task/{pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def processor_share(game: Game) -> float:
    before = processor_seconds(game)
    time.sleep(1)
    return processor_seconds(game) - before


class FrameCap(ProgramTest):
    def test_frames_keep_to_the_cap_and_ticks_to_the_clock(self) -> None:
        status = self.home / "status.json"
        for cap, frames, least_seconds in ((30, 30, 0.9), (144, 144, 0.9), (0, 200, 0)):
            with self.subTest(cap):
                start = time.monotonic()
                self.run_game("--scene", "play", "--max-fps", cap, "--quit-after", frames, "--status", status)
                seconds_played = json.loads(status.read_text())["tick"] / TICKS_A_SECOND
                self.assertTrue(least_seconds < seconds_played < time.monotonic() - start, seconds_played)


class Timing(WindowTest):
    def test_a_stall_is_not_caught_up(self) -> None:
        game = self.start_run()
        game.process.send_signal(signal.SIGSTOP)
        time.sleep(5)
        before, woken = game.status()["tick"], time.monotonic()
        game.process.send_signal(signal.SIGCONT)
        seconds_played = (game.after_ticks(20)["tick"] - before) / TICKS_A_SECOND
        self.assertLess(seconds_played, time.monotonic() - woken + 1)

    def test_paused_or_minimised_is_near_idle(self) -> None:
        self.start_window_manager()
        game = Game(self, "--scene", "horde")
        game.after_ticks(30)
        # A sanitized build is slower at everything, so it is held to a share of its own fight.
        near_idle = max(0.06, processor_share(game) / 3)
        self.xdotool("key", "p")
        game.reach("pause")
        wait_for("a pause to go idle", lambda: processor_share(game) < near_idle)
        self.xdotool("key", "p")
        game.reach("play")
        self.xdotool("windowminimize", "--sync", game.window)
        wait_for("a minimised game to go idle", lambda: processor_share(game) < near_idle)
