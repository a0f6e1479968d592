import httpx
import pytest

from tests.support.server import ok, refused
from tests.support.sets import a_set, play_out


def solo(player, **options):
    body = {"game": "set", "options": {"mode": "easy", **options}}
    place = player.at(ok(player.post("/api/tables", body))["code"])
    ok(place.post("/start"))
    return place


def profile(place):
    return ok(place.player.get("/api/me/profile"))


def test_a_solo_time_is_set_beside_the_best_and_the_recent_average(server):
    ann = server.player()
    places = [solo(ann) for _ in range(3)]
    times = [round(play_out(place)["view"]["clock"]["elapsed"], 3) for place in places]
    comparison = ok(ann.get(f"/api/me/games/{places[2].code}"))
    average = pytest.approx(sum(times[:2]) / 2)
    assert comparison == {"counts": True, "best": min(times[:2]), "recent_average": average}
    (best,) = profile(places[0])["bests"]
    assert (best["label"], best["figure"]) == ("Easy start, alone", min(times))
    assert best["category_key"] == profile(places[0])["games"][0]["category_key"] == "easy/1-seat"
    assert ok(ann.get(f"/api/me/progress?game=set&category={best['category_key']}")) == times


def test_games_with_a_hint_a_pause_or_a_chosen_deal_stay_out_of_records(server):
    ann = server.player()
    hinted, paused, chosen = solo(ann), solo(ann), solo(ann, seed="known")
    ok(hinted.move("hint"))
    ok(paused.post("/pause"))
    ok(paused.post("/resume"))
    for place in (hinted, paused, chosen):
        play_out(place)
    mine = profile(hinted)
    assert (mine["played"], mine["bests"]) == (3, [])
    assert [game["counts"] for game in mine["games"]] == [False] * 3
    before = mine["games"][0]["finished_at"]
    assert ok(ann.get(f"/api/me/games?before={before}")) == mine["games"][1:]


def test_a_pause_does_not_spoil_a_record_score(server):
    ann, ben = server.table(mode="easy")
    ok(ann.post("/pause"))
    ok(ann.post("/resume"))
    play_out(ann)
    assert [best["label"] for best in profile(ben)["bests"]] == ["Easy start, 2 players"]


def test_a_shared_win_is_a_win_and_friends_are_tallied(server):
    ann, ben = server.table(mode="easy")
    play_out(ann)
    code = ok(ann.post("/rematch"))["rematch"]
    ann, ben = ann.player.at(code), ben.player.at(code)
    ok(ann.post("/start"))
    # Each takes one set, and then they agree their way to the end.
    for place in (ann, ben):
        ok(place.move("claim", cards=a_set(place.view()["board"])))
    while ann.table()["status"] == "playing":
        if ann.move("no_set").status_code == 200:
            ok(ben.move("no_set"))
        else:
            for place in (ann, ben):
                ok(place.move("claim", cards=a_set(place.view()["board"])))
    assert (profile(ann)["won"], profile(ben)["won"]) == (2, 1)
    assert profile(ben)["rivalries"] == [
        {"player": ann.id, "name": "Player 0", "ahead": 0, "level": 1, "behind": 1}
    ]


def test_sets_from_the_full_deck_feed_the_blind_spots(server):
    place = solo(server.player(), mode="classic")
    taken = len(play_out(place)["view"]["log"])
    insight = profile(place)["insights"]["set"]
    assert insight["sample"] == taken < insight["needed"]
    drill = {"game": "set", "options": insight["overview"][3]["drill"]}
    assert ok(place.player.post("/api/tables", drill))["max_seats"] == 1


def test_best_words_come_from_games_that_count(server):
    (ann,) = server.table(people=1, game="quiddler", daily="2024-02-01")
    ok(ann.post("/end"))
    words = ok(ann.get("/review"))["best"]["words"]
    ben = server.player()
    ben = ben.at(ok(ben.post("/api/daily/quiddler/2024-02-01/attempt"))["code"])
    tops = [column[-1] for column in ben.view()["columns"]]
    columns = []
    for card in words[0]:
        columns.append(next(i for i, top in enumerate(tops) if top == card and i not in columns))
    ok(ben.move("spell", columns=columns))
    ok(ben.move("finish"))
    feats = [best["label"] for best in profile(ben)["bests"] if best["kind"] == "feat"]
    assert feats == ["".join(words[0])]


def test_a_profile_moves_to_another_device_once(server):
    ann = server.player()
    key = {"key": ok(ann.post("/api/me/transfer"))["key"]}
    with httpx.Client(base_url=server.url, trust_env=False) as phone:
        ok(phone.post("/api/session/transfer", json=key))
        assert ok(phone.post("/api/session"))["id"] == ann.id
        assert "used" in refused(phone.post("/api/session/transfer", json=key), 404)


def test_a_profile_can_be_downloaded_and_deleted_without_harm_to_others(server):
    ann, ben = server.table(mode="easy")
    play_out(ann)
    unfinished = ben.player.at(ok(ann.post("/rematch"))["rematch"])
    download = ann.player.get("/api/me/download")
    assert "attachment" in download.headers["content-disposition"]
    assert [game["code"] for game in ok(download)["games"]] == [ann.code]
    assert ann.player.request("DELETE", "/api/me").status_code == 204
    refused(ann.player.get("/api/me/profile"), 401)
    assert (profile(ben)["games"][0]["others"], profile(ben)["rivalries"]) == (
        ["Former player"],
        [],
    )
    assert [seat["player"] for seat in unfinished.table()["seats"]] == [ben.id]
    assert ok(ben.get("/review"))["steps"]
