"""Who may watch a table, and what its people are called there. Its organiser decides both."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from tercet.tables.state.record import SeatRecord, TableRecord

Names = Mapping[str, str]
"""By player's id, in place of the names on their profiles."""

NO_NAMES: Names = {}


@dataclass(frozen=True, slots=True)
class Policy:
    viewers: frozenset[str] | None = None
    """With None, anyone who has the code may watch."""
    shut_out: frozenset[str] = frozenset()
    names: Names = field(default_factory=dict)
    """For the viewers only, so they are never stored with the table."""

    def admits(self, record: TableRecord, person: str | None) -> bool:
        """Someone who sat down while the table was open to all may play on."""
        if self.viewers is None or person in self.viewers:
            return True
        return person in record.members and person not in self.shut_out

    def names_at(self, record: TableRecord) -> Names:
        """Empty while anyone but the viewers can see the table."""
        if self.viewers is None or record.members - self.viewers - self.shut_out:
            return NO_NAMES
        return self.names


@dataclass(frozen=True, slots=True)
class Guest:
    """Someone with no device, who may play on another's screen."""

    id: str
    name: str
    """From their profile, since it is stored with the table."""
    screen_of: str


def name_of(seat: SeatRecord, names: Names) -> str:
    return names.get(seat.plays_as or "", seat.name)
