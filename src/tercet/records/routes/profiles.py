"""A player's own games, records and practice."""

from typing import Annotated

from fastapi import APIRouter, Depends, Query, Response

from tercet.games.engine.model import Input, Json, Time
from tercet.games.registry.offers import GRADED, PRACTICE
from tercet.http.texts import PlayerId
from tercet.people import belongings
from tercet.people.routes.callers import Caller, OwnDevice, refuse_at_school
from tercet.records import grades, profiles, public_profiles
from tercet.records.grades import GradedGame
from tercet.records.practice import PracticeOutcome, PracticeRound, PracticeStanding, PracticeTry
from tercet.records.profiles import Comparison, PastGame, Profile
from tercet.records.public_profiles import PublicProfile
from tercet.refusals import PRINTABLE, NotFound
from tercet.services import BELONGINGS, TheHall, TheServices
from tercet.tables.actions.opening import clean_code

GAMES_A_PAGE = 20

router = APIRouter()

Text = Annotated[str, Query(max_length=200, pattern=PRINTABLE)]


@router.get("/api/me/profile")
async def profile(player: Caller, hall: TheHall) -> Profile:
    return await hall.store.read(profiles.of_player, player, GAMES_A_PAGE)


class Shown(Input):
    shown: bool


@router.get("/api/me/public-profile")
async def own_public_profile(player: Caller, hall: TheHall) -> Shown:
    return Shown(shown=await hall.store.read(public_profiles.is_shown, player.id))


@router.put("/api/me/public-profile")
async def show_or_hide(body: Shown, player: Caller, hall: TheHall) -> Shown:
    refuse_at_school(hall, "public profiles")
    await hall.store.write(public_profiles.set_shown, player.id, body.shown)
    return body


@router.get("/api/players/{player}")
async def public_profile(player: PlayerId, viewer: Caller, hall: TheHall) -> PublicProfile:
    refuse_at_school(hall, "public profiles")
    return await hall.store.read(public_profiles.seen_by, viewer.id, player)


@router.get("/api/me/download")
async def download(device: OwnDevice, app: TheServices, response: Response) -> Json:
    """Everything in the profile, and no key, token, seed or hidden card."""
    response.headers["Content-Disposition"] = 'attachment; filename="tercet-profile.json"'
    await app.devices.save_sightings(device.player.id)
    return await app.store.read(belongings.export, device, app.clock(), BELONGINGS)


@router.get("/api/me/games")
async def earlier_games(player: Caller, hall: TheHall, before: Time) -> list[PastGame]:
    return await hall.store.read(profiles.past_games, player.id, GAMES_A_PAGE, before)


@router.get("/api/me/games/{code}")
async def compare_game(code: str, player: Caller, hall: TheHall) -> Comparison:
    if found := await hall.store.read(profiles.comparison, player.id, clean_code(code)):
        return found
    raise NotFound("You have finished no game with that code.")


@router.get("/api/me/progress")
async def progress(game: Text, category: Text, player: Caller, hall: TheHall) -> list[float]:
    """`category` is a `category_key`."""
    return await hall.store.read(profiles.progress, player.id, game, category)


async def _graded_game(game: str) -> str:
    if game not in GRADED:
        raise NotFound("That game has no grades.")
    return game


TheGradedGame = Annotated[str, Depends(_graded_game)]


@router.get("/api/me/grades/{game}")
async def latest_grades(player: Caller, game: TheGradedGame, hall: TheHall) -> list[GradedGame]:
    """The latest games against others that were played to the end, oldest first."""
    return await hall.store.read(grades.latest, player.id, game)


@router.post("/api/me/grades/{game}")
async def grade_one_more(player: Caller, game: TheGradedGame, app: TheServices) -> list[GradedGame]:
    """The same, after the newest of them that has no grade has been reviewed."""
    return await app.reviews.grade_one_more(player.id, game)


async def _game(game: str) -> str:
    if game not in PRACTICE:
        raise NotFound("There is no practice for that game.")
    return game


TheGame = Annotated[str, Depends(_game)]


@router.get("/api/me/practice/{game}")
async def practice_standing(player: Caller, game: TheGame, app: TheServices) -> PracticeStanding:
    return await app.schedules.standing(player.id, game, app.clock())


@router.get("/api/me/practice/{game}/round")
async def practice_round(player: Caller, game: TheGame, app: TheServices) -> PracticeRound:
    """What is due, disguised afresh each time. Whatever is left unanswered stays due."""
    return await app.schedules.round(player.id, game, app.clock())


@router.post("/api/me/practice/{game}/tries")
async def practice_try(
    player: Caller, game: TheGame, tried: PracticeTry, app: TheServices
) -> PracticeOutcome:
    """A wrong answer is refused, and changes nothing."""
    return await app.schedules.judge(player.id, game, tried, app.clock())
