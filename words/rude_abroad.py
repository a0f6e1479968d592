"""Which Dutch, German, French and Spanish words are rude in a name or in public text."""

import json
import tomllib
from pathlib import Path

from tercet.games.lexicon.rudeness import without_accents

_LANGUAGES = ("nl", "de", "fr", "es")


def rude_abroad(packages: Path) -> set[str]:
    """The lists' phrases are left out: most are harmless idioms, or hold a listed word."""
    text = Path(__file__).with_name("rude_abroad.toml").read_text("utf-8")
    ours = {kind: set(words.casefold().split()) for kind, words in tomllib.loads(text).items()}
    lists = (
        json.loads((packages / f"naughty-words/{code}.json").read_bytes()) for code in _LANGUAGES
    )
    listed = {word.casefold() for words in lists for word in words if word.isalpha()}
    plain = (listed | ours["more"]) - ours["harmless"] - ours["accented"]
    return {*map(without_accents, plain), *ours["accented"]}
