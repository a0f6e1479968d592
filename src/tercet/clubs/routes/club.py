"""A club itself: its settings, open tables, daily lists and house words."""

from typing import Any

from fastapi import APIRouter, Request, Response
from pydantic import Field

from tercet.clubs import founding, house_words, lists
from tercet.clubs.membership import MOST_MEMBERS
from tercet.clubs.misses import ClubMisses
from tercet.clubs.model import Seating
from tercet.clubs.playing import directing
from tercet.clubs.routes.viewer import TheLeader, TheViewer
from tercet.clubs.shapes import ClubInfo, ClubSummary, ClubWords, WordsAdded
from tercet.clubs.shown import shown_afresh, shown_club
from tercet.clubs.viewers import Viewer
from tercet.games.engine.model import Input, Json
from tercet.games.engine.offers.options import Day
from tercet.http.texts import Title
from tercet.languages.offered import LanguageCode
from tercet.people.routes.callers import Caller, refuse_at_school
from tercet.people.routes.invitations import Invitation, invitation_to
from tercet.records.dailies import Leader
from tercet.services import TheHall, services_of
from tercet.tables.routes.context import TableMaker, shown
from tercet.tables.routes.tables import Rules
from tercet.tables.runtime.hall import Hall, OpeningId
from tercet.tables.state.shown import Table

router = APIRouter()

PASTED_CHARACTERS = 10_000


class RoundPlan(Rules):
    """The plan for the next round. A `seating`, `qualifiers` or `real_cards` left out stays."""

    game: str
    table_size: int = Field(4, description="With 1, everyone gets the same deal.")
    seating: Seating = "random"
    qualifiers: int | None = Field(
        None, ge=2, le=MOST_MEMBERS, description="How many of the best a knockout takes, or all."
    )
    real_cards: bool = Field(False, description="How the page will start it.")


class NewClub(RoundPlan):
    name: Title = ""
    by_approval: bool = False


class ClubSettings(Input):
    """Changes only the fields given. House rules are replaced one game at a time."""

    name: Title = ""
    by_approval: bool = False
    tables_count: bool = True
    language: LanguageCode | None = None
    house_rules: dict[str, dict[str, Any]] = Field(default_factory=dict)


class NewClubTable(Rules):
    game: str
    id: OpeningId | None = None


@router.post("/api/classes")
async def create_club(
    body: NewClub, request: Request, founder: TableMaker, hall: TheHall
) -> ClubInfo:
    settings = _plan(hall, body, {}) | {"name": body.name, "by_approval": body.by_approval}
    club = await founding.found(hall, founder, **settings)
    return await shown_club(Viewer(hall, services_of(request).attendance, club, founder))


@router.get("/api/classes")
async def own_clubs(player: Caller, hall: TheHall) -> list[ClubSummary]:
    return await lists.clubs_of(hall, player)


@router.get("/api/classes/{code}")
async def get_club(viewer: TheViewer) -> ClubInfo:
    return await shown_club(viewer)


@router.put("/api/classes/{code}")
async def plan_next_round(body: RoundPlan, viewer: TheLeader) -> ClubInfo:
    await founding.change_settings(viewer, _plan(viewer.hall, body, viewer.club.house_rules))
    return await shown_afresh(viewer)


@router.patch("/api/classes/{code}")
async def change_settings(body: ClubSettings, viewer: TheLeader) -> ClubInfo:
    await founding.change_settings(viewer, body.model_dump(exclude_unset=True))
    return await shown_afresh(viewer)


@router.delete("/api/classes/{code}", status_code=204)
async def delete_club(viewer: TheLeader) -> None:
    """With its roster, cards and standings. Its members keep their profiles and their games."""
    await directing.delete_club(viewer)


@router.get("/api/classes/{code}/invitation")
async def club_invitation(request: Request, viewer: TheViewer) -> Invitation:
    return await invitation_to(request, f"/c/{viewer.club.code}")


@router.post("/api/classes/{code}/tables", response_model=Table)
async def open_table(body: NewClubTable, viewer: TheViewer, player: TableMaker) -> Response:
    """A table that the members see. Its options are the house rules, and then those given."""
    return shown(await founding.open_table(viewer, body.game, body.options, body.id), player)


@router.get("/api/classes/{code}/daily/{game}/{day}")
async def daily_list(game: str, day: Day, viewer: TheViewer) -> list[Leader]:
    """Every member who has a result that counts, ranked among themselves."""
    return await lists.daily(viewer, game, day)


@router.get("/api/classes/{code}/misses/{game}")
async def members_misses(game: str, request: Request, viewer: TheLeader) -> ClubMisses:
    """What the members overlook and get wrong, in this club's games."""
    return await services_of(request).misses.of(viewer, game)


def _plan(hall: Hall, body: RoundPlan, house_rules: dict[str, Json]) -> Json:
    rules = house_rules.get(body.game, {})
    options = founding.round_options(hall, body.game, body.table_size, body.options, rules)
    seating = body.model_dump(include={"seating", "qualifiers", "real_cards"}, exclude_unset=True)
    return {"game": body.game, "options": options, "table_size": body.table_size, **seating}


class PastedWords(Input):
    text: str = Field(max_length=PASTED_CHARACTERS)
    banned: bool = False


@router.get("/api/classes/{code}/words/{game}")
async def club_words(game: str, viewer: TheViewer) -> ClubWords:
    return await house_words.shown(viewer, game)


@router.post("/api/classes/{code}/words/{game}")
async def add_words(game: str, body: PastedWords, viewer: TheLeader, hall: TheHall) -> WordsAdded:
    """Allows or bans each word in the text. `read` says what was skipped, and why."""
    if not body.banned:
        refuse_at_school(hall, "allowed words")
    return await house_words.add(viewer, game, body.text, body.banned)


@router.delete("/api/classes/{code}/words/{game}/{word}")
async def remove_word(game: str, word: str, viewer: TheLeader) -> ClubWords:
    return await house_words.remove(viewer, game, word.lower())


@router.delete("/api/classes/{code}/hidden-words/{game}")
async def lift_hidden_bans(game: str, viewer: TheLeader) -> ClubWords:
    """At a school, a leader cannot see another's bans, but can lift them all."""
    return await house_words.remove(viewer, game, None)
