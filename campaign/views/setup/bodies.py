"""The editor for a body's hit locations."""

import re
from itertools import groupby
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from campaign import access
from campaign.accounts.sessions import signed_in_user
from campaign.actions.characters import edit_character
from campaign.roster import open_cases
from campaign.views.posting import Refusal, refusals, submission
from campaign.views.replies import report
from campaign.views.setup.rows import Row, posted_rows
from injuries.rules.body import Body, Kind, Location
from injuries.rules.words import label_of

ROWS = "body.locations"
COLUMNS = ("key", "label", "kind", "rolls", "parent", "natural", "remove")
BLANK: Row = dict.fromkeys(COLUMNS, "") | {"kind": Kind.TORSO.value, "remove": "false"}
KINDS = {kind.value: label_of(kind) for kind in Kind}


def edit_body(request: HttpRequest, character_id: str) -> HttpResponse:
    viewer, character = access.character_of(signed_in_user(request), character_id)
    viewer.require_edit(character)
    body, refusal = open_cases(viewer.campaign, [character])[character].body, Refusal()
    values = saved = {"body.name": body.name, "body.dice": str(body.dice)}
    rows = saved_rows = [_row(each) for each in body.locations]
    if request.method == "POST":
        values = {name: request.POST.get(name, "") for name in saved}
        rows = [
            row
            for row in posted_rows(request.POST, ROWS, COLUMNS)
            if row != BLANK | {"remove": row["remove"]}
        ]
        # Those to remove go last, so that an error's index is that of its row.
        rows.sort(key=lambda row: row["remove"] == "true")
        with refusals() as refusal:
            # Untouched, a preset stays a preset.
            if (values, rows) != (saved, saved_rows):
                edit_character(viewer, submission(request, body=_body(values, rows)), character)
            report(request, refusal, "The hit locations are saved.")
            return redirect("edit-body", character_id)
    refusal.fields = {
        re.sub(r"(?<=\.rolls)\.\d+$", "", name): error for name, error in refusal.fields.items()
    }
    context = {
        "viewer": viewer,
        "character": character,
        "refusal": refusal,
        "values": values,
        "rows": [row | {"prefix": f"{ROWS}.{index}"} for index, row in enumerate([*rows, BLANK])],
        "kinds": KINDS,
        "parents": {"": "Nothing"} | {each.key: each.label for each in body.locations if not each.parent},
        "gaps": _ranges(_unassigned(body)),
        "center": body.center,
    }
    return render(request, "setup/body.html", context, status=refusal.status)


def _row(location: Location) -> Row:
    return BLANK | {
        "key": location.key,
        "label": location.label,
        "kind": location.kind.value,
        "rolls": _ranges(location.rolls),
        "parent": location.parent or "",
        "natural": str(location.natural or ""),
    }


def _body(values: dict[str, str], rows: list[Row]) -> dict[str, Any]:
    locations = [
        {name: text for name, text in row.items() if name != "remove"} | {"rolls": _totals(row["rolls"])}
        for row in rows
        if row["remove"] != "true"
    ]
    return {"name": values["body.name"], "dice": values["body.dice"], "locations": locations}


def _unassigned(body: Body) -> tuple[int, ...]:
    taken = {total for each in body.locations for total in each.rolls}
    return tuple(total for total in range(body.dice, 6 * body.dice + 1) if total not in taken)


def _ranges(totals: tuple[int, ...]) -> str:
    """`3-5, 9`"""
    runs = ([total for _, total in run] for _, run in groupby(enumerate(totals), lambda at: at[1] - at[0]))
    return ", ".join(f"{run[0]}-{run[-1]}" if len(run) > 1 else str(run[0]) for run in runs)


def _totals(text: str) -> list[str]:
    """Spell out ranges. Anything else goes on as it is, for the input to refuse."""

    def spelled(found: re.Match[str]) -> str:
        low, high = sorted(map(int, found.groups()))
        return " ".join(map(str, range(low, high + 1)))

    return re.sub(r"\b([0-9]{1,2})\s*[-–]\s*([0-9]{1,2})\b", spelled, text).replace(",", " ").split()
