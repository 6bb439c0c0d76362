"""The end of the voyage, and the loss of the ship, which only the GM can confirm."""

from eightbells.engine.agenda import Next
from eightbells.engine.roller import GM
from eightbells.engine.table import Table
from eightbells.engine.throws import Choice
from eightbells.rules.core.book import book, other_scene, then
from eightbells.rules.core.following import follow_the_world
from eightbells.rules.core.hold import oil_sought
from eightbells.rules.core.memories import remember
from eightbells.rules.core.time import withdraw
from eightbells.world.ending import Ending, EndingKind
from eightbells.world.state import World
from eightbells.world.voyage import Notice


def sunk(world: World) -> str | None:
    return f"{world.ship.name} has sunk." if world.ship.sunk else None


def hands_needed(world: World) -> int:
    """A ship with nobody on her books needs nobody: her GM is not keeping a crew."""
    if not world.crew:
        return 0
    if least := world.hull.least_crew:
        return least
    figures = world.pack.endings
    share = -(-len(world.crew) * figures.fewest_percent // 100)
    return (share if share < figures.fewest_hands else figures.fewest_hands) or 1


def too_few_hands(world: World) -> str | None:
    """Why her people cannot work her."""
    if world.ending.seized:
        return f"{world.ship.name} is taken, and in other hands."
    needed = hands_needed(world)
    fit = world.count_able(up_to=needed)
    if fit >= needed:
        return None
    if not fit:
        return f"Nobody is {'fit' if any(world.living()) else 'left alive'} to work her."
    return f"It takes {needed} hands to work her, and only {fit} {'is' if fit == 1 else 'are'} fit."


def _all_dead(world: World) -> bool:
    return bool(world.crew) and not any(world.living())


def at_her_goal(world: World) -> bool:
    """They are there and know it, with all that they were sent for."""
    ship, goal, party = world.ship, world.goal, world.journey.party
    there = party == goal.hex if party else ship.hex == ship.believed == goal.hex
    laden = there and world.stores.barrels >= oil_sought(world) and not goal.outstanding
    return laden and not _all_dead(world)


def make_call(table: Table, world: World) -> None:
    """One of the goal's places is reached when they are there and know it."""
    ship, goal = world.ship, world.goal
    here = world.journey.party or (ship.hex if ship.hex == ship.believed else None)
    for call in goal.calls:
        if call.hex == here and not call.made and not ship.sunk:
            call.made = True
            left = len(goal.outstanding)
            table.tell("goal.call" if left else "goal.last_call", hex=here, count=left)
            if call.text:
                table.tell("place", hex=here, text=call.text)


def ended(world: World) -> EndingKind | None:
    """How the voyage has ended, if it has. It follows from the state, so an edit can undo it."""
    ending, goal = world.ending, world.goal
    if _all_dead(world):
        return "all hands lost"
    if world.ship.sunk:
        return "sunk"
    if ending.seized:
        return ending.seized
    if world.reckoning.course:
        return None
    # It stays made when the oil goes ashore, until she leaves or the goal is changed.
    stays = ending.kind == "made" and ending.barrels >= goal.barrels and not goal.outstanding
    if stays and (world.journey.party or world.ship.believed) == goal.hex:
        return "made"
    return "made" if at_her_goal(world) and not other_scene(world) else None


def ship_lost(world: World) -> bool:
    """The voyage has ended in any way but being made."""
    return ended(world) not in (None, "made")


def end_voyage(table: Table, world: World, kind: EndingKind, cause: str = "") -> None:
    """`cause` is what sank her, or who took her. A worse ending that already holds is kept."""
    ending, ship = world.ending, world.ship
    if kind in ("taken", "mutiny"):
        ending.seized = "taken" if kind == "taken" else "mutiny"
    if ending.kind == kind or ended(world) not in (None, kind):
        return
    ending.kind, ending.cause = kind, cause
    ending.at, ending.barrels = world.clock.seconds, world.stores.barrels
    if kind == "made":
        remember(world, world.living(), "voyage", str(ending.voyage), once=True)
    else:
        world.deck.order = world.reckoning.course = None
        world.deck.notices, world.deck.proposals = [], {}
    if not (kind == "sunk" and cause):  # `go_down` has said it.
        table.tell(f"ending.{kind.replace(' ', '_')}", ship=ship.name)
    # Raised even in unattended play, which this stops.
    world.deck.notices.append(Notice("sunk" if kind == "sunk" else "ended"))


def take_back_ending(world: World) -> None:
    ending, stores = world.ending, world.stores
    if ending.stores_left:
        stores.water_pints, stores.food_pounds = ending.stores_left
    world.ending = Ending(voyage=ending.voyage, began=ending.began, mourned=ending.mourned)
    withdraw(world, "sunk", "ended")


@book.follower
def follow_the_ending(table: Table, world: World) -> Next:
    make_call(table, world)
    kind = ended(world)
    if kind == world.ending.kind:
        return None
    if kind in (None, "made") and world.ending.kind:
        take_back_ending(world)
        table.tell("ending.taken_back", ship=world.ship.name)
    if kind:
        end_voyage(table, world, kind)
    return None


@book.step("core.sink")
def sink(table: Table, world: World, cause: str) -> Next:
    ship = world.ship
    if ship.sunk:
        return None
    verdict = Choice(("sinks", "spared"), "sinks", grave=True)
    if table.choose("foundering", GM, verdict, ship=ship.name, cause=cause).outcome == "spared":
        ship.damage = min(ship.damage, ship.hull - 1)
        table.tell("ship.spared", ship=ship.name)
        return None
    return go_down(table, world, cause)


def go_down(table: Table, world: World, cause: str) -> Next:
    world.ship.sunk = True
    table.tell("ship.sinks", ship=world.ship.name, cause=cause)
    end_voyage(table, world, "sunk", cause)
    return then(follow_the_world)
