"""The shell tools on systems that are not this one, with the system's own commands stood in for."""
import os
import subprocess
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]


class OtherSystems(unittest.TestCase):
    def setUp(self):
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.folder = Path(scratch.name)

    def stand_in(self, command, script):
        (self.folder / command).write_text(f"#!/bin/sh\n{script}\n")
        (self.folder / command).chmod(0o755)

    def run_shell(self, script):
        return subprocess.run(["bash", "-euc", script], cwd=ROOT, capture_output=True, text=True,
                              env={**os.environ, "PATH": f"{self.folder}:{os.environ['PATH']}"})

    def play_where_apt_offers(self, sdl):
        self.stand_in("apt-cache", f"echo '  Candidate: {sdl}'")
        self.stand_in("dpkg-query", "exit 1")
        for command in ("apt-get", "sudo"):
            self.stand_in(command, "echo installing >&2; exit 7")
        return self.run_shell("tools/play")

    @unittest.skipUnless(Path("/usr/bin/dpkg").exists(), "dpkg compares the versions")
    def test_too_old_an_sdl_is_refused_before_anything_is_installed(self):
        old = self.play_where_apt_offers("2.0.20+dfsg-2ubuntu1.22.04.1")
        self.assertEqual(old.returncode, 2)
        self.assertIn("SDL 2.0.20,", old.stderr)
        self.assertIn(".tar.gz", old.stderr)
        self.assertNotIn("installing", old.stderr)
        for version in ("2.26.5+dfsg-1", "2.32.4+dfsg-1", "(none)"):
            self.assertEqual(self.play_where_apt_offers(version).returncode, 7, version)

    @unittest.skipUnless(Path("/usr/bin/dpkg").exists(), "dpkg compares the versions")
    def test_apt_is_asked_only_when_the_installed_sdl_will_not_do(self):
        for version, status, asked in (("2.26.5+dfsg-1", 0, False), ("2.0.20+dfsg-2", 2, True)):
            self.stand_in("dpkg-query", f"echo {version}")
            self.stand_in("apt-cache", f"echo asked >&2; echo '  Candidate: {version}'")
            done = self.run_shell("source tools/lib/system.sh; refuse_an_old_system")
            self.assertEqual((done.returncode, "asked" in done.stderr), (status, asked), version)

    def test_appstream_may_object_to_the_missing_home_page_and_nothing_else(self):
        home_page = "W: game.meatslicer.MeatSlicer:~: url-homepage-missing"
        for report, passes in ((f"I: game:~: developer-info-missing\n{home_page}", True),
                               (f"{home_page}\nE: game:7: tag-duplicated name", False),
                               ("W: game:4: summary-has-dot-suffix", False), ("cannot start", False)):
            self.stand_in("appstreamcli", f"echo '{report}'; exit 3")
            done = self.run_shell("source tools/lib/system.sh; source tools/lib/package_linux.sh; validate_metainfo x")
            self.assertEqual(done.returncode == 0, passes, report)
