"""Which shape an outline is, however it is turned or slanted.

Stretching an outline until it spreads equally in every direction undoes any slant. What is left is
compared with each printed shape, stretched in the same way, at a range of small turns.
"""

from dataclasses import dataclass
from functools import cache
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.floating[Any]]

BOX = "box"
"""Not a symbol, but what a card, a key or a tile would otherwise be mistaken for."""

_SIDE, _PIXELS_PER_SPREAD = 48, 8.5
_SUBPIXEL_BITS = 4
_SQUIGGLES_VARY = 0.04
_TURNS = np.radians(np.arange(-32, 33, 4))
_UNLIKELY_SLANT = 0.15
_HALF_A_SQUIGGLE = [
    *[(-17, -8.6), (-18.7, -6), (-19, -2), (-17.5, 2.6), (-14, 6.3), (-8.5, 8.2), (-2.5, 7.2)],
    *[(3.5, 5), (8.5, 4.6), (12, 6), (14.8, 8.2)],
]


@dataclass(frozen=True, slots=True)
class Fit:
    shape: str
    overlaps: dict[str, float]
    """With each shape, as the share of the two areas that they have in common."""
    centre: Floats
    axes: Floats
    """Its columns are one millimetre along the symbol and one across it, in pixels."""
    elongation: float
    size: float
    """Pixels to a millimetre."""

    @property
    def closeness(self) -> float:
        """To the best that can be expected of its shape."""
        return self.overlaps[self.shape] + (_SQUIGGLES_VARY if self.shape == "s" else 0)

    def offset_of(self, point: Floats) -> Floats:
        """In millimetres along the symbol, and across it."""
        return np.linalg.solve(self.axes, point - self.centre)


def fit(outline: Floats) -> Fit:
    centre, spread = _centre_and_spread(outline)
    (short, long), directions = np.linalg.eigh(spread)
    x, y = directions[:, 1]
    stretch = spread @ np.array([[x, -y], [y, x]])
    drawn = _drawn((outline - centre) @ np.linalg.inv(stretch).T)
    names, patterns, axes = _patterns()
    shared = patterns @ drawn
    overlap = shared / (patterns.sum(axis=1) + drawn.sum() - shared)
    best = int((overlap.reshape(-1, len(_TURNS)) - _UNLIKELY_SLANT * _TURNS**2).argmax())
    overlaps = {name: float(overlap[names == name].max()) for name in ("o", "d", "s", BOX)}
    in_pixels = stretch @ axes[best]
    size = float(abs(np.linalg.det(in_pixels)) ** 0.5)
    return Fit(str(names[best]), overlaps, centre, in_pixels, float(long / short), size)


def _printed_shapes() -> list[tuple[str, Floats]]:
    """In millimetres. Printings differ in how much the squiggle bends, and a selfie mirrors it."""
    arc = np.linspace(-np.pi / 2, np.pi / 2, 16)
    halves = [
        ("o", np.column_stack([10.5 + 9 * np.cos(arc), 9 * np.sin(arc)])),
        ("d", np.array([(21.0, 0), (0, 10)])),
        (BOX, np.array([(19.5, -9), (19.5, 9)])),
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
