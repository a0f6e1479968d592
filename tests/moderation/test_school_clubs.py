"""At a school, nothing that one person types reaches another."""

from tests.support.clubs import Club, place_in
from tests.support.server import Server, ok

TYPED = "zzrude"
LOOSE_RULES = {"allowed_words": [TYPED], "family": False, "challenges": True}


def test_a_class_from_before_the_school_shows_no_typed_word_and_can_still_play(tmp_path):
    with Server(tmp_path / "used.db") as server:
        leader = server.player(TYPED)
        lesson = {"game": "quiddler", "options": LOOSE_RULES}
        code = ok(leader.post("/api/classes", lesson))["code"]
    with Server(tmp_path / "used.db", "--school") as server:
        leader.server, member = server, server.player(TYPED)
        assert TYPED not in str(ok(member.post(f"/api/classes/{code}/pupils"))).lower()
        assert TYPED not in str(ok(leader.post(f"/api/classes/{code}/start"))).lower()
        assert TYPED not in str(place_in(code, member).table()).lower()


def test_a_member_who_types_in_every_field_shows_a_classmate_nothing(tmp_path):
    with Server(tmp_path / "school.db", "--school") as server:
        joker, classmate = server.player(TYPED), server.player()
        rules = {"game": "quiddler", "options": LOOSE_RULES}
        room = "/api/classes/" + ok(joker.post("/api/classes", rules))["code"]
        ok(joker.request("PUT", room, rules))
        seeded = {"game": "quiddler", "options": LOOSE_RULES | {"seed": TYPED}}
        code = ok(joker.post("/api/tables", seeded))["code"]
        host, guest = joker.at(code), classmate.at(code)
        ok(guest.post("/seats", {}))
        ok(host.post("/seats", {"guest": TYPED}))
        ok(host.request("PUT", "/options", {"options": seeded["options"]}))
        ok(host.post("/start"))
        host.post("/chat", {"text": TYPED})
        host.request("PATCH", "", {"title": TYPED})
        host.move("draw", envelope={"id": TYPED})
        joker.request("PATCH", "/api/me", {"name": TYPED})
        ok(server.player(TYPED).at(code).post("/seats/0/reclaim"))
        seen = [guest.get(), classmate.post(f"{room}/pupils"), classmate.get("/api/me/tables")]
        ok(host.post("/end"))
        seen += [guest.get(), guest.get("/review"), guest.post("/same-deal"), host.get("/players")]
        assert [each.url for each in seen if TYPED in str(ok(each)).lower()] == []


def test_what_a_member_types_as_a_leader_reaches_no_other_leader_member_or_big_screen(tmp_path):
    with Server(tmp_path / "school.db", "--school") as server:
        club = Club(server, "Deputy Ann", name=TYPED)
        joker = club.leader
        ok(joker.request("PATCH", f"/members/{club['Deputy'].id}", {"leader": True, "name": TYPED}))
        ok(joker.post("/members", {"names": [TYPED]}))
        ok(joker.post("/events", {"name": TYPED}))
        club.start()
        made = [each["id"] for each in ok(joker.get())["members"] if each["may_get_card"]]
        paths = ["", "/standings", "/standings.csv", "/rounds", "/events"]
        assert all(TYPED in joker.get(path).text for path in paths)
        seen = [joker.get(f"{path}?screen=true") for path in paths]
        seen += [club["Deputy"].post("/cards", {"members": made}), club.place("Ann").get()]
        for member in club.members.values():
            seen += [member.get(path) for path in paths]
            seen += [member.at("").player.get(path) for path in ("/api/classes", "/api/me/home")]
        assert {each.status_code for each in seen} == {200}
        assert [each.url for each in seen if TYPED in each.text] == []
