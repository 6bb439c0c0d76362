"""Who is looking."""

from dataclasses import dataclass
from typing import Any

from eightbells.engine.asks import Ask

View = dict[str, Any]
"""Plain JSON, built field by field for one seat."""


@dataclass(frozen=True, slots=True)
class Seat:
    sailors: tuple[str, ...] = ()
    """The ids of a player's characters. The shared screen has none."""
    gm: bool = False

    def answers(self, ask: Ask) -> bool:
        return self.gm or (ask.actor in self.sailors and not ask.secret)


GM_SEAT = Seat(gm=True)
SHARED_SCREEN = Seat()


def button(label: str, action: str, **arguments: object) -> View:
    return {"label": label, "action": action, "arguments": arguments}
