"""A club's rounds, as its leader, its members and its big screen see them."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.browser.devices import PHONE, button, folded_way, press
from tests.support.browser.set_page import cards_on_screen
from tests.support.clubs import Club, enrol, place_in
from tests.support.server import ok
from tests.support.sets import play_out

PROJECTOR = {"viewport": {"width": 1920, "height": 1080}}


@pytest.mark.long
def test_a_leader_starts_pauses_and_watches_a_class_of_28(devices, server):
    leader = devices.open()
    press(leader, folded_way(leader, "SET", "A class"))
    leader.wait_for_url("**/c/*")
    code = leader.url.rpartition("/")[2]
    scripted = enrol(server, code, 28)
    expect(leader.get_by_text("28 players")).to_be_visible()
    press(leader, "Start round 1")
    tables = leader.get_by_role("list", name="The tables").get_by_role("listitem")
    expect(tables).to_have_count(7)
    places = [place_in(code, member) for member in scripted]
    assert [len(place.table()["seats"]) for place in places] == [4] * 28

    late = devices.open(device=PHONE)
    late.get_by_label("Join by code").fill(code.lower())
    press(late, "Join")
    press(late, "Join the club")
    press(leader, "Seat 1 latecomer")
    cards_on_screen(late)

    press(leader, "Pause all")
    expect(late.get_by_text("has paused the game")).to_be_visible()
    expect(tables.filter(has_text="Paused")).to_have_count(8)
    assert all(place.table()["paused"] for place in places)
    press(leader, "Resume all")
    expect(tables.filter(has_text="Playing")).to_have_count(8)
    for place in {place.code: place for place in places}.values():
        best = max(play_out(place)["result"]["scores"])
    expect(tables.filter(has_text="Finished")).to_have_count(7)
    expect(
        tables.filter(has_text=place.name + " ").filter(has_text=str(best)).first
    ).to_be_visible()

    press(leader, "End the round")
    press(leader, button(leader, "End it", exact=True))
    with leader.expect_response(lambda response: response.request.method == "PUT"):
        leader.get_by_label("Seating").select_option("1")
    press(leader, "Start round 2")
    expect(tables).to_have_count(29)
    expect(late).to_have_title(re.compile("SET puzzle"))
    assert cards_on_screen(late) == place_in(code, scripted[0]).view()["board"]


def test_a_leader_brings_in_a_benched_member_who_arrives_during_a_round(devices, server):
    club = Club(server, "Ann Ben Cat")
    ok(club.leader.request("PATCH", f"/members/{club['Cat'].id}", {"status": "benched"}))
    club.start()

    leaders_page = devices.open(f"/c/{club.code}", PHONE, player=club.leader)
    late_page = devices.open(f"/c/{club.code}", PHONE, player=club["Cat"])
    press(leaders_page, "Bring them in")
    expect(button(leaders_page, "Bench them")).to_be_hidden()
    press(leaders_page, "Seat 1 latecomer")
    assert len(cards_on_screen(late_page)) >= 12


def test_members_go_on_from_a_review_and_a_table_and_one_is_told_of_a_bye(devices, server):
    leader = server.player()
    plan = {"game": "set", "options": {"mode": "easy"}, "table_size": 2, "seating": "swiss"}
    code = ok(leader.post("/api/classes", plan))["code"]
    club = f"/api/classes/{code}"
    ann, ben = enrol(server, code, 2)
    ok(leader.post(f"{club}/start"))
    play_out(first := place_in(code, ann))
    pages = []
    for person, screen in ((ann, "review"), (ben, "t")):
        pages.append(devices.open(f"/{screen}/{first.code}", PHONE, player=person))
        pages[-1].wait_for_event("response", lambda response: response.url.endswith(club))

    enrol(server, code, 1)
    ok(leader.request("PUT", club, plan | {"seating": "knockout"}))
    ok(leader.post(f"{club}/start"))
    top_seed, rival = pages
    expect(top_seed.get_by_role("heading", name="You have a bye")).to_be_visible()
    expect(rival).to_have_url(re.compile(f"/t/{place_in(code, ben).code}"))


def test_a_leader_enters_and_corrects_real_cards_and_the_standings_follow(devices, server):
    leader = server.player()
    code = ok(leader.post("/api/classes", {"game": "set", "table_size": 2}))["code"]
    ann, ben = enrol(server, code, 2)
    page = devices.open(f"/c/{code}", PHONE, player=leader)
    watching = devices.open(f"/c/{code}?tab=standings", player=ben)
    page.get_by_label("Played").select_option(label="With real cards")
    expect(page.get_by_text("SET with real cards")).to_be_visible()
    press(page, "Start round 1")
    for verb, scores, best in (("Enter scores", (9, 4), ann), ("Correct", (9, 14), ben)):
        press(page, verb)
        for person, score in zip((ann, ben), scores, strict=True):
            page.get_by_label(f"Score of {person.name}").fill(str(score))
        press(page, "Save the result")
        expect(watching.get_by_role("rowheader").first).to_contain_text(best.name)
    tables = page.get_by_role("list", name="The tables")
    assert tables.get_by_role("listitem").bounding_box()["width"] == tables.bounding_box()["width"]

    press(page, button(page.get_by_role("navigation"), "History"))
    press(page, "A game with real cards")
    for person, score in ((ann, 7), (ben, 6)):
        press(page, button(page, person.name, exact=True))
        page.get_by_label(f"Score of {person.name}").fill(str(score))
    press(page, "Add the game")
    watching.get_by_label("Standings of").select_option("season=1")
    expect(watching.get_by_text(f"Above {ann.name}: higher total score (20 to 16)")).to_be_visible()

    watching.emulate_media(media="print")
    expect(watching.get_by_role("table", name="Standings")).to_be_visible()
    expect(watching.get_by_role("button")).to_have_count(0)


def test_the_big_screen_pages_through_200_members(devices, server):
    leader = server.player()
    code = ok(leader.post("/api/classes", {"game": "set", "table_size": 2}))["code"]
    club, names = f"/api/classes/{code}", [f"Member {number}" for number in range(199)]
    ok(leader.post(f"{club}/members", {"id": "all", "names": names}))
    ok(leader.request("PATCH", f"{club}/members/{leader.id}", {"status": "playing"}))
    ok(leader.post(f"{club}/start", {"real_cards": True}))
    page = devices.open(f"/tv/{code}", PROJECTOR, player=leader)
    page.clock.install()
    page.reload()
    expect(page.get_by_text(code, exact=True)).to_be_visible()

    pages = int(page.get_by_text("Page 1 of").inner_text().split()[-1])
    seen = []
    for number in range(1, pages + 1):
        expect(page.get_by_text(f"Page {number} of")).to_be_visible()
        expect(page.get_by_role("listitem").last).to_be_in_viewport(ratio=1)
        seen += page.locator("li bdi").all_inner_texts()
        page.clock.fast_forward(8000)
    assert sorted(seen) == sorted([*names, leader.name])
