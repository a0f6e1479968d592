"""Who is told of what, and what becomes of a notice that does not go at once."""

import asyncio
from dataclasses import replace

import pytest
from sqlalchemy import func, select

from tercet.clubs.roster import default_language
from tercet.days import schema
from tercet.days.notices import outbox, subscriptions
from tercet.days.notices.sender import CLAIM_SECONDS, RETRY_SECONDS, Sender
from tercet.db.store import Store
from tercet.people import addresses, belongings, devices, keys
from tercet.people.devices import SignedIn
from tercet.services import BELONGINGS
from tercet.tables.actions import hosting, proposing, seating
from tests.support.notices import RoomWithNotices
from tests.support.push_service import SILENCE
from tests.support.room import pass_turn

pytestmark = pytest.mark.anyio

DAY = 24 * 3600


@pytest.fixture
async def room(db, service, post):
    room = RoomWithNotices(db, service, post)
    yield room
    await room.hall.close()


async def begin(room, people=2, **options):
    """A game over days that waits for the first person, with each one's phone."""
    seated = await room.start(people, game="quiddler", pace="days", **options)
    return seated, [await room.subscribe(person) for person in seated]


async def titles(room, phones):
    await room.send()
    return [[message["title"] for message in phone.take()] for phone in phones]


async def unsent(room):
    count = select(func.count()).select_from(schema.outbox)
    return await room.hall.store.read(lambda connection: connection.scalar(count))


@pytest.mark.both_databases
async def test_each_turn_brings_one_notice_which_holds_no_card(room):
    (ann, ben, _), phones = await begin(room, 3)
    await room.table.visit(ben)
    await pass_turn(room, ann)
    await room.send()
    told = {"title": "Your turn", "body": "Quiddler with Ann and Cat", "badge": 1}
    told |= {"url": f"/t/{room.code}", "tag": room.code}
    assert [phone.take() for phone in phones] == [[], [told], []]
    await room.move(ben, "draw", source="deck")
    await room.move(ben, "arrange", words=[])
    assert await titles(room, phones) == [[], [], []]
    await room.move(ben, "discard", card=room.seen_by(ben).view.drawn)
    assert await titles(room, phones) == [[], [], ["Your turn"]]
    assert await unsent(room) == 0


async def test_the_badge_leaves_out_a_game_that_was_left_to_the_bots(room):
    (ann, ben), (_, phone) = await begin(room)
    over_days = room.table
    room.table = await room.hall.create(ben, "quiddler", {"seed": "seed"})
    await room.table.act(seating.add_bot, ben, 1)
    await room.table.act(hosting.start, ben)
    assert room.shown.awaited == [0]
    room.table = over_days
    await pass_turn(room, ann)
    await room.send()
    assert [message["badge"] for message in phone.take()] == [1]


async def test_a_request_is_told_to_those_who_must_answer_and_then_the_turn_again(room):
    (ann, ben, cat), phones = await begin(room, 3)
    await room.move(ann, "draw", source="deck")
    await room.move(ann, "ask", word=room.seen_by(ann).view.hand)
    assert await titles(room, phones) == [[], ["Your answer is needed"], ["Your answer is needed"]]
    await room.move(ben, "answer", agree=True)
    assert await titles(room, phones) == [[], [], []]
    await room.move(cat, "answer", agree=True)
    assert await titles(room, phones) == [["Your turn"], [], []]


async def test_nothing_is_stored_for_a_live_game_or_for_someone_who_has_not_asked(room):
    ann, ben = await room.start(game="quiddler")
    await room.subscribe(ben)
    await pass_turn(room, ann)
    ann, ben = await room.start(game="quiddler", pace="days")
    await room.give(ben, "ben@example.org")
    await pass_turn(room, ann)
    assert await unsent(room) == 1
    await room.send()
    assert [letter.subject for letter in room.post.take("ben@example.org")] == [
        "Confirm your address for Tercet"
    ]


async def test_a_played_turn_and_an_old_notice_are_dropped(room):
    (ann, ben), phones = await begin(room)
    await pass_turn(room, ann)
    await pass_turn(room, ben)
    await pass_turn(room, ann)
    assert await titles(room, phones) == [[], ["Your turn"]]
    await pass_turn(room, ben)
    await room.send(after=3 * DAY)
    assert (phones[0].take(), await unsent(room)) == ([], 0)


async def test_one_reminder_comes_after_three_days_and_then_word_of_the_end(room):
    (ann, _), phones = await begin(room)
    for days, told in [(2.9, []), (0.2, ["Still waiting for you"]), (1, [])]:
        await room.restart(down_for=days * DAY)
        await room.settle()
        assert await titles(room, phones) == [told, []]
    await room.table.act(hosting.end, ann)
    assert (await titles(room, phones))[1] == ["The game has ended"]


async def test_the_host_is_told_that_someone_has_sat_down_unless_the_game_has_begun(room):
    (ann,) = await room.seat(1, game="quiddler", pace="days")
    ben, cat = await room.person("Ben"), await room.person("Cat")
    phones = [await room.subscribe(each) for each in (ann, ben)]
    await room.table.act(seating.add_bot, ann, 1)
    assert await titles(room, phones) == [[], []]
    await room.table.act(seating.sit, ben)
    assert await titles(room, phones) == [["Someone has sat at your table"], []]
    await room.table.act(seating.sit, cat)
    await room.table.act(hosting.start, ann)
    assert await titles(room, phones) == [["Your turn"], []]


async def test_a_request_for_a_seat_reaches_the_host_and_outlasts_a_restart(room):
    (ann, _), phones = await begin(room)
    await room.table.act(seating.ask_for_seat, asker := await room.person(), 1)
    await room.restart(down_for=3600)
    assert await titles(room, phones) == [["Someone asks for a seat back"]] * 2
    await room.table.act(seating.answer_seat_request, ann, asker.id, True)
    assert room.table.snapshot.record.people == [ann.id, asker.id]


async def test_a_proposal_is_told_to_those_who_have_yet_to_answer(room):
    (ann, ben, cat, _), phones = await begin(room, 4, seed=None)  # A chosen deal is unrated.
    await room.table.act(proposing.propose, ann, "end", None)
    await room.table.act(proposing.answer, ben, True)
    assert await titles(room, phones) == [[], [], *[["You are asked to agree"]] * 2]
    await room.table.act(proposing.answer, cat, True)
    assert await titles(room, phones) == [[]] * 4


async def test_a_long_absence_is_announced_to_both_sides_and_so_is_the_bot_that_stands_in(room):
    (_, ben), phones = await begin(room)
    last_call = "Move now, or the game may be ended without you"
    for days, told in [
        (3.1, [["Still waiting for you"], []]),
        (8.8, [[], []]),
        (0.2, [[last_call], []]),
        (1, [[], []]),
        (1, [[], ["A player is absent, so you may end the game"]]),
        (1, [[], []]),
    ]:
        await room.restart(down_for=days * DAY)
        await room.settle()
        assert await titles(room, phones) == told
    await room.table.act(seating.stand_in, ben, 0, 1)
    await room.until(lambda table: table.awaited == [1])
    told = [["A bot has your seat until you come back"], ["Your turn"]]
    assert await titles(room, phones) == told


async def test_nobody_is_told_of_an_absence_that_has_ended(room):
    (ann, _), phones = await begin(room)
    await room.restart(down_for=15 * DAY)
    await room.settle()
    await pass_turn(room, ann)
    assert await titles(room, phones) == [[], ["Your turn"]]


async def test_whoever_makes_the_last_move_is_not_told_of_the_end(room):
    (ann,) = await room.start(1, [1], game="quiddler", pace="days", rounds=1)
    phone = await room.subscribe(ann)
    while room.shown.status == "playing":
        await room.send()
        phone.take()
        await pass_turn(room, ann)
        if room.shown.status == "playing":
            await room.until(lambda table: table.awaited == [0] or table.status == "finished")
    assert await titles(room, [phone]) == [[]]


@pytest.mark.both_databases
async def test_signing_out_or_deleting_a_profile_ends_its_notices(room):
    (ann, ben), phones = await begin(room)
    await room.confirm(ann, "ann@example.org")
    await pass_turn(room, ann)
    await room.hall.store.write(devices.sign_out, ben.id)
    assert await titles(room, phones) == [[], []]
    await pass_turn(room, ben)
    await room.hall.store.write(belongings.forget, SignedIn(ann, ann.id), BELONGINGS)
    assert await unsent(room) == 0
    assert await room.hall.store.read(addresses.of_player, ann.id) is None
    assert await room.hall.store.read(subscriptions.hosts_of, ann.id) == []


@pytest.mark.both_databases
@pytest.mark.parametrize(("status", "kept"), [(404, 0), (410, 0), (413, 1), (307, 1)])
async def test_a_refusal_is_final_and_a_redirect_is_not_followed(room, caplog, status, kept):
    (ann, ben), (_, phone) = await begin(room)
    phone.answers = [(status, {"Location": phone.endpoint} if status == 307 else {})]
    await pass_turn(room, ann)
    await room.send()
    assert (phone.posts.qsize(), await unsent(room)) == (1, 0)
    assert ("dropped" in caplog.text) == bool(kept)
    await pass_turn(room, ben)
    await pass_turn(room, ann)
    assert await titles(room, [phone]) == [["Your turn"] * kept]
    assert "/push/" not in caplog.text


async def test_each_game_has_one_topic_and_one_signature_serves_many_messages(room):
    (ann, ben), (_, phone) = await begin(room)
    for mover in (ann, ben, ann):
        await pass_turn(room, mover)
        await room.send()
    room.table = await room.hall.create(ann, "quiddler", {"pace": "days", "seed": "seed"})
    await room.table.act(seating.sit, ben)
    await room.table.act(hosting.start, ann)
    await pass_turn(room, ann)
    await room.send()
    first, second, other_game = (each["Topic"] for each in phone.headers)
    assert first == second != other_game
    assert len({each["Authorization"] for each in phone.headers}) == 1


async def test_a_message_whose_topic_apple_refuses_goes_without_one(room):
    (ann, _), (_, phone) = await begin(room)
    phone.answers = [(400, {}, b'{"reason":"BadWebPushTopic"}')]
    await pass_turn(room, ann)
    assert await titles(room, [phone]) == [["Your turn"]]
    assert ["Topic" in each for each in phone.headers] == [True, False]


async def test_apples_reason_for_a_refusal_is_logged(room, caplog):
    (ann, _), (_, phone) = await begin(room)
    phone.answers = [(403, {}, b'{"reason":"BadJwtToken"}')]
    await pass_turn(room, ann)
    await room.send()
    assert "403 BadJwtToken" in caplog.text


@pytest.mark.both_databases
@pytest.mark.parametrize("status", [406, 429])
async def test_a_busy_service_is_left_alone_for_as_long_as_it_asks(room, status):
    (ann, _), (_, phone) = await begin(room)
    phone.answers = [(status, {"Retry-After": "500"}), (status, {"Retry-After": "soon"})]
    await pass_turn(room, ann)
    for seconds, posts in [(0, 1), (499, 1), (1, 2), (RETRY_SECONDS[1], 3)]:
        await room.send(after=seconds)
        assert phone.posts.qsize() == posts
    assert len(phone.take()) == 1


async def test_tries_come_to_an_end_and_the_log_holds_no_endpoint(room, caplog):
    (ann, _), (_, phone) = await begin(room)
    phone.answers = [SILENCE] + [503] * 20
    await pass_turn(room, ann)
    patient, room.channels = room.channels, replace(room.channels, timeout_seconds=0.2)
    await room.send()
    room.channels = patient
    for seconds in RETRY_SECONDS:
        await room.send(after=seconds)
    assert (phone.posts.qsize(), await unsent(room)) == (len(RETRY_SECONDS) + 1, 0)
    assert "Timeout" in caplog.text
    assert "/push/" not in caplog.text


async def test_mail_is_tried_again_unless_the_address_is_refused_for_good(room, caplog):
    (ann, ben), _ = await begin(room)
    await room.confirm(ann, "ann@example.org")
    await room.confirm(ben, "ben@example.org")
    room.post.refusals = ["450 ben@example.org is busy"]
    await pass_turn(room, ann)
    await room.send()
    await room.send(after=RETRY_SECONDS[0])
    assert len(room.post.take("ben@example.org")) == 1
    room.post.refusals = ["550 ann@example.org is unknown"]
    await pass_turn(room, ben)
    await room.send()
    assert (room.post.take("ann@example.org"), await unsent(room)) == ([], 0)
    assert "550" in caplog.text
    assert "@example.org" not in "".join(r.message for r in caplog.records if "tercet" in r.name)


@pytest.mark.parametrize(("verdict", "letters"), [("554 Spam", 0), ("451 Later", 1)])
async def test_a_letter_that_is_refused_for_good_is_not_sent_again(room, verdict, letters):
    (ann, ben), _ = await begin(room)
    await room.confirm(ben, "ben@example.org")
    room.post.verdicts = [verdict]
    await pass_turn(room, ann)
    await room.send()
    await room.send(after=RETRY_SECONDS[0])
    assert (len(room.post.take("ben@example.org")), await unsent(room)) == (letters, 0)


@pytest.mark.parametrize("db", ["postgresql"], indirect=True)
async def test_a_mail_server_that_is_slow_to_accept_gets_the_letter_once(room):
    (ann, ben), _ = await begin(room)
    await room.confirm(ben, "ben@example.org")
    room.channels = replace(room.channels, timeout_seconds=0.1)
    room.post.accepting.clear()
    await pass_turn(room, ann)
    waiting = asyncio.create_task(room.send())
    await asyncio.to_thread(room.post.next, "ben@example.org")
    room.sleep(CLAIM_SECONDS - 1)
    about_to_lapse = True
    while about_to_lapse:
        about_to_lapse = await room.hall.store.read(outbox.due, room.now + 1, [], [], 1)
    await room.send(after=1)
    room.post.accepting.set()
    await waiting
    assert (room.post.take("ben@example.org"), await unsent(room)) == ([], 0)


@pytest.mark.both_databases
async def test_unsubscribing_stops_a_households_notices_but_not_its_signing_in(room):
    (ann, ben), _ = await begin(room)
    home, store = "home@example.org", room.hall.store

    async def subjects():
        await room.send()
        return sorted(letter.subject for letter in room.post.take(home))

    for person in (ann, ben):
        await room.confirm(person, home)
    await pass_turn(room, ann)
    await room.send()
    await pass_turn(room, ben)
    await store.write(addresses.unsubscribe, room.post.next(home).key)
    assert await subjects() == []
    await pass_turn(room, ann)
    await store.write(addresses.ask_to_sign_in, home, None, outbox.mail, room.now)
    assert await subjects() == ["Sign in to Tercet as Ann", "Sign in to Tercet as Ben"]
    await room.give(ann, home)
    await pass_turn(room, ben)
    assert await subjects() == ["Your turn – Quiddler with Ben"]


async def test_an_address_is_shown_as_refused_until_a_mail_gets_through(room):
    (ann, ben), _ = await begin(room)

    async def is_refused():
        await room.send()
        return (await room.hall.store.read(addresses.address_of, ben.id)).refused

    room.post.refusals = ["550 No such user"]
    await room.give(ben, "ben@example.org")
    assert await is_refused()
    await room.confirm(ben, "ben@example.org")
    assert not await is_refused()
    room.post.refusals = ["552 Mailbox full"]
    await pass_turn(room, ann)
    assert await is_refused()
    await pass_turn(room, ben)
    await pass_turn(room, ann)
    assert not await is_refused()


async def test_a_sign_in_mail_that_is_sent_again_leaves_the_first_link_working(room):
    ann = await room.person()
    await room.confirm(ann, address := "ann@example.org")
    for _ in range(2):
        await room.hall.store.write(addresses.ask_to_sign_in, address, None, outbox.mail, room.now)
        await room.send()
    first, _ = room.post.take(address)
    assert await room.hall.store.read(keys.find, first.key, ["mailed"], room.now)


async def test_a_mailed_sign_in_link_lasts_fifteen_minutes(room):
    ann = await room.person()
    await room.confirm(ann, "ann@example.org")
    await room.hall.store.write(
        addresses.ask_to_sign_in, "ann@example.org", None, outbox.mail, room.now
    )
    await room.send()
    key = room.post.next("ann@example.org").key
    assert await room.hall.store.read(keys.find, key, ["mailed"], room.now + 899)
    assert await room.hall.store.read(keys.find, key, ["mailed"], room.now + 900) is None


@pytest.mark.parametrize("db", ["postgresql"], indirect=True)
async def test_of_several_processes_one_sends_and_another_takes_over_if_it_dies(room):
    (ann, ben), (anns, bens) = await begin(room)
    stores = [Store(room.db) for _ in range(3)]
    senders = [Sender(store, room.clock, room.channels, default_language) for store in stores]
    await pass_turn(room, ann)
    await asyncio.gather(*(sender.drain() for sender in senders))
    assert len(bens.take()) == 1

    anns.answers = [SILENCE]
    await pass_turn(room, ben)
    dying = asyncio.create_task(senders[0].send_forever())
    await asyncio.to_thread(anns.posts.get, timeout=20)
    dying.cancel()
    for seconds, told in [(CLAIM_SECONDS - 1, 0), (1, 1)]:
        await room.send(after=seconds)
        assert len(anns.take()) == told
    for store in stores:
        await store.close()
