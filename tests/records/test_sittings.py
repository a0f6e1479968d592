"""What belongs to a sitting, and its averages."""

from tercet.records.pace import BREAK_SECONDS, TimedGame, sitting


def evening(*times, rest=5, start=0, counts=True):
    """Games that took these times, one after another."""
    games = []
    for seconds in times:
        games.append(TimedGame("CODE", start + seconds, seconds, counts))
        start += seconds + rest
    return games


def summary(games):
    return sitting(reversed(games), end=games[-1].finished_at)


def test_an_average_is_of_the_latest_games_without_their_best_and_worst():
    figures = summary(evening(40, *[100] * 8, 50, 60, 70, 110, 900))
    assert (figures.games, figures.best) == (14, 40)
    assert (figures.average_of_5, figures.average_of_12) == (80, 94)


def test_there_is_no_average_of_too_few_games():
    assert summary(evening(1, 2, 3, 4)).average_of_5 is None
    assert summary(evening(*range(1, 12))).average_of_12 is None


def test_a_long_break_ends_a_sitting_and_a_long_game_does_not():
    assert summary(evening(60, 70, rest=BREAK_SECONDS)).games == 1
    assert summary(evening(60, 2 * BREAK_SECONDS, rest=BREAK_SECONDS - 1)).games == 2


def test_a_game_that_does_not_count_keeps_the_sitting_going_and_sets_no_figure():
    almost = BREAK_SECONDS - 100
    hinted = evening(10, start=almost, counts=False)
    figures = summary([*evening(60), *hinted, *evening(70, start=2 * almost)])
    assert (figures.games, figures.not_counted, figures.best) == (2, 1, 60)
