"""Who is looking at a club, and what they may see of it."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass, replace
from typing import Concatenate, ParamSpec

from sqlalchemy import Connection

from tercet.clubs import saved
from tercet.clubs.attendance import Attendance
from tercet.clubs.model import Club, Named, shown_name
from tercet.http.limits import Quotas
from tercet.people.players import Player
from tercet.refusals import NotYours
from tercet.tables.actions.opening import clean_code
from tercet.tables.runtime.hall import Hall

P = ParamSpec("P")


@dataclass(frozen=True, slots=True)
class Viewer:
    hall: Hall
    attendance: Attendance
    club: Club
    player: Player
    big_screen: bool = False

    @property
    def belongs(self) -> bool:
        return self.club.has(self.player.id)

    @property
    def leads(self) -> bool:
        return self.club.is_led_by(self.player.id)

    @property
    def typist_id(self) -> str | None:
        """A school shows typed text only to the leader who typed it, and not on a big screen."""
        return self.player.id if self.hall.school and self.leads and not self.big_screen else None

    @property
    def audience(self) -> Hashable:
        """Viewers with equal audiences share one answer, apart from `Activity.own_fields_of`."""
        return self.belongs, self.leads, self.typist_id

    def require_admitted(self) -> None:
        if self.club.by_approval and not self.belongs:
            known = self.club.members.get(self.player.id)
            raise NotYours(
                "This club is for its members. Ask to join it.",
                code="club_closed",
                asked=known is not None and known.status == "asked",
            )

    def require_leader(self) -> None:
        if not self.leads:
            raise NotYours("Only a leader of the club can do that.", code="leader_only")

    def require_member(self) -> None:
        if not self.belongs:
            raise NotYours("Join the club first.", code="members_only")

    def name_of(self, named: Named) -> str:
        return shown_name(named, self.typist_id, school=self.hall.school)

    def member_name(self, player_id: str) -> str:
        # The roster was read before the results, and someone may have joined in between.
        if (member := self.club.members.get(player_id)) is None:
            return ""
        return self.name_of(member) or member.profile_name

    async def change(
        self, write: Callable[Concatenate[Connection, Club, P], None], *args: P.args, **kw: P.kwargs
    ) -> None:
        """A leader's change. It is refused if they have stopped leading since they asked."""

        def as_leader(connection: Connection, club: Club) -> None:
            replace(self, club=club).require_leader()
            write(connection, club, *args, **kw)

        await saved.change(self.hall, self.club.code, as_leader)

    async def afresh(self) -> "Viewer":
        latest = await self.hall.store.read(saved.find, self.club.code)
        return replace(self, club=latest or self.club)


async def club_called(hall: Hall, typed: str, player: Player, quotas: Quotas, address: str) -> Club:
    """After too many wrong codes from an address, even a right one works only for members."""
    if (club := await hall.store.read(saved.find, clean_code(typed))) is None:
        quotas.wrong_codes.count(address)
        raise saved.no_such_club(clean_code(typed))
    if not club.has(player.id):
        quotas.wrong_codes.check(address)
    return club
