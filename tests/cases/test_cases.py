"""Runs the staged fights of rules.jsonl through `meatslicer-sim scenario`.

A case holds a scenario, how many seeds to average over, and a [low, high] for each figure of the report. The ranges
were measured on the browser game of this design.
"""
import json
import os
import subprocess
import unittest
from pathlib import Path
from statistics import mean
from typing import Any

HERE = Path(__file__).resolve().parent
BUILD = Path(os.environ.get("MEATSLICER_BUILD_DIR", HERE.parents[1] / "build" / "release"))


def report_of(scenario: dict[str, Any], seed: int) -> dict[str, Any]:
    done = subprocess.run([BUILD / "meatslicer-sim", "scenario", "-"], input=json.dumps({**scenario, "seed": seed}),
                          stdout=subprocess.PIPE, text=True, check=True)
    return json.loads(done.stdout)


def figure(report: Any, path: str) -> float:
    """Follows a path such as `enemies.0.x`."""
    for key in path.split("."):
        report = report[int(key) if key.isdigit() else key]
    return report


class Cases(unittest.TestCase):
    def test_every_figure_is_in_its_range(self) -> None:
        cases = [json.loads(line) for line in (HERE / "rules.jsonl").read_text().splitlines()]
        self.assertTrue(cases)
        for case in cases:
            with self.subTest(case["name"]):
                reports = [report_of(case["scenario"], seed + 1) for seed in range(case["seeds"])]
                for path, (low, high) in case["expect"].items():
                    value = mean(figure(report, path) for report in reports)
                    self.assertTrue(low <= value <= high, f"{path} is {value:.5g}, outside {low} to {high}")
