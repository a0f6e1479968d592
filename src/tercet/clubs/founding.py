"""Making a club, its settings, and what it decides for its tables."""

from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial

from sqlalchemy import Connection, select

from tercet.clubs import house_words, membership, model, roster, saved
from tercet.clubs.model import ON_THE_ROSTER, Club, Member
from tercet.clubs.schema import club_members, clubs
from tercet.clubs.viewers import Viewer
from tercet.games.engine.errors import Malformed
from tercet.games.engine.model import Json
from tercet.games.registry.setup import renewed, set_up, stored
from tercet.people.players import Player
from tercet.tables.actions.opening import new_code, with_fresh_codes
from tercet.tables.runtime.hall import Hall, open_once
from tercet.tables.runtime.table import LiveTable
from tercet.tables.state.policy import Guest, Policy

CODE_PREFIX = "Z"
"""No table's code has this letter, so one field takes both kinds."""


async def found(hall: Hall, founder: Player, **settings: object) -> Club:
    """Stores the club under a new code. Its founder leads it, and plays only if they choose to."""
    now, fields = hall.clock(), Json(settings)
    leader = Member(founder.id, founder.name, "benched", leader=True)
    club = Club("", now, used_at=now, named_by=founder.id, members={founder.id: leader}, **fields)

    async def store_club() -> Club:
        coded = replace(club, code=CODE_PREFIX + new_code()[1:])
        await hall.store.write(saved.add, coded)
        return coded

    return await with_fresh_codes(store_club)


async def change_settings(viewer: Viewer, given: Json) -> None:
    """Changes only the fields given. House rules are replaced one game at a time."""
    fields = dict(given)
    chosen, by_approval = fields.pop("house_rules", {}), fields.pop("by_approval", None)
    rules = {game: checked_options(viewer.hall, game, each) for game, each in chosen.items()}

    def write(connection: Connection, club: Club) -> None:
        name = model.renamed(club, fields["name"], viewer.player.id) if "name" in fields else {}
        plan = {"options": _replanned(viewer.hall, club, rules)} if club.game in rules else {}
        changed = plan | fields | name
        saved.update(connection, club.code, house_rules=club.house_rules | rules, **changed)
        if by_approval is not None:
            membership.set_approval(connection, club, needed=by_approval)

    await viewer.change(write)


def _replanned(hall: Hall, club: Club, house_rules: dict[str, Json]) -> Json:
    """The next round's options, with each house rule that has just been changed."""
    game = club.game
    before = stored(game, club.house_rules.get(game, {})).options.model_dump(mode="json")
    changed = {name: value for name, value in house_rules[game].items() if value != before[name]}
    return _with_rules(hall, game, club.table_size, renewed(game, club.options), changed)


def round_options(hall: Hall, game: str, size: int, given: Json, house_rules: Json) -> Json:
    """Those given, and then the house rules. Every default is filled in."""
    others = {
        name: value for name, value in renewed(game, house_rules).items() if name not in given
    }
    return _with_rules(hall, game, size, checked_options(hall, game, given, size), others)


def _with_rules(hall: Hall, game: str, size: int, options: Json, rules: Json) -> Json:
    """Leaves out any rule that does not go with the options, as most do not with a puzzle."""
    with suppress(Malformed):
        return checked_options(hall, game, options | rules, size)
    for name, value in rules.items():
        with suppress(Malformed):
            options = checked_options(hall, game, options | {name: value}, size)
    return options


async def open_table(viewer: Viewer, game: str, given: Json, id: str | None) -> LiveTable:
    viewer.require_member()
    hall, club, host = viewer.hall, viewer.club, viewer.player
    chosen = renewed(game, club.house_rules.get(game, {})) | given
    checked_options(hall, game, {name: value for name, value in chosen.items() if name != "seed"})
    create = partial(hall.create, host, game, await table_options(hall, club, game, chosen))
    table = await open_once(hall, host, id, lambda k: create(access=k | {"organiser": club.code}))
    hall.hand_back(table)
    return table


def checked_options(hall: Hall, game: str, options: Json, table_size: int | None = None) -> Json:
    """With every default filled in. Without a size, they are for an open table."""
    setup = set_up(game, hall.permitted(game, options))
    if setup.day:
        raise Malformed(
            "A daily puzzle is one person's, so a club cannot play it.", code="daily_in_club"
        )
    if table_size is not None and table_size not in setup.seat_counts:
        raise Malformed(
            f"These rules are for tables of {setup.seat_counts_in_words}, not of {table_size}.",
            code="wrong_table_size",
            least=setup.seat_counts[0],
            most=setup.seat_counts[-1],
        )
    return setup.options.model_dump(mode="json")


async def table_options(hall: Hall, club: Club, game: str, options: Json) -> Json:
    """What any table of the club is made with, whether a round's or an open one."""
    # The options may have been chosen before the server became a school's.
    words = await hall.store.read(house_words.as_options, club.code, game)
    return hall.permitted(game, renewed(game, options) | words)


@dataclass(frozen=True, slots=True)
class ClubsAsOrganisers:
    school: bool = False

    def policy(self, connection: Connection, code: str) -> Policy:
        """A deleted club has no members, so each of its tables is left to those who sat there."""
        if connection.scalar(select(clubs.c.by_approval).filter_by(code=code)) is False:
            return Policy()
        known = select(*club_members.c["player_id", "status", "name"]).filter_by(club=code)
        rows = connection.execute(known).all()
        return Policy(
            viewers=frozenset(id for id, status, _ in rows if status in ON_THE_ROSTER),
            shut_out=frozenset(id for id, status, _ in rows if status not in ON_THE_ROSTER),
            names={} if self.school else {id: name for id, _, name in rows if name},
        )

    def options(self, connection: Connection, code: str, game: str) -> Json:
        return house_words.as_options(connection, code, game)

    def guests(self, connection: Connection, code: str, person: str) -> list[Guest]:
        return roster.guests(connection, code) if roster.among(connection, code, [person]) else []
