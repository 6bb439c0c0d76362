"""What each station does when nobody says. It is always one of the orders on offer."""

from eightbells.subjects.battle.rules import commands, grid, guns, intentions
from eightbells.subjects.battle.rules.posts import Post, has_named_hands, posts
from eightbells.world.battle import Command, StationOrder, Vessel
from eightbells.world.state import World

Wish = tuple[Command, str] | None
"""An order, and whom it is for."""


class Defaults:
    """For one ship as she lies. Make a new one after any change.

    Only a ship that is fighting `herself` grapples or boards unbidden.
    """

    def __init__(self, world: World, vessel: Vessel, *, herself: bool) -> None:
        self._world, self._vessel, self._herself = world, vessel, herself
        self._foe = foe = intentions.nearest_foe(world, vessel)
        self._gap = grid.range_between(vessel, foe) if foe else 0
        self._closing: guns.Lie | None = None
        self.posts = posts(world, vessel)

    def order(self, post: Post) -> StationOrder:
        wish = self._foe and _BY_STATION[post.station](self, post, self._foe)
        command, whom = wish or ("stand by", "")
        return StationOrder(command, whom, "", "", False)  # Keywords would double its cost.

    def _first(self, post: Post, *wishes: Command) -> Wish:
        """Of those that are of any use."""
        for command in wishes:
            if commands.USEFUL[command](self._world, self._vessel, post):
                return command, ""
        return None

    def _after_moving(self, foe: Vessel) -> guns.Lie:
        self._closing = self._closing or intentions.closing(self._world, self._vessel, foe)
        return self._closing

    def _captain(self, post: Post, foe: Vessel) -> Wish:
        vessel = self._vessel
        if self._gap <= self._world.pack.gunnery.hail_range and intentions.looks_beaten(foe):
            return "hail", ""
        stations = commands.to_rally(vessel, self.posts)
        troubled = vessel.fire or vessel.leaks or vessel.rigging
        for station in ("gunner", "helm", "bosun") if troubled else ("gunner", "helm"):
            if station in stations:
                return "rally", station
        return None

    def _gunner(self, post: Post, foe: Vessel) -> Wish:
        world, vessel = self._world, self._vessel
        if not (loaded := commands.loaded(world, vessel, post)):
            return None
        if commands.any_to_hold(loaded) and intentions.far_off(world, vessel, foe):
            return "hold fire", ""
        if vessel.grappled:
            return "grape", ""
        if self._herself and not has_named_hands(world, vessel):
            return intentions.shot_for(world, vessel, foe, self._after_moving(foe)), ""
        return "round shot", ""

    def _bosun(self, post: Post, foe: Vessel) -> Wish:
        world, vessel = self._world, self._vessel
        wishes: list[Command] = ["douse"]
        if self._herself and not intentions.would_board(world, vessel, foe):
            wishes.append("cut grapnels")
        elif self._herself and intentions.may_touch(world, vessel, foe, self._after_moving(foe)):
            wishes.append("throw grapnels")
        wishes += "plug", "splice"
        if (self._herself and vessel.aim == "flee") or self._gap > guns.longest_range(vessel):
            wishes.append("crowd on sail")
        return self._first(post, *wishes)

    def _surgeon(self, post: Post, foe: Vessel) -> Wish:
        hurt = commands.untended(self._world, self._vessel)
        for sailor in hurt:
            if not sailor.able:
                return "tend", sailor.id
        if hurt:
            return self._first(post, "return the wounded") or ("tend", hurt[0].id)
        return self._first(post, "return the wounded", "make ready")

    def _tops(self, post: Post, foe: Vessel) -> Wish:
        far = self._gap > self._world.pack.gunnery.musket_range
        if far and (wish := self._first(post, "spot", "crowd on sail")):
            return wish
        warship = self._herself and self._vessel.temper == "warship"
        return "shoot at officers" if warship else "shoot at hands", ""


_BY_STATION = {
    "captain": Defaults._captain,
    "gunner": Defaults._gunner,
    "bosun": Defaults._bosun,
    "surgeon": Defaults._surgeon,
    "tops": Defaults._tops,
}
