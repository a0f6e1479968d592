"""Who can find a table and sit at it, and what is said there."""

from tercet.games.engine.errors import IllegalMove
from tercet.games.engine.model import Json
from tercet.games.lexicon.lexicon import lexicon
from tercet.games.lexicon.rudeness import rude_word_in
from tercet.people.players import Player
from tercet.refusals import NotYours
from tercet.tables.actions.hosting import check_not_matching, require_host
from tercet.tables.actions.opening import check_may_be_public
from tercet.tables.state.draft import Draft
from tercet.tables.state.record import Said


def change_access(draft: Draft, player: Player, access: Json) -> None:
    """Any of the title, and whether the table is public or locked."""
    require_host(draft, player, "change who can find or join the table")
    check_not_matching(draft)
    if access.get("public") and not draft.record.public:
        draft.require("waiting", "playing")  # Or a private game would appear on public profiles.
    if access.get("title", draft.record.title) != draft.record.title:
        draft.update_record(titled_by=player.id)
    draft.update_record(**access)
    check_may_be_public(draft.record)


def hand_over(draft: Draft, player: Player, heir_id: str) -> None:
    require_host(draft, player, "choose another host")
    if draft.record.directed:
        raise IllegalMove("A round's table stays with its leader.", code="round_table_stays")
    if heir_id not in draft.record.people:
        raise IllegalMove("The new host must have a seat.", code="host_needs_seat")
    draft.update_record(host_id=heir_id)


def silence(draft: Draft, player: Player, other_id: str, silenced: bool) -> None:
    """Their messages are hidden from everyone, and they can send no more. They keep any seat."""
    require_host(draft, player, "silence someone")
    others = set(draft.record.silenced) - {other_id}
    draft.update_record(silenced=sorted(others | {other_id} if silenced else others))
    draft.update(chat_seq=draft.before.seq + 1)


def say(draft: Draft, player: Player, text: str) -> None:
    record = draft.record
    if record.directed:
        raise NotYours("There is no chat at a round's tables.", code="no_chat_in_round")
    if record.locked and player.id not in record.members:
        raise NotYours(
            "The host has locked this table, so only its players can chat.", code="chat_locked"
        )
    if player.id in record.silenced:
        raise NotYours("The host has turned off your chat at this table.", code="silenced")
    if record.public and (word := rude_word_in(text, lexicon())):
        raise IllegalMove(
            f"A message at a public table cannot hold “{word}”.", code="rude_message", word=word
        )
    draft.said = Said(player.id, text)
    draft.update(chat_seq=draft.before.seq + 1)
