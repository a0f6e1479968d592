"""Every word of release 0187b23 still counts. Digests stand in for its lists."""

from hashlib import sha256

import pytest

from tercet.games.lexicon.lexicon import OBSCURE, lexicon
from words.grades import packaged_words
from words.written import FOLDER

# What that release put into both dictionaries, beyond the packages' own.
ADDED = """
abs ahi alt app aw bam bestie besties bio bot bro cig cis cos coz cwm dal dev dib eco eft ew gam hm
koi lat max med mho mol nan oud pec psi qi rad raj rec roc sec sudoku sudokus tae tao tsk ulu urb
ute vid wye yah yay zag zee zen zig
"""


@pytest.mark.parametrize(
    ("dictionary", "grade", "digest"),
    [("full", OBSCURE, "6c1ceeed7880d391"), ("everyday", 70, "3265672ef3632c97")],
)
def test_no_word_of_the_release_is_refused(dictionary, grade, digest):
    packaged = packaged_words(FOLDER / "node_modules")
    offered = {word for word in packaged if packaged[word] <= grade} | {*ADDED.split()}
    kept = offered.intersection(lexicon().vocabulary(dictionary, rude=True).words())
    assert sha256(" ".join(sorted(kept)).encode()).hexdigest()[:16] == digest
