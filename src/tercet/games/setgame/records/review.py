"""A finished game, board by board, with every set that was there."""

from collections.abc import Sequence
from typing import Literal

from pydantic import Field

from tercet.games.engine.model import Model, Seat
from tercet.games.setgame.cards import Group
from tercet.games.setgame.modes import Board
from tercet.games.setgame.play.events import BoardLaid, DealEnded, Event, Finished, Mistaken, Taken
from tercet.games.setgame.play.state import State, Take, apply

ExtraCards = Literal["vote", "no_set"]


class Slip(Model):
    """A wrong claim or, with no cards, a call that ran out."""

    seat: Seat
    cards: Group
    broken: tuple[str, ...]

    @classmethod
    def of(cls, event: Mistaken) -> "Slip":
        return cls(seat=event.seat, cards=event.cards, broken=event.broken)


class BoardStep(Model):
    """A board, until a set was taken from it, more cards were dealt or the deal ended."""

    board: Board
    chain: Group = ()
    sets: tuple[Group, ...]
    taken: Take | None
    seconds: float = Field(description="How long the board lay, on the game's clock.")
    scores: tuple[int, ...] = Field(description="After this step.")
    mistakes: tuple[Slip, ...] = ()
    extra_cards: ExtraCards | None = None
    deal: int = 1
    went_on_without: tuple[Seat, ...] = Field(
        default=(), description="Who was absent from the vote that ended this step."
    )


class SetReview(Model):
    steps: tuple[BoardStep, ...]


def review(events: Sequence[Event]) -> SetReview:
    state = apply(None, events[0])
    steps: list[BoardStep] = []
    slips: list[Slip] = []
    began = 0.0
    for event in events[1:]:
        before, state = state, apply(state, event)
        if isinstance(event, Mistaken):
            slips.append(Slip.of(event))
        elif _ends_a_step(before, event):
            now = before.clock.read(event.at)
            voted = isinstance(event, DealEnded) or _why_extra_cards(event) == "vote"
            step = BoardStep(
                board=before.board,
                chain=before.chain,
                sets=tuple(before.groups()),
                taken=state.log[-1] if isinstance(event, Taken) else None,
                seconds=round(now - began, 3),
                scores=state.scores,
                mistakes=tuple(slips),
                extra_cards=_why_extra_cards(event),
                deal=before.deal,
                went_on_without=state.went_on_without if voted else (),
            )
            steps.append(step)
            began, slips = now, []
    return SetReview(steps=tuple(steps))


def _ends_a_step(before: State, event: Event) -> bool:
    if isinstance(event, DealEnded | Finished):
        solved = before.mode.cards_stay and not before.has_set
        return before.phase == "play" and any(before.board) and not (solved or before.goal_reached)
    return isinstance(event, Taken) or _why_extra_cards(event) is not None


def _why_extra_cards(event: Event) -> ExtraCards | None:
    match event:
        case BoardLaid(cause="vote" | "no_set" as cause):
            return cause
    return None
