"""Whether a game counts, and the reason if it does not."""

from dataclasses import replace

import pytest

from tercet.games.engine.game import fold
from tercet.games.engine.offers.records import Performance
from tercet.games.engine.roster import Paused, Resumed, Roster, Stopped
from tercet.games.quiddler.solitaire.state import Finished, Spelled
from tercet.games.registry.setup import set_up
from tercet.records.counts import FinishedGame, Finisher, stakes_of, why_not_counted
from tercet.tables.state.record import SeatRecord, TableRecord

SEATS = (SeatRecord("Ann", "ann"), SeatRecord("Ben", "ben"))
TABLE = TableRecord("CODE", "set", {}, "seed", False, "ann", 0.0, SEATS)
SCORE = Performance("classic/2-seats", "points", 12, completed=True)
RESTED = Roster(2, ever_paused=True)


def reasons(played=SCORE, people=2, **changes):
    """For Ann's record, and for her rating."""
    finishers = tuple(Finisher(SEATS[n].player_id, n, 12, True, played) for n in range(people))
    game = replace(
        FinishedGame(TABLE, Roster(2), 0.0, "classic", stakes_of(TABLE), finishers), **changes
    )
    return tuple(why_not_counted(purpose, game, finishers[0]) for purpose in ("record", "rating"))


def test_a_plain_game_between_people_counts_for_both():
    assert reasons() == (None, None)


@pytest.mark.parametrize(
    ("reason", "facts"),
    [
        ("hint", {"played": replace(SCORE, hinted=True)}),
        ("allowed_word", {"played": replace(SCORE, allowed_words=True)}),
        ("practice", {"played": replace(SCORE, practice=True)}),
        ("ended_early", {"played": replace(SCORE, completed=False)}),
        ("fell_short", {"played": replace(SCORE, fell_short=True)}),
        ("chosen_deal", {"table": replace(TABLE, chosen_deal=True)}),
        ("shared_screen", {"table": replace(TABLE, seats=(*SEATS, replace(SEATS[0], guest=True)))}),
        ("repeated_daily", {"repeated_daily": True}),
        ("bot", {"roster": Roster(2, ever_bots=frozenset({0}))}),
    ],
)
def test_what_spoils_a_record_is_named_and_unrates_nothing(reason, facts):
    assert reasons(**facts) == (reason, None)


@pytest.mark.parametrize(
    ("reason", "facts"),
    [
        ("too_few_people", {"seats": SEATS[:1]}),
        ("bot", {"seats": (*SEATS, SeatRecord("Fox", bot=4))}),
        ("shared_screen", {"seats": (*SEATS, SeatRecord("Cat", "ann", guest=True))}),
        ("hints_allowed", {"seats": (SEATS[0], replace(SEATS[1], hints=True))}),
        ("chosen_deal", {"chosen_deal": True}),
    ],
)
def test_the_deal_decides_whether_a_game_is_rated(reason, facts):
    assert reasons(stakes=stakes_of(replace(TABLE, **facts)))[1] == reason


def test_a_record_needs_no_human_rival():
    assert reasons(roster=Roster(2, ever_bots=frozenset({1})))[0] is None


def test_a_pause_spoils_a_record_only_if_it_is_a_time():
    assert reasons(roster=RESTED)[0] is None
    assert reasons(replace(SCORE, measure="seconds"), roster=RESTED)[0] == "paused"


def test_no_pause_unrates_a_game():
    assert reasons(roster=replace(RESTED, ever_paused_by_host=True))[1] is None


def test_a_paused_solitaire_is_a_record_if_it_is_finished_and_not_if_it_is_given_up():
    setup = set_up("quiddler", {"daily": "2024-02-01"})
    game = setup.game
    events = [*game.start(setup.options, 1, "", 0.0), Spelled(at=1, columns=(0, 1))]
    state = fold(game.apply, None, [*events, Paused(at=2, by_host=True), Resumed(at=3)])

    def reason(ending):
        ended = fold(game.apply, state, ending)
        return reasons(game.performance(ended, 0), people=1, roster=ended.roster)[0]

    assert reason([Finished(at=4, won=False)]) is None
    assert reason(game.notice(state, Stopped(at=4))) == "fell_short"
