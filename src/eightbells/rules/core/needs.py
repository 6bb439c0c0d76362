"""What people need to drink and eat in a day."""

from collections import Counter
from collections.abc import Mapping
from typing import NamedTuple

from eightbells.world.clock import WATCH
from eightbells.world.kinds import Activity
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
    toil = world.stores.toil if with_toil else {}
    usual = {role: world.pack.crew.role(role).activity for role in {s.role for s in sailors}}
    alike: Counter[tuple[Activity, bool, int]] = Counter(
        (s.activity or usual[s.role] if s.able else "low", s.small, toil.get(s.id, 0))
        for s in sailors
    )
    for (activity, small, seconds), heads in alike.items():
        size = heads * (figures.small_percent / 100 if small else 1)
        hard = min(1, seconds / WATCH)
        pints += size * (hard * water.high + (1 - hard) * water.of(activity))
        pounds += size * (hard * food.high + (1 - hard) * food.of(activity))
    return Share(pints, pounds)


def daily_issue(world: World) -> Share:
    need, stores = daily_need(world, list(world.living())), world.stores
    return Share(need.water * stores.water_ration / 100, need.food * stores.food_ration / 100)
