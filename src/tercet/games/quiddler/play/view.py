"""What one seat may know: its own hand and draft, and all that has been face up."""

from pydantic import Field

from tercet.games.engine.model import Model, Seat, Time
from tercet.games.quiddler.cards import Card, Word, letters
from tercet.games.quiddler.play.drafts import Draft, TimeOut, draft_of, plan
from tercet.games.quiddler.play.hints import Hint
from tercet.games.quiddler.play.options import AcceptedOptions, ListMissing, list_is_missing
from tercet.games.quiddler.play.scoring import Challenged, RoundScore
from tercet.games.quiddler.play.state import Phase, Request, State, Turn
from tercet.games.quiddler.words.referee import Grounds, Referee, Verdict, Why


class DraftWord(Model):
    cards: Word
    verdict: Verdict | None = Field(
        description="Null when challenges are on, unless it is rude or banned."
    )
    reason: Why | None = None
    explanation: str | None = None
    grounds: Grounds | None = None


class QuiddlerView(Model):
    # For bots. A table sends these two beside the view.
    seat: Seat | None = Field(exclude=True)
    options: AcceptedOptions = Field(exclude=True)

    round: int
    phase: Phase
    dealer: Seat
    turn: Seat = Field(description="Whose turn it is, or was last.")
    turn_until: Time | None
    hand: tuple[Card, ...]
    drawn: Card | None = Field(description="The card that you have just drawn.")
    draft: tuple[DraftWord, ...]
    loose: tuple[Card, ...] = Field(description="Your cards outside the draft, in your order.")
    draft_discard: Card | None = Field(description="The loose card that you mean to discard.")
    draft_version: int
    time_out: TimeOut | None = Field(description="What is done for you if this turn runs out.")
    discard: Card | None
    pile: tuple[Card, ...] = Field(description="The discards, with the top one last.")
    deck: int
    history: tuple[Turn, ...] = Field(description="This round's turns.")
    may_go_out: bool
    out: Seat | None
    laid: tuple[tuple[Word, ...] | None, ...]
    hint: Hint | None = Field(description="Your hint for this turn.")
    hints_used: tuple[int, ...]
    request: Request | None
    allowed_words: tuple[str, ...]
    denied_words: tuple[str, ...]
    challenges: tuple[Challenged, ...]
    ready: tuple[bool, ...]
    sheet: tuple[RoundScore, ...]
    scores: tuple[int, ...]
    ended_early: bool
    list_missing: ListMissing = False


def view(state: State, seat: Seat | None, referee: Referee) -> QuiddlerView:
    round, seats = state.round, state.roster.seats
    hand = () if seat is None else round.hands[seat]
    draft = Draft((), ()) if seat is None else draft_of(round, seat)
    on_turn = seat == round.turn and round.in_turns and not state.finish
    return QuiddlerView(
        seat=seat,
        options=state.options,
        round=round.number,
        phase=round.phase,
        dealer=round.dealer,
        turn=round.turn,
        turn_until=round.turn_until,
        hand=hand,
        drawn=round.drawn if seat == round.turn else None,
        draft=tuple(_marked(word, referee) for word in draft.words),
        loose=draft.loose,
        draft_discard=draft.discard,
        draft_version=draft.version,
        time_out=plan(state, referee) if on_turn and state.options.pace == "live" else None,
        discard=round.pile[-1] if round.pile else None,
        pile=round.pile,
        deck=len(round.deck),
        history=round.history,
        may_go_out=state.may_go_out,
        out=round.out,
        laid=tuple(round.laid.get(each) for each in seats),
        hint=round.hint if seat == round.turn else None,
        hints_used=tuple(map(state.hints_used.count, seats)),
        request=round.request,
        allowed_words=state.allowed_words,
        denied_words=round.denied,
        challenges=round.challenges,
        ready=tuple(each in round.ready for each in seats),
        sheet=state.sheet,
        scores=state.scores,
        ended_early=bool(state.finish and state.finish.early),
        list_missing=list_is_missing(state.options.dictionary),
    )


def _marked(word: Word, referee: Referee) -> DraftWord:
    if (verdict := referee.mark(word)) is None:
        return DraftWord(cards=word, verdict=None)
    ruling = referee.explain(letters(word), verdict)
    return DraftWord(cards=word, verdict=verdict, **ruling._asdict())
