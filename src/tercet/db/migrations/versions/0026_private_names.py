"""A name that a leader typed is kept only on the roster, and closes its club."""

from random import Random

from alembic import op
from sqlalchemy import JSON, Column, text

revision = "0026"
down_revision = "0025"

_MOODS = "Amber Bold Brisk Calm Clever Coral Dapper Eager Jolly Keen Lucky Merry Nimble Sunny"
_ANIMALS = "Badger Finch Gecko Heron Koala Lemur Lynx Mole Newt Otter Owl Panda Puffin Seal Wren"


def upgrade() -> None:
    for table in ("clubs", "club_members", "club_events"):
        op.add_column(table, Column("earlier_names", JSON, nullable=False, server_default="{}"))
    op.execute(
        "UPDATE clubs SET by_approval = true "
        "WHERE code IN (SELECT club FROM club_members WHERE name <> '')"
    )
    # A school's server has set such names aside, and would put them back on the profiles.
    op.execute(
        "DELETE FROM set_aside WHERE kind = 'name' AND EXISTS (SELECT 1 FROM club_members m "
        "WHERE m.player_id = set_aside.key AND (m.may_get_card OR m.name = set_aside.text))"
    )
    _replace_typed_profile_names()
    op.execute(
        "UPDATE seats SET name = (SELECT name FROM players WHERE id = seats.player_id) "
        "WHERE NOT guest AND player_id IN (SELECT id FROM players WHERE NOT deleted) "
        "AND code IN (SELECT code FROM tables WHERE club IS NOT NULL)"
    )


def _replace_typed_profile_names() -> None:
    """After a rename on the roster, only `may_get_card` tells that a leader named the profile."""
    connection = op.get_bind()
    typed = text(
        "SELECT DISTINCT p.id, p.name FROM players p JOIN club_members m ON m.player_id = p.id "
        "WHERE NOT p.deleted AND (m.may_get_card OR m.name = p.name)"
    )
    found = connection.execute(typed).all()
    if rows := [{"id": id, "name": _made_up(id)} for id, name in found if not _is_made_up(name)]:
        connection.execute(text("UPDATE players SET name = :name WHERE id = :id"), rows)
        in_seats = text("UPDATE seats SET name = :name WHERE player_id = :id AND NOT guest")
        connection.execute(in_seats, rows)


def _made_up(player_id: str) -> str:
    rng = Random(player_id)
    return f"{rng.choice(_MOODS.split())} {rng.choice(_ANIMALS.split())} {rng.randrange(10, 60)}"


def _is_made_up(name: str) -> bool:
    match name.split():
        case [mood, animal, number]:
            return mood in _MOODS.split() and animal in _ANIMALS.split() and number.isdecimal()
    return False
