"""What people type for others to read: any text that shows on one line. The page keeps it text."""

import unicodedata
from typing import Annotated

from pydantic import AfterValidator

from tercet.server.limits import MESSAGE_CHARACTERS, NAME_CHARACTERS, TITLE_CHARACTERS

# They would turn the text after it around.
_DIRECTION_OVERRIDES = dict.fromkeys([*range(0x202A, 0x202F), *range(0x2066, 0x206A)])


def _one_line(what: str, most: int, *, optional: bool = False) -> AfterValidator:
    def clean(typed: str) -> str:
        text = unicodedata.normalize("NFC", " ".join(typed.translate(_DIRECTION_OVERRIDES).split()))
        if len(text) > most:
            raise ValueError(f"A {what} can have at most {most} characters.")
        kinds = {unicodedata.category(character) for character in text}
        if kinds & {"Cc", "Cs"}:
            raise ValueError(f"A {what} cannot hold control characters.")
        blank = kinds <= {"Cf", "Zs", "Mn"}
        if blank and not optional:
            raise ValueError(f"A {what} cannot be blank.")
        return "" if blank else text

    return AfterValidator(clean)


Name = Annotated[str, _one_line("name", NAME_CHARACTERS)]
Title = Annotated[str, _one_line("title", TITLE_CHARACTERS, optional=True)]
Remark = Annotated[str, _one_line("message", MESSAGE_CHARACTERS)]
