"""Setting healers to work on many patients, in the order that saves most. `care.py` says what each needs."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field
from operator import attrgetter, itemgetter
from typing import Any, NamedTuple

from injuries.rules import care, clock, play, settling
from injuries.rules.case import Case, World
from injuries.rules.clock import Halt, Shown, Stop
from injuries.rules.duration import MINUTE
from injuries.rules.events import Action, Event, Treatment
from injuries.rules.healers import hand_over, is_healers_roll, under_way
from injuries.rules.needs import Need, Priority, Risk, Urgency
from injuries.rules.overview import state_of
from injuries.rules.rolls import owed
from injuries.rules.state import Due
from injuries.rules.summary import State

QUICK = 2 * MINUTE
"""Among treatments that take no longer, the worse case comes first."""
TRIES_TO_SAVE = 12
TRIES_TO_MEND = 3
WORTH_WAITING_FOR = 25
"""A busy healer is preferred to a free one if their chance is better by more than so many percent."""
LOOKS_TO_AN_EVENT = 2
"""Looking over so many people is as much work as one event."""
OUT_OF_DANGER = len(Urgency)


def place_in_line(state: State, risks: Sequence[Risk]) -> tuple[int, int]:
    """Whoever can die soonest comes first, and then whoever is in the worst state."""
    return risks[0].urgency if risks else OUT_OF_DANGER, -state


class Job(NamedTuple):
    patient: Case[Any]
    need: Need
    priority: Priority
    """The need's own, or `MEND` for a patient who is in no danger."""

    @property
    def name(self) -> str:
        """What its tries are counted under. A patient's daily treatments count as one."""
        treatment = self.need.treatment
        place = treatment.subject or getattr(treatment, "location", None)
        return f"{self.patient.number} " + ("daily" if self.need.daily else f"{treatment.key()} {place}")

    @property
    def most_tries(self) -> int:
        return 1 if self.need.daily else TRIES_TO_MEND if self.priority is Priority.MEND else TRIES_TO_SAVE

    @property
    def rank(self) -> tuple[bool, bool, int]:
        """Reviving comes first, then whatever else may save a life, and of each the quick before the long."""
        treatment = self.need.treatment
        takes = treatment.takes(self.patient) if isinstance(treatment, Treatment) else 0
        return self.priority is not Priority.REVIVE, self.priority is Priority.MEND, max(takes, QUICK)


@dataclass(eq=False)
class Shift:
    """What one healer is doing now."""

    healer: Case[Any]
    skill: int
    work: list[tuple[Case[Any], Due[Any], Priority]] = field(default_factory=list)
    held: list[Case[Any]] = field(default_factory=list)
    """The patients for whom they keep something up, such as pressure on a wound."""

    @property
    def idle(self) -> bool:
        return not (self.work or self.held)

    def can_take(self, job: Job) -> bool:
        return all(care.interrupts(job.priority, current) for _, _, current in self.work) and all(
            held is job.patient or (job.priority is not Priority.MEND and _peril(job.patient) < _peril(held))
            for held in self.held
        )

    def turn_to(self, patient: Case[Any]) -> None:
        """Drop everything else."""
        for case, due, _ in self.work:
            if due in case.injuries.dues:
                play.stop_treatment(case, due)
        for case in self.held:
            if case is not patient and self.healer.number:
                play.dismiss_healers(case, {self.healer.number})


@dataclass
class Triage:
    """Healers at work, each on one patient at a time, until there is nothing more that they can do."""

    world: World
    cases: Sequence[Case[Any]]
    """Everybody for whom the time passes."""
    patients: Sequence[Case[Any]]
    healers: Sequence[Case[Any]]
    """One with no number is from outside, and any work that names no healer is taken to be theirs."""
    secret: Collection[Case[Any]] = ()
    """The healers whose rolls are kept for the GM."""
    by_hand: Collection[int | None] = ()
    """The numbers of the healers whose rolls the table makes. The work halts for each."""
    tries: Counter[str] = field(default_factory=Counter)
    """By the job's name. Pass them on to go on after a halt."""
    treated: list[Case[Any]] = field(default_factory=list)
    """The patient of each treatment that it has begun."""

    def run(
        self,
        *,
        halt: Halt = Halt.EMERGENCIES,
        watched: Collection[Case[Any]] | None = None,
        shown: Shown = Shown.HALTED,
    ) -> Stop | None:
        """Treat, and pass the time that it takes. The arguments and the result are `clock.pass_time`'s."""
        # What is due now decides what is needed, so it comes first. Only a rescue cannot wait for it.
        imperiled = [each for each in self.patients if clock.perils(each) or state_of(each) is State.DYING]
        if stop := self._assign(imperiled):
            return stop
        step = 0 if any(map(owed, self.cases)) else None
        planned_for = None
        while not self.world.spent:
            if step is None:
                if planned_for != self._situation():
                    if stop := self._assign(self.patients):
                        return stop
                    planned_for = self._situation()
                if not (self._at_work() or self.world.spent):
                    return None
                step = self._until_next_event()
            if stop := clock.pass_time(
                self.world,
                self.cases,
                step,
                halt=halt,
                watched=watched,
                shown=shown,
                by_hand=self.by_hand,
                in_hand=self._in_hand,
            ):
                return stop
            self.world.work += 1 + len(self.cases) // settling.CROWDED
            shown, step = Shown.HALTED, None
        return Stop(clock.TOO_MUCH)

    def _in_hand(self, case: Case[Any]) -> bool:
        """Whether these healers can see to the worst that threatens the patient. They end no effects."""
        if case.dead or case not in self.patients or any(each.effect for each in care.risks(case)):
            return False
        if under_way(case) or not care.in_danger(case):
            return True
        vital = (job.need for job in self._jobs([case]) if job.priority is not Priority.MEND)
        return any(best_healer(case, need, self.healers) for need in vital)

    def _situation(self) -> list[object]:
        """What the choice of work depends on, so that it is not made again after every drop of blood."""
        return [
            (
                [(each.number, each.value) for each in case.injuries.conditions],
                [due.number for due in under_way(case)],
                case.can_treat,
            )
            for case in (*self.patients, *self.healers)
        ] + [self._at_work()]

    def _at_work(self) -> list[int]:
        """The numbers of the treatments that these healers are giving, or these patients are getting."""
        numbers = {each.number for each in self.healers if each.number}
        return [
            due.number
            for case in self.cases
            for due in under_way(case)
            if due.healer in numbers or case in self.patients
        ]

    def _until_next_event(self) -> int:
        cases = (*self.patients, *self.healers)
        times = [due.at for case in cases for due in case.injuries.dues]
        times += [due.at for case in self.cases for due in under_way(case)]
        return max(min(times, default=0) - self.world.now, 0)

    def _assign(self, patients: Sequence[Case[Any]]) -> Stop | None:
        """Begin all that can begin now. Gives a halt if the table must roll for any of it at once."""
        stop = None
        while not self.world.spent and (chosen := self._next(patients)):
            job, shift = chosen
            patient, healer, counter = job.patient, shift.healer, job.patient.injuries.counter
            shift.turn_to(patient)
            self.tries[job.name] += 1
            self.treated.append(patient)
            play.perform(patient, job.need.treatment, healer=healer, secret=healer in self.secret)
            for due in owed(patient):
                if due.number > counter and is_healers_roll(due) and due.healer in self.by_hand:
                    stop = stop or Stop(clock.awaiting_healer(patient, due), patient, due)
        return stop

    def _next(self, patients: Sequence[Case[Any]]) -> tuple[Job, Shift] | None:
        """The most pressing job that somebody can take now, and the best healer for it."""
        self.world.work += 1 + (len(patients) + len(self.healers)) // LOOKS_TO_AN_EVENT
        jobs, shifts = self._jobs(patients), shifts_of(self.healers, self.cases, self.patients)
        _relieve(shifts, jobs)
        # The idle with no skill are all alike, so two stand for the rest, one of whom may be the patient.
        spare = [each for each in shifts if each.idle and not each.skill][2:]
        by_healer = {each.healer: each for each in shifts if each not in spare}
        busy = [each.healer for each in shifts if each.work]
        for job in jobs:
            if free := [healer for healer, each in by_healer.items() if each.can_take(job)]:
                # Only what can wait does wait for a better healer.
                candidates = free + busy if job.priority is Priority.MEND else free
                self.world.work += len(candidates) // (4 * LOOKS_TO_AN_EVENT)
                if (healer := best_healer(job.patient, job.need, candidates, busy=busy)) and healer in free:
                    return job, by_healer[healer]
        return None

    def _jobs(self, patients: Sequence[Case[Any]]) -> list[Job]:
        """From the most pressing. Each patient's keep their order, and the unattended win a tie."""
        ranked = []
        for patient in patients:
            risks, rank = _known_risks(patient), (False, False, 0)
            place = bool(under_way(patient)), place_in_line(state_of(patient), risks)
            for need in care.needs(patient):
                job = Job(patient, need, need.priority if risks else Priority.MEND)
                if self.tries[job.name] < job.most_tries:
                    rank = max(rank, job.rank)
                    ranked.append(((rank, place), job))
        return [job for _, job in sorted(ranked, key=itemgetter(0))]


def shifts_of(
    healers: Iterable[Case[Any]], cases: Iterable[Case[Any]], patients: Collection[Case[Any]]
) -> list[Shift]:
    """Of the healers who can treat. One with no number has whatever work on `patients` names no healer."""
    shifts = {each.number: Shift(each, care.total_skill(each)) for each in healers if each.can_treat}
    for case in cases:
        for due in under_way(case):
            if due.healer in shifts and (due.healer or case in patients):
                shifts[due.healer].work.append((case, due, _priority_of(case, due.event)))
        keepers = {each.healer for each in case.injuries.conditions if each.healer and not case.dead}
        for number in keepers & shifts.keys():
            shifts[number].held.append(case)
    return list(shifts.values())


def job_of(patient: Case[Any], treatment: Action[Any]) -> Job:
    """As pressing as the need that it meets. One that meets none, or saves no life, is mending."""
    needs = care.needs(patient) if _known_risks(patient) else []
    priority = min(
        (each.priority for each in needs if each.treatment.key() == treatment.key()), default=Priority.MEND
    )
    return Job(patient, Need(priority, treatment), priority)


def _relieve(shifts: Sequence[Shift], jobs: Sequence[Job]) -> None:
    """Where others are waiting, a healer hands what they keep up to somebody idle and less skilled."""
    by_skill = sorted((each for each in shifts if each.healer.number), key=attrgetter("skill"))
    idle = [each for each in by_skill if each.idle]
    for shift in reversed(by_skill):
        for patient in [] if shift.work else list(shift.held):
            if idle and idle[0].skill < shift.skill and any(job.patient is not patient for job in jobs):
                relief = idle.pop(0)
                hand_over(patient, shift.healer, relief.healer)
                shift.held.remove(patient)
                relief.held.append(patient)


def best_healer(
    patient: Case[Any], need: Need, healers: Sequence[Case[Any]], *, busy: Collection[Case[Any]] = ()
) -> Case[Any] | None:
    """The likeliest to succeed. Among equals it is the least skilled, which leaves the others free."""
    chances = {each: care.chance_of(patient, each, need.treatment) for each in healers if each.can_treat}
    return max(
        (each for each, chance in chances.items() if chance >= care.LEAST_CHANCE),
        key=lambda each: (
            chances[each] - WORTH_WAITING_FOR * (each in busy),
            each not in busy,
            each is not patient,
            -care.total_skill(each),
        ),
        default=None,
    )


def _priority_of(case: Case[Any], work: Event[Any]) -> Priority:
    """Work that the table began for somebody in danger, and that no rule asks for, counts as an operation."""
    if not _known_risks(case):
        return Priority.MEND
    asked_for = (each for each in case.ruleset.combined.care(case) if each.treatment.repeats(work))
    return min((each.priority for each in asked_for), default=Priority.OPERATE)


def _peril(case: Case[Any]) -> tuple[int, bool]:
    urgency, _ = place_in_line(state := state_of(case), _known_risks(case))
    return urgency, state is not State.DYING


def _known_risks(case: Case[Any]) -> list[Risk]:
    """Healers know of no secret effect, and the order of their work would give one away."""
    return care.risks(case, secrets=False)
