"""Real keys and a real pointer."""

import math

from PIL import Image, ImageChops

from desktop import Game, WindowTest, wait_for


class Keyboard(WindowTest):
    def test_typed_text_reaches_a_field(self) -> None:
        game = Game(self, "--scene", "play", "--dev")
        self.xdotool("key", "grave")
        game.reach("console")
        # The field asks for text on its first frame, which is just after the status names it.
        self.xdotool("sleep", 0.5, "type", "--delay", 30, "warp 7")
        self.xdotool("key", "Return")
        game.until("the seventh floor", lambda status: status["floor"] == 7)

    def test_enter_starts_a_run_that_walks_aims_shoots_and_pauses(self) -> None:
        game = self.start_run()
        start = game.status()["player"]
        self.xdotool("keydown", "d")
        game.until("a walk to the right", lambda status: status["player"]["x"] > start["x"] + 20)
        self.xdotool("keyup", "d", "mousemove", "--window", game.window, 200, 100)
        self.assertEqual(game.until("the aim", lambda status: status["aim"] == [200, 100])["pulls"], 0)
        self.xdotool("click", 1)
        game.until("a shot", lambda status: status["pulls"] == 1)
        self.xdotool("key", "Escape")
        paused = game.reach("pause")
        self.assertEqual(paused["player"]["y"], start["y"])
        self.assertEqual(game.quit(), 0)
        self.assertEqual(game.status(), paused)

    def test_a_party_asks_for_its_pad_and_can_go_on_without_it(self) -> None:
        game = Game(self, "--players", 2)
        self.xdotool("key", "Return")
        self.assertEqual([player["device"] for player in game.reach("party")["players"]], ["keyboard", None])
        self.xdotool("sleep", 0.8, "key", "--delay", 150, "Down", "Down", "Return", "Return")
        game.until("an empty seat", lambda status: status["players"][1]["state"] == "away")
        self.xdotool("key", "Escape")
        self.assertEqual(game.reach("play")["players"][0]["device"], "any")

    def test_movement_stays_under_the_same_fingers_on_other_layouts(self) -> None:
        for layout in (["fr"], ["us", "-variant", "dvorak"]):
            with self.subTest(layout):
                self.output_of("setxkbmap", *layout)
                game = self.start_run("--user-dir", self.home / layout[0])
                self.xdotool("keydown", 25)
                game.until("a walk upward", lambda status: status["player"]["y"] < 300)
                self.xdotool("keyup", 25)
                game.quit()

    def test_prompts_show_the_letters_of_the_layout(self) -> None:
        def first_room() -> Image.Image:
            self.run_game("--scene", "play", "--quit-after", 1, "--dump-frames", self.home)
            with Image.open(self.home / "frame_000001.png") as picture:
                return picture.convert("RGB")

        wasd = first_room()
        self.write_settings(keys={"move_up": ["key:Z"], "move_left": ["key:Q"]})
        zqsd = first_room()
        self.write_settings()
        self.output_of("setxkbmap", "fr")
        french = first_room()
        self.assertIsNotNone(ImageChops.difference(french, wasd).getbbox())
        self.assertIsNone(ImageChops.difference(french, zqsd).getbbox())

    def test_losing_focus_pauses_and_lets_go_of_the_keys(self) -> None:
        self.start_window_manager()
        other = Game(self, "--window", "320x240", "--scene", "pause")
        game = self.start_run()
        self.xdotool("keydown", "a")
        game.until("a walk to the left", lambda status: status["player"]["x"] < 470)
        self.xdotool("windowactivate", "--sync", other.window)
        paused = game.reach("pause")
        self.xdotool("keyup", "a", "windowactivate", "--sync", game.window, "key", "Escape")
        self.assertEqual(game.after_ticks(20)["player"], paused["player"])


class Pointer(WindowTest):
    screen_size = "2600x1100"

    def test_the_aim_is_under_the_pointer_in_a_letterbox(self) -> None:
        for size, pointer in (("1000x1000", (750, 333)), ("2560x720", (1550, 180))):
            with self.subTest(size):
                game = self.start_run("--window", size, "--user-dir", self.home / size)
                self.xdotool("mousemove", "--window", game.window, *pointer)
                game.until("the aim", lambda status: math.dist(status["aim"], (720, 160)) < 2)
                game.quit()

    def test_the_pointer_is_confined_in_play_and_free_in_menus(self) -> None:
        def escapes() -> bool:
            self.xdotool("mousemove", "--window", game.window, 300, 200, "mousemove_relative", 900, 0)
            box = self.figures("getwindowgeometry", "--shell", game.window)
            return self.figures("getmouselocation", "--shell")["X"] >= box["X"] + box["WIDTH"]

        game = self.start_run("--window", "640x480")
        game.after_ticks(10)
        self.assertFalse(escapes())
        self.xdotool("key", "p")
        game.reach("pause")
        wait_for("the pointer's release", escapes)
