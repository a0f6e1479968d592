"""What looks like a card and was not read: ink on the cards' paper, or a piece of that paper.

The cards that were read show what to look for: how large a card is there, and how white.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from math import dist

import cv2
import numpy as np

from tercet.games.setgame.photos.faces import Face
from tercet.games.setgame.photos.shapes import Floats
from tercet.games.setgame.photos.symbols import (
    LEVELS_PER_UNIT,
    Outline,
    Pixels,
    ink_at,
    light_at,
    probes_around,
)

# In square millimetres. A whole symbol has 400 to 650, and a card 5,000.
_MARK_AREAS = 140, 1100
_PAPER_AREAS = 1100, 12_000
_NARROWEST_MARK, _LONGEST_MARK = 7, 48
_LEAST_COLOUR = 0.15
_SHRUNK = 4


def find_unread(light: Pixels, outlines: Sequence[Outline], cards: Sequence[Face]) -> list[Floats]:
    """The corners of each, in pixels."""
    if not cards:
        return []
    found = list(_pieces_of_paper(light, cards))
    for mark in _stray_marks(light, outlines, cards):
        if not any(_holds(corners, mark.centre) for corners in found):
            found.append(mark.corners)
    return found


def _stray_marks(
    light: Pixels, outlines: Sequence[Outline], cards: Sequence[Face]
) -> Iterator[Face]:
    """Each as the nearest card, moved onto it. A mark may be any shape, as half a symbol is."""
    centres = np.array([card.centre for card in cards])
    for outline in outlines:
        centre = outline.points.mean(axis=0)
        near = cards[int(np.linalg.norm(centres - centre, axis=1).argmin())]
        model = near.symbols[0].fit
        if not _MARK_AREAS[0] < outline.area / model.size**2 < _MARK_AREAS[1]:
            continue
        if near.covers(centre) or any(card.covers(centre) for card in cards):
            continue
        flat = (outline.points @ model.to_millimetres.T).astype(np.float32)
        width, length = sorted(cv2.minAreaRect(flat)[1])
        if width < _NARROWEST_MARK or length > _LONGEST_MARK:  # It is the gap between two cards.
            continue
        probes = probes_around(outline.points, replace(model, centre=centre))
        around = light_at(light, probes[:, 0])
        if _is_paper(around - near.paper).mean() < 0.9:
            continue
        ink = ink_at(light, probes)
        colour = ink.under_white_light(ink.colour)
        is_coloured = np.ptp(colour) > _LEAST_COLOUR * max(0.2, float(colour.max()))
        if is_coloured and ink.unbroken > 0.55 and ink.inside.mean() > -0.1:
            yield replace(near, centres=centre[None])


def _pieces_of_paper(light: Pixels, cards: Sequence[Face]) -> Iterator[Floats]:
    """Of about a card's size and with a cut edge, so a pale table or a patch of it is not one."""
    small = light[::_SHRUNK, ::_SHRUNK].astype(np.float32) / LEVELS_PER_UNIT
    paper = _is_paper(small - np.median([card.paper for card in cards], axis=0)).astype(np.uint8)
    for card in cards:
        grown = card.centre + 1.12 * (card.corners - card.centre)
        cv2.fillConvexPoly(paper, (grown / _SHRUNK).round().astype(np.int32), (0,))
    # Opening takes off the slivers that are left around the cards.
    opened = cv2.morphologyEx(paper, cv2.MORPH_OPEN, np.ones((3, 3), np.uint8))
    is_sharp = cv2.morphologyEx(small[..., 1], cv2.MORPH_GRADIENT, np.ones((3, 3), np.uint8)) > 0.3
    for contour in cv2.findContours(opened, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_NONE)[0]:
        x, y = contour[:, 0].astype(np.intp).T
        if is_sharp[y, x].mean() < 0.4:
            continue
        points = contour[:, 0].astype(np.float32) * _SHRUNK
        near = min(cards, key=lambda card: dist(card.centre, points.mean(axis=0)))
        flat = (points @ np.linalg.inv(near.axes).T).astype(np.float32)
        area, box = cv2.contourArea(flat), cv2.minAreaRect(flat)
        is_compact = area > 0.6 * box[1][0] * box[1][1] and 20 < min(box[1]) <= max(box[1]) < 140
        if _PAPER_AREAS[0] < area < _PAPER_AREAS[1] and is_compact:
            yield cv2.boxPoints(box) @ near.axes.T


def _is_paper(lighter: Floats) -> Floats:
    """Given how much lighter than a card's paper each point is, in red, green and blue."""
    red, green, blue = np.moveaxis(lighter, -1, 0)
    return np.asarray((abs(green) < 0.45) & (abs(red - green) < 0.12) & (abs(blue - green) < 0.16))


def _holds(corners: Floats, point: Floats) -> bool:
    return cv2.pointPolygonTest(corners.astype(np.float32), point.tolist(), measureDist=False) >= 0
