"""Lets the bot play every mode, skill and dial, checking each tick. Fails on a crash or a stuck run."""

import argparse
import sys

from .curve import TICKS_A_SECOND, where
from .plans import SOAK_RUNS, WITH_BUTCHERS, soak_plan
from .runs import Crash, Run, Runner, positive

OUTCOMES = ("died", "won", "max_floor", "stuck")


def complaint(run: Run) -> str:
    butcher = f" --butcher {run['butcher']}" if run["mode"] in WITH_BUTCHERS and run["players"] == 1 else ""
    site = f" --site {run['site']}" if "site" in run else ""
    return (f"stuck on floor {run['floor']} at tick {run['ticks']}: {run.get('fault', 'no room was cleared')}\n"
            f"  meatslicer-sim autoplay --seed {run['seed']} --mode {run['mode']} --skill {run['skill']}"
            f" --dial={run['dial']}{butcher}{site} --players {run['players']} --max-floor {run['floor']}"
            " --overtime --record stuck.msreplay")


def main() -> int:
    parser = argparse.ArgumentParser(prog="tools/soak", description=__doc__)
    parser.add_argument("--runs", type=positive, default=SOAK_RUNS,
                        help="of Descent; Contract gets half as many, and each other mode and party fewer still")
    parser.add_argument("--players", type=positive, action="append", help="only the runs of this many")
    Runner.add_options(parser)
    options = parser.parse_args()
    try:
        plan = [batch for batch in soak_plan(options.runs) if batch.players in (options.players or [batch.players])]
        runs = Runner.from_options(parser, options).play(plan)
    except Crash as crash:
        print(crash, file=sys.stderr)
        return 1

    print(f"{'mode':18}{'players':>8}{'runs':>6}", *(f"{outcome:>9}" for outcome in OUTCOMES), f"{'hours':>7}")
    for mode, players in dict.fromkeys((run["mode"], run["players"]) for run in runs):
        played = where(runs, mode=mode, players=players)
        hours = sum(run["ticks"] for run in played) / TICKS_A_SECOND / 3600
        print(f"{mode:18}{players:8}{len(played):6}",
              *(f"{len(where(played, outcome=outcome)):9}" for outcome in OUTCOMES), f"{hours:7.1f}")
    stuck = where(runs, outcome="stuck")
    for run in stuck:
        print(complaint(run), file=sys.stderr)
    return 1 if stuck else 0
