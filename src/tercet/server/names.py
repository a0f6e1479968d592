"""Players' names: any text that shows on one line. The page keeps it text."""

import secrets
import unicodedata
from typing import Annotated

from pydantic import AfterValidator

from tercet.server.limits import NAME_CHARACTERS

_MOODS = "Amber Bold Brisk Calm Clever Coral Dapper Eager Jolly Keen Lucky Merry Nimble Sunny"
_ANIMALS = "Badger Finch Gecko Heron Koala Lemur Lynx Mole Newt Otter Owl Panda Puffin Seal Wren"

# They would turn the text after a name around.
_DIRECTION_OVERRIDES = dict.fromkeys([*range(0x202A, 0x202F), *range(0x2066, 0x206A)])


def suggested_name() -> str:
    return f"{secrets.choice(_MOODS.split())} {secrets.choice(_ANIMALS.split())}"


def _clean_name(typed: str) -> str:
    name = unicodedata.normalize("NFC", " ".join(typed.translate(_DIRECTION_OVERRIDES).split()))
    kinds = {unicodedata.category(character) for character in name}
    if len(name) > NAME_CHARACTERS:
        raise ValueError(f"A name can have at most {NAME_CHARACTERS} characters.")
    if kinds & {"Cc", "Cs"}:
        raise ValueError("A name cannot hold control characters.")
    if kinds <= {"Cf", "Zs", "Mn"}:
        raise ValueError("A name cannot be blank.")
    return name


Name = Annotated[str, AfterValidator(_clean_name)]
