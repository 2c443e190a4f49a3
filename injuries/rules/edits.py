"""Changes by hand, which the GM has in every ruleset."""

from collections.abc import Sequence
from functools import cache
from typing import Annotated, Any, ClassVar, cast

from msgspec import Meta, defstruct

from injuries.rules.case import Case
from injuries.rules.corrections import correcting
from injuries.rules.damage import MOST_DAMAGE, DamageType
from injuries.rules.errors import RuleError
from injuries.rules.events import Action, Who
from injuries.rules.fields import LocationKey, Note, Role, WoundNumber, about
from injuries.rules.hit import require_room
from injuries.rules.mechanics import Mechanic
from injuries.rules.mooks import drop_if_serious
from injuries.rules.origins import HAND, tracing
from injuries.rules.state import Bruise, Condition, Wound


def size_in(unit: str) -> Meta:
    return about(f"Size in {unit}", low=1, high=MOST_DAMAGE)


Points = Annotated[int, size_in("the ruleset's unit")]
ConditionNumber = Annotated[int, about("Condition", role=Role.CONDITION)]


class Edit(Action[Case[Any]]):
    """A change by hand. The dead can be edited too."""

    who = Who.GM

    @classmethod
    def offered(cls, case: Case[Any]) -> bool:
        return True


class InjuryEdit(Edit):
    wound: WoundNumber

    @classmethod
    def offered(cls, case: Case[Any]) -> bool:
        return bool(cls.subjects(case))

    @classmethod
    def subjects(cls, case: Case[Any]) -> Sequence[Wound[Any] | Bruise]:
        return case.injuries_on_sheet


class ConditionEdit(Edit):
    condition: ConditionNumber

    @classmethod
    def offered(cls, case: Case[Any]) -> bool:
        return bool(case.injuries.conditions)

    def chosen(self, case: Case[Any]) -> Condition:
        return next(each for each in case.injuries.conditions if each.number == self.condition)


class AddWound(Edit):
    label = "Add a wound"
    help = "Goes straight on the sheet, with no armor and no rolls."

    points: Points
    location: LocationKey | None = None
    type: Annotated[DamageType, about("Type")] = DamageType.CRUSHING

    def perform(self, case: Case[Any]) -> None:
        if self.type is DamageType.FATIGUE:
            raise RuleError("Fatigue damage leaves no wound. Choose another type.", field="type")
        require_room(case)
        with tracing(case, HAND):
            wound = case.ruleset.write_wound(case, self.location, self.type, self.points)
        if wound is None:
            raise RuleError("That is too little to make a wound on this character.", field="points")
        case.tell(f"was given {case.named(wound)} by hand", wound=wound.number)
        drop_if_serious(case)


class ChangeInjury(InjuryEdit):
    label = "Change an injury"
    help = "For a mistake. Whatever the injury is now too small to have caused goes, even a death."

    points: Points

    @classmethod
    def initial_for(cls, case: Case[Any], number: int) -> dict[str, Any]:
        return {"points": case.injury(number).points}

    def perform(self, case: Case[Any]) -> None:
        injury = case.injury(self.wound)
        change = f"from {injury.points} to {self.points} {case.ruleset.unit}"
        case.tell(f"had {case.named(injury)} changed {change} by hand", wound=self.wound)
        lessened = self.wound if self.points < injury.points else None
        with correcting(case, lessened), tracing(case, HAND, self.wound):
            case.ruleset.resize(case, injury, self.points)
        drop_if_serious(case)


class RemoveInjury(InjuryEdit):
    label = "Remove an injury"
    help = "For a mistake. Whatever only it caused goes too, even a lost limb or a death."

    def perform(self, case: Case[Any]) -> None:
        injury = case.injury(self.wound)
        case.tell(f"had {case.named(injury)} removed by hand", wound=self.wound)
        case.ruleset.combined.before_removal(case, injury)
        with correcting(case, self.wound):
            case.ruleset.erase(case, injury)


class AddCondition(Edit):
    label = "Add a condition"

    condition: Annotated[str, about("Condition", role=Role.CONDITION_KIND)]
    location: LocationKey | None = None
    note: Note = ""

    def perform(self, case: Case[Any]) -> None:
        kind = case.ruleset.condition_kinds[self.condition]
        if kind.located and not self.location:
            raise RuleError(f"Choose where: {kind.label.lower()} needs a location.", field="location")
        location = self.location if kind.located else None
        case.tell(f"was marked by hand: {case.marked(kind.key, location, self.note)}")
        with tracing(case, HAND):
            case.ruleset.impose(case, kind.key, location, self.note)


class DescribeCondition(ConditionEdit):
    label = "Describe a condition"

    note: Note = ""

    @classmethod
    def initial_for(cls, case: Case[Any], number: int) -> dict[str, Any]:
        return {"note": cls(number).chosen(case).note}

    def perform(self, case: Case[Any]) -> None:
        condition = self.chosen(case)
        condition.note = self.note
        case.tell(f"had a condition described: {case.marked(condition.kind, condition.location, self.note)}")


class RemoveCondition(ConditionEdit):
    label = "Remove a condition"

    def perform(self, case: Case[Any]) -> None:
        condition = self.chosen(case)
        case.tell(f"had a condition removed by hand: {case.marked(condition.kind, condition.location)}")
        case.ruleset.lift(case, condition)


class SetBloodloss(Edit):
    """For a ruleset that keeps bloodloss to subclass, with `points` in its own measure."""

    unit: ClassVar[str]

    points: int

    @classmethod
    def initial(cls, case: Case[Any]) -> dict[str, Any]:
        return {"points": case.blood_lost}

    def perform(self, case: Case[Any]) -> None:
        case.tell(f"had bloodloss set to {self.points} {self.unit} by hand")
        with correcting(case):
            case.ruleset.set_bloodloss(case, self.points)


class HealFully(Edit):
    label = "Clear the sheet"
    help = "Removes every injury, condition and roll, except scars and permanent effects."

    def perform(self, case: Case[Any]) -> None:
        kinds = case.ruleset.condition_kinds
        case.clear_sheet(keep=[each for each in case.injuries.conditions if kinds[each.kind].lasting])
        case.tell("was restored to full health by hand")


@cache
def mechanic(unit: str) -> Mechanic:
    """The edits, of which those that ask for an injury's size say what it is measured in."""
    size = ("points", Annotated[int, size_in(unit)])
    add, change = (
        cast("type[Edit]", defstruct(kind.__name__, [size], bases=(kind,)))
        for kind in (AddWound, ChangeInjury)
    )
    return Mechanic(
        actions=(add, change, RemoveInjury, AddCondition, DescribeCondition, RemoveCondition, HealFully),
        order=100,
    )
