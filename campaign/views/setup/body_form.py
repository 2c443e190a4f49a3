"""A body as the rows of a form, and those rows as an action's input."""

import re
from itertools import groupby
from typing import Any

from django.http import HttpRequest

from campaign.access import Viewer
from campaign.actions.write import Submission
from campaign.inputs.base import invalid
from campaign.inputs.characters import LOCATION_KINDS
from campaign.models import Character
from campaign.roster import open_case
from campaign.views.editing import Edit, FormValues, posted_values, reload_character
from campaign.views.refusals import Refusal
from campaign.views.submissions import Row, posted_rows
from injuries.rules.bodies import OBJECT, PRESETS
from injuries.rules.body import Body, Kind, Location
from injuries.rules.typed import plain
from injuries.rules.words import key_of, loose_key

ROWS = "body.locations"
HEAD = ("body.name", "body.dice")
COLUMNS = ("label", "kind", "rolls", "parent", "natural", "remove")
LONGEST_ROLLS = 250
BLANK: Row = dict.fromkeys(("key", *COLUMNS), "") | {"kind": Kind.TORSO.value}
# Figures draw these parts by their keys.
USUAL_KEYS = {key for body in PRESETS.values() if body is not OBJECT for key in body.by_key}


class BodyForm:
    """Its `Edit` names fields by their location's key, since row numbers change as rows come and go."""

    def __init__(self, request: HttpRequest, viewer: Viewer, character: Character) -> None:
        self.request, self.character = request, character
        self.body = open_case(viewer.campaign, character).body
        self._posted = [
            row | {"remove": "true" if row["remove"] == "true" else ""}
            for row in posted_rows(request.POST, ROWS, tuple(BLANK))
        ]
        head = {name: text for name, text in posted_values(request).items() if name in HEAD}
        self.edit = Edit.of(request, _saved_values(self.body), head | _by_key(self._posted))

    @property
    def changed(self) -> bool:
        """An unchanged form is not saved, so that a preset body stays a preset."""
        return bool(self.edit.typed or self._additions())

    def changes(self) -> Submission:
        return self.edit.submission(self.request, self._read_saved, self._input)

    def rows(self) -> list[Row]:
        """Rows marked for removal go last, so that an error's index is that of its row."""
        values = self.edit.values
        saved = [
            {"key": key} | {column: values[_field_name(key, column)] for column in COLUMNS}
            for key in self.body.by_key
        ]
        return sorted(saved + self._additions(), key=lambda row: row["remove"])

    def drawn_rows(self) -> list[Row]:
        """The rows, and a blank one to fill in."""
        return [row | {"prefix": f"{ROWS}.{index}"} for index, row in enumerate([*self.rows(), BLANK])]

    @property
    def parents(self) -> dict[str, str]:
        return {"": "Nothing"} | {each.key: each.label for each in self.body.locations if not each.parent}

    @property
    def gaps(self) -> str:
        """The rolls that no location has."""
        body = self.body
        taken = {total for each in body.locations for total in each.rolls}
        return _ranges(tuple(total for total in range(body.dice, 6 * body.dice + 1) if total not in taken))

    def explain(self, refusal: Refusal) -> None:
        """Put each error and clash beside its field."""
        keys = [row["key"] for row in self.rows()]
        options = {"kind": LOCATION_KINDS, "parent": self.parents}
        self.edit.explain(
            refusal, {_field_name(key, name): each for key in keys for name, each in options.items()}
        )
        row_names = {
            _field_name(key, column): f"{ROWS}.{index}.{column}"
            for index, key in enumerate(keys)
            for column in COLUMNS
        }
        refusal.fields = {
            row_names.get(name) or re.sub(r"(?<=\.rolls)\.\d+$", "", name): error
            for name, error in refusal.fields.items()
        }

    def _additions(self) -> list[Row]:
        """New rows, and any that the user edited while somebody else removed it."""
        return [
            row
            for row in self._posted
            if row["key"] not in self.body.by_key and not row["remove"] and row != BLANK
            if not row["key"] or _by_key([row]).keys() & self.edit.typed.keys()
        ]

    def _read_saved(self, viewer: Viewer) -> FormValues:
        self.body = reload_character(viewer, self.character)[1].body
        return _saved_values(self.body)

    def _input(self) -> dict[str, Any]:
        rows, values = [row for row in self.rows() if not row["remove"]], self.edit.values
        renamed = _new_keys(rows, self.body)
        locations = [
            {name: text for name, text in row.items() if name != "remove"}
            | {name: renamed.get(row[name], row[name]) for name in ("key", "parent")}
            | {"rolls": _totals(row["rolls"])}
            for row in rows
        ]
        body = {"name": values["body.name"], "dice": values["body.dice"], "locations": locations}
        return {"body": body, "renamed": renamed}


def _new_keys(rows: list[Row], body: Body) -> dict[str, str]:
    """A location keeps its key, and so its place on the figure, unless its name is now another part's.

    "Sword arm" is still the right arm, but "Right wing" is not, and neither is anything beside a new
    "Right arm".
    """
    named = [row for row in rows if row["key"] not in body.by_key or row["label"] != body[row["key"]].label]
    labels = [loose_key(row["label"]) for row in rows]
    for index, row in enumerate(rows):
        if row in named and row["label"] and labels.count(labels[index]) > 1:
            raise invalid("Another location has this name. Give each its own.", f"{ROWS}.{index}.label")
    claimed = {key_of(row["label"]) for row in named}
    renamed = {}
    for row in rows:
        old, new = row["key"], key_of(row["label"])[:80]
        other_part = row in named and (new in USUAL_KEYS or row["kind"] != body[old].kind)
        if old in body.by_key and new not in ("", old) and (other_part or old in claimed):
            renamed[old] = new
    return renamed


def _field_name(key: str, column: str) -> str:
    return f"{column} of {key}"


def _by_key(rows: list[Row]) -> FormValues:
    return {_field_name(row["key"], column): row[column] for row in rows if row["key"] for column in COLUMNS}


def _saved_values(body: Body) -> FormValues:
    return {"body.name": body.name, "body.dice": str(body.dice)} | _by_key([*map(_row, body.locations)])


def _row(location: Location) -> Row:
    return BLANK | {
        "key": location.key,
        "label": location.label,
        "kind": location.kind.value,
        "rolls": _ranges(location.rolls),
        "parent": location.parent or "",
        "natural": str(location.natural or ""),
    }


def _ranges(totals: tuple[int, ...]) -> str:
    """`3-5, 9`"""
    runs = ([total for _, total in run] for _, run in groupby(enumerate(totals), lambda at: at[1] - at[0]))
    return ", ".join(f"{run[0]}-{run[-1]}" if len(run) > 1 else str(run[0]) for run in runs)


def _totals(text: str) -> list[str]:
    """Spell out ranges. Anything else goes on as it is, for the input to refuse."""

    def spelled(found: re.Match[str]) -> str:
        low, high = sorted(map(int, found.groups()))
        return " ".join(map(str, range(low, high + 1)))

    if len(text) > LONGEST_ROLLS:
        return [text]
    return re.sub(r"\b([0-9]{1,2})\s*-\s*([0-9]{1,2})\b", spelled, plain(text)).replace(",", " ").split()
