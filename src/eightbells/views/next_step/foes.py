"""Whether a careful master would fight a stranger."""

from eightbells.rules.core.magazine import guns_carried
from eightbells.world.pack.tactics import Hull
from eightbells.world.state import World

HANDS_DARED = 2
"""Times our own."""
TOO_STRONG = "She is too strong for us."


def too_strong(world: World, hull: Hull) -> bool:
    return hull.guns > guns_carried(world) or hull.crew > HANDS_DARED * len(world.aboard())
