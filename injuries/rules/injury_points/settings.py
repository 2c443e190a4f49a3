"""House rules. Those marked `ours` fill in figures that the text does not give."""

from typing import Annotated

from msgspec import Meta, Struct

from injuries.rules import RuleError, about
from injuries.rules.damage import MOST_DAMAGE
from injuries.rules.duration import HOUR, MINUTE, WEEK
from injuries.rules.fields import duration
from injuries.rules.gurps.character import HIGHEST_LEVEL
from injuries.rules.injury_points.levels import Level
from injuries.rules.knockback import KnockbackRule

SERIOUS_STARTS = 6


def _start(level: str, low: int, high: int) -> Meta:
    return about(f"{level} starts at", "In IP.", low=low, high=high, section="Wound levels", ours=True)


def _share(numeral: str) -> Meta:
    return about(f"Lethal share at {numeral}", "In percent.", low=0, high=100, section="Lethality", ours=True)


def _lethality(label: str) -> Meta:
    return about(label, "For a hit that names none: 1 to 5.", low=1, high=5, section="Lethality", ours=True)


def _miss(fracture: str) -> Meta:
    return about(f"{fracture} from a miss by", low=1, high=30, section="Fractures", ours=True)


def _knit(fracture: str) -> Meta:
    return duration(f"{fracture} fracture heals in", section="Fractures", ours=True)


def _wake(level: str) -> Meta:
    return duration(f"Time to wake, {level}", "By the worst wound.", section="Shock and death", ours=True)


def _takes(treatment: str) -> Meta:
    return duration(f"{treatment} takes", section="Treatment", ours=True)


def _modifier(label: str, section: str) -> Meta:
    return about(label, low=-20, high=20, section=section, ours=True)


_HEALING = "HT modifiers for healing"


class Settings(Struct):
    knockback: KnockbackRule = False
    light_starts: Annotated[int, _start("Light", 2, 4)] = 2
    medium_starts: Annotated[int, _start("Medium", 3, 5)] = 4
    critical_starts: Annotated[int, _start("Critical", 7, 50)] = 10

    lethal_share_1: Annotated[int, _share("I")] = 100
    lethal_share_2: Annotated[int, _share("II")] = 75
    lethal_share_3: Annotated[int, _share("III")] = 50
    lethal_share_4: Annotated[int, _share("IV")] = 25
    lethal_share_5: Annotated[int, _share("V")] = 0
    crushing_lethality: Annotated[int, _lethality("Lethality of crushing hits")] = 2
    other_lethality: Annotated[int, _lethality("Lethality of other hits")] = 1

    compound_from: Annotated[int, _miss("Compound")] = 3
    open_from: Annotated[int, _miss("Open")] = 5
    compound_open_from: Annotated[int, _miss("Compound open")] = 7
    simple_heals_in: Annotated[int, _knit("A simple")] = 6 * WEEK
    compound_heals_in: Annotated[int, _knit("A compound")] = 8 * WEEK
    open_heals_in: Annotated[int, _knit("An open")] = 10 * WEEK
    compound_open_heals_in: Annotated[int, _knit("A compound open")] = 12 * WEEK

    limit_bleeding: Annotated[
        bool,
        about(
            "Limit regular bleeding",
            "It also stops once it has cost as many IP as the wounds that started it. "
            "Without this, a small untreated cut can kill.",
            section="Shock and death",
            ours=True,
        ),
    ] = True
    fatal_wound: Annotated[
        int,
        about(
            "One wound kills outright at",
            "In IP, to the head or body. 0 means never.",
            low=0,
            high=MOST_DAMAGE,
            section="Shock and death",
            ours=True,
        ),
    ] = 60
    bruises_stun: Annotated[
        bool,
        about(
            "Serious bruises can stun",
            "A Serious or worse bruise calls for a Special-Damage roll.",
            section="Shock and death",
            ours=True,
        ),
    ] = True
    wake_light: Annotated[int, _wake("up to Light")] = 15 * MINUTE
    wake_medium: Annotated[int, _wake("Medium")] = HOUR
    wake_serious: Annotated[int, _wake("Serious")] = 4 * HOUR
    wake_critical: Annotated[int, _wake("Critical")] = 12 * HOUR
    brain_survives: Annotated[
        int, duration("No pulse or breath kills in", section="Shock and death", ours=True)
    ] = 4 * MINUTE
    fight_over_after: Annotated[
        int,
        duration(
            "Lasting harm is rolled after",
            "If nobody has ended the fight by then.",
            section="Shock and death",
            ours=True,
        ),
    ] = HOUR

    quick_aid_takes: Annotated[int, _takes("A tourniquet, pressure, a splint or CPR")] = MINUTE
    resuscitation_takes: Annotated[int, _takes("A try at restarting a heart")] = MINUTE
    cpr_lasts: Annotated[
        int, duration("CPR can be kept up for", "After one good roll.", section="Treatment", ours=True)
    ] = 6 * HOUR
    holds_shock_from: Annotated[
        int,
        about(
            "Treating shock pauses its rolls from skill",
            "With all modifiers. Below this, the rolls go on until the treatment succeeds.",
            low=1,
            high=HIGHEST_LEVEL,
            section="Treatment",
            ours=True,
        ),
    ] = 6
    surgery_takes: Annotated[int, _takes("Surgery")] = HOUR
    critical_surgery: Annotated[int, _modifier("Surgery on a Critical wound", "Treatment")] = -2
    repeated_surgery: Annotated[int, _modifier("Surgery, for each retry", "Treatment")] = -2

    resting: Annotated[int, _modifier("Resting", _HEALING)] = 0
    light_activity: Annotated[int, _modifier("Light activity", _HEALING)] = -2
    strenuous_activity: Annotated[int, _modifier("Strenuous activity", _HEALING)] = -4
    physician_care: Annotated[int, _modifier("A physician's care", _HEALING)] = 1
    poor_conditions: Annotated[int, _modifier("Poor conditions", _HEALING)] = -2
    organ_or_burn: Annotated[int, _modifier("An organ or burn wound below TL 8", _HEALING)] = -4

    def __post_init__(self) -> None:
        if self.medium_starts <= self.light_starts:
            raise RuleError("Medium must start above Light.", field="medium_starts")
        if 0 < self.fatal_wound < self.critical_starts:
            raise RuleError(
                "A wound that kills outright must be Critical. Use 0 for never.", field="fatal_wound"
            )
        if not self.compound_from <= self.open_from <= self.compound_open_from:
            raise RuleError("A worse fracture cannot come from a smaller miss.", field="open_from")

    @property
    def fatal_bloodloss(self) -> int:
        return 2 * self.critical_starts

    def level(self, points: int) -> Level:
        if points >= SERIOUS_STARTS:
            return Level.CRITICAL if points >= self.critical_starts else Level.SERIOUS
        if points >= self.medium_starts:
            return Level.MEDIUM
        return Level.LIGHT if points >= self.light_starts else Level.TRIVIAL

    def lethal_share(self, lethality: int) -> int:
        shares = (
            self.lethal_share_1,
            self.lethal_share_2,
            self.lethal_share_3,
            self.lethal_share_4,
            self.lethal_share_5,
        )
        return shares[lethality - 1]

    def time_to_wake(self, level: Level) -> int:
        longer = {
            Level.MEDIUM: self.wake_medium,
            Level.SERIOUS: self.wake_serious,
            Level.CRITICAL: self.wake_critical,
        }
        return longer.get(level, self.wake_light)
