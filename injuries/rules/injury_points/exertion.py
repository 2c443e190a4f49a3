"""Rolls provoked by what a hurt character does, or has done to them. Each is a button on the sheet."""

from collections.abc import Sequence
from typing import Annotated

from injuries.rules import Action, Check, Location, Mechanic, Modifier, Outcome, Roll, RollUnder, Who, about
from injuries.rules.fields import LocationKey
from injuries.rules.gurps.footing import PRONE
from injuries.rules.injury_points import bones, fractures, penalties, states
from injuries.rules.injury_points.case import IPCase
from injuries.rules.injury_points.conditions import CLOTTED, CRIPPLED, SEMI_CONSCIOUS, SHOCK, STABLE
from injuries.rules.injury_points.hemorrhage import SevereBleeding
from injuries.rules.injury_points.levels import Level
from injuries.rules.injury_points.shock import Mistreatment, Shock
from injuries.rules.injury_points.unconsciousness import Overexertion


def _awake(case: IPCase) -> bool:
    return not (case.dead or case.out)


def _critical(case: IPCase) -> list[int | None]:
    """The Critical wounds, and None for Critical bloodloss."""
    blood = [None] if case.blood_lost >= case.settings.critical_starts else []
    return [*(wound.number for wound in case.wounds if wound.level == Level.CRITICAL), *blood]


def _dexterity(case: IPCase) -> RollUnder:
    return RollUnder(
        "DX", case.stats.dx, Modifier(penalties.to_tasks(case, mental=False), "injury and shock")
    )


class Act(Action[IPCase]):
    label = "Act while badly hurt"
    help = "Anything beyond staggering with a Critical wound or bloodloss, or anything while semi-conscious."

    @classmethod
    def offered(cls, case: IPCase) -> bool:
        return _awake(case) and (bool(_critical(case)) or case.has(SEMI_CONSCIOUS))

    def perform(self, case: IPCase) -> None:
        case.tell("acted in spite of their injuries")
        if case.has(SEMI_CONSCIOUS):
            case.keep(Overexertion(), after=1)
            return
        for cause in _critical(case):
            case.owe(Shock(cause))


class Attempt(Roll[IPCase], Action[IPCase]):
    """A button that asks for one roll at once."""

    @classmethod
    def offered(cls, case: IPCase) -> bool:
        return not case.dead and cls().applies(case)

    def perform(self, case: IPCase) -> None:
        case.aside(f"tried to {self.title()[0].lower()}{self.title()[1:]}")
        case.owe(self)


class StayUpright(Attempt):
    help = "A DX roll for each minute of moving about in shock, and for anything harder than walking."

    def applies(self, case: IPCase) -> bool:
        return any(shock.degree for shock in case.conditions(SHOCK)) and not case.helpless

    def check(self, case: IPCase) -> Check:
        return _dexterity(case)

    def resolve(self, case: IPCase, outcome: Outcome) -> None:
        if outcome.success:
            case.tell("stayed upright")
            return
        case.tell(
            "fell badly, and did whatever harm the GM sees fit" if outcome.critical else "lost their footing"
        )
        case.afflict(PRONE)


class Crawl(Attempt):
    help = "A DX roll to move a yard while semi-conscious, and next turn a roll to stay conscious."

    def applies(self, case: IPCase) -> bool:
        return case.has(SEMI_CONSCIOUS)

    def perform(self, case: IPCase) -> None:
        super().perform(case)
        case.keep(Overexertion(), after=1)

    def check(self, case: IPCase) -> Check:
        return _dexterity(case)

    def resolve(self, case: IPCase, outcome: Outcome) -> None:
        case.tell("crawled a yard" if outcome.success else "could not crawl")


class FollowEvents(Attempt):
    help = "A Mental Will roll to understand and remember what goes on while semi-conscious."

    distraction: Annotated[int, about("Distraction", "The penalty for noise and bustle.", low=0, high=10)] = 0

    def applies(self, case: IPCase) -> bool:
        return case.has(SEMI_CONSCIOUS)

    def check(self, case: IPCase) -> Check:
        return RollUnder("Mental Will", case.stats.mental_will, Modifier(-self.distraction, "distractions"))

    def resolve(self, case: IPCase, outcome: Outcome) -> None:
        case.tell("followed what was going on" if outcome.success else "could not follow what was going on")


class PushOn(Attempt):
    label = "Push through exhaustion"
    help = "A Physical Will roll for each thing done at Critical fatigue, at -1 for each earlier one."

    def applies(self, case: IPCase) -> bool:
        return penalties.exhausted(case) and not case.out

    def check(self, case: IPCase) -> Check:
        return RollUnder("Physical Will", case.physical_will, Modifier(-case.track.pushes, "earlier efforts"))

    def resolve(self, case: IPCase, outcome: Outcome) -> None:
        case.track.pushes += 1
        case.tell("pushed through the exhaustion" if outcome.success else "was too exhausted to go on")
        if outcome.critical_failure:
            states.go_into_shock(case)


class OnLocation(Action[IPCase]):
    location: LocationKey

    @classmethod
    def offered(cls, case: IPCase) -> bool:
        return _awake(case) and bool(cls.places(case))


class UseBreak(OnLocation):
    label = "Use an unsplinted break"
    help = "A new fracture roll, which can make it worse."

    @classmethod
    def places(cls, case: IPCase) -> Sequence[Location]:
        return [case.body[fracture.location] for fracture in bones.loose(case)]

    def perform(self, case: IPCase) -> None:
        case.tell(f"used the broken {case.body[self.location]} without a splint")
        case.owe(fractures.Refracture(self.location))


class MistreatLimb(OnLocation):
    label = "Mistreat a crippled limb"
    help = "A new roll against shock."

    @classmethod
    def places(cls, case: IPCase) -> Sequence[Location]:
        return [case.body[crippled.location] for crippled in case.conditions(CRIPPLED)]

    def perform(self, case: IPCase) -> None:
        wound = case.conditions(CRIPPLED, location=self.location)[0].wound
        case.tell(f"had the crippled {case.body[self.location]} mistreated", wound=wound)
        case.owe(Mistreatment(wound))


class RoughHandling(Action[IPCase]):
    label = "Move with a broken chest"
    help = (
        "Moving, or being handled roughly, risks a punctured lung and severe bleeding until it is splinted."
    )

    @classmethod
    def offered(cls, case: IPCase) -> bool:
        return not case.dead and any(fractures.in_chest(case, each) for each in bones.loose(case))

    def perform(self, case: IPCase) -> None:
        case.tell("was moved with a broken chest")
        for fracture in bones.loose(case):
            if fractures.in_chest(case, fracture):
                wound = fracture.wound or case.wound_in(fracture.location or "").number
                case.owe(fractures.PuncturedLung(wound))
                case.owe(fractures.severe_bleeding(wound, bones.severity(fracture)))


class Strain(Action[IPCase]):
    label = "Strain a clotted wound"
    help = "Strenuous activity calls for a new roll against severe bleeding."
    needs = (CLOTTED,)

    def perform(self, case: IPCase) -> None:
        for clot in case.conditions(CLOTTED):
            case.tell(f"strained the clotted wound to the {case.body[clot.location]}", wound=clot.wound)
            if clot.wound:
                case.owe(SevereBleeding(clot.wound))


class Stress(Action[IPCase]):
    label = "Put under great stress"
    help = "Ends the stability of somebody in shock."
    who = Who.GM

    @classmethod
    def offered(cls, case: IPCase) -> bool:
        return not case.dead and case.has(SHOCK) and case.has(STABLE)

    def perform(self, case: IPCase) -> None:
        case.tell("was put under great stress")
        states.destabilize(case)


def reconcile(case: IPCase) -> None:
    if case.track.pushes and not penalties.exhausted(case):
        case.track.pushes = 0


MECHANIC = Mechanic(
    actions=(
        Act,
        StayUpright,
        Crawl,
        FollowEvents,
        PushOn,
        UseBreak,
        MistreatLimb,
        RoughHandling,
        Strain,
        Stress,
    ),
    reconcile=reconcile,
)
