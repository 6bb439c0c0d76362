"""Every shipped row, and every way out of every choice: each effect lands, is logged and undoes."""

from dataclasses import replace

import pytest

from eightbells.rules.effects.register import SUPPLIERS
from eightbells.validation import to_plain
from eightbells.views.pack_tree import built_in_pack
from eightbells.world.pack.effects import USES
from tests.playing import edit, kinds, launch

PACK = built_in_pack()
WIDER, SEAS = PACK["encounters"], PACK["regions"]
GAMS = {
    id: {"effects": WIDER["gam"]["effects"], "options": WIDER["gam"]["options"] + ship["options"]}
    for id, ship in WIDER["ships"].items()
}
ENCOUNTERS = [row for sea in SEAS.values() for row in sea["encounters"]["rows"].values()]
ENCOUNTERS += WIDER["rows"].values()
RECORDS = "ship", "stores", "accounts", "morale", "reckoning", "reveals", "lore", "deck", "weather"


def state(ship):
    with ship.file.reading() as world:
        records = [getattr(world, name) for name in RECORDS]
        return [to_plain(each) for each in (*records, *world.ciphers, *world.crew.values())]


@pytest.fixture
def landed(monkeypatch):
    """The kinds that have landed and either told of it, or left the telling to a further step."""
    log = []

    def watched(kind, land):
        def lander(table, *arguments):
            before = len(table._events)
            following = land(table, *arguments)
            if following or len(table._events) > before:
                log.append(kind)
            return following

        return lander

    for kind, each in SUPPLIERS.items():
        monkeypatch.setitem(SUPPLIERS, kind, replace(each, land=watched(kind, each.land)))
    return log


@pytest.fixture
def ship(tmp_path):
    """Ann is the best at everything, so that every check is asked of her."""
    with launch(tmp_path, crew=8) as campaign:
        campaign.do("add_sailor", name="Ann", player=True)
        campaign.do("paint", hex="0505", terrain="island", name="Far Rock")
        best = {"skills": dict.fromkeys(PACK["crew"]["skills"], 90), "luck": 90, "hp": 11}
        best["characteristics"] = dict.fromkeys(("str", "con", "dex", "int", "pow"), 90)
        edit(campaign, {f"crew.ann.{key}": value for key, value in best.items()})
        edit(campaign, {"stores.water_pints": 600, "stores.food_pounds": 200, "ship.damage": 5})
        edit(campaign, {"stores.barrels": 20, "settings.review_effects": "never"})
        yield campaign


def ways_through(row):
    """An option's name, the die for its check, and the effects that should then land."""
    for option in row.get("options") or ():
        yield option["name"], 1, row["effects"] + option["effects"]
        if option["check"]:
            yield option["name"], 99, row["effects"] + option["fail_effects"]
    if row["effects"] and not row.get("options"):
        yield None, None, row["effects"]


def play_all(ship, landed, action, argument, rows):
    before = state(ship)
    for id, row in rows.items():
        for option, die, effects in ways_through(row):
            landed.clear()
            report = ship.do(action, {argument: id})
            told = report["events"]
            while report["questions"]:
                question = report["questions"][0]
                reply = {"what to do": {"pick": option}, "attempt": {"dice": [die]}}
                report = ship.answer(question["id"], **reply.get(question["name"], {}))
                told += report["events"]
            assert landed == [each["kind"] for each in effects], (id, option, die)
            assert "effect.void" not in kinds({"events": told}), (id, option)
            assert not [
                line["text"]
                for line in told
                if "$" in line["text"].replace("$", "", "coins" in line["facts"])
            ]
            assert not effects or state(ship) != before
            ship.undo()
            assert state(ship) == before, (id, option)


@pytest.mark.parametrize("sea", SEAS)
def test_every_row_of_a_sea(ship, landed, sea):
    ship.do("paint", hex="2015", region=sea)
    play_all(ship, landed, "encounter", "pick", SEAS[sea]["encounters"]["rows"])
    play_all(ship, landed, "weather", "pick", SEAS[sea]["special_weather"]["rows"])


@pytest.mark.slow
def test_every_row_of_the_wider_sea(ship, landed, monkeypatch):
    memories = {"whale": "the old bull", "ship": "Amity", "master": "Ezra Nye", "flag": "Spain"}
    monkeypatch.setattr("eightbells.rules.voyage.roving._words", lambda world, when: memories)
    play_all(ship, landed, "encounter", "pick", WIDER["rows"])


def test_every_gam(ship, landed):
    first, *others = GAMS
    own = {id: GAMS[id] | {"options": WIDER["ships"][id]["options"]} for id in others}
    play_all(ship, landed, "gam", "ship", {first: GAMS[first]} | own)


def test_all_that_a_shipped_effect_or_check_names_exists():
    rows = [*ENCOUNTERS, *GAMS.values()]
    options = [option for row in rows for option in row["options"]]
    skills = {*PACK["crew"]["skills"], "", "luck", "str", "con", "dex", "int", "pow"}
    assert {option["check"] for option in options} <= skills
    kinds_of = {
        "hunt": PACK["whales"]["builds"],
        "battle": PACK["tactics"]["hulls"],
        "derelict": PACK["scenes"]["derelicts"],
        "castaways": PACK["scenes"]["castaways"],
    }
    for holder in rows + options:
        for effect in holder["effects"] + holder.get("fail_effects", []):
            given = {key for key in ("what", "which", "name", "who") if effect[key]}
            assert given <= set(USES[effect["kind"]]), effect
            if effect["kind"] == "scene":
                assert effect["which"] in ("", *kinds_of[effect["what"]]), effect


def test_a_third_of_the_encounters_put_a_choice_and_no_two_share_an_id():
    assert len(ENCOUNTERS) >= 120
    assert 3 * sum(len(row["options"]) > 1 for row in ENCOUNTERS) >= len(ENCOUNTERS)
    assert not [
        id for sea in SEAS.values() for id in sea["encounters"]["rows"] if id in WIDER["rows"]
    ]


@pytest.mark.parametrize("game", ["whaler", "pirate", "explorer"])
def test_nobody_who_is_met_at_sea_has_the_name_of_a_samples_hand(tmp_path, game):
    effects = [each for row in ENCOUNTERS for *_, landing in ways_through(row) for each in landing]
    met = {each["name"] for each in effects if each["kind"] == "hand"}
    assert "Madame Blanchefleur" in met
    with launch(tmp_path, sample=True, game=game) as campaign:
        assert not met & {hand["name"] for hand in campaign.view()["crew"]}


def test_only_the_unguarded_merchantman_is_met_as_a_merchant():
    """A merchant runs, whatever the text has said of her."""
    hulls, usual = PACK["tactics"]["hulls"], PACK["tactics"]["usual_foe"]
    merchants = {
        effect["which"]
        for row in ENCOUNTERS
        for holder in (row, *row["options"])
        for effect in holder["effects"] + holder.get("fail_effects", [])
        if effect["what"] == "battle"
        and (effect["temper"] or hulls[effect["which"] or usual]["temper"]) == "merchant"
    }
    assert merchants == {"merchantman"}
