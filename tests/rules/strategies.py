"""Random patients and random play, built from a ruleset's own declarations."""

from contextlib import suppress
from fractions import Fraction

import msgspec
from hypothesis import assume
from hypothesis import strategies as st

from injuries.rules import play, registry, turns
from injuries.rules.armor import DR, Ablation, Armor
from injuries.rules.bodies import PRESETS
from injuries.rules.case import open_world
from injuries.rules.clock import Halt, pass_time
from injuries.rules.damage import Amount, Damage, DamageModifier, DamageType
from injuries.rules.dice import RandomDice
from injuries.rules.duration import DAY, HOUR, MINUTE, WEEK
from injuries.rules.effects.presets import presets
from injuries.rules.errors import RuleError
from injuries.rules.fields import Role, build, fields_of
from injuries.rules.hit import Hit
from injuries.rules.profile import Profile
from injuries.rules.remedies.presets import PRESETS as REMEDIES
from injuries.rules.rolls import Answer, Ruling, owed

LENGTHS = st.sampled_from([1, 7, MINUTE, 11 * MINUTE, HOUR, 5 * HOUR + 1, DAY, WEEK])
RARELY = st.sampled_from([False] * 7 + [True])
ARMOR = st.builds(
    Armor,
    dr=st.builds(DR, st.integers(0, 2), st.integers(0, 2)),
    ablation=st.sampled_from([None, None, *Ablation]),
    hardened=st.sampled_from([0, 0, 1]),
    living=st.booleans(),
)
IMPACTS = st.fixed_dictionaries(
    {"yards": st.integers(1, 200), "soft": st.booleans(), "acrobatics": st.booleans()}
) | st.fixed_dictionaries({"speed": st.integers(1, 40), "striker_hp": st.none() | st.integers(1, 60)})
TRAIT_LISTS = {
    "vulnerability": ["cr x2, silver x4", "fire x3"],
    "resistant": ["poison +3, disease immune"],
    **{
        key: ["fire, acid", "silver", "cut"]
        for key in ("immunity", "regeneration_bane", "achilles_heel", "durability_bane")
    },
}


def saved(case):
    return msgspec.json.encode(case.injuries)


def copy_of(case):
    world = msgspec.structs.replace(case.world)
    return world.admit(case.profile, case.ruleset.load(msgspec.json.decode(saved(case))))


def value_for(field, case=None, action=None):
    match field.role:
        case Role.NUMBER | Role.DURATION:
            middle = field.default if field.default is not None else 10
            low, high = max(field.low, middle - 8), min(field.high, middle + 8)
            return st.integers(min(low, high), high)
        case Role.FLAG:
            return st.booleans()
        case Role.TEXT if field.key in TRAIT_LISTS:
            options = TRAIT_LISTS[field.key]
        case Role.TEXT:
            return st.just("a note")
        case Role.CHOICE:
            options = list(field.choices)
        case Role.WOUND:
            options = [each.number for each in action.subjects(case)]
        case Role.LOCATION:
            options = [each.key for each in action.places(case)]
        case Role.CONDITION:
            options = [each.number for each in case.injuries.conditions]
        case Role.CONDITION_KIND:
            options = list(case.ruleset.condition_kinds)
    return st.sampled_from(options or [None])


@st.composite
def values_for(draw, declaration, case=None):
    """Every field of an action, and a few of anything else."""
    fields = [field for field in fields_of(declaration) if case or draw(RARELY)]
    return {field.key: draw(value_for(field, case, declaration)) for field in fields}


@st.composite
def cases(draw, key):
    ruleset = registry.ruleset(key)
    profile = Profile(
        stats=draw(values_for(ruleset.stats)),
        traits=draw(values_for(ruleset.traits)),
        body=draw(st.sampled_from(["humanoid", "humanoid", *PRESETS])),
        armor={"all": draw(ARMOR)},
        auto_roll=draw(st.booleans()),
        mook=draw(RARELY),
    )
    house_rules = draw(values_for(ruleset.settings))
    dice = RandomDice(draw(st.integers(0, 999)))
    case = None
    with suppress(RuleError):
        case = open_world(ruleset, dice, settings=house_rules, tech_level=draw(st.integers(0, 12))).admit(
            profile
        )
    assume(case)
    play.settle(case)
    return case


@st.composite
def hits(draw, case):
    amount = st.one_of(st.builds(Amount, adds=st.integers(0, 30)), st.builds(Amount, dice=st.integers(1, 12)))
    explosion, type = draw(RARELY), st.sampled_from(DamageType)
    damage = Damage(
        draw(amount),
        draw(type),
        draw(st.sampled_from([None, None, Fraction(2), Fraction(1, 2)])),
        explosion,
        follow_up=Damage(draw(amount), draw(type)) if draw(RARELY) else None,
    )
    return Hit(
        **(draw(IMPACTS) if draw(RARELY) else {"damage": damage}),
        location=draw(st.sampled_from([case.body.center.key, "random", None, *case.body.by_key])),
        switches=frozenset(name for name in case.profile.switches if draw(st.booleans())),
        distance=draw(st.integers(0, 2)) if explosion else 0,
        **{flag: draw(RARELY) for flag in ("fall", "bite", "tight_beam", "large_area", "half", "ignites")},
        effect=draw(effects(case)) if draw(RARELY) else None,
        options=draw(values_for(case.ruleset.hit_options)),
    )


@st.composite
def wounding_hits(draw, case):
    """Typed totals, often large ones, that leave at most one wound, and no lost FP, wear or knockback."""
    type = draw(st.sampled_from([each for each in DamageType if each is not DamageType.FATIGUE]))
    amount = Amount(adds=draw(st.integers(1, 25) | st.integers(1, 130)))
    damage = Damage(amount, type, modifiers=frozenset([DamageModifier.NO_KNOCKBACK]))
    key = draw(st.sampled_from([None, *case.body.by_key]))
    return Hit(damage=damage, location=key, dr=key and case.dr(case.body[key], type), bite=True)


def suffer(data, case, *, with_time=True):
    """Make some of the rolls that follow a hit, mostly badly, and perhaps pass a little time."""
    moves = [_miss, _miss, _miss, _answer, _end_fight] + ([_round, _linger] if with_time else [])
    for move in data.draw(st.lists(st.sampled_from(moves), max_size=8)):
        with suppress(RuleError):
            move(data, case)


def play_on(data, case, *, with_time=True):
    """Play a few random moves, and yield after each. A move that is refused must change nothing."""
    moves = [_hit, _hit, _answer, _answer, _act, _act, _end_fight, _start_effect, _end_effect, _use_remedy]
    moves += [_wait, _round] if with_time else []
    for move in [_hit, *data.draw(st.lists(st.sampled_from(moves), min_size=2, max_size=12))]:
        before = saved(case)
        try:
            move(data, case)
        except RuleError:
            assert saved(case) == before
        yield


def _hit(data, case):
    play.apply_hit(case, data.draw(hits(case)))


def _answer(data, case):
    if rolls := owed(case):
        due = data.draw(st.sampled_from(rolls))
        totals = st.builds(Answer, total=st.sampled_from(due.event.check(case).totals))
        play.answer_roll(case, due, data.draw(totals | st.builds(Answer, ruling=st.sampled_from(Ruling))))


def _miss(data, case):
    if rolls := owed(case):
        totals = rolls[0].event.check(case).totals
        play.answer_roll(case, rolls[0], Answer(total=data.draw(st.sampled_from([totals[0], *totals[-5:]]))))


def _linger(data, case):
    pass_time(case.world, [case], data.draw(st.sampled_from([7, MINUTE, 40 * MINUTE])), halt=Halt.NEVER)


def _act(data, case):
    action = data.draw(
        st.sampled_from([each for each in case.ruleset.action_kinds.values() if each.offered(case)])
    )
    play.perform(case, build(action, data.draw(values_for(action, case))))


@st.composite
def effects(draw, case):
    """A preset, with some of its fields changed."""
    preset = draw(st.sampled_from([each.effect for each in presets(type(case)).values()]))
    changes = {
        "secret": st.booleans(),
        "delay": st.sampled_from([0, 1, MINUTE]),
        "lasts": st.sampled_from([1, 3, HOUR]),
        "recovery": st.just(MINUTE),
        "penalty": st.integers(-2, 2),
        "heal": st.sampled_from(["1", "1d"]),
        "fatigue": st.sampled_from(["2", "3d"]),
        "damage": st.sampled_from(["1", "2d cut", "3 fat"]),
    }
    return msgspec.structs.replace(
        preset, **{name: draw(each) for name, each in changes.items() if draw(RARELY)}
    )


def _start_effect(data, case):
    play.start_effect(case, data.draw(effects(case)))


def _end_effect(data, case):
    if case.effects:
        data.draw(st.sampled_from([play.end_effect, play.try_to_end_effect]))(case, case.effects[0])


def _use_remedy(data, case):
    """From a healer who is made for it, or from the patient."""
    remedy = data.draw(st.sampled_from(list(REMEDIES.values())))
    other = case.world.admit(Profile({"energy_reserve": 20}, remedies=(remedy,)), number=99)
    healer = data.draw(st.sampled_from([other, other, case]))
    play.use_remedy(case, remedy, healer=healer, overdraw=True, secret=data.draw(RARELY))
    if data.draw(st.booleans()):
        for due in [each for each in owed(case) if each.event.key() == "remedy_roll"][:1]:
            play.answer_roll(case, due, Answer(total=data.draw(st.sampled_from([3, 8, 16, 18]))))


def _end_fight(data, case):
    play.end_fight(case)


def _wait(data, case):
    pass_time(case.world, [case], data.draw(LENGTHS), halt=data.draw(st.sampled_from(Halt)))


def _round(data, case):
    turns.begin_turn(case)
    turns.end_turn(case)
    turns.next_round(case.world, [case], [case])
