"""Converts an imported character sheet to a campaign's ruleset."""

from hashlib import sha256
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from campaign.models import Campaign, Character
from campaign.transfer.remedies import merged
from campaign.transfer.reminders import with_reminders
from injuries.rules import play
from injuries.rules.armor import DR, Armor
from injuries.rules.case import Case
from injuries.rules.damage import MOST_DAMAGE, Damage, DamageType
from injuries.rules.fields import accepted_values, build, fields_of
from injuries.rules.gurps.fatigue import SetFatigue
from injuries.rules.profile import PARTS, Profile
from injuries.rules.ruleset import Ruleset
from injuries.rules.words import article, key_of, label_of, listed
from injuries.sheets import ImportedAttack, ImportedSheet, monsters, skills, trait_names
from injuries.sheets.draft import Notes
from injuries.sheets.finish import STATS

LONGEST_NAME = 100
# An update removes these if the file lacks them. Any other value was set by hand, and is kept.
FROM_FILES = {
    *trait_names.FLAGS.values(),
    *map(key_of, (*trait_names.HIGHEST_LEVELS, *trait_names.MISSING_PARTS, *skills.SKILLS)),
    *("fit", "injury_tolerance", "regeneration", "unkillable", "unhealing", "damage_reduction"),
    *("vulnerability", "immunity", "resistant", *trait_names.FRAGILE.values(), *monsters.BANES.values()),
}


class Report(Struct):
    """What the import of one sheet read, assumed and skipped, in sentences."""

    name: str
    source: str
    player: str
    read: list[str]
    assumed: list[str]
    skipped: list[str]
    hp_lost: int
    fp_lost: int
    reminders: list[str] = []
    """Those of the assumed and the skipped that stay in the character's notes."""

    @classmethod
    def on(cls, sheet: ImportedSheet, campaign: Campaign) -> "Report":
        notes = _notes(sheet, campaign.engine)
        if sheet.tech_level not in (None, campaign.tech_level):
            notes.assumed.append(
                f"The sheet is TL {sheet.tech_level}, but the campaign's TL {campaign.tech_level} applies."
            )
        sentences = (notes.read, notes.assumed, notes.skipped)
        return cls(
            sheet.name, sheet.source, sheet.player, *sentences, sheet.hp_lost, sheet.fp_lost, notes.reminders
        )

    @property
    def losses(self) -> str:
        """`7 HP and 2 FP`, or nothing for a sheet that is unhurt."""
        return listed(
            [f"{lost} {unit}" for lost, unit in ((self.hp_lost, "HP"), (self.fp_lost, "FP")) if lost]
        )


def profile_from(sheet: ImportedSheet, ruleset: Ruleset[Any], old: Profile) -> Profile:
    values = {
        part: {key: value for key, value in getattr(old, part).items() if key not in FROM_FILES}
        | _accepted_values(sheet, ruleset, part)
        for part in PARTS
    }
    remedies = merged(old.remedies, sheet.remedies)
    return replace(
        old, **values, remedies=remedies, body=sheet.body, armor=sheet.armor | _rigid_armor(sheet, ruleset)
    )


def fill_card(character: Character, sheet: ImportedSheet, ruleset: Ruleset[Any]) -> None:
    """Copy the notes, speed, attacks and portrait. What the sheet lacks stays as it is."""
    character.notes = with_reminders(character.notes, _notes(sheet, ruleset).reminders)
    if sheet.basic_speed is not None:
        character.basic_speed = sheet.basic_speed
    if sheet.attacks:
        effects = {each["name"]: {"effect": each["effect"]} for each in character.attacks if "effect" in each}
        attacks = (_attack(attack, ruleset) for attack in sheet.attacks)
        character.attacks = [each | effects.get(each["name"], {}) for each in attacks]
    if sheet.portrait:
        character.portrait = sha256(sheet.portrait).hexdigest()


def mark_losses(case: Case[Any], sheet: ImportedSheet, report: Report) -> None:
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
    if sheet.dead:
        case.die("of the injuries on the sheet")
    elif report.hp_lost >= sheet.stats.get("hp", MOST_DAMAGE):
        report.assumed.append("At 0 HP or below, they are taken to have passed the rolls on the way there.")
    play.settle(case)


def _notes(sheet: ImportedSheet, ruleset: Ruleset[Any]) -> Notes:
    """The reader's notes, with what this ruleset cannot use or has to change."""
    notes = Notes([*sheet.read], [*sheet.assumed], [*sheet.skipped], [*sheet.reminders])
    stats, traits, refused = [], [], []
    for part in PARTS:
        declared = {field.key: field for field in fields_of(getattr(ruleset, part))}
        taken = _accepted_values(sheet, ruleset, part)
        notes.assumed += [each.reason for each in sheet.inferences if each.key in taken]
        for key, value in getattr(sheet, part).items():
            if key in declared and key not in taken:
                refused.append(f"{declared[key].label} {value}")
            elif key == "will" and key not in declared and "mental_will" in declared:
                notes.read.append("Will is taken as Mental Will.")
            elif key not in declared and key in STATS:
                stats.append(STATS[key][0])
            elif key not in declared and part != "stats":
                traits.append(label_of(key if value is True else f"{key} ({value})").title())
    if stats:
        notes.skipped.append(f"{ruleset.name} does not use {listed(stats, 'or')}.")
    if traits:
        notes.skip(f"{ruleset.name} has no rule for {listed(traits, 'or')}.")
    if refused:
        notes.skip(f"{ruleset.name} does not allow {listed(refused, 'or')}.")
    if layered := [label_of(key).lower() for key in _rigid_armor(sheet, ruleset)]:
        notes.assume(f"Flexible and rigid armor together count as rigid, on the {listed(layered)}.")
    if changed := [
        f"{attack.name} does {damage}"
        for attack in sheet.attacks
        if not attack.label_only and (damage := _attack(attack, ruleset)["damage"]) != attack.damage
    ]:
        notes.assumed.append(f"{ruleset.name} has its own damage for fists and feet: {listed(changed)}.")
    return notes


def _rigid_armor(sheet: ImportedSheet, ruleset: Ruleset[Any]) -> dict[str, Armor]:
    """Make mostly rigid armor wholly rigid, under rulesets where any soft DR lets blunt trauma in."""
    return {
        key: replace(
            armor, dr=DR(armor.dr.total), against={name: DR(dr.total) for name, dr in armor.against.items()}
        )
        for key, armor in sheet.armor.items()
        if armor.dr.hard > armor.dr.soft > 0 and not ruleset.soft_dr
    }


def _accepted_values(sheet: ImportedSheet, ruleset: Ruleset[Any], part: str) -> dict[str, Any]:
    declared = {field.key for field in fields_of(getattr(ruleset, part))}
    inferred = {each.key: True for each in sheet.inferences if each.part == part}
    values = {key: value for key, value in (getattr(sheet, part) | inferred).items() if key in declared}
    return accepted_values(getattr(ruleset, part), values)


def _attack(attack: ImportedAttack, ruleset: Ruleset[Any]) -> dict[str, str]:
    if attack.label_only:
        return {"name": f"{attack.name}: {attack.damage}"[:LONGEST_NAME], "damage": ""}
    damage = Damage.parse(attack.damage)
    if attack.unarmed:
        damage = ruleset.unarmed_damage(attack.unarmed, damage)
    return {"name": attack.name[:LONGEST_NAME], "damage": str(damage)}
