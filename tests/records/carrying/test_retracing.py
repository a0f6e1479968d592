"""Whatever a table can log is found again from the seed and the moves, and nothing else is."""

from copy import deepcopy
from typing import get_args

import pytest

from tercet.games.engine.errors import Refusal
from tercet.games.setgame.modes import ModeName
from tercet.records.carrying.retracing import retraced

QUIDDLER = {"game": "quiddler", "rounds": 2}
TABLES = [
    ({"mode": "easy", "bots": [3], "lockout_seconds": 3, "long_game": True}, {"freed", "readied"}),
    ({"goal": 6, "guests": ["Bo"], "call": True, "auto_deal": False}, {"called", "mistaken"}),
    ({"mode": "easy", "solitaire": True}, {"hinted", "voted"}),
    ({"mode": "memory", "goal": 3}, {"turned_up"}),
    ({"third_card": True}, {"board_solved"}),
    (QUIDDLER | {"bots": [1], "turn_seconds": 15}, {"timed_out", "hinted"}),
    (QUIDDLER | {"guests": ["Bo"], "rounds": 4}, {"asked", "agreed", "ask_settled"}),
    (QUIDDLER | {"guests": ["Bo"], "challenges": True}, {"challenge_made"}),
    ({"game": "quiddler", "solitaire": True}, {"undone", "hinted"}),
]


def retrace(game):
    arguments = (game["game"], game["options"], len(game["seats"]), game["seed"])
    return retraced(*arguments, game["events"], latest=2e9)


@pytest.mark.parametrize(("table", "wanted"), TABLES)
def test_a_clumsy_players_game_is_found_again(device, table, wanted):
    for _ in range(20):
        game = device.play(clumsy=True, **table)
        events = game["events"]
        assert retrace(game) == events
        wanted = wanted - {"timed_out" if e.get("timed_out") else e["type"] for e in events}
        if not wanted:
            return
    raise AssertionError(f"No game had {wanted}.")


@pytest.mark.long
@pytest.mark.parametrize("mode", get_args(ModeName))
def test_every_mode_is_found_again(device, mode):
    game = device.play(mode=mode, bots=[2], clumsy=True)
    assert retrace(game) == game["events"]


@pytest.mark.parametrize("table", [{"goal": 3}, QUIDDLER | {"rounds": 1, "bots": [1]}])
def test_no_field_of_any_event_can_be_changed_or_break_the_check(device, table):
    game = device.play(**table)
    for place, event in enumerate(game["events"]):
        for field in event.keys() - {"at"}:
            for odd in (99, "zz", [["zz"]], {"zz": 1}):
                forged = deepcopy(game)
                forged["events"][place][field] = odd
                if field == "options" and isinstance(odd, dict):
                    forged["events"][place][field] = event[field] | {"goal": 9, "rounds": 8}
                with pytest.raises(Refusal):
                    retrace(forged)


def test_a_game_must_have_its_own_seed_and_end_with_its_last_event(device):
    game = device.play(goal=3)
    events = game["events"]
    for change, cause in [
        ({"seed": "another"}, "Event 0"),
        ({"events": events[:3]}, "not over"),
        ({"events": events[:-1]}, "`finished`"),
        ({"events": [*events, {"type": "paused", "at": 1}]}, "is over"),
        ({"events": [*events[:3], {"type": "absent", "at": 1, "seat": 5}]}, "no such seat"),
        ({"events": [*events[:3], {"type": "freed", "at": 1, "seats": [0]}]}, "no clock"),
    ]:
        with pytest.raises(Refusal, match=cause):
            retrace(game | change)
