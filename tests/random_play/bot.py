"""A seeded bot that plays whatever the campaign offers, and checks it after every move."""

import re
from collections import Counter
from random import Random

from eightbells import Campaign, Refused, Seat
from eightbells.exchange.writers import WRITERS
from eightbells.rules import book
from eightbells.validation import to_plain
from tests.playing import at, launch
from tests.random_play import hints, invariants, secrecy, sense
from tests.random_play.openings import FIRST_MOVES, set_up


def leaves(value, path=""):
    """Every dotted path that ends in a plain value or an empty collection, with that value."""
    if not (value and isinstance(value, dict | list)):
        yield path, value
        return
    for key, inner in value.items() if isinstance(value, dict) else enumerate(value):
        yield from leaves(inner, f"{path}.{key}" if path else key)


def bot_for(folder, name, seed):
    campaign = launch(folder, seed=seed, **set_up(name, seed))
    return Bot(campaign, f"{seed} {name}", FIRST_MOVES.get(name.split("-")[0]))


def unsynced(campaign):
    """Waiting for the disk would be most of a long run."""
    campaign.file.database.sql.execute("PRAGMA synchronous = OFF")
    return campaign


class Bot:
    def __init__(self, campaign, seed, opening=None):
        """`opening` is played first, to put the bot where it would seldom get by chance."""
        self.campaign = unsynced(campaign)
        self.random = Random(seed)
        self.taken = Counter()
        self.carried_out = Counter()
        self.exported = {}
        self.moves = []
        self.after_entry = {None: invariants.snapshot(campaign)}
        if opening:
            opening(campaign)
        self.now = invariants.snapshot(campaign)
        self.after_entry[invariants.last_entry(campaign)] = self.now
        self.ended, self.opened, self.outdated = [], set(), set()

    @property
    def view(self):
        return self.now["view"]

    def play(self, moves):
        try:
            with invariants.watching_steps() as self.ended, sense.watching_steps() as self.opened:
                for _ in range(moves):
                    self.move()
                self.unwind()
        except BaseException as error:
            error.add_note("The last moves:\n" + "\n".join(self.moves[-12:]))
            raise
        finally:
            self.campaign.close()

    def try_each(self, names):
        """Take each of these actions that is legal now, and undo it."""
        campaign = self.campaign
        with campaign:
            for action in campaign.actions():
                name, start = action["name"], invariants.last_entry(campaign)
                if name in names and any(self.try_plainly(action) for _ in range(20)):
                    self.taken[name] += 1
                    invariants.every_activity_asks(campaign)
                    invariants.worded([campaign.view(), campaign.view(Seat())])
                    while invariants.last_entry(campaign) != start:
                        campaign.undo()

    def try_plainly(self, action):
        """With only the arguments that it needs, so that no luck is wanted."""
        name = action["name"]
        given = {
            argument["name"]: self.value(name, argument)
            for argument in action["arguments"]
            if argument["required"]
        }
        try:
            report = self.campaign.do(name, given | hints.DIRECT.get(name, {}))
        except Refused as refusal:
            self.moves.append(f"{name} refused: {refusal}")
            return False
        invariants.events_are_worded(report["events"])
        return True

    def move(self):
        asking = bool(self.view["questions"])
        weights = {
            self.act: 30,
            self.answer: 50 * asking,
            self.edit_under_a_question: 2 * asking,
            self.press: 4 * bool(self.view["next"]),
            self.edit: 5,
            self.edit_absurdly: 6,
            self.switch_who_is_asked: 3,
            self.overrule: 4,
            self.undo: 4,
            self.reopen: 1,
            self.exchange: 0.7,
        }
        self.random.choices(list(weights), list(weights.values()))[0]()
        invariants.every_activity_asks(self.campaign)
        invariants.worded(self.view)
        if self.chance(0.15):
            invariants.every_way_on_works(self.campaign, self.view)
        if self.chance(0.1):
            invariants.every_seat_can_look(self.campaign, self.view, draw=self.chance(0.1))
        if self.chance(0.2):
            secrecy.no_secret_shows(self.campaign, self.some_player(), self.random)

    def some_player(self):
        """Or the shared screen."""
        players = [(sailor["id"],) for sailor in self.view["crew"] if sailor["player"]]
        return Seat(self.random.choice([(), *players]))

    def chance(self, share):
        return self.random.random() < share

    def attempt(self, method, *args, **options):
        """The report; or None for a refusal, which must have changed nothing."""
        campaign = self.campaign
        self.moves.append(f"{method} {args!a} {options!a}")
        self.ended.clear()
        self.opened.clear()
        books = invariants.bookkeeping(campaign)
        try:
            report = getattr(campaign, method)(*args, **options)
        except Refused as refusal:
            self.moves[-1] += f" refused: {str(refusal)[:80]!a}"
            invariants.same(invariants.snapshot(campaign), self.now, "a refusal changed")
            assert invariants.bookkeeping(campaign) == books, "a refusal left a trace"
            return None
        before, self.now = self.view, invariants.snapshot(campaign)
        sense.check(campaign, self.view)
        if method in ("do", "answer", "drop"):
            edited = str(args[1].get("path")) if args[0] == "set" else ""
            # A finished battle shows each hull by the name that the rules now give it.
            edited = "rules" if args[0] in ("remove_entry", "restore_entry") else edited
            sense.records_stand(before, self.view, self.opened, edited)
        if method == "do" and book.actions[args[0]].preference:
            self.outdated = set(self.after_entry)
        self.as_it_was(self.now, f"{method} did not restore")
        invariants.events_are_worded(report.get("events", []))
        self.carried_out[method] += 1
        if method == "do":
            self.taken[args[0]] += 1
        return report

    def as_it_was(self, now, why):
        entry = invariants.last_entry(self.campaign)
        known = self.after_entry.setdefault(entry, now)
        if entry in self.outdated:
            now, known = map(invariants.but_for_preferences, (now, known))
        invariants.same(now, known, why)

    def act(self):
        players = [sailor["id"] for sailor in self.view["crew"] if sailor["player"]]
        as_player = players and self.chance(0.08)
        seat = Seat((self.random.choice(players),)) if as_player else Seat(gm=True)
        actions = self.campaign.actions(seat)
        weights = [
            hints.WEIGHTS.get(action["name"], 1) + 8 * (action["name"] not in self.taken)
            for action in actions
        ]
        self.take(self.random.choices(actions, weights)[0], seat)

    def take(self, action, seat):
        given = {
            argument["name"]: self.value(action["name"], argument)
            for argument in action["arguments"]
            if argument["required"] or argument["name"] in hints.ALWAYS_GIVEN or self.chance(0.5)
        }
        spoilable = sorted(given.keys() - hints.ALWAYS_GIVEN)
        if spoilable and self.chance(0.08):
            given[self.random.choice(spoilable)] = self.random.choice(hints.ABSURD)
        dice = [self.random.randint(1, 6) for _ in range(4 * self.chance(0.08))]
        auto = seat.gm and self.chance(0.2)
        return self.attempt("do", action["name"], given, seat=seat, auto=auto, dice=dice)

    def value(self, action, argument):
        pick, kind = self.random.choice, argument["type"]
        if hinted := hints.ARGUMENTS.get(action, {}).get(argument["name"]):
            return pick(hinted)
        if kind == "choice":
            return pick([option["value"] for option in argument["options"]] or [None])
        if kind == "many":
            options = [option["value"] for option in argument["options"]]
            return self.random.sample(options, self.random.randint(0, min(4, len(options))))
        if kind == "hex":
            chart = self.view["chart"]
            return "".join(f"{self.random.randint(1, chart[n]):02}" for n in ("columns", "rows"))
        if kind == "boolean":
            return self.chance(0.5)
        if kind in ("integer", "number"):
            low = int(argument.get("minimum", 1))
            return self.random.randint(low, int(min(argument.get("maximum", 12), low + 12)))
        assert kind in ("string", "text"), f"teach the bot about arguments of type {kind}"
        return f"{pick(['Ada', 'Ølaf', '<b>Kit', 'St. Elmo'])} {self.random.randrange(99)}"

    def answer(self):
        question, pick = self.random.choice(self.view["questions"]), self.random.choice
        id, way = question["id"], pick(["click"] * 3 + ["faces", "total", "pick"] * 2 + ["other"])
        outcomes = [each["value"] for each in question.get("outcomes", question.get("options"))]
        if way == "click":
            seat = Seat(gm=True) if question["secret"] else Seat((question["actor"],))
            self.attempt("answer", id, seat=seat)
        elif way == "faces":
            dice = re.findall(r"(\d*)d(\d+)", question.get("dice", "").lower()) or [("1", "100")]
            faces = [self.random.randint(1, int(d)) for n, d in dice for _ in range(int(n or 1))]
            self.attempt("answer", id, dice=faces)
        elif way == "total":
            self.attempt("answer", id, total=self.random.randint(0, pick([6, 20, 100])))
        elif way == "pick":
            self.attempt("answer", id, pick=pick(outcomes or ["3"]))
        elif self.chance(0.5):
            self.attempt("drop", id)
        else:
            self.attempt("answer", id, auto=True)

    def press(self):
        button = self.random.choice(self.view["next"])
        self.attempt("do", button["action"], button["arguments"])

    def set(self, path, value):
        return self.attempt("do", "set", {"path": path, "value": value})

    def edit(self):
        path = self.random.choice(list(hints.EDITS))
        value = self.random.choice(hints.EDITS[path])
        # A d20 sheet shows a percentile skill as a bonus.
        shown = ".skills." not in path or all("skills" in it for it in self.view["crew"][:1])
        if self.set(path, value) and shown and not self.ended:
            assert at(self.campaign, path) == value, f"the edit of {path} did not stick"

    def edit_under_a_question(self):
        barrels = self.random.randrange(1000)
        if self.set("goal.barrels", barrels) and self.view["questions"]:
            self.answer()
            assert self.view["goal"]["barrels"] == barrels, "an answer undid an edit"

    def edit_absurdly(self):
        """Play goes on with whatever is accepted."""
        with self.campaign.file.reading() as world:
            parts = self.view | {"rules": to_plain(world.pack)}
            parts |= {"weather": to_plain(world.weather), "wind": to_plain(world.wind)}
            parts |= {"hunt": to_plain(world.hunt), "battle": to_plain(world.battle)}
            below = "passage", "deck_fight", "kid", "relics"
            parts |= {name: to_plain(getattr(world, name)) for name in below}
        root = self.random.choice(list(parts))
        path, _ = self.random.choice(list(leaves(parts[root], root)))
        if self.chance(0.2):
            path = path.rpartition(".")[0]
        self.set(path, self.random.choice(hints.ABSURD))

    def switch_who_is_asked(self):
        crew = len(self.view["crew"])
        whose = f"crew.{self.random.randrange(min(crew, 6))}.rolls" if crew else None
        path = self.random.choice(["settings.gm_rolls", whose or "settings.gm_rolls"])
        self.set(path, self.random.choice(["auto", "click", "dice"]))

    def exchange(self):
        """Export something, and import what was exported earlier, when things stood otherwise."""
        format = self.random.choice([name for name in WRITERS if name != "json"])
        assert WRITERS[format].gm_only or self.campaign.export(format, self.some_player())
        text = self.campaign.export(format)
        if format in ("csv", "textmapper", "pack"):
            earlier = self.exported.get(format, text)
            self.exported[format] = text
            self.attempt("import_from", earlier.encode())

    def overrule(self):
        lines = self.campaign.log(limit=25, quiet=True)
        if rolled := [line for line in lines if line["rolls"] and not line["free"]]:
            line = self.random.choice(rolled)
            place = self.random.randrange(len(line["rolls"]))
            try:
                warning = self.campaign.overruling(line["id"], place)
            except Refused as refusal:
                assert "no step to rewind to" in str(refusal)
                return
            invariants.worded(warning["roll"])
            invariants.events_are_worded(warning["lost"])
            report = self.attempt("overrule", line["id"], place)
            assert report, "a roll in the log could not be overruled"
            assert any(question["overruled"] for question in report["questions"])

    def undo(self):
        times = self.random.randint(1, 3)
        for _ in range(times):
            self.attempt("undo", one=self.chance(0.3))
        if self.chance(0.2):
            self.reopen()
        for _ in range(self.random.randint(0, times + 1)):
            self.attempt("redo")

    def reopen(self):
        self.campaign.close()
        self.campaign = unsynced(Campaign.open(self.campaign.path))
        invariants.same(invariants.snapshot(self.campaign), self.now, "reopening changed")

    def unwind(self):
        self.reopen()
        while self.campaign.history()["undo"]:
            self.campaign.undo()
        self.as_it_was(invariants.snapshot(self.campaign), "undoing everything left")
