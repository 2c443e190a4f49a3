"""Who needs help, and what would help most, as one viewer may see it."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from campaign.access import Sight, Viewer
from campaign.inputs.play import STAFF_ID
from campaign.models import Character
from campaign.readmodel.characters import VisibleCharacter, read_character
from campaign.readmodel.effects import VisibleEffect, read_effects
from campaign.roster import party_cases
from injuries.rules import care
from injuries.rules.case import Case
from injuries.rules.duration import spoken
from injuries.rules.fields import Role, fields_of
from injuries.rules.healers import healers_of
from injuries.rules.needs import Need, Priority
from injuries.rules.overview import state_of
from injuries.rules.summary import State
from injuries.rules.triage import Shift, best_healer, job_of, place_in_line, shifts_of
from injuries.rules.words import listed


@dataclass(frozen=True)
class Healer:
    id: str
    name: str
    case: Case[Any]
    busy: bool = False


@dataclass(frozen=True)
class Advice:
    """The treatment that helps most."""

    kind: str
    title: str
    fields: dict[str, str]
    """The wound or the location that it is for, as the action's input."""
    allowed: bool
    healer: str = ""
    healer_name: str = ""
    """Empty if none of the healers can give it."""
    chance: int = 0
    leaves_work: bool = False
    """The healer would stop another treatment for it."""


class Casualty:
    """Without full sight of the sheet, it tells only the one-word state."""

    def __init__(
        self, viewer: Viewer, character: Character, case: Case[Any], healers: Collection[Healer] = ()
    ) -> None:
        self._viewer, self.character, self._case, self._healers = viewer, character, case, healers
        self._in_full = character.is_active and viewer.sight(character) is Sight.FULL
        self._risks = care.risks(case, secrets=viewer.is_gm) if self._in_full else []
        self.in_danger = bool(self._risks)

    @cached_property
    def sheet(self) -> VisibleCharacter:
        return read_character(self._viewer, self.character, self._case)

    @property
    def place(self) -> tuple[int, int]:
        return place_in_line(state_of(self._case), self._risks)

    @cached_property
    def _needs(self) -> list[Need]:
        return care.needs(self._case) if self._in_full else []

    @property
    def needs_help(self) -> bool:
        return self.in_danger or bool(self._needs)

    @property
    def is_listed(self) -> bool:
        """An open roll may yet call for treatment."""
        viewer, case = self._viewer, self._case
        if case.dead or not self._in_full:
            return State.HURT <= state_of(case) < State.DEAD
        return (
            self.needs_help
            or not case.can_treat
            or bool(viewer.owed(case) or viewer.under_way(self.character, case))
        )

    @property
    def threat(self) -> str:
        """`In danger from shock and blood loss. May die in 4 minutes.`"""
        if not self._risks:
            return ""
        text = f"In danger from {listed([each.name for each in self._risks])}."
        left = care.time_left(self._case, secrets=self._viewer.is_gm)
        return text if left is None else f"{text} May die {f'in {spoken(left)}' if left else 'now'}."

    @property
    def harmful_effects(self) -> list[VisibleEffect]:
        """Those that put them in danger. No treatment ends one."""
        ids = {self.character.id_of(each.effect) for each in self._risks if each.effect}
        effects = read_effects(self._viewer, self.character, self._case) if ids else []
        return [each for each in effects if each.id in ids]

    @cached_property
    def advice(self) -> Advice | None:
        """The first need that a healer can meet. Mending is not advised while a life depends on more."""
        vital = [need for need in self._needs if self._saves(need)] or self._needs
        for need in vital:
            if healer := choose_healer(self._case, need, self._healers):
                return self._advise(need, healer)
        return self._advise(vital[0], None) if vital else None

    def rescue(self, shifts: Collection[Shift]) -> Advice | None:
        """What could save them now, from a healer who is free or on less urgent work."""
        vital = [need for need in self._needs if self._saves(need)]
        for need in vital:
            job = job_of(self._case, need.treatment)
            free = {each.healer: each for each in shifts if each.can_take(job)}
            if healer := choose_healer(
                self._case, need, [each for each in self._healers if each.case in free]
            ):
                leaves = free[healer.case].work or any(
                    each is not self._case for each in free[healer.case].held
                )
                return replace(self._advise(need, healer), leaves_work=bool(leaves))
        return self._advise(vital[0], None) if vital else None

    def _saves(self, need: Need) -> bool:
        return self.in_danger and need.priority is not Priority.MEND

    def _advise(self, need: Need, healer: Healer | None) -> Advice:
        treatment, kind = need.treatment, type(need.treatment)
        fields = {
            field.key: self.character.id_of(value) if field.role is Role.WOUND else value
            for field in fields_of(kind)
            if field.role in (Role.WOUND, Role.LOCATION) and (value := getattr(treatment, field.attribute))
        }
        by = (
            (healer.id, healer.name, care.chance_of(self._case, healer.case, treatment))
            if healer
            else ("", "", 0)
        )
        return Advice(kind.key(), kind.title(), fields, self.sheet.may_do(kind), *by)


def healers_at_hand(viewer: Viewer, cases: Mapping[Character, Case[Any]]) -> list[Healer]:
    """Those whom the viewer may set to work: the party's own on their feet, and any staff."""
    busy = {number for each, case in cases.items() if viewer.sight(each) for number in healers_of(case)}
    able = [
        Healer(each.public_id, each.name, case, each.number in busy)
        for each, case in cases.items()
        if not each.npc and viewer.controls(each) and care.can_help(case)
    ]
    party_care = viewer.campaign.current_care
    if party_care and (staff := party_care.staff(viewer.campaign.world())):
        able.append(Healer(STAFF_ID, party_care.staff_name, staff))
    return able


def choose_healer(patient: Case[Any], need: Need, healers: Collection[Healer]) -> Healer | None:
    busy = [each.case for each in healers if each.busy]
    best = best_healer(patient, need, [each.case for each in healers], busy=busy)
    return next((each for each in healers if each.case is best), None)


def read_casualties(
    viewer: Viewer, cases: Mapping[Character, Case[Any]], *, npcs: bool = False
) -> list[Casualty]:
    """The party's, or the NPCs', from the most urgent. `cases` are all in play that the viewer can see."""
    healers = healers_at_hand(viewer, cases)
    found = (Casualty(viewer, each, case, healers) for each, case in cases.items() if each.npc == npcs)
    return sorted((each for each in found if each.is_listed), key=lambda each: each.place)


def read_rescues(
    viewer: Viewer, cases: Mapping[Character, Case[Any]]
) -> list[tuple[Casualty, Advice | None]]:
    """For the GM: those in danger, each with what could save them now."""
    party = party_cases(cases)
    shifts = shifts_of([each.case for each in healers_at_hand(viewer, cases)], cases.values(), party)
    return [(each, each.rescue(shifts)) for each in read_casualties(viewer, cases) if each.in_danger]
