"""The manual and the man pages against the programs' own help."""

import json
import re
import subprocess

from desktop import PROGRAM, SIM, SOURCE, ProgramTest

MANUAL = (SOURCE / "docs" / "commands.md").read_text()


def flags_in(text: str) -> set[str]:
    return set(re.findall(r"--[a-z][a-z-]+", text))


def man_page(program: str) -> str:
    return (SOURCE / "packaging" / "linux" / f"{program}.6").read_text().replace("\\-", "-")


class Manual(ProgramTest):
    def test_every_flag_and_subcommand_is_described_and_no_other(self) -> None:
        game = flags_in(self.run_game("--help").stdout)
        overview = self.run_game("--help", program=SIM).stdout
        subcommands = re.findall(r"^  (\w+) ", overview.lower().partition("subcommands:")[2], re.MULTILINE)
        self.assertIn("scenario", subcommands)
        sim = flags_in(overview)
        for name in subcommands:
            sim |= flags_in(self.run_game(name, "--help", program=SIM).stdout)
            self.assertIn(f"| `{name}", MANUAL)
            self.assertRegex(man_page(SIM.name), rf"\.TP\n\.B[IR]? {name}")
        self.assertEqual(flags_in(man_page(PROGRAM.name)), game)
        self.assertEqual(flags_in(man_page(SIM.name)), sim)
        self.assertEqual(flags_in(MANUAL), game | sim)

    def test_the_example_scenario_runs_and_its_report_is_described(self) -> None:
        example = MANUAL.partition("<<'END'")[2].partition("END")[0]
        done = subprocess.run([SIM, "scenario", "-"], input=example, capture_output=True, text=True, check=True)
        report = json.loads(done.stdout)
        self.assertGreater(report["damage_dealt"], 0)
        for key in (*report, *report["player"], *report["stats"]):
            self.assertIn(f"`{key}`", MANUAL)
