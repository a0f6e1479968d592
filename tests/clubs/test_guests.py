"""A member with no device plays on another's screen, and scores."""

import pytest

from tests.support.clubs import Club
from tests.support.server import ok, refused
from tests.support.sets import a_set

SEASON = "?season=1"


def share(club, name, sharer, by=None):
    path, body = f"/members/{club[name].id}/screen", {"of": sharer and club[sharer].id}
    return (by or club.leader).request("PUT", path, body)


def offered(place):
    return [guest["name"] for guest in ok(place.get("/guests"))]


def seat(place, member):
    return place.request("PUT", f"/guests/{member.id}")


def open_table(club, name):
    return club[name].at(ok(club[name].post("/tables", {"game": "set"}))["code"])


def take_sets(place, **counts):
    seats = [each["name"] for each in place.table()["seats"]]
    for name, count in counts.items():
        for _ in range(count):
            cards = a_set(place.view()["board"])
            ok(place.move("claim", cards=cards, envelope={"seat": seats.index(name)}))


def ben_on_anns_screen(site):
    club = Club(site, "Ann Ben Cat")
    ok(share(club, "Ben", "Ann"))
    ok(seat(place := open_table(club, "Ann"), club["Ben"]))
    return club, place


def round_of(site, names, **settings):
    club = Club(site, names, **settings)
    ok(share(club, "Ben", "Ann"))
    club.start()
    return club


def profile_of(member):
    return ok(member.at("").player.get("/api/me/profile"))


@pytest.mark.both_databases
def test_a_guest_scores_for_the_season_and_their_profile_is_untouched(site):
    club, place = ben_on_anns_screen(site)
    before = profile_of(club["Ben"])
    assert len(ok(seat(place, club["Ben"]))["seats"]) == 2
    ok(place.post("/start"))
    take_sets(place, Ben=2, Ann=1)
    assert not ok(place.post("/end"))["rated"]
    assert club.column("points", SEASON) == {"Ben": 1, "Ann": 0, "Cat": 0}
    assert profile_of(club["Ben"]) == before


def test_only_a_leader_or_the_member_can_say_whose_screen_they_share(site):
    club = Club(site, "Ann Ben Cat")
    anns, cats = open_table(club, "Ann"), open_table(club, "Cat")
    refused(share(club, "Ben", "Ann", by=club["Ann"]), 403)
    refused(share(club, "Ben", "Ben"), 409)
    refused(seat(anns, club["Ben"]), 403)
    ok(share(club, "Ben", "Ann", by=club["Ben"]))
    assert (offered(anns), offered(cats)) == (["Ben"], [])
    refused(seat(cats, club["Ben"]), 403)
    ok(anns.post("/start"))
    refused(seat(anns, club["Ben"]), 403)  # Ann could be far ahead by now.


@pytest.mark.parametrize("mishap", ["unseated", "no longer shares", "removed"])
def test_a_guest_is_given_no_loss_once_their_seat_or_their_say_is_gone(site, mishap):
    club, place = ben_on_anns_screen(site)
    ok(place.post("/start"))
    take_sets(place, Ann=2)
    match mishap:
        case "unseated":
            ok(place.request("DELETE", "/seats/1"))
        case "no longer shares":
            ok(share(club, "Ben", None))
        case "removed":
            ok(club.leader.request("DELETE", f"/pupils/{club['Ben'].id}"))
    ok(place.post("/end"))
    assert set(club.column("played", SEASON).values()) == {0}


def test_a_guest_who_sits_down_with_a_device_gets_the_same_seat(site):
    club, place = ben_on_anns_screen(site)
    seats = ok(club["Ben"].at(place.code).post("/seats"))["seats"]
    assert [(each["player"], each["guest"]) for each in seats[1:]] == [(club["Ben"].id, False)]


def test_a_guests_typed_name_is_for_members_only(site):
    club = Club(site, "Ann Ben")
    place = open_table(club, "Ann")
    ok((outsider := site.player("Eve").at(place.code)).post("/seats"))
    ok(club.leader.request("PATCH", f"/members/{club['Ben'].id}", {"name": "Ben Okri"}))
    ok(share(club, "Ben", "Ann"))
    ok(seat(place, club["Ben"]))
    assert "Okri" not in outsider.get().text
    ok(place.request("DELETE", f"/players/{outsider.id}"))
    assert [each["name"] for each in place.table()["seats"]] == ["Ann", "Ben Okri"]
    assert "Okri" not in place.player.get("/api/me/tables").text


@pytest.mark.both_databases
def test_a_guest_who_deletes_their_profile_leaves_no_name_at_the_table(site):
    club, place = ben_on_anns_screen(site)
    assert club["Ben"].at("").player.request("DELETE", "/api/me").status_code == 204
    assert "Ben" not in ok(club["Ann"].get())["open_tables"][0]["names"]
    assert "Ben" not in [each["name"] for each in place.table()["seats"]]


def test_in_a_round_a_guest_plays_on_any_rivals_screen_and_nobody_is_rated(site):
    club = round_of(site, "Ann Ben Cat", table_size=3)
    before, place = profile_of(club["Ben"]), club.place("Cat")
    take_sets(club.place("Ann"), Ann=1)
    assert offered(place) == ["Ben"]
    refused(seat(place, club["Ann"]), 403)
    assert ok(seat(place, club["Ben"]))["why_not_rated"] == "shared_screen"
    assert offered(club.place("Ann")) == []
    assert ok(club.leader.get())["tables"][0]["away"] == []
    take_sets(place, Ben=2)
    ok(club.leader.post("/end"))
    assert club.column("points") == {"Ben": 1, "Ann": 0.5, "Cat": 0}
    assert profile_of(club["Ben"]) == before


def test_a_guest_whom_nobody_seats_is_absent_and_loses_no_rating(site):
    club = round_of(site, "Ann Ben")
    club.take_sets("Ann")
    place = club.place("Ann")
    (game,) = ok(club.leader.post("/end"))["round"]["games"]
    assert {each["name"]: each["state"] for each in game["entries"]}["Ben"] == "absent"
    assert not place.table()["rated"]


def test_a_rival_cannot_make_a_guest_lose_a_round_by_unseating_them_or_leaving(site):
    club = round_of(site, "Ann Ben")
    seats = ok(seat(place := club.place("Ann"), club["Ben"]))["seats"]
    guest = [each["guest"] for each in seats].index(True)
    take_sets(place, Ann=2)
    refused(place.request("DELETE", f"/seats/{guest}"), 403)
    ok(place.request("DELETE", f"/seats/{1 - guest}"))
    assert club.column("points") == {"Ben": 1, "Ann": 0}


def test_a_guest_who_comes_to_a_round_with_a_device_has_their_seat_back(site):
    club = round_of(site, "Ann Ben")
    ok(seat(club.place("Ann"), club["Ben"]))
    assert club.place("Ben").table()["you"] is not None
    refused(seat(club.place("Ann"), club["Ben"]), 403)


def test_seating_a_guest_cannot_unrate_a_game_against_a_third_player(site):
    club = Club(site, "Ann Ben Cat", table_size=3)
    club.start()
    club.take_sets("Cat")
    ok(share(club, "Ben", "Ann"))
    refused(seat(club.place("Ann"), club["Ben"]), 403)
    assert club.place("Cat").table()["rated"]
