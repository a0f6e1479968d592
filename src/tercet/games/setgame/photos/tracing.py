"""Tracing the dark marks in a photo that are compact enough to be symbols."""

from collections.abc import Iterator
from typing import NamedTuple

import cv2
import numpy as np

from tercet.games.setgame.photos.light import LEVELS_PER_UNIT, Pixels
from tercet.games.setgame.photos.shapes import Floats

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
