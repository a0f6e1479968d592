"""A device's profile as a file. Opening one adds what is missing, and replaces nothing.

Its games are taken as facts, as stored ones are, so a file outlives a change to a rule or a word.
"""

import json
from contextlib import suppress
from hashlib import sha256
from typing import Any, Literal

from pydantic import Field, TypeAdapter
from sqlalchemy import Connection

from tercet.games.engine.errors import Malformed, Refusal, parse
from tercet.games.engine.model import Json, Model
from tercet.games.registry.offers import PRACTICE
from tercet.http.texts import Name
from tercet.people.players import Player
from tercet.records import jobs, practice
from tercet.records.carrying import leaving, storing
from tercet.records.carrying.format import VERSION, CarriedGame, Version
from tercet.records.outcomes import keep_records
from tercet.records.results import games_played
from tercet.records.rivals import climb_ladder
from tercet.records.schedule import Schedule, merged
from tercet.refusals import TooLarge
from tercet.tables.actions.opening import with_fresh_codes
from tercet.tables.runtime.hall import Hall

KIND = "tercet-profile"
MOST_MEGABYTES = 100

# Events and positions are not judged, so a made-up one can fail in any of these ways.
_DAMAGE = (Refusal, ValueError, TypeError, LookupError, AssertionError, AttributeError)


class ProfileFile(Model):
    kind: Literal["tercet-profile"]
    version: Version
    name: Name
    games: dict[str, Any] = Field(description="By their codes on the device that saved them.")
    checksums: dict[str, str] = Field(description="Of each game, since nothing else judges it.")
    practice: Json = Field(description="Each game's schedule.")


class Opened(Model):
    added: int
    known: int
    damaged: int


_FILE, _GAME = TypeAdapter(ProfileFile), TypeAdapter(CarriedGame)


def saved(connection: Connection, player: Player) -> ProfileFile:
    codes = leaving.worth_carrying(connection, player.id)
    games = {code: leaving.packed(connection, player.id, code) for code in codes}
    return ProfileFile(
        kind="tercet-profile",
        version=VERSION,
        name=player.name,
        games=games,
        checksums={
            code: _checksum(_loaded(game.model_dump_json())) for code, game in games.items()
        },
        practice=practice.schedules_of(connection, player.id),
    )


async def open_file(hall: Hall, player: Player, content: bytes) -> Opened:
    file = read(content)
    played = await hall.store.read(games_played, player.id)
    if not (played or hall.school):
        await hall.rename(player := Player(player.id, file.name))
    codes_here, added = {}, 0
    for code, game in _oldest_first(file):
        if arrived := await _add(hall, player, game):
            codes_here[code] = arrived.code
            added += arrived.new
    for name in PRACTICE.keys() & file.practice.keys():
        if schedule := _schedule(name, file.practice[name], codes_here):
            await hall.store.write(_merge_practice, player.id, name, schedule)
    found = len(codes_here)
    return Opened(added=added, known=found - added, damaged=len(file.games) - found)


def read(content: bytes) -> ProfileFile:
    if len(content) > MOST_MEGABYTES * 1024 * 1024:
        raise TooLarge(f"That file is too large: the limit is {MOST_MEGABYTES} MB.")
    try:
        given = _loaded(content)
    except (ValueError, RecursionError) as error:
        detail = f"That file is not a profile, or is damaged: {error}."
        raise Malformed(detail, code="not_a_profile") from None
    if not isinstance(given, dict) or given.get("kind") != KIND:
        raise Malformed("That file is not a profile that a device saved.", code="not_a_profile")
    try:
        return parse(_FILE, given)
    except Malformed as fault:
        if fault.code == "later_format":
            raise
        raise Malformed(f"That profile is damaged. {fault}", code="not_a_profile") from None


def _loaded(text: str | bytes) -> Any:
    """A tool that tidies JSON may write 1.0 as 1, or the reverse."""
    return json.loads(text, parse_float=lambda n: int(f) if (f := float(n)).is_integer() else f)


def _checksum(game: object) -> str:
    return sha256(json.dumps(game, sort_keys=True).encode()).hexdigest()[:16]


def _oldest_first(file: ProfileFile) -> list[tuple[str, CarriedGame]]:
    """The order decides a day's first attempt, and the way up the ladder."""
    whole = []
    for code, game in file.games.items():
        if _checksum(game) == file.checksums.get(code):
            with suppress(Malformed):
                whole.append((code, parse(_GAME, game)))
    return sorted(whole, key=lambda each: each[1].created_at)


async def _add(hall: Hall, player: Player, game: CarriedGame) -> storing.Arrived | None:
    """None if it is damaged."""
    if code := await hall.store.read(storing.code_of, player.id, game.seed, game.created_at):
        return storing.Arrived(code=code, new=False)

    async def store() -> storing.Arrived | None:
        try:
            commit = storing.as_a_commit(game, player, [keep_records, climb_ladder], offline=False)
        except _DAMAGE:
            return None
        return await hall.store.write(storing.store_once, commit)

    return await with_fresh_codes(store)


def _schedule(game: str, given: object, codes_here: dict[str, str]) -> Schedule | None:
    """None if it is damaged. The exercises are then found again in the games."""
    try:
        schedule = Schedule.model_validate(given)
        jobs.questions(game, [each.position for each in schedule.exercises], "0")
    except _DAMAGE:
        return None
    read_here = tuple(codes_here[code] for code in schedule.games_read if code in codes_here)
    return schedule.model_copy(update={"games_read": read_here})


def _merge_practice(connection: Connection, player_id: str, game: str, other: Schedule) -> None:
    own = Schedule(**practice.hold(connection, player_id, game))
    practice.replace(connection, player_id, game, merged(own, other))
