"""Limits on the values in a campaign file's snapshots. They are the same as the forms' limits."""

from decimal import Decimal
from typing import Any

from campaign.inputs.campaigns import HALTS, HIGHEST_TECH_LEVEL
from campaign.inputs.characters import LONGEST_NOTES, MOST_ATTACKS, MOST_COPIES, MOST_IN_PLAY
from campaign.inputs.encounters import MOST_LOTS
from campaign.models import Status
from campaign.models.campaign import END_OF_TIME, MOST_ENCOUNTERS, MOST_SAVED_EFFECTS
from campaign.models.snapshots import Card, Encounter, Play, Rules
from campaign.transfer.conversion import LONGEST_NAME
from campaign.transfer.lines import HIGHEST_CHARACTER, EntryLine, RecordLine, require
from campaign.transfer.sheet_checks import AverageDice
from injuries.rules import registry
from injuries.rules.body import MOST_LOCATIONS
from injuries.rules.case import World, open_world
from injuries.rules.damage import MOST_DAMAGE, Damage, DamageType
from injuries.rules.effects.course import check_usable
from injuries.rules.facts import Log
from injuries.rules.profile import Profile
from injuries.rules.readings import MOST_READINGS
from injuries.rules.remedy import check_remedies

HIGHEST_SPEED = Decimal("9999.99")
HIGHEST_ENCOUNTER = 10**16
DAMAGE_TYPES = frozenset(DamageType)


def world_of(campaign: dict[str, Any]) -> World:
    return open_world(
        registry.ruleset(campaign["ruleset"]),
        AverageDice(),
        settings=campaign["settings"],
        tech_level=campaign["tech_level"],
        now=campaign["clock"],
    )


def check_entry(entry: EntryLine) -> None:
    require(0 <= entry.clock - entry.elapsed <= 2 * END_OF_TIME, "the time passed is out of range")
    if entry.play:
        _check_play(entry.play)
    if entry.rules:
        _check_rules(entry.rules)


def check_record(record: RecordLine, entry: EntryLine) -> None:
    _check_log(record.log)
    _check_chronicle(record.log, entry)
    if record.profile:
        _check_profile(record.profile)
    if record.card:
        _check_card(record.card)


def _check_play(play: Play) -> None:
    require(0 <= play.clock <= 2 * END_OF_TIME, "the clock is out of range")
    if fight := play.fight:
        require(fight.number >= 1 and fight.round >= 1, "the fight's number or round is out of range")
        require(fight.turn in fight.order, "it is the turn of somebody who is not in the fight")
        fighters = {number for number in fight.order if 1 <= number <= HIGHEST_CHARACTER}
        require(len(fighters) == len(fight.order) <= 2 * MOST_IN_PLAY, "the turn order is not valid")
        sharing = [number for group in fight.shared for number in group]
        require(len(fighters.intersection(sharing)) == len(sharing), "a shared turn is not valid")
        require(len(fight.begun) + len(fight.done) <= 8 * MOST_IN_PLAY, "too many have had a turn")


def _check_rules(rules: Rules) -> None:
    _check_name(rules.name)
    require(0 <= rules.tech_level <= HIGHEST_TECH_LEVEL, "the tech level is out of range")
    require(rules.halt in HALTS, f"halt must be one of: {', '.join(HALTS)}")
    require(len(rules.effects) <= MOST_SAVED_EFFECTS, "too many presets are saved")
    for effect in rules.effects:
        check_usable(registry.ruleset(rules.ruleset).case, effect)
    numbers = {each.number for each in rules.encounters}
    require(
        len(numbers) == len(rules.encounters) <= MOST_ENCOUNTERS, "the encounters are too many, or repeated"
    )
    for encounter in rules.encounters:
        _check_encounter(encounter)


def _check_encounter(encounter: Encounter) -> None:
    _check_name(encounter.name)
    require(1 <= encounter.number <= HIGHEST_ENCOUNTER, "an encounter's number is out of range")
    require(len(encounter.lots) <= MOST_LOTS, f"an encounter has at most {MOST_LOTS} templates")
    for lot in encounter.lots:
        valid = 1 <= lot.template <= HIGHEST_CHARACTER and 1 <= lot.count <= MOST_COPIES
        require(valid, "an encounter's template or count is out of range")


def _check_log(log: Log) -> None:
    for hit in log.hits:
        require(hit.type in DAMAGE_TYPES and hit.damage >= 0, "a hit's type or damage is not valid")
    require(min(log.more_facts, log.more_rolls) >= 0, "a count is negative")
    require(all(fact.text.strip() for fact in log.facts), "a fact has no text")


def _check_chronicle(log: Log, entry: EntryLine) -> None:
    require(len(log.readings) <= MOST_READINGS, f"a record has at most {MOST_READINGS} turning points")
    if log.readings:
        times = [entry.clock - entry.elapsed, *(each.at for each in log.readings), entry.clock]
        require(times == sorted(times), "a turning point is out of order, or outside its entry's time")
    cited = [
        *(each.follows for kind in (log.facts, log.rolls) for each in kind),
        *(each.agent.change for kind in (log.wounds, log.shares) for each in kind),
    ]
    require(max(filter(None, cited), default=0) <= entry.number, "a cause must not be a later entry")


def _check_profile(profile: Profile) -> None:
    check_remedies(profile.remedies)
    for location in profile.anatomy.locations:
        _check_name(location.label)
        require(len(location.key) <= 80, "a location's key is at most 80 characters")
        require(0 <= location.natural <= MOST_DAMAGE, "DR is out of range")
        require(len(location.rolls) <= 60, "a location has too many random-hit rolls")
    require(len(profile.armor) <= 2 * MOST_LOCATIONS, "there is armor on too many locations")
    for armor in profile.armor.values():
        require(len(armor.against) <= 100, "armor has too many exceptions")
        for dr in (armor.dr, *armor.against.values()):
            require(min(dr.hard, dr.soft) >= 0 and dr.total <= MOST_DAMAGE, "DR is out of range")


def _check_card(card: Card) -> None:
    _check_name(card.name)
    require(card.status in Status.values, f"status must be one of: {', '.join(Status.values)}")
    require(0 <= (card.frozen_at or 0) <= 2 * END_OF_TIME, "the time of archiving is out of range")
    require(0 <= (card.encounter or 0) <= HIGHEST_ENCOUNTER, "the encounter's number is out of range")
    speed = card.basic_speed
    exact = speed.is_finite() and 0 <= speed <= HIGHEST_SPEED and speed == round(speed, 2)
    require(exact, "Basic Speed is out of range")
    require(max(len(card.notes), len(card.gm_notes)) <= LONGEST_NOTES, "the notes are too long")
    require(len(card.attacks) <= MOST_ATTACKS, f"a character has at most {MOST_ATTACKS} attacks")
    for attack in card.attacks:
        _check_name(attack.name)
        if attack.damage:
            Damage.parse(attack.damage)


def _check_name(name: str) -> None:
    require(name.strip() and len(name) <= LONGEST_NAME, f"a name is 1 to {LONGEST_NAME} characters")
