"""A cipher that an effect hands over, and that names a real hex once it is read."""

from eightbells.engine.agenda import Next
from eightbells.engine.table import Table
from eightbells.rules.core.book import book
from eightbells.rules.core.naming import STEM, numbered
from eightbells.rules.effects.register import names_nothing, supplies
from eightbells.rules.voyage import rumours
from eightbells.subjects.below.rules import rose
from eightbells.world.below import Cipher
from eightbells.world.lore import Rumour
from eightbells.world.pack.effects import Consequence
from eightbells.world.state import World

DIGITS = "nought", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"


@supplies("cipher")
def hand_over(table: Table, world: World, effect: Consequence, amount: int, cause: str) -> Next:
    """It comes with its key, so reading it is only a matter of sitting down to it."""
    at = rumours.within_reach(table, world)
    if at is None:
        names_nothing(table, effect, cause)
        return None
    message = "Seek at " + " ".join(DIGITS[int(each)] for each in at if each.isdigit())
    taken = {each.name for each in world.ciphers}
    name = numbered((effect.name or cause)[:STEM], taken.__contains__)
    key = rose.new_key(message, table.draw)
    world.ciphers.append(Cipher(name, message, key, note_shown=True, chamber_shown=True, lead=at))
    table.tell("cipher.note", house=True, cipher=name, text="")
    return None


@book.follower
def mark_the_chart(table: Table, world: World) -> Next:
    for cipher in world.ciphers:
        if cipher.solved and cipher.lead:
            at, cipher.lead = cipher.lead, ""
            if world.chart.holds(at):
                true = table.draw(100) <= world.pack.encounters.cipher_percent
                finds = rumours.something(table, world) if true else ""
                rumours.mark(table, world, Rumour(at, cipher.name, finds))
    return None
