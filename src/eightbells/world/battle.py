"""A battle on 100-foot squares. The sea has no edge; x runs east and y runs south."""

from dataclasses import dataclass, field
from typing import Annotated, Literal, get_args

from annotated_types import Interval

from eightbells.world.compass import Facing
from eightbells.world.hull import Weapon
from eightbells.world.kinds import (
    Count,
    Grade,
    Name,
    Percent,
    Positive,
    Rated,
    Shift,
    Small,
    Station,
    Text,
)

Pace = Literal["stopped", "slow", "moderate", "fast", "full"]
Point = Literal["running", "broad reach", "beam reach", "close-hauled", "in irons"]
BestPoint = Literal["running", "broad reach", "beam reach"]
Turn = Literal["hard port", "port", "none", "starboard", "hard starboard"]
Aim = Literal["pursue", "flee", "hold off"]
Side = Literal["ours", "theirs"]
Status = Literal["sailing", "alongside", "struck", "sunk"]
Temper = Literal["merchant", "pirate", "warship"]
Arc = Literal["port", "starboard", "bow", "stern"]
Shot = Literal["round shot", "chain shot", "grape"]
Checked = Literal[
    "rally",
    "read the foe",
    "hail",
    "hold fire",
    "crowd on sail",
    "plug",
    "splice",
    "douse",
    "throw grapnels",
    "cut grapnels",
    "make ready",
    "return the wounded",
    "tend",
    "shoot at hands",
    "shoot at officers",
    "spot",
    "light a pot",
]
"""The orders that take a skill check."""
Command = Literal[Shot, Checked, "board", "change station", "something else", "stand by"]
Ending = Literal["", "alongside", "struck", "sunk", "escaped", "broken off"]
PACES: tuple[Pace, ...] = get_args(Pace)
POINTS: tuple[Point, ...] = get_args(Point)
TURNS: tuple[Turn, ...] = get_args(Turn)
_STEPS = {turn: place - 2 for place, turn in enumerate(TURNS)}

Coordinate = Annotated[int, Interval(ge=-1_000_000, le=1_000_000)]
Mph = Annotated[float, Interval(ge=0, le=30)]
Square = tuple[Coordinate, Coordinate]
MOST_SHIPS = 50
WORST_FIRE, MOST_LEAKS = 3, 9


@dataclass(frozen=True, slots=True)
class Plot:
    pace: Pace
    turn: Turn = "none"
    after: Rated = 0
    """Squares sailed before the turn."""

    @property
    def steps(self) -> int:
        """Of 45°, clockwise."""
        return _STEPS[self.turn]


@dataclass(frozen=True, slots=True)
class Pose:
    """Where the bow is."""

    x: Coordinate
    y: Coordinate
    facing: Facing


@dataclass(slots=True)
class Battery:
    """Guns that are laid and fired as one."""

    guns: Rated
    die: Annotated[int, Interval(ge=2, le=100)]
    short: Rated
    long: Rated
    loading: Rated = 0
    """Rounds until it can fire again."""
    held: bool = False
    """Its gunner has waited for a surer shot."""


@dataclass(slots=True)
class StationOrder:
    command: Command
    whom: str = ""
    """The station to rally, or the sailor to tend."""
    target: str = ""
    """A ship. Without one, the nearest that is within reach."""
    text: Text = ""
    given: bool = True
    """False for a default."""
    spent: bool = False


@dataclass(slots=True)
class Vessel:
    name: Name
    hull: str
    side: Side
    pose: Pose
    length: Literal[1, 2]
    mph: Mph
    ac: Rated
    max_hp: Positive
    threshold: Rated = 0
    best_point: BestPoint = "broad reach"
    shallow: bool = False
    """She can cross shoals."""
    oars: bool = False
    own: bool = False
    """The campaign's ship, whose damage and weapons are kept with her."""
    damage: Count = 0
    weapons: list[Weapon] = field(default_factory=list)
    pilot: str | None = None
    """A sailor. Without one, the two bonuses below are used."""
    pilot_bonus: Shift = 0
    initiative_bonus: Shift = 0
    aim: Aim = "pursue"
    sails_herself: bool = True
    in_chase: bool = False
    """A helm or a station that is given no order does what serves her aim."""
    pace: Pace = "moderate"
    carry: Annotated[float, Interval(ge=0, le=2)] = 0.0
    """The fraction of a square left from the last round."""
    long_diagonal: bool = False
    holds_pace: bool = False
    complication: bool = False
    initiative: list[int] = field(default_factory=list)
    """The total, the bonus, then any roll-offs. Compared in that order."""
    status: Status = "sailing"
    plot: Plot | None = None
    wake: list[Pose] = field(default_factory=list)
    """Her last move."""
    pilot_name: str | None = None
    """Filled in when the battle ends."""
    hands: Count = 0
    """Fit to fight. Read it by `World.hands`: our own ship's are the sailors aboard."""
    hands_at_start: Count = 0
    quality: Grade = "able"
    temper: Temper = "pirate"
    flag: Text = ""
    master: Name | None = None
    grappled: list[str] = field(default_factory=list)
    """The ships lashed to her. Until one strikes or cuts free, all are `sailing` but stopped."""
    batteries: dict[Arc, Battery] = field(default_factory=dict)
    company: list[str] = field(default_factory=list)
    """The sailors who serve in her, if she is not our own ship."""
    posts: dict[str, Station] = field(default_factory=dict)
    """By sailor. The helm is `pilot`."""
    orders: dict[str, StationOrder] = field(default_factory=dict)
    """This round's, by the key of the post."""
    rigging: Percent = 0
    """The share of her speed that has been shot away."""
    fire: Annotated[int, Interval(ge=0, le=WORST_FIRE)] = 0
    leaks: Annotated[int, Interval(ge=0, le=MOST_LEAKS)] = 0
    wounded: Count = 0
    """Of her unnamed hands, those whom a surgeon could return."""
    officers_lost: Small = 0
    stout: bool = False
    """She bears at least as much strain as a pirate."""
    nerve_held_at: Count = 0
    """The greatest strain that she has been tested at."""
    hailed: bool = False
    rallied: list[Station] = field(default_factory=list)
    spotted: bool = False
    crowding: bool = False
    dressings: Small = 0
    """Casualties that the surgeon is ready to send straight back."""
    has_read: str = ""
    """The foe whose plot her captain knows this round."""

    def fall_out(self, status: Status) -> None:
        """She takes no more part in the battle."""
        self.status, self.pace, self.plot = status, "stopped", None

    @property
    def struck(self) -> bool:
        return self.status == "struck"


@dataclass(slots=True)
class Battle:
    open: bool = False
    phase: Literal["set-up", "plotting", "moving", "acting"] = "set-up"
    round: Count = 0
    wind: Facing = "E"
    """Where it blows to."""
    calm: bool = False
    vessels: list[Vessel] = field(default_factory=list)
    land: list[Square] = field(default_factory=list)
    shoals: list[Square] = field(default_factory=list)
    moving: str = ""
    """Under open orders, the ship whose order is awaited."""
    closest: Count | None = None
    quiet_since: Count = 0
    """The last round that brought a new closest range or any damage."""
    ending: Ending = ""
    kept: bool = False
    """It is over, and its vessels hold our damage and the pilots' names as they then were."""
    tutorial: bool = False
    running_on: bool = False
    """The GM has let a stalled chase run, so its rounds wait for no orders."""

    @property
    def own(self) -> Vessel | None:
        return next((vessel for vessel in self.vessels if vessel.own), None)

    def vessel(self, name: str) -> Vessel | None:
        for vessel in self.vessels:
            if vessel.name == name:
                return vessel
        return None

    # These two are called many times a round, and over so few ships a loop is the quicker.
    def sailing(self) -> list[Vessel]:
        found = []
        for vessel in self.vessels:
            if vessel.status == "sailing":
                found.append(vessel)
        return found

    def foes(self, vessel: Vessel) -> list[Vessel]:
        found = []
        for other in self.vessels:
            if other.side != vessel.side and other.status == "sailing":
                found.append(other)
        return found

    def lash(self, first: Vessel, second: Vessel) -> None:
        for one, other in (first, second), (second, first):
            one.grappled = [*(name for name in one.grappled if name != other.name), other.name]
            one.pace, one.plot, one.carry = "stopped", None, 0.0

    def cast_off(self, vessel: Vessel) -> None:
        """Free her from every ship that she is lashed to."""
        vessel.grappled = []
        for other in self.vessels:
            other.grappled = [name for name in other.grappled if name != vessel.name]
