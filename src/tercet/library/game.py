"""A game in this process, with the table's rules, its bots and a simulated clock."""

import secrets
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from math import inf
from random import Random
from typing import Any

from tercet.games.engine.errors import IllegalMove, Malformed, Refusal
from tercet.games.engine.game import Result, fold
from tercet.games.engine.model import Fact
from tercet.games.engine.roster import TimeUp
from tercet.games.registry.setup import set_up

Bot = Callable[[Any, Random], Any]

LEVELS = range(1, 6)

_USUAL_SECONDS = (0.5, 1.5)


def bot(game: str, level: int) -> Bot:
    """One of the table's own bots, from level 1 to 5."""
    if level not in LEVELS:
        raise Malformed(
            f"There is no bot of level {level}. The levels go from 1 to 5.",
            code="no_such_bot",
            level=level,
        )
    if (bots := set_up(game, {}).offers.bots) is None:
        raise Malformed(f"The game “{game}” has no bots.", code="no_bots", game=game)
    return bots.bot(level)


def think(bot: Bot, view: Any, rng: Random) -> tuple[Any, float]:
    """The bot's move, and the seconds until it makes it."""
    if (move := bot(view, rng)) is None:
        return None, 0.0
    timing = getattr(bot, "thinking_time", None)
    return move, timing(view, move, rng) if timing else rng.uniform(*_USUAL_SECONDS)


_MOST_MOVES = 20_000


@dataclass(frozen=True, slots=True)
class _Plan:
    view: Any
    move: Any
    due: float


class Game:
    """Any game, by the name that the API gives it. Options and seed work as at a table."""

    def __init__(
        self, game: str, /, seats: int = 2, *, seed: str | None = None, **options: Any
    ) -> None:
        self._setup = set_up(game, options)
        self._rules = self._setup.game
        if seats not in self._setup.seat_counts:
            allowed = self._setup.seat_counts_in_words
            raise Malformed(
                f"With these rules, seats must be {allowed}, not {seats}.",
                code="seat_count",
                fewest=self._setup.seat_counts[0],
                most=self._setup.seat_counts[-1],
            )
        self._seats = range(seats)
        self._seed = secrets.token_hex(16) if seed is None else str(seed)
        self._now, self._state = 0.0, None
        self._add(self._rules.start(self._setup.options, seats, self._seed, self._now))

    @property
    def result(self) -> Result | None:
        """None until the game is over."""
        return self._rules.result(self._state)

    def view(self, seat: int | None = None) -> Any:
        """All that this seat, or a spectator, may know."""
        return self._rules.view(self._state, None if seat is None else self._checked(seat))

    def play(self, seat: int, move: Any) -> None:
        """Makes a move such as `{"type": "no_set"}`, or raises `IllegalMove` or `Malformed`."""
        parsed = self._setup.move(move)
        self._add(self._rules.decide(self._state, self._checked(seat), parsed, self._now))

    def wait(self, seconds: float) -> None:
        """Lets time pass, so that clocks can run out."""
        until = self._now + max(0.0, seconds)
        while not self.result and (deadline := self._deadline) <= until and deadline < inf:
            self._now = deadline
            self._add(self._rules.notice(self._state, TimeUp(at=deadline)))
        self._now = until

    def play_out(self, bots: Sequence[Bot]) -> Result:
        """Has these bots, one for each seat, play to the end. No real time passes."""
        if len(bots) != len(self._seats):
            raise Malformed(
                f"This game needs {len(self._seats)} bots, not {len(bots)}.",
                code="bot_count",
                count=len(self._seats),
            )
        rngs = [Random(f"{self._seed}/{seat}") for seat in self._seats]
        plans: dict[int, _Plan] = {}
        for _ in range(_MOST_MOVES):
            if result := self.result:
                return result
            for seat in self._seats:
                view = self.view(seat)
                if seat not in plans or plans[seat].view != view:
                    move, seconds = think(bots[seat], view, rngs[seat])
                    plans[seat] = _Plan(view, move, inf if move is None else self._now + seconds)
            # Ties are broken at random; otherwise the first seat would win them all.
            seat = min(plans, key=lambda each: (plans[each].due, rngs[each].random()))
            self._carry_out(seat, plans.pop(seat))
        raise IllegalMove(
            f"The bots have made {_MOST_MOVES:,} moves, and the game is not over.",
            code="endless_game",
        )

    def _carry_out(self, seat: int, plan: _Plan) -> None:
        if plan.due == self._deadline == inf:
            raise IllegalMove("The game is stuck: every bot has returned None.", code="stuck_game")
        if self._deadline <= plan.due:
            self._now = self._deadline
            return self.wait(0)
        self._now = plan.due
        try:
            return self.play(seat, plan.move)
        except Refusal as refusal:
            detail = f"The bot in seat {seat} played {plan.move!r}. {refusal}"
            raise type(refusal)(detail, code=refusal.code, **refusal.facts) from None

    @property
    def _deadline(self) -> float:
        deadline = self._rules.deadline(self._state)
        return inf if deadline is None else deadline

    def _checked(self, seat: int) -> int:
        if seat not in self._seats:
            raise Malformed(
                f"There is no seat {seat}: they go from 0 to {self._seats[-1]}.",
                code="no_such_seat",
                seat=seat,
            )
        return seat

    def _add(self, events: Sequence[Fact]) -> None:
        self._state = fold(self._rules.apply, self._state, events)
