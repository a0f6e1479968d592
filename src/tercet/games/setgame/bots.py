"""Bots that search as people do (Jacob and Hochstein, 2008)."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import islice
from math import ceil, floor
from random import Random

from tercet.games.setgame.cards import FACE_DOWN, Group, differences
from tercet.games.setgame.modes import MODES, cards_on
from tercet.games.setgame.play.moves import Call, Claim, Move, NoSet, Ready, TurnUp
from tercet.games.setgame.play.rules import FULL_BOARD
from tercet.games.setgame.play.view import SetView
from tercet.games.setgame.solver import SET


def turn_by_memory(view: SetView, recall: int, rng: Random) -> TurnUp:
    """Turns up the next card of a set that it remembers, or else a card that it has not seen."""
    assert view.seat is not None
    own = view.turned[view.seat]
    held = set(own if len(own) < SET.size else ())
    lying = {position: card for position, card in enumerate(view.board) if card}
    showing = [(position, card) for position, card in lying.items() if card != FACE_DOWN]
    known = {card: position for position, card in [*view.seen[-recall:], *showing]}
    for group in SET.find(list(known)):
        if held <= (positions := {known[card] for card in group}):
            return TurnUp(positions=(min(positions - held),))
    unknown = lying.keys() - known.values()
    return TurnUp(positions=(rng.choice(sorted(unknown or lying.keys() - held)),))


_PACE_BY_DIFFERENCES = {1: 2.0, 2: 1.4, 3: 1.0, 4: 0.7, 5: 0.5}
_COMMON_VALUE_BOOST = 1.5
# The harmonic mean of a board's summed paces in play: it makes `usual_seconds` the mean time.
_TYPICAL_PACE = 2.44
_FIRST_LOOK_SHARE = 0.35
_GROUPS_MISREAD = 8
_MOMENT = (0.7, 1.4)
_GLANCE, _TURNS_FOR_A_SET = 0.3, 6


@dataclass(frozen=True, slots=True)
class SetBot:
    usual_seconds: float
    slip_chance: float
    recall: int
    """How many face-down cards it remembers."""

    def __call__(self, view: SetView, rng: Random) -> Move | None:
        seat = view.seat
        if seat is None or view.phase == "over":
            return None
        if view.phase == "between_deals":
            return None if view.ready[seat] else Ready()
        if MODES[view.options.mode].face_down:
            return turn_by_memory(view, self.recall, rng)
        if view.caller is not None:
            return self._claim(view, rng) if view.caller == seat else None
        if not _paces(view):
            return None if view.votes[seat] else NoSet()
        if view.locked[seat]:
            return NoSet() if _asked_to_agree(view) else None
        if _asked_to_agree(view) and self._search_time(view, rng) > self._patience(view):
            return NoSet()
        return Call() if view.options.call else self._claim(view, rng)

    def thinking_time(self, view: SetView, move: Move, rng: Random) -> float:
        moment = rng.uniform(*_MOMENT)
        if isinstance(move, Ready):
            return moment
        if isinstance(move, TurnUp):
            return _GLANCE + rng.expovariate(_TURNS_FOR_A_SET / self.usual_seconds)
        if view.call_until is not None:
            return min(moment, 0.8 * (view.call_until - view.at))
        if isinstance(move, NoSet):
            agrees_at_once = any(view.votes) and not _paces(view)
            return moment if agrees_at_once else max(moment, self._patience(view))
        search = self._search_time(view, rng)
        return min(search, self._patience(view)) if _asked_to_agree(view) else search

    def _claim(self, view: SetView, rng: Random) -> Claim | None:
        paces = _paces(view)
        if rng.random() < self.slip_chance and (near_misses := _near_misses(view, paces)):
            return Claim(cards=rng.choice(near_misses))
        return Claim(cards=rng.choices(list(paces), list(paces.values()))[0]) if paces else None

    def _search_time(self, view: SetView, rng: Random) -> float:
        first_look = _FIRST_LOOK_SHARE * self.usual_seconds
        mean_race = (self.usual_seconds - first_look) * _TYPICAL_PACE / sum(_paces(view).values())
        return max(0.0, first_look - _searched(view)) + rng.expovariate(1 / mean_race)

    def _patience(self, view: SetView) -> float:
        """How much longer the bot searches this board before it agrees that it sees no set."""
        return max(0.0, self.usual_seconds - _searched(view))


LEVELS = {
    1: SetBot(usual_seconds=40, slip_chance=0.12, recall=5),
    2: SetBot(usual_seconds=22, slip_chance=0.07, recall=7),
    3: SetBot(usual_seconds=12, slip_chance=0.03, recall=9),
    4: SetBot(usual_seconds=6, slip_chance=0, recall=13),
    5: SetBot(usual_seconds=3, slip_chance=0, recall=21),
}


def bot_of_level(level: float) -> SetBot:
    """Between two levels, its time falls by equal ratios, since a race is decided by the ratio."""
    weaker, stronger, share = LEVELS[floor(level)], LEVELS[ceil(level)], level % 1
    speeding_up = (stronger.usual_seconds / weaker.usual_seconds) ** share
    return SetBot(
        usual_seconds=weaker.usual_seconds * speeding_up,
        slip_chance=weaker.slip_chance + share * (stronger.slip_chance - weaker.slip_chance),
        recall=round(weaker.recall + share * (stronger.recall - weaker.recall)),
    )


def _searched(view: SetView) -> float:
    return view.at - view.board_since


def _asked_to_agree(view: SetView) -> bool:
    assert view.seat is not None
    return any(view.votes) and not view.votes[view.seat] and len(cards_on(view.board)) < FULL_BOARD


def _paces(view: SetView) -> dict[Group, float]:
    """The rate at which the bot notices each set on the board."""
    mode = MODES[view.options.mode]
    varied = [index for index, feature in enumerate(mode.features) if len(feature.letters) > 1]
    values = Counter((index, card[index]) for card in cards_on(view.board) for index in varied)

    def pace(group: Group) -> float:
        (index, value), _ = values.most_common(1)[0]
        stands_out = all(card[index] == value for card in group)
        boost = _COMMON_VALUE_BOOST if stands_out else 1
        return _PACE_BY_DIFFERENCES[differences(group)] * boost / mode.pattern.obscurity

    return {group: pace(group) for group in mode.groups(view.board, view.chain, view.found)}


def _near_misses(view: SetView, groups: Iterable[Group]) -> list[Group]:
    """Cards that would be a set but for one feature: the mistake that people make."""
    mode, others = MODES[view.options.mode], cards_on(view.board)
    candidates = (
        (*group[:place], other, *group[place + 1 :])
        for group in islice(groups, _GROUPS_MISREAD)
        for place, card in enumerate(group)
        for other in others
        if card in others and other not in group
    )
    return [cards for cards in candidates if len(mode.broken_features(cards)) == 1]
