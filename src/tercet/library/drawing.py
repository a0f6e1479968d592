"""Cards as SVG, for notebooks."""

from collections.abc import Sequence
from math import ceil

from tercet.games.quiddler.cards import POINTS
from tercet.games.setgame.drawing import CLIP_PATHS, symbols

_GAP, _SCALE = 8, 0.6


def set_cards(cards: Sequence[str]) -> str:
    columns = len(cards) if len(cards) <= 4 else min(9, ceil(len(cards) / 3))
    return _grid([symbols(card) for card in cards], columns, 150, 100, CLIP_PATHS)


def quiddler_cards(cards: Sequence[str]) -> str:
    faces = [
        '<g text-anchor="middle" font-family="Georgia, serif" fill="#232b2c">'
        f'<text x="50" y="76" font-size="{72 if len(card) == 1 else 52}">{card.upper()}</text>'
        f'<text x="50" y="120" font-size="28">{POINTS[card]}</text></g>'
        for card in cards
    ]
    return _grid(faces, len(cards), 100, 136)


def _grid(faces: Sequence[str], columns: int, width: int, height: int, shared: str = "") -> str:
    across, down, columns = width + _GAP, height + _GAP, max(1, columns)
    blank = f'<rect width="{width}" height="{height}" rx="10" fill="#fffdf7" stroke="#999"/>'
    cards = "".join(
        f'<g transform="translate({place % columns * across} {place // columns * down})">'
        f"{blank}{face}</g>"
        for place, face in enumerate(faces)
    )
    wide, high = columns * across, ceil(len(faces) / columns) * down
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="-4 -4 {wide} {high}" '
        f'width="{wide * _SCALE:.0f}" height="{high * _SCALE:.0f}">{shared}{cards}</svg>'
    )
