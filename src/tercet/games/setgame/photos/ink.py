"""How much light a symbol's edge and its inside hold back, against the paper right beside them.

Each is the median over points all round the symbol, so a shadow or a glare across it does no harm.
"""

from dataclasses import dataclass

import numpy as np

from tercet.games.setgame.photos.light import Pixels, light_at
from tercet.games.setgame.photos.shapes import Fit, Floats

_POINTS = 48
# Millimetres outward from the outline. Symbols are about five apart.
_PAPER, _EDGE, _INSIDE = [2.2, 2.8], [0.8, 0.4, 0, -0.4, -0.8, -1.3], [-3, -3.4, -3.8, -4.2]
_OUTWARD = np.array([*_PAPER, *_EDGE, *_INSIDE])
_IS_EDGE = slice(len(_PAPER), -len(_INSIDE))


@dataclass(frozen=True, slots=True)
class Ink:
    paper: Floats
    edge: Floats
    inside: Floats
    unbroken: float
    """The share of the outline that has ink on it and paper outside it."""


def probes_around(outline: Floats, fit: Fit) -> Floats:
    """Short lines across the outline, evenly spaced along it."""
    closed = (np.vstack([outline, outline[:1]]) - fit.centre) @ np.linalg.inv(fit.axes).T
    along = np.r_[0, np.linalg.norm(np.diff(closed, axis=0), axis=1).cumsum()]
    evenly = np.linspace(0, along[-1], _POINTS, endpoint=False)
    points = np.column_stack([np.interp(evenly, along, each) for each in closed.T])
    normals = (np.roll(points, 1, axis=0) - np.roll(points, -1, axis=0))[:, ::-1] * (1, -1)
    normals /= np.linalg.norm(normals, axis=1, keepdims=True) + 1e-9
    normals *= np.sign((normals * points).sum())
    across = points[:, None] + normals[:, None] * _OUTWARD[:, None]
    return np.asarray(across @ fit.axes.T + fit.centre)


def ink_at(light: Pixels, probes: Floats) -> Ink:
    seen = light_at(light, probes)
    paper, edge = _paper_and_edge(seen)
    inside = paper - seen[:, -len(_INSIDE) :].mean(axis=1)
    usual_paper, usual_edge = np.median(paper, axis=0), np.median(edge, axis=0)
    unbroken = float(_is_like(paper, edge, usual_paper, usual_edge).mean())
    return Ink(usual_paper, usual_edge, np.median(inside, axis=0), unbroken)


def likeness(light: Pixels, probes: Floats, ink: Ink) -> Floats:
    """For each set of probes, the share that cross this same ink."""
    paper, edge = _paper_and_edge(light_at(light, probes))
    return np.asarray(_is_like(paper, edge, ink.paper, ink.edge).mean(axis=-1))


def _paper_and_edge(seen: Floats) -> tuple[Floats, Floats]:
    paper, across = seen[..., : len(_PAPER), :].mean(axis=-2), seen[..., _IS_EDGE, :]
    darkest = across.sum(axis=-1).argmin(axis=-1)[..., None, None]
    return paper, paper - np.take_along_axis(across, darkest, axis=-2)[..., 0, :]


def _is_like(paper: Floats, edge: Floats, usual_paper: Floats, usual_edge: Floats) -> Floats:
    strength = edge @ usual_edge / (usual_edge @ usual_edge + 1e-9)
    is_paper = (paper - usual_paper).mean(axis=-1) > -0.7
    return np.asarray(is_paper & (strength > 0.35) & (strength < 3), np.float32)
