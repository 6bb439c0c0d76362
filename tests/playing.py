"""Shorthand for tests that play a campaign."""

from itertools import count

from eightbells import Campaign

_numbers = count()


def launch(folder, **options):
    """A new campaign in a file of its own. By default: seed 1, a blank chart, no crew."""
    return Campaign.create(folder / f"campaign-{next(_numbers)}.8bells", **{"seed": 1} | options)


def edit(campaign, values):
    for path, value in values.items():
        campaign.do("set", path=path, value=value)


def at(campaign, path, seat=None):
    """The value at a dotted path of a view. A sailor goes by id."""
    value = campaign.view(seat) if seat else campaign.view()
    for part in path.split("."):
        if isinstance(value, list):
            by_id = (item for item in value if item["id"] == part)
            value = value[int(part)] if part.isdigit() else next(by_id)
        else:
            value = value[part]
    return value


def kinds(report):
    return [event["kind"] for event in report["events"]]


def asked(report):
    return [question["name"] for question in report["questions"]]


def plotting(campaign):
    """The sample's Mara steers our ship and Teo steers the Foe. Round 1 awaits their orders."""
    campaign.do("battle", name="Foe")
    campaign.do("helm", ship=at(campaign, "ship.name"), pilot="Mara")
    campaign.do("helm", ship="Foe", pilot="Teo")
    report = campaign.do("battle_wind", direction=at(campaign, "ship.heading"))
    while (question := report["questions"][-1])["name"] != "beat reveal":
        report = campaign.answer(question["id"])
    return report


def fast_to_a_whale(campaign):
    """The sample's waist boat has one iron in a cow, and the GM is asked what it will do."""
    report = campaign.do("hunt", whales=1, kind="cow", boats="waist")
    picks = {"keep quiet": "regular", "dart": "hard", "second iron": "discard"}
    while (question := report["questions"][-1])["name"] != "beat react":
        report = campaign.answer(question["id"], pick=picks.get(question["name"]))
    return report
