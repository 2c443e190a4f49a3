"""A character as the text in a form's fields, and that text as an action's input."""

from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property
from typing import Any, Self

from django.http import HttpRequest

from campaign.access import Viewer
from campaign.actions.write import Submission
from campaign.inputs.characters import MOST_ATTACKS
from campaign.inputs.declared import as_text, input_for
from campaign.inputs.effects import as_choice
from campaign.models import Character
from campaign.readmodel.effects import read_attacks
from campaign.readmodel.presets import effect_choices
from campaign.views.editing import Edit, FormValues, posted_values, reload_character
from campaign.views.refusals import Refusal
from campaign.views.setup.armor import ArmorPlace, armor_places, armor_values, typed_armor
from campaign.views.setup.values import declared_choices, declared_values, noted
from campaign.views.submissions import Row, nested, posted_rows, submission
from injuries.rules.bodies import PRESETS
from injuries.rules.body import Body
from injuries.rules.case import Case
from injuries.rules.damage import Damage
from injuries.rules.errors import RuleError
from injuries.rules.fields import Field, fields_of
from injuries.rules.nature import MONSTERS
from injuries.rules.profile import PARTS, Profile
from injuries.rules.words import label_of

SHOWN = ("name", "npc", "hidden", "notes")
ATTACKS = "attacks"


class CharacterForm:
    def __init__(self, request: HttpRequest, viewer: Viewer, character: Character, case: Case[Any]) -> None:
        """The character is unsaved, for a new one."""
        self.request, self.viewer, self.character, self.case = request, viewer, character, case
        rows = list(posted_rows(request.POST, ATTACKS, ("name", "damage", "effect")))
        self._typed_attacks = [row for row in rows if row["name"] or row["damage"]]
        posted = {name: text for name, text in posted_values(request).items() if not name.startswith(ATTACKS)}
        if rows:
            posted[ATTACKS] = _attacks_as_text(self._typed_attacks)
        self.edit = Edit.of(request, self._saved_values(), posted)

    @classmethod
    def blank(cls, request: HttpRequest, viewer: Viewer, *, npc: bool) -> Self:
        case = viewer.campaign.world().admit(Profile(auto_roll=npc))
        return cls(request, viewer, Character(npc=npc, hidden=npc), case)

    @property
    def values(self) -> FormValues:
        return self.edit.values

    def everything(self) -> Submission:
        """The whole form, to create a character."""
        return submission(self.request, armor=typed_armor(self.values, self.body), attacks=self.attacks)

    def changes(self) -> Submission:
        return self.edit.submission(self.request, self._read_saved, self._changed_input)

    def explain(self, refusal: Refusal) -> None:
        choices: dict[str, dict[Any, str]] = {"body": self.bodies, "owner": self.players}
        for part in PARTS:
            choices |= declared_choices(part, getattr(self.case.ruleset, part))
        self.edit.explain(refusal, choices)

    def _saved_values(self) -> FormValues:
        character, profile = self.character, self.case.profile
        plain: dict[str, Any] = {name: getattr(character, name) for name in SHOWN} | {
            "basic_speed": f"{character.basic_speed.normalize():f}",
            "auto_roll": profile.auto_roll,
            "body": profile.body if isinstance(profile.body, str) else "",
            ATTACKS: _attacks_as_text(self._saved_attacks),
        }
        if self.viewer.is_gm:
            plain |= {"owner": character.owner_name, "gm_notes": character.gm_notes, "mook": profile.mook}
        values = armor_values(profile) | {name: as_text(value) for name, value in plain.items()}
        for part in PARTS:
            values |= declared_values(part, getattr(self.case, part))
        return values

    def _read_saved(self, viewer: Viewer) -> FormValues:
        self.character, self.case = reload_character(viewer, self.character)
        return self._saved_values()

    def _changed_input(self) -> dict[str, Any]:
        changes = self.edit.changes(self._defaults)
        if "armor" in changes:
            # Whole, since armor that names "all" starts afresh.
            changes["armor"] = typed_armor(self.values, self.body)
        if ATTACKS in changes:
            changes[ATTACKS] = self.attacks
        if "owner" in changes:
            # Or giving them a player would reveal them, with "Hidden" still ticked.
            changes["hidden"] = self.values["hidden"]
        return changes

    @cached_property
    def _defaults(self) -> FormValues:
        defaults = {"basic_speed": str(Character().basic_speed)}
        for part in PARTS:
            defaults |= declared_values(part, getattr(self.case.ruleset, part)())
        return defaults

    @property
    def body(self) -> Body:
        return PRESETS.get(self.values["body"], self.case.body)

    @property
    def bodies(self) -> dict[str, str]:
        own = {} if self.edit.saved["body"] else {"": f"Their own ({self.case.body.name})"}
        return own | {name: label_of(name) for name in PRESETS}

    @property
    def players(self) -> dict[str, str]:
        members = self.viewer.campaign.members.order_by("user__name_key")
        return {"": "Nobody"} | {name: name for name in members.values_list("user__username", flat=True)}

    @cached_property
    def armor(self) -> list[ArmorPlace]:
        return armor_places(self.values, self.body, self.case.ruleset)

    @property
    def has_small_places(self) -> bool:
        return not all(place.broad for place in self.armor)

    @property
    def attacks(self) -> list[Row]:
        return self._typed_attacks if ATTACKS in self.edit.typed else self._saved_attacks

    @property
    def _saved_attacks(self) -> list[Row]:
        attacks = read_attacks(self.viewer, self.character)
        return [each | {"effect": as_choice(each.get("effect"))} for each in attacks]

    @cached_property
    def effects(self) -> dict[str, str]:
        return effect_choices(self.viewer, (each["effect"] for each in self._saved_attacks))

    def attack_rows(self) -> Iterator[Row]:
        """The attacks, and a blank row to fill in."""
        spare = [{"name": "", "damage": "", "effect": ""}] if len(self.attacks) < MOST_ATTACKS else []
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
        fields["monsters"] = [field for field in fields["traits"] if field.section == MONSTERS]
        fields["traits"] = [field for field in fields["traits"] if field.section != MONSTERS]
        # Stats that come with an explanation need wider fields than bare figures do.
        return fields | {
            name: [noted(field, notes.get(field.key, "")) for field in stats if bool(field.help) is explained]
            for name, explained in (("stats", False), ("explained_stats", True))
        }

    @cached_property
    def open_sections(self) -> list[str]:
        """The collapsible sections that hold something other than their defaults."""
        values = self.values
        usual = {
            part: declared_values(part, getattr(self.case.ruleset, part)()) for part in ("traits", "skills")
        }
        names = (f"traits.{field.key}" for field in self.declared["monsters"])
        usual["monsters"] = {name: usual["traits"].pop(name) for name in names}
        usual["locations"] = {place.name: "" for place in self.armor if not place.broad}
        return [
            fold
            for fold, defaults in usual.items()
            if any(values.get(name, "") != text for name, text in defaults.items())
        ]

    def _stat_notes(self) -> dict[str, str]:
        """The ruleset's notes on the stats, as they are typed now."""
        case = self.case
        if self.request.POST:
            stats = nested(self.request.POST).get("stats", {})
            typed = input_for(case.ruleset.stats)(data=stats, context={"form": True})
            if not typed.is_valid():
                return {}
            with suppress(RuleError):
                case = case.world.admit(Profile(stats=typed.validated_data))
        return case.ruleset.stat_notes(case)


def _attacks_as_text(attacks: list[Row]) -> str:
    """The `Edit` treats the list as one field, since row numbers change as rows come and go."""
    return "; ".join(
        f"{each['name']} ({each['damage'] or 'no damage'}) {each['effect']}".strip() for each in attacks
    )
