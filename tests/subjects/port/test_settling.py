import random

import pytest

from eightbells.play.forecasts.enter_alone import EnterAlone
from eightbells.play.new_world import fit_out
from eightbells.subjects.port.rules.division import draw_up
from eightbells.world.port import Articles
from tests.playing import at, edit, kinds, launch
from tests.subjects.port.dealing import chest, home_with_oil, purses, refused, stall


def cut_of(campaign, name):
    return next(cut for cut in at(campaign, "settlement.hands") if cut["name"].startswith(name))


def test_the_morgans_cargo_makes_her_gross_and_each_lay_is_its_fraction(whaler):
    whaler.do("cargo", name="Whale oil", quantity=800)
    whaler.do("cargo", name="Bone", quantity=100)
    whaler.do("restock", food=1000)
    home_with_oil(whaler, 1600)
    before = purses(whaler)
    whaler.do("settle")
    sheet = at(whaler, "settlement")
    assert sheet["paid"]
    assert sheet["gross"] / 8 == pytest.approx(56_068, rel=0.005)
    assert sheet["net"] == sheet["gross"] - 400
    lays = {(cut["role"], cut["portion"]) for cut in sheet["hands"]}
    assert {("captain", 17), ("mate", 28), ("mate", 45), ("mate", 60), ("seaman", 150)} <= lays
    for cut in sheet["hands"]:
        assert (
            purses(whaler)[cut["sailor"]] - before[cut["sailor"]] == sheet["net"] // cut["portion"]
        )
    assert chest(whaler) == 8000 + sheet["ships_part"]
    assert (at(whaler, "books.cargo"), at(whaler, "ending")) == ([], "made")


@pytest.mark.parametrize("pay", ["lays", "shares"])
def test_a_division_never_gives_out_more_than_the_net(pay):
    chance = random.Random(pay)
    world = fit_out(sample=True, seed=1, rules="voyage", name=None, crew=0)
    for _ in range(150):
        some = [chance.sample(list(world.crew), 3) for _ in range(3)]
        world.accounts.takings = net = chance.choice([1, 7, 5000, 10**9 + 7])
        world.ports.articles = Articles(
            pay,
            {pay: {id: chance.choice([0, 1, 1.5, 333]) for id in some[0]}},
            {id: chance.choice([0, 9, 10**6]) for id in some[1]},
            dict.fromkeys(some[2], chance.random() < 0.5),
        )
        sheet = draw_up(world)
        assert sheet.net == net
        assert all(cut.earned >= 0 for cut in sheet.cuts)
        assert 0 <= sheet.ships_part <= net


def test_the_sheet_is_paid_as_the_gm_changed_it(whaler):
    whaler.do("advance_pay", sailor="Mara", reales=100)
    home_with_oil(whaler)
    changes = {"hands.Mara.portion": 10, "hands.Mara.bonus": 50, "other_charges": 600}
    edit(whaler, {f"settlement.{path}": value for path, value in changes.items()})
    refused(whaler, "type 150", "set", path="settlement.hands.Mara.portion", value=0.01)
    drawn = at(whaler, "settlement")
    whaler.do("settle")
    assert at(whaler, "settlement.hands") == drawn["hands"]
    assert at(whaler, "crew.mara-quill.reales") == 40 + (300 * 222 - 600) // 10 + 50
    assert chest(whaler) == 8000 + drawn["ships_part"]
    assert "$818 and 6 reales" in whaler.export("settlement")


def test_the_dead_are_paid_for_once_and_the_money_goes_to_their_kin(whaler):
    edit(whaler, {"crew.Teo.dead": True})
    home_with_oil(whaler)
    due = cut_of(whaler, "Teo")["paid"]
    whaler.do("settle")
    assert at(whaler, "ledger")[-1]["what"] == "Sent to the kin of Teo Vance"
    assert at(whaler, "ledger")[-1]["amount"] == -due < 0
    assert at(whaler, "crew.teo-vance.reales") == 40
    edit(whaler, {"stores.barrels": 10})
    assert "settle.kin" not in kinds(whaler.do("settle"))


def lift_the_silver(campaign):
    for place in "0903", "1510", "0506":
        campaign.do("place_ship", hex=place, auto=True)


def test_pirates_share_the_silver_after_paying_for_a_limb(pirate):
    lift_the_silver(pirate)
    assert stall(pirate, "silver")["aboard"] == 100
    edit(pirate, {"settlement.hands.3.maimed": True})
    pirate.do("settle")
    sheet = at(pirate, "settlement")
    by_role = {cut["role"]: cut for cut in sheet["hands"]}
    one = by_role["seaman"]["share"]
    assert by_role["captain"]["share"] == pytest.approx(2 * one, abs=1)
    assert by_role["sailing master"]["share"] == pytest.approx(1.5 * one, abs=1)
    assert sheet["hands"][3]["compensation"] == 800 * 8
    assert sheet["ships_part"] == pytest.approx(0.15 * (sheet["net"] - 6400), abs=20)
    assert stall(pirate, "silver")["aboard"] == 0


@pytest.mark.parametrize("hours", [1, 2, 3])
def test_the_silver_is_aboard_as_soon_as_she_sails_up_to_it(pirate, hours):
    edit(pirate, {"settings.encounter_rolls": "hex"})
    pirate.do("wait", hours=hours, auto=True)
    for place in "0903", "1410":
        pirate.do("place_ship", hex=place, auto=True)
    for _ in range(10):
        pirate.do("sail", to="1510", auto=True)
        if pirate.log(search="only to get home"):
            break
    assert "100 bars of silver" in pirate.log(search="They stow")[0]["text"]


def test_the_cheapest_cargo_makes_room_for_the_silver(pirate):
    pirate.do("cargo", name="Rum", quantity=40)
    pirate.do("cargo", name="Salt", quantity=30)
    assert at(pirate, "books.tons") == at(pirate, "books.hold")
    lift_the_silver(pirate)
    assert [stall(pirate, good)["aboard"] for good in ("silver", "rum", "salt")] == [100, 40, 28]
    assert "throw 2 tons of salt" in pirate.log(search="over the side")[0]["text"]


def test_wages_are_paid_though_the_chest_is_empty(tmp_path):
    with launch(tmp_path, sample=True, game="explorer") as campaign:
        edit(campaign, {"chest": 0, "clock.seconds": at(campaign, "clock.seconds") + 60 * 86400})
        campaign.do("settle")
        sheet = at(campaign, "settlement")
        assert next(cut["paid"] for cut in sheet["hands"] if cut["role"] == "captain") == 2 * 640
        assert (chest(campaign), at(campaign, "books.owed")) == (0, -sheet["ships_part"])


def test_stores_on_account_are_a_charge_and_are_repaid(whaler):
    edit(whaler, {"chest": 100})
    assert "money.owed" in kinds(whaler.do("restock", food=1000))
    assert (chest(whaler), at(whaler, "books.owed")) == (0, 300)
    home_with_oil(whaler)
    whaler.do("settle")
    assert (at(whaler, "settlement.charges"), at(whaler, "books.owed")) == (400, 0)
    assert chest(whaler) == 100 + at(whaler, "settlement.ships_part")


def test_settling_sells_plunder_but_not_what_she_bought(whaler):
    whaler.do("buy_cargo", good="rum", quantity=5)
    whaler.do("cargo", name="Rum", quantity=8)
    whaler.do("settle")
    assert stall(whaler, "rum")["aboard"] == 5


def test_settling_twice_pays_once(pirate):
    lift_the_silver(pirate)
    pirate.do("settle")
    before = chest(pirate), purses(pirate)
    assert kinds(pirate.do("settle")) == ["settle.nothing"]
    assert (chest(pirate), purses(pirate)) == before


def test_a_voyage_may_be_paid_off_short_and_another_begun(whaler):
    refused(whaler, "not over", "new_voyage")
    edit(whaler, {"stores.barrels": 20})
    whaler.do("settle")
    refused(whaler, "still theirs", "new_ship")
    assert "voyage.new_ship" not in kinds(whaler.do("new_voyage"))
    refused(whaler, "not over", "new_voyage")


def test_a_new_voyage_settles_the_last_and_opens_a_chapter(whaler):
    home_with_oil(whaler)
    assert [step["action"] for step in at(whaler, "next")][:2] == ["settle", "new_voyage"]
    assert "settle.lays" in kinds(whaler.do("new_voyage"))
    assert at(whaler, "books.voyages.0.gross") == 300 * 222
    log = whaler.export("markdown")
    assert log.index("# Voyage 1") < log.index("They settle up") < log.index("# Voyage 2")


@pytest.mark.parametrize("form", ["markdown", "html"])
def test_the_log_of_two_voyages_tells_each_goal_before_its_voyage(whaler, form):
    edit(whaler, {"goal.text": "Fill every cask"})
    home_with_oil(whaler)
    whaler.do("new_voyage", text="Find the lost fleet")
    log = whaler.export(form)
    assert log.index("Fill every cask") < log.index("They settle up")
    assert log.index("They settle up") < log.index("Find the lost fleet")


def test_a_lost_ships_oil_is_never_sold(whaler):
    edit(whaler, {"stores.barrels": 200, "ship.sunk": True})
    whaler.do("new_ship")
    assert chest(whaler) <= 8000


@pytest.mark.parametrize("seized", ["taken", "mutiny"])
def test_the_chest_goes_with_a_ship_in_other_hands_and_is_not_shared_out(pirate, seized):
    pirate.do("cargo", name="Silver", quantity=10)
    pirate.do("sell_cargo", good="silver", quantity=10)
    held, before = chest(pirate), purses(pirate)
    with pirate.file.writing() as world:
        world.ending.seized = seized
        pirate.file.save(world)
    report = pirate.do("new_ship")
    lost = [each["facts"]["coins"] for each in report["events"] if each["kind"] == "settle.seized"]
    assert (lost, chest(pirate), purses(pirate)) == ([held], 0, before)


def test_the_chest_is_saved_from_a_ship_that_sinks(whaler):
    edit(whaler, {"ship.sunk": True})
    assert "settle.seized" not in kinds(whaler.do("new_ship"))
    assert chest(whaler) > 0


@pytest.mark.slow
def test_three_voyages_by_the_first_next_step_leave_the_players_richer():
    world = fit_out(sample=True, seed=1, rules="voyage", name=None, crew=0, game="pirate")
    play, wealth = EnterAlone(world, 900), [0]
    for voyage in 1, 2, 3:
        play.to_the_end()
        assert world.ending.kind == "made", "about one in ten is not: take another seed"
        while world.ending.voyage == voyage and not play.trouble:
            play.press()
        assert not play.trouble
        wealth.append(sum(sailor.reales for sailor in world.crew.values() if sailor.player))
    assert wealth[0] < wealth[1] < wealth[2] < wealth[3]
    assert [each.voyage for each in world.ports.past] == [1, 2, 3]


@pytest.mark.slow
def test_a_campaigns_forecast_tells_the_takings_and_a_players_cut(pirate):
    measures = pirate.forecast("campaign", runs=2)["measures"]
    assert 7000 < measures["takings"]["mean"] < 20_000
    assert 300 < measures["a player's cut"]["mean"] < 2000


def test_skills_may_improve_between_the_settling_and_the_next_voyage(whaler):
    edit(whaler, {"crew.Mara.ticks": ["swim"], "settings.skills_improve": True})
    home_with_oil(whaler)
    for action in "settle", "develop", "new_voyage":
        assert at(whaler, "next.0.action") == action
        whaler.do(action, auto=True)


def test_a_sheet_drawn_up_at_sea_names_where_she_is_believed_to_be():
    world = fit_out(sample=True, seed=1, rules="voyage", name=None, crew=0)
    world.ship.hex, world.ship.believed = "0505", "0506"
    world.reveals.hexes += ["0505", "0506"]
    assert draw_up(world).port == "hex 0506"
