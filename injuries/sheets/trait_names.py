"""The names that character files give to the traits that bear on injury."""

import re

from injuries.rules.gurps.character import FitGrade, Tolerance
from injuries.rules.nature import Regeneration

FLAGS = {
    "high pain threshold": "high_pain_threshold",
    "low pain threshold": "low_pain_threshold",
    "rapid healing": "rapid_healing",
    "very rapid healing": "very_rapid_healing",
    "slow healing": "slow_healing",
    "hemophilia": "hemophilia",
    "haemophilia": "hemophilia",
    "inanimate": "inanimate",
    "recovery": "recovery",
    "doesn't breathe": "doesnt_breathe",
    "supernatural durability": "supernatural_durability",
}
FRAGILE = {
    "unnatural": "fragile",
    **{kind: kind for kind in ("brittle", "combustible", "explosive", "flammable")},
}
FITNESS = {"fit": True, **{grade.replace("_", " "): grade.value for grade in FitGrade}}
HIGHEST_LEVELS = {"hard to kill": 20, "hard to subdue": 20}
MISSING_PARTS = ("no blood", "no brain", "no vitals", "no neck")
TOLERANCES = {
    "unliving": Tolerance.UNLIVING,
    "homogenous": Tolerance.HOMOGENOUS,
    "homogeneous": Tolerance.HOMOGENOUS,
    "diffuse": Tolerance.DIFFUSE,
}
RATES = [rate.value for rate in Regeneration if rate is not Regeneration.NONE]
# GCA gives the "very" of these as level 2.
GRADED = ("fit", "unfit", "rapid healing")
# These bear on injury too, but no ruleset has a rule for them.
LEFT_TO_THE_GM = re.compile(
    r"bad back|berserk|blindness|chronic pain|combat reflexes|(crippled|missing) legs?"
    r"|damage reduction.*|dependency|draining|easy to (kill|subdue)|electrical"
    r"|enhanced time sense|extra (arms?|head|legs|life)|ghost form|healing"
    r"|independent body parts|insubstantial(ity)?|lame|leech|machine|metabolism control|nictitating membrane"
    r"|no (eyes|fatigue.*|head)|numb|one (arm|eye|hand|leg)|regrowth|sealed|self destruct"
    r"|terminally ill|unbreakable bones|vampiric bite"
    r"|weakness|wounded|(immunity|resistant|susceptible|vulnerability)( to .*)?"
    r"|(immune|resistance|vulnerable) to .*"
)
# A name of the player's own making may hold one of these, and mean the trait or something else.
TELLING_WORDS = re.compile(
    r"\b(?:pain (?:threshold|tolerance)|(?:rapid|slow|fast) healing|hard to (?:kill|subdue)|regenerat\w+"
    r"|injury tolerance|unliving|homogene?ous|no (?:blood|brain|vitals)|unkillable|unhealing|vulnerability)\b"
)
RATES_BY_TIME = {
    r"10 ?hp(?: per |/| a | every )sec": Regeneration.EXTREME,
    r"1 ?hp(?: per |/| a | every )sec": Regeneration.VERY_FAST,
    r"1 ?hp(?: per |/| a | every )min": Regeneration.FAST,
    r"1 ?hp(?: per |/| a | every )h": Regeneration.REGULAR,
    r"1 ?hp(?: per |/| every )12 ?h": Regeneration.SLOW,
}


def is_simple(name: str) -> bool:
    return any(name in names for names in (FLAGS, FITNESS, HIGHEST_LEVELS, MISSING_PARTS, TOLERANCES))


def has_rule(name: str) -> bool:
    return is_simple(name) or name in (
        "injury tolerance",
        "regeneration",
        "fragile",
        "unkillable",
        "unhealing",
    )
