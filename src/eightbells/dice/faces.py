"""Where faces come from: a die, or a person reading them off the table."""

from collections.abc import Callable, Sequence

from eightbells.dice.typed import plain, quoted
from eightbells.errors import Invalid

Die = Callable[[int], int]
"""Given a number of sides, gives a face from 1 to that number."""

MOST_SIDES = 1_000_000
_MOST_DIGITS = len(str(MOST_SIDES))


def parse_faces(text: str) -> list[int]:
    """Read faces such as "00,30,0" or "3 4". Both `00` and `0` are 0."""
    words = plain(text).replace(",", " ").split()
    if not words:
        raise Invalid("No faces were given. Type what each die shows, such as 3,4.")
    for word in words:
        if not (word.isascii() and word.isdigit() and len(word) <= _MOST_DIGITS):
            raise Invalid(
                f"{quoted(word)} is not the face of a die. "
                "Type whole numbers with commas between them, such as 3,4."
            )
    return [int(word) for word in words]


def read_faces(faces: Sequence[int], sides: Sequence[int], roll: str) -> tuple[int, ...]:
    """Check typed faces against the dice of a roll, which the messages call `roll`."""
    if len(faces) != len(sides):
        if not sides:
            raise Invalid(f"There are no dice in {roll}. Leave the faces out.")
        fault = "few" if len(faces) < len(sides) else "many"
        raise Invalid(
            f"Too {fault} faces: {roll} takes {len(sides)}, not {len(faces)}. "
            "Give one for each die, in order."
        )
    return tuple(map(_read_face, faces, sides))


def _read_face(face: int, sides: int) -> int:
    if face == 0 and sides in (10, 100):  # Real dice print their top face as 0 or 00.
        return sides
    if not 1 <= face <= sides:
        raise Invalid(f"A d{sides} cannot show {face}. Give a face from 1 to {sides}.")
    return face
