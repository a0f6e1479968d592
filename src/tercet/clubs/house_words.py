"""The words that a club allows and bans, and how they reach its tables."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass
from functools import partial
from typing import Literal

from sqlalchemy import Connection, select

from tercet.clubs import saved
from tercet.clubs.model import Club
from tercet.clubs.schema import club_words
from tercet.clubs.shapes import ClubWords, WordsAdded
from tercet.clubs.viewers import Viewer
from tercet.db.database import Write
from tercet.games.engine.errors import IllegalMove
from tercet.games.engine.model import Json, Time
from tercet.games.engine.offers.options import MOST_HOUSE_WORDS, HouseWords
from tercet.games.registry.setup import house_words_of
from tercet.refusals import NotFound
from tercet.tables.runtime.storage import has_ended
from tercet.tables.state.snapshot import Snapshot

WordStatus = Literal["allowed", "banned", "agreed"]

MOST_AGREED_WORDS = 50


@dataclass(frozen=True, slots=True)
class HouseWord:
    word: str
    status: WordStatus
    typed_by: str | None
    at: Time


def of_club(connection: Connection, code: str, game: str) -> list[HouseWord]:
    """In alphabetical order."""
    query = select(*club_words.c["word", "status", "typed_by", "at"])
    rows = connection.execute(query.filter_by(club=code, game=game))
    return sorted((HouseWord(*row) for row in rows), key=lambda each: each.word)


def _put(connection: Connection, code: str, game: str, words: Sequence[HouseWord]) -> None:
    if words:
        _delete(connection, code, game, [each.word for each in words])
        rows = [{"club": code, "game": game, **asdict(each)} for each in words]
        connection.execute(club_words.insert(), rows)


def _delete(connection: Connection, code: str, game: str, words: Sequence[str]) -> None:
    of_game = club_words.delete().filter_by(club=code, game=game)
    connection.execute(of_game.where(club_words.c.word.in_(words)))


def as_options(connection: Connection, code: str, game: str) -> Json:
    """The options that a table takes from its club, whatever its host has chosen."""
    if (offered := house_words_of(game)) is None:
        return {}
    listed = of_club(connection, code, game)
    allowing = offered.options_allowing(with_status(listed, "allowed"))
    return {**allowing, **offered.options_banning(with_status(listed, "banned"))}


def with_status(listed: Sequence[HouseWord], status: WordStatus) -> list[str]:
    return [each.word for each in listed if each.status == status]


async def shown(viewer: Viewer, game: str) -> ClubWords:
    viewer.require_member()
    _offered(game)
    listed = await viewer.hall.store.read(of_club, viewer.club.code, game)
    visible = [each for each in listed if _may_see(viewer, each)]
    banned = with_status(visible, "banned")
    return ClubWords(
        allowed=tuple(with_status(visible, "allowed")),
        banned=tuple(banned),
        hidden=len(with_status(listed, "banned")) - len(banned),
        lately=tuple(with_status(visible, "agreed")) if viewer.leads else (),
        limit=MOST_HOUSE_WORDS,
    )


async def add(viewer: Viewer, game: str, text: str, banned: bool) -> WordsAdded:
    """A word that is in the other list moves."""
    read = _offered(game).read_words(text)
    status: WordStatus = "banned" if banned else "allowed"
    new = [HouseWord(word, status, viewer.player.id, viewer.hall.clock()) for word in read.words]

    def write(connection: Connection, club: Club) -> None:
        _put(connection, club.code, game, new)
        count = len(with_status(of_club(connection, club.code, game), status))
        if count > MOST_HOUSE_WORDS:
            raise IllegalMove(
                f"A club can allow {MOST_HOUSE_WORDS} words and ban as many. "
                f"That would make {count}.",
                code="too_many_house_words",
                limit=MOST_HOUSE_WORDS,
                count=count,
            )

    await viewer.change(write)
    return WordsAdded(**dict(await shown(viewer, game)), read=read)


async def remove(viewer: Viewer, game: str, word: str | None) -> ClubWords:
    """With no word, it lifts every ban that this leader may not see."""

    def is_chosen(each: HouseWord) -> bool:
        if _may_see(viewer, each):
            return each.word == word
        return word is None and each.status == "banned"

    def write(connection: Connection, club: Club) -> None:
        listed = of_club(connection, club.code, game)
        _delete(connection, club.code, game, [each.word for each in listed if is_chosen(each)])

    _offered(game)
    await viewer.change(write)
    return await shown(viewer, game)


def _may_see(viewer: Viewer, word: HouseWord) -> bool:
    own_ban = word.status == "banned" and viewer.typist_id and word.typed_by == viewer.typist_id
    return not viewer.hall.school or bool(own_ban)


def _offered(game: str) -> HouseWords:
    if (offered := house_words_of(game)) is None:
        raise NotFound("This game has no house words.", code="no_house_words")
    return offered


def note_agreed_words(before: Snapshot, after: Snapshot, now: Time) -> Write | None:
    """Lists the words that one of the club's tables allowed, for a leader to keep."""
    record = after.record
    if record.organiser is None or not has_ended(before, after):
        return None
    offered = after.setup.offers.house_words
    if offered is None or not (agreed := offered.words_agreed(after.state)):
        return None
    return partial(_note, code=record.organiser, game=record.game, agreed=agreed, now=now)


def _note(connection: Connection, code: str, game: str, agreed: Sequence[str], now: Time) -> None:
    saved.update(connection, code)  # This takes the row's lock.
    if saved.find(connection, code) is None:
        return
    listed = of_club(connection, code, game)
    known = {each.word for each in listed}
    new = [HouseWord(word, "agreed", None, now) for word in agreed if word not in known]
    _put(connection, code, game, new)
    newest_first = sorted([*listed, *new], key=lambda each: -each.at)
    _delete(connection, code, game, with_status(newest_first, "agreed")[MOST_AGREED_WORDS:])
