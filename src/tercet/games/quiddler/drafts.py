"""A seat's private draft: the words that it has arranged, and the card that it means to discard."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import chain

from tercet.games.engine.errors import IllegalMove
from tercet.games.engine.model import Seat, Time
from tercet.games.quiddler.cards import Card, Word, without
from tercet.games.quiddler.events import Arranged, Event
from tercet.games.quiddler.moves import Arrange
from tercet.games.quiddler.state import Round, State
from tercet.games.quiddler.turns import check_held


@dataclass(frozen=True, slots=True)
class Draft:
    words: tuple[Word, ...]
    loose: tuple[Card, ...]
    """All other cards in the player's order, the chosen discard among them."""
    discard: Card | None = None
    version: int = 0


def arrange(state: State, seat: Seat, move: Arrange, now: Time) -> list[Event]:
    round = state.round
    if not round.in_turns or seat in round.laid:
        raise IllegalMove("Your words for this round are on the table.", code="words_already_laid")
    version = draft_of(round, seat).version
    if move.version not in (None, version):
        raise IllegalMove(
            f"Your draft has changed since: it is now version {version}.", code="draft_changed"
        )
    check_held(round.hands[seat], chain(*move.words, move.loose))
    if move.discard:
        check_held(round.hands[seat], chain(*move.words, [move.discard]))
    return [
        Arranged(
            at=now,
            seat=seat,
            words=tuple(filter(None, move.words)),
            loose=move.loose,
            discard=move.discard,
            turns_played=_turns_played(round, seat),
            version=version + 1,
        )
    ]


def draft_of(round: Round, seat: Seat) -> Draft:
    """The seat's last arrangement, as far as its hand still holds it."""
    hand, saved = round.hands[seat], round.drafts.get(seat)
    if saved is None:
        return Draft((), hand)
    still_chosen = saved.turns_played == _turns_played(round, seat)
    words = _words_held(hand, saved.words)
    loose = without(hand, chain(*words))
    ordered = without(saved.loose, without(saved.loose, loose))
    discard = saved.discard if still_chosen else None
    return Draft(words, (*ordered, *without(loose, ordered)), discard, saved.version)


def _words_held(hand: Sequence[Card], words: Iterable[Word]) -> tuple[Word, ...]:
    held, left = [], tuple(hand)
    for word in words:
        if not without(word, left):
            held.append(word)
            left = without(left, word)
    return tuple(held)


def _turns_played(round: Round, seat: Seat) -> int:
    return sum(turn.seat == seat and turn.discarded is not None for turn in round.history)
