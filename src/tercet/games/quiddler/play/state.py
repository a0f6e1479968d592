"""A game in progress, as the fold of its events."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from itertools import chain
from typing import Literal

from tercet.games.engine.model import Model, Seat, Time
from tercet.games.engine.roster import BotSeated, Left, Roster, RosterChange
from tercet.games.quiddler.cards import Card, Word, without
from tercet.games.quiddler.play import events
from tercet.games.quiddler.play.hints import Hint
from tercet.games.quiddler.play.options import QuiddlerOptions
from tercet.games.quiddler.play.scoring import Challenged, RoundScore

Phase = Literal["draw", "discard", "challenge", "review"]


class Turn(Model):
    """A turn as the whole table saw it. `took` is null for a card from the deck."""

    seat: Seat
    took: Card | None
    discarded: Card | None = None
    timed_out: bool = False


class Request(Model):
    """The player whose turn it is asks the table to allow this word."""

    word: str
    until: Time | None
    turn_seconds_left: float | None
    agreed: tuple[Seat, ...] = ()


@dataclass(frozen=True, slots=True)
class Round:
    number: int = 0
    dealer: Seat = 0
    hands: tuple[tuple[Card, ...], ...] = ()
    deck: tuple[Card, ...] = ()
    pile: tuple[Card, ...] = ()
    """The discards, with the top one last."""
    phase: Phase = "review"
    turn: Seat = 0
    turn_until: Time | None = None
    drawn: Card | None = None
    history: tuple[Turn, ...] = ()
    laid: Mapping[Seat, tuple[Word, ...]] = field(default_factory=dict)
    """In the order of laying, so the first is the seat that went out."""
    drafts: Mapping[Seat, events.Arranged] = field(default_factory=dict)
    hint: Hint | None = None
    request: Request | None = None
    denied: tuple[str, ...] = ()
    challenges: tuple[Challenged, ...] = ()
    ready: frozenset[Seat] = frozenset()

    @property
    def out(self) -> Seat | None:
        return next(iter(self.laid), None)

    @property
    def in_turns(self) -> bool:
        return self.phase in ("draw", "discard")

    @property
    def turns_ended(self) -> int:
        return len(self.history) - (self.phase == "discard")


@dataclass(frozen=True, slots=True)
class State:
    options: QuiddlerOptions
    seed: str
    roster: Roster
    allowed_words: tuple[str, ...]
    at: Time
    round: Round = field(default_factory=Round)
    sheet: tuple[RoundScore, ...] = ()
    hints_used: tuple[Seat, ...] = ()
    """Who asked for each."""
    finish: events.Finished | None = None

    @property
    def scores(self) -> tuple[int, ...]:
        return tuple(
            sum(each.lines[seat].score for each in self.sheet) for seat in self.roster.seats
        )

    @property
    def may_go_out(self) -> bool:
        return self.options.first_turn_out or self.round.turns_ended >= self.roster.size

    @property
    def asked(self) -> frozenset[Seat]:
        """The people who have a say in a request."""
        return self.roster.people - {self.round.turn}

    @property
    def awaited(self) -> frozenset[Seat]:
        round = self.round
        if self.finish:
            return frozenset()
        if round.request:
            return self.asked - set(round.request.agreed)
        if round.in_turns:
            return frozenset({round.turn})
        # The table waits for bots in the challenge phase, but not while scores are shown.
        readers = self.roster.people if round.phase == "review" else frozenset()
        return (readers or self.roster.present) - round.ready


def apply(state: State | None, event: events.Event) -> State:
    if isinstance(event, events.Started):
        options = event.options
        return State(options, event.seed, Roster(event.seats), options.allowed_words, event.at)
    assert state is not None, "a game begins with Started"
    # A school's server turns asking off in stored games too, which hides their asked words.
    hidden = isinstance(event, events.Asked | events.AskSettled) and not state.options.asking
    round = state.round if hidden else _round_after(state.round, event)
    state = replace(state, at=event.at, round=round)
    match event:
        case events.AskSettled(allowed=True):
            return replace(state, allowed_words=(*state.allowed_words, event.word))
        case events.Hinted():
            return replace(state, hints_used=(*state.hints_used, state.round.turn))
        case events.RoundScored():
            return replace(state, sheet=(*state.sheet, event.score))
        case events.Finished():
            return replace(state, finish=event)
    if isinstance(event, RosterChange):
        return replace(state, roster=state.roster.after(event))
    return state


def _round_after(round: Round, event: events.Event) -> Round:
    request = round.request
    match event:
        case events.RoundDealt():
            return Round(
                round.number + 1, event.dealer, event.hands, event.deck, (event.turned_up,)
            )
        case events.TurnBegun():
            return replace(round, phase="draw", turn=event.seat, turn_until=event.until)
        case events.ClocksSet():
            request = request and request.model_copy(update={"until": event.ask_until})
            return replace(round, turn_until=event.turn_until, request=request)
        case events.Reshuffled():
            return replace(round, deck=event.deck, pile=round.pile[-1:])
        case events.Drew():
            return _drew(round, event)
        case events.Discarded():
            return _discarded(round, event)
        case events.Arranged():
            return replace(round, drafts={**round.drafts, event.seat: event})
        case Left() | BotSeated() if draft := round.drafts.get(event.seat):
            # Drop the draft, so that the seat's next player cannot read it.
            blank = {"words": (), "loose": (), "discard": None, "version": draft.version + 1}
            drafts = {**round.drafts, event.seat: draft.model_copy(update=blank)}
            return replace(round, drafts=drafts)
        case events.Hinted():
            return replace(round, hint=event.hint)
        case events.Asked(word=word, until=until, turn_seconds_left=left):
            request = Request(word=word, until=until, turn_seconds_left=left)
            return replace(round, request=request, turn_until=None)
        case events.Agreed() if request:
            agreed = (*request.agreed, event.seat)
            return replace(round, request=request.model_copy(update={"agreed": agreed}))
        case events.AskSettled():
            denied = round.denied if event.allowed else (*round.denied, event.word)
            return replace(round, request=None, denied=denied)
        case events.ChallengesOpened():
            return replace(round, phase="challenge")
        case events.ChallengeMade():
            return replace(round, challenges=(*round.challenges, event.challenge))
        case events.RoundScored():
            return replace(round, phase="review", ready=frozenset())
        case events.Readied():
            return replace(round, ready=round.ready | {event.seat})
        case events.Finished():
            return replace(round, turn_until=None, request=None)
    return round


def _drew(round: Round, event: events.Drew) -> Round:
    from_deck = event.source == "deck"
    return replace(
        round,
        phase="discard",
        hands=_with_hand(round, (*round.hands[round.turn], event.card)),
        deck=round.deck[1:] if from_deck else round.deck,
        pile=round.pile if from_deck else round.pile[:-1],
        drawn=event.card,
        history=(*round.history, Turn(seat=round.turn, took=None if from_deck else event.card)),
    )


def _discarded(round: Round, event: events.Discarded) -> Round:
    ended = {"discarded": event.card, "timed_out": event.timed_out}
    gone = [event.card, *chain(*event.words or ())]
    return replace(
        round,
        hands=_with_hand(round, without(round.hands[round.turn], gone)),
        pile=(*round.pile, event.card),
        laid=round.laid if event.words is None else {**round.laid, round.turn: event.words},
        history=(*round.history[:-1], round.history[-1].model_copy(update=ended)),
        drawn=None,
        hint=None,
        request=None,
        turn_until=None,
    )


def _with_hand(round: Round, hand: tuple[Card, ...]) -> tuple[tuple[Card, ...], ...]:
    return (*round.hands[: round.turn], hand, *round.hands[round.turn + 1 :])
