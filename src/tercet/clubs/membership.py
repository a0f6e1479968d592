"""Changes to a roster. Each is given the club as `changing.change` holds it."""

from collections.abc import Sequence

from sqlalchemy import Connection

from tercet.clubs import names, roster, saved
from tercet.clubs.model import Club, Member, MemberStatus
from tercet.clubs.playing import events
from tercet.games.engine.errors import IllegalMove
from tercet.people import keys
from tercet.people.players import Player
from tercet.refusals import NotFound, NotYours
from tercet.tables.runtime.policies import announce_policy_change

MOST_MEMBERS = 200


def require_leader(club: Club, player: Player, to: str) -> None:
    if not club.is_led_by(player.id):
        raise NotYours(f"Only a leader can {to}.", code="leader_only")


def member_of(club: Club, player_id: str) -> Member:
    if player_id not in club.members:
        raise NotFound("There is no such member of this club.", code="no_such_member")
    return club.members[player_id]


def join(connection: Connection, club: Club, player: Player) -> None:
    """Or ask to. Someone who comes back has their name on the roster and their results again."""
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


def add_made(connection: Connection, club: Club, made: Sequence[Member]) -> None:
    """Members with new profiles. Those who are there from an earlier try are left as they are."""
    new = [member for member in made if member.player_id not in club.members]
    _check_room(club, len(new))
    for member in new:
        roster.add_with_profile(connection, club.code, member)
    if new:
        set_approval(connection, club, needed=True)


def rename(connection: Connection, club: Club, player_id: str, name: str, leader_id: str) -> None:
    naming = names.renamed(member_of(club, player_id), name, leader_id)
    roster.update(connection, club.code, player_id, **naming)
    set_approval(connection, club, needed=True)


def set_approval(connection: Connection, club: Club, *, needed: bool) -> None:
    """Any member sees the typed names, so a club that has some is never open to all."""
    if club.has_typed_names and not needed:
        raise IllegalMove(
            "A club with typed names must approve its new members.", code="names_need_approval"
        )
    saved.update(connection, club.code, by_approval=needed)
    announce_policy_change(connection, club.code)


def amend(
    connection: Connection,
    club: Club,
    player_id: str,
    by: str,
    name: str | None,
    status: MemberStatus | None,
    leader: bool | None,
) -> None:
    """Changes only what is given."""
    member_of(club, player_id)
    if status:
        set_status(connection, club, player_id, status)
    if leader is not None:
        set_leader(connection, club, player_id, leader)
    if name:
        rename(connection, club, player_id, name, by)


def set_status(connection: Connection, club: Club, player_id: str, status: MemberStatus) -> None:
    member_of(club, player_id)
    if not club.has(player_id):
        _check_room(club, 1)
    roster.update(connection, club.code, player_id, status=status)


def set_leader(connection: Connection, club: Club, player_id: str, leads: bool) -> None:
    require_on_roster(club, player_id)
    if not leads:
        check_others_lead(club, player_id)
    roster.update(connection, club.code, player_id, leader=leads)


def remove(connection: Connection, club: Club, player_id: str) -> None:
    """Their results stay, and their card stops working."""
    check_others_lead(club, player_id)
    roster.update(connection, club.code, player_id, status="removed", leader=False)
    keys.end(connection, ["card"], owner_id=player_id, subject=club.code)


def merge(connection: Connection, club: Club, double_id: str, kept_id: str) -> None:
    """One person with two entries keeps one, with the results of both. No profile changes."""
    double, kept = member_of(club, double_id), require_on_roster(club, kept_id)
    if double is kept:
        raise IllegalMove("Choose two different members.", code="same_member")
    check_others_lead(club, double_id)
    in_play = events.current(connection, club.code).round_in_play
    entries = in_play.entries if in_play else ()
    if any(each.player_id == double_id and each.state == "playing" for each in entries):
        raise IllegalMove("A round is still being played. End it first.", code="round_in_play")
    roster.move_results(connection, club.code, double_id, kept_id)
    roster.delete(connection, club.code, double_id)
    keys.end(connection, ["card"], owner_id=double_id, subject=club.code)
    roster.update(connection, club.code, kept_id, **names.joined(kept, double))


def check_others_lead(club: Club, player_id: str) -> None:
    if not any(member.leader for id, member in club.members.items() if id != player_id):
        raise IllegalMove(
            "A club needs a leader. Make someone else one first, or delete the club.",
            code="last_leader",
        )


def require_on_roster(club: Club, player_id: str) -> Member:
    if not club.has(player_id):
        raise NotFound("There is no such member of this club.", code="no_such_member")
    return club.members[player_id]


def _check_room(club: Club, newcomers: int, *, asking: bool = False) -> None:
    """Leaders take no place. Those who ask have as many again, so they cannot fill the club."""
    if asking:
        taken = sum(member.status == "asked" for member in club.members.values())
    else:
        taken = sum(club.has(id) and not member.leader for id, member in club.members.items())
    if taken + newcomers > MOST_MEMBERS:
        raise IllegalMove(
            f"The club is full: it takes {MOST_MEMBERS}.", code="club_full", limit=MOST_MEMBERS
        )
