"""No edit of the rules that is accepted can crash play.

EIGHTBELLS_FIGURES sets how many edits are tried, or `all`; EIGHTBELLS_SEED, which.
"""

import os
import pickle
import traceback
from collections import defaultdict
from dataclasses import replace
from functools import cache
from random import Random

import pytest

from eightbells import Refused, Seat
from eightbells.engine.asks import Line
from eightbells.engine.runner import PastLimit
from eightbells.play import arguments
from eightbells.play.new_world import fit_out
from eightbells.rules import book
from eightbells.store.records import IMMUTABLE, Records, check_readable
from eightbells.subjects import whole
from eightbells.views import log
from eightbells.views.pack_tree import built_in_pack
from eightbells.views.seat import GM_SEAT
from eightbells.world.pack.shapes import shape_at
from tests.subjects.hunt.rules.hunter import InMemory

SEED = os.environ.get("EIGHTBELLS_SEED", "1")
HOW_MANY = os.environ.get("EIGHTBELLS_FIGURES", "40")
MOST_ANSWERS, MOST_SIBLINGS = 120, 16
HOME_SEA = "serenite"
RECORDS = Records()

AWKWARD = {
    "number": [0, -1, 1, 100, 100_000],
    "text": ["", "0", "-3", "2d", "1d4-9", "nonesuch"],
    "list": ["", "nonesuch", "0"],
    "tuple": ["0, 0", "24, 0", "0, 0, 0", "9, 5, -1", "a, a, a"],
    "flag": [True, False],
    "entries": [{}],
}
MARA = {"sailor": "mara-quill"}
RELICS = [("find_relic", MARA | {"relic": id}) for id in built_in_pack()["relics"]]
RELICS += [("invoke", given) for _, given in RELICS[:1]]
RELICS += [
    ("invoke", MARA | {"relic": "madonna", "stranger": "Foe"}),
    ("pay", MARA | {"reales": 1}),
]
VOYAGE = [
    ("weather", {}),
    ("wind", {}),
    ("sail", {"heading": "S", "days": 1}),
    *[("encounter", {})] * 3,
]
VOYAGE += [("lose", {}), ("navigate", {}), ("storm", {})]
WANT = [
    ("set", {"path": f"stores.{store}", "value": 0}) for store in ("water_pints", "food_pounds")
]
WANT += [("wait", {"hours": 30})]
CREW = [("generate_crew", {"count": 3}), ("wound", MARA | {"amount": 3}), ("first_aid", MARA)]
CREW += [("sanity", {"loss": "9/9"}), ("call_roll", {}), ("wait", {"hours": 5})]
DAMAGE = [("damage", {"amount": 12}), ("damage", {"amount": 33}), ("mast", {}), ("cut_away", {})]
DAMAGE += [("damage_boat", {"amount": 12}), ("repair_boat", {}), ("repair", {"watches": 2})]
HUNT = [("hunt", {"whales": None}), ("hunt", {"whales": 1, "kind": "bull"})]
BATTLE = [("battle", {}), ("battle", {"hull": "galley"})]
GUNS = [("change_hull", {"hull": "sloop"}), ("battle", {"hull": "sloop"}), ("fill_magazine", {})]
POTS = [("buy", {}), ("buy", {}), ("deck_fight", {}), ("light_pot", {}), ("deck_attack", {})]
KID = [("kid", {}), *[("kid_next", {})] * 5, ("wait", {"hours": 50})]
HANDS = [
    ("set", {"path": "lower_deck.days_without_fresh", "value": 70}),
    ("set", {"path": "crew.Jem.scurvy", "value": 55}),
    ("wound", {"sailor": "Teo", "amount": 99}),
    ("morale", {"points": -50, "why": "A bad business"}),
    *[("stir_trouble", {})] * 2,
    ("wait", {"hours": 30}),
    *[("stir_trouble", {})] * 2,
    ("restock", {}),
]
PORT = [("place_ship", {"hex": "0813"}), ("haggle", MARA), ("buy_cargo", {"good": "rum"})]
PORT += [("sell_cargo", {"good": "rum"}), ("hire", {}), ("liberty", {"days": 1})]
PORT += [("run_ashore", MARA | {"pastime": "tavern"}), ("restock", {}), ("settle", {})]
FATES = "ransom", "send_in", "shift_into"
ASHORE = [("place_ship", {"hex": "0612"}), ("go_ashore", {"hex": None, "party": None})]
ASHORE += [("stock_place", {"hex": "0612", "gain": "wager"}), ASHORE[1]]
ASHORE += [("archipelago", {"columns": 16, "rows": 12}), ASHORE[1]]
PLAY = {
    **dict.fromkeys(("landings", "landfalls"), ASHORE),
    **dict.fromkeys(("money", "ports"), PORT),
    **dict.fromkeys(("seacrawl", "regions", "watches"), VOYAGE),
    **dict.fromkeys(("crew", "names", "wounds"), CREW),
    **dict.fromkeys(("damage", "whaleboats"), DAMAGE),
    **dict.fromkeys(("whales", "whaling", "oars"), HUNT),
    "presets": [("preset", {"rules": "written"}), ("preset", {"rules": "voyage"}), *VOYAGE],
    "provisions": WANT,
    "duties": [("set", {"path": "rules.duties.days", "value": 1}), ("wait", {"hours": 50})],
    "melee": [("melee", {}), ("melee", {"attacked": False, "count": 60})],
    **dict.fromkeys(("morale", "hands"), HANDS),
    "encounters": [
        ("place_ship", {"hex": "0403"}),
        ("prize", {"flag": "Spain"}),
        ("burn_prize", {}),
        ("wait", {"hours": 4}),
        *[("encounter", {"pick": None})] * 12,
        *[("encounter", {"pick": id}) for id in ("fever_ship", "smugglers_call", "sampler")],
        ("show_cipher", {"cipher": "The sampler", "what": "solution"}),
        *[("gam", {})] * 3,
    ],
    "gunnery": GUNS,
    "prizes": [
        *[move for fate in FATES for move in (("prize", {}), ("plunder", {}), (fate, {}))],
        ("place_ship", {"hex": "0403"}),
        ("cruise", {"days": 1}),
    ],
    "tactics": BATTLE,
    "squares": [("local_map", {"hex": "1405"}), ("sail", {"heading": "S", "days": 1})],
    "passage": [("passage", {})],
    "puzzle": [("cipher_interlude", {}), ("cipher_clue", {}), ("give_clue", {})],
    "relics": [*RELICS, ("call_roll", MARA), ("find_relic", {})],
    "incendiaries": POTS,
    "kid": KID,
    "scenes": [("derelict", {}), ("castaways", {})],
    "endings": [("damage", {"amount": 1000}), ("take_to_boats", {})],
    "phrases": VOYAGE,
}
"""A little of the subject that each section of the pack belongs to."""


def places(value, path=()):
    yield path, value
    shape = shape_at(path)
    if isinstance(value, dict) or (shape.kind == "list" and shape.item.kind == "record"):
        for key, inner in value.items() if isinstance(value, dict) else enumerate(value):
            yield from places(inner, (*path, str(key)))


def edits():
    """Each is a list of requests: the same edit of sibling entries, so that play must meet it."""
    alike = defaultdict(list)
    for path, value in places(built_in_pack()):
        kind = tuple("*" if shape_at(path[:at]).item else key for at, key in enumerate(path))
        alike[kind].append((path, value))
    for found in list(alike.values())[1:]:
        ours = [each for each in found if each[0][:2] == ("regions", HOME_SEA)] or found
        shape, paths = shape_at(found[0][0]), [".".join(("rules", *path)) for path, _ in ours]
        for value in (
            [*shape.options, ""] if shape.kind == "choice" else AWKWARD.get(shape.kind, ())
        ):
            yield [("set", {"path": path, "value": value}) for path in paths[:MOST_SIBLINGS]]
        if shape.kind == "entries":
            ids = [f"{path}.{id}" for path, (_, it) in zip(paths, ours, strict=True) for id in it]
            adding = [("add_entry", {"path": path, "name": "Our own"}) for path in paths]
            removing = [("remove_entry", {"path": path}) for path in ids[:50]]
            yield from filter(None, (adding, removing, adding + removing))


@cache
def frozen(squares):
    world = fit_out(sample=True, squares=squares, seed=1, rules="voyage", name=None, crew=0)
    return world, pickle.dumps(replace(world, pack=None, chart=None))


class Trial(InMemory):
    def __init__(self, section, random):
        sample, state = frozen(section == "squares")
        super().__init__(replace(pickle.loads(state), pack=sample.pack, chart=sample.chart))
        self.world.settings.seed = random.randrange(2**40)
        self.random = random

    def accepts(self, name, given):
        """A campaign rolls a refused request back, and so does this."""
        pack, chart = self.world.pack, self.world.chart
        before = pickle.dumps(replace(self.world, pack=None, chart=None))
        if book.actions[name].objects(self.world):
            return False
        try:
            self.do(name, self.choices(name) | given)
        except Refused as refusal:
            assert not isinstance(refusal, PastLimit), refusal
            self.world = replace(pickle.loads(before), pack=pack, chart=chart)
            return False
        return True

    def choices(self, name):
        return {
            each.name: options[:3] if each.type == "many" else self.random.choice(options)
            for each in arguments.parameters(book.actions[name]).values()
            if each.required and (options := list(each.options(self.world)))
        }

    def play_on(self, answers):
        """A default answer that is refused would be a dead end, so that is not caught."""
        for _ in range(answers):
            if questions := list(self.world.agenda.questions()):
                self.answer(questions[-1][1], False)
        whole.view(self.world, GM_SEAT)
        whole.view(self.world, Seat(("mara-quill",)))

    def is_fit_to_save(self):
        check_readable(
            {
                key: (None, text)
                for key, text in RECORDS.encode(self.world).items()
                if key not in IMMUTABLE
            }
        )
        lines = log.lines(self.world, GM_SEAT, (Line(0, each) for each in self.events))
        assert all(line["text"] != line["kind"] for line in lines)


def play(section, requests, random, *, under_way=False):
    """Whether any request was accepted, and the moves that were then made."""
    trial, made = Trial(section, random), set()
    if under_way:
        trial.accepts(*PLAY[section][0])
        trial.play_on(random.randrange(4))
    accepted = [trial.accepts(*request) for request in requests]
    if requests and not any(accepted):
        return False, made
    for name, given in PLAY[section]:
        if trial.accepts(name, given):
            made.add(name)
        # A fight in which nobody acts is soon over.
        trial.play_on(3 if name in ("deck_fight", "light_pot") else MOST_ANSWERS)
    trial.is_fit_to_save()
    return True, made


@pytest.mark.parametrize("section", built_in_pack())
def test_each_move_can_be_made_under_the_built_in_rules(section):
    missed = {name for name, _ in PLAY[section]}
    for seed in range(8):
        missed -= play(section, [], Random(seed))[1] if missed else set()
    assert not missed


@pytest.mark.slow
def test_no_accepted_edit_crashes_play():
    every = list(edits())
    Random(SEED).shuffle(every)
    tried = every if HOW_MANY == "all" else every[: int(HOW_MANY)]
    crashes, accepted = [], 0
    for requests in tried:
        random, section = Random(f"{SEED} {requests}"), requests[0][1]["path"].split(".")[1]
        try:
            accepted += play(section, requests, random, under_way=random.random() < 0.5)[0]
        except Exception:
            crashes.append(f"{requests[0]} … {requests[-1][0]}\n{traceback.format_exc(-1)}")
            print(crashes[-1], flush=True)
    print(f"{len(tried)} edits tried, {accepted} accepted")
    assert not crashes
    assert accepted > len(tried) / 4
