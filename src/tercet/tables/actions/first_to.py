"""Making a table's rematches a match of first to N."""

from tercet.games.engine.errors import IllegalMove
from tercet.store.match import Match
from tercet.store.rows import Player
from tercet.tables.actions.hosting import require_host
from tercet.tables.state.draft import Draft
from tercet.tables.state.matches import match_info

LONGEST_MATCH = 99


def set_first_to(draft: Draft, player: Player, first_to: int | None) -> None:
    """The wins so far count towards it. With None, the tally just runs on."""
    require_host(draft, player, "set the length of a match")
    if (standing := match_info(draft.table)) is None:
        raise IllegalMove(
            "A game for one, a daily puzzle or a class's game cannot be part of a match.",
            code="no_match_here",
        )
    if first_to == standing.first_to:
        return
    draft.require("waiting", "finished")
    if draft.record.rematch or standing.winner is not None:
        raise IllegalMove(
            "This result stands. Set the length of the match at the next game.",
            code="match_moved_on",
        )
    most = max(standing.wins, default=0)
    if first_to is not None and first_to <= most:
        raise IllegalMove(
            f"Someone has won {most} already, so the match must be to more than that.",
            code="match_too_short",
            most=most,
        )
    match = draft.record.match or Match()
    draft.update_record(match=match.model_copy(update={"first_to": first_to}))
