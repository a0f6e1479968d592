"""What the worker runs for reviews. It imports the games, and neither database nor server."""

from typing import Any

from tercet.games.engine.errors import IllegalMove
from tercet.games.registry import GAMES
from tercet.games.registry.setup import stored


def load_games() -> int:
    """Asking for it makes the worker import this module, which is most of its start."""
    return len(GAMES)


def review_as_json(game: str, options: dict[str, Any], events: list[dict[str, Any]]) -> bytes:
    setup = stored(game, options)
    if (offered := setup.offers.review) is None:
        raise IllegalMove("This game has no review.", code="no_review")
    return offered.review(setup.events(events)).model_dump_json().encode()
