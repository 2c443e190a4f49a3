"""What one blow does to somebody unhurt under several sets of rules, from the same futures in each."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from injuries.rules import play
from injuries.rules.aiming import roll_damage
from injuries.rules.armor import Armor
from injuries.rules.body import ALL
from injuries.rules.case import AVERAGE, Case, World
from injuries.rules.damage import Damage, Unarmed
from injuries.rules.duration import YEAR
from injuries.rules.hit import Hit
from injuries.rules.overview import is_injured, is_whole, worst_first
from injuries.rules.profile import NO_ARMOR, Profile
from injuries.rules.prognosis.dealing import RUNS, DealtDice
from injuries.rules.prognosis.forecast import (
    FEWEST_SURVIVORS,
    WORK_FOR_ONE_FUTURE,
    Pause,
    luck_of,
    percentile,
)
from injuries.rules.prognosis.futures import Fate, Futures
from injuries.rules.prognosis.plans import Team, professional
from injuries.rules.ruleset import Ruleset
from injuries.rules.summary import Grade

# In the world's units of work, for all the rules together.
WORK_FOR_DEATHS = 12000
WORK_UNTREATED = 7000
"""Part of the work for deaths."""
WORK_FOR_HEALING = 3500
WORK_OF_A_BLOW = 2

MOST_RUNS = RUNS // 4
MOST_FOLLOWED = 40
HARDLY_ANY = 0.05
STRIDE = 167
"""Near the golden section of `RUNS`, and with no factor in common, so that its multiples fall evenly."""


class Attack(NamedTuple):
    damage: Damage
    """As standard GURPS has it."""
    unarmed: Unarmed | None = None

    def damage_in(self, ruleset: Ruleset[Any]) -> Damage:
        return ruleset.unarmed_damage(self.unarmed, self.damage) if self.unarmed else self.damage


READY_ATTACKS = {
    "Punch": Attack(Damage.parse("1d-2 cr"), Unarmed.PUNCH),
    "Sword cut": Attack(Damage.parse("1d+2 cut")),
    "Pistol shot": Attack(Damage.parse("2d+2 pi")),
}
"""At ST 11."""


class Victim(NamedTuple):
    """In the terms of GURPS."""

    hp: int = AVERAGE
    ht: int = AVERAGE
    armor: Armor = NO_ARMOR

    def profile_in(self, ruleset: Ruleset[Any]) -> Profile:
        return Profile(stats=ruleset.stats_like(self.hp, self.ht), armor={ALL: self.armor})


class Harm(NamedTuple):
    """What the blow did in one future, once its own rolls were made. They sort from the mildest."""

    killed: bool
    grade: Grade
    total: int
    name: str
    """`Serious wound`"""
    size: str
    """`6 IP`, or nothing where there is no wound."""


class Course(Struct, frozen=True):
    """How it goes within a year, with treatment or without. Shares run from 0 to 1."""

    runs: int
    dead: float
    unfinished: float
    """The share of futures in which so much happens that they were left with the victim still alive."""
    heals_in: int | None = None
    """The median seconds of those who heal. None if none do."""
    harmed: float | None = None
    """The share of the survivors who are not whole after the year. None if too few were followed to tell."""


class Outcome(Struct, frozen=True):
    mild: Harm
    usual: Harm
    bad: Harm
    """The median is `usual`, and the middle eight in ten are from `mild` to `bad`."""
    untreated: Course
    treated: Course


def try_blow(
    worlds: Sequence[World], attack: Attack, location: str, victim: Victim, *, pause: Pause = lambda: None
) -> list[Outcome]:
    """An outcome for each world. Their dice are unused. `pause` is as for `prognose`."""
    untreated = [_Trial(world, attack, location, victim, pause) for world in worlds]
    treated = [_Trial(each.case.world, attack, location, victim, pause, alone=each) for each in untreated]
    runs = _evenly_by_damage(attack.damage)[:MOST_RUNS]
    _play(untreated, runs, WORK_UNTREATED)
    _play(treated, runs, WORK_FOR_DEATHS - _work_of(untreated))
    groups = _by_ruleset([*untreated, *treated])
    for group in groups:
        _follow(group, WORK_FOR_HEALING // len(groups))
    return [
        Outcome(*alone.spread_of_harm(), alone.course(), helped.course())
        for alone, helped in zip(untreated, treated, strict=True)
    ]


class _Trial(Futures):
    """Futures that each begin with the blow, under one set of rules."""

    def __init__(
        self,
        world: World,
        attack: Attack,
        location: str,
        victim: Victim,
        pause: Pause,
        *,
        alone: "_Trial | None" = None,
    ) -> None:
        """With `alone`, the victim is treated, and that is the same trial without treatment."""
        case = world.admit(victim.profile_in(world.ruleset))
        super().__init__(case, WORK_FOR_DEATHS, each=WORK_FOR_ONE_FUTURE, pause=pause)
        self.hit = Hit(damage=attack.damage_in(world.ruleset), location=location)
        self.alone, self.healer = alone, professional(case)
        self.fates: dict[int, Fate] = {}
        self.harms: list[Harm] = []
        # Each future as it was left, to be taken up again for the time that it takes to heal.
        self.begun: dict[int, tuple[Case[Any], DealtDice]] = {}
        self.teams: dict[int, Team] = {}
        self.followed: list[Case[Any]] = []

    def play(self, run: int) -> None:
        settled = self.alone and self.alone.beyond_treatment(run)
        self.fates[run] = settled or self.fate(run, YEAR, care=self._care(run))

    def beyond_treatment(self, run: int) -> Fate | None:
        """The fate of one who was dead or safe at once, or who lived through what hardly kills anyone."""
        fate = self.fates[run]
        lived = fate.cause is None and not fate.unfinished
        return fate if not fate.after or (lived and self.dead < HARDLY_ANY) else None

    @property
    def dead(self) -> float:
        return sum(each.cause is not None for each in self.fates.values()) / len(self.fates)

    def spread_of_harm(self) -> tuple[Harm, Harm, Harm]:
        return percentile(self.harms, 10), percentile(self.harms, 50), percentile(self.harms, 90)

    def follow(self, count: int) -> None:
        """Play the first survivors on to the end of the year, or until they are whole."""
        survivors = [run for run, fate in self.fates.items() if fate.cause is None and not fate.unfinished]
        for run in survivors[len(self.followed) : count]:
            if self.lost_track:
                return
            case, dice = self.begun[run] if run in self.begun else self._begin(run)
            before = case.world.work
            for _ in self._seconds(case, dice, self.case.now + YEAR, self._care(run)):
                pass
            self.work -= case.world.work - before
            self.followed.append(case)

    @property
    def lost_track(self) -> bool:
        """Too much happened to a survivor to follow them to the end."""
        return any(case.world.spent for case in self.followed)

    def course(self) -> Course:
        fates, dead, followed = self.fates.values(), self.dead, self.followed
        if self.alone:
            dead = min(dead * luck_of(len(fates), list(self.alone.fates.values()), YEAR), 1)
        course = Course(len(fates), dead, sum(each.unfinished for each in fates) / len(fates))
        if self.lost_track or len(followed) < FEWEST_SURVIVORS:
            return course
        times = [case.now - self.case.now for case in followed if is_whole(case)]
        heals_in = percentile(times, 50) if times else None
        return replace(course, heals_in=heals_in, harmed=1 - len(times) / len(followed))

    def _care(self, run: int) -> Team | None:
        return self.teams.setdefault(run, Team(self.healer)) if self.alone else None

    def _begin(self, run: int) -> tuple[Case[Any], DealtDice]:
        self.pause()
        case, dice = super()._begin(run)
        case.world.work += WORK_OF_A_BLOW
        play.apply_hit(case, replace(self.hit, rolled=_damage_in(run, self.hit.damage)))
        # The rolls that the blow calls for come before anybody can help.
        for _ in self._seconds(case, dice, case.now):
            pass
        if not self.alone:
            self.harms.append(_harm(case))
        self.begun[run] = case, dice
        return case, dice


def _play(trials: Sequence[_Trial], runs: Sequence[int], work: int) -> None:
    """Where futures are long, only the first are played, but as many under one house rule as another."""
    waiting = _by_ruleset(trials)
    while waiting and (_work_of(trials) < work or not all(each.fates for each in trials)):
        group = min(waiting, key=lambda each: (bool(each[0].fates), _work_of(each)))
        played = len(group[0].fates)
        if played == min(len(each.alone.fates if each.alone else runs) for each in group):
            waiting.remove(group)
            continue
        for trial in group:
            trial.play(runs[played])


def _follow(trials: Sequence[_Trial], work: int) -> None:
    """As many survivors in each trial, so that no difference between them comes of the count."""
    before = _work_of(trials)
    for count in range(FEWEST_SURVIVORS, MOST_FOLLOWED + 1):
        for trial in trials:
            trial.follow(count)
        if _work_of(trials) - before >= work:
            break


def _by_ruleset(trials: Sequence[_Trial]) -> list[list[_Trial]]:
    groups: dict[str, list[_Trial]] = {}
    for trial in trials:
        groups.setdefault(trial.case.ruleset.key, []).append(trial)
    return list(groups.values())


def _work_of(trials: Sequence[_Trial]) -> int:
    return sum(WORK_FOR_DEATHS - each.work for each in trials)


def _harm(case: Case[Any]) -> Harm:
    rules, name, size = case.ruleset, "No injury", ""
    if case.dead:
        name = "Killed outright"
    elif worst := next(iter(worst_first(case)), None):
        name, size = rules.name_injury(worst), rules.describe(case, worst).size
    elif is_injured(case):
        name = "No wound"
    return Harm(case.dead, rules.grade(case), rules.injury_total(case), name, size)


def _damage_in(run: int, damage: Damage) -> int | None:
    """It has a deck of its own, so that every ruleset meets the same throw, whatever else it rolls."""
    dice = DealtDice(run)
    dice.purpose = "damage"
    return roll_damage(damage, dice) if damage.amount.dice else None


def _evenly_by_damage(damage: Damage) -> list[int]:
    """Every future, in an order in which the first few already have their share of high and low damage."""
    ranked = sorted(range(RUNS), key=lambda run: _damage_in(run, damage) or 0)
    return [ranked[(RUNS // 2 + step * STRIDE) % RUNS] for step in range(RUNS)]
