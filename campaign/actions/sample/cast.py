"""The sample's characters, as the API takes them."""

from typing import Any

Sheet = dict[str, Any]

PARTY: list[Sheet] = [
    {
        "name": "Brannoch",
        "npc": False,
        "stats": {"hp": 13, "ht": 12, "fp": 12, "dx": 12},
        "traits": {"high_pain_threshold": True},
        "armor": {"torso": "2/3", "skull": "4", "arms": "1/1", "legs": "1/1"},
        "basic_speed": "6",
        "attacks": [{"name": "Broadsword", "damage": "2d+1 cut"}],
        "notes": "A caravan guard who has never lost a cart.",
    },
    {
        "name": "Ilsabet",
        "npc": False,
        "stats": {"hp": 10, "ht": 11, "fp": 13, "dx": 11},
        "skills": {"first_aid": 15, "physician": 14, "surgery": 14},
        "armor": {"torso": "0/1"},
        "basic_speed": "5.5",
        "attacks": [{"name": "Staff", "damage": "1d+2 cr"}],
        "notes": "A surgeon with one spell. The fever-bark is hers, and so is the hurry.",
    },
    {
        "name": "Wick",
        "npc": False,
        "stats": {"hp": 10, "ht": 12, "dx": 14, "move": 6},
        "skills": {"first_aid": 11},
        "armor": {"torso": "1/1"},
        "basic_speed": "6.5",
        "attacks": [{"name": "Shortbow", "damage": "1d+1 imp"}],
        "notes": "A poacher, working off a fine.",
    },
    {"name": "Old Pell", "npc": False, "basic_speed": "4.5", "notes": "Hired to drive the mule."},
]

TOLLMEN: Sheet = {
    "name": "Tollman",
    "count": 2,
    "mook": True,
    "stats": {"hp": 11, "ht": 11},
    "armor": {"torso": "1/1"},
    "basic_speed": "5.75",
    "attacks": [{"name": "Axe", "damage": "2d cut"}],
}

SEDGE: Sheet = {
    "name": "Mother Sedge",
    "mook": True,
    "basic_speed": "6.75",
    "attacks": [
        {
            "name": "Blowpipe",
            "damage": "1d-3 pi-",
            "effect": {
                "name": "Marsh adder venom",
                "hazard": "poison",
                "resist": "HT-3",
                "damage": "2d tox",
                "delay": "1m",
                "every": "1h",
                "cycles": 4,
            },
        },
        {"name": "Eel knife", "damage": "1d+2 imp"},
    ],
    "gm_notes": "Keeps the inn at the wells, and is in the Toll-Keeper's pay.",
}

PIKEMEN: Sheet = TOLLMEN | {
    "name": "Pikeman",
    "count": 3,
    "attacks": [{"name": "Pike", "damage": "1d+4 imp"}],
}

RIDER: Sheet = {
    "name": "Rider",
    "status": "template",
    "stats": {"hp": 12, "ht": 11},
    "armor": {"torso": "2/2", "skull": "4"},
    "basic_speed": "6",
    "attacks": [{"name": "Saber", "damage": "1d+2 cut"}],
}

TOLL_KEEPER: Sheet = {
    "name": "The Toll-Keeper",
    "stats": {"hp": 16, "ht": 13},
    "armor": {"torso": "4/2", "skull": "4"},
    "basic_speed": "5.25",
    "attacks": [{"name": "Maul", "damage": "2d+3 cr"}],
    "gm_notes": "Watches from the mill, and would sooner bargain than fight.",
}
