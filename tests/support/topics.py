"""A page's copy of the topics that it follows."""

import json
from contextlib import contextmanager
from functools import reduce
from operator import getitem

from tests.support.server import frame


class Copies:
    def __init__(self):
        self._values, self._shown = {}, {}

    def __getitem__(self, topic):
        """Its value or its refusal, or None before the first."""
        return self._shown.get(topic)

    def apply(self, updates):
        for update in updates:
            topic = update["topic"]
            for path, value in update.get("changes", ()):
                *steps, last = topic, *path
                reduce(getitem, steps, self._values)[last] = value
            value = update.get("refused") or self._values[topic]
            self._shown[topic] = value | update["own"] if update.get("own") else value


class Following(Copies):
    def __init__(self, socket):
        super().__init__()
        self.socket = socket

    def follow(self, *topics):
        self.socket.send(json.dumps({"type": "follow", "topics": topics}))

    def next(self):
        self.apply(updates := frame(self.socket, "topics")["updates"])
        return updates

    def until(self, topic, holds=lambda _: True):
        while self[topic] is None or not holds(self[topic]):
            self.next()
        return self[topic]


@contextmanager
def following(player, *topics, site=None):
    with player.news(site) as socket:
        page = Following(socket)
        page.follow(*topics)
        for topic in topics:
            page.until(topic)
        yield page
