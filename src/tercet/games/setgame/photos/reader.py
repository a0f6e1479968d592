"""From a photo's pixels to its cards."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from tercet.games.setgame.cards import DECK
from tercet.games.setgame.photos.faces import Face, find_faces
from tercet.games.setgame.photos.light import Pixels, log_light
from tercet.games.setgame.photos.naming import name_cards
from tercet.games.setgame.photos.sifting import CONVINCING, cards_among, conviction
from tercet.games.setgame.photos.symbols import find_symbols


@dataclass(frozen=True, slots=True)
class SeenCard:
    card: str
    corners: tuple[tuple[float, float], ...]
    """As shares of the photo's width and height."""
    doubtful: bool


def read_cards(photo: Pixels) -> list[SeenCard]:
    """In reading order. The photo is RGB, and upright."""
    light = log_light(photo)
    faces = _in_reading_order(cards_among(find_faces(light, find_symbols(light)))[: len(DECK)])
    return [
        SeenCard(
            named.card,
            tuple((x, y) for x, y in (face.corners / light.shape[1::-1]).round(4).tolist()),
            named.doubtful or conviction(face) <= CONVINCING or _is_cut_off(face, light),
        )
        for face, named in zip(faces, name_cards(faces), strict=True)
    ]


def _is_cut_off(face: Face, light: Pixels) -> bool:
    """Whether one more symbol could lie wholly outside the photo."""
    beyond = face.centres[[0, -1]] + np.outer((-15, 15), face.axes[:, 1])
    return len(face.centres) < 3 and bool(((beyond < 0) | (beyond > light.shape[1::-1])).any())


def _in_reading_order(faces: Sequence[Face]) -> list[Face]:
    """Each row is followed from left to right, one card to the next, since it may slope."""
    rows: list[list[Face]] = []
    for face in sorted(faces, key=lambda each: each.centre[0]):
        row = min(rows, key=lambda row: abs(row[-1].centre[1] - face.centre[1]), default=None)
        if row and abs(row[-1].centre[1] - face.centre[1]) < np.ptp(face.corners[:, 1]) / 2:
            row.append(face)
        else:
            rows.append([face])
    rows.sort(key=lambda row: float(np.mean([face.centre[1] for face in row])))
    return [face for row in rows for face in row]
