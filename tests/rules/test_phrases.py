"""Whatever a rule tells has words to tell it in."""

import ast
from pathlib import Path

from eightbells import rules
from eightbells.views.words import built_in_phrases

COMPOSED = {
    "weather": "clear cloudy fog rain",
    "wind": "none light moderate strong squall holds shifts freshens freshens_and_shifts",
    "boat": "damage worse stove sunk",
    "mast": "standing jury topgallant topmast gone",
    "celestial": "pass fail",
    "ship": "pass fail",
    "lost": "straight starboard port",
    "found": "landfall land sights",
    "stopped": "land edge no_route astray",
    "heart": "0 1 2",
    "heading": "right wrong right_disputed wrong_disputed",
    "harpoon": "regular hard extreme",
    "lance": "regular hard extreme miss",
    "pitch_pole": "miss",
    "aim": "lance iron",
    **dict.fromkeys(("prepares", "hits", "misses"), "flip sweep smack bite ram"),
}


def written_out(node):
    """The strings that an expression such as `"a" if x else "b"` can give."""
    if isinstance(node, ast.IfExp):
        return written_out(node.body) + written_out(node.orelse)
    return [node.value] if isinstance(node, ast.Constant) else []


def kinds_in_the_rules():
    for path in Path(rules.__file__).parent.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            match node:
                case ast.Call(func=ast.Attribute(attr="tell"), args=[kind, *_]):
                    yield from (f"event.{each}" for each in written_out(kind))
                case ast.Assign(targets=[ast.Name(id="kind")], value=kind):
                    yield from (f"event.{each}" for each in written_out(kind))
                case ast.Call(func=ast.Name(id="notice"), args=[_, _, kind]):
                    yield from (f"notice.{each}" for each in written_out(kind))


def test_every_kind_of_event_and_notice_has_a_phrase():
    kinds = set(kinds_in_the_rules())
    assert {"event.storm.ridden", "event.wound.major", "notice.no way"} <= kinds
    kinds |= {f"event.{stem}.{end}" for stem, ends in COMPOSED.items() for end in ends.split()}
    assert kinds - built_in_phrases().keys() == set()
