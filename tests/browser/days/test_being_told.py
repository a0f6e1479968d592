"""The page's side of notices. No push service is used: no host but this one can be resolved."""

import json
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.support.browser.devices import PHONE, PLAIN_HOST, Devices, button, eventually, press
from tests.support.finished import pass_turn
from tests.support.mail import PostOffice
from tests.support.push_service import PushService
from tests.support.server import Server, free_port, ok

# Headless Chromium has no push service and shows no notices, so those calls are stood in for.
ALLOWED = """
    Object.defineProperty(Notification, 'permission', { value: 'granted' });
    Notification.requestPermission = async () => 'granted';
    const held = () => {
        const json = JSON.parse(localStorage.held ?? 'null');
        const unsubscribe = async () => localStorage.removeItem('held');
        return json && { endpoint: json.endpoint, toJSON: () => json, unsubscribe };
    };
    PushManager.prototype.getSubscription = async () => held();
    PushManager.prototype.subscribe = async () => {
        if (!localStorage.offered) throw new Error('The push service is away.');
        localStorage.held ??= localStorage.offered;
        return held();
    };
"""
RECORD_CALLS = """() => {
    const calls = [];
    let wake = () => {};
    const record = (name) => async (...given) => { calls.push([name, ...given]); wake(); };
    registration.showNotification = record('show');
    navigator.setAppBadge = record('badge');
    clients.openWindow = record('open');
    WindowClient.prototype.focus = function () { return record('focus')(this.url); };
    self.nextCall = async () => {
        if (!calls.length) await new Promise((resolve) => (wake = resolve));
        return calls.shift();
    };
    self.fire = (type, fields) => new Promise((waitUntil) =>
        dispatchEvent(Object.assign(new Event(type), { waitUntil, ...fields })));
}"""
RENEW = "(newSubscription) => fire('pushsubscriptionchange', { newSubscription })"
TAP = "(url) => fire('notificationclick', { notification: { data: { url }, close() {} } })"


@pytest.fixture(scope="module")
def post():
    with PostOffice() as running:
        yield running


@pytest.fixture(scope="module")
def push():
    with PushService() as running:
        yield running


@pytest.fixture(scope="module")
def server(tmp_path_factory, post, push):
    db, port = tmp_path_factory.mktemp("told") / "db", free_port()
    address = f"--public-url=http://127.0.0.1:{port}"
    with Server(db, post.option, push.option, address, "--no-invite-only", port=port) as running:
        yield running


def worker_of(page):
    return (page.context.service_workers or [page.context.wait_for_event("serviceworker")])[0]


def deliver(page, origin, message):
    """As the browser's push service would."""
    tools, ids = page.context.new_cdp_session(page), []
    tools.on(
        "ServiceWorker.workerRegistrationUpdated",
        lambda event: ids.extend(each["registrationId"] for each in event["registrations"]),
    )
    tools.send("ServiceWorker.enable")
    eventually(page, lambda: ids)
    event = {"origin": origin, "registrationId": ids[0], "data": json.dumps(message)}
    tools.send("ServiceWorker.deliverPushMessage", event)


def offer(page, device):
    """What the browser gets when it next subscribes."""
    page.evaluate("(json) => (localStorage.offered = json)", json.dumps(device.subscription))


def waiting_and_on_turn(server):
    places = server.table(game="quiddler", pace="days")
    turn = places[0].view()["turn"]
    return places[1 - turn], places[turn]


def test_a_turn_is_shown_as_a_notice_and_a_tap_opens_the_game(devices, server, push):
    ann, ben = waiting_and_on_turn(server)
    key = ok(ann.player.get("/api/me/notices"))["push"]["key"]
    device, renewed, hosts = push.device(key), push.device(key), set()
    page = devices.open("/healthz", PHONE, player=ann)
    page.context.on("request", lambda request: hosts.add(urlsplit(request.url).hostname))
    page.add_init_script(ALLOWED)
    offer(page, device)
    page.goto(f"/t/{ann.code}")
    press(page, "Tell me when")
    press(page, "Turn notices on")
    expect(page.get_by_text("Notices are on")).to_be_visible()
    worker = worker_of(page)
    worker.evaluate(RECORD_CALLS)

    pass_turn(ben)
    deliver(page, server.url, message := device.next())
    call, title, shown = worker.evaluate("nextCall()")
    assert (call, title, shown["body"]) == ("show", message["title"], message["body"])
    assert worker.evaluate("nextCall()") == ["badge", 1]
    game = page.url
    worker.evaluate(TAP, shown["data"]["url"])
    assert worker.evaluate("nextCall()") == ["focus", game]
    page.goto("/profile")
    worker.evaluate(TAP, shown["data"]["url"])
    assert worker.evaluate("nextCall()") == ["open", game]

    expect(page.get_by_text("Notices are on")).to_be_visible()
    page.evaluate("(json) => (localStorage.held = json)", json.dumps(renewed.subscription))
    worker.evaluate(RENEW, renewed.subscription)
    pass_turn(ann)
    pass_turn(ben)
    assert renewed.next()["tag"] == ann.code
    press(page, "Turn notices off")
    expect(button(page, "Turn notices on")).to_be_visible()
    worker.evaluate(RENEW, device.subscription)
    assert not ok(ann.player.get("/api/me/notices"))["push"]["subscribed_here"]
    assert hosts == {"127.0.0.1"}


def test_a_subscription_that_was_dropped_is_renewed_at_the_next_visit(devices, server, push):
    ann, ben = waiting_and_on_turn(server)
    key = ok(ann.player.get("/api/me/notices"))["push"]["key"]
    first, second, third = (push.device(key) for _ in range(3))
    page = devices.open("/healthz", PHONE, player=ann)
    page.add_init_script(ALLOWED)
    offer(page, first)
    page.goto("/profile")
    press(page, "Turn notices on")
    expect(page.get_by_text("Notices are on")).to_be_visible()

    def visit_and_get(device):
        offer(page, device)
        with page.expect_response("**/api/me/push"):
            page.goto("/rules/set")

    page.evaluate("localStorage.removeItem('held')")  # As Safari drops one.
    visit_and_get(second)
    second.answers = [410]
    pass_turn(ben)
    eventually(page, lambda: not ok(ann.player.get("/api/me/notices"))["push"]["subscribed_here"])
    visit_and_get(third)
    pass_turn(ann)
    pass_turn(ben)
    assert third.next()["title"] == "Your turn"

    page.evaluate("['held', 'offered'].forEach((each) => localStorage.removeItem(each))")
    page.goto("/profile")
    expect(button(page, "Turn notices on")).to_be_visible()


def test_the_worker_serves_no_old_page_after_an_upgrade(browser, tmp_path):
    with Server(tmp_path / "db", port=free_port()) as old:
        page = Devices(browser, old).open()
        page.evaluate("navigator.serviceWorker.register('/service-worker.js')")
        page.evaluate("navigator.serviceWorker.ready")
        page.reload()
        expect(button(page, "settings")).to_be_visible()
        assert page.evaluate("Boolean(navigator.serviceWorker.controller)")

    (tmp_path / "new").mkdir()
    (tmp_path / "new/index.html").write_text("<h1>The next release</h1>")
    files = partial(SimpleHTTPRequestHandler, directory=tmp_path / "new")
    with ThreadingHTTPServer(("127.0.0.1", old.port), files) as new, page.context:
        Thread(target=new.serve_forever, args=[0.02], daemon=True).start()
        page.goto("/")
        new.shutdown()
        expect(page.get_by_text("The next release")).to_be_visible()
        assert page.evaluate("caches.keys()") == []


@pytest.mark.long
def test_a_mailed_game_link_leads_to_signing_in_by_email(devices, server, post):
    ann, ben = waiting_and_on_turn(server)
    address = "ann@example.org"
    page = devices.open("/profile", player=ann)
    page.get_by_label("Your email address").fill(address)
    press(page, "Email me")
    page.goto(post.next(address).links[0])
    press(page, "Confirm my address")
    expect(page.get_by_text("Your address is confirmed")).to_be_visible()
    assert "#" not in page.url

    pass_turn(ben)
    letter = post.next(address)
    phone = devices.open(letter.links[0], PHONE)
    press(phone, phone.get_by_role("link", name="Sign in"))
    phone.get_by_label("Your email address").fill(address)
    press(phone, "Email me a sign-in link")
    phone.goto(post.next(address).links[0])
    press(phone, "Use my profile here")
    expect(button(phone, "Draw a card")).to_be_visible()

    page.goto(f"/email/unsubscribe#{letter.key}")
    press(page, "Unsubscribe")
    expect(page.get_by_text("You are unsubscribed")).to_be_visible()
    page.goto("/profile")
    expect(page.get_by_text("You can still sign in with it")).to_be_visible()
    press(page, "Email me again")
    expect(page.get_by_text("Mail goes to")).to_be_visible()
    press(page, "Remove address")
    expect(button(page, "Email me")).to_be_visible()
    page.goto(f"/email/unsubscribe#{letter.key}")
    press(page, "Unsubscribe")
    expect(page.get_by_text("That link is out of date")).to_be_visible()


def test_over_plain_http_it_says_what_would_work_and_a_nudge_is_copied(devices, server):
    place, _ = waiting_and_on_turn(server)
    page = devices.seat(place, PHONE, host=PLAIN_HOST)
    press(page, "Tell me when")
    expect(page.get_by_text("only at an https:// address")).to_be_visible()
    press(page, "Do not offer this again")
    expect(button(page, "Tell me when")).to_have_count(0)

    page.evaluate("addEventListener('copy', ({ target }) => (window.copied = target.value))")
    press(page, "Nudge")
    press(page, "Copy")
    assert page.evaluate("copied").endswith(
        f"it’s your turn in our game: {server.url}/t/{place.code}"
    )
