"""The odds as an SVG picture: how they change through a game, and what is left at its end."""

from collections.abc import Iterator
from math import ceil

from tercet.games.setgame.odds.tally import BOOKLET_ODDS, Odds

_TOP, _BOTTOM = 60, 270
_INK, _GRID, _TEAL, _RED = "#1f2a2b", "#d9d0bc", "#14625b", "#b42d12"


def plot(odds: Odds) -> str:
    return "\n".join(
        [
            '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 860 330" role="img" '
            f'font-family="sans-serif" font-size="13" fill="{_INK}">',
            f"<title>The odds of SET, from {odds.games:,} games</title>",
            '<rect width="860" height="330" fill="#fffdf7"/>',
            *_through_a_game(odds, 60, 500),
            *_leftovers(odds, 580, 840),
            "</svg>\n",
        ]
    )


def _through_a_game(odds: Odds, left: int, right: int) -> Iterator[str]:
    chances = odds.by_deck()
    ceiling, fullest = ceil(25 * max(each.high for each in chances.values())) / 25, max(chances)

    def x(deck: int) -> float:
        return right - (right - left) * deck / fullest

    def points(edge: str) -> list[str]:
        return [f"{x(d):.1f},{_y(getattr(each, edge), ceiling):.1f}" for d, each in chances.items()]

    yield from _axes("Twelve cards hold no set", "Cards in the deck", left, right, ceiling)
    band = " ".join(points("low") + points("high")[::-1])
    yield f'<polygon points="{band}" fill="{_TEAL}" opacity="0.25"/>'
    line = " ".join(points("share"))
    yield f'<polyline points="{line}" fill="none" stroke="{_TEAL}" stroke-width="2.5"/>'
    booklet = _y(1 / (BOOKLET_ODDS[12] + 1), ceiling)
    yield f'<path d="M{left} {booklet:.1f}H{right}" stroke="{_RED}" stroke-dasharray="6 4"/>'
    yield _text(right, booklet + 17, f"the booklet’s {BOOKLET_ODDS[12]}:1", "end", _RED)
    yield from (_text(x(deck), _BOTTOM + 18, str(deck)) for deck in (fullest, 60, 45, 30, 15, 0))


def _leftovers(odds: Odds, left: int, right: int) -> Iterator[str]:
    shares = {size: each.share for size, each in odds.leftover.items()}
    sizes = range(0, max(shares) + 1, 3)
    ceiling, width = ceil(5 * max(shares.values()) + 0.25) / 5, (right - left) / len(sizes)
    yield from _axes("Left at the end", "Cards", left, right, ceiling)
    for place, size in enumerate(sizes):
        x, y = left + (place + 0.5) * width, _y(shares.get(size, 0), ceiling)
        yield f'<path d="M{x:.1f} {_BOTTOM}V{y:.1f}" stroke="{_TEAL}" stroke-width="28"/>'
        yield _text(x, y - 6, f"{shares.get(size, 0):.1%}")
        yield _text(x, _BOTTOM + 18, str(size))


def _axes(title: str, across: str, left: int, right: int, ceiling: float) -> Iterator[str]:
    yield f'<text x="{left}" y="32" font-size="17" font-weight="bold">{title}</text>'
    yield _text((left + right) / 2, _BOTTOM + 42, across)
    for share in (ceiling * quarter / 4 for quarter in range(5)):
        yield f'<path d="M{left} {_y(share, ceiling):.1f}H{right}" stroke="{_GRID}"/>'
        yield _text(left - 8, _y(share, ceiling) + 4, f"{share:.0%}", "end")


def _y(share: float, ceiling: float) -> float:
    return _BOTTOM - (_BOTTOM - _TOP) * share / ceiling


def _text(x: float, y: float, text: str, anchor: str = "middle", fill: str = _INK) -> str:
    return f'<text x="{x:.1f}" y="{y:.1f}" text-anchor="{anchor}" fill="{fill}">{text}</text>'
