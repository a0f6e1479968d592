"""The process's memory and open files.

A full garbage collection stops every table: for 0.2 s or more with 4,000 sockets open. Python
starts one whenever many objects have grown old, even if all were then freed. We start one only
when memory has really grown. Closed sockets and tables break their own cycles.

Every connection is an open file, and macOS starts a program with a limit of 256.
"""

import asyncio
import errno
import gc
import logging
import os
import sys
from contextlib import suppress

_YOUNG_OBJECTS = 500
_NEVER = 2**30
_GROWTH = 2
_GROWTH_CHECK_SECONDS = 10

ENOUGH = 1024
"""For a class or two. A browser opens up to seven connections as it arrives."""
HOW_TO_RAISE = (
    "Raise the hard limit (“ulimit -Hn” shows it): LimitNOFILE in a systemd unit, "
    "ulimits in a Compose file, or nofile in /etc/security/limits.conf."
)

# macOS calls its hard limit unlimited, yet may refuse more than OPEN_MAX, which is 10,240.
_WANTED = (65_536, 10_240)
_NEARLY_ALL = 0.9
_CHECK_SECONDS, _QUIET_SECONDS = 1, 600

_log = logging.getLogger(__name__)


def take_over_collection() -> None:
    gc.freeze()  # The libraries' objects live for good, so they need never be scanned.
    gc.set_threshold(_YOUNG_OBJECTS, 1, _NEVER)
    gc.enable()


async def collect_when_grown() -> None:
    kept = sys.getallocatedblocks()
    while True:
        await asyncio.sleep(_GROWTH_CHECK_SECONDS)
        if (blocks := sys.getallocatedblocks()) > _GROWTH * kept:
            gc.collect()
            kept = sys.getallocatedblocks()
        else:
            kept = min(kept, blocks)


def raise_limit() -> int | None:
    """Raises this process's limit as far as it may, and returns it. None if there is no limit."""
    if sys.platform == "win32":
        return None
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    if soft == resource.RLIM_INFINITY:
        return None
    for wanted in _WANTED:
        allowed = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
        if allowed > soft:
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (allowed, hard))
                return allowed
    return soft


async def warn_when_short(limit: int | None) -> None:
    """The event loop drops a connection that it has no file for, and says nothing."""
    if limit is None:
        return
    if limit < ENOUGH:
        _log.warning("Only %d files may be open, too few for a class. %s", limit, HOW_TO_RAISE)
    while True:
        await asyncio.sleep(_CHECK_SECONDS)
        if _nearly_all_open(limit):
            _log.warning(
                "Running out of open files (the limit is %d), so connections may be dropped. %s",
                limit,
                HOW_TO_RAISE,
            )
            await asyncio.sleep(_QUIET_SECONDS)


def _nearly_all_open(limit: int) -> bool:
    """A new file gets the lowest free number, so all below it are in use."""
    try:
        lowest_free = os.open(os.devnull, os.O_RDONLY)
    except OSError as error:
        return error.errno in (errno.EMFILE, errno.ENFILE)
    os.close(lowest_free)
    return lowest_free >= limit * _NEARLY_ALL
