"""Builds the lexicon in place: `npm --prefix words ci && python -m words`."""

from pathlib import Path

from tercet.games.lexicon.lexicon import DATA
from words.build import build

build(Path(__file__).with_name("node_modules"), DATA)
