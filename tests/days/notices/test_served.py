"""Push and email through a real server."""

import signal

import httpx
import pytest

from tercet.db.backup import back_up, restore
from tests.support.finished import pass_turn
from tests.support.forked import refusal_to_serve
from tests.support.mail import PostOffice
from tests.support.notices import PUBLIC_URL
from tests.support.push_service import SILENCE, PushService
from tests.support.server import Server, free_port, ok, refused

PUBLIC = f"--public-url={PUBLIC_URL}"


@pytest.fixture(scope="module")
def served(tmp_path_factory):
    db = tmp_path_factory.mktemp("notices") / "db"
    with (
        PushService() as service,
        PostOffice() as post,
        Server(
            db, service.option, post.option, PUBLIC, "--no-invite-only", port=free_port()
        ) as server,
    ):
        yield server, service, post


def over_days(server):
    return server.table(game="quiddler", pace="days")


def notices(player):
    return ok(player.get("/api/me/notices"))


def give(player, address):
    return player.request("PUT", "/api/me/email", {"address": address})


@pytest.mark.long
def test_a_silent_service_holds_up_nobody_and_a_kill_loses_no_notice(served):
    server, service, _ = served
    (ann, ben), (cat, dan) = over_days(server), over_days(server)
    bens, dans = service.subscribe(ben.player), service.subscribe(dan.player)
    bens.answers = [SILENCE]
    pass_turn(ann)
    bens.posts.get(timeout=20)
    with dan.live():
        pass_turn(cat)
        assert dans.next()["url"] == f"/t/{cat.code}"
    cats = service.subscribe(cat.player)
    pass_turn(dan)
    server.kill()
    assert bens.take() == []
    server.start()
    assert bens.next()["url"] == f"/t/{ann.code}"
    assert cats.next()["url"] == f"/t/{cat.code}"


def test_an_unsent_notice_and_the_keys_move_with_a_backup(tmp_path, service):
    with Server(tmp_path / "old.db", service.option) as server:
        ann, ben = over_days(server)
        phone = service.subscribe(ben.player)
        phone.answers = [SILENCE]
        pass_turn(ann)
        phone.posts.get(timeout=20)
        server.process.send_signal(signal.SIGINT)
        assert server.process.wait(timeout=20) == 0
    back_up(str(server.db), tmp_path / "backup.db")
    with Server(tmp_path / "new.db", service.option) as server:
        pass  # It makes keys of its own, which the backup's must replace.
    restore(tmp_path / "backup.db", str(server.db))
    with Server(server.db, service.option):
        assert phone.next()["title"] == "Your turn"


def test_a_subscription_is_one_devices_and_one_profiles(served):
    server, service, _ = served
    ann, ben = server.player(), server.player()
    phone = service.subscribe(ann)
    assert notices(ann)["push"]["subscribed_here"]
    assert ok(ann.get("/api/me/download"))["push_services"] == ["stand-in"]
    ben.request("PUT", "/api/me/push", phone.subscription)
    assert [notices(each)["push"]["subscribed_here"] for each in (ann, ben)] == [False, True]
    ben.request("DELETE", "/api/me/push")
    assert not notices(ben)["push"]["subscribed_here"]
    for change, cause in [
        ({"endpoint": f"{service.url}0/push"}, "HTTPS"),
        ({"keys": {"p256dh": "AAAA", "auth": "AAAA"}}, "P-256"),
    ]:
        assert cause in refused(
            ann.request("PUT", "/api/me/push", phone.subscription | change), 422
        )


def test_mail_holds_the_plain_link_and_names_as_text_and_one_click_ends_it(served):
    server, _, post = served
    ann, ben = over_days(server)
    name = "=?utf-8?q?=0ABcc:_x@example.org?= <b>Zoë"
    ok(ann.player.request("PATCH", "/api/me", {"name": name}))
    given = ok(give(ben.player, "  Ben B. <Ben@Example.ORG> "))
    assert (given["address"], given["confirmed"]) == ("ben@example.org", False)
    key = post.next("ben@example.org").key
    for _ in range(2):
        assert ok(server.http.post("/api/email/confirm", json={"key": key}))["confirmed"]
    assert ok(ben.player.get("/api/me/download"))["email"] == given | {"confirmed": True}

    pass_turn(ann)
    letter = post.next("ben@example.org")
    assert letter.subject == f"Your turn – Quiddler with {name}"
    assert name in letter.text
    assert (letter.recipients, letter.headers["Bcc"]) == (["ben@example.org"], None)
    page = f"/email/unsubscribe#{letter.key}"
    assert letter.links == [f"{PUBLIC_URL}/t/{ann.code}", PUBLIC_URL + page]
    assert letter.headers["List-Unsubscribe-Post"] == "List-Unsubscribe=One-Click"
    one_click = f"/api/email/unsubscribe/{letter.key}"
    assert f"List-Unsubscribe: <{PUBLIC_URL}{one_click}>" in letter.raw.splitlines()
    assert server.http.get(one_click).headers["Location"] == page
    assert not notices(ben.player)["email"]["unsubscribed"]
    ok(server.http.post(one_click, data={"List-Unsubscribe": "One-Click"}))
    assert notices(ben.player)["email"]["unsubscribed"]
    assert server.http.post("/api/email/unsubscribe", json={"key": letter.key}).is_success
    ben.player.request("DELETE", "/api/me/email")
    refused(server.http.post("/api/email/confirm", json={"key": key}), 404)
    refused(server.http.post("/api/email/unsubscribe", json={"key": letter.key}), 404)


def test_a_sign_in_link_works_once_and_asking_reveals_nothing(served):
    server, _, post = served
    cat, dan = server.player("Cat"), server.player("Dan")
    post.confirm(cat, "cat@example.org")
    ok(give(dan, "dan@example.org"))
    post.next("dan@example.org")
    for address in ("nobody@example.org", "dan@example.org", " CAT@example.org"):
        body, host = {"address": address, "code": "abcde"}, {"Host": "elsewhere.example"}
        answer = server.http.post("/api/email/sign-in", json=body, headers=host)
        assert (answer.status_code, answer.content) == (204, b"")
    letter = post.next("cat@example.org")
    assert letter.links == [f"{PUBLIC_URL}/move?next=/t/ABCDE#{letter.key}"]
    assert post.take("nobody@example.org") == post.take("dan@example.org") == []
    url, key = f"{server.url}/api/session/transfer", {"key": letter.key}
    assert ok(httpx.post(url, json=key, trust_env=False))["id"] == cat.id
    refused(httpx.post(url, json=key, trust_env=False), 404)


def test_mail_is_limited_for_each_address_and_each_caller(tmp_path, post):
    limits = ["confirmations_per_day=2", "sign_in_mails_per_hour=1", "mail_requests_per_hour=6"]
    with Server(
        tmp_path / "db", post.option, PUBLIC, "--no-invite-only", *(f"--limit={n}" for n in limits)
    ) as server:
        assert ok(server.http.post("/api/session"))["email_available"]
        ok(give(server.player(), "eve@example.org"))
        ok(give(server.player(), "Eve+1@example.org"))
        assert "one address" in refused(give(server.player(), "e.ve@example.org"), 429)
        unknown = {"address": "nobody@example.org"}
        asked = [server.http.post("/api/email/sign-in", json=unknown) for _ in range(2)]
        assert [each.status_code for each in asked] == [204, 429]
        ok(give(server.player(), "fay@example.org"))
        assert "one caller" in refused(give(server.player(), "gus@example.org"), 429)


def test_a_school_has_neither_and_a_plain_server_has_no_email(tmp_path, server, service, post):
    assert "--smtp" in refused(give(server.player(), "ann@example.org"), 409)
    phone = service.device("").subscription
    with Server(
        tmp_path / "db", "--school", service.option, post.option, PUBLIC, "--no-invite-only"
    ) as school:
        ann = school.player()
        assert notices(ann) == {"push": None, "email": None, "email_available": False}
        assert "school" in refused(give(ann, "ann@example.org"), 403)
        assert "school" in refused(ann.request("PUT", "/api/me/push", phone), 403)


@pytest.mark.parametrize(("options", "cause"), [([], "--public-url"), ([PUBLIC], "comes from")])
def test_a_mail_setting_that_cannot_work_stops_the_start(tmp_path, monkeypatch, options, cause):
    monkeypatch.setenv("TERCET_SMTP", "smtp://ann:hunter2@127.0.0.1")
    line = refusal_to_serve("--port=0", f"--db={tmp_path / 'db'}", *options)
    assert cause in line
    assert "hunter2" not in line
