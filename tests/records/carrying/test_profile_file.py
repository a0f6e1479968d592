import json
from pathlib import Path

import pytest

from tercet.games.engine.errors import Refusal
from tercet.people import players
from tercet.records import dailies, profiles
from tercet.records.carrying import profile_file
from tercet.records.practice import Schedules
from tercet.records.reviews import Reviews
from tercet.records.rivals import footholds_of
from tercet.tables import saved

SAVED_EARLIER = sorted(Path(__file__).with_name("saved").glob("*.json"))
TODAY = "2027-01-15"


def save(device):
    return device.read(profile_file.saved, device.player).model_dump_json().encode()


def open_on(device, content):
    opened = device.run(profile_file.open_file(device.hall, device.player, content))
    (device.player,) = device.read(players.named, [device.player.id])
    return opened.added, opened.known, opened.damaged


def shown(device):
    """All but the codes, which each device chooses for itself."""
    no_code = {"__all__": {"code"}}
    profile = device.read(profiles.of_player, device.player, None)
    return profile.model_dump(exclude={"games": no_code, "bests": no_code}) | {
        "streak": device.read(dailies.streak, device.player.id, "set", TODAY),
        "ladder": device.read(footholds_of, device.player.id),
        "practice": practice(device).model_dump(exclude={"games_read"}),
    }


def schedules(device):
    return Schedules(device.hall.store, device.hall.workers)


def practice(device):
    return device.run(schedules(device).up_to_date(device.player.id, "set", device.room.now))


def play_a_slow_board(device):
    device.run(device.deal("set", goal=6))
    device.run(device.room.wait(40, device.player))
    device.finish()


def play_some_of_everything(device):
    play_a_slow_board(device)
    device.play(daily=TODAY)
    device.play(goal=3, rival=1.0)
    device.play("quiddler", rounds=1, guests=["Zoë"], bots=[1, 1])
    device.play("quiddler", daily=TODAY)
    (exercise,) = practice(device).exercises
    device.run(schedules(device).note_try(device.player.id, "set", exercise.id, 1, device.room.now))


def test_a_new_device_gets_the_whole_profile_however_often_it_is_opened(new_device):
    old, new = new_device(name="Åsa"), new_device()
    play_some_of_everything(old)
    before = shown(old)
    assert all(before[part] for part in ("bests", "ladder", "streak"))
    assert open_on(new, save(old)) == (5, 0, 0)
    assert open_on(new, save(old)) == open_on(old, save(new)) == (0, 5, 0)
    assert shown(new) == shown(old) == before


def test_two_devices_merge_and_each_keeps_its_name_and_its_own_daily(new_device):
    phone, tablet = new_device(), new_device(name="Annie")
    tablet.room.sleep(1000)
    phone.play(daily=TODAY)
    play_a_slow_board(phone)
    practice(phone)
    tablet.play(goal=3)
    tablet.play(daily=TODAY)
    attempts = tablet.read(dailies.attempts_of, tablet.player.id, "set")
    assert open_on(tablet, save(phone)) == (2, 0, 0)
    assert open_on(phone, save(tablet)) == (2, 2, 0)
    for device, name in ((phone, "Ann"), (tablet, "Annie")):
        merged = shown(device)
        assert (merged["name"], merged["played"], merged["streak"]) == (name, 4, 1)
        assert len(merged["practice"]["exercises"]) == 1
    assert tablet.read(dailies.attempts_of, tablet.player.id, "set") == attempts


@pytest.mark.parametrize("path", SAVED_EARLIER, ids=lambda path: path.stem)
def test_a_file_that_any_release_saved_opens_whole(device, path):
    assert open_on(device, path.read_bytes()) == (5, 0, 0)
    opened = shown(device)
    assert (opened["name"], opened["played"], opened["streak"]) == ("Åsa", 5, 1)
    assert [each["tries"] for each in opened["practice"]["exercises"]] == [1]
    games = device.read(profiles.past_games, device.player.id, None)
    reviews = Reviews(device.hall.store, device.hall.workers)
    for record in device.read(saved.find_all, [game.code for game in games]):
        assert json.loads(device.run(reviews.as_json(record)))


def test_a_damaged_game_is_counted_and_the_rest_are_opened(device):
    file = json.loads(SAVED_EARLIER[-1].read_bytes())
    cut_short, redated, seatless, *_ = file["games"].values()
    del cut_short["events"][-1], seatless["seats"][-1]
    redated["options"]["daily"] = "15/01/2027"
    file["practice"]["set"]["exercises"][0]["position"] = {}
    assert open_on(device, json.dumps(file).encode()) == (2, 0, 3)
    assert practice(device).exercises == ()


def test_another_kind_of_file_is_refused_with_the_cause_and_changes_nothing(device):
    whole, before = SAVED_EARLIER[-1].read_bytes(), shown(device)
    for content, code in [
        (b"", "not_a_profile"),
        (whole[:-50], "not_a_profile"),
        (b"\x89PNG\r\n", "not_a_profile"),
        (b"[" * 200_000, "not_a_profile"),
        (b'{"name": "Ann", "games": []}', "not_a_profile"),
        (json.dumps(json.loads(whole) | {"version": 2}).encode(), "later_format"),
        (bytes(profile_file.MOST_MEGABYTES * 1024 * 1024 + 1), "too_large"),
    ]:
        with pytest.raises(Refusal) as refusal:
            open_on(device, content)
        assert refusal.value.code == code
    assert shown(device) == before
