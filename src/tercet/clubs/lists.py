"""A club's standings, history and dailies, as one viewer is shown them."""

import csv
from io import StringIO

from sqlalchemy import Connection

from tercet.clubs import rounds, saved
from tercet.clubs.attendance import HERE_SECONDS
from tercet.clubs.model import shown_name
from tercet.clubs.playing import events
from tercet.clubs.shapes import (
    ClubSummary,
    EventInfo,
    RoundInfo,
    StandingInfo,
    Standings,
)
from tercet.clubs.shown import shown_event, shown_round
from tercet.clubs.standings import Standing, Tallies
from tercet.clubs.viewers import Viewer
from tercet.games.registry.setup import set_up
from tercet.languages.catalogue import Language
from tercet.people.players import Player
from tercet.records import dailies
from tercet.records.dailies import Leader
from tercet.tables.runtime.hall import Hall

ROUNDS_LISTED = 20
EVENTS_LISTED = 200


_FIGURES = ("played", "wins", "points", "rivals_points", "score", "seconds", "byes", "absences")


async def clubs_of(hall: Hall, player: Player) -> list[ClubSummary]:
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


async def standings(
    viewer: Viewer, tallies: Tallies, event: int | None, season: int | None
) -> Standings:
    club, store = viewer.club, viewer.hall.store
    chosen = await store.read(events.numbered, club.code, event) if event else None
    if not (event or season):
        latest = await store.read(rounds.events, club.code, 1)
        chosen = next((each for each in latest if each.season == club.season), None)
    season = chosen.season if chosen else season or club.season
    tally = await tallies.of(club, season, chosen.number if chosen else None)
    rows = (_standing(viewer, each, tally.round_ids) for each in tally.standings)
    now = events.Current(chosen, tally.latest, tally.knockout)
    over = now.is_over if chosen else season < club.season
    # Nobody stands on it for being absent.
    best = [
        each.player for each in tally.standings if each.rank <= 3 and (each.played or each.points)
    ]
    return Standings(
        name=viewer.name_of(club),
        season=season,
        event=shown_event(viewer, chosen, now) if chosen else None,
        standings=tuple(sorted(rows, key=lambda row: (row.rank, row.name.casefold()))),
        podium=tuple(best if over and not tally.knockout.is_stuck else ()),
        bracket=tuple(shown_round(viewer, each) for each in tally.knockout.rounds),
    )


def _standing(viewer: Viewer, standing: Standing, round_ids: list[int]) -> StandingInfo:
    copied = StandingInfo.model_fields.keys() - {"name", "by_round", "removed"}
    return StandingInfo(
        **{name: getattr(standing, name) for name in copied},
        name=viewer.member_name(standing.player),
        by_round=tuple(map(standing.by_round.get, round_ids)),
        removed=not viewer.club.has(standing.player),
    )


def as_csv(shown: Standings, language: Language) -> bytes:
    """Where the decimal sign is a comma, spreadsheets expect semicolons between the cells."""
    sign = language.decimal_sign
    writer = csv.writer(text := StringIO(), delimiter=";" if sign == "," else ",")
    writer.writerow(_headings(shown.event.rounds if shown.event else 0, language))
    for row in shown.standings:
        figures = [*(getattr(row, name) for name in _FIGURES), *row.by_round]
        name = _as_text(language.persons_name(row.name))
        writer.writerow([row.rank, name, *(_plain(each).replace(".", sign) for each in figures)])
    # Without the byte order mark, Excel garbles accents.
    return text.getvalue().encode("utf-8-sig")


def _headings(rounds: int, language: Language) -> list[str]:
    return [
        language.say_as("CSV heading", "rank"),
        language.say_as("CSV heading", "name"),
        language.say_as("CSV heading", "played"),
        language.say_as("CSV heading", "wins"),
        language.say_as("CSV heading", "points"),
        language.say_as("CSV heading", "rivals_points"),
        language.say_as("CSV heading", "score"),
        language.say_as("CSV heading", "seconds"),
        language.say_as("CSV heading", "byes"),
        language.say_as("CSV heading", "absences"),
        *(language.say_as("CSV heading", "round_{n}", n=str(n + 1)) for n in range(rounds)),
    ]


def _as_text(name: str) -> str:
    """A spreadsheet would run =1+1 as a formula, and turn 007 or 3/4 into a number or a date."""
    return name if name[:1].isalpha() else f"'{name}"


def _plain(figure: float | None) -> str:
    return "" if figure is None else f"{figure:.6f}".rstrip("0").rstrip(".")


async def history(
    viewer: Viewer, event: int | None, season: int | None, before: int | None
) -> list[RoundInfo]:
    only = {name: n for name, n in {"event": event, "season": season}.items() if n}
    found = await viewer.hall.store.read(
        rounds.matching, viewer.club.code, limit=ROUNDS_LISTED, before=before, **only
    )
    return [shown_round(viewer, each) for each in reversed(found)]


async def all_events(viewer: Viewer) -> list[EventInfo]:
    code = viewer.club.code

    def read(connection: Connection) -> list[EventInfo]:
        return [
            shown_event(viewer, event, events.state_of(connection, code, event))
            for event in rounds.events(connection, code, EVENTS_LISTED)
        ]

    return await viewer.hall.store.read(read)


async def daily(viewer: Viewer, game: str, day: str) -> list[Leader]:
    viewer.require_member()
    set_up(game, {"daily": day})
    members = list(filter(viewer.club.has, viewer.club.members))
    return [
        each.model_copy(update={"name": viewer.member_name(each.player)})
        for each in await viewer.hall.store.read(dailies.leaders_among, game, day, members)
    ]
