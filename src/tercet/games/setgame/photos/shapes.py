"""Which shape an outline is, however it is turned or slanted.

Stretching an outline until it spreads equally in every direction undoes any slant. What is left is
compared with each printed shape, stretched in the same way, at every turn. Where several turns fit,
as they do a diamond, the table's own slant decides.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.floating[Any]]

BOX = "box"
"""The rectangle that one printing has for a diamond. At a slant, each can look like the other."""

_SIDE, _PIXELS_PER_SPREAD = 48, 8.5
_SUBPIXEL_BITS = 4
_SQUIGGLES_VARY = 0.04
_TURNS = np.radians(np.arange(0, 180, 4))
_UNLIKELY_DISTORTION = 0.05
# How tall the table looks, for its width: 1 from above, and about 0.4 from a chair.
_SQUASHES = 0.87 ** np.arange(15)
_USUAL_DISTORTION = 0.3
_HALF_A_SQUIGGLE = [
    *[(-17, -8.6), (-18.7, -6), (-19, -2), (-17.5, 2.6), (-14, 6.3), (-8.5, 8.2), (-2.5, 7.2)],
    *[(3.5, 5), (8.5, 4.6), (12, 6), (14.8, 8.2)],
]


@dataclass(frozen=True)
class Fit:
    shape: str
    overlaps: dict[str, float]
    """With each shape, as the share of the two areas that they have in common."""
    centre: Floats
    axes: Floats
    """Its columns are one millimetre along the symbol and one across it, in pixels."""
    distortion: float
    """The logarithm of how far it is out of proportion, once the table's slant is undone."""
    size: float
    """Pixels to a millimetre."""

    @property
    def closeness(self) -> float:
        """To the best that can be expected of its shape."""
        return self.overlaps[self.shape] + (_SQUIGGLES_VARY if self.shape == "s" else 0)

    @cached_property
    def to_millimetres(self) -> Floats:
        return np.linalg.inv(self.axes)

    def offset_of(self, point: Floats) -> Floats:
        """In millimetres along the symbol, and across it."""
        return np.asarray(self.to_millimetres @ (point - self.centre))


@dataclass(frozen=True, slots=True)
class Comparison:
    """Of one outline with every shape at every turn."""

    centre: Floats
    spread: Floats
    overlaps: Floats

    def fit(self, squash: float) -> Fit:
        names, _, axes = _patterns()
        distortions = self.distortions(np.array([squash]))[0]
        best = int((self.overlaps - _UNLIKELY_DISTORTION * distortions**2).argmax())
        best_turns = self.overlaps.reshape(-1, len(_TURNS)).max(axis=1)
        overlaps = {
            str(name): overlap
            for overlap, name in sorted(
                zip(best_turns.tolist(), names[:: len(_TURNS)], strict=True)
            )
        }
        in_pixels = self.spread @ axes[best]
        size = float(abs(np.linalg.det(in_pixels)) ** 0.5)
        return Fit(str(names[best]), overlaps, self.centre, in_pixels, distortions[best], size)

    def distortions(self, squashes: Floats) -> Floats:
        """For each squash, and each shape and turn."""
        (a, b), (c, d) = self.spread.tolist()
        squares, areas = _squares_of_patterns()
        wide, tall = (
            np.array([(a * a, a * b, a * b, b * b), (c * c, c * d, c * d, d * d)]) @ squares
        )
        area = abs(a * d - b * c) * areas
        stretch = (np.outer(squashes, wide) + np.outer(1 / squashes, tall)) / (2 * area)
        return np.asarray(np.arccosh(np.maximum(stretch, 1)))


def compare(outlines: Sequence[Floats]) -> list[Comparison]:
    patterns = _patterns()[1]
    moments = [_centre_and_spread(outline) for outline in outlines]
    drawn = np.zeros((len(outlines), _SIDE**2), np.float32)
    for row, outline, (centre, spread) in zip(drawn, outlines, moments, strict=True):
        row[:] = _drawn((outline - centre) @ np.linalg.inv(spread).T)
    shared = drawn @ patterns.T
    overlaps = shared / (patterns.sum(axis=1) + drawn.sum(axis=1, keepdims=True) - shared)
    return [Comparison(*each, row) for each, row in zip(moments, overlaps, strict=True)]


def likeliest_squash(symbols: Sequence[Comparison], weights: Sequence[float]) -> float:
    """The one that leaves the most symbols in the proportions in which they were printed."""
    votes = np.zeros(len(_SQUASHES))
    for symbol, weight in zip(symbols, weights, strict=True):
        misfit = (symbol.overlaps.max() - symbol.overlaps) / 0.03
        distortion = (symbol.distortions(_SQUASHES) / _USUAL_DISTORTION) ** 2 / 2
        votes += weight * np.exp(-(misfit + distortion).min(axis=1))
    return float(_SQUASHES[votes.argmax()])


def _printed_shapes() -> list[tuple[str, Floats]]:
    """In millimetres. Printings differ in the oval and the squiggle, and a selfie mirrors them."""
    arc = np.linspace(-np.pi / 2, np.pi / 2, 16)
    halves = [
        ("o", np.column_stack([10.5 + 9 * np.cos(arc), 9 * np.sin(arc)])),
        ("o", np.column_stack([20 * np.sin(arc), 9 * np.cos(arc)])[:-1]),
        ("d", np.array([(21.0, 0), (0, 10)])),
        (BOX, np.array([(18.5, -7), (18.5, 7)])),
    ]
    squiggle = np.array(_HALF_A_SQUIGGLE)
    for bend in (-1.2, 0, 1.2):
        bent = squiggle - np.outer(np.sin(squiggle[:, 0] * np.pi / 13), (0, bend))
        halves += [("s", bent), ("s", bent * (1, -1))]
    return [(name, np.vstack([half, -half])) for name, half in halves]


@cache
def _patterns() -> tuple[NDArray[np.str_], Floats, Floats]:
    names, patterns, axes = [], [], []
    for name, outline in _printed_shapes():
        evened = np.linalg.inv(_centre_and_spread(outline)[1])
        for angle in _TURNS:
            names.append(name)
            axes.append(_turn(angle) @ evened)
            patterns.append(_drawn(outline @ axes[-1].T))
    return np.array(names), np.array(patterns), np.array(axes)


@cache
def _squares_of_patterns() -> tuple[Floats, Floats]:
    """Each pattern's axes times their transpose, and their area, worked out once for speed."""
    axes = _patterns()[2]
    return (axes @ axes.transpose(0, 2, 1)).reshape(-1, 4).T.copy(), abs(np.linalg.det(axes))


def _centre_and_spread(outline: Floats) -> tuple[Floats, Floats]:
    """The spread is the square root of the area's covariance."""
    m = cv2.moments(outline.astype(np.float32))
    covariance = np.array([[m["mu20"], m["mu11"]], [m["mu11"], m["mu02"]]]) / m["m00"]
    variances, directions = np.linalg.eigh(covariance)
    spread = directions @ np.diag(np.sqrt(variances)) @ directions.T
    return np.array([m["m10"], m["m01"]]) / m["m00"], spread


def _turn(angle: float) -> Floats:
    return np.array([[np.cos(angle), -np.sin(angle)], [np.sin(angle), np.cos(angle)]])


def _drawn(evened: Floats) -> Floats:
    canvas = np.zeros((_SIDE, _SIDE), np.uint8)
    points = (evened * _PIXELS_PER_SPREAD + _SIDE / 2) * 2**_SUBPIXEL_BITS
    cv2.fillPoly(canvas, [points.astype(np.int32)], (1,), shift=_SUBPIXEL_BITS)
    return canvas.ravel().astype(np.float32)
