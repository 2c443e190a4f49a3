"""What a prognosis does to another campaign's hits."""

from concurrent.futures import ThreadPoolExecutor
from statistics import median

from tests.benchmarks import scenarios
from tests.benchmarks.stage import Stage
from tests.benchmarks.timing import Caller

MOST_TIMES_USUAL = 2


def report(server, rounds):
    hit = Stage(server, "injury_points", 12, 100).writing("api:hits", {"damage": "9 cut"})
    _, all_options = scenarios.prognoses(Caller(server.port, server.account()), "injury_points")
    usual, meanwhile = [], []
    with ThreadPoolExecutor(1) as thread:
        for _ in range(rounds):
            usual += [hit() for _ in range(10)]
            running = thread.submit(all_options.once)
            while not running.done():
                meanwhile.append(hit())
            running.result()
    ratio = median(meanwhile) / median(usual)
    print(
        f"\nA hit during a prognosis: {median(meanwhile) * 1000:.1f} ms, {ratio:.2f}× its usual time",
        "MISSED" if ratio > MOST_TIMES_USUAL else "",
    )
