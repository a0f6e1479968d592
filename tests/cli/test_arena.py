from pathlib import Path

import pytest

from tests.support.commands import answers, refusal

EXAMPLES = Path(__file__).parents[2] / "examples"


def test_the_better_bot_wins_and_a_seed_repeats_the_run(tercet):
    (run,), (again,) = (answers(tercet("arena set 1 4 --games 9 --seed 1 --json")) for _ in "12")
    slow, quick = run["bots"]
    assert (run["games"], slow["win_rate"], quick["win_rate"]) == (10, 0, 1)
    assert quick["interval"] == pytest.approx([0.7225, 1], abs=1e-4)
    assert run == again


def test_seats_are_swapped_so_a_bot_draws_with_itself(tercet):
    bot = EXAMPLES / "quiddler_bot.py"
    (run,) = answers(tercet(f"arena quiddler {bot} {bot}:bot --games 4 --option rounds=2 --json"))
    assert [each["win_rate"] for each in run["bots"]] == [0.5, 0.5]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("set 1", "at least two"),
        ("chess 1 2", "no game called"),
        ("set 1 6", "from 1 to 5"),
        ("set 1 nowhere.py", "is not a bot"),
        ("set 1 2 --option colour=red", "no option or field called “colour”"),
        ("set 1 mine:rash", "is not a bot"),
        ("set 1 mine.py", "no function called “bot”"),
        ("set mine.py:idle mine.py:idle", "stuck"),
        ("set 1 mine.py:rash", "seat 1 played {'type': 'call'}. There is no calling"),
    ],
)
def test_what_cannot_be_played_is_explained(tercet, arguments, cause):
    source = b"idle = lambda view, rng: None\nrash = lambda view, rng: {'type': 'call'}"
    assert cause in refusal(tercet(f"arena {arguments}", **{"mine.py": source}))
