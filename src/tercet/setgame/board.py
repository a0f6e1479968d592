"""Where cards lie. Players remember places, so a card moves only when it must."""

from collections.abc import Sequence

from tercet.setgame.cards import Card

Board = tuple[Card | None, ...]

EXTRA_CARDS = 3


def cards_on(board: Board) -> list[Card]:
    return [card for card in board if card]


def without(board: Board, cards: Sequence[Card]) -> Board:
    return tuple([None if card in cards else card for card in board])


def refilled(board: Board, deck: Sequence[Card], usual_size: int) -> Board:
    """Gaps filled by extra cards sliding in, or else from the deck, while it lasts."""
    size = max(usual_size, len(cards_on(board)))
    places = board[:size] + (None,) * (size - len(board))
    fillers = iter([*cards_on(board[size:]), *deck])
    return tuple(card or next(fillers, None) for card in places)


def extended(board: Board, deck: Sequence[Card]) -> Board:
    return (*board, *deck[:EXTRA_CARDS])
