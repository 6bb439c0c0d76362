"""The seacrawl: weather, wind, storms, navigation, encounters, and sailing through them."""

from eightbells.rules.voyage import (
    charting,
    encounters,
    happenings,
    navigation,
    new_charts,
    orders,
    painting,
    sailing,
    squares,
    storms,
    weather,
)

__all__ = [
    "charting",
    "encounters",
    "happenings",
    "navigation",
    "new_charts",
    "orders",
    "painting",
    "sailing",
    "squares",
    "storms",
    "weather",
]
