"""What a game of Quiddler adds to a profile."""

from collections.abc import Iterable

from tercet.games.engine.model import Seat
from tercet.games.engine.offers.records import Performance
from tercet.games.quiddler.cards import Word, letters, points
from tercet.games.quiddler.categories import category
from tercet.games.quiddler.referee import Referee
from tercet.games.quiddler.state import State


def performance(state: State, seat: Seat, referee: Referee) -> Performance:
    assert state.finish
    return Performance(
        category=category(state.options, state.roster.size),
        measure="points",
        figure=state.scores[seat],
        completed=not state.finish.early,
        hinted=bool(state.hints_used),
        allowed_words=bool(state.allowed_words or state.options.house_words),
        feats=feats((word for each in state.sheet for word in each.lines[seat].words), referee),
    )


def feats(words: Iterable[Word], referee: Referee) -> dict[str, float]:
    """Each real word at its dearest spelling. Unchallenged non-words are left out."""
    return {letters(w): points(w) for w in sorted(words, key=points) if referee.accepts(w)}
