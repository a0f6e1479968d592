"""Making a new table: its code, its seed and its options."""

from collections.abc import Awaitable, Callable
from datetime import UTC, datetime, timedelta
from secrets import choice, token_hex
from typing import Annotated, Any, TypeVar

from pydantic import ConfigDict, StringConstraints, TypeAdapter

from tercet.db.errors import CodeTaken
from tercet.games.engine.errors import IllegalMove, parse
from tercet.games.engine.model import Input, Json, Time
from tercet.games.lexicon.lexicon import lexicon
from tercet.games.lexicon.rudeness import rude_word_in
from tercet.games.registry.setup import set_up
from tercet.people.players import Player
from tercet.refusals import PRINTABLE
from tercet.tables.state.record import SeatRecord, TableRecord

# No vowels, so no words; and no characters that are mistaken for each other, such as 5 and S.
CODE_ALPHABET = "CFHJKLMQRSTWXY34679"
CODE_LENGTH = 6
_CODE_TRIES = 8

T = TypeVar("T")

_HOURS_AHEAD, _HOURS_BEHIND = 14, 12


class _ChosenDeal(Input):
    model_config = ConfigDict(extra="ignore")

    seed: Annotated[str, StringConstraints(min_length=1, max_length=200, pattern=PRINTABLE)] | None


_CHOSEN_DEAL = TypeAdapter(_ChosenDeal)


def new_code() -> str:
    return "".join(choice(CODE_ALPHABET) for _ in range(CODE_LENGTH))


async def with_fresh_codes(attempt: Callable[[], Awaitable[T]]) -> T:
    """For whatever stores new tables. It must draw their codes afresh each time it is called."""
    for _ in range(_CODE_TRIES - 1):
        try:
            return await attempt()
        except CodeTaken:
            continue
    return await attempt()


def new_seed() -> str:
    """Every deal and every draw of a club comes from one of these."""
    return token_hex(16)


def clean_code(typed: str) -> str:
    return "".join(filter(str.isalnum, typed)).upper()


def option_fields(game: str, given: Json) -> dict[str, Any]:
    """The record's fields that these options set. The seed is kept out of what others see."""
    setup = set_up(game, {k: v for k, v in given.items() if k != "seed"})
    day = setup.day
    fields: dict[str, Any] = {"options": setup.options.model_dump(mode="json"), "day": day}
    if "seed" in given:
        seed = parse(_CHOSEN_DEAL, given).seed
        fields |= {"seed": seed or new_seed(), "chosen_deal": seed is not None}
    return fields


def new_table(
    host: Player, game: str, options: Json, now: Time, sit: bool, access: Json
) -> TableRecord:
    seated: Json = {"seats": (SeatRecord(host.name, host.id),) if sit else ()}
    record = TableRecord(
        code=new_code(),
        game=game,
        host_id=host.id,
        created_at=now,
        titled_by=host.id if access.get("title") else None,
        **option_fields(game, {"seed": None} | options),
        **(seated | access),
    )
    check_may_be_public(record)
    if record.day:
        check_has_come(record.day, now)
    return record


def with_the_same_bots(original: TableRecord, host: Player) -> tuple[SeatRecord, ...]:
    """The host takes the first person's place, so that a game against bots deals as it did."""
    bots = [seat for seat in original.seats if seat.player_id is None]
    place = next((at for at, seat in enumerate(original.seats) if seat.player_id), 0)
    return (*bots[:place], SeatRecord(host.name, host.id), *bots[place:])


def check_may_be_public(record: TableRecord) -> None:
    if record.public and (record.day or record.organiser):
        raise IllegalMove(
            "A daily puzzle or a members' table cannot be public.", code="cannot_be_public"
        )
    if record.public and record.title and (word := rude_word_in(record.title, lexicon())):
        raise IllegalMove(
            f"A public table's title cannot hold “{word}”.", code="rude_title", word=word
        )


def is_today_somewhere(day: str, now: Time) -> bool:
    return _day_at(now, -_HOURS_BEHIND) <= day <= _day_at(now, _HOURS_AHEAD)


def has_ended_everywhere(day: str, now: Time) -> bool:
    return day < _day_at(now, -_HOURS_BEHIND)


def check_has_ended(day: str, now: Time) -> None:
    if not has_ended_everywhere(day, now):
        raise IllegalMove(
            f"Until {day} has ended everywhere, its cards come only with an attempt.",
            code="day_not_over",
        )


def check_has_come(day: str, now: Time) -> None:
    if day > _day_at(now, _HOURS_AHEAD):
        raise IllegalMove(f"It is not {day} anywhere yet.", code="day_not_come", day=day)


def _day_at(now: Time, hours: int) -> str:
    return (datetime.fromtimestamp(now, UTC) + timedelta(hours=hours)).date().isoformat()
