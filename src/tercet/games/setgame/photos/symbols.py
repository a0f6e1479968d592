"""Finding the ovals, diamonds and squiggles in a photo, and measuring their ink.

A photo is held as the logarithm of its light, so a lamp or shadow adds the same to paper and ink.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from math import dist
from typing import NamedTuple

import cv2
import numpy as np
from numpy.typing import NDArray

from tercet.games.setgame.photos.shapes import (
    BOX,
    Comparison,
    Fit,
    Floats,
    compare,
    likeliest_squash,
)

Pixels = NDArray[np.uint8]

LEVELS_PER_UNIT = 80
_LONG_SIDE = 1600
_MOST_ENLARGED = 2.5
# Added to every value, so that noise in the dark does not look like detail.
_BLACK = 12
_LOGARITHMS = np.round(np.log1p(np.arange(256) / _BLACK) * LEVELS_PER_UNIT).astype(np.uint8)


def log_light(photo: Pixels) -> Pixels:
    """At the size for which the reader's lengths in pixels are chosen."""
    scale = min(_LONG_SIDE / max(photo.shape[:2]), _MOST_ENLARGED)
    size = [max(1, round(side * scale)) for side in photo.shape[1::-1]]
    how = cv2.INTER_AREA if scale < 1 else cv2.INTER_CUBIC
    smoothed = cv2.GaussianBlur(cv2.resize(photo, size, interpolation=how), (0, 0), 0.8)
    return np.asarray(cv2.LUT(smoothed, _LOGARITHMS), np.uint8)


def light_at(light: Pixels, points: Floats) -> Floats:
    """Red, green and blue at each point, in natural logarithms."""
    rows = points.reshape(-1, points.shape[-2], 2).astype(np.float32)
    found = cv2.remap(
        light, rows[..., 0], rows[..., 1], cv2.INTER_LINEAR, None, cv2.BORDER_REPLICATE
    )
    return found.reshape(*points.shape[:-1], 3).astype(np.float32) / LEVELS_PER_UNIT


# How much light a symbol's edge and its inside hold back, against the paper right beside them.
# Each is the median over points all round the symbol, so a shadow or a glare across it does no
# harm.


_POINTS = 48
# Millimetres outward from the outline. Symbols are about five apart.
_PAPER, _EDGE, _INSIDE = [2.2, 2.8], [0.8, 0.4, 0, -0.4, -0.8, -1.3], [-3, -3.4, -3.8, -4.2]
_OUTWARD = np.array([*_PAPER, *_EDGE, *_INSIDE])
_IS_EDGE = slice(len(_PAPER), -len(_INSIDE))


@dataclass(frozen=True, slots=True)
class Ink:
    paper: Floats
    edge: Floats
    inside: Floats
    colour: Floats
    """Held back across the whole edge, since a camera smears colour further than darkness."""
    unbroken: float
    """The share of the outline that has ink on it and paper outside it."""

    def under_white_light(self, held_back: Floats) -> Floats:
        """A warm lamp leaves so little blue that `_BLACK` hides how much of it the ink takes."""
        paper, ink = np.expm1(self.paper), np.expm1(self.paper - held_back).clip(0)
        return np.asarray(np.log1p(paper.max()) - np.log1p(ink * paper.max() / (paper + 1e-3)))


def probes_around(outline: Floats, fit: Fit) -> Floats:
    """Short lines across the outline, evenly spaced along it."""
    closed = (np.vstack([outline, outline[:1]]) - fit.centre) @ fit.to_millimetres.T
    along = np.r_[0, np.linalg.norm(np.diff(closed, axis=0), axis=1).cumsum()]
    evenly = np.linspace(0, along[-1], _POINTS, endpoint=False)
    points = np.column_stack([np.interp(evenly, along, each) for each in closed.T])
    normals = (np.roll(points, 1, axis=0) - np.roll(points, -1, axis=0))[:, ::-1] * (1, -1)
    normals /= np.linalg.norm(normals, axis=1, keepdims=True) + 1e-9
    normals *= np.sign((normals * points).sum())
    across = points[:, None] + normals[:, None] * _OUTWARD[:, None]
    return np.asarray(across @ fit.axes.T + fit.centre)


def ink_at(light: Pixels, probes: Floats) -> Ink:
    seen = light_at(light, probes)
    paper, edge = _paper_and_edge(seen)
    inside = paper - seen[:, -len(_INSIDE) :].mean(axis=1)
    colour = paper - seen[:, len(_PAPER) :].mean(axis=1)
    usual = np.sort([paper, edge, inside, colour], axis=1)[:, _POINTS // 2 - 1 : _POINTS // 2 + 1]
    usual_paper, usual_edge, usual_inside, usual_colour = usual.mean(axis=1)
    unbroken = float(_is_like(paper, edge, usual_paper, usual_edge).mean())
    return Ink(usual_paper, usual_edge, usual_inside, usual_colour, unbroken)


def likeness(light: Pixels, probes: Floats, ink: Ink) -> Floats:
    """For each set of probes, the share that cross this same ink."""
    paper, edge = _paper_and_edge(light_at(light, probes))
    return np.asarray(_is_like(paper, edge, ink.paper, ink.edge).mean(axis=-1))


def _paper_and_edge(seen: Floats) -> tuple[Floats, Floats]:
    paper, across = (seen[..., 0, :] + seen[..., 1, :]) / 2, seen[..., _IS_EDGE, :]
    darkest = (across @ np.ones(3, np.float32)).argmin(axis=-1)[..., None, None]
    return paper, paper - np.take_along_axis(across, darkest, axis=-2)[..., 0, :]


def _is_like(paper: Floats, edge: Floats, usual_paper: Floats, usual_edge: Floats) -> Floats:
    strength = edge @ usual_edge / (usual_edge @ usual_edge + 1e-9)
    is_paper = (paper - usual_paper) @ np.full(3, 1 / 3) > -0.7
    return np.asarray(is_paper & (strength > 0.35) & (strength < 3), np.float32)


# How much darker than its surroundings a pixel must be. No one level suits every ink and light.
_LINE_LEVELS = (0.06, 0.12, 0.24, 0.45)
_STEP_LEVELS = (0.16, 0.35, 0.7, 1.2)
_LINE_PIXELS, _STEP_PIXELS = 15, 9
_DIMMEST_PAPER = 1.5
"""Below the photo's brightest parts, as a logarithm."""

_LEAST_STEPS, _LEAST_PIXELS = 40, 150
# It bounds the time that a photo of gravel or confetti takes.
_MOST_OUTLINES = 1500


class Outline(NamedTuple):
    points: Floats
    area: float
    mended: bool
    """It had a gap, as where another card covers its end, and has been closed across it."""


def trace(light: Pixels) -> list[Outline]:
    """Also at a third of the size, which shows what noise or a shaking hand has smeared."""
    outlines = [each for marks in _dark_marks(light) for each in _outlines(marks, 1)]
    if min(light.shape[:2]) >= 3:
        small = cv2.resize(light, None, fx=1 / 3, fy=1 / 3, interpolation=cv2.INTER_AREA)
        outlines += [
            each
            for marks in _dark_marks(np.asarray(small, np.uint8))
            for each in _outlines(marks, 3)
        ]
    return sorted(outlines, key=lambda each: -each.area)[:_MOST_OUTLINES]


def _dark_marks(light: Pixels) -> Iterator[Pixels]:
    """Thin lines find outlines even across a shadow's edge, and steps find solid symbols."""
    nearby = cv2.dilate(light, np.ones((_STEP_PIXELS,) * 2, np.uint8))
    lines = cv2.morphologyEx(light, cv2.MORPH_BLACKHAT, np.ones((_LINE_PIXELS,) * 2, np.uint8))
    brightness = cv2.cvtColor(nearby, cv2.COLOR_RGB2GRAY)
    dimmest = (
        np.percentile(brightness[::8, ::8].astype(float), 98) - _DIMMEST_PAPER * LEVELS_PER_UNIT
    )
    may_be_paper = brightness > int(dimmest)
    for darkness, levels in ((lines, _LINE_LEVELS), (cv2.subtract(nearby, light), _STEP_LEVELS)):
        red, green, blue = cv2.split(darkness)
        in_any_colour = cv2.max(cv2.max(red, green), blue) * may_be_paper
        for level in levels:
            yield (in_any_colour > int(level * LEVELS_PER_UNIT)).view(np.uint8)


def _outlines(marks: Pixels, scale: int) -> Iterator[Outline]:
    """Holes count too: where a symbol's edge touches something else, its hole is still clean."""
    for contour in cv2.findContours(marks, cv2.RETR_LIST, cv2.CHAIN_APPROX_NONE)[0]:
        if len(contour) < _LEAST_STEPS:
            continue
        hull = cv2.convexHull(contour)
        area, hull_area = cv2.contourArea(contour), cv2.contourArea(hull)
        roughness = len(contour) ** 2 / max(hull_area, 1)
        is_closed = area > 0.75 * hull_area and roughness < 40
        is_open_ring = area < 0.5 * hull_area and 30 < roughness < 110
        if hull_area > _LEAST_PIXELS and (is_closed or is_open_ring):
            points = ((contour if is_closed else hull)[:, 0] + 0.5) * scale - 0.5
            yield Outline(points, hull_area * scale**2, mended=not is_closed)


_LEAST_CLOSENESS = 0.88
_MOST_DISTORTION = 0.8
_CLEAR, _MOST_VOTERS = 0.93, 200

Tracing = tuple[Fit, Outline, Comparison]


@dataclass(frozen=True, slots=True)
class Symbol:
    fit: Fit
    probes: Floats
    ink: Ink
    mended: bool
    comparison: Comparison


def find_symbols(light: Pixels, outlines: list[Outline]) -> list[Symbol]:
    """First whatever their proportions, to learn the table's slant, and then by that slant."""
    compared = zip(outlines, compare([each.points for each in outlines]), strict=True)
    shapely = [pair for pair in compared if pair[1].overlaps.max() > _LEAST_CLOSENESS - 0.04]
    clearest = [
        (each.fit(1), outline, each)
        for outline, each in shapely
        if not outline.mended and each.overlaps.max() > _CLEAR
    ]
    voters = _symbols(light, clearest[:_MOST_VOTERS])
    squash = likeliest_squash(
        [each.comparison for each in voters],
        [
            each.fit.size * float(np.ptp(each.ink.under_white_light(each.ink.edge))) ** 0.5
            for each in voters
        ],
    )
    tracings = [(each.fit(squash), outline, each) for outline, each in shapely]
    return _symbols(light, [each for each in tracings if each[0].distortion < _MOST_DISTORTION])


def _symbols(light: Pixels, traced: list[Tracing]) -> list[Symbol]:
    tracings = _by_symbol([each for each in traced if each[0].closeness > _LEAST_CLOSENESS])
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
    best, first, _ = tracings[0]
    rivals = (each for each in tracings if each[1].mended == first.mended)
    good = [each for each in rivals if each[0].closeness > best.closeness - 0.025]
    outer = sorted(shape.size for shape, *_ in good)[len(good) * 3 // 4]
    for shape, outline, comparison in sorted(good, key=lambda each: abs(each[0].size - outer))[:3]:
        probes = probes_around(outline.points, shape)
        ink = ink_at(light, probes)
        # The gap between two cards is a box too, but has no paper at its ends.
        if _is_printed(ink) and (shape.shape != BOX or ink.unbroken > 0.9):
            return Symbol(shape, probes, ink, outline.mended, comparison)
    return None


def _coincide(one: Fit, better: Fit) -> bool:
    """Whether it is the same symbol, or a part of it."""
    if (
        not 0.59 < one.size / better.size < 1.7
        or dist(one.centre.tolist(), better.centre.tolist()) > 20 * better.size
    ):
        return False
    along, across = better.offset_of(one.centre)
    return bool(abs(along) < 20 and abs(across) < 14)


def _is_printed(ink: Ink) -> bool:
    """A card on a dark table has the same outline, but is brighter inside than out."""
    return bool(ink.edge.max() > 0.1 and ink.unbroken > 0.7 and ink.inside.mean() > -0.1)
