"""A cold start of `tercet quiddler solve`, the lexicon's memory (on Linux), and a host's list."""

import os
import subprocess
import sys
from importlib import import_module
from pathlib import Path
from random import Random
from string import ascii_lowercase
from tempfile import TemporaryDirectory
from time import perf_counter

from benchmarks.figures import percentile, spread, verdict
from benchmarks.load.usage import resident_bytes
from tests.support.server import TERCET

HAND = "qu i e t er s a z o th n"


def cold_start():
    start = perf_counter()
    command = [*TERCET, "quiddler", "solve", HAND, "--discard", "--json"]
    subprocess.run(command, check=True, capture_output=True)
    return perf_counter() - start


def added_megabytes():
    """NumPy, the solver's tables, and the pages that heavy use of the words brings in."""
    for library in ("fastapi", "sqlalchemy", "uvicorn"):
        import_module(library)
    assert "numpy" not in sys.modules
    before = resident_bytes(os.getpid())

    from tercet.games.lexicon.lexicon import lexicon
    from tercet.games.quiddler.cards import DECK, letters
    from tercet.games.quiddler.solver import alternatives

    rng = Random(1)
    for number in range(3000):
        hand = rng.sample(DECK, 3 + number % 9)
        for word in alternatives(hand, lexicon().vocabulary(), discard=True)[0].words:
            lexicon().define(letters(word))
    return (resident_bytes(os.getpid()) - before) / 1e6


def seconds_to_load_a_list(size=300_000):
    """All that `serve --words` does. Half of the words are ours, and half are made up."""
    from tercet.cli.reading import words_in
    from tercet.games.lexicon.lexicon import lexicon
    from tercet.games.quiddler.words.lists import host_list, shared

    rng = Random(1)
    words = set(rng.sample(lexicon().vocabulary().words(), size // 2))
    while len(words) < size:
        words.add("".join(rng.choices(ascii_lowercase, k=rng.randint(4, 15))))
    with TemporaryDirectory() as folder:
        path = Path(folder, "list.txt")
        path.write_text("\n".join(sorted(words)).upper())
        start = perf_counter()
        shared(host_list("list", words_in(str(path)), lexicon()))
        return perf_counter() - start


def main():
    seconds = [cold_start() for _ in range(11)]
    print(f"tercet quiddler solve, in a new process: {spread(seconds)}")
    verdict("under half a second", percentile(seconds, 50) < 0.5)
    added = added_megabytes()
    print(f"the lexicon and solver add {added:.1f} MB after 3,000 hands")
    verdict("under 60 MB", added < 60)
    loading = [seconds_to_load_a_list() for _ in range(3)]
    print(f"a host's list of 300,000 words loads in: {spread(loading)}")
    verdict("under five seconds", max(loading) < 5)


if __name__ == "__main__":
    main()
