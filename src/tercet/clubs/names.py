"""The names that leaders type for a club, an event or a member, and who is shown them."""

from typing import Protocol

from tercet.games.engine.model import Json


class Named(Protocol):
    @property
    def name(self) -> str: ...

    @property
    def named_by(self) -> str | None: ...

    @property
    def earlier_names(self) -> dict[str, str]:
        """What other leaders last typed, by their id."""


def shown_name(named: Named, reader_id: str | None, *, school: bool) -> str:
    """At a school any pupil can lead a club, so what they type is for their own eyes only."""
    return by_leader(named).get(reader_id or "", "") if school else named.name


def renamed(named: Named, name: str, leader_id: str) -> Json:
    """The fields to store."""
    others = {id: typed for id, typed in by_leader(named).items() if id != leader_id}
    return {"name": name, "named_by": leader_id, "earlier_names": others}


def joined(kept: Named, double: Named) -> Json:
    """The fields to store for two entries that become one. The kept one's names come first."""
    latest = kept if kept.name else double
    names = by_leader(double) | by_leader(kept)
    others = {id: typed for id, typed in names.items() if id != latest.named_by}
    return {"name": latest.name, "named_by": latest.named_by, "earlier_names": others}


def by_leader(named: Named) -> dict[str, str]:
    latest = {named.named_by: named.name} if named.named_by and named.name else {}
    return named.earlier_names | latest
