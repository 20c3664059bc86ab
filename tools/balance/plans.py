"""Which runs the report and the soak play. The soak begins with the report's runs of Descent."""

from dataclasses import replace
from itertools import product
from typing import Sequence

from .curve import FLOOR_NOBODY_SURVIVES
from .runs import SKILLS, Batch, across_butchers, table

REPORTED_MODES = ("descent", "contract", "boss_gauntlet")
RUNS_A_SKILL = 200
# The seeds before these have been tuned on.
FIRST_SEED = 1001
FIRST_PARTY_SEED = 5001
SOAK_RUNS = 2000
OTHER_DIALS = (10, -10, 5, -5)
WITH_BUTCHERS = ("contract", "boss_gauntlet")
JOBS = ("day_shift", "audit", "clear_out", "against_the_clock")
SEEDS_APART = 1_000_000
PARTY_SIZES = (2, 3, 4)
CONTRACT_FLOORS = 10


def report_plan(mode: str, runs: int, seed: int = FIRST_SEED) -> list[Batch]:
    """At dial 0, this many runs a skill."""
    if mode == "descent":
        return [Batch(mode, skill, runs, seed) for skill in SKILLS]
    return [batch for skill in SKILLS
            for batch in across_butchers(Batch(mode, skill, runs, seed, max_floor=FLOOR_NOBODY_SURVIVES))]


def party_plan(runs: int, seed: int = FIRST_PARTY_SEED) -> list[Batch]:
    """The average bot in Contract: this many runs alone and for each size of mixed party, and half as many alike."""
    alone = Batch("contract", "average", runs, seed, max_floor=CONTRACT_FLOORS)
    batches = across_butchers(alone)
    for players in PARTY_SIZES:
        mixed = replace(alone, players=players)
        batches += [mixed, *across_butchers(replace(mixed, runs=runs // 2, seed=seed + runs))]
    return batches


def spread(mode: str, runs: int, dials: Sequence[int], players: int = 1) -> list[Batch]:
    """Evenly over the skills and these dials, with seeds that the report does not use."""
    cells = list(product(dials, SKILLS))
    batches = [Batch(mode, skill, (runs + len(cells) - 1 - place) // len(cells), seed=SEEDS_APART * (place + 1),
                     dial=dial, players=players) for place, (dial, skill) in enumerate(cells)]
    if mode not in WITH_BUTCHERS or players > 1:
        return batches
    return [part for batch in batches for part in across_butchers(batch)]


def soak_plan(runs: int) -> list[Batch]:
    """This many runs of Descent, half as many of Contract, a twentieth as many of Daily Cut and the Gauntlet, a
    fortieth as many of each size of party in each mode that has them, and a four-hundredth of each job, site and
    skill."""
    a_skill = runs * RUNS_A_SKILL // SOAK_RUNS
    batches = report_plan("descent", a_skill) + spread("descent", runs - a_skill * len(SKILLS), OTHER_DIALS)
    for mode, fewer in (("contract", 2), ("daily_cut", 20), ("boss_gauntlet", 20)):
        batches += spread(mode, runs // fewer, (0, *OTHER_DIALS))
    for mode, players in product(REPORTED_MODES, PARTY_SIZES):
        batches += spread(mode, runs // 40, (0, *OTHER_DIALS), players)
    for mode, site, skill in product(JOBS, table("sites"), SKILLS):
        batches.append(Batch(mode, skill, runs // 400, FIRST_SEED, site=site["id"]))
    return [batch for batch in batches if batch.runs > 0]
