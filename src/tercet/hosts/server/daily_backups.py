"""Backs the database up on each day that it is served."""

import logging
import threading
from datetime import datetime, timedelta

from tercet.db import damage
from tercet.db.backups import DAILY, Backups
from tercet.db.database import BACKING_UP, one_process_at_a_time
from tercet.db.errors import Damaged, StoreError

_FIRST_LOOK_SECONDS, _LOOK_SECONDS, _RETRY_SECONDS = 5, 60, 3600
# A laptop's games would otherwise wait for their backup until the next evening that it serves.
_RENEWED_AFTER, _RENEWED_UP_TO_BYTES = timedelta(hours=1), 100 * 2**20

_log = logging.getLogger(__name__)


class DailyBackups:
    """On a thread of its own, which stopping does not wait for."""

    def __init__(self, backups: Backups, days_kept: int) -> None:
        self._backups, self._days_kept = backups, days_kept
        self._stopped = threading.Event()

    def start(self) -> None:
        threading.Thread(target=self._run, name="tercet-backups", daemon=True).start()

    def stop(self) -> None:
        self._stopped.set()

    def back_up_if_due(self, now: datetime) -> bool:
        """False after a failure, which is logged."""
        backups = self._backups
        try:
            if not self._is_due(now):
                return True
            with one_process_at_a_time(backups.location, BACKING_UP):
                if backups.database_is_empty():
                    if backups.file and (backups.newest_first() or not backups.file.exists()):
                        raise Damaged("it is missing or empty")
                elif self._is_due(now):  # Another process may just have made it.
                    _log.info("Backed up to %s", backups.make_daily(now, self._days_kept))
        except Damaged as error:
            advice = backups.how_to_recover()
            _log.error("Cannot back up the database %s: %s. %s", backups.database, error, advice)
        except (StoreError, OSError) as error:
            _log.warning(
                "Cannot back up the database in %s: %s. Make room there, or choose another place "
                "with --backup-folder. Older backups are kept, and the next try is in an hour.",
                backups.folder,
                error,
            )
        else:
            return True
        return False

    def _run(self) -> None:
        seconds = _FIRST_LOOK_SECONDS
        while not self._stopped.wait(seconds):
            seconds = _LOOK_SECONDS if self.back_up_if_due(datetime.now()) else _RETRY_SECONDS

    def _is_due(self, now: datetime) -> bool:
        daily = (each for each in self._backups.newest_first() if each.kind == DAILY)
        todays = next((each for each in daily if each.made.date() == now.date()), None)
        if todays is None:
            return True
        if (database := self._backups.file) is None:
            return False
        parts = [part.stat() for part in (database, damage.log_of(database)) if part.exists()]
        return (
            now - todays.made >= _RENEWED_AFTER
            and any(part.st_mtime > todays.made.timestamp() for part in parts)
            and sum(part.st_size for part in parts) <= _RENEWED_UP_TO_BYTES
        )
