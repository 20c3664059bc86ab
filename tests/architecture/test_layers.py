"""The include arrows between layers, and what the simulation may not touch."""
import re
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
MAY_INCLUDE = {
    "core": {"utf"},
    "sim": {"core"},
    "bot": {"core", "sim"},
    "words": {"core", "sim", "fmt"},
    "storage": {"core", "sim", "nlohmann", "rapidjson", "png", "turbojpeg", "zlib", "fmt"},
    "platform": {"core", "SDL", "vorbis", "fmt"},
    "view": {"core", "sim", "words", "platform", "fmt"},
    "app": {"core", "sim", "bot", "words", "storage", "platform", "view", "SDL", "fmt", "CLI", "nlohmann"},
}
KNOWN = {*MAY_INCLUDE, "nlohmann", "rapidjson", "png", "turbojpeg", "utf", "zlib", "SDL", "vorbis", "fmt", "CLI"}
PRIVATE = {"nlohmann", "rapidjson", "png", "turbojpeg", "utf", "zlib", "CLI"}
DETERMINISTIC = ("core", "sim", "bot")
# Each library rounds these in its own way. `core` has its own of the few that the rules need.
SYSTEM_MATHEMATICS = (r"a?(sin|cos|tan)h?|atan2|sincos|exp(2|10|m1)?|log(2|10|1p)?|pow|cbrt|hypot|erfc?|[lt]gamma|fma"
                      r"|s?rand|random|drand48")
UNREPEATABLE = re.compile(
    r"<(chrono|ctime|time.h|math.h|random|thread|fstream|filesystem|iostream|cstdio|unordered_map|unordered_set)>"
    rf"|(std::|__builtin_|(?<![\w>])::)({SYSTEM_MATHEMATICS})[fl]?\b"
    rf"|(?<![\w.:>])(?!random\()({SYSTEM_MATHEMATICS})[fl]?\s*\(")
OWN_MATHEMATICS = re.compile(r"(?<![\w:])(sin|cos|atan2)\(")
CLIMBING_INCLUDE = re.compile(r'^\s*#\s*include\s*[<"][^>"]*\.\./', re.MULTILINE)

# "fx/scrap_metal" is a sprite of debris.
CONTRACTS_OWN = re.compile(r"contract|scrap(?!_metal)|key_?card", re.IGNORECASE)
DAY_SHIFTS_OWN = re.compile(r"day[ _]?shift", re.IGNORECASE)
# Where modes are listed, and where the keys of release 1.0 are read.
LISTS_OF_MODES = {
    "sim/modes/names.hpp", "sim/modes/mode_state.hpp", "sim/modes/mode_row.hpp", "sim/modes/rules.hpp",
    "sim/modes/modes.cpp", "bot/modes/modes.cpp", "view/modes/modes.cpp", "app/modes/modes.cpp",
    "app/modes/stock_ids.hpp", "storage/migration/format_1.cpp",
}
# Mods know it by this name.
GAUNTLETS_KEY = "rules.contract.gauntlet_levels"


def files_of(layer):
    return [*(ROOT / "src" / layer).rglob("*.?pp"), *(ROOT / "include/meatslicer" / layer).rglob("*.hpp")]


def dependencies(text):
    names = re.findall(r'^#include [<"](?:meatslicer/)?([A-Za-z]+)', text, re.MULTILINE)
    return set(names) & KNOWN


def name_of(path):
    return path.relative_to(ROOT).as_posix().removeprefix("src/").removeprefix("include/meatslicer/")


def shared_files(mode):
    files = {name_of(path): path for layer in (*MAY_INCLUDE, "programs") for path in files_of(layer)}
    return {name: path for name, path in files.items() if name not in LISTS_OF_MODES and f"/modes/{mode}/" not in name}


def unrepeatable(text, layer="sim"):
    code = re.sub(r"//.*", "", text)
    found = UNREPEATABLE.search(OWN_MATHEMATICS.sub("(", code) if layer == "core" else code)
    return found and found.group()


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
                    self.assertIsNone(unrepeatable(path.read_text(), layer))

    def test_the_reader_sees_every_form_of_system_mathematics(self):
        for line in ("std::log2(x)", "std::cbrt(x)", "y = pow(x, 2)", "powf (x, 2)", "::exp(x)", "using std::sinh;",
                     "__builtin_sin(x)", "return sin(x);", "std::log10(x)", "#include <math.h>", "rand()"):
            with self.subTest(line=line):
                self.assertIsNotNone(unrepeatable(line))
        for line in ("core::sin(x)", "core::power(x, 2)", "std::sqrt(x)", "world.log.kills", "tick.random()",
                     "// pow(x, 2)"):
            with self.subTest(line=line):
                self.assertIsNone(unrepeatable(line))
        self.assertIsNotNone(unrepeatable("std::sin(x)", "core"))

    def test_no_include_climbs_out_of_its_folder(self):
        for line in ('#include "../view/a.hpp"', '#  include <sim/../view/a.hpp>', '#include "./../a.hpp"'):
            self.assertRegex(line, CLIMBING_INCLUDE)
        for layer in (*MAY_INCLUDE, "programs"):
            for path in files_of(layer):
                with self.subTest(file=name_of(path)):
                    self.assertIsNone(CLIMBING_INCLUDE.search(path.read_text()))

    def test_the_lists_of_modes_exist(self):
        self.assertLessEqual(LISTS_OF_MODES, {name_of(path) for layer in MAY_INCLUDE for path in files_of(layer)})

    def test_no_shared_system_names_what_is_contracts(self):
        for name, path in shared_files("contract").items():
            text = path.read_text().replace(GAUNTLETS_KEY, "") if "/modes/gauntlet/" in name else path.read_text()
            with self.subTest(file=name):
                self.assertEqual(CONTRACTS_OWN.findall(text), [])

    def test_no_shared_system_names_day_shift(self):
        for name, path in shared_files("day_shift").items():
            with self.subTest(file=name):
                self.assertEqual(DAY_SHIFTS_OWN.findall(path.read_text()), [])
