"""First moves on the sample voyage, which put the bot where it would seldom get by chance."""

from typing import get_args

from eightbells.packs import built_in
from eightbells.play.new_world import CHARTS
from eightbells.world.kinds import Game, System
from tests.notebook.drawn import noise, saved
from tests.playing import at, edit, fast_to_a_whale, plotting
from tests.subjects.below.openings import all_at_once
from tests.subjects.boarding.openings import boarders_away, with_a_prize


def at_anchor(campaign):
    pass


def hunt_on_a_paused_voyage(campaign):
    # A storm in sight stops her before anyone rolls, and so may a calm.
    assert any(campaign.do("sail", heading="S", days=1)["questions"] for _ in range(5))
    fast_to_a_whale(campaign)
    with campaign.file.reading() as world:
        assert [activity.name for activity in world.agenda.activities] == ["voyage", "hunt"]


def rare_chances(campaign):
    edit(campaign, {"stores.blubber": 2, "crew.Bento.raving_until": 10**6})
    edit(campaign, {"crew.Wick.grade": "green", "crew.Jem.dead": True})
    campaign.do("award_swagger", boat="waist")
    campaign.do("call_roll", sailor="Mara", skill="leadership")


def harmed(campaign):
    campaign.do("damage", amount=30, auto=True)
    campaign.do("damage_boat", boat="waist", amount=7, auto=True)
    campaign.do("wound", sailor="Bento", amount=2, auto=True)


def dismasted(campaign):
    edit(campaign, {"ship.wreckage": [{"mast": "main", "cuts_left": 3, "dragging": True}]})
    campaign.do("gang", name="sailing", hands=["Bento"])
    campaign.do("add_call", hex="0612")


def halted_by_an_island(campaign):
    assert campaign.do("sail", heading="S", days=1)["questions"]
    campaign.do("deck_fight")
    campaign.do("end_deck_fight")
    campaign.do("paint", hex=at(campaign, "ship.hex"), terrain="island")
    edit(campaign, {"crew.Jem.role": "passenger"})
    while questions := campaign.view()["questions"]:
        campaign.answer(questions[0]["id"])


def just_lowered(campaign):
    campaign.do("hunt", whales=1)


def rare_chances_in_a_hunt(campaign):
    fast_to_a_whale(campaign)
    campaign.do("overboard", sailor="Sione")
    rare_chances(campaign)


def yardarm_to_yardarm(campaign):
    edit(campaign, {"ship.guns": 6})
    plotting(campaign)
    campaign.do("place_vessel", ship="Foe", x=1, y=0)
    campaign.do("weapon", ship="Foe", name="guns", damage="2d10", bonus=5)


def below_decks(campaign):
    campaign.do("cipher_interlude")
    campaign.do("find_relic", relic="coins", sailor="Mara")
    campaign.do("find_relic", relic="madonna", sailor="Teo")
    campaign.do("find_relic", relic="ashes", sailor="Teo")
    all_at_once(campaign)
    edit(campaign, {"deck_fight.fighters.2.burning": True})


def notebook_in_use(campaign):
    campaign.do("lay_map", picture=campaign.add_picture(saved(noise())))
    campaign.do("show_handout", handout="1")


def crews_fighting(campaign):
    campaign.do("melee")


def effects_waiting(campaign):
    edit(
        campaign, {"rules.regions.open_sea.encounters.rows.porpoises.effects": [{"kind": "wound"}]}
    )
    campaign.do("paint", hex=at(campaign, "ship.hex"), region="open_sea")
    campaign.do("encounter", pick="porpoises")


def a_party_ashore(campaign):
    campaign.do("place_ship", hex="0612")
    campaign.do("go_ashore")


def boarding_beside_a_prize(campaign):
    with_a_prize(campaign)
    boarders_away(campaign)


def short_handed(campaign):
    edit(campaign, {f"crew.{place}.dead": True for place in range(3, 30)})


def taken(campaign):
    campaign.do("battle", name="Foe")
    campaign.do("strike_colours", ship=at(campaign, "ship.name"))
    while questions := campaign.view()["questions"]:
        campaign.answer(questions[0]["id"], auto=True)
    assert at(campaign, "ending") == "taken"


def in_port(campaign):
    campaign.do("place_ship", hex="0813", auto=True)
    edit(campaign, {"ship.damage": 5, "stores.barrels": 20, "chest": 200_000})
    edit(campaign, {"crew.Jem.dead": True})
    campaign.do("buy_cargo", good="rum", quantity=5)


def on_squares(campaign):
    pass


CAMPAIGNS = {
    "sample-voyage": {"sample": True, "rules": "voyage"},
    "sample-written": {"sample": True, "rules": "written"},
    "blank-voyage": {"rules": "voyage", "crew": 5},
    "blank-written": {"rules": "written"},
    "squares-voyage": {"sample": True, "squares": True, "rules": "voyage"},
    "hunt-voyage": {"sample": True, "rules": "voyage"},
    "battle-voyage": {"sample": True, "rules": "voyage"},
    "below-voyage": {"sample": True, "rules": "voyage"},
    "port-voyage": {"sample": True, "rules": "voyage"},
    "boarding-voyage": {"sample": True, "rules": "voyage"},
    "hunt-written": {"sample": True, "rules": "written"},
    "pirate-voyage": {"sample": True, "game": "pirate"},
    "explorer-voyage": {"sample": True, "game": "explorer"},
    **{f"any-{game}": {"game": game} for game in get_args(Game)},
}


def set_up(name, seed):
    """Under `any`, successive seeds go through the dice systems, charts and hulls."""
    options = CAMPAIGNS[name]
    if not name.startswith("any-"):
        return options
    turn = seed + 5 * get_args(Game).index(options["game"])
    hulls = sorted(built_in("figures")["tactics"]["hulls"])
    kinds = {"system": get_args(System), "chart": CHARTS, "hull": hulls}
    # A hull comes round again with the other system.
    turns = {"system": turn + turn // len(hulls), "chart": turn, "hull": turn}
    return options | {key: each[turns[key] % len(each)] for key, each in kinds.items()}


FIRST_MOVES = {
    "hunt": hunt_on_a_paused_voyage,
    "battle": yardarm_to_yardarm,
    "below": below_decks,
    "boarding": boarding_beside_a_prize,
    "port": in_port,
}
"""For the long runs, by the first word of a run's name."""

OPENINGS = [
    at_anchor,
    rare_chances,
    rare_chances_in_a_hunt,
    just_lowered,
    harmed,
    dismasted,
    halted_by_an_island,
    yardarm_to_yardarm,
    below_decks,
    crews_fighting,
    notebook_in_use,
    effects_waiting,
    with_a_prize,
    a_party_ashore,
    short_handed,
    taken,
    in_port,
    on_squares,
]
"""Between them, these make every action legal."""
