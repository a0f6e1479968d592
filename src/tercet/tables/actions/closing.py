"""Closing a table, and what else the server's operator does to one."""

from tercet.games.engine.errors import IllegalMove
from tercet.store.rows import Player
from tercet.tables.actions import stakes
from tercet.tables.state.draft import Draft

OPERATOR = Player("operator", name="")


def close(draft: Draft, operator: Player) -> None:
    """A game ends unrated. Before the deal there is no game to end, so everyone is sent away."""
    record = draft.record
    if record.status == "playing":
        stakes.unrate(draft, "closed")
        stakes.stop(draft)
    elif record.status == "waiting":
        if record.classroom:
            raise IllegalMove("That table is about to deal. Try again.", code="about_to_deal")
        barred = sorted({*record.barred, *record.members} - {operator.id})
        draft.update_record(seats=(), barred=barred, host_id=operator.id)
        draft.update(reclaims=())
    draft.update_record(title="", public=False, locked=True, starts_at=None)
    reread_chat(draft, operator)


def close_unstarted(draft: Draft) -> None:
    """For a host whom nobody joined. The table is left empty and locked until it is pruned."""
    draft.update_record(seats=(), host_id=OPERATOR.id, club=None)
    close(draft, OPERATOR)


def erase_title(draft: Draft, _: Player, title: str) -> None:
    if draft.record.title == title:
        draft.update_record(title="")


def reread_chat(draft: Draft, _: Player) -> None:
    draft.update(chat_seq=draft.before.seq + 1)
