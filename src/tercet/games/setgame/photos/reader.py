"""From a photo's pixels to its cards."""

from cmath import phase, rect
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import product
from math import degrees, radians
from typing import NamedTuple

import numpy as np

from tercet.games.setgame.cards import DECK
from tercet.games.setgame.photos.faces import (
    CONVINCING,
    Face,
    cards_among,
    conviction,
    find_faces,
    may_hide_a_symbol,
)
from tercet.games.setgame.photos.shapes import Floats
from tercet.games.setgame.photos.symbols import Pixels, find_symbols, log_light, trace
from tercet.games.setgame.photos.unread import find_unread

# Which card each face is. A cost is how badly a reading fits: about a negative log-likelihood.


Costs = dict[str, float]

# Hues in degrees, with red at 0, and how far each strays among printings and lights.
_INKS = {"r": (-6, 14), "g": (155, 30), "p": (-80, 24)}
# A thin or blurred line keeps little colour, and its hue is that much less sure.
_HUE_NOISE = 0.022
_CLEAR_MARGIN = 2.5


@dataclass(frozen=True, slots=True)
class Naming:
    card: str
    doubtful: bool


def name_cards(faces: Sequence[Face]) -> list[Naming]:
    """No card is named twice: the surest face chooses first, and both rivals are then in doubt."""
    inks = _inks_of_this_photo(faces)
    rankings = [_ranked_cards(face, _colour_costs(face, inks)) for face in faces]
    margins = [ranking[1][0] - ranking[0][0] for ranking in rankings]
    favourites = [ranking[0][1] for ranking in rankings]
    chosen: dict[int, str] = {}
    for index in sorted(range(len(faces)), key=lambda index: -margins[index]):
        chosen[index] = next(card for _, card in rankings[index] if card not in chosen.values())
    return [
        Naming(
            chosen[index],
            margin < _CLEAR_MARGIN
            or favourites.count(favourites[index]) > 1
            or chosen[index] != favourites[index],
        )
        for index, margin in enumerate(margins)
    ]


def _ranked_cards(face: Face, colours: Costs) -> list[tuple[float, str]]:
    features = (_number_costs(face), colours, _shading_costs(face), _shape_costs(face))
    readings = product(*(feature.items() for feature in features))
    return sorted(
        (sum(cost for _, cost in reading), "".join(letter for letter, _ in reading))
        for reading in readings
    )


def _number_costs(face: Face) -> Costs:
    seen = len(face.centres)
    costs = {str(number): 12.0 if number > seen else 30.0 for number in (1, 2, 3)}
    if face.may_have_more:
        costs[str(seen + 1)] = 1.0
    return costs | {str(seen): 0.0}


def _shape_costs(face: Face) -> Costs:
    fits = [each.fit for each in face.symbols if not each.mended] or [face.symbols[0].fit]
    return {shape: sum(1 - fit.overlaps[shape] for fit in fits) / 0.012 for shape in "ods"}


def _shading_costs(face: Face) -> Costs:
    """Stripes blur to a tint. It is told from paper by its strength, and from solid by the edge."""
    share_of_edge = float(face.inside @ face.edge / (face.edge @ face.edge))
    tint = share_of_edge * float(np.linalg.norm(face.edge)) / 3**0.5
    tinted = min((tint - 0.045) / 0.006, (share_of_edge - 0.04) / 0.004)
    solid = min((share_of_edge - 0.7) / 0.025, (tint - 0.2) / 0.02)
    return {
        "e": max(0, tinted) + max(0, solid),
        "h": max(0, -tinted) + max(0, solid),
        "f": max(0, -solid) + max(0, -tinted),
    }


def _colour_costs(face: Face, inks: dict[str, tuple[float, float]]) -> Costs:
    noise = degrees(_HUE_NOISE / max(abs(face.hue), 1e-3))
    costs = {}
    for colour, (hue, spread) in inks.items():
        away = degrees(phase(face.hue / rect(1, radians(hue))))
        costs[colour] = away**2 / (spread**2 + noise**2) / 2
    # Red ink holds back hardly any red light. Purple does, even where a lamp gives it red's hue.
    costs["r"] += max(0, 0.3 - face.hue.real) / 0.03
    costs["p"] += max(0, face.hue.real - 0.27) / 0.03
    return costs


def _inks_of_this_photo(faces: Sequence[Face]) -> dict[str, tuple[float, float]]:
    """Its cards share their inks and their light, so each hue moves toward its own cards'."""
    inks: dict[str, tuple[float, float]] = dict(_INKS)
    for _ in range(3):
        costs = [_colour_costs(face, inks) for face in faces]
        nearest = [min(each, key=each.__getitem__) for each in costs]
        for colour, (usual, spread) in _INKS.items():
            own = [face.hue for face, near in zip(faces, nearest, strict=True) if near == colour]
            inks[colour] = degrees(phase(sum(own, rect(0.6, radians(usual))))), spread
    return inks


Corners = tuple[tuple[float, float], ...]
"""As shares of the photo's width and height."""


@dataclass(frozen=True, slots=True)
class SeenCard:
    card: str
    corners: Corners
    doubtful: bool


class Reading(NamedTuple):
    cards: list[SeenCard]
    """In reading order."""
    unread: list[Corners]
    """Whatever else looks like a card."""


def read_table(photo: Pixels) -> Reading:
    """The photo is RGB, and upright."""
    light = log_light(photo)
    outlines = trace(light)
    faces = cards_among(find_faces(light, find_symbols(light, outlines)), light)
    faces = _in_reading_order(faces[: len(DECK)])

    def as_shares(corners: Floats) -> Corners:
        return tuple((x, y) for x, y in (corners / light.shape[1::-1]).round(4).tolist())

    cards = [
        SeenCard(
            named.card,
            as_shares(face.corners),
            named.doubtful
            or conviction(face) <= CONVINCING
            or may_hide_a_symbol(face, faces, light),
        )
        for face, named in zip(faces, name_cards(faces), strict=True)
    ]
    return Reading(cards, [as_shares(each) for each in find_unread(light, outlines, faces)])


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
