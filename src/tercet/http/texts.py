"""What people type for others to read: any text that shows on one line. The page keeps it text."""

from typing import Annotated

import regex
from fastapi import Path
from pydantic import AfterValidator

from tercet.games.engine.errors import Invalid
from tercet.games.lexicon.spelling import normalised
from tercet.http.limits import MESSAGE_CHARACTERS, NAME_CHARACTERS, TITLE_CHARACTERS
from tercet.refusals import PRINTABLE

# They would reverse the text that follows.
_DIRECTION_OVERRIDES = dict.fromkeys([*range(0x202A, 0x202F), *range(0x2066, 0x206A)])
_CONTROL = regex.compile(r"[\p{Cc}\p{Cs}]")
_INVISIBLE = regex.compile(
    r"[\p{Cf}\p{Zs}\p{Mn}\p{Default_Ignorable_Code_Point}"
    "\N{BRAILLE PATTERN BLANK}\N{MUSICAL SYMBOL NULL NOTEHEAD}]*"
)
_GRAPHEME = regex.compile(r"\X")
# The longest emoji has ten. Without a bound, one letter could carry thousands of accents.
_CODE_POINTS_PER_GRAPHEME = 16

PlayerId = Annotated[str, Path(max_length=64, pattern=PRINTABLE)]


def _one_line(what: str, most: int, *, optional: bool = False) -> AfterValidator:
    def clean(typed: str) -> str:
        text = normalised("NFC", " ".join(typed.translate(_DIRECTION_OVERRIDES).split()))
        if not _fits(text, most):
            detail = f"A {what} can have at most {most} characters."
            raise Invalid(detail, code="text_too_long", what=what, limit=most)
        if _CONTROL.search(text):
            detail = f"A {what} cannot hold control characters."
            raise Invalid(detail, code="text_has_controls", what=what)
        blank = _INVISIBLE.fullmatch(text)
        if blank and not optional:
            raise Invalid(f"A {what} cannot be blank.", code="text_blank", what=what)
        return "" if blank else text

    return AfterValidator(clean)


def _fits(text: str, most: int) -> bool:
    """Characters are counted as people see them, so an emoji of a whole family is one."""
    if len(text) <= most:
        return True
    if len(text) > most * _CODE_POINTS_PER_GRAPHEME:
        return False
    graphemes = _GRAPHEME.findall(text)
    return len(graphemes) <= most and max(map(len, graphemes)) <= _CODE_POINTS_PER_GRAPHEME


Name = Annotated[str, _one_line("name", NAME_CHARACTERS)]
Title = Annotated[str, _one_line("title", TITLE_CHARACTERS, optional=True)]
Remark = Annotated[str, _one_line("message", MESSAGE_CHARACTERS)]
