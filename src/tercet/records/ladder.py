"""The ladder of rivals: a win leads to a stronger bot, and a loss to a weaker one."""

from typing import NamedTuple

WEAKEST, STRONGEST = 1, 5

_LONGEST_STEP, _SHORTEST_STEP = 1.0, 1 / 12
_AFTER_THE_SAME_RESULT, _AFTER_THE_OTHER = 1.25, 0.4
# A foothold may pass either end, so that one odd result does not undo a long run there.
_LOWEST, _HIGHEST = WEAKEST - 1, STRONGEST + 1


class Foothold(NamedTuple):
    """Where a player stands, in the bots' levels. The default is a newcomer's."""

    level: float = WEAKEST
    step: float = _LONGEST_STEP
    """The last one taken, which is negative after a loss."""

    def rival(self, rungs_a_level: int) -> float:
        """The level of the nearest rung."""
        level = min(max(self.level, WEAKEST), STRONGEST)
        return round(level * rungs_a_level) / rungs_a_level

    def after(self, *, won: bool) -> "Foothold":
        """Steps grow during a run, and shrink as wins and losses alternate."""
        factor = _AFTER_THE_SAME_RESULT if won == (self.step > 0) else _AFTER_THE_OTHER
        length = min(max(abs(self.step) * factor, _SHORTEST_STEP), _LONGEST_STEP)
        step = length if won else -length
        return Foothold(min(max(self.level + step, _LOWEST), _HIGHEST), step)


def rung_of(level: float, rungs_a_level: int) -> int:
    """Counted from one."""
    return 1 + round((level - WEAKEST) * rungs_a_level)
