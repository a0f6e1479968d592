"""A solitaire's moves and events, and the state that they fold to. Columns count from 0."""

from dataclasses import dataclass, replace
from itertools import chain
from typing import Annotated, Literal

from pydantic import Field, field_validator

from tercet.games.engine.errors import Invalid
from tercet.games.engine.model import Fact, Input
from tercet.games.engine.roster import AskHint, Roster, RosterChange
from tercet.games.quiddler.cards import Card, Word, points
from tercet.games.quiddler.play.options import AcceptedOptions, QuiddlerOptions

COLUMNS = 8

Column = Annotated[int, Field(ge=0, lt=COLUMNS)]


class Spell(Input):
    type: Literal["spell"] = "spell"
    columns: tuple[Column, ...] = Field(strict=False, max_length=COLUMNS)

    @field_validator("columns")
    @classmethod
    def _each_column_once(cls, columns: tuple[int, ...]) -> tuple[int, ...]:
        if len(set(columns)) < len(columns):
            raise Invalid(
                "A word can use each column's top card only once.", code="column_repeated"
            )
        return columns


class Shift(Input):
    type: Literal["shift"] = "shift"
    source: Column
    target: Column


class Undo(Input):
    type: Literal["undo"] = "undo"


class Finish(Input):
    type: Literal["finish"] = "finish"


Move = Spell | Shift | Undo | Finish | AskHint


Columns = tuple[tuple[Card, ...], ...]
"""Each with its top card last."""


class Dealt(Fact):
    type: Literal["dealt"] = "dealt"
    options: AcceptedOptions
    columns: Columns


class Spelled(Fact):
    type: Literal["spelled"] = "spelled"
    columns: tuple[int, ...]


class Shifted(Fact):
    type: Literal["shifted"] = "shifted"
    source: int
    target: int


class Undone(Fact):
    type: Literal["undone"] = "undone"
    hint: bool


class Hinted(Fact):
    type: Literal["hinted"] = "hinted"
    word: Word


class Finished(Fact):
    type: Literal["finished"] = "finished"
    won: bool
    given_up: bool = False
    """The table was ended or restarted, and the player did not choose to finish."""


Event = Dealt | Spelled | Shifted | Undone | Hinted | Finished | RosterChange


@dataclass(frozen=True, slots=True)
class Position:
    columns: Columns
    words: tuple[Word, ...] = ()

    @property
    def score(self) -> int:
        return points(chain(*self.words)) - points(chain(*self.columns))

    @property
    def covered(self) -> int:
        return sum(len(column[:-1]) for column in self.columns)

    @property
    def tops(self) -> list[Card]:
        return [column[-1] for column in self.columns if column]

    def spelling(self, columns: tuple[int, ...]) -> Word:
        return tuple(self.columns[column][-1] for column in columns)

    def after_spelling(self, columns: tuple[int, ...]) -> "Position":
        left = tuple(c[:-1] if index in columns else c for index, c in enumerate(self.columns))
        return Position(left, (*self.words, self.spelling(columns)))

    def after_shifting(self, source: int, target: int) -> "Position":
        columns = list(self.columns)
        columns[source], columns[target] = columns[source][:-1], columns[source][-1:]
        return Position(tuple(columns), self.words)


@dataclass(frozen=True, slots=True)
class State:
    options: QuiddlerOptions
    positions: tuple[Position, ...]
    """Every position since the deal. An undo drops the last."""
    roster: Roster = Roster(1)  # noqa: RUF009 (it is frozen)
    steps: int = 0
    hint: Word | None = None
    hints: int = 0
    finish: Finished | None = None

    @property
    def position(self) -> Position:
        return self.positions[-1]

    @property
    def undo_is_hint(self) -> bool:
        hides_cards = not self.options.daily
        return (
            hides_cards
            and len(self.positions) > 1
            and self.position.covered < self.positions[-2].covered
        )


def apply(state: State | None, event: Event) -> State:
    if isinstance(event, Dealt):
        return State(event.options, (Position(event.columns),))
    assert state is not None, "a game begins with Dealt"
    match event:
        case Spelled():
            positions = (*state.positions, state.position.after_spelling(event.columns))
        case Shifted():
            positions = (
                *state.positions,
                state.position.after_shifting(event.source, event.target),
            )
        case Undone():
            positions, state = state.positions[:-1], replace(state, hints=state.hints + event.hint)
        case Hinted():
            return replace(state, hint=event.word, hints=state.hints + 1)
        case Finished():
            return replace(state, finish=event)
        case _:
            return replace(state, roster=state.roster.after(event))
    return replace(state, positions=positions, steps=state.steps + 1, hint=None)
