"""From a key or a touch to the screen, in whole solo games of SET on a slowed processor.

Each time runs from the input event's own timestamp to the presentation of a frame, as Chromium's
Element Timing reports it for a dot drawn in that frame. A new board counts from the first frame
in which its new cards can be read and after which a trial pick is taken. As a control, the same
picks are timed on a bare page, which shows what this machine and browser take by themselves.
"""

from argparse import ArgumentParser
from pathlib import Path

from benchmarks.figures import fresh_server, percentile, verdict
from tests.support.browser.devices import DESKTOP, PHONE, WITH_MOTION, Devices, chromium
from tests.support.browser.set_page import KEYS, cards_on_screen
from tests.support.server import ok
from tests.support.sets import a_set

SLOWDOWN = 4
# A very quick player, whose picks fall while the last set is still being drawn.
BETWEEN_PICKS_MS = 120
SELECTION_TARGET_MS, BOARD_TARGET_MS = 50, 120
HANDS = {
    "Keys on a desktop": DESKTOP,
    "Touch on a phone": PHONE
    | {"viewport": {"width": 390, "height": 844}, "device_scale_factor": 2},
}
TIMING = Path(__file__).with_suffix(".js").read_text()
BARE_PAGE = """<meta name="viewport" content="width=device-width">
<style>button { width: 90px; height: 120px } [aria-pressed=true] { background: gold }</style>
<div class="board"><button aria-pressed="false"></button></div>
<script>
  const card = document.querySelector("button");
  onkeydown = onpointerdown = () => (card.ariaPressed = card.ariaPressed !== "true");
</script>"""


def pick(page, position, *, leads_to_board=False):
    """Milliseconds to the lit card, and for a set's third card also to the next board."""
    x, y = page.evaluate(
        """([position, leadsToBoard, keys]) => {
            window.times = [timing.selection()];
            if (leadsToBoard) times.push(timing.nextBoard(position, keys));
            return timing.centre(position);
        }""",
        [position, leads_to_board, None if page.touch else KEYS],
    )
    if page.touch:
        page.touchscreen.tap(x, y)
    else:
        page.keyboard.press(KEYS[position])
    page.wait_for_timeout(BETWEEN_PICKS_MS)
    return page.evaluate(
        """() => new Promise((resolve, reject) => {
            Promise.all(times).then(resolve, reject);
            setTimeout(reject, 10_000, Error("The pick was not taken."));
        })"""
    )


def rehearse(server, seed):
    """The positions of each set in turn, found at another table with the same deal."""
    (place,) = server.table(people=1, seed=seed)
    while (view := place.view())["phase"] == "play":
        cards = a_set(view["board"])
        ok(place.move("claim", cards=cards))
        yield [view["board"].index(card) for card in cards]


def slow_down(page):
    page.evaluate(TIMING)
    session = page.context.new_cdp_session(page)
    session.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
    page.wait_for_timeout(1000)


def pick_on_a_bare_page(browser, device):
    with browser.new_context(**device) as context:
        page = context.new_page()
        page.touch = device.get("has_touch", False)
        page.set_content(BARE_PAGE)
        slow_down(page)
        return [time for _ in range(100) for time in pick(page, 0)]


def play_a_game(devices, device, seed, people):
    sets = list(rehearse(devices.server, seed))
    place, *_ = devices.server.table(people=people, seed=seed)
    page = devices.seat(place, device, **WITH_MOTION)
    cards_on_screen(page)
    slow_down(page)
    selections, boards = [], []
    for number, (first, second, third) in enumerate(sets, 1):
        selections += pick(page, first) + pick(page, second)
        # The last set leads to the result.
        lit, *next_board = pick(page, third, leads_to_board=number < len(sets))
        selections.append(lit)
        boards += next_board
    assert place.view()["scores"][0] == len(sets)
    page.context.close()
    return selections, boards


def report(what, times, target=None):
    median, high = (percentile(times, percent) for percent in (50, 95))
    print(f"{what}: median {median:.0f} ms, 95th percentile {high:.0f} ms ({len(times)} samples)")
    if target:
        verdict(f"{target} ms at the 95th percentile", high <= target)


def main():
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--rival", action="store_true", help="who sits by, so that cards fly")
    parser.add_argument("--games", type=int, default=4, help="on each device")
    arguments = parser.parse_args()
    with fresh_server() as server, chromium() as browser:
        devices = Devices(browser, server)
        for hand, device in HANDS.items():
            selections, boards = [], []
            for game in range(arguments.games):
                lit, dealt = play_a_game(devices, device, f"latency-{game}", 1 + arguments.rival)
                selections += lit
                boards += dealt
            report(f"{hand}, to the painted selection", selections, SELECTION_TARGET_MS)
            report(f"{hand}, from the third card to a playable board", boards, BOARD_TARGET_MS)
            report(f"{hand}, on a bare page", pick_on_a_bare_page(browser, device))
        assert devices.errors == []


if __name__ == "__main__":
    main()
