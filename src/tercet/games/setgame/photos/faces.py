"""Putting symbols together into the faces of cards, and dropping what only looks like a card."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import permutations
from math import dist, log

import numpy as np
from numpy.typing import NDArray

from tercet.games.setgame.photos.shapes import Floats
from tercet.games.setgame.photos.symbols import LEVELS_PER_UNIT, Pixels, Symbol, light_at, likeness

# In millimetres. Between cards that touch end to end, the nearest symbols are 42 apart.
_HALF_CARD = np.array([28.5, 44.5])
_PITCH, _NEAREST, _FURTHEST = 23.5, 17, 34
_LENGTH_TO_WIDTH = 2.2
_WHERE_A_NEIGHBOUR_MAY_BE = np.array(
    [(along, across) for along in np.arange(-3, 3.1, 1) for across in np.arange(19, 29, 0.7)]
)
_SURELY_A_SYMBOL, _PERHAPS_A_SYMBOL = 0.68, 0.45


@dataclass(frozen=True)
class Face:
    symbols: Sequence[Symbol]
    """Those whose outline was traced."""
    centres: Floats
    """Of all its symbols, in a row."""
    axes: Floats
    may_have_more: bool
    blank: float
    """The share of the card around its symbols that is plain paper."""

    @cached_property
    def size(self) -> float:
        return float(np.mean([symbol.fit.size for symbol in self.symbols]))

    @cached_property
    def paper(self) -> Floats:
        return np.median([symbol.ink.paper for symbol in self.symbols], axis=0)

    @cached_property
    def edge(self) -> Floats:
        return np.median(
            [each.ink.under_white_light(each.ink.edge) for each in self.symbols], axis=0
        )

    @cached_property
    def inside(self) -> Floats:
        return np.median(
            [each.ink.under_white_light(each.ink.inside) for each in self.symbols], axis=0
        )

    @cached_property
    def hue(self) -> complex:
        """The ink's colour, whatever its strength: red lies along the real axis, and grey at 0."""
        ink = np.median(
            [each.ink.under_white_light(each.ink.colour) for each in self.symbols], axis=0
        )
        red, green, blue = -ink / (np.linalg.norm(ink) + 1e-9)
        return complex((2 * red - green - blue) / 6**0.5, (green - blue) / 2**0.5)

    @cached_property
    def centre(self) -> Floats:
        return np.asarray(self.centres.mean(axis=0))

    @cached_property
    def corners(self) -> Floats:
        around = _HALF_CARD * [(-1, -1), (1, -1), (1, 1), (-1, 1)]
        return np.asarray(self.centre + around @ self.axes.T)

    def covers(self, point: Floats, share: float = 0.8) -> bool:
        offset = np.linalg.solve(self.axes, point - self.centre)
        return bool((abs(offset) < share * _HALF_CARD).all())


def find_faces(light: Pixels, symbols: Sequence[Symbol]) -> list[Face]:
    return [_face(light, row) for row in _rows(symbols) if len(row) <= 3]


def _rows(symbols: Sequence[Symbol]) -> list[list[Symbol]]:
    rows: list[list[Symbol]] = []
    for symbol in symbols:
        joined = [row for row in rows if any(_are_neighbours(symbol, each) for each in row)]
        rows = [row for row in rows if not any(row is each for each in joined)]
        rows.append([symbol, *(each for row in joined for each in row)])
    return rows


def _are_neighbours(one: Symbol, other: Symbol) -> bool:
    if dist(one.fit.centre.tolist(), other.fit.centre.tolist()) > 100 * one.fit.size:
        return False
    if not _are_alike(one, other):
        return False
    offsets = abs(
        np.array([one.fit.offset_of(other.fit.centre), other.fit.offset_of(one.fit.centre)])
    )
    along, across = offsets.mean(axis=0)
    # A shape that is printed a little differently fits askew, which leaves this distance right.
    apart = np.hypot(along / _LENGTH_TO_WIDTH, across)
    return bool(along < 1.2 * across and _NEAREST < apart < _FURTHEST)


def _are_alike(one: Symbol, other: Symbol) -> bool:
    """The gap between two cards can pass for a symbol, but not for one of this card's."""
    inks = one.ink.edge, other.ink.edge, one.ink.inside - other.ink.inside
    mine, theirs, filling = np.linalg.norm(inks, axis=1)
    is_same_ink = inks[0] @ inks[1] > 0.95 * mine * theirs and filling < 0.65 * max(mine, theirs)
    return bool(is_same_ink and 0.7 < one.fit.size / other.fit.size < 1 / 0.7)


def _face(light: Pixels, row: list[Symbol]) -> Face:
    first = row[0]
    row = sorted(row, key=lambda each: first.fit.offset_of(each.fit.centre)[1])
    alike = [
        each.fit.axes * np.sign(np.sum(each.fit.axes * first.fit.axes, axis=0)) for each in row
    ]
    axes, centres = np.mean(alike, axis=0), [each.fit.centre for each in row]
    if len(row) > 1:
        axes[:, 1] = (centres[-1] - centres[0]) / (len(row) - 1) / _PITCH
    may_have_more = False
    for end, outward in ((0, -1), (-1, 1)):
        # Glare, or another card's corner, may have broken a neighbour's outline.
        while len(centres) < 3:
            steps = _WHERE_A_NEIGHBOUR_MAY_BE * (1, outward) @ axes.T
            moved = row[end].probes + (centres[end] - row[end].fit.centre + steps)[:, None, None]
            shares = likeness(light, moved, row[end].ink)
            if shares.max() < _SURELY_A_SYMBOL:
                may_have_more |= bool(shares.max() > _PERHAPS_A_SYMBOL)
                break
            centres.insert(len(centres) if end else 0, centres[end] + steps[shares.argmax()])
    in_a_row = np.array(centres)
    blank = _blank_share(light, in_a_row, axes, first.ink.paper)
    return Face(row, in_a_row, axes, may_have_more and len(centres) < 3, blank)


def _blank_share(light: Pixels, centres: Floats, axes: Floats, paper: Floats) -> float:
    along, across = np.meshgrid(np.linspace(-24, 24, 13), np.linspace(-38, 38, 20))
    bare = (abs(along) > 22) | (abs(across) > len(centres) * _PITCH / 2 + 1)
    points = np.column_stack([along[bare], across[bare]]) @ axes.T + centres.mean(axis=0)
    darker = paper - light_at(light, points)
    return float(((darker < 0.3) & (darker > -0.6)).all(axis=1).mean())


def may_hide_a_symbol(face: Face, cards: Sequence[Face], light: Pixels) -> bool:
    """Whether one more could lie outside the photo, or under another card or anything else."""
    if len(face.centres) == 3:
        return False
    for end, outward in zip(face.centres[[0, -1]], np.outer((-1, 1), face.axes[:, 1]), strict=True):
        if ((end + 15 * outward < 0) | (end + 15 * outward > light.shape[1::-1])).any():
            return True
        place = end + 21 * outward
        if any(card is not face and card.covers(place, share=1) for card in cards):
            return True
        if _is_off_the_paper(face, place[None], light)[0]:
            return True
    # Under something white, a symbol shows only in that the rest are not in the card's middle.
    reaches = np.arange(28, 62, 2)
    ways = [face.centre + np.outer(way * reaches, face.axes[:, 1]) for way in (-1, 1)]
    ends = [reaches[_is_off_the_paper(face, way, light)].min(initial=62) for way in ways]
    return bool(min(ends) < 38 and max(ends) > 1.45 * min(ends))


def _is_off_the_paper(face: Face, places: Floats, light: Pixels) -> NDArray[np.bool_]:
    """For a line across the card at each place. A shadow is neither so dark nor so coloured."""
    lines = places[:, None] + np.outer(np.linspace(-15, 15, 7), face.axes[:, 0])
    darker = face.paper - light_at(light, lines)
    is_other = (np.ptp(darker, axis=2) > 0.3) | (darker.min(axis=2) > 0.9)
    return np.asarray(is_other.mean(axis=1) > 0.6)


CONVINCING = 0.0
_PLAUSIBLE = -2.0
# Perspective makes the far cards smaller, so each is compared with those around it.
_SIZES = 0.66, 1.5
_NEIGHBOURS = 7  # Enough to outvote the three pictures on the box.
_ANOTHER_ROW_MM = 35
_GREY = 0.02
_SMALLEST_ALONE = 1.2
_DARKEST_SHADOW = 1.25


def conviction(face: Face) -> float:
    """Above zero, a face is a card on its own evidence. Each flaw takes something off."""
    closeness = max(each.fit.closeness for each in face.symbols)
    unbroken = max(each.ink.unbroken for each in face.symbols)
    flaws = (
        float(all(each.mended for each in face.symbols)),
        (min(each.fit.distortion for each in face.symbols) - 0.55) / 0.3,
        (0.965 - closeness) / 0.04,
        (0.92 - unbroken) / 0.12,
        (0.75 - face.blank) / 0.25,
        (0.04 - abs(face.hue)) / 0.025,
        (0.22 - float(face.edge.max())) / 0.08,
    )
    return 0.5 * len(face.symbols) - sum(max(0.0, flaw) for flaw in flaws)


def cards_among(faces: Sequence[Face], light: Pixels) -> list[Face]:
    """The cards of one photo are about one size and one white, so clear ones vouch for others."""
    clear = [face for face in faces if conviction(face) > CONVINCING]
    groups = sorted((_like(face, clear) for face in clear), key=_weight, reverse=True)
    peers = next((each for each in groups if len(each) > 2 or _stands_alone(each[0], light)), None)
    if not peers:
        return []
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


def _stands_alone(face: Face, light: Pixels) -> bool:
    """With no others to vouch for it, a card is no speck, and is the photo's own white."""
    white = np.percentile(light[::8, ::8], 98, axis=(0, 1)) / LEVELS_PER_UNIT
    return bool(face.size > _SMALLEST_ALONE and np.ptp(white - face.paper) < 0.5)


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
    return sum(face.size * conviction(face) for face in faces)
