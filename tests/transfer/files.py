"""Sending files to the API, and reading a campaign back whole."""

import json
from base64 import b64encode
from io import BytesIO

from django.core.files.uploadedfile import SimpleUploadedFile
from django.forms import model_to_dict
from PIL import Image

from campaign.models import Campaign, Record
from tests.sheets.samples import gcs


def picture(size=40, mode="RGB"):
    output = BytesIO()
    Image.new(mode, (size, size), "teal").save(output, "PNG")
    return output.getvalue()


def guard(*, hp=14, hp_lost=0, fp_lost=0, **changes):
    """Zoë Brandt, as a GCS file."""
    document = gcs(**changes)
    rows = {row["attr_id"]: row for row in document["attributes"]}
    rows["hp"] |= {"calc": {"value": hp}, "damage": hp_lost}
    rows["fp"]["damage"] = fp_lost
    return json.dumps(document).encode()


def with_portrait():
    return guard(profile={"name": "Zoë Brandt", "portrait": b64encode(picture()).decode()})


def upload(person, path, *contents, status=(200, 201), key=None, **fields):
    files = [SimpleUploadedFile(f"file{place}.gcs", content) for place, content in enumerate(contents, 1)]
    headers = {"Idempotency-Key": key} if key else {}
    response = person.api.post(
        f"/api/v1/{path}", {"file": files, **fields}, format="multipart", headers=headers
    )
    assert response.status_code in ([status] if isinstance(status, int) else status), response.content
    return response.json()


def export(person, campaign):
    response = person.api.get(f"/api/v1/campaigns/{campaign}/export/")
    assert response.status_code == 200
    return b"".join(response.streaming_content)


def bring_in(person, content, **options):
    return upload(person, "campaigns/import/", content, **options)


def parsed(content):
    return [json.loads(line) for line in content.splitlines()]


def written(lines):
    return "".join(json.dumps(line) + "\n" for line in lines).encode()


def contents(person, campaign_id):
    """Every column and sheet that should survive the journey, with no keys, ids or accounts."""
    campaign = Campaign.objects.get(public_id=campaign_id)
    characters = {character.pk: character for character in campaign.characters.order_by("number")}
    sessions = {session.pk: _row(session) for session in campaign.sessions.order_by("pk")}
    entries = [
        _row(entry, "user", "key", "digest", "reply")
        | {"session": sessions.get(entry.session_id), "actor": entry.actor and entry.actor.number}
        | {"input": {name: value for name, value in entry.input.items() if name != "owner"}}
        for entry in campaign.entries.order_by("number")
    ]
    records = [
        _row(record, "entry")
        | {"character": characters[record.character_id].number}
        | {"card": record.card and record.card | {"owner_name": ""}}
        for record in Record.objects.filter(entry__campaign=campaign).order_by("number", "pk")
    ]
    sheets = [
        json.dumps(person.get(f"characters/{each.public_id}/") | {"owner": None}, sort_keys=True).replace(
            each.public_id, "ID"
        )
        for each in characters.values()
        if each.status != "removed"
    ]
    return {
        "campaign": _row(campaign) | {"session": sessions.get(campaign.session_id)},
        "sessions": list(sessions.values()),
        "characters": [_row(each, "owner", "patient") for each in characters.values()],
        "sheets": sheets,
        "entries": entries,
        "records": records,
    }


def _row(row, *left_out):
    return model_to_dict(row, exclude=["id", "campaign", *left_out])
