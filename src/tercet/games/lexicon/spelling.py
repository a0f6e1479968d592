"""Words as people type them: with stray punctuation, or one slip of the finger."""

import re
import unicodedata
from string import ascii_lowercase
from typing import Literal

from tercet.games.lexicon.arrays import np
from tercet.games.lexicon.vocabulary import Vocabulary, is_plain, letter_key

# Nearly any two letters are one slip away from dozens of words.
_SHORTEST_MISSPELLING = 3
_WELL_KNOWN = 50
_KEYS = {letter: letter_key(letter) for letter in ("", *ascii_lowercase)}


def normalised(form: Literal["NFC", "NFKC"], text: str) -> str:
    """A word at a time, since many Pythons take quadratic time over a long run of accents."""
    return re.sub(r"\S{1,200}|\s", lambda word: unicodedata.normalize(form, word[0]), text)


def unpunctuated(text: str) -> str:
    """Without the bullets, quotes, brackets and stops around it."""
    return re.sub(r"^[\W_]+|(?<![\W_])[\W_]+$", "", text)


def bare(typed: str) -> str:
    return unpunctuated(normalised("NFKC", typed)).lower()


def near(text: str, vocabulary: Vocabulary) -> list[str]:
    """What the writer may have meant, likeliest first. Rare words only if there is no other."""
    if not is_plain(text):
        plain = re.sub("[^a-z]", "", unicodedata.normalize("NFKD", text))
        # "cant" is not what anyone means by "can't".
        return [plain] if plain in vocabulary and not re.search(r"['’\d]", text) else []
    if len(text) < _SHORTEST_MISSPELLING:
        return []
    key, slips = letter_key(text), _slips(text)
    keys = {(key - _KEYS[out] + added) % 2**64 for out in ("", *text) for added in _KEYS.values()}
    found = vocabulary.matching(np.array(list(keys), np.uint64))
    words = map(bytes.decode, found.words.tolist())
    rarity = {w: r for w, r in zip(words, found.rarity.tolist(), strict=True) if w in slips}
    likely = [word for word in rarity if rarity[word] <= _WELL_KNOWN] or list(rarity)
    # Swapped and doubled letters are the commonest slips, and the first letter is seldom wrong.
    return sorted(likely, key=lambda w: (set(w) != set(text), w[0] != text[0], rarity[w], w))


def _slips(text: str) -> set[str]:
    """With one letter added, dropped or changed, or two neighbours swapped."""
    cuts = [(text[:at], text[at:]) for at in range(len(text) + 1)]
    swapped = {head + tail[1::-1] + tail[2:] for head, tail in cuts}
    edited = {head + new + tail[drop:] for head, tail in cuts for new in _KEYS for drop in (0, 1)}
    return (swapped | edited) - {text}
