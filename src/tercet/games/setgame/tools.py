"""The board checker."""

from pydantic import Field

from tercet.games.engine.model import Input, Model
from tercet.games.engine.offers.tools import PhotoTool, Tool
from tercet.games.setgame.cards import Card, Group
from tercet.games.setgame.modes import CLASSIC
from tercet.games.setgame.play.claims import check_in_deck
from tercet.games.setgame.play.moves import CardCodes
from tercet.games.setgame.solver import sets_among


class RealBoard(Input):
    cards: CardCodes


class SetsFound(Model):
    sets: tuple[Group, ...]


class BoardInPhoto(Model):
    cards: tuple[Card, ...] = Field(description="In reading order.")
    sets: tuple[Group, ...]
    doubtful: tuple[Card, ...] = Field(description="The cards that may be misread.")
    unread: tuple[tuple[tuple[float, float], ...], ...] = Field(
        description="The corners of each thing that looks like a card but was not read."
    )
    corners: dict[Card, tuple[tuple[float, float], ...]] = Field(
        description="Each card's four (x, y), as shares of the upright photo's width and height."
    )
    aspect: float = Field(description="The upright photo's width over its height.")


def solve(board: RealBoard) -> SetsFound:
    check_in_deck(board.cards, CLASSIC)
    return SetsFound(sets=tuple(sets_among(board.cards)))


def solve_photo(file: bytes) -> BoardInPhoto:
    # Imported here, so that the server never loads OpenCV or Pillow.
    import cv2

    from tercet.games.setgame.photos.picture import pixels_of
    from tercet.games.setgame.photos.reader import read_table

    cv2.setNumThreads(1)  # The other cores are for the games.
    photo = pixels_of(file)
    seen, unread = read_table(photo)
    cards = tuple(each.card for each in seen)
    return BoardInPhoto(
        cards=cards,
        sets=tuple(sets_among(cards)),
        doubtful=tuple(each.card for each in seen if each.doubtful),
        unread=tuple(unread),
        corners={each.card: each.corners for each in seen},
        aspect=photo.shape[1] / photo.shape[0],
    )


TOOLS = {"solve": Tool(RealBoard, SetsFound, solve)}
PHOTO_TOOL = PhotoTool(BoardInPhoto, solve_photo)
