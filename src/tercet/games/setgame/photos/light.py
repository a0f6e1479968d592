"""A photo as the logarithm of its light. A lamp or a shadow then adds the same to ink and paper."""

import cv2
import numpy as np
from numpy.typing import NDArray

from tercet.games.setgame.photos.shapes import Floats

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
