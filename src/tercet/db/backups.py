"""The automatic backups of a database: their folder, their names, and which are kept."""

import logging
import os
import re
import shlex
import shutil
import subprocess
import sys
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from sqlalchemy import make_url

from tercet.db import damage
from tercet.db.backup import STAMP, knows_a_player, write_checked_copy
from tercet.db.database import (
    BACKING_UP,
    default_location,
    is_postgresql,
    naming_the_database,
    one_process_at_a_time,
    opened,
    outdated_revision,
    real_file,
    require_writable,
    transaction,
    without_password,
)
from tercet.db.errors import Damaged, StoreError

DAILY = "daily"
_UPGRADES_KEPT = 3
_LEFT_FREE_FOR_PLAY_BYTES = 20 * 2**20

_log = logging.getLogger(__name__)


class Backup(NamedTuple):
    made: datetime
    kind: str
    file: Path


class Backups:
    """A file has a backup's name only once it is whole and checked."""

    def __init__(self, location: str, folder: Path | None = None) -> None:
        self.location = location
        self.file = None if is_postgresql(location) else real_file(location)
        self.database = str(self.file or without_password(location))
        """As a message names it."""
        # PostgreSQL's are named and placed as if it were a file in the data folder.
        path = self.file or default_location().with_name(_name_of_postgresql(location))
        self._name, self._usual_folder = path.name, path.parent / "backups"
        self._disk_note = Path(f"{path}.backup-disk")
        chosen = folder or os.environ.get("TERCET_BACKUP_FOLDER")
        self.folder = Path(chosen or self._usual_folder).expanduser().absolute()

    def database_is_empty(self) -> bool:
        if self.file:
            return damage.is_empty(self.file)
        with opened(self.location, migrate=False) as engine, transaction(engine) as connection:
            return not knows_a_player(connection)

    def require_mounted(self) -> None:
        """A disk that is not mounted leaves an empty folder in its place, or none."""
        if self.folder == self._usual_folder:
            return
        if self._disk_note.exists():
            disk = Path(os.fsdecode(self._disk_note.read_bytes()))
            if self.folder.resolve().is_relative_to(disk) and not os.path.ismount(disk):
                raise StoreError(
                    f"no disk is mounted at {disk}, where earlier backups went. "
                    f"Mount it or, if it is gone for good, delete {self._disk_note}"
                )
        above = self.folder.parent
        in_use = above.is_dir() and (os.path.ismount(above) or any(above.iterdir()))
        if not (self.folder.is_dir() or in_use):
            raise StoreError("there is no such folder. Mount its disk, or make the folder")

    def newest_first(self) -> list[Backup]:
        name = re.escape(self._name)
        pattern = re.compile(rf"{name}-(\d{{4}}-\d\d-\d\d-\d{{6}})-({DAILY}|schema-\w+)\.db")
        files = self.folder.iterdir() if self.folder.is_dir() else ()
        matches = ((pattern.fullmatch(file.name), file) for file in files)
        found = (Backup(datetime.strptime(m[1], STAMP), m[2], file) for m, file in matches if m)
        return sorted(found, reverse=True)

    def newest_good(self) -> Path | None:
        """Checked again now, since a disk that harmed the database may have harmed these."""
        for backup in self.newest_first():
            with suppress(StoreError):
                damage.examine(backup.file)
                return backup.file
        return None

    def make_daily(self, now: datetime, days_kept: int) -> Path:
        new = self._make(now, DAILY)
        older = [each for each in self.newest_first() if each.kind == DAILY and each != new]
        last_of_each_day = {each.made.date(): each for each in reversed(older)}
        last_of_each_day.pop(now.date(), None)
        kept = sorted(last_of_each_day.values(), reverse=True)[: days_kept - 1]
        # A database that has lost most of its games must not push out every copy of them.
        largest = max(older, key=_size, default=new)
        if _size(largest) > 2 * _size(new):
            kept.append(largest)
        _delete(set(older) - set(kept))
        return new.file

    def make_before_upgrade(self, now: datetime, revision: str) -> Path:
        """One for each schema, so that an upgrade that fails again and again pushes out none."""
        new = self._make(now, f"schema-{revision}")
        older = [each for each in self.newest_first() if each.kind != DAILY and each != new]
        kept = [each for each in older if each.kind != new.kind][: _UPGRADES_KEPT - 1]
        _delete(set(older) - set(kept))
        return new.file

    def how_to_recover(self) -> str:
        """The end of a message. The command comes last, where it is easily copied."""
        if (good := self.newest_good()) is None:
            return (
                f"There is no good backup in {self.folder}. If you have one elsewhere, give it to "
                "`tercet restore`. To start afresh, move the database and its backups away."
            )
        words = [*_this_program(), "restore", str(good), "--db", self.database]
        command = subprocess.list2cmdline(words) if sys.platform == "win32" else shlex.join(words)
        return f"To go back to the newest good backup, with Tercet stopped, run: {command}"

    def _make(self, now: datetime, kind: str) -> Backup:
        self.require_mounted()
        self.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        self._note_disk()
        file = self.folder / f"{self._name}-{now:{STAMP}}-{kind}.db"
        unfinished = f".{self._name}-unfinished-"
        for left_by_a_stop in self.folder.iterdir():
            if left_by_a_stop.name.startswith(unfinished):
                shutil.rmtree(left_by_a_stop)
        needed = self._expected_bytes() + _LEFT_FREE_FOR_PLAY_BYTES
        if shutil.disk_usage(self.folder).free < needed:
            raise StoreError(f"the disk has less than the {needed // 2**20} MB free that it needs")
        if kind != DAILY:
            _log.info("Backing up before an upgrade. Tercet starts when that is done")
        write_checked_copy(self.location, file, draft_prefix=unfinished)
        return Backup(now.replace(microsecond=0), kind, file)

    def _note_disk(self) -> None:
        """Kept apart from the backups, to be read when their disk is away."""
        folder = self.folder.resolve()
        disk = next(filter(os.path.ismount, (folder, *folder.parents)))
        if not self._disk_note.is_relative_to(disk):
            self._disk_note.parent.mkdir(parents=True, exist_ok=True)
            self._disk_note.touch(mode=0o600)
            self._disk_note.write_bytes(os.fsencode(disk))

    def _expected_bytes(self) -> int:
        if self.file is None:
            return max(map(_size, self.newest_first()), default=0)
        parts = (self.file, damage.log_of(self.file))
        return sum(part.stat().st_size for part in parts if part.exists())


def _name_of_postgresql(location: str) -> str:
    url = make_url(location)
    parts = ("postgresql", url.host or url.query.get("host"), url.port, url.database)
    return re.sub(r"[^\w.-]", "_", "-".join(str(part) for part in parts if part))


def check(location: str) -> None:
    """Raises `StoreError` with the cause. It reads the whole of an SQLite file."""
    if not is_postgresql(location):
        with naming_the_database(location):
            damage.examine(real_file(location))
    with opened(location, migrate=False):
        pass


def _this_program() -> list[str]:
    """`bin/play` starts a Tercet that is not on the PATH."""
    return ["tercet"] if shutil.which("tercet") else [sys.executable, "-m", "tercet"]


def _size(backup: Backup) -> int:
    return backup.file.stat().st_size


def _delete(backups: set[Backup]) -> None:
    for backup in backups:
        backup.file.unlink()


def require_unharmed(backups: Backups) -> None:
    """Takes no longer for a large database, unless it is harmed."""
    if (database := backups.file) is None:
        return
    with naming_the_database(str(database)):
        require_writable(database)
        try:
            if not damage.is_empty(database):
                damage.glance_at(database)
                return
            if not backups.newest_first():
                return
            harm = (
                f"it is {'empty' if database.exists() else 'missing'}, though it has backups. "
                f"If you meant to start afresh, move them out of {backups.folder}"
            )
        except Damaged as error:
            harm = str(error)
    raise Damaged(f"Cannot use the database {database}: {harm}. {backups.how_to_recover()}")


def back_up_if_outdated(backups: Backups) -> None:
    """On PostgreSQL, a process that starts meanwhile waits here, and so migrates nothing yet."""
    if backups.database_is_empty() or not outdated_revision(backups.location):
        return
    with one_process_at_a_time(backups.location, BACKING_UP):
        if revision := outdated_revision(backups.location):
            _back_up_before_upgrade(backups, revision)


def _back_up_before_upgrade(backups: Backups, revision: str) -> None:
    database = backups.database
    try:
        file = backups.make_before_upgrade(datetime.now(), revision)
    except Damaged as error:
        advice = backups.how_to_recover()
        raise Damaged(f"Cannot use the database {database}: {error}. {advice}") from error
    except (StoreError, OSError) as error:
        raise StoreError(
            f"The database {database} needs upgrading, and was left as it is because it could not "
            f"first be backed up in {backups.folder}: {error}. Make room there, or choose another "
            "place with --backup-folder, or go without backups with --backups 0."
        ) from error
    _log.info("Backed up to %s", file)
