"""Measures each mode with the bot and prints its figures. Fails if Contract is off its curve, for any party."""

import argparse
import re
import sys
from pathlib import Path
from statistics import mean, median
from typing import Callable, Sequence

from . import curve
from .plans import FIRST_PARTY_SEED, FIRST_SEED, PARTY_SIZES, REPORTED_MODES, RUNS_A_SKILL, party_plan, report_plan
from .runs import ROOT, SKILLS, Crash, Run, Runner, positive, table

Figure = Callable[[Sequence[Run]], str]
PARTIES = "parties"
# Of a party's share of wins from one player's.
WIDEST_GAP = 0.15


def markdown(rows: Sequence[Sequence[str]]) -> str:
    lines = ["| " + " | ".join(row) + " |" for row in rows]
    return "\n".join([lines[0], "|---" * len(rows[0]) + "|", *lines[1:]])


def by_skill(runs: Sequence[Run], figures: dict[str, Figure]) -> str:
    return markdown([["", *(skill.capitalize() for skill in SKILLS)],
                     *([name, *(figure(curve.where(runs, skill=skill)) for skill in SKILLS)]
                       for name, figure in figures.items())])


def share_of_runs(counts: Callable[[Run], bool]) -> Figure:
    return lambda runs: f"{sum(map(counts, runs)) / len(runs):.0%}"


def died_on(first: int, last: int) -> Figure:
    return share_of_runs(lambda run: run["outcome"] == "died" and first <= run["floor"] <= last)


def boss_room_deaths(runs: Sequence[Run]) -> str:
    return f"{curve.death_shares(runs, 'room').get('boss', 0):.0%}"


def late_boss_seconds(runs: Sequence[Run]) -> str:
    seconds = [length for floor, lengths in curve.boss_seconds(runs).items() if floor >= 13 for length in lengths]
    return f"{median(seconds):.1f} s" if seconds else "–"


def winning_minutes(runs: Sequence[Run]) -> str:
    return f"{curve.winning_minutes(runs):.1f} min" if curve.winners(runs) else "–"


def wins_as(butcher: str) -> Figure:
    return lambda runs: f"{curve.win_rate(curve.where(runs, butcher=butcher)):.0%}"


def tables_of(mode: str, runs: Sequence[Run]) -> str:
    if mode == "descent":
        return by_skill(runs, {
            "Died on floor 1": died_on(1, 1),
            "Died on floors 2–7": died_on(2, 7),
            "Died on floors 8–12": died_on(8, 12),
            "Reached floor 13": share_of_runs(lambda run: run["floor"] >= 13),
            "Deaths in a boss's room": boss_room_deaths,
            "Median boss fight, floors 13–15": late_boss_seconds,
            "The sidearm's share of damage": lambda runs: f"{curve.damage_shares(runs).get(curve.SIDEARM, 0):.0%}",
        })
    figures = {f"Wins as {row['name']}": wins_as(row["id"]) for row in table("butchers")}
    figures |= {"Deaths in a boss's room": boss_room_deaths, "Median time to win": winning_minutes}
    if mode != "contract":
        return by_skill(runs, {"Wins": share_of_runs(lambda run: run["won_at"] is not None), **figures})
    targets = [[target.name, target.wanted, target.measured, "yes" if target.met else "**no**"]
               for target in curve.contract_targets(runs)]
    return markdown([["Target", "Wanted", "Measured", "Met"], *targets]) + "\n\n" + by_skill(runs, figures)


def is_alike(run: Run) -> bool:
    return len({player["butcher"] for player in run["party"]}) == 1


def is_fair(runs: Sequence[Run], players: int) -> bool:
    gap = curve.win_rate(curve.where(runs, players=players)) - curve.win_rate(curve.where(runs, players=1))
    return abs(gap) <= WIDEST_GAP


def party_table(runs: Sequence[Run]) -> str:
    def wins(played: Sequence[Run]) -> str:
        return "{:.1%} ({:.0%}–{:.0%})".format(curve.win_rate(played), *curve.win_interval(played)) if played else "–"

    def for_each(key: str) -> Figure:
        return lambda played: (f"{mean(player[key] for run in played for player in run['party']):.1f}"
                               if played[0]["party"] else "–")

    figures: dict[str, Figure] = {
        "Wins": wins,
        f"Within {WIDEST_GAP * 100:.0f} points of one player's":
            lambda played: "yes" if is_fair(runs, played[0]["players"]) else "**no**",
        "Wins of mixed butchers": lambda played: wins([run for run in played if run["party"] and not is_alike(run)]),
        "Wins of butchers all alike": lambda played: wins([run for run in played if is_alike(run)]),
        "Deaths in a boss's room": boss_room_deaths,
        "Median time to win": winning_minutes,
        "Falls a player a run": for_each("falls"),
        "Friends raised a player a run": for_each("friends_raised"),
    }
    sizes = (1, *PARTY_SIZES)
    return markdown([["Players", *map(str, sizes)],
                     *([name, *(figure(curve.where(runs, players=size)) for size in sizes)]
                       for name, figure in figures.items())])


def with_section(page: str, name: str, text: str) -> str:
    """Replaces what stands between <!-- name --> and <!-- end -->, or adds the section."""
    section = f"<!-- {name} -->\n{text}\n<!-- end -->"
    changed, count = re.subn(f"<!-- {name} -->.*?<!-- end -->", lambda _: section, page, flags=re.DOTALL)
    return changed if count else f"{page}\n{section}\n"


def write_up(folder: Path, name: str, text: str) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    page = folder / "balance.md"
    old = page.read_text(encoding="utf-8") if page.exists() else "# Balance\n"
    page.write_text(with_section(old, name, text), encoding="utf-8")


def plotted(folder: Path, mode: str, runs: Sequence[Run]) -> str:
    """Draws the mode's plots, and returns the line that shows them."""
    from .plots import draw_sheet  # Only this needs matplotlib.

    (folder / "balance").mkdir(parents=True, exist_ok=True)
    draw_sheet(mode, runs, folder / "balance" / f"{mode}.png")
    return f"![Death floors, boss fights, killers and damage](balance/{mode}.png)"


def report_mode(runner: Runner, mode: str, options: argparse.Namespace) -> bool:
    runs = runner.play(report_plan(mode, options.runs, options.seed or FIRST_SEED))
    print(f"## {mode}\n\n{tables_of(mode, runs)}\n")
    if options.write:
        write_up(options.write, mode, f"{tables_of(mode, runs)}\n\n{plotted(options.write, mode, runs)}")
    return mode != "contract" or all(target.met for target in curve.contract_targets(runs))


def report_parties(runner: Runner, options: argparse.Namespace) -> bool:
    runs = runner.play(party_plan(options.runs, options.seed or FIRST_PARTY_SEED))
    print(f"## {PARTIES}\n\n{party_table(runs)}\n")
    if options.write:
        write_up(options.write, PARTIES, party_table(runs))
    return all(is_fair(runs, players) for players in PARTY_SIZES)


def main() -> int:
    parser = argparse.ArgumentParser(prog="tools/report_balance", description=__doc__)
    parser.add_argument("--mode", choices=(*REPORTED_MODES, PARTIES), action="append", help="only this one")
    parser.add_argument("--runs", type=positive, default=RUNS_A_SKILL, help="for each skill")
    parser.add_argument("--seed", type=positive, help="the first; tune on others than the report's")
    parser.add_argument("--write", type=Path, nargs="?", const=ROOT / "docs", metavar="DIR",
                        help="also put the tables and plots in DIR/balance.md (default: docs)")
    Runner.add_options(parser)
    options = parser.parse_args()
    runner = Runner.from_options(parser, options)
    try:
        on_curve = [report_parties(runner, options) if name == PARTIES else report_mode(runner, name, options)
                    for name in options.mode or (*REPORTED_MODES, PARTIES)]
    except Crash as crash:
        print(crash, file=sys.stderr)
        return 1
    return 0 if all(on_curve) else 1
