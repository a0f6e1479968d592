"""Brings the catalogues up to date with the source, and checks them. `bin/languages` runs it."""

import json
import re
import subprocess
import sys
from collections.abc import Iterator
from gettext import c2py
from pathlib import Path

from babel import Locale, UnknownLocaleError
from babel.messages import Catalog, Message
from babel.messages.pofile import PoFileError, read_po, write_po

from tercet.languages import extraction, offered

_EXTRACTOR = Path(__file__).parents[3] / "web/languages/extract.js"
_PLACEHOLDER_OR_TAG = re.compile(r"\{[^{}]*\}|[{}]|</?\w+/?>")
_PAIR_OF_TAGS = re.compile(r"<(\w+)>[^<]*</\1>")
_FORMS = ("zero", "one", "two", "few", "many", "other")
_COUNTS = range(200)


def template() -> Catalog:
    """Every message, of the server and of the page."""
    messages = extraction.messages()
    found = subprocess.run(["node", _EXTRACTOR], stdout=subprocess.PIPE, check=True).stdout
    for each in json.loads(found):
        english = (each["id"], each["plural"]) if "plural" in each else each["id"]
        messages.add(english, locations=[(each["file"], 0)], context=each.get("context"))
    for message in messages:
        message.flags.discard("python-format")  # Babel takes any percent sign for it.
    return messages


def read(file: Path) -> Catalog:
    with file.open("rb") as source:
        return read_po(source, locale=file.stem, abort_invalid=True)


def update(file: Path, messages: Catalog) -> Catalog:
    catalogue = read(file) if file.exists() else _empty(file.stem)
    catalogue.update(messages, no_fuzzy_matching=True, update_creation_date=False)
    with file.open("wb") as target:
        write_po(target, catalogue, width=0, include_lineno=False, ignore_obsolete=True)
    return catalogue


def _empty(locale: str) -> Catalog:
    return Catalog(locale, project="Tercet", header_comment="", fuzzy=False, charset="utf-8")


def forms_of(text: str | tuple[str, ...] | list[str] | None) -> list[str]:
    return [text or ""] if text is None or isinstance(text, str) else list(text)


def missing(catalogue: Catalog) -> list[Message]:
    return [
        each for each in catalogue if each.id and (each.fuzzy or not all(forms_of(each.string)))
    ]


def faults(catalogue: Catalog) -> Iterator[str]:
    """Whatever would make the page or a mail show a wrong sentence."""
    if not _counts_as_browsers_do(catalogue):
        yield "Plural-Forms must have the forms of whole numbers, in Unicode's order."
    for message in catalogue:
        english, translated = forms_of(message.id), forms_of(message.string)
        if not message.id or message.fuzzy or not any(translated):
            continue
        if message.pluralizable and (
            len(translated) != catalogue.num_plurals or not all(translated)
        ):
            yield f"“{english[0]}” needs {catalogue.num_plurals} forms."
            continue
        # Any one form may spell its number out, or add it.
        optional = {"{count}"} if message.pluralizable else set()
        wanted = _marks(english[-1]) - optional
        for form in translated:
            if _marks(form) - optional != wanted or "</" in _PAIR_OF_TAGS.sub("", form):
                yield f"“{form}” must have the placeholders and tags of “{english[-1]}”."


def _marks(text: str) -> set[str]:
    return set(_PLACEHOLDER_OR_TAG.findall(text))


def _counts_as_browsers_do(catalogue: Catalog) -> bool:
    """The page picks a form by the browser's rules, and the server by the catalogue's header."""
    assert catalogue.locale
    form_of, index_of = catalogue.locale.plural_form, c2py(catalogue.plural_expr)
    used = [form for form in _FORMS if form in set(map(form_of, _COUNTS))]
    # Some tools add a form for millions, before the last.
    indexes = {form: index for index, form in enumerate(used)}
    indexes["other"] = catalogue.num_plurals - 1
    return all(index_of(count) == indexes[form_of(count)] for count in _COUNTS)


def main(new_languages: list[str]) -> int:
    folder = Path(offered.FOLDER)
    try:
        new = [folder / f"{Locale.parse(code.replace('-', '_'))}.po" for code in new_languages]
    except (ValueError, UnknownLocaleError) as error:
        sys.exit(f"That is no language's code, as “it” and “pt_BR” are: {error}")
    messages, found = template(), []
    for file in sorted({*folder.glob("*.po"), *new}):
        try:
            catalogue = update(file, messages)
        except (PoFileError, UnicodeError) as error:
            sys.exit(f"{file.name} cannot be read, and is unchanged: {error}")
        print(f"{file.name}: {len(missing(catalogue))} of {len(catalogue)} to translate")
        found += [f"{file.name}: {fault}" for fault in faults(catalogue)]
    print(*found, sep="\n", end="\n" if found else "")
    return bool(found)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
