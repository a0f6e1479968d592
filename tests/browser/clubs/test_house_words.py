"""A leader keeps, pastes and removes a club's words, and a member sees them."""

from playwright.sync_api import expect

from tests.support.browser.devices import PHONE, button, press, scrolls_sideways, serious_faults
from tests.support.clubs import Club
from tests.support.house_words import agree_on_a_word, open_table


def test_a_leader_keeps_a_word_at_the_result_and_pastes_more(devices, server):
    club = Club(server, "Ann")
    host, rival = open_table(club.leader, club["Ann"])
    word = agree_on_a_word(host, rival)
    leader = devices.seat(host, PHONE)
    press(leader, f"Keep “{word}”")
    expect(button(leader, f"Kept “{word}”")).to_be_visible()

    leader.goto(f"/c/{club.code}?tab=rules")
    field = leader.get_by_label("Type a word, or paste a list")
    field.fill("Our words\n1. Yeet\n2. zax\n3. ice cream\n4. rizz")
    press(leader, button(leader, "Allow", exact=True))
    expect(leader.get_by_text("“ice cream” is more than one word")).to_be_visible()
    field.fill("qi")
    press(leader, button(leader, "Ban", exact=True))
    expect(leader.get_by_role("list", name="Banned")).to_have_text("qi")
    press(leader, "Remove zax")
    allowed = leader.get_by_role("list", name="Allowed").get_by_role("listitem")
    words = sorted([word, "rizz", "yeet"])
    expect(allowed).to_have_text(words)
    assert not scrolls_sideways(leader)
    assert not serious_faults(leader)

    place, _ = open_table(club["Ann"], club.leader)
    member = devices.seat(place)
    expect(member.get_by_text(f"and {words[-1]}. 1 word banned.").first).to_be_visible()
    member.goto(f"/c/{club.code}?tab=rules")
    expect(member.get_by_role("list", name="Banned")).to_have_text("qi")
    expect(button(member, "Remove qi")).to_have_count(0)
