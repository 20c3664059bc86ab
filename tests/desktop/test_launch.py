"""Starting, failing to start, and what scripts get."""

import json
import shutil
from pathlib import Path

from PIL import Image, ImageChops, ImageStat

from desktop import PATIENCE, PROGRAM, SIM, SOURCE, Game, ProgramTest, WindowTest, wait_for


def install(prefix: Path, folders: tuple[str, ...] = ("data", "assets")) -> Path:
    (prefix / "games").mkdir(parents=True)
    (prefix / "share" / "meatslicer").mkdir(parents=True)
    for folder in folders:
        (prefix / "share" / "meatslicer" / folder).symlink_to(SOURCE / folder)
    return Path(shutil.copy(PROGRAM, prefix / "games"))


class WithNoDisplay(ProgramTest):
    def test_it_says_so_and_does_not_play_unseen(self) -> None:
        self.assertIn("no display", self.run_game(status=1).stderr)
        self.assertIn("no display", (self.user_dir / "meatslicer.log").read_text())

    def test_help_version_and_a_wrong_flag(self) -> None:
        self.assertIn("--user-dir", self.run_game("--help").stdout)
        self.assertRegex(self.run_game("--version").stdout, r"^meatslicer \d+\.\d+\.\d+\n$")
        for flags in (("--dial", "many"), ("--scene", "nowhere"), ("--mode", "decent"), ("absent.msreplay",)):
            with self.subTest(flags):
                self.assertRegex(self.run_game(*flags, status=2).stderr, r"^meatslicer: .+\n$")

    def test_an_output_that_cannot_be_written_is_bad_input(self) -> None:
        (self.home / "file").touch()
        for flag in ("--screenshot", "--dump-frames", "--status", "--record"):
            with self.subTest(flag):
                complaint = self.run_game(flag, self.home / "file" / "x", status=2).stderr
                self.assertRegex(complaint, f"^meatslicer: {flag}: .+\n$")

    def test_the_scene_list_has_every_screen_theme_and_boss(self) -> None:
        bosses = json.loads((SOURCE / "data" / "bosses.json").read_text())
        wanted = {"title", "play", "draft", "pause", "game_over", "boss_approach", "replay", "horde", "maxed"}
        wanted |= {f"theme_{theme}" for theme in ("abattoir", "plant", "oxide", "flesh")}
        wanted |= {f"boss_{boss['id']}" for boss in bosses}
        names = self.run_game("--scene", "list").stdout.splitlines()
        self.assertEqual(wanted - set(names), set())
        self.assertEqual(len(names), len(set(names)))
        self.assertGreaterEqual(sum(name.startswith("manual") for name in names), 12)

    def test_frames_come_one_a_tick_and_the_screenshot_is_the_last(self) -> None:
        shot, frames, status = (self.home / name for name in ("shot.png", "frames", "status.json"))
        self.run_game("--scene", "horde", "--quit-after", 3, "--screenshot", shot, "--dump-frames", frames,
                      "--status", status)
        pictures = [file.read_bytes() for file in sorted(frames.iterdir())]
        self.assertEqual(len(set(pictures)), 3)
        self.assertEqual(shot.read_bytes(), pictures[-1])
        state = json.loads(status.read_text())
        self.assertEqual([state[key] for key in ("screen", "tick", "floor", "enemy_count")], ["play", 3, 9, 72])

    def test_hd_draws_the_same_scene_at_the_size_of_the_window(self) -> None:
        self.run_game("--hd", "--window", "1920x1280", "--quit-after", 1, "--screenshot", self.home / "hd.png")
        with Image.open(self.home / "hd.png") as picture:
            self.assertEqual(picture.size, (1920, 1280))
            hd = picture.resize((96, 64), Image.BOX)
        self.run_game("--quit-after", 1, "--screenshot", self.home / "sd.png")
        with Image.open(self.home / "sd.png") as picture:
            difference = ImageChops.difference(hd, picture.resize(hd.size, Image.BOX))
        self.assertTrue(0 < max(ImageStat.Stat(difference).mean) < 3)

    def test_bench_prints_its_figures(self) -> None:
        report = json.loads(self.run_game("--bench", "horde", "--quit-after", 20).stdout)
        self.assertEqual(report["frames"], 20)
        self.assertTrue(0 < report["frame_ms"]["mean"] <= report["frame_ms"]["p99"] <= report["frame_ms"]["max"])
        self.assertGreater(report["startup_ms"], 0)
        self.assertGreater(report["peak_rss_mib"], 10)

    def test_the_tour_passes_a_door_and_its_recording_verifies(self) -> None:
        replay = self.home / "new folder" / "tour.msreplay"
        report = json.loads(self.run_game("--bench", "tour", "--quit-after", 300, "--record", replay).stdout)
        self.assertTrue(0 < report["door_cpu_ms"]["max"] <= report["cpu_ms"]["max"])
        verdict = json.loads(self.run_game("verify", replay, program=SIM).stdout)
        self.assertEqual([verdict[key] for key in ("ok", "ticks", "practice")], [True, 300, True])

    def test_a_broken_hd_page_is_named_and_its_sprites_fall_back(self) -> None:
        program = install(self.home / "usr", folders=("data",))
        assets = self.home / "usr" / "share" / "meatslicer" / "assets"
        shutil.copytree(SOURCE / "assets" / "hd", assets / "hd")
        for folder in ("sd", "fonts"):
            (assets / folder).symlink_to(SOURCE / "assets" / folder)
        (assets / "hd" / "title_0.webp").write_bytes(b"RIFF")
        flags = ("--quit-after", 1, "--screenshot")
        self.assertIn("title_0.webp", self.run_game("--hd", *flags, self.home / "hd.png", program=program).stderr)
        self.run_game(*flags, self.home / "sd.png")
        portrait = (600, 150, 750, 300)
        with Image.open(self.home / "hd.png") as fallen_back, Image.open(self.home / "sd.png") as standard:
            difference = ImageChops.difference(fallen_back.crop(portrait), standard.crop(portrait))
        self.assertLess(max(ImageStat.Stat(difference).mean), 1)

    def test_folder_link_and_locale_make_no_difference(self) -> None:
        flags = ("--scene", "theme_oxide", "--quit-after", 5, "--screenshot")
        self.run_game(*flags, self.home / "plain.png")
        prefix = self.home / "Boucherie é 肉"
        link = self.home / "link"
        link.symlink_to(install(prefix))
        self.env.update(LC_ALL="de_DE.UTF-8")
        self.run_game(*flags, prefix / "odd.png", "--user-dir", prefix / "données", program=link)
        self.assertEqual((prefix / "odd.png").read_bytes(), (self.home / "plain.png").read_bytes())

    def test_with_no_home_it_plays_on_and_says_so(self) -> None:
        del self.env["HOME"], self.env["XDG_DATA_HOME"]
        self.assertIn("meatslicer: ", self.run_game("--autoplay", "--quit-after", 5).stderr)


class WithADisplay(WindowTest):
    def test_a_killed_game_continues_from_its_autosave(self) -> None:
        game = self.start_run()
        save = self.user_dir / "run.mssave"
        wait_for("the first save", save.exists)
        first = save.read_bytes()
        wait_for("an autosave", lambda: save.read_bytes() != first)
        game.process.kill()
        game.process.wait()
        again = Game(self)
        self.xdotool("key", "Return")
        continued = again.reach("pause")
        self.assertEqual(continued["seed"], "1")
        self.assertGreater(continued["tick"], 0)

    def test_bad_input_from_a_script_never_waits_on_a_message_box(self) -> None:
        for flags in (("--mode", "decent"), ("--demo", "absent.msreplay")):
            with self.subTest(flags):
                self.run_game(*flags, status=2)

    def test_a_broken_install_gets_a_message_box_and_a_log(self) -> None:
        process = self.spawn(install(self.home / "usr", folders=("data",)))
        self.focus_window("--name", "MeatSlicer has stopped")
        self.assertIn("holds no art", (self.user_dir / "meatslicer.log").read_text())
        self.xdotool("key", "Return")
        self.assertEqual(process.wait(PATIENCE), 1)
