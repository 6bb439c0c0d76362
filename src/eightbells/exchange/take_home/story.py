"""The log as a story: days, bells and paragraphs, with the quiet days folded."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from itertools import groupby, pairwise

from eightbells.engine.asks import Line
from eightbells.exchange.take_home import folding, kinds
from eightbells.store.file import CampaignFile
from eightbells.subjects.subject import Rounds
from eightbells.views import log, words
from eightbells.views.seat import Seat
from eightbells.world.clock import GLASS, Clock
from eightbells.world.state import World

LINES_A_PARAGRAPH = 5
"""Dice stand under the paragraph, and must be near enough to be matched with their lines."""
MOST_DICE = 4
"""Under one line. A repair gang rolls dozens."""
_KEPT_FACTS = ("hex", "name", "cause", "count", "last_goal")


@dataclass(frozen=True, slots=True)
class StoryLine:
    kind: str
    text: str
    seconds: int
    dice: tuple[str, ...] = ()
    secret: str = ""
    """Who may read it, unless everyone may."""
    house: bool = False
    facts: dict[str, str] = field(default_factory=dict)
    """Only those that the story counts by, and that tell no secret."""
    pinned: bool = False
    folded: bool = False
    """It belongs to a quiet day."""

    @property
    def day(self) -> int:
        return Clock(self.seconds).day

    @property
    def routine(self) -> bool:
        return kinds.routine(self.kind) and not (self.secret or self.pinned)


@dataclass(slots=True)
class Paragraph:
    style: str
    """One of routine, plain, pinned, grave and night."""
    secret: str
    entries: list[StoryLine]

    @property
    def dice(self) -> list[str]:
        return [roll for entry in self.entries for roll in entry.dice]


@dataclass(frozen=True, slots=True)
class Bell:
    watch: str
    """Empty while it is still the watch of the bell before."""
    bells: str
    paragraphs: list[Paragraph]


@dataclass(frozen=True, slots=True)
class Days:
    """One day with its bells, or a run of quiet days with a summary."""

    title: str
    run: str
    bells: list[Bell]
    summary: str = ""
    asides: list[StoryLine] = field(default_factory=list)
    """What a fold holds beside the ship's routine."""
    chapter: str = ""
    """The title of the voyage that begins with it, in a log of several."""


def entries(
    world: World, seat: Seat, found: Iterable[Line], *, folded: bool = False
) -> Iterator[StoryLine]:
    """Those that the seat may read and that belong in the story."""
    for line in found:
        event, pinned = line.event, line.id in world.story.pins
        idle = event.kind in kinds.BOOKKEEPING or (event.quiet and event.kind not in kinds.RUN)
        if idle and not pinned:
            continue
        if kinds.routine(event.kind) or event.kind in kinds.FROM_A_TABLE:
            line = replace(line, event=replace(event, rolls=()))
        for view in log.lines(world, seat, [line]):
            dice = tuple(
                f"{roll['who']}: {roll['text']}" if roll["who"] else roll["text"]
                for roll in view["rolls"]
                if roll["dice"]
            )
            if dice[MOST_DICE + 1 :]:
                dice = (*dice[:MOST_DICE], f"{len(dice) - MOST_DICE} more rolls")
            facts = {name: str(event.facts[name]) for name in _KEPT_FACTS if name in event.facts}
            yield StoryLine(
                event.kind,
                view["text"],
                event.at,
                dice,
                _readers(view, seat),
                view["house"],
                facts,
                pinned,
                folded,
            )


def _readers(line: log.LineView, seat: Seat) -> str:
    if not line["secret"]:
        return ""
    if "told_to" in line:
        return f"The GM and {line['told_to']}"
    return "GM only" if seat.gm else "You and the GM"


def whole(file: CampaignFile, world: World, seat: Seat) -> list[StoryLine]:
    """Oldest first."""
    told: list[StoryLine] = []
    for each in folding.folded(file, world, seat):
        quiet = isinstance(each, list)
        told += entries(world, seat, each if isinstance(each, list) else [each], folded=quiet)
    return told[::-1]


def days(world: World, seat: Seat, story: list[StoryLine]) -> Iterator[Days]:
    moved = any(entry.kind in kinds.PLACINGS for entry in story)
    place = None if moved else world.ship.believed
    for chapter, stretch in _stretches(list(_number_nights(story))):
        seen = [entry.kind for entry in stretch]
        places = [each.facts["hex"] for each in stretch if each.kind in kinds.PLACINGS]
        place = places[-1] if places else place
        title = folding.title(world, stretch[0].day, stretch[-1].day)
        run = folding.run(world, seat, seen, place)
        if stretch[0].folded:
            asides = [entry for entry in stretch if not kinds.routine(entry.kind)]
            summary = folding.weather(world, seen) or "Nothing to remark."
            yield Days(title, run, [], summary, asides, chapter)
        else:
            yield Days(title, run * bool(places), list(_bells(stretch)), chapter=chapter)


def _stretches(story: list[StoryLine]) -> Iterator[tuple[str, list[StoryLine]]]:
    """Each day or fold, with a chapter's title if a voyage begins there."""
    starts = [at for at, entry in enumerate(story) if entry.kind in kinds.NEW_VOYAGE and at]
    # A new ship may be given a new goal at once, and that is one beginning.
    starts = [at for at, after in pairwise([*starts, 0]) if not _same_start(story, at, after)]
    for number, (first, last) in enumerate(pairwise([0, *starts, len(story)]), 1):
        chapter = f"Voyage {number}" if starts else ""
        for _, group in groupby(story[first:last], lambda each: None if each.folded else each.day):
            yield chapter, list(group)
            chapter = ""


def _same_start(story: list[StoryLine], at: int, after: int) -> bool:
    new_ship = story[at].kind == "voyage.new_ship" and story[after].kind == "voyage.begins"
    return new_ship and story[at].seconds == story[after].seconds


def _number_nights(story: list[StoryLine]) -> Iterator[StoryLine]:
    """A voyage's first night needs no mark, so a mark with any play before it opens the second."""
    night = 0
    for entry in story:
        if entry.kind == kinds.GAME_NIGHT:
            night += 1
            yield replace(entry, text=f"Game night {night}")
        else:
            night = night or int(not entry.secret)
            yield entry


def _bells(day: list[StoryLine]) -> Iterator[Bell]:
    told: Iterable[StoryLine] = (each for each in day if each.pinned or each.kind not in kinds.RUN)
    for rounds in kinds.ROUNDS:
        told = _fold_rounds(told, rounds)
    watch = ""
    for glass, group in groupby(told, lambda entry: entry.seconds // GLASS):
        clock = Clock(glass * GLASS)
        name = "" if clock.watch == watch else f"{words.sentence(clock.watch)} watch"
        watch = clock.watch
        bells = f"{words.time_of_day(clock.seconds)}, {words.counted(clock.bells, 'bell')}"
        yield Bell(name, bells, _paragraphs(group))


def _fold_rounds(told: Iterable[StoryLine], rounds: Rounds) -> Iterator[StoryLine]:
    dull = {rounds.begins, *rounds.dull}
    for _, group in groupby(
        told, lambda each: each.kind in dull and not (each.secret or each.pinned)
    ):
        spell = list(group)
        starts = [at for at, entry in enumerate(spell) if entry.kind == rounds.begins]
        if len(starts) > 3:
            text = rounds.summary.format(len(starts) - 2)
            spell[starts[1] : starts[-1]] = [StoryLine("folded", text, spell[starts[1]].seconds)]
        yield from spell


def _style(entry: StoryLine) -> str:
    if entry.kind == kinds.GAME_NIGHT:
        return "night"
    if entry.pinned:
        return "pinned"
    if kinds.WEIGHT.get(entry.kind, 0) >= kinds.GRAVE:
        return "grave"
    return "routine" if entry.routine else "plain"


def _paragraphs(told: Iterable[StoryLine]) -> list[Paragraph]:
    found: list[Paragraph] = []
    for entry in told:
        if found and _runs_on(found[-1], entry):
            found[-1].entries.append(entry)
        else:
            found.append(Paragraph(_style(entry), entry.secret, [entry]))
    return found


def _runs_on(paragraph: Paragraph, entry: StoryLine) -> bool:
    style, last = _style(entry), paragraph.entries[-1]
    if (style, entry.secret) != (paragraph.style, paragraph.secret) or style == "night":
        return False
    if style == "routine":
        return True
    alone = {last.kind, entry.kind} & {"note", "place", "encounter"}
    opens = entry.kind in kinds.OPEN_PARAGRAPHS
    return not (alone or opens) and len(paragraph.entries) < LINES_A_PARAGRAPH
