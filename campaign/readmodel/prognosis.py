"""A prognosis as one viewer may see it. A player's is played without anything that is the GM's secret."""

from collections.abc import Callable, Mapping
from hashlib import sha256
from typing import Any, TypeVar

import msgspec
from django.core.cache import cache
from django.db.models import OuterRef, Q, Subquery
from msgspec import Struct
from msgspec.structs import replace

from campaign.access import Sight, Viewer
from campaign.config.courtesy import Courtesy
from campaign.models import Character, Record
from campaign.roster import open_cases
from injuries.rules.care import can_help
from injuries.rules.case import Case
from injuries.rules.party_care import CarePreset
from injuries.rules.prognosis import Prognosis, Span, prognose, wording
from injuries.rules.prognosis.forecast import Pause
from injuries.rules.prognosis.secrets import without_secrets

T = TypeVar("T")

STAFF_NUMBER = -1
"""In place of a character's, for the healer who comes with the party's care."""


class PrognosisOption(Struct):
    label: str
    """`If Doc treats them now`"""
    dead: float
    healer: str | None
    in_danger: float
    runs: int
    text: str
    """`2 in 10 die`"""
    curve: list[float]


class VisiblePrognosis(Struct):
    """Shares run from 0 to 1, and times are seconds from now."""

    within: int
    runs: int
    """How many futures were played."""
    dead: float
    """The share of them in which the character is dead by then, if nobody does anything more."""
    in_danger: float
    """The share in which they are alive by then, but not yet safe."""
    options: list[PrognosisOption]
    """The best first."""
    cause: str | None
    curve: list[float]
    """The share alive at even steps, from now to the end of `within`."""
    wakes: Span | None
    fit: Span | None
    rough: bool
    """So much happens in each future that few were played."""
    shortened: bool
    """Too much happens to play the time that was asked for, so `within` is less."""
    outlook: str
    recovery: str
    basis: str


def read_prognosis(
    viewer: Viewer, character: Character, *, within: int | None = None, options: bool = True
) -> VisiblePrognosis:
    viewer.require_prognosis(character)
    party = [each for each in viewer.characters().active().order_by("number") if _may_help(viewer, each)]
    cases = open_cases(viewer.campaign, dict.fromkeys([character, *party]))
    known = {each: known_to(viewer, case) for each, case in cases.items()}
    healers = [known[each] for each in party if can_help(cases[each])]
    names: dict[int | None, tuple[str, str | None]] = {
        each.number: (each.name, each.public_id) for each in party
    }
    care = viewer.campaign.current_care if character in party else None
    if care and (staff := care.staff(cases[character].world)):
        staff.number = STAFF_NUMBER
        healers.append(staff)
        names[STAFF_NUMBER] = f"the {care.staff_name.lower()}", None
    in_hospital = bool(care and care.preset is CarePreset.HOSPITAL)
    return _worded(_cached_prognosis(known[character], healers, within, options, in_hospital), names)


def healers_version(viewer: Viewer) -> object:
    """Changes whenever a healer or the party's care does. It opens no sheets."""
    newest = Record.objects.filter(character=OuterRef("pk"), secret=False).order_by("-number")
    party = viewer.characters().active().filter(Q(npc=False) | Q(owner__isnull=False))
    party = party.only("owner_id", "npc", "hidden", "status")
    found = party.annotate(newest=Subquery(newest.values("number")[:1])).order_by("number")
    numbers = [each.newest for each in found if _may_help(viewer, each)]  # type: ignore[attr-defined]
    return viewer.campaign.current_care, numbers


def known_to(viewer: Viewer, case: Case[Any]) -> Case[Any]:
    return case if viewer.is_gm else without_secrets(case)


def prognosis_inputs(case: Case[Any]) -> object:
    """All that a patient's futures depend on. The counters are left out, since secrets move them too."""
    world, injuries = case.world, replace(case.injuries, counter=0, secret_counter=0, warned=[])
    return world.ruleset.key, world.settings, world.tech_level, world.now, case.number, case.profile, injuries


def _may_help(viewer: Viewer, character: Character) -> bool:
    in_party = character.owner_id is not None or not (character.npc or character.hidden)
    return in_party and viewer.sight(character) is Sight.FULL


def _cached_prognosis(
    case: Case[Any], healers: list[Case[Any]], within: int | None, options: bool, in_hospital: bool
) -> Prognosis:
    """A whole table asks the same question at the same moment, so the latest answers are kept in memory."""
    question = [prognosis_inputs(each) for each in (case, *healers)], within, options, in_hospital
    return cached_answer(
        question,
        lambda pause: prognose(
            case, healers, within=within, options=options, in_hospital=in_hospital, pause=pause
        ),
    )


def cached_answer(question: object, work_out: Callable[[Pause], T]) -> T:
    """The answer from memory, or else worked out while giving way to other requests."""
    key = f"prognosis-{sha256(msgspec.json.encode(question, order='sorted')).hexdigest()}"
    answer: T | None = cache.get_or_set(key, lambda: work_out(Courtesy().give_way))
    assert answer
    return answer


def _worded(prognosis: Prognosis, healers: Mapping[int | None, tuple[str, str | None]]) -> VisiblePrognosis:
    """`healers` holds each one's name and id."""
    options = []
    for each in prognosis.options:
        name, healer = healers.get(each.healer, ("", None))
        options.append(
            PrognosisOption(
                label=wording.label(each, name),
                dead=_share(each.dead),
                healer=healer,
                in_danger=_share(each.in_danger),
                runs=each.runs,
                text=wording.result(each, inanimate=prognosis.inanimate),
                curve=[*map(_share, each.curve)],
            )
        )
    return VisiblePrognosis(
        within=prognosis.within,
        runs=prognosis.runs,
        dead=_share(prognosis.dead),
        in_danger=_share(prognosis.in_danger),
        options=options,
        cause=prognosis.cause or None,
        curve=[*map(_share, prognosis.curve)],
        wakes=prognosis.wakes,
        fit=prognosis.fit,
        rough=prognosis.rough,
        shortened=prognosis.shortened,
        outlook=wording.outlook(prognosis),
        recovery=wording.recovery(prognosis),
        basis=wording.basis(prognosis),
    )


def _share(share: float) -> float:
    return round(share, 3)
