"""A club's house words."""

from collections.abc import Callable
from functools import partial

from fastapi import APIRouter
from pydantic import Field

from tercet.clubs import house_words
from tercet.clubs.changing import change
from tercet.clubs.house_words import with_status
from tercet.games.engine.model import Input, Model
from tercet.games.engine.offers.house_words import MOST_HOUSE_WORDS, HouseWords, WordsRead
from tercet.games.registry.setup import house_words_of
from tercet.server.context import TheHall, refuse_at_school
from tercet.server.routes.clubs.viewer import PREFIX, TheViewer, Viewer
from tercet.store.queries.clubs import words
from tercet.store.queries.clubs.words import HouseWord, WordStatus
from tercet.tables.errors import NotFound

PASTED_CHARACTERS = 10_000

router = APIRouter(prefix=PREFIX)


class PastedWords(Input):
    text: str = Field(max_length=PASTED_CHARACTERS)
    banned: bool = False


class ClubWords(Model):
    allowed: tuple[str, ...]
    banned: tuple[str, ...]
    hidden: int = Field(description="At a school, how many banned words someone else typed.")
    lately: tuple[str, ...] = Field(description="Allowed at its tables, and not kept. For leaders.")
    limit: int = Field(description="Of each of `allowed` and `banned`.")


class WordsAdded(ClubWords):
    read: WordsRead


@router.get("/{code}/words/{game}")
async def club_words(game: str, viewer: TheViewer) -> ClubWords:
    viewer.require_member()
    _offered(game)
    listed = await viewer.hall.store.read(words.of_club, viewer.club.code, game)
    shown = [each for each in listed if _may_see(viewer, each)]
    banned = with_status(shown, "banned")
    return ClubWords(
        allowed=tuple(with_status(shown, "allowed")),
        banned=tuple(banned),
        hidden=len(with_status(listed, "banned")) - len(banned),
        lately=tuple(with_status(shown, "agreed")) if viewer.leads else (),
        limit=MOST_HOUSE_WORDS,
    )


@router.post("/{code}/words/{game}")
async def add_words(game: str, body: PastedWords, viewer: TheViewer, hall: TheHall) -> WordsAdded:
    """Allows or bans each word in the text. `read` says what was skipped, and why."""
    viewer.require_leader("change the house words")
    if not body.banned:
        refuse_at_school(hall, "allowed words")
    read = _offered(game).read_words(body.text)
    status: WordStatus = "banned" if body.banned else "allowed"
    new = [HouseWord(word, status, viewer.player.id, hall.clock()) for word in read.words]
    await change(hall, viewer.club.code, partial(house_words.add, game=game, new=new))
    return WordsAdded(**dict(await club_words(game, viewer)), read=read)


@router.delete("/{code}/words/{game}/{word}")
async def remove_word(game: str, word: str, viewer: TheViewer) -> ClubWords:
    return await _remove(viewer, game, lambda e: e.word == word.lower() and _may_see(viewer, e))


@router.delete("/{code}/hidden-words/{game}")
async def lift_hidden_bans(game: str, viewer: TheViewer) -> ClubWords:
    """At a school, a leader cannot see another's bans, but can lift them all."""
    return await _remove(viewer, game, lambda e: e.status == "banned" and not _may_see(viewer, e))


async def _remove(viewer: Viewer, game: str, chosen: Callable[[HouseWord], bool]) -> ClubWords:
    viewer.require_leader("change the house words")
    _offered(game)
    remove = partial(house_words.remove, game=game, chosen=chosen)
    await change(viewer.hall, viewer.club.code, remove)
    return await club_words(game, viewer)


def _may_see(viewer: Viewer, word: HouseWord) -> bool:
    own_ban = word.status == "banned" and word.typed_by == viewer.player.id
    return not viewer.hall.school or (own_ban and not viewer.big_screen)


def _offered(game: str) -> HouseWords:
    if (offered := house_words_of(game)) is None:
        raise NotFound("This game has no house words.", code="no_house_words")
    return offered
