"""What a game of Quiddler adds to a profile, and which games it is compared with."""

from collections.abc import Iterable

from tercet.games.engine.model import Seat
from tercet.games.engine.offers.records import Categories, Performance, category_key
from tercet.games.quiddler.cards import Word, letters, points
from tercet.games.quiddler.play.options import FIRST_HAND, LAST_HAND, QuiddlerOptions
from tercet.games.quiddler.play.state import State
from tercet.games.quiddler.words.referee import Referee

CATEGORIES = Categories(
    {
        "1-round": "1 round",
        **{f"{rounds}-rounds": f"{rounds} rounds" for rounds in range(2, 9)},
        **{f"from-{size}": f"from {size} cards" for size in range(FIRST_HAND + 1, LAST_HAND + 1)},
        **{f"{seats}-seats": f"{seats} players" for seats in range(2, 9)},
        **{f"bonuses-{which}": f"bonuses: {which}" for which in ("longest", "most", "none")},
        "everyday": "everyday words",
        "host-list": "the host’s word list",
        "floor": "no round below zero",
        "challenges": "challenges",
        "solitaire": "Solitaire",
        "random-deal": "random deal",
        "daily": "Daily",
    }
)
_DICTIONARIES = {"everyday": "everyday", "host": "host-list"}


def category(options: QuiddlerOptions, seats: int) -> str:
    """The key for the rules that bear on a score."""
    words = _DICTIONARIES.get(options.dictionary, False)
    if options.daily:
        return "daily"
    if options.solitaire:
        return category_key("solitaire", not options.winnable and "random-deal", words)
    return category_key(
        "1-round" if options.rounds == 1 else f"{options.rounds}-rounds",
        options.first_hand != FIRST_HAND and f"from-{options.first_hand}",
        f"{seats}-seats",
        words,
        options.bonuses != "both" and f"bonuses-{options.bonuses}",
        options.floor_at_zero and "floor",
        options.challenges and "challenges",
    )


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
