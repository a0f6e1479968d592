"""House rules."""

from typing import Annotated, Any, Literal, Self

from pydantic import Field, StringConstraints, ValidationInfo, field_validator, model_validator

from tercet.games.engine.errors import Invalid
from tercet.games.engine.model import Input, unchecked
from tercet.games.engine.offers.options import MOST_HOUSE_WORDS, Day
from tercet.games.lexicon.lexicon import Dictionary, lexicon
from tercet.games.quiddler.words.bans import not_banned

MOST_ALLOWED_WORDS = 500
FIRST_HAND, LAST_HAND = 3, 10

Spelling = Annotated[str, StringConstraints(pattern="^[A-Za-z]{2,22}$", to_lower=True)]
Digest = Annotated[str, StringConstraints(pattern="^[0-9a-f]{12}$")]
ListMissing = Annotated[
    bool, Field(description="The table chose the host's list, which is gone, so `full` rules.")
]


def list_is_missing(dictionary: object) -> bool:
    return dictionary == "host" and lexicon().host_list is None


class QuiddlerOptions(Input):
    dictionary: Dictionary = "full"
    family: bool = False
    house_words: tuple[Spelling, ...] = Field(default=(), strict=False, max_length=MOST_HOUSE_WORDS)
    banned_digests: tuple[Digest, ...] = Field(
        default=(),
        strict=False,
        max_length=MOST_HOUSE_WORDS,
        description="The first 12 hex digits of the SHA-256 of each banned word, in lower case.",
    )
    # After banned_digests, which its validator reads.
    allowed_words: tuple[Spelling, ...] = Field(
        default=(), strict=False, max_length=MOST_ALLOWED_WORDS
    )
    first_hand: int = Field(default=FIRST_HAND, ge=FIRST_HAND, le=LAST_HAND)
    # After first_hand, which its validator reads.
    rounds: int = Field(default=8, ge=1, le=8, validate_default=True)
    first_turn_out: bool = True
    floor_at_zero: bool = False
    bonuses: Literal["both", "longest", "most", "none"] = "both"
    challenges: bool = False
    asking: bool = True
    turn_seconds: int | None = Field(default=None, ge=15, le=600)
    pace: Literal["live", "days"] = "live"
    solitaire: bool = False
    winnable: bool = True
    reveal: bool = Field(default=True, description="Whether a finished solitaire shows every card.")
    daily: Day | None = None

    @field_validator("dictionary")
    @classmethod
    def _the_server_has_it(cls, dictionary: Dictionary) -> Dictionary:
        if list_is_missing(dictionary):
            raise Invalid(
                "There is no host's word list here: `tercet serve --words FILE` adds one. "
                "Choose the dictionary full or everyday.",
                code="no_host_list",
            )
        return dictionary

    @field_validator("allowed_words")
    @classmethod
    def _a_ban_overrules(cls, words: tuple[str, ...], above: ValidationInfo) -> tuple[str, ...]:
        return not_banned(words, above.data.get("banned_digests", ()))

    @field_validator("rounds")
    @classmethod
    def _none_after_the_last_hand(cls, rounds: int, above: ValidationInfo) -> int:
        first_hand: int = above.data.get("first_hand", FIRST_HAND)
        return min(rounds, LAST_HAND - first_hand + 1)

    @model_validator(mode="before")
    @classmethod
    def _the_daily_is_a_solitaire(cls, given: Any) -> Any:
        return (
            {"solitaire": True} | given if isinstance(given, dict) and given.get("daily") else given
        )

    @model_validator(mode="after")
    def _make_sense_together(self) -> Self:
        if self.pace == "days" and self.turn_seconds:
            raise Invalid(
                "A game over days has no clocks, so it cannot have turn_seconds.",
                code="days_have_no_clock",
            )
        if self.solitaire and (self.challenges or self.turn_seconds or self.pace == "days"):
            raise Invalid(
                "solitaire has no rivals and no turns, so it does not go with challenges, "
                "turn_seconds or pace: days.",
                code="solitaire_has_no_turns",
            )
        if not self.winnable and not self.solitaire:
            raise Invalid(
                "winnable chooses a solitaire's deal, so it needs solitaire.",
                code="winnable_needs_solitaire",
            )
        if self.daily and not self.solitaire:
            raise Invalid("The daily puzzle is a solitaire.", code="daily_is_solitaire")
        if self.daily and self.dictionary == "host":
            raise Invalid(
                "The daily puzzle is the same everywhere, so it cannot use the host's list.",
                code="daily_has_no_host_list",
            )
        return self


AcceptedOptions = Annotated[QuiddlerOptions, unchecked(QuiddlerOptions)]
"""For events and views, which hold options that were checked when the table was made."""
