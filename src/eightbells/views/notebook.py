"""The GM's notebook as a page: a list to pick from, and the page that is open."""

from collections.abc import Iterable, Iterator
from dataclasses import asdict
from typing import Literal, TypedDict

from eightbells import almanac
from eightbells.packs import built_in
from eightbells.rules.effects.register import SUPPLIERS
from eightbells.views import effects, words
from eightbells.views.handouts import HandoutView, handout
from eightbells.views.seat import GM_SEAT
from eightbells.world.clock import Clock
from eightbells.world.notebook import GmNote, Handout
from eightbells.world.pack.effects import MOST_OPTIONS, USES, Effects
from eightbells.world.pictures import pixels_of
from eightbells.world.prepared import PreparedScene, Trigger
from eightbells.world.state import World

Shelf = Literal["scenes", "handouts", "notes"]
ROWS_A_PAGE = 40


class NotebookRowView(TypedDict):
    title: str
    line: str
    url: str
    done: bool
    current: bool


class NotebookListView(TypedDict):
    rows: list[NotebookRowView]
    earlier: int | None
    later: int | None


class SceneEffectsView(TypedDict):
    lines: list[str]
    where: dict[str, object]
    """The arguments by which an action finds this list."""


class SceneOptionView(TypedDict):
    number: int
    name: str
    check: str
    difficulty: str
    text: str
    fail_text: str
    effects: SceneEffectsView
    fail_effects: SceneEffectsView


class PreparedView(TypedDict):
    id: str
    title: str
    text: str
    note: str
    when: str
    played: bool
    trigger: dict[str, str]
    """As its form's fields show it."""
    effects: SceneEffectsView
    options: list[SceneOptionView]
    room_for_an_option: bool


class GmNoteView(TypedDict):
    id: str
    title: str
    text: str
    about: str
    hex: str
    picture: str


class OwnMapView(TypedDict):
    picture: str
    width: int
    height: int


class EffectFormView(TypedDict):
    labels: dict[str, str]
    """Of the fields that the kind reads."""
    whats: dict[str, str]


def _place(world: World, name: str) -> str:
    return words.hex_label(world, GM_SEAT, name) if world.chart.holds(name) else name


def _conditions(world: World, it: Trigger) -> Iterator[str]:
    if it.days_after:
        days = words.counted(it.days_after, "day")
        yield f"{days} after “{it.after}”" if it.after else f"{days} into the campaign"
    elif it.after:
        yield f"{'straight after' if it.days_after == 0 else 'after'} “{it.after}”"
    if it.hex:
        near = f"within {it.within} of" if it.within else "at"
        yield f"{near} {_place(world, it.hex)}"
    if it.date:
        yield f"from {almanac.in_words(it.date)}"
    if it.days_at_sea is not None:
        yield f"{words.counted(it.days_at_sea, 'day')} out of port"
    if it.barrels is not None:
        yield f"with {words.counted(it.barrels, 'barrel')} of oil"
    if it.cargo:
        yield f"with “{it.cargo}” in the hold"
    if it.stores_below is not None:
        yield f"with stores for under {words.counted(it.stores_below, 'day')}"


def when(world: World, scene: PreparedScene) -> str:
    if scene.played is not None:
        return f"Played on day {Clock(scene.played).day:,}"
    parts = ["by hand"] * scene.trigger.by_hand + list(_conditions(world, scene.trigger))
    return words.sentence(", ".join(parts) or "at once")


def _holders(world: World, page: Handout) -> str:
    names = [world.crew[id].name for id in page.holders if id in world.crew]
    return "Everyone has it" if page.public else words.listed(names) or "Not yet given"


def _about(world: World, note: GmNote) -> str:
    topic = "Note" if note.about == "other" else note.about.title()
    return f"{topic} · {_place(world, note.hex)}" if note.hex else topic


def _scene_texts(scene: PreparedScene) -> list[str]:
    options = (text for it in scene.options for text in (it.name, it.text, it.fail_text))
    return [scene.text, scene.note, *options]


Found = tuple[str, str, str, bool, list[str]]
"""A page's number, title and line, whether it is done with, and its other texts."""


def _pages(world: World, shelf: Shelf) -> Iterable[Found]:
    if shelf == "scenes":
        return (
            (at, it.title, when(world, it), it.played is not None, _scene_texts(it))
            for at, it in world.prepared.items()
        )
    if shelf == "handouts":
        pages = world.handouts.items()
        return ((at, it.title, _holders(world, it), it.given, [it.text]) for at, it in pages)
    return ((at, it.title, _about(world, it), False, [it.text]) for at, it in world.notes.items())


def _row(title: str, line: str, url: str, done: bool = False) -> NotebookRowView:
    return {"title": title, "line": line, "url": url, "done": done, "current": False}


def rows(world: World, shelf: Shelf, chosen: str) -> list[NotebookRowView]:
    return [
        {**_row(title, line, f"/notebook?part={shelf}&id={at}", done), "current": at == chosen}
        for at, title, line, done, _ in _pages(world, shelf)
    ]


def paged(rows: list[NotebookRowView], page: int | None) -> NotebookListView:
    """With no page, the one that has the open row."""
    if page is None:
        page = next((at for at, row in enumerate(rows) if row["current"]), 0) // ROWS_A_PAGE
    first, end = page * ROWS_A_PAGE, (page + 1) * ROWS_A_PAGE
    return {
        "rows": rows[first:end],
        "earlier": page - 1 if page else None,
        "later": page + 1 if rows[end:] else None,
    }


def found(world: World, search: str) -> Iterator[NotebookRowView]:
    """In the notebook, and in what the chart says of places and the crew's sheets of people."""
    shelves: dict[Shelf, str] = {"scenes": "Scene · ", "handouts": "Handout · ", "notes": ""}
    for shelf, kind in shelves.items():
        for at, title, line, _, texts in _pages(world, shelf):
            if words.mentions(search, title, line, *texts):
                yield _row(title, kind + line, f"/notebook?part={shelf}&id={at}")
    for at, place in world.chart.places.items():
        if words.mentions(search, place.name, place.text, place.note):
            called = world.chart.called(at)
            yield _row(place.name or called, f"On the chart · {called}", f"/chart?hex={at}")
    for id, sailor in world.crew.items():
        if words.mentions(search, sailor.name, sailor.about, sailor.note):
            yield _row(sailor.name, f"In the crew · {sailor.role}", f"/crew?sailor={id}")


def opened(world: World, shelf: Shelf, asked: str) -> str:
    """The page asked for, the newest for "last", or else the first not done with."""
    done = {at: done for at, _, _, done, _ in _pages(world, shelf)}
    if asked in done or asked == "new" or not done:
        return asked if asked in done else ""
    return [*done][-1] if asked == "last" else min(done, key=done.__getitem__)


def _effects(world: World, listed: Effects, who: str = "", **where: object) -> SceneEffectsView:
    lines = [words.sentence(effects.worded(world, it, who)) for it in listed]
    return {"lines": lines, "where": where}


def scene(world: World, id: str) -> PreparedView:
    """With no id, a blank one."""
    it = world.prepared.get(id) or PreparedScene("")
    trigger = {name: "" if part is None else str(part) for name, part in asdict(it.trigger).items()}
    earlier = (at for at, each in world.prepared.items() if each.title == it.trigger.after)
    return {
        "id": id,
        "title": it.title,
        "text": it.text,
        "note": it.note,
        "when": when(world, it),
        "played": it.played is not None,
        "trigger": trigger | {"after": next(earlier, "")},
        "effects": _effects(world, it.effects, scene=id),
        "options": [
            {
                "number": at,
                "name": option.name,
                "check": option.check,
                "difficulty": option.difficulty,
                "text": option.text,
                "fail_text": option.fail_text,
                "effects": _effects(
                    world, option.effects, effects.whoever_tries(world, option), scene=id, option=at
                ),
                "fail_effects": _effects(
                    world,
                    option.fail_effects,
                    effects.whoever_tries(world, option),
                    scene=id,
                    option=at,
                    failing=True,
                ),
            }
            for at, option in enumerate(it.options, 1)
        ],
        "room_for_an_option": len(it.options) < MOST_OPTIONS,
    }


def handout_page(world: World, id: str) -> HandoutView:
    if id:
        return handout(world, GM_SEAT, id, world.handouts[id])
    return {"id": "", "title": "", "text": "", "picture": None, "public": False, "shown": False}


def note(world: World, id: str) -> GmNoteView:
    it = world.notes.get(id) or GmNote("", about="person")
    return {
        "id": id,
        "title": it.title,
        "text": it.text,
        "about": it.about,
        "hex": it.hex,
        "picture": it.picture,
    }


def own_map(world: World) -> OwnMapView | None:
    if (underlay := world.chart.underlay) is None:
        return None
    width, height = pixels_of(underlay.picture)
    return {"picture": underlay.picture, "width": width, "height": height}


def effect_forms(world: World) -> dict[str, EffectFormView]:
    labels = built_in("labels")["effects"]
    return {
        kind: {
            "labels": {it: labels.get(f"{kind}.{it}", it.title()) for it in uses},
            "whats": SUPPLIERS[kind].whats(world),
        }
        for kind, uses in USES.items()
        if kind in SUPPLIERS
    }


def waiting_adventure(world: World) -> str:
    """Its title, on the first day and until one of its scenes is played."""
    scenes = world.prepared.values()
    fresh = scenes and world.clock.day == 1 and all(each.played is None for each in scenes)
    return world.notebook.title if fresh else ""
