"""The games that bring a player's own weak moments back."""

from functools import reduce
from operator import or_
from typing import Any

from tercet.games.engine.offers.practice import Practice
from tercet.games.registry import GAMES
from tercet.games.registry.offers import offers_of

PRACTICE: dict[str, Practice] = {
    game.name: offered for game in GAMES if (offered := offers_of(game).practice)
}

ANY_QUESTION: Any = reduce(or_, (offered.question_type for offered in PRACTICE.values()))
ANY_SOLUTION: Any = reduce(or_, (offered.solution_type for offered in PRACTICE.values()))
