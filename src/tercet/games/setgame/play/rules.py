"""The rules of SET: from a state and what someone did, the events that follow."""

from collections.abc import Iterable, Sequence

from tercet.games.engine.chance import shuffled
from tercet.games.engine.errors import IllegalMove, TooLate
from tercet.games.engine.game import Result, leaders, with_consequences
from tercet.games.engine.model import Seat, Time
from tercet.games.engine.roster import (
    AskHint,
    Change,
    Resumed,
    Stopped,
    TimeUp,
    check_may_have_hints,
)
from tercet.games.setgame.cards import Group, differences
from tercet.games.setgame.modes import cards_on, extended, with_a_group
from tercet.games.setgame.play import claims
from tercet.games.setgame.play.events import (
    BoardLaid,
    Called,
    DealBegun,
    DealEnded,
    Event,
    Finished,
    Freed,
    Hinted,
    PenaltiesCounted,
    Readied,
    Started,
    Voted,
)
from tercet.games.setgame.play.moves import Call, Claim, Move, NoSet, Ready, TurnUp
from tercet.games.setgame.play.options import SetOptions
from tercet.games.setgame.play.state import State, apply

FULL_BOARD = 21


def start(options: SetOptions, seats: int, seed: str, now: Time) -> Sequence[Event]:
    return _settled(None, [Started(at=now, options=options, seats=seats, seed=seed)])


def decide(state: State, seat: Seat, move: Move, now: Time) -> Sequence[Event]:
    if state.phase == "over":
        raise IllegalMove("The game is over.", code="game_over")
    if state.roster.paused:
        raise IllegalMove("The game is paused.", code="paused")
    match move:
        case Ready():
            return _settled(state, _ready(state, seat, now))
        case _ if state.phase == "between_deals":
            raise TooLate("Too late: this deal is over.", code="deal_over")
        case Claim(cards=cards):
            return _settled(state, claims.claim(state, seat, cards, now))
        case TurnUp(positions=positions):
            return _settled(state, claims.turn_up(state, seat, positions, now))
        case Call():
            return _settled(state, _call(state, seat, now))
        case NoSet(agree=agree):
            return _settled(state, _vote(state, seat, agree, now))
        case AskHint():
            check_may_have_hints(state.roster, seat)
            cards = next_hint(state.groups(), state.hints.get(seat))
            return [Hinted(at=now, seat=seat, cards=cards)]


def notice(state: State, change: Change) -> Sequence[Event]:
    match change:
        case TimeUp(at=now):
            return _settled(state, _time_up(state, now))
        case Stopped(at=now):
            winners = () if state.options.solitaire else _winners(state)
            return [Finished(at=now, winners=winners, early=True)]
        case Resumed(at=now):
            return _settled(
                state,
                [change, *_clocks_in_full(state, now), *claims.show_misses_in_full(state, now)],
            )
        case _:
            return _settled(state, [change])


def deadline(state: State) -> Time | None:
    if state.roster.paused or not (state.lockouts or state.call or state.turned):
        return None
    times = [*state.lockouts.values(), state.call.until if state.call else None]
    times += [turned.until for turned in state.turned.values()]
    return min((time for time in times if time is not None), default=None)


def result(state: State) -> Result | None:
    return Result(scores=state.scores, winners=state.finish.winners) if state.finish else None


# Moves


def _call(state: State, seat: Seat, now: Time) -> list[Event]:
    if not state.options.call:
        raise IllegalMove(
            "There is no calling at this table: just claim the cards.", code="no_calling"
        )
    claims.check_free_to_claim(state, seat)
    if state.caller == seat:
        raise IllegalMove("You have called already: now claim your set.", code="already_called")
    return [_called(state, seat, now)]


def _vote(state: State, seat: Seat, agree: bool, now: Time) -> list[Event]:
    if state.mode.face_down:
        raise IllegalMove(
            "There are no votes in memory: the game ends when no set is left.", code="no_votes"
        )
    if state.call:
        raise IllegalMove("Nobody can vote while “SET” is called.", code="vote_during_call")
    if agree and len(cards_on(state.board)) >= FULL_BOARD and state.has_set:
        raise IllegalMove(
            "The board is full, and there is a set on it. Keep looking!", code="board_full"
        )
    return [Voted(at=now, seat=seat, agree=agree)]


def _ready(state: State, seat: Seat, now: Time) -> list[Event]:
    if state.phase != "between_deals":
        raise IllegalMove("This deal is still being played.", code="deal_not_over")
    return [Readied(at=now, seat=seat)]


# Clocks


def _called(state: State, seat: Seat, now: Time) -> Called:
    return Called(at=now, seat=seat, until=now + state.options.call_seconds)


def _time_up(state: State, now: Time) -> list[Event]:
    served = tuple(seat for seat, until in state.lockouts.items() if until and until <= now)
    events: list[Event] = [Freed(at=now, seats=served)] if served else []
    if state.call and state.call.until <= now:
        events += claims.mistake(state, state.call.seat, now)
    return events + claims.turn_back_misses(state, now)


def _clocks_in_full(state: State, now: Time) -> list[Event]:
    timed = [claims.lockout(state, seat, now) for seat, until in state.lockouts.items() if until]
    return [*timed, _called(state, state.call.seat, now)] if state.call else [*timed]


# What happens by itself


def _settled(state: State | None, events: Sequence[Event]) -> Sequence[Event]:
    return with_consequences(apply, _consequence, state, events)


def _consequence(state: State) -> list[Event]:
    if state.phase == "over" or state.roster.paused:
        return []
    if state.goal_reached:
        return [_finished(state)]
    return _during_a_deal(state) if state.phase == "play" else _between_deals(state)


def _during_a_deal(state: State) -> list[Event]:
    now = state.at
    if state.roster.all_among(frozenset(state.lockouts)):
        return [Freed(at=now, seats=tuple(state.lockouts))]
    if state.mode.cards_stay and not state.has_set:
        board = with_a_group(state.deck, state.mode)
        return [
            BoardLaid(at=now, board=board, cause="solved")
            if board
            else DealEnded(at=now, sets_left=0)
        ]
    agreed = state.roster.all_among(state.votes) and not state.call
    if not state.deck:
        sets_left = len(list(state.groups()))
        return [DealEnded(at=now, sets_left=sets_left)] if agreed or not sets_left else []
    if agreed:
        more = BoardLaid(at=now, board=extended(state.board, state.deck), cause="vote")
        penalty = PenaltiesCounted(at=now, penalties=state.penalties + 1)
        return [more, penalty] if state.options.solitaire else [more]
    if state.options.auto_deal and not state.has_set:
        return [BoardLaid(at=now, board=extended(state.board, state.deck), cause="no_set")]
    return []


def _between_deals(state: State) -> list[Event]:
    if state.deal == 0:
        return _deal(state, dealer=0)
    if not state.dealers_to_come:
        return [_finished(state)]
    if state.roster.all_among(state.ready):
        return _deal(state, dealer=state.dealers_to_come[0])
    return []


def _deal(state: State, dealer: Seat) -> list[Event]:
    deck = shuffled(state.mode.deck, state.seed, f"deal {state.deal + 1}")
    board = with_a_group(deck, state.mode) if state.mode.cards_stay else None
    return [
        DealBegun(at=state.at, dealer=dealer, deck=deck),
        BoardLaid(at=state.at, board=board or deck[: state.mode.board_size], cause="deal"),
    ]


def _finished(state: State) -> Finished:
    aided = state.roster.ever_paused or any(state.hints_used)
    clean_time = state.roster.size == 1 and not state.sets_left and not aided
    return Finished(at=state.at, winners=_winners(state), clean_time=clean_time)


def _winners(state: State) -> tuple[Seat, ...]:
    if state.penalties:
        return ()
    return leaders(list(zip(state.scores, state.cards_taken, strict=True)))


def next_hint(groups: Iterable[Group], shown: Group | None) -> Group:
    """One more card of the set with the fewest differences. No cards means that there is none."""
    plainest = min(groups, key=differences, default=())
    if shown == plainest == ():
        raise IllegalMove("There is no set on the board.", code="no_set_to_hint")
    if shown == plainest:
        raise IllegalMove("That is the whole set.", code="hint_complete")
    return plainest[: len(shown or ()) + 1]
