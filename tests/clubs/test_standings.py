"""Points and tie-breaks, on rounds written by hand."""

from tercet.clubs.model import Entry, Round
from tercet.clubs.playing.knockout import Knockout
from tercet.clubs.standings import standings_of


def a_round(id, *games, size=2, **fields):
    """Each game gives its players' places: “bye” and “absent” are states."""
    entries = [
        Entry(number, position, player, state="played", place=place)
        if isinstance(place, int)
        else Entry(number, position, player, state=place)
        for number, game in enumerate(games, 1)
        for position, (player, place) in enumerate(game.items())
    ]
    return Round("online", 1, "set", {}, size, 0, id=id, entries=tuple(entries), **fields)


def table(*rounds, members=()):
    return {each.player: each for each in standings_of(rounds, members, one_event=True)}


def test_a_round_is_worth_the_share_of_rivals_beaten_with_half_for_a_tie():
    rows = table(a_round(1, {"a": 1, "b": 2, "c": 2, "d": "absent"}, {"e": "bye"}), members="z")
    assert {id: row.points for id, row in rows.items()} == {
        "a": 1,
        "b": 0.5,
        "c": 0.5,
        "d": 0,
        "e": 1,
        "z": 0,
    }
    assert [(rows[id].played, rows[id].wins) for id in "abde"] == [(1, 1), (1, 0), (0, 0), (0, 0)]
    assert rows["b"].rank == rows["c"].rank


def test_equal_points_are_parted_by_whom_they_were_won_against():
    rows = table(
        a_round(1, {"a": 1, "b": 2}, {"c": 1, "d": 2}, {"e": "bye"}),
        a_round(2, {"a": 1, "c": 2}, {"b": 1, "e": 2}, {"d": "unplayed"}),
    )
    assert [(id, row.rivals_points) for id, row in rows.items()][1:4] == [
        ("b", 3),
        ("c", 2),
        ("e", 2),  # A bye is a rival on the player's own points.
    ]
    assert [row.ahead_on for row in rows.values()] == [None, "rivals_points", "wins", None, None]


def test_thirds_that_add_up_alike_tie():
    places = [dict(zip(order, range(1, 5), strict=True)) for order in ("abcd", "dcba")]
    rows = table(a_round(1, places[0]), a_round(2, places[1]))
    assert {row.points for row in rows.values()} == {1}
    assert [row.rank for row in rows.values()] == [1, 1, 3, 3]


def test_on_one_puzzle_the_quickest_solver_comes_first_and_then_those_who_found_most():
    results = {"slow": (6, 90.5), "quick": (6, 40.25), "five": (5, None), "two": (2, None)}
    entries = tuple(
        Entry(game, 0, player, state="played", place=1, score=score, seconds=seconds)
        for game, (player, (score, seconds)) in enumerate(results.items(), 1)
    )
    rows = table(Round("online", 1, "set", {}, 1, 0, entries=entries))
    assert [(id, row.seconds, row.wins) for id, row in rows.items()] == [
        ("quick", 40.25, 1),
        ("slow", 90.5, 0),
        ("five", None, 0),
        ("two", None, 0),
    ]


def test_a_stored_knockout_keeps_a_champion_who_was_sent_on_from_a_game_that_nobody_won():
    semis = [{"a": "unplayed", "d": "unplayed"}, {"b": 1, "c": 2}]
    first = a_round(1, *semis, seating="knockout", bracket_size=2)

    def champion(final, **fields):
        last = a_round(2, final, seating="knockout", bracket_size=1, **fields)
        return Knockout([first, last]).champion

    assert champion({"a": 1, "b": 2}, withdrawn=None) == "a"
    assert champion({"a": 1, "b": 2}) is None
    assert champion({"a": 2, "c": 1}, withdrawn=None) is None


def test_whoever_drops_out_before_a_final_ranks_below_those_who_played_it():
    games = [{"a": 1, "x": 2}, {"b": 1, "y": 2}, {"c": 1, "z": 2}]
    first = a_round(1, *games, seating="knockout", bracket_size=3)
    final = a_round(2, {"b": 2, "c": 1}, seating="knockout", bracket_size=1)
    assert list(table(first, final))[:3] == ["c", "b", "a"]
