"""Fitting another program's character sheet to a campaign's ruleset."""

from hashlib import sha256
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from campaign.models import Campaign, Character
from injuries.rules import play
from injuries.rules.case import Case
from injuries.rules.damage import MOST_DAMAGE, DamageType
from injuries.rules.fields import build, fields_of, fitting_values
from injuries.rules.gurps.fatigue import SetFatigue
from injuries.rules.profile import PARTS, Profile
from injuries.rules.ruleset import Ruleset
from injuries.rules.words import article, key_of, label_of, listed
from injuries.sheets import Attack, Sheet, traits
from injuries.sheets.finish import STATS

LONGEST_NAME = 100
# A file speaks for these even by its silence. Any other value was set by hand, and outlives an update.
FROM_FILES = {
    *traits.FLAGS.values(),
    *map(key_of, (*traits.HIGHEST_LEVELS, *traits.MISSING_PARTS, *traits.SKILLS)),
    *("injury_tolerance", "regeneration", "fragile"),
}


class Report(Struct):
    """What came of one sheet, in sentences."""

    name: str
    source: str
    player: str
    read: list[str]
    assumed: list[str]
    skipped: list[str]
    hp_lost: int
    fp_lost: int

    @classmethod
    def on(cls, sheet: Sheet, campaign: Campaign) -> "Report":
        ruleset = campaign.engine
        assumed, skipped = [*sheet.assumed], [*sheet.skipped]
        if sheet.tech_level not in (None, campaign.tech_level):
            assumed.append(
                f"The sheet is TL {sheet.tech_level}, but the campaign's TL {campaign.tech_level} applies."
            )
        unused, refused = [], []
        for part in PARTS:
            declared = {field.key: field for field in fields_of(getattr(ruleset, part))}
            taken = _taken(sheet, ruleset, part)
            for key, value in getattr(sheet, part).items():
                if key not in declared:
                    unused.append(STATS[key][0] if key in STATS else label_of(key).title())
                elif key not in taken:
                    refused.append(f"{declared[key].label} {value}")
        if unused:
            skipped.append(f"{ruleset.name} does not use {listed(unused, 'or')}.")
        if refused:
            skipped.append(f"{ruleset.name} does not allow {listed(refused, 'or')}.")
        return cls(
            sheet.name, sheet.source, sheet.player, sheet.read, assumed, skipped, sheet.hp_lost, sheet.fp_lost
        )

    @property
    def losses(self) -> str:
        """`7 HP and 2 FP`, or nothing for a sheet that is unhurt."""
        return listed(
            [f"{lost} {unit}" for lost, unit in ((self.hp_lost, "HP"), (self.fp_lost, "FP")) if lost]
        )


def profile_from(sheet: Sheet, ruleset: Ruleset[Any], old: Profile) -> Profile:
    values = {
        part: {key: value for key, value in getattr(old, part).items() if key not in FROM_FILES}
        | _taken(sheet, ruleset, part)
        for part in PARTS
    }
    return replace(old, **values, body=sheet.body, armor=sheet.armor)


def fill_card(character: Character, sheet: Sheet) -> None:
    """What the sheet does not have stays as it is."""
    if sheet.basic_speed is not None:
        character.basic_speed = sheet.basic_speed
    if sheet.attacks:
        character.attacks = [_attack(attack) for attack in sheet.attacks]
    if sheet.portrait:
        character.portrait = sha256(sheet.portrait).hexdigest()


def mark_losses(case: Case[Any], report: Report) -> None:
    """Lost HP become one wound with no location, since no file says where or how they were lost."""
    ruleset = case.ruleset
    if report.hp_lost:
        points = min(ruleset.points_for(case, report.hp_lost), MOST_DAMAGE)
        if points and (wound := ruleset.write_wound(case, None, DamageType.CRUSHING, points)):
            injury = article(ruleset.name_injury(wound))
            case.tell(f"arrived with {injury}", wound=wound.number)
            report.assumed.append(f"The {report.hp_lost} HP lost are {injury}, crushing, with no location.")
        else:
            report.skipped.append(f"The {report.hp_lost} HP lost are too few to make a wound.")
    if report.fp_lost:
        if kind := ruleset.action_kinds.get(SetFatigue.key()):
            build(kind, {"kind": kind.key(), "points": report.fp_lost}).perform(case)
        else:
            report.skipped.append(f"{ruleset.name} has no fatigue for the {report.fp_lost} FP lost.")
    play.settle(case)


def _taken(sheet: Sheet, ruleset: Ruleset[Any], part: str) -> dict[str, Any]:
    declared = {field.key for field in fields_of(getattr(ruleset, part))}
    values = {key: value for key, value in getattr(sheet, part).items() if key in declared}
    return fitting_values(getattr(ruleset, part), values)


def _attack(attack: Attack) -> dict[str, str]:
    if attack.label_only:
        return {"name": f"{attack.name}: {attack.damage}"[:LONGEST_NAME], "damage": ""}
    return {"name": attack.name[:LONGEST_NAME], "damage": attack.damage}
