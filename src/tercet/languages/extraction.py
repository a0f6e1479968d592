"""The server's messages."""

from pathlib import Path

from babel.messages import Catalog
from babel.messages.extract import extract_from_file

from tercet.languages import names

_SOURCE = Path(__file__).parents[1]
_METHODS = {"say": None, "count": (1, 2), "say_as": ((1, "c"), 2)}
_TAG = "Translators:"

_PATTERN = "A made-up name. It must suit every animal, and differ from the other patterns."
_ANIMAL = "For made-up names. Give all animals one gender, if need be by choosing another animal."
_BOT = "A bot's name. The five go from slow to quick, and must differ."


def messages() -> Catalog:
    catalogue = Catalog(project="Tercet", charset="utf-8")
    for path in sorted(_SOURCE.rglob("*.py")):
        if "languages.catalogue import" in path.read_text("utf-8"):
            _add_from(path, catalogue)
    made_up = {
        **dict.fromkeys(map(names.pattern_of, names.MOODS), _PATTERN),
        **dict.fromkeys(names.ANIMALS, _ANIMAL),
        **dict.fromkeys(names.BOT_NAMES.values(), _BOT),
        names.FORMER_PLAYER: "The name of someone who has deleted their profile.",
    }
    for message, comment in made_up.items():
        catalogue.add(message, locations=[("languages/names.py", 0)], auto_comments=[comment])
    return catalogue


def _add_from(path: Path, catalogue: Catalog) -> None:
    found = extract_from_file("python", path, _METHODS, [_TAG], strip_comment_tags=True)
    for line, message, comments, context in found:
        where = [(path.relative_to(_SOURCE).as_posix(), line)]
        catalogue.add(message, locations=where, auto_comments=comments, context=context)
