"""The puzzles' boards, each made from a seed.

A day's board is the same everywhere and for good, and a printed sheet's key can be made again, so
these recipes must never change.
"""

from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from itertools import count, product

from tercet.games.engine.chance import shuffled
from tercet.games.setgame.cards import DECK, FEATURES, Card, Group, Kind, differences, kind_of
from tercet.games.setgame.solver import sets_among, third

BOARD_SIZE = 12
DRILL_BOARDS = 10

GIVEN = 2
_CHOICES = 6
_DIFFERENCES_BY_BOARD = (1, 1, 2, 2, 2, 3, 3, 3, 4, 4)

_SOLID = tuple(card for card in DECK if card[2] == "f")


@lru_cache(maxsize=64)
def daily_board(day: str) -> Group:
    return six_set_board(f"daily {day}")


def six_set_board(seed: str) -> Group:
    return _board_holding(6, BOARD_SIZE, DECK, seed)


def four_set_board(seed: str) -> Group:
    return _board_holding(4, 9, _SOLID, seed)


def _board_holding(sets: int, size: int, deck: Group, seed: str) -> Group:
    deals = (shuffled(deck, seed, str(number)) for number in count())
    boards = (deal[start : start + size] for deal in deals for start in range(len(deck) - size))
    return next(board for board in boards if len(list(sets_among(board))) == sets)


def third_card_boards(seed: str) -> tuple[Group, ...]:
    """Each begins with two cards of its only set. Later sets differ in more features."""
    groups = shuffled(_all_sets(), seed, "sets")
    by_differences = {
        wanted: iter([group for group in groups if differences(group) == wanted])
        for wanted in set(_DIFFERENCES_BY_BOARD)
    }
    return tuple(_to_complete(next(by_differences[each]), seed) for each in _DIFFERENCES_BY_BOARD)


def _to_complete(group: Group, seed: str) -> Group:
    group = shuffled(group, seed, f"order {group}")
    # With one wrong value for each feature, the answer is no more typical than any other choice.
    values = [
        (right, shuffled(feature.letters.replace(right, ""), seed, f"{feature.name} {group}")[0])
        for feature, right in zip(FEATURES, group[-1], strict=True)
    ]
    alike = shuffled(list(map("".join, product(*values))), seed, f"around {group}")
    board = _without_more_sets(group, alike, GIVEN + _CHOICES)
    return (*board[:GIVEN], *shuffled(board[GIVEN:], seed, f"places {group}"))


def drill_boards(kinds: Sequence[Kind], seed: str) -> tuple[Group, ...]:
    """Each holds exactly one set, which is of one of these kinds."""
    wanted = [
        group for kind in dict.fromkeys(kinds) for group in _all_sets() if kind_of(group) == kind
    ]
    chosen = shuffled(wanted, seed, "sets")[:DRILL_BOARDS]
    return tuple(_hidden(group, seed) for group in chosen)


def _hidden(group: Group, seed: str) -> Group:
    board = _without_more_sets(group, shuffled(DECK, seed, f"around {group}"), BOARD_SIZE)
    return shuffled(board, seed, f"places {group}")


def _without_more_sets(group: Group, cards: Iterable[Card], size: int) -> list[Card]:
    """The group, and then each of the cards that makes no other set, until there are enough."""
    board = list(group)
    for card in cards:
        if card not in board and not any(third(card, other) in board for other in board):
            board.append(card)
        if len(board) == size:
            break
    return board


@cache
def _all_sets() -> tuple[Group, ...]:
    return tuple(sets_among(DECK))
