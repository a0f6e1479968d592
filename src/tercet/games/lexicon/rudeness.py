"""What is rude: in a word that is laid at a family table, and in free text such as a title."""

import re
from collections.abc import Iterable, Iterator
from functools import cache
from unicodedata import combining, normalize

from tercet.games.lexicon.lexicon import DATA, Lexicon

_WORDS = """
assclown ballbag ballsack battyman beaner bulldagger bulldike bulldyke bumboy buttplug cameljockey
clunge coonass creampie cuck cumshot dickface dickweed dilf eyetie fatass feminazi femoid flid
fudgepacker gangbang gtfo gwailo gweilo halfcaste handjob hardon heeb hentai honkey injun jailbait
jewboy jiggaboo jizz kaffer kkk knobend kyke kys lardass libtard manwhore mofo muzzie negroes nig
niggra nigra nutsack paki pisshole polack pooftah poontang punany quim raghead rimjob schlong
shemale shvartzer slanteye slopehead spack spacker spaz spazzed spazzy stfu tard thot tittie
towelhead tranny twatty wooftah yiddo zipperhead
"""

UNLISTED_RUDE = frozenset(word + ending for word in _WORDS.split() for ending in ("", "s", "z"))


# Shorter rude words lie inside too many harmless ones.
_SHORTEST_PART = 4
# These longer ones do too, as in finance, interface, cluster, supervise, values and brandy.
_INSIDE_HARMLESS_WORDS = """
bint doxies doxy effed effing effs gism gisms hoor hooters huns hymen labia lech leches letch lues
lust nance nances nancies nancy orgic pathic penes perv perve ponce randy swive syph terf yoni
"""
_INNOCENT_PARTS = frozenset(_INSIDE_HARMLESS_WORDS.split())
# Eleven double cards. Longer text can be looked up, but never laid.
_MOST_LETTERS = 22

_MISSPELT_PART = re.compile(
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
    return text in UNLISTED_RUDE or bool(_MISSPELT_PART.search(text))


# Digits, signs and Cyrillic letters that stand in for Latin ones.
_LOOK_ALIKES = str.maketrans(
    "013457@$!\u0430\u0435\u043e\u0440\u0441\u0445\u0443\u0456\u043a", "oieastasiaeopcxyik"
)
_INVISIBLE = re.compile("[\u00ad\u200b-\u200f\u2060\ufeff]")
_LETTER = re.compile(r"[^\W\d_]")
_WORD = re.compile(r"(?:[^\W_]|[@$*]|!(?=\w))+")
_SPELT_OUT = re.compile(r"(?<![\w'\u2019])[^\W_](?:[ ._*-]+[^\W_](?![^\W_])){2,}")
_MISSPELT_WORD = re.compile(
    r".*fuck.*|(mother|dumb|bull|dip|jack)?"
    r"(f[uv]c?k|phuc?k|fcuk|fck|sh[iy]t|b[iy]a?tch|[ck]unt|nigg(a|er)|faggot|wank|porn)"
    r"(s|z|e[dr]s?|ing?|y|heads?|faces?)?|ass(hat|face|wipe)s?"
)
# In a title these are someone's name, a term of affection, or an everyday word in another language.
_INNOCENT = """
abo hoor hun jaap mick munt nance nancy oda ponce putz randy risque risques seduction
"""
_INNOCENT_IN_TITLES = frozenset(_INNOCENT.split())

# Rude in English and ordinary in another language, with small words that show a text to be in it.
_DUTCH = "dat de dit een het ik je jij niet u wat"
_GERMAN = "auf das der du ein eine habe ich ihr ist keine nicht noch und zu"
_FRENCH = "de du en est il je la le les mon plus si suis trop tu un une"
_SPANISH = "de del el en es la los mi un y"
_ORDINARY_AMONG = {
    "kunt": _DUTCH,
    "lust": f"{_DUTCH} {_GERMAN}",
    "dick": f"{_DUTCH} {_GERMAN}",
    "douche": f"{_DUTCH} {_FRENCH}",
    "cock": "de",
    "tard": _FRENCH,
    "retard": _FRENCH,
    "tit": "p",
    "negro": _SPANISH,
    "kike": f"{_SPANISH} hola soy",
}


def rude_word_in(text: str, lexicon: Lexicon) -> str | None:
    """The first one, in lower case, whether plain or plainly disguised, in five languages."""
    visible = normalize("NFKC", _INVISIBLE.sub("", text)).casefold()
    plain = without_accents(visible)
    spelt_out = [re.sub(r"[\W_]", "", letters) for letters in _SPELT_OUT.findall(plain)]
    words = list(filter(_LETTER.search, (*_WORD.findall(plain), *spelt_out)))
    for word in words:
        if set(_ORDINARY_AMONG.get(word, "").split()).isdisjoint(words) and any(
            _is_rude_in_text(reading, lexicon) for reading in _readings(word)
        ):
            return word
    return next((word for word in _WORD.findall(visible) if word in _rude_abroad()), None)


def without_accents(text: str) -> str:
    return "".join(c for c in normalize("NFKD", text) if not combining(c))


@cache
def _rude_abroad() -> frozenset[str]:
    return frozenset((DATA / "rude_abroad.txt").read_text("utf-8").split())


def _readings(word: str) -> Iterator[str]:
    for bare in (word.strip("*"), word.strip("*0123456789")):
        for vowel in "aeiou":
            letters = bare.translate(_LOOK_ALIKES).replace("*", vowel)
            for stretched_to in (r"\1", r"\1\1"):
                yield re.sub(r"(.)\1{2,}", stretched_to, letters)


def _is_rude_in_text(word: str, lexicon: Lexicon) -> bool:
    if word in _INNOCENT_IN_TITLES:
        return False
    if word in _rude_abroad():
        return True
    if lexicon.has(word):
        return lexicon.is_rude(word)
    return word in UNLISTED_RUDE or bool(_MISSPELT_WORD.fullmatch(word))
