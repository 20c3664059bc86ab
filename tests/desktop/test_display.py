"""The window and what is in it."""

import json
import math
import subprocess

from PIL import Image, ImageChops, ImageStat

from desktop import PROGRAM, Flag, Game, WindowTest, wait_for


class Display(WindowTest):
    def picture(self, *flags: Flag) -> Image.Image:
        self.run_game(*flags, "--quit-after", 2, "--dump-frames", self.home)
        with Image.open(self.home / "frame_000002.png") as picture:
            return picture.convert("RGB")

    def test_a_saved_window_larger_than_the_screen_is_clamped(self) -> None:
        self.write_settings(window_width=5000, window_height=3000)
        self.assertEqual(self.window_size(Game(self)), (1280, 1024))

    def test_the_size_that_the_player_chose_is_kept(self) -> None:
        game = Game(self, "--scene", "play")
        self.xdotool("windowsize", "--sync", game.window, 800, 700)
        game.after_ticks(15)
        game.quit()
        settings = json.loads((self.user_dir / "settings.json").read_text())
        self.assertEqual((settings["window_width"], settings["window_height"]), (800, 700))

    def test_f11_and_alt_enter_switch_fullscreen(self) -> None:
        self.start_window_manager()
        game = Game(self)
        self.xdotool("key", "F11")
        wait_for("fullscreen", lambda: self.window_size(game) == (1280, 1024))
        self.xdotool("key", "alt+Return")
        wait_for("a window again", lambda: self.window_size(game) == (960, 640))
        self.assertEqual(game.status()["screen"], "title")

    def test_the_whole_canvas_fits_small_and_ultrawide_windows(self) -> None:
        canvas = self.picture("--scene", "theme_abattoir").resize((96, 64), Image.BOX)
        for size, viewport in (("640x480", (0, 27, 639, 453)), ("2560x720", (740, 0, 1820, 720))):
            with self.subTest(size):
                window = self.picture("--scene", "theme_abattoir", "--window", size)
                bars = window.copy()
                bars.paste("black", viewport)
                self.assertIsNone(bars.getbbox())
                shrunk = window.crop(viewport).resize(canvas.size, Image.BOX)
                self.assertLess(max(ImageStat.Stat(ImageChops.difference(shrunk, canvas)).mean), 3)

    def test_both_renderers_draw_the_same_picture(self) -> None:
        # Mesa keeps memory until the process ends, which a sanitized build would call a leak.
        self.env["ASAN_OPTIONS"] = "detect_leaks=0"
        probe = subprocess.run([PROGRAM, "--renderer", "gpu", "--quit-after", "1"], env=self.env, capture_output=True)
        if b"cannot draw with the GPU" in probe.stderr:
            self.skipTest("this system has no OpenGL")
        for flags in (("--no-hd",), ("--hd", "--window", "1200x800")):
            with self.subTest(flags):
                cpu, gpu = (self.picture("--scene", "bloodbath", "--renderer", name, *flags) for name in ("cpu", "gpu"))
                self.assertGreater(min(ImageStat.Stat(cpu).stddev), 10)
                self.assertLess(max(ImageStat.Stat(ImageChops.difference(cpu, gpu)).mean), 2)

    def test_the_gpu_renderer_is_never_sdls_software_one(self) -> None:
        self.env["SDL_RENDER_DRIVER"] = "software"
        refusal = self.run_game("--renderer", "gpu", "--quit-after", 1, status=1)
        self.assertIn("SDL has only its software renderer", refusal.stderr)

    def test_a_window_has_a_least_size_and_leaves_the_compositor_on(self) -> None:
        for renderer in ("cpu", "gpu"):
            with self.subTest(renderer):
                game = Game(self, "--renderer", renderer)
                properties = self.output_of("xprop", "-id", game.window)
                self.assertIn("minimum size: 320 by 240", properties)
                self.assertNotIn("_NET_WM_BYPASS_COMPOSITOR(CARDINAL) = 1", properties)
                game.quit()

    def test_a_saved_window_fits_the_screen_frame_and_all(self) -> None:
        self.start_window_manager()
        self.write_settings(window_width=2560, window_height=1440)
        game = Game(self, "--scene", "play")
        game.after_ticks(30)
        lines = (line.partition(":") for line in self.output_of("xwininfo", "-id", game.window).splitlines())
        place = {name.strip(): value for name, _, value in lines}
        frame = self.output_of("xprop", "-id", game.window, "_NET_FRAME_EXTENTS").partition("=")[2]
        left, right, top, bottom = map(int, frame.split(","))
        x, y = int(place["Absolute upper-left X"]), int(place["Absolute upper-left Y"])
        self.assertGreater(top, 0)
        self.assertEqual((x - left, y - top), (0, 0))
        self.assertEqual((x + int(place["Width"]) + right, y + int(place["Height"]) + bottom), (1280, 1024))

    def test_the_aim_stays_through_f11_and_follows_the_mouse_from_there(self) -> None:
        self.start_window_manager()
        game = self.start_run()
        self.xdotool("mousemove", "--window", game.window, 700, 150)
        game.until("the aim", lambda status: status["aim"] == [700, 150])
        for width in (1280, 960):
            self.xdotool("key", "F11")
            wait_for("the new size", lambda: self.window_size(game)[0] == width)
            self.assertLess(math.dist(game.after_ticks(60)["aim"], (700, 150)), 2)
        self.xdotool("mousemove_relative", 10, 0)
        self.assertLess(math.dist(game.after_ticks(20)["aim"], (710, 150)), 3)

    def test_the_start_room_follows_a_change_of_layout(self) -> None:
        def keys_on_the_floor() -> Image.Image:
            before = set(self.user_dir.glob("screenshots/*"))
            game.after_ticks(30)
            self.xdotool("key", "F12")
            file, = wait_for("a screenshot", lambda: set(self.user_dir.glob("screenshots/*")) - before)
            wait_for("the whole of it", lambda: b"IEND" in file.read_bytes()[-12:])
            with Image.open(file) as picture:
                return picture.convert("L").crop((188, 394, 252, 432))

        game = self.start_run()
        english = keys_on_the_floor()
        self.output_of("setxkbmap", "fr")
        self.xdotool("key", "Shift_L")
        self.assertGreater(ImageChops.difference(keys_on_the_floor(), english).getextrema()[1], 100)


class LargeDisplay(WindowTest):
    screen_size = "3840x2160"

    def test_a_window_that_was_never_resized_grows_with_the_screen(self) -> None:
        for saved, size in (({}, (2880, 1920)), ({"window_width": 960, "window_height": 640}, (2880, 1920)),
                            ({"window_width": 1200, "window_height": 800}, (1200, 800))):
            with self.subTest(saved):
                self.write_settings(**saved)
                game = Game(self)
                self.assertEqual(self.window_size(game), size)
                game.quit()
        self.write_settings()
        for flags in (("--window", "960x640"), ("--quit-after", 100000)):
            self.assertEqual(self.window_size(Game(self, *flags)), (960, 640))
