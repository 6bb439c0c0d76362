"""The rules in words, with their switches."""

from typing import get_args, get_type_hints

from eightbells.packs import Tree, built_in
from eightbells.views.seat import View
from eightbells.world.settings import Settings
from eightbells.world.state import World


def topics(world: World) -> list[View]:
    found = built_in("manual")["topics"]
    return [
        {
            "id": id,
            "title": topic["title"],
            "source": topic["source"],
            "figures": topic["figures"],
            "rules": [_rule(world, rule) for rule in topic["rules"]],
        }
        for id, topic in sorted(found.items(), key=lambda item: item[1]["order"])
    ]


def _rule(world: World, rule: Tree) -> View:
    view = {"title": rule["title"], "kind": rule["kind"], "text": rule["text"], "switch": None}
    if name := rule.get("switch"):
        options = list(get_args(get_type_hints(Settings)[name]))
        view["switch"] = {"name": name, "value": getattr(world.settings, name), "options": options}
    return view
