"""A card's symbols as SVG, for notebooks and paper. The shapes are those of the page."""

from collections.abc import Mapping

from tercet.games.setgame.cards import Card

_SHAPES = {
    "o": "M-16-19a16 16 0 0 1 32 0v38a16 16 0 0 1-32 0z",
    "d": "M0-37 18 0 0 37-18 0z",
    "s": "M-17-30C-16-38 12-39 15-17 16.5-6 10 0 10 9 10 19 18 22 17 30 16 38-12 39-15 17-16.5 "
    "6-10 0-10-9-10-19-18-22-17-30z",
}
_SCREEN_INKS = {"r": "#e03210", "g": "#009e80", "p": "#4a1a9e"}
_STRIPES = "".join(f"M-20 {line * 6}h40" for line in range(-5, 6))

CLIP_PATHS = "".join(
    f'<clipPath id="tercet-{shape}"><path d="{outline}"/></clipPath>'
    for shape, outline in _SHAPES.items()
)
"""A picture with any `symbols` must hold these once."""


def symbols(card: Card, inks: Mapping[str, str] = _SCREEN_INKS) -> str:
    """For a card that is 150 wide and 100 high."""
    number, colour, shading, shape = list(card)
    ink = inks[colour]
    symbol = f'<path d="{_SHAPES[shape]}" fill="{ink if shading == "f" else "none"}"/>'
    if shading == "h":
        symbol += f'<path d="{_STRIPES}" clip-path="url(#tercet-{shape})" stroke-width="2"/>'
    middles = (75 + 43 * (place - (int(number) - 1) / 2) for place in range(int(number)))
    placed = "".join(f'<g transform="translate({x} 50)">{symbol}</g>' for x in middles)
    return f'<g stroke="{ink}" stroke-width="3">{placed}</g>'
