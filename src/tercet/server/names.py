"""Names that the server makes up."""

import secrets

_MOODS = "Amber Bold Brisk Calm Clever Coral Dapper Eager Jolly Keen Lucky Merry Nimble Sunny"
_ANIMALS = "Badger Finch Gecko Heron Koala Lemur Lynx Mole Newt Otter Owl Panda Puffin Seal Wren"


def suggested_name() -> str:
    return f"{secrets.choice(_MOODS.split())} {secrets.choice(_ANIMALS.split())}"


def assigned_name() -> str:
    """For a school. Without the number, most classes would have two pupils of one name."""
    return f"{suggested_name()} {10 + secrets.randbelow(50)}"


def is_assigned(name: str) -> bool:
    match name.split():
        case [mood, animal, number]:
            return mood in _MOODS.split() and animal in _ANIMALS.split() and number.isdecimal()
    return False
