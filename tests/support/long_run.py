"""TERCET_LONG=1 asks for the long form of the tests that have one."""

import os

LONG_RUN = os.environ.get("TERCET_LONG") == "1"


def examples(usually):
    """How many seeded examples to try."""
    return usually * 8 if LONG_RUN else usually
