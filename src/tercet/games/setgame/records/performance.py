"""What a game of SET adds to a profile, and which games it is compared with."""

from collections.abc import Sequence
from itertools import pairwise
from statistics import median

from tercet.games.engine.model import Seat
from tercet.games.engine.offers.records import Categories, Performance, category_key
from tercet.games.setgame.modes import MODES
from tercet.games.setgame.play.options import GOALS, MOST_SEATS, SetOptions
from tercet.games.setgame.play.state import State, Take
from tercet.games.setgame.records import blind_spots

QUICKEST_SET_SECONDS = 0.5
QUICKEST_DAILY_SECONDS = 4

CATEGORIES = Categories(
    {
        **{str(name): mode.title for name, mode in MODES.items()},
        **{f"{seats}-seats": f"{seats} players" for seats in range(2, MOST_SEATS + 1)},
        "1-seat": "alone",
        "solitaire": "solitaire",
        "long-game": "longer game",
        **{f"to-{goal}": f"to {goal} points" for goal in GOALS},
        "call": "calling",
        "mistake-point": "mistakes cost a point",
        "auto-deal": "extra cards by themselves",
        "no-auto-deal": "extra cards on request",
        "daily": "Daily",
        "drill": "Drill",
        "third-card": "Complete the set",
        "four-sets": "Four sets",
        "six-sets": "Six sets",
    }
)


def category(options: SetOptions, seats: int) -> str:
    """The key for the rules that bear on a time or a score."""
    if options.is_puzzle:
        return category_key(
            bool(options.daily) and "daily",
            bool(options.drill) and "drill",
            options.third_card and "third-card",
            options.four_sets and "four-sets",
            options.six_sets and "six-sets",
        )
    return category_key(
        options.mode,
        "solitaire" if options.solitaire else "1-seat" if seats == 1 else f"{seats}-seats",
        options.long_game and seats > 1 and "long-game",
        options.goal is not None and f"to-{options.goal}",
        options.call and "call",
        options.mistake == "point" and (seats > 1 or bool(options.goal)) and "mistake-point",
        options.solitaire and options.auto_deal and "auto-deal",
        not options.solitaire and not options.auto_deal and "no-auto-deal",
    )


def daily_too_fast(seconds: float) -> bool:
    return seconds < QUICKEST_DAILY_SECONDS


def too_fast(takes: Sequence[Take]) -> bool:
    splits = [later - earlier for earlier, later in pairwise([0, *(each.time for each in takes)])]
    return bool(splits) and median(splits) < QUICKEST_SET_SECONDS


def performance(state: State, seat: Seat) -> Performance:
    assert state.finish
    alone = state.roster.size == 1
    return Performance(
        category=category(state.options, state.roster.size),
        measure="seconds" if alone else "points",
        figure=round(state.clock.elapsed, 3) if alone else state.scores[seat],
        completed=not state.finish.early,
        hinted=any(state.hints_used),
        fell_short=alone and bool(state.sets_left or not state.finish.winners),
        too_fast=alone and too_fast(state.log),
        tallies=_blind_spot_tallies(state, seat),
    )


def _blind_spot_tallies(state: State, seat: Seat) -> dict[str, float]:
    # Other modes have other kinds of set, and a hint's or a bot's sets are not the player's finds.
    if state.options.mode != "classic" or state.hints_used[seat] or seat in state.roster.ever_bots:
        return {}
    own = ((take.cards, board) for take, board in state.picks if take.seat == seat)
    return blind_spots.tallies((cards, list(state.mode.groups(board))) for cards, board in own)
