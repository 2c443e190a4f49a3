"""Export and import of 1,000 and 10,000 entries, and what each does to another campaign's hits."""

from concurrent.futures import ThreadPoolExecutor
from statistics import median

from urllib3 import encode_multipart_formdata

from tests.benchmarks.stage import Stage


def report(server):
    bystander = Stage(server, "injury_points", 12, 100)
    hit = bystander.writing("api:hits", {"damage": "9 cut"})
    print(f"\nAnother campaign's hit takes {median(hit() for _ in range(21)) * 1000:.1f} ms by itself.")
    for entries in (1_000, 10_000):
        stage = Stage(server, "injury_points", 30, entries)
        export = ("GET", stage.path("api:export"))
        form, content_type = encode_multipart_formdata({"file": ("campaign", stage.gm.send(*export)[1])})
        upload = ("POST", stage.path("api:import-campaign"), form)
        for label, request, headers in (
            ("Export", export, {}),
            ("Import", upload, {"Content-Type": content_type}),
        ):
            alone, _ = stage.gm.send(*request, **headers)
            with ThreadPoolExecutor(1) as thread:
                running, hits = thread.submit(stage.gm.send, *request, **headers), [hit()]
                while not running.done():
                    hits.append(hit())
                running.result()
            meanwhile = f"{median(hits) * 1000:.1f} ms at the median and {max(hits) * 1000:.0f} ms at worst"
            print(f"{label} of {entries:,} entries: {alone:.2f} s. Hits meanwhile: {meanwhile}.", flush=True)
