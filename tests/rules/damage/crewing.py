"""Hands, gangs and damage for the tests of repair."""

from tests.rules.table import LEAVE_OPEN


def sign(game, role, *names):
    for name in names:
        game.do("add_sailor", name=name, role=role)
        game[f"crew.{name.lower()}.rolls"] = "click"
    return [name.lower() for name in names]


def seamen(game, count, name="Hand"):
    return sign(game, "seaman", *(f"{name}{number}" for number in range(count)))


def craftsmen(game):
    """Smith, Chips and Ann are proposed for Specialized Repairs."""
    sign(game, "blacksmith", "Smith")
    sign(game, "carpenter", "Chips")


def wreck(game, damage, rating):
    """With no parts broken and no mast down."""
    game["ship.damage"], game["ship.rating"] = damage, rating


def break_off_a_watch(game):
    """Three hours of work, from 05:00 to the bell."""
    game.do("wait", hours=1)
    game["settings.encounter_rolls"] = "watch"
    game.do("repair", {"encounter": LEAVE_OPEN})
    game.campaign.do("heave_to")
    game["settings.encounter_rolls"] = "hex"
    assert (game.hours, game["questions"]) == (4, [])


def state(game):
    return game["ship.damage"], game["ship.rating"]


def gangs(game):
    return {gang["name"]: [hand["id"] for hand in gang["hands"]] for gang in game["repairs.gangs"]}


def bearing(played, name, modifier):
    """Whether each roll of that name had that modifier."""
    return [modifier in target for target in played.asked(name, "target")]
