"""Following a club and the lobby, over a socket or a long poll."""

import asyncio
import json
from functools import partial

import pytest
from hypothesis import given
from hypothesis import strategies as st
from websockets.exceptions import ConnectionClosed

from tercet.db.news import News
from tercet.http.live.topics import Follower, Share, Topic, Topics, differences
from tests.support.clubs import Club
from tests.support.order import done, link_from
from tests.support.room import SimulatedClock
from tests.support.server import Server, ok
from tests.support.topics import Copies, following

SCORES = st.recursive(
    st.integers(2, 4), lambda inner: st.lists(inner) | st.dictionaries(st.sampled_from("ab"), inner)
)


def topic_of(club, part=""):
    return f"/classes/{club.code}{part}"


@given(SCORES, SCORES)
def test_the_differences_turn_one_value_into_the_other(old, new):
    page = Copies()
    for changes in ([((), old)], list(differences(old, new))):
        page.apply([{"topic": "t", "changes": json.loads(json.dumps(changes))}])
    assert page["t"] == new


@pytest.mark.anyio
async def test_a_topic_is_worked_out_once_for_each_change_and_audience():
    news, clock, built, scores = News(), SimulatedClock(0), [], {"a": [0, 0]}

    async def content(audience):
        built.append(audience)
        return scores

    async def read():
        return lambda id: Share(id == "leader", partial(content, id == "leader"))

    async def settle():
        for _ in range(3):
            await asyncio.sleep(0)
            clock.ring_next(until=clock.now + 60)

    topics = Topics(news, clock)
    pages = [Follower(topics, id, lambda: None) for id in ("leader", *map(str, range(200)))]
    for page in pages:
        page.follow({"t": Topic(["changed"], read)})
    await settle()
    prompt, slow = pages[1:3]
    assert prompt.take_frame() == slow.take_frame()

    for score in (1, 2):
        scores["a"][1] = score
        for _ in range(10):
            news.tell(["changed"])
        await settle()
        assert json.loads(prompt.take_frame())["updates"][0]["changes"] == [[["a", 1], score]]
    assert json.loads(slow.take_frame())["updates"][0]["changes"] == [[[], {"a": [0, 2]}]]
    await settle()
    assert sorted(built) == [False] * 3 + [True] * 3
    for page in pages:
        page.close()


def test_each_topic_of_a_club_keeps_up_with_its_route(server):
    club = Club(server, "Ann Ben")
    parts = ("", "/standings", "/rounds", "/events", "/words/quiddler", "/daily/set/2026-01-05")
    with following(club["Ann"], *(topic_of(club, part) for part in parts)) as page:
        ok(club.leader.post("/words/quiddler", {"text": "qi", "banned": True}))
        club.play_with_real_cards(strength=lambda name: int(name == "Ann"))
        for part in parts:
            now = ok(club["Ann"].get(part))
            page.until(topic_of(club, part), lambda shown, now=now: shown == now)
        assert page[topic_of(club, "/standings")]["standings"][0]["points"] == 1


def test_a_member_is_shown_their_table_and_a_leader_each_set_that_is_taken(server):
    club = Club(server, "Ann Ben")
    topic = topic_of(club)
    with following(club["Ann"], topic) as ann, following(club.leader, topic) as leader:
        club.start()
        assert ann.until(topic, lambda shown: shown["your_table"])["tables"] == []
        club.take_sets("Ann")
        leader.until(topic, lambda shown: [sum(each["scores"]) for each in shown["tables"]] == [1])


def test_someone_who_loses_the_right_to_a_topic_gets_no_more_of_it_in_any_process(
    postgresql_server,
):
    club = Club(postgresql_server, "Ann Ben")
    ok(club.leader.request("PATCH", "", {"by_approval": True}))
    topic = topic_of(club, "/standings")
    with (
        Server(postgresql_server.db) as other,
        following(club["Ann"], topic, site=other) as ann,
        following(club["Ben"], topic, site=other) as ben,
    ):
        ok(club.leader.request("DELETE", f"/pupils/{club['Ann'].id}"))
        ok(club.leader.post("/members", {"names": ["Zoe Quist"]}))
        ben.until(topic, lambda shown: "Zoe Quist" in str(shown))
        assert [each["refused"]["code"] for each in ann.next()] == ["club_closed"]

        link_from("ban", postgresql_server, club["Ben"].id)
        with pytest.raises(ConnectionClosed):
            ben.until(topic, lambda _: False)
        done(club.leader.request("DELETE", ""))
        ann.until(topic, lambda shown: shown["code"] == "no_such_club")


def test_the_lobby_shows_a_table_as_it_opens_fills_and_closes(server):
    ann, ben = server.player(), server.player("Ben")
    with following(ben, "/tables") as page:
        code = ok(ann.post("/api/tables", {"game": "set", "public": True}))["code"]

        def names(listed):
            return next((each["names"] for each in listed if each["code"] == code), None)

        page.until("/tables", lambda listed: names(listed) == ["Ann"])
        ok(ben.at(code).post("/seats", {}))
        page.until("/tables", lambda listed: names(listed) == ["Ann", "Ben"])
        ok(ann.at(code).request("PATCH", "", {"public": False}))
        page.until("/tables", lambda listed: names(listed) is None)


def test_a_topic_that_cannot_be_followed_says_why_and_spoils_no_other(server):
    club = Club(server, "Ann")
    refusals = {
        "/me/devices": "no_such_topic",
        "/classes/ZZZZZZ": "no_such_club",
        topic_of(club, "/standings?event=x"): "bad_value",
        topic_of(club, "/standings?event=7"): "no_such_event",
        topic_of(club, "/words/set"): "no_house_words",
    }
    with following(club["Ann"], topic_of(club), *refusals) as page:
        assert {topic: page[topic]["code"] for topic in refusals} == refusals
        assert page[topic_of(club)]["joined"]


def test_a_poll_follows_topics_and_starts_afresh_after_a_lost_answer(server):
    club, page = Club(server, "Ann"), Copies()
    topic, ann = topic_of(club), club["Ann"].at("").player

    def poll(after=""):
        answer = ok(ann.get(f"/api/me/poll?client=a&topic={topic}&after={after}"))
        for each in answer["frames"]:
            page.apply(each["updates"])
        return answer

    cursor = poll()["cursor"]
    while page[topic] is None:
        cursor = poll(cursor)["cursor"]
    ok(club.leader.request("PATCH", "", {"name": "Chess"}))
    while page[topic]["name"] != "Chess":
        lost, cursor = cursor, poll(cursor)["cursor"]
    ((update,),) = (each["updates"] for each in poll(lost)["frames"])
    assert [path for path, _ in update["changes"]] == [[]]
