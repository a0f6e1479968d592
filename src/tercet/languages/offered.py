"""The languages that there are: English, and one for each catalogue."""

from functools import cache
from pathlib import Path
from typing import Annotated

from pydantic import AfterValidator

from tercet.games.engine.errors import Invalid

ENGLISH = "en"
FOLDER = str(Path(__file__).parent)


def codes() -> tuple[str, ...]:
    return (ENGLISH, *_files_in(FOLDER))


def file_of(code: str) -> Path:
    return _files_in(FOLDER)[code]


@cache
def _files_in(folder: str) -> dict[str, Path]:
    """By code. Translators' tools write `pt_BR` for what browsers call `pt-BR`."""
    return {path.stem.replace("_", "-"): path for path in sorted(Path(folder).glob("*.po"))}


def first_offered(*wishes: str | None) -> str | None:
    """A stored choice may name a catalogue that has since been removed."""
    return next((wish for wish in wishes if wish in codes()), None)


def of_browser(accept_language: str) -> str:
    """The same as the page picks. Browsers list their languages with the favourite first."""
    by_tag = {code.lower(): code for code in codes()}
    tags = (each.partition(";")[0].strip().lower() for each in accept_language.split(","))
    wishes = (wish for tag in tags for wish in (tag, tag.partition("-")[0]))
    return next((by_tag[wish] for wish in wishes if wish in by_tag), ENGLISH)


def _check(code: str) -> str:
    if code not in codes():
        detail = f"This server has no such language. Choose from {', '.join(codes())}."
        raise Invalid(detail, code="no_such_language")
    return code


LanguageCode = Annotated[str, AfterValidator(_check)]
