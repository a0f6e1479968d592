"""Finding the ovals, diamonds and squiggles in a photo."""

from dataclasses import dataclass
from math import dist

import numpy as np

from tercet.games.setgame.photos.ink import Ink, ink_at, probes_around
from tercet.games.setgame.photos.light import Pixels
from tercet.games.setgame.photos.shapes import BOX, Fit, Floats, fit
from tercet.games.setgame.photos.tracing import Outline, trace

_LEAST_CLOSENESS = 0.88
_ELONGATIONS = 1.25, 4.6

Tracing = tuple[Fit, Outline]


@dataclass(frozen=True, slots=True)
class Symbol:
    fit: Fit
    probes: Floats
    ink: Ink
    mended: bool


def find_symbols(light: Pixels) -> list[Symbol]:
    fitted = ((fit(outline.points), outline) for outline in trace(light))
    tracings = _by_symbol([pair for pair in fitted if _is_a_shape(pair[0])])
    symbols: list[Symbol] = []
    for symbol in filter(None, (_measured(light, each) for each in tracings)):
        if not any(_coincide(symbol.fit, each.fit) for each in symbols):
            symbols.append(symbol)
    return symbols


def _by_symbol(tracings: list[Tracing]) -> list[list[Tracing]]:
    """Each level traces the same symbol again. The closest whole tracing comes first."""
    symbols: list[list[Tracing]] = []
    for tracing in sorted(tracings, key=lambda each: (each[1].mended, -each[0].closeness)):
        same = next((each for each in symbols if _coincide(tracing[0], each[0][0])), None)
        if same is None:
            symbols.append([tracing])
        else:
            same.append(tracing)
    return symbols


def _measured(light: Pixels, tracings: list[Tracing]) -> Symbol | None:
    """By a good tracing of the ink's outer side, where there is one."""
    best, first = tracings[0]
    rivals = (each for each in tracings if each[1].mended == first.mended)
    good = [each for each in rivals if each[0].closeness > best.closeness - 0.025]
    outer = np.percentile([shape.size for shape, _ in good], 75)
    for shape, outline in sorted(good, key=lambda each: abs(each[0].size - outer))[:3]:
        probes = probes_around(outline.points, shape)
        if _is_printed(ink := ink_at(light, probes)):
            return Symbol(shape, probes, ink, outline.mended)
    return None


def _is_a_shape(found: Fit) -> bool:
    least, most = _ELONGATIONS
    fits = found.shape != BOX and found.closeness > _LEAST_CLOSENESS
    return fits and least < found.elongation < most


def _coincide(one: Fit, better: Fit) -> bool:
    """Whether it is the same symbol, or a part of it."""
    if (
        dist(one.centre, better.centre) > 20 * better.size
        or not 0.59 < one.size / better.size < 1.7
    ):
        return False
    return bool((abs(better.offset_of(one.centre)) < (20, 14)).all())


def _is_printed(ink: Ink) -> bool:
    """A card on a dark table has the same outline, but is brighter inside than out."""
    return bool(ink.edge.max() > 0.1 and ink.unbroken > 0.7 and ink.inside.mean() > -0.1)
