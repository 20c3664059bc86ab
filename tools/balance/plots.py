"""One sheet a mode: death floor, killers, boss fight length and each weapon's share of damage."""

from pathlib import Path
from statistics import median, quantiles
from typing import Sequence

from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import PercentFormatter

from . import curve
from .runs import SKILLS, Run, table

SKILL_COLOURS = {"novice": "#e0a030", "average": "#b82e2e", "expert": "#2f6f9f"}
STRONG = SKILL_COLOURS["average"]
FAINT = "#9a9a9a"
MOST_KILLERS = 14
# Fewer won fights than this make no median worth drawing.
LEAST_FIGHTS = 5


def display_name(key: str) -> str:
    names = {row["id"]: row["name"] for kind in ("weapons", "enemies", "bosses", "modes") for row in table(kind)}
    return {"other": "Items and actives", **names}.get(key, key.capitalize())


def plot_death_floors(axes: Axes, runs: Sequence[Run], floors: range) -> None:
    width = 0.8 / len(SKILLS)
    for place, skill in enumerate(SKILLS):
        played = curve.where(runs, skill=skill)
        dead = curve.deaths(played)
        counts = [len(curve.where(dead, floor=floor)) for floor in floors] + [len(played) - len(dead)]
        axes.bar([floor + (place - 1) * width for floor in range(1, len(counts) + 1)],
                 [count / len(played) for count in counts], width, color=SKILL_COLOURS[skill], label=skill)
    axes.set_xticks([*floors, floors.stop], [*map(str, floors), "won" if curve.winners(runs) else "alive"])
    axes.set(title="Where runs end", xlabel="floor", ylabel="share of runs")
    axes.yaxis.set_major_formatter(PercentFormatter(1, decimals=0))
    axes.legend(frameon=False)


def plot_boss_fights(axes: Axes, runs: Sequence[Run], floors: range, has_target: bool) -> None:
    if has_target:
        axes.axhspan(*curve.BOSS_SECONDS, color="#e8f0e4", label="target")
    for skill in SKILLS:
        fights = {floor: seconds for floor, seconds in curve.boss_seconds(curve.where(runs, skill=skill)).items()
                  if floor in floors and len(seconds) >= LEAST_FIGHTS}
        axes.plot(list(fights), [median(seconds) for seconds in fights.values()], "o-", color=SKILL_COLOURS[skill],
                  markersize=4, label=skill)
        if skill == "average":
            quarters = [quantiles(seconds) for seconds in fights.values()]
            axes.fill_between(list(fights), [low for low, _, _ in quarters], [high for _, _, high in quarters],
                              color=STRONG, alpha=0.15, linewidth=0, label="average: middle half")
    axes.set(title="Median length of a won boss fight", xlabel="floor", ylabel="seconds", xticks=floors)
    axes.set_ylim(0, axes.get_ylim()[1] * 1.25)
    axes.legend(frameon=False, ncol=3, loc="upper right")


def plot_shares(axes: Axes, title: str, shares: dict[str, float], strong: set[str]) -> None:
    bars = axes.barh([display_name(key) for key in shares], list(shares.values()),
                     color=[STRONG if key in strong else FAINT for key in shares])
    axes.bar_label(bars, [f"{share:.1%}" for share in shares.values()], padding=3, fontsize=8)
    axes.set(title=title, xticks=[])
    axes.invert_yaxis()
    axes.margins(x=0.1, y=0.01)
    axes.spines["bottom"].set_visible(False)


def draw_sheet(mode: str, runs: Sequence[Run], file: Path) -> None:
    floors = range(1, (max(run["floor"] for run in runs) if mode == "descent" else curve.FINAL_FLOOR) + 1)
    average = curve.where(runs, skill="average")
    figure = Figure(figsize=(12, 8), layout="constrained")
    figure.suptitle(f"{display_name(mode)}: {len(average)} bot runs a skill at dial 0", fontweight="bold")
    (ends, fights), (killers, weapons) = figure.subplots(2, 2)
    plot_death_floors(ends, runs, floors)
    plot_boss_fights(fights, runs, floors, has_target=mode == "contract")
    plot_shares(killers, "What kills the average bot (bosses in red)",
                dict(list(curve.death_shares(average, "killed_by").items())[:MOST_KILLERS]),
                {row["id"] for row in table("bosses")})
    plot_shares(weapons, "The average bot's damage (specials in red)", curve.damage_shares(average),
                {row["id"] for row in table("weapons")} - curve.sidearms())
    for axes in figure.axes:
        axes.spines[["top", "right"]].set_visible(False)
    figure.savefig(file, dpi=90, metadata={"Software": None})
