"""A GM who answers every roll by its name, so that a test states only the dice that matter."""

from dataclasses import dataclass, field

from tests.playing import at, edit


def _likeliest(question, passes):
    outcomes = [each for each in question["outcomes"] if each["passes"] == passes]
    return max(outcomes, key=lambda each: each["share"])["value"]


def passes(question):
    return _likeliest(question, True)


def fails(question):
    return _likeliest(question, False)


def anything_but_the_rudder(question):
    return next(each for each in question["odds"] if each != "rudder")


FAIR_WEATHER = {
    "weather": "clear",
    "wind": "light",
    "wind direction": "N",
    "wind shifts": "no",
    "wind strengthens": "no",
    "encounter": "no",
    "chronometer": "pass",
    "celestial navigation": "pass",
    "ship navigation": "pass",
    "getting lost": "no",
    "capsize": "no",
    "thirst": "pass",
    "hunger": "pass",
    "cold": "pass",
    "push": "accept",
    "broken part": anything_but_the_rudder,
    "mast falls": "no",
    "which mast": anything_but_the_rudder,
    "repair skill": "str",
    "lead the gang": fails,
    "general repair": passes,
    "specialized repair": passes,
    "climb to the wreck": passes,
    "cut away": passes,
    "mend the boat": passes,
}
LEAVE_OPEN = object()


@dataclass
class Played:
    events: list = field(default_factory=list)
    questions: list = field(default_factory=list)

    @property
    def kinds(self):
        return [event["kind"] for event in self.events]

    @property
    def names(self):
        return [question["name"] for question in self.questions]

    def asked(self, name, part="chance"):
        """That part of each question of that name."""
        return [question[part] for question in self.questions if question["name"] == name]

    def told(self, kind):
        return [event for event in self.events if event["kind"] == kind]


class Game:
    def __init__(self, campaign):
        self.campaign = campaign

    def __getitem__(self, path):
        return at(self.campaign, path)

    def __setitem__(self, path, value):
        edit(self.campaign, {path: value})

    @property
    def hours(self):
        """Since the campaign began."""
        return self["clock.seconds"] / 3600 - 4

    @property
    def notices(self):
        return [notice["kind"] for notice in self["notices"]]

    def do(self, action, rolls=None, **arguments):
        """A roll is given as a face, a tuple of faces or an outcome; several in turn, as a list.

        A function is given the question, and returns one of those.
        Any other gets fair weather. A roll that is given and never asked fails the test.
        """
        rolls = {name: list(v) if isinstance(v, list) else v for name, v in (rolls or {}).items()}
        report = self.campaign.do(action, arguments)
        played = Played(list(report["events"]))
        while report["questions"]:
            question = report["questions"][0]
            played.questions.append(question)
            given = rolls.get(question["name"], [])
            if isinstance(given, list):
                given = given.pop(0) if given else FAIR_WEATHER[question["name"]]
            if callable(given):
                given = given(question)
            if given is LEAVE_OPEN:
                break
            faces = given if isinstance(given, tuple) else [given]
            reply = {"pick": given} if isinstance(given, str) else {"dice": faces}
            report = self.campaign.answer(question["id"], **reply)
            played.events += report["events"]
        unasked = [
            name
            for name, left in rolls.items()
            if (left if isinstance(left, list) else name not in played.names)
        ]
        assert not unasked, f"never asked: {unasked}"
        return played

    def sign_on(self, name, role="seaman", **values):
        """A player's character, who is asked for every roll. The id is the name in lower case."""
        self.do("add_sailor", name=name, role=role, player=True)
        for key, value in values.items():
            self[f"crew.{name.lower()}.{key}"] = value

    def ship(self, *instruments):
        self["ship.instruments"] = list(instruments)

    def blow(self, force, direction="N"):
        self.do("wind", force=force, direction=direction)

    def sail_a_hex(self, rolls=None, heading="N", **arguments):
        """With the wind already picked, for just as long as crossing one hex takes."""
        self["ship.heading"] = heading
        pace = self["ship.oars"] if arguments.get("oars") else self["ship.pace"]
        return self.do("sail", rolls, heading=heading, days=1 / pace, **arguments)
