"""autoplay keeps to its interface, the figures mean what they say, and the soak and the report run from end to end."""

import json
import os
import subprocess
import sys
import tempfile
import unittest
from collections import Counter
from importlib import import_module
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ.get("MEATSLICER_BUILD_DIR", ROOT / "build/release"))
sys.path.insert(0, str(ROOT / "tools"))
curve, plans, report, runs = (import_module(f"balance.{name}") for name in ("curve", "plans", "report", "runs"))


def call(*command: Any) -> subprocess.CompletedProcess[str]:
    return subprocess.run([str(word) for word in command], capture_output=True, encoding="utf-8")


def autoplay(*flags: Any) -> subprocess.CompletedProcess[str]:
    return call(BUILD / "meatslicer-sim", "autoplay", *flags)


def lines(done: subprocess.CompletedProcess[str]) -> list[dict[str, Any]]:
    return [json.loads(line) for line in done.stdout.splitlines()]


class Scratch(unittest.TestCase):
    def setUp(self) -> None:
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.scratch = Path(folder.name)

    def mod_with(self, *effects: dict[str, Any]) -> Path:
        mod = self.scratch / "mod"
        mod.mkdir()
        rows = [{"id": mode["id"], "effects": effects} for mode in runs.table("modes")]
        (mod / "modes.json").write_text(json.dumps(rows))
        return mod

    def deadly_mod(self) -> Path:
        return self.mod_with({"stat": "hurt_penalty", "add": 99}, {"stat": "move_speed", "multiply": 0.3},
                             {"stat": "damage", "multiply": 0.1})


class Autoplay(Scratch):
    def test_each_run_prints_the_agreed_keys_and_depends_on_its_seed_alone(self) -> None:
        played = lines(autoplay("--seed", 7, "--runs", 3, "--max-floor", 1))
        self.assertEqual([run["seed"] for run in played], ["7", "8", "9"])
        for run in played:
            self.assertEqual(set(run), {"seed", "outcome", "floor", "ticks", "score", "level", "killed_by", "hash"})
            self.assertEqual(run["outcome"], "max_floor" if run["killed_by"] is None else "died")
        self.assertEqual(lines(autoplay("--seed", 9, "--max-floor", 1)), played[2:])

    def test_a_death_names_its_killer(self) -> None:
        run, = lines(autoplay("--mode", "Boss Gauntlet", "--mod", self.deadly_mod()))
        self.assertEqual((run["outcome"], run["floor"], run["killed_by"]), ("died", 1, "bone_saw"))

    def test_a_recorded_run_verifies(self) -> None:
        file = self.scratch / "run.msreplay"
        run, = lines(autoplay("--mode", "daily_cut", "--seed", "2026-03-01", "--max-floor", 1, "--record", file))
        verdict, = lines(call(BUILD / "meatslicer-sim", "verify", file))
        self.assertTrue(verdict["ok"])
        for key in ("ticks", "score", "hash", "seed"):
            self.assertEqual(verdict[key], run[key])

    def test_a_stuck_run_fails_the_check(self) -> None:
        done = autoplay("--mod", self.mod_with({"stat": "move_speed", "multiply": 0}))
        self.assertEqual((done.returncode, lines(done)[0]["outcome"]), (1, "stuck"))
        self.assertIn("seed 1 is stuck on floor 1", done.stderr)

    def test_bad_input_gets_one_line_and_status_2(self) -> None:
        for flags, cause in ((["--skill", "expret"], "expert"), (["--mode", "contrct"], "contract"),
                             (["--dial", 11], "--dial"), (["--runs", 0], "--runs"), (["--max-floor", 0], "--max-floor"),
                             (["--butcher", "the_knacker"], "no choice of butcher"),
                             (["--runs", 2, "--record", self.scratch / "run"], "--record")):
            with self.subTest(flags):
                done = autoplay(*flags)
                self.assertEqual((done.returncode, done.stdout, len(done.stderr.splitlines())), (2, "", 1))
                self.assertIn(cause, done.stderr)


IDS = {name: [row["id"] for row in runs.table(name)] for name in ("items", "recipes", "weapons")}


def made_up(skill: str, place: int, wins: bool) -> dict[str, Any]:
    return {"skill": skill, "butcher": "abcd"[place % 4], "outcome": "died",
            "floor": 14 if wins else 3 + place // 4 % 8, "won_at": 100_000 if wins else None,
            "weapon_damage": {**dict.fromkeys(IDS["weapons"], 0.001), "bone_popper": 3, "hemophage": 6},
            "other_damage": {"burn": 1}, "killed_by": f"enemy_{place % 10}", "room": "boss" if place % 2 else "combat",
            "dearest_hit": 3, "items": IDS["items"], "recipes": IDS["recipes"][:4 if wins else None],
            "first_floor": {"earned": 30, "cheapest_item": 30},
            "bosses": [{"floor": floor, "ticks": 40 * 60, "won": True} for floor in range(1, 11)]}


class Figures(unittest.TestCase):
    def test_each_target_notices_its_own_miss_and_no_other(self) -> None:
        quick_boss = [{"floor": floor, "ticks": 60 * (19 if floor == 6 else 40), "won": True} for floor in range(1, 11)]
        for missed, chosen, change in (
                ([], {}, {}),
                (["The novice bot wins"], {"skill": "novice", "floor": 3}, {"won_at": 1, "recipes": IDS["recipes"]}),
                (["The worst killer's share of deaths"], {"killed_by": "enemy_1"}, {"killed_by": "enemy_2"}),
                (["Deaths in a boss's room"], {"butcher": "a"}, {"room": "boss"}),
                (["The dearest hit before Overtime"], {"skill": "expert", "floor": 3}, {"dearest_hit": 4}),
                (["Recipes in the median win"], {"floor": 14}, {"recipes": IDS["recipes"][:3]}),
                (["Recipes never made"], {"won_at": None}, {"recipes": IDS["recipes"][:-1]}),
                (["Items never taken"], {}, {"items": IDS["items"][1:]}),
                (["Weapons never used"], {}, {"weapon_damage": {"hemophage": 9}}),
                (["Can afford an item at the first Counter"], {"butcher": "a"},
                 {"first_floor": {"earned": 29, "cheapest_item": 30}}),
                (["The median win"], {"floor": 14}, {"won_at": 24 * 3600}),
                (["Mildest of floors 3–10"], {"floor": 4}, {"floor": 2}),
                (["Deadliest floor's share of deaths"], {"butcher": "a", "won_at": None}, {"floor": 3}),
                (["Median boss fight, each floor"], {}, {"bosses": quick_boss}),
                (["Specials' share of weapon damage"], {"skill": "average"},
                 {"weapon_damage": {"knucklebones": 4, "hemophage": 3}}),
                (["Best butcher's lead over the worst"], {"butcher": "a", "floor": 14}, {"butcher": "b"}),
                (["Runs that survive floor 25"], {"floor": 14}, {"outcome": "max_floor"})):
            played = [made_up(skill, place, place < wins)
                      for skill, wins in (("novice", 8), ("average", 40), ("expert", 120)) for place in range(200)]
            for run in curve.where(played, **chosen):
                run.update(change)
            with self.subTest(missed):
                self.assertEqual([target.name for target in curve.contract_targets(played) if not target.met], missed)

    def test_a_party_is_fair_within_15_points_of_one_player(self) -> None:
        played = [{**made_up("average", place, place < wins), "players": players}
                  for players, wins in ((1, 30), (2, 44), (3, 46), (4, 14)) for place in range(100)]
        self.assertEqual([report.is_fair(played, players) for players in (2, 3, 4)], [True, False, False])

    def test_a_deep_run_does_not_drown_the_others(self) -> None:
        shares = curve.damage_shares([{"weapon_damage": {"bone_popper": 10}, "other_damage": {}},
                                      {"weapon_damage": {"gut_hook": 5e8}, "other_damage": {"burn": 5e8}}])
        self.assertEqual(shares, {"bone_popper": 0.5, "gut_hook": 0.25, "other": 0.25})

    def test_the_interval_is_wilsons(self) -> None:
        low, high = curve.win_interval([made_up("average", place, place < 50) for place in range(100)])
        self.assertEqual((round(low, 3), round(high, 3)), (0.404, 0.596))

    def test_the_soak_plays_as_many_runs_as_asked_and_none_twice(self) -> None:
        for count in (1, 7, 100, 2000):
            played = [(piece.mode, piece.players, piece.skill, piece.dial, piece.site, piece.seed + run)
                      for batch in plans.soak_plan(count) for piece in batch.pieces() for run in range(piece.runs)]
            self.assertEqual(len(played), len(set(played)))
            self.assertEqual(sum(players > 1 for _, players, *_ in played), count // 40 * 9)
            self.assertEqual(+Counter(mode for mode, players, *_ in played if players == 1),
                             +Counter(descent=count, contract=count // 2, daily_cut=count // 20,
                                      boss_gauntlet=count // 20, **dict.fromkeys(plans.JOBS, count // 400 * 15)))

    def test_a_section_is_replaced_and_the_prose_kept(self) -> None:
        page = "before\n<!-- a -->\nold\n<!-- end -->\nbetween\n<!-- b -->\nkept\n<!-- end -->\n"
        self.assertEqual(report.with_section(page, "a", "new"), page.replace("old", "new"))


class Commands(Scratch):
    def test_the_soak_passes_deaths_and_fails_stuck_runs(self) -> None:
        mod = self.deadly_mod()
        self.assertEqual(call(ROOT / "tools/soak", "--build", BUILD, "--runs", 4, "--mod", mod).returncode, 0)
        (mod / "modes.json").write_text('[{"id": "descent", "effects": [{"stat": "move_speed", "multiply": 0}]}]')
        done = call(ROOT / "tools/soak", "--build", BUILD, "--runs", 1, "--mod", mod)
        self.assertEqual(done.returncode, 1)
        self.assertIn("meatslicer-sim autoplay --seed", done.stderr)

    def test_the_report_is_written_even_when_the_curve_is_missed(self) -> None:
        done = call(ROOT / "tools/report_balance", "--build", BUILD, "--runs", 4, "--mod", self.deadly_mod(),
                    "--write", self.scratch)
        self.assertEqual(done.returncode, 1, done.stderr)
        page = (self.scratch / "balance.md").read_text(encoding="utf-8")
        self.assertRegex(page, r"The expert bot wins \| 50–80% \| 0\.0% .* \*\*no\*\*")
        self.assertIn("| Players | 1 | 2 | 3 | 4 |", page)
        for mode in plans.REPORTED_MODES:
            self.assertTrue((self.scratch / f"balance/{mode}.png").read_bytes().startswith(b"\x89PNG"))
