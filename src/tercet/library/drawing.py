"""Cards as SVG, for notebooks. The shapes are those of the page."""

from collections.abc import Sequence
from math import ceil

from tercet.games.quiddler.cards import POINTS

_SHAPES = {
    "o": "M-16-19a16 16 0 0 1 32 0v38a16 16 0 0 1-32 0z",
    "d": "M0-37 18 0 0 37-18 0z",
    "s": "M-17-30C-16-38 12-39 15-17 16.5-6 10 0 10 9 10 19 18 22 17 30 16 38-12 39-15 17-16.5 "
    "6-10 0-10-9-10-19-18-22-17-30z",
}
_COLOURS = {"r": "#e03210", "g": "#009e80", "p": "#4a1a9e"}
_STRIPES = "".join(f"M-20 {line * 6}h40" for line in range(-5, 6))
_GAP, _SCALE = 8, 0.6


def set_cards(cards: Sequence[str]) -> str:
    columns = len(cards) if len(cards) <= 4 else min(9, ceil(len(cards) / 3))
    clips = "".join(
        f'<clipPath id="tercet-{k}"><path d="{d}"/></clipPath>' for k, d in _SHAPES.items()
    )
    return _grid([_set_face(card) for card in cards], columns, 150, 100, clips)


def quiddler_cards(cards: Sequence[str]) -> str:
    faces = [
        '<g text-anchor="middle" font-family="Georgia, serif" fill="#232b2c">'
        f'<text x="50" y="76" font-size="{72 if len(card) == 1 else 52}">{card.upper()}</text>'
        f'<text x="50" y="120" font-size="28">{POINTS[card]}</text></g>'
        for card in cards
    ]
    return _grid(faces, len(cards), 100, 136)


def _set_face(card: str) -> str:
    number, colour, shading, shape = list(card)
    ink = _COLOURS[colour]
    symbol = f'<path d="{_SHAPES[shape]}" fill="{ink if shading == "f" else "none"}"/>'
    if shading == "h":
        symbol += f'<path d="{_STRIPES}" clip-path="url(#tercet-{shape})" stroke-width="2"/>'
    middles = (75 + 43 * (place - (int(number) - 1) / 2) for place in range(int(number)))
    symbols = "".join(f'<g transform="translate({x} 50)">{symbol}</g>' for x in middles)
    return f'<g stroke="{ink}" stroke-width="3">{symbols}</g>'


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
