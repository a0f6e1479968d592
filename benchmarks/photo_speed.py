"""The time and memory of a 12-megapixel photo, on one core of Linux.

`python -m benchmarks.photo_speed [PHOTO…]` reads a drawn table, and then each photo enlarged.
"""

import os
import sys
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path
from time import perf_counter

from benchmarks.figures import percentile, verdict
from benchmarks.load.usage import peak_resident_bytes

PIXELS = 12_000_000
READINGS = 5


def read_in_a_new_worker(file):
    os.sched_setaffinity(0, [min(os.sched_getaffinity(0))])
    seconds = []
    for _ in range(1 + READINGS):
        start = perf_counter()
        from tercet.games.setgame.tools import solve_photo

        cards = solve_photo(file).cards
        seconds.append(perf_counter() - start)
    return len(cards), seconds[0], percentile(seconds[1:], 50), peak_resident_bytes(os.getpid())


def photos():
    # Imported here, so that the worker starts without them.
    from PIL import Image

    from tercet.games.setgame.cards import DECK
    from tests.support.photos import saved
    from tests.support.scenes import scene

    drawn = scene(DECK[::7], 1, clutter=True, slant=0.3, shadow=0.3, size=1800)
    for name, picture in [("drawn", drawn), *((Path(f).name, Image.open(f)) for f in sys.argv[1:])]:
        scale = (PIXELS / picture.width / picture.height) ** 0.5
        enlarged = picture.resize([round(side * scale) for side in picture.size])
        yield name, saved(enlarged, quality=92)


def main():
    slowest = largest = 0
    for name, file in photos():
        with ProcessPoolExecutor(1, get_context("spawn")) as worker:
            cards, first, usual, peak = worker.submit(read_in_a_new_worker, file).result()
        print(
            f"{name}: {cards} cards in {usual:.2f} s, or {first:.2f} s with the imports, "
            f"and at most {peak / 1e6:.0f} MB"
        )
        slowest, largest = max(slowest, usual), max(largest, peak)
    verdict("under a second", slowest < 1)
    verdict("under 300 MB", largest < 300e6)


if __name__ == "__main__":
    main()
