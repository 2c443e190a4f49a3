"""A character as the text in a form's boxes, and that text as an action's input."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Self

from django.http import QueryDict

from campaign.access import Viewer
from campaign.inputs.characters import MOST_ATTACKS
from campaign.inputs.declared import input_for
from campaign.models import Character
from campaign.roster import open_cases
from campaign.views.posting import nested
from campaign.views.setup.armor import ArmorBox, armor_boxes, armor_values, typed_armor
from campaign.views.setup.rows import Row, posted_rows
from campaign.views.setup.values import declared_values, noted, text_of
from injuries.rules.bodies import PRESETS
from injuries.rules.body import Body
from injuries.rules.case import Case
from injuries.rules.damage import Damage
from injuries.rules.errors import RuleError
from injuries.rules.fields import Field, fields_of
from injuries.rules.profile import PARTS, Profile
from injuries.rules.words import label_of

SHOWN = ("name", "npc", "hidden", "notes", "revision")


@dataclass
class CharacterForm:
    viewer: Viewer
    character: Character
    """Unsaved, for a new one."""
    case: Case[Any]
    posted: QueryDict | None

    @classmethod
    def blank(cls, viewer: Viewer, posted: QueryDict | None, *, npc: bool) -> Self:
        case = viewer.campaign.world().admit(Profile(auto_roll=npc))
        return cls(viewer, Character(npc=npc, hidden=npc), case, posted)

    @classmethod
    def of(cls, viewer: Viewer, character: Character, posted: QueryDict | None) -> Self:
        return cls(viewer, character, open_cases(viewer.campaign, [character])[character], posted)

    @cached_property
    def saved(self) -> dict[str, str]:
        character, profile = self.character, self.case.profile
        plain: dict[str, Any] = {name: getattr(character, name) for name in SHOWN} | {
            "basic_speed": f"{character.basic_speed.normalize():f}",
            "auto_roll": profile.auto_roll,
            "body": profile.body if isinstance(profile.body, str) else "",
        }
        if self.viewer.is_gm:
            plain |= {"owner": character.owner_name, "gm_notes": character.gm_notes}
        values = armor_values(profile) | {name: text_of(value) for name, value in plain.items()}
        for part in PARTS:
            values |= declared_values(part, getattr(self.case, part))
        return values

    @cached_property
    def values(self) -> dict[str, str]:
        return self.saved | {name: str(text) for name, text in (self.posted or {}).items()}

    def gathered(self) -> dict[str, Any]:
        """The parts of the input that are not simply the boxes by name."""
        return {"armor": typed_armor(self.values, self.body), "attacks": self.attacks}

    def catch_up(self) -> dict[str, str]:
        """Let a stale form be sent again. Gives what is saved now, wherever that differs from the boxes."""
        self.values["revision"] = self.saved["revision"]
        words = {"true": "yes", "false": "no", "": "nothing"}
        saved = dict.fromkeys((box.name for box in self.armor), "") | self.saved
        differing = {
            name: words.get(text, text)
            for name, text in saved.items()
            if self.values.get(name, "").split() != text.split()
        }
        if self.attacks != self.character.attacks:
            attacks = (f"{each['name']} {each['damage']}" for each in self.character.attacks)
            differing["attacks"] = "; ".join(attacks) or "nothing"
        return {name: f"Saved now: {text}" for name, text in differing.items()}

    @property
    def body(self) -> Body:
        return PRESETS.get(self.values["body"], self.case.body)

    @property
    def bodies(self) -> dict[str, str]:
        own = {} if self.saved["body"] else {"": f"Their own ({self.case.body.name})"}
        return own | {name: label_of(name) for name in PRESETS}

    @property
    def players(self) -> dict[str, str]:
        members = self.viewer.campaign.members.order_by("user__name_key")
        return {"": "Nobody"} | {name: name for name in members.values_list("user__username", flat=True)}

    @cached_property
    def armor(self) -> list[ArmorBox]:
        return armor_boxes(self.values, self.body, self.case.ruleset)

    @property
    def has_small_places(self) -> bool:
        return not all(box.broad for box in self.armor)

    @cached_property
    def attacks(self) -> list[Row]:
        if not self.posted or "attacks.0.name" not in self.posted:
            return list(self.character.attacks)
        return [row for row in posted_rows(self.posted, "attacks", ("name", "damage")) if any(row.values())]

    def attack_rows(self) -> Iterator[Row]:
        """With a spare one to fill in."""
        spare = [{"name": "", "damage": ""}] if len(self.attacks) < MOST_ATTACKS else []
        for index, row in enumerate((*self.attacks, *spare)):
            yield row | {"prefix": f"attacks.{index}", "note": self._reading(row["damage"])}

    def _reading(self, text: str) -> str:
        """How the ruleset words this damage, if that adds anything."""
        with suppress(RuleError):
            damage = Damage.parse(text)
            if (reading := self.case.ruleset.show_damage(damage)) != str(damage):
                return reading
        return ""

    @cached_property
    def declared(self) -> dict[str, list[Field]]:
        fields = {part: list(fields_of(getattr(self.case.ruleset, part))) for part in PARTS}
        notes, stats = self._stat_notes(), fields["stats"]
        # Stats that come with an explanation need wider boxes than bare figures do.
        return fields | {
            name: [noted(field, notes.get(field.key, "")) for field in stats if bool(field.help) is explained]
            for name, explained in (("stats", False), ("explained_stats", True))
        }

    @cached_property
    def unfolded(self) -> list[str]:
        """The folds that hold something other than their defaults."""
        usual = {
            part: declared_values(part, getattr(self.case.ruleset, part)()) for part in ("traits", "skills")
        }
        usual["locations"] = {box.name: "" for box in self.armor if not box.broad}
        return [
            fold
            for fold, boxes in usual.items()
            if any(self.values.get(name, "") != text for name, text in boxes.items())
        ]

    def _stat_notes(self) -> dict[str, str]:
        """For the stats as typed."""
        case = self.case
        if self.posted:
            stats = nested(self.posted).get("stats", {})
            typed = input_for(case.ruleset.stats)(data=stats, context={"form": True})
            if not typed.is_valid():
                return {}
            with suppress(RuleError):
                case = case.world.admit(Profile(stats=typed.validated_data))
        return case.ruleset.stat_notes(case)
