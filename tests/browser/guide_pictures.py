"""Takes the README's and guides' pictures again: `python -m tests.browser.guide_pictures`."""

import time
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image

from tercet.games.lexicon.lexicon import lexicon
from tercet.games.quiddler.solver import best_lay_down
from tests.support.browser.devices import PHONE, Devices, chromium, press
from tests.support.browser.quiddler_page import draw, tap_words
from tests.support.clubs import Club
from tests.support.finished import pass_turn, play_quiddler
from tests.support.server import Server, ok
from tests.support.sets import a_set

IMAGES = Path(__file__).parents[2] / "docs/images"
HEIGHT, GAP = 720, 20
A_PHONE = PHONE | {"viewport": {"width": 360, "height": HEIGHT}}
A_LAPTOP = {"viewport": {"width": 1100, "height": HEIGHT}}
PUPILS = "Otter Wren Fox Heron Lynx Mole Newt Stoat"


def shot(page):
    page.wait_for_timeout(1500)
    return Image.open(BytesIO(page.screenshot()))


def save(name, *shots):
    """Side by side."""
    picture = Image.new("RGB", (sum(each.width + GAP for each in shots) - GAP, HEIGHT), "white")
    left = 0
    for each in shots:
        picture.paste(each, (left, 0))
        left += each.width + GAP
    picture.save(IMAGES / name, quality=88)


def table_of(people, game, title=None, **options):
    body = {"game": game, "options": options} | ({"title": title} if title else {})
    code = ok(people[0].post("/api/tables", body))["code"]
    places = [each.at(code) for each in people]
    for guest in places[1:]:
        ok(guest.post("/seats", {}))
    return places


def take_sets(places, turns):
    for turn in turns:
        view = places[turn].view()
        if view["phase"] == "play":
            time.sleep(2 + turn)  # So that the clock shows what people could do.
            ok(places[turn].move("claim", cards=a_set(view["board"])))


def readme(devices):
    people = [devices.server.player(name) for name in ("Otter", "Wren")]
    racing = table_of(people, "set")
    spelling = table_of(
        [devices.server.player("Otter")], "quiddler", seed="hand 1541", first_hand=6, rounds=5
    )
    for level in (2, 4, 3):
        ok(spelling[0].post("/seats", {"bot": level}))
    ok(spelling[0].post("/start"))
    phone = devices.seat(spelling[0], A_PHONE)
    draw(phone)
    best = best_lay_down(
        spelling[0].view()["hand"], lexicon().vocabulary(max_grade=20), discard=True
    )
    tap_words(phone, best.words[:1])
    laptop = devices.seat(racing[0], A_LAPTOP)
    devices.seat(racing[1], A_PHONE)
    ok(racing[0].post("/start"))
    take_sets(racing, [0, 1, 0])
    save("games.webp", shot(laptop), shot(phone))


def game_night(devices):
    people = [devices.server.player(name) for name in ("Otter", "Wren", "Fox")]
    places = table_of(people, "set")
    host, guest = devices.seat(places[0], A_LAPTOP), devices.seat(places[1], A_PHONE)
    save("waiting-room.webp", shot(host), shot(guest))

    ok(places[0].post("/start"))
    take_sets(places, [1, 0, 1, 2, 1, 0])
    playing = shot(guest)
    take_sets(places, [1, 0, 2, 1, 1, 0] * 4)
    result = shot(guest)
    guest.goto(f"/review/{places[0].code}")
    save("game-night.webp", playing, result, shot(guest))


def family(devices):
    otter, wren, fox = (devices.server.player(name) for name in ("Otter", "Wren", "Fox"))
    games = [
        table_of([otter, wren, fox], "quiddler", "Sunday game", pace="days"),
        table_of([wren, otter], "quiddler", pace="days"),
        table_of([fox, otter], "quiddler", pace="days"),
    ]
    for round, places in enumerate(games, 3):
        ok(places[0].post("/start"))
        play_quiddler(places, until=lambda view, round=round: view["round"] == round)
        while (awaited := places[places[0].view()["turn"]]).id != otter.id:
            pass_turn(awaited)
    pass_turn(otter.at(games[2][0].code))
    page = devices.open("/", A_PHONE, player=otter)
    home = shot(page)
    page.goto(f"/t/{games[0][0].code}")
    last_round = shot(page)
    page.goto(f"/t/{games[2][0].code}")
    press(page, "On to round")
    save("over-days.webp", home, last_round, shot(page))


def club(devices):
    league = Club(devices.server, PUPILS, name="Lunchtime league")
    league.plan(seating="swiss")

    def play_a_round():
        league.play_with_real_cards(lambda name: 16 - PUPILS.split().index(name))

    play_a_round()
    play_a_round()
    leader = devices.open(f"/c/{league.code}", A_LAPTOP, player=league.leader)
    member = devices.open(f"/c/{league.code}", A_PHONE, player=league["Otter"])
    save("club.webp", shot(leader), shot(member))

    league.plan(seating="knockout", qualifiers=4)
    play_a_round()
    play_a_round()
    leader.goto(f"/tv/{league.code}")
    save("club-final.webp", shot(leader))


def main():
    with (
        TemporaryDirectory() as folder,
        Server(
            Path(folder) / "db", "--no-invite-only", "--public-url=https://cards.example.org"
        ) as server,
        chromium() as browser,
    ):
        for guide in (readme, game_night, family, club):
            devices = Devices(browser, server)
            guide(devices)
            devices.close()


if __name__ == "__main__":
    main()
