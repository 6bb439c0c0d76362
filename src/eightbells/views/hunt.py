"""The hunt. A whale's numbers, and all that follows from them, are the GM's alone."""

from dataclasses import asdict

from eightbells.rules.core.crew import SEATS
from eightbells.rules.hunt import crews, rounds
from eightbells.views.seat import Seat, View
from eightbells.world.hunt import HuntBoat, Whale
from eightbells.world.state import World


def hunt(world: World, seat: Seat) -> View:
    hunt = world.hunt
    view = {
        "open": hunt.open,
        "tutorial": hunt.tutorial,
        "began": hunt.began,
        "ended": hunt.ended,
        "whales": [_whale(world, seat, whale) for whale in hunt.whales],
        "boats": [_boat(world, boat) for boat in hunt.boats],
        "overboard": [
            {
                "id": id,
                "name": world.crew[id].name,
                "boat": man.boat,
                "plight": man.plight,
                "seen": man.seen,
            }
            for id, man in hunt.overboard.items()
            if world.alive(id)
        ],
        "lost": [
            world.crew[id].name for id in hunt.hands if id in world.crew and world.crew[id].dead
        ],
    }
    if seat.gm:
        view |= {"alerted": hunt.alerted, "play_out": hunt.play_out, "recalled": hunt.recalled}
    return view


def _whale(world: World, seat: Seat, whale: Whale) -> View:
    view = {
        "name": whale.name,
        "phase": whale.phase,
        "sounded": whale.sounded,
        "fighting": whale.fighting,
        "waifed": whale.waifed,
        "attack": whale.attack,
        "target": whale.target if whale.attack else "",
        "dazed": whale.stunned > 0,
    }
    if not seat.gm:
        return view | {"barrels": whale.barrels} if whale.phase == "dead" else view
    numbers = "strength", "con", "siz", "pow", "dex", "listen", "max_hp", "hp", "barrels"
    states = "stunned", "sounds_in", "attack_in", "will_fight", "tired", "victim", "sure"
    return view | {
        **{name: getattr(whale, name) for name in (*numbers, *states)},
        "miles": round(whale.miles, 2),
        "attacks": {kind: asdict(attack) for kind, attack in whale.attacks.items()},
        "can_sound": whale.phase == "rounds" and rounds.can_sound(world, whale),
        "fight_chance": _fight_chance(world, whale),
    }


def _fight_chance(world: World, whale: Whale) -> int:
    """At its next choice of fight or flight."""
    figures = world.pack.whales
    if whale.will_fight or world.hunt.tutorial:
        return 100 * whale.will_fight
    if whale.phase in ("unaware", "approach"):
        return figures.fights_gallied
    return figures.fights_tired if whale.reacted else figures.fights_harpooned


def _boat(world: World, boat: HuntBoat) -> View:
    men = crews.men(world, boat.name)
    return {
        "name": boat.name,
        "task": boat.task,
        "whale": boat.whale,
        "distance": round(boat.distance, 2),
        "rounds_to_close": rounds.rounds_to_close(world, boat),
        "irons": boat.irons,
        "lances": boat.lances,
        "drogues": boat.drogues,
        "spent": dict(boat.spent),
        "fast": list(boat.fast),
        "drogues_on": boat.drogues_on,
        "heart": boat.heart,
        "oars_lost": boat.oars_lost,
        "aiming": boat.aiming,
        "recovering": boat.recovering,
        "switched": boat.switched,
        "mate": men[0].id if men else None,
        "harpooneer": men[1].id if len(men) > 1 else None,
    }


def boat_crews(world: World, seat: Seat) -> list[View]:
    """Every boat's six seats, hunt or no hunt."""
    found = []
    for boat in world.ship.boats:
        holders = {sailor.seat: sailor.id for sailor in crews.seated(world, boat.name)}
        own = seat.gm or any(id in seat.sailors for id in holders.values())
        shown = own or not world.settings.hide_skills
        found.append(
            {
                "name": boat.name,
                "strength": crews.strength(world, boat.name) if shown else None,
                "played": crews.played(world, boat.name),
                "seats": [{"seat": place, "sailor": holders.get(place)} for place in SEATS],
            }
        )
    return found
