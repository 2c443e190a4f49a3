"""A mechanic is one rule with all that it needs, such as bleeding or stun. A ruleset lists its mechanics."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from operator import attrgetter
from typing import Any

from injuries.rules.effect import ActiveEffect
from injuries.rules.events import Action, Event
from injuries.rules.hit import Blow
from injuries.rules.needs import Need, Regimen, Risk
from injuries.rules.summary import ConditionKind, Penalty


def _nothing(*args: Any) -> tuple[()]:
    return ()


def _no_ruling(*args: Any) -> None:
    return None


@dataclass(frozen=True, kw_only=True)
class Mechanic:
    """Each function takes the patient's case first."""

    conditions: Sequence[ConditionKind] = ()
    events: Sequence[type[Event[Any]]] = ()
    """Its rolls and timers. Treatments need only be among the actions."""
    actions: Sequence[type[Action[Any]]] = ()
    order: int = 50
    """Where its actions stand among those of others, lower first. Treatments always lead."""

    reconcile: Callable[[Any], object] = _nothing
    """Brings what follows from the state into line with it: levels, conditions that end, recurring events.

    It runs after every change, changes by hand included. Running it twice changes nothing more.
    """
    penalties: Callable[[Any], Iterable[Penalty]] = _nothing
    """What it costs a living patient, besides the penalties in the ruleset's summary."""
    risks: Callable[[Any], Iterable[Risk]] = _nothing
    """What may kill a living patient who is left alone. Pages ask it of everyone, so it must be quick."""
    care: Callable[[Any], Iterable[Need]] = _nothing
    """The treatments to give unasked, so nothing drastic or magical. Of equal priority, the first leads."""
    regimen: Callable[[Any, Regimen], Iterable[Action[Any]]] = _nothing
    """The actions that put a patient on a regimen."""
    start_fight: Callable[[Any], object] = _nothing
    begin_turn: Callable[[Any], object] = _nothing
    """Owes the rolls that a turn calls for only in a fight."""
    end_round: Callable[[Any], object] = _nothing
    end_fight: Callable[[Any], object] = _nothing
    after_fp_loss: Callable[[Any, int, int], object] = _nothing
    """Takes the FP that were left before, and the FP just lost."""
    after_blow: Callable[[Any, Blow], object] = _nothing
    """Takes a blow that has just been struck, whether or not it wounded."""
    after_effect: Callable[[Any, ActiveEffect], object] = _nothing
    """Takes an effect that has just ended."""
    after_harm: Callable[[Any, Any, int], object] = _nothing
    """Takes the wound that a blow or a dose has just made or enlarged, and the points that it added."""
    before_removal: Callable[[Any, Any], object] = _nothing
    """Takes an injury that the GM is about to remove as a mistake."""
    after_death: Callable[[Any], object] = _nothing
    rule_on_cause: Callable[[Any, Any, Any, str | None], bool | None] = _no_ruling
    """Answers for `Ruleset.could_cause` about what it brings on itself, and gives None for the rest."""
    thaw: Callable[[Any, int], object] = _nothing
    """Takes the seconds spent archived, and moves on any game times kept in details or the track."""


def combine(mechanics: Sequence[Mechanic]) -> Mechanic:
    """One mechanic that does what all of these do, in their order."""

    def defined(name: str) -> list[Callable[..., Any]]:
        return [step for step in map(attrgetter(name), mechanics) if step is not _nothing]

    def gathered(name: str) -> Callable[..., list[Any]]:
        steps = defined(name)
        return lambda *args: [each for step in steps for each in step(*args)]

    def in_turn(name: str) -> Callable[..., None]:
        steps = defined(name)

        def run(*args: Any) -> None:
            for step in steps:
                step(*args)

        return run

    judges = [each.rule_on_cause for each in mechanics if each.rule_on_cause is not _no_ruling]

    def first_ruling(*args: Any) -> bool | None:
        for judge in judges:
            if (ruling := judge(*args)) is not None:
                return ruling
        return None

    actions = [kind for each in sorted(mechanics, key=attrgetter("order")) for kind in each.actions]
    return Mechanic(
        conditions=[kind for each in mechanics for kind in each.conditions],
        events=[kind for each in mechanics for kind in each.events],
        actions=sorted(actions, key=lambda kind: kind.who.value),
        reconcile=in_turn("reconcile"),
        penalties=gathered("penalties"),
        risks=gathered("risks"),
        care=gathered("care"),
        regimen=gathered("regimen"),
        start_fight=in_turn("start_fight"),
        begin_turn=in_turn("begin_turn"),
        end_round=in_turn("end_round"),
        after_blow=in_turn("after_blow"),
        after_effect=in_turn("after_effect"),
        end_fight=in_turn("end_fight"),
        after_fp_loss=in_turn("after_fp_loss"),
        after_harm=in_turn("after_harm"),
        before_removal=in_turn("before_removal"),
        after_death=in_turn("after_death"),
        rule_on_cause=first_ruling,
        thaw=in_turn("thaw"),
    )
