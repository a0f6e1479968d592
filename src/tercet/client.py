"""Your own bot at a real table: `join(link, "Robin").play(bot)`."""

import json
import re
import secrets
import time
from contextlib import suppress
from dataclasses import dataclass
from random import Random
from typing import Any
from urllib.error import HTTPError
from urllib.request import Request, urlopen

from pydantic_core import to_json
from websockets.exceptions import InvalidStatus, WebSocketException
from websockets.sync.client import ClientConnection, connect

from tercet.games.engine.errors import IllegalMove, Malformed
from tercet.games.engine.game import Result
from tercet.games.registry.setup import stored
from tercet.library.game import Bot, think

__all__ = ["Client", "join"]

_LINK = re.compile(r"(?i)(?:(https?)://)?([^/\s]+(?:/[^/\s?#]+)*?)/t/([a-z0-9]+)/?(?:[?#].*)?")
_TRY_AGAIN = (429, 502, 503, 504)
_FIRST_RETRY, _LONGEST_RETRY = 0.25, 4.0


def join(link: str, name: str = "Bot", *, token: str | None = None) -> "Client":
    """Sits down at this link's table. With an earlier `token`, returns to its seat."""
    if not (parts := _LINK.fullmatch(link.strip())):
        raise Malformed(
            f"“{link}” is not a table's link, such as http://localhost:7381/t/CFH347.",
            code="not_a_link",
        )
    api = f"{(parts[1] or 'http').lower()}://{parts[2]}/api"
    invitation = link.strip().partition("#invite=")[2]
    newcomer = {"name": name} | ({"invitation": invitation} if invitation else {})
    token = token or _ask(f"{api}/players", newcomer)["token"]
    table = f"{api}/tables/{parts[3]}"
    if _ask(table, None, token)["you"] is None:
        _ask(f"{table}/seats", {}, token)
    return Client(table, token)


@dataclass(slots=True)
class _Plan:
    view: object
    message: dict[str, Any] | None
    due: float
    sent_before: bool = False
    unanswered: bool = False


class Client:
    """A seat at a table. `join` makes one."""

    def __init__(self, url: str, token: str) -> None:
        self.token = token
        self._url = url
        self._plan: _Plan | None = None
        self._rng = Random()

    def play(self, bot: Bot, *, patience: float = 300) -> Result:
        """Plays to the end. Raises `ConnectionError` after `patience` seconds with no server."""
        address, headers = f"ws{self._url[4:]}/live", {"Authorization": f"Bearer {self.token}"}
        pause, lost_at = _FIRST_RETRY, None
        while True:
            try:
                socket = connect(address, additional_headers=headers, compression=None)
            except (OSError, WebSocketException) as error:
                if (
                    isinstance(error, InvalidStatus)
                    and error.response.status_code not in _TRY_AGAIN
                ):
                    raise _refusal(error.response.status_code, bytes(error.response.body)) from None
                lost_at = lost_at or time.monotonic()
                if time.monotonic() - lost_at > patience:
                    raise ConnectionError(f"The server has not come back: {error}") from error
            else:
                pause, lost_at = _FIRST_RETRY, None
                with socket, suppress(WebSocketException):
                    return self._play_on(socket, bot)
            time.sleep(pause * self._rng.uniform(0.5, 1))
            pause = min(2 * pause, _LONGEST_RETRY)

    def _play_on(self, socket: ClientConnection, bot: Bot) -> Result:
        table = json.loads(socket.recv())["table"]
        if self._plan:
            self._plan.unanswered = False  # Its id makes it safe to send again.
        while table["status"] != "finished":
            plan = self._planned(table, bot)
            to_send = plan.message and not plan.unanswered and not table["paused"]
            try:
                frame = json.loads(
                    socket.recv(max(0, plan.due - time.monotonic()) if to_send else None)
                )
            except TimeoutError:
                socket.send(to_json(plan.message).decode())
                plan.sent_before = plan.unanswered = True
                continue
            if frame["type"] == "table":
                table = frame["table"]
            else:
                self._answered(plan, frame, table)
        return Result(**table["result"])

    def _planned(self, table: dict[str, Any], bot: Bot) -> _Plan:
        """A move that was sent stands until it is answered. Any other lasts as its view does."""
        if table["you"] is None:
            raise IllegalMove("This player no longer has a seat at the table.", code="not_seated")
        if self._plan and (self._plan.sent_before or self._plan.view == table["view"]):
            return self._plan
        move, seconds = think(bot, _view_of(table), self._rng) if table["view"] else (None, 0.0)
        message = {"id": secrets.token_hex(8), "move": move, "seq": table["seq"]}
        self._plan = _Plan(
            table["view"], None if move is None else message, time.monotonic() + seconds
        )
        return self._plan

    def _answered(self, plan: _Plan, frame: dict[str, Any], table: dict[str, Any]) -> None:
        status = frame.get("status")
        if status in _TRY_AGAIN:
            plan.unanswered, plan.due = False, time.monotonic() + 1
            return
        self._plan = None
        overtaken = status == 409 and (plan.view != table["view"] or table["paused"])
        if status and not overtaken:
            raise _refusal(status, json.dumps(frame).encode())


def _view_of(table: dict[str, Any]) -> Any:
    setup = stored(table["game"], table["options"])
    beside = {"seat": table["you"], "options": setup.options}
    # A newer server may send more fields.
    return setup.game.view_type.model_validate(table["view"] | beside, extra="ignore")


def _ask(url: str, body: object, token: str | None = None) -> Any:
    headers = {"Content-Type": "application/json"}
    headers |= {"Authorization": f"Bearer {token}"} if token else {}
    try:
        with urlopen(
            Request(url, None if body is None else to_json(body), headers), timeout=20
        ) as answer:
            return json.load(answer)
    except HTTPError as error:
        raise _refusal(error.code, error.read()) from None
    except OSError as error:
        raise ConnectionError(f"Cannot reach {url}: {error}") from error


def _refusal(status: int, body: bytes) -> Exception:
    problem: dict[str, Any] = {"detail": f"The server answered {status}."}
    with suppress(ValueError, TypeError):  # A proxy may answer with anything.
        problem |= json.loads(body)
    if status in _TRY_AGAIN:
        return ConnectionError(problem["detail"])
    kind = Malformed if status == 422 else IllegalMove
    return kind(problem["detail"], code=problem.get("code"), **problem.get("facts", {}))
