"""Taking away what was reported. A text that has changed since is shown to the operator instead."""

import logging

from sqlalchemy import Connection

from tercet.clubs import roster
from tercet.clubs.model import Club
from tercet.clubs.saved import change
from tercet.clubs.saved import update as update_club
from tercet.moderation import bans, operator, reports
from tercet.moderation.outcomes import Done, note
from tercet.moderation.reports import Report
from tercet.people import players
from tercet.people.players import suggested_name
from tercet.refusals import NotFound
from tercet.tables import chat, saved
from tercet.tables.actions import leaving
from tercet.tables.runtime.hall import Hall

_ERASED, _GONE = Done(outcome="erased"), Done(outcome="gone_already")

_log = logging.getLogger(__name__)


async def erase(hall: Hall, report: str, text: str | None = None) -> Done:
    """`text` is what it has been changed to, if the operator wants that erased."""
    what = await hall.store.read(reports.find, report)
    try:
        done = await _erase(hall, what, text or what.text)
    except NotFound:  # Its table or club has been deleted.
        done = _GONE
    _log.info("The operator tried to erase a reported %s: %s", what.kind, done.outcome)
    same = what.model_dump(include={"kind", "player_id", "seq", "text"})
    place = {} if what.kind == "name" else {"code": what.code}
    return await hall.store.write(note, done, hall.clock(), **same, **place)


async def _erase(hall: Hall, what: Report, text: str) -> Done:
    code, player_id, now = what.code or "", what.player_id or "", hall.clock()
    match what.kind:
        case "name":
            return await _erase_name(hall, player_id, text)
        case "title":
            return await _erase_title(hall, code, text)
        case "message":
            return await _erase_message(hall, code, what)
        case "result":
            return await hall.store.write(operator.take_off, player_id, code, now)
        case "rating":
            game, mode = code.split("/")
            return await hall.store.write(operator.reset_rating, player_id, game, mode, now)
        case "club" | "member":
            return await _erase_in_club(hall, code, what.player_id, text)


def _outcome_for(present: str, unwanted: str) -> Done:
    if not present:
        return _GONE
    return _ERASED if bans.alike(present, unwanted) else Done(outcome="text_changed", text=present)


async def _erase_name(hall: Hall, player_id: str, name: str) -> Done:
    found = await hall.store.read(players.named, [player_id])
    deleted = await hall.store.read(players.deleted, [player_id])
    if not found or deleted:
        return _GONE
    await hall.store.write(bans.bar_name, player_id, name)
    if bans.alike(found[0].name, name):
        return await operator.rename(hall, player_id, suggested_name())
    return Done(outcome="name_barred", text=found[0].name)


async def _erase_title(hall: Hall, code: str, title: str) -> Done:
    """Rematches carry a title along, so it goes from all of them."""
    titles = await hall.store.read(saved.titles_through_rematches, code)
    bearing = {at: each for at, each in titles.items() if _outcome_for(each, title) == _ERASED}
    for at, each in bearing.items():
        table = await hall.open(at)
        await table.act(leaving.erase_title, leaving.OPERATOR, each)
        hall.hand_back(table)
    latest = _outcome_for(next(reversed(titles.values()), ""), title)
    return _ERASED if bearing and latest == _GONE else latest


async def _erase_message(hall: Hall, code: str, what: Report) -> Done:
    table = await hall.open(code)  # First, so that nothing is done if another process has it.
    if erased := await hall.store.write(chat.delete, code, seq=what.seq, text=what.text):
        await table.act(leaving.reread_chat, leaving.OPERATOR)
    hall.hand_back(table)
    return _ERASED if erased else _GONE


async def _erase_in_club(hall: Hall, code: str, member_id: str | None, name: str) -> Done:
    done = _GONE

    def write(connection: Connection, club: Club) -> None:
        nonlocal done
        names = {None: club.name} | {id: member.name for id, member in club.members.items()}
        if (done := _outcome_for(names.get(member_id, ""), name)) != _ERASED:
            return
        if member_id is None:
            update_club(connection, code, name="")
        else:
            roster.update(connection, code, member_id, name="")

    await change(hall, code, write)
    return done
