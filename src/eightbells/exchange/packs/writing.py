"""The campaign's rules, as their difference from the built-in pack."""

import re

import tomli_w

from eightbells.exchange.packs import phrases, switches
from eightbells.exchange.packs.faults import Faults
from eightbells.exchange.packs.paths import dotted
from eightbells.exchange.packs.trees import built_in_tree, difference, tree_of
from eightbells.exchange.wording import clipped
from eightbells.store.file import CampaignFile
from eightbells.views.seat import Seat
from eightbells.world.state import World

SIGNATURE = "# An Eight Bells rules pack."
# tomli-w gives each item of a list a line, which makes a row's range hard to read.
_RANGE = re.compile(r"^roll = \[\n +(-?\d+),\n +(-?\d+),\n\]$", re.M)


def write(file: CampaignFile, world: World, seat: Seat) -> str:
    pack = world.pack
    known = phrases.known_facts(pack.seacrawl.weather.rows, pack.whales.attacks)
    lines = [SIGNATURE, "# It holds only what differs from the built-in rules."]
    tree, worded = tree_of(pack), {}
    # `set` takes any phrase, and one that an import would refuse must not spoil the pack.
    for id, texts in tree["phrases"].items():
        phrases.checked({id: texts}, known, faults := Faults())
        if faults:
            lines.append(f"# Not in force: {clipped(faults.found[0][1], 200)!a}")
            lines += [f"# {line}" for line in tomli_w.dumps({id: texts}).rstrip().split("\n")]
        else:
            worded[id] = texts
    found = difference(built_in_tree(), tree | {"phrases": worded})
    extras = {
        "remove": [dotted(path) for path in found.remove],
        "replace": [dotted(path) for path in found.replace],
        "switches": switches.changed(world),
    }
    body = tomli_w.dumps({key: value for key, value in extras.items() if value} | found.values)
    return "\n".join([*lines, "", _RANGE.sub(r"roll = [\1, \2]", body)])
