"""The figures of a set of runs, and the curve that Contract is tuned to."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from math import sqrt
from statistics import median
from typing import Any, Sequence

from .runs import SKILLS, Run, table

TICKS_A_SECOND = 60
SIDEARM = "bone_popper"
FINAL_FLOOR = 10
# Overtime must have ended every run before this floor's boss is dead.
FLOOR_NOBODY_SURVIVES = 25
WIN_RATES = {"novice": (0, 0.099), "average": (0.15, 0.35), "expert": (0.5, 0.8)}
BOSS_SECONDS = (20, 70)
WINNING_MINUTES = (25, 40)
BOSS_ROOM_DEATHS = (0.4, 0.65)


@dataclass(frozen=True)
class Target:
    name: str
    wanted: str
    measured: str
    met: bool


def where(runs: Sequence[Run], **wanted: Any) -> list[Run]:
    return [run for run in runs if all(run[key] == value for key, value in wanted.items())]


def winners(runs: Sequence[Run]) -> list[Run]:
    return [run for run in runs if run["won_at"] is not None]


def deaths(runs: Sequence[Run]) -> list[Run]:
    """A death in Overtime is still a win."""
    return [run for run in runs if run["outcome"] == "died" and run["won_at"] is None]


def win_rate(runs: Sequence[Run]) -> float:
    return len(winners(runs)) / max(1, len(runs))


def win_interval(runs: Sequence[Run]) -> tuple[float, float]:
    """Wilson's 95% interval."""
    count, rate, z = max(1, len(runs)), win_rate(runs), 1.96
    middle = rate + z * z / (2 * count)
    half = z * sqrt(rate * (1 - rate) / count + z * z / (4 * count * count))
    return max(0, (middle - half) / (1 + z * z / count)), (middle + half) / (1 + z * z / count)


def shares(amounts: dict[Any, Any]) -> dict[Any, float]:
    """Largest first."""
    total = sum(amounts.values())
    return {key: amount / total for key, amount in sorted(amounts.items(), key=lambda pair: -pair[1]) if amount > 0}


def death_shares(runs: Sequence[Run], key: str) -> dict[Any, float]:
    return shares(Counter(run[key] for run in deaths(runs)))


def boss_seconds(runs: Sequence[Run]) -> dict[int, list[float]]:
    """By floor. A lost fight says nothing of how long the boss would have lasted, so it is left out."""
    seconds = defaultdict(list)
    for bout in (bout for run in runs for bout in run["bosses"] if bout["won"]):
        seconds[bout["floor"]].append(bout["ticks"] / TICKS_A_SECOND)
    return dict(sorted(seconds.items()))


def damage_shares(runs: Sequence[Run]) -> dict[str, float]:
    """By weapon, and "other" for items and actives. Each run counts alike, or the deepest would drown the rest."""
    total: dict[str, float] = defaultdict(float)
    for run in runs:
        for source, share in shares({**run["weapon_damage"], "other": sum(run["other_damage"].values())}).items():
            total[source] += share
    return shares(total)


def sidearms() -> set[str]:
    """The sidearm, and what it can be cut into."""
    return {SIDEARM, *(row["becomes"] for row in table("recipes") if row.get("weapon") == SIDEARM)}


def specials_share(runs: Sequence[Run]) -> float:
    """Of what weapons dealt, for the butchers who have a sidearm to fall back on."""
    gunners = {row["id"] for row in table("butchers") if row.get("guns")}
    dealt = damage_shares([run for run in runs if run["butcher"] not in gunners])
    by_weapon = shares({source: share for source, share in dealt.items() if source != "other"})
    return sum(by_weapon[weapon] for weapon in by_weapon.keys() - sidearms())


def butcher_win_rates(runs: Sequence[Run]) -> dict[str, float]:
    return {butcher: win_rate(where(runs, butcher=butcher)) for butcher in sorted({run["butcher"] for run in runs})}


def win_target(skill: str, runs: Sequence[Run]) -> Target:
    least, most = WIN_RATES[skill]
    low, high = win_interval(runs)
    return Target(f"The {skill} bot wins", f"{100 * least:.0f}–{most:.0%}" if least else f"under {most:.0%}",
                  f"{win_rate(runs):.1%} ({100 * low:.0f}–{high:.0%})", least <= win_rate(runs) <= most)


def winning_minutes(runs: Sequence[Run]) -> float:
    return float(median([run["won_at"] for run in winners(runs)] or [0])) / TICKS_A_SECOND / 60


def share_that_can_buy(runs: Sequence[Run]) -> float:
    """Of the runs that cleared the first floor."""
    floors = [run["first_floor"] for run in runs if run["floor"] > 1]
    can_buy = [floor["cheapest_item"] is not None and floor["earned"] >= floor["cheapest_item"] for floor in floors]
    return sum(can_buy) / max(1, len(floors))


def never_met(runs: Sequence[Run], name: str, key: str) -> list[str]:
    """The rows of a table that no run lists under a key."""
    met = {row_id for run in runs for row_id in run[key]}
    return [row["id"] for row in table(name) if row["id"] not in met]


def danger_targets(runs: Sequence[Run]) -> list[Target]:
    average = where(runs, skill="average")
    killer, share = next(iter(death_shares(average, "killed_by").items()), ("none", 0))
    in_lairs = death_shares(average, "room").get("boss", 0)
    least, most = BOSS_ROOM_DEATHS
    dearest = max(run["dearest_hit"] for run in runs)
    return [
        Target("The worst killer's share of deaths", "at most 15%", f"{share:.1%} (`{killer}`)", share <= 0.15),
        Target("Deaths in a boss's room", f"{100 * least:.0f}–{most:.0%}", f"{in_lairs:.1%}",
               least <= in_lairs <= most),
        Target("The dearest hit before Overtime", "at most 3 HP", f"{dearest} HP", dearest <= 3),
    ]


def build_targets(runs: Sequence[Run]) -> list[Target]:
    recipes = median([len(run["recipes"]) for run in winners(runs)] or [0])
    unmet = {"Recipes never made": never_met(runs, "recipes", "recipes"),
             "Items never taken": never_met(runs, "items", "items"),
             "Weapons never used": never_met(runs, "weapons", "weapon_damage")}
    can_buy = share_that_can_buy(runs)
    return [
        Target("Recipes in the median win", "4 or more", f"{recipes:g}", recipes >= 4),
        *(Target(name, "none", ", ".join(f"`{row}`" for row in rows) or "none", not rows)
          for name, rows in unmet.items()),
        Target("Can afford an item at the first Counter", "80% or more", f"{can_buy:.1%}", can_buy >= 0.8),
    ]


def contract_targets(runs: Sequence[Run]) -> list[Target]:
    average = where(runs, skill="average")
    by_floor = death_shares(average, "floor")
    deadliest = max(by_floor.values(), default=0)
    mildest = min(by_floor.get(floor, 0) for floor in range(3, FINAL_FLOOR + 1))
    seconds = boss_seconds(average)
    medians = [median(seconds.get(floor, [0])) for floor in range(1, FINAL_FLOOR + 1)]
    rates = butcher_win_rates(runs).values()
    gap = max(rates) - min(rates)
    survivors = where(runs, outcome="max_floor")
    minutes = winning_minutes(average)
    return [
        *(win_target(skill, where(runs, skill=skill)) for skill in SKILLS),
        *danger_targets(runs),
        *build_targets(runs),
        Target("The median win", "{}–{} min".format(*WINNING_MINUTES), f"{minutes:.1f} min",
               WINNING_MINUTES[0] <= minutes <= WINNING_MINUTES[1]),
        Target("Deadliest floor's share of deaths", "at most 25%", f"{deadliest:.1%}", deadliest <= 0.25),
        Target("Mildest of floors 3–10", "above 0%", f"{mildest:.1%}", mildest > 0),
        Target("Median boss fight, each floor", "{}–{} s".format(*BOSS_SECONDS),
               f"{min(medians):.0f}–{max(medians):.0f} s",
               BOSS_SECONDS[0] <= min(medians) and max(medians) <= BOSS_SECONDS[1]),
        Target("Specials' share of weapon damage", "over 50%", f"{specials_share(average):.0%}",
               specials_share(average) > 0.5),
        Target("Best butcher's lead over the worst", "at most 15 points", f"{100 * gap:.1f} points", gap <= 0.15),
        Target(f"Runs that survive floor {FLOOR_NOBODY_SURVIVES}", "0",
               f"{len(survivors)} (deepest: floor {max(run['floor'] for run in runs)})", not survivors),
    ]
