"""What a family table refuses. No list can know every misspelling, so a school allows no bluff."""

import re
from collections.abc import Iterable, Iterator

from tercet.games.lexicon.lexicon import Lexicon
from tercet.games.lexicon.unlisted_rudeness import UNLISTED_RUDE

# Shorter rude words lie inside too many harmless ones.
_SHORTEST_PART = 4
# So do these: finance, tenancy, interface, cluster, supervise, neologism, values, brandy.
_INSIDE_HARMLESS_WORDS = """
bint doxies doxy effed effing effs gism gisms hoor hooters huns hymen labia lech leches letch lues
lust nance nances nancies nancy orgic pathic penes perv perve ponce randy swive syph terf yoni
"""
_INNOCENT_PARTS = frozenset(_INSIDE_HARMLESS_WORDS.split())
# Eleven double cards. Longer text can be looked up, but never laid.
_MOST_LETTERS = 22

_NOT_IN_THE_DICTIONARY = re.compile(
    "(f|ph)[uv]+c*[kq]|fck|fcuk|sh[iy]+t|b[iy]a?tch|[ck]unt|nigg|fagg|wank|jizz|porn|milf|dildo"
    "|^(fu|fk|fag+|wtf|xxx|dik|kok|cok|azz|secks|nazi|hitler)[sz]?$"
    "|^(dumb|fat|jack|smart)ass|^ass(hat|hole|face|wipe)"
)


def is_rude(text: str, lexicon: Lexicon) -> bool:
    """The dictionary decides for its own words. Other text is rude if any part of it is."""
    if lexicon.has(text):
        return lexicon.is_rude(text)
    text = text[:_MOST_LETTERS]
    parts = (
        text[start:end]
        for start in range(len(text))
        for end in range(start + _SHORTEST_PART, len(text) + 1)
    )
    return _is_unlisted(text) or any(map(lexicon.is_rude, set(parts) - _INNOCENT_PARTS))


def rude_among(texts: Iterable[str], lexicon: Lexicon) -> Iterator[str]:
    """For a long list of words that the dictionary lacks. Few need the whole test."""
    index = lexicon.vocabulary().index
    starts = {word.decode()[:_SHORTEST_PART] for word in index.words[index.rude].tolist()}
    for text in texts:
        parts = [text[at : at + _SHORTEST_PART] for at in range(len(text) - _SHORTEST_PART + 1)]
        suspect = not starts.isdisjoint(parts) or _is_unlisted(text)
        if suspect and is_rude(text, lexicon):
            yield text


def _is_unlisted(text: str) -> bool:
    return text in UNLISTED_RUDE or bool(_NOT_IN_THE_DICTIONARY.search(text))
