"""Rude words in free text. Only whole words count, so Scunthorpe and a class are safe."""

import re
from collections.abc import Iterator
from unicodedata import combining, normalize

from tercet.games.lexicon.lexicon import Lexicon
from tercet.games.lexicon.unlisted_rudeness import UNLISTED_RUDE

# Digits, signs and Cyrillic letters that stand in for Latin ones.
_LOOK_ALIKES = str.maketrans(
    "013457@$!\u0430\u0435\u043e\u0440\u0441\u0445\u0443\u0456\u043a", "oieastasiaeopcxyik"
)
_INVISIBLE = re.compile("[\u00ad\u200b-\u200f\u2060\ufeff]")
_LETTER = re.compile(r"[^\W\d_]")
_WORD = re.compile(r"(?:[^\W_]|[@$*]|!(?=\w))+")
_SPELT_OUT = re.compile(r"(?<![\w'\u2019])[^\W_](?:[ ._*-]+[^\W_](?![^\W_])){2,}")
_NOT_IN_THE_DICTIONARY = re.compile(
    r".*fuck.*|(mother|dumb|bull|dip|jack)?"
    r"(f[uv]c?k|phuc?k|fcuk|fck|sh[iy]t|b[iy]a?tch|[ck]unt|nigg(a|er)|faggot|wank|porn)"
    r"(s|z|e[dr]s?|ing?|y|heads?|faces?)?|ass(hat|face|wipe)s?"
)
# In a title these are someone's name, or a term of affection.
_INNOCENT_IN_TITLES = frozenset({"hun", "jaap", "mick", "nance", "nancy"})


def rude_word_in(text: str, lexicon: Lexicon) -> str | None:
    """The first one, in lower case, whether plain or plainly disguised."""
    plain = "".join(c for c in normalize("NFKD", _INVISIBLE.sub("", text)) if not combining(c))
    plain = plain.casefold()
    spelt_out = [re.sub(r"[\W_]", "", letters) for letters in _SPELT_OUT.findall(plain)]
    words = filter(_LETTER.search, (*_WORD.findall(plain), *spelt_out))
    return next((w for w in words if any(_is_rude(r, lexicon) for r in _readings(w))), None)


def _readings(word: str) -> Iterator[str]:
    for bare in (word.strip("*"), word.strip("*0123456789")):
        for vowel in "aeiou":
            letters = bare.translate(_LOOK_ALIKES).replace("*", vowel)
            for stretched_to in (r"\1", r"\1\1"):
                yield re.sub(r"(.)\1{2,}", stretched_to, letters)


def _is_rude(word: str, lexicon: Lexicon) -> bool:
    if lexicon.has(word):
        return lexicon.is_rude(word) and word not in _INNOCENT_IN_TITLES
    return word in UNLISTED_RUDE or bool(_NOT_IN_THE_DICTIONARY.fullmatch(word))
