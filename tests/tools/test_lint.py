"""When tools/lint may skip clang-tidy. Ninja is real; the compiler and clang-tidy are stand-ins."""
import json
import os
import runpy
import subprocess
import tempfile
import unittest
from pathlib import Path
from unittest import mock

LINT = Path(__file__).resolve().parents[2] / "tools/lint"

BUILD = """
rule compile
  command = touch $out && echo "$out: $reads" > $out.d
  depfile = $out.d
  deps = gcc
build door.o: compile door.cpp
  reads = asan_ignorelist.txt door.cpp door.hpp
build room.o: compile room.cpp
  reads = room.cpp
"""

CLANG_TIDY = """#!/bin/sh
[ "$1" = --version ] && exit
basename "$2" >> checked
! grep -q fault "$2"
"""


class TidyCache(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.build = Path(folder.name)
        for name in ("asan_ignorelist.txt", "door.cpp", "door.hpp", "room.cpp"):
            (self.build / name).write_text(name)
        (self.build / "build.ninja").write_text(BUILD)
        (self.build / "clang-tidy-22").write_text(CLANG_TIDY)
        (self.build / "clang-tidy-22").chmod(0o755)
        commands = [{"file": str(self.build / f"{name}.cpp"), "command": f"c++ -o {name}.o -c {name}.cpp"}
                    for name in ("door", "room")]
        (self.build / "compile_commands.json").write_text(json.dumps(commands))
        subprocess.run(["ninja", "-C", self.build], check=True, capture_output=True)

    def lint(self):
        """Whether it passed, and the files that clang-tidy was given."""
        checked = self.build / "checked"
        checked.write_text("")
        environment = {"PATH": f"{self.build}{os.pathsep}{os.environ['PATH']}", "XDG_CACHE_HOME": str(self.build)}
        with mock.patch.dict(os.environ, environment):
            passed = runpy.run_path(str(LINT))["tidy"](self.build, lambda source: True)
        return passed, sorted(checked.read_text().split())

    def test_a_file_that_passed_is_not_checked_again(self):
        self.assertEqual(self.lint(), (True, ["door.cpp", "room.cpp"]))
        self.assertEqual(self.lint(), (True, []))

    def test_a_changed_header_brings_back_only_the_files_that_read_it(self):
        self.lint()
        (self.build / "door.hpp").write_text("changed")
        self.assertEqual(self.lint(), (True, ["door.cpp"]))

    def test_a_file_that_failed_keeps_failing(self):
        self.lint()
        (self.build / "room.cpp").write_text("fault")
        self.assertEqual(self.lint(), (False, ["room.cpp"]))
        self.assertEqual(self.lint(), (False, ["room.cpp"]))
