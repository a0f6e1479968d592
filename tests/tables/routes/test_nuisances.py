"""What a host can do about someone who spoils the table."""

from tests.support.server import frame, ok, refused


def texts(place):
    return [message["text"] for message in ok(place.get("/chat"))]


def test_a_host_lists_players_spectators_and_whoever_has_chatted(server):
    host, ben = server.table()
    chatter, watcher = (server.player(name).at(host.code) for name in ("Chatter", "Watcher"))
    ok(chatter.post("/chat", {"text": "boo"}))
    with watcher.live() as live:
        frame(live)
        listed = [(p["name"], p["seat"], p["connected"]) for p in ok(host.get("/players"))]
    assert listed == [
        ("Chatter", None, False),
        ("Player 0", 0, False),
        ("Player 1", 1, False),
        ("Watcher", None, True),
    ]
    refused(ben.get("/players"), 403)


def test_a_silenced_player_plays_on_unheard_and_at_the_rematch_too(server):
    host, ben = server.table()
    ok(ben.post("/chat", {"text": "boo"}))
    before = host.table()["chat_seq"]
    table = ok(host.request("PUT", f"/players/{ben.id}/silence", {"silenced": True}))
    assert (texts(host), table["silenced"]) == ([], [ben.id])
    assert table["chat_seq"] > before
    ok(ben.move("no_set"))
    ok(host.post("/end"))
    refused(ben.player.at(ok(host.post("/rematch"))["rematch"]).post("/chat", {"text": "boo"}), 403)
    ok(host.request("PUT", f"/players/{ben.id}/silence", {"silenced": False}))
    assert texts(host) == ["boo"]


def test_someone_removed_after_the_game_takes_their_messages_and_gets_no_rematch(server):
    host, ben = server.table()
    ok(ben.post("/chat", {"text": "boo"}))
    ok(host.post("/end"))
    ok(host.request("DELETE", f"/players/{ben.id}"))
    refused(ben.post("/rematch"), 403)
    rematch = host.player.at(ok(host.post("/rematch"))["rematch"]).table()
    assert (texts(host), [seat["name"] for seat in rematch["seats"]]) == ([], ["Player 0"])
