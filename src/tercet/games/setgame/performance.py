"""What a game of SET adds to a profile."""

from tercet.games.engine.model import Seat
from tercet.games.engine.offers.records import Performance
from tercet.games.setgame import blind_spots
from tercet.games.setgame.categories import category
from tercet.games.setgame.state import State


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
        tallies=_blind_spot_tallies(state, seat),
    )


def _blind_spot_tallies(state: State, seat: Seat) -> dict[str, float]:
    # Other modes have other kinds of set, and a hint's or a bot's sets are not the player's finds.
    if state.options.mode != "classic" or state.hints_used[seat] or seat in state.roster.ever_bots:
        return {}
    own = ((take.cards, board) for take, board in state.picks if take.seat == seat)
    return blind_spots.tallies((cards, list(state.mode.groups(board))) for cards, board in own)
