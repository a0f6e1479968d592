"""What a player can do."""

from typing import Annotated, Literal

from pydantic import AfterValidator, Field, StringConstraints

from tercet.games.engine.model import Input, Seat
from tercet.games.engine.roster import AskHint
from tercet.games.quiddler.cards import parse_card

_MOST = 16  # More than any hand holds, so that too many cards get the rules' clearer refusal.

CardCode = Annotated[str, StringConstraints(max_length=32), AfterValidator(parse_card)]
Cards = Annotated[tuple[CardCode, ...], Field(strict=False, max_length=_MOST)]
Words = Annotated[tuple[Cards, ...], Field(strict=False, max_length=_MOST)]

Source = Literal["deck", "discard"]


class Draw(Input):
    type: Literal["draw"] = "draw"
    source: Source


class Discard(Input):
    type: Literal["discard"] = "discard"
    card: CardCode
    words: Words | None = None


class Arrange(Input):
    """A private draft. It is played for the player if their turn runs out."""

    type: Literal["arrange"] = "arrange"
    words: Words
    loose: Cards = ()
    discard: CardCode | None = Field(default=None, description="A card outside `words`.")
    version: int | None = Field(
        default=None, description="The `draft_version` that this replaces. Refused if it is stale."
    )


class Ask(Input):
    type: Literal["ask"] = "ask"
    word: Cards


class Answer(Input):
    type: Literal["answer"] = "answer"
    agree: bool


class Challenge(Input):
    type: Literal["challenge"] = "challenge"
    seat: Seat
    word: int = Field(description="Its place among that seat's words, from 0.")


class NextRound(Input):
    type: Literal["ready"] = "ready"


Move = Draw | Discard | Arrange | Ask | Answer | Challenge | NextRound | AskHint
