"""Keeping pages current with what they follow, such as a club or the list of public tables.

A topic is named by the path of the route that gives the same content. When news says that it has
changed, it is read once, and worked out and encoded once for each audience, however many read it.
"""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Hashable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, ExitStack, contextmanager, nullcontext
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Literal

from pydantic import Field
from pydantic_core import to_json, to_jsonable_python

from tercet.clock import Clock
from tercet.db.errors import StoreError
from tercet.db.news import News
from tercet.games.engine.errors import Refusal
from tercet.games.engine.model import Json, Model
from tercet.http.problems import Problem, status_of
from tercet.refusals import NotFound

# Changes that come this close together are sent as one.
_GATHERING_SECONDS = 0.5
_RETRY_SECONDS = 2

Path = tuple[str | int, ...]

_log = logging.getLogger(__name__)


class NoSuchTopic(NotFound):
    """Only some routes can be followed."""

    code = "no_such_topic"

    def __init__(self) -> None:
        super().__init__("There is no such topic.")


class Refused(Problem):
    status: int


class TopicUpdate(Model):
    topic: str
    changes: list[tuple[Path, Any]] = Field(
        [], description="Each replaces the value at a path. The empty path is the whole."
    )
    own: Json = Field({}, description="The reader's own fields, to lay over the value.")
    refused: Refused | None = None


class TopicsFrame(Model):
    type: Literal["topics"] = "topics"
    updates: list[TopicUpdate]


@dataclass(frozen=True, slots=True)
class Share:
    """What one reader gets of a topic."""

    audience: Hashable
    """Readers with the same audience get the same `content`, which is called for only one."""
    content: Callable[[], Awaitable[object]]
    own: Json | None = None


Reading = Callable[[str], Share]
"""A topic as it was just read. Given a player's id, it gives their share or raises a refusal."""


@dataclass(frozen=True, slots=True)
class Topic:
    news: Sequence[str]
    """The news topics on which its changes are announced."""
    read: Callable[[], Awaitable[Reading]]
    while_following: AbstractContextManager[object] = field(default_factory=nullcontext)


class Topics:
    """Those that anyone follows in this process."""

    def __init__(self, news: News, clock: Clock) -> None:
        self._news, self._clock = news, clock
        self._feeds: dict[str, _Feed] = {}

    @contextmanager
    def following(self, name: str, topic: Topic, subscription: "_Subscription") -> Iterator[None]:
        if (feed := self._feeds.get(name)) is None:
            feed = self._feeds[name] = _Feed(topic, self._news, self._clock)
        feed.add(subscription)
        try:
            with topic.while_following:
                yield
        finally:
            feed.subscriptions.remove(subscription)
            if not feed.subscriptions:
                self._feeds.pop(name).task.cancel()


class Follower:
    """One connection's topics. `wake` is called when it has something new to send."""

    def __init__(self, topics: Topics, player_id: str, wake: Callable[[], None]) -> None:
        self._topics, self._player_id, self._wake = topics, player_id, wake
        self._subscriptions: dict[str, _Subscription] = {}

    @property
    def names(self) -> set[str]:
        return set(self._subscriptions)

    def follow(self, topics: Mapping[str, Topic | Refusal]) -> None:
        for name, topic in topics.items():
            subscription = self._subscriptions[name] = _Subscription(self._player_id, self._wake)
            if isinstance(topic, Refusal):
                subscription.show(_refused(topic))
            else:
                subscription.held.enter_context(self._topics.following(name, topic, subscription))

    def unfollow(self, *names: str) -> None:
        for name in names:
            self._subscriptions.pop(name).held.close()

    def close(self) -> None:
        self.unfollow(*self._subscriptions)

    @property
    def has_news(self) -> bool:
        return any(each.is_behind for each in self._subscriptions.values())

    def start_afresh(self) -> None:
        """An answer was lost, so the next has each topic whole."""
        for each in self._subscriptions.values():
            each.sent = None

    def take_frame(self) -> bytes:
        """A `TopicsFrame` with the newest of each topic, however many changes were not sent."""
        updates = [
            b'{"topic":%b,%b}' % (to_json(name), each.take_update())
            for name, each in self._subscriptions.items()
            if each.is_behind
        ]
        return b'{"type":"topics","updates":[%b]}' % b",".join(updates)


class _Edition:
    """One audience's content. It knows how it differs from the edition before."""

    def __init__(self, value: Any, earlier: "_Edition | None") -> None:
        self.value = value
        self.id, self.follows = object(), earlier.id if earlier else None
        self.changes = to_json(list(differences(earlier.value, value))) if earlier else b""

    @cached_property
    def whole(self) -> bytes:
        return to_json([((), self.value)])


_Shown = tuple[_Edition, Json] | Refused


class _Subscription:
    def __init__(self, player_id: str, wake: Callable[[], None]) -> None:
        self.player_id, self._wake = player_id, wake
        self.held = ExitStack()
        self.newest: _Shown | None = None
        self.sent: _Shown | None = None

    @property
    def is_behind(self) -> bool:
        return self.newest != self.sent

    def show(self, shown: _Shown) -> None:
        self.newest = shown
        if self.is_behind:
            self._wake()

    def take_update(self) -> bytes:
        earlier, self.sent = self.sent, self.newest
        if not isinstance(self.newest, tuple):
            return b'"refused":%b' % to_json(self.newest)
        edition, own = self.newest
        known = earlier[0].id if isinstance(earlier, tuple) else object()
        changes = {edition.id: b"[]", edition.follows: edition.changes}.get(known) or edition.whole
        return b'"changes":%b,"own":%b' % (changes, to_json(own))


class _Feed:
    """A topic and its readers. One task reads it, and hands out the shares."""

    def __init__(self, topic: Topic, news: News, clock: Clock) -> None:
        self.subscriptions: set[_Subscription] = set()
        self._topic, self._clock = topic, clock
        self._editions: dict[Hashable, _Edition] = {}
        self._changed = asyncio.Event()
        self.task = asyncio.create_task(self._run(news))

    def add(self, subscription: _Subscription) -> None:
        """It is read afresh, since the newcomer may have only just got the right to it."""
        self.subscriptions.add(subscription)
        self._changed.set()

    def hear(self, message: object) -> None:
        self._changed.set()

    def may_have_missed(self) -> None:
        self._changed.set()

    async def _run(self, news: News) -> None:
        with ExitStack() as listening:
            for each in self._topic.news:
                listening.enter_context(news.listening(each, self))
            while await self._changed.wait():
                self._changed.clear()
                try:
                    await self._hand_out(list(self.subscriptions))
                    await self._clock.sleep(_GATHERING_SECONDS)
                except Exception as error:
                    if not isinstance(error, StoreError):
                        _log.exception("A topic could not be read")
                    self._changed.set()
                    await self._clock.sleep(_RETRY_SECONDS)

    async def _hand_out(self, subscriptions: Sequence[_Subscription]) -> None:
        try:
            reading = await self._topic.read()
        except Refusal as refusal:
            for each in subscriptions:
                each.show(_refused(refusal))
            return
        editions: dict[Hashable, _Edition] = {}
        for each in subscriptions:
            try:
                share = reading(each.player_id)
                if share.audience not in editions:
                    editions[share.audience] = await self._edition_for(share)
                each.show((editions[share.audience], share.own or {}))
            except Refusal as refusal:
                each.show(_refused(refusal))
        self._editions = editions

    async def _edition_for(self, share: Share) -> _Edition:
        value, earlier = (
            to_jsonable_python(await share.content()),
            self._editions.get(share.audience),
        )
        return earlier if earlier and earlier.value == value else _Edition(value, earlier)


def differences(old: Any, new: Any, path: Path = ()) -> Iterator[tuple[Path, Any]]:
    """The smallest parts to replace. A list whose length has changed is replaced whole."""
    if old == new:
        return
    if isinstance(old, dict) and isinstance(new, dict) and old.keys() == new.keys():
        for key in new:
            yield from differences(old[key], new[key], (*path, key))
    elif isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        for index, pair in enumerate(zip(old, new, strict=True)):
            yield from differences(*pair, (*path, index))
    else:
        yield path, new


def _refused(refusal: Refusal) -> Refused:
    return Refused(
        status=status_of(refusal), detail=str(refusal), code=refusal.code, facts=refusal.facts
    )
