"""A game that is older than one of a school's options is played there with the school's value."""

from collections.abc import Sequence
from dataclasses import replace

from pydantic_core import to_jsonable_python

from tercet.games.registry.setup import for_school
from tercet.store.rows import ChangeRecord, Json, TableRecord


def with_school_defaults(
    record: TableRecord, history: Sequence[ChangeRecord]
) -> tuple[TableRecord, list[ChangeRecord]]:
    forced: Json = to_jsonable_python(for_school(record.game))

    def filled(event: Json) -> Json:
        return event | {"options": forced | event["options"]} if "options" in event else event

    return (
        replace(record, options=forced | record.options),
        [replace(change, events=tuple(map(filled, change.events))) for change in history],
    )
