"""Forms about saved values, which save only the fields that the user changed.

A page carries the text that its fields started with. What differs from that is the user's edit, and it
conflicts only where somebody else has changed the same field to something else.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Self

import msgspec
from django.core.exceptions import BadRequest
from django.http import HttpRequest, QueryDict
from django.shortcuts import get_object_or_404

from campaign.access import Viewer
from campaign.actions.errors import Conflict
from campaign.actions.write import Submission
from campaign.models import Character
from campaign.roster import open_case
from campaign.views.refusals import Refusal
from campaign.views.submissions import is_input, nested, submission
from injuries.rules.case import Case

FormValues = dict[str, str]
"""The text in a form's fields, by name. A missing field counts as empty."""

_IN_WORDS = {"true": "yes", "false": "no", "": "nothing"}


@dataclass
class Edit:
    saved: FormValues
    """What the fields would hold on a fresh page."""
    shown: FormValues
    """What they held when the user's page was drawn."""
    typed: FormValues = field(default_factory=dict)
    """The fields that the user changed."""
    clashes: list[str] = field(default_factory=list)
    """The changed fields that somebody else has changed too."""

    @classmethod
    def of(cls, request: HttpRequest, saved: FormValues, posted: Mapping[str, str] | None = None) -> Self:
        """Give `posted` if the values are not simply those in `request.POST`."""
        shown = _shown(request) if "_shown" in request.POST else saved
        if posted is None:
            posted = posted_values(request)
        typed = {name: text for name, text in posted.items() if _differ(text, shown.get(name, ""))}
        return cls(saved, shown, typed)

    @property
    def values(self) -> FormValues:
        """The saved values, with the user's changes applied."""
        return self.saved | self.typed

    @property
    def basis(self) -> FormValues:
        """The `shown` of a form drawn now. A clash is reported once, so saving again overrules it."""
        return self.saved | {
            name: self.shown.get(name, "") for name in self.typed if name not in self.clashes
        }

    def submission(
        self, request: HttpRequest, read_saved: Callable[[Viewer], FormValues], make_input: Callable[[], Any]
    ) -> Submission:
        """Both functions run during the write, and `make_input` gives the action's input."""

        def settle(viewer: Viewer) -> Any:
            self.saved = read_saved(viewer)
            self.clashes = [
                name
                for name, text in self.typed.items()
                if all(_differ(self.saved.get(name, ""), each) for each in (text, self.shown.get(name, "")))
            ]
            if self.clashes:
                raise Conflict(
                    "Nothing was saved, because somebody else has changed the same thing since you opened "
                    "this. Look at what they saved, then save again to replace it."
                )
            return make_input()

        return replace(submission(request), settle=settle)

    def changes(self, defaults: FormValues) -> dict[str, Any]:
        """What the user changed, as an action's input. An emptied field goes back to its default."""
        form = QueryDict(mutable=True)
        form.update({name: text.strip() or defaults.get(name, "") for name, text in self.typed.items()})
        return nested(form)

    def explain(self, refusal: Refusal, choices: Mapping[str, Mapping[Any, str]]) -> None:
        """Say beside each field that clashed what is saved now. `choices` has the labels of options."""
        for name in self.clashes:
            text = self.saved.get(name, "")
            words = _IN_WORDS | {str(value): label for value, label in choices.get(name, {}).items()}
            refusal.fields[name] = f"Saved now: {words.get(text, text)}"


def posted_values(request: HttpRequest) -> FormValues:
    fields = request.POST.dict().items()
    return {name: str(text) for name, text in fields if is_input(name)}


def reload_character(viewer: Viewer, character: Character) -> tuple[Character, Case[Any]]:
    """The character as they are now, for `read_saved` to use during the write."""
    character = get_object_or_404(viewer.characters().with_owners(), pk=character.pk)
    return character, open_case(viewer.campaign, character)


def _shown(request: HttpRequest) -> FormValues:
    """The values that the form started with, from the `shown` template tag."""
    try:
        return msgspec.json.decode(request.POST["_shown"], type=FormValues)
    except msgspec.DecodeError:
        raise BadRequest("This form is damaged. Reload the page.") from None


def _differ(one: str, other: str) -> bool:
    """Ignores the kind of line break, which browsers change."""
    return one.strip().splitlines() != other.strip().splitlines()
