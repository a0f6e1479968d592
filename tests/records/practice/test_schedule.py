from tercet.games.engine.offers.review import Exercise
from tercet.records.schedule import (
    FROM_ONE_GAME,
    KEPT_SECONDS,
    MOST_KEPT,
    SOON_SECONDS,
    Schedule,
    after_a_try,
    with_games,
)

DAY = 86400


def exercise(id, cost=10):
    return Exercise(id=id, position={}, cost=cost, quick_seconds=5)


def after_game(schedule, code, *exercises, now=0):
    return with_games(schedule, {code: exercises}, [code, *schedule.games_read][:20], now)


def one_board():
    return after_game(Schedule(), "GAME", exercise("board"))


def ids(exercises):
    return [each.id for each in exercises]


def test_the_gaps_grow_while_it_is_quick_and_then_it_retires():
    schedule, now, gaps = one_board(), 0, []
    for _ in range(3):
        schedule, verdict = after_a_try(schedule, "board", 4, now)
        due_at = schedule.find("board").due_at
        assert (verdict, schedule.due(due_at - 1)) == ("quick", [])
        gaps.append(round((due_at - now) / DAY))
        now = due_at
    schedule, verdict = after_a_try(schedule, "board", 4, now)
    assert gaps == [1, 3, 7]
    assert (verdict, schedule.exercises, schedule.retired) == ("retired", (), 1)
    assert after_game(schedule, "GAME", exercise("board"), now=now).exercises == ()


def test_a_slow_try_or_being_shown_starts_the_gaps_again():
    quick, _ = after_a_try(one_board(), "board", 4, 0)
    for seconds, expected in ((6, "slow"), (None, "shown")):
        schedule, verdict = after_a_try(quick, "board", seconds, DAY)
        board = schedule.find("board")
        assert (verdict, board.quick_in_a_row, board.due_at) == (expected, 0, DAY + SOON_SECONDS)


def test_walking_away_for_ten_minutes_loses_no_progress():
    quick, _ = after_a_try(one_board(), "board", 4, 0)
    schedule, verdict = after_a_try(quick, "board", 600, DAY)
    assert (verdict, schedule.find("board").quick_in_a_row) == ("away", 1)


def test_a_second_try_before_it_is_due_changes_nothing():
    schedule, _ = after_a_try(one_board(), "board", 9, 0)
    assert after_a_try(schedule, "board", 1, 5) == (schedule, "not_due")


def test_only_the_dearest_are_kept_but_those_begun_stay():
    schedule, _ = after_a_try(one_board(), "board", 4, 0)
    for game in range(40):
        boards = [exercise(f"{game}/{n}", cost=100 * n + game) for n in range(5)]
        schedule = after_game(schedule, f"G{game}", *boards)
        assert sum(id.startswith(f"{game}/") for id in ids(schedule.exercises)) <= FROM_ONE_GAME
    assert (len(schedule.exercises), len(schedule.games_read)) == (MOST_KEPT, 20)
    assert ids(schedule.due(DAY))[:3] == ["board", "39/4", "38/4"]


def test_a_deal_played_again_does_not_repeat_or_reset_its_board():
    schedule, _ = after_a_try(one_board(), "board", 4, 0)
    assert after_game(schedule, "AGAIN", exercise("board")).exercises == schedule.exercises


def test_an_old_exercise_lapses():
    assert ids(one_board().due(KEPT_SECONDS - 1)) == ["board"]
    assert one_board().due(KEPT_SECONDS) == []
