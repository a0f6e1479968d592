"""House rules."""

from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, Field, model_validator

from tercet.games.engine.errors import Invalid
from tercet.games.engine.model import Input, unchecked
from tercet.games.engine.offers.options import Day
from tercet.games.setgame.cards import FEATURES, Kind
from tercet.games.setgame.modes import MODES, ModeName

MOST_SEATS = 8
GOALS = range(3, 21)


def _in_order(names: Kind) -> Kind:
    return tuple(feature.name for feature in FEATURES if feature.name in names)


DrillKind = Annotated[
    tuple[Literal["number", "colour", "shading", "shape"], ...],
    Field(strict=False, min_length=1, max_length=4),
    AfterValidator(_in_order),
]


class SetOptions(Input):
    mode: ModeName = "classic"
    mistake: Literal["lockout", "point", "none"] = "lockout"
    lockout_seconds: int | None = Field(default=None, ge=1, le=60)
    call: bool = False
    call_seconds: int = Field(default=5, ge=2, le=15)
    auto_deal: bool = True
    long_game: bool = False
    goal: int | None = Field(default=None, ge=GOALS[0], le=GOALS[-1])
    solitaire: bool = False
    daily: Day | None = None
    drill: tuple[DrillKind, ...] = Field(default=(), strict=False, max_length=15)
    third_card: bool = False
    four_sets: bool = False
    six_sets: bool = False

    @property
    def is_puzzle(self) -> bool:
        return bool(self.daily or self.drill or self.third_card or self.four_sets or self.six_sets)

    @model_validator(mode="before")
    @classmethod
    def _solitaire_deals_only_on_request(cls, given: Any) -> Any:
        if isinstance(given, dict) and given.get("solitaire") is True:
            return {"auto_deal": False} | given
        return given

    @model_validator(mode="after")
    def _make_sense_together(self) -> Self:
        if self.call and self.mistake == "none":
            raise Invalid(
                "Calling needs a penalty, so call does not go with mistake: none.",
                code="call_needs_penalty",
            )
        if self.lockout_seconds is not None and self.mistake != "lockout":
            raise Invalid(
                "lockout_seconds times a lockout, so it needs mistake: lockout.",
                code="lockout_time_needs_lockout",
            )
        if self.solitaire and self.long_game:
            raise Invalid(
                "solitaire is a single deal, so it does not go with long_game.",
                code="solitaire_is_one_deal",
            )
        mode = MODES[self.mode]
        if self.solitaire and (mode.cards_stay or mode.face_down):
            raise Invalid(
                f"solitaire is about asking for extra cards, which {self.mode} never needs.",
                code="solitaire_needs_extra_cards",
                mode=self.mode,
            )
        if mode.face_down and (self.call or self.mistake == "point" or self.lockout_seconds):
            raise Invalid(
                "A miss in memory costs nothing, so it does not go with call, mistake: point "
                "or lockout_seconds.",
                code="memory_has_no_penalty",
            )
        if self.is_puzzle and len(changed := self.model_dump(exclude_defaults=True)) > 1:
            raise Invalid(
                f"A puzzle has fixed rules: {' and '.join(changed)} do not combine.",
                code="puzzle_has_fixed_rules",
                options=list(changed),
            )
        return self


AcceptedOptions = Annotated[SetOptions, unchecked(SetOptions)]
"""For events and views, which hold options that were checked when the table was made."""


def seat_counts(options: SetOptions) -> range:
    return range(1, (1 if options.solitaire else MOST_SEATS) + 1)
