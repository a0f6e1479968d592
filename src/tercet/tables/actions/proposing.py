"""Ending a rated game, or allowing hints in it, by everyone's consent."""

from math import ceil
from typing import Literal

from tercet.games.engine.errors import IllegalMove
from tercet.games.engine.model import Seat
from tercet.people.players import Player
from tercet.records.counts import stakes_of
from tercet.tables.actions.hosting import (
    check_may_be_given_hints,
    require_host,
    require_seated_or_host,
)
from tercet.tables.actions.stakes import stop, unrate, update_stakes
from tercet.tables.state.draft import Draft
from tercet.tables.state.record import Proposal

_ASK_AGAIN_SECONDS = 60


def propose(draft: Draft, player: Player, kind: Literal["end", "hints"], seat: Seat | None) -> None:
    require_host(draft, player, "ask everyone to agree")
    draft.require("playing")
    stakes = stakes_of(draft.record)
    if stakes.why_not_rated:
        raise IllegalMove("This game is not rated, so nobody need agree.", code="not_rated")
    if seat is not None:
        check_may_be_given_hints(draft, seat)
    refused_at = stakes.proposal_refused_at
    if refused_at is not None and (wait := ceil(refused_at + _ASK_AGAIN_SECONDS - draft.now)) > 0:
        raise IllegalMove(
            f"The table has just said no. Ask again in {wait} s.",
            code="asked_too_soon",
            seconds=wait,
        )
    # A second tap keeps the answers that have been given.
    if not (stakes.proposal and (stakes.proposal.kind, stakes.proposal.seat) == (kind, seat)):
        _put(draft, Proposal(kind=kind, seat=seat, by=player.id, agreed=(player.id,)))


def answer(draft: Draft, player: Player, agree: bool) -> None:
    require_seated_or_host(draft, player, "answer the host")
    draft.require("playing")
    if (proposal := stakes_of(draft.record).proposal) is None:
        raise IllegalMove("The host is not asking anything now.", code="no_proposal")
    if not agree:
        update_stakes(draft, proposal=None, proposal_refused_at=draft.now)
    elif player.id not in proposal.agreed:
        _put(draft, proposal.model_copy(update={"agreed": (*proposal.agreed, player.id)}))


def _put(draft: Draft, proposal: Proposal) -> None:
    if not _with_a_say(draft).issubset(proposal.agreed):
        update_stakes(draft, proposal=proposal)
    elif proposal.seat is None:
        unrate(draft, "ended_by_agreement")
        stop(draft)
    else:
        unrate(draft, "hints_allowed")
        draft.update_seat(proposal.seat, hints=True)


def _with_a_say(draft: Draft) -> set[str]:
    """Every rated player, even one who was removed, except those who chose to leave."""
    stakes, people = stakes_of(draft.record), draft.record.people
    return {id for seat, id in stakes.rated.items() if id in people or seat not in stakes.last}
