"""Racing a ghost and your best, and seeing afterwards where the time went."""

import re
from itertools import accumulate

from playwright.sync_api import expect

from tests.support.browser.devices import PHONE, button, press
from tests.support.browser.set_page import take_a_set
from tests.support.finished import timed_game
from tests.support.server import ok
from tests.support.sets import a_set, play_out


def splits_of(place):
    return [take["time"] for take in place.view()["log"]]


def test_a_ghost_and_a_split_follow_the_stored_runs_through_a_pause_and_a_reload(server, devices):
    ann, best = timed_game(server.player("Ann")), timed_game(server.player("Ben"))
    play_out(best)
    ok(ann.move("claim", cards=a_set(ann.view()["board"])))
    # Ann's run stays open while Ben finds the setting, so that it has a long gap to pause in.
    warm_up = timed_game(best.player)
    page = devices.seat(warm_up, PHONE)
    press(page, "Menu")
    press(page, "Settings")
    page.get_by_text("Race your best").click()
    play_out(ann)
    ben = best.player.at(ok(best.player.at(ann.code).post("/same-deal"))["code"])
    ok(ben.post("/start"))
    ok(ben.post("/pause"))
    stopped_at = ben.view()["clock"]["elapsed"]

    asked = []
    page.on("request", lambda request: request.url.endswith("/pace") and asked.append(request))
    page.goto(f"/t/{ben.code}")
    ghost = page.get_by_role("group", name="Ghost").get_by_role("strong")
    expect(ghost).to_have_text(str(sum(split <= stopped_at for split in splits_of(ann))))
    ok(ben.post("/resume"))
    expect(button(page, "Resume")).to_have_count(0)
    take_a_set(page)
    expect(ghost).to_have_text(str(len(splits_of(ann))))
    assert len(asked) == 1

    behind = splits_of(ben)[0] - splits_of(best)[0]
    for _ in range(2):
        split = page.get_by_role("group", name="Against your best")
        size, side = split.get_by_text(re.compile("ahead|behind")).inner_text().split()
        assert abs(float(size) * (1 if side == "behind" else -1) - behind) < 0.01
        page.reload()


def test_a_result_sums_up_the_sitting_and_its_review_charts_each_set(server, devices):
    ann = server.player()
    for _ in range(5):
        play_out(last := timed_game(ann))
    page = devices.seat(last)
    sitting = page.get_by_role("region", name="This sitting")
    expect(sitting).to_contain_text(re.compile(r"5 games.*of 5\s*0:\d\d\.\d\d.*of 12\s*–", re.S))
    page.keyboard.press("p")
    expect(page).not_to_have_url(re.compile(last.code))

    page.goto(f"/review/{last.code}")
    bars = button(page, re.compile(r"^Set \d+: \d+\.\d\d\ss, .* your usual"))
    expect(bars).to_have_count(len(splits_of(last)))
    expect(page.get_by_text("Scores by board")).to_have_count(0)
    press(page, bars.nth(3))
    steps = ok(last.get("/review"))["steps"]
    fourth = [number for number, step in enumerate(steps, 1) if step["taken"]][3]
    expect(page.get_by_text(f"{fourth} / {len(steps)}")).to_be_visible()


def hundredths(text):
    """Of every time in the text, whether written as 1:02.30 or as 62.30."""
    times = re.findall(r"(?:(\d+):)?(\d+)\.(\d\d)\b", text)
    return [
        (int(minutes or 0) * 60 + int(whole)) * 100 + int(part) for minutes, whole, part in times
    ]


def test_every_time_of_a_solo_game_agrees_on_every_screen(server, devices):
    (ann,) = server.table(people=1, mode="easy", auto_deal=False)
    page = devices.seat(ann)
    take_a_set(page)
    ok(ann.move("no_set"))  # So one set's time is spent on two boards.
    while (view := ann.view())["phase"] == "play":
        cards = a_set(view["board"])
        ok(ann.move("claim", cards=cards) if cards else ann.move("no_set"))
    result = page.locator(".overlay")
    expect(result.locator(".headline")).to_be_visible()

    (whole,) = hundredths(result.locator(".headline").inner_text())
    splits = hundredths(result.get_by_label("Seconds for each set").inner_text())
    rest = hundredths(" ".join(result.get_by_text("after the last set").all_inner_texts()))
    log = hundredths(page.get_by_role("region", name="Sets taken").inner_text())
    assert list(accumulate(splits)) == log[::-1]
    assert [sum(splits + rest)] == [whole] == hundredths(page.get_by_role("timer").inner_text())

    page.goto(f"/review/{ann.code}")
    bars = button(page.get_by_role("figure"), re.compile(r"^Set \d+:"))
    expect(bars).to_have_count(len(splits))
    for bar, split in zip(bars.all(), splits, strict=True):
        press(page, bar)
        heading = page.get_by_role("heading", name="took a set").inner_text()
        assert hundredths(bar.get_attribute("aria-label")) == hundredths(heading) == [split]

    page.goto("/profile")
    expect(page.get_by_text(re.compile(r"0:\d\d\.\d\d")).first).to_be_visible()
    assert set(hundredths(page.get_by_role("main").inner_text())) == {whole}
