"""Forms about saved values, which save only the boxes that the user changed.

A page carries the text that its boxes started with. What differs from that is the user's edit, and it
conflicts only where somebody else has changed the same box to something else.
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
from campaign.roster import open_cases
from campaign.views.refusals import Refusal
from campaign.views.submissions import is_input, nested, submission
from injuries.rules.case import Case

Boxes = dict[str, str]
"""The text in a form's boxes, by name. A box that is missing is empty."""

_IN_WORDS = {"true": "yes", "false": "no", "": "nothing"}


@dataclass
class Edit:
    saved: Boxes
    """What the boxes would hold on a fresh page."""
    shown: Boxes
    typed: Boxes = field(default_factory=dict)
    """The boxes that the user changed."""
    clashes: list[str] = field(default_factory=list)

    @classmethod
    def of(cls, request: HttpRequest, saved: Boxes, posted: Mapping[str, str] | None = None) -> Self:
        """Give `posted` if the boxes are not simply the request's fields by name."""
        shown = _shown(request) if "_shown" in request.POST else saved
        if posted is None:
            posted = posted_boxes(request)
        typed = {name: text for name, text in posted.items() if _differ(text, shown.get(name, ""))}
        return cls(saved, shown, typed)

    @property
    def values(self) -> Boxes:
        """What is saved, under what the user changed."""
        return self.saved | self.typed

    @property
    def basis(self) -> Boxes:
        """What a form drawn now counts as having shown. A clash is told once, and can then be overruled."""
        return self.saved | {
            name: self.shown.get(name, "") for name in self.typed if name not in self.clashes
        }

    def submission(
        self, request: HttpRequest, look: Callable[[Viewer], Boxes], make_input: Callable[[], Any]
    ) -> Submission:
        """As part of the write, `look` reads what is saved, and `make_input` gives the action's input."""

        def settle(viewer: Viewer) -> Any:
            self.saved = look(viewer)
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

    def changes(self, defaults: Boxes) -> dict[str, Any]:
        """What the user changed, as an action's input. An emptied box goes back to its default."""
        form = QueryDict(mutable=True)
        form.update({name: text.strip() or defaults.get(name, "") for name, text in self.typed.items()})
        return nested(form)

    def explain(self, refusal: Refusal, choices: Mapping[str, Mapping[Any, str]]) -> None:
        """Say beside each box that clashed what is saved now. `choices` has the labels of options."""
        for name in self.clashes:
            text = self.saved.get(name, "")
            words = _IN_WORDS | {str(value): label for value, label in choices.get(name, {}).items()}
            refusal.fields[name] = f"Saved now: {words.get(text, text)}"


def posted_boxes(request: HttpRequest) -> Boxes:
    fields = request.POST.dict().items()
    return {name: str(text) for name, text in fields if is_input(name)}


def as_now(viewer: Viewer, character: Character) -> tuple[Character, Case[Any]]:
    """Read again, for a `look` during the write."""
    character = get_object_or_404(viewer.characters().with_owners(), pk=character.pk)
    return character, open_cases(viewer.campaign, [character])[character]


def _shown(request: HttpRequest) -> Boxes:
    """See the `shown` template tag."""
    try:
        return msgspec.json.decode(request.POST["_shown"], type=Boxes)
    except msgspec.DecodeError:
        raise BadRequest("This form is damaged. Reload the page.") from None


def _differ(one: str, other: str) -> bool:
    """A browser sends line breaks in its own way."""
    return one.strip().splitlines() != other.strip().splitlines()
