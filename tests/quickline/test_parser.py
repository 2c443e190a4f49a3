"""What lines mean. Each is compared with the sentence that its preview would show."""

from contextlib import suppress
from itertools import permutations
from random import Random

import pytest

from campaign.quickline.commands import Person, Scene
from campaign.quickline.parser import parse
from campaign.quickline.phrases import KEYWORDS
from campaign.quickline.wording import describe
from injuries.rules import registry
from injuries.rules.bodies import QUADRUPED
from injuries.rules.body import Body, Location
from injuries.rules.effects.presets import presets
from injuries.rules.errors import RuleError

pytestmark = pytest.mark.database_independent

PRESETS = {key: each.label for key, each in presets(registry.ruleset("hit_points").case).items()}
SWORD = [("Broadsword (swing)", "2d+1 cut"), ("Broadsword (thrust)", "1d+1 imp"), ("Punch", "1d-2 cr")]
KRAKEN = Body("kraken", tuple(Location(name, name) for name in ("Mantle", "Tentacle 1", "Tentacle 2")))
CAST = [
    Person("", "Ann", attacks=SWORD, in_party=True, effects=["Hunger", "Missed sleep"]),
    Person("", "Bob", in_party=True),
    Person("", "Troll", attacks=[("Club", "3d cr")], effects=["On fire", "Cobra venom"]),
    Person("", "Wolf", QUADRUPED, attacks=[("Bite", "4 cut")]),
    Person("", "Kraken", KRAKEN),
    *(Person("", f"Goblin {number}", attacks=[("Spear", "1d imp")]) for number in (1, 2, 3, 5, 12, 22)),
]


def read(text, *names):
    scene = Scene([Person("", name) for name in names] or CAST, PRESETS | {"ghoul's_touch": "Ghoul’s touch"})
    return describe(parse(text, scene), scene)


def refusal(text, *names):
    with pytest.raises(RuleError) as refused:
        read(text, *names)
    return str(refused.value)


SAYINGS = {
    "Goblin 3: 9 cut, left arm": [
        "gob 3 9 cut left arm",
        "GOB3 9cut L arm",
        "Goblin three nine cutting left arm.",
        "Goblin 3, nine cutting, left arm.",
        "goblin #3 takes 9 points of cutting damage to the left arm",
        "hit goblin-3 in the left-arm for 9 slashing",
        "ｇｏｂ ３ ٩ cut left arm",
    ],
    "Ann: 2d+1 imp, vitals": [
        "ann 2d+1 imp vitals",
        "an 2d + 1 impal vit",
        "Ann two d plus one impaling vitals.",
        "Ann 2D plus 1 impaling vitals",
        "ann two dice +1 imp vitals",
        "ann two d six plus one imp vitals",
        "ann 2d6+1imp vitals",
    ],
    "Ann: 1d-2 pi-, torso": [
        "ann 1d-2 pi-",
        "ann one d minus two small piercing",
        "ann 1 d-2 pi minus chest",
    ],
    "Ann: 22 cr, torso": ["ann twenty-two cr", "Ann twenty two crushing.", "ann 22 crush body"],
    "Ann: 125 cr, torso": ["ann one hundred and twenty five cr", "ann a hundred twenty-five cr"],
    "Goblin 22: 3 cr, torso": ["gob twenty two three cr", "gob twenty-two 3 cr"],
    "Goblin 1: 2 cr, torso": ["gob 1 2 cr", "goblin one two crushing"],
    "Goblin 3: 2d cut, random location": ["gob 3 2d cut random", "gob three two d cut random"],
    "Ann: 6d×2(2) pi+, eye": ["ann 6dx2(2) pi+ eye", "ann 6d×2 (2) large piercing left eye"],
    "Ann: 1d cut, 2 burn, torso": ["ann 1d cut, 2 burn"],
    "Ann: 4d cr dkb ex, half, torso": ["ann 4d cr ex dkb half"],
    "Ann: 5 imp, torso, Blade venom": ["ann 5 imp blade venom"],
    "Wolf: 4 cut, left hind leg": ["wolf 4 cut left hind leg", "hind leg left wolf 4 cut"],
    "Kraken: 4 cut, tentacle 2": ["kra 4 cut tentacle 2", "kra tent two 4 cut"],
    "Ann and Bob: 5 burn, torso": ["ann bob 5 burn", "5 burn to ann and bob", "party 5 burn"],
    "Goblin 1, Goblin 2 and Goblin 3: 5 burn, torso": [
        "gob 1 gob 2 gob 3 5 burn",
        "gob 1-3 5 burn",
        "goblins 1 to 3 5 burn",
        "gob 1,2,3 5 burn",
        "Goblin one, two and three five burning",
        "5 burn goblin one to three",
    ],
    "Goblin 3 and Goblin 5: 2 burn, torso": ["gob 3-5 2 burn"],
    "Troll hits Ann with Club: 3d cr, torso": [
        "troll club ann",
        "troll hits ann",
        "troll hits ann with his club",
        "ann troll's club",
        "ann club by troll",
    ],
    "Troll hits Ann with Club: 3d cr, rolled 11, skull": [
        "troll club ann 11 skull",
        "tro club ann skull rolled 11",
    ],
    "Troll hits Ann: 7 cr, torso": [
        "troll hits ann for 7 cr",
        "ann 7 cr from troll",
        "ann is hit by troll 7 cr",
    ],
    "Ann hits Goblin 2 with Broadsword (swing): 2d+1 cut, neck": [
        "ann swing gob 2 neck",
        "ann broad sw gob 2 neck",
        "ann broadsword gob 2 cut neck",
    ],
    "Wolf hits Bob with Bite: 6 cut, torso": ["wolf bite bob 6"],
    "Ann: a fall of 10 yards, torso": ["ann falls 10 yards", "Ann fell ten yards.", "10yd fall ann"],
    "Ann: a fall of 3 yards, soft, left leg": ["ann falls 3 soft left leg"],
    "Ann: 7 cr, fall, torso": ["ann fall 7 cr"],
    "Troll: On fire": ["troll on fire", "Troll is on fire.", "fire troll", "troll catches fire"],
    "Ann and Bob: Missed sleep": ["party no sleep", "ann and bob missed sleep"],
    "Bob: Ghoul’s touch": ["bob ghoul's touch", "bob GHOUL’S"],
    "Bob: Drunk for 2 hours": ["bob drunk for two hours"],
    "End On fire for Troll": ["troll fire out", "end troll on fire", "troll is no longer on fire"],
    "End Cobra venom for Troll": ["end venom troll"],
    "End Missed sleep for the party": ["end party no sleep"],
    "Ann: Rolled 12": ["ann rolls 12", "Ann rolled a twelve."],
    "Goblin 3: Rolled 12": ["gob 3 rolls 12"],
    "Goblin 3: The app rolls": ["gob 3 rolls", "roll gob 3"],
    "Ann: Fail": ["ann fails"],
    "Rolled 9": ["roll 9"],
    "Roll all": ["roll all", "Roll all."],
    "Roll all for Ann": ["ann roll all"],
    "Ann spends 3 FP": ["ann 3 fp", "ann -3fp", "Ann spends three fatigue.", "ann loses 3 F.P."],
    "Ann regains 2 FP": ["ann +2 fp", "ann regains two fatigue points"],
    "Ann: 3 fat, torso": ["ann 3 fat"],
    "Ann heals 4": ["ann heals 4", "heal ann four hit points", "ann +4 hp"],
    "Ann heals 1d": ["ann heal 1d"],
    "Pass 10 minutes": ["10 min", "Ten minutes.", "+10m", "wait ten minutes", "10 minutes later"],
    "Pass 22 minutes": ["twenty-two minutes", "twenty two minutes"],
    "Pass 1 hour 30 minutes": ["1.5 hours", "1,5 h", "1h30m", "an hour and thirty minutes", "1½ hours"],
    "Pass 3 days 4 hours": ["3d 4h", "3d4h"],
    "Next turn": ["next", "Next turn."],
    "Give the turn to Troll": ["troll's turn", "Troll’s turn.", "tro turn"],
    "Give the turn to Goblin 3": ["gob 3 turn", "goblin 3's turn", "goblin three's turn"],
    "Pass 30 minutes": ["half an hour"],
    "Ann: 2d cut, rolled 9, torso": ["ann 2d cut rolled 9"],
    "Start a fight": ["fight", "start the fight"],
    "End the fight": ["end fight", "fight over"],
    "Undo": ["Undo."],
}


@pytest.mark.parametrize("meaning", SAYINGS)
def test_ways_to_say(meaning):
    assert {text: read(text) for text in SAYINGS[meaning]} == dict.fromkeys(SAYINGS[meaning], meaning)


def test_the_words_come_in_any_order():
    lines = map(" ".join, permutations(["gob 3", "9", "cut", "left", "arm"]))

    assert {read(line) for line in lines} == {"Goblin 3: 9 cut, left arm"}


@pytest.mark.parametrize(
    ("text", "names", "meaning"),
    [
        ("ann 5 cut", ["Ann", "Anna"], "Ann: 5 cut, torso"),
        ("ann marie 5 cut", ["Ann", "Marie", "Ann Marie"], "Ann Marie: 5 cut, torso"),
        ("orc cap 5 cut", ["Orc", "Orc Captain"], "Orc Captain: 5 cut, torso"),
        ("captain orc 5 cut", ["Orc", "Orc Captain"], "Orc Captain: 5 cut, torso"),
        ("goblin 3 cut", ["Goblin", "Goblin 3"], "Goblin: 3 cut, torso"),
        ("goblin 3 9 cut", ["Goblin", "Goblin 3"], "Goblin 3: 9 cut, torso"),
        ("gob 9 cut", ["Goblin 3"], "Goblin 3: 9 cut, torso"),
        ("gob 2 9 cut", ["Goblin (2)", "Goblin (3)"], "Goblin (2): 9 cut, torso"),
        ("gob b 9 cut", ["Goblin A", "Goblin B", "Bob"], "Goblin B: 9 cut, torso"),
        ("gob a 9 cut", ["Goblin A", "Goblin B"], "Goblin A: 9 cut, torso"),
        ("agent 47 47 pi", ["Agent 47"], "Agent 47: 47 pi, torso"),
        ("47 5 pi", ["47"], "47: 5 pi, torso"),
        ("r2d2 5 cr", ["R2D2", "R2D3"], "R2D2: 5 cr, torso"),
        ("max 5 cut", ["Max"], "Max: 5 cut, torso"),
        ("arm 5 cut left arm", ["Arm"], "Arm: 5 cut, left arm"),
        ("ann 5 cut left arm", ["Ann", "Arm", "Lefty"], "Ann: 5 cut, left arm"),
        ("six six cut", ["Six"], "Six: 6 cut, torso"),
        ("ann six cut", ["Ann", "Six"], "Ann: 6 cut, torso"),
        ("goblin six six cut", ["Goblin 6", "Goblin", "Six"], "Goblin 6: 6 cut, torso"),
        ("next", ["Next"], "Next turn"),
        ("next 5 cut", ["Next"], "Next: 5 cut, torso"),
        ("cut 5 cut", ["Cut"], "Cut: 5 cut, torso"),
        ("cut 5 imp", ["Cut"], "Cut: 5 imp, torso"),
        ("ann cut 5", ["Ann", "Cut"], "Ann: 5 cut, torso"),
        ("ann imp 5", ["Ann", "Imp"], "Ann: 5 imp, torso"),
        ("ann and skull 5 cut", ["Ann", "Skull"], "Ann and Skull: 5 cut, torso"),
        ("ann face 5 cut", ["Ann", "Faceless One"], "Ann: 5 cut, face"),
        ("leg 5 cut", ["Legolas"], "Legolas: 5 cut, torso"),
        ("10 min", ["Minotaur"], "Pass 10 minutes"),
        ("min 10 cut", ["Minotaur"], "Minotaur: 10 cut, torso"),
        ("two d ann cut", ["Ann", "Dave"], "Ann: 2d cut, torso"),
        ("troll on fire", ["Troll", "Fire Giant", "Onyx"], "Troll: On fire"),
        ("fire giant on fire", ["Troll", "Fire Giant"], "Fire Giant: On fire"),
        ("o'n 5 cut", ["O’Neil", "Olaf"], "O’Neil: 5 cut, torso"),
        ("ONEIL 5 cut", ["O’Neil"], "O’Neil: 5 cut, torso"),
        ("jean luc 5 cut", ["Jean-Luc", "Jean"], "Jean-Luc: 5 cut, torso"),
        ("zoe 5 cut", ["Zoë"], "Zoë: 5 cut, torso"),
        ("zoe 5 cut", ["Zoë", "Zoe"], "Zoe: 5 cut, torso"),
        ("ГОБ 2 5 cut", ["Гоблин 1", "Гоблин 2"], "Гоблин 2: 5 cut, torso"),
        ("哥布2 5 cut", ["哥布林1", "哥布林2"], "哥布林2: 5 cut, torso"),
        ("अर्जु 5 cut", ["अर्जुन"], "अर्जुन: 5 cut, torso"),
        ("STRASSE 5 cut", ["Straße"], "Straße: 5 cut, torso"),
        ("🐉 5 cut", ["🐉"], "🐉: 5 cut, torso"),
        ("all the orcs 5 cut", ["Orc", "Orc 2", "Ann"], "Orc and Orc 2: 5 cut, torso"),
    ],
)
def test_awkward_names(text, names, meaning):
    assert read(text, *names) == meaning


@pytest.mark.parametrize(
    ("text", "names", "says"),
    [
        ("gob 9 cut", [], "could be Goblin 1, Goblin 2, Goblin 3, Goblin 5, Goblin 12 or Goblin 22"),
        ("an 5 cut", ["Ann", "Anna"], "could be Ann or Anna"),
        ("ann 5 cut", ["Ann Smith", "Annabel"], "could be Ann Smith or Annabel"),
        ("orc 5 cut", ["Orc", "ORC"], "could be Orc or ORC"),
        ("gob 3 9 cut", ["Goblin 3", "Goblin Archer 3"], "could be Goblin 3 or Goblin Archer 3"),
        ("ann skull 5 cut", ["Ann", "Skull"], "“Ann: 5 cut, skull” or “Ann and Skull: 5 cut, torso”"),
        ("cut imp 5", ["Cut", "Imp"], "“Imp: 5 cut, torso” or “Cut: 5 imp, torso”"),
        ("ann 5 cut arm", [], "could be right arm or left arm"),
        ("ann 5 cut head", [], "could be skull or face"),
        ("ann broadsword troll", [], "could be Broadsword (swing) (2d+1 cut) or Broadsword (thrust)"),
        ("gob spear ann", [], "could be Goblin 1, Goblin 2"),
        ("gob 1 gob 2 spear", [], "Goblin 1 hits Goblin 2"),
        ("ann venom", [], "could be Blade venom, Deadly blade venom"),
        ("gob 3", [], "Goblin 3: say what happens"),
        ("gob 3 cut", [], "Goblin 3: say what happens"),
        ("gob 3 cut", ["Goblin 3"], "Goblin 3: say what happens"),
        ("gob 3 9", [], "Goblin 3: give a type for the 9 damage"),
        ("gob 4 9 cut", [], 'both "4" and "9"'),
        ("gob 1 9 cut", ["Goblin 12"], 'both "1" and "9"'),
        ("47 5 cut", ["Agent 47"], 'both "47" and "5"'),
        ("ann 2d 6 cut", [], 'both "2d" and "6"'),
        ("9 cut to the leg", ["Legolas", "Tom", "Theo"], "Say who"),
        ("ann 5 cut troll", [], "Keep the targets together"),
        ("ann 5 cut and on fire", [], "one thing on each line"),
        ("ann -5 cut", [], "say what"),
        ("ann 2.5 cut", [], 'Cannot read "2.5"'),
        ("ann 5 cut elbw", [], 'Cannot read "elbw"'),
        ("ann 5 cut tail", [], 'Ann has no "tail"'),
        ("ann dead", [], 'Cannot read "dead"'),
        ("bob sleep", [], 'No effect is called "sleep"'),
        ("bob fire out", [], 'Bob is not under "fire"'),
        ("ann falls 30 feet", [], 'Cannot read "feet"'),
        ("ann falls 30 foot", ["Ann"], "in yards"),
        ("ann 500d cut", [], "Roll 1 to 100 dice"),
        ("ann and bob heal 3", [], "one character at a time"),
        ("ann to d plus one imp", [], 'Cannot read "d"'),
        ("0 min", [], "Give a time from 1 second"),
        ("a " * 39, [f"{'aa ' * 30}{number}" for number in range(200)], "too many ways"),
        ("...", [], "Say what happens"),
        ("an " + "and an " * 19, ["An"], "too many ways"),
    ],
)
def test_it_never_guesses(text, names, says):
    assert says in refusal(text, *names)


def test_any_jumble_is_read_or_refused():
    common = "ann gob troll 1 2 3 twenty hundred d 2d+1 (2) (0) () , - cut arm fire club party 's"
    words, random, understood = [*KEYWORDS, *common.split() * 4], Random(1), []

    for _ in range(1500):
        with suppress(RuleError):
            understood.append(read(" ".join(random.choices(words, k=random.randint(1, 6)))))

    assert understood
