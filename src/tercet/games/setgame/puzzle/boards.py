"""The boards. A day's is the same everywhere and for good, so its recipe must never change."""

from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import count

from tercet.games.engine.shuffle import shuffled
from tercet.games.setgame.cards import DECK, Group, Kind, kind_of
from tercet.games.setgame.solver import sets_among, third

BOARD_SIZE = 12
DAILY_SETS = 6
DRILL_BOARDS = 10


@lru_cache(maxsize=64)
def daily_board(day: str) -> Group:
    return six_set_board(f"daily {day}")


def six_set_board(seed: str) -> Group:
    deals = (shuffled(DECK, seed, str(number)) for number in count())
    starts = range(len(DECK) - BOARD_SIZE)
    boards = (deal[start : start + BOARD_SIZE] for deal in deals for start in starts)
    return next(board for board in boards if len(list(sets_among(board))) == DAILY_SETS)


def drill_boards(kinds: Sequence[Kind], seed: str) -> tuple[Group, ...]:
    """Each holds exactly one set, which is of one of these kinds."""
    wanted = [group for kind in dict.fromkeys(kinds) for group in _sets_of(kind)]
    chosen = shuffled(wanted, seed, "sets")[:DRILL_BOARDS]
    return tuple(_hidden(group, seed) for group in chosen)


@cache
def _sets_of(kind: Kind) -> list[Group]:
    return [group for group in sets_among(DECK) if kind_of(group) == kind]


def _hidden(group: Group, seed: str) -> Group:
    board = list(group)
    for card in shuffled(DECK, seed, f"around {group}"):
        if card not in board and not any(third(card, other) in board for other in board):
            board.append(card)
        if len(board) == BOARD_SIZE:
            break
    return shuffled(board, seed, f"places {group}")
