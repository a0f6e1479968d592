"""The site in Chromium: what it downloads, how soon a game starts, a move's time, and its heap.

Each visit after the first starts the browser afresh, on a profile on disk, with the host stopped.
"""

import argparse
from contextlib import contextmanager
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from benchmarks.figures import spread, verdict
from tercet.hosts.site.folder import write_site
from tests.support.browser.devices import DESKTOP, button, eventually, how_to_launch, press
from tests.support.browser.set_page import take_a_set
from tests.support.browser.site import is_kept, new_game, play_against_bots, player_on, static_host
from tests.support.server import ok

# A move is timed from the page's sending it to the page's hearing that it is stored.
WATCH = """window.moves = [];
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (message) {
        const { id, move } = message.type === 'say' ? JSON.parse(message.text) : {};
        const sent = performance.now();
        if (move) this.addEventListener('message', function heard({ data }) {
            if (!data.text?.includes('"ack"') || JSON.parse(data.text).id !== id) return;
            moves.push((performance.now() - sent) / 1000);
            this.removeEventListener('message', heard);
        });
        post.call(this, message);
    };
    new MutationObserver((_, observer) => {
        if (!document.querySelector('[data-card]') || !location.hash.startsWith('#/t/')) return;
        observer.disconnect();
        requestAnimationFrame(() => setTimeout(() => (window.dealt = performance.now() / 1000)));
    }).observe(document, { childList: true, subtree: true });"""

NOTE_MEMORY = """{
    const instantiate = WebAssembly.instantiateStreaming;
    WebAssembly.instantiateStreaming = async (source, imports) => {
        const made = await instantiate(source, imports);
        self.memory ??= made.instance.exports.memory ?? imports.env.memory;
        return made;
    };
}"""

KEEP_ASKING = """() => {
    window.waits = [];
    setInterval(async () => {
        const sent = performance.now();
        await askDevice('/api/me/public-profile', { method: 'GET' });
        waits.push((performance.now() - sent) / 1000);
    }, 100);
}"""

# Against a bot, SET counts down for three seconds before it deals.
STARTS = [("Quiddler", "Play now", 8), ("SET", "Timed solo", 5), ("SET", "Play now", 5)]


@contextmanager
def visit(playwright, profile, url):
    context = playwright.chromium.launch_persistent_context(profile, **how_to_launch(), **DESKTOP)
    context.add_init_script(WATCH)
    (page,) = context.pages
    page.touch = False
    page.goto(url, wait_until="commit")
    yield page
    context.close()


def seconds_to_a_board(page, game, way):
    press(page, button(page.get_by_role("region", name=game), way))
    return page.wait_for_function("window.dealt", polling=250).json_value()


def heaps(page):
    """Of each Python that is running, in MB: the size of its WebAssembly memory."""
    eventually(page, lambda: all(worker.evaluate("'memory' in self") for worker in page.workers))
    return [round(worker.evaluate("memory.buffer.byteLength") / 1e6) for worker in page.workers]


def first_visits(playwright, scratch):
    """Returns the site's address, which the profile has kept."""
    with static_host(scratch / "site") as host:
        host.withheld.add("offline.json")  # Or the rest would follow.
        with visit(playwright, scratch / "only set", host.url) as page:
            seconds_to_a_board(page, "SET", "Play now")
            take_a_set(page)
        for_set = sum(host.sizes_sent) / 1e6
        host.withheld.clear()
        host.sizes_sent.clear()
        with visit(playwright, scratch / "profile", host.url) as page:
            eventually(page, lambda: is_kept(page))
        in_all = sum(host.sizes_sent) / 1e6
    print(f"Downloads: {for_set:.2f} MB to play SET, and {in_all:.2f} MB in all")
    verdict("under 12 MB, and under 28", for_set < 12 and in_all < 28)
    return host.url


def an_evening(page):
    """A game of SET by mouse, two long hands of Quiddler with the best bot, and both reviews."""
    player = player_on(page)
    place = new_game(player, "set")
    page.goto(f"{page.url.partition('#')[0]}#/t/{place.code}")
    while place.view()["phase"] == "play":
        take_a_set(page)
    moves = page.evaluate("moves")
    print(f"A move of SET: {spread(moves)}")
    verdict("under 30 ms, at the median", median(moves) < 0.03)
    print(f"Heap: {heaps(page)} MB after SET")
    ok(place.get("/review"))

    place = new_game(player, "quiddler", bots=[5], rounds=2, first_hand=9)
    page.goto(f"{page.url.partition('#')[0]}#/t/{place.code}")
    page.evaluate(KEEP_ASKING)
    play_against_bots(place, lambda: page.wait_for_timeout(250))
    print(f"A request, while the bot plays: {spread(page.evaluate('waits.splice(0)'))}")
    ok(place.get("/review"))
    print(f"A request, during the review: {spread(page.evaluate('waits'))}")
    print(f"Heap: {(each := heaps(page))} MB after both games and their reviews")
    verdict("under 200 MB together", sum(each) < 200)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--visits", type=int, default=5)
    visits = parser.parse_args().visits
    with TemporaryDirectory() as folder, sync_playwright() as playwright:
        write_site((scratch := Path(folder)) / "site")
        for script in scratch.glob("site/assets/*.worker-*.js"):
            script.write_bytes(NOTE_MEMORY.encode() + script.read_bytes())
        url = first_visits(playwright, scratch)
        for game, way, target in STARTS:
            times = []
            for _ in range(visits):
                with visit(playwright, scratch / "profile", url) as page:
                    times.append(seconds_to_a_board(page, game, way))
                    page.wait_for_timeout(3000)  # A player stays for a while.
            print(f"To {game}'s first board, by {way}:", *(f"{each:.1f}" for each in times), "s")
            verdict(f"under {target} s, at the median", median(times) < target)
        with visit(playwright, scratch / "profile", url) as page:
            an_evening(page)


if __name__ == "__main__":
    main()
