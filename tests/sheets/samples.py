"""Small character files, and ways to vary them."""

import json
from pathlib import Path

from injuries.sheets import read

FILES = {path.name: path.read_bytes() for path in sorted((Path(__file__).parent / "files").iterdir())}
GCS, GCA, FOUNDRY = FILES["guard.gcs"], FILES["troll.gca5"], FILES["medic.json"]


def one(content, filename="file"):
    [sheet] = read(content if isinstance(content, bytes) else json.dumps(content).encode(), filename)
    return sheet


def gcs(**changes):
    return json.loads(GCS) | changes


def row(name, rolls="-", dr=0, **more):
    total = dr if isinstance(dr, dict) else {"all": dr}
    return {"table_name": name, "calc": {"roll_range": rolls, "dr": total}, **more}


def with_body(*rows, roll="3d"):
    return one(gcs(settings={"body_type": {"name": "Beast", "roll": roll, "locations": rows}}))


def worn(sheet):
    return {key: str(armor) for key, armor in sheet.armor.items()}


def says(notes, words):
    return any(words in note for note in notes)
