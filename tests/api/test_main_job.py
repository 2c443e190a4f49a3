def test_a_hit_becomes_a_wound_a_bruise_and_rolls_and_can_be_undone(table):
    unhurt = table.sheet(table.barney)

    hit = table.hit(table.barney, 9, type="cut")

    sheet = table.owner.get(f"characters/{table.barney}/")
    assert [(each["location"], each["level"], each["points"]) for each in sheet["wounds"]] == [
        ("torso", "serious", 6)
    ]
    assert [(each["level"], each["points"]) for each in sheet["bruises"]] == [("light", 3)]
    assert [roll["kind"] for roll in sheet["rolls"]] == ["fracture", "internal_bleeding", "shock"]

    rolled = table.owner.post(f"rolls/{sheet['rolls'][0]['id']}/", {"total": 8})
    assert [roll["kind"] for roll in rolled["characters"][0]["rolls"]] == ["internal_bleeding", "shock"]

    blocked = table.undo(hit, status=409)
    assert [entry["id"] for entry in blocked["later"]] == [rolled["entry"]["id"]]
    table.undo(hit, data={"cascade": True})
    assert table.sheet(table.barney) == unhurt


def test_the_schema_describes_every_endpoint_without_warnings(cast, capsys):
    schema = cast.anonymous.get("schema/", {"format": "json"})

    hits = schema["paths"]["/api/v1/characters/{character_id}/hits/"]["post"]
    assert hits["responses"]["200"]["content"]["application/json"]["schema"] == {
        "$ref": "#/components/schemas/HitChange"
    }
    assert "lethality" in str(schema["components"]["schemas"]["AnyHitInput"])
    assert capsys.readouterr().err == ""
