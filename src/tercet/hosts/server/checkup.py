"""What `tercet doctor` looks at. It changes nothing."""

import shutil
from collections.abc import Iterator
from datetime import datetime, timedelta
from pathlib import Path
from typing import Literal, NamedTuple
from urllib.parse import urlsplit

import requests
from websockets.exceptions import WebSocketException
from websockets.sync.client import connect

from tercet.db import backups
from tercet.db.backups import Backups
from tercet.db.database import opened, require_writable, transaction
from tercet.db.errors import StoreError
from tercet.hosts.server import resources
from tercet.http.proxies import PAGE_HEADER
from tercet.moderation import protections

_MB = 2**20
_LEAST_FREE_BYTES = 200 * _MB
_STALE_AFTER = timedelta(days=2)
_PATIENCE_SECONDS = 10


class Finding(NamedTuple):
    verdict: Literal["ok", "note", "mend"]
    subject: str
    text: str


def check_up(
    db: str, port: int, public_url: str | None, backup_folder: Path | None, *, backs_up: bool
) -> Iterator[Finding]:
    try:
        kept = Backups(db, backup_folder)
        if kept.file:
            yield (database := _sqlite_file(kept.file, kept))
            yield _disk(kept.file)
        else:
            backups.check(db)
            yield (database := Finding("ok", "Database", f"{kept.database} answers."))
        if database.verdict == "ok":
            yield _protections(db)
        yield _backups(kept) if backs_up else Finding("note", "Backups", "They are off.")
    except (StoreError, OSError) as error:
        yield Finding("mend", "Database", str(error))
    yield _open_files()
    yield from _reached("Server", f"http://127.0.0.1:{port}", "Start it, or give its --port.")
    if public_url is None:
        text = "There is none. For friends far away, see docs/hosting/lasting-address.md."
        yield Finding("note", "Public address", text)
    else:
        advice = "Check that the tunnel or proxy runs, and passes requests to Tercet's port."
        yield from _reached("Public address", public_url, advice)


def _sqlite_file(file: Path, kept: Backups) -> Finding:
    if not (file.exists() or kept.newest_first()):
        return Finding("mend", "Database", f"{file} is not there. Start Tercet, or give its --db.")
    try:
        require_writable(file)
    except StoreError as error:
        return Finding("mend", "Database", f"Cannot write to {file}: {error}.")
    try:
        backups.check(str(file))
    except StoreError as error:
        return Finding("mend", "Database", f"{error} {kept.how_to_recover()}")
    return Finding("ok", "Database", f"{file} is sound ({file.stat().st_size / _MB:.1f} MB).")


def _protections(db: str) -> Finding:
    with opened(db, migrate=False) as engine, transaction(engine) as connection:
        sentences = protections.in_force(connection).in_words()
    if sentences:
        return Finding("ok", "Protection", " ".join(sentences))
    return Finding("note", "Protection", protections.NONE_IN_WORDS)


def _disk(file: Path) -> Finding:
    free = shutil.disk_usage(next(filter(Path.exists, file.parents))).free
    # A backup takes as much again.
    wanted = _LEAST_FREE_BYTES + (file.stat().st_size if file.exists() else 0)
    if free < wanted:
        advice = f"Make {wanted // _MB:,} MB free, since a full disk stops every game."
        return Finding("mend", "Disk", f"Only {free // _MB:,} MB is free. {advice}")
    return Finding("ok", "Disk", f"{free // _MB:,} MB is free.")


def _backups(kept: Backups) -> Finding:
    try:
        kept.require_mounted()
    except StoreError as error:
        return Finding("mend", "Backups", f"Cannot keep them in {kept.folder}: {error}.")
    if not (made := kept.newest_first()):
        text = f"There is none yet in {kept.folder}. A server makes one each day that it is used."
        return Finding("note", "Backups", text)
    newest, now = made[0], "Make one now with tercet backup FILE"
    if kept.newest_good() != newest.file:
        return Finding("mend", "Backups", f"{newest.file} is damaged. {now}, on another disk.")
    file = kept.file
    changed = datetime.fromtimestamp(file.stat().st_mtime) if file and file.exists() else None
    if (changed or datetime.now()) - newest.made > _STALE_AFTER:
        text = f"The newest is from {newest.made:%Y-%m-%d}. {now}, and look in the log for why."
        return Finding("mend", "Backups", text)
    text = f"{len(made)} in {kept.folder}. The newest, from {newest.made:%Y-%m-%d %H:%M}, is good."
    return Finding("ok", "Backups", text)


def _open_files() -> Finding:
    if (limit := resources.raise_limit()) is None:
        return Finding("ok", "Open files", "There is no limit.")
    if limit < resources.ENOUGH:
        text = f"Only {limit} may be open, too few for a class. {resources.HOW_TO_RAISE}"
        return Finding("mend", "Open files", text)
    return Finding("ok", "Open files", f"{limit:,} may be open, for a server started as this was.")


def _reached(subject: str, url: str, advice: str) -> Iterator[Finding]:
    """It asks as a page at that address would, so that the server can name a proxy's mistakes."""
    origin = "{0.scheme}://{0.netloc}".format(urlsplit(url))
    try:
        with requests.Session() as direct:
            direct.trust_env = False
            headers = {"Origin": origin, PAGE_HEADER: url}
            answer = direct.get(f"{url}/healthz", headers=headers, timeout=_PATIENCE_SECONDS)
        said = dict(answer.json())
    except requests.exceptions.SSLError:
        yield Finding("mend", subject, f"{url} has no valid certificate. Browsers will refuse it.")
    except (ValueError, TypeError):
        yield Finding("mend", subject, f"Something other than Tercet answers at {url}. {advice}")
    except requests.RequestException:
        yield Finding("mend", subject, f"Nothing answers at {url}. {advice}")
    else:
        if said.get("status") != "ok":
            yield Finding("mend", subject, f"{url} says: {said.get('detail', answer.reason)}")
            return
        yield Finding("ok", subject, f"Tercet answers at {url}.")
        yield from (Finding("mend", "Proxy", each) for each in said.get("advice", ()))
        yield _sockets(url)


def _sockets(url: str) -> Finding:
    address = f"ws{url.removeprefix('http')}/healthz"
    try:
        with connect(address, proxy=None, open_timeout=_PATIENCE_SECONDS) as socket:
            socket.recv(_PATIENCE_SECONDS)
    except (OSError, WebSocketException):
        text = (
            f"They do not get through {url}, so play falls back to plain HTTP and races are less "
            "fair. Make the proxy pass the Upgrade and Connection headers: see "
            "docs/hosting/proxies.md."
        )
        return Finding("mend", "WebSockets", text)
    return Finding("ok", "WebSockets", f"They get through {url}.")
