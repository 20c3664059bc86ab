"""No run is lost: two copies, full disks and signals, on the real program with real keys."""

import json
import resource
import signal
import time

from desktop import SIM, Game, WindowTest, wait_for

# The status file fits; a save, a record or a replay does not.
FULL = 450
# Longer than a question ignores presses for.
PAUSE_TO_READ = 0.8


class KeepingRuns(WindowTest):
    def press(self, game, *keys):
        self.xdotool("windowfocus", "--sync", game.window, "key", "--delay", 80, *keys)

    def walk(self, game, key, ticks):
        self.xdotool("windowfocus", "--sync", game.window, "keydown", key)
        game.after_ticks(ticks)
        self.xdotool("keyup", key)

    def resume(self, game):
        self.press(game, "c")
        paused = game.reach("pause")
        self.press(game, "Escape")
        game.reach("play")
        return paused

    def die(self, game):
        """Seed 1 has a fight to the west."""
        self.xdotool("keydown", "a")
        game.until("the fight", lambda status: status["enemy_count"] > 0)
        self.xdotool("keyup", "a")
        game.reach("game_over")

    def make_frail(self):
        (self.user_dir / "mods/frail").mkdir(parents=True)
        (self.user_dir / "mods/frail/rules.json").write_text('{"player": {"max_hp": 1}}')

    def set_room(self, game, size):
        resource.prlimit(game.process.pid, resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY))

    def saves(self):
        reports = [json.loads(self.run_game("verify", file, program=SIM).stdout)
                   for file in self.user_dir.glob("*.mssave")]
        return {report["seed"]: report["ticks"] for report in reports}

    def recorded(self):
        file = self.user_dir / "records.json"
        return json.loads(file.read_text())["runs"] if file.exists() else []

    def test_a_copy_never_writes_over_a_run_that_it_has_not_seen(self):
        second = Game(self, "--seed", "second")
        first = self.start_run()
        first.after_ticks(30)
        self.press(second, "Return")
        time.sleep(PAUSE_TO_READ)
        self.assertEqual(second.status()["screen"], "title")
        first.quit()
        self.press(second, "Return")
        second.reach("abandon")
        second.quit()
        self.assertEqual(self.saves(), {"1": first.status()["tick"]})

    def test_the_newer_progress_stands(self):
        self.start_run().quit()
        holder, other = Game(self), Game(self)
        self.press(holder, "c")
        holder.reach("pause")
        self.press(other, "c", "Escape")
        time.sleep(PAUSE_TO_READ)
        self.assertEqual(other.status()["screen"], "title")
        self.press(holder, "q", "q")
        holder.reach("title")
        self.resume(other)
        other.after_ticks(60)
        other.quit()
        holder.quit()
        self.assertEqual(self.saves(), {"1": other.status()["tick"]})

    def test_a_death_on_a_full_disk_deletes_nothing_and_is_written_once_there_is_room(self):
        self.make_frail()
        self.start_run().quit()
        game = Game(self)
        self.resume(game)
        self.set_room(game, FULL)
        self.die(game)
        self.assertEqual((list(self.saves()), self.recorded()), (["1"], []))
        self.set_room(game, resource.RLIM_INFINITY)
        wait_for("the save to go", lambda: not list(self.user_dir.glob("*.mssave")))
        self.assertEqual([run["end"] for run in self.recorded()], ["died"])
        self.assertEqual(len(list(self.user_dir.glob("replays/*.msreplay"))), 1)

    def test_a_run_that_died_on_a_full_disk_is_recorded_by_the_next_launch_and_not_offered(self):
        self.make_frail()
        game = self.start_run()
        game.after_ticks(30)
        self.set_room(game, FULL)
        self.die(game)
        game.quit()
        game = Game(self)
        self.assertEqual([run["end"] for run in wait_for("the record", self.recorded)], ["died"])
        self.press(game, "Return")
        self.assertNotEqual(game.reach("play")["seed"], "1")

    def test_leaving_on_a_full_disk_asks_first_and_saves_when_it_can(self):
        game = self.start_run()
        self.set_room(game, FULL)
        game.after_ticks(60)
        self.press(game, "Escape", "x", "x")
        asked = game.reach("unsaved")
        time.sleep(PAUSE_TO_READ)
        self.press(game, "Return")
        game.reach("pause")
        self.press(game, "x", "x")
        game.reach("unsaved")
        self.set_room(game, resource.RLIM_INFINITY)
        self.assertEqual(game.process.wait(30), 0)
        self.assertEqual(self.saves(), {"1": asked["tick"]})

    def test_a_kill_loses_at_most_half_a_second(self):
        game = self.start_run()
        self.walk(game, "s", 100)
        game.process.kill()
        game.process.wait()
        reached = game.status()["tick"]
        self.assertGreaterEqual(self.resume(Game(self))["tick"], reached - 30)

    def test_a_closed_terminal_saves_that_very_tick(self):
        game = self.start_run()
        self.walk(game, "s", 40)
        game.process.send_signal(signal.SIGHUP)
        self.assertEqual(game.process.wait(30), 0)
        self.assertEqual(self.saves(), {"1": game.status()["tick"]})

    def test_a_save_is_appended_to_even_after_a_continue(self):
        self.start_run().quit()
        save = self.user_dir / "run.mssave"
        before, inode = save.read_bytes(), save.stat().st_ino
        game = Game(self)
        self.resume(game)
        game.after_ticks(30)
        game.quit()
        self.assertEqual(save.stat().st_ino, inode)
        self.assertTrue(save.read_bytes().startswith(before))
        self.assertEqual(self.saves(), {"1": game.status()["tick"]})

    def test_a_double_click_on_the_title_abandons_nothing(self):
        self.start_run().quit()
        game = Game(self)
        self.xdotool("mousemove", "--window", game.window, 480, 340, "click", "--repeat", 2, "--delay", 120, 1)
        time.sleep(PAUSE_TO_READ)
        self.assertEqual(game.status()["screen"], "abandon")
        self.press(game, "Return")
        self.assertEqual(game.reach("pause")["seed"], "1")

    def test_each_mode_keeps_its_own_run_and_enter_starts_the_one_asked_for(self):
        descent = self.start_run()
        self.walk(descent, "s", 20)
        descent.quit()
        contract = self.start_run("--mode", "contract", "--seed", "brisket")
        self.walk(contract, "d", 20)
        contract.quit()
        self.assertEqual(self.saves(), {"1": descent.status()["tick"], "brisket": contract.status()["tick"]})
        self.assertEqual(self.resume(Game(self))["player"], contract.status()["player"])

    def test_damaged_settings_on_a_full_disk_are_set_aside_once(self):
        self.user_dir.mkdir()
        (self.user_dir / "settings.json").write_text('{"muted": true, oops' + " " * FULL)
        for _ in range(2):
            launch = self.spawn("prlimit", "--fsize=0", SIM.with_name("meatslicer"), "--quit-after", 2)
            self.assertEqual(launch.wait(), 0)
        self.assertEqual([file.name for file in self.user_dir.glob("*.damaged*")], ["settings.json.damaged"])
