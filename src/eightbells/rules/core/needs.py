"""What people need to drink and eat in a day."""

from collections.abc import Mapping
from typing import NamedTuple

from eightbells.world.clock import WATCH
from eightbells.world.pack.shipboard import Need
from eightbells.world.sailor import Sailor
from eightbells.world.state import World


class Share(NamedTuple):
    water: float
    food: float


def _row(table: Mapping[str, Need], degrees: int) -> Need:
    rows = sorted(table.values(), key=lambda row: row.from_degrees)
    return next((row for row in reversed(rows) if row.from_degrees <= degrees), rows[0])


def daily_need(world: World, sailors: list[Sailor], *, with_toil: bool = False) -> Share:
    """Pints and pounds a day at the present temperature. Hard work counts while it lasts."""
    figures = world.pack.provisions
    water, food = (
        _row(figures.water, world.weather.temperature),
        _row(figures.food, world.weather.temperature),
    )
    pints = pounds = 0.0
    for sailor in sailors:
        activity = world.sheet(sailor).activity if sailor.able else "low"
        size = figures.small_percent / 100 if sailor.small else 1
        hard = min(1, world.stores.toil.get(sailor.id, 0) / WATCH) if with_toil else 0
        pints += size * (hard * water.high + (1 - hard) * water.of(activity))
        pounds += size * (hard * food.high + (1 - hard) * food.of(activity))
    return Share(pints, pounds)


def daily_issue(world: World) -> Share:
    need, stores = daily_need(world, list(world.living())), world.stores
    return Share(need.water * stores.water_ration / 100, need.food * stores.food_ration / 100)
