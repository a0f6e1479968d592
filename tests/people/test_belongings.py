from sqlalchemy import Text

from tercet.db.database import metadata
from tercet.services import BELONGINGS

# A visitor's devices go with them, a move's id is no player's, and a club's code is no game's.
NEITHER = {"tokens.player_id", "changes.move_id", "draft_moves.move_id", "clubs.code"}
NEITHER |= {"browsers.used_by"}  # It outlives a profile by thirty days, for a ban's sake.


def test_every_column_that_may_name_a_player_or_a_game_is_among_some_features_belongings():
    listed = {
        str(column)
        for each in BELONGINGS
        for column in (
            *each.deleted_with_player,
            *each.naming_players,
            *each.deleted_with_game,
            *each.keeping_games,
        )
    }
    suspects = {
        str(column)
        for table in metadata.tables.values()
        for column in table.c
        if isinstance(column.type, Text) and column.name.endswith(("_id", "_by", "code"))
    }
    assert suspects - listed == NEITHER
