"""Challenging someone whom you have played. No table exists until they accept."""

import secrets
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial

from pydantic import Field
from sqlalchemy import Connection

from tercet.days import rivals
from tercet.days.home import LISTED_IN_A_GROUP
from tercet.days.news import tell_home
from tercet.days.notices import occasions
from tercet.days.rivals import GameChallenge, Pace
from tercet.db.database import Write
from tercet.db.errors import Conflict
from tercet.games.engine.errors import IllegalMove, Malformed, Unavailable
from tercet.games.engine.model import Json, Model, Time
from tercet.games.registry.setup import set_up
from tercet.people import players
from tercet.people.players import Player
from tercet.refusals import NotFound, NotYours
from tercet.tables import saved
from tercet.tables.actions import seating
from tercet.tables.actions.opening import new_table, with_fresh_codes
from tercet.tables.commits import Commit
from tercet.tables.runtime.hall import Hall
from tercet.tables.state.draft import Draft
from tercet.tables.state.record import SeatRecord, TableRecord
from tercet.tables.state.snapshot import Snapshot

OPEN_SECONDS: dict[Pace, int] = {"live": 3600, "days": 7 * 24 * 3600}


async def challenge(
    hall: Hall, player: Player, rival_id: str, game: str, pace: Pace
) -> GameChallenge:
    """Asking twice makes one challenge. If the rival has made the same one, this accepts it."""
    _options(game, pace)
    now = hall.clock()
    wish = _wish(player, rival_id, game, pace, now)

    def offer(connection: Connection) -> None:
        _check_may_challenge(connection, player.id, rival_id)
        _offer(connection, player, wish, now)

    if (standing := await hall.store.read(rivals.open_twin, wish, now)) is None:
        await hall.store.write(offer)
        standing = await hall.store.read(rivals.twin, wish)
    if standing is None:
        raise _gone()
    return await accept(hall, player, standing.id) if standing.rival_id == player.id else standing


async def accept(hall: Hall, player: Player, id: str) -> GameChallenge:
    """Seats both. A game over days is dealt at once, and a live one waits for its host."""
    found = await _made_to(hall, player, id)
    if found.rematch and found.code is None:
        if found.answer or found.expires_at <= hall.clock():
            raise _gone()
        table = await hall.open(found.rematch)
        await table.act(_sit_at_rematch, player)
        hall.hand_back(table)
        return await _made_to(hall, player, id)
    if found.code is None:
        try:
            await with_fresh_codes(partial(_open_table, hall, found, player))
        except Conflict:  # Another tap has just opened it.
            if await hall.store.read(saved.opened_with, _opening_key(found)) is None:
                raise
        found = await _made_to(hall, player, id)
    if found.code and found.pace == "days":
        with suppress(Unavailable):  # Another process has the table, and deals.
            table = await hall.open(found.code)
            await table.visit(player)
            hall.hand_back(table)
    return found


async def decline(hall: Hall, player: Player, id: str) -> None:
    found = await _made_to(hall, player, id)
    if found.code:
        raise IllegalMove("You have accepted that challenge already.", code="challenge_accepted")
    await hall.store.write(_close, rivals.decline, found)


async def withdraw(hall: Hall, player: Player, id: str) -> None:
    """Also clears an answered challenge from the home page. A game that was accepted goes on."""
    found = await hall.store.read(rivals.find, id)
    if found and found.challenger_id == player.id:
        await hall.store.write(_close, rivals.delete, found)


async def set_refused(hall: Hall, player: Player, whom: str, refused: bool) -> None:
    """`whom` is a player's id, or `EVERYONE`. Their open challenges are declined."""
    known = whom == rivals.EVERYONE or await hall.store.read(rivals.have_played, player.id, whom)
    if refused and not known:
        raise _not_played()
    standing = await hall.store.read(rivals.open_to, player.id, hall.clock())
    declined = [
        each for each in standing if refused and whom in (rivals.EVERYONE, each.challenger_id)
    ]

    def write(connection: Connection) -> None:
        rivals.set_refused(connection, player.id, whom, refused)
        for each in declined:
            rivals.decline(connection, each.id)
        tell_home(connection, *{player.id, *(each.challenger_id for each in declined)})

    await hall.store.write(write)


def challenge_to_rematch(before: Snapshot, after: Snapshot, now: Time) -> Write | None:
    """A `FollowUp`. Over days, a rematch challenges the players who did not ask for it."""
    code = after.record.rematch
    if after.setup.live or code is None or before.record.rematch:
        return None
    return partial(_challenge_the_others, code=code, now=now)


def _challenge_the_others(connection: Connection, code: str, now: Time) -> None:
    (table,) = saved.find_all(connection, [code])
    (asker,) = players.named(connection, table.people[:1] or [table.host_id])
    for rival_id in set(table.last_game.people if table.last_game else ()) - set(table.people):
        if rivals.takes_challenges(connection, rival_id, asker.id):
            wish = _wish(asker, rival_id, table.game, "days", now, rematch=code)
            _offer(connection, asker, wish, now)


def settle_rematch_challenges(before: Snapshot, after: Snapshot, now: Time) -> Write | None:
    """A `FollowUp`. Sitting down accepts one, and the rest lapse with the deal or their sender."""
    was, table = before.record, after.record
    if after.setup.live or not table.last_game or was.status != "waiting":
        return None
    changed = (was.people, was.status) != (table.people, table.status)
    return partial(_settle_rematch, table=table, now=now) if changed else None


def _settle_rematch(connection: Connection, table: TableRecord, now: Time) -> None:
    for each in rivals.to_rematch(connection, table.code):
        if each.rival_id in table.people:
            rivals.accept(connection, each.id, table.code, now)
            tell_home(connection, each.challenger_id, each.rival_id)
        elif table.status != "waiting" or each.challenger_id not in table.members:
            _close(connection, rivals.delete, each)


def _sit_at_rematch(draft: Draft, player: Player) -> None:
    if draft.record.status != "waiting" and player.id not in draft.record.people:
        raise _gone()
    seating.sit(draft, player)


def _wish(
    player: Player, rival_id: str, game: str, pace: Pace, now: Time, rematch: str | None = None
) -> GameChallenge:
    return GameChallenge(
        id=secrets.token_hex(8),
        challenger_id=player.id,
        rival_id=rival_id,
        game=game,
        pace=pace,
        expires_at=now + OPEN_SECONDS[pace],
        rematch=rematch,
    )


def _offer(connection: Connection, player: Player, wish: GameChallenge, now: Time) -> None:
    if rivals.add_unless_open(connection, wish, now):
        occasions.challenged(wish.rival_id, player.name, wish.id, wish.game, now)(connection)
    tell_home(connection, player.id)
    tell_home(connection, wish.rival_id, why="challenged", game=wish.game)


async def _open_table(hall: Hall, found: GameChallenge, rival: Player) -> None:
    now = hall.clock()
    (host,) = await hall.store.read(players.named, [found.challenger_id])
    options = _options(found.game, found.pace)
    record = new_table(host, found.game, options, now, True, {"opening_key": _opening_key(found)})
    record = replace(record, seats=(*record.seats, SeatRecord(rival.name, rival.id)))
    if found.pace == "days":  # With a wake-up, it is dealt even if the server stops just now.
        record = replace(record, starts_at=now, wake_at=now)

    def settle(connection: Connection) -> None:
        if not rivals.accept(connection, found.id, record.code, now):
            raise _gone()
        tell_home(connection, host.id, why="accepted", game=found.game, code=record.code)

    await hall.store.commit(Commit(created=record, follow_ups=(settle,)))


def _options(game: str, pace: Pace) -> Json:
    offered = set_up(game, {}).offers.days_options
    if pace == "live":
        return {}
    if offered is None:
        raise Malformed("That game cannot be played over days.", code="not_over_days")
    return dict(offered.days_options())


def _check_may_challenge(connection: Connection, player_id: str, rival_id: str) -> None:
    if not rivals.have_played(connection, player_id, rival_id):
        raise _not_played()
    if not rivals.takes_challenges(connection, rival_id, player_id):
        raise NotYours("That player is not taking challenges.", code="challenges_refused")


async def _made_to(hall: Hall, player: Player, id: str) -> GameChallenge:
    found = await hall.store.read(rivals.find, id)
    if found is None or found.rival_id != player.id:
        raise _gone()
    return found


def _close(
    connection: Connection, how: Callable[[Connection, str], None], found: GameChallenge
) -> None:
    how(connection, found.id)
    tell_home(connection, found.challenger_id, found.rival_id)


def _opening_key(found: GameChallenge) -> str:
    return f"challenge/{found.id}"


def _gone() -> NotFound:
    return NotFound("That challenge is no longer open.", code="challenge_gone")


def _not_played() -> NotYours:
    detail = "That is only for someone who has finished a game with you, and is still here."
    return NotYours(detail, code="not_played")


class Challenges(Model):
    received: tuple[GameChallenge, ...] = ()
    sent: tuple[GameChallenge, ...] = Field(default=(), description="With any answers.")
    rivals: tuple[str, ...] = Field(default=(), description="Ids, with the latest first.")
    refused: tuple[str, ...] = Field(default=(), description="Players' ids, or `everyone`.")
    names: dict[str, str] = Field(default_factory=dict, description="For all these ids.")


def of_player(connection: Connection, player_id: str, now: Time) -> Challenges:
    received = rivals.open_to(connection, player_id, now)[:LISTED_IN_A_GROUP]
    sent = rivals.made_by(connection, player_id, now)
    played, refused = rivals.recent(connection, player_id), rivals.refused_by(connection, player_id)
    ids = {*played, *refused, *(c.challenger_id for c in received), *(c.rival_id for c in sent)}
    return Challenges(
        received=tuple(received),
        sent=tuple(sent),
        rivals=tuple(played),
        refused=tuple(refused),
        names={each.id: each.name for each in players.named(connection, ids)},
    )
