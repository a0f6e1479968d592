"""Where cards lie. Players remember places, so a card moves only when it must."""

from collections.abc import Sequence
from itertools import chain

from tercet.games.setgame.cards import Card
from tercet.games.setgame.modes import Mode

Board = tuple[Card | None, ...]

EXTRA_CARDS = 3


def cards_on(board: Board) -> list[Card]:
    return list(filter(None, board))


def without(board: Board, cards: Sequence[Card]) -> Board:
    return tuple([None if card in cards else card for card in board])


def refilled(board: Board, deck: Sequence[Card], usual_size: int) -> Board:
    """Gaps filled by extra cards sliding in, or else from the deck, while it lasts."""
    size = max(usual_size, len(cards_on(board)))
    places = board[:size] + (None,) * (size - len(board))
    fillers = chain(cards_on(board[size:]), deck)
    return tuple([card or next(fillers, None) for card in places])


def extended(board: Board, deck: Sequence[Card]) -> Board:
    return (*board, *deck[:EXTRA_CARDS])


def with_a_group(deck: Sequence[Card], mode: Mode) -> Board | None:
    """A board from the top of the deck, with later cards swapped in if it would hold no group."""
    for reach in range(mode.board_size, len(deck) + 1):
        if group := next(mode.groups(deck[:reach]), None):
            others = [card for card in deck if card not in group][: mode.board_size - len(group)]
            return tuple(card for card in deck if card in group or card in others)
    return None
