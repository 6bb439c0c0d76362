"""Finding in the log what a phone keeps in view, and what the shared screen shows large."""

from collections.abc import Mapping
from itertools import islice, takewhile
from typing import TypedDict

from eightbells.engine.asks import Line
from eightbells.play.campaign import Campaign
from eightbells.play.onward import last_tap
from eightbells.store.file import CampaignFile
from eightbells.views import fallen, log, own_roll, story_in_hand
from eightbells.views.seat import SHARED_SCREEN, Seat
from eightbells.world.state import World

LINES_SEARCHED, ENTRIES_SEARCHED = 120, 60
LINES_SHARED, LINES_FOR_SHARED_DICE = 30, 12
"""How far back the shared screen looks, since nobody can put anything away there."""


class ResultsView(TypedDict):
    own_roll: own_roll.OwnRollView | None
    scene_end: own_roll.SceneEndView | None
    shared_rolls: fallen.SharedRollsView | None
    open_choice: story_in_hand.OpenChoiceView | None
    news: str


def results(campaign: Campaign, seat: Seat, endings: Mapping[str, str]) -> ResultsView:
    """A scene's end gives way to the player's next roll. `endings` has titles by event kind."""
    file = campaign.file
    with file.reading() as world:
        audiences, also = log.readable(world, seat)
        readable = file.logbook.latest(quiet=True, audiences=audiences, also=also)
        seen = list(islice(readable, LINES_SEARCHED if seat.sailors else LINES_SHARED))
        choice = story_in_hand.put_to_the_table(world, seat, seen)
        if not seat.sailors:
            end = own_roll.scene_end(world, SHARED_SCREEN, seen, endings)
            this_scene = takewhile(lambda line: endings.get(line.event.kind) != "", seen)
            dice = fallen.shared(world, islice(this_scene, LINES_FOR_SHARED_DICE))
            return {
                "own_roll": None,
                "scene_end": end,
                "shared_rolls": dice,
                "open_choice": choice,
                "news": "",
            }
        # A player's own dice may be in a line that only the GM reads.
        lines = list(islice(file.logbook.latest(quiet=True, audiences=None), LINES_SEARCHED))
        last = next((line for line in lines if own_roll.rolled_in(world, seat, line)), None)
        if pending := own_roll.waiting(world, seat):
            tap, since = _earlier_in_the_tap(file, world, seat), []
        else:
            tap = _lines_of_the_tap(file, last) if last else []
            if tap and own_roll.has_moved_on(world, seat, (x for x in lines if x.id > tap[-1].id)):
                tap = []
            since = [line for line in seen if last is None or line.id >= last.id]
        return {
            "own_roll": own_roll.latest(world, seat, tap, pending),
            "scene_end": own_roll.scene_end(world, seat, since, endings),
            "shared_rolls": None,
            "open_choice": choice,
            "news": story_in_hand.news(world, seat, seen),
        }


def _lines_of_the_tap(file: CampaignFile, line: Line) -> list[Line]:
    if line.entry is None:
        return [line]
    return [each for entry in last_tap(file, line.entry) for each in file.logbook.of_entry(entry)]


def _earlier_in_the_tap(file: CampaignFile, world: World, seat: Seat) -> list[Line]:
    """One tap may finish several steps, and leave the next one waiting."""
    names = {world.crew[id].name for id in seat.sailors if id in world.crew}
    entries = islice(file.journal.back_to(), ENTRIES_SEARCHED)
    tap = next((last_tap(file, each.id) for each in entries if each.who in names), [])
    return [line for entry in tap[:-1] for line in file.logbook.of_entry(entry)]
