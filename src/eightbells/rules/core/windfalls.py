"""Water and food that chance brings or takes away."""

from eightbells.engine.table import Table
from eightbells.world.state import World


def windfall(table: Table, world: World, pints: int, pounds: int = 0) -> None:
    stores = world.stores
    water, food = max(pints, -stores.water_pints), max(pounds, -stores.food_pounds)
    stores.water_pints += water
    stores.food_pounds += food
    if water:
        table.tell(f"stores.water_{'gained' if water > 0 else 'lost'}", pints=abs(water))
    if food:
        table.tell(f"stores.food_{'gained' if food > 0 else 'lost'}", pounds=abs(food))
