"""A campaign file with its state in memory, kept in step with whoever else writes to it."""

from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from threading import RLock

from eightbells.store.database import Database
from eightbells.store.journal import STANDING, Entry, Journal
from eightbells.store.logbook import Logbook
from eightbells.store.pictures import Pictures
from eightbells.store.preferences import carried, valid_proposals
from eightbells.store.records import Changes, Records, Rows, check_readable, difference, patched
from eightbells.world.state import World


class CampaignFile:
    def __init__(self, database: Database) -> None:
        self.database = database
        self.journal = Journal(database)
        self.logbook = Logbook(database)
        self.pictures = Pictures(database, self.reading)
        self._lock = RLock()
        self.records = Records()
        self._rows: Rows = {}
        self._world: World | None = None
        self._version: object = None
        self._revision = 0

    @classmethod
    def create(cls, path: Path, world: World) -> "CampaignFile":
        records = Records()
        file = cls(Database.create(path, records.encode(world)))
        file.records = records
        return file

    @classmethod
    def open(cls, path: Path) -> "CampaignFile":
        file = cls(Database.open(path))
        try:
            with file.reading():
                return file
        except BaseException:
            file.close()
            raise

    def close(self) -> None:
        with self._lock:
            self.database.close()

    @contextmanager
    def reading(self) -> Iterator[World]:
        with self._lock, self.database.reading():
            yield self._current()

    @contextmanager
    def writing(self) -> Iterator[World]:
        """One transaction. If it fails, the state in memory is read afresh."""
        with self._lock:
            try:
                with self.database.writing():
                    yield self._current()
            except BaseException:
                self._world = None
                raise
            self._revision += 1

    @contextmanager
    def snapshot(self, needed: bool = True) -> Iterator[tuple["CampaignFile", World]]:
        """A private copy and its state. Slow reading is done there, so that no writer waits."""
        with self.reading() as world:
            if not needed:
                yield self, world
                return
            private = CampaignFile(self.database.snapshot())
            private.records, private.pictures = self.records.copy(), self.pictures
        with closing(private), private.reading() as world:
            yield private, world

    def back_up(self, target: Path) -> int:
        """Returns when the copied contents were last written.

        Play waits only while all but the pictures are copied, and then for one picture at a time.
        """
        with self._lock:
            snapshot = self.database.snapshot()
        with closing(snapshot):
            snapshot.back_up(target)
        with closing(Database(target)) as copy, copy.writing():
            Pictures(copy, copy.reading).add(self.pictures.each())
        return snapshot.modified

    def modified(self) -> int:
        with self.reading():
            return self.database.modified

    def revision(self) -> int:
        """Moves whenever anyone has written. It means nothing outside this process."""
        with self.reading():
            return self._revision

    def _current(self) -> World:
        version = self.database.version()
        if version != self._version:
            self._version, self._world = version, None
            self._revision += 1
        if self._world is None:
            self._rows = dict(self.database.sql.execute("SELECT key, value FROM record"))
            self._world = self.records.decode(self._rows)
        return self._world

    def save(self, world: World) -> Changes:
        """Make this the state, and return what that changed."""
        self._world = world
        changes = self._store(self.records.encode(world))
        check_readable(changes)
        return changes

    def copy(self) -> World:
        """Of the saved state, to try something on."""
        return self.records.decode(self._rows)

    def check(self, world: World) -> None:
        """Refuse now whatever `save` would."""
        check_readable(difference(self._rows, self.records.encode(world)))

    def _store(self, rows: Rows, among: Iterable[str] | None = None) -> Changes:
        changes = difference(self._rows, rows, among)
        for key, (_, text) in changes.items():
            if text is None:
                self.database.sql.execute("DELETE FROM record WHERE key = ?", (key,))
            else:
                self.database.sql.execute("REPLACE INTO record VALUES (?, ?)", (key, text))
        self._rows = rows
        return changes

    def apply(self, changes: Changes) -> None:
        self._store(patched(self._rows, changes, forward=True))
        self._world = None

    def before(self, entry: int) -> World:
        """A copy of the state as it was when that entry began, with today's preferences."""
        rows = self._rows
        for each in self.journal.back_to(entry):
            rows = carried(rows, self.journal.changes(each), forward=False)
        world = self.records.decode(rows)
        world.deck.proposals = valid_proposals(world)
        return world

    def undo(self, entries: list[Entry]) -> None:
        self._replay(entries, forward=False)
        batch = self.database.count("undo")
        for entry in entries:
            self.journal.mark(entry, batch)
            self.logbook.take_back(entry)
        self.settle_log(entries[-1])

    def redo(self, entries: list[Entry]) -> None:
        self._replay(entries, forward=True)
        for entry in entries:
            self.journal.mark(entry, STANDING)
            self.logbook.restore(entry)
        self.settle_log(entries[0])

    def settle_log(self, earliest: Entry) -> None:
        self.logbook.settle(earliest, self._current().clock.seconds)

    def _replay(self, entries: list[Entry], *, forward: bool) -> None:
        world, rows, touched = self._current(), self._rows, set()
        for entry in entries:
            changes, was = self.journal.changes(entry), rows
            rows = carried(rows, changes, forward=forward)
            if changes.keys() & {"chart", "crew"}:
                rows = self._with_valid_proposals(rows)
            # The way back then restores a preference that went with its sailor or its chart.
            touched.update(keys := {"deck", *changes})
            made = difference(was, rows, keys) if forward else difference(rows, was, keys)
            if made != changes:
                self.journal.amend(entry, made)
        self._world = self.records.decode_changes(world, rows, self._store(rows, touched))

    def _with_valid_proposals(self, rows: Rows) -> Rows:
        world = self.records.decode(rows)
        if (valid := valid_proposals(world)) == world.deck.proposals:
            return rows
        world.deck.proposals = valid
        return rows | {"deck": self.records.encode(world)["deck"]}
