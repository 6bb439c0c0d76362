"""Writing a prepared scene: its words, its trigger, its effects and its options."""

from collections.abc import Callable
from dataclasses import replace
from typing import Annotated

from annotated_types import Interval

from eightbells import almanac
from eightbells.dice import Difficulty
from eightbells.engine.agenda import Next
from eightbells.engine.table import Table
from eightbells.errors import Invalid
from eightbells.rules.core.arguments import Arg, skills
from eightbells.rules.core.book import Renamed, book
from eightbells.rules.notebook.pages import Title, tidy
from eightbells.rules.notebook.playing import WhichScene, no_scenes, titles
from eightbells.world.battle import Temper
from eightbells.world.kinds import Count, Name, Small, Text
from eightbells.world.notebook import with_page, without_page
from eightbells.world.pack.effects import (
    MOST_EFFECTS,
    MOST_OPTIONS,
    Consequence,
    EffectKind,
    Effects,
    Option,
    SignedDice,
    Word,
)
from eightbells.world.prepared import Days, PreparedScene, Trigger
from eightbells.world.state import World

Ordinal = Annotated[int, Interval(ge=1, le=100)]
OfOption = Annotated[Ordinal | None, Arg("Of option number (blank for the scene's own)")]
Failing = Annotated[bool, Arg("When its check fails")]


def _put(world: World, scene: PreparedScene, number: str | None) -> None:
    world.prepared = with_page(world.prepared, scene, number, "prepared scenes")


def _follow_title(world: World, old: str, new: str) -> None:
    for number, scene in world.prepared.items():
        if scene.trigger.after == old:
            _put(world, replace(scene, trigger=replace(scene.trigger, after=new)), number)


@book.action("prepare_scene", "Prepare a scene")
def prepare_scene(
    table: Table,
    world: World,
    title: Title,
    text: Annotated[Text, Arg("Text to read aloud", kind="text")] = "",
    note: Annotated[Text, Arg("Note for the GM", kind="text")] = "",
    after: Annotated[str | None, Arg("Only after the scene", titles)] = None,
    days_after: Annotated[Days | None, Arg("Days after it, or into the campaign")] = None,
    hex: Annotated[str | None, Arg("At", kind="hex")] = None,
    within: Annotated[Small, Arg("Or within this many hexes")] = 0,
    date: Annotated[Word, Arg("On or after the date")] = "",
    days_at_sea: Annotated[Days | None, Arg("Days out of port")] = None,
    barrels: Annotated[Count | None, Arg("Barrels of oil aboard")] = None,
    cargo: Annotated[Word, Arg("With this in the hold")] = "",
    stores_below: Annotated[Days | None, Arg("Water or food for fewer days than")] = None,
    scene: Annotated[str | None, Arg("In place of", titles)] = None,
) -> Next:
    """Keep a scene, to be set off once when all that you give here holds, or else by hand."""
    title = tidy(title)
    if any(other == title and number != scene for number, other in titles(world).items()):
        raise Invalid("Another scene has that title.", field="title")
    if after and after == scene:
        raise Invalid("A scene cannot come after itself.", field="after")
    if date and world.date is None:
        raise Invalid("This campaign has no calendar. Set one, or count days.", field="date")
    if hex and not (within or world.chart.squared or world.chart.sailable(hex)):
        raise Invalid("She cannot sail onto land. Make it within 1 hex.", field="within")
    trigger = Trigger(
        after=world.prepared[after].title if after else "",
        days_after=days_after,
        hex=hex or "",
        within=within,
        date=date and almanac.parse(date).isoformat(),
        days_at_sea=days_at_sea,
        barrels=barrels,
        cargo=cargo.strip(),
        stores_below=stores_below,
    )
    old = world.prepared[scene] if scene else PreparedScene(title)
    _put(world, replace(old, title=title, text=text, note=note, trigger=trigger), scene)
    _follow_title(world, old.title, title)
    return None


@book.action("remove_scene", "Remove a prepared scene", objection=no_scenes)
def remove_scene(table: Table, world: World, scene: WhichScene) -> Next:
    """Remove a scene from the notebook. Any that came after it now follow what it followed."""
    old = world.prepared[scene]
    world.prepared = without_page(world.prepared, scene)
    _follow_title(world, old.title, old.trigger.after)
    return None


@book.action("mark_scene", "Mark a scene as played or not", objection=no_scenes)
def mark_scene(
    table: Table, world: World, scene: WhichScene, played: Annotated[bool, Arg("Played")] = True
) -> Next:
    """Pass a scene over as if it had been played, or let it be set off again."""
    when = world.clock.seconds if played else None
    _put(world, replace(world.prepared[scene], played=when), scene)
    return None


def _place(number: int, length: int, what: str, field: str) -> int:
    if number > length:
        raise Invalid(f"There is no {what} {number}.", field=field)
    return number - 1


@book.action("scene_option", "Give a scene an option", objection=no_scenes)
def scene_option(
    table: Table,
    world: World,
    scene: WhichScene,
    name: Annotated[Name, Arg("What they may do")],
    check: Annotated[str | None, Arg("Skill to check (blank for none)", skills)] = None,
    difficulty: Annotated[Difficulty, Arg("Difficulty")] = "regular",
    text: Annotated[Text, Arg("Read aloud on a success", kind="text")] = "",
    fail_text: Annotated[Text, Arg("Read aloud on a failure", kind="text")] = "",
    option: Annotated[Ordinal | None, Arg("In place of option number")] = None,
) -> Next:
    """Add an option to a scene's choice, or rewrite one. The first is the default."""
    options = list(world.prepared[scene].options)
    if option is None:
        if len(options) >= MOST_OPTIONS:
            raise Invalid(f"A choice has at most {MOST_OPTIONS} options.")
        options.append(Option(name))
    at = _place(option or len(options), len(options), "option", "option")
    if any(each.name == name for each in (*options[:at], *options[at + 1 :])):
        raise Invalid("Another option has that name.", field="name")
    kept = options[at]
    options[at] = Option(
        name, check or "", difficulty, text, kept.effects, fail_text, kept.fail_effects
    )
    _put(world, replace(world.prepared[scene], options=tuple(options)), scene)
    return None


@book.action("remove_scene_option", "Remove a scene's option", objection=no_scenes)
def remove_scene_option(
    table: Table, world: World, scene: WhichScene, option: Annotated[Ordinal, Arg("Number")] = 1
) -> Next:
    """Remove an option, with its effects."""
    options = list(world.prepared[scene].options)
    del options[_place(option, len(options), "option", "option")]
    _put(world, replace(world.prepared[scene], options=tuple(options)), scene)
    return None


def _change_effects(
    world: World,
    number: str,
    option: int | None,
    failing: bool,
    change: Callable[[Effects], Effects],
) -> None:
    scene = world.prepared[number]
    if option is None:
        _put(world, replace(scene, effects=change(scene.effects)), number)
        return
    options = list(scene.options)
    at = _place(option, len(options), "option", "option")
    if failing:
        options[at] = replace(options[at], fail_effects=change(options[at].fail_effects))
    else:
        options[at] = replace(options[at], effects=change(options[at].effects))
    _put(world, replace(scene, options=tuple(options)), number)


@book.action("scene_effect", "Give a scene an effect", objection=no_scenes)
def scene_effect(
    table: Table,
    world: World,
    scene: WhichScene,
    kind: Annotated[EffectKind, Arg("Effect")],
    amount: Annotated[SignedDice, Arg("Amount")] = "1",
    what: Annotated[Word, Arg("What")] = "",
    which: Annotated[Word, Arg("Which")] = "",
    name: Annotated[Word, Arg("Name")] = "",
    who: Annotated[Word, Arg("Who")] = "",
    option: OfOption = None,
    failing: Failing = False,
    flag: Annotated[Word, Arg("Flag")] = "",
    master: Annotated[Word, Arg("Master")] = "",
    temper: Annotated[Temper | None, Arg("Temper")] = None,
) -> Next:
    """Add an effect to a prepared scene, or to one of its options."""
    if kind == "handout" and all(each.title != what for each in world.handouts.values()):
        raise Invalid("No handout has that title. Write it first.", field="what")

    def added(effects: Effects) -> Effects:
        if len(effects) >= MOST_EFFECTS:
            raise Invalid(f"That would be more than {MOST_EFFECTS} effects.")
        return *effects, Consequence(
            kind, amount, what, which, name, who, flag, master, temper or ""
        )

    _change_effects(world, scene, option, failing, added)
    return None


@book.action("remove_scene_effect", "Remove a scene's effect", objection=no_scenes)
def remove_scene_effect(
    table: Table,
    world: World,
    scene: WhichScene,
    number: Annotated[Ordinal, Arg("Number")] = 1,
    option: OfOption = None,
    failing: Failing = False,
) -> Next:
    """Remove an effect from a prepared scene, or from one of its options."""

    def removed(effects: Effects) -> Effects:
        at = _place(number, len(effects), "effect", "number")
        return effects[:at] + effects[at + 1 :]

    _change_effects(world, scene, option, failing, removed)
    return None


@book.renamer("handout")
def follow_a_handouts_title(world: World, change: Renamed) -> None:
    def renamed(effects: Effects) -> Effects:
        return tuple(
            replace(each, what=change.of(each.what)) if each.kind == "handout" else each
            for each in effects
        )

    for number, scene in world.prepared.items():
        options = tuple(
            replace(it, effects=renamed(it.effects), fail_effects=renamed(it.fail_effects))
            for it in scene.options
        )
        if (new := replace(scene, effects=renamed(scene.effects), options=options)) != scene:
            _put(world, new, number)
