"""What a player can do."""

from typing import Annotated, Literal

from pydantic import AfterValidator, Field, StringConstraints

from tercet.engine.model import Input
from tercet.engine.moves import AskHint
from tercet.setgame.cards import Group, parse_card


def _each_card_once(cards: Group) -> Group:
    for card in cards:
        if cards.count(card) > 1:
            raise ValueError(f"The card {card} is repeated, and the deck has only one.")
    return cards


CardCode = Annotated[str, StringConstraints(max_length=32), AfterValidator(parse_card)]
CardCodes = Annotated[
    tuple[CardCode, ...], Field(strict=False, max_length=81), AfterValidator(_each_card_once)
]


class Claim(Input):
    type: Literal["claim"] = "claim"
    cards: CardCodes


class Call(Input):
    type: Literal["call"] = "call"


class NoSet(Input):
    type: Literal["no_set"] = "no_set"
    agree: bool = True


class Ready(Input):
    type: Literal["ready"] = "ready"


Move = Claim | Call | NoSet | Ready | AskHint
