"""A club's house words, from its leader's list to its tables."""

from itertools import islice, product

from tercet.games.quiddler.words.bans import digest
from tests.support.clubs import Club
from tests.support.house_words import agree_on_a_word, open_table
from tests.support.in_process import InProcess
from tests.support.server import ok, refused

WORDS = "/words/quiddler"


def add(who, text, banned=False):
    return who.post(WORDS, {"text": text, "banned": banned})


def words_at(place):
    options = place.table()["options"]
    return options["house_words"], options["banned_digests"]


def test_leaders_change_the_lists_and_members_read_them(site):
    club = Club(site, "Ann")
    added = ok(add(club.leader, "Our words\n1. Yeet\n2. zax\n3. b4"))
    assert [each["text"] for each in added["read"]["skipped"]] == ["Our words", "b4"]
    ok(add(club.leader, "zax, qi", banned=True))
    ok(club.leader.request("DELETE", f"{WORDS}/qi"))
    seen = ok(club["Ann"].get(WORDS))
    assert (seen["allowed"], seen["banned"]) == (["yeet"], ["zax"])

    refused(add(club["Ann"], "mine"), 403)
    refused(club["Ann"].request("DELETE", f"{WORDS}/zax"), 403)
    refused(club.visitor(site.player()).get(WORDS), 403)
    refused(club.leader.get("/words/set"), 404)
    too_many = " ".join(map("".join, islice(product("abcdef", repeat=3), 200)))
    assert "201" in refused(add(club.leader, too_many), 409)
    assert ok(club.leader.get(WORDS))["allowed"] == ["yeet"]


def test_a_rounds_tables_play_by_them_even_a_solitaire(site):
    club = Club(site, "Ann", game="quiddler", table_size=1, options={"solitaire": True})
    ok(add(club.leader, "yeet"))
    ok(add(club.leader, "cat", banned=True))
    club.start()
    assert words_at(club.place("Ann")) == (["yeet"], [digest("cat")])


def test_a_host_cannot_change_them_and_a_rematch_takes_them_as_they_now_are(site):
    club = Club(site, "Ann Bob")
    ok(add(club.leader, "yeet"))
    ok(add(club.leader, "cat", banned=True))
    ann, bob = open_table(club["Ann"], club["Bob"], banned_digests=[])
    assert words_at(ann) == (["yeet"], [digest("cat")])
    ok(ann.request("PUT", "/options", {"options": {"rounds": 2, "banned_digests": []}}))
    assert words_at(ann) == (["yeet"], [digest("cat")])

    word = agree_on_a_word(ann, bob)
    assert [ok(who.get(WORDS))["lately"] for who in (club.leader, club["Ann"])] == [[word], []]
    assert ok(add(club.leader, word))["lately"] == []
    ok(club.leader.request("DELETE", f"{WORDS}/yeet"))
    ok(club.leader.request("DELETE", f"{WORDS}/cat"))
    assert words_at(ann.at(ok(ann.post("/rematch"))["rematch"])) == ([word], [])


def test_a_word_that_a_table_allowed_is_no_longer_listed_once_the_club_bans_it(site):
    club = Club(site, "Ann Bob")
    ann, bob = open_table(club["Ann"], club["Bob"])
    ok(add(club.leader, word := agree_on_a_word(ann, bob), banned=True))
    rematch = ann.at(ok(ann.post("/rematch"))["rematch"])
    assert rematch.table()["options"]["allowed_words"] == []
    fresh, _ = open_table(club["Ann"], club["Bob"], allowed_words=[word, "yeet"])
    assert fresh.table()["options"]["allowed_words"] == ["yeet"]


def test_a_school_only_bans_and_shows_nobody_else_what_a_leader_typed(db):
    with InProcess(db) as before:
        club = Club(before, "Ann Bob")
        ok(add(club.leader, "yeet"))
        older, _ = open_table(club["Ann"], club["Bob"], family=True, asking=False)
    with InProcess(db, school=True) as school:
        for each in (club.leader, *club.members.values(), older):
            each.server = school
        assert "not made for a school" in refused(older.get(), 403)
        refused(add(club.leader, "zax"), 403)
        own = ok(add(club.leader, "walrus", banned=True))
        assert (own["allowed"], own["banned"]) == ([], ["walrus"])
        ok(club.leader.request("PATCH", f"/members/{club['Ann'].id}", {"leader": True}))
        ann, _ = open_table(club["Ann"], club["Bob"])
        assert words_at(ann) == ([], [digest("walrus")])
        ok(ann.post("/start"))
        ok(ann.post("/end"))

        answers = [club["Ann"].get(WORDS), club.leader.get(f"{WORDS}?screen=true")]
        answers += [ann.get(), ann.get("/review"), ann.post("/same-deal"), club["Bob"].get()]
        for answer in map(str, map(ok, answers)):
            assert "walrus" not in answer
            assert "yeet" not in answer
        assert ok(club["Ann"].request("DELETE", f"{WORDS}/walrus"))["hidden"] == 1
        assert ok(club["Ann"].request("DELETE", "/hidden-words/quiddler"))["hidden"] == 0
