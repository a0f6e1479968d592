"""A backup is an SQLite file, whichever database it came from, and can go back into either."""

import os
import shutil
import sqlite3
import sys
from collections.abc import Callable, Collection, Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from datetime import datetime
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from sqlalchemy import (
    JSON,
    Connection,
    MetaData,
    Table,
    Text,
    cast,
    column,
    inspect,
    literal,
    select,
    table,
)

from tercet.db import damage
from tercet.db.database import (
    SQLITE_SUFFIXES,
    default_location,
    for_writing,
    is_postgresql,
    migrate_to,
    naming_the_database,
    opened,
    real_file,
    revision_of,
    sole_use_of,
    transaction,
    without_password,
)
from tercet.db.errors import Damaged, StoreError
from tercet.db.news import anyone_listens

STAMP = "%Y-%m-%d-%H%M%S"
_ROWS_AT_ONCE = 2000


def back_up(location: str, file: Path) -> None:
    """One moment of a database that may be in use."""
    if file.exists():
        raise StoreError(f"{file} exists already, and a backup never overwrites.")
    try:
        write_checked_copy(location, file)
    except OSError as error:
        raise StoreError(f"Cannot write {file}: {error.strerror}.") from error
    except StoreError as error:
        cause = str(error).rstrip(".")
        raise type(error)(f"Cannot back up {without_password(location)}: {cause}.") from error


def write_checked_copy(location: str, file: Path, draft_prefix: str | None = None) -> None:
    """The file appears whole or not at all."""
    with _draft_in(file.parent, draft_prefix) as draft:
        if is_postgresql(location):
            _copy_postgresql(location, draft)
        else:
            _copy_file(real_file(location), draft)
        _flush(draft)
        draft.replace(file)


class Replaced(NamedTuple):
    """A migrated copy of the database that a restore replaces."""

    connection: Connection
    changed_at: float


def restore(
    file: Path,
    location: str,
    *,
    replace: bool = False,
    amend: Callable[[Connection, Replaced | None], None] = lambda restored, replaced: None,
    needed: Collection[Table] = (),
) -> Path | None:
    """An older backup is migrated on the way. Returns where the replaced database is now.

    `amend` can change what is restored. It gets the replaced database if the `needed` tables of
    that are sound.
    """

    @contextmanager
    def amended_copy(folder: Path | None, present: Path | None) -> Iterator[Path]:
        with _migrated_copy(file, folder) as copy:
            with (
                _read_if_possible(present, needed) as replaced,
                opened(str(copy)) as engine,
                transaction(for_writing(engine)) as restored,
            ):
                amend(restored, replaced)
            yield copy

    try:
        with naming_the_database(str(file)):
            damage.glance_at(file)
        if is_postgresql(location):
            kept = _set_postgresql_aside(location, even_if_used=replace)
            with amended_copy(None, kept) as copy:
                _fill_postgresql(copy, location)
            return kept
        database = real_file(location)
        with sole_use_of(location):
            if not replace and _is_sound_and_used(database):
                raise _in_use(str(database))
            with amended_copy(database.parent, database) as copy:
                return _put_in_place(copy, database)
    except OSError as error:
        raise StoreError(f"Cannot restore {file}: {error}.") from error


def _in_use(name: str) -> StoreError:
    advice = "Restore into a new database, or add --replace to set this one aside."
    return StoreError(f"{name} is in use already. {advice}")


@contextmanager
def _read_if_possible(file: Path | None, needed: Collection[Table]) -> Iterator[Replaced | None]:
    """It reads a copy, so that a damaged file stays as it was found."""
    if file is None or not file.exists():
        yield None
        return
    with _draft_in(file.parent) as copy, ExitStack() as reading:
        parts = {file: copy, damage.log_of(file): damage.log_of(copy)}
        written = [part for part in parts if part.exists() and part.stat().st_size]
        for part in written:
            shutil.copyfile(part, parts[part])
        replaced = None
        with suppress(StoreError, ValueError):  # A migration may meet JSON that is damaged.
            if file in written:
                engine = reading.enter_context(opened(str(copy)))
                damage.examine_tables(copy, [each.name for each in needed])
                changed_at = max(part.stat().st_mtime for part in written)
                replaced = Replaced(reading.enter_context(engine.connect()), changed_at)
        yield replaced


def _set_postgresql_aside(location: str, *, even_if_used: bool) -> Path | None:
    """As a backup in the data folder."""
    name = without_password(location)
    with opened(location, migrate=False) as engine, transaction(engine) as connection:
        if anyone_listens(connection):
            raise StoreError(f"{name} is in use already, by another Tercet. Stop that one first.")
        if not knows_a_player(connection):
            return None
    if not even_if_used:
        raise _in_use(name)
    kept = default_location().with_name(f"postgresql-replaced-{datetime.now():{STAMP}}.db")
    kept.parent.mkdir(parents=True, exist_ok=True)
    back_up(location, kept)
    return kept


def _fill_postgresql(copy: Path, location: str) -> None:
    with (
        opened(str(copy)) as source,
        transaction(source) as reading,
        opened(location) as target,
        transaction(for_writing(target)) as writing,
    ):
        _replace_rows(reading, writing)


def _put_in_place(copy: Path, database: Path) -> Path | None:
    _flush(copy)
    if sys.platform != "win32" and os.geteuid() == 0:
        owner = database.parent.stat()  # After `sudo`, the service must still be able to write.
        os.chown(copy, owner.st_uid, owner.st_gid)
    kept = _set_aside(database)
    copy.rename(database)
    return kept


def _is_sound_and_used(database: Path) -> bool:
    with naming_the_database(str(database)):
        try:
            if damage.is_empty(database):
                return False
            damage.examine(database)
        except Damaged:
            return False
    return True


def _set_aside(database: Path) -> Path | None:
    """With its log, which SQLite would otherwise play into the restored file."""
    parts = [part for end in ("", *SQLITE_SUFFIXES) if (part := Path(f"{database}{end}")).exists()]
    if not parts:
        return None
    folder = Path(f"{database}-replaced-{datetime.now():{STAMP}}")
    folder.mkdir(mode=0o700)
    for part in parts:
        part.rename(folder / part.name)
    return folder


@contextmanager
def _migrated_copy(file: Path, folder: Path | None) -> Iterator[Path]:
    with opened(str(file), migrate=False) as original, transaction(original) as connection:
        if not original.dialect.has_table(connection, "players"):
            raise StoreError(f"{file} is not a backup of Tercet.")
    with _draft_in(folder) as copy:
        with naming_the_database(str(file)):
            _copy_file(file, copy)
        with opened(str(copy)):
            pass
        yield copy


@contextmanager
def _draft_in(folder: Path | None, prefix: str | None = None) -> Iterator[Path]:
    """Only its owner can read it: a database holds addresses, messages and keys."""
    with TemporaryDirectory(dir=folder, prefix=prefix) as near:
        draft = Path(near) / "draft.db"
        draft.touch(mode=0o600)
        yield draft


def _flush(file: Path) -> None:
    with file.open("rb+") as written:
        os.fsync(written.fileno())


def _copy_file(source: Path, copy: Path) -> None:
    # Copying builds the indexes anew, which would hide the loss of rows.
    damage.examine(source)
    with damage.sqlite_errors(), closing(sqlite3.connect(source)) as connection:
        connection.execute("VACUUM INTO ?", [str(copy)])
    _examine_copy(copy)


def _examine_copy(copy: Path) -> None:
    try:
        damage.examine(copy)
    except Damaged as error:
        raise StoreError("the copy came out damaged, so its disk may be failing") from error


def _copy_postgresql(location: str, copy: Path) -> None:
    """In the schema that it has, so that the release that made it can open the copy."""
    with (
        opened(location, migrate=False) as source,
        transaction(source.execution_options(isolation_level="REPEATABLE READ")) as reading,
        opened(str(copy), migrate=False) as target,
    ):
        if (revision := revision_of(reading)) is None:
            raise StoreError("Tercet has never been started on it")
        migrate_to(revision, target)
        with transaction(for_writing(target)) as writing:
            _replace_rows(reading, writing)
    _examine_copy(copy)


def _replace_rows(reading: Connection, writing: Connection) -> None:
    """Of every table that both have. A PostgreSQL database may hold another program's too."""
    schema = MetaData()
    ours = set(inspect(writing).get_table_names())
    schema.reflect(reading, only=lambda name, _: name in ours)
    for each in reversed(schema.sorted_tables):
        writing.execute(each.delete())
    for each in schema.sorted_tables:
        # JSON goes as its text: parsing it is slow, and would confuse NULL with null.
        values = [cast(c, Text) if isinstance(c.type, JSON) else c for c in each.columns]
        names = each.columns.keys()
        insert = table(each.name, *map(column, names)).insert()
        rows = reading.execute(select(*values).execution_options(yield_per=_ROWS_AT_ONCE))
        for some in rows.partitions():
            writing.execute(insert, [dict(zip(names, row, strict=True)) for row in some])


def knows_a_player(connection: Connection) -> bool:
    anyone = select(literal(1)).select_from(table("players")).limit(1)
    return inspect(connection).has_table("players") and connection.scalar(anyone) is not None
