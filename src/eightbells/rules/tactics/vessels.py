"""Finding ships by name, for steps and for actions."""

from typing import Annotated

from eightbells.engine.table import Table
from eightbells.rules.core.arguments import Arg
from eightbells.world.battle import Vessel
from eightbells.world.state import World

BATTLE = "battle"
"""The scene."""


def in_action(world: World, name: str) -> Vessel | None:
    """A queued step's ship, which may have struck or sunk since."""
    vessel = world.battle.vessel(name) if world.battle.open and not world.battle.ending else None
    return vessel if vessel and vessel.status == "sailing" else None


def sails_herself(table: Table, vessel: Vessel) -> bool:
    return vessel.sails_herself or table.unattended


def named(world: World, name: str) -> Vessel:
    return next(vessel for vessel in world.battle.vessels if vessel.name == name)


def no_battle(world: World) -> str | None:
    return None if world.battle.open else "No battle is being fought. Open one first."


def every_ship(world: World) -> dict[str, str]:
    return {vessel.name: vessel.name for vessel in world.battle.vessels}


def sailing_ships(world: World) -> dict[str, str]:
    return {vessel.name: vessel.name for vessel in world.battle.sailing()}


AnyShip = Annotated[str, Arg("Ship", every_ship)]
SailingShip = Annotated[str, Arg("Ship", sailing_ships)]
