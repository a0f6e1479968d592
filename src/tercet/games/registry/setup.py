"""A game with its options, and the way between its typed models and plain JSON."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Any

from pydantic import TypeAdapter

from tercet.games.engine.errors import Malformed, parse
from tercet.games.engine.game import AnyGame
from tercet.games.engine.model import Fact, Json, Model, as_stored
from tercet.games.engine.offers.options import HouseWords
from tercet.games.registry import GAMES
from tercet.games.registry.offers import Offers, offers_of


@dataclass(frozen=True)
class Setup:
    game: AnyGame
    options: Model

    @cached_property
    def offers(self) -> Offers:
        return offers_of(self.game)

    @property
    def day(self) -> str | None:
        """Set if the game is that day's puzzle."""
        return daily.day(self.options) if (daily := self.offers.daily) else None

    @property
    def seat_counts(self) -> range:
        return self.game.seat_counts(self.options)

    @property
    def seat_counts_in_words(self) -> str:
        counts = self.seat_counts
        return f"{counts[0]} to {counts[-1]}" if counts[1:] else str(counts[0])

    @cached_property
    def live(self) -> bool:
        return self.game.is_live(self.options)

    def move(self, data: object) -> Model:
        move: Model = parse(_adapter(self.game.move_type), data)
        return move

    def events(self, data: list[Json]) -> list[Fact]:
        return [_adapter(self.game.event_type).validate_python(event) for event in data]


def set_up(name: str, given: Json) -> Setup:
    """A new game. Raises `Malformed` for options that it does not accept."""
    options_type: Any = games_called(name)[0].options_type
    return _playing(name, parse(_adapter(options_type), given))


def stored(name: str, options: Json) -> Setup:
    """A game whose options were accepted earlier, perhaps by another release."""
    return _playing(name, as_stored(games_called(name)[0].options_type, options))


def games_called(name: str) -> list[AnyGame]:
    if games := [game for game in GAMES if game.name == name]:
        return games
    names = ", ".join(dict.fromkeys(game.name for game in GAMES))
    detail = f"There is no game called “{name}”. Choose from: {names}."
    raise Malformed(detail, code="unknown_game", game=name)


def for_school(name: str) -> Json:
    """The options that a school's server sets at every table of this game."""
    offered = (offers_of(game).school_options for game in GAMES if game.name == name)
    return {k: v for each in offered if each for k, v in each.school_options().items()}


def renewed(name: str, options: Json) -> Json:
    """Stored options, made fit for a new game on this server."""
    offered = (offers_of(game).kept_options for game in GAMES if game.name == name)
    changes = (each.no_longer_possible(options) for each in offered if each)
    return options | {option: value for each in changes for option, value in each.items()}


def house_words_of(name: str) -> HouseWords | None:
    return next((words for g in games_called(name) if (words := offers_of(g).house_words)), None)


def plain(events: Iterable[Fact]) -> list[Json]:
    return [event.model_dump(mode="json") for event in events]


def _playing(name: str, options: Model) -> Setup:
    return Setup(next(game for game in games_called(name) if game.plays(options)), options)


@cache
def _adapter(shape: Any) -> TypeAdapter[Any]:
    return TypeAdapter(shape)
