"""The whole of a campaign's state. Each field is saved as a record of its own."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import filterfalse
from operator import attrgetter

from eightbells import almanac
from eightbells.engine.agenda import Agenda
from eightbells.world.accounts import Accounts, LedgerLine
from eightbells.world.battle import Battle, Vessel
from eightbells.world.below import Cipher, DeckFight, Kid, Passage, Relics
from eightbells.world.calendar import Calendar
from eightbells.world.chart import Chart, no_local_map
from eightbells.world.clock import DAY, HOUR, Clock
from eightbells.world.compass import Facing
from eightbells.world.d20_sheet import D20Sheet
from eightbells.world.duties import Duties
from eightbells.world.ending import Ending
from eightbells.world.hands import LowerDeck
from eightbells.world.hexes import column_and_row
from eightbells.world.hull import Repairs, Weapon
from eightbells.world.hunt import Hunt
from eightbells.world.kinds import COLDEST, HOTTEST, Game
from eightbells.world.landing import Landings
from eightbells.world.lore import Lore
from eightbells.world.melee import Melee
from eightbells.world.morale import Morale
from eightbells.world.notebook import GmNote, Handout, Notebook
from eightbells.world.pack import Pack
from eightbells.world.pack.seacrawl import Region, Sky
from eightbells.world.pack.tactics import Hull
from eightbells.world.port import Ports
from eightbells.world.prepared import PreparedScene
from eightbells.world.prize import Prizes
from eightbells.world.sailor import Sailor, able_of
from eightbells.world.settings import Settings
from eightbells.world.sheet import PERSONAL, Sheet
from eightbells.world.ship import Goal, Ship, Stores
from eightbells.world.squares import WITHIN, Journey, sheet_of
from eightbells.world.voyage import Deck, Reckoning, Weather, Wind

_DEAD = attrgetter("dead")


@dataclass(slots=True)
class Reveals:
    """What the players have been shown."""

    hexes: list[str] = field(default_factory=list)
    texts: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    lines: dict[str, bool] = field(default_factory=dict)
    """Log lines shown or hidden against their audience."""

    def text_of(self, name: str) -> bool:
        """Hiding a hex hides its text with it."""
        return name in self.texts and name in self.hexes


@dataclass(slots=True)
class Story:
    game: Game = "whaler"
    """It only chose what the campaign began with."""
    visited: list[str] = field(default_factory=list)
    spent: list[str] = field(default_factory=list)
    """Encounters that come only once, and have."""
    encounters: list[str] = field(default_factory=list)
    """Those met lately, last first."""
    skies: list[str] = field(default_factory=list)
    """Special weather met lately, last first."""
    pins: list[int] = field(default_factory=list)
    """The log lines that the GM has pinned."""


@dataclass(slots=True)
class World:
    pack: Pack
    settings: Settings
    chart: Chart
    ship: Ship
    weather: Weather
    wind: Wind = field(default_factory=Wind)
    clock: Clock = field(default_factory=Clock)
    stores: Stores = field(default_factory=Stores)
    accounts: Accounts = field(default_factory=Accounts)
    old_ledger: tuple[LedgerLine, ...] = ()
    """If it has any lines, the first of `accounts.ledger` is their sum."""
    ports: Ports = field(default_factory=Ports)
    goal: Goal = field(default_factory=Goal)
    reckoning: Reckoning = field(default_factory=Reckoning)
    journey: Journey = field(default_factory=Journey)
    deck: Deck = field(default_factory=Deck)
    duties: Duties = field(default_factory=Duties)
    repairs: Repairs = field(default_factory=Repairs)
    hunt: Hunt = field(default_factory=Hunt)
    battle: Battle = field(default_factory=Battle)
    prizes: Prizes = field(default_factory=Prizes)
    landings: Landings = field(default_factory=Landings)
    melee: Melee = field(default_factory=Melee)
    passage: Passage = field(default_factory=Passage)
    ciphers: list[Cipher] = field(default_factory=list)
    relics: Relics = field(default_factory=Relics)
    deck_fight: DeckFight = field(default_factory=DeckFight)
    kid: Kid = field(default_factory=Kid)
    morale: Morale = field(default_factory=Morale)
    lower_deck: LowerDeck = field(default_factory=LowerDeck)
    notebook: Notebook = field(default_factory=Notebook)
    prepared: dict[str, PreparedScene] = field(default_factory=dict)
    handouts: dict[str, Handout] = field(default_factory=dict)
    notes: dict[str, GmNote] = field(default_factory=dict)
    reveals: Reveals = field(default_factory=Reveals)
    story: Story = field(default_factory=Story)
    lore: Lore = field(default_factory=Lore)
    ending: Ending = field(default_factory=Ending)
    calendar: Calendar = field(default_factory=Calendar)
    agenda: Agenda = field(default_factory=Agenda)
    crew: dict[str, Sailor] = field(default_factory=dict)

    def sheet(self, sailor: Sailor) -> Sheet:
        return (D20Sheet if sailor.system == "d20" else Sheet)(self.pack.crew, sailor)

    def percents(self, skill: str, sailors: Iterable[Sailor]) -> list[int]:
        """Each one's `Sheet.percent`. No sheet is opened where role and grade settle it."""
        usual = {} if skill in PERSONAL else self.pack.crew.usual(skill)
        return [
            self.sheet(each).percent(skill)
            if each.role not in usual
            or each.system == "d20"
            or skill in each.skills
            or skill in each.bonuses
            or skill in each.sixths
            else usual[each.role][each.grade]
            for each in sailors
        ]

    def living(self) -> Iterator[Sailor]:
        return filterfalse(_DEAD, self.crew.values())

    def able(self) -> Iterator[Sailor]:
        crew = self.crew.values()
        return (each for each in crew if not (each.dead or each.dying or each.unconscious))

    def count_able(self, up_to: int) -> int:
        count = 0
        for sailor in self.crew.values():
            if count == up_to:
                break
            count += not (sailor.dead or sailor.dying or sailor.unconscious)
        return count

    def able_among(self, ids: Iterable[str]) -> list[Sailor]:
        return able_of(filter(None, map(self.crew.get, ids)))

    def aboard(self, among: Iterable[Sailor] | None = None) -> list[Sailor]:
        """The able hands who are not away in a boat."""
        hands = able_of(self.crew.values() if among is None else among)
        for boat in self.ship.boats:
            if boat.lowered:
                hands = [sailor for sailor in hands if sailor.boat != boat.name]
        return hands

    def companions(self, sailor: Sailor) -> list[Sailor]:
        """The able hands who are near enough to help: in the same boat, or aboard the ship."""
        boat, adrift = self.ship.boat(sailor.boat), self.hunt.overboard
        if sailor.id in adrift and adrift[sailor.id].plight != "safe":
            return []
        if boat is None or not boat.lowered or sailor.id in adrift:
            return [other for other in self.aboard() if other is not sailor]
        crew = (other for other in self.able() if other.boat == boat.name)
        return [other for other in crew if other is not sailor and other.id not in adrift]

    def weapons(self, vessel: Vessel) -> list[Weapon]:
        return self.ship.weapons if vessel.own else vessel.weapons

    def hands(self, vessel: Vessel) -> int:
        """Those fit to fight. A battle may be fought with no crew on the books at all."""
        live = vessel.own and self.crew and not self.battle.kept
        if not live:
            return vessel.hands
        aboard, lent = self.aboard(), {id for each in self.battle.vessels for id in each.company}
        return sum(sailor.id not in lent for sailor in aboard) if lent else len(aboard)

    def rivals(self) -> set[str]:
        """The sailors who are at their stations in a ship that is fighting our own."""
        battle = self.battle
        own = battle.own if battle.open and self.settings.battle_stations else None
        foes = battle.foes(own) if own else []
        return {id for foe in foes for id in (foe.pilot, *foe.company) if id}

    def raving(self, sailor: Sailor) -> bool:
        return sailor.raving_until > self.clock.seconds

    def alive(self, sailor_id: str) -> Sailor | None:
        """A queued step's sailor, who may have died or left since it was queued."""
        sailor = self.crew.get(sailor_id)
        return sailor if sailor and not sailor.dead else None

    def has_found(self, holder: str) -> bool:
        """Whether the players know of the local map in this square."""
        return any(sheet_of(name) == holder for name in (self.ship.hex, *self.reveals.hexes))

    def find_for_players(self, text: str) -> str:
        """A player who could name a place, or a square of a local map, would learn of it."""
        holder, within, _ = text.strip().casefold().partition(WITHIN)
        if self.chart.squared and within and not self.has_found(holder):
            raise no_local_map(holder)
        return self.chart.find(text, by_name=False)

    @property
    def hull_id(self) -> str:
        return self.ship.kind or self.pack.tactics.our_hull

    @property
    def hull(self) -> Hull:
        tactics = self.pack.tactics
        return tactics.hulls[self.ship.kind or tactics.our_hull]

    @property
    def water_days(self) -> int:
        """What her casks are made to hold."""
        usual = self.hull.casks or self.pack.provisions.fit_out_water_days
        return usual * self.chart.scale.stores

    @property
    def food_days(self) -> int:
        return self.pack.provisions.fit_out_food_days * self.chart.scale.stores

    @property
    def hex_miles(self) -> int:
        return self.chart.scale.miles or self.pack.seacrawl.hex_miles

    @property
    def heading(self) -> Facing:
        return self.journey.heading if self.chart.squared else self.ship.heading

    @property
    def in_port(self) -> bool:
        return self.chart.terrain_at(self.ship.hex) == "port"

    @property
    def by_a_shore(self) -> bool:
        return self.chart.terrain_at(self.ship.hex) != "sea"

    @property
    def region(self) -> Region:
        return self.pack.regions[self.chart.region_at(self.ship.hex)]

    @property
    def sky(self) -> Sky:
        weather = self.weather
        if weather.special and weather.kind == "special":
            return weather.special
        return self.pack.seacrawl.weather.rows[weather.kind]

    @property
    def sea_day(self) -> int:
        """Counts from one set of daily rolls to the next."""
        return (self.clock.seconds - self.pack.seacrawl.day_starts * HOUR) // DAY

    @property
    def next_sea_day(self) -> int:
        return (self.sea_day + 1) * DAY + self.pack.seacrawl.day_starts * HOUR

    @property
    def date(self) -> str | None:
        return self.calendar.date(self.clock.day)

    @property
    def latitude(self) -> float | None:
        """By her reckoning, so that neither the sun nor the season betrays a lost ship."""
        if self.calendar.north is None:
            return None
        where = self.ship.believed
        return self.calendar.latitude(column_and_row(sheet_of(where) or where)[1], self.chart.rows)

    @property
    def sun(self) -> tuple[int, int] | None:
        """Today's true sunrise and sunset, if there is a date and a latitude."""
        date, latitude = self.date, self.latitude
        return None if date is None or latitude is None else almanac.sun_up(date, latitude)

    @property
    def dawn_and_dusk(self) -> tuple[int, int]:
        """In seconds after midnight."""
        dawn, dusk = self.pack.seacrawl.daylight
        return self.sun or (dawn * HOUR, dusk * HOUR)

    @property
    def daylight(self) -> bool:
        dawn, dusk = self.dawn_and_dusk
        return dawn <= self.clock.seconds % DAY < dusk

    def temperature_of(self, region: str) -> int:
        """At this time of year."""
        return max(
            COLDEST, min(HOTTEST, self.pack.regions[region].temperature + self.weather.season)
        )
