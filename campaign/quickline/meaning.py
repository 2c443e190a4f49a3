"""What a reading means, by the kinds of phrase in it."""

from campaign.quickline.blows import fall, strikes
from campaign.quickline.commands import Adjust, Adjustment, AnswerRoll, Command, GiveTurn, RollAll
from campaign.quickline.effects import end_effect, start_effect
from campaign.quickline.phrases import Role
from campaign.quickline.reading import Reading
from injuries.rules.damage import Damage, DamageType


def commands_in(reading: Reading) -> list[Command]:
    """There are several if it does not say which of two names is the attacker's."""
    reading.check_shape()
    if reading.has(Role.ROLL, Role.RULING) and not reading.has(Role.ATTACK):
        return [_roll(reading)]
    if reading.has(Role.HEAL, Role.SPEND, Role.REGAIN, Role.FP):
        return [_adjust(reading)]
    if reading.has(Role.TURN):
        reading.allow(Role.TURN)
        return [GiveTurn(reading.one(reading.who))]
    if reading.has(Role.FALL):
        return [fall(reading)]
    if reading.has(Role.EFFECT) and not reading.has(Role.AMOUNT, Role.ATTACK, Role.HITS):
        return [end_effect(reading) if reading.has(Role.END) else start_effect(reading)]
    return list(strikes(reading))


def _roll(reading: Reading) -> Command:
    if reading.has(Role.ALL):
        reading.allow(Role.ROLL, Role.ALL)
        return RollAll(reading.one(reading.who) if reading.who else None)
    reading.allow(Role.ROLL, Role.RULING if reading.has(Role.RULING) else Role.AMOUNT)
    total = reading.whole_number("Give what the dice came to.") if reading.has(Role.AMOUNT) else None
    return AnswerRoll(reading.one(reading.who) if reading.who else None, total, reading.value(Role.RULING))


def _adjust(reading: Reading) -> Command:
    if reading.has(Role.FP) or reading.value(Role.TYPE) is DamageType.FATIGUE:
        regains = reading.has(Role.HEAL, Role.REGAIN)
        unit = Role.FP if reading.has(Role.FP) else Role.TYPE
        reading.allow(Role.AMOUNT, unit, *((Role.HEAL, Role.REGAIN) if regains else (Role.SPEND,)))
        how = Adjustment.REGAIN_FP if regains else Adjustment.SPEND_FP
    elif reading.has(Role.HEAL) or (reading.has(Role.REGAIN) and reading.has(Role.HP)):
        reading.allow(Role.AMOUNT, Role.HEAL, Role.REGAIN, Role.HP)
        how = Adjustment.HEAL
    else:
        raise reading.lacking('say what, as in "3 fp", "heals 4" or "5 cut".', reading.who)
    if not reading.has(Role.AMOUNT):
        raise reading.lacking("say how much.", reading.who)
    return Adjust(reading.one(reading.who), how, Damage.parse(reading.value(Role.AMOUNT)).amount)
