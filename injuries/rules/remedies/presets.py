"""The standard spells and potions, as starting points for a character's own."""

from functools import partial

from injuries.rules.duration import MINUTE
from injuries.rules.remedy import OnSelf, Remedy, RemedyKind
from injuries.rules.words import key_of

USUAL_SKILL = 12
REPEAT_PENALTY = 3
ANY_ENERGY = 20
"""Stands for no limit."""

_spell = partial(Remedy, nature=RemedyKind.SPELL, skill=USUAL_SKILL, discount=True, on_self=OnSelf.PENALTY)

PRESETS = {
    key_of(each.name): each
    for each in (
        _spell(name="Minor Healing", heal="1", most_energy=3, repeat_penalty=REPEAT_PENALTY),
        _spell(name="Major Healing", heal="2", most_energy=4, repeat_penalty=REPEAT_PENALTY),
        _spell(name="Great Healing", heals_all=True, cost=20, takes=MINUTE, once_daily=True),
        _spell(name="Stop Bleeding", stops_bleeding=True, cost=1),
        _spell(name="Stop Mortal Bleeding", stops_bleeding=True, stabilizes=True, cost=10),
        _spell(name="Lend Energy", fatigue="1", most_energy=ANY_ENERGY, discount=False, on_self=OnSelf.NEVER),
        Remedy(
            name="Healing",
            nature=RemedyKind.POWER,
            skill=USUAL_SKILL,
            heal="2",
            stops_bleeding=True,
            most_energy=ANY_ENERGY,
            reserve=False,
            repeat_penalty=REPEAT_PENALTY,
            on_self=OnSelf.NEVER,
        ),
        Remedy(name="Minor healing potion", heal="1d", doses=1),
        Remedy(name="Major healing potion", heal="2d", doses=1),
        Remedy(name="Great healing potion", heal="4d", doses=1),
        Remedy(name="Paut", fatigue="4", magic_only=True, doses=1),
        Remedy(
            name="Healing kit",
            skill=USUAL_SKILL,
            heal="1d-2",
            stops_bleeding=True,
            doses=10,
            takes=MINUTE,
            once_daily=True,
        ),
    )
}
