"""The whaleboats on their davits."""

from eightbells.views.drawing.pen import jagged
from eightbells.views.drawing.svg import path, placed

_DAVITS = (328 + 320j, 482 + 321j, 644 + 313j, 190 + 338j)
_BOAT = "M-43-6Q0 3 43-6Q39 12 24 13H-24Q-39 12-43-6z"
_HALF = "M-43-6Q-22-1-3-1l-6 4 6 3-7 3 4 4H-24Q-39 12-43-6z"
_STRAKES = "M-40 0Q0 8 40 0M-36 6Q0 12 36 6"
_HARM = {
    "sound": "",
    "light": path("crack", "M-4-1l4 5-3 3"),
    "moderate": path("crack", "M-14-2l5 6-4 3 4 6M12-2l-4 6 5 3-3 6"),
    "heavy": path("harm", jagged(6 + 5j, 17, 9)) + path("crack", "M-22-2l5 6-4 3 4 6"),
}


def draw_boats(boats: tuple[str, ...]) -> str:
    return "".join(
        placed(f"boat {state}", davits, _boat(state))
        for davits, state in zip(_DAVITS, boats, strict=False)
    )


def _boat(state: str) -> str:
    davits = path("davit", "M-34 14V-18q0-9 8-8M34 14V-18q0-9-8-8")
    davits += path("rope", "M-26-26V-3M26-26V-3")
    if state == "away":
        return davits + path("ghost", _BOAT)
    if state == "stove":
        halves = "".join(
            f'<path class="harm" transform="scale({side} 1) rotate(24 -30 0)" d="{_HALF}"/>'
            for side in (1, -1)
        )
        return davits + halves
    return davits + path("house", _BOAT) + path("seam", _STRAKES) + _HARM[state]
