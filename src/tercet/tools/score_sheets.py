"""A player's score sheets for real cards. A change names the version that it was made from."""

from pydantic import Field, JsonValue
from pydantic_core import from_json, to_json
from sqlalchemy import Connection, func, select

from tercet.games.engine.errors import IllegalMove
from tercet.games.engine.model import Json, Model, Time
from tercet.people.belongings import Belongings
from tercet.people.devices import SignedIn
from tercet.people.schema import players
from tercet.refusals import NotYours, Unidentified
from tercet.tools.schema import score_sheets

MOST_SHEETS = 500
MOST_CHARACTERS = 2_000_000
"""Of all of one player's sheets. A browser's storage must be able to hold a copy."""


class KeptSheet(Model):
    version: int = Field(description="It rises with each change.")
    sheet: Json


def require_owner(caller_id: str, owner_id: str) -> None:
    """The path names the owner, so that a tab left open cannot save to the next person's."""
    if caller_id != owner_id:
        raise NotYours("Those score sheets are another player's.", code="not_your_sheets")


def of_player(connection: Connection, player_id: str) -> dict[str, KeptSheet]:
    rows = connection.execute(select(score_sheets).filter_by(player_id=player_id))
    return {row.id: KeptSheet(version=row.version, sheet=from_json(row.sheet)) for row in rows}


def save(
    connection: Connection, player_id: str, id: str, version: int, sheet: dict[str, JsonValue]
) -> int:
    """Gives the new version. A new sheet is made from version 0."""
    delete(connection, player_id, id, version)
    text = to_json(sheet, inf_nan_mode="null").decode()
    sizes = select(func.count(), func.coalesce(func.sum(func.length(score_sheets.c.sheet)), 0))
    count, characters = connection.execute(sizes.where(score_sheets.c.player_id == player_id)).one()
    if count >= MOST_SHEETS or characters + len(text) > MOST_CHARACTERS:
        raise IllegalMove(
            "Your profile has no room for more score sheets. Delete some.", code="sheets_full"
        )
    row = {"player_id": player_id, "id": id, "version": version + 1, "sheet": text}
    connection.execute(score_sheets.insert(), row)
    return version + 1


def delete(connection: Connection, player_id: str, id: str, version: int) -> None:
    # The player's row is the lock, because a new sheet has no row yet.
    owner = select(players.c.id).filter_by(id=player_id, deleted=False)
    if connection.scalar(owner.with_for_update(key_share=True)) is None:
        raise Unidentified("This profile has been deleted.")
    stored = select(score_sheets.c.version).filter_by(player_id=player_id, id=id)
    if connection.scalar(stored) not in (None, version):
        raise IllegalMove("That score sheet has changed since you read it.", code="sheet_changed")
    connection.execute(score_sheets.delete().filter_by(player_id=player_id, id=id))


def _count(connection: Connection, player_id: str) -> int:
    query = select(func.count()).select_from(score_sheets).filter_by(player_id=player_id)
    return connection.execute(query).scalar_one()


def _export(connection: Connection, device: SignedIn, now: Time) -> Json:
    return {"score_sheets": of_player(connection, device.player.id)}


BELONGINGS = Belongings(
    export=_export, deleted_with_player=(score_sheets.c.player_id,), count_games=_count
)
