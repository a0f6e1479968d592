"""The rules of Quiddler: from a state and what someone did, the events that follow."""

from collections.abc import Sequence
from dataclasses import dataclass

from tercet.games.engine.chance import shuffled
from tercet.games.engine.errors import IllegalMove
from tercet.games.engine.game import leaders, with_consequences
from tercet.games.engine.model import Seat, Time
from tercet.games.engine.roster import (
    AskHint,
    Change,
    Joined,
    Resumed,
    Stopped,
    TimeUp,
    check_may_have_hints,
)
from tercet.games.lexicon.lexicon import Lexicon
from tercet.games.quiddler.cards import DECK
from tercet.games.quiddler.judge.hints import next_hint
from tercet.games.quiddler.play import drafts, turns
from tercet.games.quiddler.play.events import (
    ChallengeMade,
    ChallengesOpened,
    ClocksSet,
    Event,
    Finished,
    Hinted,
    Readied,
    RoundDealt,
    RoundScored,
    Started,
)
from tercet.games.quiddler.play.moves import (
    Answer,
    Arrange,
    Ask,
    Challenge,
    Discard,
    Draw,
    Move,
    NextRound,
)
from tercet.games.quiddler.play.options import QuiddlerOptions
from tercet.games.quiddler.play.scoring import Challenged, as_shown, score_round
from tercet.games.quiddler.play.state import State, apply
from tercet.games.quiddler.play.view import view
from tercet.games.quiddler.words.referee import Referee


@dataclass(frozen=True, eq=False)
class Rules:
    lexicon: Lexicon

    def referee(self, state: State) -> Referee:
        return Referee(self.lexicon, state.options, state.allowed_words)

    def start(self, options: QuiddlerOptions, seats: int, seed: str, now: Time) -> Sequence[Event]:
        return self._settled(None, [Started(at=now, options=options, seats=seats, seed=seed)])

    def decide(self, state: State, seat: Seat, move: Move, now: Time) -> Sequence[Event]:
        if state.finish:
            raise IllegalMove("The game is over.", code="game_over")
        if state.roster.paused:
            raise IllegalMove("The game is paused.", code="paused")
        match move:
            case Draw(source=source):
                events = turns.draw(state, seat, source, now)
            case Discard():
                events = turns.discard(state, seat, move, self.referee(state), now)
            case Arrange():
                events = drafts.arrange(state, seat, move, now)
            case Ask(word=word):
                events = turns.ask(state, seat, word, self.referee(state), now)
            case Answer(agree=agree):
                events = turns.answer(state, seat, agree, now)
            case Challenge():
                events = _challenge(state, seat, move, now)
            case AskHint():
                events = self._hint(state, seat, now)
            case NextRound():
                events = _ready(state, seat, now)
        return self._settled(state, events)

    def notice(self, state: State, change: Change) -> Sequence[Event]:
        now, request = change.at, state.round.request
        match change:
            case Joined():
                raise IllegalMove(
                    "The cards are dealt. You can watch, or take over a bot's seat.",
                    code="already_dealt",
                )
            case Stopped():
                return [_finished(state, now, early=True)]
            case TimeUp() if request:
                return self._settled(state, turns.settle(request, now, allowed=False))
            case TimeUp():
                return self._settled(state, drafts.carry_out(state, self.referee(state), now))
            case Resumed():
                return self._settled(state, [change, _clocks_in_full(state, now)])
            case _:
                return self._settled(state, [change])

    def _hint(self, state: State, seat: Seat, now: Time) -> list[Event]:
        check_may_be_hinted(state, seat)
        seen = view(state, seat, self.referee(state))
        return [Hinted(at=now, hint=next_hint(seen, self.lexicon))]

    # What happens by itself

    def _settled(self, state: State | None, events: Sequence[Event]) -> Sequence[Event]:
        return with_consequences(apply, self._consequence, state, events)

    def _consequence(self, state: State) -> list[Event]:
        round, seats = state.round, state.roster.size
        if state.finish or state.roster.paused:
            return []
        if round.request:
            allowed = bool(round.request.agreed)
            return [] if state.awaited else turns.settle(round.request, state.at, allowed=allowed)
        if round.phase == "review":
            return _between_rounds(state)
        if round.phase == "challenge":
            return [] if state.awaited else [self._scored(state)]
        if round.phase == "draw" or round.drawn:
            return []
        if len(round.laid) < seats:
            return turns.begin_turn(state, (round.turn + 1) % seats)
        return [ChallengesOpened(at=state.at) if state.options.challenges else self._scored(state)]

    def _scored(self, state: State) -> RoundScored:
        round, is_word = state.round, self.referee(state).accepts
        laid = [round.laid[seat] for seat in state.roster.seats]
        last_turns = round.history[-state.roster.size :]
        timed_out = {turn.seat for turn in last_turns if turn.timed_out}
        unused = [as_shown(hand, state.options) for hand in round.hands]
        score = score_round(state.options, laid, unused, round.challenges, is_word, timed_out)
        return RoundScored(at=state.at, score=score)


def deadline(state: State) -> Time | None:
    request = state.round.request
    return None if state.roster.paused else request.until if request else state.round.turn_until


def check_may_be_hinted(state: State, seat: Seat) -> None:
    check_may_have_hints(state.roster, seat)
    if state.options.challenges:
        raise IllegalMove("With challenges, there are no hints.", code="no_hints_with_challenges")
    turns.check_turn(state, seat)
    if state.round.phase != "discard":
        raise IllegalMove("Draw a card first, then ask for a hint.", code="draw_first")


def _challenge(state: State, challenger: Seat, move: Challenge, now: Time) -> list[Event]:
    round = state.round
    if round.phase != "challenge":
        raise IllegalMove(
            "Words are challenged after the last turns, at a table with challenges.",
            code="not_time_to_challenge",
        )
    if move.seat == challenger:
        raise IllegalMove("You cannot challenge your own word.", code="own_word")
    if move.word not in range(len(round.laid.get(move.seat, ()))):
        raise IllegalMove(
            f"Seat {move.seat} has laid no word number {move.word}.",
            code="no_such_word",
            seat=move.seat,
        )
    if any((each.seat, each.word) == (move.seat, move.word) for each in round.challenges):
        raise IllegalMove("That word has been challenged already.", code="already_challenged")
    challenge = Challenged(challenger=challenger, seat=move.seat, word=move.word)
    return [ChallengeMade(at=now, challenge=challenge)]


def _ready(state: State, seat: Seat, now: Time) -> list[Event]:
    if state.round.in_turns:
        raise IllegalMove("This round is still being played.", code="round_not_over")
    return [Readied(at=now, seat=seat)]


def _clocks_in_full(state: State, now: Time) -> ClocksSet:
    seconds = state.options.turn_seconds if state.round.turn_until else None
    ask_until = turns.ask_deadline(state, now) if state.round.request else None
    return ClocksSet(at=now, turn_until=now + seconds if seconds else None, ask_until=ask_until)


def _between_rounds(state: State) -> list[Event]:
    if state.round.number == state.options.rounds:
        return [_finished(state, state.at)]
    if state.round.number and state.options.pace == "live" and state.awaited:
        return []
    dealt = _deal(state)
    return [dealt, *turns.begin_turn(apply(state, dealt), (dealt.dealer + 1) % state.roster.size)]


def _deal(state: State) -> RoundDealt:
    played, seats = state.round.number, state.roster.size
    size = state.options.first_hand + played
    cards = shuffled(DECK, state.seed, f"round {played + 1}")
    turned_up, *deck = cards[seats * size :]
    hands = (cards[seat * size : (seat + 1) * size] for seat in range(seats))
    return RoundDealt(
        at=state.at,
        dealer=(played - 1) % seats,  # The last seat deals first, so that the first one starts.
        hands=tuple(as_shown(hand, state.options) for hand in hands),
        turned_up=turned_up,
        deck=tuple(deck),
    )


def _finished(state: State, now: Time, *, early: bool = False) -> Finished:
    return Finished(at=now, winners=leaders([(score,) for score in state.scores]), early=early)
