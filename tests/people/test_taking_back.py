"""Whatever has leaked, taking a profile back leaves nobody else a way in."""

from random import Random

import pytest

from tests.support.clubs import Club
from tests.support.long_run import examples
from tests.support.server import ok

IPHONE = {"User-Agent": "Mozilla/5.0 (iPhone; CPU iPhone OS 16_4 like Mac OS X) Safari/604.1"}


def give(player, address):
    return player.request("PUT", "/api/me/email", {"address": address})


def confirm(site, post, player, address):
    ok(give(player, address))
    site.send_notices()
    ok(site.http.post("/api/email/confirm", json={"key": post.next(address).key}))


def mailed_key(site, post, address):
    site.http.post("/api/email/sign-in", json={"address": address})
    site.send_notices()
    return post.next(address).key


def take_back(player, **choice):
    return ok(player.post("/api/me/link", {"sign_out_others": True, **choice}))["key"]


class Leak:
    """A club's member, and an intruder who gets every key and reads every mail."""

    def __init__(self, site, post, seed):
        self.site, self.post, self.rng = site, post, Random(seed)
        self.club, self.addresses = Club(site), [f"{seed}.{n}@example.org" for n in "ab"]
        members = ok(self.club.leader.post("/members", {"names": ["Ida"]}))["members"]
        (self.id,) = (each["id"] for each in members if each["name"] == "Ida")
        self.keys, self.devices = [], []
        self.issue_card()
        self.owner = site.sign_in(self.keys[0], shared=False)
        self.open_key()

    @property
    def device(self):
        return self.rng.choice([self.owner, *self.devices])

    def keep(self, answer):
        if answer.status_code == 200:
            self.keys.append(answer.json()["key"])

    def issue_card(self):
        answer = self.club.leader.post("/cards", {"members": [self.id]})
        self.keys += [card["key"] for card in answer.json()] if answer.is_success else []

    def make_link(self):
        self.keep(self.device.post("/api/me/link"))

    def make_transfer(self):
        self.keep(self.device.post("/api/me/transfer"))

    def install(self):
        answer = self.site.http.get("/manifest.json", headers=self.device.headers | IPHONE)
        self.keys.append(answer.json().get("start_url", "").partition("#")[2])

    def give_address(self):
        give(self.device, self.rng.choice(self.addresses))

    def remove_address(self):
        self.device.request("DELETE", "/api/me/email")

    def ask_for_mail(self):
        for address in self.addresses:
            self.site.http.post("/api/email/sign-in", json={"address": address})

    def read_mail(self):
        self.site.send_notices()
        letters = [letter for each in self.addresses for letter in self.post.take(each)]
        for key in filter(None, (letter.key for letter in letters)):
            self.keys.append(key)
            if self.rng.random() < 0.7:
                self.site.http.post("/api/email/confirm", json={"key": key})

    def open_key(self):
        key, shared = self.rng.choice(self.keys[-3:]), self.rng.random() < 0.2
        self.devices += filter(None, [self.site.sign_in(key, shared=shared)])

    def sign_out(self):
        if self.devices:
            cookie = f"tercet={self.rng.choice(self.devices).token}"
            self.site.browser(cookie=cookie).delete("/api/session")

    def step(self):
        making = [self.issue_card, self.make_link, self.make_transfer, self.install]
        mailing = [self.give_address, self.ask_for_mail, self.read_mail] * 2
        others = [self.remove_address, self.open_key, self.open_key, self.sign_out]
        self.rng.choice(making + mailing + others)()

    def ways_in(self):
        """After trying everything that needs no device."""
        self.issue_card()
        self.read_mail()
        for key in filter(None, self.keys):
            self.site.http.post("/api/email/confirm", json={"key": key})
        self.ask_for_mail()
        self.read_mail()
        signed_in = [each for each in self.devices if each.get("/api/me/link").is_success]
        return signed_in + [key for key in self.keys if self.site.sign_in(key)]


def test_after_any_mix_of_links_cards_mails_and_sign_outs_nobody_else_has_a_way_in(site, post):
    for seed in range(examples(6)):
        leak = Leak(site, post, seed)
        for _ in range(25):
            leak.step()
        link = take_back(leak.owner)
        assert leak.ways_in() == [], seed
        assert site.sign_in(link).id == leak.owner.id
        ok(leak.owner.get("/api/me/link"))


def test_the_address_stays_only_if_it_is_the_one_that_the_owner_was_shown(site, post):
    ann = site.player()
    confirm(site, post, ann, "ann@example.org")
    key = mailed_key(site, post, "ann@example.org")
    take_back(ann, keep_address="ann@example.org")
    assert site.sign_in(key) is None
    intruder = site.sign_in(mailed_key(site, post, "ann@example.org"))
    ok(give(intruder, "thief@example.org"))
    take_back(ann, keep_address="ann@example.org")
    assert ok(ann.get("/api/me/link"))["email"] is None


@pytest.mark.parametrize("new", [None, "thief@example.org"])
def test_an_address_that_is_replaced_or_removed_is_told_and_its_links_end(site, post, new):
    ann = site.player()
    confirm(site, post, ann, "ann@example.org")
    key = mailed_key(site, post, "ann@example.org")
    assert (give(ann, new) if new else ann.request("DELETE", "/api/me/email")).is_success
    site.send_notices()
    (told,) = post.take("ann@example.org")
    assert "no longer signs in as Ann" in told.text
    assert site.sign_in(key) is None


def test_a_transfer_works_for_ten_minutes(site):
    key = ok(site.player().post("/api/me/transfer"))["key"]
    site.wait(599)
    ok(site.http.post("/api/session/preview", json={"key": key}))
    site.wait(1)
    assert site.sign_in(key) is None
