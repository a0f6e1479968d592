"""A player's slow boards, in disguise, to be searched again."""

from collections.abc import Iterator, Sequence
from itertools import permutations
from statistics import median
from typing import NamedTuple

from tercet.games.engine.chance import shuffled
from tercet.games.engine.errors import IllegalMove
from tercet.games.engine.model import Model, Seat
from tercet.games.engine.offers.review import Exercise, Position, exercise_id
from tercet.games.setgame.cards import FEATURES, Card, Group, Kind, kind_of
from tercet.games.setgame.modes import CLASSIC, cards_on
from tercet.games.setgame.play.claims import check_on_board, check_well_formed
from tercet.games.setgame.play.events import BoardLaid, Event, Taken
from tercet.games.setgame.play.moves import Claim
from tercet.games.setgame.play.state import State, apply
from tercet.games.setgame.solver import sets_among


def permuted(board: Group, seed: str) -> Group:
    """The board with its features, values and places permuted. Its sets keep their kinds."""
    sources = shuffled(_feature_orders(board), seed, "features")[0]
    values = [shuffled(feature.letters, seed, feature.name) for feature in FEATURES]

    def disguised(card: Card) -> Card:
        ranks = (FEATURES[source].letters.index(card[source]) for source in sources)
        return "".join(letters[rank] for letters, rank in zip(values, ranks, strict=True))

    return shuffled([disguised(card) for card in board], seed, "places")


def _feature_orders(board: Group) -> list[tuple[int, ...]]:
    """Swapping features can change a set's kind, and that would train another habit."""
    kinds = [kind_of(group) for group in sets_among(board)]

    def kinds_after(order: Sequence[int]) -> list[list[bool]]:
        return sorted([FEATURES[source].name in kind for source in order] for kind in kinds)

    usual = range(len(FEATURES))
    return [order for order in permutations(usual) if kinds_after(order) == kinds_after(usual)]


# Other modes use another deck or kind of group, or depend on more than the board.
_MODES = ("classic", "shuffle")
_BOARDS_TO_KNOW_THE_PACE = 5

# A whole new board takes longer to read than one with three new cards.
_LEAST_QUICK_SECONDS = 4
_QUICK_TIMES_USUAL = 1.5
_SLOW_TIMES_QUICK = 1.5
# A time beyond both limits means that the player had walked away.
_AWAY_SECONDS = 90
_AWAY_TIMES_USUAL = 8


class SlowBoard(Model):
    board: Group


class SetOnBoard(Model):
    cards: Group
    differs_in: Kind


class SetsOnBoard(Model):
    sets: tuple[SetOnBoard, ...]


class _Search(NamedTuple):
    board: Group
    seconds: float
    gave_up: bool
    """The player took a hint, or agreed that there was no set."""


def exercises(events: Sequence[Event], seat: Seat) -> list[Exercise]:
    """The cost of a board is the seconds that it took beyond the game's usual."""
    searches = list(_searches(events, seat))
    if len(searches) < _BOARDS_TO_KNOW_THE_PACE:
        return []
    usual = median(search.seconds for search in searches)
    quick = max(_LEAST_QUICK_SECONDS, _QUICK_TIMES_USUAL * usual)
    slow, away = _SLOW_TIMES_QUICK * quick, max(_AWAY_SECONDS, _AWAY_TIMES_USUAL * usual)
    return [
        Exercise(
            id=exercise_id(board),
            position={"board": list(board)},
            cost=round(max(seconds, slow) - usual, 2),
            quick_seconds=round(quick),
        )
        for board, seconds, gave_up in searches
        if (seconds >= slow or gave_up) and seconds < away
    ]


def question(position: Position, seed: str) -> SlowBoard:
    return SlowBoard(board=permuted(tuple(position["board"]), seed))


def check_answer(position: Position, seed: str, claim: Claim) -> None:
    check_well_formed(claim.cards, CLASSIC)
    check_on_board(claim.cards, question(position, seed).board)
    if broken := CLASSIC.broken_features(claim.cards):
        raise IllegalMove(
            f"Not a set: its {broken[0]} is neither all the same nor all different.",
            code="not_a_set",
            feature=broken[0],
        )


def solution(position: Position, seed: str) -> SetsOnBoard:
    sets = sets_among(question(position, seed).board)
    return SetsOnBoard(sets=tuple(SetOnBoard(cards=s, differs_in=kind_of(s)) for s in sets))


def _searches(events: Sequence[Event], seat: Seat) -> Iterator[_Search]:
    """The boards that held a set, and that the player was free to search the whole time."""
    state = apply(None, events[0])
    if state.options.mode not in _MODES:
        return
    began, undisturbed = 0.0, False
    for event in events[1:]:
        undisturbed = undisturbed and _is_searching(state, seat)
        voted = isinstance(event, BoardLaid) and event.cause == "vote"
        ended = voted or isinstance(event, Taken)
        # Someone who is locked out may have seen the set long ago.
        if ended and undisturbed and seat not in state.lockouts and state.has_set:
            gave_up = voted or seat in state.hints
            yield _Search(tuple(cards_on(state.board)), event.at - began, gave_up)
        if isinstance(event, Taken):
            undisturbed = False
        elif isinstance(event, BoardLaid):
            began, undisturbed = event.at, True
        state = apply(state, event)


def _is_searching(state: State, seat: Seat) -> bool:
    return seat in state.roster.people and not state.roster.paused
