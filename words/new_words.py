"""The words that new_words.txt admits, with their forms."""

from collections.abc import Iterator, Mapping, Set

from tercet.games.lexicon.definitions import Part
from words.inflection import with_ending, with_s
from words.written import FOLDER, Text, read


def new_words(exceptions: Mapping[str, str]) -> set[str]:
    listed = {kind: set(words.split()) for kind, words in exceptions.items()}
    entries = read(FOLDER / "new_words.txt")
    forms = {
        form
        for word, senses in entries.items()
        for sense in senses
        if isinstance(sense, Text) or sense.word == word
        for form in _forms(word, sense.part, listed)
    }
    return (entries.keys() | forms | listed["also"]) - listed["never"]


def _forms(word: str, part: Part, listed: Mapping[str, Set[str]]) -> Iterator[str]:
    """One spelling of each, since no list is there to check these against."""
    if part == "verb" or (part == "noun" and word not in listed["no_plural"]):
        yield word + "s" if word.endswith(("o", "i")) else with_s(word)[0]
    if part == "verb":
        for ending in ("ed", "ing"):
            spellings = with_ending(word, ending)
            plain = word + ending
            yield plain if plain in spellings[1:] and _stays(word, listed) else spellings[0]
    if part == "adjective" and word in listed["compared"]:
        yield from (with_ending(word, ending)[0] for ending in ("er", "est"))


def _stays(word: str, listed: Mapping[str, Set[str]]) -> bool:
    """Whether the last letter is neither dropped nor doubled before an ending."""
    return not word.endswith("e") and word not in listed["doubled"]
