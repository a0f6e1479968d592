"""Quiddler with a clock, a second tab, a dropped connection, double taps and only a keyboard."""

from itertools import permutations

import pytest
from playwright.sync_api import expect

from tests.support.browser.devices import DESKTOP, PHONE, button, press, settle
from tests.support.browser.quiddler_page import choose_discard, draw, in_hand, tap_words, trays
from tests.support.finished import pass_turn
from tests.support.server import ok

A_C_T = "hand 1541"


@pytest.fixture
def table(server):
    return lambda **options: server.table(game="quiddler", seed=A_C_T, **options)


def test_the_screen_says_what_the_clock_will_do(devices, table):
    ann, _ = table(turn_seconds=600)
    page = devices.seat(ann, PHONE)
    notice = page.locator(".time-out")
    expect(notice).to_contain_text("you draw and discard the card drawn")
    draw(page)
    choose_discard(page, "t")
    expect(notice).to_contain_text("you discard T")
    page.reload()
    press(page, page.locator('[data-tray="discard"] [data-card="t"]'))
    tap_words(page, [["c", "a", "t"]])
    expect(notice).to_contain_text("you go out with CAT and discard")


def test_an_idle_tab_follows_and_never_saves(devices, table):
    ann, _ = table()
    idle, page = devices.seat(ann), devices.seat(ann)
    expect(in_hand(idle)).to_have_count(3)
    tap_words(page, [["c", "a", "t"]])
    expect(page.locator(".tray .word")).to_be_visible()
    version = ann.view()["draft_version"]
    draw(page)
    for tab in (page, idle):
        expect(button(tab, "Go out for 13")).to_be_enabled()
    assert (trays(idle), ann.view()["draft_version"]) == (trays(page), version)


def test_a_word_is_not_left_out_because_its_verdict_is_late(devices, table):
    ann, ben = table()
    pass_turn(ann)
    pass_turn(ben, [["l", "a", "y"]])
    page = devices.seat(ann)
    draw(page)
    page.evaluate(
        """() => {
            const { send } = WebSocket.prototype, held = [];
            WebSocket.prototype.send = function (text) { held.push([this, text]); };
            window.release = () => {
                WebSocket.prototype.send = send;
                for (const [socket, text] of held) socket.send(text);
            };
        }"""
    )
    tap_words(page, [["c", "a", "t"]])
    expect(button(page, "Checking your words…")).to_be_disabled()
    page.evaluate("release()")
    press(page, "Lay down…")
    expect(page.get_by_role("dialog")).to_contain_text("That makes 13")


def test_a_hint_to_wait_shows_to_a_player_who_has_spelt_a_way_out(devices, server):
    (ann,) = server.table(people=1, bots=[1], game="quiddler", seed="hand 367")
    page = devices.seat(ann, PHONE)
    draw(page)
    tap_words(page, [["b", "e", "t"]])
    expect(page.get_by_text("You can go out!")).to_be_visible()
    for _ in range(2):
        ok(ann.move("hint"))
    expect(page.get_by_text("waiting should gain more")).to_be_visible()
    ok(ann.move("hint"))
    expect(page.get_by_text("do not go out yet")).to_be_visible()


def test_a_last_turn_asks_before_it_leaves_a_word_out(devices, table):
    ann, ben = table()
    pass_turn(ann, [["c", "a", "t"]])
    page = devices.seat(ben)
    draw(page)
    tap_words(page, [ben.view()["hand"]])
    press(page, "Lay down…")
    expect(page.get_by_role("dialog")).to_contain_text("You lay no words")
    assert ben.view()["phase"] == "discard"
    press(page, "Lay them down")
    expect(button(page, "Ready for round 2")).to_be_visible()


def test_a_turn_is_played_by_keys_alone(devices, table):
    ann, ben = table()
    page = devices.seat(ann, DESKTOP)
    expect(button(page, "Draw a card")).to_contain_text("1")
    page.keyboard.type("ca1t")
    expect(button(page, "Go out for 13")).to_be_enabled()
    page.keyboard.type("37")
    expect(page.get_by_text("It is Player 1’s turn")).to_be_visible()
    pass_turn(ben)
    expect(button(page, "Draw a card")).to_be_visible()
    page.keyboard.type("2")
    expect(button(page, "Go out for 13")).to_be_enabled()
    press(page, "Take all cards back")
    page.keyboard.type("cat0")  # The 0 comes before the server has judged the word.
    expect(page.get_by_text("You went out:")).to_be_visible()


def test_a_word_that_ends_in_half_a_card_is_not_laid(devices, server):
    ann, _ = server.table(game="quiddler", seed="hand 1260")
    page = devices.seat(ann)
    expect(in_hand(page, "th")).to_be_visible()
    page.keyboard.type("tat ")
    expect(page.get_by_role("alert")).to_contain_text("cannot spell “tat”")
    expect(in_hand(page)).to_have_count(3)


def test_a_letter_that_no_card_has_is_not_skipped(devices, server):
    (ann,) = server.table(people=1, game="quiddler", daily="2025-03-01", start=False)
    if ann.table()["status"] == "waiting":
        ok(ann.post("/start"))
    tops = [column[-1] for column in ann.view()["columns"]]
    lacking = next(letter for letter in "vxzjk" if letter not in tops)
    word = next(a + b for a, b in permutations(tops, 2) if is_word(ann, a + b))
    page = devices.seat(ann)
    field = page.get_by_label("Type a word")
    field.press_sequentially(lacking + word)
    expect(field).to_have_value(lacking + word)
    field.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text(f"cannot spell “{lacking}{word}”")
    settle(page)
    assert ann.view()["words"] == []
    field.press_sequentially(word + lacking)
    field.press("Backspace")
    field.press("Enter")
    settle(page)
    assert ["".join(laid) for laid in ann.view()["words"]] == [word]


def test_a_word_typed_while_the_last_is_being_laid_loses_no_letter(devices, server):
    rehearsal, ann = (
        server.table(people=1, game="quiddler", solitaire=True, seed="typed")[0] for _ in range(2)
    )
    for _ in range(2):
        tops = [column[-1] for column in rehearsal.view()["columns"]]
        pairs = permutations(range(len(tops)), 2)
        pair = next((a, b) for a, b in pairs if is_word(rehearsal, tops[a] + tops[b]))
        ok(rehearsal.move("spell", columns=pair))
    words = ["".join(word) for word in rehearsal.view()["words"]]
    page = devices.seat(ann)
    page.get_by_label("Type a word").fill(" ".join(words) + " ")
    expect(page.get_by_role("region", name="Your words").get_by_role("img")).to_have_count(2)
    assert ["".join(word) for word in ann.view()["words"]] == words


def is_word(place, text):
    return ok(place.get(f"/look-up?text={text}"))["verdict"] == "word"


def test_a_request_shows_over_the_dictionary_and_a_no_stays_on_the_word(devices, table):
    ann, ben = table()
    page, rival = devices.seat(ann, PHONE), devices.seat(ben, PHONE)
    press(rival, "Dictionary")
    tap_words(page, [["t", "c", "a"]])
    press(page, "Ask the table to allow TCA")
    dictionary = rival.get_by_role("dialog")
    expect(dictionary.get_by_role("timer")).to_be_in_viewport()
    press(rival, button(dictionary, "No", exact=True))
    expect(dictionary.get_by_role("timer")).to_have_count(0)
    page.reload()
    expect(page.locator(".label")).to_contain_text("voted down")


def test_a_message_covers_no_clock_and_no_button_of_a_last_turn(devices, table):
    ann, ben = table(turn_seconds=600)
    pass_turn(ann, [["c", "a", "t"]])
    page = devices.seat(ben, PHONE | {"viewport": {"width": 320, "height": 568}})
    draw(page)
    page.get_by_label("Type a word").fill("zzzzzzzz")
    message = page.locator(".said")
    assert not overlap(message, page.locator(".time-out"))
    assert not overlap(message, page.get_by_role("timer"))
    press(page, "Lay down…")
    sheet = page.get_by_role("dialog")
    for needed in (button(sheet, "Lay them down"), sheet.get_by_role("timer")):
        assert not overlap(message, needed)


def overlap(one, other):
    a, b = one.bounding_box(), other.bounding_box()
    return all(
        a[at] < b[at] + b[size] and b[at] < a[at] + a[size]
        for at, size in (("x", "width"), ("y", "height"))
    )


def test_on_one_phone_words_are_looked_up_between_turns(devices, server):
    (ann,) = server.table(people=1, game="quiddler", seed=A_C_T, start=False)
    ok(ann.post("/seats", {"guest": "Ben"}))
    ok(ann.post("/start"))
    page = devices.seat(ann, PHONE)
    press(page, "Dictionary")
    press(page, button(page, "za", exact=True))
    expect(page.get_by_role("dialog")).to_contain_text("pizza")
    press(page, "Close")
    press(page, "Show my cards")
    expect(in_hand(page)).to_have_count(3)
    press(page, "Dictionary")
    press(page, button(page, "za", exact=True))
    expect(page.get_by_role("dialog")).to_contain_text("when it is not your turn")


def test_on_one_phone_the_hand_is_hidden_again_after_a_vote(devices, server):
    (ann,) = server.table(people=1, game="quiddler", seed=A_C_T, start=False)
    ok(ann.post("/seats", {"guest": "Ben"}))
    ok(ann.post("/start"))
    page = devices.seat(ann, PHONE)
    press(page, "Show my cards")
    tap_words(page, [["t", "c", "a"]])
    press(page, "Ask the table to allow TCA")
    press(page, "Ben allows it")
    expect(button(page, "Show my cards")).to_be_visible()
    expect(page.locator("[data-tile]")).to_have_count(0)


def test_a_request_that_lapses_was_not_refused(devices, table):
    ann, ben = table()
    page = devices.seat(ben)
    ok(ann.move("ask", word=["t", "c", "a"]))
    expect(page.get_by_text("Silence means no.")).to_be_visible()
    pass_turn(ann)
    expect(page.get_by_role("alert")).to_contain_text("TCA needs no answer")


def test_over_days_nothing_can_be_drawn_under_the_last_rounds_scores(devices, table):
    ann, ben = table(pace="days")
    pass_turn(ann, [["c", "a", "t"]])
    pass_turn(ben)
    page = devices.seat(ben)
    expect(page.get_by_text("How round 1 ended")).to_be_visible()
    expect(button(page, "Draw a card")).to_have_count(0)
    expect(button(page, "Draw from the")).to_be_disabled()


def test_a_double_tap_in_a_solitaire_makes_one_move_and_no_complaint(devices, server):
    (ann,) = server.table(people=1, game="quiddler", solitaire=True, seed="patience")
    word = "".join(ok(ann.move("hint"))["view"]["hint"])
    page = devices.seat(ann)
    page.get_by_label("Type a word").fill(word)
    button(page, "Lay it").dblclick()
    expect(page.get_by_text("An undo now counts as a hint")).to_be_visible()
    press(page, page.locator('[data-column="0"]'))
    expect(page.get_by_text("An undo now counts as a hint")).to_be_visible()
    expect(page.get_by_text("Too late")).to_have_count(0)
    assert len(ann.view()["words"]) == 1
