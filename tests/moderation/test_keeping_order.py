"""Reports, the operator's routes, and public titles."""

import os

import httpx
import pytest

from tercet.people import keys
from tests.support.in_process import InProcess
from tests.support.nginx import nginx
from tests.support.order import (
    WITH_METRICS,
    code_of,
    done,
    link_from,
    nothing_of_the_operators_answers,
    operator_of,
)
from tests.support.server import Server, ok, refused
from tests.support.sets import play_out


@pytest.fixture
def operator(server):
    client = operator_of(server)
    yield client
    client.close()


def reports_by(operator, player):
    waiting = ok(operator.get("/reports"))["reports"]
    return {each["kind"]: each for each in waiting if each["reporter_id"] == player.id}


def test_no_operators_route_answers_a_player_and_all_work_across_processes(postgres, tmp_path):
    db, public = postgres.new_database(), ("--no-invite-only", "--public-url=https://cards.example")
    with (
        Server(db, *public, env=os.environ | WITH_METRICS) as one,
        Server(db, *public, env=os.environ | WITH_METRICS) as two,
        nginx(tmp_path, [one, two]) as front,
    ):
        ann, _ = front.table()
        for site in (one, front):
            nothing_of_the_operators_answers(ann, one, site)

        operator = operator_of(one, front)
        for name in ("Bea", "Cy", "Di", "Ed"):
            done(operator.put(f"/players/{ann.id}/name", json={"name": name}))
            assert ann.table()["seats"][0]["name"] == name
        done(operator.post(f"/tables/{ann.code}/close"))
        assert ann.table()["status"] == "finished"
        operator.close()


def test_the_link_works_once_and_gives_a_strict_cookie_that_can_be_ended(server):
    body = {"key": link_from("operator", server).partition("#")[2]}
    with httpx.Client(base_url=f"{server.url}/api/operator", trust_env=False) as browser:
        cookie = browser.post("/session", json=body).headers["set-cookie"]
        assert {"HttpOnly", "SameSite=strict", "Max-Age=3600"} <= set(cookie.split("; "))
        assert code_of(browser.post("/session", json=body)) == "operator_link_expired"
        ok(browser.get("/reports"))
        assert (
            code_of(browser.get("/reports", headers={"Origin": "http://a.test"})) == "foreign_page"
        )
        done(browser.delete("/session"))
        assert browser.get("/reports", headers={"Cookie": cookie.split(";")[0]}).status_code == 403


def test_the_link_lasts_ten_minutes_and_its_session_an_hour(db):
    with InProcess(db) as site:
        for key, age, status in (("late", 600, 403), ("prompt", 599, 204)):
            site.run(
                site.services.store.write, keys.add, key, "operator_link", None, site.clock() - age
            )
            assert site.http.post("/api/operator/session", json={"key": key}).status_code == status
        site.wait(3599)
        ok(site.http.get("/api/operator/players"))
        site.wait(1)
        refused(site.http.get("/api/operator/players"), 403)


def test_a_report_keeps_its_text_and_context_and_is_made_once(server, operator):
    ann, ben, cy = server.table(3, start=False)
    ok(ann.request("PATCH", "", {"title": "Ben smells"}))
    for place, text in [(cy, "Hello"), (ann, "Go away"), (ben, "Why?")]:
        ok(place.post("/chat", {"text": text}))
    message = {"kind": "message", "seq": ok(ben.get("/chat"))[1]["seq"]}
    for body in [message, message, {"kind": "title"}, {"kind": "name", "player": ann.id}]:
        done(ben.post("/reports", body))
    assert code_of(ben.post("/reports", message | {"seq": 999})) == "nothing_to_report"
    ok(ann.player.request("PATCH", "/api/me", {"name": "Angel"}))
    done(cy.player.request("DELETE", "/api/me"))

    made = reports_by(operator, ben)
    texts = {kind: each["text"] for kind, each in made.items()}
    assert texts == {"message": "Go away", "title": "Ben smells", "name": "Player 0"}
    said = [(line["kind"], line["text"]) for line in made["message"]["lines"] if line["text"]]
    assert said == [
        ("title", "Ben smells"),
        ("message", "Hello"),
        ("reported", "Go away"),
        ("message", "Why?"),
    ]

    for each in made.values():
        done(operator.post(f"/reports/{each['id']}/erase"))
    assert [each["text"] for each in ok(ben.get("/chat"))] == ["Why?"]
    assert (ben.table()["title"], ben.table()["seats"][0]["name"]) == ("", "Angel")

    done(operator.delete(f"/reports/{made['name']['id']}"))
    done(ben.player.post("/api/reports", {"player": ann.id}))
    done(operator.delete(f"/reports/{reports_by(operator, ben)['name']['id']}"))
    done(ben.player.post("/api/reports", {"player": ann.id}))
    assert set(reports_by(operator, ben)) == {"title", "message"}


def test_reports_are_limited_and_outlive_their_reporter(server, operator):
    ann, ben = server.player("Loud Ann"), server.player()
    answers = [ben.post("/api/reports", {"player": ann.id}).status_code for _ in range(21)]
    assert answers == [204] * 20 + [429]
    (own,) = ok(ben.get("/api/me/download"))["reports"]
    assert (own["kind"], own["text"], own["dismissed"]) == ("name", "Loud Ann", False)
    assert ok(ann.get("/api/me/download"))["reports"] == []
    done(ben.request("DELETE", "/api/me"))
    (kept,) = [r for r in ok(operator.get("/reports"))["reports"] if r["author_id"] == ann.id]
    assert (kept["text"], kept["reporter_id"]) == ("Loud Ann", None)


def test_a_clubs_name_is_reported_and_erased(server, operator):
    ann, ben = server.player(), server.player()
    code = ok(ann.post("/api/classes", {"game": "set", "name": "No Bens"}))["code"]
    ok(ben.post(f"{(club := f'/api/classes/{code}')}/pupils"))
    ok(ann.request("PATCH", f"{club}/members/{ben.id}", {"name": "Loser"}))
    done(ben.post(f"{club}/reports", {}))
    done(ben.post(f"{club}/reports", {"player": ben.id}))
    made = reports_by(operator, ben).values()
    assert {(r["text"], r["author_id"]) for r in made} == {("No Bens", ann.id), ("Loser", ann.id)}
    for each in made:
        done(operator.post(f"/reports/{each['id']}/erase"))
    shown = ok(ben.get(club))
    assert (shown["name"], {each["name"] for each in shown["members"]}) == ("", {"Ann"})


def test_a_player_cannot_take_back_the_name_that_the_operator_took(server, operator):
    ann, ben = server.player("Big Bully"), server.player()

    def rename(player, name):
        return player.request("PATCH", "/api/me", {"name": name})

    done(operator.put(f"/players/{ann.id}/name", json={"name": "Ann"}))
    ok(rename(ann, "Annie"))
    for name in ("Big Bully", "big-BULLY!"):
        assert code_of(rename(ann, name)) == "name_barred"
    ok(rename(ben, "Big Bully"))
    done(operator.put(f"/players/{ann.id}/name", json={"name": "Big Bully"}))
    ok(rename(ann, "Big bully"))


def test_the_operator_bans_and_unbans(server, operator):
    ann = server.player()
    done(operator.put(f"/players/{ann.id}/ban", json={"banned": True}))
    assert code_of(ann.get("/api/me/profile")) == "banned"
    for search in ("", f"#{ann.id[:4]}"):
        assert ann.id in [p["id"] for p in ok(operator.get("/players", params={"search": search}))]
    done(operator.put(f"/players/{ann.id}/ban", json={"banned": False}))
    ok(ann.get("/api/me/profile"))
    assert operator.put("/players/nobody/ban", json={"banned": True}).status_code == 404


def test_closing_ends_a_game_unrated_and_empties_a_waiting_room(server, operator):
    (playing, _), (waiting, guest) = server.table(), server.table(start=False)
    for place in (playing, waiting, playing, waiting):
        done(operator.post(f"/tables/{place.code}/close"))
    assert (playing.table()["status"], playing.table()["why_not_rated"]) == ("finished", "closed")
    assert code_of(waiting.get()) == code_of(guest.get()) == "table_closed"
    assert ok(waiting.player.get("/api/me/tables")) == []
    assert code_of(server.player().at(waiting.code).post("/seats", {})) == "table_locked"


def test_a_result_taken_off_gives_way_to_the_next_best(server, operator):
    ann = server.player()
    for _ in range(2):
        place = ann.at(
            ok(ann.post("/api/tables", {"game": "set", "options": {"mode": "easy"}}))["code"]
        )
        ok(place.post("/start"))
        play_out(place)
    for held in ok(operator.get("/held-back")):
        done(operator.post(f"/players/{held['player']}/results/{held['code']}/pass"))
    taken = []
    for _ in range(2):
        listed = ok(operator.get(f"/players/{ann.id}"))["results"]
        (best,) = ok(ann.get("/api/me/profile"))["bests"]
        assert best["figure"] == min(each["figure"] for each in listed)
        done(operator.delete(f"/players/{ann.id}/results/{best['code']}"))
        taken.append(best["figure"])
    assert taken[0] <= taken[1]
    assert ann.id not in ann.get("/api/leaderboards/set?mode=easy").text
    assert ok(ann.get("/api/me/profile"))["played"] == 2


def test_a_rude_title_cannot_be_public_by_any_way(server):
    ann, rude = server.player(), {"game": "set", "title": "Sh1t players"}
    assert code_of(ann.post("/api/tables", rude | {"public": True})) == "rude_title"
    place = ann.at(ok(ann.post("/api/tables", rude))["code"])
    assert code_of(place.request("PATCH", "", {"public": True})) == "rude_title"
    ok(place.request("PATCH", "", {"title": "Scunthorpe", "public": True}))
    assert code_of(place.request("PATCH", "", {"title": "f u c k"})) == "rude_title"
    ok(place.request("PATCH", "", {"public": False}))
