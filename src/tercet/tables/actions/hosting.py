"""Running a game: options, starting, pausing and ending."""

from collections.abc import Sequence
from math import ceil

from tercet.games.engine.errors import IllegalMove
from tercet.games.engine.model import Fact, Json, Seat
from tercet.games.registry.setup import set_up
from tercet.people.players import Player
from tercet.records.counts import stakes_of
from tercet.refusals import NotYours
from tercet.tables.actions import searches, stakes
from tercet.tables.actions.opening import option_fields
from tercet.tables.state.draft import Draft
from tercet.tables.state.matches import match_info
from tercet.tables.state.record import Match, TableRecord

# Time to see the new table before it deals, and to step out.
REMATCH_SECONDS = 4
LONGEST_MATCH = 99


def require_host(draft: Draft, player: Player, to: str) -> None:
    if player.id not in (draft.record.host_id, draft.table.acting_host):
        raise NotYours(f"Only the host can {to}.", code="host_only")


def require_seated_or_host(draft: Draft, player: Player, to: str) -> None:
    if player.id not in draft.record.members:
        raise NotYours(f"You need a seat at this table to {to}.", code="not_seated")


class TableIsMatched(IllegalMove):
    """Neither of two strangers may change the game that the other asked for."""

    code = "table_is_matched"

    def __init__(self) -> None:
        super().__init__("This table finds its own two players, and starts by itself.")


def check_not_matching(draft: Draft) -> None:
    if draft.record.is_matching:
        raise TableIsMatched


def check_is_over(record: TableRecord) -> None:
    if record.status != "finished":
        raise IllegalMove("This game is not over yet.", code="not_over")


def set_options(draft: Draft, player: Player, options: Json) -> None:
    require_host(draft, player, "change the rules")
    check_not_matching(draft)
    fields = option_fields(draft.record.game, options)
    draft.require("waiting")
    if fields["day"] != draft.record.day:
        raise IllegalMove(
            "A daily puzzle is chosen when its table is made, and stays.", code="daily_is_fixed"
        )
    if any(getattr(draft.record, name) != value for name, value in fields.items()):
        draft.update_record(to_beat=None)
    draft.update_record(**fields, starts_at=None)
    draft.update(setup=set_up(draft.record.game, draft.record.options))
    most = draft.table.setup.seat_counts[-1]
    if len(draft.record.seats) > most:
        raise IllegalMove(
            f"These rules are for at most {most}, and more than that are seated.",
            code="too_many_seated",
            most=most,
        )


async def start(draft: Draft, player: Player, countdown: float = 0) -> None:
    require_host(draft, player, "start the game")
    check_not_matching(draft)
    draft.require("waiting")
    if not draft.record.people:
        raise IllegalMove("The game needs at least one person.", code="needs_a_person")
    if len(draft.record.seats) < (fewest := draft.table.setup.seat_counts[0]):
        raise IllegalMove(
            f"This game needs at least {fewest} players. Add a friend or a bot.",
            code="too_few_players",
            fewest=fewest,
        )
    last_game = draft.record.last_game
    if last_game and last_game.expected:
        countdown = max(countdown, draft.record.created_at + REMATCH_SECONDS - draft.now)
    if not countdown:
        await deal_to_those_who_came(draft)
    elif draft.record.starts_at is None:  # A second tap does not put the deal off.
        draft.update_record(starts_at=draft.now + countdown)


async def deal_to_those_who_came(draft: Draft) -> None:
    """Whoever was matched or carried over, and is not here, loses their seat and nothing else."""
    record = draft.record
    carried_over = record.last_game.expected if record.last_game else ()
    expected = {each for each in record.people if record.matched or each in carried_over}
    if away := {each for each in expected if not draft.presence.is_looking(each, draft.now)}:
        seats = tuple(seat for seat in record.seats if seat.player_id not in away)
        draft.update_record(seats=seats, reclaims=(), starts_at=None)
        people = draft.record.people
        if record.host_id in away and people:
            draft.update_record(host_id=people[0])
        if len(set(people)) < 2 or len(seats) not in draft.table.setup.seat_counts:
            return
    await deal(draft)


async def deal(draft: Draft) -> None:
    record, setup = draft.record, draft.table.setup
    arguments = (setup.options, len(record.seats), record.seed, draft.now)
    if setup.offers.searches and setup.offers.searches.searches_to_start(setup.options):
        found = await draft.workers.in_process(searches.start, record.game, *arguments)
        draft.now = draft.clock()  # The search is not the player's time.
        events: Sequence[Fact] = [event.model_copy(update={"at": draft.now}) for event in found]
    else:
        events = setup.game.start(*arguments)
    draft.update_record(status="playing", starts_at=None, stakes=stakes_of(record))
    draft.add(events)


def hold_start(draft: Draft, player: Player) -> None:
    require_seated_or_host(draft, player, "hold the start")
    check_not_matching(draft)
    if draft.record.directed:
        require_host(draft, player, "hold the start of a round's game")
    draft.require("waiting")
    draft.update_record(starts_at=None)


def set_paused(draft: Draft, player: Player, paused: bool) -> None:
    if paused or not _may_overrule_pause(draft, player):
        require_host(draft, player, "pause or resume the game")
    draft.require("playing")
    so_far = stakes_of(draft.record)
    if player.id not in (draft.record.host_id, draft.table.acting_host):
        stakes.update_stakes(draft, pause_overruled=True)
    elif paused != draft.record.paused_by_host and not so_far.pause_overruled:
        if paused:
            stakes.update_stakes(draft, paused_at=draft.now - so_far.paused_seconds)
        elif so_far.paused_at is not None:
            stakes.update_stakes(draft, paused_seconds=max(0.0, draft.now - so_far.paused_at))
    draft.update_record(paused_by_host=paused)


def _may_overrule_pause(draft: Draft, player: Player) -> bool:
    """Refuses a player who need only wait."""
    resumes_at = draft.table.anyone_resumes_at
    if resumes_at is None or player.id not in draft.record.people:
        return False
    if draft.now < resumes_at and player.id not in (draft.record.host_id, draft.table.acting_host):
        raise NotYours(
            "Only the host can pause or resume the game.",
            code="resume_too_soon",
            seconds=ceil(resumes_at - draft.now),
        )
    return True


def give_hints(draft: Draft, player: Player, seat: Seat, allowed: bool) -> None:
    require_host(draft, player, "give hints")
    check_not_matching(draft)
    draft.require("waiting", "playing")
    check_may_be_given_hints(draft, seat)
    if allowed:
        stakes.settle_hints(draft, player.id)
    draft.update_seat(seat, hints=allowed)


def check_may_be_given_hints(draft: Draft, seat: Seat) -> None:
    if not draft.seat(seat).owner:
        raise IllegalMove("Only a person can be given hints.", code="not_a_persons_seat")


def end(draft: Draft, player: Player) -> None:
    abandoned_by = draft.table.abandoned_by
    if not (abandoned_by and player.id in set(draft.record.people) - abandoned_by):
        require_host(draft, player, "end the game")
    draft.require("playing")
    stakes.settle_ending(draft, player.id)
    stakes.stop(draft)


def set_first_to(draft: Draft, player: Player, first_to: int | None) -> None:
    """The wins so far count towards it. With None, the tally just runs on."""
    require_host(draft, player, "set the length of a match")
    check_not_matching(draft)
    if (standing := match_info(draft.table)) is None:
        raise IllegalMove(
            "A game for one, a daily puzzle or a round's game cannot be part of a match.",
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


def make_last_call(draft: Draft, player: Player, index: Seat) -> None:
    require_seated_or_host(draft, player, "start a last countdown")
    seat = draft.seat(index)
    draft.require("playing")
    if any((each.seat, each.kind) == (index, "last_call") for each in draft.table.countdowns):
        return
    if index not in draft.table.overdue or seat.owner == player.id:
        raise IllegalMove(
            "A last countdown is for another player, who has been awaited for three minutes.",
            code="not_overdue",
        )
    draft.presence.waits.make_last_call(index, draft.now)
