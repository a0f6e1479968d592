"""A club itself: making it, its settings, its open tables and its lists for the dailies."""

from collections.abc import Callable
from functools import partial
from typing import Any

from fastapi import APIRouter, Request, Response
from pydantic import Field

from tercet.clubs import founding, house_words, lists, saved
from tercet.clubs.attendance import HERE_SECONDS
from tercet.clubs.house_words import HouseWord, WordStatus
from tercet.clubs.membership import MOST_MEMBERS
from tercet.clubs.model import Seating
from tercet.clubs.names import shown_name
from tercet.clubs.playing import directing
from tercet.clubs.routes.viewer import TheViewer
from tercet.clubs.saved import change
from tercet.clubs.shapes import ClubInfo, ClubSummary, ClubWords
from tercet.clubs.shown import shown_afresh, shown_club
from tercet.clubs.viewers import Viewer
from tercet.games.engine.model import Input, Json
from tercet.games.engine.offers.options import Day, WordsRead
from tercet.games.registry.setup import renewed
from tercet.http.texts import Title
from tercet.people.routes.callers import Caller, refuse_at_school
from tercet.people.routes.invitations import Invitation, invitation_to
from tercet.records.dailies import Leader
from tercet.services import TheHall, services_of
from tercet.tables.routes.context import TableMaker, shown
from tercet.tables.routes.tables import Rules
from tercet.tables.runtime.hall import Hall, OpeningId, open_once
from tercet.tables.state.shown import Table

router = APIRouter()

PASTED_CHARACTERS = 10_000


class RoundPlan(Rules):
    """The plan for the next round. A `seating` or `qualifiers` that is left out stays."""

    game: str
    table_size: int = Field(4, description="With 1, everyone gets the same deal.")
    seating: Seating = "random"
    qualifiers: int | None = Field(
        None, ge=2, le=MOST_MEMBERS, description="How many of the best a knockout takes, or all."
    )


class NewClub(RoundPlan):
    name: Title = ""
    by_approval: bool = False


class ClubSettings(Input):
    """What is left out stays as it is, and so do the house rules of a game that is."""

    name: Title = ""
    by_approval: bool = False
    tables_count: bool = True
    house_rules: dict[str, dict[str, Any]] = Field(default_factory=dict)


class NewClubTable(Rules):
    game: str
    id: OpeningId | None = None


@router.post("/api/classes")
async def create_club(
    body: NewClub, request: Request, founder: TableMaker, hall: TheHall
) -> ClubInfo:
    settings = _plan(hall, body) | {"name": body.name, "by_approval": body.by_approval}
    club = await founding.found(hall, founder, **settings)
    return await shown_club(Viewer(hall, services_of(request).attendance, club, founder))


@router.get("/api/classes")
async def own_clubs(player: Caller, hall: TheHall) -> list[ClubSummary]:
    return [
        ClubSummary(
            code=club.code,
            game=club.game,
            leading=club.leader,
            name=shown_name(club, player.id, school=hall.school),
            here=club.others_here,
            open_table_count=club.open_tables,
        )
        for club in await hall.store.read(saved.of_player, player.id, hall.clock() - HERE_SECONDS)
    ]


@router.get("/api/classes/{code}")
async def get_club(viewer: TheViewer) -> ClubInfo:
    return await shown_club(viewer)


@router.put("/api/classes/{code}")
async def plan_next_round(body: RoundPlan, viewer: TheViewer, hall: TheHall) -> ClubInfo:
    viewer.require_leader("choose the game")
    await hall.store.write(
        saved.update, viewer.club.code, used_at=hall.clock(), **_plan(hall, body)
    )
    return await shown_afresh(viewer)


@router.patch("/api/classes/{code}")
async def change_settings(body: ClubSettings, viewer: TheViewer, hall: TheHall) -> ClubInfo:
    viewer.require_leader("change the club")
    await founding.change_settings(
        hall, viewer.club.code, viewer.player, **body.model_dump(exclude_unset=True)
    )
    return await shown_afresh(viewer)


@router.delete("/api/classes/{code}", status_code=204)
async def delete_club(viewer: TheViewer, hall: TheHall) -> None:
    """With its roster, cards and standings. Its members keep their profiles and their games."""
    viewer.require_leader("delete the club")
    await directing.end_round(hall, viewer.club, viewer.player)
    await hall.store.write(saved.delete, viewer.club.code)


@router.get("/api/classes/{code}/invitation")
async def club_invitation(request: Request, viewer: TheViewer) -> Invitation:
    return await invitation_to(request, f"/c/{viewer.club.code}")


@router.post("/api/classes/{code}/tables", response_model=Table)
async def open_table(
    body: NewClubTable, viewer: TheViewer, player: TableMaker, hall: TheHall
) -> Response:
    """A table that the members see. Its options are the house rules, and then those given."""
    viewer.require_member()
    club = viewer.club
    chosen = renewed(body.game, club.house_rules.get(body.game, {})) | body.options
    founding.checked_options(hall, body.game, {k: v for k, v in chosen.items() if k != "seed"})
    options = await founding.table_options(hall, club, body.game, chosen)
    create = partial(hall.create, player, body.game, options)
    table = await open_once(
        hall, player, body.id, lambda k: create(access=k | {"organiser": club.code})
    )
    hall.hand_back(table)
    return shown(table, player)


@router.get("/api/classes/{code}/daily/{game}/{day}")
async def daily_list(game: str, day: Day, viewer: TheViewer) -> list[Leader]:
    """Every member who has a result that counts, ranked among themselves."""
    return await lists.daily(viewer, game, day)


def _plan(hall: Hall, body: RoundPlan) -> Json:
    options = founding.checked_options(hall, body.game, body.options, body.table_size)
    seating = body.model_dump(include={"seating", "qualifiers"}, exclude_unset=True)
    return {"game": body.game, "options": options, "table_size": body.table_size, **seating}


class PastedWords(Input):
    text: str = Field(max_length=PASTED_CHARACTERS)
    banned: bool = False


class WordsAdded(ClubWords):
    read: WordsRead


@router.get("/api/classes/{code}/words/{game}")
async def club_words(game: str, viewer: TheViewer) -> ClubWords:
    return await lists.words(viewer, game)


@router.post("/api/classes/{code}/words/{game}")
async def add_words(game: str, body: PastedWords, viewer: TheViewer, hall: TheHall) -> WordsAdded:
    """Allows or bans each word in the text. `read` says what was skipped, and why."""
    viewer.require_leader("change the house words")
    if not body.banned:
        refuse_at_school(hall, "allowed words")
    read = lists.words_offered(game).read_words(body.text)
    status: WordStatus = "banned" if body.banned else "allowed"
    new = [HouseWord(word, status, viewer.player.id, hall.clock()) for word in read.words]
    await change(hall, viewer.club.code, partial(house_words.add, game=game, new=new))
    return WordsAdded(**dict(await club_words(game, viewer)), read=read)


@router.delete("/api/classes/{code}/words/{game}/{word}")
async def remove_word(game: str, word: str, viewer: TheViewer) -> ClubWords:
    return await _remove(
        viewer, game, lambda e: e.word == word.lower() and lists.may_see(viewer, e)
    )


@router.delete("/api/classes/{code}/hidden-words/{game}")
async def lift_hidden_bans(game: str, viewer: TheViewer) -> ClubWords:
    """At a school, a leader cannot see another's bans, but can lift them all."""
    return await _remove(
        viewer, game, lambda e: e.status == "banned" and not lists.may_see(viewer, e)
    )


async def _remove(viewer: Viewer, game: str, chosen: Callable[[HouseWord], bool]) -> ClubWords:
    viewer.require_leader("change the house words")
    lists.words_offered(game)
    remove = partial(house_words.remove, game=game, chosen=chosen)
    await change(viewer.hall, viewer.club.code, remove)
    return await club_words(game, viewer)
