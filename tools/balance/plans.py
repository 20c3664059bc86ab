"""Which runs the report and the soak play. The soak begins with the report's, so one job serves both."""

from itertools import product

from .curve import FLOOR_NOBODY_SURVIVES
from .runs import SKILLS, Batch, across_butchers

REPORTED_MODES = ("descent", "contract", "boss_gauntlet")
RUNS_A_SKILL = 200
SOAK_RUNS = 2000
DIALS = (-10, -5, 5, 10)


def report_plan(mode: str, runs: int) -> list[Batch]:
    """At dial 0, this many runs a skill."""
    if mode == "descent":
        return [Batch(mode, skill, runs) for skill in SKILLS]
    return [batch for skill in SKILLS
            for batch in across_butchers(Batch(mode, skill, runs, max_floor=FLOOR_NOBODY_SURVIVES))]


def soak_plan(runs: int) -> list[Batch]:
    """Three fifths are Descent and Contract at dial 0. The rest are spread over every mode, skill and other dial."""
    a_skill = runs * RUNS_A_SKILL // SOAK_RUNS
    batches = report_plan("descent", a_skill) + report_plan("contract", a_skill)
    left = runs - sum(batch.runs for batch in batches)
    cells = list(product(DIALS, SKILLS, (*REPORTED_MODES, "daily_cut")))
    for place, (dial, skill, mode) in enumerate(cells):
        share = (left + len(cells) - 1 - place) // len(cells)
        batch = Batch(mode, skill, share, seed=runs * (place + 1), dial=dial)
        batches += across_butchers(batch) if mode in ("contract", "boss_gauntlet") else [batch]
    return [batch for batch in batches if batch.runs > 0]
