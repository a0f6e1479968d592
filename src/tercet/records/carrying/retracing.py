"""Playing a carried game again by the rules. A worker runs this, so it imports no database."""

from collections.abc import Sequence
from typing import Any

from pydantic import ValidationError

from tercet.games.engine.errors import IllegalMove, Malformed, Refusal, malformed
from tercet.games.engine.game import fold
from tercet.games.engine.model import Fact, Json, Seat, Time
from tercet.games.engine.roster import Joined, RosterChange, Stopped, TimeUp
from tercet.games.registry.setup import Setup, plain, set_up


class NotByTheRules(IllegalMove):
    """The fact `event` counts from 0, and `cause` is the code of the rules' own refusal."""

    code = "not_by_the_rules"


def retraced(
    game: str, options: Json, seats: int, seed: str, events: list[Json], latest: Time
) -> list[Json]:
    """The events that this seed and these moves give. Refuses unless they are the ones claimed."""
    setup = set_up(game, options)
    claimed = _parsed(setup, events)
    if not all(0 <= event.at <= latest for event in claimed):
        raise Malformed(
            "That game is dated after tomorrow. Is the device's clock right?", code="dated_ahead"
        )
    dealt_to = seats - sum(isinstance(event, Joined) for event in claimed)
    if seats not in setup.seat_counts or dealt_to not in setup.seat_counts:
        raise _refusal(0, Refusal(f"These rules are for {setup.seat_counts_in_words} seats."))
    state: Any = None
    found: list[Fact] = []
    while len(found) < len(claimed):
        event = claimed[place := len(found)]
        try:
            if state is None:
                made = setup.game.start(setup.options, dealt_to, seed, event.at)
            else:
                made = _what_follows(setup, state, event)
        except Refusal as refusal:
            raise _refusal(place, refusal) from None
        except ValidationError as error:
            raise _refusal(place, malformed(error.errors())) from None
        _compare(made, claimed, place)
        state = fold(setup.game.apply, state, made)
        found += made
    if setup.game.result(state) is None:
        raise _refusal(len(found), Refusal("The game is not over."))
    return plain(found)


def _parsed(setup: Setup, events: list[Json]) -> list[Fact]:
    try:
        return setup.events(events)
    except ValidationError as error:
        raise malformed(error.errors()) from None
    except TypeError:  # Stored options are not validated, so they fail in this way.
        raise Malformed("An event's options are not an object.", code="malformed") from None


def _what_follows(setup: Setup, state: Any, event: Fact) -> Sequence[Fact]:
    """From whatever caused this event: a change at the table, a move, or a clock."""
    game, offers = setup.game, setup.offers
    if game.result(state):
        raise Refusal("The game is over.")
    if offers.retracing is None:
        raise Refusal("This game cannot be checked.")
    if isinstance(event, RosterChange):
        _check_seat(setup, state, getattr(event, "seat", 0))
        return game.notice(state, event)
    if [event] == list(stopped := game.notice(state, Stopped(at=event.at))):
        return stopped
    if offers.retracing.stands_as_given(state, event):
        return [event]
    if behind := offers.retracing.move_behind(state, event):
        _check_seat(setup, state, behind[0])
        made = game.decide(state, *behind, event.at)
        if not offers.private_drafts or offers.private_drafts.drafted_by(made[0]) is None:
            return made
        state = fold(game.apply, state, made)
    if (deadline := game.deadline(state)) is None or event.at < deadline:
        raise Refusal("No move causes it, and no clock had run out.")
    return game.notice(state, TimeUp(at=event.at))


def _check_seat(setup: Setup, state: Any, seat: Seat) -> None:
    if seat not in setup.game.roster(state).seats:
        raise Refusal("There is no such seat.")


def _compare(made: Sequence[Fact], claimed: Sequence[Fact], start: int) -> None:
    if not made:
        raise _refusal(start, Refusal("Nothing causes it."))
    for place, event in enumerate(made, start):
        # Stored options may hold anything, which would only be warned of.
        if place == len(claimed) or claimed[place].model_dump(warnings=False) != event.model_dump():
            kind = event.model_dump()["type"]
            raise _refusal(place, Refusal(f"The rules give a different `{kind}` event there."))


def _refusal(place: int, cause: Refusal) -> NotByTheRules:
    detail = f"Event {place} is not by the rules. {cause}"
    return NotByTheRules(detail, event=place, cause=cause.code)
