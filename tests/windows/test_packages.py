"""The zip and the installer from dist/, under Wine, with real keys and mouse. tools/test --windows sets that up."""

import json
import os
import re
import shutil
import subprocess
import sys
import time
import zipfile
from pathlib import Path

from PIL import Image, ImageChops, ImageStat

sys.path.append(str(Path(__file__).resolve().parents[1] / "desktop"))
from desktop import PATIENCE, SOURCE, Game, WindowTest, wait_for  # noqa: E402

LINUX = SOURCE / "build/release"
VERSION = re.search(r"MeatSlicer VERSION (\S+)", (SOURCE / "CMakeLists.txt").read_text())[1]
PACKAGE = f"{SOURCE}/dist/meatslicer-{VERSION}-windows-x86_64"
DRIVE = Path(os.environ["WINEPREFIX"]) / "drive_c"
FOLDER = "Τα παιχνίδια μου"
UNINSTALL_KEY = r"HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\MeatSlicer"


def on_drive_c(path):
    return "C:\\" + str(path.relative_to(DRIVE)).replace("/", "\\")


class UnderWine(WindowTest):
    def setUp(self):
        super().setUp()
        self.env.update({name: os.environ[name] for name in ("WINEPREFIX", "WINEDEBUG", "WINEDLLOVERRIDES", "LC_ALL")})
        # Wine keeps to the display that it first saw.
        self.stop_wine()
        self.addCleanup(self.stop_wine)
        self.start_window_manager()
        subprocess.run(["wineserver", "--persistent"], env=self.env, check=True)
        self.wine("wineboot")
        # Wine draws the frames. It can lose a race with a window manager that takes one off for fullscreen.
        self.wine("reg", "add", r"HKCU\Software\Wine\X11 Driver", "/v", "Decorated", "/d", "N", "/f")
        self.profile = next(DRIVE.glob("users/*/AppData")).parent
        self.user_dir = self.profile / "AppData/Roaming/meatslicer"
        self.folder = DRIVE / FOLDER / "MeatSlicer"
        for folder in (self.folder.parent, self.user_dir):
            self.addCleanup(shutil.rmtree, folder, ignore_errors=True)
        # Wine passes Mesa's software driver off as a graphics card.
        self.game_command = ("wine", self.folder / "meatslicer.exe", "--renderer", "cpu")

    def stop_wine(self):
        subprocess.run(["wineserver", "--kill"], env=self.env)
        subprocess.run(["wineserver", "--wait"], env=self.env, timeout=PATIENCE)

    def wine(self, *command, status=0):
        # Through a file, since Wine's helpers outlive the command and would hold a pipe open.
        with open(self.home / "said", "w+", encoding="utf-8", errors="replace") as said:
            done = subprocess.run(["wine", *map(str, command)], env=self.env, cwd=DRIVE, stdin=subprocess.DEVNULL,
                                  stdout=said, stderr=said, timeout=4 * PATIENCE)
            said.seek(0)
            text = said.read()
        self.assertEqual(done.returncode, status, text)
        return text

    def unzip(self):
        with zipfile.ZipFile(f"{PACKAGE}.zip") as archive:
            archive.extractall(self.folder.parent)

    def install(self, status=0):
        # NSIS takes the rest of the line as the folder, so it must not be quoted.
        self.wine(f"{PACKAGE}-setup.exe", "/S", *f"/D={on_drive_c(self.folder)}".split(), status=status)

    def verify_on_both(self, file):
        here = json.loads(self.output_of(LINUX / "meatslicer-sim", "verify", file))
        there = json.loads(self.wine(self.folder / "meatslicer-sim.exe", "verify", file))
        self.assertTrue(here["ok"])
        self.assertEqual(here, there)
        return here

    def close(self, game):
        self.xdotool("key", "alt+F4")
        self.assertEqual(game.process.wait(PATIENCE), 0)
        return game.status()

    def point_at(self, game, x, y):
        """At a place on the canvas, inside a frame that is as thick below as at the sides."""
        width, height = self.window_size(game)
        border = (width - 960) // 2
        self.xdotool("mousemove", "--window", game.window, border + x, height - border - 640 + y)

    def fight_and_quit(self):
        """Seed 1 has a fight to the west."""
        game = self.start_run()
        self.xdotool("keydown", "a")
        game.until("the fight", lambda status: status["enemy_count"] > 0)
        self.point_at(game, 300, 320)
        self.xdotool("keyup", "a", "mousedown", 1)
        game.until("shots to the west", lambda status: status["pulls"] > 1 and status["aim"] == [300, 320])
        self.xdotool("mouseup", 1, "key", "Escape")
        game.reach("pause")
        return self.close(game)

    def continue_from(self, left, *flags):
        game = Game(self, *flags)
        game.reach("title")
        self.xdotool("key", "c")
        found = game.reach("pause")
        for key in ("tick", "player", "enemy_count", "pulls", "seed"):
            self.assertEqual(found[key], left[key], key)
        self.xdotool("key", "Escape")
        game.reach("play")
        return game

    def play_through(self):
        game = self.continue_from(self.fight_and_quit(), "--hd")
        windowed = self.window_size(game)
        self.assertLess(windowed[0], 1280)
        self.xdotool("key", "F11")
        wait_for("fullscreen", lambda: self.window_size(game) == (1280, 1024))
        game.after_ticks(10)
        self.xdotool("key", "F11")
        wait_for("a window again", lambda: self.window_size(game) == windowed)
        self.close(game)
        self.assertGreater(self.verify_on_both(next(self.user_dir.glob("*.mssave")))["ticks"], 100)

    def test_the_unzipped_game_is_played(self):
        self.unzip()
        files = set(self.folder.rglob("*"))
        self.play_through()
        self.assertEqual(set(self.folder.rglob("*")), files)

    def test_the_installed_game_is_played_upgraded_and_removed(self):
        self.install()
        shortcuts = {*self.profile.rglob("MeatSlicer.lnk"), *self.profile.glob("Desktop/MeatSlicer.lnk")}
        self.assertEqual({shortcut.parent.name for shortcut in shortcuts}, {"Programs", "Desktop"})
        self.assertIn(VERSION, self.wine("reg", "query", UNINSTALL_KEY, "/v", "DisplayVersion"))
        self.play_through()

        replay = self.folder / "η σφαγή.msreplay"
        self.wine(self.folder / "meatslicer-sim.exe", "autoplay", "--max-floor", 1, "--record", on_drive_c(replay))
        # Windows reads the user's file types as well as the machine's. Wine reads only the machine's.
        self.wine("reg", "copy", r"HKCU\Software\Classes", r"HKLM\Software\Classes", "/s", "/f")
        self.wine("start", on_drive_c(replay))
        self.focus_window("--name", "^MeatSlicer$")
        self.install(status=2)
        self.xdotool("key", "alt+F4")
        wait_for("the game to end", lambda: "meatslicer.exe" not in self.wine("tasklist"))
        command = self.wine("reg", "query", r"HKCU\Software\Classes\MeatSlicer.Replay\shell\open\command")
        self.assertIn('meatslicer.exe" "%1"', command)
        watched = Game(self, on_drive_c(replay))
        watched.reach("replay")
        self.close(watched)

        kept = {file: file.read_bytes() for file in self.user_dir.rglob("*") if file.is_file()}
        self.install()
        self.assertTrue((self.folder / "data/rules.json").exists())
        self.wine(self.folder / "uninstall.exe", "/S")
        wait_for("the game to go", lambda: list(self.folder.iterdir()) == [replay])
        wait_for("its shortcuts to go", lambda: not any(shortcut.exists() for shortcut in shortcuts))
        wait_for("the uninstaller to end", lambda: "Un_A.exe" not in self.wine("tasklist"))
        for key in (UNINSTALL_KEY, r"HKCU\Software\Classes\.msreplay"):
            self.wine("reg", "query", key, status=1)
        self.assertEqual({file: file.read_bytes() for file in kept}, kept)

    def test_a_save_moves_to_linux_and_back(self):
        self.unzip()
        left = self.fight_and_quit()
        for command in ((LINUX / "meatslicer", "--user-dir", self.user_dir), self.game_command):
            self.game_command = command
            game = self.continue_from(left)
            game.after_ticks(20)
            self.xdotool("key", "Escape")
            game.reach("pause")
            left = self.close(game)
        self.assertEqual(self.verify_on_both(next(self.user_dir.glob("*.mssave")))["ticks"], left["tick"])

    def test_replays_verify_on_both_systems_with_one_hash(self):
        self.unzip()
        seeds = {"descent": "κρέας", "contract": "7", "boss_gauntlet": "7", "daily_cut": "2026-01-31"}
        for mode, seed in seeds.items():
            with self.subTest(mode):
                run = ("autoplay", "--mode", mode, "--seed", seed, "--skill", "expert", "--max-floor", 4, "--record")
                self.output_of(LINUX / "meatslicer-sim", *run, self.home / "linux")
                self.wine(self.folder / "meatslicer-sim.exe", *run, self.home / "windows")
                linux, windows = (self.verify_on_both(self.home / name) for name in ("linux", "windows"))
                self.assertEqual((linux["hash"], linux["seed"]), (windows["hash"], windows["seed"]))
                self.assertGreater(linux["ticks"], 1000)

    def test_both_renderers_draw_what_linux_draws(self):
        def picture():
            with Image.open(self.home / "frame_000002.png") as frame:
                return frame.convert("RGB")

        self.unzip()
        for tier in ("--no-hd", "--hd"):
            flags = ("--scene", "bloodbath", tier, "--quit-after", "2", "--dump-frames", self.home)
            self.output_of(LINUX / "meatslicer", *flags)
            linux = picture()
            for renderer, tolerance in (("cpu", 0.1), ("gpu", 2)):
                with self.subTest(tier=tier, renderer=renderer):
                    (self.home / "frame_000002.png").unlink()
                    self.wine(self.folder / "meatslicer.exe", *flags, "--renderer", renderer)
                    self.assertLess(max(ImageStat.Stat(ImageChops.difference(linux, picture())).mean), tolerance)

    def test_a_killed_game_keeps_its_run(self):
        self.unzip()
        game = self.start_run()
        tick = game.after_ticks(200)["tick"]
        game.process.kill()
        time.sleep(0.2)
        self.assertGreater(self.verify_on_both(next(self.user_dir.glob("*.mssave")))["ticks"], tick - 130)

    def test_the_programs_need_nothing_but_windows_and_come_with_their_licences(self):
        self.unzip()
        for program, subsystem in (("meatslicer.exe", "Windows GUI"), ("meatslicer-sim.exe", "Windows CUI")):
            headers = self.output_of("x86_64-w64-mingw32-objdump", "-p", self.folder / program)
            self.assertIn(f"({subsystem})", headers)
            for library in re.findall(r"DLL Name: (\S+)", headers):
                self.assertNotRegex(library.lower(), "^(lib|sdl|zlib)")
            content = (self.folder / program).read_bytes()
            for part in (b"PerMonitorV2", b">UTF-8<", VERSION.encode("utf-16-le"),
                         (SOURCE / "assets/icons/meatslicer.ico").read_bytes()[-64:]):
                self.assertIn(part, content)
            self.assertIn(VERSION, self.wine(self.folder / program, "--version"))
        self.assertIn(b'level="asInvoker"', Path(f"{PACKAGE}-setup.exe").read_bytes())
        licences = {file.stem for file in (self.folder / "libraries").iterdir()}
        self.assertLessEqual({"libsdl2", "freetype", "libvorbis", "libwebp", "fmtlib", "mingw-w64-common"}, licences)
