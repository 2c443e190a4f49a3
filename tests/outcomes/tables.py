"""The table on each ruleset's page of what a punch, a sword cut and a pistol shot do."""

import re
from dataclasses import replace
from pathlib import Path
from statistics import median_low

from injuries.rules.duration import DAY, HOUR, MINUTE
from injuries.rules.words import plural
from tests.outcomes.trials import Trial, is_whole

PAGES = Path(__file__).parents[2] / "docs" / "rulesets"
RUNS = 100
TABLE = re.compile(r"^\| Blow to the torso \|.*?(?=\n\n|\n?\Z)", re.MULTILINE | re.DOTALL)
HEAD = [
    "| Blow to the torso | Care | Die | Still harmed after a year | The rest heal in |",
    "|---|---|---|---|---|",
]


def blows(key):
    """At ST 11. Injury Points has its own damage for a punch."""
    punch = (
        Trial(key, "1d-1 cr", options={"lethality": 4}) if key == "injury_points" else Trial(key, "1d-2 cr")
    )
    return {"Punch": punch, "Sword cut": Trial(key, "1d+2 cut"), "Pistol shot": Trial(key, "2d+2 pi")}


def table(key):
    rows = [
        _row(name, replace(trial, treated=treated))
        for name, trial in blows(key).items()
        for treated in (False, True)
    ]
    return "\n".join([*HEAD, *rows])


def page(key):
    return PAGES / f"{key.replace('_', '-')}.md"


def _row(name, trial):
    futures = trial.futures(RUNS)
    dead = sum(case.dead for case in futures)
    times = [case.now for case in futures if is_whole(case)]
    cells = [
        f"{name}, `{trial.damage}{' IV' if trial.options else ''}`",
        "Treated" if trial.treated else "None",
        f"{dead / RUNS:.0%}",
        f"{(RUNS - dead - len(times)) / RUNS:.0%}",
        _roughly(median_low(times)) if times else "",
    ]
    return f"| {' | '.join(cells)} |"


def _roughly(seconds):
    for unit, length in (("day", DAY), ("hour", HOUR), ("minute", MINUTE)):
        if seconds >= length:
            return plural(seconds // length, unit)
    return "No time"
