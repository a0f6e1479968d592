"""Telling the cards in play from look-alikes: a keyboard, a pattern, the pictures on the box."""

from collections.abc import Sequence
from itertools import permutations
from math import dist, log

import numpy as np

from tercet.games.setgame.photos.faces import Face

CONVINCING = 0.0
_PLAUSIBLE = -2.0
# Perspective makes the far cards smaller, so each is compared with those around it.
_SIZES = 0.66, 1.5
_NEIGHBOURS = 7  # Enough to outvote the three pictures on the box.
_ANOTHER_ROW_MM = 35
_GREY = 0.02
_DARKEST_SHADOW = 1.25


def conviction(face: Face) -> float:
    """Above zero, a face is a card on its own evidence. Each flaw takes something off."""
    closeness = max(each.fit.closeness for each in face.symbols)
    unbroken = max(each.ink.unbroken for each in face.symbols)
    flaws = (
        float(all(each.mended for each in face.symbols)),
        (0.965 - closeness) / 0.04,
        (0.92 - unbroken) / 0.12,
        (0.75 - face.blank) / 0.25,
        (0.04 - abs(face.hue)) / 0.025,
        (0.22 - float(face.edge.max())) / 0.08,
    )
    return 0.5 * len(face.symbols) - sum(max(0.0, flaw) for flaw in flaws)


def cards_among(faces: Sequence[Face]) -> list[Face]:
    """The cards of one photo are about one size and one white, so clear ones vouch for others."""
    if not (clear := [face for face in faces if conviction(face) > CONVINCING]):
        return []
    peers = max((_like(face, clear) for face in clear), key=_weight)
    paper = np.median([face.paper for face in peers], axis=0)
    growth = _growth_downward(peers)

    def belongs(face: Face) -> bool:
        is_clear, light = conviction(face) > CONVINCING, face.paper - paper
        nearest = sorted(peers, key=lambda peer: dist(peer.centre, face.centre))[:_NEIGHBOURS]
        lower = face.centre[1] - np.array([peer.centre[1] for peer in nearest])
        size = float(np.median([peer.size for peer in nearest] * np.exp(growth * lower)))
        least, most = _SIZES if is_clear else (0.72, 1.4)
        is_white = light.mean() > -_DARKEST_SHADOW and np.ptp(light) < (0.9 if is_clear else 0.4)
        is_plausible = is_clear or (conviction(face) > _PLAUSIBLE and abs(face.hue) > _GREY)
        return bool(is_plausible and least < face.size / size < most and is_white)

    cards: list[Face] = []
    for face in sorted(filter(belongs, faces), key=lambda f: (-len(f.centres), -conviction(f))):
        if not any(card.covers(face.centre) for card in cards):
            cards.append(face)
    return cards


def _growth_downward(faces: Sequence[Face]) -> float:
    """At a slant, lower cards are nearer: the logarithm of their size grows by this each pixel."""
    rates = [
        log(lower.size / upper.size) / (lower.centre[1] - upper.centre[1])
        for upper, lower in permutations(faces, 2)
        if lower.centre[1] - upper.centre[1] > _ANOTHER_ROW_MM * upper.size
    ]
    return max(0.0, float(np.median(rates))) if len(rates) >= _NEIGHBOURS else 0.0


def _like(face: Face, faces: Sequence[Face]) -> list[Face]:
    return [each for each in faces if 1 / 1.5 < each.size / face.size < 1.5]


def _weight(faces: Sequence[Face]) -> float:
    return sum(face.size**2 * len(face.symbols) for face in faces)
