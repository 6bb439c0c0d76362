"""A campaign file with its state in memory, kept in step with whoever else writes to it."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from threading import RLock

from eightbells.store.database import Database
from eightbells.store.journal import STANDING, Entry, Journal
from eightbells.store.logbook import Logbook
from eightbells.store.records import Changes, Records, Rows, check_readable, difference, patched
from eightbells.world.state import World


class CampaignFile:
    def __init__(self, database: Database) -> None:
        self.database = database
        self.journal = Journal(database.sql)
        self.logbook = Logbook(database.sql)
        self._lock = RLock()
        self._records = Records()
        self._rows: Rows = {}
        self._world: World | None = None
        self._data_version = 0
        self._revision = 0

    @classmethod
    def create(cls, path: Path, world: World) -> "CampaignFile":
        return cls(Database.create(path, Records().encode(world)))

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

    def revision(self) -> int:
        """Moves whenever anyone has written. It means nothing outside this process."""
        with self.reading():
            return self._revision

    def _current(self) -> World:
        version = self.database.pragma("data_version")
        if version != self._data_version:
            self._data_version, self._world = version, None
            self._revision += 1
        if self._world is None:
            self._rows = dict(self.database.sql.execute("SELECT key, value FROM record"))
            self._world = self._records.decode(self._rows)
        return self._world

    def save(self, world: World) -> Changes:
        """Make this the state, and return what that changed."""
        self._world = world
        changes = self._store(self._records.encode(world))
        check_readable(changes)
        return changes

    def copy(self) -> World:
        """Of the saved state, to try something on."""
        return self._records.decode(self._rows)

    def check(self, world: World) -> None:
        """Refuse now whatever `save` would."""
        check_readable(difference(self._rows, self._records.encode(world)))

    def _store(self, rows: Rows) -> Changes:
        changes = difference(self._rows, rows)
        for key, (_, text) in changes.items():
            if text is None:
                self.database.sql.execute("DELETE FROM record WHERE key = ?", (key,))
            else:
                self.database.sql.execute("REPLACE INTO record VALUES (?, ?)", (key, text))
        self._rows = rows
        return changes

    def _through(self, entries: list[Entry], *, forward: bool) -> Rows:
        rows = self._rows
        for entry in entries:
            rows = patched(rows, self.journal.changes(entry), forward=forward)
        return rows

    def before(self, entry: int) -> World:
        """A copy of the state as it was when that entry began."""
        entries = list(self.journal.back_to(entry))
        return self._records.decode(self._through(entries, forward=False))

    def undo(self, entries: list[Entry]) -> None:
        self._store(self._through(entries, forward=False))
        batch = self.database.count("undo")
        for entry in entries:
            self.journal.mark(entry, batch)
            self.logbook.take_back(entry)
        self._world = None

    def redo(self, entries: list[Entry]) -> None:
        self._store(self._through(entries, forward=True))
        for entry in entries:
            self.journal.mark(entry, STANDING)
            self.logbook.restore(entry)
        self._world = None
