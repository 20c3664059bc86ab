"""The loop against a real clock. The bounds only tell right from badly wrong, so that a busy machine passes."""

import signal
import time
from pathlib import Path

from desktop import Game, WindowTest


def processor_ticks_in(game: Game, seconds: float) -> int:
    def used() -> int:
        fields = Path(f"/proc/{game.process.pid}/stat").read_text().rpartition(")")[2].split()
        return int(fields[11]) + int(fields[12])

    before = used()
    time.sleep(seconds)
    return used() - before


class Timing(WindowTest):
    def test_the_frame_cap_does_not_change_the_ticks_a_second(self) -> None:
        for cap in (30, 144, 0):
            with self.subTest(cap):
                game = Game(self, "--scene", "play", "--max-fps", cap)
                first, start = game.after_ticks(10)["tick"], time.monotonic()
                ticks = game.after_ticks(90)["tick"] - first
                self.assertTrue(40 < ticks / (time.monotonic() - start) < 80)
                game.quit()

    def test_the_limiter_holds_the_cap_with_no_vsync(self) -> None:
        start = time.monotonic()
        self.run_game("--max-fps", 30, "--quit-after", 31)
        self.assertGreater(time.monotonic() - start, 1)

    def test_a_stall_is_not_caught_up(self) -> None:
        game = self.start_run()
        game.process.send_signal(signal.SIGSTOP)
        time.sleep(5)
        before = game.status()["tick"]
        game.process.send_signal(signal.SIGCONT)
        self.assertLess(game.after_ticks(1)["tick"] - before, 100)

    def test_paused_or_minimised_is_near_idle(self) -> None:
        self.start_window_manager()
        game = Game(self, "--scene", "horde")
        game.after_ticks(60)
        playing = processor_ticks_in(game, 1.5)
        self.xdotool("key", "p")
        game.reach("pause")
        time.sleep(1.5)
        self.assertLess(processor_ticks_in(game, 1.5), playing / 2)
        self.xdotool("windowminimize", "--sync", game.window)
        time.sleep(0.5)
        self.assertLess(processor_ticks_in(game, 1.5), playing / 3)
