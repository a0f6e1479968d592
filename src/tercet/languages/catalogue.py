"""Words what no page can: mails, pushes and downloads."""

import asyncio
import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from gettext import GNUTranslations, NullTranslations
from io import BytesIO
from pathlib import Path
from typing import TYPE_CHECKING

from tercet.languages import names, offered

# Babel is imported where it is used, because a device has none.
if TYPE_CHECKING:
    from babel import Locale

_BRITISH = "en_GB"
_PLACEHOLDER = re.compile(r"\{(\w+)\}")
_NUMBERED = re.compile(r"(.*?)( \d+)?", re.DOTALL)


@dataclass(frozen=True, slots=True)
class Language:
    """`extraction.py` finds the messages by the names of these methods."""

    code: str
    _translations: NullTranslations
    _locale: "Locale | str"

    def say(self, message: str, /, **values: str) -> str:
        return _filled(self._translations.gettext(message), message, values)

    def count(self, one: str, other: str, count: int, /, **values: str) -> str:
        """The forms have the count as `{count}`."""
        from babel.numbers import format_decimal

        values["count"] = format_decimal(count, locale=self._locale)
        translated = self._translations.ngettext(one, other, count)
        return _filled(translated, one if count == 1 else other, values)

    def say_as(self, context: str, message: str, /, **values: str) -> str:
        return _filled(self._translations.pgettext(context, message), message, values)

    def listed(self, items: Sequence[str]) -> str:
        from babel.lists import format_list

        return format_list(items, locale=self._locale)

    @property
    def decimal_sign(self) -> str:
        from babel.numbers import get_decimal_symbol

        return get_decimal_symbol(self._locale)

    def persons_name(self, name: str) -> str:
        """Any name that the server could not have made up stays as it was typed."""
        bare, number = _without_number(name)
        mood, _, animal = bare.partition(" ")
        if mood in names.MOODS and animal in names.ANIMALS:
            return self.say(names.pattern_of(mood), animal=self.say(animal)) + number
        return self.say(name) if name == names.FORMER_PLAYER else name

    def bots_name(self, name: str) -> str:
        bare, number = _without_number(name)
        return self.say(bare) + number if bare in names.BOT_NAMES.values() else name


def _without_number(name: str) -> tuple[str, str]:
    parts = _NUMBERED.fullmatch(name)
    assert parts, "any text matches"
    return parts[1], parts[2] or ""


def _filled(translated: str, english: str, values: dict[str, str]) -> str:
    """In one pass, so a value is never read as a pattern. A wrong placeholder gives English."""
    fits = values.keys() >= set(_PLACEHOLDER.findall(translated))
    return _PLACEHOLDER.sub(lambda found: values[found[1]], translated if fits else english)


async def language_called(code: str) -> Language:
    """The first call reads the whole catalogue, which must not hold up the tables."""
    if code == offered.ENGLISH:
        return Language(code, NullTranslations(), _BRITISH)
    return await asyncio.to_thread(_read, code, offered.file_of(code))


@cache
def _read(code: str, file: Path) -> Language:
    from babel.messages.mofile import write_mo
    from babel.messages.pofile import read_po

    with file.open("rb") as source:
        catalogue = read_po(source, locale=code.replace("-", "_"))
    write_mo(compiled := BytesIO(), catalogue)  # It leaves out what is empty or fuzzy.
    compiled.seek(0)
    return Language(code, GNUTranslations(compiled), catalogue.locale or _BRITISH)
