"""A night's chosen lines in sentences that join up, to be read aloud."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import cycle, groupby, pairwise

from eightbells.engine.asks import EVERYONE, Fact, Line
from eightbells.exchange.take_home.folding import day_of
from eightbells.exchange.take_home.kinds import ALWAYS_RETOLD
from eightbells.views import log, words
from eightbells.views.dice_words import spelt
from eightbells.views.seat import Seat
from eightbells.world.spelling import mid_sentence
from eightbells.world.state import World

LONGEST_LINE, A_PARAGRAPH = 240, 160
GAPS = {1: "the next day,", 7: "a week later,"}
LATER = ("{} days later,", "after {} more days,", "{} days on,")
THEN = ("then", "after that,", "next,")
CONSEQUENCES = ("death", "boat.sunk", "mast.gone", "rudder.lost", "ship.sinks")
"""These follow from what came just before, and so share its sentence."""
SCENE, OUTCOME = "prepared.text", "effect.text"
TALES = SCENE, OUTCOME, "encounter"
"""An outcome belongs to the last of these before it."""


def can_retell(world: World, line: Line) -> bool:
    """Whether it has a clause in the past tense. Any other line is quoted as it stands."""
    event = line.event
    # A place's line is its description. It gives no hex, which a lost crew must not learn.
    if event.kind == "place" and (line.id in world.story.pins or event.audience != EVERYONE):
        return False
    return f"recap.{event.kind}" in words.built_in_phrases()


def brief(text: str) -> str:
    """As many whole sentences as fit."""
    text = " ".join(text.split())
    if len(text) <= LONGEST_LINE:
        return text
    sentences, stop, _ = text[:LONGEST_LINE].rpartition(". ")
    return f"{sentences}." if stop else f"{text[:LONGEST_LINE].rsplit(' ', 1)[0]}…"


def paragraphs(world: World, seat: Seat, lines: list[Line]) -> Iterator[str]:
    """Each holds whole days. `lines` are oldest first, and all open to the seat."""
    before, later, paragraph = None, cycle(LATER), ""
    for day, told in groupby(lines, day_of):
        if len(paragraph) > A_PARAGRAPH:
            yield paragraph
            paragraph = ""
        said = _sentences(world, seat, list(told), _when(day, before, later))
        before, paragraph = day, " ".join((paragraph, *said)).lstrip()
    if paragraph:
        yield paragraph


def plainly(world: World, seat: Seat, day: list[Line]) -> Iterator[str]:
    """One day's lines, a sentence each, for a list that gives the day beside them."""
    for line, text in _clauses(world, seat, day):
        if can_retell(world, line):
            yield words.sentence(f"{text}.")
        else:
            yield _first_sentence(text) if line.event.kind == SCENE else text


def _first_sentence(text: str) -> str:
    first, stop, _ = text.partition(". ")
    return first + stop.strip()


def with_outcomes(world: World, seat: Seat, chosen: list[Line], told: Iterable[Line]) -> list[Line]:
    """A prepared scene is told by how it began and what came of it. `told` is newest first."""
    outcomes = {
        earlier.id: later
        for later, earlier in pairwise(line for line in told if line.event.kind in TALES)
        if (earlier.event.kind, later.event.kind) == (SCENE, OUTCOME)
        and earlier.event.at == later.event.at
        and not {earlier.id, later.id}.intersection(world.story.pins)
        and log.may_read(world, seat, later)
    }

    def joined(scene: Line, outcome: Line) -> Line:
        text = f"{_first_sentence(str(scene.event.facts['text']))} {outcome.event.facts['text']}"
        return replace(outcome, event=replace(outcome.event, facts={"text": text}))

    return [joined(line, outcomes[line.id]) if line.id in outcomes else line for line in chosen]


def _when(day: int, before: int | None, later: Iterator[str]) -> str:
    if before is None or not 0 < day - before <= 10:
        return "on the first day," if day == 1 else f"on day {day:,},"
    return GAPS.get(day - before) or next(later).format(spelt(day - before))


def _sentences(world: World, seat: Seat, day: list[Line], when: str) -> list[str]:
    said: list[str] = []
    links, can_go_on, grim = cycle(THEN), False, False
    for line, text in _clauses(world, seat, day):
        kind = line.event.kind
        if not can_retell(world, line):
            lead = "the log goes on:" if said else f"{when} the log says:"
            said.append(f"{lead} “{text.replace('“', '‘').replace('”', '’')}”")
            can_go_on = False
        elif can_go_on and kind in CONSEQUENCES:
            link = "but" if kind == "death" and not grim else "and"
            said[-1] = f"{said[-1].removesuffix('.')}, {link} {text}."
            can_go_on = False
        else:
            said.append(f"{next(links) if said else when} {text}.")
            can_go_on, grim = kind != "death", kind in CONSEQUENCES
    return [words.sentence(each) for each in said]


def _clauses(world: World, seat: Seat, day: list[Line]) -> Iterator[tuple[Line, str]]:
    def alike(line: Line) -> object:
        event = line.event
        return (event.kind, event.facts.get("cause")) if event.kind in ALWAYS_RETOLD else line.id

    for _, group in groupby(day, alike):
        line, *_ = lines = list(group)
        if not can_retell(world, line):
            yield line, brief(next(log.lines(world, seat, [line]))["text"])
            continue
        facts = {
            name: _joined([each.event.facts.get(name, fact) for each in lines])
            for name, fact in line.event.facts.items()
        }
        if name := str(facts.get("hex", "")):
            place = words.place_name(world, seat, name) or world.chart.called(name)
            facts["place"] = mid_sentence(place)
        yield line, words.phrase(world, seat, f"recap.{line.event.kind}", facts, at=line.event.at)


def _joined(facts: list[Fact]) -> Fact:
    numbers = [each for each in facts if not isinstance(each, str)]
    return sum(numbers) if numbers else words.listed(list(dict.fromkeys(map(str, facts))))
