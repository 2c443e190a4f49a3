"""Times import and export on a real server, and another campaign's hits meanwhile.

python -m tests.transfer.benchmark [ENTRIES...]
"""

import json
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from itertools import cycle, islice
from statistics import median

from tests.server.process import running_server

BLOWS = [("3 cut", "left_arm"), ("5 cr", "torso"), ("2 imp", "right_leg"), ("4 cr", "left_leg")]


def new_table(gm):
    campaign = gm.post("campaigns/", name="Benchmark")["id"]
    party = [gm.post(f"campaigns/{campaign}/characters/", name=f"Orc {n}")["id"] for n in range(6)]
    return campaign, party


def long_file(gm, entries):
    """A real fight's hits, over and over."""
    campaign, party = new_table(gm)
    for damage, location in BLOWS:
        for character in party:
            gm.post(f"characters/{character}/hits/", damage=damage, location=location)
    *lines, _ = map(json.loads, gm.request("GET", f"campaigns/{campaign}/export/").content.splitlines())
    start = next(place for place, line in enumerate(lines) if line.get("kind") == "hit")
    lines, hits = lines[:start], zip(lines[start::2], lines[start + 1 :: 2], strict=True)
    for number, (entry, record) in islice(enumerate(cycle(hits), start=8), entries - 7):
        lines += [entry | {"number": number}, record]
    lines.append({"line": "end", "lines": len(lines)})
    return "\n".join(map(json.dumps, lines)).encode()


def measure(label, work, bystander, character):
    def timed():
        start = time.perf_counter()
        return work(), time.perf_counter() - start

    hits = []
    with ThreadPoolExecutor(1) as thread:
        job = thread.submit(timed)
        while not job.done():
            start = time.perf_counter()
            change = bystander.post(f"characters/{character}/hits/", damage="3 cut")
            hits.append(1000 * (time.perf_counter() - start))
            bystander.post(f"entries/{change['entry']['id']}/undo/")
            time.sleep(0.1)
    reply, seconds = job.result()
    print(f"{label:<24}{seconds:6.2f} s   other hits: median {median(hits):.0f} ms, worst {max(hits):.0f} ms")
    return reply


def journey(gm, entries, *meanwhile):
    files = {"file": long_file(gm, entries)}
    reply = measure(
        f"import {entries:,}", lambda: gm.request("POST", "campaigns/import/", files=files), *meanwhile
    )
    assert reply.ok, reply.text
    path = f"campaigns/{reply.json()['id']}/export/"
    file = measure(f"export {entries:,}", lambda: gm.request("GET", path).content, *meanwhile)
    print(f"{'':<24}{len(file) / 2**20:6.1f} MB")


def main(sizes):
    with running_server() as server:
        gm, bystander = server.account(), server.account()
        meanwhile = bystander, new_table(bystander)[1][0]
        measure("idle", lambda: time.sleep(2), *meanwhile)
        for entries in sizes:
            journey(gm, entries, *meanwhile)


if __name__ == "__main__":
    main([int(size) for size in sys.argv[1:]] or [1000, 10_000])
