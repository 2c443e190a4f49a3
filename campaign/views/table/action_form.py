"""What the form of one of a ruleset's actions offers, and what it opens with."""

from collections.abc import Collection, Mapping
from typing import Any

from campaign.access import Sight, Viewer
from campaign.inputs.declared import as_text, number_in
from campaign.inputs.play import STAFF_ID, TreatmentInput
from campaign.models import Character
from campaign.readmodel.casualties import choose_healer, healers_at_hand
from campaign.readmodel.characters import VisibleSheet
from campaign.readmodel.wording import non_defaults
from campaign.roster import open_cases
from campaign.views.editing import FormValues
from campaign.views.table.clock import clock_warnings
from campaign.views.table.offers import ActionKind
from injuries.rules.care import needs
from injuries.rules.case import Case
from injuries.rules.events import Treatment
from injuries.rules.fields import Field, Role, fields_of
from injuries.rules.overview import state_of

VARIES = "varies"
"""In the party's form, what a field holds when its members differ."""


def character_form(
    viewer: Viewer, character: Character, case: Case[Any], kind: ActionKind, about: str
) -> dict[str, Any]:
    """`about` may be the id of the injury or condition that it is for."""
    options = options_of(viewer, character, case, kind)
    values = {name: about for name, each in options.items() if about in each}
    pick: Mapping[str, str] = {}
    subject = ""
    if (name := subject_field(kind)) and (subjects := options[name]):
        subject = values.get(name) or next(iter(subjects))
        if kind.initial_for(case, number_in(subject)):
            # The form shows what is set for one subject, so that is chosen first.
            pick = subjects if name not in values and len(subjects) > 1 else {}
            options[name] = {subject: subjects[subject]}
    saved = character_values(viewer, character, case, kind, subject)
    values = saved | values
    under_way = [due for due in viewer.under_way(character, case) if isinstance(due.event, kind)]
    takes_over = any(viewer.may_take_over(kind, character, due) for due in under_way)
    form = {
        "gone": not (kind.offered(case) or takes_over),
        "takes_over": takes_over,
        "pick": pick,
        "fields": [field for field in fields_of(kind) if options.get(field.key) != {}],
        "options": options,
        "values": values,
        "saved": saved,
    }
    if kind.by_healer:
        own = open_cases(
            viewer.campaign, filter(viewer.controls, viewer.characters().active().order_by("number"))
        )
        healers = _healers(own, character, busy={due.healer for due in under_way})
        if (care := viewer.campaign.current_care) and care.skill:
            healers[STAFF_ID] = f"{care.staff_name} (skill {care.skill})"
        healers[""] = "Somebody else" + (", with the skill below" if issubclass(kind, Treatment) else "")
        values["healer"] = _likeliest(viewer, character, case, kind, own) or next(iter(healers))
        form |= {
            "takes_time": True,
            "inputs": TreatmentInput().fields,
            "healers": healers,
            "warnings": viewer.is_gm and clock_warnings(viewer.campaign, own),
        }
    return form


def party_form(viewer: Viewer, kind: ActionKind) -> dict[str, Any]:
    saved = party_values(viewer, kind)
    return {
        "fields": fields_of(kind),
        "options": {
            field.key: {VARIES: "Varies"} | (field.choices or {"true": "Yes", "false": "No"})
            for field in fields_of(kind)
            if saved.get(field.key) == VARIES and field.role in (Role.CHOICE, Role.FLAG)
        },
        "values": saved,
        "saved": saved,
        "varies": VARIES in saved.values(),
    }


def character_values(
    viewer: Viewer, character: Character, case: Case[Any], kind: ActionKind, subject: str
) -> FormValues:
    """What is set now. `subject` may be the id of the injury or condition that the form is for."""
    if viewer.sight(character) is not Sight.FULL:
        return {}
    initial = kind.initial(case)
    if subject in options_of(viewer, character, case, kind).get(subject_field(kind), ()):
        initial |= kind.initial_for(case, number_in(subject))
    return _saved_values(kind, [initial])


def party_values(viewer: Viewer, kind: ActionKind) -> FormValues:
    party = open_cases(viewer.campaign, viewer.characters().party()).values()
    return _saved_values(kind, [kind.initial(case) for case in party if kind.offered(case)])


def subject_field(kind: ActionKind) -> str:
    """The key of its field that names an injury or a condition, if it has one."""
    return next((field.key for field in fields_of(kind) if field.role in (Role.WOUND, Role.CONDITION)), "")


def options_of(
    viewer: Viewer, character: Character, case: Case[Any], kind: ActionKind
) -> dict[str, Mapping[str, str]]:
    """What each field that points at something may point at."""

    def choices(field: Field) -> Mapping[str, str] | None:
        match field.role:
            case Role.WOUND | Role.CONDITION if viewer.sight(character) is not Sight.FULL:
                return {}
            case Role.WOUND:
                injuries = {each.id: each for each in VisibleSheet(viewer, character, case).injuries}
                subjects = (injuries.get(character.id_of(each.number)) for each in kind.subjects(case))
                return {each.id: f"{each.name} ({each.description.size})" for each in subjects if each}
            case Role.CONDITION:
                return {each.id: each.name for each in VisibleSheet(viewer, character, case).conditions}
            case Role.LOCATION:
                return {each.key: each.label for each in kind.places(case)}
            case Role.CONDITION_KIND:
                labels = {key: each.label for key, each in case.ruleset.condition_kinds.items()}
                return dict(sorted(labels.items(), key=lambda item: item[1]))
        return None

    return {field.key: found for field in fields_of(kind) if (found := choices(field)) is not None}


def _saved_values(kind: ActionKind, settings: Collection[Mapping[str, Any]]) -> FormValues:
    found = {
        field.key: {as_text(each[field.key], field) for each in settings if field.key in each}
        for field in fields_of(kind)
    }
    return {name: texts.pop() if len(texts) == 1 else VARIES for name, texts in found.items() if texts}


def _likeliest(
    viewer: Viewer,
    patient: Character,
    case: Case[Any],
    kind: ActionKind,
    cases: Mapping[Character, Case[Any]],
) -> str:
    """The id of the healer whom triage would choose, if this is a treatment that it would give."""
    if patient.npc or viewer.sight(patient) is not Sight.FULL:
        return ""
    case = cases.get(patient, case)
    need = next((each for each in needs(case) if type(each.treatment) is kind), None)
    healer = need and choose_healer(case, need, healers_at_hand(viewer, cases))
    return healer.id if healer else ""


def _healers(
    cases: Mapping[Character, Case[Any]], patient: Character, *, busy: Collection[int | None]
) -> dict[str, str]:
    """Those who are on their feet, with their skills, the likeliest healer first."""
    skills = {each: ", ".join(non_defaults(case.skills)) for each, case in cases.items() if case.can_treat}

    def unlikeliness(healer: Character) -> tuple[int, ...]:
        other_side = healer.npc != patient.npc
        return (
            healer.number in busy,
            other_side,
            not skills[healer],
            healer == patient,
            state_of(cases[healer]),
        )

    return {
        each.public_id: f"{each.name} ({skills[each] or 'no healing skills'})"
        for each in sorted(skills, key=unlikeliness)
    }
