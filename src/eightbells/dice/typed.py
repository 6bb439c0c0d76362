"""Text as keyboards, phones and PDFs deliver it."""

import unicodedata

_LOOK_ALIKES = {"−": "-", "˗": "-", "⁃": "-", "➖": "-", "×": "x", "✕": "x", "÷": "/"}


def plain(text: str) -> str:
    """Lower-case the text, with ASCII for any dash, times sign or full-width character.

    Unicode's own normalisation is too eager for dice: it would turn 1d6² into 1d62.
    """
    if text.isascii():
        return text.lower()
    return "".join(map(_plain_character, text))


def _plain_character(character: str) -> str:
    if "！" <= character <= "～":
        character = chr(ord(character) - ord("！") + ord("!"))
    if character.isascii():
        return character.lower()
    if unicodedata.category(character) == "Pd":
        return "-"
    return _LOOK_ALIKES.get(character, character)


def quoted(text: str) -> str:
    """The user's text for a message: cut short, with control characters spelled out."""
    text = text.strip()
    return repr(text if len(text) <= 30 else text[:30] + "…")
