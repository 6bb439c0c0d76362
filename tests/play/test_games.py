"""Setting up each game, and playing it in each hull by the first next step."""

import json
from itertools import product

import pytest
from click.testing import CliRunner

from eightbells import Campaign, Refused
from eightbells.forecast.copying import copy_of
from eightbells.packs import built_in
from eightbells.play import arguments
from eightbells.play.forecasts.enter_alone import EnterAlone
from eightbells.play.new_world import fit_out
from eightbells.play.requests import Request, play
from eightbells.rules import book
from eightbells.rules.core.foundering import ended
from eightbells.subjects.whole import next_steps
from eightbells.views.seat import GM_SEAT
from eightbells.world.voyage import Notice
from tests.playing import at, edit, kinds, launch

GAMES, SYSTEMS = ("whaler", "pirate", "explorer"), ("percentile", "d20")
HULLS = tuple(built_in("figures")["tactics"]["hulls"])


def set_up(seed=1, **choices):
    return fit_out(
        **{"sample": False, "rules": "voyage", "name": None, "crew": 0} | choices, seed=seed
    )


def order(world, name, /, serial=10**6, **given):
    checked = arguments.checked(book.actions[name], given, world, GM_SEAT)
    return play(world, Request("do", name, serial, checked, auto=True)).events


@pytest.mark.parametrize(
    ("game", "system", "hull", "hands"),
    [
        ("whaler", "percentile", "whaler", 30),
        ("pirate", "d20", "sloop", 20),
        ("explorer", "percentile", "brig", 24),
    ],
)
@pytest.mark.parametrize("sample", [False, True])
def test_a_game_is_ready_for_sea(tmp_path, game, system, hull, hands, sample):
    with launch(tmp_path, game=game, sample=sample) as campaign:
        view = campaign.view()
    crew, stores = view["crew"], view["stores"]
    assert (view["game"], view["ship"]["kind"], len(crew)) == (game, hull, hands)
    assert {sailor["system"] for sailor in crew} == {system}
    assert sum(sailor["player"] for sailor in crew) == 4
    assert min(stores["water_days"], stores["food_days"]) >= 29
    assert view["goal"]["text"]
    assert (view["clock"]["date"] is None) == (sample and game == "whaler")
    assert view["ending"] is None
    assert view["next"][0]["action"] == "sail"


def test_a_sample_keeps_its_latitudes_on_another_date(tmp_path):
    with launch(tmp_path, game="explorer", sample=True, date="1768-12-21") as campaign:
        clock = at(campaign, "clock")
    assert clock["date"] == "1768-12-21"
    assert "04:00" < clock["sunrise"] < "04:15"
    assert "19:40" < clock["sunset"] < "20:00"


@pytest.mark.parametrize(("rules", "on"), [("voyage", True), ("written", False)])
def test_the_house_rules_follow_the_preset_in_any_hull(rules, on):
    settings = set_up(game="pirate", rules=rules).settings
    assert (settings.damage_scales, settings.winds_on_squares) == (on, on)


def test_without_a_game_or_a_chart_she_has_no_crew_and_no_goal(tmp_path):
    with launch(tmp_path, hull="frigate", system="d20") as campaign:
        view = campaign.view()
        assert (view["game"], view["crew"], view["goal"]["hex"]) == ("whaler", [], None)
        assert (view["ship"]["hull"], view["chart"]["places"]) == (500, {})
    with launch(tmp_path, chart="archipelago") as campaign:
        assert len(at(campaign, "crew")) == 30


def test_the_players_are_named_and_are_part_of_the_crew(tmp_path):
    with launch(tmp_path, game="pirate", players=["Ann  Bonney", "Bo"], crew=9) as campaign:
        crew = at(campaign, "crew")
    played = [(each["name"], each["role"]) for each in crew if each["player"]]
    assert played == [("Ann Bonney", "captain"), ("Bo", "quartermaster")]
    assert len(crew) == 9
    assert {"carpenter", "blacksmith"} < {each["role"] for each in crew}


@pytest.mark.parametrize(
    ("choices", "why"),
    [
        ({"game": "trader"}, "Choose from whaler, pirate, explorer"),
        ({"hull": "ark"}, "There is no hull 'ark'"),
        ({"date": "1700-02-29"}, "1700"),
        ({"system": "d6"}, "percentile, d20"),
        ({"chart": "atlantis"}, "Choose from archipelago"),
        ({"game": "pirate", "players": ["Ann", "ann"]}, "one name"),
        ({"game": "pirate", "players": "Ann"}, "a list"),
        ({"game": "pirate", "hull": "rowboat", "crew": 7}, "room for 6"),
        ({"game": "pirate", "sample": True, "squares": True}, "hexes"),
    ],
)
def test_a_bad_choice_is_refused_and_makes_no_file(tmp_path, choices, why):
    with pytest.raises(Refused, match=why):
        launch(tmp_path, **choices)
    assert not list(tmp_path.glob("*.8bells"))


def test_the_command_takes_the_same_choices(tmp_path):
    from eightbells.cli.campaign import new

    words = "--game explorer --system d20 --hull schooner --chart archipelago --player Ann --json"
    words += " --date 1768-02-29"
    view = json.loads(CliRunner().invoke(new, [str(tmp_path / "a.8bells"), *words.split()]).output)
    assert view["clock"]["date"] == "1768-02-29"
    ann = view["crew"][0]
    assert (view["game"], view["ship"]["rig"]) == ("explorer", "schooner")
    assert (ann["name"], ann["system"], ann["player"]) == ("Ann", "d20", True)


@pytest.mark.parametrize(("game", "system"), list(product(GAMES, SYSTEMS)))
def test_each_sample_is_brought_home_in_either_system(game, system):
    world = set_up(game=game, system=system, sample=True)
    assert {sailor.system for sailor in world.crew.values()} == {system}
    EnterAlone(world, 200).to_the_end()
    assert ended(world) == "made"


@pytest.mark.parametrize("hull", HULLS)
def test_a_sample_takes_any_hull_with_all_its_players(hull):
    world = set_up(game="pirate", sample=True, hull=hull)
    assert world.hull.crew <= len(world.crew) <= (world.hull.most_crew or 30)
    assert sum(sailor.player for sailor in world.crew.values()) == 4


def press_until(game, done):
    for _ in range(3000):
        game.press()
        assert not game.trouble
        if done() and not any(game.world.agenda.questions()):
            return
    raise AssertionError(f"never done: {game.told}")


def meet(world, scene):
    world.deck.notices = [Notice("place", {"hex": world.ship.hex, "scene": scene})]


@pytest.mark.parametrize(
    ("hull", "first", "order"),
    [("sloop", "Begin a battle", "chase"), ("brigantine", "Run from her", "flee")],
)
def test_a_pirate_fights_her_match_and_runs_from_more_guns(hull, first, order):
    world = set_up(game="pirate", sample=True)
    world.deck.notices = [
        Notice("place", {"hex": world.ship.hex, "scene": "battle", "which": hull})
    ]
    step = next_steps(world)[0]
    assert (step["label"], step["arguments"]) == (first, {"hull": hull, order: True})


@pytest.mark.parametrize("game", ["whaler", "pirate"])
@pytest.mark.parametrize("plight", ["heavy damage", "no shot"])
def test_a_ship_that_is_unfit_to_fight_runs_from_a_warship(game, plight):
    world = set_up(game=game, sample=True)
    if plight == "no shot":
        world.stores.shot = 0
    else:
        world.ship.rating = "heavy"
    world.deck.notices = [
        Notice("place", {"hex": world.ship.hex, "scene": "battle", "which": "frigate"})
    ]
    step = next_steps(world)[0]
    assert (step["label"], step["arguments"]["flee"]) == ("Run from her", True)


def test_a_man_of_war_in_a_traders_hull_gives_chase(tmp_path):
    with Campaign.create(tmp_path / "hunted.8bells", sample=True, game="pirate", seed=1) as ship:
        ship.do("prepare_scene", title="A brig")
        brig = {"what": "battle", "which": "brig", "temper": "warship"}
        ship.do("scene_effect", scene="A brig", kind="scene", **brig)
        ship.do("play_scene", scene="A brig")
        step = ship.view()["next"][0]
        assert step["label"] == "Run from her"
        ship.do(step["action"], step["arguments"])
        with ship.file.reading() as world:
            her = world.battle.vessels[1]
            assert (her.hull, her.temper, her.aim) == ("brig", "warship", "pursue")


def outfits():
    """The quick run has each hull once, and the games and systems in turn."""
    pairs = list(product(GAMES, SYSTEMS))
    for (turn, hull), pair in product(enumerate(HULLS), pairs):
        marks = () if pair == pairs[turn % len(pairs)] else pytest.mark.slow
        yield pytest.param((*pair, hull), marks=marks, id="-".join((*pair, hull)))


@pytest.fixture(scope="module", params=list(outfits()))
def ready(request):
    game, system, hull = request.param
    return set_up(game=game, system=system, hull=hull)


@pytest.fixture
def master(ready):
    return EnterAlone(copy_of(ready), 200)


def test_the_first_next_step_repairs_her(master):
    world = master.world
    order(world, "damage", amount=world.ship.hull * 2 // 5)
    order(world, "set", path="chest", value=0)  # Or she would go into the yard.
    assert next_steps(world)[0]["action"] == "repair"
    press_until(master, lambda: master.told["repair.done"])
    assert (world.ship.damage, world.ship.rating) == (0, "sound")


def test_the_first_next_step_hunts_or_offers_her_a_boat(master):
    world = master.world
    meet(world, "hunt")
    if not world.ship.boats:
        assert "Ship a new one" in book.actions["hunt"].objects(world)
        (step,) = (step for step in next_steps(world) if step["action"] == "new_boat")
        order(world, "new_boat", **step["arguments"])
    assert next_steps(world)[0]["action"] == "hunt"
    press_until(master, lambda: world.hunt.whales and not world.hunt.open)


def test_the_first_next_step_fights_her_as_her_hull(master):
    world = master.world
    hull = world.hull_id, world.hull.hp
    meet(world, "battle")
    first = next_steps(world)[0]
    matches_a_brigantine = world.hull_id in ("warship", "brigantine", "brig", "galleon", "frigate")
    runs = not (world.story.game == "pirate" and matches_a_brigantine)
    assert (first["action"], first["arguments"].get("flee", False)) == ("battle", runs)
    press_until(master, lambda: world.battle.ending and not world.battle.open)
    assert world.battle.round
    assert (world.battle.own.hull, world.battle.own.max_hp) == hull


def test_the_first_next_step_sails_her_to_an_ending(master):
    home = master.world.ship.hex
    master.to_the_end()
    assert not master.trouble
    assert master.at_an_end
    assert ended(master.world) != "made" or master.world.ship.hex == home


@pytest.mark.parametrize("game", ["pirate", "explorer"])
@pytest.mark.parametrize("squares", [False, True])
def test_the_careful_master_reaches_every_place_and_then_home(game, squares):
    world = set_up(game=game, squares=squares)
    home, places = world.ship.hex, world.goal.outstanding
    assert len(places) == {"pirate": 1, "explorer": 3}[game]
    master = EnterAlone(world, 200)
    master.to_the_end()
    assert (ended(world), world.ship.hex, world.goal.outstanding) == ("made", home, [])
    assert master.told["goal.call"] + master.told["goal.last_call"] == len(places)
    order(world, "new_voyage")
    assert len(set(world.goal.outstanding) - set(places)) == len(places)
    assert (ended(world), world.goal.hex) == (None, home)


def test_coming_home_early_does_not_make_the_voyage(tmp_path):
    with launch(tmp_path, game="pirate", sample=True) as campaign:
        assert "silver" not in json.dumps(at(campaign, "goal.calls"))
        assert "goal.call" in kinds(campaign.do("place_ship", hex="0903"))
        campaign.do("place_ship", hex="0506")
        assert at(campaign, "ending") is None
        campaign.do("drop_call", place="1510")
        assert at(campaign, "ending") == "made"
        campaign.do("add_call", hex="0809")
        assert at(campaign, "ending") is None
        assert at(campaign, "next.0.label") == "Sail for Careen Key"


def test_what_was_found_is_lost_with_the_ship(tmp_path):
    with launch(tmp_path, game="pirate", sample=True) as campaign:
        campaign.do("place_ship", hex="1510")
        campaign.do("damage", amount=1000, auto=True)
        campaign.do("pick_up", auto=True)
        campaign.do("new_ship", auto=True)
        assert [call["made"] for call in at(campaign, "goal.calls")] == [False, False]
        assert (at(campaign, "ship.kind"), at(campaign, "ship.hull")) == ("sloop", 200)


def test_a_place_that_the_chart_loses_leaves_the_goal(tmp_path):
    with launch(tmp_path, game="pirate", sample=True) as campaign:
        edit(campaign, {"goal.text": "Silver."})
        campaign.do("resize_chart", columns=12)
        assert [call["hex"] for call in at(campaign, "goal.calls")] == ["0903"]
