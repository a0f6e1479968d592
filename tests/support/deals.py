"""Each test gets the same deals, codes and ids in every run, whatever ran before it.

A club's draws follow from the last two. Only the sources of chance are replaced, so such a game
counts like any other. Their uses are tallied in a file, which a test's servers share with it and
which outlasts their restarts.
"""

import os
from hashlib import sha256
from pathlib import Path

from tercet.people import keys
from tercet.records import practice
from tercet.tables.actions import opening

TALLY = "TESTS_DEAL_TALLY"
"""The environment variable with that file's path."""

_DEAL, _OTHER = b".", b"\0"


def begin_deals_of(test_name):
    Path(os.environ[TALLY]).write_text(test_name)


def seed_deals(tally):
    """In this process, from now on."""

    def drawn(use):
        with Path(tally).open("a+b", buffering=0) as file:
            file.write(use)
            so_far = os.pread(file.fileno(), file.tell(), 0)
        # One more player or table code changes no deal.
        return sha256(so_far.replace(_OTHER, b"") if use == _DEAL else so_far).hexdigest()

    opening.token_hex = lambda size: drawn(_DEAL)[: 2 * size]
    opening.choice = lambda letters: letters[int(drawn(_OTHER), 16) % len(letters)]
    practice.token_hex = lambda size: drawn(_OTHER)[: 2 * size]
    keys.new_id = lambda: drawn(_OTHER)[:16]
