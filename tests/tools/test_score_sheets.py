"""Score sheets are kept with the profile."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from tercet.db.database import opened, transaction
from tercet.games.engine.errors import IllegalMove
from tercet.people import players
from tercet.tools import score_sheets
from tests.support.server import ok

SHEET = {"names": ["Zoë", "nul\x00"], "begunAt": 1767225600.25, "drafts": {"1": [None]}}


def save(player, sheet, version, owner=None):
    path = f"/api/players/{(owner or player).id}/sheets/a-1?version={version}"
    return player.request("DELETE" if sheet is None else "PUT", path, sheet)


def kept(player):
    return ok(player.get(f"/api/players/{player.id}/sheets"))


@pytest.mark.both_databases
def test_a_change_made_from_an_older_version_is_refused(server):
    ann = server.player()
    with ThreadPoolExecutor(4) as devices:
        answers = devices.map(lambda _: save(ann, {}, 0).status_code, range(4))
    assert sorted(answers) == [200, 409, 409, 409]
    assert ok(save(ann, SHEET, 1)) == 2
    assert save(ann, None, 1).json()["code"] == "sheet_changed"
    assert kept(ann) == {"a-1": {"version": 2, "sheet": SHEET}}
    assert [save(ann, None, 2).status_code for _ in range(2)] == [204, 204]
    assert kept(ann) == {}


def test_a_tab_left_open_cannot_save_to_the_next_persons_profile(server):
    ann, ben = server.player("Ann"), server.player("Ben")
    assert save(ben, SHEET, 0, owner=ann).json()["code"] == "not_your_sheets"
    assert kept(ann) == kept(ben) == {}


def test_sheets_are_downloaded_with_the_profile_and_deleted_with_it(server):
    ann = server.player()
    ok(save(ann, SHEET, 0))
    assert ok(ann.get("/api/me/download"))["score_sheets"]["a-1"]["sheet"] == SHEET
    assert ann.request("DELETE", "/api/me").is_success
    with opened(str(server.db)) as engine, transaction(engine) as connection:
        assert score_sheets.of_player(connection, ann.id) == {}


@pytest.mark.parametrize("characters", [0, 60_000], ids=["many", "large"])
def test_a_full_profile_takes_no_new_sheet_but_can_change_one(db, characters):
    sheet = {"text": "x" * characters}
    fitting = min(score_sheets.MOST_SHEETS, score_sheets.MOST_CHARACTERS // (characters + 20))
    with opened(db) as engine, transaction(engine) as connection:
        players.add(connection, players.Player("ann", "Ann"))
        for number in range(fitting):
            score_sheets.save(connection, "ann", str(number), 0, sheet)
        with pytest.raises(IllegalMove, match="no room"):
            score_sheets.save(connection, "ann", "another", 0, sheet)
        assert score_sheets.save(connection, "ann", "0", 1, sheet) == 2
