"""Giving up a seat, being made to, and closing a table."""

from tercet.games.engine.errors import IllegalMove
from tercet.games.engine.model import Seat
from tercet.games.engine.roster import Left
from tercet.people.players import Player
from tercet.refusals import NotYours
from tercet.tables.actions import stakes
from tercet.tables.actions.hosting import require_host
from tercet.tables.state.draft import Draft
from tercet.tables.state.record import TableRecord

OPERATOR = Player("operator", name="")


def vacate(draft: Draft, player: Player, index: Seat) -> None:
    """A player leaves for good, or the host removes someone, or a bot before the game."""
    seat = draft.seat(index)
    if seat.owner is None:
        require_host(draft, player, "remove a bot")
        draft.require("waiting")
    elif player.id not in (seat.owner, draft.record.host_id, draft.table.acting_host):
        raise NotYours(f"That seat is {seat.name}'s.", code="not_your_seat")
    draft.require("waiting", "playing")
    if draft.record.directed:  # Nobody would be there to start its countdown again.
        draft.require("playing")
        if seat.guest_id:
            require_host(draft, player, "remove a player")
    if seat.owner is None or seat.guest:
        _empty(draft, index)
    elif seat.owner != player.id:
        remove(draft, player, seat.owner)
    elif draft.record.status == "playing":
        leave(draft, player)
    else:
        _unseat(draft, player.id)  # A host who stands up before the game is still its host.


def leave(draft: Draft, player: Player) -> None:
    stakes.settle_leaving(draft, player.id)
    _unseat(draft, player.id)
    # A round's table never passes to a member.
    if draft.record.host_id == player.id and draft.record.people and not draft.record.directed:
        draft.update_record(host_id=draft.record.people[0])


def remove(draft: Draft, player: Player, other_id: str) -> None:
    """Seated or not, they cannot come back."""
    require_host(draft, player, "remove a player")
    if other_id == player.id:
        raise NotYours("The host cannot be removed.", code="host_stays")
    if other_id == draft.record.host_id:  # They are absent, and this player acts for them.
        draft.update_record(host_id=player.id)
    stakes.settle_removal(draft, player.id, other_id)
    _unseat(draft, other_id)
    _bar(draft, other_id)


def send_away(draft: Draft, player: Player, person: str, spare_host: str) -> None:
    """For someone whom the table's policy is about to shut out, at their own wish or another's."""
    if player.id == person:
        stakes.settle_leaving(draft, person)
    else:
        stakes.settle_removal(draft, player.id, person, by_organiser=True)
    _unseat(draft, person)
    if draft.record.host_id == person:
        draft.update_record(host_id=next(iter(draft.record.people), spare_host))


def to_expel(record: TableRecord, banned: set[str]) -> set[str]:
    """Those of them who still have a seat, a title or a host's powers here."""
    present = {record.titled_by or record.host_id} if record.title else set()
    if record.status != "finished":
        present.update(record.people)
        if record.public or (record.people and not record.directed):
            present.add(record.host_id)
    return present & banned


def expel(draft: Draft, banned: Player) -> None:
    """They are not barred, so that they can come again if they are let back in."""
    record = draft.record
    if (record.titled_by or record.host_id) == banned.id:
        draft.update_record(title="")
    if record.status != "finished":
        if record.host_id == banned.id:
            draft.update_record(public=False)
        leave(draft, banned)


def _bar(draft: Draft, person: str) -> None:
    draft.update_record(barred=sorted({*draft.record.barred, person}))
    draft.update(chat_seq=draft.before.seq + 1)  # Their messages go with them.


def _unseat(draft: Draft, person: str) -> None:
    for index in reversed(draft.record.seats_of(person)):
        _empty(draft, index)


def _empty(draft: Draft, index: Seat) -> None:
    if draft.record.status == "waiting":
        seats = draft.record.seats
        draft.update_record(seats=seats[:index] + seats[index + 1 :], reclaims=())
        if not (draft.record.last_game and len(set(draft.record.people)) > 1):
            draft.update_record(starts_at=None)  # A rematch goes on without one who steps out.
    elif draft.record.status == "playing":
        bots = draft.table.setup.offers.bots
        draft.update_seat(index, left=True, bot=bots.leavers_bot if bots else None)
        if not draft.record.people:
            stakes.stop(draft)
        elif not draft.seat(index).bot:
            draft.notice(Left(at=draft.now, seat=index))


def close(draft: Draft, operator: Player) -> None:
    """A game ends unrated. Before the deal there is no game to end, so everyone is sent away."""
    record = draft.record
    if record.status == "playing":
        stakes.unrate(draft, "closed")
        stakes.update_stakes(draft, closed=True)
        stakes.stop(draft)
    elif record.status == "waiting":
        if record.directed:
            raise IllegalMove("That table is about to deal. Try again.", code="about_to_deal")
        barred = sorted({*record.barred, *record.members} - {operator.id})
        draft.update_record(seats=(), barred=barred, host_id=operator.id)
        draft.update_record(reclaims=())
    draft.update_record(title="", public=False, locked=True, starts_at=None)
    reread_chat(draft, operator)


def close_unstarted(draft: Draft) -> None:
    """For a host whom nobody joined. The table is left empty and locked until it is pruned."""
    draft.update_record(seats=(), host_id=OPERATOR.id, organiser=None)
    close(draft, OPERATOR)


def erase_title(draft: Draft, _: Player, title: str) -> None:
    if draft.record.title == title:
        draft.update_record(title="")


def reread_chat(draft: Draft, _: Player) -> None:
    draft.update(chat_seq=draft.before.seq + 1)
