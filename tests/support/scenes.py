"""Photos of SET tables that were never taken: cards drawn on a table, and then spoilt."""

from io import BytesIO
from math import ceil

import cv2
import numpy as np
from PIL import Image

PIXELS = 4
"""To a millimetre, before the camera."""
TABLES = {
    "wood": (120, 78, 44),
    "dark": (30, 28, 30),
    "cloth": (70, 96, 120),
    "pale": (236, 234, 228),
}
INKS = {"r": (226, 36, 44), "g": (16, 150, 72), "p": (92, 42, 140)}
NAVY = INKS | {"p": (44, 42, 112)}
LAMPLIGHT, DUSK = (1, 0.75, 0.42), (0.55, 0.62, 0.8)


def outline(shape):
    """In millimetres. The squiggle is made another way than the reader's own."""
    turn = np.linspace(0, 2 * np.pi, 80, endpoint=False)
    if shape == "d":
        return np.array([(-20.5, 0), (0, -9.5), (20.5, 0), (0, 9.5)])
    if shape == "o":
        return np.column_stack(
            [10 * np.sign(np.cos(turn)) + 8.8 * np.cos(turn), 8.8 * np.sin(turn)]
        )
    x = 18.5 * np.sign(np.cos(turn)) * abs(np.cos(turn)) ** 0.75
    return np.column_stack([x, 6.3 * np.sin(turn) + 2.6 * np.sin(x / 3.9) * (0.5 + abs(x) / 22)])


def face_of(code, inks, european=False):
    """RGBA, standing upright. The European printing has rectangles, and speckles for stripes."""
    number, colour, shading, shape = code
    face = np.zeros((89 * PIXELS, 57 * PIXELS, 4), np.uint8)
    cv2.rectangle(face, (12, 12), (57 * PIXELS - 13, 89 * PIXELS - 13), (200, 200, 196, 255), -1)
    cv2.rectangle(face, (12, 12), (57 * PIXELS - 13, 89 * PIXELS - 13), (200, 200, 196, 255), 24)
    face[cv2.erode(face[..., 3], np.ones((3, 3)), borderValue=0) > 0] = (244, 243, 238, 255)
    ink = (*inks[colour], 255)
    drawn, bare = outline(shape), np.broadcast_to(np.arange(57 * PIXELS) % 5 > 0, face.shape[:2])
    if european:
        bare = np.random.default_rng(0).random(face.shape[:2]) > 0.25
        if shape == "d":
            drawn = np.array([(-18, -7.5), (18, -7.5), (18, 7.5), (-18, 7.5)])
    for place in np.arange(int(number)) - (int(number) - 1) / 2:
        points = np.int32((drawn + np.array((28.5, 44.5 + 23.5 * place))) * PIXELS * 16)
        inside = cv2.fillPoly(np.zeros(face.shape[:2], np.uint8), [points], 1, shift=4)
        inside[bare] *= shading == "f"
        face[(inside > 0) & (shading != "e")] = ink
        cv2.polylines(face, [points], True, ink, 2, cv2.LINE_AA, shift=4)
    return face


def scene(
    cards,
    seed=0,
    *,
    table="wood",
    inks=INKS,
    gap=12,
    askew=6,
    turn=0,
    clutter=False,
    european=False,
    **camera,
):
    """In rows of four, `gap` millimetres apart, each up to `askew` degrees off straight."""
    rng = np.random.default_rng(seed)
    columns = 4 if len(cards) <= 16 else 7
    cell = np.array((57, 89) if askew < 45 else (100, 100)) + gap
    grid = np.array((min(columns, max(3, len(cards))), max(1, ceil(len(cards) / columns))))
    side = int(
        PIXELS * (np.hypot(*(grid * cell)) + 30 if turn or clutter else max(grid * cell) + 40)
    )
    top = _table_top(table, side, rng)
    if clutter:
        _keyboard_and_box(top, inks)
    for index, code in enumerate(cards):
        offset = (np.array(divmod(index, columns)[::-1]) - (grid - 1) / 2) * cell * PIXELS
        centre = side / 2 + cv2.getRotationMatrix2D((0, 0), turn, 1)[:, :2] @ offset
        _lay(
            top,
            face_of(code, inks, european),
            centre,
            turn + rng.uniform(-askew, askew) + rng.choice([0, 180]),
        )
    return _photographed(top, rng, **camera)


def _table_top(table, side, rng):
    grain = {"wood": (6, 160), "cloth": (14, 14)}.get(table, (3, 3))
    texture = cv2.resize(rng.normal(0, 1, grain), (side, side), interpolation=cv2.INTER_CUBIC)
    contrast = {"wood": 0.12, "cloth": 0.35}.get(table, 0.015)
    return np.uint8(np.clip((1 + contrast * texture[..., None]) * TABLES[table], 0, 255))


def _keyboard_and_box(top, inks):
    cv2.rectangle(top, (0, 0), (760, 200), (205, 206, 210), -1)
    for row in range(3):
        for left in range(10, 700, 70 if row else 140):
            corner = (left + (54 if row else 124), 62 + 64 * row)
            cv2.rectangle(top, (left, 10 + 64 * row), corner, (24, 24, 26), -1)
    side = len(top)
    cv2.rectangle(top, (side - 480, side - 220), (side, side), (120, 40, 130), -1)
    for place, code in enumerate(("1rfo", "2ghd", "3pes")):
        _lay(top, face_of(code, inks), (side - 380 + 130 * place, side - 110), 10, scale=0.4)


def _lay(top, face, centre, degrees, scale=1):
    left, upper = (max(0, int(each) - 220) for each in centre)
    part, middle = top[upper : upper + 440, left : left + 440], np.array(face.shape[1::-1]) / 2
    placing = cv2.getRotationMatrix2D(middle, degrees, scale)
    placing[:, 2] += np.subtract(centre, (left, upper)) - middle
    laid = cv2.warpAffine(face, placing, part.shape[1::-1])
    part[:] = laid[..., :3] + part * (1 - laid[..., 3:] / 255)


def _photographed(
    top, rng, *, slant=0.0, light=(1, 1, 1), shadow=0.0, glare=0.0, blur=0.7, size=1200, squash=1.0
):
    """With a `slant` of 0.4, the far edge looks 0.6 as wide as the near one."""
    side, height = len(top), int(size * (1 - 0.7 * slant) * squash)
    far = size * slant / 2
    seen = np.float32([(far, 0), (size - far, 0), (size, height), (0, height)])
    view = cv2.getPerspectiveTransform(
        np.float32([(0, 0), (side, 0), (side, side), (0, side)]), seen
    )
    sharp = cv2.GaussianBlur(top, (0, 0), 0.55 * side / size + slant)
    photo = np.float32(
        cv2.warpPerspective(sharp, view, (size, height), borderMode=cv2.BORDER_REPLICATE)
    )
    y, x = np.float32(np.mgrid[:height, :size]) / size
    beyond_edge = x - rng.uniform(0.35, 0.65) + rng.uniform(-1, 1) * (y - 0.4)
    photo *= (1 - shadow * (1 + np.tanh(beyond_edge * 120)) / 2)[..., None]
    spot = np.exp(-((x - rng.uniform(0.3, 0.7)) ** 2 + (y - 0.35) ** 2) / 0.012)
    photo += (255 - photo) * glare * spot[..., None]
    photo = cv2.GaussianBlur(photo * np.float32(light), (0, 0), blur)
    photo += 2.5 * rng.standard_normal(photo.shape, np.float32)
    Image.fromarray(np.uint8(photo.clip(0, 255))).save(file := BytesIO(), "JPEG", quality=85)
    return Image.open(file).convert("RGB")
