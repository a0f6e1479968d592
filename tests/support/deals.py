"""Every table that a test makes gets the same deal in each run, whatever ran before it.

Only the source of the secret seed is replaced, so such a game counts like any other. The draws are
tallied in a file, which a test's servers share with it and which outlasts their restarts.
"""

import os
from hashlib import sha256
from pathlib import Path

from tercet.tables.actions import opening

TALLY = "TESTS_DEAL_TALLY"
"""The environment variable with that file's path."""


def begin_deals_of(test_name):
    Path(os.environ[TALLY]).write_text(test_name)


def seed_deals(tally):
    """In this process, from now on."""

    def next_seed(size):
        with Path(tally).open("a+b", buffering=0) as file:
            file.write(b".")
            return sha256(os.pread(file.fileno(), file.tell(), 0)).hexdigest()[: 2 * size]

    opening.token_hex = next_seed
