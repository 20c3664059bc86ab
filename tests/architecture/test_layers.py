"""The include arrows between layers, and what the simulation may not touch."""
import re
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
MAY_INCLUDE = {
    "core": {"utf"},
    "sim": {"core"},
    "bot": {"core", "sim"},
    "storage": {"core", "sim", "nlohmann", "rapidjson", "png", "turbojpeg", "zlib", "fmt"},
    "platform": {"core", "SDL", "vorbis", "fmt"},
    "view": {"core", "sim", "platform", "fmt"},
    "app": {"core", "sim", "bot", "storage", "platform", "view", "SDL", "fmt", "CLI", "nlohmann"},
}
KNOWN = {*MAY_INCLUDE, "nlohmann", "rapidjson", "png", "turbojpeg", "utf", "zlib", "SDL", "vorbis", "fmt", "CLI"}
PRIVATE = {"nlohmann", "rapidjson", "png", "turbojpeg", "utf", "zlib", "CLI"}
DETERMINISTIC = ("core", "sim", "bot")
UNREPEATABLE = re.compile(
    r"<(chrono|ctime|random|thread|fstream|filesystem|iostream|cstdio|unordered_map|unordered_set)>"
    r"|std::(sin|cos|tan|asin|acos|atan|atan2|exp|log|pow|hypot|rand)\(")


def files_of(layer):
    return [*(ROOT / "src" / layer).rglob("*.?pp"), *(ROOT / "include/meatslicer" / layer).rglob("*.hpp")]


def dependencies(text):
    names = re.findall(r'^#include [<"](?:meatslicer/)?([A-Za-z]+)', text, re.MULTILINE)
    return set(names) & KNOWN


class Layers(unittest.TestCase):
    def test_the_reader_sees_every_form_of_include(self):
        text = '#include "meatslicer/view/a.hpp"\n#include "sim/b.hpp"\n#include <SDL_image.h>\n#include <vector>\n'
        self.assertEqual(dependencies(text), {"view", "sim", "SDL"})

    def test_arrows_point_down(self):
        for layer, allowed in MAY_INCLUDE.items():
            self.assertTrue(files_of(layer), layer)
            for path in files_of(layer):
                with self.subTest(file=str(path.relative_to(ROOT))):
                    self.assertEqual(dependencies(path.read_text()) - allowed - {layer}, set())

    def test_heavy_libraries_stay_out_of_public_headers(self):
        for path in (ROOT / "include").rglob("*.hpp"):
            with self.subTest(file=str(path.relative_to(ROOT))):
                self.assertEqual(dependencies(path.read_text()) & PRIVATE, set())

    def test_the_simulation_has_no_clock_file_or_system_mathematics(self):
        for layer in DETERMINISTIC:
            for path in files_of(layer):
                with self.subTest(file=str(path.relative_to(ROOT))):
                    self.assertIsNone(UNREPEATABLE.search(path.read_text()))
