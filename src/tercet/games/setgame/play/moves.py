"""What a player can do."""

from typing import Annotated, Literal

from pydantic import AfterValidator, Field, StringConstraints

from tercet.games.engine.errors import Invalid
from tercet.games.engine.model import Input
from tercet.games.engine.roster import AskHint
from tercet.games.setgame.cards import Group, parse_card_of_any_mode


def _each_card_once(cards: Group) -> Group:
    for card in cards:
        if cards.count(card) > 1:
            raise Invalid(
                f"The card {card} is repeated, and the deck has only one.",
                code="card_repeated",
                cards=[card],
            )
    return cards


CardCode = Annotated[str, StringConstraints(max_length=32), AfterValidator(parse_card_of_any_mode)]
CardCodes = Annotated[
    tuple[CardCode, ...], Field(strict=False, max_length=81), AfterValidator(_each_card_once)
]


class Claim(Input):
    type: Literal["claim"] = "claim"
    cards: CardCodes


class TurnUp(Input):
    """In memory: places on the board, one at a time or up to three at once."""

    type: Literal["turn"] = "turn"
    positions: tuple[Annotated[int, Field(ge=0)], ...] = Field(
        strict=False, min_length=1, max_length=3
    )


class Call(Input):
    type: Literal["call"] = "call"


class NoSet(Input):
    type: Literal["no_set"] = "no_set"
    agree: bool = True


class Ready(Input):
    type: Literal["ready"] = "ready"


Move = Claim | TurnUp | Call | NoSet | Ready | AskHint
