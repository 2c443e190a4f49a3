"""The table on each ruleset's page of what a punch, a sword cut and a pistol shot do."""

import re
from pathlib import Path
from statistics import median_low

from injuries.rules import registry
from injuries.rules.duration import DAY, HOUR, MINUTE
from injuries.rules.overview import is_whole
from injuries.rules.prognosis.blows import READY_ATTACKS
from injuries.rules.words import plural
from tests.outcomes.trials import Trial

PAGES = Path(__file__).parents[2] / "docs" / "rulesets"
RUNS = 100
TABLE = re.compile(r"^\| Blow to the torso \|.*?(?=\n\n|\n?\Z)", re.MULTILINE | re.DOTALL)
HEAD = [
    "| Blow to the torso | Care | Die | Still harmed after a year | The rest heal in |",
    "|---|---|---|---|---|",
]


def table(key):
    rows = [
        _row(name, Trial(key, str(attack.damage_in(registry.ruleset(key))), treated=treated))
        for name, attack in READY_ATTACKS.items()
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
        f"{name}, `{trial.damage}`",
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
