"""Who belongs to a club, what they may see, and what only its leaders may do."""

from tests.support.clubs import Club, scan
from tests.support.order import link_from
from tests.support.server import ok, refused


def change(asker, member, **fields):
    return asker.request("PATCH", f"/members/{member.id}", fields)


def made_member(club, name="Pat Lee"):
    members = ok(club.leader.post("/members", {"id": name, "names": [name]}))["members"]
    return next(each["id"] for each in members if each["name"] == name)


def card_for(club, member_id, **order):
    return club.leader.post("/cards", {"members": [member_id], **order})


def test_a_card_signs_in_any_device_until_it_is_replaced(site):
    club = Club(site)
    pat = made_member(club)
    assert made_member(club) == pat
    assert len(ok(club.leader.get())["members"]) == 2
    (lost,) = ok(card_for(club, pat))
    finder = scan(site, lost)
    assert finder.id == scan(site, lost).id == pat

    (card,) = ok(card_for(club, pat, sign_out=True))
    assert scan(site, lost) is None
    refused(finder.get("/api/classes"), 401)
    assert scan(site, card).id == pat


def test_no_card_signs_in_someone_who_joined_by_themselves_or_has_been_removed(site):
    club, other = Club(site, "Ann"), Club(site)
    refused(card_for(club, club["Ann"].id), 403)
    pat = made_member(club)
    (card,) = ok(card_for(club, pat))
    ok(other.visitor(scan(site, card)).post("/pupils"))
    refused(card_for(other, pat), 403)
    ok(club.leader.request("DELETE", f"/pupils/{pat}"))
    assert scan(site, card) is None


def test_a_banned_leaders_cards_stop_working_and_another_leader_can_make_new_ones(server):
    club, other = Club(server, "Ann Ben"), Club(server)
    ok(change(club.leader, club["Ann"], leader=True))
    (card,) = ok(card_for(club, pat := made_member(club)))
    (elsewhere,) = ok(card_for(other, made_member(other)))
    link_from("ban", server, club["Ben"].id)
    signed_in = scan(server, card)
    link_from("ban", server, club.leader.id)
    assert scan(server, card) is None
    ok(signed_in.get("/api/classes"))
    assert scan(server, elsewhere)
    (new,) = ok(club["Ann"].post("/cards", {"members": [pat]}))
    assert scan(server, new).id == pat


def test_joining_a_double_joins_club_results_and_leaves_both_profiles_alone(site):
    club = Club(site, "Old Ben")
    ok(change(club.leader, club["Old"], name="Ann Smith"))
    round = club.start()
    club.take_sets("Old")
    club.join("New")
    ok(change(club.leader, club["New"], status="playing"))
    merge = (f"/members/{club['Old'].id}/merge", {"into": club["New"].id})
    refused(club.leader.post(*merge), 409)
    ok(club.leader.post("/end"))
    people = [club[name].at("").player for name in ("Old", "New")]
    profiles = [ok(each.get("/api/me/profile")) for each in people]
    ok(club.leader.post(*merge))
    first, _ = club.standings()
    assert (first["player"], first["name"], first["wins"]) == (club["New"].id, "Ann Smith", 1)
    assert [ok(each.get("/api/me/profile")) for each in people] == profiles
    assert ok(club.leader.get("/rounds"))[0]["id"] == round["id"]


def test_an_outsider_sees_nothing_of_a_closed_club_until_a_leader_lets_them_in(site):
    club = Club(site, "Ann", name="Secret", by_approval=True)
    ok(change(club.leader, club["Ann"], status="playing"))
    tables = [
        club.start()["games"][0]["table"],
        ok(club["Ann"].post("/tables", {"game": "set"}))["code"],
    ]
    asking = club.join("Eve")
    assert (asking.status_code, asking.json()) == (202, {"code": club.code, "joined": False})
    eve = club["Eve"]
    paths = ["", "/standings", "/standings.csv", "/rounds", "/events", "/invitation"]
    for path in [*paths, "/daily/set/2024-02-29"]:
        assert "members" in refused(eve.get(path), 403)
    for code in tables:
        refused(eve.at(code).get(), 403)
        refused(site.http.get(f"/api/tables/{code}"), 403)
    refused(change(eve, eve, status="playing"), 403)
    assert ok(eve.at("").player.get("/api/classes")) == []
    assert "Eve" not in str(ok(club["Ann"].get()))

    ok(change(club.leader, eve, status="playing"))
    assert ok(eve.get())["name"] == "Secret"
    ok(eve.at(tables[1]).post("/seats", {}))


def test_a_member_cannot_act_as_a_leader(site):
    club = Club(site, "Ann Ben")
    ann, ben = club["Ann"], club["Ben"].id
    club.start(real_cards=True)
    entries = [{"player": ann.id, "score": 1}, {"player": ben, "score": 0}]
    for method, path, body in [
        ("PUT", "", {"game": "set"}),
        ("PATCH", "", {"name": "Mine"}),
        ("DELETE", "", None),
        *[("POST", f"/{order}", {}) for order in ("start", "pause", "resume", "end", "events")],
        ("PATCH", "/events/1", {"over": True}),
        ("PUT", "/season", {"number": 2}),
        ("POST", "/members", {"names": ["Cat"]}),
        ("POST", "/members/preview", {"text": "Cat"}),
        ("PATCH", f"/members/{ben}", {"status": "benched"}),
        ("PATCH", f"/members/{ann.id}", {"leader": True}),
        ("PATCH", f"/members/{ann.id}", {"name": "Queen"}),
        ("POST", f"/members/{ben}/merge", {"into": ann.id}),
        ("DELETE", f"/pupils/{ben}", None),
        ("POST", "/cards", {"members": [ben]}),
        ("PUT", "/rounds/1/games/1", {"entries": entries}),
        ("POST", "/games", {"game": "set", "entries": entries}),
        ("DELETE", "/rounds/1", None),
    ]:
        refused(ann.request(method, path, body), 403)


def test_a_second_leader_directs_the_round_and_keeps_the_club_when_its_founder_goes(site):
    club = Club(site, "Ann Ben Cat")
    assert "leader" in refused(change(club.leader, club.leader, leader=False), 409)
    ok(change(club.leader, club["Cat"], leader=True, status="benched"))
    club.start()
    ok(club["Cat"].post("/pause"))
    assert club.place("Ann").table()["paused"]
    assert club.leader.at("").player.request("DELETE", "/api/me").status_code == 204
    assert ok(club["Cat"].post("/end"))["round"]["over"]
    assert club["Cat"].request("DELETE", "").status_code == 204
    refused(club["Ann"].get(), 404)


def test_members_see_who_is_here(site):
    club = Club(site, "Ann")
    made_member(club)
    members = ok(club["Ann"].get())["members"]
    assert [(each["name"], each["here"]) for each in members if not each["leader"]] == [
        ("Ann", True),
        ("Pat Lee", False),
    ]
