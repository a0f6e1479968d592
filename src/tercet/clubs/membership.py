"""Changes to a roster. Each is given the locked club by `saved.change`."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from sqlalchemy import Connection

from tercet.clubs import model, roster, saved
from tercet.clubs.model import Club, Member, MemberStatus
from tercet.clubs.playing import events
from tercet.clubs.viewers import Viewer
from tercet.games.engine.errors import IllegalMove
from tercet.http.questions import check_unchanged
from tercet.people import keys
from tercet.people.keys import digest_of
from tercet.people.players import Player, assigned_name
from tercet.refusals import NotFound
from tercet.tables.runtime.policies import announce_policy_change

MOST_MEMBERS = 200


def member_of(club: Club, player_id: str, *, on_roster: bool = False) -> Member:
    if player_id not in club.members or (on_roster and not club.has(player_id)):
        raise NotFound("There is no such member of this club.", code="no_such_member")
    return club.members[player_id]


def join(connection: Connection, club: Club, player: Player) -> None:
    """Joins, or asks to if the club is closed. A former member gets their name and results back."""
    if club.is_led_by(player.id):
        raise IllegalMove("You lead this club.", code="leader_cannot_join")
    status: MemberStatus = "asked" if club.by_approval else "playing"
    known = club.members.get(player.id)
    if club.has(player.id) or (known and known.status == status):
        return
    _check_room(club, 1, asking=club.by_approval)
    if known:
        roster.update(connection, club.code, player.id, status=status)
    else:
        roster.add(connection, club.code, Member(player.id, player.name, status))


def add_named(
    connection: Connection, club: Club, typed: Sequence[str], by: str, batch: str
) -> None:
    """Members with new profiles. Their ids follow from `batch`, so a repeat adds nobody."""
    seed = f"{club.code}/{club.created_at}/{batch}"
    named = {digest_of(f"{seed}/{at}/{name}")[:16]: name for at, name in enumerate(typed)}
    new = [
        Member(id, assigned_name(), "playing", name=name, named_by=by, may_get_card=True)
        for id, name in named.items()
        if id not in club.members
    ]
    _check_room(club, len(new))
    for member in new:
        roster.add_with_profile(connection, club.code, member)
    if new:
        set_approval(connection, club, needed=True)


def set_approval(connection: Connection, club: Club, *, needed: bool) -> None:
    """Any member sees the typed names, so a club that has some is never open to all."""
    if club.has_typed_names and not needed:
        raise IllegalMove(
            "A club with typed names must approve its new members.", code="names_need_approval"
        )
    saved.update(connection, club.code, by_approval=needed)
    announce_policy_change(connection, club.code)


async def amend(
    viewer: Viewer, id: str, name: str | None, status: MemberStatus | None, leader: bool | None
) -> None:
    """Changes only what is given. A member may change their own status, and nothing else."""

    def write(connection: Connection, club: Club) -> None:
        if id != viewer.player.id or not club.has(id) or name or leader is not None:
            replace(viewer, club=club).require_leader()
        member, update = member_of(club, id), partial(roster.update, connection, club.code, id)
        if status:
            if not club.has(id):
                _check_room(club, 1)
            update(status=status)
        if leader is not None:
            member_of(club, id, on_roster=True)
            if not leader:
                check_others_lead(club, id)
            update(leader=leader)
        if name:
            update(**model.renamed(member, name, viewer.player.id))
            set_approval(connection, club, needed=True)

    await saved.change(viewer.hall, viewer.club.code, write)


async def share_screen(viewer: Viewer, id: str, screen_of: str | None) -> None:
    """It lets others play in a member's name, so only they or a leader can say so."""

    def write(connection: Connection, club: Club) -> None:
        if id != viewer.player.id:
            replace(viewer, club=club).require_leader()
        member = member_of(club, id, on_roster=True)
        if screen_of is not None and member_of(club, screen_of, on_roster=True) is member:
            raise IllegalMove("Choose two different members.", code="same_member")
        roster.update(connection, club.code, id, screen_of=screen_of)

    await saved.change(viewer.hall, viewer.club.code, write)


def remove(connection: Connection, club: Club, player_id: str) -> None:
    """Their results stay, and their card stops working."""
    check_others_lead(club, player_id)
    roster.update(connection, club.code, player_id, status="removed", leader=False)
    roster.end_sharing(connection, club.code, player_id)
    keys.end(connection, ["card"], owner_id=player_id, subject=club.code)


def merge(
    connection: Connection, club: Club, double_id: str, kept_id: str, version: str | None
) -> None:
    """One person with two entries keeps one, with the results of both. No profile changes."""
    double, kept = member_of(club, double_id), member_of(club, kept_id, on_roster=True)
    if double is kept:
        raise IllegalMove("Choose two different members.", code="same_member")
    check_others_lead(club, double_id)
    now = events.current(connection, club.code)
    check_unchanged(version, now.version_of_member(double))
    if double_id in now.still_playing:
        raise IllegalMove("A round is still being played. End it first.", code="round_in_play")
    roster.move_results(connection, club.code, double_id, kept_id)
    roster.end_sharing(connection, club.code, double_id)
    roster.delete(connection, club.code, double_id)
    keys.end(connection, ["card"], owner_id=double_id, subject=club.code)
    roster.update(connection, club.code, kept_id, **model.joined(kept, double))


def check_others_lead(club: Club, player_id: str) -> None:
    if not any(member.leader for id, member in club.members.items() if id != player_id):
        raise IllegalMove(
            "A club needs a leader. Make someone else one first, or delete the club.",
            code="last_leader",
        )


def _check_room(club: Club, newcomers: int, *, asking: bool = False) -> None:
    """Leaders are not counted. Requests are limited separately, so they cannot fill the club."""
    if asking:
        taken = sum(member.status == "asked" for member in club.members.values())
    else:
        taken = sum(club.has(id) and not member.leader for id, member in club.members.items())
    if taken + newcomers > MOST_MEMBERS:
        raise IllegalMove(
            f"The club is full: it takes {MOST_MEMBERS}.", code="club_full", limit=MOST_MEMBERS
        )
