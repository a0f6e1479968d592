"""Calendar days, which name the daily puzzles. Whose day it is, and when, is no game's concern."""

import re
from calendar import monthrange
from typing import Annotated

from pydantic import AfterValidator


def _real_day(text: str) -> str:
    parts = re.fullmatch(r"([1-9]\d{3})-(0[1-9]|1[0-2])-(\d\d)", text, re.ASCII)
    if not parts or not 1 <= int(parts[3]) <= monthrange(int(parts[1]), int(parts[2]))[1]:
        raise ValueError(f"“{text[:20]}” is not a day. Write one as YYYY-MM-DD.")
    return text


Day = Annotated[str, AfterValidator(_real_day)]
