"""Which language a player reads, and what the server words in it, with made-up catalogues."""

import asyncio
import re
import sqlite3
from contextlib import closing

import pytest

from tercet.languages import offered
from tercet.languages.catalogue import language_called
from tercet.languages.extraction import messages
from tercet.languages.names import ANIMALS, BOT_NAMES, MOODS
from tests.support.browser.page_code import WEB
from tests.support.clubs import Club, scan
from tests.support.finished import pass_turn
from tests.support.mail import PostOffice
from tests.support.notices import PUBLIC_URL
from tests.support.push_service import PushService
from tests.support.server import Server, ok, refused

HEADER = """msgid ""
msgstr ""
"Content-Type: text/plain; charset=utf-8\\n"
"Plural-Forms: nplurals=2; plural=(n != 1);\\n"
"""
DUTCH = """
msgid "Your turn"
msgstr "Jouw beurt"

msgid "Hello {name},"
msgstr "Hoi {name}, 100%,"

msgid "{game} with {names}"
msgstr "Met {names}: {game}"

msgid "Sign in to Tercet as {name}"
msgstr "Als {name} inloggen"

msgid "{count} other"
msgid_plural "{count} others"
msgstr[0] "{count} ander"
msgstr[1] "{count} anderen"

#, fuzzy
msgid "The game has ended"
msgstr "Het spel is begonnen"

msgid "You are challenged"
msgstr ""

msgid "{name} wants to play {game}"
msgstr "{naam} wil {game} spelen"

msgid "Lucky {animal}"
msgstr "{animal} met Geluk"

msgid "Owl"
msgstr "Uil"

msgid "Fox"
msgstr "Vos"

msgctxt "CSV heading"
msgid "rank"
msgstr "plaats"
"""
GERMAN = """
msgid "Your turn"
msgstr "Du bist dran"
"""


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    made = tmp_path_factory.mktemp("languages")
    for code, text in {"nl": DUTCH, "de": GERMAN, "pt_BR": ""}.items():
        (made / f"{code}.po").write_text(HEADER + text, "utf-8")
    return str(made)


@pytest.fixture
def dutch(folder, monkeypatch):
    monkeypatch.setattr(offered, "FOLDER", folder)
    return asyncio.run(language_called("nl"))


@pytest.fixture(scope="module")
def served(folder, tmp_path_factory):
    db, constants = tmp_path_factory.mktemp("db") / "db", {f"{offered.__name__}.FOLDER": folder}
    with PushService() as service, PostOffice() as post:
        options = service.option, post.option, f"--public-url={PUBLIC_URL}", "--no-invite-only"
        with Server(db, *options, constants=constants) as server:
            yield server, service, post


def session(player, browser=None):
    headers = {"Authorization": f"Bearer {player.token}", "Origin": player.server.url}
    headers |= {"Accept-Language": browser} if browser else {}
    answer = ok(player.server.http.post("/api/session", headers=headers))
    return answer["language"], answer["picked_language"]


def pick(player, code):
    return player.request("PUT", "/api/me/language", {"language": code})


def test_what_is_missing_fuzzy_or_broken_is_said_in_english(dutch):
    assert dutch.say("Your turn") == "Jouw beurt"
    for english in ("The game has ended", "You are challenged", "Still waiting for you"):
        assert dutch.say(english) == english
    wish = dutch.say("{name} wants to play {game}", name="Ann", game="SET")
    assert wish == "Ann wants to play SET"


def test_plurals_numbers_and_lists_follow_the_language(dutch):
    counts = [dutch.count("{count} other", "{count} others", n) for n in (1, 1200)]
    assert dutch.listed(["Ann", *counts]) == "Ann, 1 ander en 1.200 anderen"


def test_only_a_made_up_name_is_translated(dutch):
    people = ["Lucky Owl", "Lucky Owl 23", "Lucky Owl Jr", "lucky owl", "Owl", "Fox"]
    assert list(map(dutch.persons_name, people)) == [
        "Uil met Geluk",
        "Uil met Geluk 23",
        *people[2:],
    ]
    assert list(map(dutch.bots_name, ["Fox", "Fox 2", "Owl"])) == ["Vos", "Vos 2", "Owl"]


@pytest.mark.usefixtures("dutch")
def test_a_browser_gets_its_first_language_that_there_is():
    headers = ["nl-BE,fr;q=0.9", "sv, de;q=0.5, en;q=0.3", "en-US,nl", "pt-br", "pt", "*", ""]
    assert list(map(offered.of_browser, headers)) == ["nl", "de", "en", "pt-BR", "en", "en", "en"]


def test_a_push_follows_the_pick_then_the_club_then_the_browser(served):
    server, service, _ = served
    ann, ben = server.table(game="quiddler", pace="days")
    phone, club = service.subscribe(ben.player), Club(server)
    ok(club.visitor(ben.player).post("/pupils"))

    def told():
        pass_turn(ann)
        title = phone.next()["title"]
        pass_turn(ben)
        return title

    assert session(ben.player, "nl-NL,en") == (None, None)
    assert told() == "Jouw beurt"
    ok(club.leader.request("PATCH", "", {"language": "de"}))
    assert (session(ben.player), told()) == (("de", None), "Du bist dran")
    assert ok(pick(ben.player, "en")) == {"language": "en", "picked_language": "en"}
    assert told() == "Your turn"
    assert ok(ben.player.get("/api/me/download"))["language"] == {"picked": "en", "browser": "nl"}
    assert ok(pick(ben.player, None))["language"] == "de"
    ok(club.leader.request("PATCH", "", {"language": None}))
    assert session(ben.player) == (None, None)


def test_a_deleted_profile_keeps_no_language(served):
    server, *_ = served
    ann = server.player("Ann")
    session(ann, "de")
    ok(pick(ann, "nl"))
    assert ann.request("DELETE", "/api/me").is_success
    with closing(sqlite3.connect(server.db)) as stored:
        query = "SELECT picked_language, browser_language FROM players WHERE id = ?"
        assert stored.execute(query, [ann.id]).fetchall() == [(None, None)]


def test_a_name_stays_text_in_a_translated_mail_and_push(served):
    server, service, post = served
    ann, ben = server.table(game="quiddler", pace="days")
    hers, his = "<b>{game}</b> %s {0} \\1", "{name} %(name)s <i> {"
    for place, name in ((ann, hers), (ben, his)):
        ok(place.player.request("PATCH", "/api/me", {"name": name}))
    ok(pick(ben.player, "nl"))
    phone = service.subscribe(ben.player)
    ok(ben.player.request("PUT", "/api/me/email", {"address": "ben@example.org"}))
    ok(server.http.post("/api/email/confirm", json={"key": post.next("ben@example.org").key}))
    pass_turn(ann)
    assert phone.next()["body"] == f"Met {hers}: Quiddler"
    letter = post.next("ben@example.org")
    assert letter.subject == f"Jouw beurt – Met {hers}: Quiddler"
    assert letter.text.startswith(f"Hoi {his}, 100%,")
    assert letter.headers.get_content_type() == "text/plain"
    assert letter.headers["Content-Language"] == "nl"


def test_a_clubs_language_holds_from_the_card_and_for_members_only(served):
    server, *_ = served
    club, stranger = Club(server, "Ann"), server.player("Stranger")
    ok(club.leader.request("PATCH", "", {"language": "nl"}))
    ok(club.leader.post("/members", {"names": ["Pim"]}))
    (pim,) = (each["id"] for each in ok(club.leader.get())["members"] if each["name"] == "Pim")
    (card,) = ok(club.leader.post("/cards", {"members": [pim]}))
    assert session(scan(server, card)) == ("nl", None)
    assert not club.visitor(stranger).post("/pupils").json()["joined"]
    assert session(stranger) == (None, None)
    refused(club["Ann"].request("PATCH", "", {"language": "de"}), 403)
    for wrong in (club.leader.request("PATCH", "", {"language": "../nl"}), pick(stranger, "xx")):
        assert "en, de, nl, pt-BR" in refused(wrong, 422)
    assert ok(club.leader.get())["language"] == "nl"


def test_the_standings_download_suits_the_languages_spreadsheets(served):
    club = Club(served[0], "Ann Ben")
    club.play_with_real_cards(lambda name: 3)
    english, dutch = (club.leader.get(f"/standings.csv{q}").text for q in ("", "?language=nl"))
    assert "rank,name," in english
    assert "0.5" in english
    assert dutch == english.replace(",", ";").replace(".", ",").replace("rank", "plaats")


def test_the_servers_messages_are_found_with_their_plurals_and_names():
    found = {message.id for message in messages()}
    wanted = {"Your turn", "Sign in to Tercet as {name}", ("{count} other", "{count} others")}
    assert found >= wanted | {"rank", "Lucky {animal}", "Owl", "Fox"}


def test_the_page_knows_each_name_that_the_server_makes_up():
    source = (WEB / "src/app/madeUpNames.ts").read_text("utf-8")
    assert tuple(re.findall(r"(\w+): \(animal\) => `\1 ", source)) == MOODS
    assert re.findall(r"(\w+): '\1'", source) == [*ANIMALS, "Bot", *BOT_NAMES.values()]
