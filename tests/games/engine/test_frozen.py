from dataclasses import dataclass

import pytest

from tercet.games.engine.frozen import replace


@dataclass(frozen=True)
class Score:
    points: int
    bonus: int = 0


def test_a_copy_has_the_change_and_the_original_does_not():
    before = Score(3)
    assert (replace(before, bonus=10), before) == (Score(3, 10), Score(3, 0))


def test_a_misspelt_field_is_refused():
    with pytest.raises(TypeError, match="Score has no field called bonsu"):
        replace(Score(3), points=4, bonsu=10)
