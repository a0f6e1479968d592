"""A game's grade in the profile, and the progress of the review that gives it."""

import pytest

from tercet.games.registry.setup import stored
from tercet.tables import saved
from tercet.workers import Workers
from tests.support.finished import play_quiddler
from tests.support.in_process import InProcess
from tests.support.server import ok, refused

GRADES = "/api/me/grades/quiddler"


@pytest.fixture
def site(db):
    with InProcess(db) as site:
        yield site


def played(site, ann, ben, **options):
    table = ok(ann.post("/api/tables", {"game": "quiddler", "options": {"rounds": 2} | options}))
    places = [player.at(table["code"]) for player in (ann, ben)]
    ok(places[1].post("/seats", {}))
    ok(places[0].post("/start"))
    play_quiddler(places)
    site.wait(60)
    return places[0]


def grades(answer):
    return [game["grade"] for game in ok(answer)]


def grade_in(review, seat):
    return {
        "familiar": review["familiar_seats"][seat]["loss_per_round"],
        "full": review["seats"][seat]["loss_per_round"],
    }


@pytest.mark.both_databases
def test_games_that_nobody_reviewed_are_graded_newest_first_for_all_who_played(site):
    ann, ben = site.player("Ann"), site.player("Ben")
    first, second, third = (played(site, ann, ben) for _ in range(3))
    opened = ok(first.get("/review"))
    assert grades(ann.get(GRADES)) == [grade_in(opened, 0), None, None]

    assert [bool(each) for each in grades(ann.post(GRADES))] == [True, False, True]
    ok(ann.post(GRADES))
    reviews = [ok(each.get("/review")) for each in (first, second, third)]
    assert grades(ben.post(GRADES)) == [grade_in(review, 1) for review in reviews]
    assert ok(ben.get("/api/me/download"))["games"][0]["grade"] == grade_in(reviews[2], 1)


def test_solitaires_and_games_that_were_cut_short_are_not_charted(site):
    (solo,) = site.table(people=1, game="quiddler", solitaire=True, winnable=False)
    ok(solo.move("finish"))
    ann, _ = pair = site.table(game="quiddler", seed="cut short")
    play_quiddler(pair, until=lambda view: view["round"] == 2)
    ok(ann.post("/end"))
    for place in (solo, ann):
        assert ok(site.http.post(GRADES, headers=place.headers)) == []
    refused(site.player().get("/api/me/grades/set"), 404)


def test_a_review_says_how_many_rounds_are_done_and_is_the_same_as_one_made_whole(
    site, monkeypatch
):
    place = played(site, site.player(), site.player(), rounds=3)
    seen, do_job = [], Workers.in_process

    async def watching(workers, job, *given):
        seen.append(site.services.reviews.progress(place.code))
        return await do_job(workers, job, *given)

    monkeypatch.setattr(Workers, "in_process", watching)
    review = ok(place.get("/review"))
    assert {(each.done, each.parts) for each in seen} == {(0, 0), (0, 3), (1, 3), (2, 3)}
    assert ok(place.get("/review/progress")) == {"done": 0, "parts": 0}

    record, changes = site.run(site.services.store.read, saved.with_history, place.code)
    setup = stored(record.game, record.options)
    events = setup.events([event for change in changes for event in change.events])
    assert review == setup.offers.review.review(events).model_dump(mode="json")
