"""Options that the server sets, and not the host."""

from collections.abc import Mapping
from typing import Any, Protocol

from tercet.games.engine.model import Model


class RematchOptions(Protocol):
    def rematch_options(self, options: Any, state: Any, /) -> Model:
        """The next game's options, with whatever the players agreed during this one."""


class KeptOptions(Protocol):
    def no_longer_possible(self, options: Mapping[str, Any], /) -> Mapping[str, Any]:
        """Stand-ins for any stored options that need something which this server now lacks."""


class SchoolOptions(Protocol):
    def school_options(self) -> Mapping[str, Any]:
        """Options that a school's server always sets."""


class SharedDealOptions(Protocol):
    def shared_deal_options(self) -> Mapping[str, Any]:
        """Options for a deal that others may still be playing when this game ends."""


class DaysOptions(Protocol):
    def days_options(self) -> Mapping[str, Any]:
        """Options for a game that waits for its players, however long they take."""
