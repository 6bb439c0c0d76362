import json
from contextlib import suppress
from copy import deepcopy

import pytest
from hypothesis import given
from hypothesis import strategies as st

from eightbells.errors import Invalid, Refused
from eightbells.exchange.crew import dholes_house, foundry
from tests.exchange import crew_files
from tests.exchange.crew_files import bring, warnings
from tests.playing import at, launch

blank = crew_files.blank
SHEET = {
    "PersonalDetails": {"Name": "Ada Lee", "Occupation": "Naturalist", "Age": "31"},
    "Characteristics": {"STR": "60", "HitPts": "9", "HitPtsMax": "12", "DamageBonus": "None"},
    "Skills": {
        "Skill": [
            {"name": "Pilot", "subskill": "Boat", "value": "45"},
            {"name": "Pilot", "subskill": "Aircraft", "value": "70"},
            {"name": "Pilot", "subskill": "None", "value": "1"},
            {"name": "Fighting", "subskill": "None", "value": "1"},
            {"name": "Misc", "subskill": "Whalecraft", "value": "30"},
        ]
    },
    "Weapons": {"weapon": {"name": "Boat hook"}},
    "Backstory": {"phobias": "Deep water"},
    "Possessions": {"item": {"description": "A spyglass"}},
}
INVESTIGATOR = {"Investigator": SHEET}


def actor(name="Bo", **skill):
    system = {
        "characteristics": {"dex": {"value": 65}, "str": {"value": None}},
        "attribs": {"hp": {"value": None, "max": None}, "lck": {"value": 40}},
        "description": {"keeper": "<p>Owes &amp; hides</p>"},
    }
    items = [
        {"type": "skill", "name": "Dodge", "system": skill},
        {"type": "weapon", "name": "Cutlass"},
        {"type": "item", "name": "Candle", "system": {"quantity": 3}},
    ]
    return {"name": name, "type": "character", "system": system, "items": items}


def test_an_investigator_becomes_a_players_character(blank):
    world, findings = bring(blank, INVESTIGATOR, dholes_house)
    ada = world.crew["ada-lee"]
    assert (ada.player, ada.role, ada.hp, ada.max_hp) == (True, "Naturalist", 9, 12)
    assert ada.skills == {"pilot": 45, "pilot (aircraft)": 70, "whalecraft": 30}
    assert ada.about == "Occupation: Naturalist. Age: 31. Possessions: A spyglass."
    assert findings.left_out == ["Weapons: Boat hook.", "Backstory: phobias."]


def test_a_single_skill_updates_a_known_sailor_who_keeps_her_berth(tmp_path):
    single = SHEET | {"Skills": {"Skill": {"name": "Navigate", "value": "62"}}}
    with launch(tmp_path) as campaign:
        campaign.do("add_sailor", name="ADA LEE", role="mate")
        campaign.import_from(json.dumps({"Investigator": single}).encode())
        assert at(campaign, "crew.0.skills.navigation") == 62
        assert [sailor["role"] for sailor in campaign.view()["crew"]] == ["mate"]


def test_a_skill_can_be_taken_for_another(blank):
    mapping = {"Pilot (Aircraft)": "Navigation", "Whalecraft": "ignore"}
    world, _ = bring(blank, INVESTIGATOR, dholes_house, **mapping)
    assert world.crew["ada-lee"].skills == {"pilot": 45, "navigation": 70}


@pytest.mark.parametrize(
    ("skill", "value"),
    [
        ({"value": 48, "base": "20"}, 48),
        ({"value": -1, "base": "20", "adjustments": {"personal": 15, "experience": None}}, 35),
        ({"value": None, "base": "1/2*@DEX", "adjustments": {"occupation": "10"}}, 42),
        ({"base": "1/2*@DEX", "adjustments": {"base": 32, "personal": 5}}, 37),
        ({"base": "floor(@dex / 2)"}, 32),
        ({"base": "@STR"}, None),
        ({"base": "1/0"}, None),
    ],
)
def test_foundry_skill_values(blank, skill, value):
    world, findings = bring(blank, actor(**skill), foundry)
    assert world.crew["bo"].skills.get("dodge") == value
    assert ("cannot be worked out: Dodge" in warnings(findings)) == (value is None)


def test_a_list_of_actors(blank):
    old = actor("Cy")
    old["data"] = old.pop("system")
    world, findings = bring(blank, [actor(), old, {"name": "Gig", "type": "vehicle"}], foundry)
    assert findings.imported == ["Bo", "Cy"]
    cy = world.crew["cy"]
    assert (cy.player, cy.luck, cy.max_hp, cy.note) == (True, 40, None, "Owes & hides")
    assert cy.about == "Possessions: Candle × 3."
    assert "Gig" in warnings(findings)
    assert "Cutlass" in warnings(findings)


@pytest.mark.parametrize(
    ("reader", "data", "said"),
    [
        (foundry, {"name": "Elf", "system": {"abilities": {}}}, "no actor of Foundry's Call"),
        (foundry, actor(value="lots"), "Bo, Dodge: 'lots' is not a number"),
        (foundry, [actor(), actor()], "Character 2, Name: Bo is in character 1 too"),
        (dholes_house, {"Investigator": {"Skills": None}}, "needs a name"),
        (dholes_house, json.dumps(INVESTIGATOR)[:200], "cut short"),
        (dholes_house, '{"Investigator":' + "[" * 100_000, "nested too deeply"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_unfit_files_are_refused(blank, reader, data, said):
    with pytest.raises(Invalid, match=said):
        bring(blank, data, reader)


JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=5),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.just("value"), inner),
    max_leaves=3,
)


def _slots(node):
    keys = node if isinstance(node, dict) else range(len(node)) if isinstance(node, list) else ()
    return [slot for key in keys for slot in [(node, key), *_slots(node[key])]]


@given(st.lists(st.tuples(st.integers(0, 99), JSON), min_size=1, max_size=4))
def test_any_damage_gives_a_sailor_or_a_refusal(blank, changes):
    for reader, whole in (dholes_house, INVESTIGATOR), (foundry, actor(base="@DEX/2")):
        slots = _slots(data := deepcopy(whole))
        for place, value in changes:
            node, key = slots[place % len(slots)]
            node[key] = value
        with suppress(Refused):
            assert len(bring(blank, data, reader)[0].crew) == 1
