"""The names that the server makes up. They are stored in English, and translated when read.

`web/src/app/madeUpNames.ts` has the same lists, and a test compares them.
"""

_MOODS = "Amber Bold Brisk Calm Clever Coral Dapper Eager Jolly Keen Lucky Merry Nimble Sunny"
_ANIMALS = "Badger Finch Gecko Heron Koala Lemur Lynx Mole Newt Otter Owl Panda Puffin Seal Wren"

MOODS = tuple(_MOODS.split())
ANIMALS = tuple(_ANIMALS.split())
BOT_NAMES = {1: "Snail", 2: "Tortoise", 3: "Hare", 4: "Fox", 5: "Falcon"}
FORMER_PLAYER = "Former player"


def pattern_of(mood: str) -> str:
    """A message of its own, so that a language can put its adjective on either side."""
    return f"{mood} {{animal}}"
