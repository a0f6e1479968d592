"""A game of Quiddler in a few words."""

from tercet.games.engine.offers.glance import Deed, Glance
from tercet.games.quiddler.state import Round, State, Turn


def glance(state: State) -> Glance:
    round = state.round
    word = round.request.word if round.request else None
    return Glance(
        progress=f"Round {round.number} of {state.options.rounds}",
        last_move=_last_move(round),
        request=Deed(seat=round.turn, words=f"asks to allow “{word}”") if word else None,
    )


def _last_move(round: Round) -> Deed:
    if round.phase == "review":
        return Deed(seat=None, words=f"Round {round.number} was scored")
    if not round.history:
        return Deed(seat=None, words="The cards were dealt")
    turn = round.history[-1]
    return Deed(seat=turn.seat, words=_in_words(turn, round))


def _in_words(turn: Turn, round: Round) -> str:
    if turn.discarded is None:
        return f"took {turn.took.upper()}" if turn.took else "drew from the deck"
    if turn.seat in round.laid:
        return "went out" if turn.seat == round.out else "played a last turn"
    took = f"took {turn.took.upper()} and " if turn.took else ""
    return f"{took}discarded {turn.discarded.upper()}"
