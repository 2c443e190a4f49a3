"""What `Hit` declares reaches the API, the preview, the form and "Again" with no further listing."""

import json

from django.urls import reverse

from injuries.rules.fields import Role, fields_of
from injuries.rules.hit import Hit

FLAGS = {field.key: True for field in fields_of(Hit) if field.role is Role.FLAG}


def test_a_preview_gives_back_what_it_was_sent(table):
    sent = {"damage": "2d cr ex", "location": "torso", "rolled": 7, "dr": "0", "distance": 2, **FLAGS}

    preview = table.gm.post(f"characters/{table.barney}/hits/", sent | {"preview": True})

    assert preview["apply"] == {"hits": [sent | {"character": table.barney}]}


def test_again_repeats_the_attack_but_not_what_belonged_to_the_one_hit(table):
    table.hit(table.barney, "2d cr", rolled=2, dr="9", **FLAGS)

    page = table.gm.web.get(reverse("hit", args=[table.arnie]))

    [again] = page.context["hit_news"]["attacks"]
    assert json.loads(again.form) == {
        "damage": "2d",
        "type": "cr",
        "location": "torso",
        "attack": "",
        **FLAGS,
    }
    assert all(f'type="checkbox" name="{key}"' in page.text for key in FLAGS)
