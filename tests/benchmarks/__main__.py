"""`make bench`: everything at the table, as ratios to an empty view. See docs/speed.md."""

import argparse
import os
import re
from itertools import zip_longest

import django

os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
django.setup()

from injuries.rules import registry  # noqa: E402
from tests.benchmarks import prognoses, scenarios, screens, stalls, transfers  # noqa: E402
from tests.benchmarks.stage import Stage  # noqa: E402
from tests.benchmarks.timing import stopwatch  # noqa: E402
from tests.server.process import running_server  # noqa: E402

SIZES = {"small": (30, 1_000), "old": (30, 100_000), "large": (200, 100_000)}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--ruleset", choices=registry.KEYS, action="append")
    parser.add_argument("--size", choices=SIZES, action="append")
    parser.add_argument("--only", default="", help="Time only what matches this pattern.")
    parser.add_argument("--rounds", type=int, default=15)
    options = parser.parse_args()
    sizes = options.size or list(SIZES)

    with running_server() as server, stopwatch(options.rounds) as watch:
        for ruleset in () if options.only.startswith("stall") else options.ruleset or registry.KEYS:
            stages = [Stage(server, ruleset, *SIZES[size]) for size in sizes]
            print(f"\n{ruleset:<44}" + "".join(f"{size:>18}" for size in sizes) + "   limit  empty view")
            plans = [[*scenarios.reads(stage), *scenarios.writes(stage)] for stage in stages]
            plans[0] += scenarios.long_steps(stages[0].gm, ruleset)
            plans[0] += scenarios.prognoses(stages[0].gm, ruleset)
            plans[0] += scenarios.tried_blows(stages[0])
            for alike in zip_longest(*plans):
                label, _, limit = alike[0]
                if re.search(options.only, label):
                    report(label, limit, watch.time(*(each.once for each in alike if each)))
        if re.search(options.only, "in a browser"):
            screens.report(server, watch)
        if re.search(options.only, "a hit during a prognosis"):
            prognoses.report(server, options.rounds)
        if re.search(options.only, "export and import"):
            transfers.report(server)
        stalls.report(server, watch, options.only)


def report(label, limit, timings):
    figures = "".join(f"{each.seconds * 1000:8.1f} ms {each.ratio:5.1f}×" for each in timings)
    missed = "  MISSED" if max(each.ratio for each in timings) > limit else ""
    print(f"{label:<44}{figures:<54}{limit:7}×{timings[0].empty * 1000:9.2f} ms{missed}", flush=True)


main()
